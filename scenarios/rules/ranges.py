"""Rules about a distance: within, wholly within, less than, more than, at least and the rest."""

import math
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from shapely.geometry.base import BaseGeometry

from geometry.grid import Spots
from geometry.regions import NOWHERE, merged, only_areas
from geometry.shapes import radius_of
from geometry.tolerance import TAPE, Mask, at_most, same
from scenarios.board.findings import Finding
from scenarios.board.measuring import Axis, Reading, axis_between, take_reading, tape_runs_straight
from scenarios.board.pieces import Family, Piece
from scenarios.board.scene import Scene
from scenarios.rules.bounds import Relation, bounds_for
from scenarios.rules.comparison import BareReading, Comparison, held_to
from scenarios.rules.distance_limit import DistanceLimit
from scenarios.rules.rule import Anchored
from scenarios.text import InputError, exact_inches, wording_in_cm


@dataclass(frozen=True)
class Range(Anchored):
    relation: Relation
    amount: float | None  # None is the subject's own move range
    in_units: bool = False
    axis: Axis | None = None

    @property
    def keeps_away(self) -> bool:
        return self.relation.keeps_away

    @property
    def reach(self) -> float:
        return math.inf if self.keeps_away else self.amount or 0.0

    @property
    def easiest_height(self) -> float | None:
        if self.axis is Axis.VERTICAL or self.relation is Relation.EXACTLY:
            return None
        return 1e6 if self.keeps_away else 0.0  # height only lengthens a distance

    def without_height(self) -> Self:
        return self if self.axis else replace(self, axis=Axis.HORIZONTAL)

    def mask_errs_outward(self, scene: Scene) -> bool:
        """Proofs measure in straight lines. Terrain only lengthens, so a range still binds."""
        within = not self.keeps_away and self.relation is not Relation.EXACTLY
        return within or tape_runs_straight(scene.ground)

    def dimension(self, subject: Piece, scene: Scene) -> tuple[str, float] | None:
        if not self.amount or self.axis is Axis.VERTICAL:
            return None
        bounds = bounds_for(
            self.relation, self._inches(subject, scene), Axis.HORIZONTAL, scene.game
        )
        stated = f"{self.amount:g}U" if self.in_units else exact_inches(self.amount)
        return f"{self.relation} {stated}", bounds.low if self.keeps_away else bounds.high

    def limit_to(self, anchor: Piece, subject: Piece, scene: Scene) -> DistanceLimit:
        inches, game = self._inches(subject, scene), scene.game
        axis = axis_between(subject, anchor, game, self.axis)
        bounds = bounds_for(self.relation, inches, axis, game)
        straight = axis is Axis.VERTICAL or tape_runs_straight(scene.ground)
        ground = None if straight else scene.ground
        return DistanceLimit(
            self.text, anchor, inches, bounds, axis, self._is_wholly(scene), ground
        )

    def ignores_height(self, scene: Scene) -> bool:
        return self.axis is Axis.HORIZONTAL or (self.axis is None and scene.game.flat)

    def _inches(self, subject: Piece, scene: Scene) -> float:
        amount = subject.move if self.amount is None else self.amount
        if amount is None:
            raise InputError(f"'{self.text}' needs the move range of {subject.id}; give its move")
        return amount * scene.game.unit if self.in_units else amount

    def _is_wholly(self, scene: Scene) -> bool:
        if self.relation in (Relation.WITHIN, Relation.LESS_THAN) and self._places_whole(scene):
            return not self._is_0u(scene)
        return self.relation is Relation.WHOLLY_WITHIN

    def _places_whole(self, scene: Scene) -> bool:
        return scene.placing and scene.game.places_whole_base

    def _is_0u(self, scene: Scene) -> bool:
        """Where distances round down, "less than 1U" says the same as "within 0U"."""
        if self.relation is Relation.LESS_THAN and scene.game.rounds_down:
            return self.amount == (1.0 if self.in_units else scene.game.unit)
        return self.amount == 0

    def finding_to(self, anchor: Piece, subject: Piece, scene: Scene) -> Finding:
        game, wholly, limit = scene.game, self._is_wholly(scene), self._inches(subject, scene)
        reading = take_reading(subject, anchor, scene.ground, self.axis, wholly)
        subjects = subject.id, anchor.id
        if reading.inches == math.inf:
            message = f"barricades leave no way from {subject.label} to {anchor.label}"
            return Finding(self.text, subjects, self.keeps_away, message)
        slopes, bends = bool(reading.gap.vertical), bool(reading.path)
        tape = BareReading(reading.inches, reading.axis, slopes, bends, reading.added)
        result = held_to(
            tape, self.relation, limit, self.in_units, game, self.text, wording_in_cm()
        )
        who = f"the far side of {subject.label}" if wholly else subject.label
        message = f"{who} is {result.reading} from {anchor.label}; it must be {result.demand}"
        figures = result.counted, limit, result.margin
        close = at_most(abs(result.margin), scene.tolerance) and not result.dead_on
        why = self._ruling(anchor, subject, reading, result, scene), reading.gap, reading.path
        return Finding(self.text, subjects, result.ok, message, *figures, close, *why, result.label)

    def _ruling(
        self, anchor: Piece, subject: Piece, reading: Reading, result: Comparison, scene: Scene
    ) -> str | None:
        """The ruling of ours without which this finding could come out otherwise."""
        game = scene.game
        if reading.added or reading.path:
            return "through-area-terrain" if reading.added else "round-a-barricade"
        if self._is_0u(scene) and self._places_whole(scene):
            return None if self.keeps_away else "nearest-point-for-0u"
        if not (game.limit_is_core or game.rounds_down or result.margin):
            return None if self.relation is Relation.LESS_THAN else "on-the-limit"
        if self.relation is Relation.EXACTLY and not game.rounds_down:
            return None if same(result.margin, TAPE) else "tape-mark"
        if subject.body.bottom and self.axis is None and not game.flat:
            to_the_floor = math.hypot(reading.gap.horizontal, subject.body.bottom)
            differs = result.bounds.allow(to_the_floor) != result.ok
            if differs and anchor.kind == "edge":
                return "edge-is-upright"
            if differs and anchor.family is Family.TERRAIN:
                return "distance-to-a-feature"
        return None

    def mask_to(
        self, anchor: Piece, subject: Piece, spots: Spots, scene: Scene, spare: float
    ) -> Mask:
        return self.limit_to(anchor, subject, scene).mask(subject, spots, spare)

    def region_to(self, anchor: Piece, subject: Piece, height: float, scene: Scene) -> BaseGeometry:
        return self._region_to_all([anchor], subject, height, scene)

    def _region_to_all(
        self, anchors: list[Piece], subject: Piece, height: float, scene: Scene
    ) -> BaseGeometry:
        region, too_near = scene.ground.table.shape.drawing, []
        radius = radius_of(subject.body.shape)
        for anchor in anchors:
            limit = self.limit_to(anchor, subject, scene)
            axis, bounds = limit.axis, limit.bounds
            rise = float(anchor.body.rises(np.array(height)))
            if axis is Axis.VERTICAL:
                region = region if bounds.allow(rise) else NOWHERE
                continue
            rise = rise if axis is Axis.STRAIGHT else 0.0
            if not bounds._replace(low=-math.inf).allow(rise):
                return NOWHERE
            if bounds.high < math.inf:
                near = limit.nearer_than(bounds.high, rise, radius)
                region = only_areas(region.intersection(near))
            if bounds.low > -math.inf and not bounds._replace(high=math.inf).allow(rise):
                too_near.append(limit.nearer_than(bounds.low, rise, radius))
        return only_areas(region.difference(merged(too_near)))


def cylinder_applies(a: Piece, b: Piece) -> bool:
    """Whether the house rule cylinder leaves height out: from an objective to another piece."""
    others = [end for end in (a, b) if end.kind != "objective"]
    return len(others) == 1 and others[0].family in (Family.FIGHTER, Family.MARKER)

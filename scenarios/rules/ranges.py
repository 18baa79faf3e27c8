"""Rules about a distance: within, wholly within, more than, at least, exactly and outside."""

import math
from dataclasses import dataclass

import numpy as np
from shapely.geometry.base import BaseGeometry

from geometry.regions import NOWHERE, around, merged, only_areas
from geometry.shapes import Disc, Shape
from geometry.tolerance import TAPE, Floats, Mask, at_most, same
from scenarios.errors import InputError
from scenarios.findings import Finding
from scenarios.games import Game
from scenarios.measuring import Axis, Reading, axis_between, take_reading
from scenarios.pieces import Family, Piece
from scenarios.rules.limits import Bounds, Relation, bounds_for
from scenarios.rules.results import Result, Tape, held_to
from scenarios.rules.rule import Anchored, Spots, radius_of
from scenarios.scene import Scene


@dataclass(frozen=True)
class Range(Anchored):
    relation: Relation
    amount: float | None  # None is the subject's own move range
    in_units: bool = False
    axis: Axis | None = None

    @property
    def keeps_away(self) -> bool:
        return self.relation.keeps_away

    def ignores_height(self, scene: Scene) -> bool:
        return self.axis is Axis.HORIZONTAL or (self.axis is None and scene.game.flat)

    def limit(self, subject: Piece, scene: Scene) -> float:
        """The stated distance in inches."""
        amount = subject.move if self.amount is None else self.amount
        if amount is None:
            raise InputError(f"'{self.text}' needs the move range of {subject.id}; give its move")
        return amount * scene.game.unit if self.in_units else amount

    def bounds(self, subject: Piece, axis: Axis, scene: Scene) -> Bounds:
        return bounds_for(self.relation, self.limit(subject, scene), axis, scene.game)

    def is_wholly(self, scene: Scene) -> bool:
        placed_whole = scene.placing and scene.game.places_whole_base and self.amount != 0
        return self.relation is Relation.WHOLLY_WITHIN or (
            self.relation is Relation.WITHIN and placed_whole
        )

    def finding_to(self, anchor: Piece, subject: Piece, scene: Scene) -> Finding:
        game, wholly, limit = scene.game, self.is_wholly(scene), self.limit(subject, scene)
        reading = take_reading(subject, anchor, scene.ground, self.axis, wholly)
        subjects = subject.id, anchor.id
        if reading.inches == math.inf:
            message = f"barricades leave no way from {subject.label} to {anchor.label}"
            return Finding(self.text, subjects, self.keeps_away, message)
        tape = Tape(
            reading.inches,
            reading.axis,
            bool(reading.gap.vertical),
            bool(reading.path),
            reading.added,
        )
        result = held_to(tape, self.relation, limit, self.in_units, game)
        who = f"the far side of {subject.label}" if wholly else subject.label
        return Finding(
            self.text,
            subjects,
            result.ok,
            f"{who} is {result.reading} from {anchor.label}; it must be {result.demand}",
            result.counted,
            limit,
            result.margin,
            at_most(abs(result.margin), scene.tolerance) and not result.dead_on,
            self._ruling(anchor, subject, reading, result, game, scene.placing),
            reading.gap,
            reading.path,
        )

    def _ruling(
        self,
        anchor: Piece,
        subject: Piece,
        reading: Reading,
        result: Result,
        game: Game,
        placing: bool,
    ) -> str | None:
        """The ruling of ours without which this finding could come out otherwise."""
        if reading.added or reading.path:
            return "through-area-terrain" if reading.added else "round-a-barricade"
        if self.amount == 0 and placing and game.places_whole_base:
            return None if self.keeps_away else "nearest-point-for-0u"
        if not (game.limit_is_core or game.rounds_down or result.margin):
            return "on-the-limit"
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

    def readings(self, anchor: Piece, subject: Piece, spots: Spots, scene: Scene) -> Floats:
        """What the tape would read from each spot."""
        axis = axis_between(subject, anchor, scene.game, self.axis)
        if axis is Axis.VERTICAL:
            return anchor.body.rises(spots.z)
        radius = radius_of(subject.body.shape)
        if radius and self.is_wholly(scene):
            across = farthest_from(anchor.body.shape, spots, radius)
        else:
            across = np.maximum(anchor.body.shape.distances(spots.x, spots.y) - radius, 0.0)
        return across if axis is Axis.HORIZONTAL else np.hypot(across, anchor.body.rises(spots.z))

    def mask_to(
        self, anchor: Piece, subject: Piece, spots: Spots, scene: Scene, spare: float
    ) -> Mask:
        axis = axis_between(subject, anchor, scene.game, self.axis)
        readings = self.readings(anchor, subject, spots, scene)
        # Sliding a piece about changes no height.
        return self.bounds(subject, axis, scene).allow(
            readings, 0.0 if axis is Axis.VERTICAL else spare
        )

    def region_to(self, anchor: Piece, subject: Piece, height: float, scene: Scene) -> BaseGeometry:
        return self._region_to_all([anchor], subject, height, scene)

    def _region_to_all(
        self, anchors: list[Piece], subject: Piece, height: float, scene: Scene
    ) -> BaseGeometry:
        region, too_near = scene.ground.table.shape.drawing, []
        for anchor in anchors:
            axis = axis_between(subject, anchor, scene.game, self.axis)
            bounds = self.bounds(subject, axis, scene)
            rise = float(anchor.body.rises(np.array(height)))
            if axis is Axis.VERTICAL:
                region = region if bounds.allow(rise) else NOWHERE
                continue
            rise = rise if axis is Axis.STRAIGHT else 0.0
            if bounds.high < math.inf:
                near = self._nearer_than(bounds.high, rise, anchor, subject, scene)
                region = only_areas(region.intersection(near))
            if bounds.low > -math.inf and not bounds._replace(high=math.inf).allow(rise):
                too_near.append(self._nearer_than(bounds.low, rise, anchor, subject, scene))
        return only_areas(region.difference(merged(too_near)))

    def _nearer_than(
        self, limit: float, rise: float, anchor: Piece, subject: Piece, scene: Scene
    ) -> BaseGeometry:
        if not at_most(rise, limit):
            return NOWHERE
        across, radius = math.sqrt(max(limit**2 - rise**2, 0.0)), radius_of(subject.body.shape)
        shape = anchor.body.shape
        if not (radius and self.is_wholly(scene)):
            return around(shape, across + radius)
        if isinstance(shape, Disc):
            return around(shape, across - radius)
        return around(shape, across).buffer(-radius, quad_segs=64)


def farthest_from(shape: Shape, spots: Spots, radius: float) -> Floats:
    """From the far side of a round base at each spot. It may fall short by 1% of the radius."""
    if isinstance(shape, Disc):
        from_centre = Disc(shape.centre).distances(spots.x, spots.y)
        return np.maximum(from_centre + radius - shape.radius, 0.0)
    farthest = shape.distances(spots.x, spots.y)
    for dx, dy in zip(*Disc((0, 0), radius).rim(np.arange(240) / 240), strict=True):
        np.maximum(farthest, shape.distances(spots.x + dx, spots.y + dy), out=farthest)
    return farthest

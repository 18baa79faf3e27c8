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
from scenarios.measuring import Axis, Reading, as_counted, axis_between, take_reading
from scenarios.pieces import Family, Piece
from scenarios.rules.limits import Bounds, Relation, bounds_for
from scenarios.rules.rule import Anchored, Spots, radius_of
from scenarios.scene import Scene
from scenarios.wording import exact_inches, inches, number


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
        bounds = bounds_for(self.relation, limit, reading.axis, game)
        ok, margin = bounds.allow(reading.inches), bounds.margin(reading.inches)
        counted = as_counted(reading.inches, reading.axis, game)
        # "Exactly" is never more than a tape mark from its limit, so a dead hit is no close call.
        dead_on = self.relation is Relation.EXACTLY and at_most(abs(counted - limit), TAPE / 2)
        shown = _shown(reading, counted, limit, bounds, game)
        relation = Relation.WITHIN if wholly else self.relation
        who = f"the far side of {subject.label}" if wholly else subject.label
        message = (
            f"{who} is {shown} from {anchor.label}; "
            f"it must be {relation!s} {self._stated(limit, game)} "
            f"({'on the mark' if dead_on else shortfall(ok, margin, reading.inches < bounds.low)})"
        )
        close = at_most(abs(margin), scene.tolerance) and not dead_on
        ruling = self._ruling(anchor, subject, reading, bounds, scene)
        return Finding(
            self.text,
            subjects,
            ok,
            message,
            counted,
            limit,
            margin,
            close,
            ruling,
            reading.gap,
            reading.path,
        )

    def _stated(self, limit: float, game: Game) -> str:
        return f"{number(limit / game.unit, 4)}U" if self.in_units else exact_inches(limit)

    def _ruling(
        self, anchor: Piece, subject: Piece, reading: Reading, bounds: Bounds, scene: Scene
    ) -> str | None:
        """The ruling of ours without which this finding could come out otherwise."""
        game = scene.game
        if reading.added or reading.path:
            return "through-area-terrain" if reading.added else "round-a-barricade"
        if self.amount == 0 and scene.placing and game.places_whole_base:
            return None if self.keeps_away else "nearest-point-for-0u"
        if not (game.limit_is_core or game.rounds_down or bounds.margin(reading.inches)):
            return "on-the-limit"
        if self.relation is Relation.EXACTLY and not game.rounds_down:
            return None if same(reading.inches, self.limit(subject, scene)) else "tape-mark"
        if subject.body.bottom and self.axis is None and not game.flat:
            to_the_floor = math.hypot(reading.gap.horizontal, subject.body.bottom)
            differs = bounds.allow(to_the_floor) != bounds.allow(reading.inches)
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


def _shown(reading: Reading, counted: float, limit: float, bounds: Bounds, game: Game) -> str:
    """The reading, with what the game counts it as and, where it matters, which way it runs."""
    if game.rounds_down:
        tape = inches(reading.inches - reading.added, counted + game.unit - reading.added)
        added = f" plus {number(reading.added / game.unit)}U for terrain" if reading.added else ""
        bend = " round a barricade" if reading.path else ""
        return f"{tape}{bend}{added} ({number(counted / game.unit)}U)"
    text = inches(reading.inches, limit, bounds.low, bounds.high)
    if counted != reading.inches and not same(counted, reading.inches):
        text += f" (counted as {exact_inches(counted)})"
    if reading.axis is Axis.VERTICAL or reading.gap.start[2] != reading.gap.end[2]:
        text += f" {reading.axis}"
    return text


def shortfall(ok: bool, margin: float, too_near: bool = False) -> str:
    """By how much a reading passes or fails, in a player's words."""
    if not margin:
        return "exactly on the limit, which " + ("counts" if ok else "does not count")
    if ok:
        return f"{inches(margin, 0.0)} to spare"
    return f"{inches(-margin, 0.0)} {'short' if too_near else 'too far'}"

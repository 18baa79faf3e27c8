"""The tape readings that a rule allows between its subject and one anchor."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from shapely.geometry.base import BaseGeometry

from geometry import NOWHERE, Disc, Floats, Mask, Shape, Spots, around, at_most, depth_in, radius_of
from geometry.batches import batches
from geometry.tracing import traced
from scenarios.board import Axis, Ground, Piece
from scenarios.board.lengthening import lengthens_near, readings_from_spots
from scenarios.rules.bounds import Bounds

_STEP = 1e-6  # for finding which way is farther


class DistanceLimit(NamedTuple):
    text: str  # of its rule
    anchor: Piece
    inches: float  # as stated
    bounds: Bounds
    axis: Axis
    wholly: bool  # it is measured from the subject's far side
    ground: Ground | None = None  # where terrain may lengthen the distance

    def readings(self, subject: Piece, spots: Spots) -> Floats:
        """What the tape would read from each spot with no terrain, which never reads less."""
        body, radius = self.anchor.body, radius_of(subject.body.shape)
        if self.axis is Axis.VERTICAL:
            return body.rises(spots.z)
        if radius and self.wholly:
            across = _farthest_from(body.shape, spots, radius)
        else:
            across = np.maximum(body.shape.distances(spots.x, spots.y) - radius, 0.0)
        return across if self.axis is Axis.HORIZONTAL else np.hypot(across, body.rises(spots.z))

    def mask(self, subject: Piece, spots: Spots, spare: float) -> Mask:
        spare = 0.0 if self.axis is Axis.VERTICAL else spare  # sliding a piece changes no height
        bounds = self.bounds
        if self.ground is None:
            return bounds.allow(self.readings(subject, spots), spare)
        if spare < 0:
            # A step past a corner can lengthen a distance by any amount, so nothing is too near.
            return bounds._replace(low=-math.inf).allow(self.readings(subject, spots), spare)
        reach = bounds.high if bounds.high < math.inf else bounds.low + spare
        radius = radius_of(subject.body.shape)
        readings = readings_from_spots(
            spots.x, spots.y, radius, self.wholly, self.anchor, self.ground, reach
        )
        return bounds.allow(readings.clip(max=reach + 1), spare)

    def nearer_than(self, inches: float, rise: float, radius: float) -> BaseGeometry:
        """Where the centre of a round base, that far above or below the anchor, reads less."""
        if self.ground and lengthens_near(self.anchor, self.ground, inches):
            return _nearer_over_terrain(inches, self, self.ground, radius)
        return _nearer_in_a_line(inches, rise, self, radius)


@lru_cache(maxsize=256)  # the page asks again at every drag
def _nearer_over_terrain(
    inches: float, limit: DistanceLimit, ground: Ground, radius: float
) -> BaseGeometry:
    at_the_most = _nearer_in_a_line(inches, 0.0, limit, radius) & ground.table.shape.drawing
    if not at_the_most.area:
        return NOWHERE

    def is_nearer(x: Floats, y: Floats) -> Mask:
        readings = readings_from_spots(x, y, radius, limit.wholly, limit.anchor, ground, inches)
        return at_most(readings, inches)

    return traced(is_nearer, at_the_most.bounds)


def _nearer_in_a_line(
    inches: float, rise: float, limit: DistanceLimit, radius: float
) -> BaseGeometry:
    if not at_most(rise, inches):
        return NOWHERE
    across = math.sqrt(max(inches**2 - rise**2, 0.0))
    shape = limit.anchor.body.shape
    if not (radius and limit.wholly):
        return around(shape, across + radius)
    if isinstance(shape, Disc):
        return around(shape, across - radius)
    return around(shape, across).buffer(-radius, quad_segs=64)


def _farthest_from(shape: Shape, spots: Spots, radius: float) -> Floats:
    """From the far side of a round base at each spot. It may fall short by 1% of the radius."""
    if isinstance(shape, Disc):
        from_centre = Disc(shape.centre).distances(spots.x, spots.y)
        return np.maximum(from_centre + radius - shape.radius, 0.0)
    x, y = np.broadcast_arrays(spots.x, spots.y)
    # No part is more than a radius farther out than the centre, and the very back is usually that.
    depth = depth_in(shape, x, y)
    most = np.maximum(radius - depth, 0.0)
    back = np.arctan2(depth - depth_in(shape, x, y + _STEP), depth - depth_in(shape, x + _STEP, y))
    farthest = shape.distances(x + radius * np.cos(back), y + radius * np.sin(back))
    unsure = farthest < most - radius / 1000
    if unsure.any():
        dx, dy = Disc((0, 0), radius).rim(np.arange(240) / 240)
        dx, dy = np.append(dx, 0.0), np.append(dy, 0.0)  # in a courtyard, the centre is farthest
        x, y = x[unsure, None], y[unsure, None]
        rims = (shape.distances(x[rows] + dx, y[rows] + dy) for rows in batches(len(x), len(dx)))
        farthest[unsure] = np.concatenate([rim.max(axis=1) for rim in rims])
    return farthest

"""Outlines that a route may touch but never cross, and the corners at which it may bend."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geometry.feet import Indexes
from geometry.growing import grown
from geometry.nearest import depth_in
from geometry.shapes import Disc, Outline, Shape
from geometry.tolerance import TOLERANCE, Floats, Mask

# Barriers this near to each other, or to the table's edge, leave no gap.
_SEAM = 1e-5
# A line may graze a barrier: it crosses only when it goes in deeper than this.
SKIN = 1e-7
_SHARES = (0.5, 0.25, 0.75, 0.1, 0.9)


class Barriers:
    def __init__(self, outlines: Sequence[Outline], table: Outline | Disc) -> None:
        drawings = np.array([outline.drawing for outline in outlines], object)
        self._rims = shapely.boundary(drawings)
        joined = shapely.buffer(drawings, _SEAM, join_style="mitre", mitre_limit=1e4)
        self._solid = shapely.union_all(joined).buffer(-_SEAM - SKIN)
        shapely.prepare(self._solid)
        found = np.concatenate([np.zeros((0, 3, 2)), *map(_outer_corners, outlines)])
        found = found[(depth_in(table, *found[:, 0].T) > _SEAM) & ~self.bury(found[:, 0])]
        self.corners: Floats = found[:, 0]
        self.faces: Floats = found[:, 1:]  # the directions of the two sides that leave each corner
        self._hops: dict[int, tuple[Indexes, Floats]] = {}
        self._surroundings: dict[float, BaseGeometry] = {}

    def bury(self, points: Floats) -> Mask:
        return np.asarray(shapely.intersects_xy(self._solid, *points.T))

    def meet(self, geometry: BaseGeometry) -> bool:
        return self._solid.intersects(geometry)

    def are_within(self, inches: float, points: Floats) -> Mask:
        if inches not in self._surroundings:
            self._surroundings[inches] = grown(self._solid, inches)
        return np.asarray(shapely.contains_xy(self._surroundings[inches], *points.T))

    def are_clear_of(self, starts: Floats, ends: Floats, seldom: bool = False) -> Mask:
        """Which legs cross no barrier. Where they ``seldom`` are, points are tried first."""
        starts, ends = np.broadcast_arrays(starts, ends)
        clear = np.ones(len(starts), bool)
        if self._solid.is_empty:
            return clear
        for share in _SHARES if seldom else ():
            clear[clear] = ~self.bury(starts[clear] + (ends[clear] - starts[clear]) * share)
        legs = shapely.linestrings(np.stack([starts[clear], ends[clear]], axis=1))
        clear[clear] = ~shapely.intersects(self._solid, legs)
        return clear

    def are_tangent(self, corners: Indexes, points: Floats) -> Mask:
        """Which lines, from a point through a corner, pass its barrier on one side.

        A shortest route uses no others, which leaves a few lines to each barrier however round.
        """
        (dx, dy), faces = (points - self.corners[corners]).T, self.faces[corners]
        return _on_one_side(*(dx * faces[:, n, 1] - dy * faces[:, n, 0] for n in (0, 1)))

    def hops(self, corner: int) -> tuple[Indexes, Floats]:
        """The corners that a shortest route may go to from this one, and how far each is."""
        if corner not in self._hops:
            here = self.corners[corner]
            one, other = (self.faces[corner, :, ::-1] * (1, -1)) @ (self.corners - here).T
            (others,) = np.nonzero(_on_one_side(one, other))
            others = others[self.are_tangent(others, here)]
            others = others[self.are_clear_of(self.corners[others], here, seldom=True)]
            self._hops[corner] = others, np.hypot(*(self.corners[others] - here).T)
        return self._hops[corner]

    def cuts(self, shape: Shape) -> list[Disc]:
        """Where barriers cut the shape's rim. Its nearest point may be buried; these are not."""
        rim = shape.drawing.boundary if shape.drawing.area else shape.drawing
        if not shapely.dwithin(self._solid, rim, _SEAM):
            return []
        cuts = shapely.get_coordinates(shapely.intersection(rim, self._rims))
        return [Disc((x, y)) for x, y in cuts.tolist()]


def _on_one_side(one: Floats, other: Floats) -> Mask:
    """Given how far each of a corner's two faces turns away from a line."""
    return (np.minimum(one, other) > -_SEAM) | (np.maximum(one, other) < _SEAM)


def _outer_corners(outline: Outline) -> Floats:
    """Each corner that sticks out, and the directions of its two sides."""
    ring = shapely.remove_repeated_points(shapely.orient_polygons(outline.drawing))
    points = shapely.get_coordinates(ring)
    onward = np.diff(points, axis=0)
    onward /= np.hypot(*onward.T)[:, None]
    back = -np.roll(onward, 1, axis=0)
    sticks_out = onward[:, 0] * back[:, 1] - onward[:, 1] * back[:, 0] > TOLERANCE
    return np.asarray(np.stack([points[:-1], onward, back], axis=1)[sticks_out])

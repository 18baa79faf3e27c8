"""How much of a straight leg lies inside some areas."""

from collections.abc import Sequence

import numpy as np
import shapely

from geometry.batches import batches
from geometry.shapes import Outline
from geometry.tolerance import TOLERANCE, Floats


class Areas:
    """Outlines taken together: an overlap counts once, and a joint between two is inside."""

    def __init__(self, outlines: Sequence[Outline]) -> None:
        whole = shapely.orient_polygons(shapely.union_all([o.drawing for o in outlines]))
        rings = shapely.get_rings(shapely.get_parts(whole))
        self._corners, self._ring_of = shapely.get_coordinates(rings, return_index=True)
        self._bounds = shapely.bounds(rings)

    def lengths_inside(self, starts: Floats, ends: Floats) -> Floats:
        """For each leg. To run along an outer boundary is not to be inside."""
        lengths = np.zeros(len(starts))
        if len(starts) and len(self._corners):
            points = np.vstack([starts, ends])
            apart = (self._bounds[:, :2] > points.max(0)) | (self._bounds[:, 2:] < points.min(0))
            near = ~apart.any(axis=1)[self._ring_of]
            corners, ring_of = self._corners[near], self._ring_of[near]
            for rows in batches(len(starts), len(corners)):
                lengths[rows] = _inside(corners, np.diff(ring_of) == 0, starts[rows], ends[rows])
        return lengths


def _inside(corners: Floats, is_side: Floats, starts: Floats, ends: Floats) -> Floats:
    """Add how far along a leg each way out is, and take off each way in.

    The rings run anticlockwise, so the direction in which a side crosses tells which it is.
    """
    lengths = np.hypot(*(ends - starts).T)
    ahead = (ends - starts) / lengths.clip(TOLERANCE)[:, None]
    left = ahead[:, ::-1] * (-1, 1)
    beside = left @ corners.T - (left * starts).sum(axis=1, keepdims=True)
    hand = (beside > TOLERANCE).view(np.int8) - (beside < -TOLERANCE).view(np.int8)
    legs, sides = np.nonzero((hand[:, :-1] * hand[:, 1:] <= 0) & is_side)
    both_ends = sides, sides + 1
    hands = [hand[legs, end] for end in both_ends]
    off, next_off = (beside[legs, end] * abs(h) for end, h in zip(both_ends, hands, strict=True))
    at, next_at = (((corners[end] - starts[legs]) * ahead[legs]).sum(axis=1) for end in both_ends)
    runs_along = hands[0] == hands[1]
    crossing = at + (next_at - at) * off / np.where(runs_along, 1.0, off - next_off)
    at, next_at, crossing = (each.clip(0, lengths[legs]) for each in (at, next_at, crossing))
    # The sides at each end of one that runs along the leg have counted half of it as inside.
    twice = np.where(runs_along, -abs(next_at - at), (hands[1] - hands[0]) * crossing)
    return np.asarray(np.bincount(legs, twice, len(starts)) / 2).clip(0)

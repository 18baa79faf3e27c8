"""Straight lines through solids: what a line passes through, and whether one body sees another."""

import math
from collections.abc import Sequence
from itertools import product

import numpy as np
import shapely

from geometry.bodies import Body, Gap
from geometry.nearest import buries
from geometry.shapes import Disc, Outline, Oval, Point3, Shape, towards
from geometry.terrain import Wall
from geometry.tolerance import TOLERANCE, Floats, Mask, at_most

_RIM = np.arange(24) / 24
# The heights on each body that are tried, as shares of its own, the likeliest first.
_LEVELS = (0.7, 0.999, 0.35, 0.001)
# A sight line passes this far from a corner, so it never slips between two walls that touch.
_CLEARANCE = 0.002
_MOST_CORNERS = 100


def along(line: Gap, share: float) -> Point3:
    """The point that share of the way along a line."""
    x, y, z = (a + (b - a) * share for a, b in zip(line.start, line.end, strict=True))
    return x, y, z


def stretches_over(outline: Outline, line: Gap) -> list[tuple[float, float]]:
    """Where the line, carried on without end, is over the outline; as shares of the line."""
    if at_most(line.horizontal, 0.0):
        return [(-math.inf, math.inf)] if buries(outline, line.start[:2]) else []
    ends = np.array([line.start[:2]]), np.array([line.end[:2]])
    enters, leaves = _spans(np.array(outline.points), *ends)
    return list(zip(enters[0].tolist(), leaves[0].tolist(), strict=True))


def walls_crossed(line: Gap, walls: Sequence[Wall]) -> list[int]:
    """Which walls the line passes through. To graze a face or a top is not to pass through.

    It is inside where there is wall on both its sides, so a joint between two leaves no gap.
    """
    left, right = (
        [(n, part) for n, wall in enumerate(walls) for part in _parts_in(wall, _beside(line, side))]
        for side in (TOLERANCE, -TOLERANCE)
    )
    crossed = {
        index
        for (first, one), (second, other) in product(left, right)
        if (min(one[1], other[1]) - max(one[0], other[0])) * line.straight > 100 * TOLERANCE
        for index in (first, second)
    }
    return sorted(crossed)


def _beside(line: Gap, inches: float) -> Gap:
    (ax, ay, az), (bx, by, bz) = line
    dx, dy = towards((0.0, 0.0), (ay - by, bx - ax), inches)
    return Gap((ax + dx, ay + dy, az), (bx + dx, by + dy, bz))


def _parts_in(wall: Wall, line: Gap) -> list[tuple[float, float]]:
    """The stretches of the line that are over the wall's outline and under its top."""
    start, end = line.start[2], line.end[2]
    if at_most(wall.height, min(start, end)):
        return []
    at_the_top = (wall.height - start) / (end - start) if start != end else 1.0
    low, high = (max(at_the_top, 0.0), 1.0) if end < start else (0.0, min(at_the_top, 1.0))
    return [(max(a, low), min(b, high)) for a, b in stretches_over(wall.outline, line)]


def sight_line(a: Body, b: Body, solids: Sequence[Body]) -> tuple[Gap | None, list[int]]:
    """A clear line from any part of ``a`` to any part of ``b``; else the solids in the way.

    It tries lines between the two rims and past every corner, at a few heights. A body with no
    thickness, such as a platform, stops the lines that cross it.
    """
    rims = _corners(a.shape), _corners(b.shape)
    between = shapely.MultiPoint(np.vstack(rims)).convex_hull
    near = [n for n, solid in enumerate(solids) if between.intersects(solid.shape.drawing)]
    starts, ends = _lines_to_try(rims, [solids[n].shape for n in near], between)
    spans = {n: _spans(_corners(solids[n].shape), starts, ends) for n in near}
    in_the_way: set[int] = set()
    for from_level, to_level in product(_LEVELS, repeat=2):
        heights = _height(a, from_level), _height(b, to_level)
        stopped = {n: _stops(solids[n], *spans[n], *heights) for n in near}
        clear = ~np.any([np.zeros(len(starts), bool), *stopped.values()], axis=0)
        if clear.any():
            best = np.where(clear, np.hypot(*(ends - starts).T), np.inf).argmin()
            (ax, ay), (bx, by) = starts[best].tolist(), ends[best].tolist()
            return Gap((ax, ay, heights[0]), (bx, by, heights[1])), []
        in_the_way.update(n for n in near if stopped[n].any())
    return None, sorted(in_the_way)


def outline_of(shape: Shape) -> Outline:
    """A base or a footprint as a polygon."""
    return Outline(tuple((x, y) for x, y in _corners(shape).tolist()))


def _corners(shape: Shape) -> Floats:
    if isinstance(shape, Disc | Oval):
        return np.column_stack(shape.rim(_RIM))
    assert isinstance(shape, Outline)
    return np.array(shape.points)


def _height(body: Body, level: float) -> float:
    return body.bottom + max((body.top - body.bottom) * level, _CLEARANCE)


def _lines_to_try(
    rims: tuple[Floats, Floats], solids: list[Shape], between: shapely.Geometry
) -> tuple[Floats, Floats]:
    """Seen from above: the lines through two rim points or corners that cross both bodies."""
    inset = [rim + (rim.mean(axis=0) - rim) * _CLEARANCE for rim in rims]
    grown = [shapely.Polygon(_corners(s)).buffer(_CLEARANCE, join_style="mitre") for s in solids]
    corners = shapely.get_coordinates(shapely.union_all(grown))
    corners = corners[shapely.contains_xy(between, *corners.T)]
    corners = corners[:: len(corners) // _MOST_CORNERS + 1]
    points = np.unique(np.vstack([*inset, corners]), axis=0)
    first, second = (points[index] for index in np.triu_indices(len(points), 1))
    over_a, over_b = (np.stack(_spans(rim, first, second), axis=1)[:, :, 0] for rim in rims)
    crosses = np.isfinite(over_a + over_b).all(axis=1)
    first, way = first[crosses], (second - first)[crosses]
    # From the near and the far side of each: the far side sees over a wall at a flatter angle.
    sides = list(product(over_a[crosses].T, over_b[crosses].T))
    starts = np.vstack([first + way * share[:, None] for share, _ in sides])
    ends = np.vstack([first + way * share[:, None] for _, share in sides])
    apart = np.hypot(*(ends - starts).T) > _CLEARANCE
    return starts[apart], ends[apart]


def _spans(corners: Floats, starts: Floats, ends: Floats) -> tuple[Floats, Floats]:
    """For each endless line, the shares at which it enters and leaves a polygon; inf pads them."""
    way = ends - starts
    dx, dy = corners[:, 0] - starts[:, :1], corners[:, 1] - starts[:, 1:]
    beside = dx * way[:, 1:] - dy * way[:, :1]
    ahead = (dx * way[:, :1] + dy * way[:, 1:]) / (way * way).sum(axis=1, keepdims=True)
    next_beside, next_ahead = np.roll(beside, 1, axis=1), np.roll(ahead, 1, axis=1)
    crosses = (beside > 0) != (next_beside > 0)
    part = beside / np.where(crosses, beside - next_beside, 1.0)
    shares = np.sort(np.where(crosses, ahead + (next_ahead - ahead) * part, np.inf), axis=1)
    most = int(crosses.sum(axis=1).max(initial=0))
    return shares[:, 0:most:2], shares[:, 1:most:2]


def _stops(solid: Body, enters: Floats, leaves: Floats, start: float, end: float) -> Mask:
    enters, leaves = enters.clip(0, 1), leaves.clip(0, 1)
    first, last = start + (end - start) * enters, start + (end - start) * leaves
    meets = (np.maximum(first, last) > solid.bottom) & (np.minimum(first, last) < solid.top)
    return np.asarray((meets & (leaves > enters)).any(axis=1))

"""Straight lines through solids: what a line passes through, and whether one body sees another."""

import math
from collections.abc import Sequence
from itertools import pairwise, product

import numpy as np
import shapely

from geometry.bodies import Body, Gap
from geometry.nearest import buries
from geometry.shapes import Disc, Outline, Oval, Point3, Shape
from geometry.tolerance import Floats, Mask, at_most

_RIM = np.arange(24) / 24
# The heights on each body that are tried, as shares of its own, the likeliest first.
_LEVELS = (0.7, 0.999, 0.35, 0.001)
# A sight line passes this far from a corner, so it never slips between two walls that touch.
_CLEARANCE = 0.002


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


def passage(line: Gap, outline: Outline, top: float) -> list[Gap]:
    """The parts of a line that are inside a wall. To graze its face or its top is not to enter."""
    parts = []
    rise = line.end[2] - line.start[2]
    for enters, leaves in stretches_over(outline, line):
        enters, leaves = max(enters, 0.0), min(leaves, 1.0)
        if rise > 0:
            leaves = min(leaves, (top - line.start[2]) / rise)
        elif rise < 0:
            enters = max(enters, (top - line.start[2]) / rise)
        if at_most((leaves - enters) * line.straight, 0.0):
            continue
        # A line can run along one face of a bent wall and on into it, so try every stretch.
        stops = sorted({enters, leaves, *_shares_at_corners(outline, line, enters, leaves)})
        for first, last in pairwise(stops):
            x, y, z = along(line, (first + last) / 2)
            if buries(outline, (x, y)) and not at_most(top, z):
                parts.append(Gap(along(line, first), along(line, last)))
    return parts


def _shares_at_corners(outline: Outline, line: Gap, low: float, high: float) -> list[float]:
    if at_most(line.horizontal, 0.0):
        return []
    start, way = np.array(line.start[:2]), np.subtract(line.end[:2], line.start[:2])
    shares = (np.array(outline.points) - start) @ way / (way @ way)
    return [share for share in shares.tolist() if low < share < high]


def sight_line(a: Body, b: Body, solids: Sequence[Body]) -> tuple[Gap | None, list[int]]:
    """A clear line from any part of ``a`` to any part of ``b``; else the solids in the way.

    It tries lines between the two rims and past every corner, at a few heights. A body with no
    thickness, such as a platform, stops the lines that cross it.
    """
    rims = _corners(a.shape), _corners(b.shape)
    between = shapely.multipoints(np.vstack(rims)).convex_hull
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
    points = np.unique(np.vstack([*inset, corners]), axis=0)
    first, second = (points[index] for index in np.triu_indices(len(points), 1))
    over_a, over_b = (np.hstack(_spans(rim, first, second))[:, [0, -1]] for rim in rims)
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

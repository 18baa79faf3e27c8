"""Straight lines through solids: what a line passes through, and whether one body sees another."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
import shapely

from geometry.batches import batches
from geometry.bodies import Body, Gap
from geometry.feet import Indexes
from geometry.nearest import buries
from geometry.shapes import Disc, Outline, Oval, Shape
from geometry.tolerance import Floats, Mask, at_most

_RIM = np.arange(24) / 24
# The heights on each body that are tried, as shares of its own, the likeliest first.
_LEVELS = (0.7, 0.999, 0.35, 0.001)
# A sight line passes this far from a corner, so it never slips between two walls that touch.
_CLEARANCE = 0.002
_MOST_CORNERS = 100


def stretches_over(outline: Outline, line: Gap) -> list[tuple[float, float]]:
    """Where the line, carried on without end, is over the outline; as shares of the line."""
    if at_most(line.horizontal, 0.0):
        return [(-math.inf, math.inf)] if buries(outline, line.start[:2]) else []
    ends = np.array([line.start[:2]]), np.array([line.end[:2]])
    return [
        span
        for _, enters, leaves in _spans(np.array(outline.points), *ends)
        for span in zip(enters.tolist(), leaves.tolist(), strict=True)
    ]


def sight_line(a: Body, b: Body, solids: Sequence[Body]) -> tuple[Gap | None, list[int]]:
    """A clear line from any part of ``a`` to any part of ``b``; else the solids in the way.

    It tries lines between the two rims and past every corner, at a few heights. A body with no
    thickness, such as a platform, stops the lines that cross it.
    """
    between = shapely.MultiPoint(np.vstack([_corners(a.shape), _corners(b.shape)])).convex_hull
    near = [n for n, solid in enumerate(solids) if between.intersects(solid.shape.drawing)]
    starts, ends = _lines_to_try(a.shape, b.shape, [solids[n].shape for n in near], between)
    heights = [(_height(a, one), _height(b, other)) for one, other in product(_LEVELS, repeat=2)]
    clear, in_the_way = np.ones((len(heights), len(starts)), bool), []
    for n in near:
        stopped = _stopped_by(solids[n], starts, ends, heights)
        clear &= ~stopped
        if stopped.any():
            in_the_way.append(n)
    for (from_height, to_height), is_clear in zip(heights, clear, strict=True):
        if is_clear.any():
            best = np.where(is_clear, np.hypot(*(ends - starts).T), np.inf).argmin()
            (ax, ay), (bx, by) = starts[best].tolist(), ends[best].tolist()
            return Gap((ax, ay, from_height), (bx, by, to_height)), []
    return None, in_the_way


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
    a: Shape, b: Shape, solids: list[Shape], between: shapely.Geometry
) -> tuple[Floats, Floats]:
    """Seen from above: the lines through two rim points or corners that cross both bodies."""
    grown = [shapely.Polygon(_corners(s)).buffer(_CLEARANCE, join_style="mitre") for s in solids]
    corners = shapely.get_coordinates(shapely.union_all(grown))
    corners = _thinned_to(_MOST_CORNERS, corners[shapely.contains_xy(between, *corners.T)])
    points = np.unique(np.vstack([_just_inside(a), _just_inside(b), corners]), axis=0)
    first, second = (points[index] for index in np.triu_indices(len(points), 1))
    over_a, over_b = (_outermost(_corners(shape), first, second) for shape in (a, b))
    crosses = np.isfinite(over_a[0]) & np.isfinite(over_b[0])
    first, way = first[crosses], (second - first)[crosses]
    # From the near and the far side of each: the far side sees over a wall at a flatter angle.
    sides = list(product(over_a[:, crosses], over_b[:, crosses]))
    starts = np.vstack([first + way * share[:, None] for share, _ in sides])
    ends = np.vstack([first + way * share[:, None] for _, share in sides])
    apart = np.hypot(*(ends - starts).T) > _CLEARANCE
    return starts[apart], ends[apart]


def _thinned_to(count: int, points: Floats) -> Floats:
    return points[:: len(points) // count + 1]


def _just_inside(base: Shape) -> Floats:
    """Points all round a base. Those of a straight-sided one take in the corners that stick out."""
    rim = _corners(base)
    if isinstance(base, Outline):
        corners = shapely.get_coordinates(base.drawing.convex_hull)
        rim = np.vstack([np.column_stack(base.rim(_RIM)), _thinned_to(len(_RIM), corners)])
    return np.asarray(rim + (rim.mean(axis=0) - rim) * _CLEARANCE)


def _outermost(corners: Floats, starts: Floats, ends: Floats) -> Floats:
    """The shares at which each endless line first enters a polygon, and last leaves it."""
    first, last = shares = np.repeat([[np.inf], [-np.inf]], len(starts), axis=1)
    for lines, enters, leaves in _spans(corners, starts, ends):
        np.minimum.at(first, lines, enters)
        np.maximum.at(last, lines, leaves)
    return shares


def _spans(
    corners: Floats, starts: Floats, ends: Floats
) -> Iterator[tuple[Indexes, Floats, Floats]]:
    """In batches: endless lines, and the shares at which they enter and leave a polygon."""
    ring = np.vstack([corners, corners[:1]])
    for rows in batches(len(starts), len(ring)):
        way = ends[rows] - starts[rows]
        dx, dy = ring[:, 0] - starts[rows, :1], ring[:, 1] - starts[rows, 1:]
        beside = dx * way[:, 1:] - dy * way[:, :1]
        lines, sides = np.nonzero(np.diff(beside > 0))
        part = beside[lines, sides] / (beside[lines, sides] - beside[lines, sides + 1])
        x, y = (d[lines, sides] + (d[lines, sides + 1] - d[lines, sides]) * part for d in (dx, dy))
        shares = (x * way[lines, 0] + y * way[lines, 1]) / (way * way).sum(axis=1)[lines]
        shares = shares[np.lexsort((shares, lines))]
        yield lines[::2] + rows.start, shares[::2], shares[1::2]


def _stopped_by(
    solid: Body, starts: Floats, ends: Floats, heights: list[tuple[float, float]]
) -> Mask:
    """For each pair of heights, which of the lines meet the solid."""
    stopped = np.zeros((len(heights), len(starts)), bool)
    for lines, enters, leaves in _spans(_corners(solid.shape), starts, ends):
        between = (leaves > 0) & (enters < 1) & (leaves > enters)
        lines, enters, leaves = lines[between], enters[between].clip(0), leaves[between].clip(max=1)
        for row, (start, end) in zip(stopped, heights, strict=True):
            low, high = (enters, leaves) if start < end else (leaves, enters)
            lowest, highest = start + (end - start) * low, start + (end - start) * high
            row[lines[(highest > solid.bottom) & (lowest < solid.top)]] = True
    return stopped

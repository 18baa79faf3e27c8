"""The line between two bases, and how far it is from passing through walls."""

import math
from collections.abc import Sequence

import numpy as np
import shapely
from shapely.affinity import rotate, translate

from geometry.barriers import SKIN
from geometry.bodies import Body, Gap, gap
from geometry.shapes import Outline, Point3, bearing
from geometry.terrain import Wall
from geometry.tolerance import TAPE, at_most


def along(line: Gap, share: float) -> Point3:
    """The point that share of the way along a line."""
    x, y, z = (a + (b - a) * share for a, b in zip(line.start, line.end, strict=True))
    return x, y, z


def gap_between_flat_sides(a: Body, b: Body) -> Gap | None:
    """Where two sides face each other squarely, many lines are shortest; this is the middle one."""
    if not (isinstance(a.shape, Outline) and isinstance(b.shape, Outline)):
        return None
    (ax, ay, az), (bx, by, bz) = gap(a, b)
    touching = translate(b.shape.drawing, ax - bx, ay - by).buffer(SKIN)
    stretches = shapely.get_parts(shapely.line_merge(a.shape.boundary.drawing & touching))
    longest = max(stretches, key=lambda stretch: stretch.length, default=None)
    if longest is None or longest.length < TAPE / 10 or at_most(math.dist((ax, ay), (bx, by)), 0.0):
        return None
    x, y = longest.centroid.coords[0]
    return Gap((x, y, az), (x + bx - ax, y + by - ay, bz))


def depths_in(walls: Sequence[Wall], line: Gap, reach: float) -> dict[int, float]:
    """By wall: how far to one side the line must move to clear it; negative by what it misses.

    Only what the line is not above counts, and only within ``reach`` to either side. Walls that
    touch are one, so a joint leaves no gap.
    """
    found = [(n, part) for n, wall in enumerate(walls) for part in _parts_beside(wall, line, reach)]
    if not found:
        return {}
    parts = [part for _, part in found]
    _, left, _, right = shapely.bounds(parts).T
    own = np.minimum(-left, right)
    ones, others = shapely.STRtree(parts).query(parts, "dwithin", SKIN)
    np.minimum.at(left, ones, left[others])
    np.maximum.at(right, ones, right[others])
    depths = np.where(own > -SKIN, np.minimum(-left, right), own)
    return {found[n][0]: float(depths[n]) for n in np.argsort(depths)}  # each wall's deepest


def _parts_beside(wall: Wall, line: Gap, reach: float) -> list[shapely.Polygon]:
    """The wall's parts whose top is over the line, with x along the line and y to its side."""
    start, end = line.start[2], line.end[2]
    if at_most(wall.height, min(start, end)) or at_most(line.straight, 0.0):
        return []
    at_the_top = (wall.height - start) / (end - start) if start != end else 1.0
    low, high = (max(at_the_top, 0.0), 1.0) if end < start else (0.0, min(at_the_top, 1.0))
    first, last = low * line.horizontal + SKIN, high * line.horizontal - SKIN
    if at_most(line.horizontal, 0.0):  # from above, the line is a point
        first, last = -SKIN, SKIN
    if last <= first:
        return []
    moved = translate(wall.outline.drawing, -line.start[0], -line.start[1])
    turned = rotate(moved, -bearing(line.start[:2], line.end[:2]), (0, 0))
    parts = shapely.get_parts(shapely.make_valid(turned) & shapely.box(first, -reach, last, reach))
    return [part for part in parts if part.area]

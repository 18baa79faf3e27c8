"""What tells a person which way round a piece of terrain goes: its corners, sides and walls."""

import math
from collections.abc import Iterator

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from geometry import TAPE, Feature, Floats, Outline, Point, Segment, bearing, box, turned

_COMPASS = "east south-east south south-west west north-west north north-east"
EDGES_BY_AXIS = ("west", "east"), ("north", "south")
_NEAR_ENOUGH = 2 * TAPE  # a piece that is no further off than this is in its place


def compass(start: Point, end: Point) -> str:
    """The nearest of the eight points of the compass."""
    return _COMPASS.split()[round(round(bearing(start, end), 6) / 45) % 8]


def is_round(outline: Outline) -> bool:
    """Whether it is in its place however it is turned about its centre."""
    farthest = max(math.dist(outline.centre, point) for point in outline.points)
    nearest = math.dist(outline.centre, outline.boundary.nearest_to(outline.centre))
    return len(outline.points) >= 8 and farthest - nearest < _NEAR_ENOUGH


def square_corners(outline: Outline) -> list[Point]:
    """The corners of its bounds that are its own corners too, with both sides square."""
    points, bounds = outline.points, box(*outline.bounds).points
    return [
        corner
        for index, corner in enumerate(points)
        if any(math.dist(corner, other) < 0.01 for other in bounds)
        and all(
            np.abs(np.subtract(points[(index + step) % len(points)], corner)).min() < 0.01
            for step in (-1, 1)
        )
    ]


def baseline(outline: Outline) -> Segment:
    """Two corners far enough apart to fix a turn: the ends of the longest side, if it will do."""
    side = max(outline.boundary.segments, key=lambda ends: round(math.dist(*ends), 2))
    if math.dist(*side) > 0.7 * math.dist(*outline.widest):
        return side
    # Of equal spans, the first in the outline's own order: the same however the piece is turned.
    points = outline.points
    a, b = divmod(int(_spans(outline).round(3).argmax()), len(points))
    return points[a], points[b]


def _spans(outline: Outline) -> Floats:
    """The distance from each corner to each."""
    return np.asarray(np.linalg.norm(np.array(outline.points)[:, None] - outline.points, axis=2))


def side_between(outline: Outline, a: Point, b: Point) -> str:
    """The way that the side between two corners faces; nothing if no side joins them."""
    if not {(a, b), (b, a)}.intersection(outline.boundary.segments):
        return ""
    return compass(a, turned(b, -90 * _hand(a, b, outline.centre), a))


def _hand(a: Point, b: Point, point: Point) -> float:
    """1 if the point is to the right of the line from ``a`` to ``b``, and -1 if to the left."""
    return math.copysign(1, math.sin(math.radians(bearing(a, point) - bearing(a, b))))


def check_corner(outline: Outline, a: Point, b: Point) -> Point | None:
    """The corner that best shows up a piece laid with two other corners at ``a`` and ``b``."""
    rivals = [shapely.extract_unique_points(rival) for rival in _mislaid(outline, a, b)]
    if not rivals:
        return None
    misses = shapely.distance(shapely.points(outline.points), shapely.union_all(rivals))
    return outline.points[int(np.argmax(np.round(misses, 6)))]


def _mislaid(outline: Outline, a: Point, b: Point) -> Iterator[shapely.Polygon]:
    points, on_a_side = outline.points, bool(side_between(outline, a, b))
    for i, j in np.argwhere(abs(_spans(outline) - math.dist(a, b)) <= TAPE)[:60].tolist():
        p, q = points[i], points[j]
        same_hand = _hand(p, q, outline.centre) == _hand(a, b, outline.centre)
        if not on_a_side or (same_hand and side_between(outline, p, q)):
            rival = affinity.rotate(outline.drawing, bearing(a, b) - bearing(p, q), p)
            rival = affinity.translate(rival, a[0] - p[0], a[1] - p[1])
            if rival.hausdorff_distance(outline.drawing) > TAPE:
                yield rival


def facing(feature: Feature) -> str:
    """Which way it faces, by the first of its parts that is plainly to one side."""
    walls = [wall.outline.drawing for wall in feature.walls]
    tallest = max((wall.height for wall in feature.walls), default=0.0)
    highest = max((platform.height for platform in feature.platforms), default=0.0)
    parts: dict[str, list[shapely.Polygon]] = {
        "walls": walls,
        "top platform": [p.outline.drawing for p in feature.platforms if p.height == highest],
        "tallest wall": [w.outline.drawing for w in feature.walls if w.height == tallest],
        "platforms": [platform.outline.drawing for platform in feature.platforms],
    }
    for name, areas in parts.items():
        if way := _to_one_side(shapely.union_all(areas), feature.footprint):
            return f"{name} to the {way}"
    inner = parts["platforms"], walls
    told = all(_hides_no_turn(shapely.union_all(areas), feature.footprint) for areas in inner)
    return "" if told else "turned as drawn"


def lopsided(outline: Outline) -> str:
    """Which way a bare footprint faces, where a half or quarter turn would fill the same bounds."""
    for name, whole in (
        ("hollow side", outline.drawing.convex_hull),
        ("cut corner", outline.drawing.envelope),
    ):
        if way := _to_one_side(whole - outline.drawing, outline):
            return f"{name} to the {way}"
    return "" if _hides_no_turn(outline.drawing, box(*outline.bounds)) else "turned as drawn"


def _to_one_side(part: BaseGeometry, footprint: Outline) -> str:
    if part.area < 0.1:
        return ""
    at = part.centroid.x, part.centroid.y
    return compass(footprint.centre, at) if math.dist(footprint.centre, at) > 0.2 else ""


def _hides_no_turn(part: BaseGeometry, footprint: Outline) -> bool:
    """Whether each turn that leaves the footprint in its place leaves the part in its place."""

    def stays(area: BaseGeometry, degrees: int) -> bool:
        after = affinity.rotate(area, degrees, footprint.centre)
        return area.is_empty or area.hausdorff_distance(after) < _NEAR_ENOUGH

    return all(stays(part, turn) for turn in (90, 180) if stays(footprint.drawing, turn))

"""The nearest and farthest points of two shapes, seen from above."""

import math
from collections.abc import Callable

import numpy as np
import shapely

from geometry.shapes import (
    Arc,
    Band,
    Disc,
    Hull,
    Line,
    Outline,
    Oval,
    Point,
    Segment,
    Several,
    Shape,
    nearest_on_segment,
    towards,
)
from geometry.tolerance import TOLERANCE, Floats, at_most

_RANK = {Band: 0, Several: 0, Disc: 1, Arc: 2, Oval: 3, Line: 4, Outline: 4, Hull: 4}


def nearest_points(a: Shape, b: Shape) -> Segment:
    """A point of ``a`` and a point of ``b`` that are as close as any; one point if they meet."""
    if _RANK[type(b)] < _RANK[type(a)]:
        on_b, on_a = nearest_points(b, a)
        return on_a, on_b
    if isinstance(a, Disc):
        on_b = b.nearest_to(a.centre)
        return a.nearest_to(on_b), on_b
    if isinstance(a, Band):
        _, on_b = nearest_points(a.core, b)
        return a.nearest_to(on_b), on_b
    if isinstance(a, Several):
        return min((nearest_points(part, b) for part in a.parts), key=_length)
    if isinstance(a, Arc):
        on_a = best_on_rim(a, lambda x, y: -b.distances(x, y))
        return on_a, b.nearest_to(on_a)
    if isinstance(a, Oval) and isinstance(b, Oval):
        return _between_ovals(a, b)
    if isinstance(a, Oval) and isinstance(b, Line | Outline):
        if isinstance(b, Outline) and b.surrounds(a.centre):
            return a.centre, a.centre
        line = b.boundary if isinstance(b, Outline) else b
        return min((_oval_to_segment(a, segment) for segment in line.segments), key=_length)
    (ax, ay), (bx, by) = shapely.get_coordinates(
        shapely.shortest_line(a.drawing, b.drawing)
    ).tolist()
    return (ax, ay), (bx, by)


def distance(a: Shape, b: Shape) -> float:
    return _length(nearest_points(a, b))


def farthest_points(a: Shape, b: Shape) -> Segment:
    """The point of ``a`` that is farthest from ``b``, and the point of ``b`` nearest to it."""
    if isinstance(b, Band):
        on_a, _ = farthest_points(a, b.core)
        return on_a, b.nearest_to(on_a)
    if isinstance(a, Band):  # only ever a place, so no verdict rests on its own far side
        return farthest_points(a.drawn_rim, b)
    if isinstance(a, Several):
        return max((farthest_points(part, b) for part in a.parts), key=_length)
    if isinstance(a, Disc) and not a.radius:
        on_a = a.centre
    elif isinstance(a, Disc) and isinstance(b, Disc):
        on_a = towards(a.centre, b.centre, -a.radius)
    elif isinstance(a, Outline) and _is_convex(b):
        on_a = a.points[b.distances(*np.transpose(a.points)).argmax()]
    else:
        # Depth, unlike distance, slopes inside `b` too, so it leads to the thinnest sliver outside.
        peaks = [best_on_rim(a, lambda x, y: -depth_in(b, x, y)), *_peaks_inside(a, b)]
        on_a = max(peaks, key=lambda point: math.dist(point, b.nearest_to(point)))
    return on_a, b.nearest_to(on_a)


def _is_convex(shape: Shape) -> bool:
    """If it is, no part of a polygon is farther from it than the farthest corner."""
    if isinstance(shape, Line):
        return len(shape.points) == 2
    return shape.is_convex if isinstance(shape, Outline) else isinstance(shape, Disc | Oval)


def _peaks_inside(a: Shape, b: Shape) -> list[Point]:
    """Where ``b`` curls round ``a``, as a courtyard does, the farthest part may be off the rim."""
    if isinstance(a, Arc | Line) or isinstance(b, Disc | Oval):
        return []
    hollow = b.drawing.convex_hull.difference(b.drawing).intersection(a.drawing)
    if not hollow.area:
        return []
    west, north, east, south = hollow.bounds
    peak, reach = ((west + east) / 2, (north + south) / 2), max(east - west, south - north) / 2
    across, down = (steps.ravel() for steps in np.mgrid[-1:1:25j, -1:1:25j])
    while reach > TOLERANCE:
        x, y = peak[0] + across * reach, peak[1] + down * reach
        best = np.where(at_most(a.distances(x, y), 0.0), b.distances(x, y), -1.0).argmax()
        peak, reach = (float(x[best]), float(y[best])), reach / 6
    return [a.nearest_to(peak)]


def inside_by(shape: Shape, area: Shape) -> tuple[float, Segment]:
    """The room between a shape and the boundary of an area; negative by what sticks out."""
    if isinstance(area, Band):
        far, on_core = farthest_points(shape, area.core)
        room = area.radius - math.dist(far, on_core)
        if area.radius or not at_most(0.0, room):
            return room, (far, towards(on_core, far, area.radius))
        ends = nearest_points(shape, area.drawn_rim)
        return _length(ends), ends
    if isinstance(area, Several):
        return max((inside_by(shape, part) for part in area.parts), key=lambda found: found[0])
    if isinstance(shape, Outline) and isinstance(area, Disc):
        corner = max(shape.points, key=lambda point: math.dist(point, area.centre))
        ends = corner, area.boundary.nearest_to(corner)
        return area.radius - math.dist(corner, area.centre), ends
    if isinstance(area, Disc | Outline):
        # A slightly smaller shape that still meets the boundary crosses it, however thinly.
        smaller = _shrunk(shape)
        if smaller is not shape and _meets(smaller, area.boundary):
            ends = farthest_points(shape, area)
            return -max(_length(ends), 2 * TOLERANCE), ends
        if isinstance(shape, Disc | Oval):
            held = holds(area, shape.centre)
        elif isinstance(shape, Outline) and isinstance(area, Outline):
            held = area.surrounds(shape.inset.points[0])
        else:
            held = at_most(_length(farthest_points(shape, area)), 0.0)
        if held:
            ends = nearest_points(shape, area.boundary)
            return _length(ends), ends
    ends = farthest_points(shape, area)
    return -_length(ends), ends


def depth_in(area: Shape, x: Floats, y: Floats) -> Floats:
    """How far inside the area each point is; negative outside."""
    if isinstance(area, Several):
        return np.asarray(np.max([depth_in(part, x, y) for part in area.parts], axis=0))
    if isinstance(area, Disc):
        return area.radius - Disc(area.centre).distances(x, y)
    if isinstance(area, Outline):
        to_rim = area.boundary.distances(x, y)
        return np.where(shapely.contains_xy(area.drawing, x, y), to_rim, -to_rim)
    if isinstance(area, Band) and isinstance(area.core, Line) and len(area.core.points) == 2:
        return area.radius - area.core.distances(x, y)
    depth = -area.distances(x, y)
    if isinstance(area, Oval | Band) and (inside := at_most(0.0, depth)).any():
        # Its drawing falls short of it by less than this, and a mask must never err inward.
        short = (area.long if isinstance(area, Oval) else area.radius) * 1e-4
        points = shapely.points(x[inside], y[inside])
        np.place(depth, inside, shapely.distance(area.drawing.boundary, points) + short)
    return depth


def holds(area: Shape, point: Point) -> bool:
    """Whether the point is in the area or on its boundary."""
    if isinstance(area, Outline):
        west, north, east, south = area.bounds
        if not (west - 1 < point[0] < east + 1 and north - 1 < point[1] < south + 1):
            return False
    return at_most(math.dist(point, area.nearest_to(point)), 0.0)


def buries(area: Outline, point: Point) -> bool:
    """Whether the point is in the area and off its boundary."""
    return area.surrounds(point) and not holds(area.boundary, point)


def overlap(a: Shape, b: Shape) -> bool:
    """Whether a base or an outline shares more than a touch with another shape."""
    return _meets(_shrunk(a), _shrunk(b))


def _meets(a: Shape, b: Shape) -> bool:
    return distance(a, b) < TOLERANCE / 100


def _shrunk(shape: Shape) -> Shape:
    if isinstance(shape, Disc) and shape.radius > TOLERANCE:
        return Disc(shape.centre, shape.radius - TOLERANCE)
    if isinstance(shape, Oval):
        return Oval(shape.centre, shape.long - TOLERANCE, shape.short - TOLERANCE, shape.facing)
    return shape.inset if isinstance(shape, Outline) else shape


def _length(segment: Segment) -> float:
    return math.dist(*segment)


def _oval_to_segment(oval: Oval, segment: Segment) -> Segment:
    start, end = segment
    squashed = oval.squashed(start), oval.squashed(end)
    deepest = nearest_on_segment(squashed, (0.0, 0.0))
    if math.hypot(*deepest) <= 1:
        share = math.dist(squashed[0], deepest) / (math.dist(*squashed) or 1.0)
        shared = towards(start, end, share * math.dist(start, end))
        return shared, shared
    pairs = [(oval.nearest_to(corner), corner) for corner in segment]
    if start != end:
        dx, dy = oval.bulge((start[1] - end[1], end[0] - start[0]))
        for sign in (1, -1):
            tangent = oval.centre[0] + sign * dx, oval.centre[1] + sign * dy
            pairs.append((tangent, nearest_on_segment(segment, tangent)))
    return min(pairs, key=_length)


def _between_ovals(a: Oval, b: Oval) -> Segment:
    """Bisect for the direction in which the two are farthest apart; that gap is the distance."""
    cx, cy = b.centre[0] - a.centre[0], b.centre[1] - a.centre[1]

    def bulges(angle: float) -> tuple[Point, Point, Point]:
        direction = math.cos(angle), math.sin(angle)
        return direction, a.bulge(direction), b.bulge(direction)

    def both_bulge_past_the_centre_line(angle: float) -> bool:
        _, (ax, ay), (bx, by) = bulges(angle)
        return cx * (ay + by) - cy * (ax + bx) > 0

    bearing = math.atan2(cy, cx)
    parting = _bisect(bearing - math.pi / 2, bearing + math.pi / 2, both_bulge_past_the_centre_line)
    _, (ax, ay), (bx, by) = bulges(parting)
    share = math.hypot(cx, cy) / math.hypot(ax + bx, ay + by)
    if share <= 1:
        shared = a.centre[0] + ax * share, a.centre[1] + ay * share
        return shared, shared

    def past_the_widest_gap(angle: float) -> bool:
        (ux, uy), (ax, ay), (bx, by) = bulges(angle)
        gx, gy = cx - ax - bx, cy - ay - by
        # The gap is concave only where it is positive, which it is at `parting`.
        return gy * ux - gx * uy < 0 if gx * ux + gy * uy > 0 else angle > parting

    widest = _bisect(parting - math.pi, parting + math.pi, past_the_widest_gap)
    _, (ax, ay), (bx, by) = bulges(widest)
    return (a.centre[0] + ax, a.centre[1] + ay), (b.centre[0] - bx, b.centre[1] - by)


def _bisect(low: float, high: float, past: Callable[[float], bool]) -> float:
    for _ in range(52):
        middle = (low + high) / 2
        low, high = (low, middle) if past(middle) else (middle, high)
    return (low + high) / 2


def best_on_rim(
    shape: Band | Disc | Oval | Arc | Line | Outline,
    score: Callable[[Floats, Floats], Floats],
    quick: bool = False,
) -> Point:
    """The rim's highest-scoring point: sample it, then zoom in on the best few peaks.

    ``quick`` is for a costly score. It finds the point to 1/100,000,000 of the rim.
    """
    samples, kept, zoom, rounds = (64, 3, 16, 5) if quick else (720, 6, 32, 7)
    stretches = len(shape.points) - isinstance(shape, Line) if hasattr(shape, "points") else 1
    count = stretches * math.ceil(samples / stretches)  # so that every corner is sampled
    shares = np.arange(count + 1) / count
    scores = score(*shape.rim(shares))
    padded = np.pad(scores, 1, constant_values=-np.inf)
    peaks = np.flatnonzero((scores >= padded[:-2]) & (scores >= padded[2:]))
    best = shares[peaks[np.argsort(-scores[peaks], kind="stable")[:kept]]]
    step = 1 / count
    for _ in range(rounds):
        near = (best[:, None] + np.linspace(-step, step, 2 * zoom + 1)).clip(0, 1)
        best = near[np.arange(len(best)), score(*shape.rim(near)).argmax(axis=1)]
        step /= zoom
    x, y = shape.rim(best)
    winner = score(x, y).argmax()
    return float(x[winner]), float(y[winner])

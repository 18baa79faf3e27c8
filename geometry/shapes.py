"""Shapes seen from above. Round ones are true circles and ellipses, never polygons.

Every shape gives its nearest point to one point, its distances to an array of points, points
along its rim, and a shapely ``drawing`` that is good for regions and pictures only.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geometry.tolerance import TOLERANCE, Floats, at_most

Point = tuple[float, float]
Point3 = tuple[float, float, float]
Segment = tuple[Point, Point]

# A drawn circle is inside the true one by less than 1/10,000 of its radius.
_AROUND = np.linspace(0, 1, 257)


def turned(point: Point, degrees: float, about: Point = (0.0, 0.0)) -> Point:
    """The point after a clockwise turn (y runs south)."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    x, y = point[0] - about[0], point[1] - about[1]
    return about[0] + x * cos - y * sin, about[1] + x * sin + y * cos


def bearing(start: Point, end: Point) -> float:
    """The direction from one to the other, in degrees clockwise from east."""
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def towards(start: Point, end: Point, inches: float) -> Point:
    """The point that far from ``start`` in the direction of ``end``; east if they coincide."""
    length = math.dist(start, end)
    if length == 0:
        return start[0] + inches, start[1]
    share = inches / length
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def nearest_on_segment(segment: Segment, point: Point) -> Point:
    (ax, ay), (bx, by) = segment
    dx, dy = bx - ax, by - ay
    along = ((point[0] - ax) * dx + (point[1] - ay) * dy) / (dx * dx + dy * dy or 1.0)
    if along <= 0:
        return segment[0]
    return segment[1] if along >= 1 else (ax + along * dx, ay + along * dy)


@dataclass(frozen=True)
class Disc:
    """A round base or table. With no radius, a point."""

    centre: Point
    radius: float = 0.0

    def nearest_to(self, point: Point) -> Point:
        if not self.radius:
            return self.centre
        if math.dist(self.centre, point) <= self.radius:
            return point
        return towards(self.centre, point, self.radius)

    def distances(self, x: Floats, y: Floats) -> Floats:
        dx, dy = x - self.centre[0], y - self.centre[1]
        return np.maximum(np.sqrt(dx * dx + dy * dy) - self.radius, 0.0)

    def rim(self, share: Floats) -> tuple[Floats, Floats]:
        return self.boundary.rim(share)

    @property
    def boundary(self) -> "Arc":
        return Arc(self.centre, self.radius)

    @cached_property
    def drawing(self) -> BaseGeometry:
        return _filled(self) if self.radius else shapely.Point(self.centre)


@dataclass(frozen=True)
class Oval:
    """An ellipse with half-axes ``long`` and ``short``, the long one pointing at ``facing``."""

    centre: Point
    long: float
    short: float
    facing: float = 0.0

    def nearest_to(self, point: Point) -> Point:
        x, y = self.nearest_to_each(np.asarray(point[0]), np.asarray(point[1]))
        return float(x), float(y)

    def distances(self, x: Floats, y: Floats) -> Floats:
        near_x, near_y = self.nearest_to_each(x, y)
        return np.asarray(np.hypot(x - near_x, y - near_y))

    def nearest_to_each(self, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        # Newton's method on the Lagrange multiplier. The function is convex and falling, and
        # the start is left of its root, so every step approaches the root from one side.
        cos, sin = self._axis
        dx, dy = x - self.centre[0], y - self.centre[1]
        a, b = self.long, self.short
        u, v = a * (dx * cos + dy * sin), b * (dy * cos - dx * sin)
        t = np.maximum(np.maximum(abs(u) - a * a, abs(v) - b * b), 0.0)
        for _ in range(60):
            p, q = (u / (t + a * a)) ** 2, (v / (t + b * b)) ** 2
            slope = 2 * (p / (t + a * a) + q / (t + b * b)) + 1e-300
            step = np.maximum(p + q - 1, 0.0) / slope
            t = t + step
            if not (step > 1e-13 * (1 + t)).any():
                break
        u, v = a * u / (t + a * a), b * v / (t + b * b)
        return self.centre[0] + u * cos - v * sin, self.centre[1] + u * sin + v * cos

    @cached_property
    def _axis(self) -> Point:
        return turned((1.0, 0.0), self.facing)

    def bulge(self, direction: Point) -> Point:
        """From the centre to the point of the rim that lies farthest in that direction."""
        cos, sin = self._axis
        u = self.long * (direction[0] * cos + direction[1] * sin)
        v = self.short * (direction[1] * cos - direction[0] * sin)
        size = math.hypot(u, v)
        u, v = self.long * u / size, self.short * v / size
        return u * cos - v * sin, u * sin + v * cos

    def squashed(self, point: Point) -> Point:
        """The point in the frame where this oval is the unit circle."""
        x, y = turned(point, -self.facing, self.centre)
        return (x - self.centre[0]) / self.long, (y - self.centre[1]) / self.short

    def rim(self, share: Floats) -> tuple[Floats, Floats]:
        cos, sin = self._axis
        u, v = self.long * np.cos(share * math.tau), self.short * np.sin(share * math.tau)
        return self.centre[0] + u * cos - v * sin, self.centre[1] + u * sin + v * cos

    @cached_property
    def drawing(self) -> BaseGeometry:
        return _filled(self)


@dataclass(frozen=True)
class Arc:
    """Part of a circle's rim, clockwise from ``start``: the edge of a round table."""

    centre: Point
    radius: float
    start: float = 0.0
    sweep: float = 360.0

    @cached_property
    def ends(self) -> list[Point]:
        east = (self.centre[0] + self.radius, self.centre[1])
        return [turned(east, self.start + turn, self.centre) for turn in (0, self.sweep)]

    def nearest_to(self, point: Point) -> Point:
        if (bearing(self.centre, point) - self.start) % 360 <= self.sweep:
            return towards(self.centre, point, self.radius)
        return min(self.ends, key=lambda end: math.dist(end, point))

    def distances(self, x: Floats, y: Floats) -> Floats:
        dx, dy = x - self.centre[0], y - self.centre[1]
        facing = (np.degrees(np.arctan2(dy, dx)) - self.start) % 360 <= self.sweep
        to_an_end = np.minimum(*(Disc(end).distances(x, y) for end in self.ends))
        return np.where(facing, abs(np.hypot(dx, dy) - self.radius), to_an_end)

    def rim(self, share: Floats) -> tuple[Floats, Floats]:
        angle = np.radians(self.start + share * self.sweep)
        x, y = self.centre
        return x + self.radius * np.cos(angle), y + self.radius * np.sin(angle)

    @cached_property
    def drawing(self) -> BaseGeometry:
        return shapely.LineString(np.column_stack(self.rim(_AROUND)))


@dataclass(frozen=True)
class Line:
    """Straight stretches through the points: a table edge or a deployment line."""

    points: tuple[Point, ...]

    @cached_property
    def segments(self) -> tuple[Segment, ...]:
        return tuple(pairwise(self.points))

    def nearest_to(self, point: Point) -> Point:
        feet = [nearest_on_segment(segment, point) for segment in self.segments]
        return min(feet, key=lambda foot: math.dist(foot, point))

    def distances(self, x: Floats, y: Floats) -> Floats:
        least = np.full(np.broadcast_shapes(x.shape, y.shape), np.inf)
        for (ax, ay), (bx, by) in self.segments:
            dx, dy, px, py = bx - ax, by - ay, x - ax, y - ay
            along = ((px * dx + py * dy) / (dx * dx + dy * dy or 1.0)).clip(0, 1)
            np.minimum(least, (px - along * dx) ** 2 + (py - along * dy) ** 2, out=least)
        return np.asarray(np.sqrt(least))

    def rim(self, share: Floats) -> tuple[Floats, Floats]:
        stops = np.linspace(0, 1, len(self.points))
        x, y = np.transpose(self.points)
        return np.interp(share, stops, x), np.interp(share, stops, y)

    @cached_property
    def drawing(self) -> BaseGeometry:
        return shapely.LineString(self.points)


@dataclass(frozen=True)
class Outline:
    """A filled polygon. The first corner is not repeated at the end."""

    points: tuple[Point, ...]

    @cached_property
    def boundary(self) -> Line:
        return Line((*self.points, self.points[0]))

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """West, north, east, south."""
        x, y = zip(*self.points, strict=True)
        return min(x), min(y), max(x), max(y)

    def surrounds(self, point: Point) -> bool:
        """Whether the point is inside. On the boundary itself, either answer may come."""
        x, y = point
        inside = False
        ax, ay = self.points[-1]
        for bx, by in self.points:
            if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
                inside = not inside
            ax, ay = bx, by
        return inside

    def nearest_to(self, point: Point) -> Point:
        return point if self.surrounds(point) else self.boundary.nearest_to(point)

    def distances(self, x: Floats, y: Floats) -> Floats:
        return np.where(shapely.contains_xy(self.drawing, x, y), 0.0, self.boundary.distances(x, y))

    def rim(self, share: Floats) -> tuple[Floats, Floats]:
        return self.boundary.rim(share)

    @cached_property
    def drawing(self) -> shapely.Polygon:
        return shapely.Polygon(self.points)

    @cached_property
    def centre(self) -> Point:
        """The centroid."""
        centroid = self.drawing.centroid
        return centroid.x, centroid.y

    @cached_property
    def widest(self) -> Segment:
        """The two corners that are farthest apart."""
        hull = shapely.get_coordinates(self.drawing.convex_hull)
        a = max(hull.tolist(), key=lambda corner: np.linalg.norm(hull - corner, axis=1).max())
        b = hull[np.linalg.norm(hull - a, axis=1).argmax()].tolist()
        return (a[0], a[1]), (b[0], b[1])

    @cached_property
    def is_convex(self) -> bool:
        return at_most(self.drawing.convex_hull.area, self.drawing.area)

    @cached_property
    def inset(self) -> "Outline":
        """With every side moved in by the tolerance, so that it meets nothing it only touched."""
        corners = np.array(self.points)
        sides = np.roll(corners, -1, axis=0) - corners
        inward = sides[:, ::-1] * ((-1, 1) if self.drawing.exterior.is_ccw else (1, -1))
        after = inward / np.hypot(*sides.T).clip(TOLERANCE)[:, None]
        before = np.roll(after, 1, axis=0)
        mitre = (before + after) / (1 + (before * after).sum(axis=1, keepdims=True)).clip(TOLERANCE)
        return Outline(tuple((x, y) for x, y in (corners + mitre * TOLERANCE).tolist()))


@dataclass(frozen=True)
class Hull(Outline):
    """A base with straight sides: a square, a rectangle or a vehicle's hull, convex or not."""

    at: Point

    @cached_property
    def centre(self) -> Point:
        """Where its model is said to be, and what it turns about. It need not be the centroid."""
        return self.at


@dataclass(frozen=True)
class Several:
    """One place in separate parts, such as the north edge of an L-shaped table."""

    parts: tuple[Line, ...] | tuple[Outline, ...]

    def nearest_to(self, point: Point) -> Point:
        feet = [part.nearest_to(point) for part in self.parts]
        return min(feet, key=lambda foot: math.dist(foot, point))

    def distances(self, x: Floats, y: Floats) -> Floats:
        return np.asarray(np.min([part.distances(x, y) for part in self.parts], axis=0))

    @cached_property
    def drawing(self) -> BaseGeometry:
        return shapely.union_all([part.drawing for part in self.parts])


@dataclass(frozen=True)
class Band:
    """Everything within ``radius`` of the core, as one area: it has no seam where parts meet."""

    core: Line | Several
    radius: float

    def nearest_to(self, point: Point) -> Point:
        return Disc(self.core.nearest_to(point), self.radius).nearest_to(point)

    def distances(self, x: Floats, y: Floats) -> Floats:
        return np.maximum(self.core.distances(x, y) - self.radius, 0.0)

    def rim(self, share: Floats) -> tuple[Floats, Floats]:
        return self.drawn_rim.parts[0].rim(share)

    @cached_property
    def drawing(self) -> BaseGeometry:
        return self.core.drawing.buffer(self.radius, quad_segs=64)

    @cached_property
    def drawn_rim(self) -> Several:
        """It is exact only where there is no radius."""
        rings = shapely.get_parts(self.drawing.boundary)
        return Several(tuple(Line(tuple((x, y) for x, y in ring.coords)) for ring in rings))


Shape = Band | Disc | Oval | Arc | Line | Outline | Several
BaseShape = Disc | Oval | Hull


def _filled(shape: Disc | Oval) -> BaseGeometry:
    return shapely.Polygon(np.column_stack(shape.rim(_AROUND[:-1])))


def box(west: float, north: float, east: float, south: float) -> Outline:
    return Outline(((west, north), (east, north), (east, south), (west, south)))


def outlines_of(area: BaseGeometry) -> tuple[Outline, ...]:
    """The outer outline of each polygon in a shapely geometry."""
    return tuple(
        Outline(tuple((x, y) for x, y in part.exterior.coords[:-1]))
        for part in shapely.get_parts(area)
        if isinstance(part, shapely.Polygon) and not part.is_empty
    )


def radius_of(shape: object) -> float:
    """The radius of the circle round a base, about its centre."""
    if isinstance(shape, Oval):
        return shape.long
    if isinstance(shape, Hull):
        return max(math.dist(shape.centre, corner) for corner in shape.points)
    return shape.radius if isinstance(shape, Disc) else 0.0

"""The shortest way between two shapes round barriers, and how much of it crosses an area.

Such a way bends only at the barriers' corners, so it is a shortest path among those corners
(Lozano-Pérez and Wesley's visibility graph).
"""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise, product

import numpy as np
import shapely

from geometry.nearest import best_on_rim, depth_in, nearest_points
from geometry.shapes import Arc, Disc, Line, Outline, Oval, Point, Several, Shape
from geometry.tolerance import TOLERANCE, Floats, Mask

Route = tuple[Point, ...]

# Barriers this near to each other, or to the table's edge, leave no gap.
_SEAM = 1e-5
# A line may graze a barrier: it crosses only when it goes in deeper than this.
_SKIN = 1e-7


def length_of(route: Route) -> float:
    return sum(math.dist(*leg) for leg in pairwise(route))


def length_through(route: Route, areas: Sequence[Outline]) -> float:
    """How much of the route is inside the areas. To run along an outer boundary is not to be in."""
    line = shapely.LineString(route)
    crossed = [area.drawing for area in areas if line.intersects(area.drawing)]
    if not crossed:
        return 0.0
    whole = shapely.union_all(crossed)
    parts = shapely.get_parts(line.intersection(whole))
    legs = [leg for part in parts for leg in pairwise(shapely.get_coordinates(part))]
    return sum(
        math.dist(start, end)
        for start, end in legs
        if whole.boundary.distance(shapely.Point((start + end) / 2)) > TOLERANCE
    )


class Barriers:
    """Outlines that a route may touch but never cross, on a table."""

    def __init__(self, outlines: Sequence[Outline], table: Outline | Disc) -> None:
        self._outlines, self._table = outlines, table
        grown = [o.drawing.buffer(_SEAM, join_style="mitre", mitre_limit=1e4) for o in outlines]
        self._solid = shapely.union_all(grown).buffer(-_SEAM - _SKIN)
        shapely.prepare(self._solid)

    def shortest(self, a: Shape, b: Shape) -> Route | None:
        """From the nearest point of ``a`` to that of ``b``; None if there is no way."""
        straight = nearest_points(a, b)
        if length_of(straight) <= TOLERANCE or self._is_clear([straight])[0]:
            return straight
        starts, ends = self._parts(a), self._parts(b)
        direct = [nearest_points(start, end) for start, end in product(starts, ends)]
        routes: list[Route] = [
            leg for leg, clear in zip(direct, self._is_clear(direct), strict=True) if clear
        ]
        onward, _ = self._routes_to(ends)
        for first, rest in zip(self._legs_to(starts), onward, strict=True):
            if first and rest:
                routes.append((first[1], *rest))
        return min(routes, key=length_of, default=None)

    def from_farthest(self, a: Shape, b: Shape, straight: Route) -> Route | None:
        """The shortest route to ``b`` from the part of ``a`` for which that is longest.

        ``straight`` is the answer when no barrier is in the way.
        """
        between = shapely.GeometryCollection([a.drawing, b.drawing]).convex_hull
        if not self._solid.intersects(between):
            return straight
        if isinstance(a, Several):
            routes = [self.from_farthest(part, b, straight) for part in a.parts]
            return max(routes, key=lambda route: length_of(route) if route else math.inf)
        ends = self._parts(b)
        _, onward = self._routes_to(ends)
        # A route from any part of `a` first makes for a corner that some part of it can see.
        rim = np.column_stack(a.rim(np.arange(16) / 16))
        legs = np.stack(np.broadcast_arrays(self._corners[:, None], rim), axis=2)
        in_view = np.reshape(self._is_clear(legs), (-1, len(rim))).any(axis=1)
        in_view |= np.array([bool(leg) for leg in self._legs_to(self._parts(a))], bool)
        firsts = self._corners[in_view], onward[in_view]

        def lengths(x: Floats, y: Floats) -> Floats:
            points = np.column_stack([x.ravel(), y.ravel()])
            return self._lengths_from(points, ends, *firsts).reshape(x.shape)

        return self.shortest(Disc(best_on_rim(a, lengths, quick=True)), b)

    @cached_property
    def _corners(self) -> Floats:
        """The corners at which a route may bend."""
        corners = np.unique([point for o in self._outlines for point in o.points], axis=0)
        x, y = corners.T
        free = (depth_in(self._table, x, y) > _SEAM) & ~shapely.intersects_xy(self._solid, x, y)
        return np.asarray(corners[free], float)

    @cached_property
    def _hops(self) -> Floats:
        """The distance between each two corners; infinite where a barrier is in the way."""
        count = len(self._corners)
        first, second = np.triu_indices(count, 1)
        legs = np.stack([self._corners[first], self._corners[second]], axis=1)
        hops = np.full((count, count), np.inf)
        spans = np.hypot(*(legs[:, 0] - legs[:, 1]).T)
        hops[first, second] = hops[second, first] = np.where(self._is_clear(legs), spans, np.inf)
        return hops

    def _is_clear(self, legs: Sequence[Route] | Floats) -> Mask:
        lines = shapely.linestrings(np.reshape(np.asarray(legs, float), (-1, 2, 2)))
        return np.asarray(~shapely.intersects(self._solid, lines))

    def _parts(self, shape: Shape) -> list[Shape]:
        """The shape in parts. A shortest route leaves by the nearest point of one of them."""
        if isinstance(shape, Several):
            return [part for each in shape.parts for part in self._parts(each)]
        parts: list[Shape] = [shape]
        if isinstance(shape, Line | Outline):
            line = shape.boundary if isinstance(shape, Outline) else shape
            parts += [Line(segment) for segment in line.segments]
        elif isinstance(shape, Arc):
            parts += [Disc(end) for end in shape.ends]
        # Where a barrier cuts the shape, its nearest point may be buried.
        rim = shape.drawing.boundary if shape.drawing.area else shape.drawing
        if self._solid.distance(rim) < _SEAM:
            cuts = shapely.intersection(rim, [o.drawing.boundary for o in self._outlines])
            parts += [Disc((x, y)) for x, y in shapely.get_coordinates(cuts).tolist()]
        return parts

    def _legs_to(self, parts: list[Shape]) -> list[Route | None]:
        """For each corner, the shortest clear line from it to one of the parts."""
        best: list[Route | None] = [None] * len(self._corners)
        for part in parts:
            legs = np.stack([self._corners, _feet(part, self._corners)], axis=1)
            for index, clear in enumerate(self._is_clear(legs)):
                (ax, ay), (bx, by) = legs[index].tolist()
                leg, so_far = ((ax, ay), (bx, by)), best[index]
                if clear and (not so_far or length_of(leg) < length_of(so_far)):
                    best[index] = leg
        return best

    def _routes_to(self, parts: list[Shape]) -> tuple[list[Route | None], Floats]:
        """For each corner, the shortest route from it to the parts, and its length (Dijkstra)."""
        routes = self._legs_to(parts)
        lengths = np.array([length_of(route) if route else np.inf for route in routes])
        settled = np.zeros(len(routes), bool)
        for _ in routes:
            here = int(np.where(settled, np.inf, lengths).argmin())
            settled[here] = True
            through = lengths[here] + self._hops[here]
            for index in np.flatnonzero(through < lengths - TOLERANCE / 100):
                x, y = self._corners[index].tolist()
                routes[index], lengths[index] = ((x, y), *(routes[here] or ())), through[index]
        return routes, lengths

    def _lengths_from(
        self, points: Floats, parts: list[Shape], firsts: Floats, onward: Floats
    ) -> Floats:
        """The length of the shortest route from each point; -1 from one inside a barrier."""
        corners = np.broadcast_to(firsts, (len(points), *firsts.shape))
        stops = np.concatenate([corners, *(_feet(part, points)[:, None] for part in parts)], axis=1)
        options = np.linalg.norm(stops - points[:, None], axis=2) + np.pad(onward, (0, len(parts)))
        lengths = np.where(shapely.intersects_xy(self._solid, *points.T), -1.0, np.inf)
        # Try each point's options from the shortest up, until one is clear.
        for choice in options.argsort(axis=1).T:
            (rows,) = np.nonzero(lengths == np.inf)
            if not rows.size:
                break
            legs = np.stack([points[rows], stops[rows, choice[rows]]], axis=1)
            lengths[rows] = np.where(self._is_clear(legs), options[rows, choice[rows]], np.inf)
        return lengths


def _feet(shape: Shape, points: Floats) -> Floats:
    """The shape's nearest point to each of the points."""
    if isinstance(shape, Oval):
        return np.column_stack(shape.nearest_to_each(*points.T))
    if isinstance(shape, Disc):
        away = points - shape.centre
        reach = np.hypot(*away.T).clip(max(shape.radius, TOLERANCE))
        return np.asarray(shape.centre + away * (shape.radius / reach)[:, None])
    return np.reshape([shape.nearest_to((x, y)) for x, y in points.tolist()], (-1, 2))

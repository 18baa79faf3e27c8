"""The shortest way to a shape round barriers, and how much of it crosses areas.

Such a way bends only at the barriers' corners, so it is a shortest path among those corners
(Lozano-Pérez and Wesley's visibility graph). Only the corners that could matter are visited (A*).
"""

import math

import numpy as np
import shapely

from geometry.areas import Areas
from geometry.barriers import Barriers
from geometry.batches import batches
from geometry.feet import Indexes
from geometry.grid import QUARTER_INCH
from geometry.legs import (
    TARGET,
    FirstLegs,
    Route,
    as_point,
    legs_to,
    length_of,
    most_feet,
    no_legs,
    shortest_clear_leg,
    take_shortest_clear,
)
from geometry.nearest import best_on_rim, nearest_points
from geometry.shapes import Disc, Several, Shape
from geometry.tolerance import TOLERANCE, Floats, at_most
from geometry.wedges import in_wedges, neighbourhoods, wedges_behind

_NUDGES = np.array([(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)])


def length_through(route: Route, areas: Areas) -> float:
    points = np.array(route)
    return float(areas.lengths_inside(points[:-1], points[1:]).sum())


def shortest_route(a: Shape, b: Shape, barriers: Barriers) -> Route | None:
    """From the nearest point of ``a`` to that of ``b``; None if there is no way."""
    straight = nearest_points(a, b)
    if length_of(straight) <= TOLERANCE or not barriers.meet(shapely.LineString(straight)):
        return straight
    return Routes(b, barriers, source=a).from_nearest_part()


def farthest_route(
    a: Shape, b: Shape, straight: Route, barriers: Barriers, areas: Areas
) -> Route | None:
    """The shortest route to ``b`` from the part of ``a`` for which that is longest.

    ``straight`` is the answer when there is no terrain.
    """
    hindered = barriers.meet(shapely.GeometryCollection([a.drawing, b.drawing]).convex_hull)
    if isinstance(b, Disc) and not hindered:
        return straight
    routes, points = Routes(b, barriers, areas, source=a), [straight[0]]

    def lengths(x: Floats, y: Floats) -> Floats:
        return routes.from_points(np.column_stack([x.ravel(), y.ravel()])).lengths.reshape(x.shape)

    if hindered:
        parts = a.parts if isinstance(a, Several) else (a,)
        points += [best_on_rim(part, lengths, quick=True) for part in parts]
    found = routes.from_points(np.array(points))
    farthest = found.only(np.flatnonzero(at_most(found.lengths.max(), found.lengths))[:1])
    return routes.in_full(routes.through_most_area(farthest, 1e-5))


class Routes:
    """The shortest routes to one target, either from one ``source`` or from anywhere.

    A route that is longer than ``reach`` counts as none.
    """

    def __init__(
        self,
        target: Shape,
        barriers: Barriers,
        areas: Areas | None = None,
        source: Shape | None = None,
        reach: float = math.inf,
    ) -> None:
        self.barriers, self._areas, self._source, self._reach = barriers, areas, source, reach
        self._ends = [target, *barriers.cuts(target)]
        self._onward = self._from_corners(self._ends)
        count = len(barriers.corners)
        self._to_source = source.distances(*barriers.corners.T) if source else np.zeros(count)
        self._waiting = self._onward.lengths + self._to_source
        self._settled: list[int] = []
        self._settle_up_to(0.0 if source else reach)

    def from_nearest_part(self) -> Route | None:
        assert self._source
        starts = [self._source, *self.barriers.cuts(self._source)]
        direct = shortest_clear_leg(starts, self._ends, self.barriers)
        back = self._from_corners(starts)
        best, least = None, length_of(direct) if direct else math.inf
        while self._least_waiting() < least:
            corner = self._settle_next()
            if (length := back.lengths[corner] + self._onward.lengths[corner]) < least:
                best, least = corner, length - TOLERANCE / 100
        return direct if best is None else (as_point(back.stops[best]), *self._from_corner(best))

    def from_points(self, points: Floats) -> FirstLegs:
        """A point that is buried in a barrier goes straight to the target."""
        more = QUARTER_INCH
        while True:
            found = no_legs(points)
            for rows, near in neighbourhoods(points, self._wedges, most_feet(self._ends)):
                found.put(rows, self._from_points(points[rows], near))
            longest = min(found.lengths.max(initial=0.0), self._reach)
            if longest <= self._least_waiting():
                return found
            self._settle_up_to(min(longest, self._least_waiting() + more))
            more *= 2

    def in_full(self, one: FirstLegs) -> Route | None:
        if one.lengths[0] == math.inf:
            return None
        bends = one.corners[0] != TARGET
        rest = self._from_corner(one.corners[0]) if bends else (as_point(one.stops[0]),)
        return as_point(one.starts[0]), *rest

    def lengths_through(self, legs: FirstLegs) -> Floats:
        """How much of each whole route is inside the areas."""
        assert self._areas
        return self._areas.lengths_inside(legs.starts, legs.stops) + self._beyond[legs.corners]

    def through_most_area(self, legs: FirstLegs, slack: float) -> FirstLegs:
        """Of two routes that are as short, to within ``slack``, the one with more area.

        The farthest part of a base is often where two ways round are equally long. There is
        base on each side of that point, so both ways must be in range.
        """
        own = legs.only(np.repeat(np.arange(len(legs.starts)), len(_NUDGES)))
        beside = self.from_points(np.reshape(legs.starts[:, None] + _NUDGES * slack, (-1, 2)))
        as_short = np.isclose(beside.lengths, own.lengths, rtol=0, atol=2 * slack)
        other = as_short & (np.hypot(*(beside.stops - own.stops).T) > 10 * slack)
        own.stops[other], own.corners[other] = beside.stops[other], beside.corners[other]
        most = self.lengths_through(own).reshape(-1, len(_NUDGES)).argmax(axis=1)
        return own.only(np.arange(len(most)) * len(_NUDGES) + most)

    def _from_corner(self, corner: int) -> Route:
        route = [as_point(self._onward.starts[corner])]
        while corner != TARGET:
            route.append(as_point(self._onward.stops[corner]))
            corner = self._onward.corners[corner]
        return tuple(route)

    def _from_corners(self, shapes: list[Shape]) -> FirstLegs:
        """From each corner, the shortest straight leg to the shapes that a route could use."""
        corners = self.barriers.corners
        found = no_legs(corners)
        for batch in batches(len(corners), most_feet(shapes)):
            rows, options = legs_to(shapes, corners[batch])
            rows += batch.start
            keep = self.barriers.are_tangent(rows, options.stops)
            take_shortest_clear(found, rows[keep], options.only(keep), self.barriers)
        return found

    def _least_waiting(self) -> float:
        """No route by a corner that is not yet settled is shorter than this."""
        return float(self._waiting.min(initial=math.inf))

    def _settle_next(self) -> int:
        """Take the most promising corner's route as final, and offer it to those in view."""
        onward, here = self._onward, int(self._waiting.argmin())
        self._waiting[here] = math.inf
        self._settled.append(here)
        others, hops = self.barriers.hops(here)
        lengths = onward.lengths[here] + hops
        shorter = lengths < onward.lengths[others] - TOLERANCE / 100
        others = others[shorter]
        onward.lengths[others] = lengths[shorter]
        onward.stops[others], onward.corners[others] = onward.starts[here], here
        self._waiting[others] = lengths[shorter] + self._to_source[others]
        return here

    def _settle_up_to(self, length: float) -> None:
        while self._least_waiting() < length + TOLERANCE:
            self._settle_next()
        self._wedge_corners = settled = np.array(self._settled, np.intp)
        legs = self._onward.only(settled)
        self._wedges = wedges_behind(legs.starts, legs.stops, self.barriers.faces[settled])
        # The area on the way from each corner. One more entry, of none, serves TARGET.
        self._beyond = np.zeros(len(self._waiting) + 1)
        if self._areas:
            inside = self._areas.lengths_inside(legs.starts, legs.stops)
            for corner, after, own in zip(settled, legs.corners, inside, strict=True):
                self._beyond[corner] = own + self._beyond[after]

    def _from_points(self, points: Floats, wedges: Indexes) -> FirstLegs:
        found, buried = no_legs(points), self.barriers.bury(points)
        rows, options = legs_to(self._ends, points)
        hidden, which = in_wedges(points, self._wedges[:, wedges])
        corners = self._wedge_corners[wedges[which]]
        starts, stops = points[hidden], self.barriers.corners[corners]
        lengths = np.hypot(*(stops - starts).T) + self._onward.lengths[corners]
        both = zip(options, (starts, stops, corners, lengths), strict=True)
        rows, options = np.append(rows, hidden), FirstLegs._make(map(np.concatenate, both))
        keep = options.lengths <= self._reach
        take_shortest_clear(found, rows[keep], options.only(keep), self.barriers, buried)
        return found

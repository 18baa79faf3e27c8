"""The shortest way to a shape round barriers, and how much of it crosses areas.

Such a way bends only at the barriers' corners, so it is a shortest path among those corners
(Lozano-Pérez and Wesley's visibility graph). Only the corners that could matter are visited (A*).
"""

import math
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
import shapely

from geometry.areas import Areas
from geometry.barriers import Barriers
from geometry.batches import batches
from geometry.feet import Indexes, feet_on
from geometry.grid import QUARTER_INCH
from geometry.nearest import best_on_rim, nearest_points
from geometry.shapes import Arc, Band, Disc, Line, Outline, Oval, Point, Several, Shape
from geometry.tolerance import TOLERANCE, Floats, Mask, at_most
from geometry.wedges import in_wedges, neighbourhoods, wedges_behind

Route = tuple[Point, ...]

_TARGET = -1  # in place of a corner, for a leg that ends on the target
_NUDGES = np.array([(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)])


class FirstLegs(NamedTuple):
    """How each of many routes begins."""

    starts: Floats
    stops: Floats
    corners: Indexes  # which corner each stop is
    lengths: Floats  # of the whole routes; infinite where there is none

    def put(self, rows: Indexes, others: "FirstLegs") -> None:
        for own, theirs in zip(self, others, strict=True):
            own[rows] = theirs

    def only(self, rows: Indexes | Mask) -> "FirstLegs":
        return FirstLegs._make(column[rows] for column in self)


def length_of(route: Route) -> float:
    return sum(math.dist(*leg) for leg in pairwise(route))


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
        direct = _shortest_clear_leg(starts, self._ends, self.barriers)
        back = self._from_corners(starts)
        best, least = None, length_of(direct) if direct else math.inf
        while self._least_waiting() < least:
            corner = self._settle_next()
            if (length := back.lengths[corner] + self._onward.lengths[corner]) < least:
                best, least = corner, length - TOLERANCE / 100
        return direct if best is None else (_point(back.stops[best]), *self._from_corner(best))

    def from_points(self, points: Floats) -> FirstLegs:
        """A point that is buried in a barrier goes straight to the target."""
        more = QUARTER_INCH
        while True:
            found = _no_legs(points)
            for rows, near in neighbourhoods(points, self._wedges, _size_of(self._ends)):
                found.put(rows, self._from_points(points[rows], near))
            longest = min(found.lengths.max(initial=0.0), self._reach)
            if longest <= self._least_waiting():
                return found
            self._settle_up_to(min(longest, self._least_waiting() + more))
            more *= 2

    def in_full(self, one: FirstLegs) -> Route | None:
        if one.lengths[0] == math.inf:
            return None
        bends = one.corners[0] != _TARGET
        rest = self._from_corner(one.corners[0]) if bends else (_point(one.stops[0]),)
        return _point(one.starts[0]), *rest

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
        route = [_point(self._onward.starts[corner])]
        while corner != _TARGET:
            route.append(_point(self._onward.stops[corner]))
            corner = self._onward.corners[corner]
        return tuple(route)

    def _from_corners(self, shapes: list[Shape]) -> FirstLegs:
        """From each corner, the shortest straight leg to the shapes that a route could use."""
        corners = self.barriers.corners
        found = _no_legs(corners)
        for batch in batches(len(corners), _size_of(shapes)):
            rows, options = _legs_to(shapes, corners[batch])
            rows += batch.start
            keep = self.barriers.are_tangent(rows, options.stops)
            _take_shortest_clear(found, rows[keep], options.only(keep), self.barriers)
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
        # The area on the way from each corner. One more entry, of none, serves _TARGET.
        self._beyond = np.zeros(len(self._waiting) + 1)
        if self._areas:
            inside = self._areas.lengths_inside(legs.starts, legs.stops)
            for corner, after, own in zip(settled, legs.corners, inside, strict=True):
                self._beyond[corner] = own + self._beyond[after]

    def _from_points(self, points: Floats, wedges: Indexes) -> FirstLegs:
        found, buried = _no_legs(points), self.barriers.bury(points)
        rows, options = _legs_to(self._ends, points)
        hidden, which = in_wedges(points, self._wedges[:, wedges])
        corners = self._wedge_corners[wedges[which]]
        starts, stops = points[hidden], self.barriers.corners[corners]
        lengths = np.hypot(*(stops - starts).T) + self._onward.lengths[corners]
        both = zip(options, (starts, stops, corners, lengths), strict=True)
        rows, options = np.append(rows, hidden), FirstLegs._make(map(np.concatenate, both))
        keep = options.lengths <= self._reach
        _take_shortest_clear(found, rows[keep], options.only(keep), self.barriers, buried)
        return found


def _point(pair: Floats) -> Point:
    return float(pair[0]), float(pair[1])


def _size_of(shapes: list[Shape]) -> int:
    """The most feet that one point can have on a shape and its cuts."""
    is_round = isinstance(shapes[0], Disc | Oval | Arc)
    return len(shapes) + (0 if is_round else shapely.count_coordinates(shapes[0].drawing))


def _no_legs(points: Floats) -> FirstLegs:
    count, starts = len(points), points.astype(float)
    return FirstLegs(starts, starts.copy(), np.full(count, _TARGET), np.full(count, np.inf))


def _legs_to(shapes: list[Shape], points: Floats) -> tuple[Indexes, FirstLegs]:
    """The straight legs that are worth trying, and which point each is from."""
    rows, feet = feet_on(shapes, points)
    lengths = np.hypot(*(feet - points[rows]).T)
    return rows, FirstLegs(points[rows], feet, np.full(len(rows), _TARGET), lengths)


def _take_shortest_clear(
    found: FirstLegs,
    rows: Indexes,
    options: FirstLegs,
    barriers: Barriers,
    buried: Mask | None = None,
) -> None:
    """Put in each row the shortest of its options that is clear. Few need to be tried."""
    order = np.lexsort((options.lengths, rows))
    rank = np.arange(len(order)) - np.searchsorted(rows[order], rows[order])
    at_once = 1
    while len(order):
        tried = order[rank < at_once]
        clear = barriers.are_clear_of(options.starts[tried], options.stops[tried], at_once > 3)
        tried = tried[clear if buried is None else clear | buried[rows[tried]]]
        done, first = np.unique(rows[tried], return_index=True)
        found.put(done, options.only(tried[first]))
        left = (rank >= at_once) & (found.lengths[rows[order]] == math.inf)
        order, rank, at_once = order[left], rank[left], 3 * at_once


def _shortest_clear_leg(starts: list[Shape], ends: list[Shape], barriers: Barriers) -> Route | None:
    legs: list[Route] = []
    for start, end in product(starts, ends):
        if isinstance(start, Line | Outline) and isinstance(end, Line | Outline):
            # One end is at a corner, which spares trying every side against every side.
            legs += _clear_legs(start.points, end, barriers)
            legs += [leg[::-1] for leg in _clear_legs(end.points, start, barriers)]
        else:
            tried = [nearest_points(*pair) for pair in product(_parts(start), _parts(end))]
            clear = barriers.are_clear_of(*np.swapaxes(tried, 0, 1))
            legs += [leg for leg, is_clear in zip(tried, clear, strict=True) if is_clear]
    return min(legs, key=length_of, default=None)


def _clear_legs(corners: Route, shape: Shape, barriers: Barriers) -> list[Route]:
    points = np.array(corners)
    found = _no_legs(points)
    for batch in batches(len(points), _size_of([shape])):
        rows, options = _legs_to([shape], points[batch])
        _take_shortest_clear(found, rows + batch.start, options, barriers)
    found = found.only(found.lengths < math.inf)
    return list(zip(map(_point, found.starts), map(_point, found.stops), strict=True))


def _parts(shape: Shape) -> list[Shape]:
    """The shape in parts. A straight leg leaves by the nearest point of one of them."""
    match shape:
        case Several():
            return [part for each in shape.parts for part in _parts(each)]
        case Band():
            sides = (part for part in _parts(shape.core) if isinstance(part, Line))
            return [Band(side, shape.radius) for side in sides]
        case Outline():
            return _parts(shape.boundary)
        case Line():
            return [Line(segment) for segment in shape.segments]
        case Arc():
            return [shape, *map(Disc, shape.ends)]
    return [shape]

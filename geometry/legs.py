"""Straight legs to a shape, and the shortest of them that crosses no barrier."""

import math
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
import shapely

from geometry.barriers import Barriers
from geometry.batches import batches
from geometry.feet import Indexes, feet_on
from geometry.nearest import nearest_points
from geometry.shapes import Arc, Band, Disc, Line, Outline, Oval, Point, Several, Shape
from geometry.tolerance import Floats, Mask

Route = tuple[Point, ...]

TARGET = -1  # in place of a corner, for a leg that ends on the target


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


def as_point(pair: Floats) -> Point:
    return float(pair[0]), float(pair[1])


def most_feet(shapes: list[Shape]) -> int:
    """The most feet that one point can have on a shape and its cuts."""
    is_round = isinstance(shapes[0], Disc | Oval | Arc)
    return len(shapes) + (0 if is_round else shapely.count_coordinates(shapes[0].drawing))


def no_legs(points: Floats) -> FirstLegs:
    count, starts = len(points), points.astype(float)
    return FirstLegs(starts, starts.copy(), np.full(count, TARGET), np.full(count, np.inf))


def legs_to(shapes: list[Shape], points: Floats) -> tuple[Indexes, FirstLegs]:
    """The straight legs that are worth trying, and which point each is from."""
    rows, feet = feet_on(shapes, points)
    lengths = np.hypot(*(feet - points[rows]).T)
    return rows, FirstLegs(points[rows], feet, np.full(len(rows), TARGET), lengths)


def take_shortest_clear(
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


def shortest_clear_leg(starts: list[Shape], ends: list[Shape], barriers: Barriers) -> Route | None:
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
    found = no_legs(points)
    for batch in batches(len(points), most_feet([shape])):
        rows, options = legs_to([shape], points[batch])
        take_shortest_clear(found, rows + batch.start, options, barriers)
    found = found.only(found.lengths < math.inf)
    return list(zip(map(as_point, found.starts), map(as_point, found.stops), strict=True))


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

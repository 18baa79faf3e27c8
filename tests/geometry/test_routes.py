"""Routes round barriers, against lengths worked out by hand and against a search of the rims."""

import math
import random
from itertools import pairwise

import numpy as np
import pytest
import shapely

from geometry.areas import Areas
from geometry.barriers import Barriers
from geometry.legs import length_of
from geometry.nearest import farthest_points
from geometry.routes import farthest_route, length_through, shortest_route
from geometry.shapes import Band, Disc, Hull, Line, Outline, Oval, box, turned

TABLE = box(0, 0, 30, 30)
WALL = box(14, 11, 16, 19)
WEST, EAST = Disc((11, 15)), Disc((19, 15))


def way(a, b, *outlines, table=TABLE):
    route = shortest_route(a, b, Barriers(outlines, table))
    return length_of(route) if route else math.inf


def from_farthest(a, b, barriers):
    return farthest_route(a, b, farthest_points(a, b), barriers, Areas([]))


@pytest.mark.parametrize(
    ("a", "b", "outlines", "length"),
    [
        (WEST, EAST, [WALL], 5 + 2 + 5),
        (Disc((11, 15), 1), Disc((19, 15), 0.5), [WALL], 12 - 1.5),
        (Disc((11, 11)), Disc((19, 11)), [WALL], 8),  # along its face
        (Disc((13, 15), 1), Disc((17, 15), 1), [WALL], 2 * math.sqrt(17)),  # touching it
        (Oval((11, 15), 2, 1, math.degrees(math.atan2(-4, 3))), EAST, [WALL], 10),
        (WEST, EAST, [box(14, 11, 16, 15), box(14, 15, 16, 19)], 12),  # no gap at a joint
        (WEST, EAST, [box(14, 11, 15, 15), box(15, 15, 16, 19)], 5 + 1 + math.sqrt(32)),
        (WEST, EAST, [box(14, 11, 16, 14.99), box(14, 15.01, 16, 19)], 8),
        (Disc((11, 1)), Disc((19, 1)), [box(14, 0, 16, 5)], 12),  # not along the table's edge
        (WEST, EAST, [box(14, 0, 16, 30)], math.inf),
        (WEST, EAST, [box(14, -2, 16, 32)], math.inf),
        (WEST, Line(((30, 0), (30, 30))), [WALL], 5 + 16),
        (WEST, Band(Line(((30, 0), (30, 30))), 3), [WALL], 5 + 13),
        (Hull(box(9, 15, 11, 16).points, (10, 15.5)), EAST, [WALL], math.sqrt(18) + 2 + 5),
        (Hull(box(9, 9, 11, 16).points, (10, 12)), box(19, 10, 21, 16), [WALL], 8),  # past its end
        (Disc((5, 15)), TABLE.boundary, [WALL, box(1, 11, 2, 19)], 5 + 2),
        (Disc((8, 15)), TABLE.boundary, [box(1, 0, 2, 30)], 15),  # another edge is now nearer
        (Disc((15, 5)), Line(((0, 0), (30, 0))), [Outline(((3, 0), (27, 0), (15, 1)))], 13),
    ],
)
def test_known_ways(a, b, outlines, length):
    assert way(a, b, *outlines) == pytest.approx(length, abs=1e-9)
    assert way(b, a, *outlines) == pytest.approx(length, abs=1e-9)


def test_a_pen_has_no_way_out_until_it_has_a_gate():
    sides = [box(8, 12, 14, 13), box(8, 17, 14, 18), box(8, 13, 9, 17)]
    assert way(WEST, EAST, *sides, box(13, 13, 14, 17)) == math.inf
    assert way(WEST, EAST, *sides, box(13, 13, 14, 16)) == pytest.approx(5**0.5 + 1 + 26**0.5)


def test_a_barrier_across_a_round_table():
    assert way(WEST, EAST, box(14, 0, 16, 30), table=Disc((15, 15), 15)) == math.inf


def test_the_farthest_part_of_a_base_behind_a_barrier():
    barriers, base = Barriers([WALL], TABLE), Disc((11, 15), 1)
    route = from_farthest(base, EAST, barriers)
    # Both ways round are equally long from the back of the base, at (10, 15).
    assert length_of(route) == pytest.approx(math.sqrt(32) + 2 + 5, abs=1e-6)


def test_the_farthest_part_of_a_square_behind_a_barrier_is_no_corner():
    route = from_farthest(Hull(box(11, 14, 13, 16).points, (12, 15)), EAST, Barriers([WALL], TABLE))
    assert length_of(route) == pytest.approx(5 + 2 + 5, abs=1e-6)


@pytest.mark.parametrize("marsh", [box(14, 10, 16, 11.5), box(14, 18.5, 16, 20)])
def test_of_two_ways_from_the_farthest_part_the_one_with_more_area_counts(marsh):
    base, areas = Disc((11, 15), 1), Areas([marsh])
    route = farthest_route(base, EAST, farthest_points(base, EAST), Barriers([WALL], TABLE), areas)
    assert length_through(route, areas) == pytest.approx(2)


def test_a_base_that_is_only_partly_hidden():
    barriers, base, target = Barriers([WALL], TABLE), Disc((11, 11.5), 1), Disc((19, 11))
    assert length_of(shortest_route(base, target, barriers)) == pytest.approx(
        math.hypot(3, 0.5) - 1 + 5
    )
    route = from_farthest(base, target, barriers)
    assert length_of(route) == pytest.approx(math.hypot(3, 0.5) + 1 + 5, abs=1e-6)


def brute_force(a, b, outlines):
    """From each of many points on a's rim to b's, by Floyd and Warshall."""
    rims = [np.column_stack(shape.rim(np.arange(60) / 60)) for shape in (a, b)]
    corners = [point for outline in outlines for point in outline.points]
    stops = np.vstack([*rims, corners])
    solid = shapely.union_all([outline.drawing for outline in outlines]).buffer(-1e-6)
    shapely.prepare(solid)
    legs = np.stack(np.broadcast_arrays(stops[:, None], stops[None]), axis=2)
    lengths = np.linalg.norm(legs[:, :, 0] - legs[:, :, 1], axis=2)
    lengths[shapely.intersects(solid, shapely.linestrings(legs))] = np.inf
    for via in range(120, len(stops)):
        lengths = np.minimum(lengths, lengths[:, via, None] + lengths[via])
    return lengths[:60, 60:120].min(axis=1)


@pytest.mark.parametrize("seed", range(12))
def test_turned_ovals_among_turned_barriers(seed):
    pick = random.Random(seed).uniform
    outlines = []
    for x in (12, 15, 18):
        y, angle = pick(12, 18), pick(-30, 30)
        corners = box(x - 0.3, y - 3, x + 0.3, y + 3).points
        outlines.append(Outline(tuple(turned(corner, angle, (x, y)) for corner in corners)))
    a, b = (Oval((x, pick(11, 19)), 1.5, 0.8, pick(0, 180)) for x in (7, 23))
    barriers, searched = Barriers(outlines, TABLE), brute_force(a, b, outlines)
    route = shortest_route(a, b, barriers)
    assert searched.min() - 0.01 < length_of(route) <= searched.min() + 1e-9
    assert length_of(shortest_route(b, a, barriers)) == pytest.approx(length_of(route), abs=1e-9)
    for leg in pairwise(route):
        assert not any(
            o.drawing.buffer(-1e-6).intersects(shapely.LineString(leg)) for o in outlines
        )
    longest = length_of(from_farthest(a, b, barriers))
    assert longest == pytest.approx(searched.max(), abs=0.08)


@pytest.mark.parametrize(
    ("route", "areas", "length"),
    [
        (((0, 1), (9, 1)), [box(2, 0, 5, 2)], 3),
        (((3, 1), (4, 1)), [box(2, 0, 5, 2)], 1),
        (((0, 0), (9, 0)), [box(2, 0, 5, 2)], 0),  # along its boundary
        (((0, 1), (9, 1)), [box(2, 0, 5, 2), box(4, 0, 6, 2)], 4),  # an overlap counts once
        (((0, 2), (9, 2)), [box(2, 0, 5, 2), box(2, 2, 5, 4)], 3),  # along a joint
        (((0, 1), (3, 1), (3, 9)), [box(2, 0, 5, 2)], 2),
        (((3, 1), (3, 1)), [box(2, 0, 5, 2)], 0),
    ],
)
def test_length_through_areas(route, areas, length):
    assert length_through(route, Areas(areas)) == pytest.approx(length)

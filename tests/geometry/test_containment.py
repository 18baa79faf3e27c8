"""Farthest points, room inside an area, overlap, and the traps that floats and polygons set."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from geometry.nearest import buries, depth_in, distance, farthest_points, holds, inside_by, overlap
from geometry.shapes import Arc, Disc, Outline, Oval, Several, box, turned
from geometry.terrain import Feature
from geometry.tolerance import at_most

TABLE = box(0, 0, 30, 22)
ELL = Outline(((0, 0), (10, 0), (10, 4), (4, 4), (4, 10), (0, 10)))
COURTYARD = Outline(
    ((0, 0), (8, 0), (8, 8), (0, 8), (0, 7), (7, 7), (7, 1), (1, 1), (1, 6), (0, 6))
)

angles = st.floats(0, 360)
rooms = st.sampled_from([0.0, 1e-7, -1e-7, -3e-6, 0.25, -0.25]) | st.floats(-1, 1).map(
    lambda room: round(room, 7)
)


def wholly_inside(shape, area):
    return at_most(0.0, inside_by(shape, area)[0])


@given(angles, rooms)
def test_a_turned_oval_by_a_straight_line(facing, room):
    reach = math.hypot(3 * math.cos(math.radians(facing)), 2 * math.sin(math.radians(facing)))
    base = Oval((30 - reach - room, 11), 3, 2, facing)
    assert inside_by(base, TABLE)[0] == pytest.approx(room, abs=1e-8)
    assert wholly_inside(base, TABLE) == (room >= 0)


@given(angles, rooms)
def test_a_round_base_by_a_slanted_line(angle, room):
    square = Outline(tuple(turned(corner, angle) for corner in box(-9, -9, 9, 9).points))
    base = Disc(turned((6 - room, 1), angle), 3)
    assert inside_by(base, square)[0] == pytest.approx(room, abs=1e-8)
    assert wholly_inside(base, square) == (room >= 0)


@given(angles, rooms)
def test_bases_by_the_rim_of_a_round_table(angle, room):
    table, at = Disc((0, 0), 15), turned((13 - room, 0), angle)
    for base in Disc(at, 2), Oval(at, 2, 1, angle):
        assert inside_by(base, table)[0] == pytest.approx(room, abs=1e-8)
        assert wholly_inside(base, table) == (room >= 0)


@pytest.mark.parametrize(
    ("shape", "area", "room"),
    [
        (Disc((3, 3), 1), ELL, math.sqrt(2) - 1),  # the inner corner is nearest
        (Disc((3, 3), math.sqrt(2)), ELL, 0),
        (Disc((2.5, 2.5), 2.4), ELL, -(2.4 / math.sqrt(2) - 1.5)),
        (Disc((40, 11), 1), TABLE, -11),
        (Disc((1, 1), 5), box(0, 0, 2, 2), -4),  # the base swallows the area
        (Disc((30, 22)), TABLE, 0),
        (box(1, 1, 3, 9), ELL, 1),
        (box(0, 0, 4, 10), ELL, 0),
        (Outline(((1, 1), (9, 3), (3, 9))), ELL, -2),  # every corner is inside
        (Disc((21, 1), 0.5), Several((box(0, 0, 2, 2), box(20, 0, 22, 2))), 0.5),
    ],
)
def test_room_inside_an_area(shape, area, room):
    assert inside_by(shape, area)[0] == pytest.approx(room, abs=1e-8)


def test_a_feature_across_a_narrow_slot_is_not_wholly_inside():
    slotted = Outline(
        ((0, 0), (30, 0), (30, 9), (7.012, 9), (7.012, 1), (7.01, 1), (7.01, 9), (0, 9))
    )
    assert inside_by(box(0.5, 3, 29, 5), slotted)[0] == pytest.approx(-0.001, abs=1e-8)


@pytest.mark.parametrize(
    ("shape", "target", "farthest"),
    [
        (Disc((3, 4), 1), Disc((0, 0)), 6),
        (Disc((0, 0), 1), Disc((0, 0)), 1),
        (Disc((1, 0), 1), Disc((0, 0), 5), 0),
        (Oval((0, 0), 2, 1, 30), Disc((0, 0)), 2),
        (Oval((0, 0), 2, 1), Disc((0, 1)), 4 / math.sqrt(3)),  # not at the end of either axis
        (Disc((5, 5), 1), TABLE.boundary, 5 + math.sqrt(0.5)),
        (box(1, 1, 4, 5), Disc((1, 1)), 5),
        # The farthest part can be well inside the shape.
        (Disc((4.3, 4.2), 1), COURTYARD, 3),
        (Disc((15.5, 15.2), 1), box(0, 0, 30, 30).boundary, 15),
        (box(12, 13, 19, 16.5), box(0, 0, 30, 30).boundary, 15),
        (Oval((0.5, 0.2), 2, 1, 10), Arc((0, 0), 15), 15),
    ],
)
def test_the_farthest_part(shape, target, farthest):
    assert math.dist(*farthest_points(shape, target)) == pytest.approx(farthest, abs=1e-7)


@pytest.mark.parametrize(
    ("other", "overlaps"),
    [
        (Disc((0.3 + 2, 0.1), 1), False),
        (Disc((2.299999, 0.1), 1), True),
        (Disc((0.3, 0.1), 0.2), True),
        (Oval((0.3, 2.1), 2, 1), False),
        (Oval((0.3, 2.1), 2, 1, 1), True),
        (box(1.3, -5, 9, 5), False),
        (box(1.299999, -5, 9, 5), True),
        (box(-9, -9, 9, 9), True),
    ],
)
def test_touching_is_not_overlapping(other, overlaps):
    base = Disc((0.3, 0.1), 1)
    assert overlap(base, other) == overlap(other, base) == overlaps


def test_every_typed_pair_on_a_limit_is_on_it():
    for tenths in range(270):
        x, y = tenths / 10, 15.7
        for dx, dy in (3, 0), (1.8, 2.4):
            apart = distance(Disc((x, y)), Disc((round(x + dx, 1), round(y + dy, 1))))
            assert at_most(apart, 3) and at_most(3, apart)
    assert not at_most(distance(Disc((0, 0)), Disc((3.00000001, 0))), 3)


def test_a_circle_is_not_its_polygon():
    assert holds(Disc((15, 11), 9), (18.9, 19.1))
    for degrees in np.arange(0, 360, 0.7).tolist():
        assert holds(Disc((0, 0), 9), turned((9, 0), degrees))
        assert not holds(Disc((0, 0), 9), turned((9.000001, 0), degrees))


def test_points_on_a_slanted_edge_are_held_and_not_buried():
    half = Outline(((0, 0), (30, 22), (0, 22)))
    for step in range(21):
        point = round(1.5 * step, 1), round(1.1 * step, 1)
        assert holds(half, point) and not buries(half, point)


def test_from_inside_the_edge_is_the_boundary():
    assert distance(Disc((4, 9)), TABLE) == 0
    assert distance(Disc((4, 9)), TABLE.boundary) == 4
    assert depth_in(TABLE, np.array([4.0, -3.0]), np.array([9.0, -4.0])).tolist() == [4, -5]


def test_width_is_neither_the_bounding_box_nor_the_enclosing_circle():
    assert Feature("f", Outline(((0, 0), (6, 0), (3, 3 * math.sqrt(3))))).width == pytest.approx(6)
    assert Feature("f", box(0, 0, 3, 4)).width == 5


def test_depth_in_an_oval_is_to_its_rim_and_never_less():
    x, y = np.array([0.0, 0.0, 2.9, 4.0]), np.array([0.0, 1.5, 0.0, 0.0])
    depths, true = depth_in(Oval((0, 0), 3, 2), x, y), np.array([2, 0.5, 0.1, -1])
    assert depths == pytest.approx(true, abs=1e-3)
    assert at_most(true, depths).all()

"""Bases with straight sides, against trigonometry and against points laid along their sides."""

import math

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from geometry import (
    Disc,
    Line,
    Outline,
    Oval,
    at_most,
    box,
    centres_within,
    distance,
    inside_by,
    overlap,
    radius_of,
    turned,
)
from geometry.nearest import farthest_points
from scenarios.board import Base

SQUARE = Base.rectangle(2, 2)
CAVALRY = Base.rectangle(2, 1)
# It is open to the east, and its position is in the opening.
CLAW = Base.hull(Outline(((-2, -2), (2, -2), (2, -1), (-1, -1), (-1, 1), (2, 1), (2, 2), (-2, 2))))
WEDGE = Base.hull(Outline(((0, 0), (1, 3), (4, 0))))  # anticlockwise, and placed by a corner
ELL = Outline(((0, 0), (14, 0), (14, 7), (7, 7), (7, 14), (0, 14)))
STEP = 0.04  # between sampled points, at most

angles = st.floats(0, 360) | st.sampled_from([0, 90, 180, 270])
rooms = st.sampled_from([0.0, 1e-7, -1e-7, -3e-6, 0.25, -0.25])
spots = st.tuples(st.floats(0, 14), st.floats(0, 14))
hulls = st.builds(
    lambda base, at, facing: base.shape((*at, 0), facing),
    st.sampled_from([SQUARE, CAVALRY, CLAW, WEDGE]),
    spots,
    angles,
)
others = st.one_of(
    hulls,
    st.builds(Disc, spots, st.sampled_from([0.0, 0.8])),
    st.builds(Oval, spots, st.just(1.5), st.just(0.7), angles),
    st.just(Line(((2, 3), (9, 3), (9, 11)))),
    st.just(ELL),
)


def rim(shape):
    """As complex numbers."""
    if isinstance(shape, Disc | Oval):
        turn = np.linspace(0, math.tau, 250)
        long, short = (shape.long, shape.short) if isinstance(shape, Oval) else [shape.radius] * 2
        facing = np.exp(1j * math.radians(getattr(shape, "facing", 0)))
        return complex(*shape.centre) + (long * np.cos(turn) + 1j * short * np.sin(turn)) * facing
    corners = [complex(*point) for point in shape.points]
    ends = corners[1:] + corners[: isinstance(shape, Outline)]
    sides = zip(corners, ends, strict=False)
    return np.concatenate([np.linspace(a, b, int(abs(b - a) / STEP) + 2) for a, b in sides])


def within(shape, points):
    """By the winding number."""
    if isinstance(shape, Line):
        return np.zeros(len(points), bool)
    spokes = rim(shape) - points[:, None]
    return abs(np.angle(spokes * np.roll(spokes, 1, axis=1).conj()).sum(axis=1)) > math.pi


def gaps(points, shape):
    return np.where(within(shape, points), 0, abs(points[:, None] - rim(shape)).min(axis=1))


def is_inside(shape, area):
    return at_most(0.0, inside_by(shape, area)[0])


@settings(max_examples=30)
@given(hulls, others)
def test_the_nearest_gap(hull, other):
    expected = min(gaps(rim(hull), other).min(), gaps(rim(other)[:1], hull).min())
    assert distance(hull, other) == pytest.approx(expected, abs=STEP)
    assert distance(other, hull) == pytest.approx(distance(hull, other), abs=1e-9)


@settings(max_examples=30)
@given(hulls, others)
def test_the_farthest_gap(hull, other):
    far, near = farthest_points(hull, other)
    assert gaps(np.array([complex(*far)]), hull)[0] < STEP
    assert gaps(np.array([complex(*far)]), other)[0] == pytest.approx(
        math.dist(far, near), abs=STEP
    )
    assert math.dist(far, near) > gaps(rim(hull), other).max() - STEP


@settings(max_examples=30)
@given(hulls)
def test_the_room_inside_a_concave_area(hull):
    outside, room = gaps(rim(hull), ELL).max(), inside_by(hull, ELL)[0]
    expected = -outside or abs(rim(hull)[:, None] - rim(ELL)).min()
    assert room == pytest.approx(expected, abs=STEP)


@given(angles, rooms)
def test_a_turned_rectangle_by_a_straight_edge(facing, room):
    reach = abs(math.cos(math.radians(facing))) + abs(math.sin(math.radians(facing))) / 2
    base = CAVALRY.shape((30 - reach - room, 11, 0), facing)
    assert inside_by(base, box(0, 0, 30, 22))[0] == pytest.approx(room, abs=1e-8)
    assert is_inside(base, box(0, 0, 30, 22)) == (room >= 0)
    assert overlap(base, box(30, 0, 35, 22)) == (room < 0)


@given(angles, rooms)
def test_a_corner_by_the_rim_of_a_round_table(angle, room):
    base = SQUARE.shape((*turned((15 - math.sqrt(2) - room, 0), angle), 0), angle + 45)
    assert inside_by(base, Disc((0, 0), 15))[0] == pytest.approx(room, abs=1e-8)
    assert is_inside(base, Disc((0, 0), 15)) == (room >= 0)


@given(rooms)
def test_an_inner_corner_may_not_poke_into_a_side(room):
    back = 7 - (1 + room) / math.sqrt(2)
    assert is_inside(SQUARE.shape((back, back, 0), 45), ELL) == (room >= 0)


@given(angles, rooms, st.floats(-1.5, 1.5))
def test_bases_in_a_rank_touch_and_do_not_overlap(facing, room, slid):
    first = SQUARE.shape((0, 0, 0), facing)
    beside = SQUARE.shape((*turned((2 + room, slid), facing), 0), facing)
    round_ = Disc(turned((1.5 + room, slid / 2), facing), 0.5)
    for other in beside, round_:
        assert overlap(first, other) == overlap(other, first) == (room < 0)
        assert distance(first, other) == pytest.approx(max(room, 0), abs=1e-9)


@given(angles)
def test_a_base_fits_in_the_opening_of_a_concave_hull(facing):
    claw = CLAW.shape((5, 5, 0), facing)
    assert (claw.centre, radius_of(claw)) == ((5, 5), pytest.approx(math.sqrt(8)))
    assert not overlap(claw, SQUARE.shape((5, 5, 0), facing))
    assert overlap(claw, SQUARE.shape((5, 5, 0), facing + 1))
    assert distance(claw, Disc((5, 5), 0.25)) == pytest.approx(0.75)
    assert not is_inside(Disc((5, 5), 0.25), claw)


def test_one_base_on_top_of_another_overlaps_it():
    assert overlap(SQUARE.shape((5, 5, 0)), SQUARE.shape((5, 5, 0)))
    assert overlap(SQUARE.shape((5, 5, 0)), Disc((5, 5), 0.1))


def test_the_farthest_part_may_be_the_middle_of_the_base():
    frame = Line(((-3, -3), (3, -3), (3, 3), (-3, 3), (-3, -3)))
    assert math.dist(*farthest_points(SQUARE.shape((0.2, 0, 0)), frame)) == pytest.approx(3)


@settings(max_examples=12)
@given(st.sampled_from([SQUARE, CAVALRY, CLAW, WEDGE, Base(2, 1), Base(2, 2)]), angles)
def test_where_a_base_fits(base, facing):
    area = ELL.drawing - shapely.box(3, 3, 3.2, 3.2)
    centres = centres_within(area, base.shape((0, 0, 0), facing))
    for x, y in np.random.default_rng(0).uniform(-1, 12, (150, 2)):
        if centres.boundary.distance(shapely.Point(x, y)) > 0.01:
            fits = area.covers(base.shape((x, y, 0), facing).drawing)
            assert shapely.contains_xy(centres, x, y) == fits

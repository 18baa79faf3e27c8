"""Nearest points, for every pair of shape kinds. No expected value comes from the code."""

import math
from dataclasses import replace
from itertools import combinations_with_replacement

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from geometry.bodies import Body, farthest_gap, gap
from geometry.nearest import distance, farthest_points, nearest_points, overlap
from geometry.shapes import Arc, Disc, Line, Outline, Oval, Several, box

MILLIONTH = 1e-6
OVAL_BASES = [(50, 25), (60, 35), (75, 42), (90, 52), (105, 70), (120, 92), (170, 105)]

# Whole inches and right angles often make shapes touch, align or share a centre.
coordinates = st.integers(0, 8).map(float) | st.floats(0, 30).map(lambda x: round(x, 7))
angles = st.sampled_from([0.0, 45.0, 90.0, 180.0]) | st.floats(0, 360)
points = st.tuples(coordinates, coordinates)
half_axes = st.sampled_from([(a / 50.8, b / 50.8) for a, b in OVAL_BASES] + [(5.0, 0.1)])
ovals = st.builds(lambda at, axes, facing: Oval(at, *axes, facing), points, half_axes, angles)
lines = st.lists(points, min_size=2, max_size=3, unique=True).map(lambda p: Line(tuple(p)))
PLANS = [
    ((0, 0), (4, 0), (4, 2), (0, 2)),
    ((0, 0), (5, 1), (2, 4)),
    ((0, 0), (6, 0), (6, 6), (5, 6), (5, 1), (1, 1), (1, 6), (0, 6)),
]


def turn(point, degrees):
    turned = complex(*point) * np.exp(1j * math.radians(degrees))
    return float(turned.real), float(turned.imag)


def shifted(point, by):
    return point[0] + by[0], point[1] + by[1]


outlines = st.builds(
    lambda plan, at, angle: Outline(tuple(shifted(turn(p, angle), at) for p in plan)),
    st.sampled_from(PLANS),
    points,
    angles,
)
KINDS = {
    "point": st.builds(Disc, points),
    "disc": st.builds(Disc, points, st.sampled_from([0.5, 16 / 25.4, 1.0, 80 / 25.4])),
    "oval": ovals,
    "arc": st.builds(Arc, points, st.sampled_from([2.0, 15.0]), angles, st.sampled_from([90, 360])),
    "line": lines,
    "outline": outlines,
    "several": st.builds(Several, st.tuples(lines, lines) | st.tuples(outlines, outlines)),
}
every_pair = pytest.mark.parametrize(
    "kinds", list(combinations_with_replacement(KINDS, 2)), ids="-".join
)


def moved(shape, degrees, mirrored):
    """The shape mirrored in the x axis if asked, and then turned about the origin."""
    sign = -1 if mirrored else 1

    def move(point):
        return turn((point[0], sign * point[1]), degrees)

    match shape:
        case Disc():
            return replace(shape, centre=move(shape.centre))
        case Oval():
            return replace(shape, centre=move(shape.centre), facing=sign * shape.facing + degrees)
        case Arc():
            start = -shape.start - shape.sweep if mirrored else shape.start
            return replace(shape, centre=move(shape.centre), start=start + degrees)
        case Several():
            return Several(tuple(moved(part, degrees, mirrored) for part in shape.parts))
    return type(shape)(tuple(map(move, shape.points)))


@every_pair
@settings(max_examples=settings().max_examples // 4)
@given(data=st.data(), degrees=angles, mirrored=st.booleans())
def test_distance_is_the_same_from_either_end_and_on_a_turned_table(kinds, data, degrees, mirrored):
    a, b = (data.draw(KINDS[kind]) for kind in kinds)
    apart = distance(a, b)
    assert distance(b, a) == pytest.approx(apart, abs=1e-9)
    elsewhere = moved(a, degrees, mirrored), moved(b, degrees, mirrored)
    assert distance(*elsewhere) == pytest.approx(apart, abs=1e-8)
    # Shapely sees only polygons, which fall inside a 15" circle by 0.0012".
    assert a.drawing.distance(b.drawing) == pytest.approx(apart, abs=0.003)
    for shape, point in zip((a, b), nearest_points(a, b), strict=True):
        assert shape.drawing.distance(shapely.Point(point)) < 0.002


def rim_and_normal(oval, parameter):
    cos, sin = math.cos(parameter), math.sin(parameter)
    point = shifted(turn((oval.long * cos, oval.short * sin), oval.facing), oval.centre)
    x, y = turn((oval.short * cos, oval.long * sin), oval.facing)
    return np.array(point), np.array([x, y]) / math.hypot(x, y)


def facing_it(oval, point, normal):
    """The oval, slid until its rim passes through the point and squarely faces the normal."""
    x, y = turn(-normal, -oval.facing)
    rim, _ = rim_and_normal(oval, math.atan2(oval.short * y, oval.long * x))
    return replace(oval, centre=tuple((point - rim + oval.centre).tolist()))


gaps = st.sampled_from([0.0, 1e-7, 1e-4, 1.0, 3.0]) | st.floats(0, 30)
parameters = st.floats(0, math.tau)


@given(ovals, ovals, parameters, gaps)
def test_an_oval_built_a_known_gap_from_another(a, b, parameter, apart):
    point, normal = rim_and_normal(a, parameter)
    b = facing_it(b, point + normal * apart, normal)
    assert distance(a, b) == pytest.approx(apart, abs=1e-9)
    assert nearest_points(a, b)[0] == pytest.approx(tuple(point), abs=MILLIONTH)
    assert not overlap(a, b)


@given(ovals, ovals, parameters, st.sampled_from([1e-7, 1e-5, 1e-2]))
def test_ovals_pushed_together_overlap(a, b, parameter, depth):
    point, normal = rim_and_normal(a, parameter)
    b = facing_it(b, point - normal * depth, normal)
    assert distance(a, b) == 0
    assert overlap(a, b)


@given(ovals, parameters, gaps)
def test_other_shapes_built_a_known_gap_from_an_oval(oval, parameter, apart):
    point, normal = rim_and_normal(oval, parameter)
    foot, side = point + normal * apart, np.array([-normal[1], normal[0]])

    def at(out, along):
        return tuple((foot + normal * out + side * along).tolist())

    shapes = [
        Disc(at(0, 0)),
        Disc(at(2, 0), 2),
        Arc(at(2, 0), 2),
        Line((at(0, -3), at(0, 5))),
        Outline((at(0, 0), at(2, 1), at(2, -1))),
        Outline((at(0, -1), at(0, 4), at(2, 0))),
    ]
    for shape in shapes:
        assert distance(oval, shape) == pytest.approx(apart, abs=1e-9), shape


def rim_points(oval, parameters):
    local = oval.long * np.cos(parameters) + 1j * oval.short * np.sin(parameters)
    return complex(*oval.centre) + local * np.exp(1j * math.radians(oval.facing))


def is_in(oval, points):
    local = (points - complex(*oval.centre)) * np.exp(-1j * math.radians(oval.facing))
    return (local.real / oval.long) ** 2 + (local.imag / oval.short) ** 2 <= 1


def from_oval(oval, point):
    """By the roots of the quartic for the normals through the point."""
    if is_in(oval, point):
        return 0.0
    local = (point - complex(*oval.centre)) * np.exp(-1j * math.radians(oval.facing))
    u, v, c = oval.long * local.real, oval.short * local.imag, oval.long**2 - oval.short**2
    roots = np.roots([-c, 2 * (u - 1j * v), 0, -2 * (u + 1j * v), c])
    return abs(rim_points(oval, np.angle(roots)) - point).min()


def least_on_rim(oval, cost):
    """Golden-section search beside the best few of many samples."""
    step = math.tau / 60
    least = math.inf
    for start in sorted(np.arange(60) * step, key=lambda t: cost(rim_points(oval, t)))[:3]:
        low, high = start - step, start + step
        for _ in range(32):
            left, right = high - (high - low) * 0.618, low + (high - low) * 0.618
            costs = cost(rim_points(oval, left)), cost(rim_points(oval, right))
            low, high = (low, right) if costs[0] < costs[1] else (left, high)
            least = min(least, *costs)
    return least


@settings(max_examples=settings().max_examples // 2)
@given(ovals, ovals)
def test_ovals_anywhere_agree_with_a_search_of_the_rim(a, b):
    swallowed = is_in(a, complex(*b.centre))
    nearest = 0.0 if swallowed else least_on_rim(a, lambda point: from_oval(b, point))
    farthest = -least_on_rim(a, lambda point: -from_oval(b, point))
    assert distance(a, b) == pytest.approx(nearest, abs=MILLIONTH)
    assert math.dist(*farthest_points(a, b)) == pytest.approx(farthest, abs=MILLIONTH)


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=settings().max_examples // 4)
@given(data=st.data(), spots=st.lists(points, min_size=1, max_size=4))
def test_a_batch_of_points_measures_as_each_does_alone(kind, data, spots):
    shape = data.draw(KINDS[kind])
    alone = [distance(Disc(spot), shape) for spot in spots]
    assert shape.distances(*np.transpose(spots)) == pytest.approx(alone, abs=1e-9)


@pytest.mark.parametrize(
    ("a", "b", "horizontal", "vertical"),
    [
        (Body(Disc((0, 0), 1), 4, 4), Body(Disc((4, 0))), 3, 4),
        (Body(Disc((0, 0)), 2, 2), Body(box(3, -1, 5, 1), 0, 3), 3, 0),  # beside a tower
        (Body(Disc((0, 0)), 7, 7), Body(box(3, -1, 5, 1), 0, 3), 3, 4),  # above its top
        (Body(Disc((4, 0))), Body(box(3, -1, 5, 1), 3, 3), 0, 3),  # under a platform
        (Body(Disc((0, 2)), 9, 9), Body(Line(((-5, 0), (5, 0))), 0, math.inf), 2, 0),  # an edge
    ],
)
def test_heights(a, b, horizontal, vertical):
    for line in gap(a, b), gap(b, a):
        assert (line.horizontal, line.vertical) == (horizontal, vertical)
        assert line.straight == pytest.approx(math.hypot(horizontal, vertical))


def test_the_farthest_part_of_a_tower_is_a_top_corner():
    line = farthest_gap(Body(box(1, 0, 3, 4), 0, 12), Body(Disc((0, 0))))
    assert line.start == pytest.approx((3, 4, 12))
    assert line.straight == pytest.approx(13)

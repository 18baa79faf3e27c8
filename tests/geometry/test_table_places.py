"""Edges, quarters, halves and zones of rectangular, round and irregular tables."""

import math

import pytest

from geometry.nearest import distance, holds, inside_by
from geometry.shapes import Disc, Outline
from geometry.table import EDGES, QUARTERS, Table
from geometry.tolerance import at_most

ELL = ((0, 0), (30, 0), (30, 10), (10, 10), (10, 30), (0, 30))
TABLES = {
    "rectangle": Table.rectangle(30, 22),
    "round": Table.round(30),
    "ell": Table(Outline(ELL)),
    "ell, listed the other way": Table(Outline(ELL[::-1])),
    "diamond": Table(Outline(((10, 0), (20, 10), (10, 20), (0, 10)))),
    "horseshoe": Table(
        Outline(((0, 0), (8, 0), (8, 22), (22, 22), (22, 0), (30, 0), (30, 30), (0, 30)))
    ),
}
# The edges of a round table meet on its diagonals.
CORNER = 15 / math.sqrt(2)
BESIDE = math.hypot(CORNER, CORNER - 10)


def wholly_inside(shape, area):
    return at_most(0.0, inside_by(shape, area)[0])


@pytest.mark.parametrize(
    ("table", "point", "north_east_south_west"),
    [
        ("rectangle", (4, 9), (9, 26, 13, 4)),
        ("round", (15, 15), (15, 15, 15, 15)),
        ("round", (15, 5), (5, BESIDE, math.hypot(CORNER, CORNER + 10), BESIDE)),
        ("ell", (4, 25), (25, 6, 5, 4)),
        ("ell", (25, 4), (4, 5, 6, 25)),
        ("ell, listed the other way", (25, 4), (4, 5, 6, 25)),
        ("diamond", (10, 10), [5 * math.sqrt(2)] * 4),
    ],
)
def test_the_distance_to_each_edge(table, point, north_east_south_west):
    edges = TABLES[table].edges
    found = [distance(Disc(point), edges[name]) for name in EDGES]
    assert found == pytest.approx(north_east_south_west)


def test_a_triangle_lacks_an_edge():
    assert set(Table(Outline(((0, 20), (30, 20), (15, 10)))).edges) == {"north", "south"}


@pytest.mark.parametrize(
    ("table", "centre"),
    [("rectangle", (15, 11)), ("round", (15, 15)), ("ell", (11, 11)), ("diamond", (10, 10))],
)
def test_the_centre_is_the_centroid(table, centre):
    assert TABLES[table].centre == pytest.approx(centre)


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_quarters_halves_and_zones_each_share_out_the_table(table):
    whole = table.shape.drawing
    divisions = [
        [table.quarter(name) for name in QUARTERS],
        [table.half("north"), table.half("south")],
        [table.half("east"), table.half("west")],
        table.halves_along((3, 1)),
        table.zones(12).values(),
    ]
    for parts in divisions:
        areas = [part.drawing.intersection(whole).area for part in parts]
        assert sum(areas) == pytest.approx(whole.area)


@pytest.mark.parametrize("table", ["rectangle", "round", "diamond"])
def test_quarters_lie_where_their_names_say(table):
    table = TABLES[table]
    x, y = table.centre
    for name, dx, dy in zip(QUARTERS, (-1, 1, -1, 1), (-1, -1, 1, 1), strict=True):
        touching, crossing = Disc((x + dx, y + dy), 1), Disc((x + dx, y + dy), 1.000001)
        assert [q for q in QUARTERS if wholly_inside(touching, table.quarter(q))] == [name]
        assert not any(wholly_inside(crossing, table.quarter(q)) for q in QUARTERS)
        assert all(wholly_inside(touching, table.half(edge)) for edge in name.split("-"))


def test_the_centres_of_quarters():
    assert TABLES["rectangle"].quarter_centre("south-east") == (22.5, 16.5)
    reach = 20 / math.pi
    assert TABLES["round"].quarter_centre("north-east") == pytest.approx((15 + reach, 15 - reach))


def test_a_half_may_be_in_two_parts():
    north = TABLES["horseshoe"].half("north")
    assert holds(north, (4, 4)) and holds(north, (26, 4)) and not holds(north, (15, 4))


def test_zones_are_numbered_in_reading_order():
    zones = Table.rectangle(72, 48).zones(24)
    assert [zone.centre for zone in zones.values()] == [
        (x, y) for y in (12, 36) for x in (12, 36, 60)
    ]
    assert list(zones) == [f"zone-{n}" for n in range(1, 7)]
    assert len(TABLES["ell"].zones(10)) == 5

"""Answers on crowded tables take little memory. Their time is in benchmarks/growth.py."""

import math
import tracemalloc

import pytest
import shapely

import inchwise
from geometry.growing import grown
from tests.crowded_tables import jagged_wall, rocks


@pytest.fixture
def little_memory():
    """Every pair of corners, or every line against every corner, would take gigabytes."""
    tracemalloc.start()
    yield
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 100 * 2**20


def test_a_route_among_eighty_round_barricades(little_memory):
    layout = inchwise.load(rocks(80))
    found = inchwise.measure(layout, "a", "b")
    tape = shapely.LineString(found.path)
    assert not any(f.footprint.drawing.buffer(-1e-6).intersects(tape) for f in layout.terrain)
    # To go round a circle is at most pi / 2 times as far as to go through it.
    assert found.horizontal < found.tape < found.horizontal * math.pi / 2


def test_sight_and_cover_past_a_wall_of_2000_corners(little_memory):
    layout = inchwise.load(jagged_wall(2000))
    assert not inchwise.ask(layout, "a visible to b")
    assert inchwise.ask(layout, "a in cover from b")


def test_a_jagged_outline_grows_as_a_plain_one_does():
    saw = shapely.Polygon(jagged_wall(320)["terrain"][0]["footprint"])
    assert (grown(saw, 0.5) ^ saw.buffer(0.5, quad_segs=64)).area < 0.005

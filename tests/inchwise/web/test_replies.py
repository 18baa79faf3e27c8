"""Replies are what their one set of types says, and their shapes are GeoJSON as RFC 7946 asks."""

import json
from itertools import pairwise
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import pytest
import shapely

from inchwise.web.reply_types import TYPES_FILE, reply_types, typescript
from plots.screen.shapes import Shape, shape_of
from tests.inchwise.web.kit import call, changed

GEOMETRIES = {"Point", "LineString", "Polygon"}
GEOMETRIES |= {"GeometryCollection", *(f"Multi{name}" for name in GEOMETRIES)}


def test_the_pages_types_are_those_that_python_gives():
    """If not, run `python -m inchwise.web.reply_types`."""
    assert TYPES_FILE.read_text(encoding="utf-8") == typescript()


def assert_fits(value, kind):
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        (some,) = [part for part in parts if part is not NoneType][:1]
        if value is not None or NoneType not in parts:
            assert_fits(value, type(value) if type(value) in parts else some)
    elif is_typeddict(kind):
        hints = get_type_hints(kind)
        assert kind.__required_keys__ <= value.keys() <= hints.keys(), kind
        for name, item in value.items():
            assert_fits(item, hints[name])
        if kind is Shape:
            assert_is_geojson(value)
    elif origin is Literal:
        assert value in parts
    elif origin is tuple and ... not in parts:
        for item, part in zip(value, parts, strict=True):
            assert_fits(item, part)
    elif origin:
        for item in value.values() if isinstance(value, dict) else value:
            assert_fits(item, parts[-1] if isinstance(value, dict) else parts[0])
    else:
        assert isinstance(value, (int, float) if kind is float else kind), (value, kind)


def assert_is_geojson(shape):
    assert shape["type"] in GEOMETRIES
    for part in shape.get("geometries", ()):
        assert_is_geojson(part)
    polygons = {"Polygon": [shape.get("coordinates")], "MultiPolygon": shape.get("coordinates")}
    for rings in polygons.get(shape["type"], ()):
        for number, ring in enumerate(rings):
            assert len(ring) >= 4 and ring[0] == ring[-1]
            twice_the_area = sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise(ring))
            assert twice_the_area < 0 if number else twice_the_area > 0
    assert shapely.from_geojson(json.dumps(shape)).is_valid


@pytest.mark.parametrize(
    "scenario",
    ["treasure-hunters", "ritual-of-bone", "raze", "occupy", "victory-and-points", "the-clash"],
)
def test_every_reply_has_the_keys_and_shapes_of_its_type(scenario):
    table = call("generate", scenario=scenario, seed=1)
    layout, piece = table["layout"], table["drawing"]["terrain"][0]["id"]
    cleared, begun = changed(layout, "clear"), changed(layout, "end_round", round=1, play_on=True)
    requests = [
        *(("check", {"layout": each, "focus": piece}) for each in (layout, cleared, begun)),
        *((route, {"layout": begun}) for route in ("score", "score_sheet", "steps")),
        ("where", {"layout": layout}),
        ("measure", {"layout": layout, "a": piece, "b": "centre"}),
        ("ask", {"layout": layout, "question": f'{piece} within 3" of the centre'}),
    ]
    for route, body in requests:
        assert_fits(call(route, **body), reply_types()[route])


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("catalogue", {}),
        ("game", {"game": {"name": "Ours"}}),
        ("read", {"text": "Place 2 objectives.", "scoring": "own-points"}),
        ("tape", {"question": "3", "across": 2, "up": 2}),
    ],
)
def test_so_has_every_reply_that_needs_no_table(route, body):
    assert_fits(call(route, **body), reply_types()[route])


@pytest.mark.parametrize(
    "geometry",
    [
        shapely.box(0, 0, 4, 4, ccw=False).difference(shapely.box(1, 1, 2, 2)),
        shapely.Polygon([(0, 0), (5, 0.0004), (10, 0), (10, 0.0002), (5, 0.0006), (0, 0.0003)]),
        shapely.box(0, 0, 1, 1) | shapely.box(1.0002, 0, 2, 1),
        shapely.box(0, 0, 4, 4).exterior,
        shapely.GeometryCollection([shapely.box(0, 0, 1, 1, ccw=False), shapely.Point(3, 3)]),
        shapely.Polygon(),
    ],
    ids=["hole", "sliver", "seam", "ring", "collection", "empty"],
)
def test_rounding_leaves_a_shape_valid(geometry):
    assert_is_geojson(shape_of(geometry))

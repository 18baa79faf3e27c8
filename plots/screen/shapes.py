"""Shapes as GeoJSON (RFC 7946), in inches east and south."""

import json
import math
from collections.abc import Iterable
from typing import NotRequired, TypedDict

import shapely
from shapely.geometry.base import BaseGeometry

from geometry import Point, middle_of
from scenarios.setup.regions import Patch

_FINEST = 0.004  # inches: less than a pixel at any zoom
_PLACES = 3
_SPOT = 0.1  # square inches: a region this small cannot be hit with a finger


class Shape(TypedDict):
    type: str
    coordinates: NotRequired[list[object]]
    geometries: NotRequired[list["Shape"]]


class SurfaceView(TypedDict):
    id: str
    height: float
    region: Shape


class RegionView(TypedDict):
    surfaces: list[SurfaceView]
    spots: list[Point]


def shape_of(geometry: BaseGeometry) -> Shape:
    """No finer than a screen can show, valid, and with each outer ring anticlockwise."""
    coarse = _rounded(geometry.simplify(_FINEST))
    if not coarse.is_valid:  # rounding has folded a sliver, which snapping drops
        coarse = _rounded(shapely.set_precision(shapely.make_valid(geometry), 10**-_PLACES))
    if coarse.is_empty:
        return {"type": "MultiPolygon", "coordinates": []}
    shape: Shape = json.loads(shapely.to_geojson(shapely.orient_polygons(coarse)))
    return shape


def _rounded(geometry: BaseGeometry) -> BaseGeometry:
    return shapely.transform(geometry, lambda points: points.round(_PLACES))


def region_view(patches: Iterable[Patch]) -> RegionView:
    regions = [(surface.id, surface.height, region) for surface, region in patches]
    parts = [part for *_, region in regions for part in shapely.get_parts(region)]
    return {
        "surfaces": [
            {"id": n, "height": z, "region": shape_of(region)} for n, z, region in regions
        ],
        "spots": [middle_of(part) for part in parts if part.area < _SPOT and _is_round(part)],
    }


def _is_round(part: shapely.Polygon) -> bool:
    return 4 * math.pi * part.area > 0.9 * part.length**2

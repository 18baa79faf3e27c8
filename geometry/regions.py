"""Shapely areas around shapes. They are for shading and searching, never for a verdict."""

from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.shapes import Disc, Shape

NOWHERE: BaseGeometry = shapely.Polygon()


def around(shape: Shape, inches: float) -> BaseGeometry:
    """Everything within that distance of the shape; a negative distance shrinks it."""
    if isinstance(shape, Disc):
        radius = shape.radius + inches
        return Disc(shape.centre, radius).drawing if radius > 0 else NOWHERE
    return only_areas(shape.drawing.buffer(inches, quad_segs=64) if inches else shape.drawing)


def only_areas(geometry: BaseGeometry) -> BaseGeometry:
    """The geometry without the stray lines and points that an overlay leaves."""
    if isinstance(geometry, shapely.Polygon | shapely.MultiPolygon):
        return geometry
    areas = [part for part in shapely.get_parts(geometry) if part.area > 0]
    return shapely.union_all(areas) if areas else NOWHERE


def merged(areas: Sequence[BaseGeometry]) -> BaseGeometry:
    return only_areas(shapely.union_all(areas))


def middle_of(geometry: BaseGeometry) -> tuple[float, float]:
    """A point on it for a label."""
    point = geometry.centroid
    if geometry.area and not geometry.contains(point):
        point = geometry.point_on_surface()
    return round(point.x, 6), round(point.y, 6)

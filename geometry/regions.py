"""Shapely areas around shapes. They are for shading and searching, never for a verdict."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely.affinity import rotate, scale, translate
from shapely.geometry.base import BaseGeometry

from geometry.growing import grown
from geometry.shapes import BaseShape, Disc, Hull, Shape

NOWHERE: BaseGeometry = shapely.Polygon()


def around(shape: Shape, inches: float) -> BaseGeometry:
    """Everything within that distance of the shape; a negative distance shrinks it."""
    if isinstance(shape, Disc):
        radius = shape.radius + inches
        return Disc(shape.centre, radius).drawing if radius > 0 else NOWHERE
    return only_areas(grown(shape.drawing, inches) if inches else shape.drawing)


def centres_within(area: BaseGeometry, base: BaseShape) -> BaseGeometry:
    """Where the base's centre keeps the whole of it in the area, facing as it does."""
    if isinstance(base, Disc):
        return area.buffer(-base.radius, quad_segs=32)
    if isinstance(base, Hull):
        return _hull_centres_within(area, base)
    # An oval is a circle in a frame that is squashed along its length.
    origin, squash = (0.0, 0.0), base.short / base.long
    squashed = scale(rotate(area, -base.facing, origin), squash, 1, origin=origin)
    centres = squashed.buffer(-base.short, quad_segs=32)
    return rotate(scale(centres, 1 / squash, 1, origin=origin), base.facing, origin)


def _hull_centres_within(area: BaseGeometry, base: Hull) -> BaseGeometry:
    """One corner is in the area, no side crosses its boundary, and the base covers no hole."""
    back = np.subtract(base.centre, base.boundary.points)  # from each corner to the centre
    parts = back[None] if base.is_convex else np.stack([back[:-1], back[1:]], axis=1)
    barred = []
    for ring in map(shapely.get_coordinates, shapely.get_rings(shapely.get_parts(area))):
        stretches = np.stack([ring[:-1], ring[1:]], axis=1)
        swept = stretches[:, None, :, None] + parts[None, :, None]
        points = shapely.linestrings(swept.reshape(-1, 2 * parts.shape[1], 2))
        sweeps = np.asarray(shapely.convex_hull(points))
        barred += [*sweeps[shapely.area(sweeps) > 0], shapely.Polygon(ring[0] + back)]
    return only_areas(translate(area, *back[0]).difference(merged(barred)))


def only_areas(geometry: BaseGeometry) -> BaseGeometry:
    """The geometry without the stray lines and points that an overlay leaves."""
    if isinstance(geometry, shapely.Polygon | shapely.MultiPolygon):
        return geometry
    areas = [part for part in shapely.get_parts(geometry) if part.area > 0]
    return shapely.union_all(areas) if areas else NOWHERE


def without_slivers(area: BaseGeometry, width: float) -> BaseGeometry:
    """The area less its parts that are narrower than that. Every other corner stays put."""
    if shapely.minimum_clearance(area) > width:
        return area
    for inches in (-width / 2, width / 2):
        area = area.buffer(inches, join_style="mitre", mitre_limit=100)
    return area


def merged(areas: Sequence[BaseGeometry]) -> BaseGeometry:
    return only_areas(shapely.union_all(areas))


def middle_of(geometry: BaseGeometry) -> tuple[float, float]:
    """A point on it for a label."""
    point = geometry.centroid
    if geometry.area and not geometry.contains(point):
        point = geometry.point_on_surface()
    return round(point.x, 6), round(point.y, 6)

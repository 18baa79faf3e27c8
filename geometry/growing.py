"""Growing a geometry outward, however many corners it has."""

import shapely
from shapely.geometry.base import BaseGeometry

# In one go, a jagged outline of 2,000 corners takes 1.7 GB: its offset crosses itself so often.
_MOST_AT_ONCE, _SIDES_A_RUN = 300, 16


def grown(geometry: BaseGeometry, inches: float) -> BaseGeometry:
    """Everything within that distance of it; a negative distance shrinks it."""
    if inches < 0 or shapely.count_coordinates(geometry) <= _MOST_AT_ONCE:
        return geometry.buffer(inches, quad_segs=64)
    lines = shapely.get_parts(geometry.boundary if geometry.area else geometry)
    runs = [
        shapely.LineString(points[first : first + _SIDES_A_RUN + 1])
        for points in map(shapely.get_coordinates, lines)
        for first in range(0, len(points) - 1, _SIDES_A_RUN)
    ]
    return shapely.union_all([geometry, *shapely.buffer(runs, inches, quad_segs=64)])

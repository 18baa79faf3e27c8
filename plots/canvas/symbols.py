"""Small signs, each about two units across and centred on the origin."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry


def _star(points: int, inner: float) -> BaseGeometry:
    turns = np.arange(points * 2) * np.pi / points
    reach = np.tile([1.0, inner], points)
    return shapely.Polygon(np.column_stack([reach * np.sin(turns), -reach * np.cos(turns)]))


def _disc(radius: float) -> BaseGeometry:
    return shapely.Point(0, 0).buffer(radius, quad_segs=12)


DISC = _disc(1)
DOT = _disc(0.4)
SWATCH = shapely.box(-1.3, -0.85, 1.3, 0.85)
GRID = shapely.MultiLineString(
    [line for at in (-0.9, 0, 0.9) for line in ([(at, -0.9), (at, 0.9)], [(-0.9, at), (0.9, at)])]
)
STROKE = shapely.LineString([(-1.4, 0), (1.4, 0)])
STAR = _star(5, 0.45)
PLUS = shapely.box(-0.9, -0.25, 0.9, 0.25) | shapely.box(-0.25, -0.9, 0.25, 0.9)
NEEDLE = shapely.Polygon([(0, -1), (0.55, 1), (0, 0.5), (-0.55, 1)])

GROUP_SIGNS = {
    "dagger": shapely.Polygon([(-1.15, -0.72), (1.15, -0.72), (0, 1.25)]),
    "shield": _disc(0.92),
    "hammer": _star(2, 1.0).buffer(0.14, join_style="mitre"),
}
ANY_GROUP = shapely.MultiPolygon(
    [
        shapely.Polygon([(-1.6, -0.6), (0, -0.6), (-0.8, 0.8)]),
        shapely.Polygon([(0.1, 0), (0.85, -0.8), (1.6, 0), (0.85, 0.8)]),
    ]
)
# A pentagon, so that a number on it is not taken for the badge of a piece of terrain.
OTHER_GROUP = _star(5, 0.809).buffer(0.22, join_style="mitre")

TOKENS = {
    "objective": (_disc(0.95) - _disc(0.62)) | _disc(0.3),
    "treasure": STAR,
    "wyrdstone": shapely.Polygon(
        [(0, -1), (0.6, -0.4), (0.5, 0.5), (0, 1), (-0.6, 0.4), (-0.5, -0.5)]
    ),
    "tunnel": (_disc(0.75) | shapely.box(-0.75, 0, 0.75, 0.7))
    - (_disc(0.38) | shapely.box(-0.38, 0, 0.38, 1)),
    "shard": _star(4, 0.35),
    "hoard": shapely.box(-0.7, -0.6, 0.7, 0.6) - shapely.box(-1, -0.22, 1, -0.02),
}

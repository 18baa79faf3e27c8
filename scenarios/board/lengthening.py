"""Terrain that lengthens a distance: the tape goes round some, and counts more through some."""

import math
from functools import lru_cache
from itertools import compress

import numpy as np
import shapely

from geometry import Band, BaseShape, Floats, Gap, Mask, Several, Shape, Table, depth_in, gap
from geometry.areas import Areas
from geometry.barriers import Barriers
from geometry.base_routes import from_farthest_parts, from_nearest_parts
from geometry.legs import Route
from geometry.nearest import buries
from geometry.routes import Routes, farthest_route, length_through, shortest_route
from geometry.terrain import Feature
from geometry.tolerance import TAPE, TOLERANCE, at_most
from scenarios.board.ground import Ground
from scenarios.board.pieces import Piece

AREA = "area"
IMPASSABLE = "impassable"

Features = tuple[Feature, ...]


def route_between(a: Piece, b: Piece, ground: Ground, line: Gap, wholly: bool) -> Route | None:
    """The way that the tape goes, given the straight ``line``. None if there is no way."""
    if b.id < a.id and not wholly:  # of two equally short routes, both ends must take the same
        back = route_between(b, a, ground, gap(b.body, a.body), wholly)
        return back and back[::-1]
    straight = line.start[:2], line.end[:2]
    impassable = _in_the_way(ground, a, b)
    barriers = _barriers(impassable, ground.table)
    if wholly:
        return farthest_route(a.body.shape, b.body.shape, straight, barriers, _areas_of(ground))
    return shortest_route(a.body.shape, b.body.shape, barriers) if impassable else straight


def added_to(route: Route, ground: Ground) -> float:
    """One more U for each full U through area terrain."""
    return float(whole_units(length_through(route, _areas_of(ground)), ground.game.unit))


def whole_units(inches: float | Floats, unit: float) -> Floats:
    return np.asarray(np.floor((inches + TOLERANCE) / unit) * unit)


def lengthens_near(anchor: Piece, ground: Ground, reach: float) -> bool:
    """Whether terrain could lengthen a distance to the anchor that is under ``reach``."""
    features = _tagged(AREA, ground) + _in_the_way(ground, anchor)
    return bool((_distances(anchor.body.shape, features) < reach).any())


def readings_from_spots(
    x: Floats, y: Floats, radius: float, wholly: bool, anchor: Piece, ground: Ground, reach: float
) -> Floats:
    """What counts from a round base at each spot. Past ``reach``, it may be given as infinite."""
    packed = np.column_stack([x, y]).astype(float).tobytes()
    return _readings_from(packed, radius, wholly, anchor, ground, reach)


@lru_cache(maxsize=8)  # a step places several like pieces, on the same grid, from the same anchor
def _readings_from(
    packed: bytes, radius: float, wholly: bool, anchor: Piece, ground: Ground, reach: float
) -> Floats:
    centres = np.frombuffer(packed).reshape(-1, 2)
    shape, (x, y) = anchor.body.shape, centres.T
    least = shape.distances(x, y) - (0.0 if wholly else radius)
    there = at_most(radius, depth_in(shape, x, y)) if wholly else at_most(least, 0.0)
    readings = np.where(there, 0.0, math.inf)
    (rows,) = np.nonzero(~there & at_most(least, reach))
    reach = math.ceil(reach + radius + TAPE)  # rounded, so that like questions share their routes
    impassable = _in_the_way(ground, anchor)
    impassable = tuple(compress(impassable, _distances(shape, impassable) < reach))
    for group, under in _by_what_they_stand_on(centres[rows], impassable):
        routes = _routes_to(shape, impassable, under, radius if under else 0.0, ground, reach)
        from_bases = from_farthest_parts if wholly else from_nearest_parts
        legs = from_bases(routes, centres[rows[group]], radius)
        added = whole_units(routes.lengths_through(legs), ground.game.unit)
        readings[rows[group]] = legs.lengths + added
    return readings


def _by_what_they_stand_on(centres: Floats, impassable: Features) -> list[tuple[Mask, Features]]:
    """Groups of the centres, each with the features that are under it."""
    if not impassable:
        return [(np.ones(len(centres), bool), ())]
    on = np.array([shapely.contains_xy(f.footprint.drawing, *centres.T) for f in impassable]).T
    packed = np.packbits(on, axis=1)
    _, firsts, group_of = np.unique(
        np.ascontiguousarray(packed).view(f"V{packed.shape[1]}").ravel(), True, True
    )
    return [
        (group_of == n, tuple(compress(impassable, on[first]))) for n, first in enumerate(firsts)
    ]


def _tagged(tag: str, ground: Ground) -> Features:
    return tuple(feature for feature in ground.terrain if tag in feature.tags)


def _in_the_way(ground: Ground, *ends: Piece) -> Features:
    impassable = _tagged(IMPASSABLE, ground)
    return tuple(f for f in impassable if not any(_is_on(piece, f) for piece in ends))


def _is_on(piece: Piece, feature: Feature) -> bool:
    """A feature is not in the way of what stands on it, or of its own platforms."""
    shape = piece.body.shape
    if isinstance(shape, BaseShape):
        return buries(feature.footprint, shape.centre)
    return piece.id in (feature.id, *(top.id for top in feature.platforms))


def _distances(shape: Shape, features: Features) -> Floats:
    """Never more than the true ones, though a round shape is drawn a little small."""
    footprints = np.array([feature.footprint.drawing for feature in features], object)
    return np.asarray(shapely.distance(shape.drawing, footprints) - TAPE)


@lru_cache(maxsize=32)
def _barriers(features: Features, table: Table) -> Barriers:
    return Barriers([feature.footprint for feature in features], table.shape)


@lru_cache(maxsize=32)
def _areas_of(ground: Ground) -> Areas:
    return Areas([feature.footprint for feature in _tagged(AREA, ground)])


@lru_cache(maxsize=128)
def _routes_to(
    target: Shape,
    impassable: Features,
    under: Features,
    radius: float,
    ground: Ground,
    reach: float,
) -> Routes:
    """From the bases that stand on the features ``under`` them, which are not in their way."""
    source = None
    if under:
        source = Band(Several((under[0].footprint,)), radius + TAPE)
        by_way_of = _distances(under[0].footprint, impassable) + _distances(target, impassable)
        impassable = tuple(
            f for f in compress(impassable, by_way_of < reach + radius) if f not in under
        )
    return Routes(target, _barriers(impassable, ground.table), _areas_of(ground), source, reach)

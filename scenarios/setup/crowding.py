"""Bases that get in each other's way."""

import math
from collections.abc import Iterator

import shapely
from shapely.affinity import rotate, scale
from shapely.geometry.base import BaseGeometry

from geometry import TAPE, Shape, at_most, merged, overlap, radius_of
from scenarios.board import Fighter, Game, Ground, Piece

_ORIGIN = (0.0, 0.0)


def _level(a: float, b: float, game: Game) -> bool:
    """Whether two heights count as one surface."""
    return at_most(abs(a - b), TAPE) or not at_most(game.low_terrain, abs(a - b))


def collide(a: Piece, b: Piece, game: Game) -> bool:
    """Whether two bases on one surface share more than a touch."""
    near = math.dist(a.at[:2], b.at[:2]) < radius_of(a.extent) + radius_of(b.extent)
    return near and _level(a.at[2], b.at[2], game) and overlap(a.extent, b.extent)


def closest_places(
    fighter: Fighter, target: Shape, others: list[Piece], ground: Ground
) -> Iterator[Piece]:
    """The fighter on the floor, clear of walls and others, as near the target as it fits.

    An oval is tried at several facings.
    """
    bases = [other.extent.drawing for other in others if _level(other.at[2], 0.0, ground.game)]
    floor = ground.open_area(ground.floor).difference(merged(bases))
    base = fighter.base
    for facing in (0.0,) if base.length == base.width else (fighter.facing, *range(0, 180, 30)):
        centres = _shrunk(floor, base.length / 2, base.width / 2, facing)
        if not centres.is_empty:
            x, y = shapely.shortest_line(centres, target.drawing).coords[0]
            yield fighter.piece((x, y, 0.0), facing)


def _shrunk(area: BaseGeometry, long: float, short: float, facing: float) -> BaseGeometry:
    """Where an oval's centre keeps it in the area: found in a frame that makes it a circle."""
    squashed = scale(rotate(area, -facing, _ORIGIN), short / long, 1, origin=_ORIGIN)
    centres = squashed.buffer(-short, quad_segs=32)
    return rotate(scale(centres, long / short, 1, origin=_ORIGIN), facing, _ORIGIN)

"""Bases that get in each other's way."""

import math
from collections.abc import Iterator

import shapely

from geometry import TAPE, Shape, at_most, centres_within, merged, overlap, radius_of
from scenarios.board import Fighter, Game, Ground, Piece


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

    A base that is not round is tried at several facings.
    """
    bases = [other.extent.drawing for other in others if _level(other.at[2], 0.0, ground.game)]
    floor = ground.open_area(ground.floor).difference(merged(bases))
    base = fighter.base
    turns = range(0, 360 if base.is_hull else 180, 30)
    for facing in (0.0,) if base.is_round else (fighter.facing, *turns):
        centres = centres_within(floor, base.shape((0.0, 0.0, 0.0), facing))
        if not centres.is_empty:
            x, y = shapely.shortest_line(centres, target.drawing).coords[0]
            yield fighter.piece((x, y, 0.0), facing)

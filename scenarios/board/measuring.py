"""A distance in one game's own measure."""

import math
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from geometry.bodies import Gap, farthest_gap, gap
from geometry.nearest import buries
from geometry.routes import Barriers, Route, length_of, length_through
from geometry.shapes import Disc, Oval, Point
from geometry.terrain import Feature
from geometry.tolerance import TOLERANCE
from scenarios.board.games import Game
from scenarios.board.ground import Ground
from scenarios.board.pieces import Piece

AREA = "area"
BARRICADE = "barricade"

_barriers = lru_cache(maxsize=32)(Barriers)


class Axis(StrEnum):
    STRAIGHT = "in a straight line"
    HORIZONTAL = "horizontally"
    VERTICAL = "vertically"


class Reading(NamedTuple):
    """What a tape shows between two pieces, before the game rounds it."""

    inches: float  # with whatever terrain adds; infinite when barricades leave no way
    axis: Axis
    gap: Gap
    path: tuple[Point, ...] = ()  # when the tape has to bend
    added: float = 0.0  # the part of `inches` that area terrain adds


def axis_between(a: Piece, b: Piece, game: Game, stated: Axis | None = None) -> Axis:
    if a.body.upright or b.body.upright:
        return Axis.HORIZONTAL
    return stated or (Axis.HORIZONTAL if game.flat else Axis.STRAIGHT)


def take_reading(
    a: Piece, b: Piece, ground: Ground, axis: Axis | None = None, wholly: bool = False
) -> Reading:
    """Between the nearest points or, for ``wholly``, from the farthest part of ``a``."""
    axis = axis_between(a, b, ground.game, axis)
    line = farthest_gap(a.body, b.body) if wholly else gap(a.body, b.body)
    if axis is Axis.VERTICAL:
        return Reading(line.vertical, axis, line)
    if ground.game.terrain_lengthens and not tape_runs_straight(ground):
        return _over_terrain(a, b, ground, line, wholly)
    return Reading(line.horizontal if axis is Axis.HORIZONTAL else line.straight, axis, line)


def _over_terrain(a: Piece, b: Piece, ground: Ground, line: Gap, wholly: bool) -> Reading:
    """Round every barricade, and one more for each full U through area terrain."""
    route = _route(a, b, ground, line, wholly)
    if route is None:
        return Reading(math.inf, Axis.HORIZONTAL, line)
    areas = [feature.footprint for feature in ground.terrain if AREA in feature.tags]
    added = _whole_units(length_through(route, areas), ground.game)
    ends = Gap((*route[0], line.start[2]), (*route[-1], line.end[2]))
    path = route if len(route) > 2 else ()
    return Reading(length_of(route) + added, Axis.HORIZONTAL, ends, path, added)


def _route(a: Piece, b: Piece, ground: Ground, line: Gap, wholly: bool) -> Route | None:
    if b.id < a.id and not wholly:  # of two equally short routes, both ends must take the same
        back = _route(b, a, ground, gap(b.body, a.body), wholly)
        return back and back[::-1]
    straight = line.start[:2], line.end[:2]
    outlines = tuple(
        feature.footprint
        for feature in ground.terrain
        if BARRICADE in feature.tags and not _is_on(a, feature) and not _is_on(b, feature)
    )
    if not outlines:
        return straight
    barriers = _barriers(outlines, ground.table.shape)
    if wholly:
        return barriers.from_farthest(a.body.shape, b.body.shape, straight)
    return barriers.shortest(a.body.shape, b.body.shape)


def _is_on(piece: Piece, barricade: Feature) -> bool:
    """A barricade is not in the way of what stands on it, or of its own platforms."""
    shape = piece.body.shape
    if isinstance(shape, Disc | Oval):
        return buries(barricade.footprint, shape.centre)
    return piece.id in (barricade.id, *(top.id for top in barricade.platforms))


def _whole_units(inches: float, game: Game) -> float:
    return math.floor((inches + TOLERANCE) / game.unit) * game.unit


def as_counted(inches: float, axis: Axis, game: Game) -> float:
    """A reading after the game's rounding."""
    if game.rounds_down:
        return inches if inches == math.inf else _whole_units(inches, game)
    if game.rounds_heights_up and axis is Axis.VERTICAL:
        return math.ceil((inches - TOLERANCE) * 2) / 2
    return inches


def tape_runs_straight(ground: Ground) -> bool:
    """Whether no terrain can lengthen a distance. Masks and regions assume that none does."""
    return not ground.game.terrain_lengthens or not any(
        tag in (AREA, BARRICADE) for feature in ground.terrain for tag in feature.tags
    )

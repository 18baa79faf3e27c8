"""A distance in one game's own measure."""

import math
from enum import StrEnum
from typing import NamedTuple

from geometry.bodies import Gap, farthest_gap, gap
from geometry.legs import length_of
from geometry.shapes import Point
from geometry.tolerance import TOLERANCE
from scenarios.board.games import Game
from scenarios.board.ground import Ground
from scenarios.board.lengthening import AREA, IMPASSABLE, added_to, route_between, whole_units
from scenarios.board.pieces import Piece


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
    if not tape_runs_straight(ground):
        return _over_terrain(a, b, ground, line, wholly)
    return Reading(line.horizontal if axis is Axis.HORIZONTAL else line.straight, axis, line)


def _over_terrain(a: Piece, b: Piece, ground: Ground, line: Gap, wholly: bool) -> Reading:
    route = route_between(a, b, ground, line, wholly)
    if route is None:
        return Reading(math.inf, Axis.HORIZONTAL, line)
    added = added_to(route, ground)
    ends = Gap((*route[0], line.start[2]), (*route[-1], line.end[2]))
    path = route if len(route) > 2 else ()
    return Reading(length_of(route) + added, Axis.HORIZONTAL, ends, path, added)


def as_counted(inches: float, axis: Axis, game: Game) -> float:
    """A reading after the game's rounding."""
    if game.rounds_down:
        return float(whole_units(inches, game.unit))
    if game.rounds_heights_up and axis is Axis.VERTICAL:
        return math.ceil((inches - TOLERANCE) * 2) / 2
    return inches


def tape_runs_straight(ground: Ground) -> bool:
    """Whether no terrain can lengthen a distance."""
    return not ground.game.terrain_lengthens or not any(
        tag in (AREA, IMPASSABLE) for feature in ground.terrain for tag in feature.tags
    )

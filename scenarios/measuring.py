"""A distance in one game's own measure."""

import math
from enum import StrEnum
from typing import NamedTuple

from geometry.bodies import Gap, farthest_gap, gap
from geometry.shapes import Point
from geometry.tolerance import TOLERANCE
from scenarios.games import Game
from scenarios.ground import Ground
from scenarios.pieces import Piece


class Axis(StrEnum):
    STRAIGHT = "in a straight line"
    HORIZONTAL = "horizontally"
    VERTICAL = "vertically"


class Reading(NamedTuple):
    """What a tape shows between two pieces, before the game rounds it."""

    inches: float  # with whatever terrain adds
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
    return Reading(line.horizontal if axis is Axis.HORIZONTAL else line.straight, axis, line)


def as_counted(inches: float, axis: Axis, game: Game) -> float:
    """A reading after the game's rounding."""
    if game.rounds_down:
        return math.floor((inches + TOLERANCE) / game.unit) * game.unit
    if game.rounds_heights_up and axis is Axis.VERTICAL:
        return math.ceil((inches - TOLERANCE) * 2) / 2
    return inches


def tape_runs_straight(ground: Ground) -> bool:
    """Whether no terrain can lengthen a distance. Masks and regions assume that none does."""
    return not ground.game.terrain_lengthens or not any(
        tag in ("area", "barricade") for feature in ground.terrain for tag in feature.tags
    )

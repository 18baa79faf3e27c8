"""What "within 3 inches" and its kin allow a tape to read."""

import math
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple, overload

from geometry import TAPE, TOLERANCE, Floats, Mask, at_most
from scenarios.board import Axis, Game


class Relation(StrEnum):
    WITHIN = "within"
    WHOLLY_WITHIN = "wholly within"
    LESS_THAN = "less than"
    MORE_THAN = "more than"
    AT_LEAST = "at least"
    EXACTLY = "exactly"
    OUTSIDE = "outside"

    @property
    def keeps_away(self) -> bool:
        return self in (Relation.MORE_THAN, Relation.AT_LEAST, Relation.OUTSIDE)


class Bounds(NamedTuple):
    """The readings that keep a rule. An open end excludes the limit itself."""

    low: float = -math.inf
    high: float = math.inf
    low_open: bool = False
    high_open: bool = False

    @overload
    def allow(self, reading: float, spare: float = 0.0) -> bool: ...
    @overload
    def allow(self, reading: Floats, spare: float = 0.0) -> Mask: ...
    def allow(self, reading: float | Floats, spare: float = 0.0) -> bool | Mask:
        """Whether the reading is allowed with that much to spare. A negative spare forgives."""
        if spare and self.high - self.low < 4 * spare:  # "at" and "exactly" have nothing to spare
            spare = 0.0
        far_enough = at_most(self.low + spare, reading)
        if self.low_open and not spare:
            far_enough = at_most(reading, self.low) ^ True
        near_enough = at_most(reading, self.high - spare)
        if self.high_open and not spare:
            near_enough = at_most(self.high, reading) ^ True
        return far_enough & near_enough

    def margin(self, reading: float) -> float:
        margin = min(reading - self.low, self.high - reading)
        return 0.0 if at_most(abs(margin), 0.0) else margin


def bounds_for(relation: Relation, limit: float, axis: Axis, game: Game) -> Bounds:
    """The raw readings that satisfy the relation once the game has rounded them."""
    if game.rounds_down:
        step = game.unit
        reaches = math.ceil((limit - TOLERANCE) / step) * step
        passes = (math.floor((limit + TOLERANCE) / step) + 1) * step
        low_open, high_open = False, True
    elif game.rounds_heights_up and axis is Axis.VERTICAL:
        reaches = (math.ceil((limit - TOLERANCE) * 2) - 1) / 2
        passes = math.floor((limit + TOLERANCE) * 2) / 2
        low_open, high_open = True, False
    else:
        slack = TAPE if relation is Relation.EXACTLY else 0.0
        reaches, passes = limit - slack, limit + slack
        low_open, high_open = False, False
    match relation:
        case Relation.WITHIN | Relation.WHOLLY_WITHIN:
            return Bounds(high=passes, high_open=high_open)
        case Relation.LESS_THAN:
            return Bounds(high=reaches, high_open=not low_open)
        case Relation.MORE_THAN | Relation.OUTSIDE:
            return Bounds(low=passes, low_open=not high_open)
        case Relation.AT_LEAST:
            return Bounds(low=reaches, low_open=low_open)
        case Relation.EXACTLY:
            return Bounds(reaches, passes, low_open, high_open)


def size_bounds(relation: Relation, limit: float, axis: Axis, game: Game) -> Bounds:
    """The same for a width or height, which is no range and so is never rounded down."""
    unrounded = replace(game, rounds_down=False) if game.rounds_down else game
    return bounds_for(relation, limit, axis, unrounded)

"""One tape reading held to one limit, in figures and in a player's words."""

from functools import lru_cache
from typing import NamedTuple

from geometry import TAPE, at_most, same
from scenarios.board import Axis, Game, as_counted
from scenarios.rules.bounds import Bounds, Relation, bounds_for
from scenarios.text import exact_inches, inches, number


class BareReading(NamedTuple):
    """A reading, without where it was taken."""

    inches: float
    axis: Axis
    slopes: bool
    bends: bool
    added: float


class Comparison(NamedTuple):
    ok: bool
    counted: float
    margin: float
    dead_on: bool  # "exactly" is never far from its limit, so a dead hit is no close call
    bounds: Bounds
    reading: str
    demand: str


@lru_cache(maxsize=8192)  # in a long file, the same few readings come again and again
def held_to(
    tape: BareReading, relation: Relation, limit: float, in_units: bool, game: Game
) -> Comparison:
    bounds = bounds_for(relation, limit, tape.axis, game)
    ok, margin = bounds.allow(tape.inches), bounds.margin(tape.inches)
    counted = as_counted(tape.inches, tape.axis, game)
    dead_on = relation is Relation.EXACTLY and at_most(abs(counted - limit), TAPE / 2)
    stated = f"{number(limit / game.unit, 4)}U" if in_units else exact_inches(limit)
    by = "on the mark" if dead_on else shortfall(ok, margin, tape.inches < bounds.low)
    demand = f"{relation.removeprefix('wholly ')} {stated} ({by})"
    return Comparison(
        ok, counted, margin, dead_on, bounds, _shown(tape, counted, limit, bounds, game), demand
    )


def _shown(tape: BareReading, counted: float, limit: float, bounds: Bounds, game: Game) -> str:
    """The reading, with what the game counts it as and, where it matters, which way it runs."""
    if game.rounds_down:
        text = inches(tape.inches - tape.added, counted + game.unit - tape.added)
        bend = " round a barricade" if tape.bends else ""
        added = f" plus {number(tape.added / game.unit)}U for terrain" if tape.added else ""
        return f"{text}{bend}{added} ({number(counted / game.unit)}U)"
    text = inches(tape.inches, limit, bounds.low, bounds.high)
    text += " round a barricade" if tape.bends else ""
    text += f" (with {exact_inches(tape.added)} for terrain)" if tape.added else ""
    if not same(counted, tape.inches):
        text += f" (counted as {exact_inches(counted)})"
    return f"{text} {tape.axis}" if tape.axis is Axis.VERTICAL or tape.slopes else text


def shortfall(ok: bool, margin: float, too_near: bool = False) -> str:
    """By how much a reading passes or fails, in a player's words."""
    if not margin:
        return "exactly on the limit, which " + ("counts" if ok else "does not count")
    if ok:
        return f"{inches(margin, 0.0)} to spare"
    return f"{inches(-margin, 0.0)} {'short' if too_near else 'too far'}"

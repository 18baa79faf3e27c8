"""One tape reading held to one limit, in figures and in a player's words."""

from functools import lru_cache
from typing import NamedTuple

from geometry import TAPE, at_most, same
from scenarios.board import Axis, Game, as_counted
from scenarios.rules.bounds import Bounds, Relation, bounds_for
from scenarios.text import exact_inches, in_game_units, inches, number, stated_limit, unmistakable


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
    label: str  # for the line, as it is drawn from above


@lru_cache(maxsize=8192)  # in a long file, the same few readings come again and again
def held_to(
    tape: BareReading,
    relation: Relation,
    limit: float,
    in_units: bool,
    game: Game,
    rule: str,
    cm: bool,
) -> Comparison:
    """``rule`` is the text that states the limit. ``cm`` is ``wording_in_cm()``, for the cache."""
    bounds = bounds_for(relation, limit, tape.axis, game)
    ok, margin = bounds.allow(tape.inches), bounds.margin(tape.inches)
    counted = as_counted(tape.inches, tape.axis, game)
    dead_on = relation is Relation.EXACTLY and at_most(abs(counted - limit), TAPE / 2)
    stated = in_game_units(limit, game.unit) if in_units else stated_limit(limit, rule)
    by = "on the mark" if dead_on else shortfall(ok, margin, tape.inches < bounds.low)
    demand = f"{relation.removeprefix('wholly ')} {stated} ({by})"
    figure = tape_figure(tape, counted, game, limit, bounds.low, bounds.high)
    reading, label = _shown(figure, tape, counted, game), tape_label(figure, tape, counted, game)
    return Comparison(ok, counted, margin, dead_on, bounds, reading, demand, label)


def tape_figure(tape: BareReading, counted: float, game: Game, *limits: float) -> str:
    """What the tape itself reads, before the game rounds it or terrain adds to it."""
    if game.rounds_down:
        limits = counted, counted + game.unit
    return inches(tape.inches - tape.added, *(limit - tape.added for limit in limits))


def tape_label(figure: str, tape: BareReading, counted: float, game: Game) -> str:
    """For a line that is drawn from above: any figure but its own length says what it is."""
    if tape.axis is Axis.VERTICAL:
        figure += " up"
    elif tape.axis is Axis.STRAIGHT and tape.slopes:
        figure += " direct"
    if same(counted, tape.inches - tape.added):
        return figure
    counts = f"{number(counted / game.unit)}U" if game.rounds_down else unmistakable(counted)
    return f"{figure} ({counts} counted)"


def _shown(figure: str, tape: BareReading, counted: float, game: Game) -> str:
    """The reading, with what the game counts it as and, where it matters, which way it runs."""
    text = f"{figure} round a barricade" if tape.bends else figure
    is_rounded = not same(counted, tape.inches)
    if game.rounds_down:
        text += f" plus {number(tape.added / game.unit)}U for terrain" if tape.added else ""
        how = "rounded down to " if is_rounded else ""
        return f"{text} ({how}{in_game_units(counted, game.unit)})"
    text += f" plus {exact_inches(tape.added)} for terrain" if tape.added else ""
    text += f" (counted as {exact_inches(counted)})" if is_rounded else ""
    return f"{text} {tape.axis}" if tape.axis is Axis.VERTICAL or tape.slopes else text


def shortfall(ok: bool, margin: float, too_near: bool = False) -> str:
    """By how much a reading passes or fails, in a player's words."""
    if not margin:
        return "exactly on the limit, which " + ("counts" if ok else "does not count")
    if ok:
        return f"{inches(margin, 0.0)} to spare"
    return f"{inches(-margin, 0.0)} {'short' if too_near else 'too far'}"

"""Measuring a gap, and settling a yes-or-no question."""

from pathlib import Path

from geometry import TAPE
from inchwise.api.checking import read_tolerance
from inchwise.api.files import LayoutLike, load
from scenarios.board import DEFAULT_GAME
from scenarios.disputes.answers import Answer
from scenarios.disputes.asking import answer_question
from scenarios.disputes.measurement import Measurement, measure_between
from scenarios.disputes.two_readings import answer_from_tape
from scenarios.formats.game import GameLike, game_named
from scenarios.text import read_length


def measure(layout: LayoutLike, a: str, b: str) -> Measurement:
    """The gap between two pieces or named places, after the events that the layout lists."""
    return measure_between(load(layout), a, b)


def ask(layout: LayoutLike, question: str, *, tolerance: float | str = TAPE) -> Answer:
    """Yes or no to a question such as ``a1 within 3" of t1``, after the listed events.

    A margin within ``tolerance`` is a close call.
    """
    return answer_question(load(layout), question, read_tolerance(tolerance))


def ask_tape(
    question: str,
    *,
    across: float | str,
    up: float | str = 0.0,
    game: GameLike = DEFAULT_GAME.id,
    edition: int | None = None,
    tolerance: float | str = TAPE,
) -> Answer:
    """Yes or no to a range such as ``within 3"``, from two tape readings and no layout."""
    readings = read_length(across), read_length(up)
    rules = game_named(game, Path(), edition=edition)
    return answer_from_tape(question, *readings, rules, read_tolerance(tolerance))

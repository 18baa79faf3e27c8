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
from scenarios.text import in_centimetres, is_metric, read_length, read_named, wording_in_cm


def measure(layout: LayoutLike, a: str, b: str, *, cm: bool | None = None) -> Measurement:
    """The gap between two pieces or named places, after the events that the layout lists.

    ``cm`` words it in centimetres. The numbers stay inches.
    """
    table = load(layout)
    with in_centimetres(_wants_cm(cm)):
        return measure_between(table, a, b)


def ask(
    layout: LayoutLike, question: str, *, tolerance: float | str = TAPE, cm: bool | None = None
) -> Answer:
    """Yes or no to a question such as ``a1 within 3" of t1``, after the listed events.

    A margin within ``tolerance`` is a close call. The answer is worded in centimetres if the
    question is, unless ``cm`` says which. The numbers stay inches.
    """
    table, close = load(layout), read_tolerance(tolerance)
    with in_centimetres(_wants_cm(cm, question)):
        return answer_question(table, question, close)


def ask_tape(
    question: str,
    *,
    across: float | str,
    up: float | str = 0.0,
    game: GameLike = DEFAULT_GAME.id,
    edition: int | None = None,
    tolerance: float | str = TAPE,
    cm: bool | None = None,
) -> Answer:
    """Yes or no to a range such as ``within 3"``, from two tape readings and no layout.

    A length alone means within it. The answer is worded in centimetres if the question or a
    reading is, unless ``cm`` says which.
    """
    readings = read_named(read_length, across, "across"), read_named(read_length, up, "up")
    rules = game_named(game, Path(), edition=edition)
    with in_centimetres(_wants_cm(cm, question, across, up)):
        return answer_from_tape(question, *readings, rules, read_tolerance(tolerance))


def _wants_cm(cm: bool | None, *typed: object) -> bool:
    return (wording_in_cm() or any(map(is_metric, typed))) if cm is None else cm

"""Checking a setup, asking what comes next, and scoring a battle."""

from collections.abc import Iterable

from geometry import TAPE
from inchwise.api.files import LayoutLike, load
from scenarios.checking import check_layout, where_next
from scenarios.referee.result import Score
from scenarios.rules import Rule, read_phrase
from scenarios.schema.unread import note_unread, unread_notes
from scenarios.search.finishing import BUDGET
from scenarios.search.where import Where
from scenarios.setup import fairness as balance
from scenarios.setup.fairness import Fairness
from scenarios.setup.report import Report
from scenarios.text import InputError, read_length


def check(
    layout: LayoutLike,
    *,
    rule: str | Iterable[str] = (),
    tolerance: float | str = TAPE,
    hints: bool = True,
    budget: float = BUDGET,
) -> Report:
    """The verdict on a layout, with a finding for every rule.

    Every marker is also held to each ``rule``. A margin within ``tolerance`` is a close call.
    ``hints`` adds the nearest legal spots, another order and ``can_finish``, which may search
    for ``budget`` seconds.
    """
    with unread_notes() as unread:
        loaded = load(layout)
    for note in unread:  # a caller who looks only at the verdict is still warned
        note_unread(note)
    report = check_layout(loaded, read_rules(rule), read_tolerance(tolerance), hints, budget)
    report.notes += unread
    return report


def where(layout: LayoutLike, *, budget: float = BUDGET) -> Where:
    """What is placed next, by whom, and where it may go."""
    return where_next(load(layout), budget)


def fairness(layout: LayoutLike) -> Fairness | None:
    """How evenly the markers and the high ground lie between the sides; None with no map."""
    return balance.fairness(load(layout))


def read_rules(phrases: str | Iterable[str]) -> tuple[Rule, ...]:
    listed = [phrases] if isinstance(phrases, str) else phrases
    return tuple(rule for phrase in listed for rule in read_phrase(phrase))


def read_tolerance(written: float | str) -> float:
    tolerance = read_length(written)
    if tolerance < 0:
        raise InputError("a tolerance cannot be negative")
    return tolerance


def score(layout: LayoutLike, *, tolerance: float | str = TAPE) -> Score:
    """Who holds what, the points, the winner, and the reason for every point.

    A margin within ``tolerance`` is flagged as a close call; it never changes the score.
    """
    from scenarios.referee.score import score_of  # other commands need not wait for it

    return score_of(load(layout), read_tolerance(tolerance))

"""Checking a setup, and asking what comes next."""

from collections.abc import Iterable

from geometry.tolerance import TAPE
from inchwise.api.files import LayoutLike, load
from scenarios.checking import check_layout, where_next
from scenarios.errors import InputError
from scenarios.lengths import read_length
from scenarios.lookahead.finishing import BUDGET
from scenarios.lookahead.where import Where
from scenarios.rules.phrases import read_phrase
from scenarios.rules.rule import Rule
from scenarios.setup.verdict import Report
from scenarios.tables import fairness as balance
from scenarios.tables.fairness import Fairness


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
    return check_layout(load(layout), read_rules(rule), read_tolerance(tolerance), hints, budget)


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

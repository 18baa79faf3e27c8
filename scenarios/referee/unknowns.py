"""Answers that may wait on a fact that nobody gave: yes, no or unknown, and numbers as ranges."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field

from scenarios.referee.ledger import Lack, Prompt


@dataclass(frozen=True)
class Question:
    """A fact that nobody gave. With ``options``, the battle can be replayed with each in turn."""

    key: tuple[object, ...]
    prompt: Prompt = field(compare=False)
    options: tuple[str, ...] = field(default=(), compare=False)


Questions = tuple[Question, ...]


def fact(label: str, round_: int, lack: Lack) -> Question:
    """One that is answered by changing the layout, and not by an event."""
    prompt = Prompt(label, round_, "declare", required=True, lack=lack)
    return Question((label,), prompt, lack.options)


def merged(groups: Iterable[Questions]) -> Questions:
    return tuple(dict.fromkeys(question for group in groups for question in group))


@dataclass(frozen=True, slots=True)
class Truth:
    sure: bool  # it is certainly so
    waits_on: Questions = ()  # with any, it could be either

    @property
    def possible(self) -> bool:
        return self.sure or bool(self.waits_on)

    def __bool__(self) -> bool:
        raise TypeError("an unknown is neither true nor false; ask for .sure or .possible")

    def __invert__(self) -> "Truth":
        return self if self.waits_on else known(not self.sure)

    def __and__(self, other: "Truth") -> "Truth":
        return all_of((self, other))

    def __or__(self, other: "Truth") -> "Truth":
        return any_of((self, other))


YES, NO = Truth(True), Truth(False)


def known(value: object) -> Truth:
    return YES if value else NO


def maybe(*questions: Question) -> Truth:
    """Unknown or, with no question to wait on, no."""
    return Truth(False, questions) if questions else NO


def all_of(truths: Iterable[Truth]) -> Truth:
    waits = []
    for truth in truths:
        if truth.waits_on:
            waits.append(truth.waits_on)
        elif not truth.sure:
            return NO
    return Truth(False, merged(waits)) if waits else YES


def any_of(truths: Iterable[Truth]) -> Truth:
    waits = []
    for truth in truths:
        if truth.sure:
            return YES
        if truth.waits_on:
            waits.append(truth.waits_on)
    return Truth(False, merged(waits)) if waits else NO


@dataclass(frozen=True, slots=True)
class Amount:
    """A number from ``low`` to ``high``. ``value`` is the part that is known, which is shown."""

    value: int
    low: float
    high: float
    waits_on: Questions = ()

    def __add__(self, other: "Amount") -> "Amount":
        return total((self, other))

    def times(self, factor: int) -> "Amount":
        if not factor:
            return ZERO
        low, high = sorted((self.low * factor, self.high * factor))
        return Amount(self.value * factor, low, high, self.waits_on)

    def only_if(self, truth: Truth) -> "Amount":
        if not truth.waits_on:
            return self if truth.sure else ZERO
        waits = merged((truth.waits_on, self.waits_on))
        return between(min(self.low, 0), max(self.high, 0), waits)

    def within(self, least: float = -math.inf, most: float = math.inf) -> "Amount":
        value, low, high = (min(max(n, least), most) for n in (self.value, self.low, self.high))
        return between(low, high, self.waits_on, int(value))

    def halved(self, up: bool) -> "Amount":
        return (self + ONE if up else self).divided(2)

    def divided(self, by: int) -> "Amount":
        """Rounded down."""
        figures = self.value, self.low, self.high
        value, low, high = (n if math.isinf(n) else n // by for n in figures)
        return between(low, high, self.waits_on, int(value))

    def since(self, earlier: "Amount") -> "Amount":
        """What it has gained. Whatever was unknown then is no part of that."""
        if not (self.waits_on or earlier.waits_on):
            return exactly(self.value - earlier.value)
        value = self.value - earlier.value
        pairs = (self.low, earlier.low), (self.high, earlier.high)
        ends = [value if math.isinf(then) else now - then for now, then in pairs]
        return between(min(ends), max(ends), self.waits_on, value)

    def at_least(self, other: "Amount") -> Truth:
        if self.low >= other.high or self.high < other.low:
            return known(self.low >= other.high)
        return Truth(False, merged((self.waits_on, other.waits_on)))

    def more_than(self, other: "Amount") -> Truth:
        return ~other.at_least(self)

    def __str__(self) -> str:
        if not self.waits_on:
            return str(self.value)
        if math.isinf(self.low):
            return "unknown" if math.isinf(self.high) else f"{self.high:.0f} or fewer"
        if math.isinf(self.high):
            return f"{self.low:.0f} or more"
        return f"between {self.low:.0f} and {self.high:.0f}"


def exactly(value: int) -> Amount:
    return Amount(value, value, value)


ZERO, ONE = exactly(0), exactly(1)


def between(low: float, high: float, waits_on: Questions, value: int = 0) -> Amount:
    if low == high:
        return exactly(int(low))
    return Amount(value, low, high, waits_on) if waits_on else exactly(value)


def total(amounts: Iterable[Amount]) -> Amount:
    value, low, high, waits = 0, 0.0, 0.0, []
    for amount in amounts:
        value, low, high = value + amount.value, low + amount.low, high + amount.high
        if amount.waits_on:
            waits.append(amount.waits_on)
    return Amount(value, low, high, merged(waits)) if waits else exactly(value)


def greatest(amounts: Iterable[Amount]) -> Amount:
    """Of figures that are never negative; 0 of none."""
    listed = [ZERO, *amounts]
    low, high = max(each.low for each in listed), max(each.high for each in listed)
    waits = merged(each.waits_on for each in listed if each.high > low)
    return between(low, high, waits, max(each.value for each in listed))


def side_by_side(amounts: Iterable[Amount]) -> str:
    """As "3 to 2", which would be hard to read between ranges."""
    listed = list(amounts)
    return (" against " if any(each.waits_on for each in listed) else " to ").join(map(str, listed))

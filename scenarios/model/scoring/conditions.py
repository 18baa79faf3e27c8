"""Conditions on counts, and the awards, wins and endings that hang on them."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from scenarios.model.scoring.fields import (
    SHARES,
    Few,
    Limit,
    Player,
    Role,
    RoundNumber,
    RoundNumbers,
    Worth,
    WorthForm,
)
from scenarios.schema.forms import Count, Form, Text, Word, as_list
from scenarios.text import InputError, listing

When = Literal["at once", "round end", "battle end"]
REWARD = "reward"
RELATIONS = ("at_least", "at_most", "more_than", "less_than", "exactly")


class Comparison(Form):
    """A ``count`` against limits, or the ``most`` or ``fewest`` of one."""

    count: Word | None = None
    at_least: Limit | None = None
    at_most: Limit | None = None
    more_than: Limit | None = None
    less_than: Limit | None = None
    exactly: Limit | None = None
    of: Word | None = None  # the count that "all" or "half" is a share of
    most: Word | None = None
    fewest: Word | None = None
    lead: Count = 0  # in per cent

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if sum(map(bool, (self.count, self.most, self.fewest))) > 1:
            raise InputError("give one of 'count', 'most' and 'fewest'; more can go under 'if'")
        if bool(self.limits) != bool(self.count):
            raise InputError(f"'count' goes with {listing(RELATIONS, 'or')}")
        shares = [name for name, limit in self.limits if limit in SHARES]
        if shares != (["at_least"] if self.of else []):
            raise InputError("'of' goes with an at_least of all, half or over half")
        return self

    @property
    def limits(self) -> list[tuple[str, int | str]]:
        return [(name, limit) for name in RELATIONS if (limit := getattr(self, name)) is not None]

    @property
    def compared(self) -> str | None:
        return self.count or self.most or self.fewest

    def counts_named(self) -> Iterator[str | None]:
        yield from (self.compared, self.of)
        yield from (n for _, n in self.limits if isinstance(n, str) and n not in SHARES)


class Condition(Comparison):
    """Everything that it says must be so."""

    short_for: ClassVar[str] = "is"

    is_: Literal["ahead", "behind", "level"] | None = Field(None, alias="is")
    whose: Literal["own", "enemy", "attacker", "defender"] = "own"
    rounds: RoundNumbers = ()
    either: tuple["Condition", ...] = ()

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.compared or self.is_ or self.rounds or self.either):
            raise InputError("a condition has count, most, fewest, is, rounds or either")
        return self


Conditions = Annotated[tuple[Condition, ...], BeforeValidator(as_list)]


class Conditional(Form):
    """What applies only in some rounds, or on conditions."""

    if_: Conditions = Field((), alias="if")  # all must hold
    unless: Conditions = ()  # none may
    rounds: RoundNumbers = ()  # with none, every round
    from_round: RoundNumber = 1

    def applies_in(self, number: int) -> bool:
        return number >= self.from_round and (not self.rounds or number in self.rounds)


class Award(Conditional):
    """Points for ``each`` of a count, for ``any``, ``most`` or ``fewest``, or just ``if``."""

    each: Word | None = None
    any: Word | None = None
    most: Word | None = None
    fewest: Word | None = None
    at_least: Count | None = None  # of that count
    per: Annotated[Count, Field(ge=1)] = 1  # `each` earns for each full so many
    points: WorthForm = Worth(1)
    cap: Count | None = None  # the most that it pays at one time
    battle_cap: Count | None = None  # and in all
    to: Player | None = None
    when: When = "round end"
    needs_roll: Few | None = None  # each is earned on a D6 of this or more
    floor: bool = False  # the total never falls below 0
    solo: bool | None = None  # only with one player, or only with more
    name: Text | None = None  # of a reward
    called: Text | None = None  # in the ledger

    @model_validator(mode="after")
    def _one_way_of_counting(self) -> Self:
        ways = sum(name is not None for name in (self.each, self.any, self.most, self.fewest))
        if ways > 1 or not (ways or self.if_ or self.unless or self.to):
            raise InputError("an award has exactly one of each, any, most and fewest, or an 'if'")
        if self.at_least is not None and not ways:
            raise InputError("'at_least' goes with each, any, most or fewest")
        if self.per > 1 and not self.each:
            raise InputError("'per' goes with 'each'")
        if self.when == "at once" and self.faces:
            raise InputError("an award made at once is a fixed number of points, and no die")
        return self

    @property
    def count(self) -> str | None:
        return self.each or self.any or self.most or self.fewest

    @property
    def faces(self) -> int | None:
        return 6 if self.needs_roll else self.points.faces


class Win(Comparison, Conditional):
    """A comparison, conditions, or simply a ``side``."""

    when: When = "battle end"
    side: Role | None = None
    loses: bool = False  # whoever meets it is out
    solo: bool | None = None
    called: Text | None = None

    @model_validator(mode="after")
    def _says_who(self) -> Self:
        if self.by_default and not self.side:
            raise InputError("a win has 'most', 'fewest', 'count' or 'if', or a 'side' alone")
        return self

    @property
    def by_default(self) -> bool:
        """Whether it is simply a side, which wins when no earlier condition is met."""
        return not (self.compared or self.if_ or self.unless)


class End(Comparison, Conditional):
    """When any side meets it, the battle is over as though its rounds had run out."""

    when: Literal["at once", "round end"] = "round end"

    @model_validator(mode="after")
    def _says_when(self) -> Self:
        if not (self.compared or self.if_ or self.unless):
            raise InputError("an early end has 'count', 'most', 'fewest' or 'if'")
        return self


class ExtraRound(Form):
    """After the last round, one more is played on a D6 of ``needs_roll`` or more."""

    needs_roll: Few


class TieBreak(Form):
    """With no winner, ``rounds`` more are played, and then on until a side has none left."""

    rounds: Count = 1
    until_no: Word

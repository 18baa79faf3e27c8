"""What every scenario is scored with: selections, counts, control, awards and wins."""

import re
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, model_validator

from scenarios.rules import Phrases
from scenarios.schema.forms import Count, Form, Size, Tags, Text, Word, as_list
from scenarios.text import InputError, key


def _role(word: str) -> str:
    if word not in ("attacker", "defender"):
        raise InputError(f"'{word}' is no role; write attacker or defender")
    return word


Role = Annotated[Word, AfterValidator(_role)]
RoundNumber = Annotated[Count, Field(ge=1)]
RoundNumbers = Annotated[tuple[RoundNumber, ...], BeforeValidator(as_list)]
Few = Annotated[Count, Field(ge=1, le=100)]


class Selection(Form):
    of: Tags = ()
    is_: Tags = Field((), alias="is")
    not_: Tags = Field((), alias="not")
    carrying: Word | None = None
    rules: Phrases = ()


class CountSpec(Selection):
    """A number that each side has. With no ``of``, only the players can say what it is."""

    side: Role | None = None  # only this side has it
    this_round: bool = False
    weights: dict[Word, Count] = {}
    sum: Literal["points", "cost", "damage"] | None = None
    to: Word | None = None  # what the damage was dealt to, if not to enemy fighters
    less: Word | None = None  # another count to take away

    @property
    def lasts(self) -> bool:
        """Whether a declared figure still holds in the next round."""
        return not (self.rules or self.this_round or "held" in self.is_)


class Control(Selection):
    """How the selected things are held. With no test, only a declaration or mechanism says."""

    fighters: Phrases = ()  # those that keep these rules are present
    otherwise: Phrases = ()  # a second test, for when the first gives it to nobody
    most: Word | None = None  # a count, in place of a test
    weights: dict[Word, Count] = {}
    against: Tags = ()  # fighters that count against their own side
    persists: bool = False
    alone: bool = False  # any enemy present denies it
    odds: Count | None = None  # so many to one, in place of a plain majority
    models: Count = 0  # the fewest that hold it
    charge: Size | None = None  # an enemy within so many of its moves denies it
    once: bool = False  # a fighter is present at no more than one of them


When = Literal["at once", "round end", "battle end"]
REWARD = "reward"


class Worth(NamedTuple):
    """So many points or, with ``faces``, that many times a roll of the die."""

    times: int
    faces: int | None = None


def _worth(value: object) -> Worth:
    found = re.fullmatch(
        r"([-+]?)(d?)([0-9]{1,6})", str(value).strip().casefold().replace("−", "-")
    )
    if not found or (found[2] and not 2 <= int(found[3]) <= 100):
        raise InputError(f"'{value}' is not a number of points or a die, such as 2, -1 or D6")
    sign = -1 if found[1] == "-" else 1
    return Worth(sign, int(found[3])) if found[2] else Worth(sign * int(found[3]))


WorthForm = Annotated[Worth, PlainValidator(_worth, json_schema_input_type=int | str)]


class Award(Form):
    """Points for ``each`` of a count, for ``any`` of it, or for the ``most`` or ``fewest``."""

    each: Word | None = None
    any: Word | None = None
    most: Word | None = None
    fewest: Word | None = None
    points: WorthForm = Worth(1)
    to: Role | None = None
    when: When = "round end"
    needs_roll: Few | None = None  # each is earned on a D6 of this or more
    floor: bool = False  # the total never falls below 0
    solo: bool | None = None  # only with one player, or only with more
    name: Text | None = None  # of a reward

    @model_validator(mode="after")
    def _one_way_of_counting(self) -> "Award":
        if sum(name is not None for name in (self.each, self.any, self.most, self.fewest)) != 1:
            raise InputError("an award has exactly one of each, any, most and fewest")
        if self.when == "at once" and (not self.each or self.faces):
            raise InputError("an award made at once is a fixed number of points for 'each'")
        return self

    @property
    def count(self) -> str:
        return self.each or self.any or self.most or self.fewest or ""

    @property
    def faces(self) -> int | None:
        return 6 if self.needs_roll else self.points.faces


SHARES = ("all", "half", "over-half")


def _amount(value: object) -> int | str:
    word = key(str(value))
    if word not in SHARES and not (word.isascii() and word.isdigit() and len(word) < 9):
        raise InputError(f"'{value}' is not a whole number, all, half or over half")
    return word if word in SHARES else int(word)


Amount = Annotated[int | str, PlainValidator(_amount, json_schema_input_type=int | str)]


class Win(Form):
    """The ``most`` of a count, a ``count`` that reaches a figure, or simply a ``side``."""

    when: When = "battle end"
    most: Word | None = None
    lead: Count = 0  # in per cent
    count: Word | None = None
    at_least: Amount | None = None
    at_most: Count | None = None
    of: Word | None = None  # the count that "all" or "half" is a share of
    side: Role | None = None
    from_round: RoundNumber = 1
    loses: bool = False  # whoever meets it is out
    solo: bool | None = None
    called: Text | None = None

    @model_validator(mode="after")
    def _complete(self) -> "Win":
        limits = [limit for limit in (self.at_least, self.at_most) if limit is not None]
        if (self.most and self.count) or not (self.most or self.count or self.side):
            raise InputError("a win has 'most', or 'count', or a 'side' alone")
        if len(limits) != (1 if self.count else 0):
            raise InputError("'count' goes with one of at_least and at_most")
        if isinstance(self.at_least, str) != bool(self.of):
            raise InputError("'of' goes with an at_least of all, half or over half")
        return self

    @property
    def by_default(self) -> bool:
        """Whether it is simply a side, which wins when no earlier condition is met."""
        return not (self.most or self.count)


class ExtraRound(Form):
    """After the last round, one more is played on a D6 of ``needs_roll`` or more."""

    needs_roll: Few


class TieBreak(Form):
    """With no winner, ``rounds`` more are played, and then on until a side has none left."""

    rounds: Count = 1
    until_no: Word

"""Which things a scenario means, how many of them a side has, and who holds them."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal

from pydantic import Field

from scenarios.model.scoring.fields import Role
from scenarios.rules import Phrases, Rules, joined, singulars
from scenarios.schema.forms import Count, Form, Size, Tags, Word

# The words for a state. Any other word is a tag, a group or a pick's name.
SIDE_WORDS = ("own", "enemy", "attacker", "defender")
GONE_WORDS = ("down", "escaped", "removed")
OUT_OF_PLAY_WORDS = (*GONE_WORDS, "hurt", "listed")  # with none, only what is in play is meant
CONTROL_WORDS = ("held", "taken", "kept", "contested")
POSITION_WORDS = ("central", "highest")
_BEST_IN_A_WARBAND = ("toughest", "costliest")
FIGHTER_WORDS = ("down", "hurt", "felled", "closest", "deployed", "carrier", *_BEST_IN_A_WARBAND)
STATE_WORDS = frozenset((*SIDE_WORDS, *OUT_OF_PLAY_WORDS, *CONTROL_WORDS, *FIGHTER_WORDS)) | {
    "carried",
    "central",
    "climbable",
    "highest",
    "largest",
}
# Format 1 files use these as tags too, so where anything has such a tag, the tag is meant.
TAG_FIRST_WORDS = frozenset(
    ("taken", "kept", "contested", "carrier", "highest", "largest", "costliest")
)


class Selection(Form):
    of: Tags = ()
    is_: Tags = Field((), alias="is")
    not_: Tags = Field((), alias="not")
    carrying: Word | None = None
    rules: Phrases = ()
    either: tuple["Selection", ...] = ()  # it must also fit one of these
    has: "Selection | None" = None  # and something must fit this, in whose rules it is "it"

    def with_alternatives(self) -> Iterator["Selection"]:
        yield self
        for alternative in self.either:
            yield from alternative.with_alternatives()

    @cached_property
    def nouns(self) -> frozenset[str]:
        return frozenset(noun for word in self.of for noun in singulars(word))

    @cached_property
    def own_rules(self) -> Rules:
        return joined(self.rules)

    @cached_property
    def measures(self) -> bool:
        if "fighter" in self.nouns and not self.words.isdisjoint(POSITION_WORDS):
            return True
        return any(p.rules or (p.has and p.has.measures) for p in self.with_alternatives())

    @cached_property
    def wanted_words(self) -> frozenset[str]:
        return frozenset(word for part in self.with_alternatives() for word in part.is_)

    @cached_property
    def words(self) -> frozenset[str]:
        return self.wanted_words.union(*(part.not_ for part in self.with_alternatives()))

    @cached_property
    def own_words(self) -> tuple[str, ...]:
        """The tags, groups and picks that it asks for."""
        return tuple(word for word in self.is_ if word not in STATE_WORDS)

    @cached_property
    def reaches_out_of_play(self) -> bool:
        return not self.wanted_words.isdisjoint(OUT_OF_PLAY_WORDS)

    @cached_property
    def is_of_the_gone(self) -> bool:
        return any(word in self.is_ for word in GONE_WORDS)

    @cached_property
    def is_of_control(self) -> bool:
        return not self.words.isdisjoint(CONTROL_WORDS)


class CountSpec(Selection):
    """A number that each side has. With no ``of``, triggers add to it or the players declare it."""

    side: Role | None = None  # only this side has it
    this_round: bool = False
    weights: dict[Word, Count] = {}
    sum: Literal["points", "wounds", "wounds left", "cost", "damage"] | None = None
    halved: Literal["up", "down"] | None = None  # each thing's figure, rounded that way
    groups: Literal["all", "half", "over half"] | None = None  # of a group must be selected
    to: Word | None = None  # what the damage was dealt to, if not to enemy fighters
    plus: Tags = ()  # other counts to add
    less: Word | None = None  # another count to take away

    @property
    def is_derived(self) -> bool:
        return bool(self.plus or self.less)

    @cached_property
    def lasts(self) -> bool:
        """Whether it is a running total, so that a declared figure holds in the next round."""
        if self.this_round:
            return False
        return self.is_of_the_gone or not (self.measures or self.is_of_control)


class Control(Selection):
    """How the selected things are held. With no test, only a declaration or mechanism says."""

    fighters: Phrases = ()  # those that keep these rules are present
    otherwise: Phrases = ()  # a second test, for when the first gives it to nobody
    most: Word | None = None  # a count, in place of a test
    weights: dict[Word, Count] = {}
    against: Tags = ()  # fighters that count against their own side
    extra_for: Literal["wounds", "points"] | None = None  # the greatest present counts twice
    persists: bool = False
    alone: bool = False  # any enemy present denies it
    odds: Count | None = None  # so many to one, in place of a plain majority
    models: Count = 0  # the fewest that hold it
    charge: Size | None = None  # an enemy within so many of its moves denies it
    once: bool = False  # a fighter is present at no more than one of them

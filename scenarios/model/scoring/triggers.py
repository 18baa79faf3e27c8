"""A scenario's own actions, and what happens at a set time or when something else does."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import BeforeValidator, PlainValidator, model_validator

from scenarios.board import BaseForm, all_rulings
from scenarios.model.scoring.conditions import Conditional
from scenarios.model.scoring.fields import Few, Player, Worth, WorthForm
from scenarios.model.scoring.mechanisms import MechanismSpec
from scenarios.model.scoring.selections import Selection
from scenarios.rules import Phrases
from scenarios.schema.forms import Form, Text, Word, as_list
from scenarios.text import InputError, display_name, listing

TIMES = ("round start", "before scoring", "round end")
NO_TOP = 1000  # where a line such as 4+ ends
HAPPENINGS = ("take down", "drop", "move")
# The keys that do something, each with the keys that only go with it.
_EFFECT_KEYS = {
    "place": ("count", "roll", "base", "threat", "rules"),
    "give": ("droppable",),
    "mark": ("only", "lapses"),
    "mark_fighter": ("only", "lapses"),
    "unmark": (),
    "claim": (),
    "damage": ("points",),
    "add": ("to", "floor"),
    "say": ("rules",),
    "remove": (),
    "take_down": (),
    "stop": (),
}


class Effect(Form):
    """``it`` is what the trigger is ``at``, and the ``actor`` is its ``fighter``."""

    place: Word | None = None  # a kind of marker or, with a base, of model
    count: WorthForm = Worth(1)
    roll: Word | None = None  # the name of the roll for a count that is a die
    base: BaseForm | None = None
    threat: bool = True  # the model is no player's
    rules: Phrases = ()  # for what is placed; with `say`, for the fighters to name
    give: Word | None = None  # a new token, to the fighter
    droppable: bool = True
    remove: Literal["it", "actor"] | None = None
    take_down: Literal["it", "actor"] | None = None
    mark: Word | None = None
    mark_fighter: Word | None = None
    unmark: Word | None = None  # off both `it` and the actor
    claim: bool = False  # `it` becomes the side's own
    damage: Literal["it", "actor"] | None = None
    points: WorthForm = Worth(1)  # of damage
    only: bool = False  # nothing else keeps that mark
    lapses: bool = False
    add: dict[Word, WorthForm] = {}  # to a count, or to the total
    to: Literal["own", "enemy", "actor", "attacker", "defender"] = "own"
    floor: bool = False
    say: Text | None = None
    stop: bool = False  # the trigger never fires again
    ruling: Word | None = None

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        doing = [name for name in _EFFECT_KEYS if name in self.model_fields_set]
        if not doing:
            raise InputError(f"an effect has {listing(_EFFECT_KEYS, 'or')}")
        allowed = {"ruling", *doing, *(key for name in doing for key in _EFFECT_KEYS[name])}
        for stray in sorted(self.model_fields_set - allowed):
            owners = [name for name, keys in _EFFECT_KEYS.items() if stray in keys]
            raise InputError(f"'{stray}' goes with {listing(owners, 'or')}")
        if self.count.per_round or not 1 <= self.count.times <= 100:
            raise InputError("'count' is from 1 to 100, or a die such as D3")
        if any(worth.faces for worth in (self.points, *self.add.values())):
            raise InputError(
                "this takes no die; give the trigger a 'roll' with a line for each face"
            )
        if self.ruling and self.ruling not in all_rulings():
            raise InputError(f"there is no ruling '{self.ruling}'")
        return self

    @property
    def most_placed(self) -> int:
        return self.count.faces or self.count.times

    @property
    def words(self) -> list[str]:
        return [word for word in (self.mark, self.mark_fighter, self.unmark) if word]

    @property
    def needs_it(self) -> bool:
        return bool(self.mark or self.claim or "it" in (self.remove, self.take_down, self.damage))

    @property
    def needs_fighter(self) -> bool:
        acted_on = (self.remove, self.take_down, self.damage, self.to)
        return bool(self.give or self.mark_fighter or "actor" in acted_on)


Effects = Annotated[tuple[Effect, ...], BeforeValidator(as_list)]


class Faces(NamedTuple):
    """A line of a roll's table. With no ``high``, it runs to the round's number."""

    low: int
    high: int | None

    def has(self, result: int, round_: int) -> bool:
        return self.low <= result <= (round_ if self.high is None else self.high)


def _faces(value: object) -> Faces:
    text = "".join(str(value).casefold().replace("–", "-").split())
    found = re.fullmatch(r"([0-9]{1,3})(?:(\+)|-([0-9]{1,3}|round))?", text)
    if not found:
        raise InputError(f"'{value}' is not a result such as 6, 1-3, 4+ or 1-round")
    high = str(NO_TOP) if found[2] else found[3] or found[1]
    return Faces(int(found[1]), None if high == "round" else int(high))


def _die(value: object) -> int:
    found = re.fullmatch(r"[dD]?([0-9]{1,3})", str(value).strip())
    if not found or not 1 <= int(found[1]) <= 100:
        raise InputError(f"'{value}' is not a die such as D3")
    return int(found[1])


FacesForm = Annotated[Faces, PlainValidator(_faces, json_schema_input_type=str)]
Die = Annotated[int, PlainValidator(_die, json_schema_input_type=int | str)]


class TriggerSpec(Conditional, MechanismSpec):
    action: Word | None = None  # what a fighter can do
    name: Word | None = None  # of one that is no action, and so of its roll
    when: Literal[
        "any time", "round start", "before scoring", "round end", "take down", "drop", "move"
    ] = "any time"
    by: Player | None = None
    if_level: Literal["nobody", "either"] = "nobody"
    at: Selection | None = None
    at_random: bool = False  # a die says which of those it is
    fighter: Selection | None = None
    needs_control: bool = False  # the fighter's side would hold it, were that settled now
    times: Few | None = None  # at each thing or, with no `at`, in all
    per_round: Few | None = None  # for each side
    roll: dict[FacesForm, Effects] = {}  # the first line that fits
    die: Die = 6
    bonus: Word | None = None  # a count to add to the roll
    test: dict[Literal["passed", "failed"], Effects] = {}
    then: Effects = ()
    last_time: Effects = ()  # as its `times` run out

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        for cause in self._misfits():
            raise InputError(cause)
        return self

    def _misfits(self) -> Iterator[str]:
        given, effects = self.model_fields_set, list(self.effects())
        has_fighter = self.action or self.when in HAPPENINGS
        if not effects and not self.action:
            yield "a trigger has 'then' or 'roll', to say what it does"
        if self.action and (self.name or self.when in HAPPENINGS or self.at_random):
            yield "an action has no 'name' or 'at_random', and its 'when' is a time in the round"
        if not self.action and self.when == "any time" and not self.is_rolled:
            yield "a trigger has 'action' or 'when'"
        if self.is_rolled and not self.title:
            yield "a trigger with a roll has a 'name', for its roll events"
        if not self.action and given & {"test", "needs_control"}:
            yield "'test' and 'needs_control' go with 'action'"
        if not self.roll and given & {"die", "bonus"}:
            yield "'die' and 'bonus' go with 'roll'"
        if self.at_random and self.roll:
            yield "a trigger has one die: give 'at_random' or 'roll'"
        if self.last_time and not self.times:
            yield "'last_time' goes with 'times'"
        if self.when in HAPPENINGS and self.by:
            yield f"'by' does not go with '{self.when}'; say whose under 'at' or 'fighter'"
        if self.at and not self.at.of and self.when not in HAPPENINGS:
            yield "'at' needs 'of', to say what it is about"
        needs_it = any(effect.needs_it or (effect.unmark and not has_fighter) for effect in effects)
        if (needs_it or self.at_random or self.needs_control) and not self.has_it:
            yield "this needs 'at', to say what it acts on"
        if (self.fighter or any(e.needs_fighter for e in effects)) and not has_fighter:
            yield "only an action, a take down, a drop or a move has a fighter; use 'at'"
        if self.depends_on_side and not (has_fighter or self.by):
            yield "this needs 'by', to say which side is meant"

    @property
    def title(self) -> str:
        return display_name(self.action or self.name or "")

    @property
    def has_it(self) -> bool:
        return bool(self.at) or self.when in HAPPENINGS

    @property
    def is_rolled(self) -> bool:
        return bool(self.roll) or self.at_random

    @property
    def depends_on_side(self) -> bool:
        relative = {"own", "enemy", "held", "taken", "kept", "carried", "felled", "closest"}
        return bool(self.at and self.at.words & relative) or any(
            (effect.add and effect.to in ("own", "enemy")) or effect.claim or not effect.threat
            for effect in self.effects()
        )

    def effects(self) -> Iterator[Effect]:
        for listed in (self.then, *self.roll.values(), *self.test.values(), self.last_time):
            yield from listed

    def count_roll(self, effect: Effect) -> str:
        """The name of the roll for how many the effect places."""
        return effect.roll or effect.place or ""

    @property
    def rolls(self) -> tuple[str, ...]:
        own = [self.name] if self.name and self.is_rolled else []
        return (*own, *(self.count_roll(e) for e in self.effects() if e.count.faces))

    @property
    def creates(self) -> tuple[str, ...]:
        return tuple(kind for e in self.effects() for kind in (e.place, e.give) if kind)

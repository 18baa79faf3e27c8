"""The ``rounds`` and ``armies`` of a layout file."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field, create_model, model_validator

from geometry import Table
from scenarios.formats.layout.reader import LayoutReader
from scenarios.model import FIELDS, VERBS, Army, Event, Layout, Round, Spawn
from scenarios.schema.forms import Angle, Count, Form, Text, Whole
from scenarios.schema.limits import LARGEST_NUMBER, over
from scenarios.schema.positions import Position
from scenarios.text import InputError, listing

MOST_ROUNDS = 200


_EACH_VERB: dict[str, Any] = dict.fromkeys(VERBS, (Text | None, None))
_Verbs: Any = create_model("Verbs", __base__=Form, **_EACH_VERB)


class EventForm(_Verbs):  # type: ignore[misc]
    """One of the verbs, with the keys that it takes."""

    as_: Text | None = Field(None, alias="as")
    id: Text | None = None
    by: Text | None = None
    to: Position | None = None
    at: Position | None = None
    facing: Angle | None = None
    for_: Text | None = Field(None, alias="for")
    closest: Text | None = None
    target: Text | None = None
    result: Count | None = None
    points: Annotated[Whole, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)] | None = None
    is_: Count | None = Field(None, alias="is")
    models: Count | None = None
    test: Literal["passed", "failed"] | None = None
    reason: Text | None = None

    @property
    def verb(self) -> str:
        return next(name for name in VERBS if name in self.model_fields_set)

    @property
    def details(self) -> dict[str, Any]:
        return {n.rstrip("_"): getattr(self, n) for n in self.model_fields_set if n not in VERBS}

    @model_validator(mode="after")
    def _one_verb_and_its_keys(self) -> "EventForm":
        verbs = [name for name in VERBS if name in self.model_fields_set]
        if len(verbs) > 1:
            raise InputError(f"{listing(verbs)} are separate events; give each its own entry")
        if not verbs:
            raise InputError(f"an event starts with one of {listing(VERBS, 'or')}")
        needs, takes = VERBS[self.verb].needs.split(), VERBS[self.verb].takes.split()
        if stray := sorted(set(self.details) - {*needs, *takes}):
            allowed = f"; it takes {listing(needs + takes)}" if needs or takes else ""
            raise InputError(f"'{stray[0]}' does not go with '{self.verb}'{allowed}")
        if absent := [name for name in needs if name not in self.details]:
            raise InputError(f"'{self.verb}' needs '{absent[0]}'")
        if self.verb != "correct" and (self.points or 0) < 0:
            raise InputError(f"the points of '{self.verb}' cannot be negative")
        return self


class RoundForm(Form):
    finished: bool = True
    events: list[EventForm] = []

    @model_validator(mode="before")
    @classmethod
    def _empty_round(cls, data: object) -> object:
        return {} if data is None else data


class SpawnForm(Form):
    id: Text | None = None
    attributes: Count = 0
    rewards: Count = 0


class ArmyForm(Form):
    points: Count | None = None
    retinue: Count | None = None
    champion_rewards: Count = 0
    follower_rewards: Count = 0
    spawn: list[SpawnForm] = []


def read_army(form: ArmyForm) -> Army:
    return Army(**{**dict(form), "spawn": tuple(Spawn(**dict(spawn)) for spawn in form.spawn)})


def read_rounds(forms: list[RoundForm], table: Table) -> list[Round]:
    return [Round(f.finished, tuple(read_event(e, table) for e in f.events)) for f in forms]


def read_event(form: EventForm, table: Table) -> Event:
    values = {FIELDS[name]: value for name, value in form.details.items()}
    if at := form.to or form.at:
        values["at"] = at.on(table)
    return Event(form.verb, getattr(form, form.verb), **values)


def with_rounds(layout: Layout, rounds: Sequence[Round], reader: LayoutReader) -> Layout:
    """The layout with those rounds, and every name in them as its owner spells it."""
    # A layout with no battle need not wait for the referee to load.
    from scenarios.formats.layout.event_names import EventNames

    if len(rounds) > MOST_ROUNDS:
        reader.take(over(MOST_ROUNDS, "rounds"), ("rounds",))
    names, resolved = EventNames(replace(layout, rounds=()), reader), []
    for number, round_ in enumerate(rounds):
        if not round_.finished and number < len(rounds) - 1:
            reader.fault(("rounds", number, "finished"), "only the last round can be unfinished")
        events = []
        for index, event in enumerate(round_.events):
            with reader.faults_at(path := ("rounds", number, "events", index)):
                events.append(names.resolve(event, path))
        resolved.append(Round(round_.finished, tuple(events)))
    return replace(layout, rounds=tuple(resolved))

"""The ``rounds`` and ``armies`` of a layout file."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from scenarios.errors import InputError
from scenarios.files.forms import Angle, At, Count, Form, Text, Whole, point_as_data, trimmed
from scenarios.files.limits import LARGEST_NUMBER, over
from scenarios.files.reader import Reader, point_on
from scenarios.layout import Layout
from scenarios.referee.events import FIELDS, VERBS, Army, Event, Round, Spawn
from scenarios.wording import listing

MOST_ROUNDS = 200


class EventForm(Form):
    """One of the verbs, with the keys that it takes."""

    move: Text | None = None
    arrive: Text | None = None
    activate: Text | None = None
    take_down: Text | None = None
    damage: Text | None = None
    heal: Text | None = None
    escape: Text | None = None
    pick_up: Text | None = None
    drop: Text | None = None
    pick: Text | None = None
    remove: Text | None = None
    burn: Text | None = None
    loot: Text | None = None
    capture: Text | None = None
    initiative: Text | None = None
    roll_off: Text | None = None
    roll: Text | None = None
    place: Text | None = None
    search: Text | None = None
    siphon: Text | None = None
    plunder: Text | None = None
    control: Text | None = None
    carry: Text | None = None
    count: Text | None = None
    correct: Text | None = None

    as_: Text | None = Field(None, alias="as")
    id: Text | None = None
    by: Text | None = None
    to: At | None = None
    at: At | None = None
    facing: Angle | None = None
    for_: Text | None = Field(None, alias="for")
    closest: Text | None = None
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


def read_rounds(forms: list[RoundForm], layout: Layout, reader: Reader) -> tuple[Round, ...]:
    """The rounds, with every name as its owner spells it."""
    from scenarios.files.event_names import Names  # a layout with no battle need not wait for it

    if len(forms) > MOST_ROUNDS:
        reader.take(over(MOST_ROUNDS, "rounds"), ("rounds",))
    names, rounds = Names(layout, reader), []
    for number, form in enumerate(forms):
        if not form.finished and number < len(forms) - 1:
            reader.fault(("rounds", number, "finished"), "only the last round can be unfinished")
        events = []
        for index, entry in enumerate(form.events):
            try:
                events.append(
                    names.resolve(_event(entry, layout), ("rounds", number, "events", index))
                )
            except InputError as error:
                reader.take(error, ("rounds", number, "events", index))
        rounds.append(Round(form.finished, tuple(events)))
    return tuple(rounds)


def _event(form: EventForm, layout: Layout) -> Event:
    values = {FIELDS[name]: value for name, value in form.details.items()}
    if at := form.to or form.at:
        values["at"] = point_on(layout.table, at)
    return replace(Event(form.verb, getattr(form, form.verb)), **values)


def army_as_data(army: Army) -> dict[str, object]:
    return trimmed(
        points=army.points,
        retinue=army.retinue,
        champion_rewards=army.champion_rewards or None,
        follower_rewards=army.follower_rewards or None,
        spawn=[trimmed(**vars(spawn)) for spawn in army.spawn],
    )


def rounds_as_data(rounds: tuple[Round, ...]) -> list[object]:
    return [
        {**({} if r.finished else {"finished": False}), "events": [*map(_event_as_data, r.events)]}
        for r in rounds
    ]


def _event_as_data(event: Event) -> dict[str, object]:
    verb = VERBS[event.verb]
    values = {**vars(event), "at": event.at and point_as_data(event.at)}
    keys = [name for name in FIELDS if name in (*verb.needs.split(), *verb.takes.split())]
    return trimmed(**{event.verb: event.subject}, **{name: values[FIELDS[name]] for name in keys})

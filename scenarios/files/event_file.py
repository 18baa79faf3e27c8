"""The event file: an event's rounds and tables."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field, model_validator

from scenarios.catalogue import find_scenario
from scenarios.errors import Fault, InputError
from scenarios.files.collection_file import CollectionEntry, read_collection
from scenarios.files.deployment_form import DeploymentEntry, read_deployment
from scenarios.files.document import Document, KeyPath
from scenarios.files.forms import FORMAT, Count, Form, Format, Text, Texts, as_list
from scenarios.files.layout_file import load_layout
from scenarios.files.reader import Reader
from scenarios.games import Game, find_game
from scenarios.layout import Layout
from scenarios.lengths import read_number
from scenarios.organising.event import MOST, Event, EventRound, EventTable, one_to_most
from scenarios.scenario import Scenario
from scenarios.tables.collection import Collection
from scenarios.wording import key

_DRAWN = ("any", "random")


def _entries(value: object) -> object:
    """A number stands for that many, with nothing said about any of them."""
    if isinstance(value, str) and not value.strip().lstrip("+-")[:1].isdigit():
        return value.split(",")
    if isinstance(value, str | int | float):
        return [{}] * one_to_most(read_number(value))
    return as_list(value)


class EventRoundForm(Form):
    scenario: Text | None = None
    deployment: DeploymentEntry | None = None
    layout: Texts = ()
    notes: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, data: object) -> object:
        return data if isinstance(data, dict) else {"scenario": data}

    @model_validator(mode="after")
    def _saved_or_not(self) -> "EventRoundForm":
        if self.layout and (self.scenario or self.deployment):
            raise InputError("a saved layout has its own scenario and deployment; leave them out")
        return self


class EventTableForm(Form):
    name: Text | None = None
    count: Annotated[Count, Field(ge=1, le=MOST)] = 1
    collection: CollectionEntry | None = None
    layout: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, data: object) -> object:
        return data if isinstance(data, dict) else {"name": data}

    @model_validator(mode="after")
    def _built_or_not(self) -> "EventTableForm":
        if self.layout and self.collection:
            raise InputError("a table has a collection to lay out, or a layout's terrain, not both")
        return self


class EventForm(Form):
    format: Format = FORMAT
    name: Text | None = None
    notes: Text | None = None
    game: Text | None = None
    seed: Count | None = None
    matched: bool = False
    fair: bool = False
    fresh_terrain: bool = False
    scenarios: Texts = ()
    collection: CollectionEntry | None = None
    rounds: Annotated[list[EventRoundForm], BeforeValidator(_entries)] = []
    tables: Annotated[list[EventTableForm], BeforeValidator(_entries)] = []


@dataclass(frozen=True)
class _Entry(Document):
    """A round or a table, for the readers that expect their key at the top of a document."""

    within: KeyPath = ()

    def fault(self, path: KeyPath, cause: str) -> Fault:
        return super().fault((*self.within, *path), cause)


def read_event(document: Document, folder: Path) -> Event:
    reader = Reader(document, folder)
    form = reader.form(EventForm)
    pool = [_scenario(name, reader, ("scenarios", n)) for n, name in enumerate(form.scenarios)]
    entries = [_entry(reader, "rounds", index) for index in range(len(form.rounds))]
    event = Event(
        tuple(map(_round, form.rounds, entries)),
        pool=tuple(filter(None, pool)),
        name=form.name,
        notes=form.notes,
        game=_game(form.game, reader),
        seed=form.seed,
        matched=form.matched,
        fair=form.fair,
        fresh_terrain=form.fresh_terrain,
        fault_at=document.fault,
    )
    game = event.main_game
    tables = (
        _tables(table, game, _entry(reader, "tables", n)) for n, table in enumerate(form.tables)
    )
    event = replace(
        event,
        rounds=tuple(
            _with_map(each, written.deployment, game, entry)
            for each, written, entry in zip(event.rounds, form.rounds, entries, strict=True)
        ),
        tables=tuple(table for alike in tables for table in alike),
        collection=_collection(form.collection, game, reader),
    )
    reader.finish()
    return event


def _entry(reader: Reader, name: str, index: int) -> Reader:
    whole = reader.document
    part = _Entry(whole.data, whole.file, whole.text, whole.first_line, within=(name, index))
    return Reader(part, reader.folder, reader.faults)


def _game(name: str | None, reader: Reader) -> Game | None:
    try:
        return find_game(name) if name else None
    except InputError as error:
        reader.take(error, ("game",))
        return None


def _scenario(name: str | None, reader: Reader, path: KeyPath) -> Scenario | None:
    try:
        return find_scenario(name, reader.folder) if name and key(name) not in _DRAWN else None
    except InputError as error:
        reader.take(error, path)
        return None


def _layout(name: str, reader: Reader) -> Layout | None:
    try:
        return load_layout(reader.path_to(name))
    except InputError as error:
        reader.take(error, ("layout",))
        return None


def _collection(entry: CollectionEntry, game: Game, reader: Reader) -> Collection | None:
    return None if entry is None else read_collection(entry, game, reader)


def _round(form: EventRoundForm, reader: Reader) -> EventRound:
    if saved := [layout for name in form.layout if (layout := _layout(name, reader))]:
        return EventRound.of_layouts(*saved, notes=form.notes)
    return EventRound(_scenario(form.scenario, reader, ("scenario",)), notes=form.notes)


def _with_map(this: EventRound, entry: DeploymentEntry, game: Game, reader: Reader) -> EventRound:
    if entry is None or (isinstance(entry, str) and key(entry) in _DRAWN):
        return this
    deployment = read_deployment(entry, this.scenario.game if this.scenario else game, reader)
    return replace(this, deployment=deployment, draws_map=False)


def _tables(form: EventTableForm, game: Game, reader: Reader) -> list[EventTable]:
    built = _layout(form.layout, reader) if form.layout else None
    return [EventTable(form.name, _collection(form.collection, game, reader), built)] * form.count

"""The event file: a tournament's rounds and tables."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, model_validator

from scenarios.board import Game, at_edition
from scenarios.board.table_form import TableForm
from scenarios.formats.collection import find_collection
from scenarios.formats.deployment import find_unfitted
from scenarios.formats.game import game_if_none_is_named, game_named
from scenarios.formats.layout.file import load_layout
from scenarios.formats.scenario.finding import find_pack, find_scenario
from scenarios.formats.scenario.form import SidequestEntries
from scenarios.formats.scenario.sidequests import read_sidequests
from scenarios.formats.timetable import BreakForm, SlotForm, read_breaks, round_slots
from scenarios.model.collection import Collection
from scenarios.model.layout import Layout
from scenarios.model.scenario import Scenario
from scenarios.model.tournament import (
    MOST_ROUNDS_OR_TABLES,
    Tournament,
    TournamentRound,
    TournamentTable,
    rounds_or_tables,
)
from scenarios.schema.document import Document
from scenarios.schema.forms import FORMAT, Count, Form, Format, Text, Texts, as_list
from scenarios.schema.named_file import file_in
from scenarios.schema.reader import Reader
from scenarios.text import InputError, KeyPath, key, read_number

DRAWN = ("any", "random")


def _entries(value: object) -> object:
    """A number stands for that many, with nothing said about any of them."""
    if isinstance(value, str) and not value.strip().lstrip("+-")[:1].isdigit():
        return value.split(",")
    if isinstance(value, str | int | float):
        return [{}] * rounds_or_tables(read_number(value))
    return as_list(value)


class TournamentRoundForm(SlotForm):
    short_for = "scenario"
    scenario: Text | None = None
    deployment: Any | None = None  # a name, a path, or a DeploymentForm
    sidequests: SidequestEntries = ()
    layout: Texts = ()
    notes: Text | None = None

    @model_validator(mode="after")
    def _saved_or_not(self) -> "TournamentRoundForm":
        if self.layout and (self.scenario or self.deployment):
            raise InputError("a saved layout has its own scenario and deployment; leave them out")
        return self


class TournamentTableForm(Form):
    short_for = "name"
    name: Text | None = None
    count: Annotated[Count, Field(ge=1, le=MOST_ROUNDS_OR_TABLES)] = 1
    collection: Any | None = None  # "built-in", a path, or a CollectionForm
    layout: Text | None = None
    table: TableForm | None = None

    @model_validator(mode="after")
    def _built_or_not(self) -> "TournamentTableForm":
        if self.layout and self.table:
            raise InputError("a layout has its own table; leave 'table' out")
        return self


class TournamentForm(Form):
    format: Format = FORMAT
    name: Text | None = None
    notes: Text | None = None
    date: Text | None = None
    breaks: Annotated[list[BreakForm], BeforeValidator(as_list)] = []
    game: Any | None = None  # a name, a path, or a GameForm
    pack: Text | None = None
    edition: Count | None = None
    seed: Count | None = None
    matched: bool = False
    fair: bool = False
    fresh_terrain: bool = False
    scenarios: Texts = ()
    collection: Any | None = None  # "built-in", a path, or a CollectionForm
    rounds: Annotated[list[TournamentRoundForm], BeforeValidator(_entries)] = []
    tables: Annotated[list[TournamentTableForm], BeforeValidator(_entries)] = []


def read_tournament(document: Document, folder: Path, given: Game | None = None) -> Tournament:
    """A game that is ``given`` takes the place of the file's."""
    reader = Reader(document, folder)
    form = reader.form(TournamentForm)

    if form.game is not None and not given:
        given = reader.attempt(("game",), game_named, form.game, folder, document)
    own = None if not given or given.is_named_by_id else given  # for files that name none

    def readers(name: str, count: int) -> list[Reader]:
        return [Reader(document.part((name, n)), folder, reader.faults) for n in range(count)]

    pool = [_scenario(name, own, reader, ("scenarios", n)) for n, name in enumerate(form.scenarios)]
    of_rounds = readers("rounds", len(form.rounds))
    plain = ("name", "notes", "date", "seed", "matched", "fair", "fresh_terrain", "edition")
    tournament = Tournament(
        tuple(map(partial(_round, own), form.rounds, of_rounds)),
        pool=tuple(filter(None, pool)),
        game=given,
        fault_at=document.fault,
        pack=reader.attempt(("pack",), find_pack, form.pack) if form.pack else None,
        **{name: getattr(form, name) for name in plain},
    )
    game = tournament.main_game
    if form.edition is not None:
        reader.attempt(("edition",), at_edition, game, form.edition)
    rounds = tuple(map(partial(_with_map, game), tournament.rounds, form.rounds, of_rounds))
    tables = sum(map(partial(_tables, game), form.tables, readers("tables", len(form.tables))), ())
    collection = _collection(form.collection, game, reader)
    slots = round_slots(form.rounds, form.date, reader)
    rounds = tuple(replace(each, slot=slot) for each, slot in zip(rounds, slots, strict=True))
    breaks = read_breaks(form.breaks, slots, form.date, reader)
    reader.finish()
    return replace(tournament, rounds=rounds, tables=tables, collection=collection, breaks=breaks)


def _scenario(
    name: str | None, game: Game | None, reader: Reader, path: KeyPath
) -> Scenario | None:
    named = name and key(name) not in DRAWN
    return reader.attempt(path, find_scenario, name, reader.folder, game) if named else None


def _layout(name: str, game: Game | None, reader: Reader) -> Layout | None:
    path = reader.attempt(("layout",), file_in, reader.folder, name)
    return reader.attempt(("layout",), load_layout, path, str(path), game) if path else None


def _collection(entry: object, game: Game, reader: Reader) -> Collection | None:
    named = entry, game, reader.folder, reader.document
    return None if entry is None else reader.attempt(("collection",), find_collection, *named)


def _round(game: Game | None, form: TournamentRoundForm, reader: Reader) -> TournamentRound:
    if saved := [layout for name in form.layout if (layout := _layout(name, game, reader))]:
        this = TournamentRound.of_layouts(*saved)
    else:
        this = TournamentRound(_scenario(form.scenario, game, reader, ("scenario",)))
    return replace(this, notes=form.notes, sidequests=read_sidequests(form.sidequests, reader))


def _with_map(
    game: Game, this: TournamentRound, form: TournamentRoundForm, reader: Reader
) -> TournamentRound:
    entry, game = form.deployment, this.scenario.game if this.scenario else game
    if entry is None or (isinstance(entry, str) and key(entry) in DRAWN):
        return this
    named = entry, game, reader.folder, this.scenario and this.scenario.table, reader.document
    found = reader.attempt(("deployment",), find_unfitted, *named)
    return replace(this, deployment=found, draws_map=False)


def _tables(game: Game, form: TournamentTableForm, reader: Reader) -> tuple[TournamentTable, ...]:
    built = _layout(form.layout, game_if_none_is_named(game), reader) if form.layout else None
    collection = _collection(form.collection, game, reader)
    size = form.table.table() if form.table else None
    if built and form.collection is not None:
        if built.terrain:
            cause = "a table has a collection to lay out, or a layout's terrain; leave one out"
            reader.fault((), cause)
        size = built.table
        built = None
    return (TournamentTable(form.name, collection, built, size),) * form.count

"""Deployment maps in files: the built-in ones, a user's own, and a layout's ``deployment``."""

from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, model_validator

from geometry import Line, Point, Table, holds
from scenarios.board import DATA, Game
from scenarios.model import COLOURS, NO_MAP, Deployment, DeploymentPoint, Scenario
from scenarios.schema.document import Document
from scenarios.schema.forms import FORMAT, Count, Form, Format, Text, Word
from scenarios.schema.named_file import named_document, shipped_document
from scenarios.schema.positions import Position
from scenarios.schema.reader import Reader
from scenarios.text import InputError, did_you_mean, listing, position, slug


class DeploymentPointForm(Form):
    colour: Literal["red", "blue", "green"]
    group: Word
    round: Annotated[Count, Field(ge=1)] = 1
    at: Position | None = None
    line: tuple[Position, Position] | None = None
    edge: Literal["north", "east", "south", "west"] | None = None

    @model_validator(mode="after")
    def _one_place(self) -> "DeploymentPointForm":
        if [self.at, self.line, self.edge].count(None) != 2:
            raise InputError("give one of at: [x, y], line: [[x, y], [x, y]] and edge: north")
        return self


class DeploymentForm(Form):
    format: Format = FORMAT
    name: Text = "Own deployment"
    pack: Text | None = None
    matched: bool = False
    ours: bool = False
    points: list[DeploymentPointForm]


@cache
def _paths(game_id: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted((DATA / "maps" / game_id).glob("*.yaml"))}


@cache
def _built_in(name: str, game: Game) -> Deployment:
    return replace(_deployment(shipped_document(_paths(game.id)[name], name), game.table), id=name)


def deployments(game: Game, matched: bool = False) -> list[Deployment]:
    """The game's built-in maps; those for matched play alone if asked."""
    found = [_built_in(name, game) for name in _paths(game.id)]
    return [each for each in found if each.matched or not matched]


def maps_to_draw(scenario: Scenario, matched: bool) -> list[Deployment]:
    """The built-in maps that may go with it. One that stands in for its own favours no side."""
    maps = deployments(scenario.game, matched)
    return [m for m in maps if not scenario.map_unknown or m.is_symmetric(scenario.game.table)]


def find_deployment(
    entry: object,
    game: Game,
    folder: Path | None = None,
    table: Table | None = None,
    outer: Document | None = None,
) -> Deployment | None:
    """A built-in map, one that ``outer`` spells out or, given a ``folder``, one in a file."""
    found = find_unfitted(entry, game, folder, table, outer)
    return found and found.fitted(game.table, table or game.table)


def find_unfitted(
    entry: object,
    game: Game,
    folder: Path | None,
    table: Table | None,
    outer: Document | None = None,
) -> Deployment | None:
    """The same, but a built-in map stays as drawn, since the table may yet change."""
    if isinstance(entry, str) and not Path(entry).suffix:
        name = _built_in_name(entry, game)
        return _built_in(name, game) if name else None
    return _deployment(named_document(entry, "deployment", folder, outer), table or game.table)


@lru_cache(maxsize=128)
def _built_in_name(written: str, game: Game) -> str | None:
    def bare(name: str) -> str:
        return name.removeprefix("the-").replace("-", "")

    known, name = _paths(game.id), slug(written.removeprefix(f"{game.id}/"))
    found = next((each for each in known if bare(each) == bare(name)), None)
    if found or name == NO_MAP:
        return found
    for each in deployments(game):  # an id stays as it is when a title is corrected
        if bare(slug(each.name)) == bare(name):
            return each.id
    hint = did_you_mean(name, known) or (
        f" It has {listing(known)}." if known else " Give your own, in a file or inline."
    )
    raise InputError(f"{game.name} has no deployment map '{written}'.{hint}")


def _deployment(document: Document, table: Table) -> Deployment:
    form = (reader := Reader(document)).form(DeploymentForm)
    points = []
    for index, point in enumerate(form.points):
        with reader.faults_at(("points", index)):
            for start, end in _stretches(point, table):
                points.append(DeploymentPoint(point.colour, point.group, point.round, start, end))
    if not form.points:
        reader.fault(("points",), f"a deployment needs points for {listing(COLOURS)}")
    reader.finish()
    return Deployment(
        form.name, tuple(points), matched=form.matched, ours=form.ours, pack=form.pack
    )


def _stretches(form: DeploymentPointForm, table: Table) -> list[tuple[Point, Point | None]]:
    if form.edge:
        edge = table.edges.get(form.edge)
        if not isinstance(edge, Line):
            raise InputError(f"this table has no one straight {form.edge} edge; give a line")
        return list(edge.segments)
    ends = [at.on(table)[:2] for at in form.line or [form.at] if at]
    for end in ends:
        if not holds(table.shape, end):
            raise InputError(f"the deployment point {position(end)} is off the table")
    return [(ends[0], ends[-1] if ends[-1] != ends[0] else None)]

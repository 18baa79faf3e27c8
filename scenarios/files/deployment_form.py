"""Deployment maps in files: the built-in ones, a user's own, and a layout's ``deployment``."""

from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from geometry.nearest import holds
from geometry.shapes import Line, Point
from geometry.table import Table
from scenarios.errors import InputError, did_you_mean
from scenarios.files.document import Document
from scenarios.files.forms import (
    FORMAT,
    At,
    Count,
    Form,
    Format,
    Text,
    Word,
    point_as_data,
    trimmed,
)
from scenarios.files.named_file import named_form
from scenarios.files.reader import Reader, point_on
from scenarios.games import Game
from scenarios.rulings import DATA
from scenarios.tables.deployments import COLOURS, Deployment, DeploymentPoint
from scenarios.wording import listing, position, slug

NONE = "none"
DeploymentEntry = Any  # a name, a path, or a DeploymentForm


class PointForm(Form):
    colour: Literal["red", "blue", "green"]
    group: Word
    round: Annotated[Count, Field(ge=1)] = 1
    at: At | None = None
    line: tuple[At, At] | None = None
    edge: Literal["north", "east", "south", "west"] | None = None

    @model_validator(mode="after")
    def _one_place(self) -> "PointForm":
        if [self.at, self.line, self.edge].count(None) != 2:
            raise InputError("give one of at: [x, y], line: [[x, y], [x, y]] and edge: north")
        return self


class DeploymentForm(Form):
    format: Format = FORMAT
    name: Text = "Own deployment"
    matched: bool = False
    ours: bool = False
    points: list[PointForm]


@cache
def _paths(game_id: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted((DATA / "maps" / game_id).glob("*.yaml"))}


@cache
def _built_in(name: str, game: Game) -> Deployment:
    form, reader, path = named_form(DeploymentForm, _paths(game.id)[name])
    return replace(_deployment(form, game.table, reader, path), id=name)


def deployments(game: Game, matched: bool = False) -> list[Deployment]:
    """The game's built-in maps; those for matched play alone if asked."""
    found = [_built_in(name, game) for name in _paths(game.id)]
    return [each for each in found if each.matched or not matched]


def find_deployment(
    name: str | Path, game: Game, folder: Path | None = None, table: Table | None = None
) -> Deployment | None:
    """The map of that name or, given a ``folder`` to start from, in that file. "none" is None."""
    return _find(name, game, table or game.table, Reader(Document(None), folder), ())


def read_deployment(
    entry: DeploymentEntry, game: Game, reader: Reader, table: Table | None = None
) -> Deployment | None:
    """What a document has under ``deployment``. Faults go to the reader."""
    try:
        return _find(entry, game, table or game.table, reader, ("deployment",))
    except InputError as error:
        reader.take(error, ("deployment",))
        return None


def _find(
    entry: DeploymentEntry, game: Game, table: Table, reader: Reader, path: tuple[str, ...]
) -> Deployment | None:
    if isinstance(entry, str) and not Path(entry).suffix:
        name = _built_in_name(entry, game.id, game.name)
        return _built_in(name, game).fitted(game.table, table) if name else None
    form, inner, path_within = named_form(DeploymentForm, entry, reader, path)
    return _deployment(form, table, inner, path_within)


@lru_cache(maxsize=128)
def _built_in_name(written: str, game_id: str, game_name: str) -> str | None:
    def bare(name: str) -> str:
        return name.removeprefix("the-").replace("-", "")

    known, name = _paths(game_id), slug(written.removeprefix(f"{game_id}/"))
    found = next((each for each in known if bare(each) == bare(name)), None)
    if found or name == NONE:
        return found
    hint = did_you_mean(name, known) or (
        f" It has {listing(known)}." if known else " Give your own, in a file or inline."
    )
    raise InputError(f"{game_name} has no deployment map '{written}'.{hint}")


def _deployment(
    form: DeploymentForm, table: Table, reader: Reader, path: tuple[str | int, ...]
) -> Deployment:
    points = []
    for index, point in enumerate(form.points):
        try:
            for start, end in _stretches(point, table):
                points.append(DeploymentPoint(point.colour, point.group, point.round, start, end))
        except InputError as error:
            reader.take(error, (*path, "points", index))
    if not form.points:
        reader.fault((*path, "points"), f"a deployment needs points for {listing(COLOURS)}")
    reader.finish()
    return Deployment(form.name, tuple(points), matched=form.matched, ours=form.ours)


def _stretches(form: PointForm, table: Table) -> list[tuple[Point, Point | None]]:
    if form.edge:
        edge = table.edges.get(form.edge)
        if not isinstance(edge, Line):
            raise InputError(f"this table has no one straight {form.edge} edge; give a line")
        return list(edge.segments)
    ends = [point_on(table, at)[:2] for at in form.line or [form.at] if at]
    for end in ends:
        if not holds(table.shape, end):
            raise InputError(f"the deployment point {position(end)} is off the table")
    return [(ends[0], ends[-1] if ends[-1] != ends[0] else None)]


def deployment_as_data(deployment: Deployment) -> object:
    """A built-in map by its id; any other in full."""
    return deployment.id or trimmed(
        name=deployment.name,
        matched=deployment.matched or None,
        ours=deployment.ours or None,
        points=[
            trimmed(
                colour=point.colour,
                group=point.group,
                round=point.round,
                at=None if point.end else point_as_data(point.start),
                line=point.end and [point_as_data(point.start), point_as_data(point.end)],
            )
            for point in deployment.points
        ],
    )

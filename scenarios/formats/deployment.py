"""Deployment maps in files: the built-in ones, a user's own, and a layout's ``deployment``."""

from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, WithJsonSchema, model_validator

from geometry import Table
from scenarios.board import DATA, Game
from scenarios.model import (
    COLOURS,
    MAP_COLOURS,
    NO_MAP,
    Deployment,
    DeploymentPoint,
    DeploymentZone,
    Scenario,
)
from scenarios.model.deployment import straight_edge, strip_along
from scenarios.schema.document import Document
from scenarios.schema.forms import FORMAT, Count, Form, Format, Size, Text, Word
from scenarios.schema.named_file import named_document, shipped_document
from scenarios.schema.positions import OutlineForm, Position
from scenarios.schema.reader import Reader
from scenarios.text import InputError, did_you_mean, listing, quoted, slug

Edge = Literal["north", "east", "south", "west"]
# A game may have names of its own for these.
Colour = Annotated[Word, WithJsonSchema({"anyOf": [{"enum": [*MAP_COLOURS]}, {"type": "string"}]})]


class _PlaceForm(Form):
    colour: Colour
    group: Word | None = None
    round: Annotated[Count, Field(ge=1)] = 1


class DeploymentPointForm(_PlaceForm):
    at: Position | None = None
    line: tuple[Position, Position] | None = None
    edge: Edge | None = None

    @model_validator(mode="after")
    def _one_place(self) -> "DeploymentPointForm":
        if [self.at, self.line, self.edge].count(None) != 2:
            raise InputError("give one of at: [x, y], line: [[x, y], [x, y]] and edge: north")
        return self


class DeploymentZoneForm(_PlaceForm):
    outline: OutlineForm | None = None
    edge: Edge | None = None
    depth: Size | None = None

    @model_validator(mode="after")
    def _one_shape(self) -> "DeploymentZoneForm":
        if self.outline and (self.edge or self.depth):
            raise InputError("a zone has an outline, or an edge and a depth, but not both")
        if not self.outline and not (self.edge and self.depth):
            raise InputError(
                "a zone needs both edge: east and depth: 12, or outline: [[x, y], [x, y], [x, y]]"
            )
        return self


class DeploymentForm(Form):
    format: Format = FORMAT
    name: Text = "Own deployment"
    pack: Text | None = None
    matched: bool = False
    ours: bool = False
    points: list[DeploymentPointForm] = []
    zones: list[DeploymentZoneForm] = []


@cache
def _paths(folder: str | None) -> dict[str, Path]:
    found = sorted((DATA / "maps" / folder).glob("*.yaml")) if folder else []
    return {path.stem: path for path in found}


@cache
def _built_in(name: str, game: Game) -> Deployment:
    document = shipped_document(_paths(game.maps)[name], name)
    return replace(_deployment(document, game, game.table), id=name)


def deployments(game: Game, matched: bool = False) -> list[Deployment]:
    """The game's built-in maps; those for matched play alone if asked."""
    found = [_built_in(name, game) for name in _paths(game.maps)]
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
    document = named_document(entry, "deployment", folder, outer)
    return _deployment(document, game, table or game.table)


@lru_cache(maxsize=128)
def _built_in_name(written: str, game: Game) -> str | None:
    def bare(name: str) -> str:
        return name.removeprefix("the-").replace("-", "")

    known, name = _paths(game.maps), slug(written.removeprefix(f"{game.id}/"))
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


def _deployment(document: Document, game: Game, table: Table) -> Deployment:
    form = (reader := Reader(document)).form(DeploymentForm)
    points, zones = [], []
    for index, point in enumerate(form.points):
        with reader.faults_at(("points", index)):
            points += _points(point, game, table)
    for index, zone in enumerate(form.zones):
        with reader.faults_at(("zones", index)):
            zones.append(_zone(zone, game, table))
    if not form.points and not form.zones:
        colours = listing(map(game.colour_name, COLOURS))
        reader.fault(("points",), f"a deployment needs points or zones for {colours}")
    reader.finish()
    return Deployment(
        form.name,
        tuple(points),
        matched=form.matched,
        ours=form.ours,
        pack=form.pack,
        zones=tuple(zones),
    )


def _colour(word: str, game: Game) -> str:
    if (colour := game.colour_id(word)) in MAP_COLOURS:
        return colour
    known = [game.colour_name(each) for each in MAP_COLOURS]
    raise InputError(
        f"colour is {listing(known, 'or')}, not {quoted(word)}.{did_you_mean(word, known)}"
    )


def _points(form: DeploymentPointForm, game: Game, table: Table) -> list[DeploymentPoint]:
    """One, unless it names an edge that has several stretches."""
    colour = _colour(form.colour, game)
    if form.edge:
        stretches = straight_edge(form.edge, table, "a line").segments
        return [DeploymentPoint(colour, form.group, form.round, *ends) for ends in stretches]
    ends = dict.fromkeys(at.on(table)[:2] for at in form.line or [form.at] if at)
    point = DeploymentPoint(colour, form.group, form.round, *ends)
    point.require_on(table)
    return [point]


def _zone(form: DeploymentZoneForm, game: Game, table: Table) -> DeploymentZone:
    owner = _colour(form.colour, game), form.group, form.round
    if form.edge and form.depth:
        strip = form.edge, form.depth
        return DeploymentZone(*owner, strip_along(*strip, table), strip)
    assert form.outline
    zone = DeploymentZone(*owner, form.outline)
    zone.require_on(table)
    return zone

"""Reading the layout file."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, model_validator

from geometry.table import EDGES, Table
from scenarios.catalogue import find_scenario
from scenarios.errors import InputError, did_you_mean
from scenarios.files.battle_form import ArmyForm, RoundForm, read_army, read_rounds
from scenarios.files.deployment_form import DeploymentEntry, read_deployment
from scenarios.files.document import Document, parse, read_text
from scenarios.files.forms import (
    FORMAT,
    Angle,
    At,
    BaseForm,
    Count,
    Form,
    Format,
    OutlineForm,
    Size,
    Tags,
    Text,
    Texts,
    Whole,
    Word,
    field_name,
)
from scenarios.files.reader import Reader, point_on
from scenarios.files.scenario_file import ScenarioForm, marker_kind, scenario_from
from scenarios.files.terrain_form import CollectionEntry, FeatureForm, read_terrain
from scenarios.games import WARCRY, find_game
from scenarios.house_rules import SWITCHES, HouseRules
from scenarios.layout import Layout, fresh_id
from scenarios.pieces import USUAL_BASE, Fighter, Marker
from scenarios.scenario import Scenario, open_table
from scenarios.setup.steps import Baggage, Pick, Roll
from scenarios.wording import key, listing

TableSize = Annotated[Size, Field(le=1000)]


class TableForm(Form):
    width: TableSize | None = None
    depth: TableSize | None = None
    diameter: TableSize | None = None
    outline: OutlineForm | None = None

    @model_validator(mode="after")
    def _one_shape(self) -> "TableForm":
        if self.model_fields_set not in ({"width", "depth"}, {"diameter"}, {"outline"}):
            raise InputError("a table has a width and a depth, or a diameter, or an outline")
        return self

    def table(self) -> Table:
        if self.width and self.depth:
            return Table.rectangle(self.width, self.depth)
        return Table(self.outline) if self.outline else Table.round(self.diameter or 0)


class MarkerForm(Form):
    id: Text | None = None
    kind: Word
    at: At
    side: Text | None = None
    tags: Tags = ()


class FighterForm(Form):
    id: Text
    side: Text
    name: Text | None = None
    base: BaseForm = USUAL_BASE
    at: At | None = None
    facing: Angle = 0.0
    tags: Tags = ()
    group: Word | None = None
    points: Count | None = None
    wounds: Count | None = None
    height: Size | None = None
    move: Size | None = None
    die: Count | None = None
    fleet: Count = 0
    models: Count = 1
    deployed_at: At | None = None
    deployed_in: Count | None = None


class HouseRulesForm(Form):
    cylinder: bool = False
    chain: bool = False
    every_feature: bool = False
    late_wavering: bool = False
    token_size: Size | None = None
    unit: Size | None = None
    rounds: Annotated[Count, Field(ge=1, le=100)] | None = None
    circle_size: Annotated[Count, Field(ge=1, le=100)] | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_list(cls, data: object) -> object:
        names = [data] if isinstance(data, str) else data
        return {field_name(str(name)): True for name in names} if isinstance(names, list) else data


class ColoursForm(Form):
    red: Text | None = None
    blue: Text | None = None


class RolesForm(Form):
    attacker: Text | None = None
    defender: Text | None = None


class LayoutForm(Form):
    format: Format = FORMAT
    name: Text | None = None
    scenario: Any = None  # a name, or a ScenarioForm
    game: Text | None = None  # for a layout with no scenario
    seed: Whole | None = None
    table: TableForm | None = None
    deployment: DeploymentEntry | None = None
    colours: ColoursForm | None = None
    roles: RolesForm | None = None
    players: Texts = ()
    armies: dict[Text, ArmyForm] = {}
    house_rules: HouseRulesForm | None = None
    collection: CollectionEntry | None = None
    terrain: list[FeatureForm] = []
    markers: list[MarkerForm] = []
    fighters: list[FighterForm] = []
    choices: dict[Word, Texts] = {}
    rounds: list[RoundForm] = []


class _InlineScenario(Form):
    scenario: ScenarioForm


def load_layout(path: Path, game: str | None = None) -> Layout:
    """The one layout in a file. ``game`` is for a layout that names neither game nor scenario."""
    return read_layout(parse(read_text(path), str(path)), path.parent, game)


def layouts_in(
    text: str, file: str, folder: Path | None, game: str | None = None
) -> Iterator[tuple[int, Layout | InputError]]:
    """Each layout with its line; an error in its place for one that cannot be read."""
    lines = text.split("\n")
    filled = [line.strip() for line in lines if line.strip()]
    many = file.casefold().endswith(".jsonl") or (
        len(filled) > 1 and all(line[0] == "{" and line[-1] == "}" for line in filled[:2])
    )
    for number, part in enumerate(lines if many and filled else [text], 1):
        if part.strip() or not filled:
            try:
                yield number, read_layout(parse(part, file, number), folder, game)
            except InputError as error:
                yield number, error.at(file, number)


def read_layout(document: Document, folder: Path | None = None, game: str | None = None) -> Layout:
    """A layout from its data. With no ``folder``, it may name no other file."""
    reader = Reader(document, folder)
    form = reader.form(LayoutForm)
    scenario = _scenario(form, reader, game)
    table = form.table.table() if form.table else scenario.game.table
    players = tuple(reader.side(name) for name in form.players)
    roles, colours = _sides(form.roles, "roles", reader), _sides(form.colours, "colours", reader)
    terrain = read_terrain(form.terrain, form.collection, reader)
    fighters = tuple(_fighter(f, n, table, reader) for n, f in enumerate(form.fighters))
    layout = Layout(
        scenario,
        table,
        terrain,
        _markers(form.markers, table, reader),
        fighters,
        _choices(form.choices, reader),
        colours=colours,
        roles=roles,
        players=players,
        armies={reader.side(side): read_army(army) for side, army in form.armies.items()},
        house_rules=_house_rules(form.house_rules),
        seed=form.seed,
        name=form.name,
        fault_at=document.fault,
    )
    if form.deployment is not None:
        layout = replace(layout, deployment=read_deployment(form.deployment, layout.game, reader))
    _check_choices(layout, reader)
    if form.rounds:
        layout = replace(layout, rounds=read_rounds(form.rounds, layout, reader))
    reader.finish()
    return layout


def _scenario(form: LayoutForm, reader: Reader, game: str | None) -> Scenario:
    try:
        if isinstance(form.scenario, dict):
            inner = Reader(replace(reader.document, data={"scenario": form.scenario}))
            inline = inner.form(_InlineScenario).scenario
            return scenario_from(inline, form.scenario, inner, ("scenario",))
        if form.scenario is not None:
            return find_scenario(str(form.scenario).strip(), reader.folder)
        return open_table(find_game(form.game or game or WARCRY.id))
    except InputError as error:
        reader.take(error, ("game" if form.scenario is None else "scenario",))
        return open_table(WARCRY)


def _sides(form: ColoursForm | RolesForm | None, name: str, reader: Reader) -> dict[str, str]:
    sides = {slot: reader.side(side) for slot, side in form or () if side}
    if len(set(sides.values())) < len(sides):
        reader.fault((name,), f"{listing(sides)} must be different sides")
    return sides


def _markers(forms: list[MarkerForm], table: Table, reader: Reader) -> tuple[Marker, ...]:
    names = [form.id and reader.claim(form.id, ("markers", n)) for n, form in enumerate(forms)]
    taken, seen, markers = set(reader.ids), dict[str, int](), []
    for index, (form, name) in enumerate(zip(forms, names, strict=True)):
        kind = marker_kind(form.kind)
        seen[kind] = seen.get(kind, 0) + 1
        if not name:
            name = reader.claim(fresh_id(kind, taken, seen[kind]), ("markers", index))
            taken.add(name)
        side = form.side and reader.side(form.side)
        markers.append(Marker(name, kind, point_on(table, form.at), side, form.tags))
    return tuple(markers)


def _fighter(form: FighterForm, index: int, table: Table, reader: Reader) -> Fighter:
    return Fighter(
        **{
            **dict(form),
            "id": reader.claim(form.id, ("fighters", index)),
            "side": reader.side(form.side),
            "at": form.at and point_on(table, form.at),
            "deployed_at": form.deployed_at and point_on(table, form.deployed_at),
        }
    )


def _house_rules(form: HouseRulesForm | None) -> HouseRules:
    if form is None:
        return HouseRules()
    switches = frozenset(name for name in SWITCHES if getattr(form, name))
    return HouseRules(switches, form.token_size, form.unit, form.rounds, form.circle_size)


def _choices(written: dict[str, tuple[str, ...]], reader: Reader) -> dict[str, tuple[str, ...]]:
    """The choices, with each id as its piece spells it and each other word in lower case."""
    return {
        name: tuple(reader.ids.get(key(word), key(word).removesuffix("-edge")) for word in words)
        for name, words in written.items()
    }


def _check_choices(layout: Layout, reader: Reader) -> None:
    if not layout.choices:
        return
    steps = {s.name: s for s in layout.scenario.steps if isinstance(s, Pick | Roll | Baggage)}
    for name, words in layout.choices.items():
        if name not in steps:
            if hint := did_you_mean(name, set(steps) - set(layout.choices)):
                reader.fault(("choices", name), f"the scenario has no choice '{name}'.{hint}")
            continue
        noun, known = _possible(steps[name], layout)
        for word in (word for word in words if word not in known):
            hint = did_you_mean(word, known) or (
                f" It can be {listing(known, 'or')}." * bool(known)
            )
            reader.fault(("choices", name), f"{name}: there is no {noun} '{word}'.{hint}")


def _possible(step: Pick | Roll | Baggage, layout: Layout) -> tuple[str, list[str]]:
    """What a choice names, and every one of those that there is."""
    if isinstance(step, Roll):
        return "result", [str(face) for face in range(1, len(step.results) + 1)]
    if isinstance(step, Baggage) or step.what == "edge":
        return "edge", [edge for edge in EDGES if edge in layout.table.edges]
    if step.what == "terrain":
        return "terrain feature", [feature.id for feature in layout.terrain]
    if step.options:
        return "option", list(step.options)
    return "piece", [piece.id for piece in layout.things]

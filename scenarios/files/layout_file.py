"""Reading the layout file."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import IO

from geometry.table import EDGES, Table
from scenarios.catalogue import find_scenario
from scenarios.errors import Fault, InputError
from scenarios.files import slips
from scenarios.files.battle_form import read_army, read_rounds
from scenarios.files.deployment_form import read_deployment
from scenarios.files.document import Document
from scenarios.files.kinds import require_kind
from scenarios.files.layout_form import ColoursForm, FighterForm, LayoutForm, MarkerForm, RolesForm
from scenarios.files.piece_rows import with_named_rows
from scenarios.files.reader import Reader, point_on
from scenarios.files.scenario_file import inline_scenario, marker_kind
from scenarios.files.splitting import Part, parts_of
from scenarios.files.terrain_form import read_terrain
from scenarios.games import WARCRY, find_game
from scenarios.house_rules import HouseRules
from scenarios.layout import Layout, fresh_id
from scenarios.lengths import quoted
from scenarios.pieces import Fighter, Marker
from scenarios.scenario import Scenario, open_table
from scenarios.setup.steps import ANY_MARKER, Baggage, Pick, Place
from scenarios.wording import key, listing

# Each layout of a file with its line; an error in its place for one that cannot be read.
Layouts = Iterator[tuple[int, Layout | InputError]]
Choices = dict[str, tuple[str, ...]]


def layouts_from(
    source: Path | IO[bytes], file: str, game: str | None = None, scenario: Scenario | None = None
) -> Layouts:
    """The layouts in a file or a stream, read as they are asked for."""
    return ((part.line, layout_or_error(part, game, scenario)) for part in parts_of(source, file))


def layout_or_error(part: Part, game: str | None, scenario: Scenario | None) -> Layout | InputError:
    try:
        return read_layout(part.document(), part.folder, game, scenario)
    except InputError as error:
        return error.at(part.file, part.line)


def only_layout(layouts: Layouts, file: str) -> Layout:
    """The layout of a file that must hold just one."""
    (_, first), *more = islice(layouts, 2)
    if isinstance(first, InputError):
        raise first
    if more:
        raise InputError(Fault("a second layout starts here; only one is wanted", file, more[0][0]))
    return first


def load_layout(path: Path, game: str | None = None, scenario: Scenario | None = None) -> Layout:
    return only_layout(layouts_from(path, str(path), game, scenario), str(path))


def read_layout(
    document: Document,
    folder: Path | None = None,
    game: str | None = None,
    scenario: Scenario | None = None,
) -> Layout:
    """A layout from its data. With no ``folder``, it may name no other file.

    ``game`` is for a layout that names neither game nor scenario. ``scenario`` replaces its own.
    """
    require_kind(document, "layout")
    reader = Reader(with_named_rows(document, folder), folder)
    form = reader.usable_part(LayoutForm)
    scenario = scenario or _scenario(form, reader, game)
    layout = _layout(form, scenario or open_table(WARCRY), reader)
    slips.check_kinds(layout, reader)
    if doubts := slips.check_commas(layout, reader):
        layout = replace(layout, doubts=doubts)
    # What follows is read against the scenario, the table and the pieces, so it needs them.
    if scenario and not reader.salvage.lost("table") and not _lacks_rows(reader.document):
        if layout.choices:
            slips.check_choices(layout, reader)
        if form.deployment is not None:
            deployment = read_deployment(form.deployment, layout.game, reader, layout.table)
            layout = replace(layout, deployment=deployment)
        if form.rounds:
            layout = replace(layout, rounds=read_rounds(form.rounds, layout, reader))
    slips.check_sides(layout, reader)
    reader.finish()
    return layout


def _lacks_rows(document: Document) -> bool:
    """Whether a spreadsheet that the layout names could not be read."""
    return any(part.data is None for part in document.parts.values())


def _scenario(form: LayoutForm, reader: Reader, game: str | None) -> Scenario | None:
    try:
        own_game = find_game(form.game) if form.game else None
    except InputError as error:
        reader.take(error, ("game",))
        return None
    try:
        if form.scenario is None:
            return open_table(own_game or find_game(game or WARCRY.id))
        if isinstance(form.scenario, dict):
            scenario = inline_scenario(form.scenario, reader.document)
        elif isinstance(form.scenario, str):
            scenario = find_scenario(form.scenario, reader.folder, own_game)
        else:
            wanted = "an id, a title, a file or the scenario itself"
            raise InputError(f"scenario: this takes {wanted}, not {quoted(form.scenario)}")
    except InputError as error:
        reader.take(error, ("scenario",))
        return None
    if own_game and own_game.id != scenario.game.id:
        reader.fault(("game",), f"the scenario is for {scenario.game.name}, not {own_game.name}")
    return scenario


def _layout(form: LayoutForm, scenario: Scenario, reader: Reader) -> Layout:
    table = form.table.table() if form.table else scenario.game.table
    roles, colours = _sides(form.roles, "roles", reader), _sides(form.colours, "colours", reader)
    players = tuple(reader.side(name) for name in form.players)
    terrain = read_terrain(form.terrain, form.collection, reader, scenario.game, table)
    fighters = tuple(_fighter(f, n, table, reader) for n, f in enumerate(form.fighters))
    return Layout(
        scenario,
        table,
        terrain,
        _markers(form.markers, table, scenario, reader),
        fighters,
        _choices(form.choices, scenario, reader),
        colours=colours,
        roles=roles,
        players=players,
        armies={reader.side(side): read_army(army) for side, army in form.armies.items()},
        house_rules=form.house_rules.house_rules() if form.house_rules else HouseRules(),
        seed=form.seed,
        name=form.name,
        notes=form.notes,
        fault_at=reader.document.fault,
    )


def _sides(form: ColoursForm | RolesForm | None, name: str, reader: Reader) -> dict[str, str]:
    """The side in each slot. From here on, the slot's own name stands for that side."""
    sides = {slot: reader.side(side) for slot, side in vars(form).items() if side} if form else {}
    if len(set(sides.values())) < len(sides):
        reader.fault((name,), f"{listing(sides)} must be different sides")
    for slot, side in sides.items():
        reader.sides.setdefault(slot, side)
    return sides


def _markers(
    forms: list[MarkerForm], table: Table, scenario: Scenario, reader: Reader
) -> tuple[Marker, ...]:
    names = [form.id and reader.claim(form.id, ("markers", n)) for n, form in enumerate(forms)]
    taken, seen, markers = set(reader.ids), Counter[str](), []
    for index, (form, name) in enumerate(zip(forms, names, strict=True)):
        kind = marker_kind(form.kind)
        kind = _only_kind(scenario) if kind == ANY_MARKER else kind
        seen[kind] += 1
        if not name:
            name = reader.claim(fresh_id(kind, taken, seen[kind]), ("markers", index))
            taken.add(name)
        side = form.side and reader.side(form.side)
        markers.append(Marker(name, kind, point_on(table, form.at), side, form.tags))
    return tuple(markers)


def _only_kind(scenario: Scenario) -> str:
    """What a plain "marker" is, in a scenario that places one kind."""
    kinds = {step.kind for step in scenario.steps if isinstance(step, Place) and not step.model}
    return kinds.pop() if len(kinds) == 1 else ANY_MARKER


def _fighter(form: FighterForm, index: int, table: Table, reader: Reader) -> Fighter:
    return Fighter(
        **{
            **vars(form),
            "id": reader.claim(form.id, ("fighters", index)),
            "side": reader.side(form.side),
            "at": form.at and point_on(table, form.at),
            "deployed_at": form.deployed_at and point_on(table, form.deployed_at),
        }
    )


def _choices(written: Choices, scenario: Scenario, reader: Reader) -> Choices:
    """The choices, with each id as its piece spells it and each other word in lower case."""

    def named(name: str) -> str:
        """``edge`` stands for the scenario's own name for its one pick of an edge."""
        picks = [step for step in scenario.steps if isinstance(step, Pick)]
        meant = [pick.name for pick in picks if name in (pick.name, pick.what)]
        return meant[0] if len(meant) == 1 and meant[0] not in written else name

    def spelt(word: str, name: str) -> str:
        edge = key(word).removeprefix("the-").removesuffix("-edge")
        if edge in EDGES and (key(word) not in reader.ids or _is_of_edges(name, scenario)):
            return edge
        return reader.ids.get(key(word), key(word))

    choices = {named(name): words for name, words in written.items() if words}
    return {name: tuple(spelt(word, name) for word in words) for name, words in choices.items()}


def _is_of_edges(choice: str, scenario: Scenario) -> bool:
    steps = [s for s in scenario.steps if isinstance(s, Pick | Baggage) and s.name == choice]
    return any(isinstance(step, Baggage) or step.what == "edge" for step in steps)

"""Reading the layout file."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import IO

from scenarios.board import DEFAULT_GAME, Game, HouseRules
from scenarios.formats.deployment import find_deployment
from scenarios.formats.game import game_named
from scenarios.formats.layout import typos
from scenarios.formats.layout.battle_form import read_army, read_rounds, with_rounds
from scenarios.formats.layout.entries import read_choices, read_fighter, read_markers, read_proxies
from scenarios.formats.layout.form import ColoursForm, LayoutForm
from scenarios.formats.layout.piece_rows import with_named_rows
from scenarios.formats.layout.reader import LayoutReader
from scenarios.formats.layout.splitting import FilePart, parts_of
from scenarios.formats.layout.terrain_form import read_terrain
from scenarios.formats.scenario.file import read_scenario
from scenarios.formats.scenario.finding import find_scenario, played_in
from scenarios.formats.scenario.sidequests import read_sidequests, with_sidequests
from scenarios.formats.wrong_file_kind import require_kind
from scenarios.model import COLOURS, Layout, Scenario, open_table
from scenarios.schema.document import Document
from scenarios.schema.forms import read_name
from scenarios.text import Fault, InputError, did_you_mean, key, listing, quoted


def layouts_from(
    source: Path | IO[bytes], file: str, game: Game | None = None
) -> Iterator[tuple[int, Layout | InputError]]:
    """Each layout of a file or a stream with its line; an error for one that cannot be read."""
    return ((part.line, _layout_or_error(part, game)) for part in parts_of(source, file))


def load_layout(
    source: Path | IO[bytes], file: str, game: Game | None = None, scenario: Scenario | None = None
) -> Layout:
    """The layout of a file that must hold just one."""
    first, *more = islice(parts_of(source, file), 2)
    if isinstance(layout := _layout_or_error(first, game, scenario), InputError):
        raise layout
    if more:
        raise InputError(
            Fault("a second layout starts here; only one is wanted", file, more[0].line)
        )
    return layout


def _layout_or_error(
    part: FilePart, game: Game | None = None, scenario: Scenario | None = None
) -> Layout | InputError:
    try:
        return read_layout(part.document(), part.folder, game, scenario)
    except InputError as error:
        return error.at(part.file, part.line)


def read_layout(
    document: Document,
    folder: Path | None = None,
    game: Game | None = None,
    scenario: Scenario | None = None,
) -> Layout:
    """A layout from its data. With no ``folder``, it may name no other file.

    ``game`` is for a layout that names none, even by its scenario. ``scenario`` replaces its own.
    """
    require_kind(document, "layout")
    reader = LayoutReader(with_named_rows(document, folder), folder)
    form = reader.usable_part(LayoutForm)
    scenario = reader.attempt(("scenario",), _scenario, form, reader, game, scenario)
    if scenario and form.sidequests:
        scenario = _with_sidequests(scenario, form, reader)
    layout = _layout(form, scenario or open_table(DEFAULT_GAME), reader)
    typos.check_kinds(layout, reader)
    if doubts := typos.check_commas(layout, reader):
        layout = replace(layout, doubts=doubts)
    # What follows is read against the scenario, the table and the pieces, so it needs them.
    unread = any(sheet.data is None for sheet in reader.document.sheets.values())
    if scenario and not reader.usable.lost(("table",)) and not unread:
        if layout.choices:
            typos.check_choices(layout, reader)
        if form.deployment is not None:
            with reader.faults_at(("deployment",)):
                found = find_deployment(
                    form.deployment, layout.game, folder, layout.table, document
                )
                layout = replace(layout, deployment=found)
        elif scenario.deployment:
            own = reader.attempt(("table",), scenario.map_on, layout.table)
            layout = replace(layout, deployment=own)
        if form.rounds:
            layout = with_rounds(layout, read_rounds(form.rounds, layout.table), reader)
    typos.check_sides(layout, reader)
    reader.finish()
    return layout


def _scenario(
    form: LayoutForm, reader: LayoutReader, given: Game | None, instead: Scenario | None
) -> Scenario | None:
    own_game = None
    if form.game is not None:
        own_game = reader.attempt(("game",), game_named, form.game, reader.folder, reader.document)
        if not own_game:
            return None
    game = own_game or given or DEFAULT_GAME
    if instead:
        return played_in(game, instead)
    if form.scenario is None:
        return open_table(game)
    if isinstance(form.scenario, dict):
        document = reader.document.part(("scenario",), form.scenario)
        scenario = read_scenario(document, folder=reader.folder, given_game=game)
    elif isinstance(form.scenario, str):
        scenario = find_scenario(form.scenario, reader.folder, own_game or given)
    else:
        wanted = "an id, a title, a file or the scenario itself"
        raise InputError(f"scenario: this takes {wanted}, not {quoted(form.scenario)}")
    if own_game and not own_game.is_same_game(scenario.game):
        other = own_game.named_apart_from(scenario.game)
        reader.fault(("game",), f"the scenario is for {scenario.game.name}, not {other}")
    return scenario


def _with_sidequests(scenario: Scenario, form: LayoutForm, reader: LayoutReader) -> Scenario | None:
    sidequests = read_sidequests(form.sidequests, reader)
    if len(sidequests) < len(form.sidequests):
        return None
    return reader.attempt(("sidequests",), with_sidequests, scenario, sidequests)


def _layout(form: LayoutForm, scenario: Scenario, reader: LayoutReader) -> Layout:
    table = form.table.table() if form.table else scenario.table
    roles = _sides(dict(form.roles or ()), "roles", reader)
    colours = _sides(_by_colour(form.colours, scenario.game, reader), "colours", reader)
    for colour, side in colours.items():
        reader.sides.setdefault(key(scenario.game.colour_name(colour)), side)
    players = tuple(reader.side(name) for name in form.players)
    terrain = read_terrain(form.terrain, form.collection, reader, scenario.game, table)
    fighters = tuple(read_fighter(f, n, table, reader) for n, f in enumerate(form.fighters))
    return Layout(
        scenario,
        table,
        terrain,
        read_markers(form.markers, table, scenario, reader),
        fighters,
        read_choices(form.choices, scenario, reader),
        colours=colours,
        roles=roles,
        players=players,
        armies={reader.side(side): read_army(army) for side, army in form.armies.items()},
        house_rules=form.house_rules.house_rules() if form.house_rules else HouseRules(),
        seed=form.seed,
        name=form.name,
        notes=form.notes,
        fault_at=reader.document.fault,
        proxies=read_proxies(form.proxies, fighters, table, reader),
    )


def _by_colour(form: ColoursForm | None, game: Game, reader: LayoutReader) -> dict[str, str | None]:
    """With red and blue in place of the game's own names for them."""
    sides: dict[str, str | None] = dict.fromkeys(COLOURS)
    for word, side in form or ():
        with reader.faults_at(("colours", word)):
            if (colour := game.colour_id(word)) not in sides:
                names = [game.colour_name(each) for each in COLOURS]
                hint = did_you_mean(word, names) or f" The keys are {listing(names)}."
                raise InputError(f"there is no key '{word[:80]}' here.{hint}")
            if sides[colour]:
                raise InputError(f"'{word}' is another name for {colour}, which is given too")
            sides[colour] = None if side is None else read_name(side)
    return sides


def _sides(given: Mapping[str, str | None], name: str, reader: LayoutReader) -> dict[str, str]:
    """The side in each slot. From here on, the slot's own name stands for that side."""
    sides = {slot: reader.side(side) for slot, side in given.items() if side}
    if len(set(sides.values())) < len(sides):
        reader.fault((name,), f"{listing(sides)} must be different sides")
    for slot, side in sides.items():
        reader.sides.setdefault(slot, side)
    return sides

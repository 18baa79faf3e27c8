"""One tournament from whatever the organiser names: scenarios, layouts or an event file."""

import io
import re
import zlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from scenarios.board import Game
from scenarios.formats.game import game_if_none_is_named
from scenarios.formats.layout.file import layouts_from, read_layout
from scenarios.formats.scenario.file import read_scenario
from scenarios.formats.tournament import read_tournament
from scenarios.model.layout import Layout
from scenarios.model.scenario import Scenario
from scenarios.model.tournament import (
    Tournament,
    TournamentRound,
    TournamentTable,
    rounds_or_tables,
)
from scenarios.schema.document import Document, parse_for_reader
from scenarios.text import InputError, bare_key

PackSource = Scenario | Layout | Tournament
SAVED_NAME = re.compile(r"round-([0-9]+)-table-([0-9]+)\.yaml")

_USUAL_ROUNDS = 3
_LAYOUT_KEYS = {"scenario", "terrain", "markers", "fighters", "choices"}
_KEYS_OF_BOTH = {"table", "deployment"}
_SCENARIO_KEYS = {"setup", "scoring", "summary", "guides"}


def sources_in(text: str, file: str, game: Game | None = None) -> list[PackSource]:
    """A file's tournament, scenario or layouts. A user's ``game`` is for those that name none."""
    try:
        document = parse_for_reader(text, file)
    except InputError:  # it may be many layouts; if not, their reader says what is wrong
        document = None
    if document and not _is_a_layout(_keys(document)):
        return [source_of(document, Path(file).parent, game)]
    read = layouts_from(io.BytesIO(text.encode()), file, game_if_none_is_named(game))
    found = [layout for _, layout in read]
    if faults := [f for each in found if isinstance(each, InputError) for f in each.faults]:
        raise InputError(*faults)
    return [layout for layout in found if isinstance(layout, Layout)]


def _keys(document: Document) -> set[str]:
    """Those that tell which kind of file it is. There are none in what is plainly a tournament."""
    data = document.data if isinstance(document.data, dict) else {}
    values = {bare_key(name): value for name, value in data.items()}
    counts_rounds = isinstance(values.get("rounds"), int) and "scenario" in values
    return set() if "tables" in values or counts_rounds else set(values)


def _is_a_layout(keys: set[str]) -> bool:
    return bool(keys & _LAYOUT_KEYS or (keys & _KEYS_OF_BOTH and not keys & _SCENARIO_KEYS))


def source_of(document: Document, folder: Path, game: Game | None = None) -> PackSource:
    keys = _keys(document)
    if any(name.endswith("xvalue") for name in keys):
        cause = "this is a Card Creator mission; `inchwise import` makes a layout of it"
        raise InputError(document.fault((), cause))
    if keys & {"points", "zones"} and not _is_a_layout(keys):
        cause = "this is a deployment map; give it with --deployment, or as a round's `deployment`"
        raise InputError(document.fault((), cause))
    if _is_a_layout(keys):
        return read_layout(document, folder, game_if_none_is_named(game))
    if keys & _SCENARIO_KEYS:
        return read_scenario(document, folder=folder, given_game=game)
    tournament = read_tournament(document, folder, game)
    if tournament.seed is None:  # a reprint must not move the terrain
        return replace(tournament, seed=zlib.crc32(ascii(tournament.name).encode()) % 10**6)
    return tournament


def tournament_of(
    sources: Sequence[PackSource], rounds: int | None, tables: int | None
) -> Tournament:
    """Each scenario or layout is a round, unless the numbers or the files' names say otherwise."""
    tournaments = [each for each in sources if isinstance(each, Tournament)]
    layouts = [each for each in sources if isinstance(each, Layout)]
    scenarios = [each for each in sources if isinstance(each, Scenario)]
    if tournaments and len(sources) > 1:
        raise InputError("an event file is given alone; list the scenarios and layouts in it")
    if tournaments:
        return tournaments[0]
    if rounds and len(sources) == len(scenarios) > rounds:
        return Tournament(pool=tuple(scenarios))
    if not scenarios and rounds and tables and len(layouts) == rounds * tables:
        dealt = [layouts[start : start + tables] for start in range(0, len(layouts), tables)]
    elif not (dealt := _as_they_were_saved(layouts) if not scenarios else []):
        return Tournament(
            tuple(_round_of(each) for each in sources if not isinstance(each, Tournament))
        )
    return Tournament(tuple(TournamentRound.of_layouts(*saved) for saved in dealt))


def _round_of(source: Scenario | Layout) -> TournamentRound:
    return (
        TournamentRound.of_layouts(source)
        if isinstance(source, Layout)
        else TournamentRound(source)
    )


def _as_they_were_saved(layouts: list[Layout]) -> list[list[Layout]]:
    """An earlier pack's layouts, by round and table. Nothing, unless they are a whole set."""
    names = [SAVED_NAME.fullmatch(Path(each.fault_at((), "").file or "").name) for each in layouts]
    places = {(int(n[1]), int(n[2])): each for n, each in zip(names, layouts, strict=True) if n}
    rounds, tables = max(places, default=(0, 0))
    if not len(layouts) == len(places) == rounds * tables:
        return []
    grid = [[(r, t) for t in range(1, tables + 1)] for r in range(1, rounds + 1)]
    whole = all(place in places for row in grid for place in row)
    return [[places[place] for place in row] for row in grid] if whole else []


def sized(tournament: Tournament, rounds: int | None, tables: int | None) -> Tournament:
    """The tournament with that many rounds and tables or, by default, with as many as it lists."""
    if rounds is None:
        rounds = len(tournament.rounds) or len(tournament.pool) or _USUAL_ROUNDS
    if tables is None:
        tables = (
            len(tournament.tables)
            or max((len(each.saved) for each in tournament.rounds), default=1)
            or 1
        )
    rounds, tables = rounds_or_tables(rounds), rounds_or_tables(tables)
    listed = len(tournament.rounds)
    if rounds > listed and not (tournament.pool or tournament.draws_from_the_catalogue):
        tournament = replace(tournament, pool=tuple(tournament.scenarios))  # they come round again
    return replace(
        tournament,
        rounds=(*tournament.rounds, *[TournamentRound()] * rounds)[:rounds],
        tables=(*tournament.tables, *[TournamentTable()] * tables)[:tables],
    )

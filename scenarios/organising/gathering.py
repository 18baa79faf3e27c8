"""Making one event of whatever the organiser names: scenarios, saved layouts or an event file."""

import io
import re
import zlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from scenarios.errors import InputError
from scenarios.files.document import Document, bare_key, parse_for_reader
from scenarios.files.event_file import read_event
from scenarios.files.layout_file import layouts_from, read_layout
from scenarios.files.scenario_file import read_scenario
from scenarios.layout import Layout
from scenarios.organising.event import Event, EventRound, EventTable, one_to_most
from scenarios.scenario import Scenario

Source = Scenario | Layout | Event
SAVED_NAME = re.compile(r"round-([0-9]+)-table-([0-9]+)\.yaml")

_USUAL_ROUNDS = 3
_LAYOUT_KEYS = {"scenario", "table", "deployment", "terrain", "markers", "fighters", "choices"}
_SCENARIO_KEYS = {"setup", "scoring", "summary", "guides"}


def sources_in(text: str, file: str) -> list[Source]:
    """A file's event, scenario or layouts."""
    try:
        document = parse_for_reader(text, file)
    except InputError:  # it may be many layouts; if not, their reader says what is wrong
        document = None
    if document and not _keys(document) & _LAYOUT_KEYS:
        return [source_of(document, Path(file).parent)]
    found = [layout for _, layout in layouts_from(io.BytesIO(text.encode()), file)]
    if faults := [f for each in found if isinstance(each, InputError) for f in each.faults]:
        raise InputError(*faults)
    return [layout for layout in found if isinstance(layout, Layout)]


def _keys(document: Document) -> set[str]:
    """Those that tell which kind of file it is. There are none in what is plainly an event."""
    data = document.data if isinstance(document.data, dict) else {}
    values = {bare_key(name): value for name, value in data.items()}
    counts_rounds = isinstance(values.get("rounds"), int) and "scenario" in values
    return set() if "tables" in values or counts_rounds else set(values)


def source_of(document: Document, folder: Path) -> Source:
    keys = _keys(document)
    if any(name.endswith("xvalue") for name in keys):
        cause = "this is a Card Creator mission; `inchwise import` makes a layout of it"
        raise InputError(document.fault((), cause))
    if keys & _LAYOUT_KEYS:
        return read_layout(document, folder)
    if keys & _SCENARIO_KEYS:
        return read_scenario(document)
    event = read_event(document, folder)
    if event.seed is None:  # a reprint must not move the terrain
        return replace(event, seed=zlib.crc32(ascii(event.name).encode()) % 10**6)
    return event


def event_of(sources: Sequence[Source], rounds: int | None, tables: int | None) -> Event:
    """Each scenario or layout is a round, unless the numbers or the files' names say otherwise."""
    events = [each for each in sources if isinstance(each, Event)]
    layouts = [each for each in sources if isinstance(each, Layout)]
    scenarios = [each for each in sources if isinstance(each, Scenario)]
    if events and len(sources) > 1:
        raise InputError("an event file is given alone; list the scenarios and layouts in it")
    if events:
        return events[0]
    if rounds and len(sources) == len(scenarios) > rounds:
        return Event(pool=tuple(scenarios))
    if not scenarios and rounds and tables and len(layouts) == rounds * tables:
        dealt = [layouts[start : start + tables] for start in range(0, len(layouts), tables)]
    elif not (dealt := _as_they_were_saved(layouts) if not scenarios else []):
        return Event(tuple(_round_of(each) for each in sources if not isinstance(each, Event)))
    return Event(tuple(EventRound.of_layouts(*saved) for saved in dealt))


def _round_of(source: Scenario | Layout) -> EventRound:
    return EventRound.of_layouts(source) if isinstance(source, Layout) else EventRound(source)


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


def sized(event: Event, rounds: int | None, tables: int | None) -> Event:
    """The event with that many rounds and tables or, by default, with as many as it lists."""
    if rounds is None:
        rounds = len(event.rounds) or len(event.pool) or _USUAL_ROUNDS
    if tables is None:
        tables = (
            len(event.tables) or max((len(each.saved) for each in event.rounds), default=1) or 1
        )
    rounds, tables = one_to_most(rounds), one_to_most(tables)
    listed = len(event.rounds)
    if rounds > listed and not (event.pool or event.matched or event.game):
        event = replace(event, pool=tuple(event.scenarios))  # they come round again
    return replace(
        event,
        rounds=(*event.rounds, *[EventRound()] * rounds)[:rounds],
        tables=(*event.tables, *[EventTable()] * tables)[:tables],
    )

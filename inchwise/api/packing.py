"""An event's printable pack."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, cast

from inchwise.api.files import FilePath, LayoutLike, ScenarioLike, save
from inchwise.api.generating import seeds_for
from plots.look import Look
from scenarios.catalogue import find_scenario
from scenarios.errors import Fault, InputError
from scenarios.files.collection_file import find_collection
from scenarios.files.deployment_form import find_deployment
from scenarios.files.document import Document, plain_data, read_text
from scenarios.files.writing import protecting_inputs, require_writable, together, whole_file
from scenarios.games import Game, find_game
from scenarios.layout import Layout
from scenarios.organising.event import Event
from scenarios.organising.gathering import (
    SAVED_NAME,
    Source,
    event_of,
    sized,
    source_of,
    sources_in,
)
from scenarios.organising.planning import Plan, plan
from scenarios.scenario import Scenario
from scenarios.wording import counted

SourceLike = ScenarioLike | LayoutLike | Event
Names = FilePath | Sequence[FilePath]


@dataclass(frozen=True)
class PackEntry:
    """One round on one table. Rounds, tables and pages count from 1."""

    round: int
    table: int
    layout: Layout
    file: Path
    page: int
    slip_page: int


@dataclass(frozen=True)
class Pack:
    entries: tuple[PackEntry, ...]  # by round, then by table
    pages: int
    seed: int | None  # None when saved layouts left nothing to chance
    notes: tuple[str, ...]


def pack(
    sources: SourceLike | Iterable[SourceLike],
    output: FilePath,
    *,
    rounds: int | None = None,
    tables: int | None = None,
    seed: int | None = None,
    matched: bool | None = None,
    fair: bool | None = None,
    fresh_terrain: bool | None = None,
    game: str | None = None,
    collection: Names = (),
    deployment: Names = (),
    name: str | None = None,
    cards: bool = False,
    paper: str = "a4",
    cm: bool = False,
    black_and_white: bool = False,
    rules_only: bool = False,
    progress: Callable[[float], None] = lambda share: None,
) -> Pack:
    """Write an event's PDF, and its layouts in a folder beside it: all of them, or nothing.

    ``sources`` are scenarios, saved layouts or one event; what is given here overrides the event.
    ``collection`` is one for all tables or one for each, and ``deployment`` likewise for rounds.
    ``progress`` is called with the share of the work that is done, from 0 to 1.
    """
    look = Look(paper=paper, cm=cm, black_and_white=black_and_white, rules_only=rules_only)
    output = Path(output)
    if output.suffix.casefold() != ".pdf":
        raise InputError(Fault("a pack is a PDF; end its name with .pdf", str(output)))
    with protecting_inputs():
        played = find_game(game) if game else None
        event = event_of(_read(sources, played), rounds, tables)
        if seed is not None:
            seeds_for(seed, 1)
        event = _with(event, seed=seed, name=name, game=played)
        event = _with(event, matched=matched, fair=fair, fresh_terrain=fresh_terrain)
        collections, maps = _listed(collection), _listed(deployment)
        if tables is None and not event.tables and len(collections) > 1:
            tables = len(collections)
        event = _with_maps(_with_collections(sized(event, rounds, tables), collections), maps)
        require_writable(output)
        planned = plan(event, _stage(progress, 0.0, 0.15, len(event.tables)))
        with _layouts_saved(planned, output.with_name(f"{output.stem}-layouts")) as files:
            return _printed(planned, files, output, look, cards, progress)


def _listed(given: Names) -> list[FilePath]:
    return [given] if isinstance(given, str | os.PathLike) else list(given)


def _read(sources: SourceLike | Iterable[SourceLike], game: Game | None) -> list[Source]:
    found: list[Source] = []
    faults: list[Fault] = []
    single = isinstance(sources, Scenario | Layout | Event | Mapping | str | os.PathLike)
    for source in cast(Iterable[SourceLike], [sources] if single else sources):
        try:
            if isinstance(source, Scenario | Layout | Event):
                found.append(source)
            elif isinstance(source, Mapping):
                found.append(source_of(Document(plain_data(source)), Path()))
            elif os.path.isfile(source) or Path(source).suffix:
                found += sources_in(read_text(Path(source)), str(source))
            else:
                found.append(find_scenario(str(source), game=game))
        except InputError as error:
            faults += error.faults
    if faults:
        raise InputError(*faults)
    return found


def _with(event: Event, **given: Any) -> Event:
    return replace(event, **{name: value for name, value in given.items() if value is not None})


def _one_each(names: list[FilePath], count: int, noun: str, owner: str) -> list[str]:
    if len(names) not in (1, count):
        given, wanted = counted(len(names), noun), counted(count, owner)
        raise InputError(f"there are {given} for {wanted}; give one, or one for each")
    return [os.fspath(name) for name in names] * (count // len(names))


def _with_collections(event: Event, names: list[FilePath]) -> Event:
    if not names:
        return event
    each = _one_each(names, len(event.tables), "collection", "table")
    found = {name: find_collection(name, event.main_game, Path()) for name in dict.fromkeys(each)}
    tables = zip(event.tables, each, strict=True)
    return replace(event, tables=tuple(replace(t, collection=found[name]) for t, name in tables))


def _with_maps(event: Event, names: list[FilePath]) -> Event:
    if not names:
        return event
    rounds = []
    each = _one_each(names, len(event.rounds), "deployment", "round")
    for this, name in zip(event.rounds, each, strict=True):
        if this.saved:
            raise InputError("a saved layout keeps its own deployment, so none can be given")
        found = find_deployment(
            name, this.scenario.game if this.scenario else event.main_game, Path()
        )
        rounds.append(replace(this, deployment=found, draws_map=False))
    return replace(event, rounds=tuple(rounds))


def _stage(
    progress: Callable[[float], None], start: float, end: float, steps: int
) -> Callable[[], None]:
    """What to call after each step of one part of the work."""
    shares = (start + (end - start) * step / steps for step in range(1, steps + 1))
    return lambda: progress(next(shares))


@contextmanager
def _layouts_saved(planned: Plan, folder: Path) -> Iterator[list[Path]]:
    """They take their places together with whatever the block writes."""
    files = [folder / planned.file_name(battle) for battle in planned.battles]
    is_new = not os.path.lexists(folder)
    try:
        folder.mkdir(exist_ok=True)
        names = {path for path in folder.iterdir() if SAVED_NAME.fullmatch(path.name)}
    except OSError as error:
        cause = f"the layouts cannot be saved in a folder of this name: {error.strerror}"
        raise InputError(Fault(cause, str(folder))) from None
    # A dispute must never be checked against a table of an earlier, larger pack.
    stale = sorted(names - set(files))
    try:
        with together():
            for path in stale:
                require_writable(path)
            for battle, path in zip(planned.battles, files, strict=True):
                save(battle.layout, path)
            yield files
    except BaseException:
        if is_new:
            with suppress(OSError):
                folder.rmdir()
        raise
    for path in stale:
        path.unlink(missing_ok=True)


def _printed(
    planned: Plan,
    files: list[Path],
    output: Path,
    look: Look,
    cards: bool,
    progress: Callable[[float], None],
) -> Pack:
    from plots.pack import pack_pages, write_pack

    pages, numbers = pack_pages(planned, look, cards, _stage(progress, 0.15, 0.5, len(files)))
    with whole_file(output) as file:
        write_pack(pages, file, planned.title, _stage(progress, 0.5, 1.0, len(pages)))
    rows = zip(planned.battles, files, numbers.sheets, numbers.slips, strict=True)
    entries = tuple(PackEntry(b.round, b.table, b.layout, f, n, slip) for b, f, n, slip in rows)
    return Pack(entries, len(pages), planned.seed, planned.notes)

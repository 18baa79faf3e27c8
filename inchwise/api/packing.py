"""An event's printable pack."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, cast

from inchwise.api.files import (
    FilePath,
    LayoutLike,
    ScenarioLike,
    Sidequests,
    game_of,
    save,
    scenario,
    sidequests_in,
)
from inchwise.api.generating import seeds_for
from plots.canvas.look import Look
from scenarios.board import Game
from scenarios.formats.collection import find_collection
from scenarios.formats.deployment import find_unfitted
from scenarios.formats.game import GameLike
from scenarios.formats.scenario.finding import as_battleplan, find_pack
from scenarios.formats.tournament import DRAWN
from scenarios.model import Layout, Scenario, Tournament
from scenarios.schema.document import Document, plain_data, read_text
from scenarios.schema.output_files import (
    make_folder,
    protecting_inputs,
    remove_file,
    require_writable,
    together,
    whole_file,
)
from scenarios.text import Fault, InputError, counted, key
from scenarios.tournaments.planning import Schedule, plan
from scenarios.tournaments.sources import (
    SAVED_NAME,
    PackSource,
    sized,
    source_of,
    sources_in,
    tournament_of,
)

SourceLike = ScenarioLike | LayoutLike
Names = FilePath | Sequence[FilePath]

# The share of the work that is done after each part of it.
_PLANNED, _PACK_WRITTEN = 0.15, 0.9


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
    handout: Path | None = None  # the players' PDF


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
    game: GameLike | None = None,
    collection: Names = (),
    deployment: Names = (),
    name: str | None = None,
    cards: bool = False,
    paper: str = "a4",
    cm: bool = False,
    black_and_white: bool = False,
    rules_only: bool = False,
    progress: Callable[[float], None] = lambda share: None,
    sidequests: Sidequests = (),
    pack: str | None = None,
    edition: int | None = None,
    site: str | None = None,
) -> Pack:
    """Write an event's PDF and, beside it, the players' handout and the layouts: all, or nothing.

    ``sources`` are scenarios, saved layouts or one event; what is given here overrides the event.
    ``collection`` is one for all tables or one for each, and ``deployment`` likewise for rounds.
    Every round has all the ``sidequests``. ``pack`` and ``edition`` limit what is drawn.
    ``site`` is the app's address, for a QR code on each sheet.
    ``progress`` is called with the share of the work that is done, from 0 to 1.
    """
    look = Look(
        paper=paper, cm=cm, black_and_white=black_and_white, rules_only=rules_only, site=site
    )
    output = Path(output)
    if output.suffix.casefold() != ".pdf":
        raise InputError(Fault("a pack is a PDF; end its name with .pdf", str(output)))
    with protecting_inputs():
        played = game_of(game)
        tournament = tournament_of(_read(sources, played), rounds, tables)
        if seed is not None:
            seeds_for(seed, 1)
        tournament = _with(tournament, seed=seed, name=name, game=played)
        tournament = _with(tournament, matched=matched, fair=fair, fresh_terrain=fresh_terrain)
        tournament = _with(tournament, pack=find_pack(pack) if pack else None, edition=edition)
        collections, maps = _listed(collection), _listed(deployment)
        if tables is None and not tournament.tables and len(collections) > 1:
            tables = len(collections)
        tournament = _with_maps(
            _with_collections(sized(tournament, rounds, tables), collections), maps
        )
        if added := sidequests_in(sidequests):
            every = tuple(replace(each, sidequests=added) for each in tournament.rounds)
            tournament = replace(tournament, rounds=every)
        require_writable(output)
        require_writable(_handout_beside(output))
        planned = plan(tournament, _stage(progress, 0.0, _PLANNED, len(tournament.tables)))
        with _layouts_saved(planned, output.with_name(f"{output.stem}-layouts")) as files:
            return _printed(planned, files, output, look, cards, progress)


def _handout_beside(output: Path) -> Path:
    return output.with_name(f"{output.stem}-handout{output.suffix}")


def _listed(given: Names) -> list[FilePath]:
    return [given] if isinstance(given, str | os.PathLike) else list(given)


def _read(sources: SourceLike | Iterable[SourceLike], game: Game | None) -> list[PackSource]:
    found: list[PackSource] = []
    faults: list[Fault] = []
    single = isinstance(sources, Scenario | Layout | Tournament | Mapping | str | os.PathLike)
    for source in cast(Iterable[SourceLike], [sources] if single else sources):
        try:
            if isinstance(source, Scenario):
                found.append(as_battleplan(source))
            elif isinstance(source, Layout | Tournament):
                found.append(source)
            elif isinstance(source, Mapping):
                found.append(source_of(Document(plain_data(source)), Path(), game))
            elif os.path.isfile(source) or Path(source).suffix:
                found += sources_in(read_text(Path(source)), str(source), game)
            else:
                found.append(scenario(source, game=game))
        except InputError as error:
            faults += error.faults
    if faults:
        raise InputError(*faults)
    return found


def _with(tournament: Tournament, **given: Any) -> Tournament:
    return replace(
        tournament, **{name: value for name, value in given.items() if value is not None}
    )


def _one_each(names: list[FilePath], count: int, noun: str, owner: str) -> list[str]:
    if len(names) not in (1, count):
        given, wanted = counted(len(names), noun), counted(count, owner)
        raise InputError(f"there are {given} for {wanted}; give one, or one for each")
    return [os.fspath(name) for name in names] * (count // len(names))


def _with_collections(tournament: Tournament, names: list[FilePath]) -> Tournament:
    if not names:
        return tournament
    each = _one_each(names, len(tournament.tables), "collection", "table")
    found = {
        name: find_collection(name, tournament.main_game, Path()) for name in dict.fromkeys(each)
    }
    tables = zip(tournament.tables, each, strict=True)
    return replace(
        tournament, tables=tuple(replace(t, collection=found[name]) for t, name in tables)
    )


def _with_maps(tournament: Tournament, names: list[FilePath]) -> Tournament:
    if not names:
        return tournament
    rounds = []
    each = _one_each(names, len(tournament.rounds), "deployment", "round")
    for number, (this, name) in enumerate(zip(tournament.rounds, each, strict=True), 1):
        if key(name) in DRAWN:
            rounds.append(this)
            continue
        if this.saved:
            raise InputError(
                f"round {number}: a saved layout keeps its own deployment; change it in the "
                "layout, or give a deployment for each round, with `any` for this one"
            )
        game = this.scenario.game if this.scenario else tournament.main_game
        found = find_unfitted(name, game, Path(), this.scenario.table if this.scenario else None)
        rounds.append(replace(this, deployment=found, draws_map=False))
    return replace(tournament, rounds=tuple(rounds))


def _stage(
    progress: Callable[[float], None], start: float, end: float, steps: int
) -> Callable[[], None]:
    """What to call after each step of one part of the work."""
    shares = (start + (end - start) * step / steps for step in range(1, steps + 1))
    return lambda: progress(next(shares))


@contextmanager
def _layouts_saved(planned: Schedule, folder: Path) -> Iterator[list[Path]]:
    """They take their places together with whatever the block writes."""
    files = [folder / planned.file_name(match) for match in planned.matches]
    with together():
        try:
            make_folder(folder)
            names = {path for path in folder.iterdir() if SAVED_NAME.fullmatch(path.name)}
        except OSError as error:
            cause = f"the layouts cannot be saved in a folder of this name: {error.strerror}"
            raise InputError(Fault(cause, str(folder))) from None
        # A dispute must never be checked against a table of an earlier, larger pack.
        for path in sorted(names - set(files)):
            remove_file(path)
        for match, path in zip(planned.matches, files, strict=True):
            save(match.layout, path)
        yield files


def _printed(
    planned: Schedule,
    files: list[Path],
    output: Path,
    look: Look,
    cards: bool,
    progress: Callable[[float], None],
) -> Pack:
    from plots.print.pack import write_handout, write_pack

    def advance(share: float) -> None:
        progress(_PLANNED + (_PACK_WRITTEN - _PLANNED) * share)

    handout = _handout_beside(output)
    with _each_warning_once():
        with whole_file(output) as file:
            numbers = write_pack(planned, look, cards, file, advance)
        with whole_file(handout) as file:
            write_handout(planned, look, file)
    progress(1.0)
    rows = zip(planned.matches, files, numbers.sheets, numbers.slips, strict=True)
    entries = tuple(PackEntry(b.round, b.table, b.layout, f, n, slip) for b, f, n, slip in rows)
    return Pack(entries, numbers.slips[-1], planned.seed, planned.notes, handout)


@contextmanager
def _each_warning_once() -> Iterator[None]:
    """A character that no font has is missing from both PDFs."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        yield
    for each in {str(each.message): each for each in caught}.values():
        warnings.warn_explicit(each.message, each.category, each.filename, each.lineno)

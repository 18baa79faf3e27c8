"""Loading and saving."""

import json
import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from inchwise.api.pictures import PICTURE_ENDINGS, picture_bytes
from plots.canvas.look import Look, PictureKind
from scenarios.board import Game
from scenarios.formats.game import GameLike, game_named
from scenarios.formats.layout.file import load_layout, read_layout
from scenarios.formats.scenario.file import read_scenario
from scenarios.formats.scenario.finding import as_battleplan, find_scenario
from scenarios.formats.scenario.sidequests import find_sidequest
from scenarios.model import Layout, Scenario, layout_as_data
from scenarios.schema.document import Document, plain_data
from scenarios.schema.dumping import as_json_line, as_yaml
from scenarios.schema.output_files import together, whole_file, write_file
from scenarios.text import Fault, InputError, listing

FilePath = str | os.PathLike[str]
LayoutLike = Layout | FilePath | Mapping[str, object]
ScenarioLike = Scenario | FilePath | Mapping[str, object]
Sidequests = ScenarioLike | Iterable[ScenarioLike]

LAYOUT_ENDINGS = (".yaml", ".yml", ".json", ".jsonl")


def game_of(source: GameLike | None) -> Game | None:
    """A game by id or name, from a file, or from a mapping with the file's keys."""
    return game_named(source, Path()) if source else None


def load(
    source: LayoutLike, *, game: GameLike | None = None, scenario: ScenarioLike | None = None
) -> Layout:
    """The layout in a YAML, JSON, CSV, .xlsx or roster file, or in a mapping of the file's keys.

    ``game`` is for a layout that names none, even by its scenario. ``scenario`` takes the place
    of the one that it names, if any.
    """
    if isinstance(source, Layout) and scenario is None:
        return source
    played = game_of(game)
    instead = None if scenario is None else _scenario(scenario, game=played)
    if isinstance(source, Layout):
        source = {**layout_as_data(source), "scenario": None}
    if isinstance(source, Mapping):
        return read_layout(Document(plain_data(source)), Path(), played, instead)
    return load_layout(Path(source), str(Path(source)), played, instead)


def scenario(source: ScenarioLike, *, game: GameLike | None = None) -> Scenario:
    """A scenario by id or title, from a file, or from a mapping with the file's keys.

    ``game`` settles a title that two games share. A user's is that of a file which names none.
    """
    if isinstance(source, Scenario):
        return as_battleplan(source)
    if isinstance(source, Mapping):
        return read_scenario(Document(plain_data(source)), folder=Path(), given_game=game_of(game))
    return find_scenario(os.fspath(source), Path(), game_of(game))


_scenario = scenario  # for `load`, which has an argument of that name


def sidequest(source: ScenarioLike) -> Scenario:
    """A sidequest by id or title, from a file, or from a mapping with a scenario file's keys."""
    if isinstance(source, Mapping):
        return find_sidequest(Document(plain_data(source)), Path())
    return find_sidequest(os.fspath(source) if isinstance(source, os.PathLike) else source, Path())


def sidequests_in(given: Sidequests) -> tuple[Scenario, ...]:
    """One sidequest, or several."""
    if isinstance(given, Scenario | Mapping | str | os.PathLike):
        return (sidequest(given),)
    return tuple(map(sidequest, given))


def ending_of(path: Path) -> str:
    """The ending that picks an output's form. Raises InputError for any other."""
    ending = path.suffix.casefold()
    if ending not in LAYOUT_ENDINGS + PICTURE_ENDINGS:
        known = listing(PICTURE_ENDINGS + LAYOUT_ENDINGS, "or")
        raise InputError(Fault(f"its ending picks the form, and must be {known}", str(path)))
    return ending


def save(thing: object, path: FilePath) -> None:
    """Write a layout, or the picture of a layout or result. The ending picks the form.

    A ``.jsonl`` file takes any number of layouts.
    """
    save_all(thing, [Path(path)])


def save_all(
    thing: object,
    paths: Iterable[Path] | None,
    look: Look | None = None,
    kind: PictureKind | None = None,
    advance: Callable[[int], None] = lambda done: None,
) -> None:
    """Write one thing to several files: all of them, or none."""
    with together():
        for path in paths or ():
            if (ending := ending_of(path)) in PICTURE_ENDINGS:
                write_file(path, picture_bytes(thing, ending[1:], look, kind, advance))
                continue
            with whole_file(path) as file:
                for each in (
                    thing if isinstance(thing, Iterable) and ending == ".jsonl" else [thing]
                ):
                    file.write(layout_text(_layout_of(each, path), ending).encode())


def _layout_of(thing: object, path: Path) -> Layout:
    layout = getattr(thing, "layout", thing)
    if not isinstance(layout, Layout):
        raise InputError(Fault("it holds one layout; several go in a .jsonl file", str(path)))
    return layout


def layout_text(layout: Layout, ending: str) -> str:
    data = layout_as_data(layout)
    if ending == ".jsonl":
        return as_json_line(data) + "\n"
    return json.dumps(data, indent=1) + "\n" if ending == ".json" else as_yaml(data)

"""Loading and saving."""

import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from inchwise.api.pictures import PICTURE_ENDINGS, save_picture
from scenarios.catalogue import find_scenario
from scenarios.errors import Fault, InputError
from scenarios.files.document import Document, plain_data
from scenarios.files.layout_data import as_json_line, as_yaml, layout_as_data
from scenarios.files.layout_file import load_layout, read_layout
from scenarios.files.scenario_file import read_scenario
from scenarios.files.writing import whole_file
from scenarios.layout import Layout
from scenarios.scenario import Scenario
from scenarios.wording import listing

FilePath = str | os.PathLike[str]
LayoutLike = Layout | FilePath | Mapping[str, object]
ScenarioLike = Scenario | FilePath | Mapping[str, object]

LAYOUT_ENDINGS = (".yaml", ".yml", ".json", ".jsonl")


def load(
    source: LayoutLike, *, game: str | None = None, scenario: ScenarioLike | None = None
) -> Layout:
    """The layout in a YAML, JSON or CSV file, or in a mapping with the file's keys.

    ``game`` is for a layout that names neither a game nor a scenario. ``scenario`` takes the
    place of the one that it names, if any.
    """
    if isinstance(source, Layout) and scenario is None:
        return source
    instead = None if scenario is None else _scenario(scenario)
    if isinstance(source, Layout):
        source = {**layout_as_data(source), "scenario": None, "game": None}
    if isinstance(source, Mapping):
        return read_layout(Document(plain_data(source)), Path(), game, instead)
    return load_layout(Path(source), game, instead)


def scenario(source: ScenarioLike) -> Scenario:
    """A scenario by id or title, from a file, or from a mapping with the file's keys."""
    if isinstance(source, Scenario):
        return source
    if isinstance(source, Mapping):
        return read_scenario(Document(plain_data(source)))
    return find_scenario(os.fspath(source), Path())


_scenario = scenario  # for `load`, which has an argument of that name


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
    path = Path(path)
    ending = ending_of(path)
    if ending in PICTURE_ENDINGS:
        save_picture(thing, path)
        return
    things = thing if isinstance(thing, Iterable) and ending == ".jsonl" else [thing]
    with whole_file(path) as file:
        for each in things:
            file.write(_text(layout_as_data(_layout_of(each, path)), ending).encode())


def _layout_of(thing: object, path: Path) -> Layout:
    layout = getattr(thing, "layout", thing)
    if not isinstance(layout, Layout):
        raise InputError(Fault("it holds one layout; several go in a .jsonl file", str(path)))
    return layout


def _text(data: object, ending: str) -> str:
    if ending == ".jsonl":
        return as_json_line(data) + "\n"
    return json.dumps(data, indent=1) + "\n" if ending == ".json" else as_yaml(data)

"""The arguments that several commands share, and the files that they name."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Annotated

import typer

from inchwise.api.files import ending_of, save
from inchwise.cli.terminal import warn
from scenarios.catalogue import scenario_ids
from scenarios.errors import Fault, InputError
from scenarios.files.decoding import whole_text
from scenarios.files.layout_file import layouts_from, only_layout
from scenarios.files.splitting import Part, parts_of
from scenarios.files.writing import protect, require_writable, together
from scenarios.layout import Layout
from scenarios.scenario import Scenario


def complete_scenario(incomplete: str) -> list[str]:
    """Ids, and the titles that only one game has. What is typed keeps its letter case."""
    ids = scenario_ids()
    titles = [name.partition("/")[2] for name in ids]
    names = ids + [title for title in titles if incomplete and titles.count(title) == 1]
    typed = incomplete.lower().replace(" ", "-")
    return [incomplete + name[len(typed) :] for name in names if name.startswith(typed)]


ScenarioName = Annotated[
    str,
    typer.Argument(
        metavar="SCENARIO", help="An id, a title or a file.", autocompletion=complete_scenario
    ),
]
ScenarioOption = Annotated[
    str | None,
    typer.Option(
        "--scenario",
        metavar="SCENARIO",
        help="Use this scenario, whatever the file names.",
        autocompletion=complete_scenario,
    ),
]
LayoutFile = Annotated[str, typer.Argument(metavar="FILE", help="A layout; - is standard input.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, one object a line.")]
Outputs = Annotated[
    list[Path] | None,
    typer.Option(
        "-o",
        "--output",
        metavar="FILE",
        help="Write a picture (.png, .svg, .pdf) or the layout (.yaml, .json, .jsonl). Repeatable.",
    ),
]
GameName = Annotated[
    str | None, typer.Option("--game", help="The game, when no scenario names one.")
]
Tolerance = Annotated[
    str, typer.Option(metavar="LENGTH", help="Flag margins this small as close calls.")
]


def _source(file: str) -> Path | IO[bytes]:
    if file != "-":
        return Path(file)
    if sys.stdin is None:
        raise InputError(Fault("there is no standard input", file))
    return sys.stdin.buffer


def text_of(file: str) -> str:
    """The text of a file or of standard input."""
    return whole_text(_source(file), file)


def parts_in(files: Iterable[str]) -> Iterator[Part]:
    """Each document of each file or of standard input, not yet read."""
    for file in files:
        yield from parts_of(_source(file), file)


def layout_in(file: str, game: str | None = None, scenario: Scenario | None = None) -> Layout:
    layout = only_layout(layouts_from(_source(file), file, game, scenario), file)
    for name, doubt in layout.doubts.items():
        warn(f"inchwise: {file}: {name} is in mid-air; {doubt}")
    return layout


def check_outputs(outputs: list[Path] | None, inputs: Iterable[str | Path | None]) -> None:
    """Refuse a bad output before any work is done, so that none of them is written."""
    for source in inputs if outputs else ():
        if source:
            protect(Path(source))
    for path in outputs or ():
        ending_of(path)
        require_writable(path)


def write_outputs(thing: object, outputs: list[Path] | None) -> None:
    """All of them, or none."""
    with together():
        for path in outputs or ():
            save(thing, path)

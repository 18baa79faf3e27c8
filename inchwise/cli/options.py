"""The arguments that several commands share, and the files that they name."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from inchwise.api.files import ending_of, save
from scenarios.catalogue import scenario_ids
from scenarios.errors import Fault, InputError
from scenarios.files.document import parse, read_text
from scenarios.files.layout_file import read_layout
from scenarios.layout import Layout


def complete_scenario(incomplete: str) -> list[str]:
    return [name for name in scenario_ids() if name.startswith(incomplete)]


ScenarioName = Annotated[
    str,
    typer.Argument(
        metavar="SCENARIO", help="An id, a title or a file.", autocompletion=complete_scenario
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


def text_of(file: str) -> tuple[str, Path]:
    """The text of a file or of standard input, and the folder that its paths start from."""
    if file == "-":
        return sys.stdin.buffer.read().decode("utf-8-sig"), Path()
    return read_text(Path(file)), Path(file).parent


def layout_in(file: str, game: str | None = None) -> Layout:
    text, folder = text_of(file)
    return read_layout(parse(text, file), folder, game)


def check_outputs(outputs: list[Path] | None, inputs: Iterable[str | Path | None]) -> None:
    """Refuse a bad output before any work is done, so that none of them is written."""
    sources = [Path(source) for source in inputs if source]
    for path in outputs or ():
        ending_of(path)
        if path.exists() and any(source.exists() and path.samefile(source) for source in sources):
            raise InputError(Fault("this output would replace an input", str(path)))


def write_outputs(thing: object, outputs: list[Path] | None) -> None:
    for path in outputs or ():
        save(thing, path)

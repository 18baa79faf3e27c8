"""The arguments that several commands share, and the files that they name."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Annotated

import typer

from inchwise.api.files import ending_of, game_of
from inchwise.cli.terminal import say, warn
from scenarios.catalogue import scenario_ids, sidequest_ids
from scenarios.formats.layout.file import load_layout
from scenarios.formats.layout.splitting import FilePart, parts_of
from scenarios.model import Layout, Scenario
from scenarios.schema.output_files import protect, require_writable, write_file
from scenarios.schema.text_files import whole_text
from scenarios.text import Fault, InputError


def complete_scenario(incomplete: str) -> list[str]:
    """Ids, and the titles that only one game has. What is typed keeps its letter case."""
    ids = scenario_ids()
    titles = [name.partition("/")[2] for name in ids]
    names = ids + [title for title in titles if incomplete and titles.count(title) == 1]
    typed = incomplete.lower().replace(" ", "-")
    return [incomplete + name[len(typed) :] for name in names if name.startswith(typed)]


def complete_sidequest(incomplete: str) -> list[str]:
    titles = (name.partition("/")[2] for name in sidequest_ids())
    return [title for title in titles if title.startswith(incomplete)]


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
SidequestNames = Annotated[
    list[str] | None,
    typer.Option(
        "--sidequest",
        metavar="NAME",
        help="Add a sidequest: an id, a title or a file. Repeatable.",
        autocompletion=complete_sidequest,
    ),
]
PackName = Annotated[
    str | None,
    typer.Option("--pack", "--deck", metavar="NAME", help="Keep to one event pack or deck."),
]
Edition = Annotated[int | None, typer.Option("--edition", help="Keep to one edition, such as 1.")]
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
    str | None,
    typer.Option("--game", metavar="GAME", help="A game or its file, when no scenario names one."),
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


def parts_in(files: Iterable[str]) -> Iterator[FilePart]:
    """Each document of each file or of standard input, not yet read."""
    for file in files:
        yield from parts_of(_source(file), file)


def layout_in(file: str, game: str | None = None, scenario: Scenario | None = None) -> Layout:
    layout = load_layout(_source(file), file, game_of(game), scenario)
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


Paper = Annotated[str, typer.Option("--paper", metavar="SIZE", help="a4 or letter.")]
Centimetres = Annotated[bool, typer.Option("--cm", help="Give tape readings in centimetres.")]
BlackAndWhite = Annotated[
    bool, typer.Option("--black-and-white", "--bw", help="No colour and no heavy fills.")
]
RulesOnly = Annotated[
    bool, typer.Option("--rules-only", help="Show zones and spacing in place of the markers.")
]
MapName = Annotated[
    str | None,
    typer.Option("--map", metavar="mission|terrain", help="Which map a picture shows."),
]
Site = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Put on each sheet a QR code that opens it in that app."),
]
Output = Annotated[
    Path | None,
    typer.Option("-o", "--output", metavar="FILE", help="Write it here, in place of printing it."),
]


def say_or_write(text: str, output: Path | None) -> None:
    if output:
        write_file(output, text.encode())
    else:
        say(*text.removesuffix("\n").split("\n"))


@contextmanager
def layout_asked_about(file: str, outputs: Outputs, game: str | None = None) -> Iterator[Layout]:
    """The file's layout, once the outputs are checked. A fault within the block names the file."""
    check_outputs(outputs, [file])
    try:
        yield layout_in(file, game)
    except InputError as error:
        raise error.at(file) from None

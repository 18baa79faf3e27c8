"""``draw``."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from inchwise.api.files import game_of, save_all, scenario
from inchwise.api.pictures import require_picture
from inchwise.cli.options import (
    BlackAndWhite,
    Centimetres,
    GameName,
    MapName,
    Paper,
    RulesOnly,
    Site,
    check_outputs,
    parts_in,
)
from inchwise.cli.terminal import progress
from plots.canvas.look import Look, PictureKind
from scenarios.board import Game
from scenarios.formats.layout.file import read_layout
from scenarios.formats.scenario.file import read_scenario
from scenarios.formats.wrong_file_kind import kind_of
from scenarios.model import Layout, Scenario
from scenarios.text import InputError

Cards = Annotated[bool, typer.Option("--cards", help="Cards of 88 x 63 mm, eight to a page.")]


def draw(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE...", help="Layouts or scenario ids; - is standard input."),
    ],
    outputs: Annotated[
        list[Path],
        typer.Option("-o", "--output", metavar="FILE", help="A .png, .svg or .pdf. Repeatable."),
    ],
    sheet: Annotated[
        bool, typer.Option("--sheet", help="The setup sheet. The default for a PDF.")
    ] = False,
    diagram: Annotated[
        bool, typer.Option("--diagram", help="The diagram alone. The default for PNG and SVG.")
    ] = False,
    cards: Cards = False,
    map: MapName = None,
    site: Site = None,
    rules_only: RulesOnly = False,
    paper: Paper = "a4",
    cm: Centimetres = False,
    black_and_white: BlackAndWhite = False,
    game: GameName = None,
) -> None:
    """Draw a layout as a diagram, a setup sheet or cards."""
    flags: dict[PictureKind, bool] = {"sheet": sheet, "diagram": diagram, "cards": cards}
    kinds = [kind for kind, wanted in flags.items() if wanted]
    if len(kinds) > 1:
        raise InputError("give only one of --sheet, --diagram and --cards")
    look = Look(
        paper=paper,
        cm=cm,
        black_and_white=black_and_white,
        rules_only=rules_only,
        map=map,
        site=site,
    )
    for path in outputs:
        require_picture(path)
    played = game_of(game)
    found = [setup for file in files for setup in _setups_in(file, played)]
    if faults := [fault for each in found if isinstance(each, InputError) for fault in each.faults]:
        raise InputError(*faults)
    check_outputs(outputs, files)
    with progress("Drawing", len(found) * len(outputs)) as advance:
        save_all(found, outputs, look, kinds[0] if kinds else None, advance)


def _setups_in(file: str, game: Game | None) -> Iterator[Layout | Scenario | InputError]:
    is_title = file != "-" and not Path(file).suffix and not os.path.exists(file)
    for part in [None] if is_title else parts_in([file]):
        try:
            if part is None:
                yield scenario(file, game=game)
            elif kind_of(document := part.document(), "layout") == "scenario":
                yield read_scenario(document, folder=part.folder, given_game=game)
            else:
                yield read_layout(document, part.folder, game)
        except InputError as error:
            yield error.at(file, part.line if part else None)

"""``draw``, and the flags that every printing command shares."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from inchwise.api.pictures import picture_bytes, picture_form
from inchwise.cli.options import GameName, check_outputs, parts_in
from inchwise.cli.terminal import progress
from plots.look import Kind, Look
from scenarios.catalogue import find_scenario
from scenarios.errors import InputError
from scenarios.files.kinds import kind_of
from scenarios.files.layout_file import layout_or_error
from scenarios.files.scenario_file import read_scenario
from scenarios.files.splitting import Part
from scenarios.files.writing import whole_file
from scenarios.layout import Layout
from scenarios.scenario import Scenario

commands = typer.Typer()

Paper = Annotated[str, typer.Option("--paper", metavar="SIZE", help="a4 or letter.")]
Centimetres = Annotated[bool, typer.Option("--cm", help="Give tape readings in centimetres.")]
BlackAndWhite = Annotated[
    bool, typer.Option("--black-and-white", "--bw", help="No colour and no heavy fills.")
]
RulesOnly = Annotated[
    bool, typer.Option("--rules-only", help="Show zones and spacing in place of the markers.")
]
Cards = Annotated[bool, typer.Option("--cards", help="Cards of 88 x 63 mm, eight to a page.")]


@commands.command()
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
    rules_only: RulesOnly = False,
    paper: Paper = "a4",
    cm: Centimetres = False,
    black_and_white: BlackAndWhite = False,
    game: GameName = None,
) -> None:
    """Draw a layout as a diagram, a setup sheet or cards."""
    flags: dict[Kind, bool] = {"sheet": sheet, "diagram": diagram, "cards": cards}
    kinds = [kind for kind, wanted in flags.items() if wanted]
    if len(kinds) > 1:
        raise InputError("give only one of --sheet, --diagram and --cards")
    look = Look(paper=paper, cm=cm, black_and_white=black_and_white, rules_only=rules_only)
    forms = {path: picture_form(path) for path in outputs}
    found = [setup for file in files for setup in _setups_in(file, game)]
    if faults := [fault for each in found if isinstance(each, InputError) for fault in each.faults]:
        raise InputError(*faults)
    check_outputs(outputs, files)
    # Every picture is made before any is written, so that a failure leaves no file behind.
    with progress("Drawing", len(found) * len(forms)) as advance:
        kind = kinds[0] if kinds else None
        made = {p: picture_bytes(found, form, look, kind, advance) for p, form in forms.items()}
    for path, data in made.items():
        with whole_file(path) as file:
            file.write(data)


def _setups_in(file: str, game: str | None) -> Iterator[Layout | Scenario | InputError]:
    try:
        if file != "-" and not Path(file).suffix and not os.path.exists(file):
            yield find_scenario(file)
            return
        for part in parts_in([file]):
            setup = layout_or_error(part, game, None)
            if isinstance(setup, InputError) and _is_scenario(part):
                yield read_scenario(part.document())
            else:
                yield setup
    except InputError as error:
        yield error.at(file)


def _is_scenario(part: Part) -> bool:
    try:
        return kind_of(part.document(), "layout") == "scenario"
    except InputError:
        return False

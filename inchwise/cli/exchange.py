"""``import`` and ``export``: Warcry Card Creator missions."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from inchwise.api import files
from inchwise.api.exchange import export_mission
from inchwise.cli.options import (
    AsJson,
    LayoutFile,
    Outputs,
    check_outputs,
    complete_scenario,
    layout_in,
    text_of,
    write_outputs,
)
from inchwise.cli.terminal import say, say_json, warn
from scenarios.errors import Fault, InputError
from scenarios.files.card_creator import read_mission
from scenarios.files.document import parse
from scenarios.files.layout_data import as_yaml, layout_as_data
from scenarios.files.writing import whole_file
from scenarios.organising.missions import layout_of

commands = typer.Typer()


@commands.command("import")
def import_(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A mission; - is standard input.")],
    scenario: Annotated[
        str | None,
        typer.Option(
            metavar="ID",
            help="Hold its markers to this scenario.",
            autocompletion=complete_scenario,
        ),
    ] = None,
    as_json: AsJson = False,
    outputs: Outputs = None,
) -> None:
    """Make a layout of a Warcry Card Creator mission."""
    check_outputs(outputs, [file])
    mission = read_mission(parse(text_of(file), file))
    layout, notes = layout_of(mission, None if scenario is None else files.scenario(scenario))
    write_outputs(layout, outputs)
    if as_json:
        say_json(layout_as_data(layout))
    elif not outputs:
        say(*as_yaml(layout_as_data(layout)).rstrip("\n").split("\n"))
    for note in notes:
        warn(note)


@commands.command()
def export(
    file: LayoutFile,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="FILE", help="A .json file.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Write a layout as a Warcry Card Creator mission, and say what was left out."""
    if output and output.suffix.casefold() != ".json":
        raise InputError(Fault("a mission is JSON; end its name with .json", str(output)))
    mission, left_out = export_mission(layout_in(file))
    text = json.dumps(mission, indent=1) + "\n"
    if output:
        with whole_file(output) as written:
            written.write(text.encode())
    if as_json:
        say_json(mission)
    elif not output:
        sys.stdout.write(text)
    for thing in left_out:
        warn(f"Left out: {thing}.")

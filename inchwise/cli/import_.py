"""``import``."""

from typing import Annotated

import typer

from inchwise.api import files
from inchwise.api.files import save_all
from inchwise.cli.options import AsJson, Outputs, check_outputs, complete_scenario, text_of
from inchwise.cli.terminal import say, say_json, warn
from scenarios.formats.card_creator.conversion import layout_of
from scenarios.formats.card_creator.file import read_mission
from scenarios.model import layout_as_data
from scenarios.schema.document import parse
from scenarios.schema.dumping import as_yaml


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
    save_all(layout, outputs)
    if as_json:
        say_json(layout_as_data(layout))
    elif not outputs:
        say(*as_yaml(layout_as_data(layout)).rstrip("\n").split("\n"))
    for note in notes:
        warn(note)

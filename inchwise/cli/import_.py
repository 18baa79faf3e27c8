"""``import``."""

from typing import Annotated

import typer

from inchwise.api.exchange import layout_of_rosters
from inchwise.api.files import save_all
from inchwise.api.files import scenario as find
from inchwise.cli.options import AsJson, Outputs, check_outputs, complete_scenario, text_of
from inchwise.cli.terminal import say, say_json_file, warn
from scenarios.formats.card_creator.conversion import layout_of
from scenarios.formats.card_creator.file import read_mission
from scenarios.formats.roster import is_roster
from scenarios.model import layout_as_data
from scenarios.schema.document import parse
from scenarios.schema.dumping import as_yaml


def import_(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE...", help="A mission, or rosters; - is standard input."),
    ],
    scenario: Annotated[
        str | None,
        typer.Option(
            metavar="ID",
            help="The layout's scenario. A mission's markers are held to it.",
            autocompletion=complete_scenario,
        ),
    ] = None,
    sides: Annotated[
        list[str] | None,
        typer.Option("--side", metavar="NAME", help="Whose roster it is. One for each, in order."),
    ] = None,
    as_json: AsJson = False,
    outputs: Outputs = None,
) -> None:
    """Make a layout of a Warcry Card Creator mission, or of Warcrier rosters."""
    check_outputs(outputs, files)
    texts = [(text_of(file), file) for file in files]
    text, file = texts[0]
    if sides or len(texts) > 1 or is_roster(text):
        layout, notes = layout_of_rosters(texts, sides or (), scenario)
    else:
        mission = read_mission(parse(text, file))
        layout, notes = layout_of(mission, None if scenario is None else find(scenario))
    save_all(layout, outputs)
    if as_json:
        say_json_file(layout_as_data(layout))
    elif not outputs:
        say(*as_yaml(layout_as_data(layout)).rstrip("\n").split("\n"))
    for note in notes:
        warn(note)

"""``export``."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from inchwise.api.exchange import export_mission
from inchwise.cli.options import AsJson, LayoutFile, layout_in
from inchwise.cli.terminal import say_json_file, warn
from scenarios.schema.output_files import write_file
from scenarios.text import Fault, InputError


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
        write_file(output, text.encode())
    if as_json:
        say_json_file(mission)
    elif not output:
        sys.stdout.write(text)
    for thing in left_out:
        warn(f"Left out: {thing}.")

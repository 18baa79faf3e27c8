"""``new`` and ``schema``."""

import json
import os
from pathlib import Path
from typing import Annotated

import typer

from inchwise.api import authoring
from inchwise.cli.options import AsJson, ScenarioName
from inchwise.cli.terminal import say
from scenarios.errors import Fault, InputError
from scenarios.files.writing import whole_file

commands = typer.Typer()

Output = Annotated[
    Path | None,
    typer.Option("-o", "--output", metavar="FILE", help="Write it here, in place of printing it."),
]


@commands.command()
def new(scenario: ScenarioName, output: Output = None) -> None:
    """Write a commented layout to start from."""
    if output and output.suffix.casefold() not in (".yaml", ".yml"):
        raise InputError(Fault("only YAML has comments, so its ending must be .yaml", str(output)))
    if output and os.path.exists(output):
        raise InputError(Fault("it exists already, and `new` replaces nothing", str(output)))
    _put(authoring.new(scenario, folder=output.parent if output else "."), output)


@commands.command()
def schema(
    kind: Annotated[
        str | None,
        typer.Argument(help="layout, scenario, collection, deployment or event. Any, if left out."),
    ] = None,
    as_json: AsJson = False,
    output: Output = None,
) -> None:
    """Print a JSON Schema, with which an editor checks and completes a file as you type."""
    if output and output.suffix.casefold() != ".json":
        raise InputError(Fault("a schema is JSON, so its ending must be .json", str(output)))
    _put(json.dumps(authoring.schema(kind), indent=None if as_json else 1) + "\n", output)


def _put(text: str, output: Path | None) -> None:
    if output:
        with whole_file(output) as file:
            file.write(text.encode())
    else:
        say(*text.removesuffix("\n").split("\n"))

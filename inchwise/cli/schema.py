"""``schema``."""

import json
from typing import Annotated

import typer

from inchwise.api import authoring
from inchwise.cli.options import AsJson, Output, say_or_write
from scenarios.text import Fault, InputError


def schema(
    kind: Annotated[
        str | None,
        typer.Argument(
            help="layout, scenario, game, collection, deployment or event. Any, if left out."
        ),
    ] = None,
    as_json: AsJson = False,
    output: Output = None,
) -> None:
    """Print a JSON Schema, with which an editor checks and completes a file as you type."""
    if output and output.suffix.casefold() != ".json":
        raise InputError(Fault("a schema is JSON, so its ending must be .json", str(output)))
    say_or_write(json.dumps(authoring.schema(kind), indent=None if as_json else 1) + "\n", output)

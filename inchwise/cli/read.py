"""``read``."""

import json
from typing import Annotated

import typer

from inchwise.api import authoring
from inchwise.cli.options import AsJson, Output, check_outputs, say_or_write, text_of
from inchwise.cli.terminal import say_json_file, warn
from scenarios.schema.dumping import as_yaml
from scenarios.text import Fault, InputError


def read(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A scenario's text; - is standard input.")
    ],
    game: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help="The game, or its file.")
    ] = None,
    edition: Annotated[int | None, typer.Option(help="The game's edition.")] = None,
    name: Annotated[str | None, typer.Option(help="In place of the text's first heading.")] = None,
    as_json: AsJson = False,
    output: Output = None,
) -> None:
    """Make a scenario's setup of the text in a rulebook. Its scoring is not read."""
    ending = output.suffix.casefold() if output else ".yaml"
    if ending not in (".yaml", ".yml", ".json"):
        raise InputError(Fault("a scenario's ending must be .yaml or .json", str(output)))
    check_outputs([output] if output else None, [file])
    try:
        scenario = authoring.read(text_of(file), game=game, edition=edition, name=name, tell=warn)
    except InputError as error:
        raise error.at(file) from None
    data = json.loads(scenario.source or "")
    if output or not as_json:
        say_or_write(
            json.dumps(data, indent=1) + "\n" if ending == ".json" else as_yaml(data), output
        )
    if as_json:
        say_json_file(data)

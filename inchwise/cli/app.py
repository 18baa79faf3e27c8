"""The ``inchwise`` command."""

import sys

import typer

from inchwise.cli import (
    authoring,
    browsing,
    checking,
    disputes,
    exchange,
    generating,
    packing,
    printing,
    scoring,
    serving,
)
from inchwise.cli.terminal import UNUSABLE, complain, run_quietly
from scenarios.errors import InputError, NoSetupError

app = typer.Typer(
    help="Generate, check, referee and print setups for tabletop wargames.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for module in (
    serving,
    browsing,
    generating,
    checking,
    disputes,
    scoring,
    printing,
    packing,
    exchange,
    authoring,
):
    app.add_typer(module.commands)


def main() -> None:
    with run_quietly():
        try:
            app(prog_name="inchwise")
        except InputError as error:
            complain(error)
            sys.exit(UNUSABLE)
        except NoSetupError as error:
            complain(error)
            sys.exit(1)

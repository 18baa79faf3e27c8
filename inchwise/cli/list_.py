"""``list``."""

from typing import Annotated

import typer

from inchwise.cli.options import AsJson
from inchwise.cli.reports import scenario_as_json
from inchwise.cli.terminal import say_json, say_table, warn
from scenarios.formats.scenario.finding import catalogue


def list_(
    game: Annotated[str | None, typer.Option(help="Only this game's.")] = None,
    matched: Annotated[bool, typer.Option("--matched", help="Only matched play.")] = False,
    as_json: AsJson = False,
) -> None:
    """List the published scenarios."""
    found = catalogue(game, matched)
    if not found:
        warn("inchwise: that game has no matched-play scenarios")
    if as_json:
        for scenario in found:
            say_json(scenario_as_json(scenario))
    else:
        say_table([[s.id or "", s.name, "matched play" if s.matched else ""] for s in found])

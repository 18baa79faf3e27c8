"""``list``."""

from typing import Annotated

import typer

from inchwise.cli.options import AsJson, Edition, PackName
from inchwise.cli.reports import scenario_as_json
from inchwise.cli.terminal import say, say_json, say_table, warn
from scenarios.formats.scenario.finding import catalogue
from scenarios.model import Scenario


def list_(
    game: Annotated[str | None, typer.Option(help="Only this game's.")] = None,
    matched: Annotated[bool, typer.Option("--matched", help="Only matched play.")] = False,
    pack: PackName = None,
    edition: Edition = None,
    only_sidequests: Annotated[
        bool, typer.Option("--sidequests", help="Only the sidequests.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """List the published scenarios, and then the sidequests."""
    sidequests = catalogue(game, matched, pack=pack, edition=edition, sidequests=True)
    found = sidequests if only_sidequests else catalogue(game, matched, pack=pack, edition=edition)
    if not found and (pack or edition or only_sidequests):
        warn("inchwise: nothing in the catalogue is all of those")
    elif not found and not catalogue(game):
        warn("inchwise: that game has no built-in scenarios")
    elif not found:
        warn("inchwise: that game has no matched-play scenarios")
    if as_json:  # a script takes each line for something to generate, so the two never mix
        for scenario in found:
            say_json(scenario_as_json(scenario))
        return
    say_table([_row(scenario) for scenario in found])
    if sidequests and not only_sidequests:
        say("", "Sidequests, to add to a scenario with --sidequest:")
        say_table([_row(sidequest) for sidequest in sidequests])


def _row(scenario: Scenario) -> list[str]:
    source = scenario.pack or scenario.game.edition_name or ""
    return [scenario.id or "", scenario.name, "matched play" if scenario.matched else "", source]

"""``where``."""

import typer

from inchwise.api import checking
from inchwise.api.files import save_all
from inchwise.api.files import scenario as find
from inchwise.cli.options import (
    AsJson,
    LayoutFile,
    Outputs,
    ScenarioOption,
    check_outputs,
    layout_in,
)
from inchwise.cli.reports import OUTLOOKS
from inchwise.cli.terminal import NO, say, say_json
from scenarios.search.finishing import PAST_TERRAIN
from scenarios.search.where import Where
from scenarios.text import exact_inches, listing, number, position


def where(
    file: LayoutFile,
    scenario: ScenarioOption = None,
    as_json: AsJson = False,
    outputs: Outputs = None,
) -> None:
    """Show what is placed next, by whom, and where it may go."""
    check_outputs(outputs, [file])
    found = checking.where(layout_in(file, scenario=None if scenario is None else find(scenario)))
    if as_json:
        say_json(found.as_json())
    else:
        _say_where(found)
    save_all(found, outputs)
    raise typer.Exit(NO if found.can_finish is False else 0)


def _say_where(found: Where) -> None:
    if found.next is None:
        say("Nothing is left to place or pick.")
    else:
        say(f"Next, {found.next}.", *(f"  rule: {rule}" for rule in found.rules))
        if found.choice:
            options = [f"[{', '.join(o)}]" if len(o) > 1 else o[0] for o in found.options]
            takes = listing(options, "or") or "nothing legal"
            say(f"Under choices, '{found.choice}' takes: {takes}.")
        elif found.rules and not found.patches:
            say("No area is legal for it.")
        for surface, region in found.patches:
            where = (
                f"{surface.id}, {exact_inches(surface.height)} up"
                if surface.feature
                else "the floor"
            )
            say(f"  {number(region.area, 2 if region.area > 0.1 else 5)} square inches on {where}")
        if found.suggestion:
            say(f"Suggestion: {position(found.suggestion)}.")
    if not found.in_play and (found.next or found.can_finish is not True):
        reason = found.outlook.reason
        say(*filter(None, ["" if reason == PAST_TERRAIN else OUTLOOKS[found.can_finish], reason]))
    say(*found.notes)

"""``show``."""

from pathlib import Path
from typing import Annotated

import typer

from inchwise.api.files import save_all
from inchwise.api.generating import seeds_for
from inchwise.cli.options import AsJson, Outputs, ScenarioName, check_outputs
from inchwise.cli.reports import scenario_as_json
from inchwise.cli.terminal import NO, say, say_json, warn
from scenarios.catalogue import sidequest_ids
from scenarios.formats.scenario.finding import find_either
from scenarios.generate.analysis import Analysis
from scenarios.generate.analysis import analyse as analyse_scenario
from scenarios.model import Scenario, deployment_as_data, step_lines
from scenarios.rules import how_it_was_read
from scenarios.text import exact_inches

_POSSIBLE = {
    True: "The setup is possible: a legal one was found.",
    False: "The setup is impossible.",
    None: "No legal setup was found, and no proof that there is none.",
}


def show(
    name: ScenarioName,
    analyse: Annotated[
        bool,
        typer.Option("--analyse", "--analyze", help="Test the setup with random legal play."),
    ] = False,
    seed: Annotated[int, typer.Option(help="For --analyse.")] = 0,
    as_json: AsJson = False,
    outputs: Outputs = None,
) -> None:
    """Show the rules of a scenario or a sidequest, and our rulings on it."""
    scenario = find_either(name, Path())
    check_outputs(outputs, [name])
    analysis = analyse_scenario(scenario, seeds_for(seed, 1).start) if analyse else None
    if as_json:
        say_json(
            {
                **scenario_as_json(scenario),
                "summary": scenario.summary,
                "rounds": scenario.rounds,
                "sidequest": scenario.id in sidequest_ids(),
                "deployment": scenario.deployment and deployment_as_data(scenario.deployment),
                "setup": [text for _, text in step_lines(scenario.setup, table=scenario.table)],
                "rulings": scenario.rulings,
                "warnings": [str(fault) for fault in scenario.warnings_given()],
                **(analysis.as_json() if analysis else {}),
            }
        )
    else:
        _say_scenario(scenario)
        if analysis:
            _say_analysis(analysis)
    warn(*(f"Warning: {fault}" for fault in scenario.warnings_given()))
    save_all(analysis or scenario, outputs)
    raise typer.Exit(NO if analysis and not analysis.outlook.can_finish else 0)


def _say_scenario(scenario: Scenario) -> None:
    game, table = scenario.game, scenario.table
    facts = [
        game.title,
        scenario.pack or "",
        "sidequest" if scenario.id in sidequest_ids() else "",
        "matched play" if scenario.matched else "",
        f"{exact_inches(table.width)} x {exact_inches(table.depth)} table",
    ]
    say(f"{scenario.name} ({'; '.join(filter(None, facts))})", "", "Setup")
    if scenario.deployment:
        _say_item(f"Deployment: {scenario.deployment.title}.")
    steps = list(step_lines(scenario.setup, table=table))
    for depth, text in steps or [(0, "Nothing is placed.")]:
        _say_item(text, depth)
    for line in how_it_was_read(scenario.setup_rules):
        _say_item(line, 1)
    if scenario.summary:
        say("", "In play")
        _say_item(scenario.summary)
    if scenario.rulings:
        say("", "Our rulings, where the rules are silent or unclear. They are not official.")
    for ruling in scenario.rulings:
        _say_item(ruling)


def _say_analysis(analysis: Analysis) -> None:
    say(
        "", "Analysis, on " + ("one generated table" if analysis.layout.terrain else "a bare table")
    )
    _say_item(f"{_POSSIBLE[analysis.outlook.can_finish]} {analysis.outlook.reason}")
    if analysis.trials:
        low, high = analysis.stuck_range
        _say_item(
            f"Random legal play got stuck in {analysis.stuck_share:.1%} of {analysis.trials} "
            f"setups. That is an estimate on a quarter-inch grid (95% range: {low:.1%} to "
            f"{high:.1%})."
        )
    for turn, times in analysis.stuck.items():
        _say_item(f"{times} stuck when {turn}.", 1)


def _say_item(text: str, depth: int = 0) -> None:
    """One item a line, so that a rule can be searched for and copied whole."""
    say("  " * (depth + 1) + "- " + " ".join(text.split()))

"""``check`` and ``where``."""

from itertools import chain, islice
from typing import Annotated

import typer

from inchwise.api import setups
from inchwise.api.files import scenario as find
from inchwise.cli.options import (
    AsJson,
    GameName,
    LayoutFile,
    Outputs,
    ScenarioOption,
    Tolerance,
    check_outputs,
    layout_in,
    layouts_of,
    write_outputs,
)
from inchwise.cli.reports import say_report, say_where
from inchwise.cli.terminal import NO, UNUSABLE, complain, say, say_json
from scenarios.checking import check_layout
from scenarios.errors import InputError

commands = typer.Typer()


@commands.command()
def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="- is standard input.")],
    rule: Annotated[list[str] | None, typer.Option(help="Hold every marker to this too.")] = None,
    scenario: ScenarioOption = None,
    game: GameName = None,
    tolerance: Tolerance = "1/16",
    hints: Annotated[
        bool | None, typer.Option(help="Add hints. The default is to, for a single layout.")
    ] = None,
    every: Annotated[bool, typer.Option("--all", help="List the rules that are kept too.")] = False,
    as_json: AsJson = False,
    outputs: Outputs = None,
) -> None:
    """Say whether each layout is legal, and by how much."""
    check_outputs(outputs, files)
    rules, close = setups.read_rules(rule or ()), setups.read_tolerance(tolerance)
    wanted = None if scenario is None else find(scenario)
    found = ((file, *each) for file in files for each in layouts_of(file, game, wanted))
    first = list(islice(found, 2))
    single = len(first) == 1
    if outputs and not single:
        raise InputError("-o draws one layout, and there are several")
    status = 0
    for file, line, layout in chain(first, found):
        try:
            if isinstance(layout, InputError):
                raise layout
            report = check_layout(layout, rules, close, single if hints is None else hints)
        except InputError as error:
            placed = error.at(file, line)
            complain(placed)
            if as_json:
                say_json(
                    {"file": file, "line": placed.faults[0].line or line, "error": str(placed)}
                )
            status = UNUSABLE
            continue
        status = max(status, 0 if report.is_legal else NO)
        if as_json:
            say_json({"file": file, "line": line, **report.as_json()})
        else:
            say(f"{file if single else f'{file}, line {line}'}: {report.verdict}")
            say_report(report, every)
        write_outputs(report, outputs)
    raise typer.Exit(status)


@commands.command()
def where(
    file: LayoutFile,
    scenario: ScenarioOption = None,
    as_json: AsJson = False,
    outputs: Outputs = None,
) -> None:
    """Show what is placed next, by whom, and where it may go."""
    check_outputs(outputs, [file])
    found = setups.where(layout_in(file, scenario=None if scenario is None else find(scenario)))
    if as_json:
        say_json(found.as_json())
    else:
        say_where(found)
    write_outputs(found, outputs)
    raise typer.Exit(NO if found.can_finish is False else 0)

"""``check`` and ``where``."""

from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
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
    parts_in,
    write_outputs,
)
from inchwise.cli.reports import say_report, say_where
from inchwise.cli.sharing import statuses
from inchwise.cli.terminal import NO, UNUSABLE, complain, progress, say, say_json
from scenarios.checking import check_layout
from scenarios.errors import InputError
from scenarios.files.layout_file import layout_or_error
from scenarios.files.splitting import Part
from scenarios.rules.rule import Rule
from scenarios.scenario import Scenario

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
    parts = parts_in(files)
    first = list(islice(parts, 2))
    single = len(first) == 1
    if outputs and not single:
        raise InputError("-o draws one layout, and there are several")
    hinted = single if hints is None else hints
    job = _Checker(game, wanted, rules, close, hinted, single, every, as_json, outputs)
    status = 0
    with progress("Checking", 1 if single else None) as advance:
        for batch in statuses(job, chain(first, parts)):
            status = max([status, *batch])
            advance(len(batch))
    raise typer.Exit(status)


@dataclass(frozen=True)
class _Checker:
    """Checks one layout, says what it found, and gives the exit status."""

    game: str | None
    scenario: Scenario | None
    rules: tuple[Rule, ...]
    tolerance: float
    hints: bool
    single: bool
    every: bool
    as_json: bool
    outputs: list[Path] | None

    def __call__(self, part: Part) -> int:
        file, line = part.file, part.line
        try:
            layout = layout_or_error(part, self.game, self.scenario)
            if isinstance(layout, InputError):
                raise layout
            report = check_layout(layout, self.rules, self.tolerance, self.hints)
        except InputError as error:
            placed = error.at(file, line)
            complain(placed)
            if self.as_json:
                say_json(
                    {"file": file, "line": placed.faults[0].line or line, "error": str(placed)}
                )
            return UNUSABLE
        if self.as_json:
            say_json({"file": file, "line": line, **report.as_json()})
        else:
            say(f"{file if self.single else f'{file}, line {line}'}: {report.verdict}")
            say_report(report, self.every)
        write_outputs(report, self.outputs)
        return 0 if report.is_legal else NO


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

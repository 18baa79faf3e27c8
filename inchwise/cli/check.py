"""``check``."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Annotated, NamedTuple

import typer

from inchwise.api import checking
from inchwise.api.files import game_of, save_all
from inchwise.api.files import scenario as find
from inchwise.cli.options import (
    AsJson,
    GameName,
    Outputs,
    ScenarioOption,
    Tolerance,
    check_outputs,
    parts_in,
)
from inchwise.cli.parallel import in_parallel
from inchwise.cli.reports import OUTLOOKS, finding_lines
from inchwise.cli.terminal import NO, UNUSABLE, complaints, note_line, printable, progress, warn
from scenarios.board import Game
from scenarios.checking import check_layout
from scenarios.formats.layout.file import read_layout
from scenarios.formats.layout.splitting import FilePart
from scenarios.model import Scenario
from scenarios.rules import Rule, how_it_was_read
from scenarios.schema.dumping import as_json_line
from scenarios.schema.unread import unread_notes
from scenarios.search.finishing import PAST_TERRAIN
from scenarios.setup.report import Report
from scenarios.text import InputError, position


def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="- is standard input.")],
    rule: Annotated[list[str] | None, typer.Option(help="A rule to hold markers to too.")] = None,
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
    rules, close = checking.read_rules(rule or ()), checking.read_tolerance(tolerance)
    played = game_of(game)
    wanted = None if scenario is None else find(scenario, game=played)
    parts = parts_in(files)
    first = list(islice(parts, 2))
    single = len(first) == 1
    if outputs and not single:
        raise InputError("-o draws one layout, and there are several")
    hinted = single if hints is None else hints
    warn(*([] if hinted else how_it_was_read(rules)))  # with hints, the report says it
    job = _Checker(played, wanted, rules, close, hinted, single, every, as_json)
    status = 0
    with progress("Checking", 1 if single else None) as advance:
        for checked in in_parallel(job, chain(first, parts)):
            warn(*checked.complaints)
            sys.stdout.write(checked.said)
            if checked.report is not None:
                save_all(checked.report, outputs)
            status = max(status, checked.status)
            advance(1)
    raise typer.Exit(status)


class _Checked(NamedTuple):
    status: int
    said: str
    complaints: Sequence[str] = ()
    report: Report | None = None  # only of a single layout, since it is slow to pass back


@dataclass(frozen=True)
class _Checker:
    """Checks one layout, in any process."""

    game: Game | None
    scenario: Scenario | None
    rules: tuple[Rule, ...]
    tolerance: float
    hints: bool
    single: bool
    every: bool
    as_json: bool

    def __call__(self, part: FilePart) -> _Checked:
        file, line = part.file, part.line
        try:
            with unread_notes() as unread:
                layout = read_layout(part.document(), part.folder, self.game, self.scenario)
            report = check_layout(layout, self.rules, self.tolerance, self.hints)
        except InputError as error:
            placed = error.at(file, line)
            data = {"file": file, "line": placed.faults[0].line or line, "error": str(placed)}
            said = as_json_line(data) + "\n" if self.as_json else ""
            return _Checked(UNUSABLE, said, [*complaints(placed), *map(note_line, unread)])
        report.notes += unread
        if self.as_json:
            said = as_json_line({"file": file, "line": line, **report.as_json()}) + "\n"
        else:
            heading = f"{file if self.single else f'{file}, line {line}'}: {report.verdict}"
            said = printable([heading, *_report_lines(report, self.every)])
        return _Checked(0 if report.is_legal else NO, said, report=report if self.single else None)


def _report_lines(report: Report, every: bool) -> Iterator[str]:
    yield from finding_lines(f for f in report.findings if every or f.close or f.ruling or not f.ok)
    for name, at in report.nearest.items():
        yield f"  The nearest legal spot for {name} is {position(at)}."
    if report.order_hint:
        yield f"  {report.order_hint}"
    if report.to_come:
        later = len(report.to_come) - 1
        yield f"  Next, {report.to_come[0]}{f'; {later} more to come' if later else ''}."
        if report.hinted and not report.broken and PAST_TERRAIN not in report.notes:
            yield f"  {OUTLOOKS[report.can_finish]}"
    balance = report.fairness.sentences() if report.fairness else []
    yield from (f"  {note}" for note in (*report.notes, *balance))

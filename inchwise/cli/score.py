"""``score``."""

from itertools import groupby
from typing import Annotated

import typer

from inchwise.api import checking
from inchwise.api.files import save_all
from inchwise.cli.options import AsJson, LayoutFile, Outputs, Tolerance, layout_asked_about
from inchwise.cli.reports import finding_lines
from inchwise.cli.terminal import NO, say, say_json, say_table
from scenarios.board import ruling_sentence
from scenarios.referee.ledger import Entry, Prompt, Source
from scenarios.referee.result import Score
from scenarios.text import listing


def score(
    file: LayoutFile,
    tolerance: Tolerance = "1/16",
    every: Annotated[bool, typer.Option("--all", help="Show every measurement.")] = False,
    as_json: AsJson = False,
    outputs: Outputs = None,
) -> None:
    """Say who holds what, the points and the winner, with the reason for each point."""
    with layout_asked_about(file, outputs) as layout:
        found = checking.score(layout, tolerance=tolerance)
    if as_json:
        say_json(found.as_json())
    else:
        _say_score(found, every)
    save_all(found, outputs)
    raise typer.Exit(NO if found.missing else 0)


def _say_score(found: Score, every: bool) -> None:
    say(found.layout.title)
    if found.setup.broken:
        say("", "The setup is illegal. The battle is scored all the same.")
        say(*finding_lines(found.setup.broken))
    _say_ledger(found, every)
    say("")
    _say_standing(found)
    for prompt in found.missing:
        say(_missing(prompt))
    say(*found.notes)
    named = [n for e in found.ledger for n in (e.ruling, *(f.ruling for f in e.findings)) if n]
    say(*map(ruling_sentence, dict.fromkeys(named)))
    say("", found.result)


def _say_ledger(found: Score, every: bool) -> None:
    lines = [e for e in found.ledger if e.reason != found.result and (every or _matters(e))]
    for number, entries in groupby(lines, key=lambda entry: entry.round):
        heading = f"Round {number}" if found.layout.rounds else "As it stands"
        say("", heading if number else "Before the battle")
        for entry in entries:
            say(f"  {_line(entry)}")
            for finding in entry.findings:
                if entry.kind == "forbidden":
                    say(f"      rule: {finding.rule}")
                elif every or (finding.close and entry.kind != "points"):
                    say(f"      {finding.sentence}")


def _matters(entry: Entry) -> bool:
    """That nobody is near something is worth a line only when it is a close call."""
    empty = entry.kind == "control" and entry.findings and not entry.side
    return not empty or any(finding.ok or finding.close for finding in entry.findings)


def _line(entry: Entry) -> str:
    source = "" if entry.source is Source.REPORTED else f" [{entry.source}]"
    if entry.kind == "points":
        return f"{entry.points:+} to {entry.side} for {entry.reason}{source}"
    return f"{'FORBIDDEN: ' if entry.kind == 'forbidden' else ''}{entry.reason}{source}"


def _say_standing(found: Score) -> None:
    rounds = [f"round {number}" for number in range(1, len(found.by_round) + 1)]
    rows = [[found.unit.capitalize(), *rounds, "now" if not found.finished else "final"]]
    for side, total in found.points.items():
        rows.append([side, *(str(points[side]) for points in found.by_round), str(total)])
    say_table(rows)
    for owner in (*found.points, None) if found.scene.pieces else found.points:
        if held := [name for name, holder in found.control.items() if holder == owner]:
            say(f"Held by {owner or 'nobody'}: {listing(held)}.")
    if found.carried:
        say(f"Carried: {listing(f'{name} by {by}' for name, (by, _) in found.carried.items())}.")
    for name, figures in found.tallies.items():
        say(f"{name.capitalize()}: {', '.join(f'{s} {n}' for s, n in figures.items())}.")
    for side, gains in found.rewards.items():
        say(f"Rewards for {side}: {', '.join(f'{name} {n}' for name, n in gains.items())}.")


def _missing(prompt: Prompt) -> str:
    when = f"in round {prompt.round}" if prompt.round else "before the battle"
    example = f" Add the event {prompt.example}." if prompt.fields else ""
    return f"MISSING {when}: {prompt.label}.{example}"

"""``check`` and ``where`` on a whole layout: its setup, and what was placed during play."""

from collections.abc import Sequence

from geometry.tolerance import TAPE
from scenarios.layout import Layout
from scenarios.lookahead.finishing import BUDGET
from scenarios.lookahead.hints import with_hints
from scenarios.lookahead.where import Where, next_turn, placement_in_play
from scenarios.referee import now
from scenarios.rules.rule import Rule
from scenarios.setup.verdict import Report, judge


def check_layout(
    layout: Layout,
    rules: Sequence[Rule] = (),
    tolerance: float = TAPE,
    hints: bool = False,
    budget: float = BUDGET,
) -> Report:
    report = judge(layout, rules, tolerance)
    report.findings += now.placement_findings(layout, tolerance)
    return with_hints(report, rules, budget) if hints else report


def where_next(layout: Layout, budget: float = BUDGET) -> Where:
    """The placement that is due in the battle, or else the setup's next turn."""
    found = next_turn(layout, budget)
    if found.next and not layout.rounds:
        return found
    if due := now.placement_due(layout):
        return placement_in_play(layout, str(due), due.by, due.rules, due.subject, due.scene)
    if roll := now.roll_due(layout):
        return Where(layout, roll.label, "roll", notes=(f"Add {roll.example}.",), in_play=True)
    return found

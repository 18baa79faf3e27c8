"""``check`` and ``where`` on a whole layout: its setup, and what was placed during play."""

from collections.abc import Sequence

from geometry import TAPE
from scenarios.model import Layout
from scenarios.rules import Rule
from scenarios.search.finishing import BUDGET
from scenarios.search.hints import with_hints
from scenarios.search.where import Where, next_turn, placement_in_play
from scenarios.setup.report import Report
from scenarios.setup.verdict import judge


def check_layout(
    layout: Layout,
    rules: Sequence[Rule] = (),
    tolerance: float = TAPE,
    hints: bool = False,
    budget: float = BUDGET,
) -> Report:
    report = judge(layout, rules, tolerance)
    if any(event.verb == "place" for event in layout.events):
        from scenarios.referee.fold import play  # a layout with no battle need not wait for it

        report.findings += play(layout, tolerance).placements
    return with_hints(report, rules, budget) if hints else report


def where_next(layout: Layout, budget: float = BUDGET) -> Where:
    """The placement that is due in the battle, or else the setup's next turn."""
    found = next_turn(layout, budget)
    if not layout.rounds and (found.next or not layout.fighters):
        return found
    from scenarios.referee.due import placement_due, roll_due

    if due := placement_due(layout):
        return placement_in_play(layout, str(due), due.by, due.rules, due.subject, due.scene)
    if roll := roll_due(layout):
        return Where(layout, roll.label, "roll", notes=(f"Add {roll.example}.",), in_play=True)
    return found

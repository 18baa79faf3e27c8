"""Whether a setup can still be finished: found, proved impossible, or neither."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from geometry import turned
from scenarios.model import Layout, Pick
from scenarios.search.cells import CellSearch, CellState, first_cells
from scenarios.search.deadline import OutOfTimeError, keep_to, processor_time
from scenarios.search.filling import fill
from scenarios.search.nudging import nudged, random_starts, tidiest_solutions
from scenarios.search.packing_bound import overcrowding
from scenarios.search.puzzle import Puzzle, puzzle_of
from scenarios.search.short_proofs import contradiction
from scenarios.search.spot_finder import CLEARANCES
from scenarios.setup.picks import legal_picks
from scenarios.setup.progress import Setup
from scenarios.setup.regions import written_rules
from scenarios.setup.report import Report
from scenarios.setup.verdict import judge
from scenarios.text import counted

BUDGET = 2.0  # seconds of processor time, so that a busy machine gives the same answers
_MOST_SEARCHED = 40  # pieces; for more, only the short proofs are tried
PAST_TERRAIN = (
    "Inchwise does not look ahead while terrain is still to be placed: whether it fits depends "
    "on the pieces that you use."
)


class Outlook(NamedTuple):
    can_finish: bool | None  # True has a completion, False a proof, None neither
    completion: Layout | None = None
    reason: str = ""  # for False; for None, if nothing was tried


def outlook(layout: Layout, budget: float = BUDGET, seed: int = 0) -> Outlook:
    """Look for a completion or a proof, for about ``budget`` seconds at the most."""
    start = processor_time()
    report = judge(layout)
    # Judging what is placed cannot be cut short, so it never takes the whole of the search's time.
    return outlook_after(report, max(budget - (processor_time() - start), budget / 4), seed)


def outlook_after(report: Report, budget: float = BUDGET, seed: int = 0) -> Outlook:
    """The same, for a layout that is already judged."""
    layout, deadline = report.layout, processor_time() + budget
    if report.broken:
        return Outlook(False, reason="A rule is already broken.")
    if not report.to_come:
        return Outlook(True, layout)
    setup = Setup(layout)
    if setup.terrain_to_come:
        return Outlook(None, reason=PAST_TERRAIN)
    try:
        return _FinishSearch(deadline, np.random.default_rng(seed), setup.first_open).look(layout)
    except OutOfTimeError:
        return Outlook(None)


@dataclass
class _FinishSearch:
    deadline: float
    rng: np.random.Generator
    since: int  # the turns before this one are known to be legal
    _dead_picks: set[object] = field(default_factory=set)

    def look(self, layout: Layout, by_luck: bool = True) -> Outlook:
        setup = Setup(layout)
        if (by_luck or not setup.to_come) and (made := self._filled(layout, 1, 4)):
            return Outlook(True, made)
        if not setup.to_come:
            return Outlook(False, reason="A rule is broken by every pick.")
        step = setup.turns[setup.to_come[0]].step
        if isinstance(step, Pick):
            return self._through_picks(setup, step)
        if made := self._with_an_opposite(setup):
            return Outlook(True, made)
        return self._through_placements(puzzle_of(setup, self.deadline))

    def _filled(self, layout: Layout, clearances: int, attempts: int) -> Layout | None:
        # Past the widest clearance, only legality matters here.
        levels = (CLEARANCES[0], CLEARANCES[-2])[:clearances]
        made = fill(layout, self.rng, levels, attempts, extras=False, deadline=self.deadline)
        return made if isinstance(made, Layout) else None

    def _is_broken(self, layout: Layout) -> bool:
        keep_to(self.deadline)
        return bool(judge(layout, since=self.since).broken)

    def _through_picks(self, setup: Setup, step: Pick) -> Outlook:
        index, proved = setup.to_come[0], True
        rules = written_rules(step, setup.layout)
        for words in legal_picks(step, rules, setup.scene_at(index)):
            after = setup.picked(index, *words)
            picks = frozenset((name, frozenset(made)) for name, made in after.choices.items())
            if processor_time() > self.deadline:
                return Outlook(None)
            if picks not in self._dead_picks:
                ahead = self.look(after, by_luck=setup.turns[index].number == step.count - 1)
                if ahead.can_finish:
                    return ahead
                if ahead.can_finish is False:
                    self._dead_picks.add(picks)
                proved &= ahead.can_finish is False
        reason = f"No legal pick of the {step.title} lets the setup be finished."
        return Outlook(False, reason=reason) if proved else Outlook(None)

    def _with_an_opposite(self, setup: Setup) -> Layout | None:
        """A split needs two markers opposite each other, which luck rarely gives."""
        steps = [setup.turns[index].step for index in setup.to_come]
        if not setup.is_placement(setup.to_come[0]) or not any(
            isinstance(step, Pick) and step.what == "split" for step in steps
        ):
            return None
        for marker in setup.layout.markers:
            x, y = turned(marker.at[:2], 180, setup.layout.table.centre)
            after = setup.placed(setup.to_come[0], (round(x, 9), round(y, 9), 0.0))
            if not self._is_broken(after) and (made := self._filled(after, 2, 2)):
                return made
        return None

    def _through_placements(self, puzzle: Puzzle) -> Outlook:
        if reason := contradiction(puzzle):
            return _dead_end(reason)
        state = first_cells(puzzle)
        for piece, cells in zip(puzzle.pieces, state, strict=True):
            if not cells.size:
                return _dead_end(f"no spot is left when {puzzle.setup.turns[piece.index]}")
        if reason := overcrowding(puzzle, state):
            return _dead_end(reason)
        if not 0 < len(state) <= _MOST_SEARCHED:
            return self._by_luck_alone(puzzle.setup.layout)
        proved, effort = True, 1
        for step, (left, stuck) in enumerate(CellSearch(puzzle).survivors(state)):
            proved &= not stuck
            # Hunting for a completion and for a proof take turns, each for longer every time.
            if step >= 20 * (effort - 1) or (stuck and not puzzle.links):
                if made := self._nudged(puzzle, state if effort % 2 else left, 30 * effort):
                    return Outlook(True, made)
                effort += 1 + effort // 2
            if processor_time() > self.deadline:
                return Outlook(None)
        if proved:
            return _dead_end(f"the {counted(len(state), 'placement')} still to come cannot all fit")
        return self._by_luck_alone(puzzle.setup.layout)

    def _nudged(self, puzzle: Puzzle, state: CellState, rounds: int) -> Layout | None:
        starts = random_starts(puzzle, state, 600 // len(state), self.rng)
        found = tidiest_solutions(puzzle, nudged(puzzle, starts, min(rounds, 150)))
        for solution in found.T[:5].tolist():
            layout = puzzle.layout_with([(x, y, z) for x, y, z in solution])
            if not self._is_broken(layout) and (made := self._filled(layout, 2, 2)):
                return made
        return None

    def _by_luck_alone(self, layout: Layout) -> Outlook:
        made = self._filled(layout, 2, 10) if processor_time() < self.deadline else None
        return Outlook(True, made) if made else Outlook(None)


def _dead_end(reason: str) -> Outlook:
    return Outlook(False, reason=f"Proved: {reason}.")

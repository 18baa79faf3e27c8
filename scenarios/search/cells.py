"""Proving a puzzle impossible by branch and prune over square cells.

Each piece has a set of cells that covers every spot where it could still go. A cell is dropped
only when no point of it can work, so an empty set is a proof.
"""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from geometry import Mask, Spots, grid_over
from scenarios.search.deadline import keep_to, processor_time
from scenarios.search.puzzle import OpenPlacement, PairLimit, Puzzle
from scenarios.search.spot_finder import on_every_surface

_ENOUGH = 48  # cells; a piece with fewer has them quartered
_FINEST = 1e-6


class Cells(NamedTuple):
    centres: Spots
    half: float  # of a cell's side

    @property
    def size(self) -> int:
        return len(self.centres.x)

    @property
    def spans(self) -> tuple[float, float]:
        return float(np.ptp(self.centres.x)), float(np.ptp(self.centres.y))

    def only(self, keep: Mask) -> "Cells":
        return Cells(self.centres.only(keep), self.half)

    def halves(self) -> tuple["Cells", "Cells"]:
        """Split across the longer way; by height if they are all in one place."""
        across, down = self.spans
        along = self.centres.z if not (across or down) else self.centres[1 if down > across else 0]
        first = along <= (along.min() + along.max()) / 2
        return self.only(first), self.only(~first)


CellState = list[Cells]


def covering_cells(piece: OpenPlacement, side: float) -> Cells:
    """Cells of that side, centred on its multiples, over every spot that the piece may take."""
    west, north, east, south = piece.scene.ground.table.bounds
    x, y = grid_over((west - side, north - side, east + side, south + side), side)
    half = float(x[1] - x[0]) / 2  # a very large table gets a coarser grid than was asked for
    spots = on_every_surface(x, y, piece.subject, piece.scene, -half * math.sqrt(2))
    return _possible(piece, Cells(spots, half))


def _possible(piece: OpenPlacement, cells: Cells) -> Cells:
    return cells.only(piece.mask(cells.centres, -cells.half * math.sqrt(2)))


def first_cells(puzzle: Puzzle) -> CellState:
    table = puzzle.setup.layout.table
    side = 2.0 ** round(math.log2(max(table.width, table.depth) / 30))
    state: CellState = []
    for run in puzzle.twins():
        keep_to(puzzle.deadline)
        state += [
            _refined(puzzle.pieces[run[0]], covering_cells(puzzle.pieces[run[0]], side))
        ] * len(run)
    return state


def _refined(piece: OpenPlacement, cells: Cells) -> Cells:
    while 0 < cells.size < _ENOUGH and cells.half > _FINEST:
        cells = quartered(piece, cells)
    return cells


def quartered(piece: OpenPlacement, cells: Cells) -> Cells:
    """Those of their quarters in which the piece may still go."""
    (x, y, z), half = cells.centres, cells.half / 2
    quarters = Spots(
        np.concatenate([x - half, x + half] * 2),
        np.concatenate([y - half] * 2 + [y + half] * 2),
        np.tile(z, 4),
    )
    return _possible(piece, Cells(quarters, half))


def _compatible(link: PairLimit, a: Cells, b: Cells) -> Mask:
    """For each pair of cells, whether some two points of them keep the link."""
    dx, dy = abs(a.centres.x[:, None] - b.centres.x), abs(a.centres.y[:, None] - b.centres.y)
    up, slack, bounds = a.centres.z[:, None] - b.centres.z, a.half + b.half, link.bounds
    keep = np.ones(dx.shape, bool)
    if bounds.low > -math.inf:
        farthest = np.sqrt((dx + slack) ** 2 + (dy + slack) ** 2)
        keep &= bounds._replace(high=math.inf).allow(link.reading(farthest, up))
    if bounds.high < math.inf:
        nearest = np.hypot(np.maximum(dx - slack, 0), np.maximum(dy - slack, 0))
        keep &= bounds._replace(low=-math.inf).allow(link.reading(nearest, up))
    return keep


class CellSearch:
    """Cuts a puzzle's cells down. The first ``pinned`` pieces keep theirs at the size given."""

    def __init__(self, puzzle: Puzzle, pinned: int = 0) -> None:
        self.puzzle, self.pinned = puzzle, pinned
        # Twins may be taken to stand in order from west to east, which saves trying each order.
        self.ordered = [pair for run in puzzle.twins(pinned) for pair in pairwise(run)]
        self.pairs = [(link, a, b) for link, pairs in puzzle.links.items() for a, b in pairs]

    def pruned(self, state: CellState, changed: set[int]) -> CellState | None:
        """The cells that the other pieces leave room for; None if some piece has none."""
        state = list(state)
        while changed:
            before = [cells.size for cells in state]
            if not all(before) or not self._prune_once(state, changed):
                return None
            changed = {n for n, cells in enumerate(state) if cells.size < 0.85 * before[n]}
            for n in range(self.pinned, len(state)):
                if state[n].size < _ENOUGH and state[n].half > _FINEST:
                    keep_to(self.puzzle.deadline)
                    state[n] = _refined(self.puzzle.pieces[n], state[n])
                    changed.add(n)
        return state

    def _prune_once(self, state: CellState, changed: set[int]) -> bool:
        for a, b in self.ordered:
            west, east, slack = state[a], state[b], state[a].half + state[b].half
            state[a] = west.only(west.centres.x <= east.centres.x.max() + slack)
            state[b] = east.only(east.centres.x >= west.centres.x.min() - slack)
            if not state[a].size or not state[b].size:
                return False
        for link, a, b in self.pairs:
            if a in changed or b in changed:
                keep_to(self.puzzle.deadline)
                keep = _compatible(link, state[a], state[b])
                if not keep.any():
                    return False
                state[a], state[b] = state[a].only(keep.max(1)), state[b].only(keep.max(0))
        return True

    def survivors(self, state: CellState) -> Iterator[tuple[CellState, bool]]:
        """Each state that pruning could not rule out, and whether it is too small to split.

        If the iteration ends and none was too small, the puzzle has no solution.
        """
        stack = [(state, set(range(len(state))))]
        linked = sorted({n for _, a, b in self.pairs for n in (a, b)})
        while stack:
            left = self.pruned(*stack.pop())
            if left is not None:
                widest = max(linked, key=lambda n: max(left[n].spans), default=None)
                stuck = widest is None or max(left[widest].spans) < 100 * _FINEST
                yield left, stuck
                if widest is not None and not stuck:
                    for half in left[widest].halves():
                        stack.append(([*left[:widest], half, *left[widest + 1 :]], {widest}))

    def refutes(self, state: CellState, most: int, deadline: float) -> bool:
        """Whether at most that many steps prove that these cells hold no solution."""
        return not any(
            stuck or step >= most or processor_time() > deadline
            for step, (_, stuck) in enumerate(self.survivors(state))
        )

"""The part of a legal region from which the setup cannot be finished."""

from collections import deque
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geometry import NOWHERE, QUARTER_INCH, Floats, Mask, merged
from scenarios.model import Layout
from scenarios.search.cells import Cells, CellSearch, CellState, covering_cells, first_cells
from scenarios.search.deadline import OutOfTimeError, processor_time
from scenarios.search.finishing import BUDGET
from scenarios.search.nudging import nudged, random_starts, solved
from scenarios.search.puzzle import Puzzle, puzzle_of
from scenarios.setup.progress import Setup

_MOST_PIECES = 12
_MOST_CELLS = 20_000


class DeadEnds(NamedTuple):
    """Plan views, in quarter-inch cells. In any other cell, the rest fitted round its centre."""

    fatal: BaseGeometry = NOWHERE  # proved to leave no way to finish
    doubtful: BaseGeometry = NOWHERE  # no completion was found, and no proof


def dead_ends(layout: Layout, budget: float = BUDGET) -> DeadEnds:
    """Where the next placement would leave no room for the later ones."""
    start = processor_time()
    try:
        return _dead_ends(puzzle_of(Setup(layout), start + budget), start, budget)
    except OutOfTimeError:
        return DeadEnds(doubtful=layout.table.shape.drawing)


def _dead_ends(puzzle: Puzzle, start: float, budget: float) -> DeadEnds:
    if not any(a == 0 for pairs in puzzle.links.values() for a, _ in pairs):
        return DeadEnds()
    if len(puzzle.pieces) > _MOST_PIECES:
        return DeadEnds(doubtful=puzzle.setup.layout.table.shape.drawing)
    cells = covering_cells(puzzle.pieces[0], QUARTER_INCH)
    if cells.size > _MOST_CELLS:
        cells = covering_cells(puzzle.pieces[0], 8 * cells.half)
    state = first_cells(puzzle)
    if not all(each.size for each in state):
        return DeadEnds(doubtful=_area(cells))
    safe = _safe(puzzle, state, cells, start + 0.4 * budget)
    unsafe = cells.only(~safe)
    # Seen from above, a place is no worse than its best surface.
    unproved = _unproved(puzzle, state, unsafe, start + budget)
    doubtful = _area(unsafe).difference(_area(cells.only(safe & _stacked(cells, unsafe))))
    fatal = doubtful.difference(merged([_area(part) for part in unproved]))
    return DeadEnds(fatal, doubtful.difference(fatal))


def _stacked(cells: Cells, others: Cells) -> Mask:
    """Which cells lie directly above or below one of the others."""
    places = [each.centres.x + 1j * each.centres.y for each in (cells, others)]
    return np.isin(places[0], places[1])


def _safe(puzzle: Puzzle, state: CellState, cells: Cells, deadline: float) -> Mask:
    """The cells whose centres leave room. One completion vouches for every cell that suits it."""
    rng, centres = np.random.default_rng(0), np.array(cells.centres)
    safe, barren = np.zeros(cells.size, bool), 0
    while not safe.all() and barren < 2:
        starts = random_starts(puzzle, state, 400, rng)
        starts[:, 0] = centres[:, rng.choice(np.flatnonzero(~safe), 400)]
        at = nudged(puzzle, starts, 30, pinned=1)
        gained = _suits(puzzle, centres[:, ~safe], at[:, :, solved(puzzle, at, pinned=1)])
        safe[~safe] = gained
        barren = 0 if gained.any() else barren + 1
        if processor_time() > deadline:
            break
    return safe


def _suits(puzzle: Puzzle, centres: Floats, solutions: Floats) -> Mask:
    """Which centres could take the first piece's place in some one of the solutions."""
    suits = np.zeros(centres.shape[1], bool)
    for start in range(0, solutions.shape[2], 25):
        rest = centres[:, ~suits, None]
        fits = np.ones((rest.shape[1], 1), bool)
        for link, pairs in puzzle.links.items():
            for other in (b for a, b in pairs if a == 0):
                dx, dy, up = rest - solutions[:, other, None, start : start + 25]
                fits = fits & link.bounds.allow(link.reading(np.hypot(dx, dy), up))
        suits[~suits] = fits.any(axis=1)
    return suits


def _unproved(puzzle: Puzzle, state: CellState, cells: Cells, deadline: float) -> list[Cells]:
    """The cells that are not proved fatal in time. Large patches are tried first."""
    search, unproved = CellSearch(puzzle, pinned=1), []
    patches = deque([(cells, state[1:])] if cells.size else [])
    while patches and processor_time() < deadline:
        patch, rest = patches.popleft()
        left = search.pruned([patch, *rest], set(range(len(state))))
        if left is None or (max(left[0].spans) < 1.1 and search.refutes(left, 12, deadline)):
            continue
        if max(left[0].spans):
            patches += [(half, left[1:]) for half in left[0].halves()]
        else:
            unproved.append(left[0])
    return unproved + [patch for patch, _ in patches]


def _area(cells: Cells) -> BaseGeometry:
    (x, y, _), half = cells
    x, y = np.unique([x, y], axis=1)
    if not len(x):
        return NOWHERE
    return shapely.union_all(shapely.box(x - half, y - half, x + half, y + half)).simplify(0)

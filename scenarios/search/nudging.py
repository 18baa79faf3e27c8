"""Solving a puzzle off the grid, by nudging many random starts towards their limits."""

import numpy as np

from geometry import Floats, Mask, Spots
from scenarios.rules import Bounds
from scenarios.search.cells import CellState
from scenarios.search.deadline import keep_to
from scenarios.search.puzzle import Puzzle
from scenarios.search.spot_finder import exact_places

_STEP = 1e-7  # for finding a reading's slope


def random_starts(puzzle: Puzzle, state: CellState, count: int, rng: np.random.Generator) -> Floats:
    """Positions in the cells, shaped (x/y/z, pieces, starts)."""
    starts = np.empty((3, len(state), count))
    for n, (piece, cells) in enumerate(zip(puzzle.pieces, state, strict=True)):
        starts[:, n] = np.array(cells.centres)[:, rng.integers(cells.size, size=count)]
        starts[:2, n] += rng.uniform(-cells.half, cells.half, (2, count))
        if places := exact_places(piece.rules, piece.subject, piece.scene):
            starts[:2, n, ::2] = np.transpose(places)[:, rng.integers(len(places), size=count)][
                :, ::2
            ]
    return starts


def nudged(puzzle: Puzzle, at: Floats, rounds: int, pinned: int = 0) -> Floats:
    """The starts after that many nudges. The first ``pinned`` pieces stay where they are.

    Early nudges aim well inside each limit and later ones barely inside it, so a start ends with
    about as much to spare as there is.
    """
    at = at.copy()
    limits = [(n, piece, piece.limits()) for n, piece in enumerate(puzzle.pieces) if n >= pinned]
    batches = [(link, np.transpose(b)) for link, p in puzzle.links.items() for b in _disjoint(p)]
    for spare in np.geomspace(0.3, 1e-7, rounds):
        for link, (a, b) in batches:
            dx, dy, up = at[:, b] - at[:, a]
            across = np.hypot(dx, dy) + 1e-12
            push = _lacking(link.bounds, link.reading(across, up), spare) / across
            share = np.where(a < pinned, 0.0, 0.6)[:, None]
            at[:2, a] -= np.array([dx, dy]) * push * share
            at[:2, b] += np.array([dx, dy]) * push * (1.2 - share)
        for n, piece, own in limits:
            keep_to(puzzle.deadline)
            for limit in reversed(own):
                x, y, z = at[:, n]
                probes = Spots(np.array([x, x + _STEP, x]), np.array([y, y, y + _STEP]), z)
                reading = np.broadcast_to(limit.readings(piece.subject, probes), probes.x.shape)
                slope = (reading[1:] - reading[0]) / _STEP
                at[:2, n] += slope * _lacking(limit.bounds, reading[0], spare)
    return at


def _lacking(bounds: Bounds, reading: Floats, spare: float) -> Floats:
    """What must be added to each reading to bring it that far inside the bounds."""
    spare = min(spare, (bounds.high - bounds.low) / 2)
    return np.asarray(np.clip(reading, bounds.low + spare, bounds.high - spare) - reading)


def _disjoint(pairs: list[tuple[int, int]]) -> list[list[tuple[int, int]]]:
    """The pairs in batches that share no piece, so that a batch can be moved all at once."""
    size = max(b for _, b in pairs) + 1
    batches: dict[int, list[tuple[int, int]]] = {}
    for a, b in pairs:
        batches.setdefault((a + b) % size, []).append((a, b))
    return list(batches.values())


def solved(puzzle: Puzzle, at: Floats, pinned: int = 0) -> Mask:
    """Which starts keep every limit. Pinned pieces answer only to their links."""
    keep = np.ones(at.shape[2], bool)
    for link, pairs in puzzle.links.items():
        a, b = np.transpose(pairs)
        dx, dy, up = at[:, b] - at[:, a]
        keep &= link.bounds.allow(link.reading(np.hypot(dx, dy), up)).all(axis=0)
    for n, piece in list(enumerate(puzzle.pieces))[pinned:]:
        if keep.any():
            keep_to(puzzle.deadline)
            keep[keep] = piece.mask(Spots(*at[:, n, keep]))
    return keep


def tidiest_solutions(puzzle: Puzzle, at: Floats) -> Floats:
    """The starts that are solutions once rounded, to the coarsest measure that leaves any."""
    for parts in (4, 16, 100, 1000, 10**5, 10**9):
        tidy = np.concatenate([np.round(at[:2] * parts) / parts, at[2:]])
        if (keep := solved(puzzle, tidy)).any():
            break
    return tidy[:, :, keep]

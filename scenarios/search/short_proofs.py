"""Short proofs for the puzzles that cells settle slowly or never."""

import math
from itertools import product

import numpy as np
import shapely

from geometry import Disc, farthest_gap, radius_of
from scenarios.board import Axis, Piece
from scenarios.rules import Bounds, DistanceLimit
from scenarios.search.cells import Cells, CellState
from scenarios.search.puzzle import PairLimit, Puzzle


def contradiction(puzzle: Puzzle) -> str | None:
    """Two limits that the triangle inequality rules out together.

    Cells never close where limits share a circle: within 6" of the centre, and more than 6"
    from a marker that stands on it.
    """
    level = len(puzzle.setup.layout.ground.surfaces) == 1
    limits = [piece.limits() for piece in puzzle.pieces[:30]]
    for own in limits:
        for near, far in product([limit for limit in own if limit.bounds.high < math.inf], own):
            span = _span(near.anchor, far.anchor, near.axis, far.axis, level)
            if _out_of_reach(far.bounds, near.bounds.high + span):
                return _clash(near, far)
    for link, pairs in puzzle.links.items():
        for other, others in puzzle.links.items():
            same_tape = (link.axis, link.bases) == (other.axis, other.bases)
            if (
                same_tape
                and _out_of_reach(link.bounds, other.bounds.high)
                and set(pairs) & set(others)
            ):
                return _clash(other, link)
        for i, j in (pair for pair in pairs if pair[1] < len(limits)):
            for one, two in product(limits[i], limits[j]):
                a, axis = one.anchor, one.axis
                if (a, axis) == (two.anchor, two.axis) and _is_point(a) and link.bases >= 0:
                    reach = one.bounds.high + two.bounds.high + _span(a, a, axis, link.axis, level)
                    if _out_of_reach(link.bounds, reach):
                        return _clash(one, link)
    return None


def _is_point(piece: Piece) -> bool:
    return isinstance(piece.body.shape, Disc) and not radius_of(piece.body.shape)


def _span(a: Piece, b: Piece, near_axis: Axis, far_axis: Axis, level: bool) -> float:
    """The most by which a reading to ``b`` can exceed one to ``a``."""
    if Axis.VERTICAL in (near_axis, far_axis):
        return 0.0 if a == b and near_axis is far_axis else math.inf
    if a != b and not isinstance(a.body.shape, Disc):
        return math.inf
    line = None if a == b else farthest_gap(a.body, b.body)
    if far_axis is Axis.HORIZONTAL or (level and not b.body.bottom):
        return line.horizontal if line else 0.0
    if near_axis is Axis.STRAIGHT:
        return line.straight if line else 0.0
    return math.inf


def _out_of_reach(bounds: Bounds, farthest: float) -> bool:
    return farthest < math.inf and not bounds._replace(high=math.inf).allow(farthest)


def _clash(near: DistanceLimit | PairLimit, far: DistanceLimit | PairLimit) -> str:
    return f"'{near.text}' and '{far.text}' cannot both be kept"


def overcrowding(puzzle: Puzzle, state: CellState) -> str | None:
    """Too many pieces for their area, by Oler's inequality.

    A convex area A with perimeter P holds at most 2A/sqrt(3) + P/2 + 1 points that are 1 apart.
    """
    for run in (run for run in puzzle.twins() if len(run) > 2):
        cells = state[run[0]]
        for link, pairs in puzzle.links.items():
            spaced = link.bounds.low > 0 and link.axis is not Axis.VERTICAL
            if spaced and link.bases >= 0 and (run[0], run[1]) in pairs:
                # Where height counts, each level may be filled regardless of the others.
                heights, levels = cells.centres.z, [cells]
                if link.axis is Axis.STRAIGHT:
                    levels = [cells.only(heights == height) for height in np.unique(heights)]
                most = sum(_room_for(level, link.bounds.low + link.bases) for level in levels)
                if most < len(run):
                    return f"no more than {most} can be {link.text} there, and maybe fewer"
    return None


def _room_for(cells: Cells, apart: float) -> int:
    (x, y, _), half = cells
    corners = [(x + dx, y + dy) for dx in (-half, half) for dy in (-half, half)]
    hull = shapely.LineString(np.hstack(corners).T).convex_hull
    return int(2 * hull.area / math.sqrt(3) / apart**2 + hull.length / 2 / apart + 1.001)

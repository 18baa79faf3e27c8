"""Short proofs for the puzzles that cells settle slowly or never."""

import math
from itertools import product

import numpy as np
import shapely

from geometry.bodies import farthest_gap
from geometry.shapes import Disc
from scenarios.lookahead.cells import Cells, State
from scenarios.lookahead.puzzle import Puzzle
from scenarios.measuring import Axis
from scenarios.pieces import Piece
from scenarios.rules.limits import Bounds
from scenarios.rules.rule import Rule, radius_of


def contradiction(puzzle: Puzzle) -> str | None:
    """Two limits that the triangle inequality rules out together.

    Cells never close where limits share a circle: within 6" of the centre, and more than 6"
    from a marker that stands on it.
    """
    level = len(puzzle.setup.layout.ground.surfaces) == 1
    tethers = [piece.tethers() for piece in puzzle.pieces[:30]]
    for own in tethers:
        nears = [tether for tether in own if tether[2].high < math.inf]
        for (near, a, inner, near_axis), (far, b, outer, far_axis) in product(nears, own):
            span = _span(a, b, near_axis, far_axis, level)
            if _out_of_reach(outer, inner.high + span):
                return _clash(near, far)
    for link, pairs in puzzle.links.items():
        for other, others in puzzle.links.items():
            same_tape = (link.axis, link.bases) == (other.axis, other.bases)
            if (
                same_tape
                and _out_of_reach(link.bounds, other.bounds.high)
                and set(pairs) & set(others)
            ):
                return _clash(other.rule, link.rule)
        for i, j in (pair for pair in pairs if pair[1] < len(tethers)):
            for (near, a, one, axis), (_, b, two, other_axis) in product(tethers[i], tethers[j]):
                if a == b and axis is other_axis and _is_point(a) and link.bases >= 0:
                    reach = one.high + two.high + _span(a, a, axis, link.axis, level)
                    if _out_of_reach(link.bounds, reach):
                        return _clash(near, link.rule)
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


def _clash(near: Rule, far: Rule) -> str:
    return f"'{near.text}' and '{far.text}' cannot both be kept"


def overcrowding(puzzle: Puzzle, state: State) -> str | None:
    """Too many pieces for their area, by Oler's inequality.

    A convex area A with perimeter P holds at most 2A/sqrt(3) + P/2 + 1 points that are 1 apart.
    """
    for run in (run for run in puzzle.twins() if len(run) > 2):
        cells = state[run[0]]
        for link, pairs in puzzle.links.items():
            spaced = link.bounds.low > 0 and link.axis is not Axis.VERTICAL
            if spaced and link.bases >= 0 and (run[0], run[1]) in pairs:
                # Where height counts, each level may be filled regardless of the others.
                heights = cells.centres.z * (link.axis is Axis.STRAIGHT)
                levels = [cells.only(heights == height) for height in np.unique(heights)]
                most = sum(_room_for(level, link.bounds.low + link.bases) for level in levels)
                if most < len(run):
                    return f"no more than {most} can be {link.rule.text} there, and maybe fewer"
    return None


def _room_for(cells: Cells, apart: float) -> int:
    (x, y, _), half = cells
    corners = [(x + dx, y + dy) for dx in (-half, half) for dy in (-half, half)]
    hull = shapely.LineString(np.hstack(corners).T).convex_hull
    return int(2 * hull.area / math.sqrt(3) / apart**2 + hull.length / 2 / apart + 1.001)

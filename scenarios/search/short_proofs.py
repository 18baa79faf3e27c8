"""Short proofs for the puzzles that cells settle slowly or never."""

import math
from itertools import product

from geometry import Disc, farthest_gap, radius_of
from scenarios.board import Axis, Piece, tape_runs_straight
from scenarios.rules import Bounds, DistanceLimit
from scenarios.search.deadline import keep_to
from scenarios.search.puzzle import PairLimit, Puzzle


def contradiction(puzzle: Puzzle) -> str | None:
    """Two limits that the triangle inequality rules out together.

    Cells never close where limits share a circle: within 6" of the centre, and more than 6"
    from a marker that stands on it.
    """
    ground = puzzle.setup.layout.ground
    if not tape_runs_straight(ground):
        return None
    level = len(ground.surfaces) == 1
    limits = [piece.limits() for piece in puzzle.pieces[:30]]
    reaches = [[limit for limit in own if limit.bounds.high < math.inf] for own in limits]
    for own, reach in zip(limits, reaches, strict=True):
        for near, far in product(reach, own):
            keep_to(puzzle.deadline)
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
            keep_to(puzzle.deadline)
            for one, two in product(reaches[i], reaches[j]):
                a, axis = one.anchor, one.axis
                if (a, axis) == (two.anchor, two.axis) and _is_point(a) and link.bases >= 0:
                    most = one.bounds.high + two.bounds.high + _span(a, a, axis, link.axis, level)
                    if _out_of_reach(link.bounds, most):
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

"""Proving that too many pieces must be too far apart for their area.

Oler's inequality: a closed convex area A with perimeter P holds at most 2A/sqrt(3) + P/2 + 1
points that are at least 1 apart. N. Oler, "An inequality in the geometry of numbers", Acta
Mathematica 105 (1961), 19-48. Points that are more than 1 apart are at least 1 apart, and an
area that is not convex lies in its hull, so it bounds those cases too.
"""

import math
from dataclasses import replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geometry import TAPE, TOLERANCE
from scenarios.board import Axis
from scenarios.model import Layout, Placement
from scenarios.rules import Rule, singulars
from scenarios.search.cells import Cells, CellState, first_cells, quartered
from scenarios.search.puzzle import OpenPlacement, PairLimit, Puzzle, puzzle_of
from scenarios.setup.progress import Setup

_EDGES = {"edge", "short-edge", "long-edge"}  # of the names in rules, these never mean terrain
_REFINEMENTS = 5  # each halves the cells that lie along the hull
_WORTH_REFINING = 2  # a bound over this many times the count will not come under it


def overcrowding(puzzle: Puzzle, state: CellState) -> str | None:
    """Why some pieces that are alike cannot all fit, if the bound shows it."""
    for run in (run for run in puzzle.twins() if len(run) > 2):
        piece, cells = puzzle.pieces[run[0]], state[run[0]]
        for link, pairs in puzzle.links.items():
            if (apart := _least_across(link)) and (run[0], run[1]) in pairs:
                # Where height counts, each level may be filled regardless of the others.
                heights, levels = cells.centres.z, [cells]
                if link.axis is Axis.STRAIGHT:
                    levels = [cells.only(heights == height) for height in np.unique(heights)]
                most = sum(most_points(_hull(level), apart) for level in levels)
                if len(run) <= most < _WORTH_REFINING * len(run):
                    most = sum(most_points(_close_hull(piece, each), apart) for each in levels)
                if most < len(run):
                    return f"no more than {most} can be {link.text} there, and maybe fewer"
    return None


def most_points(hull: BaseGeometry, apart: float) -> int:
    """No more points than this fit in a convex polygon, if they are at least that far apart."""
    if hull.is_empty:
        return 0
    # The last 0.001 keeps rounding from losing a point where a packing meets the bound exactly.
    return int(2 * hull.area / math.sqrt(3) / apart**2 + hull.length / 2 / apart + 1.001)


def _least_across(link: PairLimit) -> float:
    """How far apart, seen from above, the link keeps two centres on one level; 0 if not at all."""
    low = link.bounds.low - TOLERANCE
    # Each of the two may be listed a tape mark off its surface's height.
    rise = 2 * TAPE if link.axis is Axis.STRAIGHT else 0.0
    if link.axis is Axis.VERTICAL or low <= rise or link.bases < 0:
        return 0.0
    return math.sqrt(low**2 - rise**2) + link.bases


def _hull(*parts: Cells) -> BaseGeometry:
    corners = [
        np.column_stack([x + dx, y + dy])
        for (x, y, _), half in parts
        for dx in (-half, half)
        for dy in (-half, half)
    ]
    return shapely.LineString(np.vstack(corners)).convex_hull


def _close_hull(piece: OpenPlacement, cells: Cells) -> BaseGeometry:
    """The hull once its outer cells are cut finer. The others stay whole, so none is lost."""
    whole: list[Cells] = []
    for _ in range(_REFINEMENTS):
        inside = _hull(*whole, cells).buffer(-4 * cells.half)
        inner = shapely.contains_xy(inside, cells.centres.x, cells.centres.y)
        whole.append(cells.only(inner))
        cells = quartered(piece, cells.only(~inner))
    return _hull(*whole, cells)


def overcrowding_on_any_terrain(layout: Layout) -> str | None:
    """The same proof from the rules that no terrain bears on: horizontal, and to places."""
    steps = [step for step in layout.scenario.steps if isinstance(step, Placement)]
    if layout.game.terrain_lengthens or any(s.otherwise is not None or s.prefer for s in steps):
        return None
    asked = layout.scenario.choice_names
    given = {name: words for name, words in layout.choices.items() if name not in asked}
    bare = puzzle_of(Setup(replace(layout, terrain=(), markers=(), choices=given)))
    pieces = [
        replace(piece, rules=tuple(rule for rule in piece.rules if _is_to_a_place(rule, piece)))
        for piece in bare.pieces
    ]
    links = {link: pairs for link, pairs in bare.links.items() if link.axis is Axis.HORIZONTAL}
    puzzle = replace(bare, pieces=pieces, links=links)
    return overcrowding(puzzle, first_cells(puzzle))


def _is_to_a_place(rule: Rule, piece: OpenPlacement) -> bool:
    limits = rule.limits(piece.subject, piece.scene)
    return (
        bool(limits)
        and all(limit.axis is Axis.HORIZONTAL for limit in limits or ())
        and all(_EDGES.intersection(singulars(name)) for name in rule.names)
    )

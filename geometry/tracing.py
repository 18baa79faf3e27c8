"""The region in which a test of points holds, where no formula gives its shape.

The test is tried on a grid, which is then made finer along the boundary only (marching squares).
"""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geometry.feet import Indexes
from geometry.grid import QUARTER_INCH
from geometry.regions import NOWHERE, only_areas
from geometry.tolerance import Floats, Mask

_FEWEST_CELLS, _MOST_CELLS = 16, 160  # across the first grid, whose cells are otherwise 1/4"
_REFINEMENTS = 3  # to 1/32"
_BISECTIONS = 5  # to 1/1000"
_NEIGHBOURS = np.mgrid[-1:2, -1:2].reshape(2, 1, 9)

NodeTest = Callable[[Floats | Indexes], Mask]  # of an array of columns over one of rows


def traced(
    test: Callable[[Floats, Floats], Mask], bounds: tuple[float, float, float, float]
) -> BaseGeometry:
    """The region, which may run a little past the bounds.

    It loses a spike where that is narrower than the finest grid, and an island that is smaller
    than the first.
    """
    west, north, east, south = bounds
    width = max(east - west, south - north)
    step = min(max(QUARTER_INCH, width / _MOST_CELLS), width / _FEWEST_CELLS)
    # Nodes are kept off round figures, where limits and the sides of terrain lie.
    origin = np.array([[west - step * math.sqrt(2)], [north - step * math.sqrt(3)]])
    last = np.ceil((np.array([[east], [south]]) - origin) / step) + 1

    def at_nodes(nodes: Floats | Indexes, parts: int) -> Mask:
        places = nodes / parts
        inside = ((places > 0) & (places < last)).all(axis=0)  # so that every boundary closes
        inside[inside] = test(*(origin + places[:, inside] * step))
        return np.asarray(inside)

    shape = int(last[0, 0]) + 1, int(last[1, 0]) + 1
    inside, parts = at_nodes(np.indices(shape).reshape(2, -1), 1).reshape(shape), 1
    if not inside.any():
        return NOWHERE
    for _ in range(_REFINEMENTS):
        parts *= 2
        inside = _refined(inside, partial(at_nodes, parts=parts))
    crossings = _crossings(inside, partial(at_nodes, parts=parts))
    stretches = shapely.multilinestrings((origin + crossings * step / parts).T.reshape(-1, 2, 2))
    region = shapely.build_area(shapely.line_merge(stretches))
    return only_areas(region.simplify(step / parts / 2**_BISECTIONS))


def _mixed_cells(inside: Mask) -> Indexes:
    """The north-west node of each cell that the boundary passes through."""
    first = inside[:-1, :-1]
    differs = (first != inside[1:, :-1]) | (first != inside[:-1, 1:]) | (first != inside[1:, 1:])
    return np.array(np.nonzero(differs))


def _refined(coarse: Mask, test: NodeTest) -> Mask:
    """The grid at half the step. A surprise is followed up, so a spike is traced to its tip."""
    inside = coarse.repeat(2, axis=0).repeat(2, axis=1)[:-1, :-1]
    known = np.zeros(inside.shape, bool)
    known[::2, ::2] = known[[0, -1]] = known[:, [0, -1]] = True
    inside[-1] = inside[:, -1] = False
    middles = 2 * _mixed_cells(coarse) + 1
    while middles.size:
        near = np.ravel_multi_index(tuple(middles[:, :, None] + _NEIGHBOURS), inside.shape)
        near = np.unique(near[~known.flat[near]])
        nodes = np.array(np.unravel_index(near, inside.shape))
        found = test(nodes)
        middles = nodes[:, found != inside.flat[near]]
        inside.flat[near], known.flat[near] = found, True
    return inside


def _crossings(inside: Mask, test: NodeTest) -> Floats:
    """Where the boundary crosses the sides of cells. Each two in a row are joined in one cell."""
    round_a_cell = np.array([[0, 1, 1, 0], [0, 0, 1, 1]])[:, None]
    nodes = _mixed_cells(inside)[:, :, None] + round_a_cell
    ones = np.ravel_multi_index(tuple(nodes), inside.shape)
    others = np.roll(ones, 1, axis=1)
    crossed = inside.flat[ones] != inside.flat[others]
    ones, others = ones[crossed], others[crossed]
    inner_first = np.where(inside.flat[ones], [ones, others], [others, ones])
    sides, side_of = np.unique(inner_first, axis=1, return_inverse=True)
    inner, outer = (np.array(np.unravel_index(ends, inside.shape), float) for ends in sides)
    for _ in range(_BISECTIONS):
        middle = (inner + outer) / 2
        found = test(middle)
        inner, outer = np.where(found, middle, inner), np.where(found, outer, middle)
    return np.asarray((inner + outer) / 2)[:, side_of.ravel()]

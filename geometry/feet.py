"""Where a straight line from a point can end on a shape, if it is to be as short as it can."""

from collections.abc import Iterable

import numpy as np
import shapely
from numpy.typing import NDArray

from geometry.shapes import Arc, Band, Disc, Line, Outline, Oval, Several, Shape
from geometry.tolerance import TOLERANCE, Floats

Indexes = NDArray[np.intp]


def feet_on(shapes: Iterable[Shape], points: Floats) -> tuple[Indexes, Floats]:
    """Each spot of the shapes that is nearer to a point than the spots beside it are.

    A point may have several, so the first array says which point each one belongs to.
    """
    rows, feet = zip(*(_feet(shape, points) for shape in shapes), strict=True)
    return np.concatenate(rows), np.concatenate(feet)


def moved_towards(starts: Floats, ends: Floats, inches: float) -> Floats:
    """Each start moved that far towards its end, and no farther than to it."""
    lengths = np.hypot(*(ends - starts).T).clip(max(inches, TOLERANCE))
    return np.asarray(starts + (ends - starts) * (inches / lengths)[:, None])


def _feet(shape: Shape, points: Floats) -> tuple[Indexes, Floats]:
    every = np.arange(len(points))
    match shape:
        case Disc():
            return every, moved_towards(np.array([shape.centre]), points, shape.radius)
        case Oval():
            return every, np.column_stack(shape.nearest_to_each(*points.T))
        case Arc():
            dx, dy = (points - shape.centre).T
            shares = (np.degrees(np.arctan2(dy, dx)) - shape.start) % 360 / shape.sweep
            tried = np.concatenate([shares.clip(0, 1), np.repeat([0.0, 1.0], len(points))])
            return np.tile(every, 3), np.column_stack(shape.rim(tried))
        case Line():
            return _feet_on_a_line(np.array(shape.points), points)
        case Outline():
            inside = shapely.contains_xy(shape.drawing, *points.T)
            rows, feet = _feet(shape.boundary, points[~inside])
            return np.append(every[inside], every[~inside][rows]), np.vstack([points[inside], feet])
        case Several():
            return feet_on(shape.parts, points)
        case Band():
            rows, feet = _feet(shape.core, points)
            return rows, moved_towards(feet, points[rows], shape.radius)


def _feet_on_a_line(corners: Floats, points: Floats) -> tuple[Indexes, Floats]:
    starts, ways = corners[:-1], np.diff(corners, axis=0)
    squares = (ways * ways).sum(axis=1).clip(TOLERANCE**2)
    shares = (points @ ways.T - (starts * ways).sum(axis=1)) / squares
    # Short of a stretch, its start is a foot only if the point is past the stretch before.
    past = shares >= 1
    is_foot = ~past
    is_foot[:, 1:] &= (shares[:, 1:] > 0) | past[:, :-1]
    is_foot[:, -1] |= past[:, -1]
    rows, stretches = np.nonzero(is_foot)
    return rows, starts[stretches] + ways[stretches] * shares[rows, stretches, None].clip(0, 1)

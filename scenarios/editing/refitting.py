"""Pieces that were put down on a photo, when the photo's fit to the table is corrected."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from geometry import Floats, Point, Point3, Table
from scenarios.editing.changes import FileKeys, amend, by_hand
from scenarios.editing.positions import with_positions
from scenarios.model import Layout
from scenarios.text import InputError

Corners = Sequence[tuple[float, float]]  # in the photo, clockwise from the north-west


def refit(
    layout: Layout,
    before: Corners,
    after: Corners,
    size: FileKeys | None = None,
    staying: Sequence[str] = (),
) -> Layout:
    """Each piece keeps its spot in the picture, but those that are ``staying``."""
    resized = amend(layout, {"table": size}) if size else layout
    try:
        matrix = np.linalg.solve(_to_photo(resized.table, after), _to_photo(layout.table, before))
    except np.linalg.LinAlgError:
        raise InputError("three of the photo's corners are in a line") from None
    moved = _mapping(matrix.astype(float))

    def piece(name: str, at: Point3) -> Point3:
        return at if name in staying else (*moved(at[:2]), at[2])

    terrain = tuple(f if f.id in staying else f.mapped(moved) for f in layout.terrain)
    # Read again as a file is, which refuses a position that a wild fit has thrown far away.
    return amend(by_hand(replace(with_positions(resized, piece), terrain=terrain)), {})


def _to_photo(table: Table, corners: Corners) -> Floats:
    """The homography from the rectangle round the table to those four points."""
    west, north, east, south = table.bounds
    rows, figures = [], []
    rectangle = (west, north), (east, north), (east, south), (west, south)
    for (x, y), (u, v) in zip(rectangle, corners, strict=True):
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
        figures += [u, v]
    return np.append(np.linalg.solve(rows, figures), 1.0).reshape(3, 3)


def _mapping(matrix: Floats) -> Callable[[Point], Point]:
    def moved(point: Point) -> Point:
        x, y, w = (matrix @ (*point, 1.0)).tolist()
        if not w:
            raise InputError("with those corners, a piece would lie beyond the horizon")
        return round(x / w, 4) + 0.0, round(y / w, 4) + 0.0

    return moved

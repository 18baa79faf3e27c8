"""Which things on a table are only the reflections of others, and so need no measuring."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from geometry import Table

# As scales about the centre: a half turn, and the two mirrors.
_FLIPS = ((-1, -1), (-1, 1), (1, -1))
_SAME_PLACE = 0.02  # inches, which no tape tells apart
_FEWEST_TWINS = 2  # one reading saved is not worth the sentence that explains it

Flip = tuple[int, int]


class Twin(NamedTuple):
    of: int  # the index of the one that is measured
    flip: Flip


def flipped(shape: BaseGeometry, flip: Flip, table: Table) -> BaseGeometry:
    return affinity.scale(shape, *flip, origin=table.centre)


def twins(things: Sequence[tuple[Hashable, BaseGeometry]], table: Table) -> dict[int, Twin]:
    """By index, each thing that mirrors an earlier one of its sort, if the whole is symmetric."""

    def is_same(a: BaseGeometry, b: BaseGeometry) -> bool:
        return bool(shapely.hausdorff_distance(a, b) < _SAME_PLACE)

    def images(flip: Flip) -> list[int]:
        """Where each thing lands, or nothing if any lands on no other."""
        found = []
        for sort, shape in things:
            image = flipped(shape, flip, table)
            near = (n for n in tree.query(image, "dwithin", _SAME_PLACE) if things[n][0] == sort)
            if (match := next((n for n in near if is_same(things[n][1], image)), None)) is None:
                return []
            found.append(int(match))
        return found if is_same(floor, flipped(floor, flip, table)) else []

    floor, tree = table.shape.drawing, shapely.STRtree([shape for _, shape in things])
    found: dict[int, Twin] = {}
    for flip in _FLIPS:
        for index, image in enumerate(images(flip)):
            if image < (found[index].of if index in found else index):
                found[index] = Twin(image, flip)
    return found if len(found) >= _FEWEST_TWINS else {}

"""Terrain that stands on other terrain, such as a wall on its base plate."""

from collections.abc import Sequence

import numpy as np
import shapely

from geometry import TAPE, Feature


def hosts_of(terrain: Sequence[Feature]) -> dict[int, int]:
    """By index, the smallest piece whose footprint holds all of that one's."""
    footprints = np.array([feature.footprint.drawing for feature in terrain], dtype=object)
    areas, tree = shapely.area(footprints), shapely.STRtree(footprints)
    pairs = tree.query(shapely.buffer(footprints, TAPE, quad_segs=1), "covers").T.tolist()
    pairs.sort(key=lambda pair: (-round(areas[pair[0]], 6), -pair[0]))
    return {piece: host for host, piece in pairs if areas[host] > areas[piece] * 1.01}

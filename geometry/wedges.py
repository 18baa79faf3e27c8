"""The wedge behind a barrier's corner: the points whose shortest route could bend round it."""

from collections.abc import Iterator

import numpy as np

from geometry.barriers import SKIN
from geometry.batches import batches
from geometry.feet import Indexes
from geometry.tolerance import Floats


def wedges_behind(corners: Floats, stops: Floats, faces: Floats) -> Floats:
    """Two lines for each corner, whose own route goes on to its stop.

    One carries that leg on backwards, and the other is the barrier's face behind the corner.
    Each is (a, b, c), and ax + by + c is a point's distance from it, on the wedge's side.
    """
    ahead = (corners - stops) / np.hypot(*(corners - stops).T).clip(SKIN)[:, None]
    left = ahead[:, ::-1] * (-1, 1)
    hand = np.sign((left * faces.sum(axis=1)).sum(axis=1, keepdims=True))
    behind = faces[np.arange(len(faces)), (faces * ahead[:, None]).sum(axis=2).argmax(axis=1)]
    normals = np.stack([left * hand, behind[:, ::-1] * (1, -1) * hand])
    return np.concatenate([normals, -(normals * corners).sum(axis=2, keepdims=True)], axis=2)


def in_wedges(points: Floats, wedges: Floats) -> tuple[Indexes, Indexes]:
    """Each point and wedge such that the one is in the other."""
    inside = wedges[:, :, :2] @ points.T + wedges[:, :, 2:] > -SKIN
    which, rows = np.nonzero(inside[0] & inside[1])
    return rows, which


def neighbourhoods(points: Floats, wedges: Floats, more: int) -> Iterator[tuple[Indexes, Indexes]]:
    """The points in batches, each with the wedges that pass near it, which are few.

    A batch is small enough to try each point against those and ``more`` other things.
    """
    waiting = [(np.arange(len(points)), np.arange(wedges.shape[1]))]
    while waiting:
        rows, near = waiting.pop()
        if len(batches(len(rows), len(near) + more)) == 1:
            yield rows, near
            continue
        longer_way = np.ptp(points[rows], axis=0).argmax()
        normals, offsets = wedges[:, near, :2], wedges[:, near, 2]
        for half in np.array_split(rows[points[rows, longer_way].argsort()], 2):
            low, high = points[half].min(axis=0), points[half].max(axis=0)
            deepest = np.maximum(normals * low, normals * high).sum(axis=2) + offsets
            waiting.append((half, near[(deepest > -SKIN).all(axis=0)]))

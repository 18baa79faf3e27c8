"""The points that a tape finds easily."""

import math
from typing import NamedTuple

import numpy as np

from geometry.tolerance import Floats, Mask

QUARTER_INCH = 0.25
_MOST_GRID_POINTS = 300_000  # a larger table gets a coarser grid


def grid_over(bounds: tuple[float, float, float, float], step: float) -> tuple[Floats, Floats]:
    """The multiples of ``step`` in a box, as flat arrays of x and y."""
    west, north, east, south = bounds
    step *= math.ceil(math.sqrt((east - west) * (south - north) / _MOST_GRID_POINTS) / step) or 1
    across = np.arange(math.ceil(west / step), math.floor(east / step) + 1) * step
    down = np.arange(math.ceil(north / step), math.floor(south / step) + 1) * step
    x, y = np.meshgrid(across, down)
    return x.ravel(), y.ravel()


class Spots(NamedTuple):
    """Where a piece's centre might go. Each spot is taken to be on a surface."""

    x: Floats
    y: Floats
    z: Floats

    def only(self, keep: Mask) -> "Spots":
        return Spots(self.x[keep], self.y[keep], self.z[keep])

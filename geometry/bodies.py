"""Shapes with a height, and the gap between two of them."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from geometry.nearest import farthest_points, nearest_points
from geometry.shapes import Point3, Segment, Shape
from geometry.tolerance import Floats


@dataclass(frozen=True)
class Body:
    """A shape that fills the heights from ``bottom`` to ``top``. A base has no thickness."""

    shape: Shape
    bottom: float = 0.0
    top: float = 0.0

    @property
    def upright(self) -> bool:
        """Whether it has no top, like a table edge, so that height never counts."""
        return self.top == math.inf

    def rises(self, z: Floats) -> Floats:
        """The vertical distance to each height."""
        return np.maximum(np.maximum(self.bottom - z, z - self.top), 0.0)


class Gap(NamedTuple):
    """The line between two bodies, from ``start`` on the first to ``end`` on the second."""

    start: Point3
    end: Point3

    @property
    def horizontal(self) -> float:
        return math.hypot(self.end[0] - self.start[0], self.end[1] - self.start[1])

    @property
    def vertical(self) -> float:
        return abs(self.end[2] - self.start[2])

    @property
    def straight(self) -> float:
        return math.dist(self.start, self.end)


def gap(a: Body, b: Body) -> Gap:
    """Between the nearest points of the two."""
    on_b = min(max(a.bottom, b.bottom), b.top)
    return _raised(nearest_points(a.shape, b.shape), min(max(on_b, a.bottom), a.top), on_b)


def farthest_gap(a: Body, b: Body) -> Gap:
    """From the part of ``a`` that is farthest from ``b``: what "wholly within" measures."""
    heights = (a.bottom,) if a.upright else (a.bottom, a.top)
    pairs = [(z, min(max(z, b.bottom), b.top)) for z in heights]
    on_a, on_b = max(pairs, key=lambda pair: abs(pair[0] - pair[1]))
    return _raised(farthest_points(a.shape, b.shape), on_a, on_b)


def _raised(ends: Segment, start_height: float, end_height: float) -> Gap:
    (ax, ay), (bx, by) = ends
    return Gap((ax, ay, start_height), (bx, by, end_height))

"""Choosing where each label goes. Labels never overlap, and cover as little else as they can."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geometry import Floats, Mask, Point
from plots.canvas.page import Box

LabelSize = tuple[float, float]
# Rows of x, y and cost: the middles that a label could have, and how poor each is in itself.
LabelSpots = Floats

SOLID = 40.0  # the cost of covering a marker or a sign
BLOCKED = 1000.0  # and of meeting an arrow

_TURNS = np.radians([0, 90, 270, 180, 325, 35, 215, 145, 300, 60, 240, 120, *range(15, 360, 30)])
_AROUND = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])


class LabelSpace:
    """The part of a page that labels may use."""

    def __init__(self, box: Box, obstacles: Sequence[tuple[BaseGeometry, float]]) -> None:
        self.box = box
        self._obstacles = shapely.STRtree([geometry for geometry, _ in obstacles])
        self._costs = np.array([cost for _, cost in obstacles])
        self._taken = np.empty((0, 4))
        self._lines = np.empty((0, 4))  # the bounds of arrows that are square to the page

    def snapshot(self) -> tuple[Floats, Floats]:
        return self._taken, self._lines

    def restore(self, snapshot: tuple[Floats, Floats]) -> None:
        self._taken, self._lines = snapshot

    def keep_clear(self, box: Box) -> None:
        self._taken = np.vstack([self._taken, box])

    def add_line(self, line: shapely.LineString) -> None:
        self._lines = np.vstack([self._lines, line.bounds])

    def is_clear(self, line: shapely.LineString) -> bool:
        """Of every label so far."""
        low, high = np.reshape(line.bounds, (2, 2))
        return not _touch(low - 1, high + 1, self._taken).any()

    def runs_beside_a_line(self, line: shapely.LineString, apart: float) -> bool:
        low, high = np.reshape(line.bounds, (2, 2))
        along = int(np.argmax(high - low))
        overlap = np.minimum(high, self._lines[:, 2:]) - np.maximum(low, self._lines[:, :2])
        return bool(((overlap[:, along] > 1) & (overlap[:, 1 - along] > -apart)).any())

    def take(self, size: LabelSize, spots: LabelSpots, worst: float = np.inf) -> Box | None:
        """Claim the best spot that is free and costs no more than ``worst``."""
        boxes = _boxes(spots, size)
        # Only labels near these spots can clash with one, and on a crowded table most are far.
        low, high = boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)
        near = self._taken[_touch(low, high, self._taken)]
        clash = _touch(boxes[:, None, :2], boxes[:, None, 2:], near).any(axis=1)
        within = ((boxes[:, :2] >= self.box[:2]) & (boxes[:, 2:] <= self.box[2:])).all(axis=1)
        boxes, costs = boxes[within & ~clash], spots[within & ~clash, 2]
        if not len(boxes):
            return None
        areas = shapely.box(boxes[:, 0], boxes[:, 1], boxes[:, 2], boxes[:, 3])
        spot, obstacle = self._obstacles.query(areas, predicate="intersects")
        np.add.at(costs, spot, self._costs[obstacle])
        if len(self._lines):
            met = _touch(boxes[:, None, :2] - 0.8, boxes[:, None, 2:] + 0.8, self._lines)
            costs += met.any(axis=1) * BLOCKED
        if costs.min() > worst:
            return None
        best = boxes[costs.argmin()]
        self._taken = np.vstack([self._taken, best])
        return Box(*best.tolist())


def _touch(low: Floats, high: Floats, boxes: Floats) -> Mask:
    return np.asarray(((low < boxes[:, 2:] + 0.5) & (high > boxes[:, :2] - 0.5)).all(axis=-1))


def _boxes(spots: LabelSpots, size: LabelSize) -> Floats:
    half = np.divide(size, 2)
    return np.hstack([spots[:, :2] - half, spots[:, :2] + half])


def meetings(
    spots: LabelSpots, size: LabelSize, lines: Sequence[BaseGeometry], margin: float
) -> Floats:
    """For each spot, how many of those lines it is near. They are square to the page."""
    boxes, bounds = _boxes(spots, size)[:, None], shapely.bounds(lines).reshape(-1, 4)
    met = _touch(boxes[..., :2] - margin, boxes[..., 2:] + margin, bounds)
    return np.asarray(met.sum(axis=1), dtype=float)


def misleading(
    spots: LabelSpots, size: LabelSize, own: BaseGeometry, rivals: Sequence[BaseGeometry]
) -> Mask:
    """For each spot, whether a label there would not plainly be nearest to its own mark."""
    boxes = shapely.box(*_boxes(spots, size).T)
    others = shapely.GeometryCollection(list(rivals))
    return np.asarray(shapely.dwithin(boxes, others, shapely.distance(boxes, own) + 1))


def exactly(at: Point, cost: float = 0.0) -> LabelSpots:
    return np.array([[*at, cost]])


def roundabout(at: Point) -> LabelSpots:
    """A last resort: every spot from which a line to ``at`` could still be followed."""
    x, y = (each.ravel() for each in np.meshgrid(np.arange(-90, 91, 10), np.arange(-70, 71, 7)))
    return np.column_stack([x + at[0], y + at[1], np.hypot(x, y)])


def beside(
    at: Point, clear: float, size: LabelSize, gaps: Sequence[float] = (1, 7, 15, 26), ways: int = 12
) -> LabelSpots:
    """Rings of spots around something of radius ``clear``. The nearest ring is much the best."""
    rings, around = [], _AROUND[:ways]
    for gap in gaps:
        # Pushed out until the label's nearest side or corner is on the ring.
        push = np.clip(around * 1.8, -1, 1) * np.divide(size, 2)
        costs = 4 + gap * 0.9 + np.arange(len(around)) * 0.08
        rings.append(np.column_stack([at + around * (clear + gap) + push, costs]))
    return np.vstack(rings)


def within(area: BaseGeometry, at: Point, size: LabelSize) -> LabelSpots:
    """Spots in an area: best if the label is wholly inside it, and near ``at``."""
    left, top, right, bottom = area.bounds
    grid = np.meshgrid(np.linspace(left, right, 11)[1:-1], np.linspace(top, bottom, 11)[1:-1])
    x, y = np.append(grid[0], at[0]), np.append(grid[1], at[1])
    x, y = x[keep := shapely.contains_xy(area, x, y)], y[keep]
    dx, dy = size[0] / 2, size[1] / 2
    spills = ~shapely.contains(area, shapely.box(x - dx, y - dy, x + dx, y + dy))
    away = np.hypot(x - at[0], y - at[1]) / np.hypot(right - left, bottom - top)
    return np.column_stack([x, y, away * 4 + spills * 6])


def next_to(area: BaseGeometry, size: LabelSize) -> LabelSpots:
    """A spot against each side of an area that is too small or too busy to write on."""
    box = Box(*area.bounds)
    (x, y), dx, dy = box.middle, (box.width + size[0]) / 2 + 1, (box.height + size[1]) / 2 + 1
    return np.array([(x, y + dy, 6.0), (x, y - dy, 6.1), (x + dx, y, 6.5), (x - dx, y, 6.6)])


def along(
    line: shapely.LineString,
    size: LabelSize,
    best_share: float,
    own_cost: float,
    gaps: Sequence[float] = (1.2, 10),
) -> LabelSpots:
    """Spots on an arrow that leave its ends showing, and poorer ones at its sides."""
    shares = np.linspace(0.04, 0.96, 24)
    points = shapely.get_coordinates(shapely.line_interpolate_point(line, shares, normalized=True))
    start, end = shapely.get_coordinates(line)[[0, -1]]
    heading = (end - start) / (np.hypot(*(end - start)) or 1)
    long, wide = np.abs(heading) @ size / 2, np.abs(heading[::-1]) @ size / 2
    costs = np.abs(shares - best_share) * 3
    on = np.minimum(shares, 1 - shares) * line.length > long + 4
    normal = heading[::-1] * (-1, 1)
    asides = [
        np.column_stack([points + normal * side * (wide + gap), costs + 4 + gap * 0.6])[::2]
        for gap in gaps
        for side in (1, -1)
    ]
    return np.vstack([np.column_stack([points, costs - own_cost])[on], *asides])

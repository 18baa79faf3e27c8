"""Moving, turning and resizing a terrain feature, with whatever stands on it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from geometry import Feature, Point, Point3, bearing, turned
from scenarios.editing.changes import by_hand, thing_named
from scenarios.editing.floors import with_heights
from scenarios.editing.positions import with_positions
from scenarios.model import Layout
from scenarios.schema.positions import read_point
from scenarios.text import InputError, read_length, read_named, read_number

LEAST_SIZE, GREATEST_SIZE = 0.25, 100


def _bearing(feature: Feature) -> float:
    """The direction of its width: that of its first side, which a turn carries along."""
    return bearing(*feature.footprint.points[:2])


def size_of(feature: Feature) -> Point3:
    """Its width, depth and height, however it is turned."""
    xs, ys = zip(*(turned(p, -_bearing(feature)) for p in feature.footprint.points), strict=True)
    return max(xs) - min(xs), max(ys) - min(ys), feature.height


@dataclass(frozen=True)
class Transform:
    """Stretch along the feature's own sides, turn about its middle, then shift."""

    feature: Feature
    stretch: Point3 = (1.0, 1.0, 1.0)
    turn: float = 0.0
    shift: Point = (0.0, 0.0)

    def point(self, point: Point) -> Point:
        (cx, cy), bearing = self.feature.footprint.centre, _bearing(self.feature)
        x, y = turned((point[0] - cx, point[1] - cy), -bearing)
        x, y = turned((x * self.stretch[0], y * self.stretch[1]), bearing + self.turn)
        return read_point([round(x + cx + self.shift[0], 10), round(y + cy + self.shift[1], 10)])

    def height(self, height: float) -> float:
        return round(height * self.stretch[2], 10)

    def applied_to(self, layout: Layout) -> Layout:
        new = self.feature.mapped(self.point, self.height)
        terrain = tuple(new if f is self.feature else f for f in layout.terrain)
        carried = with_positions(layout, lambda _, at: self._carried(at, layout))
        return replace(carried, terrain=terrain)

    def _carried(self, at: Point3, layout: Layout) -> Point3:
        under = layout.ground.surfaces_under(at)
        if under and under[0].feature == self.feature:
            return *self.point(at[:2]), self.height(at[2])
        return at


def reshape(
    layout: Layout,
    id: str,
    *,
    width: float | str | None = None,
    depth: float | str | None = None,
    height: float | str | None = None,
    grow: float | str = 0.0,
    turn: float = 0.0,
    floors: Sequence[float | str | None] | None = None,
) -> Layout:
    """Resize a feature, or ``grow`` its longer side, and ``turn`` it clockwise in degrees.

    Its floors rise with its ``height``, unless ``floors`` gives theirs, from the lowest up.
    """
    given = {"width": width, "depth": depth, "height": height}
    size = [None if text is None else read_named(read_length, text, n) for n, text in given.items()]
    feature = thing_named(id, layout)
    grow, turn = read_named(read_length, grow, "grow"), read_named(read_number, turn, "turn")
    if not isinstance(feature, Feature):
        raise InputError(f"{feature.id} is not a terrain feature")
    if any(not LEAST_SIZE <= each <= GREATEST_SIZE for each in size if each is not None):
        raise InputError(f'a width, depth or height is from {LEAST_SIZE}" to {GREATEST_SIZE}"')
    if floors is not None:
        layout = with_heights(layout, feature, size[2], floors)
        feature, size[2] = next(each for each in layout.terrain if each.id == feature.id), None
    if size[2] and not feature.height:
        flat, feature = feature, replace(feature, stated_height=size[2])
        layout = replace(layout, terrain=tuple(feature if f is flat else f for f in layout.terrain))
    old = size_of(feature)
    scale = 1 + grow / max(old[:2])
    if grow and min(old[:2]) * scale < LEAST_SIZE:
        raise InputError(f"{feature.id} cannot be made that small")
    x, y, z = (new / now if new else None for new, now in zip(size, old, strict=True))
    return by_hand(Transform(feature, (x or scale, y or scale, z or 1.0), turn).applied_to(layout))

"""Moving, turning and resizing a terrain feature, with whatever stands on it."""

from dataclasses import dataclass, replace

from geometry.shapes import Outline, Point, Point3, bearing, turned
from geometry.terrain import Feature, Wall
from scenarios.layout import Layout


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
        return round(x + cx + self.shift[0], 10), round(y + cy + self.shift[1], 10)

    def height(self, height: float) -> float:
        return round(height * self.stretch[2], 10)

    def outline(self, outline: Outline) -> Outline:
        return Outline(tuple(map(self.point, outline.points)))

    def applied_to(self, layout: Layout) -> Layout:
        terrain = tuple(self._feature() if f is self.feature else f for f in layout.terrain)
        markers = tuple(replace(m, at=self._carried(m.at, layout)) for m in layout.markers)
        fighters = tuple(
            replace(f, at=f.at and self._carried(f.at, layout)) for f in layout.fighters
        )
        return replace(layout, terrain=terrain, markers=markers, fighters=fighters)

    def _feature(self) -> Feature:
        old = self.feature
        return replace(
            old,
            footprint=self.outline(old.footprint),
            platforms=tuple(
                replace(top, outline=self.outline(top.outline), height=self.height(top.height))
                for top in old.platforms
            ),
            walls=tuple(Wall(self.outline(w.outline), self.height(w.height)) for w in old.walls),
            stated_height=self.height(old.stated_height),
        )

    def _carried(self, at: Point3, layout: Layout) -> Point3:
        under = layout.ground.surfaces_under(at)
        if under and under[0].feature == self.feature:
            return *self.point(at[:2]), self.height(at[2])
        return at

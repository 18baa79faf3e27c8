"""What can be stood on, as one game sees it: the floor and platforms, less the walls."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geometry.nearest import depth_in, holds
from geometry.regions import merged, only_areas, without_slivers
from geometry.shapes import Disc, Outline, Point, Point3, Shape, radius_of
from geometry.table import Table
from geometry.terrain import Feature, Platform, Wall
from geometry.tolerance import TAPE, Floats, Mask, at_most
from scenarios.board.games import Game

FLOOR = "floor"
ROPE_BRIDGE = "rope-bridge"

_OBSTACLE_TAGS = frozenset(("obstacle", "barricade"))
# A gap narrower than this is no gap: it is the seam where two things meet.
_SEAM = 1e-6


@dataclass(frozen=True)
class Surface:
    """The floor, or the top of a platform."""

    id: str
    outline: Outline | Disc
    height: float = 0.0
    feature: Feature | None = None
    is_platform: bool = False  # low terrain is a surface, but counts as the floor
    takes_markers: bool = True
    for_markers: bool = False  # terrain that markers are kept off is then left out of it


@dataclass(frozen=True)
class Footing:
    game: Game
    table: Table
    terrain: tuple[Feature, ...] = ()

    @cached_property
    def floor(self) -> Surface:
        return Surface(FLOOR, self.table.shape)

    @cached_property
    def surfaces(self) -> tuple[Surface, ...]:
        """The floor, then every flat part that the game lets something stand on."""
        tops = (self._surface(f, platform) for f in self.terrain for platform in f.platforms)
        return (self.floor, *(top for top in tops if top))

    @cached_property
    def platforms(self) -> tuple[Surface, ...]:
        return tuple(surface for surface in self.surfaces if surface.is_platform)

    @cached_property
    def marker_surfaces(self) -> tuple[Surface, ...]:
        """The surfaces as a marker finds them, the floor first."""
        barred = bool(self._barred_to_markers)
        return tuple(replace(s, for_markers=barred) for s in self.surfaces if s.takes_markers)

    def top_platforms(self, tag: str) -> list[Surface]:
        """The highest platforms of each feature that has the tag."""
        tagged = [top for top in self.platforms if top.feature and tag in top.feature.tags]
        return [
            top
            for top in tagged
            if all(at_most(p.height, top.height) for p in tagged if p.feature is top.feature)
        ]

    def _surface(self, feature: Feature, platform: Platform) -> Surface | None:
        high = platform.height > 0 and at_most(self.game.low_terrain, platform.height)
        if high and not _is_large_enough(platform.outline, self.game):
            return None
        takes_markers = ROPE_BRIDGE not in feature.tags + platform.tags
        return Surface(platform.id, platform.outline, platform.height, feature, high, takes_markers)

    def is_under_a_platform(self, at: Point3) -> bool:
        """Whether it is on the floor, where a map could be taken to show it on top."""
        return abs(at[2]) <= TAPE and any(holds(top.outline, at[:2]) for top in self.platforms)

    def surfaces_under(self, at: Point3) -> list[Surface]:
        """What a centre at that point stands on, best first. Its height may be a tape mark off."""
        point, z = at[:2], at[2]
        found = [
            surface
            for feature in (self.terrain if z else ())
            for platform in feature.platforms
            if at_most(abs(platform.height - z), TAPE)
            and holds(platform.outline, point)
            and (surface := self._surface(feature, platform))
        ]
        found.sort(key=lambda top: (not top.takes_markers, abs(top.height - z)))
        if at_most(abs(z), TAPE) and holds(self.table.shape, point):
            found.append(self.floor)
        return found or [
            top
            for top in self._low_tops
            if at_most(abs(top.height - z), TAPE) and holds(top.outline, point)
        ]

    @cached_property
    def _low_tops(self) -> tuple[Surface, ...]:
        """Terrain that counts as the floor may be stood on top of, though it lists no platform."""
        return tuple(
            Surface(f.id, part.outline, part.height, f)
            for f in self.terrain
            for part in (*f.walls, Wall(f.footprint, f.stated_height))
            if part.height and not at_most(self.game.low_terrain, part.height)
        )

    @cached_property
    def obstacles(self) -> tuple[tuple[Feature, Wall], ...]:
        """Every wall, however low. An obstacle that lists none is solid all through."""
        least = self.game.cover.obstacle_height
        return tuple(
            (f, wall)
            for f in self.terrain
            for wall in f.walls or (_as_solid(f, least) if _OBSTACLE_TAGS & {*f.tags} else ())
        )

    @cached_property
    def walls(self) -> tuple[tuple[Feature, Wall], ...]:
        """The obstacles that nothing stands inside."""
        # A game that keeps only markers off a barricade lets fighters stand on one.
        solid = _OBSTACLE_TAGS.difference(self.game.terrain_rules.no_markers_on)
        return tuple(
            (f, wall)
            for f, wall in self.obstacles
            if at_most(self.game.low_terrain, wall.height) and (f.walls or solid & {*f.tags})
        )

    @cached_property
    def _barred_to_markers(self) -> tuple[tuple[Feature, Wall], ...]:
        """To a marker, a feature that it is kept off is a wall with no top."""
        tags = set(self.game.terrain_rules.no_markers_on)
        return tuple((f, Wall(f.footprint, math.inf)) for f in self.terrain if tags & {*f.tags})

    def walls_at(self, height: float, for_markers: bool = False) -> list[tuple[Feature, Wall]]:
        """The walls that rise above a surface at that height."""
        walls = self._barred_to_markers + self.walls if for_markers else self.walls
        return [pair for pair in walls if not at_most(pair[1].height, height + TAPE)]

    def walls_of(self, feature: Feature) -> tuple[Wall, ...]:
        """As a picture shows them: those that it lists, or else the solid that it is taken for."""
        return feature.walls or tuple(wall for owner, wall in self.walls if owner is feature)

    def walls_over(self, geometry: BaseGeometry) -> list[tuple[Feature, Wall]]:
        """The walls that it meets, seen from above."""
        return [self.walls[n] for n in sorted(self._wall_index.query(geometry, "intersects"))]

    def wall_around(self, at: Point3, for_markers: bool = False) -> Feature | None:
        """The feature whose wall the point is inside, or in a seam of."""
        point, touched = at[:2], None
        for feature, wall in self._barred_to_markers + self.walls if for_markers else self.walls:
            depth = _depth_near(wall.outline, point)
            if depth > -_SEAM and not at_most(wall.height, at[2] + TAPE):
                if not at_most(depth, 0.0):
                    return feature
                touched = touched or feature
        if not touched:
            return None
        under = self.surfaces_under(at) or [replace(self.floor, height=at[2])]
        under = [replace(surface, for_markers=for_markers) for surface in under]
        x, y = np.transpose([point])
        return None if any(self._is_near_open(s, x, y, 0.0)[0] for s in under) else touched

    def open_area(self, surface: Surface) -> BaseGeometry:
        """The part of a surface that is on the table, outside every wall and in no seam."""
        level = surface.outline, surface.height, surface.for_markers
        if level not in self._open_areas:
            area = only_areas(surface.outline.drawing.intersection(self.table.shape.drawing))
            near = [wall for _, wall in self.walls_over(area)]
            near += [wall for _, wall in self._barred_to_markers if surface.for_markers]
            walls = [
                w.outline.drawing for w in near if not at_most(w.height, surface.height + TAPE)
            ]
            if walls:
                area = without_slivers(only_areas(area.difference(merged(walls))), _SEAM)
            shapely.prepare(area)
            self._open_areas[level] = area
        return self._open_areas[level]

    def _is_near_open(self, surface: Surface, x: Floats, y: Floats, inches: float) -> Mask:
        """A wall's face has open ground beside it, and a seam has none."""
        # The drawing of a round table falls short of it.
        slack = 100 * _SEAM + radius_of(self.table.shape) * 1e-4
        points = shapely.points(x, y)
        return np.asarray(shapely.dwithin(self.open_area(surface), points, inches + slack))

    @cached_property
    def _wall_index(self) -> shapely.STRtree:
        return shapely.STRtree([wall.outline.drawing for _, wall in self.walls])

    @cached_property
    def _open_areas(self) -> dict[tuple[Shape, float, bool], BaseGeometry]:
        return {}

    def is_open(self, surface: Surface, x: Floats, y: Floats, room: float = 0.0) -> Mask:
        """Which points are on the surface, that far from its rim and from every wall.

        A negative ``room`` errs outward: it keeps every point that is that near to an open one.
        """
        keep = at_most(room, depth_in(surface.outline, x, y))
        if surface.feature:
            keep &= at_most(room, depth_in(self.table.shape, x, y))
        reach, touching = max(room, 0.0) + _SEAM, np.zeros_like(keep)
        for _, wall in self.walls_at(surface.height, surface.for_markers):
            west, north, east, south = wall.outline.bounds
            near = (
                (x > west - reach) & (x < east + reach) & (y > north - reach) & (y < south + reach)
            )
            if near.any():
                depth = depth_in(wall.outline, x[near], y[near])
                keep[near] &= at_most(depth, -room)
                touching[near] |= depth > -_SEAM
        if (touching := touching & keep).any():
            keep[touching] = self._is_near_open(surface, x[touching], y[touching], max(-room, 0.0))
        return keep


def _as_solid(feature: Feature, least_height: float) -> tuple[Wall, ...]:
    """The walls that fill a feature and leave its platforms clear to stand on."""
    if not feature.platforms:
        return (Wall(feature.footprint, feature.height or least_height),)
    lowest, *higher = sorted(feature.platforms, key=lambda top: top.height)
    steps = (top for top in higher if top.outline not in (feature.footprint, lowest.outline))
    return Wall(feature.footprint, lowest.height), *(Wall(s.outline, s.height) for s in steps)


def _depth_near(outline: Outline, point: Point) -> float:
    """How far inside the point is. It is exact only where the outline is within a seam of it."""
    west, north, east, south = outline.bounds
    if not (west - _SEAM < point[0] < east + _SEAM and north - _SEAM < point[1] < south + _SEAM):
        return -math.inf
    to_rim = math.dist(point, outline.boundary.nearest_to(point))
    return to_rim if outline.surrounds(point) else -to_rim


def _is_large_enough(top: Outline, game: Game) -> bool:
    """Whether it is larger than the game's least square, and somewhere as wide as its base."""
    side, wide = game.least_platform, max(game.least_platform, game.platform_fits)
    middle = sum(x for x, _ in top.points), sum(y for _, y in top.points)
    middle = middle[0] / len(top.points), middle[1] / len(top.points)
    if top.surrounds(middle) and math.dist(middle, top.boundary.nearest_to(middle)) > 0.6 * wide:
        return True  # the usual case, without the slow test below
    # Shapely drops a speck much smaller than this, which is all that an exact fit leaves.
    return not at_most(top.drawing.area, side * side) and not (
        top.drawing.buffer(1e-4 - wide / 2).is_empty
    )

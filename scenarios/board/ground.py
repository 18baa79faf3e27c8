"""The table with its terrain, as one game sees it: what can be stood on, and the named places."""

import math
from dataclasses import dataclass
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.bodies import Body
from geometry.nearest import buries, depth_in, holds
from geometry.regions import merged, only_areas
from geometry.shapes import Disc, Outline, Point3, Shape
from geometry.table import EDGES, QUARTERS, Table
from geometry.terrain import Feature, Platform, Wall
from geometry.tolerance import TAPE, Floats, Mask, at_most
from scenarios.board.games import Game
from scenarios.board.pieces import Family, Piece
from scenarios.text import key

FLOOR = "floor"
DEPLOYMENT_ZONE = "deployment-zone"
ROPE_BRIDGE = "rope-bridge"
PLACE_NAMES = ("centre", "edge", *EDGES, *QUARTERS)


@dataclass(frozen=True)
class Surface:
    """The floor, or the top of a platform."""

    id: str
    outline: Outline | Disc
    height: float = 0.0
    feature: Feature | None = None
    is_platform: bool = False  # low terrain is a surface, but counts as the floor
    takes_markers: bool = True


@dataclass(frozen=True)
class Ground:
    game: Game
    table: Table
    terrain: tuple[Feature, ...] = ()
    deployment_zones: tuple[Piece, ...] = ()  # each has its side, if that is known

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
        if high and not _larger_than(platform.outline, self.game.least_platform):
            return None
        takes_markers = ROPE_BRIDGE not in feature.tags + platform.tags
        return Surface(platform.id, platform.outline, platform.height, feature, high, takes_markers)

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
        return found

    @cached_property
    def walls(self) -> tuple[tuple[Feature, Wall], ...]:
        """Every wall that is high enough to be in the way."""
        low = self.game.low_terrain
        return tuple(
            (f, wall) for f in self.terrain for wall in f.walls if at_most(low, wall.height)
        )

    def walls_at(self, height: float) -> list[tuple[Feature, Wall]]:
        """The walls that rise above a surface at that height."""
        return [pair for pair in self.walls if not at_most(pair[1].height, height + TAPE)]

    def wall_around(self, at: Point3) -> Feature | None:
        """The feature whose wall the point is inside."""
        point = at[:2]
        for feature, wall in self.walls:
            if buries(wall.outline, point) and not at_most(wall.height, at[2] + TAPE):
                return feature
        return None

    def open_area(self, surface: Surface) -> BaseGeometry:
        """The part of a surface that is on the table and outside every wall."""
        if surface.id not in self._open_areas:
            area = only_areas(surface.outline.drawing.intersection(self.table.shape.drawing))
            near = [self.walls[n][1] for n in self._wall_index.query(area)]
            walls = [
                w.outline.drawing for w in near if not at_most(w.height, surface.height + TAPE)
            ]
            self._open_areas[surface.id] = (
                only_areas(area.difference(merged(walls))) if walls else area
            )
        return self._open_areas[surface.id]

    @cached_property
    def _wall_index(self) -> shapely.STRtree:
        return shapely.STRtree([wall.outline.drawing for _, wall in self.walls])

    @cached_property
    def _open_areas(self) -> dict[str, BaseGeometry]:
        return {}

    def is_open(self, surface: Surface, x: Floats, y: Floats, room: float = 0.0) -> Mask:
        """Which points are on the surface, that far from its rim and from every wall.

        A negative ``room`` errs outward: it keeps every point that is that near to an open one.
        """
        keep = at_most(room, depth_in(surface.outline, x, y))
        if surface.feature:
            keep &= at_most(room, depth_in(self.table.shape, x, y))
        reach = max(room, 0.0)
        for _, wall in self.walls_at(surface.height):
            west, north, east, south = wall.outline.bounds
            near = (
                (x > west - reach) & (x < east + reach) & (y > north - reach) & (y < south + reach)
            )
            if near.any():
                keep[near] &= at_most(depth_in(wall.outline, x[near], y[near]), -room)
        return keep

    @cached_property
    def features(self) -> tuple[Piece, ...]:
        return tuple(
            Piece(f.id, Family.TERRAIN, "terrain", f.body, f.side, f.tags) for f in self.terrain
        )

    @cached_property
    def tops(self) -> tuple[Piece, ...]:
        """Every platform that the terrain lists, as something to measure to."""
        return tuple(
            Piece(p.id, Family.PLATFORM, "platform", p.body, None, p.tags)
            for feature in self.terrain
            for p in feature.platforms
        )

    @cached_property
    def walls_of_features(self) -> tuple[Piece, ...]:
        """Each wall as something to measure to, unless its whole feature is tagged as one."""
        return tuple(
            Piece(
                f.id,
                Family.TERRAIN,
                "wall",
                Body(wall.outline, 0.0, wall.height),
                f.side,
                title=f"a wall of {f.id}",
            )
            for f, wall in self.walls
            if "wall" not in f.tags
        )

    def place(self, name: str) -> Piece | None:
        """The centre, the edge, or an edge, quarter, half or zone by name."""
        name = key(name)
        if name not in self._places:
            self._places[name] = self._place(name)
        return self._places[name]

    @cached_property
    def _places(self) -> dict[str, Piece | None]:
        return {}

    def _place(self, name: str) -> Piece | None:
        table = self.table
        if name == "centre":
            return spot("centre", table.centre, "the centre")
        if name == "edge":
            return upright("edge", "edge", table.boundary, "the edge")
        if (edge := name.removesuffix("-edge")) in EDGES and edge in table.edges:
            return upright(edge, "edge", table.edges[edge], f"the {edge} edge")
        if (quarter := name.removesuffix("-quarter")) in QUARTERS:
            return upright(quarter, "quarter", table.quarter(quarter), f"the {quarter} quarter")
        if name.endswith("-half") and (half := name.removesuffix("-half")) in EDGES:
            return upright(name, "half", table.half(half), f"the {half} half")
        return next((zone for zone in self.zones if zone.id == name), None)

    @cached_property
    def edges(self) -> tuple[Piece, ...]:
        return tuple(edge for name in EDGES if (edge := self.place(name)))

    @cached_property
    def quarters(self) -> tuple[Piece, ...]:
        return tuple(quarter for name in QUARTERS if (quarter := self.place(name)))

    @cached_property
    def zones(self) -> tuple[Piece, ...]:
        zones = self.table.zones(self.game.zone_size) if self.game.zone_size else {}
        return tuple(upright(name, "zone", area, name) for name, area in zones.items())


def _larger_than(top: Outline, side: float) -> bool:
    """Whether it has more area than a square of that side, and is somewhere that wide."""
    middle = sum(x for x, _ in top.points), sum(y for _, y in top.points)
    middle = middle[0] / len(top.points), middle[1] / len(top.points)
    if top.surrounds(middle) and math.dist(middle, top.boundary.nearest_to(middle)) > 0.6 * side:
        return True  # the usual case, without the slow test below
    return not at_most(top.drawing.area, side * side) and not (
        top.drawing.buffer(1e-6 - side / 2).is_empty
    )


def spot(name: str, point: tuple[float, float], title: str) -> Piece:
    """A point on the floor."""
    return Piece(name, Family.PLACE, "spot", Body(Disc(point)), title=title)


def upright(name: str, kind: str, shape: Shape, title: str) -> Piece:
    """A place that reaches up without end, so that the distance to it is always horizontal."""
    return Piece(name, Family.PLACE, kind, Body(shape, 0.0, math.inf), title=title)

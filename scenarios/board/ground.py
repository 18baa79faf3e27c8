"""The table with its terrain, as one game sees it: its footing, and its named places."""

import math
from dataclasses import dataclass
from functools import cached_property

from geometry.bodies import Body
from geometry.shapes import Disc, Shape
from geometry.table import EDGES, QUARTERS
from scenarios.board.footing import Footing
from scenarios.board.pieces import Family, Piece
from scenarios.text import key

DEPLOYMENT_ZONE = "deployment-zone"
PLACE_NAMES = ("centre", "edge", *EDGES, *QUARTERS)


@dataclass(frozen=True)
class Ground(Footing):
    deployment_zones: tuple[Piece, ...] = ()  # each has its side, if that is known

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
        return next((zone for zone in self.zones + self.deployment_zones if zone.id == name), None)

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


def spot(name: str, point: tuple[float, float], title: str) -> Piece:
    """A point on the floor."""
    return Piece(name, Family.PLACE, "spot", Body(Disc(point)), title=title)


def upright(name: str, kind: str, shape: Shape, title: str) -> Piece:
    """A place that reaches up without end, so that the distance to it is always horizontal."""
    return Piece(name, Family.PLACE, kind, Body(shape, 0.0, math.inf), title=title)

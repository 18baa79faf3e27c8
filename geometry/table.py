"""The table, and the places on it that have names."""

import math
from dataclasses import dataclass
from functools import cached_property

import shapely

from geometry.shapes import Arc, Disc, Line, Outline, Point, Several, box, outlines_of

# Each edge by the bearing that it faces, in degrees clockwise from east.
EDGES = {"north": 270, "east": 0, "south": 90, "west": 180}
QUARTERS = ("north-west", "north-east", "south-west", "south-east")


@dataclass(frozen=True)
class Table:
    shape: Outline | Disc

    @classmethod
    def rectangle(cls, width: float, depth: float) -> "Table":
        return cls(box(0.0, 0.0, width, depth))

    @classmethod
    def round(cls, diameter: float) -> "Table":
        return cls(Disc((diameter / 2, diameter / 2), diameter / 2))

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """West, north, east, south."""
        if isinstance(self.shape, Outline):
            return self.shape.bounds
        (x, y), radius = self.shape.centre, self.shape.radius
        return x - radius, y - radius, x + radius, y + radius

    @property
    def width(self) -> float:
        return self.bounds[2] - self.bounds[0]

    @property
    def depth(self) -> float:
        return self.bounds[3] - self.bounds[1]

    @cached_property
    def is_rectangle(self) -> bool:
        corners = box(*self.bounds).points
        return isinstance(self.shape, Outline) and set(self.shape.points) == set(corners)

    @cached_property
    def centre(self) -> Point:
        """The centroid."""
        west, north, east, south = self.bounds
        return ((west + east) / 2, (north + south) / 2) if self.is_rectangle else self.shape.centre

    @property
    def boundary(self) -> Line | Arc:
        return self.shape.boundary

    @cached_property
    def edges(self) -> dict[str, Line | Arc | Several]:
        """The stretches of the boundary that face most nearly north, east, south and west.

        A stretch that faces exactly between two counts for both. A triangle may lack an edge.
        """
        if isinstance(self.shape, Disc):
            centre, radius = self.shape.centre, self.shape.radius
            return {name: Arc(centre, radius, at - 45, 90) for name, at in EDGES.items()}
        outward = -90 if shapely.is_ccw(self.shape.drawing.exterior) else 90
        edges: dict[str, Line | Arc | Several] = {}
        for name, bearing in EDGES.items():
            lines = tuple(
                Line((a, b))
                for a, b in self.shape.boundary.segments
                if _apart(math.degrees(math.atan2(b[1] - a[1], b[0] - a[0])) + outward, bearing)
                < 45.000001
            )
            if lines:
                edges[name] = lines[0] if len(lines) == 1 else Several(lines)
        return edges

    def quarter(self, name: str) -> Outline | Several:
        """One of QUARTERS. On a round table it is squared off beyond the rim."""
        return self._part(self._box(name))

    def half(self, edge: str) -> Outline | Several:
        """The half on the side of one of EDGES."""
        return self._part(self._box(edge))

    def quarter_centre(self, name: str) -> Point:
        if isinstance(self.shape, Disc):
            reach = 4 * self.shape.radius / (3 * math.pi)  # the centroid of a quarter circle
            x, y = self.centre
            east, south = (reach if way in name else -reach for way in ("east", "south"))
            return x + east, y + south
        centroid = self.quarter(name).drawing.centroid
        return centroid.x, centroid.y

    def halves_along(self, direction: Point) -> tuple[Outline | Several, Outline | Several]:
        """The two sides of the line through the centre in that direction."""
        scale = (self.width + self.depth) / math.hypot(*direction)
        (x, y), dx, dy = self.centre, direction[0] * scale, direction[1] * scale

        def side(nx: float, ny: float) -> Outline | Several:
            back, ahead = (x - dx, y - dy), (x + dx, y + dy)
            beyond = (ahead[0] + nx, ahead[1] + ny), (back[0] + nx, back[1] + ny)
            return self._part(Outline((back, ahead, *beyond)))

        return side(dy, -dx), side(-dy, dx)

    def zones(self, size: float) -> dict[str, Outline | Several]:
        """Squares of that size from the north-west corner, numbered in reading order."""
        west, north = self.bounds[:2]
        squares = [
            box(west + i * size, north + j * size, west + (i + 1) * size, north + (j + 1) * size)
            for j in range(math.ceil(self.depth / size - 1e-9))
            for i in range(math.ceil(self.width / size - 1e-9))
        ]
        on_table = [s for s in squares if s.drawing.intersection(self.shape.drawing).area > 0]
        return {f"zone-{n}": self._part(square) for n, square in enumerate(on_table, 1)}

    def _box(self, name: str) -> Outline:
        west, north, east, south = self.bounds
        x, y = self.centre
        return box(
            x if "east" in name else west,
            y if "south" in name else north,
            x if "west" in name else east,
            y if "north" in name else south,
        )

    def _part(self, area: Outline) -> Outline | Several:
        if isinstance(self.shape, Disc):  # a polygon for the rim would make verdicts inexact
            return area
        parts = outlines_of(area.drawing.intersection(self.shape.drawing)) or (area,)
        return parts[0] if len(parts) == 1 else Several(parts)


def _apart(a: float, b: float) -> float:
    return abs((a - b + 180) % 360 - 180)

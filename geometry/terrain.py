"""Terrain features, in table coordinates."""

import math
from dataclasses import dataclass

from geometry.bodies import Body
from geometry.shapes import Outline


@dataclass(frozen=True)
class Platform:
    id: str
    outline: Outline
    height: float
    tags: tuple[str, ...] = ()

    @property
    def body(self) -> Body:
        return Body(self.outline, self.height, self.height)


@dataclass(frozen=True)
class Wall:
    """Solid from the floor up to its height."""

    outline: Outline
    height: float


@dataclass(frozen=True)
class Feature:
    id: str
    footprint: Outline
    platforms: tuple[Platform, ...] = ()
    walls: tuple[Wall, ...] = ()
    tags: tuple[str, ...] = ()
    name: str | None = None  # what the piece is called in its collection
    side: str | None = None  # whose it is, for baggage
    stated_height: float = 0.0  # for a part that is neither wall nor platform, such as a tree

    def __hash__(self) -> int:
        # Terrain is a cache key for every layout that is read, and hashing every corner is slow.
        return hash((self.id, self.footprint.points[0]))

    @property
    def height(self) -> float:
        """Its highest part."""
        parts = [platform.height for platform in self.platforms]
        return max([self.stated_height, *parts, *(wall.height for wall in self.walls)])

    @property
    def width(self) -> float:
        """Its width at its widest point."""
        return math.dist(*self.footprint.widest)

    @property
    def body(self) -> Body:
        return Body(self.footprint, 0.0, self.height)

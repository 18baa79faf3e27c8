"""Terrain features, in table coordinates."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from geometry.bodies import Body
from geometry.shapes import Outline, Point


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
    readings: tuple[str, ...] = ()  # the corners that a user wants measured, or "none"

    def __hash__(self) -> int:
        # Terrain is a cache key for every layout that is read, and hashing every corner is slow.
        return hash((self.id, self.footprint.points[0]))

    def mapped(
        self, move: Callable[[Point], Point], lift: Callable[[float], float] = float
    ) -> Self:
        """With every corner moved, and every height lifted."""

        def moved(outline: Outline) -> Outline:
            return Outline(tuple(map(move, outline.points)))

        tops = (replace(p, outline=moved(p.outline), height=lift(p.height)) for p in self.platforms)
        walls = (Wall(moved(wall.outline), lift(wall.height)) for wall in self.walls)
        whole = replace(self, footprint=moved(self.footprint), platforms=tuple(tops))
        return replace(whole, walls=tuple(walls), stated_height=lift(self.stated_height))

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

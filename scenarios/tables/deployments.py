"""Deployment maps: where each group of each colour sets up, and in which round."""

from dataclasses import dataclass

from geometry.shapes import Disc, Line, Point


@dataclass(frozen=True)
class DeploymentPoint:
    colour: str  # red or blue
    group: str  # dagger, shield or hammer
    round: int
    start: Point
    end: Point | None = None  # for a stretch of table edge

    @property
    def shape(self) -> Disc | Line:
        return Line((self.start, self.end)) if self.end else Disc(self.start)


@dataclass(frozen=True)
class Deployment:
    name: str
    points: tuple[DeploymentPoint, ...]
    id: str | None = None  # only the built-in ones have one
    matched: bool = False
    ours: bool = False  # made for Inchwise, not published with the game

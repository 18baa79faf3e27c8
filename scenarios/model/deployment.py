"""Deployment maps: where each group of each colour sets up, and in which round."""

from dataclasses import dataclass, replace

import numpy as np

from geometry import Band, Disc, Floats, Line, Outline, Point, Table

COLOURS = ("red", "blue")
MAP_COLOURS = (*COLOURS, "green")
GROUPS = ("dagger", "shield", "hammer")
NO_MAP = "none"  # written in place of a map's name
REACH = 3.0  # a group sets up wholly within this of its point or line


@dataclass(frozen=True)
class DeploymentPoint:
    colour: str  # red, blue or green, whatever the game calls them
    group: str
    round: int
    start: Point
    end: Point | None = None  # for a stretch of table edge

    @property
    def shape(self) -> Disc | Line:
        return Line((self.start, self.end)) if self.end else Disc(self.start)

    def area(self, reach: float) -> Disc | Band:
        """The ground on which its group sets up."""
        shape = self.shape
        return Band(shape, reach) if isinstance(shape, Line) else Disc(self.start, reach)


@dataclass(frozen=True)
class DeploymentZone:
    colour: str
    shape: Outline | Band
    group: str | None = None  # None: any
    round: int = 1
    strip: tuple[str, float] | None = None  # its edge and depth, if it was given so

    def area(self, reach: float) -> Outline | Band:
        return self.shape


DeploymentPlace = DeploymentPoint | DeploymentZone


@dataclass(frozen=True)
class Deployment:
    name: str
    points: tuple[DeploymentPoint, ...]
    id: str | None = None  # only the built-in ones have one
    matched: bool = False
    ours: bool = False  # made for Inchwise, not published with the game
    stretched: bool = False  # to fit a table that it was not drawn for
    pack: str | None = None  # the deck of cards that it comes from
    zones: tuple[DeploymentZone, ...] = ()

    @property
    def places(self) -> tuple[DeploymentPlace, ...]:
        return (*self.points, *self.zones)

    @property
    def title(self) -> str:
        """Its name, and whatever about it is not official."""
        notes = ["Inchwise's own map"] if self.ours else []
        notes += ["stretched to this table"] if self.stretched else []
        return f"{self.name} ({', '.join(notes)})" if notes else self.name

    def first_to_arrive(self, colour: str) -> list[DeploymentPoint]:
        """That colour's points of round 1 or, if it has none, of its earliest round."""
        own = [point for point in self.points if point.colour == colour]
        return [point for point in own if point.round == min(other.round for other in own)]

    @property
    def is_two_sided(self) -> bool:
        return all(self.first_to_arrive(colour) for colour in COLOURS)

    def is_symmetric(self, table: Table) -> bool:
        """Whether half a turn of the table takes red's first points to blue's."""
        red, blue = (
            {
                end
                for point in self.first_to_arrive(colour)
                for end in (point.start, point.end)
                if end
            }
            for colour in COLOURS
        )
        x, y = table.centre
        return {(round(2 * x - a, 6), round(2 * y - b, 6)) for a, b in red} == blue

    def walks(self, x: Floats, y: Floats) -> Floats:
        """For red and for blue, each point's distance to the nearest first-round deployment."""
        firsts = (self.first_to_arrive(colour) for colour in COLOURS)
        return np.array([np.min([p.shape.distances(x, y) for p in own], axis=0) for own in firsts])

    def fitted(self, usual: Table, table: Table) -> "Deployment":
        """A built-in map, drawn for the ``usual`` table, in proportion on another."""
        if not self.id or self.stretched or (table.is_rectangle and table.bounds == usual.bounds):
            return self

        def moved(point: Point) -> Point:
            x = table.bounds[0] + point[0] * table.width / usual.width
            y = table.bounds[1] + point[1] * table.depth / usual.depth
            return table.shape.nearest_to((round(x, 9), round(y, 9)))

        points = (replace(p, start=moved(p.start), end=p.end and moved(p.end)) for p in self.points)
        return replace(self, points=tuple(points), stretched=True)

"""Deployment maps: where each group of each colour sets up, and in which round."""

from dataclasses import dataclass, replace

import numpy as np

from geometry import Band, Disc, Floats, Line, Outline, Point, Table, at_most, box, holds
from scenarios.board import Game
from scenarios.text import InputError, exact_inches, position

COLOURS = ("red", "blue")  # a game may show them under other names
MAP_COLOURS = (*COLOURS, "green")
NO_MAP = "none"  # written in place of a map's name


@dataclass(frozen=True)
class DeploymentPoint:
    colour: str  # one of MAP_COLOURS
    group: str | None  # as written, so compare it through Game.group_id; None: no one group's
    round: int
    start: Point
    end: Point | None = None  # for a stretch of table edge

    @property
    def shape(self) -> Disc | Line:
        return Line((self.start, self.end)) if self.end else Disc(self.start)

    @property
    def corners(self) -> tuple[Point, ...]:
        return (self.start, self.end) if self.end else (self.start,)

    def area(self, reach: float) -> Disc | Band:
        """The ground on which its group sets up."""
        shape = self.shape
        return Band(shape, reach) if isinstance(shape, Line) else Disc(self.start, reach)

    def require_on(self, table: Table) -> None:
        for end in self.corners:
            if not holds(table.shape, end):
                raise InputError(f"the deployment point {position(end)} is off the table")


@dataclass(frozen=True)
class DeploymentZone:
    colour: str
    group: str | None
    round: int
    shape: Outline | Band
    strip: tuple[str, float] | None = None  # its edge and depth, if it was given so

    @property
    def corners(self) -> tuple[Point, ...]:
        return self.shape.points if isinstance(self.shape, Outline) else ()

    def area(self, reach: float) -> Outline | Band:
        return self.shape

    def require_on(self, table: Table) -> None:
        """On a round table a corner may stick out, or no zone could reach the rim."""
        limits = box(*table.bounds) if isinstance(table.shape, Disc) else table.shape
        for corner in self.corners:
            if not holds(limits, corner):
                raise InputError(f"the zone's corner {position(corner)} is off the table")
        if not self.shape.drawing.intersection(table.shape.drawing).area:
            raise InputError("the zone is off the table")


DeploymentPlace = DeploymentPoint | DeploymentZone


def owner_of(place: DeploymentPlace, game: Game) -> str:
    """Whose it is, in the game's words: ``red Dagger``, ``white Search Party 1`` or ``blue``."""
    colour = game.colour_name(place.colour)
    return f"{colour} {game.group_name(place.group)}" if place.group else colour


def the_owner(place: DeploymentPlace, game: Game) -> str:
    """Its owner in a sentence: ``the red Dagger``, or ``blue``."""
    return f"{'the ' if place.group else ''}{owner_of(place, game)}"


def straight_edge(name: str, table: Table, instead: str) -> Line:
    edge = table.edges.get(name)
    if not isinstance(edge, Line):
        raise InputError(f"this table has no one straight {name} edge; give {instead}")
    return edge


def strip_along(edge: str, depth: float, table: Table) -> Outline | Band:
    """The ground within that depth of the edge."""
    line = straight_edge(edge, table, "an outline")
    across = table.width if edge in ("west", "east") else table.depth
    if not at_most(depth, across):
        raise InputError(
            f"a zone {exact_inches(depth)} deep does not fit: the table is "
            f"{exact_inches(across)} across from its {edge} edge"
        )
    if not table.is_rectangle:
        return Band(line, depth)
    west, north, east, south = table.bounds
    return box(
        round(east - depth, 12) if edge == "east" else west,
        round(south - depth, 12) if edge == "south" else north,
        round(west + depth, 12) if edge == "west" else east,
        round(north + depth, 12) if edge == "north" else south,
    )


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

    def first_to_arrive(self, colour: str) -> list[DeploymentPlace]:
        """That colour's places of round 1 or, if it has none, of its earliest round."""
        own = [place for place in self.places if place.colour == colour]
        return [place for place in own if place.round == min(other.round for other in own)]

    @property
    def is_two_sided(self) -> bool:
        return all(self.first_to_arrive(colour) for colour in COLOURS)

    def is_symmetric(self, table: Table) -> bool:
        """Whether half a turn of the table takes red's first places to blue's."""
        red, blue = (
            {corner for place in self.first_to_arrive(colour) for corner in place.corners}
            for colour in COLOURS
        )
        x, y = table.centre
        return {(round(2 * x - a, 6), round(2 * y - b, 6)) for a, b in red} == blue

    def walks(self, x: Floats, y: Floats, reach: float = 0.0) -> Floats:
        """For red and for blue, each point's distance to the nearest first-round deployment.

        Beside a zone, a point or line counts as the ground within ``reach``, so like meets like.
        """
        firsts = [self.first_to_arrive(colour) for colour in COLOURS]
        shapes = [[p.area(reach) if self.zones else p.shape for p in own] for own in firsts]
        return np.array([np.min([s.distances(x, y) for s in own], axis=0) for own in shapes])

    def fitted(self, usual: Table, table: Table) -> "Deployment":
        """On a table: a built-in map, drawn for the ``usual`` one, in proportion.

        Any other keeps its figures, and its strips follow their edges.
        """
        if self.zones:
            zones = (
                replace(zone, shape=strip_along(*zone.strip, table)) if zone.strip else zone
                for zone in self.zones
            )
            return replace(self, zones=tuple(zones))
        if not self.id or self.stretched or (table.is_rectangle and table.bounds == usual.bounds):
            return self

        def moved(point: Point) -> Point:
            x = table.bounds[0] + point[0] * table.width / usual.width
            y = table.bounds[1] + point[1] * table.depth / usual.depth
            return table.shape.nearest_to((round(x, 9), round(y, 9)))

        points = (replace(p, start=moved(p.start), end=p.end and moved(p.end)) for p in self.points)
        return replace(self, points=tuple(points), stretched=True)

"""Tape readings to a point: two, from the two nearest edges.

Where the table has no straight edge to hook a tape on, readings start from its centre.
"""

import math
import re
from dataclasses import dataclass
from typing import NamedTuple

from geometry import TAPE, Disc, Feature, Line, Point, Table, holds, same
from scenarios.board import Fighter, Marker
from scenarios.board.landmarks import EDGES_BY_AXIS
from scenarios.model import DeploymentPlace
from scenarios.text import InputError, number, read_length, tape
from scenarios.text.units import CM_PER_INCH


def length(inches: float, cm: bool = False) -> str:
    """A length as a tape shows it: to the sixteenth of an inch, or to the millimetre."""
    return f"{number(round(inches * CM_PER_INCH, 6), 1)} cm" if cm else tape(inches)


def with_cm(rule: str) -> str:
    """A rule with centimetres after its inches. Alone, rounded ones would move its limits."""
    figure = r'(?<![\w/.])(?:\d+ )?(?:\d+/[1-9]\d*|\d+(?:\.\d+)?)"'
    return re.sub(figure, lambda found: _and_cm(found[0]), rule)


def _and_cm(written: str) -> str:
    try:
        return f"{written} ({length(read_length(written), cm=True)})"
    except InputError:  # a figure in someone's notes need not be a length
        return written


class EdgeReading(NamedTuple):
    """One reading, taken square to the table, from an edge or a centre line to a point."""

    start: Point
    end: Point
    origin: str  # as it is worded: "from west", "north of centre"

    @property
    def inches(self) -> float:
        return math.dist(self.start, self.end)

    def words(self, cm: bool = False) -> str:
        if self.inches < 0.01 and self.origin.startswith("from") and "far" not in self.origin:
            return f"on {self.origin.removeprefix('from ')} edge"
        return f"{length(self.inches, cm)} {self.origin}"


@dataclass(frozen=True)
class TapeListEntry:
    """One line of the list. A pick or a roll has no ``tapes``."""

    what: str
    thing: Feature | DeploymentPlace | Marker | Fighter | None = None
    tapes: tuple[EdgeReading, ...] = ()  # east-west, north-south, then any third
    notes: tuple[str, ...] = ()
    number: int = 0
    is_marked: bool = False  # it is a pick of something on the table

    @property
    def alias(self) -> str:
        """The id of terrain that is listed by its name."""
        return self.thing.id if isinstance(self.thing, Feature) and self.thing.name else ""

    @property
    def title(self) -> str:
        return title_from(self.what)


def title_from(name: str) -> str:
    """What a thing is called beside its number: nothing, if that is only the id it was given."""
    return "" if re.fullmatch(r"feature-\d+", name) else name


def tapes_to(point: Point, table: Table) -> tuple[EdgeReading, EdgeReading]:
    """The east-west and the north-south reading for a point."""
    return tape_to(point, 0, table), tape_to(point, 1, table)


def tape_to(point: Point, axis: int, table: Table) -> EdgeReading:
    def start(at: float) -> Point:
        return (at, point[1]) if axis == 0 else (point[0], at)

    found = []
    for name, at, inward in zip(EDGES_BY_AXIS[axis], table.bounds[axis::2], (1, -1), strict=True):
        if table.is_rectangle or _hooks_on(Line((start(at), point)), axis, table):
            word = "from" if (point[axis] - at) * inward > -TAPE / 2 else "beyond"
            found.append(EdgeReading(start(at), point, f"{word} {name}"))
    if found:
        return min(found, key=lambda each: round(each.inches, 6))
    side = EDGES_BY_AXIS[axis][1 if point[axis] >= table.centre[axis] else 0]
    return EdgeReading(start(table.centre[axis]), point, f"{side} of centre")


def _hooks_on(tape_line: Line, axis: int, table: Table) -> bool:
    """Whether the tape starts on an edge that is square to it, and stays over the table."""
    if isinstance(table.shape, Disc):
        return False
    start = tape_line.points[0]
    return (
        any(
            same(a[axis], start[axis]) and same(b[axis], start[axis]) and holds(Line((a, b)), start)
            for a, b in table.shape.boundary.segments
        )
        and tape_line.drawing.difference(table.shape.drawing).length < TAPE
    )

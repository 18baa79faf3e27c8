"""A diagram as marks on the table, in inches. It has no size until it is put on a page."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from geometry import Point
from plots.canvas import symbols
from plots.canvas.look import Look
from plots.canvas.styles import NEUTRAL, PLATE, Style
from scenarios.model import Layout
from scenarios.setup.tape_readings import EdgeReading, length, tapes_to

Coordinate = Sequence[float]  # x and y; a height after them is ignored
_FRACTIONS = dict(zip(("1/8", "1/4", "3/8", "1/2", "5/8", "3/4", "7/8"), "⅛¼⅜½⅝¾⅞", strict=True))


class Layer(IntEnum):
    FLOOR = 0
    TERRAIN = 1
    SHADING = 2
    LINES = 3
    SIGNS = 4  # under a marker, which is the smaller
    PIECES = 5
    RESULT = 6


class Rank(IntEnum):
    """Labels choose their places in this order. The last gives way on a crowded table."""

    RESULT = 0
    PIECE = 1
    NAME = 2
    HEIGHT = 3
    DETAIL = 4


class Area(NamedTuple):
    geometry: BaseGeometry
    style: Style
    layer: Layer
    keep_clear: float  # how hard labels try not to cover it
    stops_arrows: bool = False  # it is a marker or a base


class Sign(NamedTuple):
    """A symbol that keeps its size, in points, whatever the scale."""

    at: Point
    symbol: BaseGeometry
    style: Style
    radius: float
    layer: Layer
    letter: str = ""  # written on it


class Arrow(NamedTuple):
    points: tuple[Point, ...]
    text: str
    style: Style
    rank: Rank


class Label(NamedTuple):
    text: str
    at: Point
    style: Style
    rank: Rank
    clear: float  # inches of room that the thing itself takes around `at`
    inside: BaseGeometry | None  # where the label had best stand


class Measured(NamedTuple):
    """A point whose place the diagram must give."""

    at: Point
    tapes: tuple[EdgeReading, ...]  # for a tag beside it
    style: Style
    arrows: tuple[tuple[EdgeReading, ...], ...] = ()  # each that it needs, in every way to draw it
    clear: float = 0.0  # inches of room that the thing itself takes
    note: str = ""  # in place of the tapes

    @property
    def is_tag(self) -> bool:
        return not self.arrows


class KeyEntry(NamedTuple):
    """The symbols, each with its style and its share of the full size, one over another."""

    text: str
    layers: tuple[tuple[BaseGeometry, Style, float], ...]


@dataclass
class Diagram:
    """Add marks in any order. Labels are moved so that none overlaps another."""

    layout: Layout
    look: Look
    title: str = ""
    subtitle: str = ""
    stamp: tuple[str, Style] | None = None  # a verdict, beside the title
    areas: list[Area] = field(default_factory=list)
    signs: list[Sign] = field(default_factory=list)
    arrows: list[Arrow] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    measured: list[Measured] = field(default_factory=list)
    legend: dict[str, KeyEntry] = field(default_factory=dict)
    captions: list[str] = field(default_factory=list)  # sentences under the picture
    notes: list[str] = field(default_factory=list)  # small print under the legend

    def area(
        self,
        geometry: BaseGeometry,
        style: Style,
        key: str = "",
        layer: Layer = Layer.SHADING,
        keep_clear: float = 0.0,
        stops_arrows: bool = False,
    ) -> None:
        """Any shapely polygons or lines. ``key`` is what the legend calls them."""
        if not geometry.is_empty:
            self.areas.append(Area(geometry, style, layer, keep_clear, stops_arrows))
            self.key(key, style, symbols.SWATCH if geometry.area else symbols.STROKE)

    def line(self, points: Sequence[Coordinate], style: Style, key: str = "") -> None:
        self.area(shapely.LineString([p[:2] for p in points]), style, key, Layer.RESULT, 3)

    def sign(
        self,
        at: Coordinate,
        symbol: BaseGeometry,
        style: Style,
        key: str = "",
        radius: float = 6.0,
        layer: Layer = Layer.RESULT,
        letter: str = "",
    ) -> None:
        self.signs.append(Sign((at[0], at[1]), symbol, style, radius, layer, letter))
        self.key(key, style, symbol)

    def arrow(
        self,
        points: Sequence[Coordinate],
        text: str = "",
        style: Style = NEUTRAL,
        key: str = "",
        rank: Rank = Rank.RESULT,
    ) -> None:
        """A measurement through the points, with its figure on it."""
        arrow = Arrow(tuple((p[0], p[1]) for p in points), text, style, rank)
        if arrow not in self.arrows:
            self.arrows.append(arrow)
        self.key(key, style, symbols.STROKE)

    def label(
        self,
        text: str,
        at: Coordinate,
        style: Style = PLATE,
        rank: Rank = Rank.RESULT,
        clear: float = 0.0,
        inside: BaseGeometry | None = None,
    ) -> None:
        """Words inside that area if they fit; otherwise beside ``at``, or tied to it by a line."""
        self.labels.append(Label(text, (at[0], at[1]), style, rank, clear, inside))

    def key(self, text: str, style: Style, symbol: BaseGeometry = symbols.SWATCH) -> None:
        if text:
            self.legend.setdefault(text, KeyEntry(text, ((symbol, style, 1.0),)))

    def note(self, sentence: str) -> None:
        if sentence not in self.notes:
            self.notes.append(sentence)

    def needs_arrows(self, at: Point) -> list[tuple[int, EdgeReading]]:
        """Its readings by axis, but for any that an edge or a centre line gives away."""
        table = self.layout.table
        return [
            (axis, tape)
            for axis, tape in enumerate(tapes_to(at, table))
            if tape.inches > 0.03 and abs(at[axis] - table.centre[axis]) > 0.01
        ]

    def length(self, inches: float) -> str:
        """A tape reading in the chosen unit, as short as it can be written."""
        text = length(inches, self.look.cm)
        whole, _, part = text.removesuffix('"').rpartition(" ")
        return f'{whole}{_FRACTIONS[part]}"' if part in _FRACTIONS else text

"""A page as a list of shapes and words, each with its place worked out before it is drawn.

Places are in points from the top left corner.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geometry import Point
from plots.canvas.styles import BLACK, INK, Style
from plots.canvas.text import STAND_IN, Font, cut_to, missing_from_fonts, plain, width_of, wrap

POINTS_PER_MM = 72 / 25.4
Align = Literal["left", "center", "right"]
_HATCH_GAP = 5.5
_HATCH_SLOPES = {"/": (0.7071, -0.7071), "\\": (0.7071, 0.7071), "-": (1.0, 0.0), "|": (0.0, 1.0)}


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, middle: Point, width: float, height: float) -> "Box":
        x, y = middle
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, other: "Box") -> bool:
        left, top, right, bottom = other
        return (
            self.left <= left and self.top <= top and right <= self.right and bottom <= self.bottom
        )

    def inset(self, by: float) -> "Box":
        return Box(self.left + by, self.top + by, self.right - by, self.bottom - by)


class Frame(NamedTuple):
    """Where the table's origin is on the page, and the points to an inch of table."""

    x: float = 0.0
    y: float = 0.0
    scale: float = 1.0

    def point(self, at: Sequence[float]) -> Point:
        return self.x + at[0] * self.scale, self.y + at[1] * self.scale

    def geometry(self, geometry: BaseGeometry) -> BaseGeometry:
        return shapely.transform(geometry, lambda xy: xy * self.scale + (self.x, self.y))


class Inked(NamedTuple):
    geometry: BaseGeometry
    style: Style


class Words(NamedTuple):
    text: str
    box: Box
    font: Font
    colour: str
    align: Align

    @property
    def baseline(self) -> float:
        return self.box.middle[1] + self.font.size * (0.3 if self.font.serif else 0.35)


@dataclass
class Page:
    """Later shapes cover earlier ones, and words cover all shapes."""

    width: float
    height: float
    mono: bool = False
    shapes: list[Inked] = field(default_factory=list)
    words: list[Words] = field(default_factory=list)
    missing: set[str] = field(default_factory=set)  # characters that no font has
    frame: Frame = field(default_factory=Frame)  # of the last table drawn on it

    def shape(self, geometry: BaseGeometry, style: Style) -> None:
        if geometry.is_empty:
            return
        style = style.without_colour() if self.mono else style
        if style.line or style.fill:
            self.shapes.append(Inked(geometry, style))
        for pattern in style.hatch if geometry.area else "":
            width = 0.9 if pattern == "." else 0.3
            self.shapes.append(Inked(_hatching(geometry, pattern), Style(style.line, width=width)))

    def line(self, points: Sequence[Point], style: Style) -> None:
        self.shape(shapely.LineString(points), style)

    def rectangle(self, box: Box, style: Style, rounding: float = 0.0) -> None:
        inner = shapely.box(*box.inset(rounding))
        self.shape(inner.buffer(rounding, quad_segs=4) if rounding else inner, style)

    def text(
        self,
        text: str,
        at: Point,
        font: Font,
        colour: str = INK,
        align: Align = "left",
        width: float | None = None,
    ) -> Box:
        """One line with its top at ``at``, cut short if it is wider than ``width``."""
        text = plain(text)
        if missing := missing_from_fonts(text, font):
            self.missing |= missing
            text = "".join(STAND_IN if c in missing else c for c in text)
        text = text if width is None else cut_to(text, font, width)
        wide = width_of(text, font)
        left = at[0] - wide * {"left": 0.0, "center": 0.5, "right": 1.0}[align]
        box = Box(left, at[1], left + wide, at[1] + font.height)
        if text.strip():
            self.words.append(Words(text, box, font, BLACK if self.mono else colour, align))
        return box

    def text_in(self, text: str, box: Box, font: Font, colour: str = INK) -> None:
        """One line in the middle of the box."""
        x, y = box.middle
        self.text(text, (x, y - font.height / 2), font, colour, "center", box.width)

    def paragraph(self, text: str, at: Point, font: Font, width: float, colour: str = INK) -> float:
        """Wrapped text. Returns how far down the page it ends."""
        x, y = at
        for line in wrap(text, font, width):
            y = self.text(line, (x, y), font, colour).bottom
        return y

    def paste(self, part: "Page", at: Point) -> float:
        """Copy a smaller page onto this one. Returns how far down the page it ends."""
        x, y = at
        self.shapes += [Inked(Frame(x, y).geometry(g), style) for g, style in part.shapes]
        for words in part.words:
            left, top, right, bottom = words.box
            self.words.append(words._replace(box=Box(left + x, top + y, right + x, bottom + y)))
        self.missing |= part.missing
        return y + part.height


def _hatching(area: BaseGeometry, pattern: str) -> BaseGeometry:
    """Real lines, which print the same in every format and viewer."""
    left, top, right, bottom = area.bounds
    reach = float(np.hypot(right - left, bottom - top)) / 2
    gap = min(_HATCH_GAP, max(reach / 3, 1.5))
    steps = np.arange(-(reach // gap), reach // gap + 1) * gap
    middle = np.array(Box(left, top, right, bottom).middle)
    if pattern == ".":
        dots = np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2) + middle
        dots = dots[shapely.contains_xy(area, dots[:, 0], dots[:, 1])]
        return shapely.MultiLineString(np.stack([dots, dots + 0.01], axis=1).tolist())
    dx, dy = _HATCH_SLOPES[pattern]
    along, middles = np.array([dx, dy]) * reach, middle + np.outer(steps, (-dy, dx))
    lines = shapely.MultiLineString(np.stack([middles - along, middles + along], axis=1).tolist())
    return lines.intersection(shapely.make_valid(area))

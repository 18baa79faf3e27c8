"""The base that a model stands on, and reading one."""

import math
import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import PlainValidator

from geometry import BaseShape, Disc, Hull, Outline, Oval, Point, Point3, box, distance, turned
from scenarios.schema.dumping import point_as_data
from scenarios.schema.positions import read_outline
from scenarios.text import MM, InputError, exact_inches, key, number, quoted, read_length

_CURVED = r"(?<![a-z])(?:round|oval)\b"
_STRAIGHT = r"(?<![a-z])(?:square|sq|rectangle|rectangular|rect)\b\.?"


@dataclass(frozen=True)
class Base:
    """A base, in inches. It is round or oval unless it has ``corners``."""

    length: float
    width: float
    corners: tuple[Point, ...] = ()  # about its model's position, before turning

    @classmethod
    def rectangle(cls, length: float, width: float) -> "Base":
        return cls(length, width, box(-length / 2, -width / 2, length / 2, width / 2).points)

    @classmethod
    def hull(cls, outline: Outline) -> "Base":
        west, north, east, south = outline.bounds
        width, length = sorted((east - west, south - north))
        return cls(length, width, outline.points)

    @property
    def is_round(self) -> bool:
        return self.length == self.width and not self.corners

    @property
    def is_hull(self) -> bool:
        """Whether it takes more than its sides to describe it."""
        return bool(self.corners) and self != Base.rectangle(self.length, self.width)

    def shape(self, at: Point3, facing: float = 0.0) -> BaseShape:
        if self.corners:
            corners = (turned(corner, facing) for corner in self.corners)
            return Hull(tuple((at[0] + x, at[1] + y) for x, y in corners), at[:2])
        if self.is_round:
            return Disc(at[:2], self.length / 2)
        return Oval(at[:2], self.length / 2, self.width / 2, facing)

    def as_data(self) -> object:
        """As a file gives it."""
        return {"outline": [*map(point_as_data, self.corners)]} if self.is_hull else str(self)

    def __str__(self) -> str:
        if self.is_hull:
            return f"{exact_inches(self.length)} by {exact_inches(self.width)} hull"
        sizes = dict.fromkeys(number(size / MM, 9) for size in (self.length, self.width))
        kind = " square" if len(sizes) == 1 else " rectangle"
        return "x".join(sizes) + "mm" + (kind if self.corners else "")


USUAL_BASE = Base(32 * MM, 32 * MM)


def read_base(value: object) -> Base:
    """``32mm``, ``1"``, ``60x35mm``, ``25mm square``, ``25x50mm rectangle`` or an outline."""
    if isinstance(value, dict):
        if [key(str(name)) for name in value] != ["outline"]:
            raise InputError("a base is a size, such as 32mm, or has the one key 'outline'")
        return _hull(*value.values())
    if isinstance(value, str) and ";" in value:
        return _hull(value)
    words = value[:100].casefold() if isinstance(value, str) else ""
    curved, straight = re.search(_CURVED, words), re.search(_STRAIGHT, words)
    if curved and straight:
        raise InputError(f"{quoted(value)} is both {curved[0]} and {straight[0]}; give one shape")
    sides = _sides(value, re.sub(rf"{_CURVED}|{_STRAIGHT}|\bbase\b", "", words))
    if straight and straight[0].startswith("rect") and len(sides) == 1:
        raise InputError("a rectangle needs both its sides, such as 25x50mm rectangle")
    length, width = max(sides), min(sides)
    if straight or (len(sides) == 2 and length == width and not curved):
        return Base.rectangle(length, width)
    return Base(length, width)


def _sides(value: object, words: str) -> list[float]:
    sizes = [value]
    if isinstance(value, str):
        sizes = [size.strip() for size in re.split(r"[x×*]|\bby\b", words)]
    if len(sizes) > 2 or "" in sizes:
        raise InputError(
            f"{quoted(value)} is not a base size, such as 32mm, 60x35mm or 25mm square"
        )
    last = sizes[-1] if isinstance(sizes[-1], str) else ""
    unit = re.split(r"[\d¼-¾]", last)[-1].strip()
    if len(sizes) == 2 and str(sizes[0])[-1].isnumeric():
        sizes[0] = f"{sizes[0]}{unit}"
    lengths = [read_length(size) for size in sizes]
    _require_a_size(min(lengths))
    if max(lengths) >= 20 and not unit:
        meant = re.sub(r"(?s)(.*\d)", r"\1mm", str(value)[:100])
        raise InputError(f"a bare number is inches, which makes this base huge; write {meant}")
    return lengths


def _hull(corners: object) -> Base:
    outline = read_outline(corners)
    base = Base.hull(outline)
    _require_a_size(base.width)
    if distance(Disc((0.0, 0.0)), outline) > math.hypot(base.length, base.width):
        raise InputError(
            "a base's outline is measured from the model's own position, not from the table's "
            "corner; write it like [[-3, -2], [3, -2], [3, 2], [-3, 2]]"
        )
    return base


def _require_a_size(across: float) -> None:
    if across < MM:
        raise InputError("a base must be at least 1mm across")


BaseForm = Annotated[Base, PlainValidator(read_base)]

"""The kinds of value that every file shares, as pydantic types."""

import re
from functools import lru_cache
from typing import Annotated, Any

import shapely
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    model_validator,
)

from geometry.shapes import Outline, Point
from scenarios.errors import InputError
from scenarios.lengths import MM, read_length, read_number
from scenarios.pieces import Base
from scenarios.rules.phrases import read_phrase
from scenarios.rules.rule import Rule
from scenarios.wording import key

FORMAT = 1


@lru_cache(maxsize=1024)
def field_name(written: str) -> str:
    return key(written).replace("-", "_").replace("color", "colour")


class Form(BaseModel):
    """Part of a file. Keys may be in any letter case, and a key with no value is left out."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        folded = {field_name(str(name)): value for name, value in data.items()}
        if len(folded) < len(data):
            raise InputError("a key is given twice, in different spellings")
        return {name: value for name, value in folded.items() if value is not None}


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str | int | float) or not str(value).strip():
        raise InputError("a word or name is needed here")
    return str(value).strip()


def as_list(value: object) -> object:
    """One value where a list is expected stands for a list of one."""
    return value if isinstance(value, list | tuple) else [value]


def _whole(value: object) -> int:
    if isinstance(value, int) and not isinstance(value, bool):
        return value
    figure = read_number(value)
    if figure != int(figure):
        raise InputError(f"'{value}' is not a whole number")
    return int(figure)


def _format(value: int) -> int:
    if value > FORMAT:
        raise InputError(f"format {value} is newer than this Inchwise reads ({FORMAT}); update it")
    if value < 1:
        raise InputError(f"there is no format {value}; write 'format: {FORMAT}'")
    return value


def read_point(value: object) -> Point:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise InputError("a point is two lengths, like [8, 5.5]")
    return read_length(value[0]), read_length(value[1])


def _outline(value: object) -> Outline:
    if not isinstance(value, list | tuple):
        raise InputError("an outline is a list of corners, like [[8, 5], [14, 5], [14, 9]]")
    corners = [read_point(corner) for corner in value]
    points = tuple(corner for n, corner in enumerate(corners) if corner != corners[n - 1])
    if len(points) < 3:
        raise InputError("an outline needs at least three different corners")
    outline = Outline(points)
    if not _is_convex_quadrilateral(points) and not shapely.is_valid(outline.drawing):
        raise InputError("this outline crosses itself or has no area; list its corners in order")
    return outline


def _is_convex_quadrilateral(points: tuple[Point, ...]) -> bool:
    """The usual outline, which needs no slower test."""
    if len(points) != 4:
        return False
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = points
    ux, uy, vx, vy = cx - ax, cy - ay, dx - bx, dy - by
    return (ux * (by - ay) - uy * (bx - ax)) * (ux * (dy - ay) - uy * (dx - ax)) < 0 and (
        vx * (ay - by) - vy * (ax - bx)
    ) * (vx * (cy - by) - vy * (cx - bx)) < 0


def read_base(value: object) -> Base:
    """``32mm``, ``60x35mm`` or ``1"``."""
    sizes = re.split(r"\s*[x×X*]\s*", value.strip()) if isinstance(value, str) else [value]
    if len(sizes) > 2:
        raise InputError(f"'{value}' is not a base size, such as 32mm or 60x35mm")
    unit = re.search(r"[^\d\s.,/]*$", str(sizes[-1]))
    if len(sizes) == 2 and unit and str(sizes[0])[-1:].isdigit():
        sizes[0] = f"{sizes[0]}{unit[0]}"
    lengths = [read_length(size) for size in sizes]
    if min(lengths) < MM:
        raise InputError("a base must be at least 1mm across")
    if max(lengths) >= 20 and not (unit and unit[0]):
        raise InputError(f"a bare number is inches, which makes this base huge; write {value}mm")
    return Base(max(lengths), min(lengths))


def _phrase(value: object) -> tuple[Rule, ...]:
    if not isinstance(value, str):
        raise InputError('a rule is a phrase, such as: within 5" of the centre')
    return read_phrase(value)


Text = Annotated[str, BeforeValidator(_text)]
Word = Annotated[str, BeforeValidator(_text), AfterValidator(key)]  # any letter case
Tags = Annotated[tuple[Word, ...], BeforeValidator(as_list)]
Texts = Annotated[tuple[Text, ...], BeforeValidator(as_list)]
Whole = Annotated[int, BeforeValidator(_whole)]
Count = Annotated[int, Field(ge=0), BeforeValidator(_whole)]
Format = Annotated[int, BeforeValidator(_whole), AfterValidator(_format)]
Angle = Annotated[float, BeforeValidator(read_number)]
Length = Annotated[float, BeforeValidator(read_length)]
Height = Annotated[float, Field(ge=0), BeforeValidator(read_length)]
Size = Annotated[float, Field(gt=0), BeforeValidator(read_length)]
PointForm = Annotated[Point, PlainValidator(read_point)]
OutlineForm = Annotated[Outline, PlainValidator(_outline)]
BaseForm = Annotated[Base, PlainValidator(read_base)]
Phrase = Annotated[tuple[Rule, ...], PlainValidator(_phrase)]
Phrases = Annotated[tuple[Phrase, ...], BeforeValidator(as_list)]


def joined(phrases: tuple[tuple[Rule, ...], ...]) -> tuple[Rule, ...]:
    return tuple(rule for phrase in phrases for rule in phrase)


class At(Form):
    """A position: ``[x, y]``, ``[x, y, z]``, or tape readings from two edges."""

    from_west: Length | None = None
    from_east: Length | None = None
    from_north: Length | None = None
    from_south: Length | None = None
    height: Length = 0.0

    @model_validator(mode="before")
    @classmethod
    def _from_list(cls, data: object) -> object:
        if isinstance(data, dict):
            return data
        if not isinstance(data, list | tuple) or len(data) not in (2, 3):
            raise InputError("a position is [x, y], [x, y, height] or readings from two edges")
        return dict(
            zip(("from_west", "from_north", "height"), map(read_length, data), strict=False)
        )

    @model_validator(mode="after")
    def _one_reading_each_way(self) -> "At":
        across, down = (self.from_west, self.from_east), (self.from_north, self.from_south)
        if across.count(None) != 1 or down.count(None) != 1:
            raise InputError(
                "give one of from_west and from_east, and one of from_north and from_south"
            )
        return self


def plain_number(value: float) -> float | int:
    return int(value) if value == int(value) else float(value)


def point_as_data(point: tuple[float, ...]) -> list[float | int]:
    """``[x, y]``, with the height only when it is off the floor."""
    return [plain_number(value) for value in (point if any(point[2:]) else point[:2])]


def trimmed(**entries: Any) -> dict[str, object]:
    """The entries that have something to say."""
    return {
        name: plain_number(value) if isinstance(value, float) else value
        for name, value in entries.items()
        if value is not None and value != [] and value != {}
    }

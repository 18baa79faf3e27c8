"""Points, outlines and positions as files give them."""

from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, NamedTuple

import shapely
from pydantic import GetCoreSchemaHandler, PlainValidator, model_validator
from pydantic_core import CoreSchema, SchemaValidator, ValidationError, core_schema

from geometry import Outline, Point, Point3, Table
from scenarios.schema.forms import Form, Length
from scenarios.schema.limits import MOST_CORNERS, over
from scenarios.text import DECIMAL_COMMA, LONGEST, InputError, quoted, read_length

# Most of a layout is corners in bare numbers, which this reads ten times faster than Python.
_BARE = core_schema.float_schema(strict=True, ge=-LONGEST, le=LONGEST, allow_inf_nan=False)
_BARE_CORNERS = SchemaValidator(
    core_schema.tuple_variable_schema(core_schema.tuple_schema([_BARE, _BARE]))
)


def figures_in(value: object) -> object:
    """A list as it is; ``20.5, 11``, ``(20.5, 11)`` or ``20,5; 11`` as a list."""
    if not isinstance(value, str):
        return value
    text = value.strip("()[] ")
    if ";" in text or ", " in text:
        return text.split(";" if ";" in text else ", ")
    return text.split(",") if text.count(",") == 1 else value


def read_point(value: object) -> Point:
    figures = figures_in(value)
    if not isinstance(figures, list | tuple) or len(figures) < 2:
        raise InputError(f"a point is two lengths, like [8, 5.5], not {quoted(value)}")
    if len(figures) > 2:
        raise InputError(f"a point is two lengths, and one has {len(figures)}. {DECIMAL_COMMA}")
    return read_length(figures[0]), read_length(figures[1])


def corners_in(text: str) -> list[list[str]]:
    """``0 0; 4 0; 2 3``, as one cell of a spreadsheet holds an outline."""
    return [corner.split() for corner in text.split(";") if corner.strip()]


def read_outline(value: object) -> Outline:
    if isinstance(value, str) and ";" in value:
        value = corners_in(value)
    if not isinstance(value, (list, tuple)):
        raise InputError("an outline is a list of corners, like [[8, 5], [14, 5], [14, 9]]")
    if len(value) > MOST_CORNERS:
        raise over(MOST_CORNERS, "corners")
    try:
        return _outline(_BARE_CORNERS.validate_python(value))
    except ValidationError:
        return _outline(tuple(map(read_point, value)))


@lru_cache(maxsize=2048)
def _outline(corners: tuple[Point, ...]) -> Outline:
    """A footprint is often its platform's and its wall's outline too, and then they share one."""
    if _is_convex(corners):
        return Outline(corners)
    # A corner said twice counts once, and the first may be said again at the end.
    points = [corner for n, corner in enumerate(corners) if not n or corner != corners[n - 1]]
    if len(points) > 1 and points[0] == points[-1]:
        points.pop()
    if len(set(points)) < 3:
        raise InputError("an outline needs at least three different corners")
    outline = Outline(tuple(points))
    if not shapely.is_valid(outline.drawing) or outline.drawing.area < 1e-9:
        raise InputError("this outline crosses itself or has no area; list its corners in order")
    return outline


def _is_convex(points: tuple[Point, ...]) -> bool:
    """The usual outline, which needs no slower test: it turns one way, and goes round once."""
    if len(points) < 3:
        return False
    (ax, ay), (bx, by) = points[-2:]
    ux, uy, first, reversals = bx - ax, by - ay, 0.0, 0
    for cx, cy in points:
        vx, vy = cx - bx, cy - by
        turn = ux * vy - uy * vx
        first = first or turn
        if turn * first < 1e-12:
            return False
        if (ux < 0.0) != (vx < 0.0):
            reversals += 1
        bx, by, ux, uy = cx, cy, vx, vy
    return reversals == 2


PointForm = Annotated[Point, PlainValidator(read_point)]
OutlineForm = Annotated[Outline, PlainValidator(read_outline)]


class ReadingsForm(Form):
    """Tape readings from two edges, and the height."""

    x: Length | None = None
    y: Length | None = None
    z: Length | None = None
    from_west: Length | None = None
    from_east: Length | None = None
    from_north: Length | None = None
    from_south: Length | None = None
    height: Length | None = None

    @model_validator(mode="after")
    def _one_reading_each_way(self) -> "ReadingsForm":
        if (self.x, self.from_west, self.from_east).count(None) != 2:
            raise InputError("give one of x, from_west and from_east")
        if (self.y, self.from_north, self.from_south).count(None) != 2:
            raise InputError("give one of y, from_north and from_south")
        if self.z is not None and self.height is not None:
            raise InputError("z and height are the same thing; give one")
        return self


class Position(NamedTuple):
    """As a file gives it: coordinates or, where an edge is named, a reading from that edge."""

    x: float
    y: float
    z: float = 0.0
    x_from: str = ""
    y_from: str = ""

    def on(self, table: Table) -> Point3:
        x, y, z, x_from, y_from = self
        if x_from:
            x = round(table.bounds[0] + x if x_from == "west" else table.bounds[2] - x, 12)
        if y_from:
            y = round(table.bounds[1] + y if y_from == "north" else table.bounds[3] - y, 12)
        return x, y, z

    @classmethod
    def __get_pydantic_core_schema__(cls, _: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        readings = handler.generate_schema(ReadingsForm)
        return core_schema.no_info_wrap_validator_function(read_at, readings)


def read_at(value: object, as_readings: Callable[[object], ReadingsForm]) -> Position:
    if isinstance(value, dict):
        form = as_readings(value)
        across = {"": form.x, "west": form.from_west, "east": form.from_east}
        down = {"": form.y, "north": form.from_north, "south": form.from_south}
        (x_from, x), (y_from, y) = (
            (e, n) for e, n in (*across.items(), *down.items()) if n is not None
        )
        return Position(x, y, form.z or form.height or 0.0, x_from, y_from)
    figures = figures_in(value)
    if not isinstance(figures, (list, tuple)) or len(figures) < 2:
        raise InputError("a position is [x, y], [x, y, height] or readings from two edges")
    if len(figures) > 3:
        raise InputError(f"a position cannot have {len(figures)} numbers. {DECIMAL_COMMA}")
    x, y, *z = map(read_length, figures)
    return Position(x, y, z[0] + 0.0 if z else 0.0)

"""Points, outlines and bases as files give them."""

import re
from functools import lru_cache

import shapely
from pydantic_core import SchemaValidator, ValidationError, core_schema

from geometry.shapes import Outline, Point
from scenarios.errors import InputError
from scenarios.files.limits import MOST_CORNERS, over
from scenarios.lengths import LONGEST, MM, quoted, read_length
from scenarios.pieces import Base

DECIMAL_COMMA = "The likely cause is a decimal comma, which splits a number in two; write 20.5"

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


def read_outline(value: object) -> Outline:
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


def read_base(value: object) -> Base:
    """``32mm``, ``60x35mm`` or ``1"``."""
    sizes = [value]
    if isinstance(value, str):
        words = re.sub(r"\b(round|oval|base)\b", "", value[:100].casefold())
        sizes = [size.strip() for size in re.split(r"[x×*]|\bby\b", words)]
    if len(sizes) > 2 or "" in sizes:
        raise InputError(f"{quoted(value)} is not a base size, such as 32mm or 60x35mm")
    last = sizes[-1] if isinstance(sizes[-1], str) else ""
    unit = re.split(r"[\d¼-¾]", last)[-1].strip()
    if len(sizes) == 2 and str(sizes[0])[-1].isnumeric():
        sizes[0] = f"{sizes[0]}{unit}"
    lengths = [read_length(size) for size in sizes]
    if min(lengths) < MM:
        raise InputError("a base must be at least 1mm across")
    if max(lengths) >= 20 and not unit:
        raise InputError(f"a bare number is inches, which makes this base huge; write {value}mm")
    return Base(max(lengths), min(lengths))

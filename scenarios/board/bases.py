"""The base that a model stands on, and reading one."""

import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import PlainValidator

from geometry import Disc, Oval, Point3
from scenarios.text import MM, InputError, number, quoted, read_length


@dataclass(frozen=True)
class Base:
    """A round or oval base, in inches."""

    length: float
    width: float

    def shape(self, at: Point3, facing: float = 0.0) -> Disc | Oval:
        if self.length == self.width:
            return Disc(at[:2], self.length / 2)
        return Oval(at[:2], self.length / 2, self.width / 2, facing)

    def __str__(self) -> str:
        sizes = dict.fromkeys(number(size / MM, 9) for size in (self.length, self.width))
        return "x".join(sizes) + "mm"


USUAL_BASE = Base(32 * MM, 32 * MM)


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


BaseForm = Annotated[Base, PlainValidator(read_base)]

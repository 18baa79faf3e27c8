"""Lengths and numbers as people write them."""

import math
import re
import unicodedata

from scenarios.errors import InputError

MM = 1 / 25.4
LONGEST = 10_000.0

_PER_UNIT = {
    r"|\"|''|in\.?|ins|inch|inches|u": 1.0,
    r"mm|millimet(?:re|er)s?": MM,
    r"cm|centimet(?:re|er)s?": 10 * MM,
    r"ft|foot|feet": 12.0,
}
_FIGURE = re.compile(
    r"(?P<sign>[-+]?)\s*(?:"
    r"(?:(?P<whole>[0-9]+)[\s-]+)?(?P<top>[0-9]+)\s*/\s*(?P<bottom>[0-9]+)"
    r"|(?P<decimal>(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)(?:e[-+]?[0-9]+)?)"
    r")\s*(?P<unit>.*)",
    re.DOTALL,
)
_PLAIN = str.maketrans({"”": '"', "“": '"', "″": '"', "’": "'", "′": "'", "⁄": "/", "−": "-"})


def read_length(value: object) -> float:
    """Inches from a number or from text such as ``20 1/2"``, ``20½``, ``20,5`` or ``52cm``."""
    figure, unit = _figure_and_unit(value, 'a length, such as 3, 2.5", 1 1/2 or 32mm')
    for spellings, size in _PER_UNIT.items():
        if re.fullmatch(spellings, unit):
            if abs(figure * size) > LONGEST:
                raise InputError(f"{_quoted(value)} is over the limit of {LONGEST:,.0f} inches")
            return figure * size
    raise InputError(f"{_quoted(value)} has a unit that is not known; use inches, mm or cm")


def read_number(value: object) -> float:
    """A number with no unit, such as an angle."""
    figure, unit = _figure_and_unit(value, "a number")
    if unit not in ("", "°", "deg", "degrees"):
        raise InputError(f"{_quoted(value)} is not a number")
    return figure


def _figure_and_unit(value: object, wanted: str) -> tuple[float, str]:
    if isinstance(value, float) and math.isfinite(value):
        return value, ""
    if isinstance(value, int) and not isinstance(value, bool) and abs(value) < 10**15:
        return float(value), ""
    short_text = isinstance(value, str) and len(value) < 60
    found = _FIGURE.fullmatch(_plain(str(value))) if short_text else None
    if not found or (found["bottom"] and not int(found["bottom"])):
        raise InputError(f"{_quoted(value)} is not {wanted}")
    if found["decimal"]:
        if re.fullmatch(r"[1-9][0-9]{0,2},[0-9]{3}", found["decimal"]) and "mm" in found["unit"]:
            raise InputError(f"the comma in {_quoted(value)} could mark thousands or decimals")
        figure = float(found["decimal"].replace(",", "."))
    else:
        figure = int(found["whole"] or 0) + int(found["top"]) / int(found["bottom"])
    if not math.isfinite(figure):
        raise InputError(f"{_quoted(value)} is not {wanted}")
    return -figure if found["sign"] == "-" else figure, found["unit"]


def _plain(text: str) -> str:
    # Folding would run 20½ together as 201/2.
    spaced = re.sub(r"[¼-¾⅐-⅞]", lambda m: " " + unicodedata.normalize("NFKC", m[0]), text)
    return spaced.translate(_PLAIN).strip().casefold()


def _quoted(value: object) -> str:
    if isinstance(value, str | float):
        return f"'{str(value)[:40]}'"
    return "nothing" if value is None else "this"

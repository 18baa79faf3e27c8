"""Lengths and numbers as people write them."""

import math
import re
import unicodedata

from scenarios.text.errors import InputError

MM = 1 / 25.4
LONGEST = 10_000.0
DECIMAL_COMMA = "The likely cause is a decimal comma, which splits a number in two; write 20.5"

_INCHES = {
    **dict.fromkeys(("", '"', "''", "in", "ins", "inch", "inches", "u"), 1),
    **dict.fromkeys(("ft", "foot", "feet"), 12),
}
_METRIC = re.compile(r"(m|c|)m|(?:(m)illi|(c)enti|)met(?:re|er)s?")
_MILLIMETRES = {"m": 1, "c": 10, "": 1000}
_FIGURE = re.compile(
    r"(?P<sign>[-+]?)\s*(?:"
    r"(?:(?P<whole>[0-9]+)[\s-]+)?(?P<top>[0-9]+)\s*/\s*(?P<bottom>[0-9]+)"
    r"|(?P<decimal>(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)(?:e[-+]?[0-9]+)?)"
    r")\s*(?P<unit>[^0-9]*)"
)
_PLAIN = str.maketrans("”“″’‘′´⁄∕−–", '"""' + "''''//--")
_A_LENGTH = 'a length, such as 3, 2.5", 1 1/2 or 32mm'


def read_length(value: object) -> float:
    """Inches from a number or from text such as ``20 1/2"``, ``20½``, ``20,5`` or ``52cm``."""
    if (type(value) is float or type(value) is int) and -LONGEST <= value <= LONGEST:
        return float(value)
    figure, unit = _figure_and_unit(value, _A_LENGTH)
    if unit in _INCHES:
        inches = figure * _INCHES[unit]
    elif metric := _METRIC.fullmatch(unit):
        inches = _from_millimetres(figure * _MILLIMETRES["".join(metric.groups(""))])
    else:
        raise InputError(f"{quoted(value)} has a unit that is not known; use inches, ft, mm or cm")
    if abs(inches) > LONGEST:
        raise InputError(f"{quoted(value)} is over the limit of {LONGEST:,.0f} inches")
    return inches


def _from_millimetres(size: float) -> float:
    """Without the noise of floats, so that 520.7mm, 52.07cm and 20.5 are the same number."""
    inches = round(size, 9) * MM
    return round(inches, 6) if abs(round(inches, 6) - inches) < 1e-12 else inches


def read_number(value: object) -> float:
    """A number with no unit, such as an angle."""
    figure, unit = _figure_and_unit(value, "a number")
    if unit not in ("", "°", "º", "deg", "degree", "degrees"):
        raise InputError(f"{quoted(value)} is not a number")
    return figure


def read_whole(value: object) -> int:
    """A whole number, such as ``12``, ``012``, ``12.0`` or ``2,000``."""
    if isinstance(value, int) and not isinstance(value, bool) and abs(value) < 10**40:
        return value
    text = _plain(value[:60]) if isinstance(value, str) else ""
    if re.fullmatch(r"[1-9][0-9]{0,2}\.000", text):
        raise InputError(f"the point in {quoted(value)} could mark thousands or decimals")
    if re.fullmatch(r"[-+]?[0-9]{1,40}|[1-9][0-9]{0,2}([,. '])[0-9]{3}(\1[0-9]{3})*", text):
        return int(re.sub(r"[,. ']", "", text))
    figure = read_number(value)
    if not figure.is_integer() or abs(figure) > 10**15:
        raise InputError(f"{quoted(value)} is not a whole number")
    return int(figure)


def _figure_and_unit(value: object, wanted: str) -> tuple[float, str]:
    if isinstance(value, float) and math.isfinite(value):
        return float(value), ""
    if isinstance(value, int) and not isinstance(value, bool) and abs(value) < 10**40:
        return float(value), ""
    found = _FIGURE.fullmatch(_plain(value)) if isinstance(value, str) and len(value) < 60 else None
    if not found or (found["bottom"] and not int(found["bottom"])):
        raise InputError(f"{quoted(value)} is not {wanted}")
    if found["decimal"]:
        if re.fullmatch(r"[1-9][0-9]?,[0-9]{3}", found["decimal"]) and found["unit"][:1] == "m":
            raise InputError(f"the comma in {quoted(value)} could mark thousands or decimals")
        figure = float(found["decimal"].replace(",", "."))
    else:
        top, bottom = int(found["top"]), int(found["bottom"])
        if top > bottom and (top > 9 or found["whole"]):
            raise InputError(f"{quoted(value)} is unclear; write a fraction as in 1 1/2 or 20 3/4")
        figure = int(found["whole"] or 0) + top / bottom
    if not math.isfinite(figure):
        raise InputError(f"{quoted(value)} is not {wanted}")
    return -figure if found["sign"] == "-" else figure, found["unit"].removesuffix(".")


def _plain(text: str) -> str:
    # Folding all of it would run 20½ together as 201/2, and 20² as 202.
    text = re.sub(r"[¼-¾⅐-⅞]", lambda m: " " + unicodedata.normalize("NFKC", m[0]), text)
    text = re.sub(r"[！-～]", lambda m: unicodedata.normalize("NFKC", m[0]), text)
    return " ".join(text.translate(_PLAIN).casefold().split())


def quoted(value: object) -> str:
    """A value as a message shows it."""
    if isinstance(value, bool):
        return f"'{str(value).lower()}'"
    if isinstance(value, int) and abs(value) >= 10**40:
        return "a number that long"
    if isinstance(value, str | float | int):
        return f"'{str(value)[:40]}{'...' if len(str(value)) > 40 else ''}'"
    if isinstance(value, list | tuple):
        return "a list"
    return "nothing" if value is None else "a set of keys"

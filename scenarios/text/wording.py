"""Figures and lists as players read them."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache

from geometry import same
from scenarios.text.units import CM_PER_INCH, is_metric, wording_in_cm


def number(value: float, places: int = 2) -> str:
    text = f"{value:.{places}f}"
    text = text.rstrip("0").rstrip(".") if places else text
    return "0" if text == "-0" else text


def inches(value: float, *limits: float, places: int = 2) -> str:
    """A length, with enough decimals that it never seems to be on or past a limit it is not.

    The value and the limits are inches, even where ``in_centimetres`` has it worded in cm.
    """
    scale, unit = (CM_PER_INCH, " cm") if wording_in_cm() else (1.0, '"')
    near = [limit for limit in limits if abs(value - limit) < 0.011]
    while near and places < 10 and not all(_same_side(value, n, scale, places) for n in near):
        places += 1
    return f"{number(value * scale, places)}{unit}"


def _same_side(value: float, limit: float, scale: float, places: int) -> bool:
    shown = round(value * scale, places) / scale
    if same(value, limit):
        return same(shown, round(limit * scale, 4) / scale)
    return not same(shown, limit) and (shown > limit) == (value > limit)


def unmistakable(length: float, *limits: float) -> str:
    """Limits are whole or half units, so a length never shows as one unless it is."""
    half_cm = [round(length * CM_PER_INCH * 2) / 2 / CM_PER_INCH] if wording_in_cm() else []
    return inches(length, round(length * 2) / 2, *half_cm, *limits)


def exact_inches(value: float) -> str:
    """A length that somebody stated, such as a rule's limit."""
    return f"{number(value * CM_PER_INCH, 4)} cm" if wording_in_cm() else _in_inches(value)


@lru_cache(maxsize=256)
def _in_inches(value: float) -> str:
    return f'{number(value, 4)}"'


def stated_limit(value: float, rule: str) -> str:
    """A limit in the unit of its rule's text and, for a cm tape, in that too: ``3" = 7.62 cm``."""
    return exact_inches(value) if is_metric(rule) else _with_cm(_in_inches(value), value)


def in_game_units(value: float, unit: float) -> str:
    """``6U`` or, for a cm tape, ``6U = 15.24 cm``."""
    return _with_cm(f"{number(value / unit, 4)}U", value)


def _with_cm(words: str, value: float) -> str:
    return f"{words} = {exact_inches(value)}" if wording_in_cm() else words


def tape(value: float) -> str:
    """A reading to the nearest sixteenth of an inch: ``7 1/4"``."""
    whole, part = divmod(Fraction(round(abs(value) * 16), 16), 1)
    figures = " ".join(str(figure) for figure in (whole, part) if figure) or "0"
    return f'{"-" if value < 0 and figures != "0" else ""}{figures}"'


def position(at: tuple[float, ...]) -> str:
    """``(12.5, 8)``, with the height when it is off the floor. Always inches, as a file has it."""
    place = f"({number(at[0], 4)}, {number(at[1], 4)})"
    return f"{place}, {_in_inches(at[2])} up" if len(at) > 2 and at[2] else place


def listing(words: Iterable[str], last: str = "and") -> str:
    *most, final = list(words) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def numbered(noun: str, numbers: Sequence[int]) -> str:
    """``round 2``, or ``rounds 2 and 3``."""
    return f"{noun}{'s' if len(numbers) > 1 else ''} {listing(map(str, numbers))}"


def counted(count: int, noun: str) -> str:
    if count == 1:
        return f"1 {noun}"
    if noun.endswith("y") and noun[-2:-1] not in "aeou":
        return f"{count} {noun[:-1]}ies"
    return f"{count} {noun}{'es' if noun.endswith(('s', 'x', 'ch', 'sh')) else 's'}"

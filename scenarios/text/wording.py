"""Figures and lists as players read them."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache

from geometry import same


def number(value: float, places: int = 2) -> str:
    text = f"{value:.{places}f}"
    text = text.rstrip("0").rstrip(".") if places else text
    return "0" if text == "-0" else text


def inches(value: float, *limits: float) -> str:
    """A length, with enough decimals that it never seems to be on or past a limit it is not."""
    places = 2
    for limit in limits:
        while (
            abs(value - limit) < 0.011
            and places < 10
            and not _same_side(round(value, places), value, limit)
        ):
            places += 1
    return f'{number(value, places)}"'


@lru_cache(maxsize=256)
def exact_inches(value: float) -> str:
    """A length that somebody stated, such as a rule's limit."""
    return f'{number(value, 4)}"'


def _same_side(shown: float, value: float, limit: float) -> bool:
    if same(value, limit):
        return same(shown, round(limit, 4))
    return not same(shown, limit) and (shown > limit) == (value > limit)


def tape(value: float) -> str:
    """A reading to the nearest sixteenth of an inch: ``7 1/4"``."""
    whole, part = divmod(Fraction(round(abs(value) * 16), 16), 1)
    figures = " ".join(str(figure) for figure in (whole, part) if figure) or "0"
    return f'{"-" if value < 0 and figures != "0" else ""}{figures}"'


def position(at: tuple[float, ...]) -> str:
    """``(12.5, 8)``, with the height when it is off the floor."""
    place = f"({number(at[0], 4)}, {number(at[1], 4)})"
    return f"{place}, {exact_inches(at[2])} up" if len(at) > 2 and at[2] else place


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

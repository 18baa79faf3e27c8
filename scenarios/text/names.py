"""Names, and the forms in which they are compared and shown."""

import re
import unicodedata
from collections.abc import Collection, Container
from difflib import get_close_matches
from functools import lru_cache
from itertools import count


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """The form in which names are compared: ``Escape Route`` and ``escape_route`` are one."""
    folded = unicodedata.normalize("NFC", name).casefold().strip()
    joined = re.sub(r"[\s_-]+", "-", folded)
    joined = re.sub(r"\b(north|south)(east|west)\b", r"\1-\2", joined)
    return re.sub(r"\bcenter\b", "centre", joined)


def slug(title: str) -> str:
    """A title as it stands in an id: lower case, hyphens, no punctuation."""
    return key(re.sub(r"[^\w\s-]", "", unicodedata.normalize("NFC", title)))


@lru_cache(maxsize=1024)
def bare_key(written: str | int) -> str:
    """The form in which keys are compared: ``From West``, ``fromWest`` and ``from_west``."""
    return key(str(written)[:100]).replace("-", "").replace("color", "colour")


def display_name(name: str) -> str:
    """A name from a scenario file, as a sentence has it."""
    return name.replace("-", " ")


def misspelling(word: str, known: Collection[str]) -> str | None:
    """The known word that this is a slip for. ``objective-2`` is meant, and so is ``horde``."""
    if word in known:
        return None
    others = [name for name in known if not word.startswith(f"{name}-")]
    close = get_close_matches(word[:80], others, n=1, cutoff=0.82)
    return close[0] if close else None


def unused_id(stem: str, taken: Container[str], start: int = 1) -> str:
    """The stem with the first number that is not taken."""
    return next(name for n in count(start) if (name := f"{stem}{n}") not in taken)

"""Fonts, and how much room text takes, so that a page can be laid out before it is drawn."""

import logging
import re
import threading
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import matplotlib
from matplotlib import font_manager
from matplotlib.ft2font import FT2Font

STAND_IN = "\N{REPLACEMENT CHARACTER}"
_SANS, _SERIF = "DejaVu Sans", "STIXGeneral"  # both come with matplotlib
_FILES = {
    (_SANS, False): "DejaVuSans.ttf",
    (_SANS, True): "DejaVuSans-Bold.ttf",
    (_SERIF, False): "STIXGeneral.ttf",
    (_SERIF, True): "STIXGeneralBol.ttf",
}
_WORD = re.compile(r"\S*\d (?:\d+/\d+|cm\b)\S*|\S+")  # a reading is never split
_ONE_AT_A_TIME = threading.Lock()  # a font holds the glyph that it loaded last


class Font(NamedTuple):
    size: float
    bold: bool = False
    serif: bool = False

    @property
    def height(self) -> float:
        """Of one line, with its accents and tails."""
        return self.size * 1.18

    def sized(self, size: float) -> "Font":
        return self._replace(size=size)


class _Glyph(NamedTuple):
    family: str
    width: float  # in ems


def width_of(text: str, font: Font) -> float:
    return _ems(text, font.bold, font.serif) * font.size


@lru_cache(maxsize=8192)
def _ems(text: str, bold: bool, serif: bool) -> float:
    glyphs = (_glyph(c, bold, serif) or _glyph(STAND_IN, bold, serif) for c in plain(text))
    return sum(glyph.width for glyph in glyphs if glyph)


def plain(text: str) -> str:
    """The text on one line, without the characters that steer a display."""
    if text.isascii() and text.isprintable():
        return text
    spaced = (" " if c.isspace() else c for c in unicodedata.normalize("NFC", text))
    return "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cf", "Cs"))


def missing_from_fonts(text: str, font: Font) -> set[str]:
    return {c for c in set(text) if not _glyph(c, font.bold, font.serif)}


def families_for(text: str, font: Font) -> tuple[str, ...]:
    """The font's own family, then those that supply whatever characters it lacks."""
    own = _SERIF if font.serif else _SANS
    others = (glyph.family for c in text if (glyph := _glyph(c, font.bold, font.serif)))
    return tuple(dict.fromkeys((own, *others)))


@lru_cache(maxsize=8192)
def _glyph(character: str, bold: bool, serif: bool) -> _Glyph | None:
    folder = Path(matplotlib.get_data_path(), "fonts", "ttf")
    families = (_SERIF, _SANS) if serif else (_SANS,)
    own = [(name, str(folder / _FILES[name, bold])) for name in families]
    with _ONE_AT_A_TIME:
        family, path = next(
            (pair for pair in own if _face(pair[1]).get_char_index(ord(character))),
            None,
        ) or next((pair for pair, codes in _installed(bold) if ord(character) in codes), ("", ""))
        if not family:
            return None
        advance = _face(path).load_char(ord(character)).linearHoriAdvance
        return _Glyph(family, advance / 65536 / 100)


@cache
def _face(path: str) -> FT2Font:
    face = FT2Font(path)
    face.set_size(100, 72)
    return face


@cache
def _installed(bold: bool) -> list[tuple[tuple[str, str], frozenset[int]]]:
    """Each family of text fonts on this computer, with the characters that it has."""
    # These draw a placeholder for everything, or keep symbols in the places of letters.
    misleading = ("Last Resort", "cm", "STIXNon", "STIXSize", "DejaVu Sans Display")
    weight = 700 if bold else 400
    found = []
    for family in sorted({entry.name for entry in font_manager.fontManager.ttflist}):
        if not family.startswith(misleading) and "Emoji" not in family:
            wanted = font_manager.FontProperties(family=[family], weight=weight)
            try:
                with any_weight():
                    path = str(font_manager.findfont(wanted))
                found.append(((family, path), frozenset(FT2Font(path).get_charmap())))
            except (OSError, RuntimeError):  # a damaged font is no help
                continue
    return found


@contextmanager
def any_weight() -> Iterator[None]:
    """Keep matplotlib from reporting that a font which we borrow from has no bold."""

    def wanted(record: logging.LogRecord) -> bool:
        return "font weight" not in record.getMessage()

    log = logging.getLogger(font_manager.__name__)
    log.addFilter(wanted)
    try:
        yield
    finally:
        log.removeFilter(wanted)


def cut_to(text: str, font: Font, width: float) -> str:
    """The text, or as much of it as fits before an ellipsis."""
    if width_of(text, font) <= width:
        return text
    return text[: _fitting(text, font, width - width_of("…", font))].rstrip() + "…"


def wrap(text: str, font: Font, width: float) -> list[str]:
    """The text in lines no wider than that. A word that is too long is split."""
    lines: list[str] = []
    space = width_of(" ", font)
    for paragraph in text.splitlines():
        used = width
        for word in _WORD.findall(paragraph):
            if used + space + width_of(word, font) <= width:
                lines[-1] += f" {word}"
                used += space + width_of(word, font)
                continue
            while (fits := max(_fitting(word, font, width), 1)) < len(word):
                lines.append(word[:fits])
                word = word[fits:]
            lines.append(word)
            used = width_of(word, font)
    return lines


def _fitting(text: str, font: Font, width: float) -> int:
    """How many characters fit."""
    for count, character in enumerate(text):
        width -= width_of(character, font)
        if width < -1e-6:
            return count
    return len(text)

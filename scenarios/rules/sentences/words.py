"""A sentence as the words that the grammar knows, each with its place in the user's text."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from scenarios.schema.yaml_data import shipped_yaml

_STRAIGHT = str.maketrans("“”″’‘′⁄–—", "\"\"\"'''/--")
_ONES = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_NUMBERS = {
    word: figure
    for figure, word in enumerate(f"{_ONES} fifteen sixteen seventeen eighteen nineteen".split())
} | {word: 10 * n for n, word in enumerate(("twenty", "thirty", "forty", "fifty", "sixty"), 2)}
_IN_WORDS = (
    rf"(?:(?:twenty|thirty|forty|fifty|sixty)[ -](?:{'|'.join(list(_NUMBERS)[1:10])})"
    rf"|{'|'.join(_NUMBERS)})\b"
)
_FIGURE = r"(?:\d+[ -])?\d+ ?/ ?\d+|\d* ?[¼-¾⅐-⅞]|\d+[.,]\d+|\d+|\.\d+"
_UNIT_WORD = r"(?:inch(?:es)?|f[oe][oe]t|(?:centi|milli)met(?:re|er)s?)\b"
_UNIT = (
    rf"""\"|''|'(?!s)|(?:mm|cm|ft|u)\b|{_UNIT_WORD}|(?<=\d)ins?\b|ins?\b\.?(?= (?:of|apart)\b)"""
)
_PIECE = re.compile(
    rf"(?P<POINT>\( ?[\d.]+ ?, ?[\d.]+ ?\)|(?<=\bat )[\d.]+ ?, ?[\d.]+(?=,? (?:and|or)\b|\.?$))"
    rf"|(?P<DICE>\bd[36](?: ?\+ ?\d+)?(?![\w+\"]| ?inch))"
    rf"|(?P<half>half (?:an inch|a foot))"
    rf"|(?P<LENGTH>(?P<figure>{_FIGURE}|{_IN_WORDS}|an?(?= (?:inch|foot)\b))"
    rf"(?P<and_a_half> and a half)?[ -]?(?P<unit>{_UNIT}))"
    rf"|(?P<FIGURE>(?:{_FIGURE})(?![\w.,]\d|\w))"
    r"|(?P<word>\w+(?:-\w+)*)|(?P<POSSESSIVE>'s\b|(?<=s)'(?!\w))|(?P<mark>\S)",
    re.IGNORECASE,
)
_MARKS = {",": "COMMA", ";": "SEMICOLON", ":": "COMMA", "(": "COMMA", ")": "COMMA", "-": "COMMA"}
_CONTRACTIONS = re.compile(
    r"(?i)\b(?:(can|must|should|do|does|is|are)(?:n?'t|(?<=can)not)|(it|that|they)'(?:s|re))\b"
)
# Any other word with this ending is an adverb, and could bear on where a thing goes.
_NOUNS_IN_LY = ("supply", "ally", "anomaly", "assembly", "rally", "holy", "unholy", "deadly")


class Word(NamedTuple):
    kind: str  # a terminal of the grammar
    value: str  # in lower case, with numbers as figures
    start: int
    end: int


def tidied(sentence: str) -> str:
    """The text that the places of its words refer to."""
    return " ".join(unicodedata.normalize("NFC", sentence).split())


def words_of(sentence: str) -> list[Word]:
    """``sentence`` is tidied. Stops and commas at its end are left out."""
    pieces = list(_pieces(sentence.translate(_STRAIGHT)))
    while pieces and pieces[-1].value in (".", "!", ",", ")", ";"):
        pieces.pop()
    words, index = list[Word](), 0
    while index < len(pieces):
        size, kind = _longest_entry(pieces[index : index + _longest()])
        run = pieces[index : index + size]
        word = Word(kind, " ".join(piece.value for piece in run), run[0].start, run[-1].end)
        if kind == "NAME" and re.fullmatch(_IN_WORDS, word.value):
            word = word._replace(kind="NUMBER", value=str(_number(word.value)))
        if not (kind == "COMMA" and words and words[-1].kind == kind):
            words.append(word)
        index += size
    return words


def _pieces(text: str) -> Iterator[Word]:
    start = 0
    for found in _CONTRACTIONS.finditer(text):
        yield from _plain_pieces(text, start, found.start())
        first, second = (found[1], "not") if found[1] else (found[2], "is")
        yield Word("word", first.casefold(), found.start(), found.start() + len(first))
        yield Word("word", second, found.start() + len(first), found.end())
        start = found.end()
    yield from _plain_pieces(text, start, len(text))


def _plain_pieces(text: str, start: int, end: int) -> Iterator[Word]:
    for found in _PIECE.finditer(text, start, end):
        kind, value = str(found.lastgroup), found[0].casefold().strip()
        if kind == "LENGTH":
            value = _length(found)
        elif kind == "half":
            kind, value = "LENGTH", '0.5"' if "inch" in value else '6"'
        elif kind == "POSSESSIVE":
            value = "'s"
        elif kind == "mark":
            is_a_sign = value == "-" and text[found.end() : found.end() + 1].isdigit()
            joins_figures = is_a_sign and re.search(r'[\d"]$', text[: found.start()])
            kind = "TO" if joins_figures else "UNREAD" if is_a_sign else _MARKS.get(value, "UNREAD")
        yield Word(kind, value, *found.span())


def _length(found: re.Match[str]) -> str:
    figure, unit = found["figure"].casefold().strip(), found["unit"].casefold()
    if figure[0].isalpha():
        figure = str(_number(figure)) if figure not in ("a", "an") else "1"
    if found["and_a_half"]:
        figure += " 1/2"
    units = {"'": "ft", "f": "ft", "c": "cm", "m": "mm", "u": "U"}
    return figure + ('"' if unit == "''" else units.get(unit[0], '"'))


def _number(words: str) -> int:
    return sum(_NUMBERS[word] for word in re.split(r"[ -]", words))


def _longest_entry(pieces: list[Word]) -> tuple[int, str]:
    for size in range(len(pieces), 0, -1):
        kind = vocabulary().get(tuple(piece.value for piece in pieces[:size]))
        if kind and not (kind in ("OR_MORE", "OR_LESS") and _opens_a_limit(pieces[size:])):
            return size, kind
    kind, value = pieces[0][:2]
    if kind != "word":
        return 1, kind
    return 1, "UNREAD" if value.endswith("ly") and value not in _NOUNS_IN_LY else "NAME"


def _opens_a_limit(rest: list[Word]) -> bool:
    """In "or more than 6" and "or over 6", the "or" joins two rules."""
    return bool(rest) and (rest[0].kind == "LENGTH" or "than" in (w.value for w in rest[:2]))


@cache
def vocabulary() -> dict[tuple[str, ...], str]:
    """The kind of each entry, by its words."""
    entries = shipped_yaml(Path(__file__).with_name("vocabulary.yaml"))
    return {
        tuple(entry.replace("'s", " 's").split()): kind
        for kind, listed in entries.items()
        for entry in listed.split(", ")
    }


@cache
def _longest() -> int:
    return max(map(len, vocabulary()))

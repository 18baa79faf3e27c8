"""Fitting sentences and the tape list into a terminal of 80 columns."""

import re
import textwrap
import unicodedata
from itertools import zip_longest

from inchwise.cli.terminal import printable

WIDTH = 80
_INSIDE_A_LENGTH = re.compile(r"(?<=\d) (?=\d+/\d|cm\b)")
_GLUE = "\0"  # which no printable text holds


def wrapped(*sentences: str) -> list[str]:
    """The lines of each, with all but its first indented."""
    return [line for sentence in sentences for line in _lines(sentence, WIDTH, "  ")]


def tape_list_lines(rows: list[list[str]]) -> list[str]:
    """From rows of a number, a name, two readings and notes, of which the first is the headings.

    Notes go on lines of their own, under the name.
    """
    measured = [row for row in rows if row[2]]
    numbers = max(len(row[0]) for row in rows)
    across, down = (max(len(row[column]) for row in measured) for column in (2, 3))
    indent = " " * (numbers + 2)
    room = WIDTH - len(indent)
    names = min(max(_columns(row[1]) for row in measured), room - across - down - 4)
    lines = []
    for row in rows:
        number, name, east_west, north_south, notes = row
        readings = f"{east_west:{across}}  {north_south}"
        parts = _lines(name, names if east_west else room)
        for before, part, after in zip_longest([number], parts, [readings], fillvalue=""):
            padding = " " * (names - _columns(part))
            lines.append(f"{before:{numbers}}  {part}{padding}  {after}".rstrip())
        if notes and row is not rows[0]:
            lines += [f"{indent}  {line}" for line in _lines(notes, room - 2)]
    return lines


def _lines(text: str, width: int, indent: str = "") -> list[str]:
    """A length such as 4 1/2" stays on one line, and a word longer than a line is split."""
    text = _INSIDE_A_LENGTH.sub(_GLUE, printable([text]).removesuffix("\n"))
    for characters in range(width, len(indent), -1):
        lines = textwrap.wrap(text, characters, subsequent_indent=indent, break_on_hyphens=False)
        if all(_columns(line) <= width for line in lines):
            break
    return [line.replace(_GLUE, " ") for line in lines] or [""]


def _columns(text: str) -> int:
    """A Chinese or Japanese character takes two."""
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in text)

"""The columns that a kind of spreadsheet has, and which of them a heading means."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from scenarios.text import bare_key

METRIC = r"mm|cm|(?:milli|centi)met(?:re|er)s?"
_UNITS = rf"{METRIC}|m|met(?:re|er)s|ft|feet|in|ins|inch|inches|\"|”"
_UNIT = re.compile(rf"[\s_(\[/,]+(?:in )?({_UNITS})[)\]]?$", re.IGNORECASE)


class Column(NamedTuple):
    others: tuple[str, ...] = ()  # the headings that people give it, besides its key
    is_length: bool = False
    split: Callable[[str], object] | None = None  # makes a list of a cell that holds several values


class Heading(NamedTuple):
    written: str
    column: str | None = None  # the key of the column that it means
    unit: str = ""
    remark: str = ""  # in brackets, and not understood


@dataclass(frozen=True)
class SheetKind:
    columns: Mapping[str, Column]
    sheet_names: tuple[str, ...]  # the sheets to read, in a workbook that has several

    @cached_property
    def _known(self) -> dict[str, str]:
        return {
            bare_key(word): name
            for name, column in self.columns.items()
            for word in (*column.others, name)
        }

    def heading(self, cell: str) -> Heading:
        written = " ".join(cell[:100].split())
        text = unicodedata.normalize("NFKC", written).removeprefix("#").rstrip(":?")
        if column := self._column(text):
            return Heading(written, column)
        found = _UNIT.search(text)
        text, unit = (text[: found.start()], found[1]) if found else (text, "")
        if column := self._column(text):
            return Heading(written, column, unit)
        words, bracket, remark = text.partition("(")
        column = self._column(words) if bracket else None
        return Heading(written, column, unit, remark.strip("() ") if column else "")

    def _column(self, words: str) -> str | None:
        """``X (from east)`` is looked up as ``x from east``."""
        return self._known.get(bare_key(words.replace("(", " ").replace(")", " ")))

    def columns_in(self, cells: list[str]) -> set[str]:
        return {column for cell in cells[:1000] if cell and (column := self.heading(cell).column)}


def unit_in(cell: str) -> str:
    """The unit that is all that the cell holds, as in ``(cm)``; or nothing."""
    found = _UNIT.fullmatch(f" {cell[:100]}")
    return found[1] if found else ""

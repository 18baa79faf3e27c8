"""One sheet's cells as text, whichever kind of file held them."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from scenarios.schema.document import RowPlace
from scenarios.text import Fault

MOST_ABOVE_HEADER = 50
_ERROR = re.compile(r"#(N/A|DIV/0!|[A-Z]+!|NAME\?)")  # what a formula that failed leaves


class Row(NamedTuple):
    line: int
    cells: list[str]  # without the empty ones at its end


@dataclass
class Grid:
    file: str | None
    rows: list[Row] = field(default_factory=list)  # those that are not empty
    sheet: str | None = None  # its name, if the workbook has others
    separator: str | None = None  # of a CSV
    is_hidden: bool = False
    # By line and column: why that cell cannot be used. It matters only in a column that is read.
    spoilt: dict[tuple[int, int], str] = field(default_factory=dict)
    notes: list[Fault] = field(default_factory=list)  # to be said if this sheet is read

    def add(self, line: int, written: list[str]) -> None:
        cells = [_tidy(cell) if cell else "" for cell in written]
        while cells and not cells[-1]:
            cells.pop()
        for index, cell in enumerate(cells):
            if cell.startswith("#") and _ERROR.fullmatch(cell):
                self.spoilt[line, index] = f"holds the error {cell}"
        if cells:
            self.rows.append(Row(line, cells))

    def place(self, line: int | None) -> RowPlace:
        return RowPlace(self.file, line, self.sheet)


def _tidy(cell: str) -> str:
    """A dash alone is an empty cell. Line breaks stay, since they part the items of a list."""
    lines = (" ".join(line.split()) for line in cell.splitlines())
    text = "\n".join(filter(None, lines))
    return "" if text in ("-", "–", "—") else text


def column_letter(index: int) -> str:
    """As a spreadsheet heads it: A for the first, AA for the 27th."""
    before, last = divmod(index, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)

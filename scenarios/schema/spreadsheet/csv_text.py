"""The cells of a CSV."""

import csv
import io
import re
from itertools import chain, islice

from scenarios.schema.limits import MOST_ROWS, over
from scenarios.schema.spreadsheet.grid import MOST_ABOVE_HEADER, Grid
from scenarios.schema.spreadsheet.headings import SheetKind
from scenarios.schema.text_files import tidied
from scenarios.text import Fault, InputError

_SEPARATORS = ",;\t|"
_CELL = re.compile(r"([,;\t|]?)\s*([^,;\t|]*[^,;|\s])")  # with the separator before it


def csv_grid(text: str, file: str | None, kind: SheetKind) -> Grid:
    text = re.sub(rf'\A"?sep=[{_SEPARATORS}]"?(?=\n)', "", tidied(text))  # Excel's own first line
    separator = _separator(text, kind)
    grid, line = Grid(file, separator=separator), 1
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for cells in reader:
            grid.add(line, cells)
            if len(grid.rows) > MOST_ROWS + MOST_ABOVE_HEADER:
                raise over(MOST_ROWS, "rows").at(file, line)
            # Two stray inch or ditto marks make one cell of all that lies between them.
            if any("\n" in cell and cell.count(separator) >= len(cells) - 1 for cell in cells):
                cause = f"a cell in quotes runs on to line {reader.line_num}, so this is one row"
                grid.notes.append(Fault(cause, file, line))
            line = reader.line_num + 1
    except csv.Error:
        cause = 'a cell that opens with " must close with one, and an inch mark inside it is ""'
        raise InputError(Fault(cause, file, line)) from None
    return grid


def _separator(text: str, kind: SheetKind) -> str:
    """Only the known headings are sniffed, since a title or a cell may hold any punctuation."""
    lines = text[:100_000].replace('"', "").split("\n")[:1000]
    cells = (_CELL.findall(line)[:1000] for line in lines if line.strip(f"{_SEPARATORS} "))
    rows = islice(cells, 2 * MOST_ABOVE_HEADER)
    named = ([(mark, cell) for mark, cell in row if kind.heading(cell).column] for row in rows)
    try:
        return csv.Sniffer().sniff("".join(chain(*max(named, key=len))), _SEPARATORS).delimiter
    except (csv.Error, ValueError):  # there is one column, or none
        return ","

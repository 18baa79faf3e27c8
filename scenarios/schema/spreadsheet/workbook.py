"""The cells of each sheet of an .xlsx workbook. Importing this loads openpyxl, which is slow."""

import io
import re
import warnings
from collections.abc import Iterable
from datetime import date, time, timedelta
from zipfile import ZipFile

import openpyxl
from openpyxl.cell.cell import Cell, MergedCell
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.worksheet.worksheet import Worksheet

from scenarios.schema import limits
from scenarios.schema.spreadsheet.grid import Grid, column_letter
from scenarios.schema.text_files import plain_text
from scenarios.text import Fault, InputError, listing

_BROKEN = "cannot be opened as an .xlsx workbook; save it as CSV, or again as .xlsx"
_DATE = (
    "holds a date or a time, which is what a spreadsheet makes of 1/2 or 3.5. "
    "Format the cell as text, and type it again"
)
_NO_VALUE = "has a formula with no stored value. Open the workbook in a spreadsheet, and save it"
_SPAN = re.compile(rb"""(?:mergeCell|hyperlink|comment)\s[^<>]*?\bref\s*=\s*["']([^"']*)""")
_UNIT_IN_FORMAT = re.compile(r"[0#?] ?(mm|cm|ft)\b")

_Filled = dict[tuple[int, int], bool]  # by row and column: whether the cell has a formula


def workbook_grids(content: bytes, file: str) -> list[Grid]:
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and add-ons that it cannot keep
            _require_within_limits(content)
            # One opening gives formulas or their values, never both.
            formulas = openpyxl.load_workbook(io.BytesIO(content), read_only=True)
            filled = {sheet.title: _filled_cells(sheet) for sheet in formulas.worksheets}
            sheets = openpyxl.load_workbook(io.BytesIO(content), data_only=True).worksheets
    except InputError as error:
        raise error.at(file) from None
    except Exception:  # openpyxl passes on whatever its parts raise
        raise InputError(Fault(_BROKEN, file)) from None
    return [
        _grid(sheet, filled[sheet.title], Grid(file, sheet=sheet.title if sheets[1:] else None))
        for sheet in sheets
    ]


def _require_within_limits(content: bytes) -> None:
    """A small file may unpack to gigabytes, and openpyxl makes every cell of a merged range."""
    if len(content) > limits.MOST_BYTES:
        raise limits.too_big()
    with ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > limits.MOST_UNPACKED:
            raise limits.over(limits.MOST_UNPACKED // 2**20, "MB, once it is unpacked")
        spans = [span for part in parts for span in _SPAN.findall(archive.read(part))]
    sizes = (CellRange(span.decode()).size for span in spans)
    if sum(size["rows"] * size["columns"] for size in sizes) > limits.MOST_VALUES:
        raise limits.over(limits.MOST_VALUES, "merged cells")


def _filled_cells(sheet: Worksheet) -> _Filled:
    sheet.reset_dimensions()  # type: ignore[attr-defined]  # some programs state too few rows
    filled, seen = {}, 0
    for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
        if (seen := seen + len(values) + 1) > limits.MOST_CELLS:
            raise limits.over(limits.MOST_CELLS, "cells in a sheet, counting the empty ones")
        for column, value in enumerate(values, 1):
            if value is not None:
                is_plain = isinstance(value, int | float | str) and not str(value).startswith("=")
                filled[line, column] = not is_plain
    return filled


def _grid(sheet: Worksheet, filled: _Filled, grid: Grid) -> Grid:
    texts: dict[int, dict[int, str]] = {}
    struck = set()
    for (line, column), is_formula in filled.items():
        cell = sheet.cell(line, column)
        texts.setdefault(line, {})[column - 1] = _text(cell)
        if cause := _why_spoilt(cell, is_formula):
            texts[line][column - 1] = _text(cell) or "(a formula)"
            grid.spoilt[line, column - 1] = cause
        if cell.font.strike:
            struck.add(line)
    for merged in sheet.merged_cells.ranges:
        _spread(merged, texts, grid)
    for line, cells in sorted(texts.items()):
        grid.add(line, [cells.get(index, "") for index in range(max(cells) + 1)])
    grid.is_hidden = sheet.sheet_state != "visible"
    used = {index for cells in texts.values() for index in cells}
    hidden = [(d.min or 0, d.max or 0) for d in sheet.column_dimensions.values() if d.hidden]
    columns = (column_letter(n) for n in sorted(used) if any(a <= n + 1 <= b for a, b in hidden))
    _note(grid, "hidden rows", (n for n in sorted(texts) if sheet.row_dimensions[n].hidden))
    _note(grid, "hidden columns", columns)
    _note(grid, "struck-out rows", sorted(struck))
    return grid


def _text(cell: Cell | MergedCell) -> str:
    value = cell.value
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        # The format 0" mm" shows 32 as 32 mm.
        unit = _UNIT_IN_FORMAT.search(re.sub(r'["\\]', "", cell.number_format))
        return f"{value:.15g}{unit[1] if unit else ''}"
    return "" if value is None else plain_text(str(value))


def _why_spoilt(cell: Cell | MergedCell, is_formula: bool) -> str | None:
    if isinstance(cell.value, date | time | timedelta):
        return _DATE
    # A formula that gave empty text is stored as text.
    return _NO_VALUE if is_formula and cell.value is None and cell.data_type == "n" else None


def _spread(merged: CellRange, texts: dict[int, dict[int, str]], grid: Grid) -> None:
    """A cell merged downward speaks for each of its rows. One merged across has no one column."""
    top, left = merged.min_row, merged.min_col - 1
    if not (text := texts.get(top, {}).get(left)):
        return
    for line in range(top, merged.max_row + 1):
        if line in texts:
            texts[line][left] = text
            if (top, left) in grid.spoilt:
                grid.spoilt[line, left] = grid.spoilt[top, left]
            for index in range(left + 1, merged.max_col):
                grid.spoilt[line, index] = "is merged with the cell on its left; unmerge them"


def _note(grid: Grid, what: str, which: Iterable[object]) -> None:
    if names := listing(map(str, which)):
        grid.notes.append(grid.place(None).fault(f"{what} count as any other does: {names}"))

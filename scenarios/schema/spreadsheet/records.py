"""A sheet's rows as mappings, with a note for each row and column that is left out."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from scenarios.schema.document import RowPlace
from scenarios.schema.limits import MOST_FAULTS, MOST_ROWS, over
from scenarios.schema.spreadsheet.grid import Grid, Row, column_letter
from scenarios.schema.spreadsheet.header import find_header, heading_faults, is_of_units
from scenarios.schema.spreadsheet.headings import METRIC, Heading, SheetKind, unit_in
from scenarios.schema.unread import note_lines, note_unread
from scenarios.text import Fault, InputError, bare_key, listing, quoted

_MOST_COLUMNS = 1000
_LAST_FIGURE = re.compile(r"(.{0,100}[\d¼-¾⅐-⅞])(| ([a-zA-Z]+)\D*)")
# "All in cm", or "mm" alone. Not initials, and not a remark that has inches or is about bases.
_ALL_IN_METRIC = re.compile(
    rf"(?![A-Z]+$)(?i:(?!.*(?:inch|base))(?:.*(?:\bin |\(|: ?))?({METRIC})\b(?: ?[.,;)]|$))"
)


class Record(NamedTuple):
    place: RowPlace
    cells: dict[str, object]  # by column: text, or a list. An empty cell is left out


class Sheet(NamedTuple):
    place: RowPlace  # of its header
    headings: dict[str, str]  # by column, as written
    records: list[Record]


def read_sheet(grid: Grid, kind: SheetKind) -> Sheet:
    """A unit in a heading, as in ``Width (mm)``, or in a row of units, holds for its column."""
    header = find_header(grid, kind)
    place = grid.place(header.line)
    headings = [kind.heading(cell) for cell in header.cells[:_MOST_COLUMNS]]
    faults = [place.fault(cause) for cause in heading_faults(headings, kind)]
    rows: list[Row] = []
    unread: list[tuple[Row, str]] = []
    for row in grid.rows:
        if row is header:
            continue
        if row.line > header.line and not rows and is_of_units(row, header):
            headings = _with_units(headings, row)
        elif reason := _why_unread(row, header, headings):
            unread.append((row, reason))
        else:
            rows.append(row)
    if len(rows) > MOST_ROWS:
        raise over(MOST_ROWS, "rows").at(grid.file, rows[MOST_ROWS].line)
    faults += _cell_faults(grid, rows, headings)
    records = [Record(grid.place(row.line), _cells(row, headings, kind)) for row in rows]
    faults += _stray_unit(grid, [row for row, _ in unread], rows, headings, kind)
    if faults:
        raise InputError(*faults[:MOST_FAULTS])
    note_lines([(grid.place(row.line), f"{_text(row)} {reason}") for row, reason in unread])
    for note in (*map(place.fault, _column_notes(rows, headings)), *grid.notes):
        note_unread(note)
    return Sheet(place, {h.column: h.written for h in headings if h.column}, records)


def _with_units(headings: list[Heading], row: Row) -> list[Heading]:
    cells = [*row.cells, *[""] * len(headings)]
    return [h._replace(unit=unit_in(c) or h.unit) for h, c in zip(headings, cells, strict=False)]


def _why_unread(row: Row, header: Row, headings: list[Heading]) -> str | None:
    first, *others = row.cells
    if row.line < header.line:
        return "is above the header, and was not read"
    if row.cells == header.cells:
        return "repeats the header; the rows below it were read with those above"
    if first.startswith("#") and not others:
        return "was taken for a remark, and not read"
    if bare_key(first.removesuffix(":")) in ("total", "totals", "sum"):
        return "was taken for a total, and not read"
    if not any(cell and heading.column for cell, heading in zip(row.cells, headings, strict=False)):
        return "is in no known column, and was not read"
    return None


def _text(row: Row) -> str:
    return quoted(", ".join(filter(None, row.cells[:50])).replace("\n", " "))


def _cell_faults(grid: Grid, rows: list[Row], headings: list[Heading]) -> Iterator[Fault]:
    read = [index for index, heading in enumerate(headings) if heading.column]
    for line, cells in rows:
        if len(cells) > len(headings) and grid.separator == ",":
            cause = 'this row has more cells than the header. A decimal comma needs quotes: "20,5"'
            yield grid.place(line).fault(cause)
        for index in (index for index in read if (line, index) in grid.spoilt):
            cell = f"cell {column_letter(index)}{line}, under '{headings[index].written}',"
            yield grid.place(line).fault(f"{cell} {grid.spoilt[line, index]}")


def _cells(row: Row, headings: list[Heading], kind: SheetKind) -> dict[str, object]:
    cells = {}
    for cell, heading in zip(row.cells, headings, strict=False):
        if cell and heading.column:
            split = kind.columns[heading.column].split
            value = split(cell.replace("\n", "; ")) if split else cell.replace("\n", " ")
            cells[heading.column] = _in_unit(value, heading.unit)
    return cells


def _in_unit(value: object, unit: str) -> object:
    """With the unit after each figure that has none: ``25 square`` is ``25mm square``."""
    if isinstance(value, list):
        return [_in_unit(each, unit) for each in value]
    if isinstance(value, dict):
        return {name: _in_unit(each, unit) for name, each in value.items()}
    bare = unit and isinstance(value, str) and _LAST_FIGURE.fullmatch(value.strip())
    return f"{bare[1]}{unit}{bare[2]}" if bare and not unit_in(bare[3] or "") else value


def _stray_unit(
    grid: Grid, unread: list[Row], rows: list[Row], headings: list[Heading], kind: SheetKind
) -> Iterator[Fault]:
    """A title such as "All in cm", or a column of units, would leave bare lengths as inches."""
    lengths = [n for n, h in enumerate(headings) if h.column and kind.columns[h.column].is_length]
    cells = (row.cells[n] for row in rows for n in lengths if n < len(row.cells))
    if any(headings[n].unit for n in lengths) or not any(c[-1:].isnumeric() for c in cells):
        return
    left_out = [(row.line, cell) for row in unread for cell in row.cells]
    read = {index for index, heading in enumerate(headings) if heading.column}
    left_out += [(r.line, cell) for r in rows for n, cell in enumerate(r.cells) if n not in read]
    for line, cell in left_out:
        if unit := _ALL_IN_METRIC.match(cell[:200]):
            example = f"{headings[lengths[0]].written} ({unit[1]})"
            cause = f"{quoted(cell)} names a unit; put it in the headings, as in '{example}'"
            yield grid.place(line).fault(cause)
            return


def _column_notes(rows: list[Row], headings: list[Heading]) -> Iterator[str]:
    filled = {index for row in rows for index, cell in enumerate(row.cells) if cell}
    nameless = filled.difference(n for n, heading in enumerate(headings) if heading.written)
    names = [f"'{h.written}'" for h in headings if h.written and not h.column]
    names += [f"{column_letter(index)} (which has no heading)" for index in sorted(nameless)]
    if len(names) == 1:
        yield f"the column {names[0]} was not read"
    elif names:
        yield f"the columns {listing(names)} were not read"
    for written, column, _, remark in headings:
        if remark:
            yield f"the column '{written}' was read as {column}; '{remark}' was not read"

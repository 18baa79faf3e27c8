"""Finding a sheet's header, and what is wrong with it."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import zip_longest

from scenarios.schema.spreadsheet.grid import MOST_ABOVE_HEADER, Grid, Row
from scenarios.schema.spreadsheet.headings import Heading, SheetKind, unit_in
from scenarios.text import InputError, bare_key, listing

_FIGURE = re.compile(r"[-+.,\[(]*[\d¼-¾]")
# A remark on a length with one of these may change its origin or its scale.
_OTHER_ORIGIN_OR_SCALE = re.compile(
    r"\b(from|right|bottom|east|south|cent\w+|middle|px|pixels?|squares?|grid|model|[mc]m)\b|%",
    re.IGNORECASE,
)


def find_header(grid: Grid, kind: SheetKind) -> Row:
    """The first row with the most known headings."""
    rows = [Row(1, []), *grid.rows[:MOST_ABOVE_HEADER]]
    header = max(rows, key=lambda row: len(kind.columns_in(row.cells)))
    if not header.cells:
        cause = f"no row names the columns, which can be {listing(kind.columns)}"
        raise InputError(grid.place(1).fault(cause))
    _require_one_table(grid, header, kind)
    return header


def _require_one_table(grid: Grid, header: Row, kind: SheetKind) -> None:
    own = kind.columns_in(header.cells)
    for row, below in zip(grid.rows, [*grid.rows[1:], header], strict=True):
        if row.cells == header.cells or _has_a_figure(row.cells) or is_of_units(row, header):
            continue
        columns = kind.columns_in(row.cells)
        is_a_header = len(columns & own) > 1 or 1 < len(columns) == sum(map(bool, row.cells))
        # Above the header, one with no rows of its own is a title or that header's upper half.
        has_rows = below.line < header.line and _has_a_figure(below.cells)
        if is_a_header and (row.line > header.line or has_rows):
            first, second = sorted((row.line, header.line))
            cause = (
                f"a second table starts here, after the one on line {first}. "
                "Put every row under one header, or give each table a file of its own"
            )
            raise InputError(grid.place(second).fault(cause))


def is_of_units(row: Row, header: Row) -> bool:
    """A heading that is merged downward stands in that row too."""
    own = [cell for cell, above in zip_longest(row.cells, header.cells) if cell and cell != above]
    return bool(own) and all(map(unit_in, own))


def _has_a_figure(cells: list[str]) -> bool:
    return any(map(_FIGURE.match, cells))


def heading_faults(headings: list[Heading], kind: SheetKind) -> Iterator[str]:
    used = {heading.column for heading in headings}
    unused = [column for column in kind.columns if column not in used]
    seen: dict[str, str] = {}
    for written, column, _, remark in headings:
        if column in seen:
            yield f"the columns '{seen[column]}' and '{written}' both give the {column}"
        elif column:
            seen[column] = written
            if kind.columns[column].is_length and _OTHER_ORIGIN_OR_SCALE.search(remark):
                yield f"'{remark}' in the heading '{written}' is not understood; leave it out"
        elif meant := get_close_matches(bare_key(written.partition("(")[0]), unused, 1, 0.8):
            yield f"there is no column '{written}'. Did you mean '{meant[0]}'?"

"""Opening a spreadsheet, and choosing which sheets of a workbook to read."""

from scenarios.schema.spreadsheet.csv_text import csv_grid
from scenarios.schema.spreadsheet.grid import MOST_ABOVE_HEADER, Grid
from scenarios.schema.spreadsheet.headings import SheetKind
from scenarios.schema.spreadsheet.records import Sheet, read_sheet
from scenarios.schema.unread import note_unread
from scenarios.text import Fault, InputError, bare_key, listing, quoted

SPREADSHEET_ENDINGS = (".csv", ".tsv", ".xlsx", ".xlsm")


def read_sheets(content: str | bytes, file: str, kind: SheetKind) -> list[Sheet]:
    """``content`` is a CSV's text, or a workbook's bytes."""
    if isinstance(content, str):
        return [read_sheet(csv_grid(content, file, kind), kind)]
    from scenarios.schema.spreadsheet.workbook import workbook_grids

    grids = [grid for grid in workbook_grids(content, file) if grid.rows]
    chosen = _chosen([grid for grid in grids if not grid.is_hidden], file, kind)
    for grid in grids:
        if grid not in chosen:
            which = "hidden sheet" if grid.is_hidden else "sheet"
            note_unread(Fault(f"the {which} {quoted(grid.sheet)} was not read", file))
    return [read_sheet(grid, kind) for grid in chosen]


def _chosen(grids: list[Grid], file: str, kind: SheetKind) -> list[Grid]:
    """The sheets with the right names, or else the only one that has a header."""
    if not grids:
        raise InputError(Fault("it is empty", file))
    if named := [grid for grid in grids if bare_key(grid.sheet or "") in kind.sheet_names]:
        return named
    headed = [grid for grid in grids if _most_headings(grid, kind) > 1]
    if len(headed) > 1:
        sheets = listing(quoted(grid.sheet) for grid in headed)
        names = listing((name.title() for name in kind.sheet_names), "or")
        cause = f"the sheets {sheets} could each be meant. Name the right one {names}"
        raise InputError(Fault(cause, file))
    return headed or [max(grids, key=lambda grid: _most_headings(grid, kind))]


def _most_headings(grid: Grid, kind: SheetKind) -> int:
    return max(len(kind.columns_in(row.cells)) for row in grid.rows[:MOST_ABOVE_HEADER])

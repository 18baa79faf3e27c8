"""A spreadsheet's CSV as a document: one mapping for each row, with its line."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from itertools import chain, islice, repeat

from scenarios.errors import Fault, InputError
from scenarios.files.decoding import tidied
from scenarios.files.document import Document, KeyPath, bare_key
from scenarios.files.limits import MOST_FAULTS, MOST_ROWS, over
from scenarios.wording import listing

SPREADSHEET_ENDINGS = (".csv", ".tsv")
_MOST_ABOVE_HEADER = 50
_UNIT = re.compile(r"[\s_(\[/,]+(?:in )?(mm|cm|ft|in|inch|inches|\"|”)[)\]]?$", re.IGNORECASE)

# Each column's key, and the other headings that people give it.
Columns = Mapping[str, tuple[str, ...]]
_Row = tuple[int, list[str]]


def read_rows(text: str, file: str | None, name: str, columns: Columns) -> Document:
    """The rows as ``{name: [{column: cell}, ...]}``. Cells are text; empty ones are left out.

    The header is the row that has the most known headings. A unit in a heading, as in
    ``Width (mm)``, or in a row of units, goes to each bare figure below it. Columns of the user's
    own are passed over, unless the heading looks like a misspelling.
    """
    text = tidied(text)
    known = {
        bare_key(word): column for column, others in columns.items() for word in (*others, column)
    }
    separator, (start, header) = _header(text, file, known)
    faults = [Fault(cause, file, start) for cause in _heading_faults(header, known)]
    headings = [_heading(cell) for cell in header]
    rows: list[dict[str, str]] = []
    lines: dict[KeyPath, int] = {(): start - 1, (name,): start - 1}
    for line, cells in _rows(text, file, separator):
        if line <= start or cells == header or _is_aside(cells):
            continue
        if not rows and all(not cell or _UNIT.fullmatch(f" {cell}") for cell in cells):
            units = chain((_heading(f" {cell}")[1] for cell in cells), repeat(""))
            headings = [(word, next(units) or unit) for word, unit in headings]
            continue
        if len(rows) + len(faults) >= MOST_ROWS:
            raise over(MOST_ROWS, "rows").at(file, line)
        if len(cells) > len(header) and separator == ",":
            cause = 'this row has more cells than the header. A decimal comma needs quotes: "20,5"'
            faults.append(Fault(cause, file, line))
        elif row := _row(cells, headings, known):
            lines[name, len(rows)] = line - 1
            rows.append(row)
    if faults:
        raise InputError(*faults[:MOST_FAULTS])
    return Document({name: rows}, file, row_lines=lines)


def _is_aside(cells: list[str]) -> bool:
    """Whether the row is a remark or a total."""
    is_remark = cells[0].startswith("#") and not any(cells[1:])
    return is_remark or bare_key(cells[0].removesuffix(":")) in ("total", "totals", "sum")


def _row(
    cells: list[str], headings: list[tuple[str, str]], known: dict[str, str]
) -> dict[str, str]:
    return {
        known[heading]: cell + unit if cell[-1].isnumeric() else cell
        for cell, (heading, unit) in zip(cells, headings, strict=False)
        if cell and heading in known
    }


def _rows(text: str, file: str | None, separator: str) -> Iterator[_Row]:
    """Each row that is not empty, without its trailing empty cells."""
    stream = io.StringIO(text, newline=None)
    reader = csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for written in reader:
            cells = ["" if cell.strip() in "-–—" else " ".join(cell.split()) for cell in written]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        cause = 'a cell that opens with " must close with one, and an inch mark inside it is ""'
        raise InputError(Fault(cause, file, line)) from None


def _header(text: str, file: str | None, known: dict[str, str]) -> tuple[str, _Row]:
    """The separator and the row that, together, give the most known headings."""
    best: tuple[int, str, _Row] = (0, ",", (1, []))
    for separator in ",;\t|":
        try:
            for row in islice(_rows(text[:100_000], file, separator), _MOST_ABOVE_HEADER):
                found = len(known.keys() & {_heading(cell)[0] for cell in row[1][:1000]})
                if found > best[0]:
                    best = found, separator, row
        except InputError:  # another separator's quotes
            continue
    if not best[0]:
        wanted = listing(dict.fromkeys(known.values()))
        raise InputError(Fault(f"no row names the columns, which can be {wanted}", file, 1))
    return best[1:]


def _heading(cell: str) -> tuple[str, str]:
    """Its key and its unit."""
    cell = unicodedata.normalize("NFKC", cell[:100]).removeprefix("#").removesuffix(":")
    unit = _UNIT.search(cell)
    words = cell[: unit.start()] if unit else re.sub(r"\(.*\)$|\?$", "", cell)
    return bare_key(words), unit[1] if unit else ""


def _heading_faults(header: list[str], known: dict[str, str]) -> Iterator[str]:
    headings = {cell: _heading(cell)[0] for cell in header[:1000]}
    used = {known.get(heading) for heading in headings.values()}
    unused = [column for column in dict.fromkeys(known.values()) if column not in used]
    seen: dict[str, str] = {}
    for cell in header[:1000]:
        column = known.get(headings[cell])
        if column in seen:
            yield f"the columns '{seen[column]}' and '{cell}' both give the {column}"
        elif column:
            seen[column] = cell
        elif meant := get_close_matches(headings[cell], unused, n=1, cutoff=0.8):
            yield f"there is no column '{cell}'. Did you mean '{meant[0]}'?"

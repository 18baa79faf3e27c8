"""A spreadsheet's CSV as a document: one mapping for each row, with its line."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from difflib import get_close_matches
from itertools import chain, islice, repeat

from scenarios.schema.document import Document
from scenarios.schema.limits import MOST_FAULTS, MOST_ROWS, over
from scenarios.schema.text_files import tidied
from scenarios.text import Fault, InputError, KeyPath, bare_key, listing

SPREADSHEET_ENDINGS = (".csv", ".tsv")
_MOST_ABOVE_HEADER = 50
_SEPARATORS = ",;\t|"
_CELL = re.compile(r"([,;\t|]?)\s*([^,;\t|]*[^,;|\s])")  # with the separator before it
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
    separator = _separator(text, known)
    start, header = _header(text, file, separator, known)
    faults = [Fault(cause, file, start) for cause in _heading_faults(header, known)]
    headings = [_heading(cell) for cell in header]
    rows: list[dict[str, str]] = []
    lines: dict[KeyPath, int] = {(): start}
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
            lines[name, len(rows)] = line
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


def _separator(text: str, known: dict[str, str]) -> str:
    """Only the known headings are sniffed, since a title or a cell may hold any punctuation."""
    lines = text[:100_000].replace('"', "").split("\n")[:1000]
    cells = (_CELL.findall(line)[:1000] for line in lines if line.strip(f"{_SEPARATORS} "))
    rows = islice(cells, 2 * _MOST_ABOVE_HEADER)
    named = ([(mark, cell) for mark, cell in row if _heading(cell)[0] in known] for row in rows)
    try:
        return csv.Sniffer().sniff("".join(chain(*max(named, key=len))), _SEPARATORS).delimiter
    except (csv.Error, ValueError):  # there is one column, or none
        return ","


def _header(text: str, file: str | None, separator: str, known: dict[str, str]) -> _Row:
    def known_in(row: _Row) -> int:
        return len(known.keys() & {_heading(cell)[0] for cell in row[1][:1000]})

    rows: list[_Row] = [(1, [])]
    with suppress(InputError):  # it is reported when the rows are read
        rows += islice(_rows(text[:100_000], file, separator), _MOST_ABOVE_HEADER)
    if not known_in(header := max(rows, key=known_in)):
        wanted = listing(dict.fromkeys(known.values()))
        raise InputError(Fault(f"no row names the columns, which can be {wanted}", file, 1))
    return header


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

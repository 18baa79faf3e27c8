"""A terrain collection from a spreadsheet."""

import re
from pathlib import Path

from scenarios.formats.tag_cells import note_run_on_tags, tags_column
from scenarios.schema.document import Document, rows_document
from scenarios.schema.positions import corners_in
from scenarios.schema.spreadsheet.headings import Column, SheetKind
from scenarios.schema.spreadsheet.records import Record, Sheet
from scenarios.schema.spreadsheet.sheets import read_sheets
from scenarios.schema.text_files import text_or_workbook
from scenarios.text import InputError, bare_key, quoted

_TIGHT_COMMA = re.compile(r"([0-9]+),([1-9][0-9]*)([^\d,;|&+]*)")
_SIZES = ("length", "width", "depth", "diameter", "height", "thickness")


def heights_in(text: str) -> list[str]:
    """``3; 6``, ``3, 6``, ``[3, 6]`` or ``75 and 150mm``."""
    heights = re.split(r"\s*[;|&+]\s*|,\s+|\s+and\s+|(?<=[^\d\s]),", text.strip("[] "))
    unit = re.search(r"[^\d\s.,/½¼¾]*$", heights[-1])
    return [h + unit[0] if unit and h[-1:].isdigit() else h for h in heights]


def comma_doubt(heights: str) -> str | None:
    """Why ``3,6`` cannot be read."""
    if not (found := _TIGHT_COMMA.fullmatch(heights.strip("[] ")[:100])):
        return None
    first, second, unit = found.groups()
    one, two = f"{first}.{second}{unit}", f"{first}; {second}{unit}"
    return f"{quoted(heights)} could be one height or two. Write {one} or {two}"


def _heights_or_doubt(text: str) -> object:
    """A cell with two readings stays text, for the rest of the sheet to settle."""
    return text if comma_doubt(text) else heights_in(text)


_PIECES = SheetKind(
    {
        "name": Column(("piece",)),
        "count": Column(("qty", "quantity", "number", "how many")),
        "shape": Column(("type",)),
        **dict.fromkeys(_SIZES, Column(is_length=True)),
        "platforms": Column(
            ("platform", "platform height", "platform heights"), True, _heights_or_doubt
        ),
        "outline": Column((), True, corners_in),
        "tags": tags_column("tag"),
        "doorways": Column(("doors",)),
        "solid": Column(),
    },
    sheet_names=("terrain", "collection"),
)


def collection_document(path: Path) -> Document:
    sheets = read_sheets(text_or_workbook(path, str(path)), str(path), _PIECES)
    for sheet in sheets:
        _require_counts(sheet)
        _settle_commas(sheet)
        note_run_on_tags(sheet)
    pieces = [_with_width_and_depth(record) for sheet in sheets for record in sheet.records]
    return rows_document(sheets[0].place, {"pieces": pieces})


def _require_counts(sheet: Sheet) -> None:
    counts = [cells.get("count") for _, cells in sheet.records]
    counts_up = len(counts) > 2 and counts == [str(n + 1) for n in range(len(counts))]
    if counts_up and bare_key(written := sheet.headings["count"]) == "number":
        cause = f"the column '{written}' could number the rows or count the pieces"
        raise InputError(sheet.place.fault(f"{cause}. Head it 'count', or 'row'"))


def _settle_commas(sheet: Sheet) -> None:
    """In a sheet that writes its sizes with decimal commas, ``2,5`` is one height."""
    sizes = (str(cells.get(name, "")) for _, cells in sheet.records for name in _SIZES)
    if any(re.search(r"\d,\d", size) for size in sizes):
        for _, cells in sheet.records:
            if isinstance(cells.get("platforms"), str):
                cells["platforms"] = [cells["platforms"]]


def _with_width_and_depth(record: Record) -> Record:
    """A length is the side that the row does not otherwise give."""
    cells = dict(record.cells)
    if "length" in cells:
        if "width" in cells and "depth" in cells:
            cause = "with a length and a width, 'depth' could be the height; give two of the three"
            raise InputError(record.place.fault(cause))
        if "width" in cells:
            cells["depth"] = cells["width"]
        cells["width"] = cells.pop("length")
    return Record(record.place, cells)

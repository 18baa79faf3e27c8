"""Markers and fighters from a spreadsheet or a roster."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from geometry import EDGES
from scenarios.board import MARKER_KINDS
from scenarios.formats.layout.form import FighterForm
from scenarios.formats.roster import Roster, is_roster, read_rosters, roster_fighters, with_sides
from scenarios.formats.tag_cells import note_run_on_tags, tags_column
from scenarios.model import ANY_MARKER
from scenarios.schema.document import Document, RowPlace, rows_document
from scenarios.schema.limits import MOST_FAULTS
from scenarios.schema.named_file import file_in
from scenarios.schema.positions import corners_in, figures_in
from scenarios.schema.reader import Reader
from scenarios.schema.spreadsheet.headings import Column, SheetKind
from scenarios.schema.spreadsheet.records import Record, Sheet
from scenarios.schema.spreadsheet.sheets import SPREADSHEET_ENDINGS, read_sheets
from scenarios.schema.text_files import text_or_workbook
from scenarios.schema.unread import note_unread
from scenarios.text import Fault, InputError, bare_key, key, quoted

ROWS_ENDINGS = (*SPREADSHEET_ENDINGS, ".txt")
_LISTS = ("markers", "fighters")
_FIGHTER_KINDS = ("fighter", "model", "unit")
_ABOVE_THE_FLOOR = [
    f"{height}{above} {the}{floor}"
    for height in ("height ", "z ", "")
    for above in ("above", "off")
    for the in ("", "the ")
    for floor in ("floor", "ground", "table")
]


def _from_edge(edge: str) -> Column:
    axis = "x" if edge in ("west", "east") else "y"
    headings = [f"{a}from {edge}{end}" for a in ("", f"{axis} ") for end in ("", " edge")]
    return Column((edge, *headings), is_length=True)


def _base_in(cell: str) -> object:
    return {"outline": corners_in(cell)} if ";" in cell else cell


_POSITION = {
    "x": Column(("across", "x across", "x from left"), is_length=True),
    "y": Column(("down", "y down", "y from top"), is_length=True),
    "z": Column(("elevation", "up", "altitude", "z up", *_ABOVE_THE_FLOOR), is_length=True),
    **{f"from_{edge}": _from_edge(edge) for edge in EDGES},
}
_COLUMNS = {
    **dict.fromkeys(FighterForm.model_fields, Column()),
    **_POSITION,
    **dict.fromkeys(("height", "move"), Column(is_length=True)),
    "id": Column(("marker", "fighter", "label")),
    "kind": Column(("type",)),
    "side": Column(("team", "player", "owner")),
    "base": Column(("base size",), True, _base_in),
    "at": Column(("position",), True, figures_in),
    "deployed_at": Column((), True, figures_in),
    "tags": tags_column("tag", "runemarks", "keywords"),
    "group": Column(("battle group",)),
    "points": Column(("pts",)),
    "model_height": Column(("height model", "height of model"), is_length=True),
}
_X_AND_Y = re.compile(r'(?im)^(?:[^\n#:\[{]*[,;\t])?"?x"?[,;\t] ?"?y"?(?:[,;\t]|$)')

_Cells = dict[str, object]


def lists_pieces(text: str, file: str) -> bool:
    """Whether it is a CSV, by its ending or a header with x and y, or else a roster."""
    ending = file.casefold()
    if ending.endswith((".yaml", ".yml", ".json", ".jsonl")):
        return False
    is_spreadsheet = ending.endswith(SPREADSHEET_ENDINGS) or _X_AND_Y.search(text[:2000])
    return bool(is_spreadsheet) or is_roster(text)


def pieces_document(content: str | bytes, file: str) -> Document:
    """A layout of the markers and fighters that a spreadsheet or a roster lists."""
    if isinstance(content, str) and is_roster(content):
        lists = {"fighters": roster_fighters(read_rosters(content, file))}
    else:
        lists = _sheet_pieces(content, file)
    return rows_document(RowPlace(file, 1), lists)


def _sheet_pieces(
    content: str | bytes, file: str, only: str | None = None
) -> dict[str, list[Record]]:
    """The rows as ``markers`` and ``fighters``, or as ``only`` one of the two."""
    lists: dict[str, list[Record]] = {only: []} if only else {}
    faults: list[Fault] = []
    for sheet in read_sheets(content, file, SheetKind(_COLUMNS, (only,) if only else _LISTS)):
        dropped = set()
        for place, cells in sheet.records:
            name = only or _list_of(cells, sheet)
            try:
                piece = _fighter(dict(cells)) if name == "fighters" else _marker(dict(cells))
            except InputError as error:
                faults.append(place.fault(str(error)))
                continue
            lists.setdefault(name, []).append(Record(place, piece))
            dropped.add(_dropped_column(name, cells))
        _note_readings(sheet, dropped)
    if faults:
        raise InputError(*faults[:MOST_FAULTS])
    return lists


def _kind(cells: _Cells) -> str:
    return key(str(cells.get("kind", "")))


def _list_of(cells: _Cells, sheet: Sheet) -> str:
    """By its kind, or the name of its sheet, or the heading of its id, or its having a side."""
    if _kind(cells) in _FIGHTER_KINDS:
        return "fighters"
    if (name := bare_key(sheet.place.sheet or "")) in _LISTS:
        return name
    if _kind(cells) in MARKER_KINDS:
        return "markers"
    if (name := f"{bare_key(sheet.headings.get('id', ''))}s") in _LISTS:
        return name
    return "fighters" if "side" in cells and "kind" not in cells else "markers"


def _marker(cells: _Cells) -> _Cells:
    if _kind(cells) == "fighter":
        raise InputError("this row is a fighter, and stands among the markers")
    name = cells.pop("name", None)
    return {"id": name, "kind": ANY_MARKER, **_with_position(cells, (*_POSITION, "height"))}


def _fighter(cells: _Cells) -> _Cells:
    if (kind := _kind(cells)) in MARKER_KINDS:
        raise InputError(f"this row is of the kind {quoted(kind)}, and stands among the fighters")
    if "height" in cells and ("z" in cells) == ("model_height" in cells):
        raise InputError("a fighter's 'height' could mean two things; head it z or model height")
    if "model_height" in cells:
        cells |= {"z": cells.pop("height")} if "height" in cells else {}
        cells["height"] = cells.pop("model_height")
    cells.pop("kind", None)
    return {"id": cells.get("name"), **_with_position(cells, tuple(_POSITION))}


def _with_position(cells: _Cells, columns: tuple[str, ...]) -> _Cells:
    at = {name: cells.pop(name) for name in columns if name in cells}
    if at and "at" in cells:
        raise InputError("the position is given twice: in 'at', and in columns of its own")
    return {**cells, "at": at} if at else cells


def _dropped_column(name: str, cells: _Cells) -> str | None:
    """A fighter has no kind, and a marker no name beside its id."""
    if name == "fighters":
        return "kind" if _kind(cells) not in ("", *_FIGHTER_KINDS) else None
    return "name" if "id" in cells and "name" in cells else None


def _note_readings(sheet: Sheet, dropped: set[str | None]) -> None:
    note_run_on_tags(sheet)
    for column, written in sheet.headings.items():
        if column in dropped:
            whose = "fighters" if column == "kind" else "markers"
            note_unread(sheet.place.fault(f"the column '{written}' was not read for {whose}"))
        elif column.startswith("from_") and "from" not in bare_key(written):
            meaning = f"the distance from the {column.removeprefix('from_')} edge"
            note_unread(sheet.place.fault(f"the column '{written}' was read as {meaning}"))


def with_named_rows(document: Document, folder: Path | None) -> Document:
    """The document with the rows, or the faults, of the spreadsheets and rosters that it names."""
    if not isinstance(document.data, dict):
        return document
    named = {
        written: files
        for written, value in document.data.items()
        if (files := _files_by_side(bare_key(written), value))
    }
    if not named:
        return document
    reader, sheets = Reader(document, folder), dict[str | int, Document]()
    data = {written: value for written, value in document.data.items() if written not in named}
    for written, files in named.items():
        name = bare_key(written)
        rows = reader.attempt((name,), _named_rows, name, files, folder) or Document(None)
        sheets[name] = rows
        data |= {written: rows.data[name]} if isinstance(rows.data, dict) else {}
    return replace(document, data=data, sheets=sheets, faults=tuple(reader.faults))


def _files_by_side(name: str, value: object) -> Mapping[str, str]:
    """``fighters: FILE`` names no side, and ``fighters: {Ann: FILE}`` does."""
    if name in _LISTS and isinstance(value, str):
        return {"": value}
    if name == "fighters" and isinstance(value, dict):
        is_files = all(str(file).casefold().endswith(ROWS_ENDINGS) for file in value.values())
        return value if is_files else {}
    return {}


def _named_rows(name: str, files: Mapping[str, str], folder: Path | None) -> Document:
    records: list[Record] = []
    rosters: list[Roster] = []
    for side, file in files.items():
        if not file.casefold().endswith(ROWS_ENDINGS):
            raise InputError(f"{name}: this takes a list, or the name of a .csv or .xlsx file")
        path = file_in(folder, file)
        content = text_or_workbook(path, str(path))
        if name == "fighters" and isinstance(content, str) and is_roster(content):
            rosters += with_sides(read_rosters(content, str(path)), [side] if side else [])
        else:
            records += (_with_side(r, side) for r in _sheet_pieces(content, str(path), name)[name])
    return rows_document(RowPlace(str(path), 1), {name: records + roster_fighters(rosters)})


def _with_side(record: Record, side: str) -> Record:
    own = str(record.cells.get("side", side))
    if side and key(own) != key(side):
        cause = f"the side is {quoted(own)} here, and {quoted(side)} in the layout"
        raise InputError(record.place.fault(cause))
    return Record(record.place, {**record.cells, "side": side}) if side else record

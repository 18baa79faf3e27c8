"""Markers and fighters from spreadsheets and rosters: alone, or named in a layout."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from scenarios.formats.layout.piece_sheet import PIECE_LISTS, sheet_pieces
from scenarios.formats.roster import Roster, is_roster, read_rosters, roster_fighters, with_sides
from scenarios.schema.document import Document, RowPlace, rows_document
from scenarios.schema.named_file import file_in
from scenarios.schema.reader import Reader
from scenarios.schema.spreadsheet.records import Record
from scenarios.schema.spreadsheet.sheets import SPREADSHEET_ENDINGS
from scenarios.schema.text_files import text_or_workbook
from scenarios.text import InputError, bare_key, key, quoted

ROWS_ENDINGS = (*SPREADSHEET_ENDINGS, ".txt")
_X_AND_Y = re.compile(r'(?im)^(?:[^\n#:\[{]*[,;\t])?"?x"?[,;\t] ?"?y"?(?:[,;\t]|$)')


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
        lists = sheet_pieces(content, file)
    return rows_document(RowPlace(file, 1), lists)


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
    if name in PIECE_LISTS and isinstance(value, str):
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
            records += (_with_side(r, side) for r in sheet_pieces(content, str(path), name)[name])
    return rows_document(RowPlace(str(path), 1), {name: records + roster_fighters(rosters)})


def _with_side(record: Record, side: str) -> Record:
    own = str(record.cells.get("side", side))
    if side and key(own) != key(side):
        cause = f"the side is {quoted(own)} here, and {quoted(side)} in the layout"
        raise InputError(record.place.fault(cause))
    return Record(record.place, {**record.cells, "side": side}) if side else record

"""Markers and fighters from a spreadsheet."""

import re
from dataclasses import replace
from pathlib import Path

from scenarios.formats.layout.form import FighterForm
from scenarios.model import ANY_MARKER
from scenarios.schema.document import Document, read_text
from scenarios.schema.named_file import file_in
from scenarios.schema.reader import Reader
from scenarios.schema.spreadsheet import SPREADSHEET_ENDINGS, read_rows
from scenarios.text import InputError, KeyPath, bare_key, key

_POSITION: dict[str, tuple[str, ...]] = {
    "x": ("across",),
    "y": ("down",),
    "z": ("elevation", "up", "altitude"),
    **{f"from_{edge}": (edge, f"from {edge} edge") for edge in ("west", "east", "north", "south")},
}
_COLUMNS = {
    **dict.fromkeys(FighterForm.model_fields, ()),
    **_POSITION,
    "id": ("marker", "fighter", "label"),
    "kind": ("type",),
    "side": ("team", "player", "owner"),
    "base": ("base size",),
    "at": ("position",),
    "tags": ("tag", "runemarks", "keywords"),
    "group": ("battle group",),
    "points": ("pts",),
    "model_height": (),
}
_X_AND_Y = re.compile(r'(?im)^(?:[^\n#:\[{]*[,;\t])?"?x"?[,;\t] ?"?y"?(?:[,;\t]|$)')


def is_spreadsheet(start: str, file: str) -> bool:
    """Whether the file's ending says so, or its start has a header with x and y."""
    ending = file.casefold()
    if ending.endswith((".yaml", ".yml", ".json", ".jsonl")):
        return False
    return ending.endswith(SPREADSHEET_ENDINGS) or bool(_X_AND_Y.search(start[:2000]))


def piece_rows(text: str, file: str, only: str | None = None) -> Document:
    """The rows as a layout's ``markers`` and ``fighters``, or as ``only`` one of the two."""
    sheet = read_rows(text, file, "rows", _COLUMNS)
    assert isinstance(sheet.data, dict) and sheet.row_lines
    data: dict[str, list[object]] = {only: []} if only else {}
    lines: dict[KeyPath, int] = {(): sheet.row_lines[()]}
    reader = Reader(sheet)
    for index, row in enumerate(sheet.data["rows"]):
        name = only or ("fighters" if _is_fighter(row) else "markers")
        entries = data.setdefault(name, [])
        lines[name, len(entries)] = sheet.row_lines["rows", index]
        with reader.faults_at(("rows", index)):
            entries.append(_fighter(row) if name == "fighters" else _marker(row))
    reader.finish()
    return Document(data, file, row_lines=lines)


def _is_fighter(row: dict[str, str]) -> bool:
    return key(row["kind"]) in ("fighter", "model", "unit") if "kind" in row else "side" in row


def _marker(row: dict[str, str]) -> dict[str, object]:
    name = row.pop("name", None)
    return {"id": name, "kind": ANY_MARKER, **_with_position(row, (*_POSITION, "height"))}


def _fighter(row: dict[str, str]) -> dict[str, object]:
    if "height" in row and "z" not in row and "model_height" not in row:
        raise InputError("a fighter's 'height' could mean two things; head it z or model height")
    if "model_height" in row:
        row |= {"z": row.pop("height")} if "height" in row else {}
        row["height"] = row.pop("model_height")
    row.pop("kind", None)
    return {"id": row.get("name"), **_with_position(row, tuple(_POSITION))}


def _with_position(row: dict[str, str], columns: tuple[str, ...]) -> dict[str, object]:
    at = {name: row.pop(name) for name in columns if name in row}
    if at and "at" in row:
        raise InputError("the position is given twice: in 'at', and in columns of its own")
    return {**row, "at": at} if at else {**row}


def with_named_rows(document: Document, folder: Path | None) -> Document:
    """The document with the rows, or the faults, of the spreadsheets that it names."""
    if not isinstance(document.data, dict):
        return document
    named = {
        written: value
        for written, value in document.data.items()
        if isinstance(value, str) and bare_key(written) in ("markers", "fighters")
    }
    if not named:
        return document
    reader, sheets = Reader(document, folder), dict[str | int, Document]()
    data = {written: value for written, value in document.data.items() if written not in named}
    for written, file in named.items():
        name = bare_key(written)
        sheets[name] = rows = _named_rows(name, file, reader)
        data |= {written: rows.data[name]} if isinstance(rows.data, dict) else {}
    return replace(document, data=data, sheets=sheets, faults=tuple(reader.faults))


def _named_rows(name: str, file: str, reader: Reader) -> Document:
    with reader.faults_at((name,)):
        if not file.casefold().endswith((*SPREADSHEET_ENDINGS, ".txt")):
            raise InputError(f"{name}: this takes a list, or the name of a .csv file")
        path = file_in(reader.folder, file)
        return piece_rows(read_text(path), str(path), name)
    return Document(None)

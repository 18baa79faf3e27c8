"""The columns of a spreadsheet of markers and fighters, and what each row is."""

from geometry import EDGES
from scenarios.board import MARKER_KINDS
from scenarios.formats.layout.form import FighterForm
from scenarios.formats.tag_cells import note_run_on_tags, tags_column
from scenarios.model import ANY_MARKER
from scenarios.schema.limits import MOST_FAULTS
from scenarios.schema.positions import corners_in, figures_in
from scenarios.schema.spreadsheet.headings import Column, SheetKind
from scenarios.schema.spreadsheet.records import Record, Sheet
from scenarios.schema.spreadsheet.sheets import read_sheets
from scenarios.schema.unread import note_unread
from scenarios.text import Fault, InputError, bare_key, key, quoted

PIECE_LISTS = ("markers", "fighters")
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

_Cells = dict[str, object]


def sheet_pieces(
    content: str | bytes, file: str, only: str | None = None
) -> dict[str, list[Record]]:
    """The rows as ``markers`` and ``fighters``, or as ``only`` one of the two."""
    lists: dict[str, list[Record]] = {only: []} if only else {}
    faults: list[Fault] = []
    for sheet in read_sheets(content, file, SheetKind(_COLUMNS, (only,) if only else PIECE_LISTS)):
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
    if (name := bare_key(sheet.place.sheet or "")) in PIECE_LISTS:
        return name
    if _kind(cells) in MARKER_KINDS:
        return "markers"
    if (name := f"{bare_key(sheet.headings.get('id', ''))}s") in PIECE_LISTS:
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

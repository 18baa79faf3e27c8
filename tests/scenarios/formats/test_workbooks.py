"""An .xlsx workbook is read wherever a CSV is."""

import datetime
import subprocess
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest
from openpyxl.styles import Font

import inchwise
from scenarios.schema.unread import unread_notes

TOKENS = [["Name", "X", "Y"], ["a", 10.1, 5], ["b", "20 1/2", 0.1 + 0.2]]
BAND = [["Name", "Side", "Base", "Pts"], ["f", "Jo", "40mm", 120], ["g", "Al", "25mm", 60]]


@pytest.fixture(autouse=True)
def in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def read(book=None, layout="book.xlsx"):
    if book:
        book.save("book.xlsx")
    with unread_notes() as notes:
        return inchwise.load(layout), notes


def save_with(book, old, new):
    """As another program would have saved it."""
    book.save("plain.xlsx")
    with ZipFile("plain.xlsx") as plain, ZipFile("book.xlsx", "w", ZIP_DEFLATED) as changed:
        assert old in plain.read("xl/worksheets/sheet1.xml")
        for name in plain.namelist():
            changed.writestr(name, plain.read(name).replace(old, new))


def test_alone_named_in_a_layout_and_on_standard_input(cli):
    layout, notes = read(workbook(Sheet1=TOKENS, Sheet2=[]))
    assert [(m.id, m.at) for m in layout.markers] == [("a", (10.1, 5, 0)), ("b", (20.5, 0.3, 0))]
    assert notes == []
    assert inchwise.load({"markers": "book.xlsx"}).markers == layout.markers
    assert cli("measure", "-", "a", "b", stdin=Path("book.xlsx").read_bytes()).status == 0


def test_sheets_are_chosen_by_name_and_the_others_are_named():
    terrain = [["Piece", "Width", "Depth", "Height", "Solid"], ["Hut", 4, 2, 3, False]]
    book = workbook(Help=[["Read me"]], Fighters=BAND, Markers=TOKENS, Terrain=terrain)
    layout, notes = read(book)
    assert (len(layout.markers), [f.points for f in layout.fighters]) == (2, [120, 60])
    assert notes == [f"book.xlsx: the sheet '{name}' was not read" for name in ("Help", "Terrain")]
    keys = dict.fromkeys(("markers", "fighters", "collection"), "book.xlsx")
    named, _ = read(layout={**keys, "terrain": [{"piece": "hut", "corner": [0, 0]}]})
    assert (named.markers, named.fighters) == (layout.markers, layout.fighters)
    assert (named.terrain[0].footprint.bounds, named.terrain[0].walls) == ((0, 0, 4, 2), ())


def test_two_sheets_that_could_be_meant_are_refused_unless_one_is_hidden():
    book = workbook(Friday=TOKENS, Monday=TOKENS[:2])
    with pytest.raises(inchwise.InputError, match="'Friday' and 'Monday' could each be meant"):
        read(book)
    book["Monday"].sheet_state = "hidden"
    layout, notes = read(book)
    assert len(layout.markers) == 2
    assert notes == ["book.xlsx: the hidden sheet 'Monday' was not read"]


def test_a_fault_names_its_sheet_and_row():
    with pytest.raises(inchwise.InputError, match="line 4: on sheet 'Fighters', points: 'lots'"):
        read(workbook(Markers=TOKENS, Fighters=[*BAND, ["h", "Jo", None, "lots"]]))


def test_hidden_and_struck_out_cells_are_read_and_named():
    book = workbook(S=TOKENS)
    book["S"].row_dimensions[3].hidden = True
    book["S"].column_dimensions.group("B", "C", hidden=True)
    book["S"]["A2"].font = Font(strike=True)
    layout, notes = read(book)
    assert len(layout.markers) == 2
    assert notes == [
        "book.xlsx: hidden rows count as any other does: 3",
        "book.xlsx: hidden columns count as any other does: B and C",
        "book.xlsx: struck-out rows count as any other does: 2",
    ]


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (datetime.date(2025, 1, 2), "holds a date"),
        (datetime.time(3, 30), "holds a date or a time"),
        ("=1+2", "has a formula with no stored value"),
        ("#REF!", "holds the error #REF!"),
    ],
)
def test_a_spoilt_cell_is_refused_only_in_a_column_that_is_read(value, cause):
    with pytest.raises(inchwise.InputError, match=f"line 2: cell D2, under 'Z', {cause}"):
        read(workbook(S=[["Name", "X", "Y", "Z"], ["a", 1, 2, value]]))
    notes = read(workbook(S=[["Name", "X", "Y", "When"], ["a", 1, 2, value]]))[1]
    assert notes == ["book.xlsx, line 1: the column 'When' was not read"]


@pytest.mark.parametrize(
    ("stored", "z"), [(b"><f>1+2</f><v>3</v>", 3), (b' t="str"><f>""</f><v></v>', 0)]
)
def test_a_formula_gives_its_stored_value(stored, z):
    save_with(workbook(S=[["X", "Y", "Z"], [1, 2, "=1+2"]]), b"><f>1+2</f><v />", stored)
    assert read()[0].markers[0].at == (1, 2, z)


def test_rows_past_the_size_that_a_sheet_states_are_read():
    save_with(workbook(S=TOKENS), b'ref="A1:C3"', b'ref="A1:A1"')
    assert len(read()[0].markers) == 2


def test_a_unit_in_a_cells_format_is_read():
    book = workbook(S=[["X", "Y"], [254, 2]])
    book["S"]["A2"].number_format = '0" mm"'
    assert read(book)[0].markers[0].at == (10, 2, 0)


def test_a_cell_merged_downward_holds_for_each_row():
    rows = [["Name", "Side", "X", "Y"], [None, None, "cm", "cm"], ["f", "Jo", 2.54, 5.08], ["g"]]
    book = workbook(S=rows)
    for cells in ("A1:A2", "B1:B2", "B3:B4"):
        book["S"].merge_cells(cells)
    layout, notes = read(book)
    assert [(f.side, f.at) for f in layout.fighters] == [("Jo", (1, 2, 0)), ("Jo", None)]
    assert notes == []


def test_a_cell_merged_across_columns_is_refused_but_a_title_is_not():
    book = workbook(S=[["Cup final"], ["X", "Y", "Z"], [1, 2]])
    book["S"].merge_cells("A1:C1")
    assert len(read(book)[0].markers) == 1
    book["S"].merge_cells("B3:C3")
    with pytest.raises(inchwise.InputError, match="cell C3, under 'Z', is merged"):
        read(book)


@pytest.mark.parametrize(
    ("new", "cause"),
    [
        (b"</sheetData>" + b" " * 11_000_000, "limit of 10 MB, once it is unpacked"),
        (b'</sheetData><mergeCells><mergeCell ref="E5:XFD99999"/></mergeCells>', "merged cells"),
        (
            b'<row r="999999999"><c r="A999999999"><v>1</v></c></row></sheetData>',
            "in a sheet",
        ),
        (b"</sheetDa", "cannot be opened as an .xlsx workbook"),
    ],
    ids=["unpacked", "merged", "far", "broken"],
)
def test_an_oversized_or_broken_workbook_is_refused(cli, new, cause):
    save_with(workbook(S=TOKENS), b"</sheetData>", new)
    run = cli("check", "book.xlsx")
    assert run.status == 2 and run.err.startswith("inchwise: book.xlsx: ") and cause in run.err


def test_a_csv_does_not_wait_for_openpyxl():
    Path("a.csv").write_text("x,y\n1,2")
    program = "import inchwise, sys; inchwise.load('a.csv'); sys.exit('openpyxl' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0

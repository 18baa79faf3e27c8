"""Every row and column of a spreadsheet is read or named, and two readings are refused."""

import base64
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import inchwise
from inchwise.web.routes import respond
from scenarios.board import DEFAULT_GAME
from scenarios.formats.collection import find_collection
from scenarios.formats.layout.file import read_layout
from scenarios.formats.layout.piece_rows import pieces_document
from scenarios.schema.unread import unread_notes


def read(text):
    with unread_notes() as notes:
        return read_layout(pieces_document(text, "s.csv")), notes


@pytest.fixture
def shelf(tmp_path):
    def pieces(text):
        (tmp_path / "shelf.csv").write_text(text, "utf-8")
        return find_collection("shelf.csv", DEFAULT_GAME, tmp_path).pieces

    return pieces


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("id,x,y,Level\na,1,2,3", "line 1: the column 'Level' was not read"),
        ("id,Paint,x,y,Shelf\na,,1,2,", "the columns 'Paint' and 'Shelf' were not read"),
        ("id,,x,y\na,9,1,2", "the column B (which has no heading) was not read"),
        ("id;x;y\na;1;2;;3", "the column E (which has no heading) was not read"),
        ("b,5,6\nid,x,y\na,1,2", "line 1: 'b, 5, 6' is above the header"),
        ("Name:,Cup,Player:,Jo\nid,x,y\na,1,2", "line 1: 'Name:, Cup, Player:, Jo' is above"),
        ("Bases in mm\nid,x,y\na,1,2", "line 1: 'Bases in mm' is above"),
        ("id,x,y,Painter\na,1,2,CM", "the column 'Painter' was not read"),
        ("id,x,y\na,1,2\nSum,1,2", "line 3: 'Sum, 1, 2' was taken for a total"),
        ("id,x,y\n#b 3 4\na,1,2", "line 2: '#b 3 4' was taken for a remark"),
        ("id,x,y\na,1,2\nid,x,y", "line 3: 'id, x, y' repeats the header"),
        ("id;x;y\na;1;2\n;;;b", "line 3: 'b' is in no known column"),
        ("id,name,x,y\na,Skull,1,2", "the column 'name' was not read for markers"),
        ("id,x (roughly),y\na,1,2", "'roughly' was not read"),
        ("id,West,y\na,1,2", "'West' was read as the distance from the west edge"),
        ('id,x,y,tags\na,1,2,"\nb,3,4,"', "line 2: a cell in quotes runs on to line 3"),
    ],
)
def test_what_is_left_out_is_named(text, note):
    layout, notes = read(text)
    assert [(marker.id, marker.at) for marker in layout.markers] == [("a", (1, 2, 0))]
    assert len(notes) == 1 and note in notes[0]


def test_a_sheet_that_is_read_whole_has_no_note():
    assert read("sep=;\nID;X (cm);Y\n;;\na;2,54;2\n")[1] == []


def test_many_unread_rows_are_all_named():
    notes = read("id,x,y\n" + "# aside\n" * 12 + "a,1,2")[1]
    assert len(notes) == 11 and notes[-1] == "s.csv: also not read: lines 12 and 13"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("id,x,y\na,1,2\nid,side,x,y,wounds\nf,Jo,3,4,9", "line 3: a second table"),
        ("id,side,x,y\nf,Jo,3,4\n\nTokens\nid,x,y\na,1,2", "line 5: a second table"),
        ("id,x,y\na,1,2\nid,y,x\nb,3,4", "line 3: a second table"),
        ("name,at\na,1\n\nid,side,base\nf,Jo,1", "line 4: a second table"),
        ("All in cm\nid,x,y\na,10,20", "line 1: 'All in cm' names a unit"),
        ("id,x,y,unit\na,100,200,mm", "line 2: 'mm' names a unit"),
        ("id,x,y (from the bottom)\na,1,2", "'from the bottom' in the heading"),
        ("id,x (squares),y\na,1,2", "'squares' in the heading"),
        ("id,side,x,y,z,height,model height\nf,Jo,1,2,3,4,5", "could mean two things"),
        ("id,side\nf,#N/A", "cell B2, under 'side', holds the error #N/A"),
        ("fighter,x,y\nf,1,2", "'side' is missing"),
    ],
)
def test_two_readings_are_refused(text, cause):
    with pytest.raises(inchwise.InputError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("text", "at"),
    [
        ("id,x,y,Height above the floor\na,4,5,2", (4, 5, 2)),
        ("id,X (from east),Y (from south) (cm)\na,4,5.08", (26, 20, 0)),
        ('id,Position (cm)\na,"2.54, 5.08"', (1, 2, 0)),
        ("id;Position (millimetres)\na;[254, 127]", (10, 5, 0)),
        ("Marker,Owner,X,Y\na,Jo,4,5", (4, 5, 0)),
    ],
)
def test_a_heading_is_read_whole(text, at):
    layout, notes = read(text)
    assert ([marker.at for marker in layout.markers], notes) == ([at], [])


def test_words_that_are_also_headings_may_stand_in_a_row():
    layout, notes = read("id,kind,side,deployed in\nBob,fighter,North\nAl,fighter,South,2")
    assert [(f.side, f.deployed_in) for f in layout.fighters] == [("North", None), ("South", 2)]
    assert notes == []


def test_a_headings_unit_goes_to_a_base_of_any_shape():
    sheet = "id,side,Base (mm)\na,Jo,25.4 square\nb,Jo,0 0; 50.8 0; 0 25.4\nc,Jo,2 in"
    bases = ['1" square', {"outline": [[0, 0], [2, 0], [0, 1]]}, '2"']
    typed = inchwise.load({"fighters": [{"id": str(b), "side": "Jo", "base": b} for b in bases]})
    assert [f.base for f in read(sheet)[0].fighters] == [f.base for f in typed.fighters]


@pytest.mark.parametrize(
    "cell",
    [
        *(f"fly{between}Icon Bearer" for between in (", ", ";", "|", "/", " + ", " & ", "\n", " ")),
        *("fly and icon bearer", "['fly', 'icon-bearer']", '[""fly"",""icon bearer""]'),
        *("{fly, icon_bearer}", "('fly' 'icon bearer')"),
    ],
)
def test_tags_however_a_cell_separates_them(cell):
    layout, notes = read(f'id,side,runemarks\nf,Jo,"{cell}"')
    assert (layout.fighters[0].tags, notes) == (("fly", "icon-bearer"), [])


def test_words_that_may_be_one_tag_or_two_get_a_note():
    layout, notes = read("id,side,tags\nf,Jo,pack leader\ng,Jo,iron golem\nh,Jo,[]")
    assert [f.tags for f in layout.fighters] == [("pack-leader",), ("iron-golem",), ()]
    assert len(notes) == 1 and "line 2: 'pack leader' was read as one tag" in notes[0]


@given(st.data())
def test_no_row_and_no_column_vanishes(data):
    """Whatever is shuffled into a sheet is in the layout or in a note, or the sheet is refused."""
    own = data.draw(st.lists(st.sampled_from(["Paint", "Level", "Box"]), unique=True))
    header = data.draw(st.permutations(["id", "x", "y", *own]))
    names = data.draw(st.lists(st.sampled_from(["m1", "m2", "Total", "#m3"]), unique=True))
    *rows, last = ([name if h == "id" else "7" for h in header] for name in (*names, "last"))
    extras = data.draw(st.lists(st.sampled_from([["Cup"], ["#aside"], header[::-1]]), max_size=1))
    lines = [*data.draw(st.permutations([header, *rows, *extras])), last]
    try:
        layout, notes = read("\n".join(map(data.draw(st.sampled_from(",;\t")).join, lines)))
    except inchwise.InputError:
        assert extras
        return
    said, ids = " ".join(notes), [marker.id for marker in layout.markers]
    assert all(name in ids or name in said for name in names)
    assert all(heading in said for heading in own)
    assert all(extra[0] in said for extra in extras)


@pytest.mark.parametrize(
    ("key", "rows", "cause"),
    [
        ("fighters", "id,kind,side\nt,Treasure,Jo", "stands among the fighters"),
        ("markers", "id,kind,x,y\nf,fighter,1,2", "stands among the markers"),
    ],
)
def test_a_row_in_the_wrong_list_is_refused(cli, key, rows, cause):
    Path("rows.csv").write_text(rows)
    assert cause in cli("check", "-", stdin=f"{key}: rows.csv").err


def test_a_fighters_type_is_named(cli):
    Path("band.csv").write_text("name,Type,side\nf,Brute,Jo")
    with pytest.warns(inchwise.UnreadWarning, match="'Type' was not read for fighters"):
        inchwise.load({"fighters": "band.csv"})


def test_a_missing_sheet_is_named_though_it_is_the_only_key(cli):
    assert "there is no file 'gone.xlsx'" in cli("check", "-", stdin="fighters: gone.xlsx").err


@pytest.mark.parametrize(
    ("header", "size"),
    [("Length,Width", (6, 2)), ("Width,Length", (2, 6)), ("Length,Depth", (6, 2))],
)
def test_a_length_is_the_side_that_is_not_otherwise_given(shelf, header, size):
    (piece,) = shelf(f"Name,{header},Height\nHut,6,2,3")
    assert piece.model.footprint.bounds == (0, 0, *size)


@pytest.mark.parametrize(
    ("sheet", "heights"),
    [
        ('name,width,depth,platforms\nHut,4,4,"2, 5"', [2, 5]),
        ('name,width,depth,platforms\nHut,4,4,"[2, 5]"', [2, 5]),
        ('name,width,depth,platforms\nHut,4,4,"2\n5"', [2, 5]),
        ('name;width;depth;platforms\nHut;4;4;"2,5; 5"', [2.5, 5]),
        ("name;width;depth;platforms\nHut;4,5;4;2,5", [2.5]),
        ("name;width;depth;platforms (cm)\nHut;4;4;5,08", [2]),
        ("name,width,depth,platforms (mm)\nHut,4,4,50.8 and 127", [2, 5]),
    ],
)
def test_platforms_in_one_cell(shelf, sheet, heights):
    assert [top.height for top in shelf(sheet)[0].model.platforms] == heights


def test_a_headings_unit_goes_to_every_corner(shelf):
    assert shelf("name,Outline (cm),height\nRock,0 0; 10.16 0; 0 5.08,2")[0].area == 4


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ('name,width,depth,platforms\nHut,4,4,"2,5"', "line 2: .*Write 2.5 or 2; 5"),
        ("name;width;depth;platforms\nHut;4;4;40,80mm", "one height or two"),
        ("name,length,width,depth\nHut,4,4,3", "could be the height"),
        ("Number,name,diameter,height\n1,A,2,2\n2,B,2,2\n3,C,2,2", "could number the rows"),
    ],
)
def test_two_readings_of_a_collection_are_refused(shelf, sheet, cause):
    with pytest.raises(inchwise.InputError, match=cause):
        shelf(sheet)


TOKENS = "id,kind,x,y,Storey\na,treasure,10,10,1\nb,treasure,20,10,0\n"
NOTE = "tokens.csv, line 1: the column 'Storey' was not read"


@pytest.mark.parametrize(
    "words",
    [
        ["check", "table.yaml"],
        ["check", "tokens.csv", "--no-hints"],
        ["where", "table.yaml"],
        ["measure", "tokens.csv", "a", "b"],
        ["ask", "tokens.csv", 'is a within 3" of b'],
        ["score", "table.yaml"],
    ],
    ids=" ".join,
)
def test_each_answer_has_the_note_once_and_in_its_json(cli, words):
    Path("tokens.csv").write_text(TOKENS)
    Path("table.yaml").write_text("markers: tokens.csv")
    run = cli(*words)
    assert (run.out + run.err).count(NOTE) == 1
    assert NOTE in cli(*words, "--json").json["notes"]


def test_a_printed_file_stays_a_file_and_the_note_goes_beside_it(cli):
    Path("tokens.csv").write_text(TOKENS)
    Path("box.csv").write_text("name,count,width,depth,height,Painted\nHut,9,2,2,2,no")
    made = cli("generate", "reaper", "--collection", "box.csv", "--seed", 1, "--json")
    assert "'Painted' was not read" in made.err and "Painted" not in made.out
    exported = cli("export", "tokens.csv", "--json")
    assert NOTE in exported.err and "Storey" not in exported.out


def test_python_warns_and_the_report_has_the_note(cli):
    Path("tokens.csv").write_text(TOKENS)
    with pytest.warns(inchwise.UnreadWarning, match="Storey"):
        assert NOTE in inchwise.check("tokens.csv", hints=False).notes


def test_the_page_opens_a_sheet_and_gets_the_note():
    file = {"name": "tokens.csv", "bytes": base64.b64encode(TOKENS.encode()).decode()}
    table = json.loads(respond("check", json.dumps({"file": file}).encode())[2])
    assert (len(table["layout"]["markers"]), table["unread"]) == (2, [NOTE])

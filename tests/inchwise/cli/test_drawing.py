"""``draw``, as a command and as a function, and the files that it writes."""

import io
import warnings
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import matplotlib
import pytest
from matplotlib.figure import Figure
from PIL import Image
from pypdf import PdfReader

import inchwise
from inchwise.api.pictures import picture_bytes

LAYOUT = """\
format: 1
scenario: seize-territory
seed: 7
markers:
  - {id: o1, kind: objective, at: [19, 9]}
  - {id: o2, kind: objective, at: [11.5, 8]}
  - {id: o3, kind: objective, at: [14, 15.5]}
"""
AWKWARD = 'Café $5 & $\\frac{ <b>"Zoë\'s"</b> office'
NO_FONT_HAS = "\U0010fffd\U000e0fff"


@pytest.fixture
def layout(cli):
    Path("a.yaml").write_text(LAYOUT, encoding="utf-8")
    return inchwise.load("a.yaml")


def svg_text(data):
    texts = ElementTree.fromstring(data).iter("{http://www.w3.org/2000/svg}text")
    return " ".join(text.text for text in texts)


def test_the_ending_picks_the_form(cli, layout):
    assert cli("draw", "a.yaml", "-o", "a.png", "-o", "a.svg", "-o", "a.PDF") == (0, "", "")
    assert Image.open("a.png").width >= 1200
    assert "Seize Territory" in svg_text(Path("a.svg").read_bytes())
    (page,) = PdfReader("a.PDF").pages
    assert [round(side / 72 * 25.4) for side in page.mediabox[2:]] == [210, 297]
    assert 'objective #2 11 1/2" from west, 8" from north' in " ".join(page.extract_text().split())
    assert not page.images


def test_several_layouts_and_scenarios_go_in_one_pdf(cli, layout):
    inchwise.save([layout, layout], "b.jsonl")
    assert (
        cli("draw", "b.jsonl", "ley-lines", "--paper", "Letter", "--cm", "-o", "b.pdf").status == 0
    )
    pages = PdfReader("b.pdf").pages
    assert [page.extract_text().count("29.2 cm from west") for page in pages] == [1, 1, 0]
    assert "Ley Lines" in pages[2].extract_text()
    assert list(pages[0].mediabox[2:]) == [612, 792]


def test_flags_pick_cards_sheets_and_ink(cli, layout):
    cli("draw", "a.yaml", "-", "--cards", "-o", "cards.svg", stdin=LAYOUT)
    assert svg_text(Path("cards.svg").read_bytes()).count("Seize Territory") == 4
    cli("draw", "a.yaml", "--sheet", "--rules-only", "-o", "rules.svg")
    said = svg_text(Path("rules.svg").read_bytes())
    assert "SCORE" in said
    assert "o1" not in said
    cli("draw", "a.yaml", "--black-and-white", "-o", "bw.png")
    red, green, blue = Image.open("bw.png").convert("RGB").split()
    assert red.tobytes() == green.tobytes() == blue.tobytes()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("a.yaml -o a.svg -o a.json", "must end in .png, .svg or .pdf"),
        ("a.yaml --paper a3 -o a.pdf", "use a4 or letter"),
        ("a.yaml --cards --sheet -o a.pdf", "only one of"),
        ("a.yaml a.yaml -o a.png", "use .pdf"),
        ("a.yaml missing.yaml -o a.pdf", "missing.yaml"),
        ("ley-line -o a.pdf", "Did you mean 'warcry/ley-lines'"),
        ("a.yaml -o a.svg -o nowhere/a.svg", "nowhere"),
    ],
)
def test_bad_input_exits_2_and_writes_nothing(cli, layout, arguments, cause):
    run = cli("draw", *arguments.split())
    assert (run.status, run.out) == (2, "")
    assert cause in run.err
    assert [path.name for path in Path().iterdir()] == ["a.yaml"]


@pytest.mark.parametrize("form", ["png", "svg", "pdf"])
def test_the_same_input_gives_the_same_bytes_whatever_the_thread_or_settings(layout, form):
    first = picture_bytes(layout, form)
    with (
        matplotlib.rc_context({"font.size": 30, "savefig.bbox": "tight"}),
        ThreadPoolExecutor() as pool,
    ):
        assert set(pool.map(picture_bytes, [layout] * 2, [form] * 2)) == {first}
    assert b"CreationDate" not in first
    assert b"dc:date" not in first


def test_awkward_names_print_as_text(layout):
    long = " ".join(f"word{n:05}" for n in range(20))
    markers = (replace(layout.markers[0], id=AWKWARD), replace(layout.markers[1], id=long))
    named = replace(layout, name=f"{AWKWARD} {long}", markers=markers, notes="a\x00b\u202e c")
    pdf = PdfReader(io.BytesIO(picture_bytes(named, "pdf"))).pages[0].extract_text()
    for said in (" ".join(pdf.split()), svg_text(picture_bytes(named, "svg", kind="sheet"))):
        assert f"{AWKWARD} {long}" in said
        assert f"objective {AWKWARD}" in said
        assert f"objective {long}" in said
        assert "ab c" in said


def test_characters_that_no_font_has_get_one_warning(cli, layout, caplog):
    named = replace(layout, name=f"Tower {NO_FONT_HAS}", notes=NO_FONT_HAS)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        inchwise.save_sheets([named, named], "a.pdf")
    (warning,) = caught
    assert "U+10FFFD" in str(warning.message)
    assert not caplog.records
    inchwise.save(named, "named.json")
    run = cli("draw", "named.json", "-o", "b.svg", "-o", "c.svg")
    assert run.status == 0
    assert len(run.err.splitlines()) == 1
    assert "no font" in run.err


def test_draw_returns_a_figure_whose_axes_are_inches_on_the_table(layout):
    figure = inchwise.draw("a.yaml")
    (ax,) = figure.axes
    (label,) = [text for text in ax.texts if text.get_text() == "#3"]
    pixels = label.get_transform().transform(label.get_position())
    assert ax.transData.inverted().transform(pixels) == pytest.approx((14, 15.5), abs=1.5)
    assert ax.yaxis_inverted()


def test_draw_uses_the_axes_that_it_is_given(layout):
    figure = Figure((8, 4))
    left, right = figure.subplots(1, 2)
    assert inchwise.draw(inchwise.check(layout), left) is figure
    assert "LEGAL" in [text.get_text() for text in left.texts]
    assert not right.texts


def test_draw_refuses_what_has_no_picture():
    with pytest.raises(inchwise.InputError, match="one layout or result"):
        inchwise.draw(7)


def test_cards_can_be_saved_from_python(layout):
    inchwise.save_cards(["a.yaml", inchwise.scenario("raze")], "cards.svg", cm=True)
    said = svg_text(Path("cards.svg").read_bytes())
    assert "29.2 cm" in said
    assert "Raze" in said


def test_a_layout_shows_as_its_diagram_in_a_notebook(layout):
    assert "#1 #2 #3" in svg_text(layout._repr_svg_())
    assert Image.open(io.BytesIO(inchwise.draw(layout)._repr_png_())).format == "PNG"

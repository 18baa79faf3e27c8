"""``pack``, from the command to the PDF and the files beside it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

import inchwise
import plots.print.pack

EXAMPLES = Path(__file__).parents[3] / "examples"


def texts(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def files():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def test_the_contents_point_at_the_sheets_and_slips_and_every_layout_checks(cli):
    run = cli("pack", EXAMPLES / "event.yaml", "-o", "day.pdf", "--json")
    assert run.status == 0
    places = [(line["round"], line["table"]) for line in run.lines]
    assert places == [(r, t) for r in (1, 2, 3) for t in (1, 2)]
    pages = texts("day.pdf")
    assert len(pages) == 1 + 6 + 2
    assert "Autumn Clash" in pages[0] and "Seed 7" in pages[0] and "By the bar" in pages[0]
    listed = [int(number) for number in re.findall(r"Table \d (\d+)(?! ×)\b", pages[0])]
    assert listed == [line["page"] for line in run.lines]
    for line in run.lines:
        place, layout = (
            f"Round {line['round']} · Table {line['table']}",
            inchwise.load(line["file"]),
        )
        sheet, slips = pages[line["page"] - 1], pages[line["slip_page"] - 1]
        assert place in sheet and layout.scenario.name in sheet and layout.deployment.name in sheet
        assert f"Page {line['page']} of 9" in sheet
        assert place in slips and "Points taken down" in slips
        assert ("Lunch follows" in sheet) == (line["round"] == 2)
    assert cli("check", *Path("day-layouts").iterdir()).status == 0


def test_the_same_input_gives_the_same_bytes_in_another_process(cli):
    arguments = ["pack", "--matched", "--rounds", "2", "--seed", "3", "--cards", "-o"]
    assert cli(*arguments, "a.pdf").status == 0
    subprocess.run([sys.executable, "-m", "inchwise", *arguments, "b.pdf"], check=True)
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()
    a, b = ([p.read_bytes() for p in sorted(Path(f"{n}-layouts").iterdir())] for n in "ab")
    assert a == b and len(a) == 2


def test_a_pack_is_reprinted_from_its_layouts(cli):
    first = inchwise.pack(["raze", "reaper"], "a.pdf", tables=2, seed=1)
    saved = sorted(Path("a-layouts").iterdir(), reverse=True)
    again = inchwise.pack(saved, "b.pdf", paper="letter", black_and_white=True)
    assert [(e.round, e.table, e.file.read_bytes()) for e in again.entries] == [
        (e.round, e.table, e.file.read_bytes()) for e in first.entries
    ]
    assert {tuple(page.mediabox[2:]) for page in PdfReader("b.pdf").pages} == {(612, 792)}
    before = files()
    for given in (saved, saved[:1]):
        run = cli("pack", *given, "-o", "a.pdf")
        assert run.status == 2 and "would replace an input" in run.err
    assert files() == before


def test_a_smaller_pack_leaves_no_layout_of_the_earlier_one(cli):
    Path("a-layouts").mkdir()
    for name in ("round-9-table-9.yaml", "mine.yaml"):
        Path("a-layouts", name).write_text("scenario: raze", "utf-8")
    run = cli("pack", "raze", "-o", "a.pdf")
    assert {path.name for path in Path("a-layouts").iterdir()} == {
        "round-1-table-1.yaml",
        "mine.yaml",
    }
    assert f"seed {inchwise.load('a-layouts/round-1-table-1.yaml').seed}" in run.out


def test_layouts_come_from_standard_input_and_take_the_sheet_options(cli):
    lines = cli("generate", "the-cursed-relic", "--count", 2, "--seed", 1, "--json").out
    run = cli("pack", "-", "-o", "a.pdf", "--cm", "--rules-only", "--json", stdin=lines)
    assert [line["round"] for line in run.lines] == [1, 2]
    assert "cm from" in texts("a.pdf")[1] and "t1" not in texts("a.pdf")[1]


def test_flags_override_the_event_file(cli):
    Path("fences.csv").write_text("name,count,width,depth,height\nFence,8,3,0.5,1\n", "utf-8")
    flags = ("--rounds", 1, "--tables", 1, "--seed", 9, "--name", "Winter")
    more = ("--collection", "fences.csv", "--deployment", "bloodbath", "--json")
    line = cli("pack", EXAMPLES / "event.yaml", "-o", "a.pdf", *flags, *more).json
    assert (line["scenario"], line["deployment"], line["seed"]) == (
        "warcry/ley-lines",
        "bloodbath",
        9,
    )
    assert "Winter" in texts("a.pdf")[0] and "8 × Fence" in texts("a.pdf")[0]


def test_awkward_names_print_as_text(cli):
    name = '$5 & $x^2 <b>"Zoë\'s"</b>'
    event = {"name": name, "rounds": ["raze"], "tables": ["é" * 200]}
    shares = []
    inchwise.pack(event, "a.pdf", progress=shares.append)
    contents, sheet, slips = texts("a.pdf")
    assert name in contents and name in sheet and name in slips
    assert contents.count("é") == 200 and PdfReader("a.pdf").metadata.title == name
    assert shares == sorted(shares) and shares[-1] == 1


def test_a_character_that_no_font_has_gets_one_warning(cli):
    with pytest.warns(UserWarning, match=r"U\+10FFFD") as warned:
        inchwise.pack("raze", "a.pdf", name="Cup \U0010fffd")
    assert [each.category for each in warned].count(UserWarning) == 1


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["--matched", "--rounds", 26], 2, "too many"),
        ([], 2, "name a scenario"),
        (["reeper", "raze", "nothing.yaml"], 2, "nothing.yaml"),
        (["raze", "--tables", 0], 2, "from 1 to 200"),
        (["raze", "--rounds", -1], 2, "from 1 to 200"),
        (["raze", "--seed", -1], 2, "seed"),
        (["raze", "--paper", "a9"], 2, "a4"),
        (["raze", "--tables", 3, *["--collection", "built-in"] * 2], 2, "one for each"),
        (["raze", EXAMPLES / "event.yaml"], 2, "given alone"),
        ([EXAMPLES / "mission.json"], 2, "inchwise import"),
        (["higher-ground", "--collection", "fences.csv"], 1, "Higher Ground needs"),
        (["raze", "-o", "a.png"], 2, ".pdf"),
        (["raze", "-o", "nowhere/a.pdf"], 2, "no folder"),
        (["raze", "-o", "taken.pdf"], 2, "taken-layouts"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(cli, arguments, status, cause):
    Path("fences.csv").write_text("name,count,width,depth,height\nFence,8,3,0.5,1\n", "utf-8")
    Path("taken-layouts").write_text("a file", "utf-8")
    before = files()
    run = cli("pack", "-o", "a.pdf", *arguments)
    assert (run.status, run.out) == (status, "") and cause in run.err
    assert files() == before


@pytest.mark.parametrize("earlier", [False, True])
def test_a_failure_while_printing_leaves_everything_as_it_was(cli, monkeypatch, earlier):
    if earlier:
        inchwise.pack("raze", "a.pdf", tables=2, seed=1)
    before = files()

    def full_disk(pages, file, title):
        file.write(b"%PDF")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(plots.print.pack, "write_pdf", full_disk)
    run = cli("pack", "reaper", "-o", "a.pdf")
    assert run.status == 2 and "No space" in run.err
    assert files() == before

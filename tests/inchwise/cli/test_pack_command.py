"""``pack``, from the command to the PDF and the files beside it."""

import re
import subprocess
import sys
import weakref
from pathlib import Path

import pytest
from pypdf import PdfReader

import inchwise
import plots.print.pack
from plots.canvas.page import Page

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
    assert {line["handout"] for line in run.lines} == {"day-handout.pdf"}
    schedule, *battleplans = texts("day-handout.pdf")
    order = "9:00 Registration 9:30 – 10:45 Round 1.*Round 2.*13:15 Lunch.*Round 3.*Prizes"
    assert re.search(order, schedule)
    assert "Saturday 16 October" in schedule and "Seed" not in schedule + "".join(battleplans)
    assert re.findall(r"page (\d)", schedule) == ["2", "3", "4"]
    for number, page in enumerate(battleplans, 1):
        assert f"Round {number}" in page and f"Page {number + 1} of 4" in page


def test_the_same_input_gives_the_same_bytes_in_another_process(cli):
    arguments = ["pack", "--matched", "--rounds", "2", "--seed", "3", "--cards", "-o"]
    assert cli(*arguments, "a.pdf").status == 0
    subprocess.run([sys.executable, "-m", "inchwise", *arguments, "b.pdf"], check=True)
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()
    assert Path("a-handout.pdf").read_bytes() == Path("b-handout.pdf").read_bytes()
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
    assert "Wrote a-handout.pdf" in run.out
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


def test_the_site_reaches_the_sheets_and_the_handout(cli, monkeypatch):
    sites, real = [], plots.print.pack.sheet_pages

    def noted(layout, look, stamp):
        sites.append(look.site)
        return real(layout, look, stamp)

    monkeypatch.setattr(plots.print.pack, "sheet_pages", noted)
    assert cli("pack", "raze", "--site", "https://club.example/app/", "-o", "a.pdf").status == 0
    assert sites == ["https://club.example/app/"]
    assert "https://club.example/app/" in texts("a-handout.pdf")[0]


def test_sheets_are_laid_out_once_and_not_kept_in_memory(cli, monkeypatch):
    made, alive = [], []

    def two_pages(layout, look, stamp):
        alive.append(sum(page() is not None for page in made))
        pages = [Page(*look.paper_size), Page(*look.paper_size)]
        made.extend(map(weakref.ref, pages))
        return pages

    monkeypatch.setattr(plots.print.pack, "sheet_pages", two_pages)
    pack = inchwise.pack("raze", "a.pdf", tables=5, seed=1)
    assert len(alive) == 5 and max(alive) <= 2
    assert [entry.page for entry in pack.entries] == [2, 4, 6, 8, 10]
    assert [entry.slip_page for entry in pack.entries] == [12, 12, 12, 12, 13]
    assert pack.pages == len(texts("a.pdf")) == 13 and pack.handout == Path("a-handout.pdf")


def test_a_map_file_serves_one_round_of_a_matched_event(cli):
    zones = "[{colour: red, edge: west, depth: 4}, {colour: blue, edge: east, depth: 4}]"
    Path("mine.yaml").write_text(f"name: Mine\nzones: {zones}", "utf-8")
    flags = ("--matched", "--rounds", 2, "--seed", 1, "-o", "a.pdf", "--deployment", "mine.yaml")
    assert "give each round its own map, or `any`" in cli("pack", *flags).err
    first, second = cli("pack", *flags, "--deployment", "any", "--json").lines
    assert first["deployment"] == "Mine" != second["deployment"]
    assert "give it with --deployment" in cli("pack", "mine.yaml", "-o", "a.pdf").err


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
        (["raze", "-o", "busy.pdf"], 2, "busy-handout.pdf: cannot be written"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(cli, arguments, status, cause):
    Path("fences.csv").write_text("name,count,width,depth,height\nFence,8,3,0.5,1\n", "utf-8")
    Path("taken-layouts").write_text("a file", "utf-8")
    Path("busy-handout.pdf").mkdir()
    before = files()
    run = cli("pack", "-o", "a.pdf", *arguments)
    assert (run.status, run.out) == (status, "") and cause in run.err
    assert files() == before


@pytest.mark.parametrize(("earlier", "whole_pdfs"), [(False, 0), (True, 0), (True, 1)])
def test_a_failure_while_printing_leaves_everything_as_it_was(
    cli, monkeypatch, earlier, whole_pdfs
):
    if earlier:
        inchwise.pack("raze", "a.pdf", tables=2, seed=1)
    before, written = files(), []

    def full_disk(pages, file, title):
        file.write(b"%PDF")
        if len(written) == whole_pdfs:
            raise OSError(28, "No space left on device")
        written.append(title)

    monkeypatch.setattr(plots.print.pack, "write_pdf", full_disk)
    run = cli("pack", "reaper", "-o", "a.pdf")
    assert run.status == 2 and "No space" in run.err
    assert files() == before

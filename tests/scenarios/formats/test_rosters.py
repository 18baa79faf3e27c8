"""A pasted Warcrier roster is read as fighters."""

from pathlib import Path

import pytest

import inchwise
from scenarios.schema.unread import unread_notes

WATCH = """----------
"The Long Watch"
Marsh Folk: Reed Cutters
1,010pts | 4 fighters | Valid ✓

- Reeve (Hook, Net) (245pts, Hero)
- Eel-catcher (65pts)
- Eel-catcher (65pts)
- Old Gnasher (635pts, Monster, Ally)
----------
Generated on Warcrier.net
"""
RIVALS = '"Rivals"\nHill Folk\n65pts | 1 fighter | Valid ✓\n\n- Eel-catcher (65pts)\n'


def profiles(layout):
    return [(f.id, f.name, f.points, f.tags) for f in layout.fighters]


@pytest.mark.parametrize(
    "text",
    [
        WATCH,
        f"```\n{WATCH}```".replace("\n", "\r\n"),
        WATCH.replace("\n- ", "\n• ").replace("pts", " pts").replace('"The', "“The"),
        WATCH.replace("\n- ", "\n").replace("\n", "\n\n   "),
    ],
)
def test_each_line_is_a_fighter(text):
    layout, notes = inchwise.import_roster(text)
    assert profiles(layout) == [
        ("reeve-hook-net", "Reeve (Hook, Net)", 245, ("hero",)),
        ("eel-catcher-1", "Eel-catcher", 65, ()),
        ("eel-catcher-2", "Eel-catcher", 65, ()),
        ("old-gnasher", "Old Gnasher", 635, ("monster", "ally")),
    ]
    assert {(f.side, f.at, f.wounds) for f in layout.fighters} == {("The Long Watch", None, None)}
    (assumed,) = notes
    assert "assumed to be 32mm" in assumed and "assumed to be 32mm" in layout.notes


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("- Old G", "Reserves\n- Old G", ["line 9: 'Reserves' was not read"]),
        ("- Old G", '"Gums"\n- Old G', ["line 9: '\"Gums\"' was not read"]),
        ("- Old G", "    - Charm (15pts)\n- Old G", ["line 9: '- Charm (15pts)' is indented"]),
        ("1,010", "990", ["line 4: it says 990 points, and the fighters that were read add up"]),
        (
            "(635pts,",
            "(",
            ["line 9: '- Old", "add up to 375", "the number read is 3"],
        ),
        ("Valid ✓", "Invalid ✗", ["it says 'Invalid ✗'"]),
    ],
)
def test_unknown_lines_and_wrong_totals_are_named(old, new, said):
    *notes, _ = inchwise.import_roster(WATCH.replace(old, new)).notes
    assert all(words in note for words, note in zip(said, notes, strict=True))


@pytest.mark.parametrize(
    ("text", "side", "cause"),
    [
        (WATCH.replace("- Old", "- 2x Old"), (), "line 9: .*for each or for all"),
        ('"Nobody"\nHill Folk\n0pts | 0 fighters\n', (), "it lists no fighter"),
        (WATCH + RIVALS, "attacker", "1 side for 2 rosters"),
    ],
)
def test_what_has_two_readings_is_refused(text, side, cause):
    with pytest.raises(inchwise.InputError, match=cause):
        inchwise.import_roster(text, side=side)


def test_rosters_pasted_together_are_two_sides_though_they_have_one_name():
    assert inchwise.import_roster(WATCH + RIVALS).layout.sides == ("The Long Watch", "Rivals")
    assert inchwise.import_roster(RIVALS + RIVALS).layout.sides == ("player-1", "player-2")


def test_import_takes_files_or_standard_input_and_sides(cli):
    Path("watch.txt").write_text(WATCH, "utf-16")
    sides = ("--side", "Defender", "--side", "attacker")
    run = cli("import", "watch.txt", "-", *sides, "--scenario", "reaper", "--json", stdin=RIVALS)
    layout = inchwise.load(run.json)
    assert [f.side for f in layout.fighters] == ["defender"] * 4 + ["attacker"]
    assert (layout.fighters[-1].id, layout.scenario.id) == ("eel-catcher-3", "warcry/reaper")
    assert "watch.txt, line 2: a roster has no bases" in run.err
    assert len(cli("import", "-", "--json", stdin=WATCH).json["fighters"]) == 4


def test_a_layout_names_a_roster_or_a_file_for_each_side(cli):
    Path("watch.txt").write_text(WATCH, "utf-8")
    Path("rivals.txt").write_text(RIVALS, "utf-8")
    Path("band.csv").write_text("name,points\nCook,50")
    with unread_notes() as notes:
        alone, named = inchwise.load("watch.txt"), inchwise.load({"fighters": "watch.txt"})
        two = inchwise.load({"fighters": {"Jo": "watch.txt", "Al": "rivals.txt"}})
        mixed = inchwise.load({"fighters": {"Jo": "rivals.txt", "Al": "band.csv"}})
    assert alone.fighters == named.fighters == inchwise.import_roster(WATCH).layout.fighters
    assert [f.side for f in two.fighters] == ["Jo"] * 4 + ["Al"]
    assert {f.name: f.side for f in mixed.fighters} == {"Eel-catcher": "Jo", "Cook": "Al"}
    assert len(notes) == 2


def test_a_sheets_own_side_must_agree_with_the_layouts(cli):
    Path("band.csv").write_text("name,side\nCook,Al")
    said = cli("check", "-", stdin="fighters: {Jo: band.csv}").err
    assert "band.csv, line 2: the side is 'Al' here, and 'Jo' in the layout" in said


def test_a_layout_that_quotes_a_roster_is_still_a_layout(cli):
    text = "notes: |\n" + "".join(f"  {line}\n" for line in RIVALS.splitlines())
    Path("table.txt").write_text(text, "utf-8")
    layout = inchwise.load("table.txt")
    assert not layout.fighters and "Hill Folk" in layout.notes

"""A battleplan's own map and table, its sidequests, and positions that are only our suggestion."""

import json
from pathlib import Path

import pytest

import inchwise
from inchwise.web.routes import respond
from plots.canvas.look import Look
from plots.pictures import picture_of
from plots.print.cards import cards_for
from plots.print.sheet import sheet_pages
from scenarios.catalogue import scenario_ids, sidequest_ids

MAP = """name: Corners
points:
  - {colour: red, group: dagger, at: [4, 4]}
  - {colour: blue, group: dagger, at: [36, 26]}
"""
WIDE = """name: Wide
matched: true
table: {width: 40, depth: 30}
deployment: corners.yaml
setup: [{place: objective, rules: at the centre}]
"""
PRINTED = """scenario: power-struggle
deployment: {name: Printed, matched: true, points: [
  {colour: red, group: dagger, at: [4, 11]}, {colour: blue, group: dagger, at: [26, 11]}]}
markers:
""" + "".join(f"  - {{kind: objective, at: [{x}, {y}]}}\n" for x in (11, 19) for y in (6, 16))
OURS = "not the published ones"


@pytest.fixture
def wide(cli):
    Path("own").mkdir()
    Path("own/corners.yaml").write_text(MAP)
    Path("own/wide.yaml").write_text(WIDE)
    return "own/wide.yaml"


def generated(**request):
    status, _, reply = respond("generate", json.dumps({"seed": 1, **request}).encode())
    return status, json.loads(reply)


def words_on(page):
    return " ".join(each.text for each in page.words)


@pytest.mark.parametrize("options", [{}, {"fair": True}, {"bare": True}])
def test_a_scenario_brings_its_table_and_map_and_is_saved_whole(wide, options):
    layout = inchwise.generate(wide, seed=1, **options)
    assert (layout.table.width, layout.deployment.name) == (40, "Corners")
    assert layout.markers[0].at == (20, 15, 0)
    inchwise.save(layout, "saved.yaml")
    Path("own/corners.yaml").unlink()
    assert inchwise.load("saved.yaml") == layout


def test_a_named_map_wins_and_so_does_none(wide):
    other = inchwise.generate(wide, seed=1, deployment="first-blood").deployment
    assert other.points[0].start == (8, 15)  # (6, 11), stretched
    inchwise.save(inchwise.generate(wide, seed=1, deployment="none"), "saved.yaml")
    assert inchwise.load("saved.yaml").deployment is None


def test_a_map_that_is_off_the_table_is_refused(wide, cli):
    run = cli("check", "-", stdin=f"scenario: {wide}\ntable: {{width: 30, depth: 22}}\n")
    assert run.status == 2 and "line 2" in run.err and "(36, 26)" in run.err


def test_a_changed_map_file_is_read_again(wide):
    inchwise.scenario(wide)
    Path("own/corners.yaml").write_text(MAP.replace("Corners", "Changed"))
    assert inchwise.scenario(wide).deployment.name == "Changed"


def test_a_matched_pack_keeps_each_battleplan_s_map(wide):
    made = inchwise.pack([wide, "loot-and-pillage"], "p.pdf", matched=True, fair=True, seed=1)
    played = [(e.layout.table.width, e.layout.deployment.name) for e in made.entries]
    assert played == [(40, "Corners"), (30, "Loot and Pillage")]
    assert inchwise.pack([e.file for e in made.entries], "again.pdf", matched=True).seed is None


def test_the_published_map_survives_a_reroll_and_another_scenario_s_table():
    _, first = generated(scenario="loot-and-pillage", sidequests=["stolen-wares"])
    _, again = generated(layout=first["layout"], fair=True, seed=2)
    assert again["layout"]["sidequests"] == ["warcry/stolen-wares"]
    points = {
        (p["colour"], p["group"]): (*p["at"], p["round"])
        for p in again["layout"]["deployment"]["points"]
    }
    assert (points["red", "dagger"], points["blue", "hammer"]) == ((0, 3, 2), (15, 19, 1))
    table = {"scenario": "reaper", "deployment": "first-blood"}
    assert inchwise.generate("loot-and-pillage", table=table).deployment.name == "Loot and Pillage"


def test_the_server_reads_no_file_for_a_map_or_a_sidequest(wide):
    for request in (
        {"scenario": {"name": "Mine", "table": {"diameter": 90}, "deployment": "own/corners.yaml"}},
        {"scenario": "reaper", "sidequests": [wide]},
    ):
        status, reply = generated(**request)
        assert status == 422 and "file" in reply["faults"][0]


def test_sidequests_add_their_setup_and_are_saved_apart(cli):
    Path("mine.yaml").write_text("name: Mine\nsetup: [{place: hoard, rules: on the floor}]\n")
    added = "--sidequest", "Stolen Wares", "--sidequest", "mine.yaml"
    assert cli("generate", "reaper", *added, "--seed", 1, "-o", "a.json").status == 0
    Path("mine.yaml").unlink()
    saved = json.loads(Path("a.json").read_text())
    assert (saved["scenario"], saved["sidequests"][0]) == (
        "warcry/reaper",
        "warcry/stolen-wares",
    )
    assert [marker["kind"] for marker in saved["markers"]] == ["treasure"] * 3 + ["hoard"]
    assert inchwise.check("a.json")
    assert inchwise.check(saved | {"sidequests": []}).verdict == "illegal"
    kept = inchwise.generate(table="a.json", sidequests=["stolen-wares", "an-early-grave"])
    assert [each.name for each in kept.scenario.sidequests] == [
        "Stolen Wares",
        "Mine",
        "An Early Grave",
    ]


def test_a_sidequest_may_name_the_battleplans_pick_but_gives_no_points_that_cannot_count():
    mine = {"name": "Mine", "setup": [{"place": "hoard", "rules": "on the seat"}]}
    layout = inchwise.generate("on-top-of-the-realm", seed=1, sidequests=[mine])
    assert inchwise.ask(layout, "h1 on the seat")
    with pytest.raises(inchwise.InputError, match="not won on points"):
        inchwise.generate("on-top-of-the-realm", seed=1, sidequests=["stolen-wares"])


def test_a_sidequest_leaves_the_scoring_to_the_battleplan():
    played = inchwise.load({"scenario": "reaper", "sidequests": "conquering-the-land"}).scenario
    alone = inchwise.scenario("reaper")
    assert (played.id, played.scoring, played.battleplan) == (alone.id, alone.scoring, alone)
    assert [guide.lines for guide in played.guides] == ["quarters"]


@pytest.mark.parametrize(
    ("scenario", "sidequest", "cause"),
    [
        ("reaper", "run-interferance", "Did you mean 'warcry/run-interference'?"),
        ("reaper", "ley-lines", "is a battleplan, not a sidequest"),
        ("occupy", "stolen-wares", "is for Warcry"),
        ("", "stolen-wares", "none is named"),
        ("reaper", "[1]", "a name, a file or its own keys"),
        ("reaper", "{name: Mine, deployment: none}", "no table or deployment"),
        ("savage-ritual", "{name: Mine, setup: [{pick: edge, name: site}]}", "called 'site'"),
    ],
)
def test_a_sidequest_that_cannot_be_added_is_refused_at_its_line(scenario, sidequest, cause, cli):
    run = cli("check", "-", stdin=f"scenario: {scenario}\nsidequests: [{sidequest}]\n")
    assert run.status == 2 and "line 2" in run.err and cause in run.err


def test_a_sidequest_is_shown_and_listed_but_is_no_battleplan(cli):
    assert len(sidequest_ids()) == 6 and set(sidequest_ids()).isdisjoint(scenario_ids())
    assert cli("show", "Run Interference", "--json").json["sidequest"]
    battleplans, sidequests = cli("list").out.split("Sidequests")
    assert "stolen-wares" in sidequests and "stolen-wares" not in battleplans
    for command in (["generate"], ["pack", "-o", "p.pdf"]):
        run = cli(*command, "stolen-wares")
        assert run.status == 2 and "--sidequest" in run.err


def test_an_event_keeps_to_a_deck_and_gives_a_round_its_sidequest(cli):
    rounds = [{"sidequests": ["stolen-wares"]}, "any", "any"]
    event = {"pack": "scales of talaxis", "matched": True, "rounds": rounds}
    layouts = [entry.layout for entry in inchwise.pack(event, "p.pdf").entries]
    assert {each.scenario.pack for each in layouts} == {"Scales of Talaxis"}
    assert {each.deployment.name for each in layouts} == {
        "Staggered Lines",
        "Chasm",
        "Lurking Threats",
    }
    assert [len(each.markers) for each in layouts] == [3, 0, 0]


def test_list_and_pack_keep_to_an_edition(cli):
    names = {line["name"] for line in cli("list", "--edition", 2, "--json").lines}
    assert {"Ley Lines", "Vendetta"} <= names and names.isdisjoint({"Breakout", "Occupy"})
    event = {"scenarios": ["breakout", "reaper"], "edition": 2, "rounds": 2}
    assert {e.layout.scenario.name for e in inchwise.pack(event, "p.pdf").entries} == {"Reaper"}
    for flags, cause in (
        (["--pack", "nightmare-quest", "--matched"], "nothing to draw"),
        (["--deck", "rumbel-pack"], "Did you mean 'rumble-pack'"),
        (["--edition", 3], "no edition 3"),
    ):
        run = cli("pack", *flags, "-o", "p.pdf")
        assert run.status == 2 and cause in run.err


def test_a_matched_event_does_not_repeat_a_battleplan_with_another_sidequest(cli):
    layout = inchwise.generate("reaper", seed=1, sidequests="an-early-grave")
    with pytest.raises(inchwise.InputError, match="Reaper is played twice"):
        inchwise.pack([layout, "reaper"], "p.pdf", matched=True)


@pytest.mark.parametrize("scenario", [s.id for s in inchwise.catalogue() if s.map_unknown])
def test_suggested_positions_are_symmetric_and_fair(scenario):
    layout = inchwise.generate(scenario, seed=3)
    spots = {(marker.kind, *marker.at) for marker in layout.markers}
    assert spots == {(kind, 30 - x, 22 - y, z) for kind, x, y, z in spots}
    assert inchwise.fairness(layout).imbalance == pytest.approx(0)


def test_every_output_says_that_suggested_positions_are_ours(cli):
    assert OURS in cli("generate", "power-struggle", "--seed", 1, "-o", "a.yaml").out
    layout = inchwise.amend("a.yaml", {"seed": None, "name": "Edited"})
    assert OURS in cli("check", "a.yaml").out
    assert OURS in generated(scenario="power-struggle")[1]["unpublished"][0]
    assert OURS in json.dumps(inchwise.export_mission(layout).mission)
    assert OURS in words_on(picture_of(layout, Look()))
    for page in (*sheet_pages(layout, Look()), *cards_for(layout, Look())):
        assert OURS in words_on(page)
    moved = inchwise.amend(inchwise.move(layout, "o1", [5, 5]), {"at": [25, 5]}, id="o2")
    assert "The positions of o3 and o4 are" in " ".join(inchwise.check(moved).notes)


def test_sheets_and_cards_print_each_sidequest():
    layout = inchwise.generate("reaper", seed=1, sidequests=["an-early-grave"])
    for pages in (sheet_pages(layout, Look()), cards_for(layout, Look())):
        words = " ".join(map(words_on, pages))
        assert "AN EARLY GRAVE" in words and layout.scenario.sidequests[0].summary in words


def test_the_printed_map_is_given_once_and_kept(cli):
    """Its spots happen to be those that Inchwise would suggest, and are still not called ours."""
    Path("printed.yaml").write_text(PRINTED)
    terrain = "--collection", "built-in", "--fair"
    made = cli("generate", "--table", "printed.yaml", *terrain, "-o", "a.yaml")
    packed = cli(
        "pack", "printed.yaml", *terrain, "--matched", "--sidequest", "stolen-wares", "-o", "p.pdf"
    )
    assert "Inchwise's own" not in made.out + packed.err and "stand-in" not in made.out
    for layout in map(inchwise.load, ("a.yaml", "p-layouts/round-1-table-1.yaml")):
        assert [m.at[:2] for m in layout.markers[:4]] == [(11, 6), (11, 16), (19, 6), (19, 16)]
        assert layout.terrain and layout.deployment.name == "Printed"
    assert len(layout.markers) == 7


@pytest.mark.parametrize("name", ["Knife to the Back", "knife-to-the-back", "Knife in the Back"])
def test_a_map_has_its_card_s_title_and_answers_to_its_old_one(name):
    assert inchwise.load({"deployment": name}).deployment.name == "Knife to the Back"

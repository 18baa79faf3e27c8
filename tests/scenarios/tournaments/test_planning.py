"""What an event plays, and on what. Nothing here is printed."""

from itertools import pairwise
from pathlib import Path

import pytest
import yaml

import inchwise
from scenarios.generate.terrain.deployment_room import has_room
from scenarios.setup.fairness import fairness
from scenarios.tournaments.planning import plan
from scenarios.tournaments.sources import sized, sources_in, tournament_of

CRATES = {"pieces": [{"name": "Crate", "count": 8, "width": 2, "depth": 2, "platforms": 2}]}
FENCES = {"pieces": [{"name": "Fence", "count": 8, "width": 3, "depth": 0.5, "height": 1}]}


@pytest.fixture(autouse=True)
def in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def planned_from(sources, rounds=None, tables=None):
    return plan(sized(tournament_of(sources, rounds, tables), rounds, tables))


def planned(text=None, **keys):
    return planned_from(sources_in(text or yaml.safe_dump(keys), "event.yaml"))


def scenarios(made, table=1):
    return [battle.layout.scenario.id.partition("/")[2] for battle in made.on_table(table)]


def maps(made, table=1):
    return [battle.layout.deployment.id for battle in made.on_table(table)]


def saved(name, scenario="ley-lines", **options):
    inchwise.save(inchwise.generate(scenario, **options), name)
    return inchwise.load(name)


@pytest.mark.parametrize(("rounds", "seed"), [(12, 1), (4, 2), (4, 3)])
def test_matched_play_repeats_nothing_and_keeps_its_terrain(rounds, seed):
    made = planned(matched=True, rounds=rounds, tables=2, seed=seed)
    assert len(set(scenarios(made))) == len(set(maps(made))) == rounds
    assert (scenarios(made, 2), maps(made, 2)) == (scenarios(made), maps(made))
    assert len({battle.layout.terrain for battle in made.matches}) == 2
    for battle in made.matches:
        layout = battle.layout
        assert layout.scenario.matched and layout.deployment.matched
        assert layout.terrain == made.on_table(battle.table)[0].layout.terrain
        assert layout.colours == made.on_table(1)[battle.round - 1].layout.colours != {}
        assert inchwise.check(layout, hints=False).verdict == "legal"
        assert has_room(layout.deployment, layout.table, layout.terrain, 3)


def test_one_terrain_serves_scenarios_that_each_need_their_own():
    rounds = ["higher-ground", "fallen-fortress", "vantage-point", "ley-lines", "bring-to-ruin"]
    made = planned(rounds=rounds, seed=1)
    assert scenarios(made) == rounds
    assert len({battle.layout.terrain for battle in made.matches}) == 1
    assert all(inchwise.check(battle.layout, hints=False) for battle in made.matches)


def test_a_drawn_round_never_takes_what_a_later_one_names():
    last = {"scenario": "reaper", "deployment": "first-blood"}
    made = planned(matched=True, rounds=["any"] * 11 + [last], seed=5)
    assert scenarios(made).index("reaper") == maps(made).index("first-blood") == 11


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"rounds": 26}, "26 rounds are too many.* only 25 maps.*play 25 rounds"),
        ({"rounds": 3, "scenarios": ["raze", "reaper"]}, "only 2 scenarios.*name more"),
        ({"rounds": 3, "scenarios": ["raze", "raze", "reaper"]}, "only 2 scenarios"),
        ({"rounds": ["raze", "raze"]}, "round 2: Raze is played twice.*name another"),
        ({"rounds": [{"deployment": "first-blood"}] * 2}, "First Blood is played twice.*own map"),
        ({"rounds": ["seize-territory"]}, "not a matched-play scenario.*list --matched"),
        ({"scenarios": ["seize-territory"]}, "not a matched-play scenario"),
        ({"rounds": [{"deployment": "none"}]}, "needs a deployment map.*give it a `deployment`"),
        ({"rounds": [{"deployment": "hold-out"}]}, "not a matched-play map.*of your own"),
        ({"game": "wyrdcry"}, "Wyrdcry has no matched-play.*leave out `matched`"),
    ],
)
def test_matched_play_refuses(keys, cause):
    with pytest.raises(inchwise.InputError, match=cause):
        planned(matched=True, **keys)


def own_map(name, depth=4):
    edges = {"red": "west", "blue": "east"}
    zones = [{"colour": colour, "edge": edge, "depth": depth} for colour, edge in edges.items()]
    return {"name": name, "zones": zones}


def written(file, **keys):
    Path(file).write_text(yaml.safe_dump(keys), "utf-8")
    return file


def own_scenario(name, **keys):
    return written(f"{name}.yaml", name=name, setup=[{"place": "objective"}], **keys)


def test_matched_play_takes_an_organisers_own_maps():
    markers = [{"kind": "objective", "at": [x, y]} for x in (9, 21) for y in (5, 17)]
    printed = {"scenario": "power-struggle", "deployment": own_map("Printed"), "markers": markers}
    rounds = [
        {"scenario": "raze", "deployment": written("map.yaml", **own_map("In a file"))},
        {"deployment": own_map("Inline")},
        own_scenario("mine", matched=True, deployment=own_map("Its own")),
        {"layout": written("printed.yaml", **printed)},
    ]
    made = planned(matched=True, rounds=rounds, collection="built-in")
    names = [match.layout.deployment.name for match in made.matches]
    assert names == ["In a file", "Inline", "Its own", "Printed"]
    assert all(inchwise.check(match.layout, hints=False) for match in made.matches)


def test_a_game_with_no_matched_maps_is_played_on_its_scenarios_own():
    own = {"game": "realm-of-chaos", "matched": True}
    pool = [own_scenario(name, deployment=own_map(name), **own) for name in "ab"]
    made = planned(matched=True, rounds=2, scenarios=[*pool, own_scenario("no-map", **own)])
    assert {match.layout.deployment.name for match in made.matches} == {"a", "b"}


def test_an_organisers_own_files_are_refused_with_the_cure():
    with pytest.raises(inchwise.InputError, match="add `matched: true` to its file"):
        planned(matched=True, rounds=[own_scenario("mine")])
    with pytest.raises(inchwise.InputError, match="add a `deployment` to its layout"):
        planned(matched=True, rounds=[{"layout": written("a.yaml", scenario="raze")}])
    rounds = [{"scenario": "raze", "deployment": own_map("Deep", 14)}]
    with pytest.raises(
        inchwise.InputError, match=r"event.yaml, line \d+: round 1, table 2: .*name"
    ):
        planned(rounds=rounds, tables=[{}, {"table": {"width": 12, "depth": 12}}])


def test_a_short_list_comes_round_again_and_a_long_one_is_drawn_from():
    named = [inchwise.scenario(name) for name in ("raze", "reaper", "isolated")]
    again = planned_from(named[:2], rounds=5)
    assert scenarios(again) == ["raze", "reaper", "raze", "reaper", "raze"]
    assert len(set(maps(again))) == 5
    drawn = scenarios(planned_from(named, rounds=2))
    assert len(set(drawn)) == 2 and set(drawn) < {"raze", "reaper", "isolated"}


def test_the_seed_decides_and_another_table_changes_no_other():
    first = planned(matched=True, tables=1, seed=4)
    assert planned(matched=True, tables=2, seed=4).on_table(1) == first.matches
    assert planned(matched=True, tables=1, seed=5).matches[0].layout != first.matches[0].layout
    assert planned(matched=True, name="A").matches == planned(matched=True, name="A").matches


def test_each_table_has_its_own_collection():
    tables = [{"collection": FENCES}, {"count": 2}]
    made = planned(rounds=["raze"], collection=CRATES, tables=tables)
    names = [{feature.name for feature in battle.layout.terrain} for battle in made.matches]
    assert names == [{"Fence"}, {"Crate"}, {"Crate"}]


def test_a_collection_that_cannot_serve_a_round_is_named():
    with pytest.raises(
        inchwise.NoSetupError, match=r"table 2: .*Higher Ground needs.*`collection`"
    ):
        planned(rounds=["raze", "higher-ground"], tables=[{}, {"collection": FENCES}])


def test_fair_tables_are_within_half_an_inch():
    made = planned(rounds=["treasure-hunters", "the-hidden-vault"], tables=2, fair=True)
    assert len(made.matches) == 4
    assert all(fairness(battle.layout).imbalance <= 0.5 for battle in made.matches)
    assert made.notes == ()


def test_a_round_that_cannot_be_fair_is_reported():
    points = [
        {"colour": "red", "group": "dagger", "at": [13, 11]},
        {"colour": "blue", "group": "dagger", "at": [30, 11]},
    ]
    rounds = [{"scenario": "the-cursed-relic", "deployment": {"points": points}}]
    (note,) = planned(rounds=rounds, tables=2, fair=True).notes
    assert note.startswith("Round 1, tables 1 and 2: no fair setup")


def test_fresh_terrain_changes_every_round():
    made = planned(rounds=["raze", "reaper", "raze"], fresh_terrain=True)
    assert len(made.matches) == 3
    assert all(a.layout.terrain != b.layout.terrain for a, b in pairwise(made.matches))


def test_each_game_of_a_mixed_event_keeps_its_own_terrain():
    made = planned(rounds=["raze", "occupy", "reaper", "the-clash", "victory-and-points"])
    layouts = [battle.layout for battle in made.matches]
    assert layouts[0].terrain == layouts[2].terrain != layouts[1].terrain
    assert [layout.table.width for layout in layouts] == [30, 36, 30, 30, 72]
    assert all(inchwise.check(layout, hints=False) for layout in layouts)
    assert made.notes == ("Table 1: the terrain changes for rounds 2, 3, 4 and 5.",)


def test_saved_layouts_are_played_as_they_stand():
    layouts = [saved("a.yaml", seed=1), saved("b.yaml", seed=2, bare=True)]
    made = planned_from(layouts, tables=2)
    assert [battle.layout for battle in made.matches] == [layouts[0]] * 2 + [layouts[1]] * 2
    assert made.seed is None
    dealt = planned_from(layouts, rounds=1, tables=2)
    assert [(b.round, b.table, b.layout) for b in dealt.matches] == [
        (1, 1, layouts[0]),
        (1, 2, layouts[1]),
    ]


def test_terrain_that_stands_serves_the_other_rounds():
    layout = saved("a.yaml", seed=1)
    for keys in (
        {"rounds": ["treasure-hunters", {"layout": "a.yaml"}]},
        {"rounds": ["treasure-hunters", "reaper"], "tables": [{"layout": "a.yaml"}]},
    ):
        made = planned(**keys)
        assert {battle.layout.terrain for battle in made.matches} == {layout.terrain}
        assert {marker.kind for marker in made.matches[0].layout.markers} == {"treasure"}


def test_a_layout_without_terrain_takes_a_named_collection_and_keeps_its_markers():
    layout = saved("a.yaml", seed=1, bare=True)
    (battle,) = planned(rounds=[{"layout": "a.yaml"}], collection=CRATES).matches
    assert battle.layout.markers == layout.markers and len(battle.layout.terrain) == 8
    assert inchwise.check(battle.layout, hints=False)


def test_an_illegal_layout_is_never_packed():
    Path("a.yaml").write_text("scenario: ley-lines\nmarkers: [{kind: objective, at: [1, 1]}]")
    with pytest.raises(
        inchwise.NoSetupError, match=r"a\.yaml.*round 1, table 1.*o1 is.*inchwise check"
    ):
        planned(rounds=[{"layout": "a.yaml"}])


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("name: A\nrounds:\n  - raze\n  - reeper", 4, "reaper"),
        ("name: A\nrounds:\n  - raze\n  - scenario: raze\n    deployment: first-blod", 5, "blood"),
        ("rounds: [raze]\ntables:\n  - A\n  - collection: nowhere.yaml", 4, "nowhere.yaml"),
        ("rounds: [raze]\ntables:\n  - collection:\n      pieces:\n       - name: A", 5, "width"),
        ("name: A\nrounds:\n  - layout: nowhere.yaml", 3, "nowhere.yaml"),
        ("name: A\nrounds:\n  - {layout: a.yaml, scenario: raze}", 3, "its own scenario"),
        ("matched: true\ntables: 0", 2, "from 1 to 200"),
        ("matched: true\nrounds: 2.5", 2, "from 1 to 200"),
        ("matched: true\nrounds: 1e9", 2, "from 1 to 200"),
        ("matched: true\ntabels: 3", 2, "tables"),
        ("scenario: raze\nrounds: 3", 1, "scenarios"),
        ("name: A\nname: B\nrounds: [raze]", 2, "given twice$"),
        ("name: A\ngame: chess", 2, "no game"),
        ("name: A\nrounds: 3", 2, "name a scenario"),
        ("matched: true\nrounds:\n  - raze\n  - raze", 4, "twice"),
    ],
)
def test_a_fault_in_an_event_file_has_its_line(text, line, cause):
    with pytest.raises(inchwise.InputError, match=f"event.yaml, line {line}: .*{cause}"):
        planned(text)


@pytest.mark.parametrize(
    "text",
    [
        "rounds: [raze, reaper]\ntables: 2",
        "Rounds: Raze, Reaper\nTables: '2'",
        "rounds: [{scenario: raze}, {Scenario: warcry/reaper}]\ntables: [1, 2]",
        '{"rounds": ["raze", "reaper"], "tables": [{"count": 2}]}',
    ],
)
def test_ways_to_write_the_same_event(text):
    made = planned(text)
    assert scenarios(made) == ["raze", "reaper"] and len(made.matches) == 4

"""Card Creator missions in and out. Expected positions are worked out from the tool's rules."""

import json
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import inchwise
from scenarios.formats.card_creator.file import CARD_GAME
from scenarios.formats.deployment import deployments

EXAMPLE = Path(__file__).parents[4] / "examples" / "mission.json"
PREFIXES = [c + g for c, g in product(("red", "blue", "green"), ("Dagger", "Shield", "Hammer"))]


def group(prefix, x, y, turn=1, **more):
    values = {"XValue": str(x), "YValue": str(y), "Turn": str(turn), **more}
    return {prefix + ending: value for ending, value in values.items()}


def objectives(*spots):
    return {
        f"objective{slot}{ending}": str(value)
        for slot, (x, y) in enumerate(spots, 1)
        for ending, value in (("XValue", x), ("YValue", y), ("Icon", 1))
    }


def places(layout):
    return {(p.colour, p.group, p.round, p.start, p.end) for p in layout.deployment.points}


def imported(mission, **options):
    return inchwise.import_mission(mission, **options).layout


@pytest.mark.parametrize(
    ("at", "stretches"),
    [
        ((3, 0), {((0, 0), (15, 0))}),
        ((14.9, 22), {((0, 22), (15, 22))}),
        ((15.1, 0), {((15, 0), (30, 0))}),
        ((15, 22), {((0, 22), (30, 22))}),
        ((0, 10), {((0, 0), (0, 11))}),
        ((30, 12), {((30, 11), (30, 22))}),
        ((0, 11), {((0, 0), (0, 22))}),
        ((0, 0), {((0, 0), (15, 0)), ((0, 0), (0, 11))}),
        ((30, 0), {((15, 0), (30, 0)), ((30, 0), (30, 11))}),
        ((0, 22), {((0, 22), (15, 22)), ((0, 11), (0, 22))}),
        ((30, 22), {((15, 22), (30, 22)), ((30, 11), (30, 22))}),
    ],
)
@pytest.mark.parametrize("line", [{"RenderMode": "line"}, {"Line": True}, {"Line": "true"}])
def test_a_line_is_a_stretch_of_edge(at, stretches, line):
    layout = imported(group("redShield", *at, 2, **line))
    expected = {("red", "shield", 2, *stretch) for stretch in stretches}
    assert places(layout) == expected
    assert places(imported(inchwise.export_mission(layout).mission)) == expected


@pytest.mark.parametrize(
    "style",
    [
        *({"RenderMode": mode} for mode in ("short", "edge", "centre", "center", "none")),
        {"Line": False},
        {"Line": "false"},
        {"RenderMode": "edge", "Line": True},
        {},
    ],
)
def test_every_other_mode_is_a_point(style):
    assert places(imported(group("blueHammer", 15, 0, **style))) == {
        ("blue", "hammer", 1, (15, 0), None)
    }


def test_a_line_on_no_edge_is_a_point_and_says_so():
    layout, notes = inchwise.import_mission(group("redDagger", 6, 7, RenderMode="line"))
    assert places(layout) == {("red", "dagger", 1, (6, 7), None)}
    assert "red dagger" in notes[0] and "read as a point" in notes[0]


def test_absent_and_hidden_groups_are_left_out_whatever_they_hold():
    layout, notes = inchwise.import_mission(
        {
            **group("redDagger", 6, 7),
            **group("redShield", "", "junk", 0),
            **group("blueDagger", 99, 7),
            **group("greenHammer", 1, 2, 4),
            "removeBlueDeployment": True,
            "removeGreenDeployment": "false",
        }
    )
    assert places(layout) == {
        ("red", "dagger", 1, (6, 7), None),
        ("green", "hammer", 4, (1, 2), None),
    }
    assert notes == ["Left out: the blue groups, which the card hides."]


def test_a_hidden_map_has_no_markers():
    mission = {**group("redDagger", 6, 7), **objectives((4, 5)), "removeDeployment": True}
    layout, notes = inchwise.import_mission(mission)
    assert (layout.deployment, layout.markers, layout.scenario.setup) == (None, (), ())
    assert notes == ["Left out: the red groups and 1 marker, which the card hides."]


def test_what_every_new_card_has_is_neither_a_note_nor_a_name():
    mission = group("redDagger", 6, 7) | group("greenShield", 15, 19)
    mission |= {"removeGreenDeployment": True, "missionType": "Deployment", "missionName": "Ford"}
    layout, notes = inchwise.import_mission(mission)
    assert (layout.scenario.name, notes) == ("Ford", [])
    mission |= {"greenShieldXValue": "2", "missionType": "Twist", "imageUrl": "ford.png"}
    layout, notes = inchwise.import_mission(mission)
    assert layout.scenario.name == "Ford"
    assert notes == [
        "Left out: the green groups, which the card hides.",
        "Left out: the card's pictures.",
        "Left out: the card's type, 'Twist'.",
    ]


def test_a_cleared_box_is_0():
    layout = imported(
        group("redDagger", "", 7) | group("redHammer", 1, 1, "") | objectives((4, ""))
    )
    assert places(layout) == {("red", "dagger", 1, (0, 7), None)}
    assert layout.markers[0].at == (4, 0, 0)


def test_bold_text_loses_its_marks():
    mission = objectives((4, 5)) | {"textValue": "**Twist:** roll 2 * 3 **dice**."}
    assert imported(mission).scenario.summary == "Twist: roll 2 * 3 dice."


@pytest.mark.parametrize(
    ("icon", "kind"), list(enumerate(["objective", *["treasure"] * 8, "dot", "dot"], 1))
)
def test_an_icon_goes_both_ways(cli, icon, kind):
    inchwise.save(imported(objectives((4, 5)) | {"objective1Icon": str(icon)}), "a.yaml")
    assert inchwise.load("a.yaml").markers[0].kind == kind
    assert inchwise.check("a.yaml").verdict == "legal"
    mission, left_out = inchwise.export_mission("a.yaml")
    assert (mission["objective1Icon"], left_out) == (str(icon), [])


def test_an_icon_that_the_tool_lacks_is_noted_and_never_exported():
    layout, notes = inchwise.import_mission(objectives((4, 5)) | {"objective1Icon": "12"})
    assert notes == ["The tool has no icon 12, so o1 is read as objective."]
    assert inchwise.export_mission(layout).mission["objective1Icon"] == "1"


def test_icons_say_which_of_a_scenarios_markers_is_which():
    scenario = {"name": "Mixed", "setup": [{"place": k} for k in ("tunnel", "treasure")]}
    mission = objectives((4, 5), (9, 9), (20, 5)) | {"objective1Icon": "11", "objective2Icon": "5"}
    layout, notes = inchwise.import_mission(mission, scenario=scenario)
    assert {m.at[0]: m.kind for m in layout.markers} == {4: "dot", 9: "treasure", 20: "tunnel"}
    assert "objective icon of tunnel3 is read as tunnel" in notes[-1]


def test_treasure_is_exported_as_treasure_and_another_kind_is_noted():
    markers = [{"kind": "treasure", "at": [4, 5]}, {"kind": "hoard", "at": [9, 5], "tags": ["big"]}]
    mission, left_out = inchwise.export_mission({"markers": markers})
    assert (mission["objective1Icon"], mission["objective2Icon"]) == ("2", "1")
    assert left_out == ["which markers are hoard: they have another kind's icon", "the tags of h1"]


@pytest.mark.parametrize(("letter", "kept"), [("W", 9), ("i", 20)])
def test_text_is_cut_to_one_line_by_its_width_and_the_rest_is_named(letter, kept):
    """At 16 pixels a W is 15.8, an i 4.4, and a space or a full stop 5.1.

    So a word of five Ws and its space take 84.2, and 800 has room for nine and three full stops.
    """
    mission, left_out = inchwise.export_mission({"notes": "\n".join([letter * 5] * 20)})
    rest = " ".join([letter * 5] * (20 - kept))
    assert mission["textValue"].split(" ") == [letter * 5] * kept + ["..."] * bool(rest)
    assert left_out == [f"the text that does not fit above the map, '{rest}'"] * bool(rest)


def test_a_file_of_the_2026_remake_is_refused_as_that(cli):
    remake = {"players": [{"color": "blue", "points": [{"position": "R2C3"}]}]}
    run = cli("import", "-", stdin=json.dumps(remake))
    assert run.status == 2 and "2026 remake" in run.err and "no inches" in run.err


def test_the_example_and_an_export_have_the_tools_keys_and_no_others():
    expected = {p + e for p in PREFIXES for e in ("XValue", "YValue", "Turn", "RenderMode")}
    for slot in range(1, 9):
        expected |= {f"objective{slot}{e}" for e in ("XValue", "YValue", "Icon", "RenderMode")}
    expected |= {f"remove{colour}Deployment" for colour in ("Red", "Blue", "Green", "")}
    expected |= {"missionName", "missionType", "textValue", "textFontSize", "symmetrical"}
    expected |= {"orientation", "white", "removeBorder", "groupStyle", "bgselected", "map"}
    expected |= {"imageProperties", "imageUrl", "base64Image", "customBackgroundUrl"}
    expected |= {"customBackgroundProperties", "base64CustomBackground"}
    example = json.loads(EXAMPLE.read_text("utf-8"))
    exported, left_out = inchwise.export_mission(imported(example))
    assert (exported["textValue"], left_out) == (example["textValue"], [])
    for mission in (example, exported):
        assert set(mission) == expected
        assert mission["imageProperties"] == {"offsetX": 0, "offsetY": 0, "scalePercent": 100}


def test_the_card_is_its_own_scenario(cli):
    assert cli("import", EXAMPLE, "-o", "a.yaml", "-o", "a.svg").status == 0
    layout = inchwise.load("a.yaml")
    assert (layout.name, layout.scenario.name) == ("The Drowned Bell", "The Drowned Bell")
    assert layout.scenario.summary == json.loads(EXAMPLE.read_text("utf-8"))["textValue"]
    assert [marker.at for marker in layout.markers] == [(15, 11, 0), (10, 16, 0), (20, 6, 0)]
    assert cli("check", "a.yaml").status == 0
    moved = cli("import", EXAMPLE, "--json").json
    moved["markers"][1]["at"] = [11, 16]
    assert inchwise.check(moved).verdict == "illegal"


def test_a_scenario_names_the_markers_and_takes_them_in_any_legal_order():
    ring = [(11, 11), (19, 11), (15, 7), (15, 15)]
    mission = {**objectives(*ring, (15, 11)), "missionName": "Mine", "textValue": "Fog."}
    layout, notes = inchwise.import_mission(mission, scenario="treasure-hunters")
    assert (layout.scenario.id, layout.name, layout.notes) == (
        "warcry/treasure-hunters",
        "Mine",
        "Fog.",
    )
    assert {marker.kind for marker in layout.markers} == {"treasure"}
    assert layout.markers[0].at == (15, 11, 0) and "order" in notes[0]
    assert inchwise.check(layout).verdict == "legal"


def test_markers_that_break_the_scenario_are_imported_with_a_warning(cli):
    mission = json.dumps(objectives((15, 11), (17, 11), (11, 11), (15, 7), (15, 15)))
    run = cli("import", "-", "--scenario", "treasure-hunters", stdin=mission)
    assert run.status == 0 and "illegal" in run.err
    assert cli("check", "-", "--json", stdin=run.out).json["verdict"] == "illegal"


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("redDaggerXValue", "six", "not a length"),
        ("redDaggerXValue", "NaN", "not a length"),
        ("redDaggerYValue", "23", "off the table"),
        ("redDaggerTurn", "1.5", "whole number"),
        ("redDaggerTurn", "-1", "whole number"),
        ("redDaggerRenderMode", "wavy", "short, edge, centre, none or line"),
        ("objective1XValue", [1], "not a length"),
        ("removeRedDeployment", "maybe", "true or false"),
        ("missionName", {"a": 1}, "text is needed"),
    ],
)
def test_a_bad_value_is_named_with_its_line(cli, name, value, cause):
    mission = {**group("redDagger", 6, 7), **objectives((4, 5)), name: value}
    Path("m.json").write_text(json.dumps(mission, indent=1), "utf-8")
    run = cli("import", "m.json", "-o", "a.yaml")
    assert run.status == 2 and not Path("a.yaml").exists()
    assert f"m.json, line {list(mission).index(name) + 2}: {name}" in run.err and cause in run.err


@pytest.mark.parametrize("text", ["[]", "{}", '{"scenario": "raze"}', "words"])
def test_another_kind_of_file_is_refused(cli, text):
    run = cli("import", "-", stdin=text)
    assert run.status == 2 and "not a Card Creator mission" in run.err


def test_an_export_says_what_it_left_out(cli):
    tower = {"id": "tower", "footprint": [[8, 5], [14, 5], [14, 9], [8, 9]]}
    markers = [{"kind": "treasure", "at": [9.125, 6, 3 * (n == 0)]} for n in range(9)]
    layout = {"terrain": [{**tower, "platforms": [{"id": "top", "height": 3}]}], "markers": markers}
    run = cli("export", "-", "--json", stdin=json.dumps(layout))
    assert (run.json["objective8XValue"], run.json["redDaggerTurn"]) == ("9.125", "0")
    for said in ("terrain (1 feature)", "height of t1", "t9"):
        assert said in run.err


def test_a_line_that_a_card_cannot_show_is_left_out_not_moved():
    layout = imported(group("redDagger", 3, 0, RenderMode="line") | group("blueDagger", 9, 9))
    red, blue = layout.deployment.points
    shorter = replace(layout.deployment, points=(replace(red, end=(10, 0)), blue))
    mission, left_out = inchwise.export_mission(replace(layout, deployment=shorter))
    assert (mission["redDaggerTurn"], mission["blueDaggerTurn"]) == ("0", "1")
    assert "red Dagger" in left_out[0]


def test_another_size_of_table_is_refused(cli):
    run = cli("export", "-", "-o", "m.json", stdin="scenario: wyrdcry/occupy")
    assert run.status == 2 and '36" x 36"' in run.err and not Path("m.json").exists()


def test_neither_command_replaces_its_input(cli):
    Path("m.json").write_bytes(EXAMPLE.read_bytes())
    assert cli("import", "m.json", "-o", "m.json").status == 2
    assert cli("import", "m.json", "-o", "a.json").status == 0
    assert cli("export", "a.json", "-o", "a.json").status == 2
    assert Path("m.json").read_bytes() == EXAMPLE.read_bytes()
    assert inchwise.load("a.json").name == "The Drowned Bell"


@pytest.mark.parametrize("known", deployments(CARD_GAME), ids=lambda known: known.id)
def test_every_built_in_map_comes_back_by_name(known):
    mission, _ = inchwise.export_mission({"scenario": "warcry/reaper", "deployment": known.id})
    assert imported(mission).deployment.id == known.id


spots = st.tuples(st.integers(0, 300), st.integers(0, 220)).map(lambda at: (at[0] / 10, at[1] / 10))
words = st.text("aZé$<\"':#-", min_size=1, max_size=30).map(lambda text: f"A{text}Z")


@given(
    st.dictionaries(st.sampled_from(PREFIXES), st.tuples(spots, st.integers(1, 5)), min_size=1),
    st.lists(spots, max_size=8),
    st.tuples(words, words),
)
def test_a_mission_survives_a_saved_layout(tmp_path_factory, groups, markers, texts):
    mission = objectives(*markers) | {"missionName": texts[0], "textValue": texts[1]}
    if markers:
        mission["objective1Icon"] = "4"
    for prefix, (at, turn) in groups.items():
        mission |= group(prefix, *at, turn)
    path = tmp_path_factory.getbasetemp() / "mission-layout.yaml"
    inchwise.save(imported(mission), path)
    again, left_out = inchwise.export_mission(path)
    assert left_out == []
    for name, value in mission.items():
        assert again[name] == value or float(again[name]) == float(value)

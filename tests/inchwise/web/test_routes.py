import base64
import re
from pathlib import Path

import pytest
import shapely

import inchwise
from inchwise.web.routes import ROUTES
from tests.inchwise.web.kit import call

TOWER = {
    "id": "tower",
    "footprint": [[16, 12], [20, 12], [20, 16], [16, 16]],
    "platforms": [{"id": "top", "height": 3}],
}
HUNT = {
    "scenario": "warcry/treasure-hunters",
    "terrain": [TOWER],
    "markers": [{"id": "t1", "kind": "treasure", "at": [15, 11]}],
}


@pytest.mark.parametrize("scenario", [each.id for each in inchwise.catalogue()])
def test_every_scenario_can_be_shown_cleared_finished_and_scored(scenario):
    table = call("generate", scenario=scenario, seed=1)
    assert table["verdict"] == "legal"
    cleared = call("clear", layout=table["layout"])
    assert (cleared["begun"], cleared["layout"]["terrain"]) == (False, table["layout"]["terrain"])
    keep = ["terrain", "deployment", "markers"]
    finished = call("generate", layout=cleared["layout"], keep=keep, seed=2)
    assert finished["verdict"] == "legal"
    assert finished["layout"].get("deployment") == table["layout"].get("deployment")
    assert not call("score", layout=finished["layout"])["finished"]


def test_the_catalogue_lists_the_scenarios_and_maps(client):
    offered = client.get("/api/catalogue").json()
    assert len(offered["scenarios"]) == 89
    assert len(offered["games"][0]["deployments"]) == 48


def test_a_seed_gives_the_table_that_the_library_gives(post):
    table = post("generate", scenario="Ley Lines", seed=7)
    assert inchwise.load(table["layout"]) == inchwise.generate("warcry/ley-lines", seed=7)


def test_a_reroll_keeps_the_table_and_house_rules(post):
    own = HUNT | {"table": {"diameter": 30}, "house_rules": {"cylinder": True}}
    layout = post("generate", layout=own, seed=1)["layout"]
    assert (layout["table"], layout["house_rules"]) == (own["table"], own["house_rules"])
    assert len(layout["terrain"]) > 1


def test_finishing_an_empty_table_adds_no_terrain_and_claims_no_seed(post):
    layout = post("generate", layout={"scenario": "warcry/ley-lines"}, keep=["markers"])["layout"]
    assert (len(layout["markers"]), layout["terrain"], layout.get("seed")) == (5, [], None)


def test_an_impossible_setup_is_a_conflict(post):
    bare = {"scenario": "warcry/vantage-point"}  # it needs a platform
    assert post("generate", 409, layout=bare, keep=["terrain"])["proved"]


def test_the_next_turn_has_its_region_on_each_surface(post):
    turn = post("check", layout=HUNT)["next"]
    floor, top = (shapely.geometry.shape(each["region"]) for each in turn["surfaces"])
    assert turn["by"] == "attacker"
    assert floor.area == pytest.approx(3.14159 * (5**2 - 3**2), rel=0.01)
    assert top.within(shapely.box(16, 12, 20, 16))


@pytest.mark.parametrize("written", ["12¼", '12 1/4"', "31.115 cm", "12,25", "311.15mm"])
def test_a_position_takes_ordinary_input(post, written):
    focus = post("place", layout=HUNT, at={"from_west": written, "from_south": "11”"})["focus"]
    assert (focus["findings"][0]["ok"], focus["findings"][0]["label"]) == (False, '2.75"')


@pytest.mark.parametrize(
    ("rule", "at"), [("on the floor", [18, 14]), ('more than 1" from the edge', [18, 14, 3])]
)
def test_a_drop_takes_the_top_level_unless_a_lower_is_more_legal(post, rule, at):
    scenario = {"name": "One", "game": "warcry", "setup": [{"place": "objective", "rules": rule}]}
    table = post("place", layout={"scenario": scenario, "terrain": [TOWER]}, at=[18, 14], drop=True)
    assert table["layout"]["markers"][0]["at"] == at
    assert [level["label"] for level in table["focus"]["levels"]] == ['3" up', "Floor"]


def test_a_nudge_stays_under_a_platform_and_falls_off_one(post):
    def nudged(at):
        layout = {"terrain": [TOWER], "markers": [{"kind": "objective", "at": at}]}
        return post("move", layout=layout, id="o1", by=[-1, 0], drop=True)["layout"]["markers"][0]

    assert nudged([18, 14])["at"] == [17, 14]
    assert nudged([16.5, 14, 3])["at"] == [15.5, 14]


def test_a_fighter_added_in_play_changes_no_earlier_round(post):
    layout = {"scenario": "warcry/ley-lines", "markers": [{"kind": "objective", "at": [15, 11]}]}
    layout = post("record", layout=layout, finished=True)["layout"]
    fighter = {"side": "attacker", "base": "40 mm"}
    layout = post("add", layout=layout, fighter=fighter, at=[15, 12], in_play=True)["layout"]
    assert post("score", layout=layout)["points"]["attacker"] == 0
    layout = post("record", layout=layout, finished=True)["layout"]
    assert post("score", layout=layout)["points"]["attacker"] == 1
    assert "fighters" not in post("remove", layout=layout, id="a1")["layout"]


def test_a_file_is_decoded_and_its_faults_have_lines(post):
    text = "game: warcry\nmarkers:\n  - {id: trésor, kind: treasure, at: [1, deux]}\n"
    file = {"name": "mine.yaml", "bytes": base64.b64encode(text.encode("cp1252")).decode()}
    assert post("check", 422, file=file)["faults"][0].startswith("mine.yaml, line 3:")


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("check", {"layout": None}, "'layout' is needed"),
        ("check", {"tolerence": 1}, "tolerance"),
        ("place", {"at": ["x", 1]}, "not a length"),
        ("pick", {"words": ["north"]}, "not a pick"),
        ("move", {"id": "towre", "at": [1, 1]}, "Did you mean 'tower'"),
        ("move", {"id": "t1"}, "give 'at'"),
        ("add", {"at": [1, 1]}, "give one of"),
        ("reshape", {"id": "t1"}, "not a terrain feature"),
        ("reshape", {"id": "tower", "grow": -4}, "that small"),
        ("record", {"round": 5}, "cannot come before"),
        ("measure", {"a": "t1", "b": "t9"}, "t9"),
        ("sheet", {"paper": "napkin"}, "no paper"),
    ],
)
def test_an_unusable_request_names_its_cause(post, route, body, cause):
    assert cause in " ".join(post(route, 422, **{"layout": HUNT, **body})["faults"])


def test_every_route_is_documented():
    manual = (Path(__file__).parents[3] / "docs" / "server.md").read_text(encoding="utf-8")
    assert set(re.findall(r"(?m)^\| `/api/(\w+)`", manual)) == set(ROUTES)

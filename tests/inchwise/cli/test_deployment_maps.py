"""Deployment maps as users meet them: in files, on sheets and on generated tables."""

import json
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
import shapely

import inchwise
from plots.canvas.look import Look
from plots.diagrams.setups import mission_diagram
from plots.screen.table_view import table_view
from scenarios.setup.tape_list import reading_rows

pytestmark = pytest.mark.usefixtures("cli")  # for its empty folder

GAME = {"name": "Grand Melee", "table": {"width": 48, "depth": 36}}
WEDGE = [[0, 0], [9, 0], [9, 14], [16, 30], [0, 30]]
ZONES = [{"colour": "red", "outline": WEDGE}, {"colour": "blue", "edge": "east", "depth": 10}]
CORNERS = [
    {"colour": "red", "outline": [[5, 5], [12, 5], [12, 11], [5, 11]]},
    {"colour": "blue", "outline": [[18, 11], [25, 11], [25, 17], [18, 17]]},
]


def with_zones(zones=ZONES, **keys):
    return inchwise.load({"game": GAME, "deployment": {"zones": zones}, **keys})


def words_on(layout):
    diagram = mission_diagram(layout, Look())
    figures = [diagram.length(ways[0].inches) for each in diagram.measured for ways in each.arrows]
    marks = [*diagram.labels, *diagram.legend.values()]
    return [mark.text for mark in marks] + figures + [sign.letter for sign in diagram.signs]


@pytest.mark.parametrize(
    ("zone", "cause"),
    [
        ("{colour: red, edge: west}", "needs both edge"),
        ("{colour: red, depth: 6}", "needs both edge"),
        ("{colour: red, edge: west, depth: 0}", "depth"),
        ("{colour: red, edge: north, depth: 23}", '22" across from its north edge'),
        ("{colour: red, edge: west, depth: 3, outline: [[0, 0], [5, 0], [0, 5]]}", "not both"),
        ("{colour: red, outline: [[0, 0], [5, 5], [5, 0], [0, 5]]}", "crosses itself"),
        ("{colour: red, outline: [[0, 0], [31, 0], [0, 5]]}", "(31, 0) is off the table"),
        ("{colour: bleu, edge: west, depth: 3}", "Did you mean 'blue'?"),
    ],
)
def test_a_zone_that_cannot_be_used_is_refused_at_its_line(cli, zone, cause):
    good = "{colour: blue, edge: east, depth: 3}"
    Path("map.yaml").write_text(f"zones:\n  - {good}\n  - {zone}\n")
    run = cli("generate", "reaper", "--deployment", "map.yaml")
    assert run.status == 2 and "map.yaml, line 3" in run.err and cause in run.err


def test_zones_are_saved_as_they_were_given():
    zones = [*ZONES, {"colour": "blue", "group": "riders", "round": 2, "edge": "north", "depth": 3}]
    layout = with_zones(zones)
    inchwise.save(layout, "saved.json")
    assert json.loads(Path("saved.json").read_text())["deployment"]["zones"] == zones
    assert inchwise.load("saved.json").deployment == layout.deployment


def test_a_scenarios_strip_follows_its_edge_onto_another_table():
    scenario = {"name": "Lines", "game": GAME, "deployment": {"zones": ZONES}, "setup": []}
    layout = inchwise.load({"scenario": scenario, "table": {"width": 72, "depth": 48}})
    assert layout.deployment.zones[1].shape.bounds == (62, 0, 72, 48)
    with pytest.raises(inchwise.InputError, match=r"\(16, 30\) is off the table"):
        inchwise.load({"scenario": scenario, "table": {"width": 48, "depth": 24}})


def test_the_list_gives_every_corner_and_the_diagram_every_side():
    red, blue = reading_rows(with_zones())
    assert red[1:4] == ["red zone", "on west edge", "on north edge"]
    assert red[4].split("; then ")[1:] == [
        '9" from west, on north edge',
        '9" from west, 14" from north',
        '16" from west, 6" from south',
        'on west edge, 6" from south',
    ]
    assert blue[1:] == ["blue zone", "", "", 'everything within 10" of the east edge']
    assert {"Red", "Blue", '9"', '14"', '16"', '6"', '10"'} <= set(words_on(with_zones()))


@pytest.mark.parametrize(
    ("base", "facing", "note"),
    [
        ("60x35mm", 90, "long axis 90° clockwise from east"),
        ("25x50mm rectangle", 180, "long axis 0° clockwise from east"),
        ("25mm square", 120, "turned 30° clockwise"),
    ],
)
def test_the_list_says_how_a_base_is_turned(base, facing, note):
    fighter = {"id": "ox", "side": "red", "at": [5, 5], "base": base, "facing": facing}
    assert note in reading_rows(inchwise.load({"fighters": [fighter]}))[0][4]


def test_the_page_is_given_each_zone():
    drawn = table_view(with_zones(), 0.0)["drawing"]["deployment_zones"]
    assert [(each["ink"], each["label"]) for each in drawn] == [("red", "Red"), ("blue", "Blue")]
    assert shapely.geometry.shape(drawn[0]["shape"]).equals(shapely.Polygon(WEDGE))


def test_a_card_creator_file_says_that_it_has_no_zones():
    _, left_out = inchwise.export_mission(with_zones(CORNERS, game="warcry"))
    assert "the zones (red's and blue's): a card has only points and lines" in left_out


@pytest.mark.parametrize("seed", range(6))
def test_generated_terrain_leaves_half_of_each_zone_for_bases(seed):
    """Each zone is 7" by 6", so it has four ranks of three 40 mm bases."""
    Path("map.json").write_text(json.dumps({"zones": CORNERS}))
    layout = inchwise.generate("reaper", seed=seed, deployment="map.json")
    walls = shapely.union_all([wall.outline.drawing for f in layout.terrain for wall in f.walls])
    radius = 20 / 25.4
    for zone in CORNERS:
        west, north, east, south = shapely.Polygon(zone["outline"]).buffer(-radius).bounds
        seats = shapely.points(
            *np.meshgrid(np.linspace(west, east, 4), np.linspace(north, south, 3))
        )
        assert (shapely.distance(seats, walls) > radius).sum() >= 6


@pytest.mark.parametrize(("colour", "group"), [("white", 2), ("blue", "shield")])
def test_wyrdcry_has_search_parties_in_black_and_white(colour, group):
    points = [{"colour": colour, "group": group, "at": [9, 9]}]
    fighter = {"id": "ogre", "side": "defender", "group": "2", "deployed_at": [20, 9]}
    layout = inchwise.load(
        {"game": "wyrdcry", "deployment": {"points": points}, "fighters": [fighter]}
    )
    assert "the white Search Party 2's point" in inchwise.check(layout).broken[0].message
    assert reading_rows(layout)[0][1] == "white Search Party 2"
    assert {"White (defender)", "Search Party 2", "2"} <= set(words_on(layout))


@pytest.mark.parametrize("seed", range(4))
def test_wyrdcrys_attacker_is_always_black(cli, seed):
    said = cli(
        "generate", "wyrdcry/escape", "--bare", "--deployment", "city-gates", "--seed", str(seed)
    )
    assert "black is attacker, white is defender" in " ".join(said.out.split())
    assert not any(word in said.out.split() for word in ("red", "blue", "Dagger", "Shield"))


def test_a_users_game_has_its_own_names_and_no_maps():
    game = {**GAME, "groups": ["Van", "Rear"], "sides": {"red": "Crown", "blue": "Rebels"}}
    points = [{"colour": "rebels", "group": "van", "at": [9, 9]}]
    layout = inchwise.load({"game": game, "deployment": {"points": points}})
    assert reading_rows(layout)[0][1] == "Rebels Van"
    assert {"Rebels", "Van"} <= set(words_on(layout))
    with pytest.raises(inchwise.InputError, match="Grand Melee has no deployment map"):
        inchwise.load({"game": game, "deployment": "first-blood"})


def test_groups_that_share_a_point_get_a_note_and_a_sign_each(cli):
    groups = [("red", "hammer"), ("blue", "hammer"), ("blue", "shield")]
    points = [{"colour": colour, "group": group, "at": [0, 8]} for colour, group in groups]
    Path("map.json").write_text(json.dumps({"points": points}))
    note = "the red Hammer, the blue Hammer and the blue Shield start at one point, (0, 8)"
    said = cli("generate", "reaper", "--bare", "--deployment", "map.json").out
    assert note in " ".join(said.split())

    fighters = [{"id": "ox", "side": "red", "group": "hammer", "at": [2, 8]}]
    fighters += [{"id": "elk", "side": "red", "group": "dagger", "at": [9, 8]}]
    Path("table.json").write_text(json.dumps({"deployment": "map.json", "fighters": fighters}))
    assert note in cli("check", "table.json").out
    assert note in cli("measure", "table.json", "ox", "centre").out
    assert note not in cli("measure", "table.json", "elk", "centre").out

    signs = mission_diagram(inchwise.load("table.json"), Look()).signs
    spots = [np.array(sign.at) for sign in signs if sign.at[0] == 0]
    assert len(spots) == 3 and all(np.hypot(*(a - b)) > 1 for a, b in combinations(spots, 2))


@pytest.mark.parametrize(("depth", "noted"), [(32, False), (33, True)])
def test_enemies_zones_that_overlap_get_a_note(cli, depth, noted):
    inchwise.save(with_zones([ZONES[0], {**ZONES[1], "depth": depth}]), "table.yaml")
    assert ("red's zone overlaps blue's" in cli("check", "table.yaml").out) is noted

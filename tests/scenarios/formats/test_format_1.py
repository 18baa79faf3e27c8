"""Every release opens the format 1 samples, and finds in them what they say."""

import pytest

import inchwise
from tests.samples import FORMAT_1, READERS, sample


def test_every_sample_has_a_reader():
    assert {path.name for path in FORMAT_1.iterdir()} == {*READERS, "README.md"}


def test_layout():
    layout = sample("layout.yaml")
    assert (layout.name, layout.notes, layout.seed) == (
        "Friday, table 2",
        "Bring the long tape.",
        7,
    )
    assert (layout.scenario.name, layout.deployment.name) == ("The Sunken Shrine", "Pincer")
    assert layout.roles == {"attacker": "Ann", "defender": "Bo"}
    assert layout.colours == {"red": "Ann", "blue": "Bo"}
    assert layout.armies["Ann"].points == 1000
    assert layout.house_rules.is_on("chain")
    assert layout.game.token_size == pytest.approx(40 / 25.4)
    tower, crates = layout.terrain
    assert (tower.name, tower.platforms[0].height, len(tower.walls)) == ("Old tower", 3, 1)
    assert crates.footprint.bounds == (19, 3, 21, 5)
    assert [marker.at for marker in layout.markers] == [(15, 11, 0), (11.5, 8, 3), (14, 15.5, 0)]
    assert (layout.markers[2].id, layout.markers[2].tags) == ("t2", ("cursed",))
    grim, other = layout.fighters
    assert (grim.name, grim.group, grim.deployed_at) == ("Grim", "dagger", (5, 11, 0))
    assert (other.facing, other.points, other.wounds, other.height, other.move) == (
        90,
        145,
        20,
        2,
        5,
    )
    assert layout.choices == {"shore": ("north",), "tide": ("1",)}
    assert inchwise.check(layout).verdict == "legal"


def test_layout_in_json():
    layout = sample("layout.json")
    assert (layout.game.id, len(layout.table.shape.points)) == ("wyrdcry", 5)
    assert inchwise.check(layout).verdict == "legal"


def test_battle():
    layout = sample("battle.yaml")
    assert [(len(each.events), each.finished) for each in layout.rounds] == [
        *((5, True), (2, True), (0, True), (1, False))
    ]
    assert layout.rounds[3].events[0].at == (21, 15.5, 0)
    score = inchwise.score(layout)
    assert (score.finished, score.points) == (False, {"attacker": 1, "defender": 0})


def test_layouts_line_by_line_and_pieces_from_a_spreadsheet():
    first, second = sample("layouts.jsonl")
    assert (first.scenario.id, first.deployment.id) == ("warcry/treasure-hunters", "first-blood")
    assert (second.table.shape.radius, second.players) == (15, ("Ann", "Bo"))
    assert second.markers == sample("pieces.csv").markers
    assert [(m.side, m.at) for m in second.markers] == [("Ann", (5, 15, 0)), ("Bo", (24.5, 15, 0))]


@pytest.mark.parametrize("ending", [".yaml", ".json"])
@pytest.mark.parametrize("name", [name for name in READERS if READERS[name] is inchwise.load])
def test_a_saved_sample_is_whole_without_the_files_that_it_named(name, ending, tmp_path):
    inchwise.save(sample(name), tmp_path / f"saved{ending}")
    assert inchwise.load(tmp_path / f"saved{ending}") == sample(name)


def test_scenario():
    scenario = sample("scenario.yaml")
    assert (scenario.rounds, scenario.matched, len(scenario.guides)) == (3, True, 2)
    needs, pick, objective, treasure, roll = scenario.setup
    assert (needs.what, pick.name, pick.by) == ("platform", "shore", ("defender",))
    assert [rule.amount for rule in objective.rules + objective.otherwise] == [1, 3]
    assert (treasure.count, len(treasure.rules), treasure.readings[0][0]) == (2, 2, "chain")
    assert [len(steps) for steps in roll.results] == [0, 1]
    assert inchwise.score(sample("layout.yaml")).control == {"o1": "Ann"}


def test_the_catalogue_passes_every_check_that_a_users_scenario_gets():
    paths = list((FORMAT_1.parents[2] / "scenarios" / "catalogue").glob("*/*.yaml"))
    assert len({inchwise.scenario(path).source for path in paths}) == len(inchwise.catalogue())


def test_collections():
    box, sheet = sample("collection.yaml"), sample("collection.csv")
    assert (box.name, box.per_table) == ("Club box", 4)
    pieces = [(piece.name, piece.count, piece.model.height) for piece in box.pieces + sheet.pieces]
    assert pieces == [
        *(("Chapel", 2, 5), ("Well", 1, 1), ("Crates", 3, 2), ("Copse", 1, 4)),
        *(("Crates", 3, 2), ("Stage", 1, 1.5)),
    ]
    assert sheet.pieces[0].model == box.pieces[2].model


def test_deployment():
    points = sample("deployment.yaml").points
    assert [(point.colour, point.group, point.round) for point in points] == [
        *(("red", "dagger", 1), ("red", "shield", 2), ("blue", "dagger", 1), ("blue", "shield", 2))
    ]
    assert (points[2].start, points[3].end) == ((25, 11), (30, 11))


def test_event():
    event = sample("event.yaml")
    assert (event.name, event.seed, event.notes) == ("Spring Clash", 3, "Rounds last an hour.")
    assert event.matched and event.fair and event.fresh_terrain
    assert [scenario.name for scenario in event.pool] == ["Ley Lines", "Reaper"]
    names = [each.scenario and each.scenario.name for each in event.rounds]
    assert names == ["Treasure Hunters", "The Sunken Shrine", None]
    assert (event.rounds[1].deployment.name, event.collection.name) == ("Pincer", "Club box")
    assert [table.name for table in event.tables] == ["Window", "Window", "Bar"]


def test_card_creator_mission():
    mission = sample("mission.json")
    assert (mission.name, mission.groups[0].at) == ("The Drowned Bell", (5, 11))

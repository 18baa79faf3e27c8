import math
from collections import Counter
from pathlib import Path

import pytest
import shapely

import inchwise
from scenarios.board.games import DEFAULT_GAME
from scenarios.formats.collection import find_collection
from scenarios.formats.scenario.finding import find_scenario
from scenarios.generate.one_layout import GenerateOptions, generate_one
from scenarios.text.errors import InputError, NoSetupError

EXAMPLES = Path(__file__).parents[3] / "examples" / "tables"


@pytest.fixture
def collection(tmp_path):
    def read(text, name="box.yaml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return find_collection(name, DEFAULT_GAME, tmp_path)

    return read


def placed(piece, **where):
    terrain = [{"id": "it", "piece": "thing", **where}]
    data = {"collection": {"pieces": [{"name": "Thing", **piece}]}, "terrain": terrain}
    return inchwise.load(data).terrain[0]


def test_a_piece_turns_clockwise_about_its_middle_or_its_corner():
    box = {"width": 4, "depth": 2, "platforms": [3]}
    assert placed(box, at=[10, 10], turn=90).footprint.bounds == (9, 8, 11, 12)
    feature = placed(box, corner={"from_east": 20, "from_south": 12}, turn=90)
    assert feature.footprint.bounds == (8, 10, 10, 14)
    assert [(top.id, top.height) for top in feature.platforms] == [("it-top", 3)]
    assert [(wall.outline, wall.height) for wall in feature.walls] == [(feature.footprint, 3)]


def test_a_ruin_is_two_walls_round_open_floor():
    ruin = {"shape": "L-shaped ruin", "width": 6, "depth": 4, "height": 3, "doorways": 1}
    feature = placed(ruin, corner=[0, 0])
    walls = shapely.union_all([wall.outline.drawing for wall in feature.walls])
    expected = (shapely.box(0, 0, 6, 0.5) | shapely.box(0, 0, 0.5, 4)) - shapely.box(2, 0, 4, 1)
    assert walls.equals(expected)
    assert (feature.tags, feature.footprint.bounds) == (("ruin",), (0, 0, 6, 4))


def test_a_cylinder_keeps_its_diameter_and_a_hill_is_not_solid():
    feature = placed({"diameter": 6, "height": 2, "tags": "hill"}, at=[10, 10])
    assert feature.width == pytest.approx(6, abs=1e-3)
    assert feature.footprint.drawing.area == pytest.approx(9 * math.pi, rel=0.005)
    assert (feature.walls, feature.height) == ((), 2)


def test_a_spreadsheet_may_hold_units_lists_and_outlines(collection):
    text = (
        "Piece,Qty,Width (mm),Depth (mm),Platforms,Outline,Height\n"
        "Tower,2,50.8,76.2,3; 6,,\nRock,1,,,,0 0; 4 0; 2 3,2\n"
    )
    tower, rock = collection(text, "box.csv").pieces
    assert (tower.count, tower.area) == (2, pytest.approx(6))
    assert [top.height for top in tower.model.platforms] == [3, 6]
    assert rock.area == 6


@pytest.mark.parametrize(
    ("piece", "cause"),
    [
        ("shape: box, width: 3, height: 1", "needs its width and depth"),
        ("shape: cylinder, width: 3, height: 1", "needs its diameter"),
        ("width: 3, depth: 3", "give its height"),
        ("width: 3, depth: 3, height: 2, platforms: [3]", "below its platform"),
        ("width: 3, depth: 3, platforms: [{height: 2, width: 4, depth: 1}]", "sticks out"),
        ("shape: ruin, width: 3, depth: 2, height: 2, doorways: 1", "too short for a doorway"),
        ("width: 3, depth: 3, height: 2, doorways: 1", "only a ruin"),
    ],
)
def test_a_faulty_piece_is_named_with_its_line(collection, piece, cause):
    with pytest.raises(InputError, match=f"line 2: Hut: .*{cause}"):
        collection(f"pieces:\n  - {{name: Hut, {piece}}}\n")


def test_an_unknown_piece_gets_a_suggestion():
    with pytest.raises(InputError, match="Did you mean 'watchtower'"):
        inchwise.load({"terrain": [{"piece": "Wachtower", "at": [9, 9]}]})


@pytest.mark.parametrize("name", ["shelf.yaml", "shelf.csv"])
@pytest.mark.parametrize("fair", [False, True])
def test_the_whole_shelf_is_laid_out_and_no_more(name, fair):
    order = GenerateOptions(
        find_scenario("treasure-hunters"), collection=EXAMPLES / name, fair=fair
    )
    used = Counter(feature.name for feature in generate_one(order, 1).terrain)
    assert list(used.values()) == [2] * 5


@pytest.mark.parametrize(
    ("scenario", "count", "size", "missing", "proved"),
    [
        ("reaper", 5, 2, "3 too few", True),
        ("higher-ground", 8, 2, 'platform at least 2" high, and it has none', True),
        ("bring-to-ruin", 8, 2, 'at least 6" wide', True),
        ("vantage-point", 8, 2, 'at least 6" high, or else', True),
        ("wyrdcry/hidden-vault", 8, 2, "3 ruins", True),
        ("reaper", 8, 7, "smaller pieces would help", False),
    ],
)
def test_what_a_collection_lacks_is_said(collection, scenario, count, size, missing, proved):
    owned = collection(
        f"pieces: [{{name: a, count: {count}, width: {size}, depth: {size}, height: 2}}]"
    )
    with pytest.raises(NoSetupError, match=missing) as raised:
        generate_one(GenerateOptions(find_scenario(scenario), collection=owned), 1)
    assert raised.value.proved is proved

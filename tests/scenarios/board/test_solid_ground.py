"""What can be stood on: seams, obstacles, barricades and each game's heights."""

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

import inchwise
from geometry import Spots, turned
from scenarios.board import Marker, Scene
from scenarios.rules import STANDING


def box(west, north, east, south):
    return [[west, north], [east, north], [east, south], [west, south]]


def block(*bounds, height=3):
    return {"footprint": box(*bounds), "walls": [{"height": height}]}


def stands(at, *terrain, game="warcry", fighter=False):
    piece = {"id": "x", "side": "red"} if fighter else {"kind": "objective"}
    pieces = {"fighters" if fighter else "markers": [{**piece, "at": list(at)}]}
    return inchwise.check({"game": game, "terrain": list(terrain), **pieces}, hints=False).is_legal


PAIR = block(4, 4, 6, 8), block(6, 4, 8, 8)
JOINED = {
    "footprint": box(4, 4, 8, 8),
    "walls": [{"outline": part["footprint"], "height": 3} for part in PAIR],
}
RUIN = {
    "footprint": box(4, 4, 8, 8),
    "walls": [{"outline": box(4, 4, 8, 4.5), "height": 5}],
    "platforms": [{"height": 3}],
}
CRATE = {"footprint": box(4, 4, 8, 8), "tags": ["obstacle"]}
STEPS = CRATE | {"platforms": [{"height": 2}, {"height": 4, "outline": box(4, 4, 6, 8)}]}
STANDS = {
    "between two features": ((6, 6), PAIR, False),
    "between two walls of one": ((6, 6), [JOINED], False),
    "on an outer face": ((8, 6), PAIR, True),
    "at the mouth of the seam": ((6, 8), PAIR, True),
    "in a real gap": ((6.05, 6), [PAIR[0], block(6.1, 4, 8, 8)], True),
    "where two corners meet": ((6, 8), [PAIR[0], block(6, 8, 8, 10)], True),
    "beside low terrain": ((6, 6), [PAIR[0], block(6, 4, 8, 8, height=0.5)], True),
    "between a wall and the edge": ((0, 6), [block(0, 4, 2, 8)], False),
    "on the edge past that wall": ((0, 9), [block(0, 4, 2, 8)], True),
    "between a wall and a platform's rim": ((6, 4, 3), [RUIN], False),
    "on the floor below that": ((6, 4), [RUIN], True),
    "on the inner face upstairs": ((6, 4.5, 3), [RUIN], True),
    "in an obstacle with no height": ((6, 6), [CRATE], False),
    "in an obstacle under an inch": ((6, 6), [CRATE | {"height": 0.9}], True),
    "in a barricade": ((6, 6), [CRATE | {"tags": ["barricade"], "height": 2}], False),
    "in an obstacle, clear of its walls": ((6, 6), [RUIN | {"tags": ["obstacle"]}], True),
    "under an obstacle's platform": ((7, 6), [STEPS], False),
    "on its lower step": ((7, 6, 2), [STEPS], True),
    "inside its upper step": ((5, 6, 2), [STEPS], False),
    "on its upper step": ((5, 6, 4), [STEPS], True),
}


@pytest.mark.parametrize("fighter", [False, True])
@pytest.mark.parametrize("case", STANDS)
def test_where_a_centre_may_stand(case, fighter):
    at, terrain, legal = STANDS[case]
    assert stands(at, *terrain, fighter=fighter) == legal


CELLS = [(x, y) for x in range(3) for y in range(3)]


@settings(max_examples=25)
@given(st.sets(st.sampled_from(CELLS)), st.sampled_from([0, 30, 77.7]))
def test_verdict_mask_and_region_agree_with_counting_cells(filled, turn):
    """On a table of nine cells, a point is open if some empty cell has it."""

    def put(x, y):
        return [round(20 + figure, 10) for figure in turned((4 * x, 4 * y), turn)]

    def square(x, y, side):
        return [put(*corner) for corner in box(x, y, x + side, y + side)]

    terrain = [{"footprint": square(*cell, 1), "walls": [{"height": 2}]} for cell in filled]
    layout = inchwise.load({"table": {"outline": square(0, 0, 3)}, "terrain": terrain})
    scene, halves = Scene(layout.ground), [(x / 2, y / 2) for x in range(7) for y in range(7)]
    empty = set(CELLS) - filled
    expected = [any(0 <= x - i <= 1 and 0 <= y - j <= 1 for i, j in empty) for x, y in halves]
    points = np.array([put(*point) for point in halves])
    markers = [Marker("m", "objective", (*at, 0)).piece(layout.game) for at in points.tolist()]
    spots = Spots(*points.T, np.zeros(len(points)))
    region = STANDING.region(markers[0], 0, scene)
    assert [STANDING.holds(marker, scene) for marker in markers] == expected
    assert STANDING.mask(markers[0], spots, scene).tolist() == expected
    assert STANDING.mask(markers[0], spots, scene, -0.1).tolist() == expected
    assert shapely.dwithin(region, shapely.points(points), 0.01).tolist() == expected


def test_a_seam_is_no_way_to_finish_a_setup():
    scenario = {"name": "Middle", "setup": [{"place": "objective", "rules": "at the centre"}]}
    table = {"terrain": [block(12, 8, 15, 14), block(15, 8, 18, 14)]}
    assert inchwise.check({"scenario": scenario, **table}).can_finish is False
    with pytest.raises(inchwise.NoSetupError):
        inchwise.generate(scenario, table=table, seed=0)


def test_a_marker_in_a_seam_moves_to_open_floor():
    scenario = {"name": "Middle", "setup": [{"place": "objective", "rules": "at the centre"}]}
    table = {"terrain": [block(14.5, 8, 15, 14), block(15, 8, 18, 14)]}
    assert inchwise.generate(scenario, table=table, seed=0).markers[0].at[0] <= 14.5


HEDGE = {"footprint": box(10, 10, 20, 11), "tags": ["barricade"], "height": 1}


def test_no_marker_stands_on_a_barricade_but_a_fighter_may():
    topped = HEDGE | {"platforms": [{"height": 1}]}
    assert not stands((12, 10.5), HEDGE, game="godbreaker")
    assert not stands((12, 10.5, 1), topped, game="godbreaker")
    assert stands((12, 12), HEDGE, game="godbreaker")
    assert stands((12, 10.5), HEDGE, game="godbreaker", fighter=True)


def test_regions_and_generated_markers_keep_off_a_barricade():
    step = {"place": "objective", "count": 3, "rules": "within 2U of the centre"}
    scenario = {"name": "Near", "game": "godbreaker", "setup": [step]}
    terrain = [HEDGE | {"footprint": box(10, 14.5, 20, 15.5)}]
    (patch,) = inchwise.where({"scenario": scenario, "terrain": terrain}).patches
    assert shapely.contains_xy(patch.region, 15, [15, 16]).tolist() == [False, True]
    table = {"game": "godbreaker", "terrain": terrain}
    for layout in inchwise.generate(scenario, table=table, seed=0, count=4):
        assert all(abs(marker.at[1] - 15) >= 0.5 for marker in layout.markers)


@pytest.mark.parametrize(
    ("game", "height", "is_floor"),
    [("wyrdcry", 0.4, True), ("wyrdcry", 0.6, False), ("warcry", 0.9, True), ("warcry", 1, False)],
)
def test_low_terrain_is_floor_whether_or_not_its_height_is_given(game, height, is_floor):
    rubble = block(4, 4, 8, 8, height=height)
    assert stands((6, 6), rubble, game=game) == is_floor
    assert stands((6, 6, height), rubble, game=game) == is_floor


@pytest.mark.parametrize(
    ("game", "width", "length", "is_platform"),
    [
        ("wyrdcry", "25mm", "25mm", True),
        ("wyrdcry", "24mm", "100mm", False),
        ("warcry", "25mm", "25mm", False),
    ],
)
def test_the_least_platform(game, width, length, is_platform):
    ledge = {"footprint": box(0, 0, width, length), "platforms": [{"height": 2}]}
    assert stands((0.4, 0.4, 2), ledge, game=game) == is_platform


def test_a_monster_may_overhang_terrain_that_counts_as_the_floor():
    mat = {"footprint": box(4, 4, 6, 6), "platforms": [{"height": 0.5}]}
    monster = {"id": "m", "side": "red", "base": "100mm", "tags": ["monster"], "at": [5, 5, 0.5]}
    assert inchwise.ask({"terrain": [mat], "fighters": [monster]}, "m on the floor")


FLAG = {"name": "Flag", "outline": [[0, 0], [4, 0], [4, 1], [1, 1], [1, 2], [0, 2]], "height": 2}


@pytest.mark.parametrize(
    ("placed", "corners"),
    [
        ({"at": [10, 10]}, {(12, 9), (8, 9), (8, 10), (11, 10), (11, 11), (12, 11)}),
        ({"corner": [10, 10]}, {(10, 10), (6, 10), (6, 11), (9, 11), (9, 12), (10, 12)}),
        ({"at": [10, 10], "turn": 90}, {(11, 12), (11, 8), (10, 8), (10, 11), (9, 11), (9, 12)}),
    ],
)
def test_a_mirrored_piece(placed, corners):
    terrain = [{"piece": "Flag", "mirror": True, **placed}]
    (feature,) = inchwise.load({"collection": {"pieces": [FLAG]}, "terrain": terrain}).terrain
    assert set(feature.footprint.points) == set(feature.walls[0].outline.points) == corners


def test_a_spelled_out_feature_cannot_be_mirrored():
    with pytest.raises(inchwise.InputError, match="takes no mirror"):
        inchwise.load({"terrain": [CRATE | {"mirror": True}]})

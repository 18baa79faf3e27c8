"""Cover and visibility. The attacker's 1" base ends at x = 10.5."""

import random

import numpy as np
import pytest
import shapely

import inchwise
from geometry import turned


def feature(west, east, north=5, south=17, **more):
    return {"footprint": [[west, north], [east, north], [east, south], [west, south]], **more}


def wall(west, east, height, north=5, south=17):
    return feature(west, east, north, south, walls=[{"height": height}])


def deck(west, east, height):
    return feature(west, east, platforms=[{"height": height}])


def table(target, terrain=(), others=(), attacker=(10, 11), **more):
    return {
        "game": "warcry",
        "terrain": list(terrain),
        "fighters": [
            {"id": "a", "side": "attacker", "base": 1, "at": list(attacker), "height": 1.5},
            {"id": "d", "side": "defender", "base": 1, "at": list(target), "height": 1.5, **more},
            *others,
        ],
    }


BENT = [[12, 11], [14, 11], [14, 9], [15, 9], [15, 12], [12, 12]]
COVER = {
    "open ground": (table((20, 11)), False),
    "a wall between": (table((20, 11), [wall(15, 15.5, 1)]), True),
    "low terrain": (table((20, 11), [wall(15, 15.5, 0.99)]), False),
    "a wall behind the target": (table((20, 11), [wall(21, 22, 3)]), False),
    "a wall that hides only part of the base": (table((20, 11), [wall(15, 16, 3, 11.1)]), False),
    "along a wall's north face": (table((20, 11), [wall(15, 16, 3, 11)]), True),
    "along a wall's south face": (table((20, 11), [wall(15, 16, 3, 5, 11)]), True),
    "through the joint of two walls": (
        table((20, 11), [wall(15, 16, 3, 11), wall(15, 16, 3, 5, 11)]),
        True,
    ),
    "along a face and then in": (
        table((20, 11), [{"footprint": BENT, "walls": [{"height": 2}]}]),
        True,
    ),
    "all within half an inch of the attacker": (table((20, 11), [wall(10.6, 11, 3)]), False),
    "partly past that half inch": (table((20, 11), [wall(10.6, 11.01, 3)]), True),
    "the same wall, just 1 inch apart": (table((12, 11), [wall(10.6, 11, 3)]), True),
    "and a little farther": (table((12.01, 11), [wall(10.6, 11, 3)]), False),
    "within half an inch of the target": (table((20, 11), [wall(19.1, 19.4, 3)]), True),
    "over a wall": (table((20, 11), [wall(14.5, 15, 2)], attacker=(10, 11, 4)), False),
    "not quite over it": (table((20, 11), [wall(14.5, 15, 2.1)], attacker=(10, 11, 4)), True),
    "under a platform": (table((20, 11), [deck(14, 22, 3)]), False),
    "2 inches up": (table((20, 11, 2), [deck(19, 22, 2)]), True),
    "not quite 2 inches up": (table((20, 11, 1.9), [deck(19, 22, 1.9)]), False),
    "1 inch above the attacker": (
        table((20, 11, 3), [deck(19, 22, 3), deck(9, 11, 2)], attacker=(10, 11, 2)),
        False,
    ),
    "climbing": (table((20, 11, 3)), False),
    "an overhanging Monster": (table((19.2, 11, 3), [deck(19, 22, 3)], tags="monster"), False),
    "below the attacker": (table((20, 11), [deck(9, 11, 3)], attacker=(10, 11, 3)), False),
    "a tagged obstacle": (table((20, 11), [feature(15, 16, tags="obstacle", height=2)]), True),
}


@pytest.mark.parametrize(("layout", "answer"), COVER.values(), ids=COVER)
def test_cover(layout, answer):
    assert inchwise.ask(layout, "d in cover from a").answer is answer


def cover(layout, game="warcry"):
    return inchwise.ask({**layout, "game": game}, "d in cover from a").findings[0]


@pytest.mark.parametrize(
    ("millimetres", "answer", "close"),
    [
        (-3, True, False),
        (0.3, True, True),
        (0.5, False, True),
        (2, False, True),
        (2.2, False, False),
    ],
)
def test_the_line_is_1mm_wide_and_a_close_call_within_a_tape_mark(millimetres, answer, close):
    found = cover(table((20, 11), [wall(15, 16, 3, 11 + millimetres / 25.4)]))
    assert (found.ok, found.close, found.as_json().get("close", False)) == (answer, close, close)


def test_a_joint_or_high_ground_leaves_no_close_call():
    assert not cover(COVER["through the joint of two walls"][0]).close
    found = cover(table((20, 11, 3), [deck(19, 22, 3), wall(15, 16, 3, 11.01)]))
    assert found.ok and not found.close and "platform" in found.message


@pytest.mark.parametrize("seed", range(30))
def test_cover_by_a_turned_wall_matches_points_all_over_the_line(seed):
    pick = random.Random(seed).uniform
    tip, height, up = (pick(12, 18), 11 + pick(-0.02, 0.06)), pick(1, 4), pick(0, 4)
    corners = [tip, (tip[0] + pick(0.5, 2), 13), (tip[0] - pick(0.5, 2), 13)]
    angle = pick(0, 360)

    def moved(x, y):
        return list(turned((x, y), angle, (15, 11)))

    terrain = [{"footprint": [moved(*c) for c in corners], "walls": [{"height": height}]}]
    layout = table(moved(20, 11), terrain, attacker=(*moved(10, 11), up))
    x, y = np.meshgrid(np.linspace(11, 19.5, 8000), 11 + np.linspace(-0.5, 0.5, 5) / 25.4)
    inside = shapely.contains_xy(shapely.Polygon(corners), x, y) & (up * (19.5 - x) / 9 < height)
    assert cover(layout).ok == inside.any()


@pytest.mark.parametrize(
    ("layout", "warcry", "wyrdcry", "godbreaker"),
    [
        (table((20, 11), [wall(15, 15.5, 0.6)]), False, True, False),
        (table((20, 11), [wall(15, 15.5, 0.4)]), False, False, False),
        (table((12, 11), [wall(10.6, 11, 3)]), True, False, True),
        (table((11.4, 11), [wall(10.6, 10.8, 3)]), True, False, True),
        (table((20, 11), [wall(10.6, 11, 3)]), False, False, True),
        (table((20, 11), [wall(15, 16, 3, 11)]), True, True, False),
        (table((20, 11), [wall(15, 16, 3, 11), wall(15, 16, 3, 5, 11)]), True, True, True),
        (table((20, 11, 2), [deck(19, 22, 2)]), True, True, False),
    ],
)
def test_each_game_has_its_own_cover(layout, warcry, wyrdcry, godbreaker):
    found = [cover(layout, game) for game in ("warcry", "wyrdcry", "godbreaker")]
    assert [each.ok for each in found] == [warcry, wyrdcry, godbreaker]
    assert [each.ruling for each in found] == [None, None, "cover-elsewhere"]
    assert "no cover rule from Godbreaker Saga" in found[-1].message


@pytest.mark.parametrize(
    ("north", "south", "answer"), [(5, 11.1, False), (11.1, 11.4, True), (11.4, 17, False)]
)
def test_between_flat_sides_the_middle_line_decides(north, south, answer):
    """The two 2" squares face each other from y = 10.5 to 12."""
    layout = table((20, 11.5), [wall(15, 16, 3, north, south)], base='2" square')
    layout["fighters"][0]["base"] = '2" square'
    found = cover(layout)
    assert (found.ok, found.ruling) == (answer, "cover-between-flat-sides")


def test_cover_runs_from_the_corner_of_a_turned_square():
    """Its west corner is at (20 - 1.414, 11)."""
    assert not cover(table((20, 11), [wall(18.7, 19, 3, 10, 12)], base='2" square', facing=45)).ok
    assert cover(table((20, 11), [wall(18.7, 19, 3, 10, 12)], base='2" square')).ok


def bystander(base, height):
    return [{"id": "x", "side": "defender", "base": base, "at": [15, 11], "height": height}]


def wood(west, east, north=5, south=17, **more):
    return feature(west, east, north, south, tags="obscuring", **more)


# Open to the west, with arms from y = 8 to 9 and from 13 to 14 when it stands at y = 11.
HORSESHOE = {"outline": [[-2, -3], [2, -3], [2, 3], [-2, 3], [-2, 2], [1, 2], [1, -2], [-2, -2]]}
SIGHT = {
    "open ground": (table((20, 11)), True),
    "a tall wall": (table((20, 11), [wall(15, 15.5, 1.6)]), False),
    "a wall at chest height": (table((20, 11), [wall(15, 15.5, 1.4)]), True),
    "a tall target": (table((20, 11), [wall(15, 15.5, 3)], height=5), True),
    "one not tall enough": (table((20, 11), [wall(15, 15.5, 3)], height=4), False),
    "round a corner": (table((20, 11), [wall(15, 15.5, 3, 10.53)]), True),
    "not quite round it": (table((20, 11), [wall(15, 15.5, 3, 10.49)]), False),
    "a slit": (table((20, 11), [wall(15, 16, 3, 5, 11.2), wall(15, 16, 3, 11.22)]), True),
    "a joint": (table((20, 11), [wall(15, 16, 3, 5, 11), wall(15, 16, 3, 11)]), False),
    "staggered walls": (
        table((20, 11), [wall(14, 15, 3, 5, 11.2), wall(15.5, 16.5, 3, 10.8)]),
        False,
    ),
    "under a platform": (table((20, 11), [deck(12, 18, 1)]), True),
    "through the floor above": (table((10, 11, 3), [deck(5, 15, 3)]), False),
    "through a low floor above": (table((10, 11, 1), [deck(5, 15, 1)]), False),
    "at a platform's rim": (table((15, 11, 3), [deck(14, 28, 3)]), True),
    "far back on it": (table((26, 11, 3), [deck(14, 28, 3)]), False),
    "behind a giant": (table((20, 11), others=bystander(2, 4)), False),
    "behind a hound": (table((20, 11), others=bystander(2, 1)), True),
    "behind a thin one": (table((20, 11), others=bystander(0.8, 4)), True),
    "base to base": (table((11, 11)), True),
    "across a wood": (table((20, 11), [wood(14, 16)]), False),
    "over a low wood": (table((20, 11), [wood(14, 16, height=1)], height=9), False),
    "past a wood": (table((20, 11), [wood(14, 16, 10.6)]), True),
    "into a wood": (table((20, 11), [wood(14, 22)]), True),
    "with a toe in its far side": (table((20, 11), [wood(14, 19.6)]), True),
    "touching its far side": (table((20, 11), [wood(14, 19.5)]), False),
    "both in one wood": (table((20, 11), [wood(8, 22)]), True),
    "into one wood across another": (table((20, 11), [wood(12, 13), wood(14, 22)]), False),
    "a wall in the wood": (table((20, 11), [wood(14, 22), wall(15, 16, 3)]), False),
    "a square's corner": (
        table((20, 11), [wall(18, 18.5, 3, 9.9)], base='2" square', facing=45),
        True,
    ),
    "the square unturned": (table((20, 11), [wall(18, 18.5, 3, 9.9)], base='2" square'), False),
    "one arm of a hull": (table((20, 11), [wall(17, 17.5, 3, 5, 13.4)], base=HORSESHOE), True),
    "neither arm": (table((20, 11), [wall(17, 17.5, 3, 7, 15)], base=HORSESHOE), False),
    "from between its arms": (
        table((20, 11), others=[{"id": "x", "side": "x", "base": HORSESHOE, "at": [20, 11]}]),
        True,
    ),
}


@pytest.mark.parametrize(("layout", "answer"), SIGHT.values(), ids=SIGHT)
def test_visibility_is_mutual_and_says_that_it_is_an_estimate(layout, answer):
    for question in "d visible to a", "can d see a":
        found = inchwise.ask(layout, question)
        assert found.answer is answer
        assert "estimate" in found.findings[0].message


@pytest.mark.parametrize(
    ("case", "ruling"),
    [("across a wood", "obscuring"), ("into a wood", "obscuring"), ("past a wood", None)],
)
def test_an_answer_that_turns_on_an_obscuring_feature_names_the_ruling(case, ruling):
    (found,) = inchwise.ask(SIGHT[case][0], "d visible to a").findings
    assert found.ruling == (ruling or "models-are-cylinders")


def test_a_rectangle_is_as_tall_as_its_short_side_allows():
    layout = table((20, 11), base="1x4in rectangle", facing=30)
    del layout["fighters"][1]["height"]
    assert 'd 1.25" tall' in str(inchwise.ask(layout, "d visible to a"))

"""Cover and visibility. The attacker's 1" base ends at x = 10.5."""

import pytest

import inchwise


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
    "along a wall's north face": (table((20, 11), [wall(15, 16, 3, 11)]), False),
    "along a wall's south face": (table((20, 11), [wall(15, 16, 3, 5, 11)]), False),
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


def test_cover_in_another_game_is_our_ruling():
    layout = table((20, 11))
    assert inchwise.ask(layout, "d in cover from a").findings[0].ruling is None
    assert inchwise.ask({**layout, "game": "wyrdcry"}, "d in cover from a").findings[0].ruling


def bystander(base, height):
    return [{"id": "x", "side": "defender", "base": base, "at": [15, 11], "height": height}]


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
}


@pytest.mark.parametrize(("layout", "answer"), SIGHT.values(), ids=SIGHT)
def test_visibility_is_mutual_and_says_that_it_is_an_estimate(layout, answer):
    for question in "d visible to a", "can d see a":
        found = inchwise.ask(layout, question)
        assert found.answer is answer
        assert "estimate" in found.findings[0].message

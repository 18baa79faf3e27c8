"""Terrain off the table, and the notes on overlapping solids and stranded fighters."""

import pytest

import inchwise


def box(west, north, east, south):
    return [[west, north], [east, north], [east, south], [west, south]]


def block(name, *bounds, height=3):
    return {"id": name, "footprint": box(*bounds), "walls": [{"height": height}]}


def said(result, words):
    return any(words in note for note in result.notes)


ELL = {"outline": [[0, 0], [30, 0], [30, 10], [10, 10], [10, 22], [0, 22]]}
BALCONY = {"platforms": [{"height": 3, "outline": box(27, 5, 32, 8)}]}


@pytest.mark.parametrize(
    ("feature", "table", "fault"),
    [
        (block("k", 27, 5, 30, 8), None, None),
        (block("k", 27, 5, 30.05, 8), None, None),
        (block("k", 27, 5, 30, 8) | BALCONY, None, None),
        (block("k", 27, 5, 31.5, 8), None, 'reaches 1.5" beyond the east edge'),
        (block("k", 5, -6, 8, -2), None, 'off the table, 2" beyond the north edge'),
        (block("k", 15, 15, 18, 17), ELL, "off the table"),
        ({"id": "k", "footprint": [[5, 5], [20, 8], [8, 20]]}, ELL, "part of it is off"),
        (block("k", 1, 1, 6, 6), {"diameter": 20}, "part of it is off"),
        (block("k", 3, 3, 6, 6), {"diameter": 20}, None),
    ],
)
def test_terrain_must_be_on_the_table(feature, table, fault):
    report = inchwise.check({"table": table, "terrain": [feature]})
    assert [fault in finding.message for finding in report.broken] == ([True] if fault else [])


KEEP = block("keep", 10, 8, 14, 12)
WOOD = {"id": "wood", "footprint": box(12, 9, 18, 14), "height": 3}


@pytest.mark.parametrize(
    ("other", "noted"),
    [
        (block("gate", 13, 9, 16, 11), True),
        (block("gate", 11, 9, 12, 10), True),
        (WOOD | {"tags": ["obstacle"]}, True),
        (block("gate", 14, 9, 16, 11), False),
        (block("rubble", 13, 9, 16, 11, height=0.5), False),
        (WOOD, False),
    ],
)
def test_solids_that_overlap_get_a_note_and_stay_legal(other, noted):
    report = inchwise.check({"terrain": [KEEP, other]})
    assert report.is_legal
    assert sum(f"keep and {other['id']} overlap" in note for note in report.notes) == noted


def test_a_pile_of_solids_gets_a_few_notes():
    report = inchwise.check({"terrain": [KEEP | {"id": f"k{n}"} for n in range(60)]})
    assert 1 < sum("overlap" in note for note in report.notes) < 10


def battle(at):
    places = {"west": [5, 10], "east": [20, 10], "south": [20, 18], "odd": at}
    fighters = [{"id": f"{name}-1", "side": "attacker", "at": at} for name, at in places.items()]
    terrain = [KEEP, block("gate", 13, 9, 16, 11)]
    return {"scenario": "reaper", "terrain": terrain, "fighters": fighters}


@pytest.mark.parametrize(
    ("at", "words"),
    [([5, 5, 2], "in mid-air"), ([-1, 5], '1" off the table'), ([11, 10], "inside a wall")],
)
def test_a_stranded_fighter_is_noted_in_every_answer_about_it(at, words):
    layout, note = battle(at), f"odd-1 is {words}"
    assert said(inchwise.check(layout), note)
    assert said(inchwise.score(layout), note)
    assert said(inchwise.measure(layout, "east-1", "odd-1"), note)
    assert said(inchwise.ask(layout, 'east-1 within 3" of odd-1'), note)
    assert not said(inchwise.measure(layout, "east-1", "south-1"), note)
    assert not said(inchwise.ask(layout, 'east-1 within 3" of south-1'), note)


def test_the_note_follows_a_fighters_moves():
    down = battle([5, 5, 2]) | {"rounds": [{"events": [{"move": "odd-1", "to": [5, 5]}]}]}
    up = battle([5, 5]) | {"rounds": [{"events": [{"move": "odd-1", "to": [5, 5, 2]}]}]}
    for layout, noted in (down, False), (up, True):
        assert said(inchwise.score(layout), "mid-air") == noted
        assert said(inchwise.measure(layout, "odd-1", "centre"), "mid-air") == noted


def test_overlapping_solids_are_noted_in_answers_that_name_or_cross_them():
    layout = battle([5, 5])
    assert said(inchwise.measure(layout, "south-1", "gate"), "gate and keep overlap")
    assert said(inchwise.ask(layout, "east-1 in cover from west-1"), "keep and gate overlap")
    assert not said(inchwise.measure(layout, "south-1", "east-1"), "overlap")


def test_a_shared_deployment_point_is_noted_in_answers_about_those_groups():
    points = [{"colour": colour, "group": "dagger", "at": [15, 11]} for colour in ("red", "blue")]
    fighter = {"id": "r", "side": "red", "group": "dagger", "at": [3, 3]}
    layout = {"deployment": {"name": "Heap", "points": points}, "fighters": [fighter]}
    assert said(inchwise.check(layout), "start at one point")
    assert said(inchwise.measure(layout, "r", "centre"), "start at one point")
    assert not said(inchwise.measure(layout, "north", "centre"), "start at one point")


@pytest.mark.parametrize(("depth", "words"), [(6, "20.0%"), (7.5, None), (15, None), (18, "60.0%")])
def test_a_note_on_too_little_or_too_much_area_terrain(depth, words):
    marsh = {"footprint": box(0, 0, 30, depth), "tags": ["area"]}
    report = inchwise.check({"game": "godbreaker", "terrain": [marsh, marsh]})
    assert [words in note for note in report.notes] == ([True] if words else [])

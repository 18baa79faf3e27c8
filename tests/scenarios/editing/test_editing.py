"""Each edit gives a new layout that can be saved and opened, and leaves the old one alone."""

import copy
import pickle
import random
from contextlib import suppress

import numpy as np
import pytest

import inchwise
from inchwise import InputError

TOWER = {
    "id": "tower",
    "footprint": [[16, 12], [20, 12], [20, 14], [16, 14]],
    "platforms": [{"id": "top", "height": 3}],
}
DATA = {
    "scenario": "warcry/treasure-hunters",
    "seed": 4,
    "roles": {"attacker": "Ann", "defender": "Bo"},
    "terrain": [TOWER],
    "markers": [{"id": "t1", "kind": "treasure", "at": [17, 13, 3]}],
    "fighters": [{"id": "a1", "side": "Ann", "at": [5, 5]}, {"id": "b1", "side": "Bo"}],
}
TABLE = inchwise.load(DATA)
IN_PLAY = inchwise.record(TABLE, finished=True)


def events(layout):
    return [[(e.verb, e.subject, e.at) for e in each.events] for each in layout.rounds]


@pytest.mark.parametrize(
    "at", [(12.5, 11), np.array([12.5, 11]), "12½, 11", {"from_east": '17.5"', "from_south": 11}]
)
def test_a_position_is_written_as_in_a_file(at):
    assert inchwise.move(TABLE, "T1", at).markers[0].at == (12.5, 11, 0)
    assert inchwise.place(DATA, at).markers[1] == inchwise.Marker("t2", "treasure", (12.5, 11, 0))
    assert inchwise.add(TABLE, marker={"kind": "hoard"}, at=at).markers[1].at == (12.5, 11, 0)


def test_an_object_is_added_as_it_is():
    empty = inchwise.load({"scenario": DATA["scenario"], "roles": DATA["roles"]})
    built = inchwise.add(empty, terrain=TABLE.terrain[0])
    built = inchwise.add(built, marker=TABLE.markers[0])
    for fighter in TABLE.fighters:
        built = inchwise.add(layout=built, fighter=fighter)
    assert built == inchwise.amend(TABLE, {"seed": None})


def test_a_new_piece_takes_a_free_id_and_its_side_by_role():
    added = inchwise.add(TABLE, fighter={"side": "ATTACKER", "base": "40 mm"}, at=(1, 1))
    assert (added.fighters[-1].id, added.fighters[-1].side) == ("a2", "Ann")
    name = inchwise.generate("raze", seed=1).terrain[0].name
    twice = inchwise.add(TABLE, terrain={"piece": name}, at=(8, 8))
    twice = inchwise.add(twice, terrain={"piece": name}, at=(8, 16))
    assert [feature.id[-2:] for feature in twice.terrain[1:]] == ["-1", "-2"]


def test_a_drop_finds_the_level():
    assert inchwise.move(TABLE, "a1", (19, 13), drop=True).fighters[0].at == (19, 13, 3)
    assert inchwise.move(TABLE, "t1", by=(-2, 0), drop=True).markers[0].at == (15, 13, 0)
    moved = inchwise.record(TABLE, {"move": "a1", "to": (19, 13)}, drop=True)
    assert events(moved) == [[("move", "a1", (19, 13, 3))]]


def test_what_stands_on_a_feature_goes_with_it():
    assert inchwise.move(TABLE, "tower", by=(1, "-2in")).markers[0].at == (18, 11, 3)
    # About (18, 13), the marker is 1" west: 2" once twice as wide, and then turned to the north.
    changed = inchwise.reshape(TABLE, "tower", width=8, height="6in", turn=90)
    assert changed.terrain[0].footprint.bounds == (17, 9, 19, 17)
    assert (changed.markers[0].at, changed.fighters[0].at) == ((18, 11, 6), (5, 5, 0))


def test_in_play_a_move_is_an_event_and_nudges_are_one_move():
    moved = inchwise.move(IN_PLAY, "a1", (6, 5), in_play=True)
    for _ in range(2):
        moved = inchwise.move(moved, "a1", by=(1, 0), in_play=True)
    assert (moved.fighters, events(moved)) == (TABLE.fighters, [[], [("move", "a1", (8, 5, 0))]])
    assert events(inchwise.remove(moved, "a1")) == [[], []]


def test_an_event_goes_in_the_round_that_is_being_played_or_named():
    layout = inchwise.record(IN_PLAY, {"take_down": "B1", "by": "a1"})
    layout = inchwise.record(layout, {"initiative": "defender"}, round=1)
    assert events(layout) == [[("initiative", "Bo", None)], [("take_down", "b1", None)]]
    assert [each.finished for each in layout.rounds] == [True, False]


def test_a_pick_is_spelt_as_its_option_and_goes_with_what_it_names():
    setup = [{"pick": "edge"}, {"pick": "terrain"}]
    start = {"scenario": {"name": "Mine", "setup": setup}, "terrain": [TOWER]}
    picked = inchwise.pick(inchwise.pick(start, "The North Edge"), "TOWER")
    assert picked.choices == {"edge": ("north",), "terrain": ("tower",)}
    assert inchwise.remove(picked, "tower").choices == {"edge": ("north",)}
    assert inchwise.clear(picked) == inchwise.load(start)


def test_only_a_change_to_the_table_drops_the_seed():
    assert IN_PLAY.seed == inchwise.amend(TABLE, {"name": "Friday"}).seed == 4
    assert inchwise.move(TABLE, "a1", (1, 1)).seed is inchwise.remove(TABLE, "t1").seed is None


@pytest.mark.parametrize(
    ("edit", "arguments", "options", "cause"),
    [
        (inchwise.add, [], {"marker": {"id": "TOP", "kind": "hoard", "at": [1, 1]}}, "used twice"),
        (inchwise.add, [], {"marker": {"kind": "tresure", "at": [1, 1]}}, "mean 'treasure'"),
        (inchwise.add, [], {"marker": {"kind": "hoard"}}, "'at' is missing"),
        (inchwise.add, [], {"marker": "hoard"}, "keys with values"),
        (inchwise.add, [], {"fighter": {"side": "Anne"}}, "mean 'Ann'"),
        (inchwise.add, [], {"terrain": {"piece": "castle"}, "at": [1, 1]}, "no piece 'castle'"),
        (inchwise.move, ["t1", [float("nan"), 1]], {}, "not a length"),
        (inchwise.move, ["t1"], {"by": [9999, 0]}, "over the limit"),
        (inchwise.move, ["tower"], {"by": [9999, 0]}, "over the limit"),
        (inchwise.move, ["b1"], {"by": [1, 0]}, "on the table"),
        (inchwise.reshape, ["tower"], {"width": 0}, 'from 0.25" to 100"'),
        (inchwise.reshape, ["tower"], {"width": 101}, 'from 0.25" to 100"'),
        (inchwise.record, [{"take_down": "c1"}], {}, "no fighter 'c1'"),
        (inchwise.record, [], {"round": 0}, "count from 1"),
        (inchwise.amend, [{"markers": "tokens.csv"}], {}, "no file may be named"),
    ],
)
def test_an_edit_that_no_file_could_hold_is_refused(edit, arguments, options, cause):
    with pytest.raises(InputError, match=cause):
        edit(TABLE, *arguments, **options)


def test_a_piece_that_an_event_needs_is_not_removed():
    with pytest.raises(InputError, match="no fighter 'b1'"):
        inchwise.remove(inchwise.record(TABLE, {"take_down": "b1"}), "b1")


def some_edit(layout, rng):
    name = rng.choice([thing.id for thing in layout.things] or ["nothing"])
    at, side = (rng.randint(1, 29), rng.randint(1, 21)), rng.choice(layout.sides)
    how = {"drop": rng.random() < 0.5, "in_play": rng.random() < 0.5}
    return rng.choice(
        [
            lambda: inchwise.add(layout, marker={"kind": "objective"}, at=at, **how),
            lambda: inchwise.add(layout, fighter={"side": side}, at=at, **how),
            lambda: inchwise.move(layout, name, at, **how),
            lambda: inchwise.move(layout, name, by=(0.25, 0), **how),
            lambda: inchwise.reshape(layout, name, grow=1, turn=30),
            lambda: inchwise.remove(layout, name),
            lambda: inchwise.record(layout, {"take_down": name}),
            lambda: inchwise.record(layout, {"control": name, "by": side}, finished=True),
            lambda: inchwise.place(inchwise.clear(layout), at),
        ]
    )()


@pytest.mark.parametrize("scenario", [each.id for each in inchwise.catalogue()][::4])
def test_whatever_is_edited_saves_and_opens_whole(scenario, tmp_path):
    rng, layout, made = random.Random(scenario), inchwise.generate(scenario, seed=1), 0
    for _ in range(30):
        before, old = copy.deepcopy(layout), layout
        with suppress(InputError):
            layout, made = some_edit(layout, rng), made + 1
        assert old == before
        inchwise.save(layout, tmp_path / "edited.json")
        assert inchwise.load(tmp_path / "edited.json") == layout
    assert made >= 12


def test_an_edit_and_its_result_can_go_to_another_process():
    assert pickle.loads(pickle.dumps(inchwise.clear)) is inchwise.clear
    assert pickle.loads(pickle.dumps(IN_PLAY)) == IN_PLAY

"""Fighters against First Blood: red has its Dagger at (6, 11) and its Shield on the west edge."""

import math
from pathlib import Path

import pytest

import inchwise
from scenarios.model.layout_data import layout_as_data
from scenarios.setup.advice import table_advice
from scenarios.setup.verdict import judge
from scenarios.text.errors import InputError

EXAMPLES = Path(__file__).parents[3] / "examples" / "tables"


def fighter(name, at, /, **more):
    return {"id": name, "side": "ann", "group": "dagger", "base": "2in", "deployed_at": at, **more}


def table(*fighters, **more):
    colours = {"red": "ann", "blue": "bob"}
    data = {"scenario": "reaper", "deployment": "first-blood", "colours": colours}
    return inchwise.load({**data, "fighters": list(fighters), **more})


def broken(*fighters, **more):
    return [finding.message for finding in judge(table(*fighters, **more)).broken]


@pytest.mark.parametrize(
    ("furthest", "more", "scenario"),
    [
        (8, {}, "reaper"),
        (2, {"group": "shield"}, "reaper"),
        (2.5, {"base": "2x1in", "facing": 90, "group": "shield"}, "reaper"),
        (10, {"tags": ["monster"]}, "reaper"),
        (10, {"tags": ["monster"]}, "vanquish"),
        (9.5, {"tags": ["monster"], "base": "3in"}, "vanquish"),
        (10.5, {"tags": ["monster"], "base": "3in"}, "reaper"),
    ],
)
def test_the_limit_is_in_range_and_just_past_it_is_not(furthest, more, scenario):
    assert not broken(fighter("a", [furthest, 11], **more), scenario=scenario)
    assert broken(fighter("a", [furthest + 0.01, 11], **more), scenario=scenario)


def test_the_wrong_group_colour_or_round_is_illegal():
    assert "red Hammer's point" in broken(fighter("a", [6, 11], group="hammer"))[0]
    assert "blue Dagger's point" in broken(fighter("a", [6, 11], side="bob"))[0]
    assert not broken(fighter("a", [1, 4], group="shield", deployed_in=2))
    assert "arrives in round 2" in broken(fighter("a", [1, 4], group="shield", deployed_in=1))[0]


def test_only_deployed_at_is_held_to_the_map():
    assert not broken(fighter("a", None, at=[20, 3]), fighter("b", [6, 11], at=[25, 3]))


def test_bases_may_touch_but_not_overlap_or_overhang():
    assert not broken(fighter("a", [5, 11]), fighter("b", [7, 11]))
    assert "overlapping" in broken(fighter("a", [5, 11]), fighter("b", [6.99, 11]))[0]
    assert "over the edge" in broken(fighter("a", [0.9, 4], group="shield"))[0]
    wall = {"footprint": [[6.5, 9], [7, 9], [7, 13], [6.5, 13]], "walls": [{"height": 2}]}
    assert "inside a wall" in broken(fighter("a", [6, 11]), terrain=[wall])[0]


def test_a_reserve_may_arrive_where_an_earlier_fighter_started():
    points = [
        {"colour": "red", "group": group, "round": number, "at": [6, 11]}
        for number, group in enumerate(("dagger", "shield"), 1)
    ]
    both = fighter("a", [6, 11]), fighter("b", [6, 11], group="shield")
    assert not broken(*both, deployment={"points": points})


def test_a_fighter_that_cannot_fit_goes_as_close_as_possible():
    # Seven 2" bases fill the 3" circle. The nearest free place is in a notch, 2 * sqrt(3) out.
    ring = [
        (6 + 2 * math.cos(n * math.tau / 6), 11 + 2 * math.sin(n * math.tau / 6)) for n in range(6)
    ]
    full = [fighter(f"f{n}", list(at)) for n, at in enumerate([(6, 11), *ring])]
    notch = 11 + 2 * math.sqrt(3)
    assert not broken(*full, fighter("late", [6, notch + 0.01]))
    assert "there is a place at 4.46" in broken(*full, fighter("late", [6, notch + 0.2]))[0]
    assert "too far" in broken(*full[3:], fighter("late", [6, notch + 0.01]))[0]


def test_missing_colours_and_groups_get_the_benefit_of_the_doubt():
    assert not broken(fighter("a", [24, 11], group=None), colours=None)
    assert broken(fighter("a", [24, 11]), fighter("b", [6, 11]), colours=None)
    assert broken(fighter("a", [24, 11]), fighter("b", [22, 11], side="bob"), colours=None)
    assert broken(fighter("a", [6, 11], side="blue"), colours=None)


def test_a_misspelt_group_or_map_is_bad_input():
    with pytest.raises(InputError, match="Did you mean 'dagger'"):
        broken(fighter("a", [6, 11], group="daggar"))
    with pytest.raises(InputError, match="Did you mean 'first-blood'"):
        table(deployment="frist blood")


def test_a_users_map_is_saved_inline_and_reads_back_the_same(cli):
    run = cli("generate", "reaper", "--deployment", EXAMPLES / "pincer.yaml", "--json")
    saved = run.json["deployment"]
    assert saved["points"][2]["line"] in ([[0, 22], [0, 0]], [[0, 0], [0, 22]])
    assert layout_as_data(table(deployment=saved))["deployment"] == saved


def test_a_fault_in_an_inline_map_has_its_line(cli):
    text = "scenario: reaper\ndeployment:\n  points:\n    - {colour: red, group: a, at: [40, 3]}\n"
    run = cli("check", "-", stdin=text)
    assert run.status == 2
    assert "line 4" in run.err
    assert "off the table" in run.err


def test_advice_changes_no_verdict():
    near_the_edge = {"id": "hut", "footprint": [[4, 6], [7, 6], [7, 8], [4, 8]]}
    crowd = [fighter(name, None, at=[15, 11]) for name in "abc"]
    layout = table(*crowd, terrain=[near_the_edge])
    advice = " ".join(table_advice(layout))
    assert judge(layout).is_legal
    for said in ('hut is 4"', "the north-west has 1", "a with b", "as even as possible"):
        assert said in advice
    assert table_advice(inchwise.generate("reaper", seed=1)) == []


def test_a_reserve_is_blocked_by_fighters_where_they_stand_when_it_arrives():
    """A 160 mm base on red Hammer's point at (15, 0) leaves no room within 3" of it."""
    giant = {"id": "giant", "side": "blue", "base": "160mm", "at": [24, 11]}
    reserve = {"id": "r", "side": "red", "group": "hammer", "base": '1"', "deployed_in": 2}
    # Tucked between the giant and the table edge, their centres 3.65" apart, is 2.51" along.
    reserve["deployed_at"] = [17.55, 0.5]
    table = {"scenario": "reaper", "deployment": "first-blood", "fighters": [giant, reserve]}
    moves = [{"move": "giant", "to": [15, 3.15]}]

    def is_legal(events):
        return inchwise.check({**table, "rounds": [{"events": events}]}).is_legal

    assert is_legal(moves)
    assert not is_legal([])
    assert not is_legal([*moves, {"take_down": "giant"}])

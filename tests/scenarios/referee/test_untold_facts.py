"""What a score does when the layout leaves out a drop's spot, the roles or a leader."""

import pytest

from tests.scenarios.referee.battle_kit import GOES_ON, A, D, block, ending, scored
from tests.scenarios.referee.worked_warcry import THREE

HANDED_OVER = "{pick_up: %s, by: a1}, {take_down: a1}, %s{pick_up: %s, by: d1}"


def carrier_after_a_fall(scenario, token, fighters, between="", **more):
    name = token.split()[0]
    events = {1: HANDED_OVER % (name, between, name)}
    score = scored(scenario, 1, events, token, fighters, **more)
    return score.carried.get(name, [None])[0]


@pytest.mark.parametrize(
    ("height", "token", "fighters", "carrier"),
    [
        (5, "t1 15,11", "a1 14,11; d1 16.6,11,5", None),  # it cannot be dropped upward
        (1, "t1 15,11", "a1 14.6,11; d1 16.6,11,1", "d1"),  # at 16.1, 11 it is 1" below d1
        (1, "t1 15,11", "a1 14.5,11; d1 16.6,11,1", None),
        (5, "t1 17.5,11,5", "a1 16.5,11,5; d1 14.5,11", "d1"),  # it can be dropped over the side
    ],
)
def test_height_counts_in_reaching_treasure_that_fell_somewhere(height, token, fighters, carrier):
    tower = [block("tower", 16, 9, 20, 13, height)]
    assert carrier_after_a_fall("the-prize", token, fighters, terrain=tower) == carrier


@pytest.mark.parametrize(
    ("others", "between", "carrier"),
    [
        ("", "", "d1"),
        ("a2 19.2,19.1; a3 19.2,16.9", "", None),  # two to one where a1 fell
        ("a2 19.2,19.1; a3 19.2,16.9", "{drop: w1, at: [20.6, 18]}, ", "d1"),  # out of their reach
        ("a2 5,5; a3 7,7", "", "d1"),
    ],
)
def test_fallen_wyrdstone_still_takes_control(others, between, carrier):
    fighters = f"a1 19.2,18; d1 20.3,18; {others}"
    hunt = "wyrdcry/wyrdstone-hunt"
    assert carrier_after_a_fall(hunt, "w1 18,18", fighters, between) == carrier


def test_roles_that_only_break_a_tie_are_asked_for_only_in_a_tie():
    won = scored("seize-territory", 4, {}, THREE, "r1 1,1; b1 15,12")
    assert (won.winner, won.control["o1"], won.missing) == ("blue", "blue", [])
    tied = scored("seize-territory", 4, {}, THREE, "r1 8,12; b1 15,12")
    assert (ending(tied), tied.leader) == (GOES_ON, None)
    assert "who attacks" in tied.missing[0].label


def test_a_defender_at_the_edge_could_be_the_leader_that_nobody_named():
    score = scored("assassinate", 4, fighters="a1 9,9; d1 2,12; d2 12,12")
    assert ending(score) == GOES_ON
    assert "leader" in score.missing[0].label
    assert ending(scored("assassinate", 4, fighters="a1 2,9; d1 12,12")) == D
    assert ending(scored("assassinate", 4, fighters="a1 9,9; d1 2,12; d2 12,12 leader")) == D


def test_no_pick_is_said_to_decide_nothing_while_the_result_is_open():
    score = scored("ritual-of-bone", 4, {1: "{control: o1, by: attacker}"})
    assert score.missing
    assert [note for note in score.notes if "rotations" in note]
    assert not [note for note in score.notes if "does not turn on" in note]


def test_with_no_rounds_the_ledger_says_what_one_would_earn():
    tower = [block("tower", 5, 5, 9, 9, 2)]
    score = scored("higher-ground", fighters="a1 6,6,2; a2 8,8,2; d1 12,12", terrain=tower)
    (entry,) = score.ledger
    assert "would give attacker +2" in entry.reason
    assert score.points == {A: 0, D: 0}


@pytest.mark.parametrize(
    ("scenario", "events", "words"),
    [
        ("seize-territory", "", "a tie on objectives held (0 to 0)"),
        ("no-mercy", "{take_down: d1}", "defenders down came to 1, and it takes half of 3"),
    ],
)
def test_a_win_by_default_says_what_fell_short(scenario, events, words):
    fighters = "a1 9,9; d1 12,12; d2 14,14; d3 16,16"
    markers = "o1 27,3; o2 27,11; o3 27,19" if "objectives" in words else ""
    assert words in scored(scenario, 4, {1: events}, markers, fighters).result

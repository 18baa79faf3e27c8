"""What a score does when the layout leaves something out."""

import pytest

import inchwise
from tests.scenarios.referee.battle_kit import (
    DRAW,
    GOES_ON,
    A,
    D,
    block,
    each,
    ending,
    scored,
    table,
)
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


ALL = 1, 2, 3, 4
BITE = "{damage: gorewyrm, points: %d%s}"
TAUNT = each(ALL, "{pick: d1}")
RAGE = "{pick: a1}, {pick: d1}"


@pytest.mark.parametrize(
    ("scenario", "events", "fighters", "asked"),
    [
        ("assassinate", {2: "{take_down: d2}"}, "a1 9,9 leader; d1 12,12; d2 14,9", "leader"),
        ("gorewyrm", {1: BITE % (3, ", by: defender"), 2: BITE % (4, "")}, "", "who dealt 4"),
        ("the-cursed-relic", {}, "a1 18,11; a2 2,2; d1 12,11", "where t1"),
        ("lost-patrol", {1: "{pick: d1}"}, "a1 9,9; d1 20,5 wounds=6", "d1"),
        (
            "pangs-of-fury",
            each(ALL, RAGE)
            | {
                2: RAGE + ", {damage: d1, points: 3, by: a1}, {damage: a1, points: 5, by: defender}"
            },
            "a1; d1; d2",
            "which fighter of defender",
        ),
    ],
)
def test_a_fact_that_the_winner_turns_on_is_asked_for(scenario, events, fighters, asked):
    score = scored(scenario, 4, events, fighters=fighters)
    assert (ending(score), score.leader) == (GOES_ON, None)
    assert asked in score.missing[0].label


@pytest.mark.parametrize(
    ("scenario", "events", "fighters", "winner"),
    [
        # Whoever led them is down.
        ("assassinate", {2: "{take_down: d2}, {take_down: d1}"}, "a1 9,9; d1 12,12; d2 14,9", A),
        ("gorewyrm", {1: BITE % (5, ", by: defender"), 2: BITE % (4, "")}, "", D),
        # The relic lies within 1" of the centre, so only a1 can be within 3" of it.
        ("the-cursed-relic", {}, "a1 16,11; d1 2,2; d2 28,20", A),
        # Nobody is within 6" of an enemy when there is none.
        (
            "grip-of-the-ravage",
            TAUNT | {4: "{pick: d1}, {take_down: a1}"},
            "a1 3,3; d1 25,18",
            DRAW,
        ),
    ],
)
def test_a_winner_that_every_answer_gives_is_named(scenario, events, fighters, winner):
    assert ending(scored(scenario, 4, events, fighters=fighters)) == winner


def test_points_that_wait_on_a_leader_are_not_shown_as_known():
    events = {1: "{pick: a2}, {pick: d1}, {take_down: d1}"}
    fighters = "a1 wounds=8; a2 wounds=12; d1 wounds=30; d2 wounds=12"
    score = scored("the-most-dangerous-game", 1, events, fighters=fighters)
    assert not score.points_known
    assert "leader" in score.missing[0].label


def test_a_marker_that_the_setup_fixes_need_not_be_listed():
    count = {"of": "objectives", "is": "held", "rules": 'more than 8" from the edge'}
    scoring = {"counts": {"n": count}, "awards": [{"each": "n", "points": 2}]}
    setup = [{"place": "objective", "rules": "at the centre"}]
    scenario = {"name": "Well", "rounds": 2, "setup": setup, "scoring": scoring}
    assert scored(scenario, 1, {1: "{control: o1, by: defender}"}).points == {A: 0, D: 2}


@pytest.mark.parametrize(
    ("events", "winner"),
    [
        ("{move: d1, to: [21, 5, 2]}, {take_down: d2, by: a1}", A),
        ("{take_down: d2, by: a1}, {move: d1, to: [21, 5, 2]}", D),
        ("{activate: d1}, {move: d1, to: [21, 5, 2]}", A),
    ],
)
def test_an_activation_ends_with_the_last_thing_that_its_fighter_does(events, winner):
    fane, fighters = [block("fane", 20, 4, 26, 8, 2)], "a1 25,7,2; d1 18,5; d2 27,7"
    assert ending(scored("cursed-fanes", 4, {4: events}, "", fighters, terrain=fane)) == winner


def test_baggage_is_not_being_looted_by_a_unit_that_is_down():
    cart = [block("cart", 10, 10, 14, 12, tags=["baggage"]) | {"side": "red"}]
    fighters = "r1 60,40 champion; b1 50,5 champion; b2 12,12.5 move=4"
    events = {1: "{loot: cart, by: b2}"}

    def looted(events):
        score = scored("realm-of-chaos/victory-and-points", 2, events, "", fighters, terrain=cart)
        return [entry.points for entry in score.ledger if "looted" in entry.reason and entry.points]

    assert (looted(events), looted(events | {2: "{take_down: b2}"})) == ([50], [])


@pytest.mark.parametrize(("house_rules", "near"), [([], False), (["cylinder"], True)])
def test_ask_and_score_agree_under_a_house_rule(house_rules, near):
    count = {"of": "treasure", "rules": 'within 3" of o1', "side": "defender"}
    scoring = {"counts": {"n": count}, "awards": [{"each": "n"}]}
    setup = [{"place": "objective"}, {"place": "treasure"}]
    scenario = {"name": "Loft", "rounds": 2, "setup": setup, "scoring": scoring}
    loft = [block("loft", 5, 5, 9, 9, 4)]
    layout = table(scenario, 1, {}, "o1 10,7; t1 8,7,4", terrain=loft, house_rules=house_rules)
    assert inchwise.ask(layout, 't1 within 3" of o1').answer == near
    assert inchwise.score(layout).points[D] == near


def test_a_pick_that_nobody_stands_in_place_for_is_still_asked_for():
    """The ritualist must start on the highest platform."""
    spire, fighters = [block("spire", 4, 4, 8, 8, 5)], "a1 20,11; d1 12,11; d2 14,11"
    score = scored("control-of-creation", 4, {2: "{take_down: d1}"}, "", fighters, terrain=spire)
    assert ending(score) == GOES_ON
    assert "ritualist" in score.missing[0].label

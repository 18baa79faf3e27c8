"""What a declaration means, and what happens when several cannot all be true."""

import pytest

import inchwise
from scenarios.model import layout_as_data
from tests.scenarios.referee.battle_kit import GOES_ON, A, D, block, ending, scored, table

REALM = "realm-of-chaos/victory-and-points"
BAND = ("a1", A), ("d1", D)


def says(name, side, figure):
    return f"{{count: {name}, by: {side}, is: {figure}}}"


def test_every_prompt_for_a_count_says_what_it_covers_and_what_a_second_one_does():
    periods = {}
    for scenario in ("treasure-hunters", "power-struggle", "reaper"):
        prompts = scored(scenario, 1, playing=True).prompts
        for prompt in (prompt for prompt in prompts if "count" in prompt.event):
            periods[prompt.event["count"]] = prompt.period
            assert prompt.second_report == "replaces"
            assert prompt.meaning
    assert periods["carriers"] == periods["victory points"] == "running total"
    assert periods["objectives held"] == "this round"


def test_a_second_count_replaces_the_first_and_a_second_correction_adds():
    twice = f"{says('carriers', A, 3)}, {says('carriers', A, 1)}"
    assert scored("treasure-hunters", 4, {1: twice}).points[A] == 1
    mend = "{correct: attacker, points: 2, reason: agreed}"
    assert scored("power-struggle", 1, {1: f"{mend}, {mend}"}).points[A] == 4


@pytest.mark.parametrize(
    ("events", "points", "refused"),
    [
        ({1: says("carriers", A, 6)}, (0, 0), 1),
        ({1: f"{says('carriers', A, 4)}, {says('carriers', D, 2)}"}, (4, 0), 1),
        ({1: says("carriers", A, 4), 2: says("carriers", D, 3)}, (2, 3), 0),
        ({1: says("carriers", A, 5), 3: "{carry: t4, by: defender}"}, (4, 1), 0),
        ({1: says("carriers", D, 2), 2: "{carry: t1, by: defender}"}, (0, 2), 0),
    ],
)
def test_five_tokens_never_have_more_than_five_carriers(events, points, refused):
    score = scored("treasure-hunters", 3, events)
    assert (tuple(score.points.values()), len(score.forbidden)) == (points, refused)


@pytest.mark.parametrize("later", [1, 2])
def test_baggage_is_not_both_captured_and_intact(later):
    carts = [block("mine", 30, 0, 36, 4, tags=["baggage"]) | {"side": "red"}]
    carts += [block("theirs", 30, 44, 36, 48, tags=["baggage"]) | {"side": "blue"}]
    events = {1: says("own baggage intact", "blue", 1)}
    events[later] = ", ".join(filter(None, (events.get(later), "{capture: theirs, by: red}")))
    armies = {side: {"retinue": 4} for side in ("red", "blue")}
    score = scored(REALM, later, events, terrain=carts, armies=armies)
    earned = [(e.side, e.reason.split(":")[0]) for e in score.ledger if e.points]
    assert ("red", "enemy baggage captured") in earned
    assert ("blue", "own baggage intact") not in earned


def test_a_battle_by_word_is_not_measured_from_its_deployment():
    tables = (layout_as_data(inchwise.generate("the-clash", seed=seed)) for seed in range(50))
    deployed = next(table for table in tables if "'hunter'" in str(table["fighters"]))
    hunter = next(f["id"] for f in deployed["fighters"] if "hunter" in f.get("tags", ()))
    first = inchwise.load(deployed).sides[0]
    held = {"control": "o1", "by": first}
    score = inchwise.score(deployed | {"rounds": [{"events": [held]}]})
    assert sum(score.points.values()) == score.points[first] == 2
    assert "measured" not in {entry.source for entry in score.ledger}
    fallen = inchwise.score(deployed | {"rounds": [{"events": [held, {"take_down": hunter}]}]})
    assert "closest" in fallen.missing[0].label


def test_a_count_of_what_stays_held_does_not_lapse_to_a_draw():
    events = {2: "{roll: comet, result: 3}, " + says("objectives held", D, 1)}
    score = scored("the-comet", 4, events)
    assert ending(score) == GOES_ON
    assert "objectives held" in score.missing[0].label
    assert ending(scored("the-comet", 4, events | {4: says("objectives held", D, 1)})) == D


def test_the_ledger_says_measured_only_where_it_has_a_measurement():
    layout = table("the-prize", 1, {1: "{pick_up: t1, by: a1}, {take_down: d1}"}, "t1 15,11")
    unplaced = inchwise.score(layout | {"fighters": [{"id": n, "side": s} for n, s in BAND]})
    assert "measured" not in {entry.source for entry in unplaced.ledger}
    placed = [{"id": n, "side": s, "at": [15, 12 + 4 * i]} for i, (n, s) in enumerate(BAND)]
    ledger = inchwise.score(layout | {"fighters": placed}).ledger
    assert [entry.source for entry in ledger if entry.kind == "event"] == ["measured", "reported"]

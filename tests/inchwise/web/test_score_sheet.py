import random

import pytest

import inchwise
from tests.inchwise.web.kit import call, changed, refusal

NAMES = ["Ann", "Bo Lee"]
ROSTER = "Chief (100pts, Hero)\nSkink\nSkink\nBrute"


def sheet_of(layout, number=None):
    return call("score_sheet", layout=layout, round=number)


def reported(layout, number, *events):
    return changed(layout, "report_all", events=events, round=number)


def ended(layout, *numbers):
    for number in numbers:
        layout = changed(layout, "end_round", round=number)
    return layout


def answer(layout, sheet, rng):
    """The layout with one thing that the sheet waits for, or None if it waits for nothing."""
    open_ = sheet["open"]
    for lack in open_["questions"]:
        chosen = rng.choice(lack["options"] or [10])
        if event := lack["event"]:
            fuller = event | {lack["key"]: chosen}
            return changed(layout, "report", event=fuller, round=lack["round"], instead_of=event)
        if lack["tag"]:
            return changed(layout, "amend", id=chosen, values={"tags": [lack["tag"]]})
        return changed(layout, "amend", id=lack["fighter"], values={lack["key"]: chosen})
    for prompt in open_["needed"]:
        blanks = [blank for blank in prompt["fields"] if not blank["optional"]]
        values = {b["key"]: rng.choice(b["options"] or [[15, 11]]) for b in blanks}
        return reported(layout, prompt["round"], prompt["event"] | values)
    for row in open_["counts"]:
        for cell in (cell for cell in row["cells"] if cell["needed"]):
            count = {"count": row["name"], "by": cell["side"], "is": rng.randrange(2)}
            return reported(layout, open_["number"], count)
    return None


def anything(open_, rng):
    standing = [each["id"] for each in open_["casualties"] if each["status"] == "in play"]
    events = [{"control": row["id"], "by": rng.choice(NAMES)} for row in open_["holdings"]]
    events += [{"carry": r["id"], "by": rng.choice(r["able"])} for r in open_["carryings"][:1]]
    events += [{"take_down": name} for name in standing[-1:]]
    return rng.sample(events, min(len(events), 1))


@pytest.mark.parametrize("scenario", inchwise.catalogue(), ids=lambda each: each.id)
def test_every_scenario_can_be_played_from_its_sheet_and_scores_as_shown(scenario):
    rng = random.Random(scenario.id)
    layout = changed(
        call("generate", scenario=scenario.id, seed=2)["layout"], "name_players", names=NAMES
    )
    for side in NAMES if scenario.game.id.startswith("w") and rng.random() < 0.5 else ():
        layout = changed(layout, "set_roster", side=side, text=ROSTER)
    assert not [e for e in sheet_of(layout)["ledger"] if e["kind"] == "forbidden"]
    told = set()
    for _ in range(80):
        sheet = sheet_of(layout)
        number = sheet["current"]
        if sheet["finished"] or number > 5:
            break
        if answered := answer(layout, sheet, rng):
            layout = answered
        elif number not in told:
            told.add(number)
            layout = reported(layout, number, *anything(sheet["open"], rng))
        else:
            layout = ended(layout, number)
            after = sheet_of(layout)
            assert sheet["rounds"][number - 1]["points"] in (
                None,
                after["rounds"][number - 1]["points"],
            )
            assert after["finished"] == (sheet["open"]["ends"] != "round")
    recorded = inchwise.score(layout)
    assert (sheet["points"], sheet["winner"]) == (recorded.points, recorded.winner)
    assert sheet["finished"] or number > 5


def test_a_round_that_is_ended_twice_ends_once():
    once = ended({"scenario": "no-quarter"}, 1)
    assert ended(once, 1) == once
    assert "cannot come before" in refusal(once, "end_round", round=3)


def test_a_second_word_on_the_same_thing_replaces_the_first():
    layout = {"scenario": "higher-ground"}
    count = {"count": "fighters-on-high-ground", "by": "attacker"}
    layout = reported(layout, 1, count | {"is": 2}, count | {"is": 3})
    assert layout["rounds"][0]["events"] == [count | {"is": 3}]
    assert not changed(layout, "strike", event=count | {"is": 0}, round=1)["rounds"][0]["events"]


def test_an_action_added_to_an_ended_round_is_not_forbidden_by_its_blanks():
    """Removing an objective in Spoils of War takes control of it, and then it is gone."""
    layout = reported(
        ended({"scenario": "spoils-of-war"}, 1, 2), 1, {"remove": "o1", "by": "attacker"}
    )
    sheet = sheet_of(layout)
    assert not [entry for entry in sheet["ledger"] if entry["kind"] == "forbidden"]
    assert "o1" not in [row["id"] for row in sheet["open"]["holdings"]]


def test_the_clash_by_word_scores_no_model_where_it_was_deployed():
    """A godbreaker on its own shard would earn 1 point a round, were it measured."""
    layout = call("generate", scenario="the-clash", seed=1)["layout"]
    shard = next(marker for marker in layout["markers"] if marker["kind"] == "shard")
    model = next(f for f in layout["fighters"] if f["side"] == shard["side"])
    layout = changed(layout, "move", id=model["id"], at=shard["at"])
    assert {row["holder"] for row in sheet_of(layout)["open"]["holdings"]} == {"nobody"}
    assert set(inchwise.score(ended(layout, 1)).points.values()) == {0}


def test_a_fact_that_is_lacking_is_asked_as_a_player_would():
    layout = changed({"scenario": "assassinate"}, "set_roster", side="defender", text=ROSTER)
    layout = reported(layout, 1, {"take_down": "brute"})
    (lack,) = sheet_of(layout)["open"]["questions"]
    assert lack["question"] == "Which fighter of defender is its leader?"
    assert lack["options"] == ["chief", "skink-1", "skink-2", "brute"]


def test_models_lost_are_said_once_a_round():
    """A Champion is worth 60 and a follower 10."""
    armies = {"attacker": {"retinue": 8}, "defender": {"retinue": 8}}
    layout = {"scenario": "victory-and-points", "armies": armies}
    for models, points in ((2, 120), (3, 110), (0, 140)):
        layout = reported(layout, 1, {"take_down": "attacker-retinue", "models": models})
        assert sheet_of(layout)["points"] == {"attacker": points, "defender": 140}


def test_tracking_turns_proxies_into_fighters_and_back():
    objective = {"kind": "objective", "at": [15, 11]}
    proxy = {"id": "a1", "side": "attacker", "base": "32mm", "at": [16, 11]}
    layout = {"scenario": "ley-lines", "markers": [objective], "proxies": [proxy]}
    tracked = ended(changed(ended(layout, 1), "track", on=True), 2)
    assert (sheet_of(tracked)["points"]["attacker"], "proxies" in tracked) == (1, False)
    by_word = changed(tracked, "track", on=False)
    assert (by_word["proxies"], "fighters" in by_word) == ([proxy], False)
    assert sheet_of(by_word)["points"]["attacker"] == 0


def test_a_forbidden_report_is_refused_and_does_not_replace_a_good_one():
    count = {"count": "quarters held", "by": "attacker"}
    layout = reported({"scenario": "no-quarter"}, 1, count | {"is": 4})
    assert "4 at most" in refusal(layout, "report", event=count | {"is": 5}, round=1)


def test_a_correction_that_makes_a_later_report_impossible_says_so():
    layout = changed({"scenario": "treasure-hunters"}, "set_roster", side="defender", text=ROSTER)
    layout = reported(ended(layout, 1), 2, {"carry": "t2", "by": "brute"})
    layout = reported(layout, 1, {"carry": "t1", "by": "brute"})
    (found,) = sheet_of(layout, 1)["forbidden"]
    assert (found["round"], found["event"]) == (2, {"carry": "t2", "by": "brute"})
    assert found["text"].startswith("brute carries t2, but ")


def test_with_one_roster_the_other_side_acts_as_a_whole_and_no_button_moves():
    layout = changed(
        {"scenario": "treasure-hunters"}, "set_roster", side="defender", text="Al\nBea"
    )
    layout = reported(layout, 1, {"carry": "t1", "by": "al"}, {"take_down": "bea"})
    row = sheet_of(layout)["open"]["carryings"][1]
    assert (row["options"], row["able"]) == (
        ["attacker", "al", "bea", "nobody"],
        ["attacker", "nobody"],
    )

    layout = changed({"scenario": "spoils-of-war"}, "set_roster", side="defender", text="Al")
    (prompt,) = sheet_of(layout)["open"]["offered"]
    assert prompt["fields"][1]["options"] == ["attacker", "al"]
    assert not sheet_of(reported(layout, 1, {"remove": "o1", "by": "attacker"}))["forbidden"]

"""Two properties of every scenario: an untold fact is never guessed, and a forecast comes true."""

import copy
import random
from collections import Counter

import pytest

import inchwise
from tests.scenarios.referee.battle_kit import GOES_ON, ending
from tests.scenarios.referee.test_worked_battles import BATTLES
from tests.scenarios.referee.told_battles import NAMES, told_battle


def without(data, *path):
    hidden = copy.deepcopy(data)
    parent = hidden
    for step in path[:-1]:
        parent = parent[step]
    del parent[path[-1]]
    return hidden


def fighter_facts(data):
    """Each as the words of a question about it, and the battle without it."""
    for index, fighter in enumerate(data["fighters"]):
        for name, words in (("wounds", "wounds"), ("points", "points"), ("group", "group")):
            if name in fighter:
                yield name, (words, "pick"), without(data, "fighters", index, name)
        for chief in {"leader", "champion"}.intersection(fighter.get("tags", ())):
            hidden = copy.deepcopy(data)
            hidden["fighters"][index]["tags"].remove(chief)
            yield "leader", (chief,), hidden
        if "at" in fighter and sum("at" in each for each in data["fighters"]) > 1:
            hidden = without(data, "fighters", index, "at")
            # It was deployed, or it would be taken for a reserve.
            hidden["fighters"][index]["deployed_at"] = [1, 1]
            yield "position", (fighter["id"], "closest"), hidden


def table_facts(data):
    if data.get("markers") and not inchwise.check(data, hints=False).broken:
        last = data["markers"][-1]
        hidden = without(data, "markers", -1)
        picked = last["id"] in str(data.get("choices"))
        if (
            not picked
            and inchwise.check(hidden | {"rounds": []}, hints=False).verdict == "unfinished"
        ):
            yield "marker", (f"where {last['id'][0]}", "count of"), hidden
    for name in set(data.get("choices", ())) - {"hunt", "own-edges", "own edges", "split"}:
        yield "choice", (name.replace("-", " "), "pick", "count of"), without(data, "choices", name)


def event_facts(data):
    sides = {fighter["id"]: fighter["side"] for fighter in data["fighters"]}
    optional = {"awakened", "removed", "burned", "looted", "captured"}
    for number, round_ in enumerate(data["rounds"]):
        for index, event in enumerate(round_["events"]):
            path = "rounds", number, "events", index
            if ("take_down" in event or "damage" in event) and event.get("by") in sides:
                yield "by", ("by",), without(data, *path, "by")
                hidden = copy.deepcopy(data)
                hidden["rounds"][number]["events"][index]["by"] = sides[event["by"]]
                yield "by", ("by",), hidden
            elif "roll" in event:
                yield "roll", ("D3", "D6"), without(data, *path)
            elif "result" in event:
                yield "roll", ("D6",), without(data, *path, "result")
            elif "pick" in event and event.get("as") not in optional and "as" in event:
                yield "pick", ("pick", "count of"), without(data, *path)
            elif "at" in event and ("place" in event or "drop" in event):
                yield "spot", ("place", "dropped"), without(data, *path, "at")


def facts(data):
    return [*fighter_facts(data), *table_facts(data), *event_facts(data)]


def outcome_of_hiding(told, words, hidden):
    try:
        score = inchwise.score(hidden)
    except inchwise.InputError:
        return "refused"  # an event names what is no longer listed
    if score.finished or not score.missing:
        assert ending(score) == ending(told)
        return "same"
    assert score.winner is None
    asked = " ".join(prompt.label for prompt in score.missing)
    assert any(word in asked for word in words), asked
    return "asked"


def some_of_each_kind(data, rng, most):
    found, seen = facts(data), Counter()
    for kind, words, hidden in rng.sample(found, len(found)):
        seen[kind] += 1
        if seen[kind] <= most:
            yield kind, words, hidden


@pytest.mark.parametrize("name", NAMES)
def test_hiding_one_fact_gives_the_same_winner_or_a_question_about_it(name):
    data = told_battle(name)
    told = inchwise.score(data)
    assert (told.missing, told.forbidden) == ([], [])
    hidings = some_of_each_kind(data, random.Random(name), 2)
    outcomes = Counter(outcome_of_hiding(told, words, hidden) for _, words, hidden in hidings)
    assert outcomes["same"] + outcomes["asked"] >= 8


def test_the_same_holds_for_the_worked_battles_and_each_kind_of_fact_gets_asked_for():
    """These are close battles, so a guess would often change the winner."""
    rng, asked = random.Random(0), Counter()
    for battle in (each for each in BATTLES if each.layout["fighters"] and each.ending != GOES_ON):
        told = inchwise.score(battle.layout)
        # With a position hidden, an event that it showed to be illegal would be believed.
        for kind, words, hidden in (
            () if told.forbidden else some_of_each_kind(battle.layout, rng, 1)
        ):
            asked[kind] += outcome_of_hiding(told, words, hidden) == "asked"
    kinds = "wounds points group leader position marker choice by roll pick spot"
    assert {kind for kind, times in asked.items() if times} == set(kinds.split())


def cut_short(data, rng):
    """The battle as it stood at some moment of each of two rounds."""
    for number in rng.sample(range(len(data["rounds"])), min(2, len(data["rounds"]))):
        events = data["rounds"][number]["events"]
        last = {"finished": False, "events": events[: rng.randint(0, len(events))]}
        yield {**data, "rounds": [*data["rounds"][:number], last]}


def assert_forecast_comes_true(playing):
    now = inchwise.score(playing)
    *earlier, last = playing["rounds"]
    finished = {**playing, "rounds": [*earlier, {**last, "finished": True}]}
    then = inchwise.score(finished)
    assert (now.if_ended_now.points, now.if_ended_now.control) == (then.points, then.control)
    if not then.finished and then.layout.game.edition != 1:  # which would play a tie on
        rules = {**dict.fromkeys(playing.get("house_rules", ()), True), "rounds": len(earlier) + 1}
        then = inchwise.score({**finished, "house_rules": rules})
    if then.finished:
        assert now.leader == then.winner
    return now.if_ended_now.points != now.points or now.if_ended_now.control != now.control


@pytest.mark.parametrize("name", NAMES)
def test_the_forecast_in_an_unfinished_round_is_the_result_of_finishing_it(name):
    moments = list(cut_short(told_battle(name), random.Random(name)))
    assert moments
    for playing in moments:
        assert_forecast_comes_true(playing)


def test_the_same_holds_for_the_worked_battles_and_the_forecast_is_often_news():
    rng = random.Random(0)
    moments = [next(cut_short(battle.layout, rng)) for battle in BATTLES]
    assert sum(map(assert_forecast_comes_true, moments)) >= len(moments) / 10

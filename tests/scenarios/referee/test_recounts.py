"""Counts that are kept between events are the same as counts made afresh."""

import random

import pytest

import inchwise
from scenarios.catalogue import scenario_ids
from scenarios.referee import counting
from scenarios.referee.initial_state import scoring_of
from tests.scenarios.referee.test_worked_battles import BATTLES
from tests.scenarios.referee.told_battles import told_battle


def looks_at_once(name):
    scoring = scoring_of(inchwise.scenario(name))
    return any(part.when == "at once" for part in (*scoring.awards, *scoring.wins, *scoring.ends))


def with_more_casualties(data, rng):
    ids = [fighter["id"] for fighter in data["fighters"]]
    for round_ in data["rounds"] * 3:
        victim, by = rng.sample(ids, 2)
        blow = {"damage": victim, "points": 2} if rng.random() < 0.5 else {"take_down": victim}
        round_["events"].insert(rng.randint(0, len(round_["events"])), blow | {"by": by})
    return data


@pytest.mark.parametrize("name", [name for name in scenario_ids() if looks_at_once(name)])
def test_the_whole_score_is_the_same_without_them(name, monkeypatch):
    battles = [battle.layout for battle in BATTLES if battle.layout["scenario"] == name]
    battles.append(with_more_casualties(told_battle(name), random.Random(name)))
    kept = [inchwise.score(battle).as_json() for battle in battles]
    monkeypatch.setattr(counting, "can_be_kept", lambda count: False)
    assert [inchwise.score(battle).as_json() for battle in battles] == kept

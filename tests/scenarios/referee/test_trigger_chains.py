"""A trigger fires as often as its cause comes, and one that feeds itself is refused."""

import pytest

import inchwise


def battle(trigger, events, **scoring):
    scoring |= {"triggers": [trigger], "wins": [{"most": "victory points"}]}
    return {
        "scenario": {"name": "Trial", "rounds": 1, "scoring": scoring},
        "fighters": [
            {"id": "a", "side": "attacker", "at": [5, 5], "tags": ["beast"]},
            {"id": "d", "side": "defender", "at": [25, 5]},
        ],
        "rounds": [{"events": events}],
    }


def test_every_move_of_a_long_round_scores():
    moves = [{"move": "a", "to": [5, 5 + n % 2]} for n in range(120)]
    moves += [{"move": "d", "to": [25, 5 + n % 2]} for n in range(105)]
    score = inchwise.score(battle({"when": "move", "then": {"add": {"victory points": 1}}}, moves))
    assert (score.points, score.winner) == ({"attacker": 120, "defender": 105}, "attacker")


def test_a_trigger_that_sets_itself_off_without_end_is_refused():
    layout = battle({"when": "drop", "then": {"give": "treasure"}}, [])
    layout["scenario"]["scoring"]["triggers"].append({"when": "move", "then": {"give": "treasure"}})
    layout["rounds"][0]["events"].append({"move": "a", "to": [6, 5]})  # a beast drops what it gets
    with pytest.raises(inchwise.InputError, match="sets itself off"):
        inchwise.score(layout)

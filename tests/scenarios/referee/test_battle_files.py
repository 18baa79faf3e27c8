import json
from pathlib import Path

import pytest

import inchwise
from plots.canvas.look import Look
from plots.diagrams.score import score_diagram
from tests.scenarios.referee.battle_kit import A, D, scored, table

EXAMPLES = Path(__file__).parents[3] / "examples"
HEAD = """\
scenario: warcry/seize-territory
markers: [{id: o1, kind: objective, at: [15, 11]}]
fighters: [{id: a1, side: attacker}, {id: d1, side: defender}]
rounds:
  - events:
      - {take_down: d1}
"""


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        ("{move: a9, to: [1, 1]}", "no fighter 'a9'"),
        ("{move: o1, to: [1, 1]}", "no fighter 'o1'"),
        ("{move: a1}", "needs 'to'"),
        ("{move: a1, to: [1, 1], points: 2}", "'points' does not go with 'move'"),
        ("{move: a1, to: [1, 1], take_down: d1}", "separate events"),
        ("{take_down: a1, by: d7}", "no fighter 'd7'"),
        ("{control: o9, by: attacker}", "'o9'"),
        ("{action: loot, by: a1}", "no action"),
        ("{control: o1, by: atacker}", "Did you mean 'attacker'"),
        ("{pick_up: t1, by: a1}", "no marker 't1'"),
        ("{count: carriers, by: attacker, is: 1}", "no count"),
        ("{roll: comet, result: 1}", "no roll"),
        ("{pick: a1, as: hunted}", "no pick"),
        ("{correct: attacker, points: 1}", "needs 'reason'"),
        ("{damage: a1, points: -1}", "negative"),
        ("{by: a1}", "an event starts with"),
    ],
)
def test_a_bad_event_is_refused_with_its_line(cli, event, cause):
    run = cli("score", "-", stdin=f"{HEAD}      - {event}\n")
    assert run.status == 2
    assert "line 7" in run.err
    assert cause in run.err


def test_only_the_last_round_can_be_unfinished():
    with pytest.raises(inchwise.InputError, match="only the last round"):
        inchwise.load({"scenario": "raze", "rounds": [{"finished": False}, {}]})


def test_names_are_matched_in_any_case_and_roles_stand_for_sides():
    events = {
        4: "{Control: North West, By: ATTACKER}, {control: southeast, by: bo}, "
        "{control: north-east, by: Bo}"
    }
    score = scored("no-quarter", 4, events, roles={"attacker": "Al", "defender": "Bo"})
    assert score.points == {"Al": 1, "Bo": 2}


def test_sides_that_only_events_name():
    assert scored(
        "hunt-for-glory", 1, {1: "{control: o1, by: Al}, {control: o2, by: Bo}"}
    ).points == {"Al": 1, "Bo": 1}


def test_a_scenario_scored_by_role_asks_who_attacks():
    with pytest.raises(inchwise.InputError, match="roles"):
        scored("drive-them-back", fighters="r1; b1")


def test_a_choice_of_nothing_is_refused():
    with pytest.raises(inchwise.InputError, match="d9"):
        scored("lost-patrol", fighters="a1; d1", choices={"scout": "d9"})


def own(**scoring):
    setup = [{"place": "objective"}]
    return {"name": "King of the Hill", "rounds": 2, "setup": setup, "scoring": scoring}


def test_a_scenario_of_ones_own_scores_and_is_saved_with_its_scoring(tmp_path):
    wizards = {"of": "fighters", "is": ["own", "wizard"], "rules": 'within 2" of any objective'}
    scenario = own(
        counts={"wizards": wizards},
        awards=[{"each": "wizards", "points": 3}],
        wins=[{"most": "victory points"}],
    )
    layout = inchwise.load(table(scenario, 2, {}, "o1 15,11", "a1 15,12; d1 15,10 wizard"))
    inchwise.save(layout, tmp_path / "own.yaml")
    score = inchwise.score(tmp_path / "own.yaml")
    assert (score.winner, score.points) == (D, {A: 0, D: 6})


def test_a_setup_alone_has_control_and_no_winner():
    score = scored(
        {"name": "Bare", "rounds": 1, "setup": [{"place": "objective"}]},
        1,
        {},
        "o1 15,11",
        "a1 15,12",
    )
    assert (score.control, score.finished) == ({"o1": A}, False)


@pytest.mark.parametrize(
    ("scoring", "cause"),
    [
        ({"wins": [{"most": "kills"}]}, "no count is called 'kills'"),
        ({"wins": [{"count": "victory points"}]}, "at_least"),
        ({"awards": [{"points": 2}]}, "exactly one of"),
        ({"counts": {"n": {"of": "fihgters"}}}, "nothing is called 'fihgters'"),
        ({"counts": {"n": {"of": "fighters", "is": "enemey"}}}, "Did you mean 'enemy'"),
        ({"counts": {"n": {"of": "fighters", "rules": 'within 3" of the altar'}}}, "'altar'"),
        ({"counts": {"n": {"of": "fighters", "less": "n"}}}, "own 'less'"),
    ],
)
def test_a_slip_in_the_scoring_is_refused(scoring, cause):
    with pytest.raises(inchwise.InputError, match=cause):
        scored(own(**scoring))


def test_the_command_prints_the_fixed_keys(cli):
    run = cli("score", EXAMPLES / "battle.yaml", "--json")
    assert (run.status, run.json["finished"], run.json["winner"]) == (0, True, "Asha")
    assert run.json["points"] == {"Asha": 6, "Bram": 5}
    assert run.json["control"] == {"o1": "Bram", "o2": "Asha", "o3": None, "o4": None, "o5": "Bram"}
    assert sum(entry["points"] for entry in run.json["ledger"]) == 11


def test_the_command_gives_reasons_and_sources(cli):
    run = cli("score", EXAMPLES / "battle-declared.yaml")
    assert "+5 to defender for primary site held: 1 (o1), rolling 5 on a D6 [declared]" in run.out
    assert "The winner is defender" in run.out


def test_a_missing_report_exits_1_and_shows_the_event_to_add(cli):
    run = cli("score", "-", stdin=json.dumps(table("the-comet", 4)))
    assert run.status == 1
    assert "MISSING in round 2" in run.out
    assert "{roll: comet, result: N}" in run.out


def test_the_picture_says_who_holds_what(cli):
    diagram = score_diagram(inchwise.score(EXAMPLES / "battle.yaml"), Look())
    assert {"Held by Asha", "Held by Bram"} <= set(diagram.legend)
    assert diagram.stamp[0] == "ASHA WINS"
    assert cli("score", EXAMPLES / "battle.yaml", "-o", "score.png").status == 0
    assert Path("score.png").read_bytes().startswith(b"\x89PNG")

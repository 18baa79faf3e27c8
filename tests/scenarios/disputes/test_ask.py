"""``ask`` about a table, and from two readings."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

import inchwise

RUIN = [[8, 5], [14, 5], [14, 9], [8, 9]]
TABLE = {
    "game": "warcry",
    "terrain": [
        {
            "id": "tower",
            "tags": "ruin",
            "footprint": RUIN,
            "platforms": [{"id": "top", "height": 3}],
        }
    ],
    "markers": [
        {"id": "o1", "kind": "objective", "at": [15, 7]},
        {"id": "t1", "kind": "treasure", "at": [15.6, 15.7]},
        {"id": "t2", "kind": "treasure", "at": [18.6, 15.7]},
        {"id": "t3", "kind": "treasure", "at": [25, 15.7]},
    ],
    "fighters": [
        {"id": "a1", "side": "attacker", "base": 1, "at": [13.5, 7, 3]},
        {"id": "a2", "side": "attacker", "base": 2, "at": [14, 16]},
        {"id": "The Man in Black", "side": "attacker", "base": 2, "at": [14.5, 19]},
        {"id": "d1", "side": "defender", "base": 2, "at": [8.5, 7, 3]},
        {"id": "ogre", "side": "defender", "base": 2, "at": [11, 8.5, 3], "tags": "monster"},
        {"id": "reserve", "side": "defender"},
    ],
}


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ('a1 within 3" of o1', False),
        ('a1 within 3" horizontally of o1', True),
        ("Is A1 within 3 inches vertically of O1?", True),
        ("a1 is more than 3” from o1 ?", True),
        ('t1 within 3" of t2', True),
        ('t1 more than 3" from t2', False),
        ('t1 at least 3" from t2 and on the floor', True),
        ('a1 wholly within 2" horizontally of o1', True),
        ('a1 wholly within 1.9" horizontally of o1', False),
        ('a2 within 1" of any treasure', True),
        ('a2 within 1" of all treasure', False),
        ('a2 more than 1" from any treasure', False),
        ('a2 within 1" of any wyrdstone', False),
        ('a2 more than 3" from t2 and t3', True),
        ('t3 more than 3" from all other treasure', True),
        ('t1 more than 3" apart', False),  # later markers count too
        ('Are all treasure tokens at least 3" apart?', True),
        ('treasure more than 3" apart', False),
        ('t1 and t3 more than 3" apart', True),
        ('t1, t2 and t3 within 7" of each other', False),
        ('any treasure within 3" of each other', True),
        ('any attacker within 1" of t1', True),
        ('any defender within 1" of t1', False),
        ('all attacker fighters more than 5" from t3', True),
        ('a1 within 2" of an enemy', True),
        ('a2 within 2" of an enemy', False),
        ('a2 within 2" of a friendly fighter', True),
        ('the man in black within 2" of a2', True),
        ('a2 within 2" of The Man in Black', True),
        ("a1 on a platform", True),
        ('a1 on a platform at least 4" high', False),
        ("d1 on top", True),
        ("ogre on a platform", False),
        ("a2 on a platform", False),
        ("a2 wholly within a quarter", True),  # touching the line
        ("a2 wholly within the south-west quarter", True),
        ("a2 wholly within south-east", False),
        ("The Man in Black wholly within a quarter", False),
        ("The Man in Black within the south-east quarter", True),
        ("The Man in Black in the south-east quarter", False),
        ("a1 wholly within a ruin", True),
        ("d1 wholly within a ruin", False),
        ("d1 in a ruin", True),
        ('tower more than 7" wide', True),
        ("a1 in cover from a2 and on a platform", True),
        ("can a2 see any enemy?", True),
        ("t1 visible to a2", True),
    ],
)
def test_questions(question, answer):
    found = inchwise.ask(TABLE, question)
    assert found.answer is answer and bool(found) is answer
    assert all(finding.ok for finding in found.findings) == answer
    assert found.as_json()["answer"] is answer


@pytest.mark.parametrize(
    ("question", "complaint"),
    [
        ('a9 within 3" of o1', "nothing on the table is called 'a9'"),
        ('a1 more than 3" from all tresure', "'tresure'"),
        ('a1 more than 3" from o1 horizontaly', "nothing"),
        ('a1 more than 3" from all wyrdstone', "nothing to measure to"),
        ('o1 more than 3" apart', "nothing to measure to"),
        ('o1 within 3" of any other objective', "nothing to measure to"),
        ('a1 within 3" of a1', "nothing to measure to"),
        ('all wyrdstone more than 3" apart', "nothing on the table"),
        ('reserve more than 3" from a1', "no position"),
        ('a1 more than 3" from reserve', "no position"),
        ("a1 not visible to d1", "without 'not'"),
        ('any enemy fighter within 3" of o1', "name a side"),
        ('within 3" of o1', "starts with what it is about"),
        ('a1 withn 3" of o1', "Did you mean 'within'"),
        ("a1 in cover", "needs a fighter"),
        ("a1 in cover from o1", "two fighters"),
        ("tower visible to a1", "neither"),
        ("a1 visible to o1", "only a fighter can see"),
        ("a1 visible to nobody", "nothing"),
        ("a1", "a name and then a rule"),
        ("", "a name and then a rule"),
    ],
)
def test_a_question_that_cannot_be_answered_is_never_a_yes(question, complaint):
    with pytest.raises(inchwise.InputError, match=complaint):
        inchwise.ask(TABLE, question)


def test_each_pair_is_reported_once():
    findings = inchwise.ask(TABLE, 'all treasure more than 3" apart').findings
    assert sorted(finding.measured for finding in findings) == pytest.approx([3, 6.4, 9.4])


def test_the_cylinder_is_offered_and_can_be_switched_on():
    sphere = inchwise.ask(TABLE, 'a1 within 3" of o1')
    assert sphere.findings[0].measured == pytest.approx(math.sqrt(10))
    assert sphere.findings[0].ruling == "objective-sphere"
    assert "cylinder" in sphere.notes[-1] and sphere.notes[-1].endswith("would be yes.")
    assert sphere.side_view.height_decides
    house = {**TABLE, "house_rules": {"cylinder": True}}
    for question in 'a1 within 3" of o1', 'o1 within 3" of a1', 'a1 within 3" of any objective':
        cylinder = inchwise.ask(house, question)
        assert cylinder and cylinder.findings[0].measured == 1
        assert cylinder.notes[-1].endswith("would be no.")
    assert not inchwise.ask(house, 'a1 within 2" vertically of o1')
    assert not inchwise.ask(house, 'a1 within 8.6" of t1')
    assert not inchwise.ask(TABLE, 'a1 within 4" of o1').notes


def test_the_chain_is_offered_where_a_scenario_has_it():
    markers = [{"kind": "wyrdstone", "at": [x, 18]} for x in (16.5, 18, 19.5)]
    layout = {"scenario": "wyrdcry/defend-the-find", "markers": markers}
    question = 'all wyrdstone within 2" of each other'
    every_pair = inchwise.ask(layout, question)
    assert not every_pair and "chain" in every_pair.notes[0]
    assert inchwise.ask({**layout, "house_rules": {"chain": True}}, question)


def test_a_close_call_changes_no_answer():
    question = 'a1 within 3.2" of o1'
    assert inchwise.ask(TABLE, question).findings[0].close
    exact = inchwise.ask(TABLE, question, tolerance="1/32")
    assert exact and not exact.findings[0].close


def test_a_platform_is_measured_to_its_rim():
    (overhanging,) = inchwise.ask(TABLE, "d1 on a platform").findings
    assert overhanging.margin == 0.5 and 'overhangs by 0.5"' in overhanging.message
    (monster,) = inchwise.ask(TABLE, "ogre on a platform").findings
    assert monster.margin == pytest.approx(-0.5)
    off = {**TABLE, "fighters": [{"id": "a1", "side": "attacker", "at": [14.25, 7, 3]}]}
    assert inchwise.ask(off, "a1 on a platform").findings[0].margin == -0.25


@pytest.mark.parametrize(("x", "answer"), [(15.9, True), (16.1, False)])
def test_any_part_of_a_unit_puts_it_on_a_hill(x, answer):
    layout = {
        "game": "realm-of-chaos",
        "terrain": [{"id": "knoll", "tags": "hill", "footprint": RUIN}],
        "fighters": [{"id": "u1", "side": "attacker", "base": 4, "at": [x, 7]}],
    }
    assert inchwise.ask(layout, "u1 on a hill").answer is answer
    assert inchwise.ask(layout, "u1 on knoll").answer is answer


@pytest.mark.parametrize(
    ("question", "across", "up", "more", "answer", "allows"),
    [
        ('within 3"', 2.5, 2, {}, False, 'up to 2.236" across'),
        ("Is it within 3 inches?", "1 4/5", "2.4in", {}, True, 'up to 1.8" across'),
        ('within 3" of the objective', 0, 3, {}, True, "only straight above"),
        ('a1 within 3" of o1', 0, 3.5, {}, False, "the height alone is too far"),
        ('within 3" horizontally', "76.2mm", 9, {}, True, "up to 7.62 cm across"),
        ('within 3" of the edge', 3, 9, {}, True, 'up to 3" across'),
        ('more than 5" apart', 4, 3, {}, False, 'more than 4" across'),
        ('at least 5"', 4, 3, {}, True, 'at least 4" across'),
        ('more than 3"', 0, 4, {}, True, "any distance across"),
        ('outside 3"', "2½", 0, {}, False, 'more than 3" across'),
        ('within 2" horizontally and within 1" vertically', 2, 1.5, {}, False, 'up to 2"'),
        ('at least 3" vertically', 9, 2.6, {}, False, "does not count"),
        ('at least 3" vertically', 9, 2.6, {"edition": 1}, True, "does not count"),
        ("within 6U", 6.9, 5, {"game": "godbreaker"}, True, 'less than 7" across'),
        ("outside 6U", 7, 0, {"game": "Godbreaker Saga"}, True, 'at least 7" across'),
        ('within 1"', 1, 0.5, {"game": "wyrdcry"}, False, 'up to 0.866" across'),
    ],
)
def test_two_readings(question, across, up, more, answer, allows):
    found = inchwise.ask_tape(question, across=across, up=up, **more)
    assert found.answer is answer
    assert allows in found.notes[0]


@pytest.mark.parametrize(
    "question",
    [
        "on a platform",
        'wholy within 3"',
        'within 3" or more than 9"',
        'within 3" of t1 horizontaly',
        "within its move",
        "",
    ],
)
def test_two_readings_settle_only_a_range(question):
    with pytest.raises(inchwise.InputError):
        inchwise.ask_tape(question, across=1, up=1)


@given(st.integers(0, 64), st.integers(0, 64))
def test_two_readings_agree_with_whole_number_arithmetic(across, up):
    found = inchwise.ask_tape('within 3"', across=across / 16, up=up / 16)
    assert found.answer == (across**2 + up**2 <= 48**2)
    allowed = math.sqrt(48**2 - up**2) / 16 if up <= 48 else None
    assert found.side_view.across_limit == pytest.approx(allowed)
    assert any("cylinder" in note for note in found.notes) == (across <= 48 and not found)


def test_questions_are_about_the_table_after_its_events():
    events = [
        {"pick_up": "t1", "by": "a2"},
        {"move": "a2", "to": [25, 11]},
        {"take_down": "d1", "by": "a1"},
    ]
    battle = {**TABLE, "rounds": [{"finished": False, "events": events}]}
    assert inchwise.measure(battle, "a2", "t3").distance == pytest.approx(3.7)
    assert inchwise.ask(battle, 'all treasure more than 3" apart')
    for question in 'a1 more than 1" from d1', 't1 within 1" of a2':
        with pytest.raises(inchwise.InputError, match="no position"):
            inchwise.ask(battle, question)


@pytest.mark.parametrize("cylinder", [False, True])
def test_ask_and_score_agree_on_who_is_in_range(cylinder):
    layout = {
        "scenario": "warcry/seize-territory",
        "terrain": TABLE["terrain"],
        "markers": TABLE["markers"][:1],
        "fighters": TABLE["fighters"][:1],
        "house_rules": {"cylinder": cylinder},
    }
    assert inchwise.ask(layout, 'a1 within 3" of o1').answer is cylinder
    assert inchwise.score(layout).control["o1"] == ("attacker" if cylinder else None)

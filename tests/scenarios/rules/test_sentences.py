"""Sentences as rulebooks print them. What each means is written out here by itself."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import inchwise
from scenarios.rules import read_phrase
from scenarios.rules.sentences.words import vocabulary

EDGE, OTHERS = "the table edge", "every other objective"


def read_as(sentence):
    return [rule.text for rule in read_phrase(sentence)]


def pairs(text):
    lines = [line.strip() for line in text.strip().splitlines()]
    return [(said, meant.split("; ")) for said, meant in zip(lines[::2], lines[1::2], strict=True)]


LIMITS = {
    'not within 6" of': "more than",
    'never within 6" of': "more than",
    'outside of 6" from': "more than",
    'over 6" away from': "more than",
    'further than 6" from': "more than",
    'no closer than 6" to': "at least",
    "no less than six inches from": "at least",
    'not less than 6" from': "at least",
    'a minimum of 6" from': "at least",
    '6" or more from': "at least",
    'closer than 6" to': "less than",
    "under six inches from": "less than",
    'not at least 6" from': "less than",
    'no more than 6" from': "within",
    'not further than 6" from': "within",
    'up to 6" from': "within",
    "6 inches or less from": "within",
    "half a foot from": "exactly",
}


@pytest.mark.parametrize(("said", "relation"), LIMITS.items())
def test_the_limit_is_on_the_right_side(said, relation):
    word = "of" if relation == "within" else "from"
    sentence = f"Each marker must be placed {said} the centre of the table."
    assert read_as(sentence) == [f'{relation} 6" {word} the centre']


@pytest.mark.parametrize(
    "opening",
    [
        "Markers cannot be placed",
        "Markers can't be set up",
        "A marker must not be",
        "No marker may be placed",
        "None of the markers can be",
        "Neither player may place a marker",
        "Do not place markers",
        "Never put one",
        "Players are not allowed to place markers",
        "Under no circumstances may a marker be placed",
        "Markers may be placed anywhere except",
        "Markers may be placed anywhere that is not",
        "Markers may not be placed anywhere that is",
        "Place the markers so that none of them is",
    ],
)
def test_each_form_of_negation_keeps_clear_of_both(opening):
    sentence = f'{opening} within 6" of an edge or 3" of another objective.'
    assert read_as(sentence) == [f'more than 6" from {EDGE}', f'more than 3" from {OTHERS}']


READ = pairs(
    f"""
    Before the game, the defender places 3 objectives, each over 4" from the edge and the others.
    more than 4" from {EDGE}; more than 4" from all others
    Starting with the attacker, players take turns placing them at least twenty-four inches apart.
    at least 24" from each other
    Each is placed 1½" or more from any corner, and no further than 30cm from the centre.
    at least 1½" from every corner; within 30cm of the centre
    Tokens must be at least 6" from each long edge and 9" from each short edge.
    at least 6" from every long edge; at least 9" from every short edge
    It must be no closer than 6" to the centre or 2" to any wall.
    at least 6" from the centre; at least 2" from every wall
    It must be more than 6" from the centre or any other objective.
    more than 6" from the centre; more than 6" from {OTHERS}
    It must be within 6" of the centre or a corner.
    either within 6" of the centre, or within 6" of any corner
    It goes within 6" of the northern or southern board edge.
    either within 6" of the north edge, or within 6" of the south edge
    It must be between two and 5 inches from the well.
    at least 2" from the well; within 5" of the well
    It must be at least 4", but not more than 8", from the centre.
    at least 4" from the centre; within 8" of the centre
    It must be within 3" horizontally and 5" vertically of a friendly model.
    within 3" horizontally and within 5" vertically of any friendly fighter
    It must be on the battlefield floor or a platform and within 1" horizontally of the centre.
    on the floor or a platform; within 1" horizontally of the centre
    Place it on a platform that is at least 3" vertically above the ground.
    on a platform at least 3" high
    It must be on a platform, and cannot be within 1" of one of its edges.
    on a platform; more than 1" from its platform's edge
    Tokens on a platform must be 1" or more from its edge.
    either not on a platform, or at least 1" from its platform's edge
    It must be in a ruin and on the floor, or within 2" of the centre.
    either in any ruin and on the floor, or within 2" of the centre
    It must be either in a ruin or on a hill, and over 6" from the centre.
    either in any ruin, or on any hill; more than 6" from the centre
    It may be placed neither in a ruin nor within 2" of a wall.
    not within any ruin; more than 2" from every wall
    It cannot be placed on or within 1" of impassable terrain.
    not within any impassable terrain feature; more than 1" from every impassable terrain feature
    Each player sets up one marker fully within their own deployment zone.
    wholly within your deployment zone
    The defender places it in their opponent's half, outside the enemy deployment zone.
    in the attacker's half; not within the attacker's deployment zone
    It must be in neither deployment zone.
    not within any deployment zone
    No part of it may be more than 6" from your table edge.
    wholly within 6" of your edge
    It cannot be set up unless it is wholly within the defending player's territory.
    wholly within the defender's territory
    Place one marker in each table quarter.
    in a different quarter
    No two markers may be in the same quarter.
    in a different quarter
    Leave at least 4" between any two pieces of terrain.
    at least 4" from each other
    The centre of each marker must be within 4" of the centre line.
    with its centre within 4" of the centre line
    Set it up in base contact with the altar, with no enemy models within 2" of them.
    touching the altar; more than 2" from every enemy fighter
    Models must be within 1" of at least one other model in their unit.
    within 1" of another of them
    The entire base must be within your deployment zone or 6" of a corner.
    either wholly within your deployment zone, or wholly within 6" of any corner
    It must be in your half, but cannot be within 3" of the edge unless it is on a platform.
    in your half; either more than 3" from the table edge, or on a platform
    It must be more than 6" from the attacker's edge or deployment zone.
    more than 6" from the attacker's edge; more than 6" from the attacker's deployment zone
    Place it so that all of it is within your half.
    wholly within your half
    The defender's marker must be in their own half.
    in the defender's half
    Place an objective within 6" of each corner.
    within 6" of a different corner
    If it is on a platform, it must be at least 1" from its edge.
    either not on a platform, or at least 1" from its platform's edge
    """
)


@pytest.mark.parametrize(("sentence", "meant"), READ)
def test_a_sentence_is_read_as_what_it_means(sentence, meant):
    assert read_as(sentence) == meant


@pytest.mark.parametrize("sentence", [sentence for sentence, _ in READ])
def test_the_wording_that_is_shown_reads_back_as_the_same_rule(sentence):
    """``read`` writes that wording into a file."""
    for rule in read_phrase(sentence):
        assert [replace(each, text=rule.text) for each in read_phrase(rule.text)] == [rule]


@pytest.mark.parametrize(
    ("sentence", "quoted"),
    [
        ('It must be 9" from any enemy model.', '9" from any enemy model'),
        ('It cannot be within 6" of the centre and a corner.', "the centre and a corner"),
        ('It cannot be within 6" of both zones.', "both zones"),
        ('It may not be in a ruin and within 3" of the edge.', 'within 3" of the edge'),
        ('It must be in a ruin and on the floor or within 3" of o1.', "in a ruin and on the"),
        ('It must be within 6" of a ruin in your half.', "in your half"),
        ('It must be within 6" of an objective that is in a ruin.', "that is"),
        ('It must be within 6" of the centre and 3" from the edge.', '3" from the edge'),
        ('It must be over 6" from the edge or 9" from a ruin.', '9" from a ruin'),
        ('It must be within 6" of two objectives.', "two objectives"),
        ('It must be within 6" of the Centre, out of Sight.', "Sight"),
        ('It must be roughly 6" from the centre.', "roughly"),
        ('They must be 6" apart.', '6" apart'),
        ("Objectives do not have to be on the floor.", "do not have to"),
        ("Objectives may be placed on a platform.", "may be placed"),
        ('Objectives may also be placed within 3" of a ruin.', "may also"),
        ("It may be placed in a ruin only if it is on the floor.", "if it is"),
        ("Place one objective in your half and one in the enemy half.", "in the enemy half"),
        ("Place one objective in a ruin and another on a platform.", "on a platform"),
        ('Place one objective within 6" of each short edge.', "each short edge"),
        ("It must be within 2 feet 6 inches of the centre.", "2 feet 6 inches"),
        ('It must be over 6" from the centres of the tower and the well.', "the well"),
        ("Enemy models cannot be set up in your deployment zone.", "your deployment zone"),
        ('It is over 3" from the edge and 6" from a wall, measured horizontally.', "measured"),
        ('It must be on a platform at least 6" wide.', 'at least 6" wide'),
        ("Some of the objectives must be in a ruin.", "Some of"),
        ('It must be over 6" from the edge, and may be on a platform.', "and may be"),
        ('It need not be within 6" of the centre.', "need not"),
        ('They must not all be within 6" of the centre.', "must not all"),
        ('No marker may not be within 6" of the centre.', "No marker may not"),
        ("It may be placed anywhere but in a ruin.", "but in a ruin"),
        ('Remove any marker set up within 6" of the edge.', "Remove"),
        ('Burn any marker set up within 6" of the edge.', "any marker set up"),
        ('Avoid placing it within 6" of the edge.', "Avoid"),
        ('Place it by the fountain, within 6" of the edge.', "by the fountain"),
        ('Place it within 6" of the edge if you rolled a 6.', "if you rolled"),
        ("Place two markers in each quarter.", "two markers in each quarter"),
        ('At least one marker must be within 6" of the centre.', "At least one marker"),
        ('Place it within 6" of the edge, so that no model is within 3" of it.', "no model"),
        ('The first is placed at the centre, and the rest are over 6" apart.', "the rest"),
        ('It must be over 3" from all terrain other than hills and roads.', "other than hills"),
        ('It must be within 6" of a marker placed by your opponent.', "placed by your opponent"),
        ('It must be in a ruin, more than 2" from its corners.', "its corners"),
        ('It must be within 6" of enemy models and outside their half.', "their half"),
        ('It must be more than 6" from any enemy model or marker.', "'marker'"),
        ('Markers can be placed within 3" of each other.', "can be placed"),
        ('It must be on a ruin at least 3" high.', 'at least 3" high'),
        ('The top of the marker must be at least 3" high.', "The top of the marker"),
        ('It must be more than 3" from some ruin.', "some ruin"),
        ('Markers in your half must be at least 6" apart.', "only some"),
        ('It must be within 6" of a ruin and over 6" from any other ruin.', "any other ruin"),
        ("In secret, place it at the centre.", "secret"),
        ("The enemy's units are placed in the player's deployment zone.", "the player's"),
    ],
)
def test_what_has_no_sure_meaning_is_refused_in_the_users_own_words(sentence, quoted):
    with pytest.raises(inchwise.InputError) as refused:
        read_phrase(sentence)
    assert quoted in str(refused.value).replace(sentence, "", 1)


WORDS = sorted(" ".join(entry).replace(" 's", "'s") for entry in vocabulary())


@settings(max_examples=150)
@given(st.sampled_from([sentence for sentence, _ in READ]), st.data())
def test_a_changed_sentence_is_read_or_refused_and_never_crashes(sentence, data):
    words = sentence.split()
    at = data.draw(st.integers(0, len(words) - 1))
    words[at : at + data.draw(st.integers(0, 2))] = [data.draw(st.sampled_from(WORDS))]
    try:
        assert read_phrase(" ".join(words))
    except inchwise.InputError as error:
        assert "cannot read the rule" in str(error)


@pytest.mark.parametrize("sentence", [sentence for sentence, _ in READ[:12]])
def test_a_not_is_never_passed_over(sentence):
    words = sentence.split()
    for at in range(len(words)):
        try:
            assert read_as(" ".join([*words[:at], "not", *words[at:]])) != read_as(sentence)
        except inchwise.InputError:
            continue


TABLE = {
    "markers": [
        {"id": "o1", "kind": "objective", "at": [15, 11]},
        {"id": "t1", "kind": "treasure", "at": [2, 11]},
    ],
    "fighters": [{"id": "a1", "side": "attacker", "base": '2"', "at": [21, 11]}],
}


def test_check_holds_a_sentence_to_what_it_is_about_and_says_how_it_was_read():
    sentence = 'No objective may be within 3" of an edge.'
    report = inchwise.check(TABLE, rule=sentence)
    assert report.is_legal
    assert f"'{sentence}' was read as: more than 3\" from the table edge." in report.notes
    for about, broken in [("marker", "t1"), ("treasure token", "t1")]:
        report = inchwise.check(TABLE, rule=sentence.replace("objective", about))
        assert [finding.subjects[0] for finding in report.broken] == [broken]
    report = inchwise.check(TABLE, rule='Models must be over 5" from every objective.')
    assert [(f.subjects, f.measured) for f in report.broken] == [(("a1", "o1"), 5)]


def test_check_says_when_the_table_has_nothing_that_a_sentence_is_about():
    report = inchwise.check(TABLE, rule='Each beacon must be over 3" from the edge.')
    assert not report.is_legal
    assert any("no beacon, so every marker" in note for note in report.notes)


def test_a_sentence_about_only_some_is_not_held_to_all():
    with pytest.raises(inchwise.InputError, match="only some"):
        inchwise.check(TABLE, rule='The first marker must be within 1" of the centre.')


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ('a1 is not within 5" of o1', False),
        ('Is a1 no closer than 5" to o1?', True),
        ("a1 less than five inches from o1", False),
        ('a1 within 1" of t1 or within 5" of o1', True),
        ('a1 must be placed over 4" from every objective.', True),
        ('No marker may be within 2" of an edge.', False),
        ('Objectives cannot be within 2" of an edge.', True),
    ],
)
def test_ask_takes_a_sentence(question, answer):
    said = inchwise.ask(TABLE, question)
    assert bool(said) is answer and any("was read as" in note for note in said.notes)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ('not within 5"', False),
        ('no closer than 5"', True),
        ('within 3" horizontally and 4" vertically', True),
        ('Fighters must be less than 5" from the objective.', False),
    ],
)
def test_two_tape_readings_take_a_sentence(question, answer):
    assert bool(inchwise.ask_tape(question, across=3, up=4)) is answer


def test_generate_places_what_the_sentence_is_about(cli):
    sentence = 'Each loot casket must be set up over 9" from every other loot casket.'
    run = cli("generate", "--place", "3", "--bare", "--rule", sentence, "-o", "a.yaml")
    said = " ".join(run.err.split())
    assert 'was read as: more than 9" from every other loot casket' in said
    layout = inchwise.load("a.yaml")
    assert [marker.kind for marker in layout.markers] == ["loot-casket"] * 3
    assert inchwise.check(layout).is_legal


def test_scoring_takes_a_sentence_with_alternatives():
    near = 'Models must be within 3" of the centre or within 2" of a short edge.'
    scoring = {
        "counts": {"posted": {"of": "fighters", "is": "own", "rules": near}},
        "awards": [{"each": "posted"}],
        "wins": [{"most": "victory points"}],
    }
    spots = {"attacker": [(15, 11), (1, 5), (8, 5)], "defender": [(29, 5), (22, 5)]}
    fighters = [{"id": f"f{at[0]}", "side": side, "at": at} for side in spots for at in spots[side]]
    scenario = {"name": "Posts", "rounds": 1, "scoring": scoring}
    score = inchwise.score({"scenario": scenario, "fighters": fighters, "rounds": [{}]})
    assert score.points == {"attacker": 2, "defender": 1}

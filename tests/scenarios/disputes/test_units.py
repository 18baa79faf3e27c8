"""Answers use the units that were typed, and say when they are rounded."""

import math
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import inchwise
from scenarios.text import in_centimetres, inches, is_metric

PAIR = {
    "scenario": {
        "name": "Pair",
        "setup": [{"place": "objective", "count": 2, "rules": 'more than 6" apart'}],
    },
    "markers": [
        {"id": "o1", "kind": "objective", "at": [10, 10]},
        {"id": "o2", "kind": "objective", "at": [13, 14]},
    ],
}


def message(answer):
    return answer.findings[0].message


@pytest.mark.parametrize("typed", ["3", '3"', "3 in", "3 inches?", "7.62 cm", "76.2mm", "3U"])
def test_a_length_alone_means_within_it(typed):
    assert inchwise.ask_tape(typed, across=1.8, up=2.4)
    assert not inchwise.ask_tape(typed, across=1.81, up=2.4)


@pytest.mark.parametrize("typed", ["2½", "2 1/2", "2,5"])
def test_so_does_a_fraction(typed):
    assert inchwise.ask_tape(typed, across=2.5)
    assert not inchwise.ask_tape(typed, across=2.51)


def test_readings_in_cm_are_answered_in_cm_beside_the_range_in_inches():
    answer = inchwise.ask_tape('within 3"', across="8 cm", up="60mm")
    assert message(answer) == (
        "the piece is 10 cm in a straight line from the target; "
        'it must be within 3" = 7.62 cm (2.38 cm too far)'
    )
    assert f"up to {math.sqrt(7.62**2 - 6**2):.3f} cm across" in answer.notes[0]
    assert answer.as_json()["findings"][0]["measured"] == pytest.approx(10 / 2.54)


def test_a_question_in_cm_is_answered_in_cm_unless_told_otherwise():
    question = "o1 within 12 cm of o2"
    assert message(inchwise.ask(PAIR, question)) == (
        "o1 is 12.7 cm from o2; it must be within 12 cm (0.7 cm too far)"
    )
    assert 'is 5" from' in message(inchwise.ask(PAIR, question, cm=False))
    assert "is 12.7 cm from" in message(inchwise.ask(PAIR, 'o1 within 6" of o2', cm=True))
    assert inchwise.measure(PAIR, "o1", "o2", cm=True).message == "o1 is 12.7 cm from o2"


def test_a_check_is_worded_in_cm_only_inside_the_block():
    def broken():
        return next(found for found in inchwise.check(PAIR).findings if not found.ok)

    before = broken()
    with in_centimetres(True):
        inside = broken()
    assert "12.7 cm" in inside.message and "2.54 cm short" in inside.message
    assert (inside.rule, inside.measured, inside.label) == (before.rule, 5, "12.7 cm")
    assert '5"' in before.message and broken().message == before.message


@given(st.integers(1, 3000), st.floats(1e-7, 0.05), st.sampled_from([-1, 1]))
def test_a_figure_in_cm_is_never_on_the_wrong_side_of_its_limit(millimetres, off, way):
    limit = millimetres / 25.4
    with in_centimetres(True):
        shown = float(inches(limit + way * off, limit).removesuffix(" cm"))
    assert (shown - millimetres / 10) * way > 0


@pytest.mark.parametrize(
    ("typed", "metric"),
    [
        ("7,5cm", True),
        ("2½ CM", True),
        ("0.1m", True),
        ('t1m within 3" of 2 men', False),
        (3, False),
    ],
)
def test_what_counts_as_typed_in_cm(typed, metric):
    assert is_metric(typed) is metric


@pytest.mark.parametrize(
    ("across", "said"),
    [
        (6.9, '6.9" (rounded down to 6U)'),
        (6.999, '6.999" (rounded down to 6U)'),
        (6.001, '6.001" (rounded down to 6U)'),
        (6, '6" (6U)'),
        ("17 cm", "17 cm (rounded down to 6U = 15.24 cm)"),
    ],
)
def test_a_rounded_answer_says_so(across, said):
    assert said in message(inchwise.ask_tape("6U", across=across, game="godbreaker"))


def test_high_ground_is_not_rounded_down():
    """2.6" is over the 2.5" that gives cover, and must not be shown as 2"."""
    corners = [[8, 5], [16, 5], [16, 15], [8, 15]]
    game = {"name": "G", "measure": "horizontal", "rounding": "down"}
    layout = {
        "game": game | {"cover": {"high_ground": 2.5}, "table": {"width": 30, "depth": 30}},
        "terrain": [{"id": "tower", "footprint": corners, "platforms": [{"height": 2.6}]}],
        "fighters": [
            {"id": "low", "side": "attacker", "at": [5, 10]},
            {"id": "high", "side": "defender", "at": [10, 10, 2.6]},
        ],
    }
    answer = inchwise.ask(layout, "high in cover from low")
    assert answer and re.search(r'a platform 2\.6" above', message(answer))

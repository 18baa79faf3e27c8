"""The dates, times and breaks of an event file."""

import pytest
from jsonschema import Draft202012Validator

import inchwise
from scenarios.schema.document import parse
from scenarios.tournaments.sources import sized, sources_in

TWO_DAYS = """
date: 2027-03-13
rounds:
  - {start: 9:30, end: 11.00}
  - start: 2 pm
  - {date: Sunday, start: 09:00}
  - {start: 12:30 PM}
breaks:
  - {name: Brunch, date: Sunday, start: 11:00}
  - {name: Prizes, after: 4}
  - {name: Lunch, start: 12:00, end: 13:00}
  - {name: Doors, start: 8:45}
"""


def order(text, rounds=None):
    (event,) = sources_in(text, "event.yaml")
    played = sized(event, rounds, None).order_of_play
    return [(slot.date, slot.hours, getattr(what, "name", what)) for slot, what in played]


def test_breaks_fall_between_the_rounds_and_times_stay_as_written():
    assert order(TWO_DAYS) == [
        ("2027-03-13", "8:45", "Doors"),
        ("2027-03-13", "9:30 – 11.00", 1),
        ("2027-03-13", "12:00 – 13:00", "Lunch"),
        ("2027-03-13", "2 pm", 2),
        ("Sunday", "09:00", 3),
        ("Sunday", "11:00", "Brunch"),
        ("Sunday", "12:30 PM", 4),
        ("Sunday", "", "Prizes"),
    ]
    Draft202012Validator(inchwise.schema("event")).validate(parse(TWO_DAYS).data)


def test_a_break_after_a_round_that_is_left_out_comes_last():
    text = "rounds: 3\nbreaks: {name: Prizes, after: 3}"
    assert [what for *_, what in order(text, rounds=2)] == [1, 2, "Prizes"]


def test_a_round_may_run_past_midnight():
    assert order("rounds: [{start: 23:00, end: 00:30}]") == [(None, "23:00 – 00:30", 1)]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("rounds:\n  - raze\n  - start: noonish", 3, "not a time of day; write it like 9:30"),
        ("rounds:\n  - start: 570", 2, "not a time of day"),
        ("rounds:\n  - start: 9:75", 2, "not a time of day"),
        ("rounds:\n  - start: 13 pm", 2, "not a time of day"),
        ("rounds:\n  - start: 1:30", 2, "write 1:30 pm, 13:30 or 01:30"),
        ("rounds:\n  - {start: 2 pm, end: 13:00}", 2, "make 'end' later"),
        ("rounds:\n  - start: 11:00\n  - start: 10:00", 3, "too soon for round 1"),
        ("rounds:\n  - {start: 9:00, end: 11:00}\n  - start: 10:00", 3, "too soon"),
        ("rounds: 2\nbreaks:\n  - {name: Lunch, start: 12:00}", 3, "give 'after'"),
        ("rounds: 2\nbreaks:\n  - {name: Lunch, after: 3}", 3, "make 'after' 2 or less"),
    ],
)
def test_a_fault_has_its_line_and_its_cure(text, line, cause):
    with pytest.raises(inchwise.InputError, match=f"event.yaml, line {line}: .*{cause}"):
        order(text)

"""However long the setup, a search that is out of time stops and claims nothing."""

import itertools

import pytest

import inchwise
from scenarios.search.filling import Filler


@pytest.fixture
def turns_taken(monkeypatch):
    """Each turn that the search takes counts as a tenth of a second."""
    taken, take = [], Filler.take
    monkeypatch.setattr(Filler, "take", lambda *args: taken.append(args) or take(*args))
    monkeypatch.setattr("time.thread_time", lambda: len(taken) / 10)
    return taken


def many(count):
    step = {"place": "objective", "count": count, "rules": 'more than 0.5" apart'}
    return {"scenario": {"name": "Many", "setup": [step]}}


@pytest.mark.parametrize("ask", [inchwise.where, inchwise.check])
def test_five_hundred_placements_stop_at_the_budget(ask, turns_taken):
    assert ask(many(500), budget=2).can_finish is None
    assert 20 <= len(turns_taken) <= 25


def test_a_long_setup_is_finished_legally_given_the_time():
    markers = inchwise.where(many(90), budget=60).completion.markers
    pairs = itertools.combinations((complex(*marker.at[:2]) for marker in markers), 2)
    assert len(markers) == 90 and all(abs(a - b) > 0.5 for a, b in pairs)

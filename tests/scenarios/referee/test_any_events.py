import json
import random
from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

import inchwise
from scenarios.model.events import VERBS
from tests.scenarios.referee.test_worked_battles import BATTLES

TRIES = 8


def verb_of(event):
    return next(iter(event))


def lines(score, kind):
    return sum(entry.kind == kind for entry in score.ledger)


def any_event(layout, score, rng):
    """An event of the right shape, with no regard for sense."""
    fighters = [fighter["id"] for fighter in layout["fighters"]] or list(score.points)
    ids = [*(piece.id for piece in score.layout.things), *score.control, "t1", "o1", "forgotten1"]
    words = ["treasure", "objective", "trophy", "glimmer", "comet", "gorewyrm", "extra round"]
    # Rolls, counts and kinds have names of the scenario's own, which its worked battles give.
    usual = [
        next(iter(event.items()))
        for battle in BATTLES
        if battle.layout["scenario"] == score.layout.scenario.id
        for round_ in battle.layout["rounds"]
        for event in round_["events"]
    ]
    verb, subject = rng.choice(list(VERBS)), None
    if usual and rng.random() < 0.4:
        verb, subject = rng.choice(usual)
    spot = [rng.randint(-1, 31), rng.randint(0, 22), rng.choice([0, 0, 2])]
    values = {"to": spot, "at": spot, "by": rng.choice([*fighters, *score.points, "nobody"])}
    values |= {"test": "failed", "reason": "agreed", "closest": "nobody", "id": "new"}
    values |= {"as": rng.choice([*score.marks, "bearers"]), "for": rng.choice(ids)}
    keys = VERBS[verb].needs.split() + [k for k in VERBS[verb].takes.split() if rng.random() < 0.4]
    subjects = {"fighter": fighters, "side": list(score.points), "roll": words, "kind": words}
    subject = subject or rng.choice(subjects.get(VERBS[verb].about, ids))
    return {verb: subject, **{key: values.get(key, rng.randint(0, 7)) for key in keys}}


def scored_with_any_events(battle, rng):
    """The events that were accepted, and the scores before and after."""
    layout, accepted = json.loads(json.dumps(battle.layout)), []
    before = inchwise.score(layout)
    for _ in range(TRIES):
        event, number = any_event(layout, before, rng), rng.randrange(len(layout["rounds"]))
        events = layout["rounds"][number]["events"]
        events.insert(place := rng.randint(0, len(events)), event)
        try:
            read = inchwise.load(layout).rounds[number].events
        except inchwise.InputError:
            del events[place]
        else:
            assert len(read) == len(events) and read[place].verb == verb_of(event)
            accepted.append(event)
    after = inchwise.score(layout)
    score = after.as_json()
    for side, points in score["points"].items():
        assert sum(entry["points"] for entry in score["ledger"] if entry["side"] == side) == points
    assert score["finished"] or score["winner"] is None
    return accepted, before, after


@given(st.sampled_from(BATTLES), st.integers(0, 10**6))
def test_any_events_are_refused_or_scored_with_a_ledger_that_adds_up(battle, seed):
    scored_with_any_events(battle, random.Random(seed))


def test_many_such_events_are_accepted_and_played():
    """The property above would hold if all were refused, or if all were forbidden in play."""
    rng, verbs, played, forbidden, rescored = random.Random(0), Counter(), 0, 0, 0
    battles = rng.sample(BATTLES, 100)
    for battle in battles:
        accepted, before, after = scored_with_any_events(battle, rng)
        verbs.update(map(verb_of, accepted))
        played += lines(after, "event") > lines(before, "event")
        forbidden += lines(after, "forbidden") > lines(before, "forbidden")
        rescored += after.points != before.points
    assert verbs.total() >= len(battles) * TRIES * 0.4
    assert set(verbs) == set(VERBS)
    assert min(played, forbidden) >= len(battles) / 4
    assert rescored >= len(battles) / 10

import json
import random

from hypothesis import given
from hypothesis import strategies as st

import inchwise
from scenarios.referee.events import VERBS
from tests.scenarios.referee import worked_others, worked_warcry

BATTLES = worked_warcry.BATTLES + worked_others.BATTLES


def any_event(layout, score, rng):
    """An event of the right shape, with no regard for sense."""
    fighters = [fighter["id"] for fighter in layout["fighters"]] or list(score.points)
    ids = [*(piece.id for piece in score.layout.things), *score.control, "t1", "o1", "forgotten1"]
    words = ["treasure", "objective", "trophy", "glimmer", "comet", "gorewyrm", "extra round"]
    verb = rng.choice(list(VERBS))
    spot = [rng.randint(-1, 31), rng.randint(0, 22), rng.choice([0, 0, 2])]
    values = {"to": spot, "at": spot, "by": rng.choice([*fighters, *score.points, "nobody"])}
    values |= {"test": "failed", "reason": "agreed", "closest": "nobody", "id": "new"}
    values |= {"as": rng.choice([*score.marks, "bearers"]), "for": rng.choice(ids)}
    keys = VERBS[verb].needs.split() + [k for k in VERBS[verb].takes.split() if rng.random() < 0.4]
    subjects = {"fighter": fighters, "side": list(score.points), "roll": words, "kind": words}
    subject = rng.choice(subjects.get(VERBS[verb].about, ids))
    return {verb: subject, **{key: values.get(key, rng.randint(0, 7)) for key in keys}}


@given(st.sampled_from(BATTLES), st.integers(0, 10**6))
def test_any_events_are_refused_or_scored_with_a_ledger_that_adds_up(battle, seed):
    rng, layout = random.Random(seed), json.loads(json.dumps(battle.layout))
    before = inchwise.score(layout)
    for _ in range(8):
        event, events = any_event(layout, before, rng), rng.choice(layout["rounds"])["events"]
        events.insert(place := rng.randint(0, len(events)), event)
        try:
            inchwise.load(layout)
        except inchwise.InputError:
            del events[place]
    score = inchwise.score(layout).as_json()
    for side, points in score["points"].items():
        assert sum(entry["points"] for entry in score["ledger"] if entry["side"] == side) == points
    assert score["finished"] or score["winner"] is None

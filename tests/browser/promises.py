"""What the page promises after any step: no game is lost, and the score shown is the one saved."""

import json
from functools import cache

import inchwise
from geometry.tolerance import TAPE
from plots.screen.score_sheet.sheet import score_sheet

HISTORY = 100  # as in the page's open-game.js


def contents(game):
    """Without its entry in the list, which any tab may rename or bring up to date."""
    return {key: game[key] for key in ("revision", "past", "now", "future")}


def timeline(game):
    return [*game["past"], game["now"], *reversed(game["future"])]


def assert_history_kept(before, after):
    """Undo and Redo move along the timeline. A change replaces only what had been undone."""
    line, kept = timeline(after), [*before["past"], before["now"]]
    if line == timeline(before):
        return
    assert after["revision"] > before["revision"], "a game was written over by an older one"
    changes = after["revision"] - before["revision"]
    forgettable = min(changes, len(before["past"])) if len(line) > HISTORY else 0
    tails = [kept[n:] for n in range(forgettable + 1)]
    assert any(line[: len(tail)] == tail and len(line) > len(tail) for tail in tails), (
        "an earlier state of the game is gone"
    )


def assert_nothing_lost(before, after, *, open_id, deleted, connected):
    """``before`` and ``after`` are all the saved games. ``open_id`` is that of the acting tab."""
    assert before.keys() - deleted <= after.keys(), "a game is gone"
    new = after.keys() - before.keys()
    assert not new & deleted, "a deleted game is back"
    assert connected or not new, "a game was saved with no connection"
    for name in before.keys() & after.keys():
        old, now = contents(before[name]), contents(after[name])
        assert connected or now == old, "a game changed with no connection"
        assert name == open_id or now == old, "a game that is not open changed"
        assert_history_kept(old, now)


def sheet_for(layout):
    """The round that has been reached, and each side's total as the sheet should write it."""
    return _sheet_for(json.dumps(layout))


@cache
def _sheet_for(text):
    layout = inchwise.load(json.loads(text))
    sheet = score_sheet(layout, TAPE)
    # Where nothing adds up, a new round starts blank, and `score` still gives the last one's.
    if sheet["finished"] or (sheet["adds_up"] and layout.rounds):
        assert sheet["points"] == inchwise.score(layout).points
    unknown = "" if sheet["points_known"] else "+?"
    return {
        "round": sum(column["state"] != "to come" for column in sheet["rounds"]),
        "totals": {side: f"{points}{unknown}" for side, points in sheet["points"].items()},
    }

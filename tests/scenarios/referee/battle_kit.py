"""Battles in shorthand. Every base is 1" across, so each takes 0.5 off a distance."""

from typing import NamedTuple

import yaml

import inchwise

A, D, DRAW, GOES_ON = "attacker", "defender", "a draw", "no result"
_SIDES = {"a": A, "d": D, "r": "red", "b": "blue", "g": "green", "x": "threats"}
_KINDS = {"t": "treasure", "o": "objective", "w": "wyrdstone", "u": "tunnel", "s": "shard"}
_KINDS["h"] = "hoard"


def _pieces(text):
    """``a1 5,11 leader points=90; d1``: an id, then a position, tags and keys."""
    for entry in filter(str.strip, text.split(";")):
        name, *words = entry.split()
        piece = {"id": name}
        for word in words:
            if "=" in word:
                piece[word.split("=")[0]] = yaml.safe_load(word.split("=")[1])
            elif "," in word:
                piece["at"] = [float(figure) for figure in word.split(",")]
            else:
                piece.setdefault("tags", []).append(word)
        yield piece


def block(name, west, north, east, south, *heights, tags=()):
    corners = [[west, north], [east, north], [east, south], [west, south]]
    tops = [{"id": f"{name}-{n}", "height": height} for n, height in enumerate(heights, 1)]
    return {"id": name, "footprint": corners, "platforms": tops, "tags": list(tags)}


def table(scenario, played=0, events=None, markers="", fighters="", playing=False, **more):
    """A layout's data. ``events`` maps a round to its events; ``playing`` leaves the last open."""
    rounds = [
        {"events": yaml.safe_load(f"[{(events or {}).get(n, '')}]")} for n in range(1, played + 1)
    ]
    if playing:
        rounds[-1]["finished"] = False
    return {
        "scenario": f"warcry/{scenario}"
        if isinstance(scenario, str) and "/" not in scenario
        else scenario,
        "markers": [{"kind": _KINDS[m["id"][0]], **m} for m in _pieces(markers)],
        "fighters": [{"side": _SIDES[f["id"][0]], "base": '1"', **f} for f in _pieces(fighters)],
        "rounds": rounds,
        **more,
    }


def scored(*arguments, **keys):
    return inchwise.score(table(*arguments, **keys))


def ending(score):
    return score.winner or (DRAW if score.finished else GOES_ON)


def each(numbers, events):
    return dict.fromkeys(numbers, events)


def count(name, attacker=None, defender=None):
    figures = {A: attacker, D: defender}
    return ", ".join(
        f"{{count: {name}, by: {s}, is: {n}}}" for s, n in figures.items() if n is not None
    )


def held(attacker="", defender=""):
    owners = [(name, A) for name in attacker.split()] + [(name, D) for name in defender.split()]
    return ", ".join(f"{{control: {name}, by: {side}}}" for name, side in owners)


def down(names):
    return ", ".join(f"{{take_down: {name}}}" for name in names.split())


def picks(what, names):
    return ", ".join(f"{{pick: {name}, as: {what}}}" for name in names.split())


def move(name, *to):
    return f"{{move: {name}, to: {list(to)}}}"


def then(*events):
    return ", ".join(events)


class Worked(NamedTuple):
    """A battle, and the ending and points that its scenario's text gives it."""

    why: str
    ending: str
    points: tuple
    layout: dict

    @property
    def name(self):
        played = " + ".join([self.layout["scenario"], *self.layout.get("sidequests", ())])
        return f"{played}: {self.why}"


def battles_of(scenario, played, into, **shared):
    """A function that adds a worked battle on one table. ``declared`` leaves every piece out."""

    def add(why, ending, points, events=None, declared=False, **own):
        keys = {"played": played, **({} if declared else shared), **own}
        into.append(Worked(why, ending, points, table(scenario, events=events, **keys)))

    return add

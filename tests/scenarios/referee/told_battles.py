"""Random battles in which every fact is told and every event is allowed."""

import copy
import random
from functools import cache

import inchwise
from scenarios.catalogue import scenario_ids, sidequest_ids
from scenarios.model import layout_as_data
from scenarios.referee.due import placement_due

# Each battleplan, and each sidequest on one that it suits.
NAMES = [*scenario_ids(), *sidequest_ids()]
MOST_ROUNDS = 5


def _table(name, seed):
    if name in sidequest_ids():
        return inchwise.generate("loot-and-pillage", seed=seed, sidequests=[name])
    layout = inchwise.generate(name, seed=seed)
    while (ahead := inchwise.where(layout)).options:
        layout = inchwise.pick(layout, *ahead.options[0].split(" and "))
    return layout


def _spot(layout, rng):
    """Mostly by a marker or on a platform, so that something turns on it."""
    tops = [(*top.outline.centre, top.height) for top in layout.ground.platforms]
    anywhere = rng.uniform(1, layout.table.width - 1), rng.uniform(1, layout.table.depth - 1), 0
    near = [marker.at for marker in layout.markers] * 2 + tops[:2] + [(*layout.table.centre, 0)]
    x, y, z = rng.choice([*near, anywhere, anywhere])
    return [round(x + rng.uniform(-0.9, 0.9), 2), round(y + rng.uniform(-0.9, 0.9), 2), z]


def _fighters(layout, rng):
    fighters = _anywhere(layout, rng)
    for top in layout.ground.platforms:  # one may have to start on a platform that was picked
        if any(top.id in words for words in layout.choices.values()):
            fighters[-1]["at"] = [*top.outline.centre, top.height]
    return fighters


def _anywhere(layout, rng):
    chief = "champion" if layout.game.id == "realm-of-chaos" else "leader"
    return [
        {
            "id": f"{side[:3]}{index}-{number}",
            "side": side,
            "at": _spot(layout, rng),
            "tags": [chief] if number == 0 else [],
            "group": ("dagger", "shield", "hammer")[number % 3],
            "wounds": rng.choice([8, 10, 15, 18]),
            "points": rng.choice([60, 90, 200]),
            "move": 4,
        }
        for index, side in enumerate(layout.sides)
        for number in range(4)
    ]


def _filled(prompt, data, rng):
    """The prompt's event with every blank filled in."""
    event = dict(prompt.event)
    for field in prompt.fields:
        options = [each for each in field.options if each != "nobody"]
        if field.type == "position":
            due = inchwise.where(data, budget=0).suggestion if prompt.kind == "place" else None
            event |= {field.key: list(due)} if due else {}
        elif field.key != "models" and not (field.optional and prompt.kind == "pick"):
            event[field.key] = rng.choice(options) if options else rng.randint(1, 9)
    return event


def _tried(data, event, before):
    """The score with that event added, or as it was if the event is not allowed."""
    events = data["rounds"][-1]["events"]
    events.append(event)
    score = inchwise.score(data)
    if len(score.forbidden) > len(before.forbidden):
        events.pop()
        return before
    return score


def _play_round(data, layout, rng):
    data["rounds"].append({"finished": False, "events": [{"initiative": rng.choice(layout.sides)}]})
    score, moves, deeds = inchwise.score(data), 2, 3
    for _ in range(14):
        required = [prompt for prompt in score.prompts if prompt.required]
        early = [prompt for prompt in required if not {"roll", "for"} <= set(prompt.event)]
        free = [p for p in score.prompts if p.kind in ("action", "pick") and not p.required]
        standing = [p.id for p in score.scene.pieces if p.kind == "fighter"]
        if early:
            event = _filled(early[0], data, rng)
        elif moves and standing and not score.finished:
            event, moves = {"move": rng.choice(standing), "to": _spot(layout, rng)}, moves - 1
        elif deeds and free:
            event, deeds = _filled(rng.choice(free), data, rng), deeds - 1
            sides = {fighter["id"]: fighter["side"] for fighter in data["fighters"]}
            victim = event.get("take_down") or event.get("damage")
            if victim in sides and sides[victim] == sides.get(event["by"]):
                continue
        elif required:
            event = _filled(required[0], data, rng)
        else:
            break
        score = _tried(data, event, score)
    _end_round(data, rng)


def _end_round(data, rng):
    """Only now does it show which events of the round's end are allowed, and which are due."""
    last = data["rounds"][-1]
    last["finished"] = True
    for index in reversed(range(len(last["events"])) if inchwise.score(data).forbidden else ()):
        before, event = len(inchwise.score(data).forbidden), last["events"].pop(index)
        if len(inchwise.score(data).forbidden) >= before:
            last["events"].insert(index, event)
    score = inchwise.score(data)
    # A placement that follows the round's scoring is asked for only once something turns on it.
    for prompt in score.missing or ([due.prompt] if (due := placement_due(score.layout)) else []):
        if prompt.round == len(data["rounds"]):
            last["events"].append(_filled(prompt, data, rng))


@cache
def _told(name, seed):
    rng, layout = random.Random(f"{name} {seed}"), _table(name, seed)
    data = layout_as_data(layout) | {"rounds": []}
    data["fighters"] = [*data.get("fighters", ()), *_fighters(layout, rng)]
    data.pop("seed", None)
    if layout.game.id == "godbreaker":  # thirty models would only slow it
        data["fighters"] = [f for f in data["fighters"] if "godbreaker" not in f.get("tags", ())]
    while len(data["rounds"]) < MOST_ROUNDS:
        _play_round(data, layout, rng)
        if inchwise.score(data).finished:
            break
    return data


def told_battle(name, seed=0):
    return copy.deepcopy(_told(name, seed))

"""Wyrdcry, Realm of Chaos and Godbreaker battles, worked out from the scenarios' rules."""

from functools import partial

from tests.scenarios.referee.battle_kit import (
    DRAW,
    GOES_ON,
    A,
    D,
    battles_of,
    block,
    count,
    down,
    held,
)

BATTLES = []
of = partial(battles_of, into=BATTLES)
NO_FIFTH = "{roll: extra round, result: 2}"

b = of(
    "wyrdcry/wyrdstone-hunt",
    5,
    markers="w1 18,18; w2 14,18; w3 22,18; w4 18,14; w5 18,22",
    fighters="a1 18,19 hero; d1 18,17; d2 23,18",
)
b(
    "a Hero outnumbers one, and carries any number",
    A,
    (2, 1),
    {1: "{pick_up: w1, by: a1}, {pick_up: w2, by: a1, at: [14, 19]}, {pick_up: w3, by: d2}"},
)
b("no control, no token", DRAW, (0, 0), {1: "{pick_up: w1, by: d1}"})
b("no fifth round on a 2", D, (0, 1), {1: "{pick_up: w3, by: d2}", 4: NO_FIFTH}, played=4)
b(
    "a fifth on a 3",
    GOES_ON,
    (0, 1),
    {1: "{pick_up: w3, by: d2}", 4: "{roll: extra round, result: 3}"},
    played=4,
)
b("declared", D, (2, 3), {5: count("wyrdstone carried", 2, 3)}, True)

b = of(
    "wyrdcry/escape",
    5,
    fighters="a1 33,5; d1 5,5; d2 5,9",
    choices={"escape route": "east", "bearers": ["d1", "d1", "d1", "d2", "d2"]},
)
b("three get out", D, (0, 3), {3: "{move: d1, to: [34.5, 20]}"})
b(
    "two get out, and an enemy stops the rest",
    A,
    (0, 2),
    {3: "{move: d1, to: [35, 5]}, {move: d2, to: [35, 20]}"},
)
b("declared", D, (0, 4), {4: count("wyrdstone escaped", None, 4)}, True)

RUINS = [
    block("r1", 12, 12, 15, 15, tags=["ruin"]),
    block("r2", 21.5, 12, 25, 15, 2, tags=["ruin"]),
    block("r3", 16, 22, 20, 26, tags=["ruin"]),
]
b = of(
    "wyrdcry/defend-the-find",
    5,
    terrain=RUINS,
    choices={"find": "r3"},
    markers="w1 18,24; w2 18.5,24; w3 17.5,24; w4 18,24.5; w5 18,23.5",
    fighters="a1 18,25; d1 2,2",
)
b(
    "three carried",
    A,
    (3, 0),
    {1: "{pick_up: w1, by: a1}, {pick_up: w2, by: a1}, {pick_up: w3, by: a1}"},
)
b(
    "all dropped, and no defender may lift them",
    D,
    (0, 0),
    {
        1: "{pick_up: w1, by: a1}, {pick_up: w2, by: a1}, {pick_up: w3, by: a1}",
        5: down("a1") + ", {pick_up: w5, by: d1, at: [18, 23]}",
    },
)
b("declared", A, (3, 0), {5: count("wyrdstone taken", 3)}, True)

b = of(
    "wyrdcry/hidden-vault",
    5,
    terrain=RUINS,
    choices={"search sites": ["r1", "r2", "r3"]},
    fighters="a1 13,13; d1 18,24",
)
FAILED = ", ".join(["{search: r1, by: a1, result: 5}"] * 3)
b(
    "a 6 finds it",
    A,
    (1, 0),
    {1: "{search: r1, by: a1, result: 6}, {place: objective, at: [14, 13]}"},
)
b(
    "a 5 does, once a ruin is searched out",
    D,
    (0, 1),
    {
        1: FAILED,
        2: "{search: r1, by: a1, result: 6}, {search: r3, by: d1, result: 5}, "
        "{place: objective, at: [18, 25]}",
    },
)
b("never found", DRAW, (0, 0), {1: FAILED})
b(
    "found and left, as control lapses",
    DRAW,
    (0, 0),
    {
        1: "{search: r1, by: a1, result: 6}, {place: objective, at: [14, 13]}",
        5: "{move: a1, to: [5, 5]}",
    },
)
b("declared", D, (0, 1), {5: held("", "o1")}, True)

STREET = [
    block(f"b{n}", x, y, x + 4, y + 4, 2, tags=["ruin"])
    for n, (x, y) in enumerate([(4, 4), (28, 4), (16, 16), (4, 28), (28, 28)], 1)
]
b = of(
    "wyrdcry/occupy",
    5,
    terrain=STREET,
    choices={"buildings": ["b1", "b2", "b3", "b4", "b5"]},
    fighters="a1 6,6,2; a2 16.5,18 hero; d1 30,6; d2 19.6,18",
)
b("wholly within, at any height", A, (2, 1))
b("a Hero is one here", DRAW, (1, 1), {5: "{move: d2, to: [19.5, 18]}"})
b("declared", D, (2, 3), {5: count("buildings held", 2, 3)}, True)

SEVENS = "; ".join(f"{side}{n}" for side in "ad" for n in range(1, 8))
b = of("wyrdcry/reckoning", 5, fighters=SEVENS)
b("four of seven waver", A, (4, 3), {1: down("d1 d2 a1 a2 a3"), 2: down("d3 d4")})
b("both in one round", DRAW, (4, 4), {3: down("d1 d2 d3 d4 a1 a2 a3 a4")})
b("four of eight do not", DRAW, (4, 0), {1: down("d1 d2 d3 d4")}, fighters=SEVENS + "; d8")
b(
    "five of seven by house rule",
    D,
    (4, 5),
    {1: down("d1 d2 d3 d4 a1 a2 a3 a4"), 2: down("a5")},
    house_rules=["late_wavering"],
)
b(
    "declared",
    D,
    (0, 5),
    {2: count("enemy warband", None, 9) + ", " + count("enemies out of action", None, 5)},
    True,
)

FIELD = [
    block("knoll", 4, 26, 12, 32, tags=["hill"]),
    block("ford", 58, 30, 62, 34, tags=["bridge"]),
    {**block("wagons", 20, 0, 26, 6, tags=["baggage"]), "side": A},
    {**block("carts", 40, 42, 46, 48, tags=["baggage"]), "side": D},
]
b = of(
    "realm-of-chaos/victory-and-points",
    1,
    terrain=FIELD,
    fighters="a1 5,5 champion move=4; a2 12.4,28 models=5 move=4; d1 60,5 champion move=4; "
    "d2 60,32 models=4 move=4",
)
# Each side has a Champion (60), two zones (100) and its baggage (100). The attacker has five men
# (50) and the hill (50); the defender, four men (40) and the bridge (100).
b("a lead of 11%", D, (360, 400))
b("a lead under 10%", DRAW, (410, 400), {1: count("unit standards captured", 1)})
b("a lead of exactly 10%", A, (440, 400), {1: "{correct: attacker, points: 80, reason: painted}"})
b("four models hold no hill", D, (300, 400), {1: "{take_down: a2, models: 1}"})
b(
    "a charge denies the bridge, and one to one the zone",
    A,
    (310, 250),
    {1: "{move: a1, to: [49.5, 32]}"},
)
b("a slain Champion, and looting", A, (460, 190), {1: down("d1") + ", {loot: carts}"})
b(
    "capture replaces looting",
    A,
    (560, 300),
    {1: "{loot: carts}, {capture: carts}, " + count("army standards captured", 1)},
)
ARMIES = {
    A: {"retinue": 8, "champion_rewards": 2, "spawn": [{"attributes": 3, "rewards": 1}]},
    D: {"retinue": 10},
}
b(
    "declared",
    A,
    (260, 210),
    {
        1: count("zones held", 1)
        + ", {take_down: defender-retinue, models: 5}, "
        + count("own baggage intact", None, 1)
    },
    True,
    armies=ARMIES,
)

CLASH = {
    "players": ["red", "blue"],
    "markers": "o1 15,15; s1 5,15 side=red; s2 25,15 side=blue; h1 15,5",
}
b = of(
    "godbreaker/the-clash",
    5,
    fighters="r1 5,16.5; r2 15,16.9; b1 25,16.5; b2 20,25; x1 17,25 hunter; x2 20,5 horror; "
    "x3 10,25 local",
    **CLASH,
)
b("own shards and the objective", "red", (15, 5))
b(
    "another's shard is 3",
    "blue",
    (2, 16),
    {
        1: "{move: r1, to: [5, 25]}, {move: b2, to: [5, 13.5]}",
        2: "{move: r2, to: [15, 20]}, {move: b1, to: [25, 20]}",
    },
)
b(
    "the closest gains 5 and loses 1",
    "red",
    (14, 10),
    {
        1: "{take_down: x1, by: r1}, {move: r1, to: [5, 16.6]}, {move: r2, to: [14, 16.5]}, "
        "{take_down: x3}"
    },
)
b(
    "equally close in whole U",
    "red",
    (15, 5),
    {1: "{move: r1, to: [13.1, 25]}, {take_down: x1}, {move: r1, to: [5, 16.5]}"},
)
b("a trophy is 10", DRAW, (15, 15), {2: "{take_down: x2}, {pick_up: trophy1, by: b2, at: [21, 5]}"})
b(
    "treasure is 5 a carrier",
    "red",
    (15, 10),
    {
        5: "{move: b2, to: [15, 6.5]}, {plunder: h1, by: b2, test: passed}, "
        "{plunder: h1, by: b2, test: passed}"
    },
)
b("no godbreakers, whatever the points", "blue", (12, 5), {5: down("r1 r2")})
b(
    "a Follower counts against its own, and its loss is 10",
    "blue",
    (-7, 5),
    {3: down("r2")},
    fighters="r1 5,16.5; r2 5,13.5 follower; b1 25,16.5",
)
b(
    "three circles",
    "green",
    (5, 1, 10),
    {2: down("b1")},
    players=["red", "blue", "green"],
    markers=CLASH["markers"] + "; s3 15,27 side=green",
    fighters="r1 5,16.5; b1 25,16.5; g1 15,16.5",
)
SOLO = {
    "players": ["red"],
    "markers": "o1 15,15; s1 5,15",
    "fighters": "r1 5,16.5; r2 15,16.5; r3 9,9; x1 9,12 hunter; x2 9,6 hunter; x3 6,9 hunter",
}
b("solo, 20 wins", "red", (20,), {1: down("x1")}, **SOLO)
b("solo, 30 is a major win", "red", (30,), {1: down("x1 x2 x3")}, **SOLO)
b("solo, 15 is neither", DRAW, (15,), **SOLO)
b("solo, a loss costs 5, and 10 loses", DRAW, (10,), {1: down("r3")}, **SOLO)
b(
    "declared",
    "Bo",
    (2, 8),
    {
        1: "{control: o1, by: Al}, {count: other shards held, by: Bo, is: 1}, "
        "{count: hunters fallen closest, by: Bo, is: 1}"
    },
    True,
)

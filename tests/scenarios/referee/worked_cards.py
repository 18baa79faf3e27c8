"""Nightmare Quest and Scales of Talaxis battles, worked out from the cards' rules."""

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
    move,
    picks,
    then,
)
from tests.scenarios.referee.worked_event_packs import SIX
from tests.scenarios.referee.worked_warcry import TOWERS

BATTLES = []
of = partial(battles_of, into=BATTLES)
ENGINE = [*TOWERS, block("engine", 4, 14, 7, 17, 3, tags=["realmshaper-engine"])]


def pick_ups(**tokens):
    return ", ".join(f"{{pick_up: {token}, by: {name}}}" for name, token in tokens.items())


# Nightmare Quest

b = of(
    "power-of-the-ancients",
    4,
    terrain=TOWERS,
    markers="o1 15,16,4; o2 22,6,2",
    fighters="a1 16,16,4; d1 15,16; d2 14,16; d3 28,12",
)
b("those below are out of range", A, (1, 0))
b("one each", DRAW, (1, 1), {4: move("d3", 23, 6, 2)})
b("only the end counts", D, (0, 1), {4: then(move("d1", 14, 16, 4), move("d2", 15, 17, 4))})
b(
    "a third objective",
    D,
    (1, 2),
    {1: move("d3", 23, 6, 2), 2: move("d3", 8, 13)},
    markers="o1 15,16,4; o2 22,6,2; o3 8,11",
)
b("declared", A, (1, 0), {2: held("o2")}, True)
b("declared, with a third", D, (1, 2), {2: held("o1", "o2"), 4: held("", "o3")}, True)
b("counted, with a third", A, (2, 1), {4: count("objectives held", 2, 1)}, True)

b = of(
    "on-top-of-the-realm",
    4,
    terrain=TOWERS,
    choices={"seat": "tall-2"},
    fighters="a1 15,16,4; a2 13,16,4; d1 17,16,2; d2 15,16",
)
b("lower down is not on it", A, (2, 0))
b("one enemy makes it a draw", DRAW, (2, 1), {4: move("d1", 17, 16, 4)})
b("nobody is left on it", DRAW, (0, 0), {4: down("a1 a2")})
b("the one highest platform needs no pick", A, (2, 0), choices={})
b(
    "an Engine, though lower",
    D,
    (0, 1),
    {3: move("d1", 5, 15, 3)},
    terrain=ENGINE,
    choices={"seat": "engine-1"},
)
b("declared", D, (0, 1), {4: count("fighters on the seat", 0, 1)}, True)
b("declared, with both there", DRAW, (3, 1), {4: count("fighters on the seat", 3, 1)}, True)

b = of(
    "under-lock-and-key",
    4,
    terrain=TOWERS,
    choices={"vault door": "high"},
    fighters="a1 10,11; a2 18.5,5; d1 12,11",
)
KEY = picks("key bearer", "a1")
b("the key at 1 inch", A, (1, 0), {1: KEY, 4: move("a1", 22, 9.5)})
b("at 1.1, with a friend at the door", D, (0, 0), {1: KEY, 4: move("a1", 22, 9.6)})
b("there too early", D, (0, 0), {1: KEY, 2: move("a1", 22, 9), 4: move("a1", 22, 12)})
b("another feature is no door", D, (0, 0), {1: KEY, 4: move("a1", 6, 9)})
DROPPED = then(down("a1"), "{drop: t1, at: [11, 11]}")
b(
    "a friend takes it on",
    A,
    (1, 0),
    {1: KEY, 2: DROPPED, 3: "{pick_up: t1, by: a2, at: [11, 10]}", 4: move("a2", 19, 6)},
)
b(
    "a defender has it there",
    D,
    (0, 0),
    {1: KEY, 2: DROPPED, 3: then(pick_ups(d1="t1"), move("d1", 22, 9))},
)
b("declared", A, (1, 0), {4: count("carriers at the door", 1)}, True)
b("declared short", D, (0, 0), {4: count("carriers at the door", 0)}, True)

b = of(
    "a-grand-sacrifice",
    4,
    fighters="a1 10,11; a2 20,11; d1 12,11; d2 18,11; d3 15,6.6; d4 12,13",
)
NAMED = picks("sacrifice", "d1 d2 d3")
WEST, EAST = "{place: treasure, at: [11, 11]}", "{place: treasure, at: [19, 11]}"
b("one token", A, (1, 0), {1: NAMED, 2: then(down("d1"), WEST, pick_ups(a1="t1"))})
b(
    "the token is told before the fall",
    A,
    (1, 0),
    {1: NAMED, 2: then(WEST, down("d1"), pick_ups(a1="t1"))},
)
b(
    "told before the fall, it lies where it was put",
    D,
    (0, 0),
    {1: NAMED, 2: then(WEST, down("d1"), "{pick_up: t1, by: a1, at: [13.5, 11]}")},
)
b(
    "told after the fall, it lies where it was put",
    D,
    (0, 0),
    {1: NAMED, 2: then(down("d1"), WEST, "{pick_up: t1, by: a1, at: [13.5, 11]}")},
)
b(
    "one each goes to the defender",
    D,
    (1, 1),
    {
        1: then(NAMED, down("d1"), "{place: treasure, at: [12, 12]}", pick_ups(d4="t1")),
        2: then(down("d2"), EAST, pick_ups(a2="t2")),
    },
)
b(
    "6 inches from the edge yields one",
    A,
    (1, 0),
    {
        1: then(NAMED, move("d3", 15, 6.5), "{place: treasure, at: [15, 7]}"),
        2: "{pick_up: t1, by: a1, at: [15, 8]}",
    },
)
b(
    "one yielded by the edge lies where it was put",
    D,
    (0, 0),
    {
        1: then(NAMED, move("d3", 15, 6.5), "{place: treasure, at: [15, 5.5]}"),
        2: "{pick_up: t1, by: a1, at: [15, 8]}",
    },
)
b(
    "an unnamed fighter yields none",
    D,
    (0, 0),
    {
        1: NAMED,
        2: then(down("d4"), "{place: treasure, at: [11, 12]}, {pick_up: t1, by: a1, at: [10, 12]}"),
    },
)
b(
    "a named carrier falls by the edge as the battle ends",
    A,
    (1, 0),
    {
        1: then(NAMED, down("d1"), WEST, pick_ups(a1="t1")),
        2: then(down("d2"), EAST, "{pick_up: t2, by: d3, at: [18, 11]}"),
        4: then(move("d3", 15, 3), "{place: treasure, at: [15, 4]}"),
    },
)
b("declared", A, (2, 1), {4: count("carriers", 2, 1)}, True)
b("declared level", D, (1, 1), {4: count("carriers", 1, 1)}, True)
b(
    "named",
    A,
    (1, 0),
    {2: "{carry: t1, by: attacker}"},
    True,
)

b = of(
    "cosmic-portents",
    4,
    terrain=[block("hall", 10, 8, 20, 14, 3), block("hut", 23, 5, 25, 7, 5)],
    choices={"site": "hall"},
    fighters="a1 8.5,11; a2 15,11,3; d1 21,11; d2 21.6,13; d3 24,8",
)
b("at 1 inch or on top, but not at 1.1", A, (2, 1))
b("two each", DRAW, (2, 2), {4: move("d2", 21.5, 13)})
b("only the end counts", D, (0, 1), {4: down("a1 a2")})
b("the one largest feature needs no pick", A, (2, 1), choices={})
b(
    "an Engine, though smaller",
    D,
    (0, 1),
    terrain=[
        block("hall", 10, 8, 20, 14, 3),
        block("hut", 23, 5, 25, 7, 5, tags=["realmshaper-engine"]),
    ],
    choices={"site": "hut"},
)
b(
    "declared",
    D,
    (2, 3),
    {3: count("fighters near the site", 5, 0), 4: count("fighters near the site", 2, 3)},
    True,
)

b = of(
    "control-of-creation",
    4,
    terrain=TOWERS,
    choices={"site": "tall-2"},
    fighters="a1 10,11; a2 10,13; d1 15,16,4; d2 20,11",
)
RITUALIST = picks("ritualist", "d1")
b("the ritualist falls", A, (1, 0), {1: RITUALIST, 3: down("d1")})
b("which does not end it early", GOES_ON, (1, 0), {1: RITUALIST, 2: down("d1")}, played=3)
b(
    "only another falls",
    D,
    (0, 0),
    {1: then(RITUALIST, "{damage: a1, by: d1, points: 4}"), 2: down("d2")},
)
b("it falls away from the site", A, (1, 0), {1: RITUALIST, 2: move("d1", 15, 12), 4: down("d1")})
b("one off the site cannot be it", D, (0, 0), {1: picks("ritualist", "d2 d1"), 2: down("d2")})
b("declared", A, (1, 0), {2: count("ritualist down", 1)}, True)
b("declared standing", D, (0, 0), {4: count("ritualist down", 0)}, True)

# Scales of Talaxis

b = of(
    "savage-ritual",
    4,
    terrain=TOWERS,
    choices={"site": "tall"},
    fighters="a1 5,11 wounds=20; d1 15,10.5 wounds=15; d2 17,10.4 wounds=9; d3 25,11 wounds=5; "
    "d4 27,11 wounds=8",
)
b("in full at 3 inches, and half at 3.1", A, (20, 13), {2: down("d1 d2")})
b("each half is rounded up", D, (8, 23), {2: down("d2 d3 a1")})
b("damage lowers nothing", D, (15, 22), {1: "{damage: d2, points: 8}", 2: down("d1")})
b("where it fell", A, (24, 13), {2: then(move("d2", 17, 12), down("d1 d2"))})
b(
    "equal is not enough",
    D,
    (10, 10),
    {2: down("d1")},
    fighters="a1 5,11; d1 15,12 wounds=10; d2 25,11 wounds=10",
)
b(
    "declared",
    A,
    (21, 20),
    {4: then(count("ritual tally", 21), count("wounds on the table", None, 20))},
    True,
)
b(
    "declared in parts",
    D,
    (20, 20),
    {
        2: count("wounds down near the site", 12),
        3: count("half wounds down elsewhere", 8),
        4: count("wounds on the table", None, 20),
    },
    True,
)

b = of(
    "grim-harvest",
    4,
    markers="t1 15,11; t2 12,11; t3 18,11",
    fighters="a1 10.5,11; a2 24,11; d1 25,11; d2 25,15; d3 15,12.5; d4 19.5,11",
)
BEARERS = picks("bearers", "d1 d2")
b("two given and one picked up", D, (0, 3), {1: then(BEARERS, pick_ups(d3="t1"))})
b("two are too few", A, (0, 2), {1: BEARERS})
b(
    "three, until one falls",
    A,
    (1, 2),
    {1: then(BEARERS, pick_ups(d3="t1", a1="t2")), 4: down("d1")},
)
b("there is no sixth token", A, (0, 2), {1: picks("bearers", "d1 d2 d3")})
b(
    "all five given",
    D,
    (0, 3),
    {1: picks("bearers", "d1 d2 d3 d4 d5"), 3: down("d1 d2")},
    markers="",
    fighters="a1 5,5; d1 25,3; d2 25,6; d3 25,9; d4 25,12; d5 25,15",
)
b(
    "none given",
    D,
    (0, 3),
    {1: pick_ups(d3="t1", d4="t3"), 2: "{pick_up: t4, by: d1, at: [15, 7]}"},
    markers="t1 15,11; t2 12,11; t3 18,11; t4 15,8; t5 15,14",
)
b("declared", D, (2, 3), {4: count("carriers", 2, 3)}, True)
b("declared short", A, (0, 2), {4: count("carriers", 0, 2)}, True)
b("named", D, (0, 3), {4: then(*(f"{{carry: t{n}, by: defender}}" for n in (1, 2, 5)))}, True)

b = of(
    "rout-or-ruse",
    4,
    fighters="a1 5,5 group=dagger; a2 5,7 group=dagger; a3 5,15 group=shield; "
    "d1 25,5 group=shield; d2 25,7 group=shield; d3 25,15 group=dagger",
)
GROUPS = then(picks("quarry", "shield"), picks("target", "dagger"))
b("the quarry falls, which ends it", A, (2, 1), {1: GROUPS, 2: down("a1 d1 d2 a2")}, played=2)
b("the target falls first", D, (1, 2), {1: GROUPS, 2: down("d1 a1 a2 d2")}, played=2)
b("one of the quarry is left", D, (1, 0), {1: GROUPS, 3: down("d1")})
b("the same groups of the other sides", GOES_ON, (0, 0), {1: then(GROUPS, down("d3 a3"))}, played=3)
b(
    "declared",
    A,
    (3, 1),
    {
        1: then(count("fighters in the quarry", None, 3), count("fighters in the target", 3)),
        2: then(count("target down", None, 1), count("quarry down", 3)),
    },
    True,
    played=2,
)
b(
    "declared, with each group's size given by its owner",
    D,
    (1, 2),
    {
        1: then(count("fighters in the quarry", None, 3), count("fighters in the target", 2)),
        2: then(count("quarry down", 1), count("target down", None, 2)),
    },
    True,
    played=2,
)

b = of(
    "no-survivors",
    4,
    fighters="a1 group=dagger points=100; a2 group=dagger points=60; a3 group=shield points=200; "
    "d1 group=dagger points=90; d2 group=dagger points=70; d3 group=hammer points=150; "
    "d4 group=hammer points=150",
)
b("a whole group, over two rounds", A, (160, 0), {1: down("d1"), 4: down("d2")})
b("part of a group is nothing", D, (0, 200), {2: down("d1 d3 a3")})
b("two groups add up", A, (460, 360), {2: down("d1 d2 a1 a2 a3"), 3: down("d3 d4")})
b("equal values", DRAW, (160, 160), {2: down("a1 a2 d1 d2 d3")})
b("declared", D, (250, 310), {4: count("points of groups destroyed", 250, 310)}, True)


def fells(*pairs):
    return ", ".join("{{take_down: {1}, by: {0}}}".format(*pair.split()) for pair in pairs)


b = of("vendetta", 4, fighters="a1; a2; a3; a4; d1; d2; d3; d4")
b("a killer left standing costs the enemy 1", A, (0, -1), {1: fells("a1 d1")})
b("twice a killer is marked once", A, (0, -1), {1: fells("a1 d1", "a1 d2")})
b("avenged", D, (-1, 1), {1: fells("a1 d1"), 2: fells("d2 a1")})
b("no attack, no mark", DRAW, (0, 0), {1: fells("nobody d1")})
b("exactly half does not end it", GOES_ON, (0, 0), {1: fells("a1 d1", "a2 d2")}, played=3)
b(
    "more than half ends it, and the last killer is marked",
    A,
    (0, -3),
    {1: fells("a1 d1", "a2 d2"), 2: fells("a3 d3", "d4 a1")},
    played=2,
)
b("each side has one of each", DRAW, (0, 0), {1: fells("a1 d1", "d2 a1", "a2 d2", "d3 a3")})
b(
    "declared",
    A,
    (1, -1),
    {4: then(count("marked enemies down", 2, 1), count("marked enemies on the table", 1, 2))},
    True,
)
b(
    "declared, and ended early",
    D,
    (-2, 1),
    {
        2: then(
            count("enemy warband", 7, 7),
            count("marked enemies down", 0, 1),
            count("marked enemies on the table", 2, 0),
            count("enemies down", 1, 4),
        )
    },
    True,
    played=2,
)
b(
    "declared, with the fall that ends it told first",
    D,
    (-2, 1),
    {
        2: then(
            count("enemy warband", 7, 7),
            count("enemies down", 1, 4),
            count("marked enemies down", 0, 1),
            count("marked enemies on the table", 2, 0),
        )
    },
    True,
    played=2,
)

b = of(
    "final-stand",
    4,
    terrain=TOWERS,
    fighters="a1 9,6; d1 22,9.5; d2 24,9.6; d3 15,16,4; d4 6,9; d5 28,20",
)
b("at 1 inch or on top, but not at 1.1", D, (0, 3))
b("two fall by terrain", A, (2, 1), {1: down("d1"), 3: down("d3")})
b("falls in the open, and attackers', earn nothing", D, (0, 3), {2: down("d2 d5 a1")})
b("one each", DRAW, (1, 1), {2: down("d1"), 4: move("d4", 6, 11)})
b("only the attacker scores before the end", GOES_ON, (1, 0), {2: down("d1")}, played=3)
b(
    "declared",
    A,
    (3, 2),
    {
        1: count("defenders down near terrain", 1),
        3: count("defenders down near terrain", 3),
        4: count("defenders near terrain", None, 2),
    },
    True,
)


def acts(name, actions):
    kinds = {"melee": "melee attack", "missile": "missile attack", "other": "other action"}
    return ", ".join(f"{{action: {kinds[each]}, by: {name}}}" for each in actions.split())


b = of("meat-grinder", 4, fighters="a1 10,11; a2 5,5; d1 12,11; d2 25,5")
b(
    "melee is 2 and a missile 1",
    A,
    (4, 2),
    {1: then(acts("a1", "melee melee"), acts("d2", "missile missile"))},
)
b("order matters at 0", A, (2, 1), {1: then(acts("a1", "other melee"), acts("d1", "melee other"))})
b(
    "the total runs on across rounds and fighters",
    D,
    (1, 2),
    {
        1: then(acts("a1", "melee"), acts("d1", "melee")),
        2: then(acts("a2", "other other"), acts("a1", "other missile")),
    },
)
b("equal scores", DRAW, (2, 2), {1: then(acts("a1", "melee"), acts("d2", "missile missile"))})
b(
    "the fallen do not act",
    A,
    (2, 0),
    {1: then(acts("a1", "melee"), down("d1"), acts("d1", "melee"))},
)
b("declared", D, (1, 3), {1: acts(A, "other melee other"), 4: acts(D, "missile melee")}, True)
b(
    "totals declared",
    A,
    (9, 7),
    {2: count("victory points", 3, 8), 4: count("victory points", 9, 7)},
    True,
)
b(
    "a total, then more actions",
    D,
    (4, 5),
    {2: count("victory points", 5, 3), 3: then(acts(A, "other"), acts(D, "melee"))},
    True,
)

b = of(
    "brutal-cull",
    4,
    fighters="a1 group=dagger; a2 group=dagger; a3 group=shield; a4 group=shield; a5 group=shield; "
    "d1 group=dagger; d2 group=dagger; d3 group=hammer; d4 group=hammer; d5 group=hammer",
)
b("exactly half breaks, and one of three does not", A, (1, 0), {2: down("d1 a3")})
b("two of three, over two rounds", D, (0, 1), {1: down("a3"), 4: down("a4")})
b("wiped out is broken once", DRAW, (1, 1), {2: down("d3 d4 d5 a1")})
b("two groups to one", D, (1, 2), {2: down("a1 a3 a4 d1 d2 d3")})
b(
    "declared",
    A,
    (2, 1),
    {2: count("enemy groups broken", 1, 1), 3: count("enemy groups broken", 2)},
    True,
)

b = of(
    "right-behind-you", 4, fighters="a1 5,5 leader; a2 5,9; d1 25,5 leader; d2 25,9; d3 25,13; d4"
)
b("exactly half, with a reserve", A, (2, 0), {1: down("d2"), 3: down("d3")})
b("half does not end it", GOES_ON, (2, 0), {1: down("d2 d3")}, played=3)
b("the leader's fall does", D, (0, 1), {2: down("a1 d2 d3")}, played=2)
b("even after half are down", D, (3, 1), {1: down("d1 d2 d3"), 4: down("a1")})
b("neither", DRAW, (1, 0), {2: down("d1 a2")})
b("declared", A, (4, 0), {4: then(count("defenders", None, 7), count("defenders down", 4))}, True)
b(
    "declared short",
    DRAW,
    (3, 0),
    {4: then(count("defenders", None, 7), count("defenders down", 3))},
    True,
)
b("the leader, declared", D, (0, 1), {2: count("enemy leader down", None, 1)}, True, played=2)


def leaves(name, *at):
    return f"{move(name, *at)}, {{escape: {name}}}"


b = of(
    "forced-march",
    4,
    fighters="a1 20,3 points=200; a2 20,7 points=60; d1 20,15 points=100; d2 20,19 points=100",
)
CLOSED = {1: "{pick: north}", 2: "{pick: west}", 3: "{pick: south}"}
b(
    "points, not bodies",
    A,
    (200, 100),
    {**CLOSED, 4: then(leaves("a1", 28.5, 3), leaves("d1", 29, 15))},
)
b(
    "equal values",
    DRAW,
    (200, 200),
    {**CLOSED, 4: then(leaves("a1", 29, 3), leaves("d1", 29, 15), leaves("d2", 29, 19))},
)
b(
    "a closed edge, and 1.1 inches, are no way out",
    D,
    (0, 100),
    {**CLOSED, 4: then(leaves("a1", 20, 1), leaves("a2", 28.4, 7), leaves("d1", 29, 15))},
)
b(
    "3 inches from an enemy is too near",
    A,
    (60, 0),
    {**CLOSED, 4: then(move("d1", 25, 3), leaves("a1", 29, 3), leaves("a2", 29, 11))},
)
b(
    "not in round 3, and not unless it chooses",
    D,
    (0, 100),
    {
        **CLOSED,
        3: then(CLOSED[3], leaves("a1", 29, 3)),
        4: then(move("a2", 29, 7), leaves("d1", 29, 15)),
    },
)
b(
    "the side without the initiative closes nothing",
    A,
    (200, 0),
    {
        **CLOSED,
        1: "{initiative: attacker}, {pick: east, by: defender}, {pick: north, by: attacker}",
        4: leaves("a1", 29, 3),
    },
)
b("declared", D, (180, 240), {4: count("points escaped", 180, 240)}, True)
b("declared, with the edges", A, (180, 0), {**CLOSED, 4: count("points escaped", 180, 0)}, True)


def removes(names):
    return ", ".join(f"{{remove: {name}, by: defender}}" for name in names.split())


b = of(
    "vital-clues",
    4,
    markers=SIX,
    fighters="a1 5,7; a2 5,15; a3 10,11; d1 15,7; d2 25,7; d3 15,15; d4 25,15",
)
b("two are too few", D, (2, 4))
b("a third ends it", A, (3, 3), {3: then(down("d1"), move("a3", 15, 7))}, played=3)
b("but not in round 1", GOES_ON, (3, 3), {1: then(down("d1"), move("a3", 15, 7))}, played=1)
b("two left ends it", D, (2, 0), {2: removes("o2 o3 o5 o6")}, played=2)
b("three left does not", GOES_ON, (2, 1), {2: removes("o2 o3 o5")}, played=3)
b("none is removed in round 1", GOES_ON, (2, 4), {1: removes("o2 o3 o5 o6")}, played=2)
b(
    "nor with an attacker near, or no defender",
    GOES_ON,
    (2, 2),
    {2: then(move("a3", 11.5, 5), move("d2", 25, 8.6), removes("o2 o3 o5 o6"))},
    played=2,
)
b("declared", A, (3, 1), {1: held("o1 o2", "o6"), 2: held("o3")}, True, played=2)
b(
    "declared removals",
    D,
    (1, 0),
    {1: held("o1", "o3 o4 o5 o6"), 2: removes("o3 o4"), 3: removes("o5 o6")},
    True,
    played=3,
)
b(
    "counted",
    A,
    (3, 2),
    {1: count("objectives held", 1, 2), 2: count("objectives held", 3, 2)},
    True,
    played=2,
)
b(
    "counted, with two left",
    D,
    (1, 1),
    {
        1: count("objectives held", 1, 4),
        2: then(count("objectives held", 1, 1), count("objectives left", None, 2)),
    },
    True,
    played=2,
)

b = of(
    "survival",
    4,
    fighters="a1 5,5; d1 25,5 group=dagger; d2 25,7 group=dagger; d3 group=dagger; "
    "d4 25,15 group=shield; d5 group=shield; d6 25,19 group=hammer",
)
LEFT_OUT = picks("left out", "d3 d5")
b(
    "the last that takes part falls",
    A,
    (4, 0),
    {1: then(LEFT_OUT, down("d1 d2")), 2: down("d4 d6")},
    played=2,
)
b("one survives", D, (3, 0), {1: LEFT_OUT, 4: down("d1 d2 d4")})
b("half of three is one", D, (3, 0), {1: picks("left out", "d3 d2 d5"), 2: down("d1 d4 d6")})
b("half of one is none", D, (3, 0), {1: picks("left out", "d6 d3 d5"), 2: down("d1 d2 d4")})
b("one left out cannot fall", D, (1, 0), {1: LEFT_OUT, 2: down("d1 d3")})
b(
    "a reserve is still in the battle",
    GOES_ON,
    (1, 0),
    {1: then(picks("left out", "d2"), down("d1"))},
    played=1,
    fighters="a1 5,5; d1 25,5 group=dagger; d2 group=dagger; d3 group=hammer",
)
b(
    "declared by the defender",
    A,
    (5, 0),
    {3: then(count("defenders down", 5), count("defenders left", None, 0))},
    True,
    played=3,
)
b(
    "declared, with one left",
    D,
    (4, 0),
    {4: then(count("defenders down", 4), count("defenders left", None, 1))},
    True,
)

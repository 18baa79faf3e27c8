"""Warcry battles worked out from the scenarios' rules. The attacker's points come first."""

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
    each,
    held,
    picks,
)

BATTLES = []
of = partial(battles_of, into=BATTLES)
ALL = (1, 2, 3, 4)
FIVE = "t1 15,11; t2 11,11; t3 19,11; t4 15,7; t5 15,15"
THREE = "o1 15,11; o2 8,11; o3 22,11"
TOWERS = [
    block("low", 4, 4, 8, 8, 1.5),
    block("high", 20, 4, 26, 8, 2),
    block("tall", 12, 14, 18, 18, 2, 4),
]


b = of("treasure-hunters", 4, markers=FIVE, fighters="a1 15,12.5; a2 9.5,11; d1 20.5,11; d2 15,4.5")
b(
    "two carriers to one",
    A,
    (2, 1),
    {1: "{pick_up: t1, by: a1}, {pick_up: t2, by: a2}, {pick_up: t3, by: d1}"},
)
b(
    "a fallen carrier drops it",
    D,
    (0, 1),
    {1: "{pick_up: t1, by: a1}, {pick_up: t3, by: d1}", 4: down("a1")},
)
b(
    "a pick-up from 2 inches earns nothing",
    DRAW,
    (1, 1),
    {1: "{pick_up: t1, by: a1}, {pick_up: t3, by: d1}, {pick_up: t4, by: d2}"},
)
b("counted", D, (1, 3), {2: count("carriers", 1, 3)}, True)
b(
    "named",
    A,
    (2, 1),
    {4: "{carry: t1, by: attacker}, {carry: t2, by: attacker}, {carry: t5, by: defender}"},
    True,
)

b = of(
    "the-cursed-relic",
    4,
    markers="t1 15,11",
    fighters="a1 15,12.5; d1 18.5,11; d2 11.5,11; a2 15,7.4",
)
b("carried", A, (1, 0), {1: "{pick_up: t1, by: a1}"})
b("lying, with more near", D, (1, 2))
b("lying, with as many near", DRAW, (1, 1), {3: down("d1")})
b("declared", D, (1, 2), {4: count("fighters near the treasure", 1, 2)}, True)

b = of("glimmers-in-the-dark", 4, markers="t1 15,11", fighters="a1 15,12.5; d1 25,18; d2 25,4")
GLIMMER = (
    "{roll: glimmer, result: 6}, {roll: tokens, result: 2}, "
    "{place: treasure, at: [20, 17]}, {place: treasure, at: [20, 5]}"
)
b("the first token alone", A, (1, 0), {1: "{pick_up: t1, by: a1}"})
b(
    "a six brings two",
    D,
    (1, 2),
    {
        1: "{pick_up: t1, by: a1}",
        2: GLIMMER,
        3: "{pick_up: t2, by: d1, at: [21, 17]}, {pick_up: t3, by: d2, at: [21, 5]}",
    },
)
b(
    "a 3 in round 2 brings none",
    DRAW,
    (0, 0),
    {
        2: "{roll: glimmer, result: 3}, {place: treasure, at: [20, 17]}, "
        "{pick_up: t2, by: d1, at: [21, 17]}"
    },
)
b("declared", D, (1, 2), {4: count("carriers", 1, 2)}, True)

b = of("no-quarter", 4, fighters="a1 5,5; a2 14.5,16; d1 25,5; d2 14.6,5")
b("a base across the line contests nothing", A, (2, 1))
b("one enemy denies a quarter", DRAW, (1, 1), {4: "{move: d2, to: [14.5, 5]}"})
b("declared", D, (1, 2), {4: held("north-west", "south-west south-east")}, True)

b = of("higher-ground", 4, terrain=TOWERS, fighters="a1 22,6,2; a2 6,6,1.5; d1 15,16; d2 2,2")
b("2 inches is high enough, and under a platform is not", A, (4, 0))
b(
    "two for two rounds",
    DRAW,
    (4, 4),
    {3: "{move: d1, to: [15, 16, 4]}, {move: d2, to: [13, 16, 2]}"},
)
b(
    "declared",
    D,
    (1, 3),
    {1: count("fighters on high ground", 1, 1), 3: count("fighters on high ground", 0, 2)},
    True,
)

b = of(
    "raze",
    4,
    fighters="a1 5,5; a2 5,9; d1 25,5",
    choices={"defender territory": "east", "attacker territory": "west"},
)
b(
    "one gets through",
    A,
    (1, 0),
    {2: "{move: a1, to: [28.5, 5]}, {escape: a1}, {move: d1, to: [1.6, 5]}, {escape: d1}"},
)
b(
    "one each; one's own edge is no way out",
    DRAW,
    (1, 1),
    {
        2: "{move: a1, to: [29, 5]}, {escape: a1}, {move: a2, to: [1, 9]}, {escape: a2}, "
        "{move: d1, to: [1, 5]}, {escape: d1}"
    },
)
b("declared", D, (1, 2), {3: count("fighters in enemy territory", 1, 2)}, True)

b = of(
    "reaper",
    4,
    fighters="a1 points=200; a2 points=60; a3 points=60; d1 points=70; d2 points=70; d3 points=60",
)
b(
    "points, not bodies, round by round",
    D,
    (1, 2),
    {1: down("a1 d1 d2"), 2: down("a2"), 4: down("d3")},
)
b("equal tallies", DRAW, (0, 0), {1: down("a2 d3")})
b("declared", A, (1, 0), {2: count("blood tally", 150, 90)}, True)

b = of("cut-off-the-head", 6, fighters="a1 10,11 leader; a2 1,1; d1 20,11 leader; d2 29,1")
b("slain", A, (1, 0), {6: down("a2 d1 a1")})
b("near the edge", D, (0, 1), {1: "{move: a1, to: [4.5, 11]}"})
b("both near the edge", DRAW, (1, 1), {1: "{move: a1, to: [4.5, 11]}, {move: d1, to: [20, 18]}"})
b("no round limit", GOES_ON, (0, 0), {1: "{move: a1, to: [4.6, 11]}"})
b("declared", D, (0, 1), {5: count("enemy leader down", None, 1)}, True)

b = of("bloodmarked", 5, fighters="a1 10,11; a2 12,11; d1 27,11; d2 20,11")
b("slain", D, (0, 1), {1: picks("bloodmarked", "a1 d1"), 3: down("a2 a1")})
b("near the edge in round 4", A, (1, 0), {1: picks("bloodmarked", "a1 d1")}, played=4)
b("the edge is safe until then", GOES_ON, (0, 0), {1: picks("bloodmarked", "a1 d1")}, played=3)
b("both at once", DRAW, (1, 1), {1: picks("bloodmarked", "a1 d1"), 4: "{move: a1, to: [3, 3]}"})
b("declared", A, (1, 0), {2: count("enemy bloodmarked down", 1)}, True)

b = of(
    "ley-lines",
    4,
    markers="o1 15,11; o2 7.5,5.5; o3 22.5,5.5; o4 7.5,16.5; o5 22.5,16.5",
    fighters="a1 15,13; d1 7.5,7; d2 22.5,7",
)
b("only the centre is awake", A, (4, 0))
b("woken in rounds 1 and 3", D, (4, 6), {1: "{pick: o2}", 3: "{pick: o3}"})
b("only one wakes in a round", DRAW, (4, 4), {1: "{pick: o2}, {pick: o3}"})
b("declared", D, (0, 7), {1: held("o5", "o1 o2"), 2: "{pick: o2}"}, True)

b = of("the-hidden-vault", 4, markers=THREE, fighters="a1 8,13; d1 22,13")
b("holding the last", D, (0, 1), {1: "{remove: o1, by: attacker}", 2: "{remove: o2, by: defender}"})
b("nobody holds the last", DRAW, (0, 0), {1: "{remove: o2}", 2: "{remove: o3}"})
b("declared", A, (1, 0), {1: "{remove: o1}", 2: "{remove: o2}, " + held("o3")}, True)

b = of("the-comet", 4, fighters="a1 22.5,7; d1 15,13")
b(
    "a 2 is the north-east",
    A,
    (1, 0),
    {2: "{roll: comet, result: 2}, {place: objective, at: [23, 5.5]}"},
)
b("a 5 is the centre", D, (0, 1), {2: "{roll: comet, result: 5}, {place: objective, at: [15, 11]}"})
b(
    "nobody reaches it",
    DRAW,
    (0, 0),
    {2: "{roll: comet, result: 3}, {place: objective, at: [7.5, 16.5]}"},
)
b("listed as a marker", D, (0, 1), markers="o1 15,11")
b("but not there in round 1", DRAW, (0, 0), {2: "{move: d1, to: [2, 2]}"}, markers="o1 15,11")
b("declared", A, (1, 0), {4: held("o1")}, True)

b = of("blood-sweat-and-blood", 4, fighters="a1; a2; d1; d2")
b("the down stay counted", A, (3, 0), {2: down("d1")})
b(
    "damage counts until it heals",
    DRAW,
    (2, 2),
    {1: "{damage: a1, points: 2}", 3: "{heal: a1, points: 2}, {damage: d1, points: 1}"},
)
b(
    "declared",
    D,
    (1, 3),
    {1: count("fighters damaged or down", 0, 1), 2: count("fighters damaged or down", 3, 2)},
    True,
)

b = of("cursed-fanes", 4, terrain=TOWERS, fighters="a1 2,2; a2 2,4 beast; d1 28,20; d2 28,18")
b(
    "it stays after leaving; a Beast and a lower platform do nothing",
    A,
    (1, 0),
    {
        1: "{move: a1, to: [6, 6, 1.5]}, {move: a2, to: [22, 6, 2]}, {move: d1, to: [15, 16, 2]}",
        2: "{move: a1, to: [2, 2]}",
    },
)
b(
    "felling a fighter on top",
    D,
    (0, 1),
    {1: "{move: a1, to: [15, 16, 4]}", 4: "{take_down: a1, by: d1}"},
)
b(
    "passing over the top is not enough",
    DRAW,
    (0, 0),
    {1: "{move: a1, to: [15, 16, 4]}, {move: a1, to: [10, 16]}"},
)
b(
    "declared",
    A,
    (2, 1),
    {3: count("consecrated features", 9, 9), 4: count("consecrated features", 2, 1)},
    True,
)

b = of("gorewyrm", 4, markers="o1 15,11; o2 7.5,11; o3 22.5,11", fighters="a1 15,13; d1 22,13")
b(
    "the damage of the fallen counts",
    A,
    (9, 8),
    {
        1: "{roll: gorewyrm, result: 1}, {damage: gorewyrm, by: a1, points: 9}",
        2: down("a1") + ", {damage: gorewyrm, by: d1, points: 8}",
    },
)
b("damage to fighters does not", DRAW, (0, 0), {1: "{damage: d1, by: a1, points: 9}"})
b(
    "declared",
    D,
    (3, 7),
    {1: "{damage: gorewyrm, by: attacker, points: 3}", 2: count("damage to the gorewyrm", None, 7)},
    True,
)

b = of(
    "lofty-sanctuary",
    4,
    terrain=TOWERS,
    fighters="a1 22,6,2; a2 13,16,4; a3 14,16,4; d1 17,16,2; d2 6,6,1.5",
)
b("two platforms to one", A, (4, 0))
b("one enemy denies a platform", DRAW, (0, 0), {1: "{move: d2, to: [17, 16, 4]}"})
b("declared", D, (0, 1), {2: count("platforms held", 1, 2)}, True)

b = of("pangs-of-fury", 4, fighters="a1; a2; a3 hero; d1; d2")
FURY = (
    picks("unhinged", "a1 d1")
    + ", {damage: d2, by: a1, points: 3}, {damage: d2, by: a2, points: 9}, "
    "{damage: a2, by: d1, points: 4}"
)
b("only the unhinged count", D, (0, 1), {1: FURY})
b(
    "and only in their round",
    DRAW,
    (1, 1),
    {
        1: FURY,
        2: picks("unhinged", "a2 d2")
        + ", {damage: d1, by: a2, points: 1}, {damage: a1, by: d1, points: 9}",
    },
)
b("declared", A, (1, 0), {3: count("unhinged damage", 6, 5)}, True)

b = of(
    "the-most-dangerous-game",
    4,
    fighters="a1 10,11 leader wounds=30; a2 12,11 wounds=20; a3 12,13 wounds=8; "
    "d1 20,11 leader wounds=20; d2 22,11 wounds=20; d3 27,11 wounds=10",
)
b(
    "tied for most Wounds is 3, the leader 2",
    A,
    (3, 2),
    {1: picks("hunted", "d2 a1") + ", " + down("d2 a1") + ", {move: d3, to: [22, 13]}"},
)
b(
    "the edge takes one down; second in Wounds is 1",
    DRAW,
    (1, 1),
    {1: picks("hunted", "d3 a2") + ", " + down("a2")},
)
b(
    "still hunted a round later",
    D,
    (0, 1),
    {1: picks("hunted", "d1 a3"), 2: picks("hunted", "d2 a2") + ", " + down("a3")},
    fighters="a1 leader wounds=30; a2 wounds=20; a3 wounds=8; d1; d2",
)
b(
    "declared",
    D,
    (2, 3),
    {1: count("hunted leaders down", 1), 2: count("toughest hunted down", None, 1)},
    True,
)

b = of(
    "defend-the-find",
    4,
    markers="t1 15,11; t2 16,11; t3 15,12; t4 16,12",
    fighters="a1 14,11; a2 17,11; a3 14,12; a4 17,12; d1 15,10",
)
TAKEN = ", ".join(f"{{pick_up: t{n}, by: a{n}}}" for n in ALL)
b("all four at the end of round 2", A, (4, 0), {1: TAKEN}, played=2)
b("round 1 is too soon", D, (3, 0), {1: TAKEN, 2: down("a1") + ", {pick_up: t1, by: d1}"})
b("declared", A, (4, 0), {3: count("treasure taken", 4)}, True, played=3)

b = of(
    "the-delivery",
    4,
    fighters="a1 26.5,5; d1 28.5,5; d2 29,11; d3 29,15; d4 29,19",
    choices={"escape route": "east", "bearers": ["d1", "d2", "d3"]},
)
b("two escape", D, (0, 2), {2: "{escape: d2}, {escape: d3}"}, played=2)
b(
    "too soon, engaged or empty-handed",
    A,
    (0, 1),
    {1: "{escape: d2}", 2: "{escape: d1}, {escape: d3}, {escape: d4}"},
)
b(
    "secret until they leave",
    D,
    (0, 2),
    {3: "{escape: d4}, {escape: d3}"},
    choices={"escape route": "east"},
)
b("declared", D, (0, 2), {4: count("escapes", None, 2)}, True)

b = of("the-true-prize", 4, markers=FIVE, fighters="a1 15,12.5; d1 20.5,11")
WHITTLED = {1: "{remove: t1}", 2: "{remove: t2}", 3: "{remove: t4}"}
b(
    "the defender has it",
    D,
    (0, 1),
    {**WHITTLED, 4: "{remove: t5}, {pick_up: t3, by: d1}"},
    choices={"true prize": "t3"},
)
b(
    "the defender's was a decoy",
    A,
    (0, 0),
    {**WHITTLED, 4: "{pick_up: t3, by: d1}, {remove: t3}, {pick: t5, as: true prize}"},
)
b("declared", D, (0, 1), {4: count("true prize carried", None, 1)}, True)

b = of(
    "seize-territory",
    4,
    markers="o1 15,6; o2 10.5,14; o3 19.5,14",
    fighters="a1 15,2.5; d1 10.5,16; d2 19.5,17.6",
)
b("one each goes to the attacker", A, (1, 1))
b("control outlasts the fighter", D, (1, 2), {2: "{move: d1, to: [19.5, 16]}"})
b("a tie at the objective changes nothing", A, (1, 1), {2: "{move: d2, to: [15, 8]}"})
b("declared", D, (0, 1), {1: held("", "o3")}, True)

b = of(
    "the-raid",
    4,
    markers="o1 15,11; o2 8,11; o3 22,11; o4 11.5,5; o5 18.5,5; o6 15,18",
    fighters="a1 15,13; a2 8,13; a3 22,13; a4 22,9; d1 25.5,11",
)
b(
    "three burn",
    A,
    (3, 0),
    {1: "{burn: o1}, {burn: o2}", 2: "{burn: o3}, {move: d1, to: [25.6, 11]}"},
    played=2,
)
b(
    "an enemy within 3 inches, or no control, saves one",
    D,
    (2, 0),
    {1: "{burn: o1}, {burn: o2}, {burn: o3}, {burn: o4}"},
)
b(
    "declared",
    A,
    (3, 0),
    {2: held("o1 o2 o6") + ", {burn: o1}, {burn: o2}, {burn: o6}"},
    True,
    played=2,
)

b = of(
    "the-ritual",
    4,
    markers="o1 15,6; o2 10.5,14; o3 19.5,14",
    fighters="d1 15,4; d2 10.5,16; a1 19.5,16",
    choices={"primary site": "o1"},
)


def ritual(primary, secondary, lost):
    return ", ".join(
        f"{{roll: ritual points, for: o{n}, result: {r}}}"
        for n, r in enumerate((primary, secondary, lost), 1)
    )


b("exactly 16", D, (0, 16), each(ALL, ritual(4, 2, 2)))
b(
    "15, as the total never goes below 0",
    A,
    (0, 15),
    {1: ritual(1, 1, 3), **each((2, 3, 4), ritual(5, 2, 2))},
)
b("declared", D, (0, 17), {1: held("", "o1"), 4: count("ritual points", None, 17)}, True)

b = of(
    "the-gauntlet", 6, fighters="a1 25,5; d1 5,5; d2 5,9; d3 5,13", choices={"escape route": "east"}
)
b(
    "two of three escape",
    D,
    (0, 2),
    {5: "{move: d2, to: [28.5, 12]}", 6: "{move: d3, to: [29, 18]}"},
)
b(
    "two of three fall; 3 inches from an enemy is too near",
    A,
    (2, 0),
    {1: "{move: d1, to: [29, 5]}", 2: down("d1 d2")},
)
b("one of each", GOES_ON, (1, 1), {1: "{move: d2, to: [29, 12]}, " + down("d1")})
b("declared", D, (0, 4), {3: count("escapes", None, 4) + ", " + count("defenders", None, 8)}, True)

b = of(
    "bring-to-ruin",
    4,
    terrain=TOWERS,
    choices={"bastion": "tall"},
    fighters="a1 15,10.5 leader; d1 9,16; d2 21,16; d3 15,21.6; d4 2,2 leader",
)
b("a leader is three", A, (3, 2))
b("three each", DRAW, (3, 3), {4: "{move: d3, to: [15, 21.5]}"})
b("the players' word", D, (3, 2), {4: held("", "bastion")})
b("declared", D, (2, 5), {4: count("fighters near the bastion", 2, 5)}, True)

b = of(
    "drive-them-back", 4, choices={"territory": "north"}, fighters="a1 5,12; d1 10,6.5; d2 12,6.6"
)
b("one defender stays", D, (0, 4))
b("attackers score double", A, (6, 4), {2: "{move: a1, to: [5, 3]}"})
b("level", DRAW, (4, 4), {3: "{move: a1, to: [5, 3]}"})
b("declared", A, (4, 3), {1: count("fighters near the territory", 2, 3)}, True)

b = of("assassinate", 4, fighters="a1 1,1 leader; d1 15,11 leader; d2 29,11")
b("slain", A, (1, 0), {2: down("d1")})
b("near the edge as round 4 ends", A, (1, 0), {4: "{move: d1, to: [15, 4.5]}"})
b("survives", D, (0, 0), {1: down("a1 d2")})
b("declared", A, (1, 0), {2: count("enemy leader down", 1)}, True)

b = of(
    "isolated",
    4,
    fighters="a1 5,5; d1 15,11 group=shield; d2 17,11 group=shield; d3 25,5 group=dagger",
)
b("the group falls", A, (2, 0), {1: down("d1"), 3: down("d2")}, choices={"isolated": "shield"})
b("one survives", D, (1, 0), {1: "{pick: shield}, " + down("d1")})
b("only that group is listed", A, (2, 0), {1: down("d1 d2")}, fighters="a1; d1; d2")
b(
    "declared",
    A,
    (3, 0),
    {2: count("isolated fighters", None, 3) + ", " + count("isolated fighters down", 3)},
    True,
)

b = of("no-mercy", 4, fighters="a1 1,1; d1 15,11; d2 17,11; d3 19,11; d4 13,11; d5")
b("three of five, one by the edge", A, (3, 0), {1: down("d1 d2"), 2: "{move: d3, to: [25.5, 11]}"})
b("two of five, with a reserve", D, (2, 0), {1: down("d1 d2")})
b("declared", A, (4, 0), {3: count("defenders", None, 8) + ", " + count("defenders down", 4)}, True)

b = of(
    "entrance-to-talaxis",
    4,
    markers="o1 15,11; o2 7,7; o3 23,7; o4 7,15; o5 23,15",
    fighters="a1 7,5; d1 23,5",
)
b("holding the last", A, (1, 0), {2: "{remove: o1}, {remove: o3}", 3: "{remove: o4}, {remove: o5}"})
b(
    "nobody holds it",
    DRAW,
    (0, 0),
    {2: "{remove: o2}, {remove: o3}", 3: "{remove: o4}, {remove: o5}"},
)
b(
    "declared",
    D,
    (0, 1),
    {2: "{remove: o1}, {remove: o2}", 3: "{remove: o3}, {remove: o4}", 4: held("", "o5")},
    True,
)

b = of(
    "lost-patrol",
    4,
    fighters="a1 5,5; a2 5,15; d1 25,5 wounds=10; d2 25,15",
    choices={"scout": "d1"},
)
b("guarded; the scout does not count itself", A, (1, 0), {1: "{place: d1, at: [9, 5]}"})
b("as many rescuers", D, (1, 1), {1: "{place: d1, at: [9, 5]}", 4: "{move: d2, to: [13, 5]}"})
b("declared", A, (3, 2), {4: count("fighters near the scout", 3, 2)}, True)

b = of(
    "taking-what-is-rightfully-theirs",
    4,
    fighters="a1 11,5; a2 11,9; a3 11,13; d1 12,5; d2 12,9; d3 12,13; d4 12,17",
    choices={"bearers": ["d1", "d2", "d3", "d4"]},
)
b("kept", D, (0, 4))
b("two taken", DRAW, (2, 2), {2: down("d1 d2") + ", {pick_up: t1, by: a1}, {pick_up: t2, by: a2}"})
b("three fall", A, (2, 1), {2: down("d1 d2 d3") + ", {pick_up: t1, by: a1}, {pick_up: t2, by: a2}"})
b("declared", A, (3, 1), {4: count("carriers", 3, 1)}, True)

b = of("grip-of-the-ravage", 4, fighters="a1 10,11; d1 17,11; d2 10,4.5; d3 25,11")
b("6 inches from an enemy, each round", D, (0, 4), each(ALL, "{pick: d1}"))
b(
    "4 inches from the edge is too near",
    A,
    (2, 0),
    {**each((1, 2, 3), "{pick: d2}"), 4: down("d2") + ", {pick: d3}"},
)
b(
    "two rounds, then it falls",
    DRAW,
    (2, 2),
    {**each((1, 2), "{pick: d1}"), 3: "{pick: d3}, " + down("d1"), 4: "{pick: d3}"},
)
b(
    "declared",
    A,
    (2, 1),
    {1: count("taunters in the fray", None, 1), 2: count("taunters down", 1)},
    True,
)

FORT = [
    block("fort", 12, 8, 18, 14, 3),
    block("gate", 6, 8, 9, 11, 2),
    block("yard", 21, 8, 24, 11),
]
b = of(
    "fallen-fortress",
    4,
    terrain=FORT,
    choices={"keep": "fort", "outworks": ["gate", "yard"]},
    fighters="d1 15,11,3; a1 11,13; a2 19,13; d2 25.5,9; a3 4.4,9",
)
b("one on top beats two below", D, (0, 8))
b(
    "level on top, so those below decide; a tie goes to the attacker",
    A,
    (4, 4),
    {1: "{move: a3, to: [13, 11, 3]}"},
)
b("declared", D, (1, 2), {1: count("sections held", 1, 2)}, True)

b = of(
    "ravaged-spoils",
    4,
    markers="t1 15,11; t2 7,7; t3 23,7; t4 7,15; t5 23,15",
    fighters="d1 15,12; d2 7,8; d3 23,8; d4 7,16; a1 23,16",
)


def spoils(*numbers):
    return ", ".join(f"{{pick_up: t{n}, by: d{n}}}" for n in numbers)


b("three of five", D, (8, 12), {1: spoils(1, 2, 3) + ", {pick_up: t5, by: a1}"})
b("two of five", A, (12, 8), {1: spoils(1, 2)})
b("one, then three", DRAW, (10, 10), {1: spoils(1), 2: spoils(2, 3)})
b("declared", D, (8, 12), {2: count("treasure carried", None, 4)}, True)

b = of(
    "breakout",
    5,
    markers="u1 29.5,11; u2 15,0.5",
    choices={"escape route": "east"},
    fighters="a1 5,5; d1 28,11; d2 29,12; d3 15,1.5; d4 29,18",
)
b("half get out", D, (0, 2), {1: "{escape: d1}", 5: "{escape: d2}"})
b(
    "another edge's tunnel, and the bare edge, are no way out",
    A,
    (0, 1),
    {1: "{escape: d1}, {escape: d3}, {escape: d4}"},
)
b("declared", D, (0, 3), {5: count("defenders", None, 6) + ", " + count("escapes", None, 3)}, True)

for scenario, group, other in (
    ("dominate", "shield", "dagger"),
    ("shock-and-awe", "dagger", "hammer"),
    ("vanquish", "hammer", "shield"),
):
    b = of(
        scenario,
        5,
        fighters=f"a1 10,11 group={group}; a2 1,1 group={other}; d1 20,11 group={group}; "
        f"d2 27,11 group={group}; d3 29,1 group={other}",
    )
    b("the last falls", D, (0, 1), {2: down("a1")})
    b("the last is near the edge in round 4", A, (2, 0), {1: down("d1")}, played=4)
    b("both at once", DRAW, (2, 1), {1: down("d1"), 4: "{move: a1, to: [10, 4]}"})
    b("one is left", GOES_ON, (1, 0), {1: down("d3 a2")})
    b(
        "declared",
        A,
        (3, 0),
        {2: count(f"enemy {group}", 3) + ", " + count(f"enemy {group} down", 3)},
        True,
    )

for scenario, markers in (
    ("drawn-and-quartered", "o1 15,16; o2 5,11; o3 25,11; o4 15,6"),
    ("hunt-for-glory", "o1 15,11; o2 5,11; o3 25,11"),
):
    b = of(scenario, 3, markers=markers, fighters="a1 5,13; d1 25,13")
    b("ahead after round 3", A, (4, 3), {3: "{move: a1, to: [15, 13]}"})
    b("a tie is not the end", GOES_ON, (3, 3))
    b("the extra round decides", D, (4, 5), {4: "{move: d1, to: [15, 13]}"}, played=4)
    b(
        "then only the last warband wins",
        A,
        (6, 8),
        {5: "{move: d1, to: [15, 13]}", 7: down("d1")},
        played=7,
    )
    b("declared", D, (1, 3), {1: held("", "o1"), 3: held("o2")}, True)

b = of("ebb-and-flow", 3, markers=THREE, fighters="a1 8,13; d1 22,13; d2 15,13")
b("the primary is 1 to the defender", D, (3, 6), each((1, 2, 3), "{pick: o3}"))
b("and 3 to the attacker", A, (7, 6), {**each((1, 2), "{pick: o2}"), 3: "{pick: o1}"})
b("declared", A, (5, 3), {1: held("o1", "o2") + ", {pick: o1}", **each((2, 3), "{pick: o3}")}, True)

b = of(
    "the-hidden-artefact", 3, markers="t1 15,11; t2 5,11; t3 25,11", fighters="a1 5,12; d1 25,12"
)
LIFTED = "{pick_up: t2, by: a1}, {pick_up: t3, by: d1}, {remove: t1, by: defender}"
b("carried treasure can be removed", A, (1, 0), {1: LIFTED, 2: "{remove: t3, by: attacker}"})
b(
    "nobody has it until the extra round",
    D,
    (0, 1),
    {1: "{remove: t1}", 2: "{remove: t2}", 4: "{pick_up: t3, by: d1}"},
    played=4,
)
b(
    "declared",
    D,
    (0, 1),
    {1: "{remove: t1}", 2: "{remove: t2}", 3: "{carry: t3, by: defender}"},
    True,
)

b = of("hold-our-gains", 3, markers="t1 15,11", fighters="a1 15,10; d1 15,12 beast")
b("first edition Beasts can carry", D, (0, 1), {1: "{pick_up: t1, by: d1}"})
b("left lying", A, (0, 0))
b("declared", D, (0, 1), {3: "{carry: t1, by: defender}"}, True)

b = of("the-prize", 3, markers="t1 15,11", fighters="a1 15,10; d1 15,12")
b("carried", A, (1, 0), {3: "{pick_up: t1, by: a1}"})
b("left lying", GOES_ON, (0, 0))
b(
    "the treasure no longer counts after the extra round",
    D,
    (1, 0),
    {5: "{pick_up: t1, by: a1}", 6: count("fighters left", 0)},
    played=6,
)
b("declared", D, (0, 1), {2: count("carriers", 0, 1)}, True)

b = of("scorched-earth", 3, markers=THREE, fighters="a1 2,2; d1 22,13; d2 15,13")
b("the attacker's are worth 3", A, (6, 4), {2: "{move: a1, to: [15, 9]}, " + down("d2")})
b("removed after it scores", D, (0, 4), {1: "{remove: o1}", 2: "{move: a1, to: [15, 9]}"})
b("declared", A, (9, 2), {1: held("o1", "o2"), 2: "{remove: o2}, {remove: o1}"}, True)

b = of("steal-the-prize", 3, fighters="a1 11,5; d1 12,5")
b("kept", D, (0, 1), {2: "{pick: d1}"})
b(
    "stolen",
    A,
    (1, 0),
    {2: "{pick: d1}", 3: down("d1") + ", {drop: t1, at: [12, 6]}, {pick_up: t1, by: a1}"},
)
b("left lying", A, (0, 0), {2: "{pick: d1}", 3: "{drop: t1, at: [12, 6]}"})
b("declared", D, (0, 1), {3: "{carry: t1, by: defender}"}, True)

b = of("sudden-death", 7, markers="o1 10,11; o2 20,11", fighters="a1 10,13; d1 28,2")
b("one kept, the other gained", A, (2, 0), {7: "{move: a1, to: [20, 13]}"})
b("not before the round ends", GOES_ON, (1, 0), {7: "{move: a1, to: [20, 13]}"}, playing=True)
b("declared", D, (0, 2), {1: held("o1", "o2"), 2: held("", "o1")}, True)

b = of(
    "vantage-point",
    3,
    terrain=[block("spire", 12, 8, 18, 14, 6)],
    markers="o1 15,11,6",
    fighters="a1 15,13,6; d1 15,11; d2 16,11",
)
b("those below are out of range", A, (1, 0))
b("nobody climbs", GOES_ON, (0, 0), fighters="d1 15,11; a1 2,2")
b("declared", D, (0, 1), {3: held("", "o1")}, True)

RING = "o1 7.5,5.5; o2 15,3; o3 22.5,5.5; o4 22.5,16.5; o5 15,19; o6 7.5,16.5"
POWER = {
    "split": ["o1", "o4"],
    "places of power": ["o2", "o5"],
    "rotations": ["clockwise", "anticlockwise"],
}
b = of(
    "ritual-of-bone", 4, markers=RING, choices=POWER, fighters="a1 22.5,7; d1 7.5,15; d2 24,18.5"
)
# The places of power are o2 and o5, then o3 and o4, then o4 and o3, then o5 and o2.
b("each holds a place of power in rounds 2 and 3", D, (6, 10))
b("a fall near a place of power", A, (7, 6), {1: "{move: d1, to: [15, 17]}, " + down("d1")})
b(
    "a siphoned objective is gone, and is passed over",
    A,
    (7, 5),
    {
        1: "{move: d1, to: [2, 11]}, {move: d2, to: [7.5, 15]}",
        2: "{move: d1, to: [22.5, 15]}, {siphon: o4, by: d1, result: 4}, {move: d1, to: [2, 11]}",
        3: "{move: d1, to: [15, 17]}, " + down("d1"),
    },
)
b("neighbours share alike", DRAW, (6, 6), fighters="a1 22.5,7; d1 22.5,15")
b(
    "declared",
    A,
    (6, 4),
    {
        1: held("o1", "o4")
        + ", "
        + picks("places of power", "o2 o5")
        + ", "
        + picks("rotations", "anticlockwise clockwise")
    },
    True,
)

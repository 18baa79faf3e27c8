"""Rumble Pack, Scales of War and sidequest battles, worked out from their rules."""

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
    move,
    picks,
    then,
)
from tests.scenarios.referee.worked_warcry import ALL, THREE

BATTLES = []
of = partial(battles_of, into=BATTLES)
FOUR = "o1 9,5; o2 21,5; o3 9,17; o4 21,17"
SIX = "o1 5,5; o2 15,5; o3 25,5; o4 5,17; o5 15,17; o6 25,17"
HOARDS = "o1 3,3; o2 15,11; o3 27,19"


def loot(objective, looters):
    return ", ".join(f"{{loot: {objective}, by: {name}}}" for name in looters.split())


# Rumble Pack

b = of(
    "loot-and-pillage",
    4,
    markers=HOARDS,
    fighters="a1 3,4.5; a2 15,12.5; a3 4.5,3 beast; d1 15,9.5; d2 16.5,11; d3 27,17.4",
)
b("two carriers to one", A, (4, 2), {1: loot("o1", "a1"), 2: loot("o2", "a2 d1")})
b("a third loot finds nothing", DRAW, (2, 2), {1: loot("o2", "a2 d1"), 2: loot("o2", "d2")})
b("1.1 inches is too far", A, (2, 0), {1: then(loot("o1", "a1"), loot("o3", "d3"))})
b("a Beast only empties it", D, (0, 2), {1: then(loot("o1", "a3 a3 a1"), loot("o2", "d1"))})
b(
    "what a Beast drops can be picked up",
    A,
    (2, 0),
    {1: then(loot("o1", "a3"), "{drop: t1, at: [3.5, 3.5]}"), 2: "{pick_up: t1, by: a1}"},
)
b("a carrier's second loot only empties it", D, (0, 2), {1: loot("o2", "d1 d1 a2")})
b("loot cannot be put down", A, (2, 0), {1: loot("o1", "a1"), 2: "{drop: t1, by: a1}"})
b("but the fallen drop it", D, (0, 2), {1: loot("o2", "a2 d1"), 4: down("a2")})
b("nothing before the end", GOES_ON, (0, 0), {1: loot("o1", "a1")}, played=3)
b(
    "declared, with a third loot",
    A,
    (4, 2),
    {1: loot("o1", "attacker attacker defender"), 2: loot("o3", "defender")},
    True,
)
b(
    "declared, and one changes hands",
    D,
    (0, 4),
    {1: loot("o2", "attacker defender"), 3: "{carry: t1, by: defender}"},
    True,
)
b("counted", D, (2, 6), {4: count("carriers", 1, 3)}, True)

b = of("spoils-of-war", 4, markers=FOUR, fighters="a1 9,8.5; d1 21,7; d2 21,15")
SPOILED = "{remove: o1, by: a1}"
b("one objective to two", D, (4, 8))
b("removed in the last round, for 2 in place of 1", D, (5, 8), {4: SPOILED})
b("nothing is held during round 1", D, (4, 8), {1: SPOILED})
b("3.1 inches is too far", D, (4, 8), {2: then(move("a1", 9, 8.6), SPOILED)})
b("enemies near do not stop it", D, (3, 8), {2: then(move("d1", 9, 3), move("d2", 11, 5), SPOILED)})
b("the enemy's cannot be removed", D, (4, 8), {2: then(move("a1", 21, 3), "{remove: o2, by: a1}")})
b("the 2 come at once", GOES_ON, (3, 2), {2: SPOILED}, played=2, playing=True)
b("declared", A, (8, 4), {1: held("o1 o2", "o3"), 3: "{remove: o1, by: attacker}"}, True)
b(
    "declared, and the enemy's cannot be removed",
    A,
    (8, 4),
    {1: held("o1 o2", "o3"), 3: "{remove: o1, by: defender}"},
    True,
)
b(
    "counted, with a removal",
    A,
    (8, 4),
    {
        **each((1, 2), count("objectives held", 2, 1)),
        3: then("{remove: o1, by: attacker}", count("objectives held", 1, 1)),
        4: count("objectives held", 1, 1),
    },
    True,
)

b = of("seize-and-control", 4, markers=FOUR, fighters="a1 9,7; a2 21,7; a3 9,15; d1 28,11")
b("three are worth 3", A, (12, 0))
b("four are worth 10 in all", A, (26, 0), {3: move("a3", 21, 15)})
b("four for one round only", A, (19, 2), {2: move("a3", 21, 15), 3: move("d1", 9, 15)})
b("declared", D, (9, 13), {1: held("o1 o2 o3", "o4"), 4: held("", "o1 o2 o3")}, True)
b(
    "counted",
    A,
    (13, 9),
    {1: count("objectives held", 4, 0), **each((2, 3, 4), count("objectives held", 1, 3))},
    True,
)

b = of("power-struggle", 4, markers=FOUR, fighters="a1 9,7; d1 28,11; d2 28,13")
b("one all battle", A, (10, 0))
b("two late beat one early", D, (10, 14), {3: then(move("d1", 21, 7), move("d2", 21, 15))})
b(
    "the first three rounds against the last two",
    D,
    (6, 11),
    {3: move("d1", 21, 7), 4: then(move("d1", 9, 3), move("d2", 11, 5))},
)
b("a tie there changes nothing", A, (10, 0), {2: move("d1", 9, 3)})
b("declared", D, (13, 17), {1: held("o1 o2", "o3"), 3: held("", "o2")}, True)
b("declared level", DRAW, (10, 10), {1: held("o1", "o2")}, True)

b = of("supremacy", 4, markers=SIX, fighters="a1 5,7; a2 10,11; a3 10,13; d1 28,11; d2 20,11")
b("one is only more than none", A, (8, 0))
b("one each is nothing", DRAW, (0, 0), {1: move("d1", 25, 7)})
b(
    "two each, then a third",
    A,
    (16, 8),
    {
        1: then(move("a2", 15, 7), move("d1", 25, 7), move("d2", 25, 15)),
        3: move("a3", 5, 15),
    },
)
b(
    "a Hammer that comes in round 3",
    D,
    (2, 4),
    {2: move("d1", 25, 7), 4: move("d2", 25, 15), 3: "{arrive: d3, at: [28, 11]}"},
    fighters="a1 5,7; d1 20,11; d2 20,13; d3 group=hammer",
)
b("declared three each", DRAW, (16, 16), {1: held("o1 o2 o3", "o4 o5 o6")}, True)
b("declared", D, (8, 24), {1: held("o1 o2", "o3 o4 o5 o6")}, True)

b = of("tides-of-battle", 4, markers=SIX, fighters="a1 5,7; d1 25,7")
b("the primary pays 2", A, (8, 4), each(ALL, picks("primary", "o1")))
b(
    "for its own round only",
    D,
    (5, 6),
    {1: "{pick: o1}", 2: "{pick: o3}", 3: "{pick: o3}", 4: "{pick: o5}"},
)
b("a second primary is none", A, (8, 4), each(ALL, picks("primary", "o1 o3")))
b(
    "the side with the initiative does not name it",
    D,
    (4, 8),
    each(ALL, "{initiative: attacker}, {pick: o1, by: attacker}, {pick: o3, by: defender}"),
)
b(
    "declared",
    A,
    (9, 7),
    {1: then("{pick: o1}", held("o1 o2", "o3")), **each((2, 3, 4), "{pick: o3}")},
    True,
)
b(
    "counted",
    D,
    (8, 12),
    each(ALL, then(count("objectives held", 2, 2), count("primary objective held", 0, 1))),
    True,
)

# Scales of War

b = of("swamp-raid", 4, markers=FOUR, fighters="a1 9,7; a2 9,15; d1 21,7; d2 28,11")
b("nobody's is not taken from the enemy", A, (12, 4))
b(
    "one taken in round 3",
    D,
    (8, 11),
    {3: then(move("a2", 2, 11), move("d2", 9, 15))},
)
b(
    "two taken are still 3",
    DRAW,
    (9, 9),
    {4: then(move("a1", 2, 9), move("a2", 2, 11), move("d1", 9, 7), move("d2", 9, 15))},
)
b(
    "both take one",
    A,
    (15, 7),
    {2: then(move("a1", 21, 7), move("d1", 9, 7))},
)
b(
    "declared, taken and taken back",
    A,
    (10, 7),
    {1: held("o1", "o2"), 2: held("", "o1"), 3: held("o1 o2")},
    True,
)
b(
    "counted",
    D,
    (6, 13),
    {
        1: count("objectives held", 2, 1),
        2: then(count("objectives held", 1, 2), count("objectives taken", 0, 1)),
        **each((3, 4), then(count("objectives held", 1, 2), count("objectives taken", 0, 0))),
    },
    True,
)

b = of("deadly-encounter", 4, markers=FOUR)
b("more Wounds breaks a tie", A, (8, 0), fighters="a1 9,7 wounds=12; d1 9,3 wounds=10")
b("equal Wounds do not", DRAW, (0, 0), fighters="a1 9,7 wounds=10; d1 9,3 wounds=10")
b(
    "one more only ties with two",
    DRAW,
    (0, 0),
    fighters="a1 9,7 wounds=30; d1 9,3 wounds=10; d2 11,5 wounds=10",
)
b(
    "the best fighter, not the total",
    D,
    (0, 8),
    fighters="a1 9,7 wounds=15; a2 7,5 wounds=15; d1 9,3 wounds=16; d2 11,5 wounds=4",
)
b(
    "damage and those out of range do not matter",
    A,
    (8, 0),
    {1: "{damage: a1, by: d1, points: 9}"},
    fighters="a1 9,7 wounds=12; d1 9,3 wounds=10; d2 12.6,5 wounds=30",
)
b(
    "a tie leaves it with its holder",
    D,
    (0, 8),
    {2: move("a1", 9, 7)},
    fighters="a1 2,11 wounds=30; d1 9,3 wounds=10; d2 11,5 wounds=10",
)
b("declared", D, (4, 10), {1: held("o1", "o2"), 2: held("", "o3")}, True)

b = of("rush-for-riches", 4, markers=THREE, fighters="a1 8,13; d1 22,13; d2 15,20")
b("a flat 1 from the second round", DRAW, (7, 7))
b("a second objective from round 3", D, (7, 12), {3: move("d2", 15, 13)})
b("swapped ones are not kept", DRAW, (6, 6), {3: then(move("a1", 22, 13), move("d1", 8, 13))})
b("kept with nobody there", A, (11, 0), {2: move("a1", 2, 2)}, fighters="a1 8,13; d1 28,20")
b(
    "declared, lost and regained",
    A,
    (14, 9),
    {1: held("o1 o2", "o3"), 2: held("", "o2"), 3: held("o2")},
    True,
)
b(
    "counted",
    A,
    (18, 7),
    {
        1: count("objectives held", 2, 1),
        **each((2, 3, 4), then(count("objectives held", 2, 1), count("objectives kept", 2, 1))),
    },
    True,
)

b = of(
    "blades-of-blood",
    4,
    markers="o1 15,5; o2 15,11; o3 15,17",
    fighters="a1 13,5; a2 5,11; d1 17,17; d2 18.5,17; d3 18.6,17; d4 25,11",
)
b("a fall at 3 inches counts", A, (5, 4), {2: "{take_down: d2, by: a1}"})
b("one at 3.1 does not", DRAW, (4, 4), {2: down("d3 d4 a2")})
b("from any cause", D, (4, 5), {2: "{take_down: a1, by: nobody}"})
b("near two objectives is still 1", A, (5, 4), {2: then(move("d4", 15, 8), down("d4"))})
b("where it fell, not where it began", DRAW, (4, 4), {2: then(move("d2", 25, 20), down("d2"))})
b("the point comes at once", GOES_ON, (2, 0), {1: down("d1 d2")}, played=1, playing=True)
b(
    "declared",
    D,
    (5, 7),
    {
        1: then(held("o1", "o3"), count("enemies down near an objective", 1, 1)),
        3: count("enemies down near an objective", None, 3),
    },
    True,
)

b = of(
    "hidden-treasures",
    4,
    markers="o1 11,6; o2 19,16; s1 19,6 kind=spot; s2 11,16 kind=spot",
    fighters="a1 11,4; d1 19,4; d2 11,18",
)
FIRST, SECOND = "{place: objective, at: [19, 6]}", "{place: objective, at: [11, 16]}"
b("each counts from the next round", A, (6, 4), {2: FIRST, 3: SECOND})
b("none is added after round 1", A, (6, 4), {1: SECOND, 2: FIRST, 3: SECOND})
b("a spot is used once", A, (6, 4), {2: FIRST, 3: then(FIRST, SECOND)})
b(
    "only at a spot",
    A,
    (6, 4),
    {2: then("{place: objective, at: [11, 2]}", FIRST), 3: SECOND},
)
b(
    "the side ahead does not add it",
    A,
    (7, 1),
    {
        2: "{place: objective, at: [19, 6], by: attacker}, "
        "{place: objective, at: [11, 16], by: defender}",
        3: FIRST,
    },
    fighters="a1 11,4; d1 19,4",
)
b(
    "level scores still add one",
    D,
    (4, 8),
    {1: move("d1", 19, 14), 2: SECOND, 3: FIRST},
)
b(
    "declared",
    D,
    (5, 7),
    {1: held("o1", "o2"), 2: FIRST, 3: then(held("", "o3"), SECOND), 4: held("o4")},
    True,
)
b(
    "declared, with no spots given",
    A,
    (8, 4),
    {
        1: held("o1", "o2"),
        2: "{place: objective}",
        3: then(held("o3"), "{place: objective}"),
        4: held("o4"),
    },
    True,
)
b(
    "counted",
    D,
    (4, 8),
    {
        **each((1, 2), count("objectives held", 1, 1)),
        3: count("objectives held", 1, 2),
        4: count("objectives held", 1, 3),
    },
    True,
)


def gifts(names):
    return ", ".join(f"{{action: gift, by: {name}}}" for name in names.split())


b = of(
    "gifts-from-the-gods",
    4,
    markers="o1 5,5; o2 25,17; o3 25,5",
    fighters="a1 5,7; a2 14,11; d1 15,14.5; d2 15,8; d3 17,11; d4 12,11 beast; d5 18.6,11; "
    "d6 28,11",
)
# With this move the objectives give 5 to 3, and the defender is always behind.
LATE = move("d6", 25, 15)
b(
    "three gifts overturn a lead",
    D,
    (5, 6),
    {2: then(LATE, gifts("d1")), 3: gifts("d2"), 4: gifts("d3")},
)
b("none in round 1, and one a round", A, (5, 4), {1: gifts("d1"), 2: then(LATE, gifts("d2 d3"))})
b(
    "not to a carrier, nor at 3.1 inches",
    A,
    (5, 4),
    {2: then(LATE, gifts("d1")), 3: gifts("d1"), 4: gifts("d5")},
)
b(
    "a Beast drops it; none for the side ahead",
    A,
    (5, 3),
    {2: then(LATE, gifts("d4")), 3: gifts("a2")},
)
b("level scores bring none", DRAW, (4, 4), {1: LATE, 2: gifts("d1"), 3: gifts("a2")})
b(
    "behind is judged after scoring",
    D,
    (6, 9),
    {2: then(LATE, move("d5", 25, 7), gifts("d1")), 3: gifts("a2")},
)
b(
    "declared",
    D,
    (5, 6),
    {1: held("o1"), 2: then(held("", "o2"), gifts("defender")), **each((3, 4), gifts("defender"))},
    True,
)
b("carriers counted", A, (8, 2), {1: held("o1"), 4: count("carriers", 0, 2)}, True)


# Sidequests


def on(battleplan, sidequest, **shared):
    return partial(of(battleplan, 4, **shared), sidequests=[f"warcry/{sidequest}"])


# In these, an objective held all battle in Power Struggle is 10.
b = on("power-struggle", "strong-arm-the-competition", markers=FOUR)
b(
    "Wounds, not bodies",
    A,
    (12, 10),
    fighters="a1 15,14.5 wounds=21; d1 14,11 wounds=10; d2 16,11 wounds=10; d3 21,7 wounds=10",
)
b(
    "equal totals, with one at 3.1 inches",
    DRAW,
    (0, 0),
    fighters="a1 15,13 wounds=20; a2 18.6,11 wounds=8; d1 14,11 wounds=10; d2 16,11 wounds=10",
)
b(
    "damage does not lower it, but a fall does",
    DRAW,
    (6, 6),
    {1: "{damage: a1, by: d1, points: 15}", 3: down("a1")},
    fighters="a1 15,13 wounds=20; d1 14,11 wounds=10",
)
b(
    "high above the centre is out of range",
    D,
    (0, 12),
    terrain=[block("spire", 13, 9, 17, 13, 4)],
    fighters="a1 15,11,4 wounds=20; d1 15,14 wounds=10",
)
b(
    "declared",
    D,
    (13, 16),
    {
        1: then(held("o1", "o2"), count("wounds near the centre", 20, 12)),
        2: count("wounds near the centre", 20, 20),
        **each((3, 4), count("wounds near the centre", 8, 20)),
    },
    True,
)

b = on(
    "power-struggle",
    "run-interference",
    markers=FOUR,
    fighters="a1 9,7; a2 9,15; d1 28,9; d2 28,13",
)
b("nobody's is not taken from the enemy", A, (20, 0))
b(
    "two taken are still 3",
    D,
    (6, 17),
    {3: then(move("a1", 2, 9), move("a2", 2, 13), move("d1", 9, 7), move("d2", 9, 15))},
)
b("declared", D, (3, 10), {1: held("o1"), 3: held("", "o1")}, True)

b = on(
    "loot-and-pillage",
    "run-interference",
    markers=HOARDS,
    fighters="a1 3,4.5; a2 4.5,3; a3 3,1.5 beast; d1 15,9.5; d2 28,2",
)
b("two drops in a round are 3", D, (0, 3), {1: loot("o1", "a1 a2"), 2: down("a1 a2")})
b("in two rounds, 6", D, (0, 6), {1: loot("o1", "a1 a2"), 2: down("a1"), 3: down("a2")})
b("a Beast's loot is a drop", D, (2, 3), {1: loot("o1", "a3 a1")})
b("a refused drop is none", A, (2, 0), {1: loot("o1", "a1"), 2: "{drop: t1, by: a1}"})
b(
    "a drop and a taken objective are 3 together",
    A,
    (3, 0),
    {1: loot("o2", "d1"), 2: then(down("d1"), move("a1", 15, 13))},
)
b(
    "a drop, declared",
    D,
    (2, 3),
    {
        1: loot("o1", "attacker attacker"),
        2: count("treasure dropped by the enemy", None, 1),
        4: count("carriers", 1, 0),
    },
    True,
)
b(
    "a fallen carrier's drop, declared",
    D,
    (2, 3),
    {1: then(loot("o1", "attacker attacker"), held("o2", "o3")), 2: "{drop: t1}"},
    True,
)

b = on(
    "power-struggle",
    "stolen-wares",
    markers=FOUR + "; t1 15,11; t2 12.5,11; t3 17.5,11",
    fighters="a1 15,12.5; a2 11,11; d1 19,11; d2 15,9.5 beast; d3 28,2",
)
WARES = "{pick_up: t1, by: a1}, {pick_up: t2, by: a2}, {pick_up: t3, by: d1}"
b("two carriers to one", A, (4, 2), {1: WARES})
b("added to the objectives' points", D, (4, 6), {1: WARES, 4: move("d3", 21, 7)})
b("nothing before the end", GOES_ON, (0, 0), {1: WARES}, played=3)
b("a Beast takes none", DRAW, (2, 2), {1: then("{pick_up: t1, by: d2}", WARES), 4: down("a2")})
b("declared", D, (12, 14), {1: held("o1", "o2"), 4: count("carriers", 1, 2)}, True)
b(
    "named",
    A,
    (4, 2),
    {2: "{carry: t1, by: attacker}, {carry: t2, by: attacker}, {carry: t3, by: defender}"},
    True,
)

b = on(
    "loot-and-pillage",
    "stolen-wares",
    markers=HOARDS + "; t1 15,13.5; t2 12.5,11; t3 17.5,11",
    fighters="a1 3,4.5; d1 19,11; d2 11,11",
)
b(
    "a carrier of either kind earns for both",
    D,
    (4, 8),
    {1: then(loot("o1", "a1"), "{pick_up: t3, by: d1}, {pick_up: t2, by: d2}")},
)

b = on(
    "power-struggle",
    "predator-and-prey",
    markers=FOUR,
    fighters="a1 2,11; a2 4,11; d1 28,11; d2 26,11",
)
PREY = picks("prey", "d1 a1")
b("prey that keeps clear", DRAW, (0, 0), each(ALL, PREY))
b(
    "down in its round, and not again",
    A,
    (2, 0),
    {1: then(PREY, down("d1")), **each((2, 3, 4), picks("prey", "d2 a1"))},
)
b(
    "down after its round",
    DRAW,
    (0, 0),
    {1: PREY, 2: then(picks("prey", "d2 a1"), down("d1")), **each((3, 4), picks("prey", "d2 a1"))},
)
b(
    "3 inches from an objective, and 3.1",
    D,
    (2, 4),
    {**each(ALL, PREY), 4: then(PREY, move("d1", 24.5, 5), move("a1", 5.4, 5))},
)
b(
    "declared",
    A,
    (14, 12),
    {1: then(held("o1", "o2"), count("prey caught", 1, 0)), 2: count("prey caught", 1, 1)},
    True,
)
b(
    "declared in every round",
    A,
    (16, 12),
    {
        1: then(held("o1", "o2"), count("prey caught", 1, 0)),
        2: count("prey caught", 1, 1),
        3: count("prey caught", 0, 0),
        4: count("prey caught", 1, 0),
    },
    True,
)

b = on("loot-and-pillage", "predator-and-prey", markers=HOARDS, fighters="a1 3,4.5; d1 28,2")
b(
    "carrying near an objective is 2, as is carrying alone",
    D,
    (2, 8),
    {**each(ALL, PREY), 1: then(PREY, loot("o1", "a1")), 2: then(PREY, move("a1", 8, 11))},
)

b = on("power-struggle", "conquering-the-land", markers=FOUR)
b("enemies there make no difference", A, (8, 4), fighters="a1 2,2; a2 28,2; d1 3,2")
b("two in a quarter are 1", D, (4, 8), fighters="a1 2,2; a2 3,2; d1 28,2; d2 28,20")
b("touching a line is inside, and across it is not", A, (4, 0), fighters="a1 14.5,2; d1 15.4,20")
b(
    "as each round ends",
    D,
    (6, 14),
    {3: down("a2")},
    fighters="a1 2,2; a2 2,20; d1 21,7",
)
b(
    "declared",
    A,
    (20, 18),
    {
        1: then(held("o1", "o2"), count("quarters occupied", 1, 2)),
        **each((2, 3, 4), count("quarters occupied", 3, 2)),
    },
    True,
)

b = on(
    "power-struggle",
    "an-early-grave",
    markers=FOUR,
    fighters="a1 2,11 leader; a2 4,11; d1 28,11 leader; d2 26,11",
)
b("round 1 against round 4", A, (5, 2), {1: down("d1"), 4: down("a1")})
b("round 3 against round 2", D, (3, 4), {2: down("a1"), 3: down("d1")})
b("only the leader", DRAW, (0, 0), {1: down("d2")})
b("not until the round ends", GOES_ON, (0, 0), {1: down("d1")}, played=1, playing=True)
b(
    "declared",
    D,
    (10, 14),
    {1: held("o1", "o2"), 2: count("enemy leader down this round", None, 1)},
    True,
)

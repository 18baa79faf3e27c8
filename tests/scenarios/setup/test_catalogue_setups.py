"""Every setup rule in the catalogue can be kept and broken, at the limit that its game prints."""

from itertools import permutations
from math import cos, pi, sin
from typing import NamedTuple

import pytest

import inchwise
from scenarios.model.steps import Needs, Pick, Place

HAIR = 0.01


class Case(NamedTuple):
    scenario: str
    kept: dict
    broken: dict
    limit: float | None


def block(name, x, y, wide=2, deep=2, top=None, tags=()):
    footprint = [[x, y], [x + wide, y], [x + wide, y + deep], [x, y + deep]]
    platforms = [{"height": top}] if top else []
    return {"id": name, "footprint": footprint, "platforms": platforms, "tags": list(tags)}


def markers(kind, *points, **rest):
    return {"markers": [{"kind": kind, "at": list(point)} for point in points], **rest}


def last(scenario, kind, earlier, kept, broken, limit, **rest):
    """Two tables that differ only in their last marker."""
    tables = (markers(kind, *earlier, at, **rest) for at in (kept, broken))
    return Case(scenario, *tables, limit)


def near_centre(scenario, kind, limit, earlier=(), centre=(15, 11)):
    x, y = centre
    return last(scenario, kind, earlier, (x + limit, y), (x + limit + HAIR, y), limit)


def apart(scenario, kind, limit, first):
    x, y = first
    return last(scenario, kind, [first], (x + limit + HAIR, y), (x + limit, y), limit)


def off_edge(scenario, kind, limit, earlier=()):
    return last(scenario, kind, earlier, (limit + HAIR, 11), (limit, 11), limit)


def terrain(scenario, kept, broken, limit=None, **rest):
    return Case(scenario, {"terrain": kept, **rest}, {"terrain": broken, **rest}, limit)


def warcry_cases():
    t, o, centre = "treasure", "objective", [(15, 11)]
    for name in ("treasure-hunters", "the-cursed-relic", "glimmers-in-the-dark"):
        yield near_centre(name, t, 1)
    for name in ("ley-lines", "the-hidden-vault"):
        yield near_centre(name, o, 1)
    yield near_centre("treasure-hunters", t, 5, centre)
    yield apart("treasure-hunters", t, 3, (15, 11))
    yield near_centre("ley-lines", o, 1, centre, centre=(7.5, 5.5))
    yield last("ley-lines", o, [*centre, (7.5, 5.5)], (22.5, 5.5), (8, 5.5), 1)
    yield near_centre("the-hidden-vault", o, 9, centre)
    yield apart("the-hidden-vault", o, 6, (15, 11))
    tower = [block("tower", 21, 10, top=3)]
    yield last("the-hidden-vault", o, centre, (22, 11), (22, 11, 3), None, terrain=tower)
    for name, kind in (("gorewyrm", o), ("the-hidden-artefact", t), ("hunt-for-glory", o)):
        yield near_centre(name, kind, 1 / 16)
        roof = [block("roof", 14, 10, top=3)]
        yield last(name, kind, [], (15, 11), (15, 11, 3), None, terrain=roof)
    yield near_centre("gorewyrm", o, 1 / 16, centre, centre=(22.5, 11))
    yield last("gorewyrm", o, [*centre, (22.5, 11)], (7.5, 11), (22.5, 11), 1 / 16)
    yield last("gorewyrm", o, centre, (22.5, 11), (22.5, 11, 3), None, terrain=tower)
    yield last("warcry/defend-the-find", t, [(10, 11), (11, 11)], (12, 11), (12.01, 11), 2)
    yield off_edge("warcry/defend-the-find", t, 6)
    yield near_centre("the-true-prize", t, 5)
    yield apart("the-true-prize", t, 3, (15, 11))
    for name, reach in (("seize-territory", 6), ("the-ritual", 6), ("the-raid", 9)):
        yield near_centre(name, o, reach)
        yield apart(name, o, 6, (12, 11))
    for name, kind, spacing in (
        ("entrance-to-talaxis", o, 6),
        ("ravaged-spoils", t, 6),
        ("ebb-and-flow", o, 6),
        ("scorched-earth", o, 6),
        ("sudden-death", o, 8),
    ):
        yield apart(name, kind, spacing, (12, 11))
        yield off_edge(name, kind, 6)
    yield last("drawn-and-quartered", o, [], (18.01, 11), (18, 11), 3)
    yield off_edge("drawn-and-quartered", o, 4)
    yield apart("drawn-and-quartered", o, 4, (10, 5))
    for name, kind in (("the-hidden-artefact", t), ("hunt-for-glory", o)):
        yield apart(name, kind, 9, (15, 11))
        yield off_edge(name, kind, 4, centre)
    for name in ("hold-our-gains", "the-prize"):
        yield near_centre(name, t, 6)


def terrain_cases():
    for name in ("higher-ground", "lofty-sanctuary"):
        yield terrain(name, [block("a", 8, 8, top=2)], [block("a", 8, 8, top=1.99)])
    yield terrain("cursed-fanes", [block("a", 8, 8, top=1)], [block("a", 8, 8)])
    # A 3.6 by 4.8 rectangle is 6 from corner to corner.
    wide, narrow = block("a", 5, 5, 3.6, 4.8), block("a", 5, 5, 3.6, 4.79)
    yield terrain("bring-to-ruin", [wide], [narrow], 6, choices={"bastion": "a"})
    picks = {"keep": "a", "outworks": ["b", "c"]}
    near, far, other = block("b", 14.6, 5), block("b", 14.61, 5), block("c", 5, 12)
    yield terrain("fallen-fortress", [wide, near, other], [narrow, near, other], 6, choices=picks)
    yield terrain("fallen-fortress", [wide, near, other], [wide, far, other], 6, choices=picks)
    tops = [block("a", 2, 2, top=6), block("b", 14, 10, top=5.5)]
    yield last("vantage-point", "objective", [], (3, 3, 6), (15, 11, 5.5), 6, terrain=tops)
    tops = [block("a", 26, 10, top=3), block("b", 14, 10, top=2.5)]
    yield last("vantage-point", "objective", [], (27, 11, 3), (27.01, 11, 3), 12, terrain=tops)
    yield last("vantage-point", "objective", [], (27, 11, 3), (15, 11, 2.5), 3, terrain=tops)
    ring = markers("objective", (7, 11), (11, 4), (19, 4), (23, 11), (19, 18), (11, 18))
    kept, *broken = (
        {**ring, "choices": {"split": ["o1", "o4"], "places of power": places}}
        for places in (["o2", "o5"], ["o2", "o3"], ["o2", "o4"])
    )
    yield from (Case("ritual-of-bone", kept, table, 0) for table in broken)


def battleplan_cases():
    t, o = "treasure", "objective"
    roof = [block("roof", 14, 10, top=3)]
    for name in ("loot-and-pillage", "spoils-of-war", "power-struggle", "supremacy"):
        yield last(name, o, [], (15, 11), (15, 11, 3), None, terrain=roof)
    yield last("tides-of-battle", o, [], (15, 11), (15, 11, 3), None, terrain=roof)
    for name, (first, second) in {
        "loot-and-pillage": [(27, 19), (3, 3)],
        "blades-of-blood": [(15, 17), (15, 5)],
    }.items():
        yield near_centre(name, o, 1 / 16, [first, second])
        yield last(name, o, [first], second, first, 1 / 16)
    yield near_centre("grim-harvest", t, 4)
    yield last("grim-harvest", t, [(15, 11)], (18, 11), (17.99, 11), 3)
    yield apart("vital-clues", o, 6, (12, 11))
    yield off_edge("vital-clues", o, 3)
    wares = {"sidequests": ["stolen-wares"]}
    yield last("reaper", t, [], (15, 11), (15, 11, 3), None, terrain=roof, **wares)
    yield last("reaper", t, [], (18, 11), (18.01, 11), 3, **wares)
    yield last("reaper", t, [(15, 11)], (17.01, 11), (17, 11), 2, **wares)
    wide, narrow = block("a", 5, 5, 3.6, 4.8), block("a", 5, 5, 3.6, 4.79)
    site = {"choices": {"site": "a"}}
    yield terrain("savage-ritual", [wide], [narrow], 6, **site)
    far, near = block("a", 5, 10, 6), block("b", 18.99, 10, 6)  # 4" from the centre, and 3.99"
    yield terrain("savage-ritual", [far, block("b", 19, 10, 6)], [far, near], **site)


def ancients_cases():
    name, o = "power-of-the-ancients", "objective"
    yield terrain(name, [block("a", 8, 8, top=1)], [block("a", 8, 8)])
    long, first = {"terrain": [block("a", 2, 10, 20, top=3)]}, (12, 11, 3)
    for earlier in ([], [first]):
        yield last(name, o, earlier, (20, 11, 3), (20, 11), None, **long)
        yield last(name, o, earlier, (4.01, 11, 3), (4, 11, 3), 4, **long)
    yield last(name, o, [first], (16.01, 11, 3), (16, 11, 3), 4, **long)
    yield last(name, o, [first, (17, 11, 3)], (23.99, 15), (24, 15), 6, **long)
    yield last(name, o, [first, (17, 11, 3)], (23.01, 11, 0), (21.9, 11, 0), 6, **long)
    corner = {
        "terrain": [block("a", 1, 1, top=3), block("b", 12, 4, 1, 1, top=3)]
    }  # b is too small
    yield last(name, o, [], (6.01, 11), (6, 11), 6, **corner)
    yield last(name, o, [(10, 11)], (16.01, 11), (16, 11), 6, **corner)
    small = {"terrain": [block("a", 8, 10, top=3)]}  # it has no room for a second
    yield last(name, o, [(8, 11, 3)], (20, 11), (20, 16), 6, **small)
    yield last(name, o, [(8, 11, 3)], (20, 11), (20, 11, 2), None, **small)


def wyrdcry_cases():
    w = "wyrdstone"
    yield near_centre("wyrdstone-hunt", w, 1, centre=(18, 18))
    yield near_centre("wyrdstone-hunt", w, 6, [(18, 18)], centre=(18, 18))
    yield apart("wyrdstone-hunt", w, 3, (18, 18))

    def ruins(*wests):
        return [block(f"r{n}", x, 17, 4, tags=["ruin"]) for n, x in enumerate(wests)]

    find, picked = "wyrdcry/defend-the-find", {"choices": {"find": "r0"}}
    yield terrain(find, ruins(24), ruins(24.01), 6, **picked)
    yield last(find, w, [], (24, 18), (23.99, 18), 0, terrain=ruins(24), **picked)
    chain = [(24, 18), (25, 18)]
    yield last(find, w, chain, (26, 18), (26.01, 18), 2, terrain=ruins(24), **picked)
    yield last(
        find, w, chain, (27, 18), (27.01, 18), 2, terrain=ruins(24), house_rules="chain", **picked
    )
    north, south = block("n", 16, 11, tags=["ruin"]), block("s", 16, 24, tags=["ruin"])
    picked = {"choices": {"search sites": ["r0", "n", "s"]}}
    vault = "wyrdcry/hidden-vault"
    yield terrain(vault, [*ruins(24), north, south], [*ruins(24.01), north, south], 6, **picked)
    high = [*ruins(24), block("n", 14, 11, tags=["ruin"])]
    clear, close = ([*high, block("s", 14, y, tags=["ruin"])] for y in (19.01, 19))
    yield terrain(vault, clear, close, 6, **picked)
    others = [block(name, x, 30) for name, x in (("c", 2), ("d", 12), ("e", 22))]
    picked = {"choices": {"buildings": ["r0", "r1", "c", "d", "e"]}}
    spaced = ruins(2, 12.01) + others
    yield terrain("occupy", spaced, ruins(2, 12) + others, 6, **picked)
    picked["house_rules"] = ["every_feature"]
    yield terrain(
        "occupy", [*spaced, block("x", 2, 8.99)], [*spaced, block("x", 2, 9)], 6, **picked
    )


def clash_cases():
    """Distances round down, so 6U ends at 7. Markers are 25 mm, and a whole base must be within."""
    token = 12.5 / 25.4

    def table(roll, *pieces, shard=(4, 15), first=(15, 15)):
        data = markers("objective", first, players=["ann", "bo"], choices={"hunt": [roll]})
        data["fighters"] = []
        data["markers"].append({"kind": "shard", "at": list(shard)})
        for kind, x, y in pieces:
            if kind in ("hoard", "objective"):
                data["markers"].append({"kind": kind, "at": [x, y]})
            else:
                side = "ann" if kind in ("follower", "godbreaker") else "threats"
                name = f"{kind}{len(data['fighters'])}"
                fighter = {"id": name, "side": side, "base": '1"', "at": [x, y], "tags": [kind]}
                data["fighters"].append({**fighter, "die": 8, "fleet": 1})
        return data

    def case(roll, kind, kept_x, broken_x, limit, before=(), y=15):
        tables = (table(roll, *before, (kind, x, y)) for x in (kept_x, broken_x))
        return Case("the-clash", *tables, limit)

    yield Case("the-clash", table(2), table(2, first=(15.07, 15)), 1 / 16)
    yield Case("the-clash", table(2, shard=(8 - token, 15)), table(2, shard=(8.01 - token, 15)), 6)
    touching = 15 + token + 0.5
    yield case(1, "hunter", touching + 0.99, touching + 1, 0)
    yield case(1, "hunter", 2.5, 13.5, 0, [("hunter", 16.5, 15)])
    yield case(2, "horror", 21.49, 21.5, 6)
    yield case(3, "local", 4 + token + 7.5, 4 + token + 7.49, 6)
    yield case(4, "hoard", 22 + 2 * token, 21.99 + 2 * token, 6)
    yield case(5, "objective", 22 + 2 * token, 21.99 + 2 * token, 6)
    yield case(6, "follower", 4 + token + 2.49, 4 + token + 2.5, 2)
    yield case(6, "hunter", 16.5, 2.5, 0, [("follower", 6, 15)])
    yield case(2, "godbreaker", 13.9, 18, 10)  # a D8 with one rank of Fleet


CASES = [*warcry_cases(), *terrain_cases(), *wyrdcry_cases(), *clash_cases()]
CASES += [*battleplan_cases(), *ancients_cases()]


def broken(scenario, table):
    return inchwise.check({"scenario": scenario, **table}, hints=False).broken


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.scenario)
def test_a_rule_is_kept_on_one_side_of_its_limit_and_broken_on_the_other(case):
    assert broken(case.scenario, case.kept) == []
    assert {finding.limit for finding in broken(case.scenario, case.broken)} == {case.limit}


def test_the_cases_break_every_rule_in_the_catalogue():
    seen = [
        (each.id, finding.rule)
        for case in CASES
        for played in [inchwise.load({"scenario": case.scenario, **case.broken}).scenario]
        for each in (played, *played.sidequests)
        for finding in broken(case.scenario, case.broken)
    ]
    for scenario in inchwise.catalogue() + inchwise.catalogue(sidequests=True):
        for step in (s for s in scenario.steps if isinstance(s, Place | Pick | Needs)):
            readings = [rule for _, rules in getattr(step, "readings", ()) for rule in rules]
            for rule in (*step.rules, *(getattr(step, "otherwise", None) or ()), *readings):
                assert any(name == scenario.id and rule.text in text for name, text in seen), (
                    scenario.id,
                    rule.text,
                )


COUNTS = {
    1: "the-cursed-relic glimmers-in-the-dark hold-our-gains the-prize vantage-point",
    2: "sudden-death",
    3: "the-hidden-vault gorewyrm seize-territory the-ritual ebb-and-flow the-hidden-artefact "
    "hunt-for-glory scorched-earth loot-and-pillage rush-for-riches blades-of-blood "
    "gifts-from-the-gods power-of-the-ancients",
    4: "warcry/defend-the-find drawn-and-quartered spoils-of-war seize-and-control "
    "power-struggle swamp-raid deadly-encounter hidden-treasures",
    5: "treasure-hunters ley-lines the-true-prize entrance-to-talaxis ravaged-spoils "
    "wyrdstone-hunt wyrdcry/defend-the-find grim-harvest",
    6: "the-raid ritual-of-bone supremacy tides-of-battle vital-clues",
}


def test_each_scenario_places_as_many_markers_as_its_game_says():
    wanted = {inchwise.scenario(n).id: count for count in COUNTS for n in COUNTS[count].split()}
    for scenario in inchwise.catalogue():
        if scenario.id not in ("warcry/breakout", "godbreaker/the-clash"):
            placed = sum(step.count for step in scenario.steps if isinstance(step, Place))
            assert placed == wanted.get(scenario.id, 0), scenario.id


@pytest.mark.parametrize(
    ("scenario", "counts"),
    [
        ("ravaged-spoils", True),
        ("ebb-and-flow", True),
        ("scorched-earth", True),
        ("entrance-to-talaxis", False),
        ("seize-territory", False),
    ],
)
def test_height_counts_in_a_spacing_only_without_the_word_horizontally(scenario, counts):
    kind = "treasure" if scenario == "ravaged-spoils" else "objective"
    table = markers(kind, (12, 11), (17, 11, 4), terrain=[block("a", 16, 10, top=4)])
    assert bool(broken(scenario, table)) is not counts  # 5 across and 4 up is 6.4


def test_the_catalogue_has_89_scenarios_of_which_35_are_for_matched_play():
    games = [scenario.game.id for scenario in inchwise.catalogue()]
    counts = {game: games.count(game) for game in games}
    assert counts == {"warcry": 81, "wyrdcry": 6, "realm-of-chaos": 1, "godbreaker": 1}
    assert len(inchwise.catalogue(matched=True)) == 35


def verdict(scenario, table):
    return inchwise.check({"scenario": scenario, **table}, hints=False).verdict


def test_gorewyrm_takes_its_three_objectives_in_any_order():
    for order in permutations([(7.5, 11), (15, 11), (22.5, 11)]):
        assert verdict("gorewyrm", markers("objective", *order)) == "legal"


def test_grim_harvest_places_up_to_five_treasures():
    ring = [(15 + 3.5 * cos(n * pi / 3), 11 + 3.5 * sin(n * pi / 3)) for n in range(6)]
    verdicts = [verdict("grim-harvest", markers("treasure", *ring[:n])) for n in range(7)]
    assert verdicts == ["legal"] * 6 + ["illegal"]


def test_power_of_the_ancients_has_two_objectives_or_three():
    spots, tops = [(8, 7, 3), (8, 15, 3), (15, 11), (22, 11)], [block("a", 7, 6, 2, 10, top=3)]
    tables = (markers("objective", *spots[:n], terrain=tops) for n in range(1, 5))
    verdicts = [verdict("power-of-the-ancients", table) for table in tables]
    assert verdicts == ["unfinished", "legal", "legal", "illegal"]


def test_the_first_objective_goes_on_top_of_an_engine():
    def first(at, x):
        engine = block("engine", x, 10, 3, tags=["realmshaper-engine"])
        engine["platforms"] = [{"height": 2}, {"height": 4}]
        table = markers("objective", at, terrain=[engine, block("tower", 20, 10, top=6)])
        return verdict("power-of-the-ancients", table) != "illegal"

    assert first((11, 11, 4), x=10)
    assert not first((11, 11, 2), x=10) and not first((21, 11, 6), x=10)
    assert first((5, 11, 4), x=3) and not first((3.5, 11, 4), x=3)
    assert first((2, 11, 4), x=0.5)  # no part of it is over 4" from the edge


@pytest.mark.parametrize(
    ("pack", "count", "matched"),
    [
        ("Rumble Pack", 6, 6),
        ("scales-of-war", 6, 6),
        ("Nightmare Quest", 6, 0),
        ("Scales of Talaxis", 12, 5),
    ],
)
def test_each_pack_has_its_battleplans_of_four_rounds(pack, count, matched):
    found = inchwise.catalogue(pack=pack)
    assert [each.rounds for each in found] == [4] * count
    assert sum(each.matched for each in found) == matched

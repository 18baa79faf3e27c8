"""What a scenario file can say, on battleplans that the catalogue does not have."""

import pytest
import yaml

import inchwise
from tests.scenarios.referee.battle_kit import DRAW, GOES_ON, A, D, block, ending, scored

HELD = "held: {of: objectives, is: held}"
WELLS = "o1 5,11; o2 15,11; o3 25,11"


def plan(scoring, setup="[{place: objective, count: 3}]", rounds=4):
    written = {"wins": [{"most": "victory points"}], **yaml.safe_load(f"{{{scoring}}}")}
    return {"name": "Trial", "rounds": rounds, "setup": yaml.safe_load(setup), "scoring": written}


def holds(side, names):
    return ", ".join(f"{{control: {name}, by: {side}}}" for name in names.split())


def points(score):
    assert (score.missing, score.forbidden) == ([], [])
    assert score.layout.warning_notes == []
    return tuple(score.points.values())


# The attacker holds 1, 2, 2 and 3 objectives as the rounds end, and the defender 2, 1, 1 and 0.
SEESAW = {1: f"{holds(A, 'o1')}, {holds(D, 'o2 o3')}", 2: holds(A, "o2"), 4: holds(A, "o3")}


@pytest.mark.parametrize(
    ("awards", "expected"),
    [
        ("{each: held}", (8, 4)),
        ("{any: held, at_least: 2, points: 2}", (6, 2)),
        ("{each: held, at_least: 2}", (7, 2)),
        ("{most: held, points: 3}", (9, 3)),
        ("{fewest: held}", (1, 3)),
        ("{each: held, points: 2, cap: 3}", (2 + 3 + 3 + 3, 3 + 2 + 2)),
        ("{each: held, battle_cap: 5}", (5, 4)),
        ("{each: held, rounds: [1, 4]}", (4, 2)),
        ("{each: held, from_round: 3}", (5, 1)),
        ("{each: held, rounds: 2-3}", (4, 2)),
        ("{each: held, per: 2, points: 5}", (15, 5)),
        ("{each: held, when: battle end}", (3, 0)),
        ("{each: held, points: round}", (1 + 4 + 6 + 12, 2 + 2 + 3)),
        ("{any: held, points: 2 x round}", (20, 12)),
        ("{any: held, points: 6 - round}", (5 + 4 + 3 + 2, 5 + 4 + 3)),
        ("{each: held, to: defender}", (0, 4)),
        ("{if: {count: held, exactly: 1}}", (1, 2)),
        ("{if: [{count: held, at_least: 2}, {count: held, whose: enemy, at_least: 1}]}", (2, 1)),
        ("{if: {either: [{count: held, exactly: 3}, {count: held, exactly: 0}]}}", (1, 1)),
        ("{each: held, unless: {most: held}}", (1, 2)),
        ("{each: taken, points: 3}", (6, 0)),
        ("{each: kept}", (1 + 2 + 2, 1 + 1)),
        # After each round 1 to 2, then 3 + 5 to 3, then 10 to 4 + 5, then 13 to 9 + 5.
        ("{each: held}, {if: behind, points: 5}", (13, 14)),
        ("{each: held}, {to: behind, points: 5, any: held}", (13, 9)),
        ("{each: held, points: -2, floor: true}, {any: held, points: 3}", (3, 5)),
    ],
)
def test_awards(awards, expected):
    counts = f"{HELD}, taken: {{of: objectives, is: taken}}, kept: {{of: objectives, is: kept}}"
    assert points(scored(plan(f"counts: {{{counts}}}, awards: [{awards}]"), 4, SEESAW)) == expected


def test_an_objective_with_both_sides_near_is_contested_whoever_holds_it():
    scoring = "counts: {n: {of: objectives, is: [held, contested]}}, awards: [{each: n}]"
    fighters = "a1 4,11; a2 6,11; d1 5,13; d2 15,12; a3 24,11; d3 26,11"
    assert points(scored(plan(scoring), 1, {}, WELLS, fighters)) == (1, 0)


def test_a_weight_can_be_the_name_of_a_pick():
    pick = "{name: rich, of: objectives, when: round start, by: attacker, lapses: true}"
    count = "{of: objectives, is: held, weights: {rich: 4}}"
    scenario = plan(f"picks: [{pick}], counts: {{n: {count}}}, awards: [{{each: n}}]")
    events = {1: "{pick: o3}, " + holds(D, "o2 o3"), 2: "{pick: o1}"}
    assert points(scored(scenario, 2, events)) == (0, 5 + 2)


@pytest.mark.parametrize(("picker", "allowed"), [(A, True), (D, False)])
def test_only_the_side_that_is_behind_makes_its_pick(picker, allowed):
    pick = "{name: rich, of: objectives, when: round start, by: behind}"
    scenario = plan(f"picks: [{pick}], counts: {{{HELD}}}, awards: [{{each: held}}]")
    score = scored(scenario, 2, {1: holds(D, "o3"), 2: f"{{pick: o1, by: {picker}}}"})
    assert (score.marks.get("rich") == ["o1"], bool(score.forbidden)) == (allowed, not allowed)


DIGGING = plan("""
    triggers: [{
      action: dig, at: {of: objectives}, times: 2, per_round: 1,
      fighter: {not: beast, rules: within 1" of it},
      roll: {1: {take_down: actor}, 4-5: {add: {victory points: 1}}, 6: {add: {victory points: 3}}},
      last_time: {remove: it}}]""")
DIGGERS = "a1 5,12; a2 6,11 beast; a3 5,13; d1 4,11"


def dig(by, result):
    return f"{{action: dig, target: o1, by: {by}, result: {result}}}"


def test_an_action_has_its_roll_and_effects_and_runs_out():
    score = scored(DIGGING, 2, {1: dig("a1", 6), 2: dig("d1", 1)}, WELLS, DIGGERS)
    assert points(score) == (3, 0)
    assert {"o1", "d1"}.isdisjoint(piece.id for piece in score.scene.pieces)


@pytest.mark.parametrize(
    ("events", "words"),
    [
        ({1: dig("a2", 6)}, "beast"),
        ({1: dig("a3", 6)}, '1.5"'),
        ({1: f"{dig('a1', 2)}, {dig('a1', 6)}"}, "round"),
        ({1: f"{dig('a1', 2)}, {dig('d1', 2)}", 2: dig("a1", 6)}, "o1"),
        ({1: "{take_down: a1}, " + dig("a1", 6)}, "a1 is down"),
    ],
)
def test_an_action_by_the_wrong_fighter_or_too_often_earns_nothing(events, words):
    score = scored(DIGGING, 2, events, WELLS, DIGGERS)
    (refusal,) = score.forbidden
    assert words in refusal.reason.split("not allowed")[1]
    assert score.points == {A: 0, D: 0}


@pytest.mark.parametrize(("at", "legal"), [("[15, 14]", True), ("[15, 15.5]", False)])
@pytest.mark.parametrize(
    ("trigger", "cause", "kind"),
    [
        ("when: round start, rounds: 2", "", "objective"),
        ("when: take down, at: {of: fighters, is: leader}", "{take_down: d1}, ", "relic"),
        ("when: round start, from_round: 2, times: 1", "", "ghoul"),
    ],
)
def test_what_arrives_is_held_to_its_rules(trigger, cause, kind, at, legal):
    base = ', base: 1"' if kind == "ghoul" else ""
    effect = f'{{place: {kind}, rules: within 3" of the centre{base}}}'
    scenario = plan(f"triggers: [{{{trigger}, then: {effect}}}]", "[]")
    events = {2: f"{cause}{{place: {kind}, at: {at}, id: new}}"}
    score = scored(scenario, 2, events, fighters="a1 2,2; d1 28,20 leader")
    assert ("new" in [piece.id for piece in score.scene.pieces]) == legal
    assert [entry.source for entry in score.forbidden] == ([] if legal else ["measured"])


def test_a_rule_that_can_be_measured_binds_though_another_marker_is_unplaced():
    effect = """{place: objective, rules: [within 3" of the centre, within 9" of o1]}"""
    scenario = plan(f"triggers: [{{when: round start, rounds: 1, then: {effect}}}]")
    assert not scored(scenario, 1, {1: "{place: objective, at: [15, 13]}"}).forbidden
    assert scored(scenario, 1, {1: "{place: objective, at: [15, 15]}"}).forbidden


WARBANDS = "; ".join(
    f"{name} {spot} wounds={wounds} points={cost} group={group}"
    for name, spot, wounds, cost, group in [
        ("a1", "15,12", 15, 200, "dagger"),
        ("a2", "2,2", 9, 70, "dagger"),
        ("a3", "4,2", 11, 95, "shield"),
        ("d1", "14,10", 7, 55, "dagger"),
        ("d2", "16,10", 7, 55, "hammer"),
        ("d3", "28,20", 25, 180, "hammer"),
    ]
)


@pytest.mark.parametrize(
    ("count", "expected"),
    [
        ("is: [enemy, down], sum: points", (55 + 180, 70 + 95)),
        ("is: [enemy, down], sum: wounds, halved: up", (4 + 13, 5 + 6)),
        ("is: [enemy, down], sum: wounds, halved: down", (3 + 12, 4 + 5)),
        ('is: own, sum: wounds, rules: within 3" of the centre', (15, 7)),
        ("is: [enemy, down], groups: all", (1, 1)),
        ("is: [enemy, down], groups: all, sum: points", (55, 95)),
        ("is: [enemy, down], groups: half", (2, 2)),
        ("is: [enemy, down], groups: over half", (1, 1)),
        ("is: [enemy, down, toughest]", (1, 0)),
        ("is: [own, costliest]", (1, 0)),
        ("is: own, sum: wounds left", (15 - 4, 7)),
    ],
)
def test_wounds_points_and_whole_groups(count, expected):
    scenario = plan(f"counts: {{n: {{of: fighters, {count}}}}}, awards: [{{each: n}}]", "[]")
    falls = ", ".join(f"{{take_down: {name}}}" for name in ("a2", "a3", "d1", "d3"))
    assert (
        points(scored(scenario, 1, {1: falls + ", {damage: a1, points: 4}"}, fighters=WARBANDS))
        == expected
    )


@pytest.mark.parametrize(("falls", "winner"), [("d3", A), ("d1", D), ("d1 d2", D)])
def test_one_quantity_is_compared_with_another(falls, winner):
    counts = """
        lost: {of: fighters, is: [defender, down], sum: wounds},
        left: {of: fighters, is: defender, sum: wounds}"""
    wins = "[{side: attacker, count: lost, more_than: left}, {side: defender}]"
    events = {1: ", ".join(f"{{take_down: {name}}}" for name in falls.split())}
    scenario = plan(f"counts: {{{counts}}}, wins: {wins}", "[]", rounds=1)
    assert scored(scenario, 1, events, fighters=WARBANDS).winner == winner


@pytest.mark.parametrize(
    ("word", "expected"), [("highest", (1, 0)), ("largest", (0, 1)), ("central", (0, 0))]
)
def test_the_highest_largest_or_nearest_of_a_kind(word, expected):
    terrain = [block("spire", 2, 2, 4, 4, 6), block("hall", 20, 2, 28, 8, 2)]
    terrain.append(block("hut", 13, 9, 16, 12, 1))
    near = """has: {of: fighters, is: own, rules: within 1" of it}"""
    scenario = plan(
        f"counts: {{n: {{of: terrain, is: {word}, {near}}}}}, awards: [{{each: n}}]", "[]"
    )
    assert points(scored(scenario, 1, fighters="a1 5,3; d1 19,5", terrain=terrain)) == expected


NEAREST = plan("counts: {n: {of: fighters, is: [own, central]}}, awards: [{each: n}]", "[]", 1)


@pytest.mark.parametrize(
    ("fighters", "events", "result"),
    [
        ("a1 15,13; d1 15,8", "", A),
        ("a1 15,13; d1 15,9", "", DRAW),
        ("a1 15,11; a2 15,16; d1 15,7", "{take_down: a1}", D),
        ("a1; d1", "{damage: a1, points: 1, by: d1}", GOES_ON),
        ("", "", GOES_ON),
        ("", "{count: n, by: defender, is: 1}", D),
    ],
)
def test_the_nearest_fighter_is_of_those_in_play_and_is_never_guessed(fighters, events, result):
    assert ending(scored(NEAREST, 1, {1: events}, fighters=fighters)) == result


def test_which_unlisted_marker_is_central_is_asked_unless_the_setup_says():
    scoring = "counts: {n: {of: objectives, is: [held, central]}}, awards: [{each: n}]"
    assert "where o" in scored(plan(scoring), 1, {1: holds(D, "o1")}).missing[0].label
    setup = "[{place: objective, rules: at the centre}, {place: objective, count: 2}]"
    assert points(scored(plan(scoring, setup), 1, {1: holds(D, "o1")})) == (0, 1)


BEACONS = plan("""
    triggers: [
      {action: light, at: {of: objectives, not: lit}, bonus: help,
       roll: {1: {damage: actor, points: 3}, 5+: [{mark: lit}, {claim: true}]}},
      {action: douse, at: {of: objectives, is: [lit, enemy]}, then: {unmark: lit}}],
    counts: {
      help: {of: fighters, is: own, not: actor, rules: within 3" of it},
      lit: {of: objectives, is: [lit, own]},
      hurt: {of: fighters, is: [enemy, hurt]}},
    awards: [{each: lit, points: 2}, {each: hurt, when: battle end}]""")


def light(by, result):
    return f"{{action: light, target: o1, by: {by}, result: {result}}}"


@pytest.mark.parametrize(
    ("events", "expected"),
    [
        ({1: light("a1", 3)}, (8, 0)),  # a2 and a3 make it 5
        ({1: light("d1", 4)}, (0, 0)),
        ({1: light("d1", 1)}, (1, 0)),
        ({1: light("a1", 6), 2: "{action: douse, target: o1, by: d1}", 3: light("d1", 5)}, (2, 4)),
    ],
)
def test_a_marker_is_claimed_put_out_and_claimed_again(events, expected):
    assert points(scored(BEACONS, 4, events, WELLS, DIGGERS)) == expected


@pytest.mark.parametrize(("roll", "result"), [(5, A), (3, GOES_ON)])
def test_a_bonus_that_is_not_known_is_asked_for_if_it_matters(roll, result):
    fighters = "a1 5,12; a2 6,11; a3; d1 25,5"
    events = {1: "{damage: d1, points: 0, by: a3}, " + light("a1", roll)}
    assert ending(scored(BEACONS, 4, events, WELLS, fighters)) == result


@pytest.mark.parametrize(("top", "winner"), [("keep-1", A), ("keep-2", D)])
def test_a_platform_is_a_thing_to_pick(top, winner):
    count = "{of: fighters, is: own, rules: on the perch}"
    scoring = f"counts: {{n: {count}}}, wins: [{{most: n}}]"
    scenario = plan(scoring, "[{pick: platform, name: perch}]", rounds=1)
    keep, fighters = [block("keep", 10, 8, 16, 14, 2, 5)], "a1 11,9,2; d1 14,12,5"
    score = scored(scenario, 1, fighters=fighters, terrain=keep, choices={"perch": [top]})
    assert score.winner == winner


@pytest.mark.parametrize(("held", "result"), [("o1 o2 o3", D), ("o1 o2", GOES_ON), ("", GOES_ON)])
def test_a_battle_that_ends_early_is_won_on_its_points(held, result):
    awards = "[{each: held, when: battle end}]"
    scenario = plan(f"counts: {{{HELD}}}, awards: {awards}, ends: [{{count: held, at_least: 3}}]")
    assert ending(scored(scenario, 1, {1: holds(D, held)})) == result


def test_a_sidequest_of_ones_own_adds_its_setup_and_points():
    quest = plan("counts: {n: {of: fighters, is: own, carrying: treasure}}, awards: [{each: n}]")
    quest |= {"name": "Scrap", "setup": [{"place": "treasure"}]}
    del quest["rounds"], quest["scoring"]["wins"]
    scenario = plan(f"counts: {{{HELD}}}, awards: [{{each: held}}]")
    events = {1: holds(A, "o1") + ", {carry: t1, by: defender}"}
    score = scored(scenario, 4, events, sidequests=[quest])
    assert (points(score), ending(score)) == ((4, 4), DRAW)


def test_a_sidequest_cannot_give_a_count_a_second_meaning():
    quest = {"name": "Scrap", "scoring": {"counts": {"held": {"of": "treasure"}}}}
    with pytest.raises(inchwise.InputError, match="held"):
        scored(plan(f"counts: {{{HELD}}}, awards: [{{each: held}}]"), sidequests=[quest])

from dataclasses import replace

import pytest
from shapely import Point

import inchwise
from scenarios.catalogue import scenario_ids
from scenarios.referee.current_table import scene_now
from scenarios.referee.due import placement_due, roll_due
from tests.scenarios.referee.battle_kit import (
    GOES_ON,
    A,
    D,
    block,
    count,
    down,
    ending,
    held,
    scored,
    table,
)
from tests.scenarios.referee.worked_others import ARMIES, CLASH, FIELD, RUINS, SEVENS, STREET
from tests.scenarios.referee.worked_warcry import POWER, RING, THREE, TOWERS

PAIR = "a1 15,12.5; d1 8,13"
SITES = {"terrain": RUINS, "choices": {"search sites": ["r1", "r2", "r3"]}}


@pytest.mark.parametrize(
    ("layout", "round_", "words"),
    [
        (
            table("the-hidden-vault", 4, {1: "{remove: o3}"}, THREE, PAIR),
            2,
            "removes one objective",
        ),
        (table("the-comet", 4, fighters=PAIR), 2, "the comet"),
        (
            table("the-comet", 4, {2: "{roll: comet, result: 3}"}, fighters=PAIR),
            2,
            "places 1 objective",
        ),
        (
            table("the-ritual", 4, {1: "{pick: o1}, " + held("", "o1 o2")}),
            1,
            "D6 of ritual points for o1",
        ),
        (
            table("the-ritual", 4, {1: held("", "o2 o3")}),
            0,
            "primary site",
        ),
        (table("ebb-and-flow", 3, {1: held("", "o2"), 3: held("o1")}), 3, "primary"),
        (table("bloodmarked", 2, {2: down("a1")}, fighters=PAIR + "; a2 9,9"), 1, "bloodmarked"),
        (table("reaper", 4, {2: down("a1")}, fighters=PAIR), 2, "'points' of a1"),
        (table("assassinate", 4, {2: down("d1")}, fighters=PAIR + "; d2 9,9"), 0, "leader"),
        (table("no-mercy", 4, {2: count("defenders down", 3)}), 2, "count of defenders"),
        (table("drive-them-back", 4, fighters="a1 3,11; d1 27,11"), 0, "territory"),
        (table("lost-patrol", 4, fighters=PAIR + "; d2 15,14"), 0, "scout"),
        (
            table("cursed-fanes", 4, {2: down("a1")}, fighters="a1 22,6,2; d1", terrain=TOWERS),
            2,
            "who took down a1",
        ),
        (
            table(
                "the-cursed-relic",
                4,
                {1: "{pick_up: t1, by: a1}", 3: down("a1")},
                "t1 15,11",
                "a1 15,12; d1 18,12",
            ),
            3,
            "where t1 was dropped",
        ),
        (
            table(
                "ritual-of-bone", 4, {2: held("o1", "o3")}, RING, choices={**POWER, "rotations": []}
            ),
            0,
            "rotations",
        ),
        (table("wyrdcry/reckoning", 4), 4, "extra round"),
        (
            table(
                "wyrdcry/hidden-vault", 5, {2: "{search: r1, by: a1}"}, fighters="a1 13,13", **SITES
            ),
            2,
            "search by a1 at r1",
        ),
        (
            table("godbreaker/the-clash", 5, {2: down("x1")}, fighters="r1; b1; x1 hunter"),
            2,
            "closest",
        ),
        (
            table(
                "realm-of-chaos/victory-and-points", 1, fighters="a1 5,5; d1 60,32", terrain=FIELD
            ),
            1,
            "'move' of a1",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_report_that_the_result_needs_is_named_with_its_round(layout, round_, words):
    score = inchwise.score(layout)
    assert ending(score) == GOES_ON
    assert score.missing[0].round == round_
    assert words in score.missing[0].label


def test_a_winner_that_no_missing_pick_could_change_is_named():
    score = scored("the-hidden-vault", 4, {1: held("o1 o2 o3")})
    assert (score.winner, [prompt.round for prompt in score.missing]) == (A, [1, 2])


def test_a_pick_that_decides_nothing_is_only_noted():
    score = scored("ebb-and-flow", 3, {1: held("", "o1")})
    assert (score.winner, score.missing) == (D, [])
    assert "primary (rounds 1, 2 and 3)" in score.notes[0]


def lifting(events, fighters="a1 15,12; d1 5,5"):
    return table("treasure-hunters", 1, {1: events}, "t1 15,11; t2 16,11", fighters, terrain=TOWERS)


@pytest.mark.parametrize(
    ("layout", "words"),
    [
        (lifting("{pick_up: t1, by: a1}", "a1 15,13.5"), '2" from t1'),
        (lifting("{pick_up: t1, by: a1}", "a1 15,12,1"), "too far"),
        (lifting("{pick_up: t1, by: a1}", "a1 15,12 beast"), "Beast"),
        (lifting("{pick_up: t1, by: a1}", "a1 15,12 monster"), "Monster"),
        (lifting("{pick_up: t1, by: a1}, {pick_up: t2, by: a1}"), "no more than 1"),
        (lifting("{pick_up: t1, by: a1}, {pick_up: t1, by: d1, at: [15, 11]}"), "a1 is carrying"),
        (lifting("{take_down: a1}, {pick_up: t1, by: a1}"), "a1 is down"),
        (
            lifting(
                "{pick_up: t1, by: a1}, {take_down: a1}, {pick_up: t1, by: d1, at: [15, 15.1]}"
            ),
            "too far",
        ),
        (lifting("{drop: t1, at: [15, 12]}"), "nobody is carrying"),
        (lifting("{pick_up: t1, by: a1}, {drop: t1, at: [15, 13.6]}"), "too far"),
        (
            lifting(
                "{pick_up: t1, by: a1}, {move: a1, to: [19.5, 6]}, {drop: t1, at: [20.5, 6, 2]}"
            ),
            "higher",
        ),
        (lifting("{move: a1, to: [15, 10.2]}"), "touching t1"),
        (lifting("{move: a1, to: [31, 10]}"), "off the table"),
        (lifting("{control: t1, by: attacker}"), "carry: t1"),
        (lifting("{escape: a1}"), "no such chance"),
        (
            table("the-true-prize", 1, {1: "{remove: t2}"}, choices={"true prize": "t2"}),
            "t2 is true prize",
        ),
        (table("pangs-of-fury", 1, {1: "{pick: a1}"}, fighters="a1 hero; d1"), "a1 is hero"),
        (table("lost-patrol", 1, {1: "{pick: d1}"}, fighters="a1; d1 wounds=20"), "20 Wounds"),
        (table("bloodmarked", 1, {1: "{pick: a2}"}, fighters="a1 5,5; a2"), "not on the table"),
        (
            table("ley-lines", 1, {1: "{initiative: attacker}, {pick: o2, by: attacker}"}),
            "not attacker's",
        ),
        (
            table(
                "the-hidden-vault",
                2,
                {1: "{remove: o1, by: attacker}", 2: "{remove: o2, by: attacker}"},
            ),
            "not attacker's",
        ),
        (
            table("the-hidden-vault", 1, {1: "{roll_off: defender}, {remove: o1, by: attacker}"}),
            "won the roll-off",
        ),
        (table("the-comet", 1, {1: "{roll: comet, result: 1}"}), "in round 2"),
        (table("the-comet", 2, {2: "{roll: comet, result: 7}"}), "cannot roll 7"),
        (
            table(
                "ritual-of-bone",
                1,
                {1: "{siphon: o1, by: a1, result: 1}"},
                RING,
                "a1 7,7",
                choices=POWER,
            ),
            "not one of the places",
        ),
        (
            table(
                "ritual-of-bone",
                1,
                {1: "{siphon: o2, by: a1, result: 1}"},
                RING,
                "a1 15,5; d1 15,7",
                choices=POWER,
            ),
            "from d1",
        ),
        (
            table(
                "breakout",
                2,
                {2: "{arrive: d1, at: [28, 11]}"},
                "u1 29.5,11",
                "d1",
                choices={"escape route": "east"},
            ),
            "from u1",
        ),
        (
            table(
                "wyrdcry/hidden-vault",
                1,
                {1: "{search: r1, by: a1, result: 6}"},
                "",
                "a1 12.4,13",
                **SITES,
            ),
            "not wholly within",
        ),
        (
            table(
                "godbreaker/the-clash",
                1,
                {1: "{plunder: h1, by: r1, test: passed}"},
                fighters="r1 15,7",
                **CLASH,
            ),
            "does not control h1",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_forbidden_event_is_reported(layout, words):
    (entry,) = inchwise.score(layout).forbidden
    assert words in entry.reason


def test_a_forbidden_pick_up_has_its_measurement():
    (entry,) = inchwise.score(lifting("{pick_up: t1, by: a1}", "a1 15,13.5")).forbidden
    assert (entry.findings[0].measured, entry.findings[0].limit) == (2, 1)


def test_the_ledger_tells_declared_from_measured():
    score = scored("hunt-for-glory", 1, {1: held("", "o3")}, THREE, "a1 15,13; a2 22,13")
    assert {e.side: e.source for e in score.ledger if e.kind == "points"} == {
        A: "measured",
        D: "declared",
    }
    assert score.control == {"o1": A, "o2": None, "o3": D}


def test_with_no_rounds_control_is_as_if_one_ended_now():
    score = scored("seize-territory", markers=THREE, fighters=PAIR)
    assert (score.control, ending(score)) == ({"o1": A, "o2": D, "o3": None}, GOES_ON)


def test_nothing_at_the_end_of_an_unfinished_round_has_happened():
    score = scored("hunt-for-glory", 1, {1: held("o3")}, THREE, PAIR, playing=True)
    assert (score.control, score.points) == ({"o1": None, "o2": None, "o3": A}, {A: 0, D: 0})


def test_an_objective_may_have_the_name_of_a_place():
    layout = inchwise.load(table("hunt-for-glory", 1, {}, "o1 15,11; o2 6,6", "a1 7,7; d1 15,13"))
    first, second = layout.markers
    renamed = replace(first, id="centre"), replace(second, id="north-west")
    score = inchwise.score(replace(layout, markers=renamed))
    assert (score.control, score.points) == ({"centre": D, "north-west": A}, {A: 1, D: 1})


def test_a_feature_with_a_quarters_name_does_not_hide_the_quarter():
    hut = block("hut", 1, 1, 3, 3)
    layout = inchwise.load(table("no-quarter", 4, fighters="a1 12,9", terrain=[hut]))
    score = inchwise.score(replace(layout, terrain=(replace(layout.terrain[0], id="north-west"),)))
    assert (score.control["north-west"], score.winner) == (A, A)


def test_a_broken_setup_is_reported_and_scored():
    score = scored("seize-territory", 4, markers="o1 8,11", fighters=PAIR)
    assert (score.setup.verdict, score.winner, score.control) == ("illegal", D, {"o1": D})


def test_a_correction_changes_a_count_and_so_the_winner():
    score = scored(
        "no-quarter",
        4,
        {4: held("north-west") + ", {correct: defender, points: 2, reason: mismeasured}"},
    )
    assert (score.winner, score.points) == (D, {A: 1, D: 2})
    assert any("mismeasured" in entry.reason for entry in score.ledger)


@pytest.mark.parametrize(
    ("rules", "holder", "note"), [([], None, "With the"), (["cylinder"], A, "Without the")]
)
def test_the_other_reading_of_an_objective_is_pointed_out(rules, holder, note):
    tower = [block("tower", 12, 8, 18, 14, 3)]
    score = scored(
        "seize-territory", 1, {}, THREE, "a1 16.5,11,3", terrain=tower, house_rules=rules
    )
    assert score.control["o1"] == holder
    assert score.notes[0].startswith(f"{note} house rule cylinder")


def test_a_reading_that_changes_nothing_is_not_mentioned():
    assert scored("seize-territory", 1, {}, THREE, PAIR).notes == []


def test_the_other_reading_of_wavering_is_pointed_out():
    score = scored("wyrdcry/reckoning", 1, {1: down("d1 d2 d3 d4")}, fighters=SEVENS)
    assert "late_wavering" in score.notes[0]
    assert "would go on" in score.notes[0]


def test_players_may_agree_on_the_number_of_rounds():
    assert (
        scored(
            "godbreaker/the-clash",
            3,
            fighters="r1 5,16.5; b1 9,9",
            house_rules={"rounds": 3},
            **CLASH,
        ).winner
        == "red"
    )


@pytest.mark.parametrize(
    ("layout", "rewards"),
    [
        (
            table(
                "wyrdcry/escape",
                5,
                {1: "{move: d1, to: [35, 5]}"},
                "",
                "d1 5,5; d2 9,9",
                choices={"escape route": "east", "bearers": ["d1", "d1", "d2", "d2", "d2"]},
            ),
            (3, 2),
        ),
        (table("wyrdcry/defend-the-find", 5, {5: count("wyrdstone taken", 1)}), (1, 4)),
        (table("wyrdcry/wyrdstone-hunt", 5, {5: count("wyrdstone carried", 3, 2)}), (3, 2)),
        (table("wyrdcry/hidden-vault", 5, {5: held("o1")}), (2, 0)),
        (
            table(
                "wyrdcry/reckoning",
                1,
                {1: "{take_down: d1, by: a1}, {take_down: d2, by: nobody}"},
                fighters="a1; d1 hero; d2 hero",
            ),
            (1, 0),
        ),
        (
            table(
                "wyrdcry/occupy",
                5,
                {
                    5: held("b1 b2", "b3")
                    + ", {roll: reward, for: b3, result: 2}, {roll: reward, result: 3}, "
                    "{roll: reward, result: 6}"
                },
                terrain=STREET,
                choices={"buildings": ["b1", "b2", "b3", "b4", "b5"]},
            ),
            (2, 0),
        ),
    ],
)
def test_rewards(layout, rewards):
    score = inchwise.score(layout)
    assert tuple(sum(score.rewards[side].values()) for side in (A, D)) == rewards


def test_a_missing_reward_roll_holds_up_no_result():
    score = scored(
        "wyrdcry/occupy", 5, {5: count("buildings held", 1) + ", " + count("ruins held", 1)}
    )
    assert (score.winner, score.missing) == (A, [])
    assert [prompt.event["roll"] for prompt in score.prompts] == ["reward"]


def test_a_warband_has_five_costs():
    tallies = scored("realm-of-chaos/victory-and-points", armies=ARMIES).tallies
    assert [figures[A] for figures in tallies.values()] == [60, 80, 70, 60, 0, 270]


def test_the_bone_tally_is_kept_and_scores_nothing():
    events = {1: "{siphon: o2, by: attacker, result: 3}, {siphon: o2, by: attacker, result: 4}"}
    score = scored("ritual-of-bone", 1, events, RING, choices=POWER)
    assert (score.tallies["bone tally"], score.points) == ({A: 3, D: 0}, {A: 0, D: 0})
    assert "o2" not in score.control


def test_the_table_now_has_moves_and_lacks_what_is_carried_or_down():
    layout = inchwise.load(
        lifting("{pick_up: t1, by: a1}, {move: a1, to: [3, 4]}, {take_down: d1}")
    )
    assert {p.id: p.at for p in scene_now(layout).pieces} == {"t2": (16, 11, 0), "a1": (3, 4, 0)}


HORROR = {"fighters": "r1 15,6.5; x1 20,20 horror", "playing": True, **CLASH}


@pytest.mark.parametrize(
    ("layout", "kind", "legal", "illegal"),
    [
        (
            table(
                "glimmers-in-the-dark",
                1,
                {1: "{roll: glimmer, result: 1}"},
                "t1 15,11",
                "a1 5,5",
                True,
            ),
            "treasure",
            [8.6, 5],
            [8.5, 5],
        ),
        (
            table("the-comet", 2, {2: "{roll: comet, result: 4}"}, playing=True),
            "objective",
            [23.5, 16.5],
            [7.5, 16.5],
        ),
        (
            table("lost-patrol", 1, {1: "{pick: d1}"}, "", "a1 5,5; d1 25,5", True),
            "d1",
            [9, 5],
            [9.1, 5],
        ),
        (
            table(
                "wyrdcry/hidden-vault",
                1,
                {1: "{search: r1, by: a1, result: 6}"},
                "",
                "a1 13,13",
                True,
                **SITES,
            ),
            "objective",
            [14.5, 13],
            [14.6, 13],
        ),
        (
            table("godbreaker/the-clash", 1, {1: "{plunder: h1, by: r1, test: failed}"}, **HORROR),
            "forgotten",
            [15, 8.5],
            [15, 8.7],
        ),
        (
            table("godbreaker/the-clash", 1, {1: "{take_down: x1}"}, **HORROR),
            "trophy",
            [20, 20],
            [22, 20],
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_placement_in_play_is_due_and_is_checked(layout, kind, legal, illegal):
    def broken_after_placing(at):
        *earlier, last = layout["rounds"]
        rounds = [*earlier, {**last, "events": [*last["events"], {"place": kind, "at": at}]}]
        return len(inchwise.check({**layout, "rounds": rounds}, hints=False).broken)

    before = len(inchwise.check(layout, hints=False).broken)
    assert placement_due(inchwise.load(layout)).prompt.event == {"place": kind}
    assert inchwise.where(layout).region.buffer(0.01).intersects(Point(legal))
    assert (broken_after_placing(legal), broken_after_placing(illegal)) == (before, before + 1)


def test_the_comet_waits_for_its_roll_from_round_2():
    assert roll_due(inchwise.load(table("the-comet", 1, playing=True))) is None
    assert roll_due(inchwise.load(table("the-comet", 1))).event == {"roll": "comet"}


def test_a_glimmer_with_no_room_is_not_placed():
    small = {"width": 9, "depth": 9}
    layout = {
        **table(
            "glimmers-in-the-dark", 1, {1: "{roll: glimmer, result: 1}"}, "t1 4.5,4.5", "a1 1,1"
        ),
        "table": small,
    }
    score = inchwise.score(layout)
    assert score.notes == []
    assert any("no room" in entry.reason for entry in score.ledger)


@pytest.mark.parametrize("scenario", scenario_ids())
def test_a_generated_table_scores_as_it_stands(scenario):
    score = inchwise.score(inchwise.generate(scenario, seed=1))
    assert (score.finished, score.missing, score.setup.verdict) == (False, [], "legal")


def answer(prompt):
    values = {"number": 1, "text": "agreed", "position": [15, 11]}
    blanks = [blank for blank in prompt.fields if not blank.optional]
    return {**prompt.event, **{b.key: values.get(b.type) or b.options[0] for b in blanks}}


@pytest.mark.parametrize("scenario", scenario_ids())
def test_answering_the_required_prompts_plays_a_battle_with_nothing_missing(scenario):
    fighters = "; ".join(f"{s}{n} points=9 wounds=9 group=shield" for s in "ad" for n in range(5))
    layout = table(scenario, fighters=fighters)
    for _ in range(5):
        layout["rounds"].append({"finished": False, "events": []})
        for _ in range(9):
            score = inchwise.score(layout)
            if not (score.prompts and score.prompts[0].required):
                break
            layout["rounds"][score.prompts[0].round - 1]["events"].append(answer(score.prompts[0]))
        assert not any(prompt.required for prompt in score.prompts)
        offered = [answer(prompt) for prompt in score.prompts]
        (read,) = inchwise.load({**layout, "rounds": [{"events": offered}]}).rounds
        assert len(read.events) == len(offered)
        layout["rounds"][-1]["finished"] = True
    score = inchwise.score(layout)
    assert (score.missing, score.forbidden) == ([], [])

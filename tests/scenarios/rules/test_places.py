"""Corners, centre lines, zones and a side's own places, against plain arithmetic."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import inchwise

GAME = {"name": "Trial", "table": {"width": 60, "depth": 44}}
EAST_AND_WEST = [
    {"colour": "red", "edge": "west", "depth": 12},
    {"colour": "blue", "edge": "east", "depth": 10},
]
QUARTERS = [
    {"colour": "red", "outline": [[0, 0], [20, 0], [20, 15], [0, 15]]},
    {"colour": "blue", "outline": [[40, 29], [60, 29], [60, 44], [40, 44]]},
]
RUIN = {"id": "keep", "tags": ["ruin"], "footprint": [[24, 8], [34, 8], [34, 16], [24, 16]]}


def table(rule, at, zones=EAST_AND_WEST, by="attacker", **keys):
    return {
        "game": GAME,
        "scenario": {"name": "T", "setup": [{"place": "objective", "by": by, "rules": [rule]}]},
        "deployment": {"name": "Map", "zones": zones} if zones else "none",
        "colours": {"red": "attacker", "blue": "defender"} if zones else {},
        "terrain": [RUIN],
        "markers": [{"kind": "objective", "at": list(at)}],
        **keys,
    }


def keeps(*arguments, **keys):
    return inchwise.check(table(*arguments, **keys), hints=False).is_legal


def to_a_corner(x, y):
    return math.hypot(min(x, 60 - x), min(y, 44 - y))


def to_the_ruin(x, y):
    return math.hypot(max(24 - x, 0, x - 34), max(8 - y, 0, y - 16))


def to_the_rim_of_the_ruin(x, y):
    return to_the_ruin(x, y) or min(x - 24, 34 - x, y - 8, 16 - y)


# The attacker places, and deploys in the 12" along the west edge.
MEANINGS = {
    'It must be within 15" of a corner.': lambda x, y: to_a_corner(x, y) <= 15,
    'It may not be closer than 15" to any corner.': lambda x, y: to_a_corner(x, y) >= 15,
    'It must be less than 25" from the south-east corner.': lambda x, y: (
        math.hypot(60 - x, 44 - y) < 25
    ),
    'It must be within 9" of the centre line.': lambda x, y: abs(x - 30) <= 9,
    'It must be over 9" from the long centre line.': lambda x, y: abs(y - 22) > 9,
    'It cannot be within 6" of either centre line.': lambda x, y: min(abs(x - 30), abs(y - 22)) > 6,
    "It must be in your deployment zone.": lambda x, y: x <= 12,
    'It must be more than 14" from the enemy deployment zone.': lambda x, y: 50 - x > 14,
    "It must be outside both deployment zones.": lambda x, y: 12 < x < 50,
    "It must be in your opponent's half.": lambda x, y: x >= 30,
    'It must be between 8" and 24" from your own table edge.': lambda x, y: 8 <= x <= 24,
    'It must be within 10" of a side edge.': lambda x, y: min(y, 44 - y) <= 10,
    'It must not be within 8" of a short edge or 5" of a long edge.': lambda x, y: (
        min(x, 60 - x) > 8 and min(y, 44 - y) > 5
    ),
    'It must be in a ruin or within 14" of the north-east corner.': lambda x, y: (
        to_the_ruin(x, y) == 0 or math.hypot(60 - x, y) <= 14
    ),
    'It must be within 7" of the keep, but not inside it.': lambda x, y: 0 < to_the_ruin(x, y) <= 7,
    'It must be 3" or more from the edge of the keep.': lambda x, y: (
        to_the_rim_of_the_ruin(x, y) >= 3
    ),
    'It must be within 15" of the centre of the northern edge.': lambda x, y: (
        math.hypot(x - 30, y) <= 15
    ),
}


@pytest.mark.parametrize("sentence", MEANINGS)
@settings(max_examples=40)
@given(st.integers(0, 60), st.integers(0, 44))  # whole inches land on the limits too
def test_a_verdict_is_what_arithmetic_gives(sentence, x, y):
    assert keeps(sentence, (x, y)) == MEANINGS[sentence](x, y)


@pytest.mark.parametrize("sentence", MEANINGS)
def test_what_is_generated_and_shaded_is_what_arithmetic_allows(sentence):
    empty = {**table(sentence, (0, 0)), "markers": []}
    (layout,) = inchwise.generate(table=empty, seed=3, count=1)
    assert MEANINGS[sentence](*layout.markers[0].at[:2])
    quarter_inches = [(x / 4 + 0.125, y / 4 + 0.125) for x in range(240) for y in range(176)]
    area = sum(MEANINGS[sentence](*at) for at in quarter_inches) / 16
    assert inchwise.where(empty).area == pytest.approx(area, rel=0.01)


def test_your_and_enemy_change_with_who_places():
    assert keeps("in your deployment zone", (55, 9), by="defender")
    assert not keeps("in your deployment zone", (5, 9), by="defender")
    assert keeps("The attacker places it in the enemy's half.", (55, 9), by="defender")


def test_a_question_takes_a_marker_for_that_of_the_side_that_placed_it():
    layout = table("on the floor", (55, 9), by="defender")
    assert inchwise.ask(layout, "o1 in your deployment zone")
    assert not inchwise.check(layout, rule="Objectives must be in the enemy half.").is_legal


@pytest.mark.parametrize("by", [["attacker", "defender"], "defender", "roll-off winner"])
def test_a_scenario_with_a_sides_places_is_drawn_before_any_side_has_a_colour(by, tmp_path):
    rule = 'in your half and more than 3" from the enemy edge'
    scenario = {**table(rule, (0, 0), by=by)["scenario"], "game": GAME}
    scenario["deployment"] = {"name": "Map", "zones": EAST_AND_WEST}
    inchwise.save(inchwise.scenario(scenario), tmp_path / "rules.svg")
    assert "<svg" in (tmp_path / "rules.svg").read_text("utf-8")


def test_a_step_may_be_by_the_games_own_name_for_a_side():
    game = {**GAME, "sides": {"red": "Legion", "blue": "Swarm"}}
    assert keeps("in your deployment zone", (55, 9), by="Swarm", game=game)
    assert not keeps("in your deployment zone", (55, 9), by="Legion", game=game)


def test_a_map_with_figures_on_another_table_gets_a_note():
    scenario = {"name": "T", "game": GAME, "deployment": {"name": "Map", "zones": QUARTERS}}
    for width, noted in ((60, False), (72, True)):
        notes = inchwise.check({"scenario": scenario, "table": {"width": width, "depth": 44}}).notes
        assert any('drawn for a table of 60" by 44"' in note for note in notes) is noted


def test_a_sides_quarter_and_corner_are_those_that_it_deploys_towards():
    assert keeps("in your quarter", (29, 21), QUARTERS)
    assert not keeps("in your quarter", (31, 21), QUARTERS)
    assert keeps('within 5" of the enemy corner', (57, 40), QUARTERS)


def test_a_choice_says_whose_an_edge_is_before_any_map():
    rule, choices = 'within 3" of your edge', {"attacker edge": "south"}
    assert keeps(rule, (30, 42), choices=choices) and not keeps(rule, (1, 20), choices=choices)


def test_with_no_map_the_centre_line_runs_the_long_way_and_the_ruling_is_named():
    report = inchwise.check(table('within 1" of the centre line', (3, 22), None))
    assert report.is_legal
    assert "which-centre-line" in [finding.ruling for finding in report.findings]


@pytest.mark.parametrize(
    ("rule", "keys", "cause"),
    [
        ('more than 3" from any deployment zone', {"zones": None}, "no deployment map"),
        ('more than 3" from your edge', {"zones": QUARTERS}, "no edge is plainly"),
        ('more than 3" from the enemy deployment zone', {"by": []}, "whose piece"),
        ('more than 3" from your deployment zone', {"by": "umpire"}, "where umpire deploys"),
        ('more than 3" from any corner', {"table": {"diameter": 60}, "zones": None}, "round"),
    ],
)
def test_a_place_that_the_table_does_not_have_is_an_error_and_never_a_rule_kept(rule, keys, cause):
    with pytest.raises(inchwise.InputError, match=cause):
        keeps(rule, (30, 22), **keys)


@pytest.mark.parametrize(
    "name", ["corner", "middle", "centre line", "Edge of Doom", "Dragon's Hoard", "home edge"]
)
def test_a_piece_with_the_name_of_a_place_is_still_that_piece(name):
    terrain = [{**RUIN, "id": name}]
    assert keeps(f'within 1" of the {name}', (35, 10), terrain=terrain)
    assert not keeps(f'within 1" of the {name}', (30, 22), terrain=terrain)


@given(st.floats(0.1, 6), st.floats(0, 7))
@settings(max_examples=40)
def test_across_and_up_are_to_the_same_fighter(across, up):
    """One fighter is near across but far below, and the other is level but far across."""
    fighters = [
        {"id": "low", "side": "attacker", "base": '2"', "at": [10, 10]},
        {"id": "level", "side": "attacker", "base": '2"', "at": [50, 30, up]},
    ]
    layout = {"game": GAME, "fighters": fighters}
    layout["markers"] = [{"id": "m", "kind": "objective", "at": [11 + across, 10, up]}]
    answer = inchwise.ask(layout, 'm within 3" horizontally and 5" vertically of any fighter')
    assert bool(answer) == (across <= 3 + 1e-9 and up <= 5 + 1e-9)

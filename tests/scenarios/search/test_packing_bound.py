"""Oler's bound proves what cannot fit, and never refutes a packing that exists."""

import itertools
import math

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

import inchwise
from scenarios.search.cells import first_cells
from scenarios.search.packing_bound import most_points, overcrowding, overcrowding_on_any_terrain
from scenarios.search.puzzle import puzzle_of
from scenarios.setup.progress import Setup

TALAXIS = 'more than 6" horizontally from the edge and more than 6" horizontally apart'


def table(count, rules, width=30, depth=22, game="warcry", **rest):
    step = {"place": "objective", "count": count, "by": ["defender", "attacker"], "rules": rules}
    scenario = {"name": "Crowd", "game": game, "setup": [step]}
    return {"scenario": scenario, "table": {"width": width, "depth": depth}, **rest}


def proof(data):
    puzzle = puzzle_of(Setup(inchwise.load(data)))
    return overcrowding(puzzle, first_cells(puzzle))


def assert_real_and_unrefuted(data, spots):
    assert inchwise.check(
        data | {"markers": [{"kind": "objective", "at": at} for at in spots]}, hints=False
    ).is_legal
    assert not proof(data)
    assert not overcrowding_on_any_terrain(inchwise.load(data))


def test_twelve_cannot_fit_entrance_to_talaxis():
    # In 18 by 10, at 6 apart: 2 * 180 / (36 * sqrt(3)) + 56 / 12 + 1 = 11.4.
    found = inchwise.where(table(12, TALAXIS))
    assert found.can_finish is False and "no more than 11" in found.outlook.reason
    assert not proof(table(11, TALAXIS))


@pytest.mark.parametrize("bare", [True, False])
def test_generate_says_that_they_cannot_whatever_the_terrain(bare):
    with pytest.raises(inchwise.NoSetupError, match="no more than 11") as error:
        inchwise.generate(place=12, rule=TALAXIS, seed=1, bare=bare)
    assert error.value.proved


@pytest.mark.parametrize(
    "rules",
    [
        TALAXIS.replace("horizontally apart", "apart"),  # platforms could make room
        'within 1" horizontally of one of the centre or a ruin and more than 6" horizontally apart',
    ],
)
def test_nothing_is_proved_for_any_terrain_by_a_rule_that_terrain_could_ease(rules):
    assert proof(table(12, rules))
    assert not overcrowding_on_any_terrain(inchwise.load(table(12, rules)))


@pytest.mark.parametrize("side", range(1, 9))
def test_a_triangular_lattice_meets_the_bound_exactly(side):
    triangle = shapely.Polygon([(0, 0), (side, 0), (side / 2, side * math.sqrt(3) / 2)])
    assert most_points(triangle, 1.0) == (side + 1) * (side + 2) // 2


@settings(max_examples=25)
@given(
    st.integers(2, 7), st.integers(2, 6), st.sampled_from([1, 2.5, 6]),
    st.sampled_from(["at least {}", "more than {}"]), st.sampled_from(["", " horizontally"]),
)  # fmt: skip
def test_a_hexagonal_packing_that_fills_its_area_is_not_refuted(across, rows, apart, limit, axis):
    spots = [
        [2 + apart * (n + row % 2 / 2), 2 + apart * row * math.sqrt(3) / 2]
        for row in range(rows)
        for n in range(across - row % 2)
    ]
    slack = 1e-7 * limit.startswith("more")
    rules = [
        f'{limit.format(2 - slack)}" from the edge',
        f'{limit.format(apart - slack)}"{axis} apart',
    ]
    width, depth = (np.max(spots, axis=0) + 2).tolist()
    assert_real_and_unrefuted(table(len(spots), rules, width, depth), spots)


@settings(max_examples=15)
@given(st.integers(0, 10**6), st.integers(0, 2))
def test_a_random_packing_round_a_hole_and_up_towers_is_not_refuted(seed, towers):
    rng, heights = np.random.default_rng(seed), [0, 2.5, 5][: towers + 1]
    spots = []
    for x, y in rng.uniform((9, 5), (21, 17), (1500, 2)).tolist():
        at = [x, y, rng.choice(heights).item() if x < 15 else 0]
        if 2 < math.dist((x, y), (15, 11)) < 5 and all(math.dist(at, s) > 3 for s in spots):
            spots.append(at)
    least = min(math.dist(a, b) for a, b in itertools.combinations(spots, 2))
    tower = {"footprint": [[9, 5], [15, 5], [15, 17], [9, 17]]}
    terrain = [tower | {"platforms": [{"height": h} for h in heights[1:]]}]
    rules = [
        'within 5" horizontally of the centre and more than 2" horizontally from the centre',
        f'at least {least - 1e-9:.10f}" apart',
    ]
    assert_real_and_unrefuted(table(len(spots), rules, terrain=terrain), spots)


def test_pieces_in_each_players_own_half_are_not_crowded_into_one():
    zones = [
        {"colour": "red", "edge": "west", "depth": 6},
        {"colour": "blue", "edge": "east", "depth": 6},
    ]
    data = table(
        6,
        'in your deployment zone and at least 11" apart',
        deployment={"name": "Ends", "zones": zones},
        colours={"red": "defender", "blue": "attacker"},
    )
    assert_real_and_unrefuted(data, [[x, y] for y in (0, 11, 22) for x in (1, 29)])


def test_area_terrain_lets_markers_stand_nearer_than_the_tape_reads():
    # 2.1" between bases in a bog is 4.1U, so sixteen fit where only twelve would on open ground.
    bog = {"footprint": [[0, 0], [11, 0], [11, 11], [0, 11]], "tags": ["area"]}
    data = table(16, "outside 3U of each other", 11, 11, "godbreaker")
    spots = [[0.75 + 3.1 * x, 0.75 + 3.1 * y] for x in range(4) for y in range(4)]
    assert proof(data)
    assert_real_and_unrefuted(data | {"terrain": [bog]}, spots)

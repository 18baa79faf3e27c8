import math
from dataclasses import replace

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

import inchwise
from scenarios.search.cells import CellSearch, first_cells
from scenarios.search.packing_bound import overcrowding
from scenarios.search.puzzle import puzzle_of
from scenarios.search.short_proofs import contradiction
from scenarios.setup.progress import Setup

PATIENT = 60  # seconds, so that a slow machine changes no answer


def where(scenario, *points, **rest):
    markers = [{"kind": "objective", "at": list(point)} for point in points]
    return inchwise.where({"scenario": scenario, "markers": markers, **rest}, budget=PATIENT)


def custom(count, *rules):
    return {"name": "Test", "setup": [{"place": "objective", "count": count, "rules": list(rules)}]}


@pytest.mark.parametrize(
    ("scenario", "points", "can_finish"),
    [
        ("seize territory", [(15, 11)], False),
        ("seize territory", [(15.001, 11)], True),
        ("entrance to talaxis", [(8.9, 11), (21.1, 11)], False),
        ("entrance to talaxis", [(8.9, 11), (15, 11)], True),
        ("ritual of bone", [(3, 4), (9, 9), (5, 13)], True),
        ("ritual of bone", [(2, 2), (4, 2), (6, 2), (8, 2), (10, 2), (12, 2)], False),
        (custom(2, 'within 3" of the centre', 'more than 6" apart'), [], False),
        (custom(2, 'within 3" of the centre', 'at least 6" apart'), [], True),
        (custom(2, 'within 2" of each other', 'more than 2" apart'), [], False),
        # Three points in a circle of radius 3 can be 3 * sqrt(3) = 5.196 apart at the most.
        (custom(3, 'within 3" of the centre', 'more than 5.19" apart'), [], True),
        (custom(3, 'within 3" of the centre', 'more than 5.4" apart'), [], False),
        (custom(60, 'within 5" of the centre', 'more than 3" apart'), [], False),
    ],
)
def test_known_positions(scenario, points, can_finish):
    found = where(scenario, *points)
    assert found.can_finish is can_finish
    assert (found.completion is not None) is can_finish
    if can_finish:
        assert inchwise.check(found.completion).is_legal
        assert [marker.at[:2] for marker in found.completion.markers[: len(points)]] == points
        assert found.suggestion == found.completion.markers[len(points)].at


def test_nine_that_fit_only_off_the_grid_are_not_called_impossible():
    scenario = custom(9, 'more than 6" from the edge', 'more than 6" apart')
    assert inchwise.where({"scenario": scenario}, budget=0.3).can_finish is not False


def test_height_can_make_room_that_the_floor_lacks():
    scenario = custom(2, 'within 1" horizontally of the centre', 'more than 5" apart')
    tower = {"footprint": [[13, 9], [17, 9], [17, 13], [13, 13]], "platforms": [{"height": 6}]}
    assert where(scenario).can_finish is False
    assert where(scenario, terrain=[tower]).can_finish is True


def test_a_pick_of_terrain_can_be_a_dead_end():
    def square(name, x, y):
        return {"id": name, "footprint": [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]]}

    five = [square(f"f{n}", 2 + 7.5 * n, 4) for n in range(5)]
    terrain = [*five, square("between", 6, 6)]
    assert where("occupy", terrain=terrain, choices={"buildings": ["f0"]}).can_finish is True
    assert where("occupy", terrain=terrain, choices={"buildings": ["between"]}).can_finish is False


PLACING = [
    s.id for s in inchwise.catalogue() if len(Setup(inchwise.load({"scenario": s.id})).to_come) > 1
]


@settings(max_examples=40)
@given(st.sampled_from(PLACING), st.integers(0, 999), st.integers(0, 5))
def test_no_prefix_of_a_legal_setup_is_a_dead_end_and_completions_are_legal(name, seed, keep):
    layout = inchwise.generate(name, seed=seed)
    prefix = replace(layout, markers=layout.markers[:keep], fighters=(), choices={})
    found = inchwise.where(prefix, budget=PATIENT)
    assert found.can_finish is True
    assert inchwise.check(found.completion, hints=False).is_legal


@settings(max_examples=40)
@given(st.integers(0, 10**6), st.integers(2, 5), st.integers(0, 3), st.booleans())
def test_no_proof_refutes_a_setup_that_only_just_fits(seed, count, placed, spread):
    """The limits are cut to fit random points, so there is a solution with nothing to spare."""
    points = np.random.default_rng(seed).uniform((10, 6), (20, 16), (count, 2)).tolist()
    gaps = [math.dist(a, b) for n, a in enumerate(points) for b in points[:n]]
    reach = max(math.dist(point, (15, 11)) for point in points) + 1e-8
    spacing = f'more than {min(gaps) - 1e-8:.10f}" apart'
    spacing = spacing if spread else f'within {max(gaps) + 1e-8:.10f}" of each other'
    scenario = custom(count, f'within {reach:.10f}" of the centre', spacing)
    puzzle = puzzle_of(Setup(where(scenario, *points[: min(placed, count - 1)]).layout))
    state = first_cells(puzzle)
    assert not contradiction(puzzle) and not overcrowding(puzzle, state)
    assert not CellSearch(puzzle).refutes(state, 15, math.inf)


def test_the_region_on_each_surface_has_the_area_that_geometry_gives():
    tower = {"footprint": [[15, 11], [25, 11], [25, 21], [15, 21]]}
    tower["platforms"] = [{"id": "top", "height": 3}]
    markers = [{"kind": "treasure", "at": [15, 11]}]
    found = inchwise.where({"scenario": "treasure hunters", "markers": markers, "terrain": [tower]})
    ring = math.pi * (5**2 - 3**2)
    areas = {patch.surface.id: patch.region.area for patch in found.patches}
    assert areas == pytest.approx({"floor": ring, "top": ring / 4}, rel=1e-3)
    assert (found.area, found.by) == (pytest.approx(ring, rel=1e-3), "attacker")


def test_fatal_spots_are_told_from_safe_ones():
    markers = [{"kind": "objective", "at": [8, 11]}]
    scenario = custom(3, 'more than 7" from the edge', 'more than 7" apart')
    found = inchwise.where({"scenario": scenario, "markers": markers}, budget=10)
    fatal, doubtful = found.dead_ends
    # With (18.5, 11), no spot of the 16 by 8 field is over 7 from both markers.
    assert found.region.contains(shapely.Point(18.5, 11))
    assert (fatal | doubtful).contains(shapely.Point(18.5, 11))
    assert not fatal.contains(shapely.Point(22.9, 14.9))  # (15, 7.1) is then free
    assert not fatal.is_empty
    for part in shapely.get_parts(fatal)[:3]:
        (inside,) = part.representative_point().coords
        assert where(scenario, (8, 11), inside).can_finish is not True


def test_analysis_counts_stuck_setups():
    """The second of two fits only if the first is over 2" from the centre: 3/4 of the circle."""
    analysis = inchwise.analyse(custom(2, 'within 4" of the centre', 'more than 6" apart'))
    assert analysis.outlook.can_finish is True
    assert analysis.stuck_share == pytest.approx(0.25, abs=0.06)
    assert np.hypot(*(analysis.landings - (15, 11)).T).min() > 2

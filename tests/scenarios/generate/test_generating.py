import json
import math
from itertools import combinations

import numpy as np
import pytest

import inchwise
from scenarios.generate.sampler import sampler_for
from scenarios.model.steps import Needs, Pick, Place, every_step
from scenarios.rules.surfaces import OnSurface
from scenarios.search.spot_finder import Clearance
from tests.workloads import WORKLOADS, legal

IDS = [scenario.id for scenario in inchwise.catalogue()]


@pytest.mark.parametrize("name", IDS)
def test_every_scenario_generates_tables_that_are_saved_and_check_as_legal(name, tmp_path):
    layouts = inchwise.generate(name, seed=100, count=3)
    assert len({layout.terrain for layout in layouts}) == 3
    for layout in layouts:
        inchwise.save(layout, tmp_path / "a.yaml")
        assert inchwise.check(tmp_path / "a.yaml", hints=False).is_legal
        assert all(value * 4 % 1 == 0 for marker in layout.markers for value in marker.at[:2])


@pytest.mark.parametrize("bare", [True, False])
def test_markers_have_a_quarter_inch_to_spare(bare):
    layouts = inchwise.generate("the raid", seed=0, count=10, bare=bare)
    assert [len(layout.markers) for layout in layouts] == [6] * 10
    for layout in layouts:
        spots = [marker.at[:2] for marker in layout.markers]
        assert min(math.dist(a, b) for a, b in combinations(spots, 2)) >= 6.25
        assert max(math.dist(spot, (15, 11)) for spot in spots) <= 8.75


@pytest.mark.parametrize("name", ["warcry/defend-the-find", "wyrdcry/defend-the-find"])
def test_tokens_that_must_be_close_still_do_not_overlap(name):
    layouts = inchwise.generate(name, seed=0, count=3)
    assert len(layouts) == 3
    for layout in layouts:
        assert min(math.dist(a.at, b.at) for a, b in combinations(layout.markers, 2)) >= 25 / 25.4


def test_some_markers_go_on_platforms():
    heights = {m.at[2] for t in inchwise.generate("the raid", seed=0, count=10) for m in t.markers}
    assert 0 in heights and max(heights) >= 2


@pytest.mark.parametrize("bare", [True, False])
def test_each_layout_of_a_run_is_made_again_by_its_own_seed(bare):
    run = inchwise.generate("entrance to talaxis", seed=7, count=3000 if bare else 3, bare=bare)
    for layout in run[:: len(run) // 3]:
        assert inchwise.generate("entrance to talaxis", seed=layout.seed, bare=bare) == layout
    assert len({layout.markers for layout in run}) == len(run)


@pytest.mark.parametrize("name", WORKLOADS)
def test_the_sampler_satisfies_an_independent_judge(name):
    sampler = sampler_for(inchwise.load({"scenario": f"warcry/{name}"}), Clearance())
    codes, found = sampler.sample(np.arange(5000, dtype=np.uint64))
    points = np.transpose(sampler.points(codes))
    assert found.all() and legal(WORKLOADS[name], points).all()
    assert points.mean(axis=0) == pytest.approx(np.tile((15, 11), (len(codes), 1)), abs=0.3)


def needs_terrain(scenario):
    """Whether a step asks for terrain, picks some, or places only on a platform."""

    def off_the_floor(rules):
        return any(isinstance(rule, OnSurface) and not rule.floor for rule in rules)

    def asks(step):
        if isinstance(step, Place):
            no_fallback = step.otherwise is None or off_the_floor(step.otherwise)
            return off_the_floor(step.rules) and no_fallback
        return isinstance(step, Needs) or (
            isinstance(step, Pick) and step.what in ("terrain", "platform")
        )

    return any(map(asks, every_step(scenario.steps)))


@pytest.mark.parametrize("name", IDS)
def test_bare_json_is_the_same_as_the_library_gives_and_all_of_it_is_legal(cli, name):
    made = cli("generate", name, "--bare", "--json", "--seed", 5, "--count", 3)
    if needs_terrain(inchwise.scenario(name)):
        assert (made.status, "terrain" in made.err, made.out) == (1, True, "")
    else:
        assert made.status == 0, made.err
        layouts = [inchwise.load(json.loads(line)) for line in made.out.splitlines()]
        assert [layout.seed for layout in layouts] == [5, 6, 7]
        assert layouts == inchwise.generate(name, bare=True, seed=5, count=3)
        assert cli("check", "-", stdin=made.out).status == 0


def test_most_scenarios_need_no_terrain():
    assert 0 < sum(map(needs_terrain, inchwise.catalogue())) < len(IDS) / 4


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_the_clash_for_each_number_of_players(players):
    layouts = inchwise.generate("the clash", seed=0, count=3, players=players, bare=True)
    assert [len(layout.players) for layout in layouts] == [players] * 3
    for layout in layouts:
        assert sum(marker.kind == "shard" for marker in layout.markers) == players
        circles = [f.side for f in layout.fighters if "godbreaker" in f.tags]
        assert circles == list(reversed(layout.players)) * 5


def test_a_kept_table_is_finished_without_moving_anything():
    tower = {"footprint": [[8, 5], [14, 5], [14, 9], [8, 9]], "platforms": [{"height": 3}]}
    data = {
        "table": {"diameter": 24},
        "terrain": [tower],
        "markers": [{"kind": "treasure", "at": [12.3, 12]}],
    }
    kept = inchwise.load(data)
    made = inchwise.generate("treasure hunters", table=kept, seed=1)
    assert (made.table, made.terrain, made.markers[0]) == (
        kept.table,
        kept.terrain,
        kept.markers[0],
    )
    assert inchwise.check(made).is_legal


def test_the_grid_is_left_only_when_nothing_on_it_fits():
    first = {"scenario": "seize territory", "markers": [{"kind": "objective", "at": [15.001, 11]}]}
    assert inchwise.check(inchwise.generate(table=first, seed=1)).is_legal


def test_impossible_is_said_only_with_a_proof():
    with pytest.raises(inchwise.NoSetupError, match="step 1") as error:
        inchwise.generate(
            place=40, rule='within 2" of the centre and more than 3" apart', bare=True
        )
    assert error.value.proved


def test_one_off_markers_are_of_the_kind_that_the_rule_speaks_of():
    made = inchwise.generate(place=2, rule='more than 20" from all other treasure', bare=True)
    assert [marker.kind for marker in made.markers] == ["treasure"] * 2
    assert math.dist(*(marker.at for marker in made.markers)) > 20

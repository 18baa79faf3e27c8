"""Generated tables, measured again with shapely alone."""

import itertools
import math
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
import shapely

import inchwise
from geometry.shapes import Outline
from geometry.table import Table
from scenarios.board.games import DEFAULT_GAME
from scenarios.formats.collection import built_in_collection
from scenarios.formats.deployment import deployments
from scenarios.formats.scenario.finding import catalogue, find_scenario
from scenarios.generate.one_layout import GenerateOptions, generate_one
from scenarios.generate.terrain.laying import terrain_for
from scenarios.model.layout import Layout
from scenarios.setup.fairness import fairness
from scenarios.setup.verdict import judge
from scenarios.text.errors import InputError, NoSetupError

RADIUS = 20 / 25.4
MAPS = deployments(DEFAULT_GAME)


def footprints(layout):
    return [shapely.Polygon(feature.footprint.points) for feature in layout.terrain]


def shape_of(point):
    return shapely.LineString([point.start, point.end]) if point.end else shapely.Point(point.start)


def has_seats(point, layout):
    """Whether a random greedy packing finds the promised number of 40 mm bases."""
    solids = [
        shapely.Polygon(outline.points)
        for f in layout.terrain
        for outline in ([w.outline for w in f.walls] if "ruin" in f.tags else [f.footprint])
    ]
    table = shapely.box(*layout.table.bounds)
    on_edges = sum(point.start[n] in (0, table.bounds[n + 2]) for n in (0, 1))
    wanted = 5 if point.end else (5, 4, 2)[on_edges]
    free = shape_of(point).buffer(3 - RADIUS) & table.buffer(-RADIUS)
    free -= shapely.union_all(solids).buffer(RADIUS * 1.005)
    rng = np.random.default_rng(0)
    for _ in range(60):
        left, direction = free, rng.normal(size=2)
        for _ in range(wanted):
            if left.is_empty:
                break
            corners = shapely.get_coordinates(left)
            left -= shapely.Point(corners[(corners @ direction).argmax()]).buffer(2.01 * RADIUS)
        else:
            return True
    return False


def assert_playable(layout, from_edge, per_quarter):
    assert judge(layout).is_legal
    shapes, table = footprints(layout), shapely.box(*layout.table.bounds)
    assert all(table.contains(s) and s.distance(table.exterior) > from_edge for s in shapes)
    assert all(a.distance(b) >= 50 / 25.4 for a, b in itertools.combinations(shapes, 2))
    middle = table.centroid
    sides = (
        np.sign(np.round([s.centroid.x - middle.x, s.centroid.y - middle.y], 6)) for s in shapes
    )
    quarters = Counter(map(tuple, sides))
    assert all(quarters[q] >= per_quarter for q in itertools.product((-1, 1), repeat=2))
    assert all(has_seats(point, layout) for point in layout.deployment.points)


def imbalance(layout):
    def walks(colour):
        starts = [p for p in layout.deployment.points if p.colour == colour and p.round == 1]
        spots = [shapely.Point(marker.at[:2]) for marker in layout.markers]
        return sorted(min(spot.distance(shape_of(p)) for p in starts) for spot in spots)

    return max((abs(a - b) for a, b in zip(walks("red"), walks("blue"), strict=True)), default=0)


def is_symmetric(layout):
    west, north, east, south = layout.table.bounds

    def parts(flip):
        return {
            (
                frozenset(tuple(round(v, 6) for v in flip(*p)) for p in part.outline.points),
                part.height,
            )
            for feature in layout.terrain
            for part in (*feature.walls, *feature.platforms)
        }

    return parts(lambda x, y: (x, y)) == parts(lambda x, y: (west + east - x, north + south - y))


@pytest.mark.parametrize(("seed", "scenario"), list(enumerate(catalogue("warcry"))))
def test_each_warcry_scenario_and_each_map_makes_a_playable_table(seed, scenario):
    layout = generate_one(GenerateOptions(scenario, deployment=MAPS[seed % len(MAPS)]), seed)
    assert_playable(layout, 4, 2)
    assert set(layout.colours.values()) == {"attacker", "defender"}
    for feature in (feature for feature in layout.terrain if "ruin" in feature.tags):
        assert any(x % 0.5 == y % 0.5 == 0 for x, y in feature.footprint.points)


@pytest.mark.parametrize("scenario", catalogue("wyrdcry"), ids=lambda s: s.id)
def test_wyrdcry_has_four_features_a_quarter_and_our_own_map(scenario):
    layout = generate_one(GenerateOptions(scenario), 1)
    assert_playable(layout, 3, 4)
    assert "Inchwise's own" in layout.deployment.title


def test_there_are_48_warcry_maps_and_the_matched_are_symmetric_but_for_one():
    matched = deployments(DEFAULT_GAME, matched=True)
    assert (len(MAPS), len(matched)) == (48, 25)
    for each in (each for each in matched if each.name != "Twisted Route"):
        for red, blue in zip(each.points[:3], each.points[3:], strict=True):
            turned = shapely.transform(shape_of(red), lambda xy: (30, 22) - xy)
            assert (red.group, red.round) == (blue.group, blue.round)
            assert turned.equals(shape_of(blue))


@pytest.mark.parametrize("seed", range(4))
def test_realm_of_chaos_has_hills_a_bridge_and_baggage(seed):
    layout = generate_one(GenerateOptions(find_scenario("victory-and-points")), seed)
    tags = Counter(tag for feature in layout.terrain for tag in feature.tags)
    assert tags["hill"] and tags["bridge"] and tags["baggage"] == 2
    for hill in (feature for feature in layout.terrain if "hill" in feature.tags):
        assert shapely.Polygon(hill.footprint.points).area == pytest.approx(36)
        assert max(math.dist(*p) for p in itertools.combinations(hill.footprint.points, 2)) <= 12


@pytest.mark.parametrize("name", ["the-comet", "ley-lines"])
def test_fixed_spots_stay_clear(name):
    spots = shapely.MultiPoint([(15, 11), *itertools.product((7.5, 22.5), (5.5, 16.5))])
    for seed in range(5):
        layout = generate_one(GenerateOptions(find_scenario(name)), seed)
        assert layout.deployment.matched and layout.terrain
        assert all(shape.distance(spots) > 12.5 / 25.4 for shape in footprints(layout))


def test_a_users_scenario_gets_the_terrain_that_its_steps_ask_for(tmp_path):
    (tmp_path / "own.yaml").write_text(
        "name: Own\ngame: warcry\nsetup:\n"
        "  - {pick: terrain, tag: statue, name: idol, rules: [within 2in of the centre]}\n"
        "  - {place: objective, rules: [on a platform at least 6in high]}\n"
        "  - {place: treasure, rules: ['at 9, 7']}\n"
    )
    for seed in range(4):
        layout = generate_one(GenerateOptions(find_scenario("own.yaml", tmp_path)), seed)
        idol = next(f for f in layout.terrain if f.id == layout.choices["idol"][0])
        assert idol.footprint.drawing.distance(shapely.Point(15, 11)) <= 2
        assert layout.markers[0].at[2] == 6
        assert layout.markers[1].at == (9, 7, 0)


L_SHAPE = Table(Outline(((0, 0), (44, 0), (44, 24), (26, 24), (26, 40), (0, 40))))


@pytest.mark.parametrize("table", [Table.round(34), Table.rectangle(48, 30), L_SHAPE])
def test_terrain_goes_on_a_table_of_any_shape(table):
    scenario = find_scenario("reaper")
    order = GenerateOptions(scenario, table=Layout(scenario, table), collection="built-in")
    layout = generate_one(replace(order, deployment="first-blood"), 2)
    inner = table.shape.drawing.buffer(-4)
    assert len(layout.terrain) >= 8
    assert all(inner.contains(shape) for shape in footprints(layout))
    assert layout.deployment.stretched


def test_seeds_repeat_and_vary():
    order = GenerateOptions(find_scenario("treasure-hunters"))
    assert generate_one(order, 5) == generate_one(order, 5)
    assert len({generate_one(order, seed).terrain for seed in range(5)}) == 5


def test_bare_has_no_map_unless_named_and_a_kept_table_is_only_finished():
    scenario = find_scenario("treasure-hunters")
    bare = generate_one(GenerateOptions(scenario, bare=True), 1)
    assert (bare.terrain, bare.deployment) == ((), None)
    assert (
        generate_one(GenerateOptions(scenario, bare=True, deployment="The Duel"), 1).deployment.id
        == "the-duel"
    )
    whole = generate_one(GenerateOptions(scenario), 1)
    again = generate_one(
        GenerateOptions(scenario, table=replace(whole, markers=whole.markers[:2])), 9
    )
    assert replace(again, markers=whole.markers, seed=1) == whole
    assert again.markers[:2] == whole.markers[:2]
    assert len(again.markers) == 5
    with pytest.raises(InputError, match="already has terrain"):
        generate_one(GenerateOptions(scenario, table=whole, collection="built-in"), 1)


def test_one_layout_serves_several_rounds():
    names = ("ley-lines", "vantage-point", "fallen-fortress")
    rounds = [(find_scenario(name), MAPS[n * 5]) for n, name in enumerate(names)]
    starts = [Layout(scenario, DEFAULT_GAME.table, deployment=map_) for scenario, map_ in rounds]
    terrain = terrain_for(starts, built_in_collection(DEFAULT_GAME), np.random.default_rng(1), True)
    for scenario, deployment in rounds:
        table = Layout(scenario, DEFAULT_GAME.table, terrain)
        assert_playable(
            generate_one(GenerateOptions(scenario, table=table, deployment=deployment), 1), 4, 2
        )


def test_a_table_too_small_for_terrain_says_so():
    scenario = find_scenario("reaper")
    order = GenerateOptions(
        scenario, table=Layout(scenario, Table.rectangle(8, 8)), collection="built-in"
    )
    with pytest.raises(NoSetupError, match='more than 4" from the edge'):
        generate_one(order, 1)


FAIR_CASES = ["treasure-hunters", "the-raid", "seize-territory", "vantage-point", "ley-lines"]


@pytest.mark.parametrize("name", [*FAIR_CASES, "warcry/defend-the-find", "wyrdstone-hunt"])
def test_a_fair_table_is_even_symmetric_and_varied(name):
    layouts = [
        generate_one(GenerateOptions(find_scenario(name), fair=True), seed) for seed in range(3)
    ]
    for layout in layouts:
        assert judge(layout).is_legal
        assert imbalance(layout) <= 0.5
        assert fairness(layout).imbalance == pytest.approx(imbalance(layout))
        assert is_symmetric(layout)
        assert list(fairness(layout).high_ground.values()) == pytest.approx([0.5, 0.5], abs=0.01)
    assert len({layout.markers for layout in layouts}) == 3


def test_a_map_that_rules_fairness_out_is_named_as_such():
    # Red starts on the centre and blue 8.6" from it, and the relic is within 1" of the centre.
    order = GenerateOptions(find_scenario("the-cursed-relic"), fair=True, deployment="the-trap")
    found = fairness(generate_one(order, 1))
    best = math.hypot(7, 5) - 2
    assert found.ruled_out
    assert best - 1 < found.least_possible <= best <= found.imbalance < best + 1
    assert "rule a fair table out" in " ".join(found.sentences(aimed=True))


def test_an_unfair_table_that_could_be_fair_is_not_called_ruled_out():
    layout = inchwise.load(
        {
            "scenario": "the-prize",
            "deployment": "first-blood",
            "colours": {"red": "ann", "blue": "bob"},
            "markers": [{"kind": "treasure", "at": [12, 11]}],
            "terrain": [
                {"footprint": [[12, 2], [16, 2], [16, 4], [12, 4]], "platforms": [{"height": 3}]}
            ],
        }
    )
    found = fairness(layout)
    assert (found.imbalance, found.distances) == (6, {"ann": [6], "bob": [12]})
    assert found.high_ground == pytest.approx({"ann": 0.75, "bob": 0.25})
    assert not found.ruled_out
    assert "one may exist" in " ".join(found.sentences(aimed=True))
    assert fairness(replace(layout, deployment=None)) is None


def test_finishing_a_table_does_not_recolour_sides_that_are_deployed():
    fighter = {"id": "a", "side": "ann", "group": "dagger", "deployed_at": [24, 11]}
    table = inchwise.load(
        {"scenario": "the-prize", "deployment": "first-blood", "fighters": [fighter]}
    )
    for seed in range(4):
        assert judge(generate_one(GenerateOptions(table.scenario, table=table), seed)).is_legal

"""Terrain that steps place, and what each game asks of its stock, measured with shapely alone."""

import itertools

import pytest
import shapely
from shapely import affinity

import inchwise
from scenarios.formats.collection import built_in_collection

SIX = {
    "place": "terrain",
    "count": 6,
    "by": ["attacker", "defender"],
    "rules": 'more than 6" from the edge and more than 3" from other terrain',
}
OWN_GAME = {"name": "Wide Fields", "table": {"width": 60, "depth": 44}}
L_SHAPE = {"outline": [[0, 0], [44, 0], [44, 24], [26, 24], [26, 40], [0, 40]]}


def scenario(*steps, game="wyrdcry", **rest):
    return {"name": "Land", "game": game, "setup": list(steps), **rest}


def footprints(layout, tag=None):
    return [shapely.Polygon(f.footprint.points) for f in layout.terrain if tag in (None, *f.tags)]


def least_gap(shapes):
    return min(a.distance(b) for a, b in itertools.combinations(shapes, 2))


def assert_spaced(layout, count=6):
    shapes, table = footprints(layout), layout.table.shape.drawing
    assert len(shapes) == count and least_gap(shapes) > 3
    assert all(table.contains(shape) and shape.distance(table.exterior) > 6 for shape in shapes)


@pytest.mark.parametrize("game", ["warcry", "wyrdcry", "realm-of-chaos", OWN_GAME], ids=str)
def test_six_features_keep_their_rules_and_open_again(game, tmp_path):
    layout = inchwise.generate(scenario(SIX, game=game), seed=1)
    assert_spaced(layout)
    inchwise.save(layout, tmp_path / "land.yaml")
    assert inchwise.check(tmp_path / "land.yaml").is_legal and not layout.markers


def test_kind_terrain_places_features():
    layout = inchwise.generate(place=3, kind="terrain", rule=SIX["rules"], seed=1, bare=True)
    assert_spaced(layout, 3)


def test_a_fair_table_has_them_in_opposite_pairs():
    whole = shapely.union_all(footprints(inchwise.generate(scenario(SIX), seed=1, fair=True)))
    assert whole.hausdorff_distance(affinity.rotate(whole, 180, (18, 18))) < 0.01


def test_a_collection_finishes_a_half_placed_table_and_can_run_out(tmp_path):
    box = tmp_path / "box.yaml"
    box.write_text("pieces: [{name: Crate, count: 5, width: 2, depth: 2, height: 2}]")
    hall = {"id": "hall", "footprint": [[7, 7], [12, 7], [12, 11], [7, 11]]}
    layout = inchwise.generate(
        table={"scenario": scenario(SIX), "terrain": [hall]}, collection=box, seed=1
    )
    assert_spaced(layout)
    assert [feature.name or feature.id for feature in layout.terrain] == ["hall", *["Crate"] * 5]
    with pytest.raises(inchwise.NoSetupError, match="places 6 terrain features, and it has 5"):
        inchwise.generate(scenario(SIX), collection=box, seed=1)


def test_a_tagged_step_stands_among_other_terrain():
    statue = {"place": "terrain", "tag": "statue", "rules": "at the centre"}
    walls = {"place": "terrain", "tag": "wall", "count": 2, "rules": 'within 1" of a ruin'}
    layout = inchwise.generate(scenario(statue, walls), seed=1)
    ruins = shapely.union_all(footprints(layout, "ruin"))
    assert [shape.centroid.coords[0] for shape in footprints(layout, "statue")] == [(18, 18)]
    assert [0 < wall.distance(ruins) <= 1 for wall in footprints(layout, "wall")] == [True] * 2


def test_terrain_may_follow_a_pick_and_a_marker_and_carry_the_next():
    near = 'wholly within 12" of the shore and more than 4" from the treasure'
    steps = [
        {"pick": "edge", "name": "shore"},
        {"place": "treasure"},
        {"place": "terrain", "count": 2, "rules": near},
        {"place": "objective", "rules": 'on a platform at least 6" high'},
    ]
    for layout in inchwise.generate(scenario(*steps), seed=0, count=3):
        shore = layout.table.edges[layout.choices["shore"][0]].drawing.buffer(12.001)
        treasure, objective = layout.markers
        for shape in footprints(layout):
            assert shore.contains(shape) and shape.distance(shapely.Point(treasure.at[:2])) > 4
        assert objective.at[2] == 6


def test_a_rule_may_ask_for_the_very_edge():
    layout = inchwise.generate(scenario(SIX | {"count": 1, "rules": "touching the edge"}), seed=1)
    table, (shape,) = shapely.box(0, 0, 36, 36), footprints(layout)
    assert table.covers(shape) and shape.distance(table.exterior) <= 1 / 16


def test_analysis_plays_on_placed_terrain_and_a_drawn_map():
    marker = {"place": "objective", "rules": 'more than 3" from any deployment zone'}
    found = inchwise.analyse(scenario(SIX, marker))
    assert found.outlook.can_finish and len(found.layout.terrain) == 6 and found.layout.deployment


def test_up_to_so_many_places_those_that_fit():
    step = {"place": "terrain", "at_most": 12, "rules": 'more than 9" apart'}
    for layout in inchwise.generate(scenario(step, game="warcry"), seed=0, count=3):
        assert 1 < len(layout.terrain) < 12 and least_gap(footprints(layout)) > 9


def test_too_many_to_fit_is_not_called_impossible():
    tight = scenario(SIX | {"count": 3}, table={"width": 14, "depth": 14}, deployment="none")
    with pytest.raises(inchwise.NoSetupError, match=r"may exist.*step 1") as error:
        inchwise.generate(tight, seed=1)
    assert not error.value.proved


@pytest.mark.parametrize("seed", range(3))
def test_occupy_has_five_features_that_stand_clear_of_every_other(seed):
    start = {"scenario": "occupy", "house_rules": {"every_feature": True}}
    layout = inchwise.generate(table=start, collection="built-in", seed=seed)
    shapes = dict(zip((f.id for f in layout.terrain), footprints(layout), strict=True))
    assert len(set(layout.choices["buildings"])) == 5 < len(shapes)
    for name in layout.choices["buildings"]:
        assert all(shapes[name].distance(shapes[other]) > 6 for other in shapes if other != name)


@pytest.mark.parametrize(
    "table", [{"width": 20, "depth": 20}, {"width": 30, "depth": 30}, {"diameter": 35}, L_SHAPE]
)
@pytest.mark.parametrize("fair", [False, True])
def test_godbreaker_area_terrain_covers_a_quarter_to_a_half(table, fair):
    centre = {"place": "objective", "rules": "at the centre"}
    layout = inchwise.generate(scenario(centre, game="godbreaker", table=table), seed=1, fair=fair)
    whole = layout.table.shape.drawing
    assert 0.25 <= shapely.union_all(footprints(layout, "area")).area / whole.area <= 0.5
    assert all(map(whole.contains, footprints(layout))) and least_gap(footprints(layout)) > 0


def test_too_little_area_terrain_is_laid_out_and_said_to_be_too_little(cli, tmp_path):
    (tmp_path / "box.yaml").write_text("pieces: [{name: Bog, width: 9, depth: 5, tags: [area]}]")
    run = cli("generate", "the-clash", "--collection", "box.yaml", "--seed", "1")
    assert run.status == 0 and "Area terrain covers 5.0%" in run.out


def stock(game):
    layout = inchwise.load({"game": game})
    return layout, built_in_collection(layout.game).pieces


def test_godbreakers_barricades_are_thin_and_only_some_are_impassable():
    barricades = [p.model for p in stock("godbreaker")[1] if "barricade" in p.model.tags]
    assert all(each.footprint.drawing.buffer(-0.5).is_empty for each in barricades)
    assert {"impassable" in each.tags for each in barricades} == {True, False}


@pytest.mark.parametrize(("game", "lowest"), [("wyrdcry", 0.5), (OWN_GAME, 1)], ids=str)
def test_every_platform_in_stock_takes_a_base_and_every_wall_is_an_obstacle(game, lowest):
    for model in (piece.model for piece in stock(game)[1]):
        assert all(part.height >= lowest for part in (*model.walls, *model.platforms))
        for top in model.platforms:
            walls = [wall.outline.drawing for wall in model.walls if wall.height > top.height]
            assert not (top.outline.drawing - shapely.union_all(walls)).buffer(-0.5).is_empty

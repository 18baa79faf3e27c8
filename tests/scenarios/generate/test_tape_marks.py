"""Generated tables use the plainest marks of a tape, and keep a millimetre in hand."""

import itertools
import math
import re

import pytest
import shapely

import inchwise
from scenarios.generate.close_picks import has_a_close_pick
from scenarios.setup.tape_list import reading_rows, tape_list

ODD_SIZES = """
pieces:
  - {name: Hut, count: 4, width: 3.3, depth: 2.2, height: 2}
  - {name: Shed, count: 3, width: 3.25, depth: 1.75, height: 2}
  - {name: Vat, count: 3, shape: cylinder, diameter: 55mm, height: 2}
  - {name: Crag, count: 2, shape: polygon, outline: [[0, 0], [2.5, 0], [1.1, 1.9]], height: 2}
"""
SIX = {"place": "terrain", "count": 6, "rules": 'more than 3" from other terrain'}


def own(*steps, game="wyrdcry"):
    return {"name": "Own", "game": game, "deployment": "none", "setup": list(steps)}


def assert_plain_terrain(layouts):
    """Both as printed and truly. Some must be slanted, or that part would not be tested."""
    slanted = 0
    for layout in layouts:
        for entry, row in zip(tape_list(layout), reading_rows(layout), strict=True):
            if entry.thing in layout.terrain:
                for tape, parts in zip(entry.tapes, (2, 2, 4), strict=False):
                    assert tape.inches * parts == pytest.approx(round(tape.inches * parts)), row
                assert " runs " not in row[4] or not re.search("/8|/16", row[4]), row
                slanted += len(entry.tapes) == 3 and any(
                    x * 20 % 1 for x, _ in entry.thing.footprint.points
                )
    assert slanted


@pytest.mark.parametrize("fair", [False, True])
def test_a_users_pieces_of_odd_sizes_are_measured_on_half_inches(fair, tmp_path):
    (box := tmp_path / "box.yaml").write_text(ODD_SIZES)
    assert_plain_terrain(inchwise.generate("reaper", collection=box, fair=fair, seed=0, count=4))


@pytest.mark.parametrize(
    "table",
    [
        {"width": "120cm", "depth": "90cm"},
        {"diameter": 35.5},
        {"outline": [[0, 0], [40.3, 0], [40.3, 24.1], [24.7, 24.1], [24.7, 36.2], [0, 36.2]]},
    ],
    ids=str,
)
@pytest.mark.parametrize("fair", [False, True])
def test_it_is_the_readings_that_are_plain_whatever_the_tables_size(table, fair):
    empty = {"scenario": "reaper", "table": table}
    made = inchwise.generate(table=empty, collection="built-in", fair=fair, seed=0, count=3)
    assert_plain_terrain(made)


@pytest.mark.parametrize("game", ["wyrdcry", "godbreaker", {"name": "Mine"}], ids=str)
@pytest.mark.parametrize("fair", [False, True])
def test_terrain_that_steps_place_is_plain_too(game, fair):
    if isinstance(game, dict):
        game = game | {"table": {"width": 60, "depth": 44}}
    assert_plain_terrain(inchwise.generate(own(SIX, game=game), fair=fair, seed=0, count=5))


def test_most_terrain_is_on_whole_inches():
    layouts = inchwise.generate("reaper", seed=0, count=10)
    rows = [row for each in layouts for row in reading_rows(each)[: len(each.terrain)]]
    assert sum("/" not in row[2] + row[3] for row in rows) > len(rows) / 2


# With a quarter inch to spare, these leave circles of radius 3", 0.65" and 0.15".
@pytest.mark.parametrize(
    ("rule", "step", "least_spots"),
    [
        ('within 3.25" of (10, 10)', 1, 15),
        ('within 0.9" of (10, 10)', 0.5, 5),
        ('within 0.4" of (10.25, 10.25)', 0.25, 1),
    ],
)
@pytest.mark.parametrize("in_bulk", [False, True])
def test_markers_take_the_plainest_marks_that_leave_a_choice(rule, step, least_spots, in_bulk):
    scenario = own({"place": "objective", "rules": rule})
    how = {"bare": True} if in_bulk else {"table": {"scenario": scenario}}
    spots = {t.markers[0].at[:2] for t in inchwise.generate(scenario, seed=0, count=50, **how)}
    assert all(value % step == 0 for spot in spots for value in spot)
    assert len(spots) >= least_spots


def test_balancing_keeps_markers_on_half_inches():
    for layout in inchwise.generate("treasure hunters", fair=True, seed=0, count=8):
        assert all(value % 0.5 == 0 for marker in layout.markers for value in marker.at[:2])


def test_bases_that_may_not_overlap_have_a_gap():
    # 25 mm bases on neighbouring whole inches would be 0.4 mm apart.
    crowd = {"place": "local", "count": 8, "fighter": {"base": "25mm"}}
    scenario = own(crowd | {"rules": "within 3U of the centre"}, game="godbreaker")
    for layout in inchwise.generate(scenario, bare=True, seed=0, count=3):
        pairs = itertools.combinations(layout.fighters, 2)
        assert min(math.dist(a.at, b.at) for a, b in pairs) * 25.4 > 25 + math.sqrt(2)


def test_no_fighter_stands_where_a_millimetre_more_of_marsh_would_put_it_out_of_range():
    # All in marsh, 3" counts as 6U, which is not within 5U. With its centre 2" from the spot,
    # the far side of this base would be 2.98" away, which counts as 4U.
    place = {"place": "local", "fighter": {"base": "50mm"}, "rules": "within 5U of (15, 15)"}
    marsh = {"footprint": [[5, 5], [25, 5], [25, 25], [5, 25]], "tags": ["area"]}
    table = {"scenario": own(place, game="godbreaker"), "terrain": [marsh]}
    for layout in inchwise.generate(table=table, seed=0, count=20):
        assert math.dist(layout.fighters[0].at[:2], (15, 15)) + 25 / 25.4 < 3 - 1 / 25.4


def test_picked_features_are_never_all_but_on_their_limit():
    for layout in inchwise.generate("occupy", seed=0, count=25):
        picked = [f.footprint.points for f in layout.terrain if f.id in layout.choices["buildings"]]
        pairs = itertools.combinations(map(shapely.Polygon, picked), 2)
        assert min(a.distance(b) for a, b in pairs) >= 6.125


def test_a_step_leaves_its_feature_a_little_inside_a_range():
    near = {"place": "terrain", "rules": 'within 1" of (18, 18) and more than 0.5" from (18, 18)'}
    for layout in inchwise.generate(own(near), seed=0, count=10):
        (feature,) = layout.terrain
        assert shapely.Polygon(feature.footprint.points).distance(shapely.Point(18, 18)) <= 0.875


@pytest.mark.parametrize(
    ("first", "second", "is_close"),
    [
        ((10, 10), (14, 6), True),  # 3" west of the centre, which is (15, 11), and 3" north
        ((10, 10), (14, 5), False),  # 3" west and 4" north
        ((10, 10), (18, 10), False),  # twins
        ((10, 9), (18, 11), True),  # twins with corners 11" from both north and south
    ],
)
def test_a_tie_for_the_nearest_is_close_unless_it_is_with_a_twin(first, second, is_close):
    huts = [
        {"id": name, "footprint": [[x, y], [x + 2, y], [x + 2, y + 2], [x, y + 2]]}
        for name, (x, y) in (("a", first), ("b", second))
    ]
    pick = {"pick": "terrain", "name": "altar", "rules": "as close as possible to the centre"}
    data = {"scenario": own(pick, game="warcry"), "terrain": huts, "choices": {"altar": "a"}}
    assert has_a_close_pick(inchwise.load(data)) == is_close

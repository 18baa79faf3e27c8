"""A step that places terrain: its verdicts, hints and turns."""

import itertools

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

import inchwise

SPACED = 'more than 6" from the edge and more than 3" from other terrain'


def block(name, x, y, wide=2, deep=2, **rest):
    corners = [[x, y], [x + wide, y], [x + wide, y + deep], [x, y + deep]]
    return {"id": name, "footprint": corners, **rest}


def step(count=2, rules=SPACED, **rest):
    return {"place": "terrain", "count": count, "rules": rules, **rest}


def table(steps, *terrain, **rest):
    return {"scenario": {"name": "Land", "setup": steps}, "terrain": list(terrain), **rest}


@settings(max_examples=60)
@given(st.lists(st.tuples(*[st.integers(4, 18)] * 2, *[st.integers(1, 4)] * 2), max_size=3))
def test_the_verdict_is_what_the_footprints_give(sizes):
    boxes = [shapely.box(x, y, x + wide, y + deep) for x, y, wide, deep in sizes]
    edge = shapely.box(0, 0, 30, 22).exterior
    kept = all(each.distance(edge) > 6 for each in boxes) and all(
        a.distance(b) > 3 for a, b in itertools.combinations(boxes, 2)
    )
    terrain = [block(f"f{n}", *size, height=n * 3) for n, size in enumerate(sizes)]
    verdict = inchwise.check(table([step(3)], *terrain), hints=False).verdict
    assert verdict == ("illegal" if not kept else "legal" if len(sizes) == 3 else "unfinished")


def test_the_later_feature_is_blamed_and_given_a_spot():
    data = table([step()], block("first", 7, 7), block("second", 11, 7))
    report = inchwise.check(data)
    (broken,) = report.broken
    assert (broken.subjects, broken.measured) == (("second", "first"), 2)
    # Over 3" from x = 9, on the quarter-inch grid, puts its west side at 12.25.
    assert report.nearest == {"second": (13.25, 8, 0)}
    assert inchwise.check(inchwise.move(data, "second", report.nearest["second"])).is_legal


def test_a_features_height_is_no_part_of_its_distance():
    spire = block("spire", 12, 7, 6, 8, height=9)  # its corners are 5" from the centre
    assert inchwise.check(table([step(1, 'wholly within 5" of the centre')], spire)).is_legal
    assert inchwise.check(table([step(1, 'wholly within 4.9" of the centre')], spire)).broken


def test_one_too_many_is_illegal_unless_it_stood_there_before():
    old, new = block("old", 1, 1), block("new", 10, 10)
    assert "old is one too many" in inchwise.check(table([step(1)], new, old)).broken[0].message
    assert inchwise.check(table([step(1)], new, old | {"tags": ["fixed"]})).is_legal
    assert inchwise.check(table([step(1)], new, block("old", 6, 10, tags=["fixed"]))).broken


def test_with_a_tag_the_other_features_were_there_first():
    ruin, steps = block("ruin", 10, 10, tags=["ruin"]), [step(1, tag="ruin")]
    assert inchwise.check(table(steps, block("rock", 1, 1))).to_come == ["place 1 ruin"]
    assert inchwise.check(table(steps, ruin, block("rock", 1, 1))).is_legal
    assert inchwise.check(table(steps, ruin, block("rock", 13, 10))).broken[0].subjects[0] == "ruin"


def test_a_marker_answers_only_to_the_terrain_before_it_and_may_not_be_buried():
    marker = {"place": "objective", "rules": 'more than 4" from any terrain'}
    rock, at = block("rock", 10, 10, walls=[{"height": 2}]), [{"kind": "objective", "at": [13, 11]}]
    assert inchwise.check(table([marker, step(1)], rock, markers=at)).is_legal
    assert inchwise.check(table([step(1), marker], rock, markers=at)).broken
    buried = inchwise.check(
        table([marker, step(1)], rock, markers=[{"kind": "objective", "at": [11, 11]}])
    )
    assert "inside" in buried.broken[0].message


def test_what_later_steps_need_is_not_missing_until_the_terrain_is_down():
    steps = [{"needs": "platform"}, step(1), {"pick": "platform"}]
    assert inchwise.check(table(steps)).verdict == "unfinished"
    assert inchwise.check(table(steps, block("flat", 10, 10))).verdict == "illegal"
    tower = block("tower", 10, 10, platforms=[{"id": "top", "height": 3}])
    assert inchwise.check(table(steps, tower, choices={"platform": "top"})).is_legal


@pytest.mark.parametrize(("wide", "deep", "legal"), [(11, 11, True), (2, 11, False)])
def test_the_fallback_is_only_for_a_feature_that_fits_nowhere(wide, deep, legal):
    steps = [step(1, otherwise='more than 1" from the edge')]  # the first rules leave 18" by 10"
    assert inchwise.check(table(steps, block("big", 2, 2, wide, deep))).is_legal is legal


def test_where_shades_the_room_for_a_footprint_and_says_what_it_leaves_out():
    rules = [SPACED, 'within 9" of the centre']
    found = inchwise.where(table([step(2, rules, by=["attacker", "defender"])], block("a", 7, 7)))
    room = shapely.box(6, 6, 24, 16) - shapely.box(7, 7, 9, 9).buffer(3, quad_segs=64)
    assert found.next == "the defender places terrain feature 2 of 2"
    assert found.area == pytest.approx(room.area, rel=1e-3)
    assert "no account of 'within 9\" of the centre'" in " ".join(found.notes)
    assert found.can_finish is None and "does not look ahead" in found.outlook.reason


def test_placing_and_clearing_by_hand():
    start = table([step(1, tag="tower")], block("rock", 1, 1))
    placed = inchwise.place(start, (15, 11))
    assert inchwise.check(placed).is_legal and "tower" in placed.terrain[1].tags
    assert placed.terrain[1].footprint.centre == pytest.approx((15, 11))
    assert [feature.id for feature in inchwise.clear(placed).terrain] == ["rock"]


def test_a_layout_with_markers_of_kind_terrain_is_judged_by_them(tmp_path):
    markers = [{"id": f"t{x}", "kind": "terrain", "at": [x, 11]} for x in (8, 14)]
    layout = inchwise.load(table([step()], block("rock", 1, 1), markers=markers))
    inchwise.save(layout, tmp_path / "old.yaml")
    again = inchwise.load(tmp_path / "old.yaml")
    assert [(m.kind, m.at) for m in again.markers] == [("terrain", (x, 11, 0)) for x in (8, 14)]
    assert inchwise.check(again).is_legal
    assert inchwise.check(inchwise.move(again, "t14", (10, 11))).broken


def test_a_tag_is_refused_on_a_marker():
    with pytest.raises(inchwise.InputError, match="'tag' goes with 'place: terrain'"):
        inchwise.load(table([{"place": "objective", "tag": "ruin"}]))

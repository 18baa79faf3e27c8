"""Deployment zones: who is wholly within one, and what ground a map gives each side."""

import math
import random
from itertools import pairwise

import numpy as np
import pytest
from matplotlib.path import Path

import inchwise
from geometry import Disc, depth_in, distance, inside_by

MM = 1 / 25.4
GAME = {"name": "Grand Melee", "table": {"width": 48, "depth": 36}}
NOTCHED = [[0, 0], [14, 0], [14, 10], [6, 15], [16, 22], [9, 36], [0, 36]]
ROUND = np.linspace(0, math.tau, 1440)


def along(corners):
    return np.vstack([np.linspace(a, b, 400) for a, b in pairwise([*corners, corners[0]])])


def oblong(long, short):
    return along(np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (long / 2, short / 2))


def ellipse(long, short):
    return np.column_stack([np.cos(ROUND) * long / 2, np.sin(ROUND) * short / 2])


PROW = [[-2, -1], [1, -1], [3, 0], [1, 1], [-2, 1], [-1, 0]]
BASES = {
    "round": ("50mm", ellipse(50 * MM, 50 * MM)),
    "oval": ("120x92mm", ellipse(120 * MM, 92 * MM)),
    "square": ("40mm square", oblong(40 * MM, 40 * MM)),
    "rectangle": ("50x100mm rectangle", oblong(100 * MM, 50 * MM)),
    "hull": ({"outline": PROW}, along(np.array(PROW))),
}


def rim_at(rim, at, facing):
    turned = (rim[:, 0] + 1j * rim[:, 1]) * np.exp(1j * math.radians(facing)) + complex(*at)
    return np.column_stack([turned.real, turned.imag])


def to_segment(points, a, b):
    a, step = np.array(a, float), np.subtract(b, a)
    share = ((points - a) @ step / (step @ step)).clip(0, 1)
    return np.hypot(*(points - a - share[:, None] * step).T)


def signed_depth(points, corners):
    sides = pairwise([*corners, corners[0]])
    to_rim = np.min([to_segment(points, a, b) for a, b in sides], axis=0)
    return np.where(Path([*corners, corners[0]]).contains_points(points), to_rim, -to_rim)


def table(deployment, *fighters, **keys):
    listed = [{"id": f"f{n}", "side": "red", **f} for n, f in enumerate(fighters)]
    return inchwise.load({"game": GAME, "deployment": deployment, "fighters": listed, **keys})


def zones(*red):
    blue = {"colour": "blue", "edge": "east", "depth": 4}
    return {"zones": [*({"colour": "red", **zone} for zone in red), blue]}


def finding(deployment, **fighter):
    found = inchwise.check(table(deployment, fighter)).findings
    return next(each for each in found if "deployment" in each.rule)


@pytest.mark.parametrize("kind", BASES)
def test_a_base_is_in_a_polygon_when_all_of_its_rim_is(kind):
    rng, (base, rim), verdicts = random.Random(kind), BASES[kind], []
    for _ in range(30):
        at, facing = (rng.uniform(3.5, 15), rng.uniform(4, 32)), rng.uniform(0, 360)
        least = signed_depth(rim_at(rim, at, facing), NOTCHED).min()
        found = finding(zones({"outline": NOTCHED}), base=base, deployed_at=at, facing=facing)
        assert found.margin == pytest.approx(least, abs=0.01)
        assert abs(least) < 0.01 or found.ok == (least > 0)
        verdicts.append(found.ok)
    assert 3 < sum(verdicts) < 27


@pytest.mark.parametrize("kind", BASES)
def test_the_ground_round_a_bent_line_is_what_lies_within_range(kind):
    rng, (base, rim), verdicts = random.Random(kind), BASES[kind], []
    lines = [[[10, 10], [20, 10]], [[20, 10], [26, 18]]]
    points = [{"colour": "red", "line": line} for line in lines]
    game = {**GAME, "deployment": {"range": 4}}
    for _ in range(14):
        at, facing = (rng.uniform(6, 24), rng.uniform(6, 14)), rng.uniform(0, 360)
        away = np.min([to_segment(rim_at(rim, at, facing), *line) for line in lines], axis=0)
        fighter = {"base": base, "deployed_at": at, "facing": facing}
        layout = table({"points": points}, fighter, game=game)
        (zone,), shape = layout.ground.deployment_zones, layout.fighters[0].piece((*at, 0)).extent
        assert inside_by(shape, zone.extent)[0] == pytest.approx(4 - away.max(), abs=0.01)
        assert distance(shape, zone.extent) == pytest.approx(max(away.min() - 4, 0), abs=0.01)
        verdicts.append(inchwise.check(layout).is_legal)
        assert abs(away.max() - 4) < 0.01 or verdicts[-1] == (away.max() < 4)
    assert any(verdicts) and not all(verdicts)


def test_the_depth_in_a_band_is_never_understated():
    """Proofs rest on that. In the crook of two lines it is more than the range that is left."""
    points = [{"colour": "red", "edge": edge} for edge in ("north", "west")]
    (zone,) = table({"points": points}).ground.deployment_zones
    depth = depth_in(zone.extent, np.array([2.0, 20.0, 9.0]), np.array([2.0, 1.0, 9.0]))
    assert depth == pytest.approx([math.sqrt(2), 2, -6], abs=1e-3)
    assert (depth >= [math.sqrt(2), 2, -6]).all()


@pytest.mark.parametrize(
    ("base", "facing", "reach"),
    [
        ('2"', 0, 1),
        ('4x2"', 90, 1),
        ('4x2"', 60, math.hypot(2 * math.cos(math.pi / 3), math.sin(math.pi / 3))),
        ('2" square', 45, math.sqrt(2)),
        ('4x2" rectangle', 0, 2),
        ({"outline": PROW}, 0, 3),
    ],
)
def test_a_base_may_touch_the_line_and_not_cross_it(base, facing, reach):
    strip = zones({"edge": "west", "depth": 12})
    for over, ok in ((0, True), (1e-6, False)):
        at = [12 - reach + over, 18]
        assert finding(strip, base=base, facing=facing, deployed_at=at).ok is ok


def test_a_zones_corner_may_not_poke_into_the_side_of_a_base():
    """All four corners of the base are in the zone."""
    spiked = zones(
        {"outline": [[0, 0], [20, 0], [20, 9.9], [5.9, 10], [20, 10.1], [20, 20], [0, 20]]}
    )
    assert not finding(spiked, base='2" square', deployed_at=[5, 10]).ok
    assert finding(spiked, base='2" square', deployed_at=[4.9, 10]).ok


@pytest.mark.parametrize("edges", ["north west", "north west south east"])
def test_a_base_may_lie_across_zones_that_meet(edges):
    """It is 0.6 x root 2 = 0.85" from the inner corner, and in neither strip alone."""
    joined = zones(*({"edge": edge, "depth": 6} for edge in edges.split()))
    assert finding(joined, base='1.6"', deployed_at=[5.4, 5.4]).ok
    assert not finding(joined, base='1.8"', deployed_at=[5.4, 5.4]).ok
    assert not finding(joined, base='1"', deployed_at=[24, 18]).ok


def test_a_strip_on_a_slanting_edge_is_the_ground_within_its_depth():
    """The edge runs from (0, 0) to (9, 36), so (x, 18) is 4 (x - 4.5) / root 17 from it."""
    shape = {"outline": [[0, 0], [48, 0], [48, 36], [9, 36]]}
    touching = 4.5 + 5 * math.sqrt(17) / 4
    for x, ok in ((touching, True), (touching + 0.001, False)):
        fighter = {"base": '2"', "deployed_at": [x, 18]}
        layout = table(zones({"edge": "west", "depth": 6}), fighter, table=shape)
        assert inchwise.check(layout).is_legal is ok


@pytest.mark.parametrize(
    ("group", "at", "arrives", "ok"),
    [
        (None, [3, 18], 1, True),
        ("archers", [3, 18], 1, True),
        ("riders", [24, 2], 2, True),
        ("riders", [24, 2], 1, False),
        ("riders", [3, 18], 2, False),
        (None, [24, 2], None, False),
    ],
)
def test_a_group_with_a_zone_uses_it_and_others_use_the_common_one(group, at, arrives, ok):
    riders = {"edge": "north", "depth": 4, "group": "riders", "round": 2}
    fighter = {"group": group, "deployed_at": at, "deployed_in": arrives}
    assert (
        inchwise.check(table(zones({"edge": "west", "depth": 6}, riders), fighter)).is_legal is ok
    )


def test_a_monster_too_is_wholly_within_a_zone():
    monster = {"base": '4"', "tags": ["monster"], "deployed_at": [5, 11]}
    layout = table(zones({"edge": "west", "depth": 6}), monster, game="warcry")
    assert not inchwise.check(layout).is_legal


def test_a_range_that_the_game_does_not_state_is_called_ours():
    point = {"points": [{"colour": "red", "at": [9, 9]}]}
    assert finding(point, deployed_at=[9, 9]).ruling == "deployment-range"


@pytest.mark.parametrize(
    ("keys", "sides"),
    [
        ({"colours": {"red": "Bo", "blue": "Al"}}, ["Bo", "Al"]),
        ({"colours": {"blue": "Al"}, "roles": {"attacker": "Al", "defender": "Bo"}}, ["Bo", "Al"]),
        ({"fighters": [{"id": "a", "side": "blue"}, {"id": "b", "side": "Bo"}]}, ["Bo", "blue"]),
        ({"fighters": [{"id": "a", "side": "Al"}, {"id": "b", "side": "Bo"}]}, [None, None]),
        ({"game": "wyrdcry", "roles": {"attacker": "Bo", "defender": "Al"}}, ["Bo", "Al"]),
    ],
)
def test_a_zone_has_a_side_only_where_the_layout_tells(keys, sides):
    layout = table(zones({"edge": "west", "depth": 6}), **keys)
    assert [zone.side for zone in layout.ground.deployment_zones] == sides


def test_fairness_measures_to_the_nearest_part_of_each_zone():
    markers = [{"kind": "objective", "at": at} for at in ([20, 22], [3, 3], [30, 22])]
    found = inchwise.fairness(table(zones({"outline": NOTCHED}), markers=markers))
    assert found.distances == {"red": [0, 4, 14], "blue": [14, 24, 41]}
    assert found.imbalance == 27


def test_beside_a_zone_a_point_counts_as_the_ground_within_range():
    """Red reaches x = 9 + 3 and blue x = 44, so 28 is half way."""
    mixed = {**zones(), "points": [{"colour": "red", "at": [9, 18]}]}
    layout = table(mixed, markers=[{"kind": "objective", "at": [28, 18]}])
    assert layout.ground.deployment_zones[0].extent == Disc((9, 18), 3)
    assert inchwise.fairness(layout).imbalance == 0

"""Ranges that terrain lengthens: findings, masks and regions against a measure worked out here."""

import math
import random
from dataclasses import replace

import numpy as np
import pytest
import shapely
import shapely.ops

import inchwise
from geometry import Spots, box, turned
from scenarios.board import Base, Fighter
from scenarios.rules import Relation, read_phrase
from scenarios.setup.progress import scene_of

RADIUS, TOKEN = 0.6, 12.5 / 25.4
MODEL = Fighter("new", "red", Base(2 * RADIUS, 2 * RADIUS))
RIM = np.exp(2j * np.pi * np.arange(120) / 120).view(float).reshape(-1, 2)


def block(tag, *corners):
    return {"tags": [tag], "footprint": [list(corner) for corner in box(*corners).points]}


def random_terrain(seed):
    pick = random.Random(seed).uniform

    def feature(tag, width, depth, bearing):
        x, y = turned((15 + pick(3, 6), 15), bearing, (15, 15))
        corners = box(x - width / 2, y - depth / 2, x + width / 2, y + depth / 2).points
        angle = bearing + pick(-40, 40)
        return {"tags": [tag], "footprint": [list(turned(c, angle, (x, y))) for c in corners]}

    areas = [feature("area", pick(2, 5), pick(2, 5), pick(0, 360)) for _ in range(4)]
    fences = [feature("impassable", pick(0.2, 1), 3, 120 * n + pick(0, 90)) for n in range(3)]
    return areas + fences[: seed % 4]


def scene_with(terrain, placing=True):
    markers = [{"id": "o", "kind": "objective", "at": [15, 15]}]
    layout = inchwise.load({"game": "godbreaker", "terrain": terrain, "markers": markers})
    return replace(scene_of(layout), placing=placing)


def tagged(terrain, tag):
    return [shapely.Polygon(f["footprint"]) for f in terrain if tag in f["tags"]]


def measured(terrain, centre, wholly):
    """To the token, by every corner from all round the rim. None if it is too near to call."""
    fences = [f for f in tagged(terrain, "impassable") if not f.contains(shapely.Point(centre))]
    solid = shapely.union_all(fences).buffer(-1e-6)
    shapely.prepare(solid)
    stops = np.vstack([[15, 15], shapely.get_coordinates(fences)])
    rim = centre + RADIUS * RIM

    def legs(starts):
        ends = np.stack(np.broadcast_arrays(starts[:, None], stops), axis=2)
        lengths = np.linalg.norm(starts[:, None] - stops, axis=2)
        return np.where(shapely.intersects(solid, shapely.linestrings(ends)), np.inf, lengths)

    hops, after = legs(stops), np.zeros(len(stops), int)
    onward = hops[:, 0].copy()
    for _ in stops:  # Bellman and Ford
        better = (hops + onward).min(axis=1) < onward - 1e-9
        after[better] = (hops + onward).argmin(axis=1)[better]
        onward = (hops + onward).min(axis=1)
    options = legs(rim) + onward
    free = ~shapely.intersects_xy(solid, *rim.T)
    if wholly and not free.all():
        return None
    tapes = options.min(axis=1)
    best = tapes.argmax() if wholly else tapes.argmin()
    area, readings = shapely.union_all(tagged(terrain, "area")), []
    for n in np.array([best - 1, best, best + 1]) % len(rim):
        path = [options[n].argmin()]
        while path[-1]:
            path.append(after[path[-1]])
        line = shapely.LineString([rim[n], *stops[path]])
        line = shapely.ops.substring(line, 0, max(line.length - TOKEN, 0))
        through = line.intersection(area).length
        readings += [math.floor(max(through + off, 0)) for off in (-0.02, 0.02)] if free[n] else []
    return max(tapes[best] - TOKEN, 0) + readings[0] if len(set(readings)) == 1 else None


def range_to_the_token(relation, units):
    (rule,) = read_phrase(f"within {units}U of o")
    return replace(rule, relation=Relation(relation))


# Each with whether it is from the far side of the base, and the readings that keep it.
RANGES = {
    ("within", 7): (True, 0, 8),
    ("less than", 7): (True, 0, 7),
    ("outside", 6): (False, 7, math.inf),
    ("exactly", 6): (False, 6, 7),
}


@pytest.mark.parametrize("seed", range(8))
def test_finding_mask_and_region_follow_the_games_measure(seed):
    terrain, rng = random_terrain(seed), np.random.default_rng(seed)
    phrase = list(RANGES)[(seed + seed // 4) % 4]
    rule, (wholly, low, high) = range_to_the_token(*phrase), RANGES[phrase]
    scene, piece = scene_with(terrain), MODEL.piece((0, 0, 0))
    region = rule.region(piece, 0, scene)
    edge = shapely.line_interpolate_point(region.boundary, rng.random(400), normalized=True)
    points = shapely.get_coordinates(edge) + rng.normal(0, 0.4, (400, 2))
    points = points[(abs(points - 15) < 10).all(axis=1)][:40]
    known = [(at, measured(terrain, at, wholly)) for at in points]
    known = [(at, d) for at, d in known if d and min(abs(d - low), abs(d - high)) > 0.04]
    (x, y), expected = np.transpose([at for at, _ in known]), [low < d < high for _, d in known]
    spots = Spots(x, y, np.zeros(len(x)))
    assert [rule.holds(MODEL.piece((*at.tolist(), 0)), scene) for at, _ in known] == expected
    assert rule.mask(piece, spots, scene).tolist() == expected
    assert shapely.contains_xy(region, x, y).tolist() == expected
    assert len(expected) > 20 and len(set(expected)) == 2
    assert rule.mask(piece, spots, scene_with([])).tolist() != expected
    # Proofs rest on this: a spot near a legal one passes with that much negative spare.
    for dx, dy in 0.5 * RIM[::15]:
        assert rule.mask(piece, Spots(x + dx, y + dy, spots.z), scene, -0.5)[expected].all()


@pytest.mark.parametrize(
    ("phrase", "placing"),
    [
        ("within 13U of the north edge", True),
        ("outside 10U of the edge", True),
        ("within 3U of feature-5", False),
        ("wholly within 9U of feature-1", False),
    ],
)
def test_masks_and_regions_agree_with_findings_for_other_targets(phrase, placing):
    scene, (rule,) = scene_with(random_terrain(3), placing), read_phrase(phrase)
    piece, rng = MODEL.piece((0, 0, 0)), np.random.default_rng(0)
    region = rule.region(piece, 0, scene)
    # Where the terrain makes a difference, and anywhere.
    plain = rule.region(piece, 0, replace(scene, ground=without_tags(scene.ground)))
    x, y = rng.uniform(1, 29, (2, 4000))
    changed = shapely.contains_xy(region ^ plain, x, y)
    x, y = (np.append(each[changed][:10], each[:10]) for each in (x, y))
    kept = [rule.holds(MODEL.piece((*at, 0)), scene) for at in zip(x, y, strict=True)]
    assert changed.sum() > 5 and len(set(kept)) == 2
    assert rule.mask(piece, Spots(x, y, 0 * x), scene).tolist() == kept
    assert shapely.contains_xy(region, x, y).tolist() == kept


def without_tags(ground):
    return replace(ground, terrain=tuple(replace(f, tags=()) for f in ground.terrain))


def one_placement(rules, terrain, **more):
    scenario = {"name": "One", "game": "godbreaker", "setup": [{"place": "hoard", "rules": rules}]}
    return {"scenario": scenario, "terrain": terrain, **more}


MARSH = block("area", 0, 0, 30, 30)
PEN = [block("impassable", *corners) for corners in ((12, 12, 18, 13), (12, 17, 18, 18))]
PEN += [block("impassable", *corners) for corners in ((12, 13, 13, 17), (17, 13, 18, 17))]


def test_in_a_marsh_a_range_reaches_half_as_far():
    """A tape of 3.99" counts 6.99", and one of 4" counts 8"."""
    found = inchwise.where(one_placement(["within 6U of the centre"], [MARSH]))
    assert found.area == pytest.approx(math.pi * (4 - TOKEN) ** 2, rel=2e-3)
    assert not found.notes


def test_a_setup_that_only_terrain_makes_possible_is_found():
    """In a straight line, nothing is both. Through the marsh, 3" counts 6U."""
    rules = ["outside 5U of the centre", "wholly within the marsh"]
    layout = one_placement(rules, [{**block("area", 10.5, 10.5, 19.5, 19.5), "id": "marsh"}])
    found = inchwise.where(layout)
    assert found.area > 1 and found.can_finish
    assert inchwise.check(found.completion).verdict == "legal"


def test_a_hint_leads_into_the_pen():
    markers = [{"id": "h", "kind": "hoard", "at": [19, 15]}]
    report = inchwise.check(one_placement(["within 6U of the centre"], PEN, markers=markers))
    x, y, _ = report.nearest["h"]
    assert report.broken and 13 < x < 18 and 12 < y < 18


@pytest.mark.parametrize(("east", "kept"), [(15.6 + 0.9, True), (15.6 + 1.6, False)])
def test_less_than_1u_is_within_0u(east, kept):
    for rule in (range_to_the_token("less than", 1), range_to_the_token("within", 0)):
        assert rule.holds(MODEL.piece((east, 15, 0)), scene_with([])) is kept

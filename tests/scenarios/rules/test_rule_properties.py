import math
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
import shapely
from hypothesis import example, given, settings
from hypothesis import strategies as st

import inchwise
from scenarios.pieces import Base, Fighter, Marker
from scenarios.rules.phrases import read_phrase
from scenarios.rules.rule import Spots
from scenarios.rules.standing import BASES_CLEAR, STANDING
from scenarios.setup.turns import scene_of

EXACTLY = {
    "within": lambda squared, limit: squared <= limit**2,
    "at least": lambda squared, limit: squared >= limit**2,
    "more than": lambda squared, limit: squared > limit**2,
    "outside": lambda squared, limit: squared > limit**2,
}
WHOLE_TRIANGLES = [(1, 0, 0, 1), (3, 4, 0, 5), (5, 12, 0, 13), (1, 2, 2, 3), (2, 3, 6, 7)]


@settings(max_examples=300)
@given(
    st.integers(0, 1000),
    st.integers(0, 900),
    st.sampled_from(WHOLE_TRIANGLES),
    st.integers(1, 100),
    st.integers(-2, 2),
    st.sampled_from(list(EXACTLY)),
)
@example(1560, 1570, (1, 0, 0, 1), 300, 0, "more than")
def test_verdicts_match_exact_arithmetic_on_and_beside_the_limit(x, y, sides, scale, off, relation):
    dx, dy, dz, limit = (Fraction(side * scale, 100) for side in sides)
    dx, x, y = dx + Fraction(off, 1000), Fraction(x, 100), Fraction(y, 100)
    points = [[x, y, 0], [x + dx, y + dy, dz]]
    markers = [{"kind": "objective", "at": [f"{float(v):.3f}" for v in at]} for at in points]
    phrase = f'{relation} {float(limit):.2f}" from each other'
    findings = inchwise.check({"markers": markers}, rule=phrase, hints=False).findings
    (finding,) = (f for f in findings if f.rule == phrase and len(f.subjects) == 2)
    squared = dx**2 + dy**2 + dz**2
    assert finding.ok == EXACTLY[relation](squared, limit)
    assert (finding.margin == 0) == (squared == limit**2)


def scene_for(game, table):
    tower = {"id": "tower", "tags": ["ruin"], "footprint": [[16, 4], [22, 6], [20, 11], [17, 8]]}
    tower["platforms"] = [{"id": "top", "height": 3}]
    tower["walls"] = [{"outline": [[16, 4], [22, 6], [21, 7]], "height": 4}]
    layout = {
        "game": game,
        "table": table,
        "terrain": [tower],
        "markers": [{"kind": "objective", "at": at} for at in ([8, 6], [12, 13], [19, 8, 3])],
        "fighters": [{"id": "a", "side": "x", "base": "75x42mm", "facing": 30, "at": [12, 18]}],
    }
    scene = scene_of(inchwise.load(layout))
    return replace(scene, fellows=scene.pieces[:2], placing=True)


SCENES = [
    scene_for("warcry", None),
    scene_for("godbreaker", {"diameter": 28}),
    scene_for("wyrdcry", {"outline": [[0, 0], [28, 0], [28, 14], [18, 14], [14, 24], [0, 20]]}),
]
TARGETS = [
    "the centre",
    "the edge",
    "the north edge",
    "the centre of a different quarter",
    "all other objectives",
    "any objective",
    "all fighters",
    "tower",
    "top",
    "each other",
]
RELATIONS = ["within", "wholly within", "more than", "at least", "exactly", "outside"]
ranges = st.builds(
    '{} {}" {} from {}'.format,
    st.sampled_from(RELATIONS),
    st.sampled_from([2, 3.5, 6]),
    st.sampled_from(["", "horizontally", "vertically"]),
    st.sampled_from(TARGETS),
).map(lambda phrase: read_phrase(phrase)[0])
OTHER_KINDS = [
    STANDING,
    BASES_CLEAR,
    *read_phrase("at the centre and as close as possible to 20, 6 and on the floor and on top"),
    *read_phrase('on a platform at least 3" high and in tower and wholly within a quarter'),
    *read_phrase('within a ruin and at least 2" high and at least 1" wide'),
]


def assert_agreement(rule, scene, is_fighter, height, seed):
    def piece(x, y):
        if is_fighter:
            return Fighter("new", "y", Base(1.5, 1.5)).piece((x, y, height))
        return Marker("new", "objective", (x, y, height)).piece(scene.game)

    rng = np.random.default_rng(seed)
    region = rule.region(piece(0, 0), height, scene)
    surface = scene.ground.surfaces[bool(height)].outline.drawing
    x, y = rng.uniform(surface.bounds[:2], surface.bounds[2:], (30, 2)).T
    if not region.is_empty:  # the interesting spots are beside the region's boundary
        rim = shapely.line_interpolate_point(region.boundary, rng.random(30), normalized=True)
        near = shapely.get_coordinates(rim) + rng.normal(0, 0.05, (30, 2))
        x, y = np.append(x, near[:, 0]), np.append(y, near[:, 1])
    clear = shapely.contains_xy(surface, x, y)
    if not region.is_empty:
        clear &= shapely.distance(region.boundary, shapely.points(x, y)) > 0.01
    spots = Spots(x[clear], y[clear], np.full(clear.sum(), float(height)))
    kept = [rule.holds(piece(x, y), scene) for x, y in zip(spots.x, spots.y, strict=True)]
    assert rule.mask(piece(0, 0), spots, scene).tolist() == kept
    assert shapely.contains_xy(region, spots.x, spots.y).tolist() == kept
    # Proofs rest on this: a spot near a legal one passes with that much negative spare.
    moved = Spots(spots.x + 0.18, spots.y - 0.24, spots.z)
    assert rule.mask(piece(0, 0), moved, scene, -0.3)[kept].all()


@given(ranges, st.sampled_from(SCENES), st.booleans(), st.sampled_from([0, 3]), st.integers(0, 99))
def test_finding_mask_and_region_agree_for_ranges(rule, scene, is_fighter, height, seed):
    assert_agreement(rule, scene, is_fighter, height, seed)


@pytest.mark.parametrize("rule", OTHER_KINDS, ids=lambda rule: rule.text)
def test_finding_mask_and_region_agree_for_the_other_kinds(rule):
    for seed, scene in enumerate(SCENES):
        assert_agreement(rule, scene, seed % 2, 0, seed)
        assert_agreement(rule, scene, not seed % 2, 3, seed)


@given(st.integers(0, 359), st.booleans())
def test_turning_or_mirroring_a_table_changes_no_finding(degrees, mirror):
    def findings(move):
        layout = {
            "scenario": "ravaged spoils",
            "table": {"outline": [move(0, 0), move(30, 0), move(30, 22), move(0, 22)]},
            "terrain": [
                {"footprint": [move(8, 8), move(12, 8), move(9, 13)], "platforms": [{"height": 3}]}
            ],
            "markers": [
                {"kind": "treasure", "at": [*move(x, y), z]}
                for x, y, z in ((9.5, 9, 3), (15.6, 15.7, 0), (21.6, 15.7, 0), (24, 7, 0))
            ],
        }
        return inchwise.check(layout, hints=False).findings

    def turned(x, y):
        point = complex(15 - x if mirror else x - 15, y - 11) * np.exp(1j * math.radians(degrees))
        return [float(point.real) + 20, float(point.imag) + 20]

    before, after = findings(lambda x, y: [x, y]), findings(turned)
    assert [f.ok for f in after] == [f.ok for f in before]
    assert [f.measured or 0 for f in after] == pytest.approx([f.measured or 0 for f in before])

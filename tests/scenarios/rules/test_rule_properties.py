import inspect
import math
import random
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product

import numpy as np
import pytest
import shapely
from hypothesis import example, given, settings
from hypothesis import strategies as st

import inchwise
from geometry.grid import Spots
from scenarios.board.bases import Base
from scenarios.board.games import EDITIONS
from scenarios.board.measuring import Axis
from scenarios.board.pieces import Family, Fighter, Marker
from scenarios.rules.bounds import Relation
from scenarios.rules.phrases import read_phrase
from scenarios.rules.places import PLACE_KINDS, YIELDING_KINDS
from scenarios.rules.rule import Rule
from scenarios.rules.surfaces import OnTopOf
from scenarios.rules.targets import How, Target
from scenarios.rules.unwritten import BASES_CLEAR, STANDING
from scenarios.setup.progress import scene_of

EXACTLY = {
    "within": lambda squared, limit: squared <= limit**2,
    "less than": lambda squared, limit: squared < limit**2,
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


TABLES = {
    ("warcry", 2): None,
    ("warcry", 1): None,
    ("wyrdcry", None): {"outline": [[0, 0], [28, 0], [28, 14], [18, 14], [14, 24], [0, 20]]},
    ("realm-of-chaos", None): {"width": 48, "depth": 24},
    ("godbreaker", None): {"diameter": 28},
}
every_game = pytest.mark.parametrize(
    "game", TABLES, ids=lambda game: f"{game[0]} {game[1] or ''}".strip()
)


@cache
def scene_for(game, tags=("ruin",)):
    tower = {"id": "tower", "tags": tags, "footprint": [[16, 4], [22, 6], [20, 11], [17, 8]]}
    tower["platforms"] = [{"id": "top", "height": 3}]
    tower["walls"] = [{"outline": [[16, 4], [22, 6], [21, 7]], "height": 4}]
    bridge = {"id": "span", "tags": ["rope-bridge"], "platforms": [{"height": 2.6}]}
    bridge["footprint"] = [[4, 13], [8, 13], [8, 16], [4, 16]]
    layout = {
        "scenario": {"name": "Any", "game": game[0], "edition": game[1]},
        "table": TABLES[game],
        "terrain": [tower, bridge],
        "markers": [{"kind": "objective", "at": at} for at in ([8, 6], [12, 13], [19, 8, 3])],
        "fighters": [
            {"id": "a", "side": "x", "base": "75x42mm", "facing": 30, "at": [12, 18]},
            {"id": "b", "side": "y", "base": "60mm", "at": [10, 10]},
        ],
    }
    scene = scene_of(inchwise.load(layout))
    halves = scene.ground.place("north-half"), scene.ground.place("south-half")
    chosen = {"halves": halves, "shore": (scene.ground.place("west"),)}
    pieces = tuple(replace(piece, move=5) for piece in scene.pieces)
    return replace(scene, pieces=pieces, same_step=pieces[:2], chosen=chosen, player="y")


SUBJECTS = {
    "marker": lambda at, game: replace(Marker("new", "objective", at).piece(game), move=5),
    "fighter": lambda at, game: Fighter("new", "y", Base(1.5, 1.5), move=5).piece(at),
    "monster": lambda at, game: Fighter("new", "y", Base(2, 2), tags=("monster",), move=5).piece(
        at
    ),
}
# Targets, by what is known of them without measuring. `possible` depends on it.
THIN = [
    "the centre",
    "the edge",
    "the north edge",
    "the shore",
    "any edge",
    "a different short edge",
    "any long edge",
    "(20, 6)",  # inside a wall
    '4" south of the centre',
    "the centre of a different quarter",
    "halfway between the centre and a different short edge",
    "a different one of (3, 3) or the centre or (12, 13)",
    "the edge of top",
    "any centre line",
]
MARKERS = ["o1", "any objective", "a different objective", "any marker but o1"]
SEVERAL = ["all other objectives", "all others", "each other", "all fighters"]
AREAS = ["your fighters", "any enemy fighter", "tower", "top", "a ruin", "the north half"]
AREAS += ["a different quarter", "any wall"]
EVERYWHERE = ["a quarter", "a half", "a zone"]  # together they cover the table
NOTHING = ["any treasure", "all treasure"]
TARGETS = THIN + MARKERS + SEVERAL + AREAS + EVERYWHERE + NOTHING

KEEPS_AWAY = ("more than", "at least", "outside")
RELATIONS = ["within", "wholly within", "less than", "exactly", *KEEPS_AWAY]
AXES = ["", "horizontally", "vertically"]
RANGES = [f"{relation} {{length}} {{axis}} from" for relation in RELATIONS]
POSITIONS = ["at", "as close as possible to", "in", "within", "wholly within"]
LENGTHS = ['2"', '3"', '3.5"', "6U", "its move", '9"']
DRAWS = list(product(LENGTHS, AXES, SUBJECTS, (0, 3), (True, False)))
BOTH = {True, False}
OTHER_KINDS = [
    STANDING,
    BASES_CLEAR,
    OnTopOf("on top of a ruin", tag="ruin"),
    *read_phrase("on the floor and on top and on a ruin and on a platform"),
    *read_phrase('on a platform at least 3" high and at least 2" high and at least 1.2" wide'),
    *read_phrase("not on a platform"),
    *read_phrase("at least 0.6\" from its platform's edge"),
    *read_phrase("less than 1\" from its platform's edge"),
]
# Each divides the floor.
COMBINED = [
    rule
    for sentence in (
        'either in a ruin and more than 1" from o3, or within 5" of the centre',
        'within 4" horizontally and 2" vertically of any objective',
        'between 3" and 6" from an objective',
        'not within 5" horizontally and 1" vertically of any fighter',
        "not within any ruin",
        "not wholly within the north half",
        "touching any fighter",
        "not touching any enemy fighter",
        'with its centre within 6" of b',
        'with its centre more than 4" from every fighter',
    )
    for rule in read_phrase(sentence)
]


def kinds_for(target):
    # After "within", a figure would be read as the range.
    return RANGES + [kind for kind in POSITIONS if not ("within" in kind and target[0].isdigit())]


def rule_for(kind, target, length='3"', axis=""):
    (rule,) = read_phrase(f"{kind} {target}".format(length=length, axis=axis))
    return rule


@cache
def without_its_rim(area):
    return area.buffer(-0.02)


def spots_for(region, area, height, rng):
    """Spots all over the area, and more beside the region's boundary, where faults show."""
    points = rng.uniform(area.bounds[:2], area.bounds[2:], (8, 2))
    if not region.is_empty:
        inland = region.boundary.intersection(without_its_rim(area))
        line = inland if inland.length else region.boundary
        rim = shapely.line_interpolate_point(line, rng.random(12), normalized=True)
        near = shapely.get_coordinates(rim) + rng.normal(0, 0.05, (12, 2))
        points = np.concatenate([points, near, region.representative_point().coords])
        # A region is a polygon, so it may err this near to its boundary.
        points = points[shapely.distance(region.boundary, shapely.points(points)) > 0.01]
    x, y = points[shapely.contains_xy(area, *points.T)].T
    return Spots(x, y, np.full(len(x), float(height)))


def findings_at(spots, rule, subject, scene):
    places = np.transpose(spots).tolist()
    return [rule.holds(SUBJECTS[subject](tuple(at), scene.game), scene) for at in places]


def agreed(rule, scene, subject, height, area, rng):
    """Holds the three answers to each other, and returns those that came up."""
    piece = SUBJECTS[subject]((0, 0, height), scene.game)
    case = f"{subject} {rule.text}, {height} up, placing: {scene.placing}"
    region = rule.region(piece, height, scene)
    spots = spots_for(region, area, height, rng)
    kept = findings_at(spots, rule, subject, scene)
    assert rule.mask(piece, spots, scene).tolist() == kept, case
    assert shapely.contains_xy(region, spots.x, spots.y).tolist() == kept, case
    # Proofs rest on this: a spot near a legal one passes with that much negative spare.
    turn = rng.uniform(0, math.tau, len(kept))
    moved = Spots(spots.x + 0.3 * np.cos(turn), spots.y + 0.3 * np.sin(turn), spots.z)
    if rule.mask_errs_outward(scene):
        assert rule.mask(piece, moved, scene, -0.3)[np.array(kept, bool)].all(), case
    return set(kept)


def possible(kind, target, game):
    """The answers that the rule's words allow on these tables. It is usually both."""
    keeps_away = kind.startswith(KEEPS_AWAY)
    if target == "all treasure":  # there is none
        return {True}
    if target == "any treasure" or (target == "a zone" and game[0] != "realm-of-chaos"):
        return {keeps_away}
    if target in EVERYWHERE and kind != "wholly within" and not kind.startswith("exactly"):
        return {not keeps_away}
    if target in SEVERAL and kind in POSITIONS:  # nothing is in two places
        return {False}
    if target == "all other objectives" and kind.startswith("exactly"):  # three rings that miss
        return {False}
    if kind == "wholly within" and target in THIN + MARKERS:  # no room for a base
        return {False}
    if kind == "in" and (target in THIN or (target in MARKERS and game[0] != "godbreaker")):
        return {False}
    return BOTH


@every_game
@pytest.mark.parametrize("target", TARGETS)
def test_finding_mask_and_region_agree_for_each_kind_of_rule_with_each_target(target, game):
    table = scene_for(game).ground.table.shape.drawing
    for kind in kinds_for(target):
        chance = random.Random(f"{kind} {target} {game}")
        rng = np.random.default_rng(chance.getrandbits(32))
        wanted, seen = possible(kind, target, game), set()
        # Keeping away from some one of several is seldom both kept and broken in one draw.
        pooled = "different" in target and kind.startswith(KEEPS_AWAY)
        # A draw may pass or fail everywhere, so go on to one that divides the table.
        for length, axis, subject, height, placing in chance.sample(DRAWS, 60):
            scene = replace(scene_for(game), placing=placing)
            if "different" in target:  # two fellows may leave nothing free
                scene = replace(scene, same_step=scene.same_step[: chance.randint(0, 2)])
            rule = rule_for(kind, target, length, axis)
            answers = agreed(rule, scene, subject, height, table, rng)
            seen = seen | answers if pooled else answers
            if seen >= wanted:
                break
        assert seen == wanted, kind


@every_game
@pytest.mark.parametrize("axis", AXES)
def test_finding_mask_and_region_agree_for_each_range_on_each_axis(axis, game):
    """A vertical range divides the heights and not the table, so it is tried at several."""
    rng, table = np.random.default_rng(0), scene_for(game).ground.table.shape.drawing
    for kind, subject in product(RANGES, ["marker", "fighter"]):
        rule, seen = rule_for(kind, "o2", '3"', axis), set()
        for height, placing in [(0, True), (0, False), (2.6, True), (3, False), (4.5, True)]:
            scene = replace(scene_for(game), placing=placing)
            seen |= agreed(rule, scene, subject, height, table, rng)
        assert seen == BOTH, (rule.text, subject)


@every_game
@pytest.mark.parametrize("rule", OTHER_KINDS, ids=lambda rule: rule.text)
def test_finding_mask_and_region_agree_for_the_other_kinds(rule, game):
    rng, scene, seen = np.random.default_rng(0), scene_for(game), set()
    for subject, surface in product(SUBJECTS, scene.ground.surfaces):
        seen |= agreed(rule, scene, subject, surface.height, surface.outline.drawing, rng)
    assert seen == BOTH


@every_game
@pytest.mark.parametrize("rule", COMBINED, ids=lambda rule: rule.text)
def test_finding_mask_and_region_agree_for_combined_rules(rule, game):
    rng, table, seen = np.random.default_rng(0), scene_for(game).ground.table.shape.drawing, set()
    for subject, height, placing in product(["marker", "fighter"], (0, 3), (True, False)):
        scene = replace(scene_for(game), placing=placing)
        seen |= agreed(rule, scene, subject, height, table, rng)
    assert seen == BOTH


def concrete_kinds_of(base):
    found = {kind for child in base.__subclasses__() for kind in concrete_kinds_of(child)}
    is_ours = base.__module__.startswith("scenarios.")  # another test makes a kind of its own
    return found | {base} if is_ours and not inspect.isabstract(base) else found


def test_the_properties_cover_every_kind_of_rule():
    rules = [rule_for(kind, "o1") for kind in RANGES + POSITIONS] + OTHER_KINDS + COMBINED
    assert {type(rule) for rule in rules} == concrete_kinds_of(Rule)
    assert set(RELATIONS) == set(Relation)
    assert {rule_for(RANGES[0], "o1", axis=axis).axis or Axis.STRAIGHT for axis in AXES} == {*Axis}


def test_the_properties_cover_every_kind_of_target():
    targets = [rule_for("at", words).target for words in TARGETS]
    assert {type(target) for target in targets} == concrete_kinds_of(Target)
    assert {target.how for target in targets} == set(How)
    on_any_table = set(PLACE_KINDS) - set(YIELDING_KINDS)  # test_places.py has the others
    assert {getattr(target, "noun", None) for target in targets} >= on_any_table
    scene = scene_for(("warcry", 2))
    piece = SUBJECTS["marker"]((0, 0, 0), scene.game)
    assert {a.family for target in targets for a in target.anchors(piece, scene)} == set(Family)


def test_the_properties_cover_every_game():
    assert {scene_for(game).game for game in TABLES} == {
        *EDITIONS,
    }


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

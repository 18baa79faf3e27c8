"""Square, rectangular and hull bases, from a file to a verdict and back."""

import math

import jsonschema
import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

import inchwise
from geometry import Spots
from scenarios.board import Base, read_base
from scenarios.formats.json_schemas import schema_for
from scenarios.model import layout_as_data
from scenarios.rules import read_phrase
from scenarios.setup.progress import scene_of

INCH = 25.4
TANK = {"outline": [[-3, -2], [3, -2], [3, 2], [-3, 2]]}
CLAW = {"outline": [[-2, -2], [2, -2], [2, -1], [-1, -1], [-1, 1], [2, 1], [2, 2], [-2, 2]]}
WEDGE = {"outline": [[0, 0], [4, 0], [1, 3]]}


def table(base, at=(10, 10), facing=0, marker=(20, 10), **more):
    fighter = {"id": "f", "side": "red", "base": base, "at": list(at), "facing": facing}
    markers = [{"id": "o", "kind": "objective", "at": list(marker)}]
    return {"game": "warcry", "fighters": [fighter], "markers": markers, **more}


@pytest.mark.parametrize(
    ("written", "length", "width", "corners"),
    [
        ("25mm square", 25, 25, 4),
        ("Square 25 mm base", 25, 25, 4),
        ("40x40mm", 40, 40, 4),
        ('1" sq.', INCH, INCH, 4),
        ("25x50mm rectangle", 50, 25, 4),
        ("rectangular 60 × 30 mm", 60, 30, 4),
        ("25x50mm square", 50, 25, 4),
        ("60x35mm", 60, 35, 0),
        ("40x40mm round", 40, 40, 0),
        ("40mm", 40, 40, 0),
        (WEDGE, 4 * INCH, 3 * INCH, 3),
        ("0 0; 40mm 0; 0 30mm", 40, 30, 3),
    ],
)
def test_reading_a_base_and_writing_it_back(written, length, width, corners):
    base = read_base(written)
    assert (base.length * INCH, base.width * INCH) == pytest.approx((length, width))
    assert len(base.corners) == corners
    data = layout_as_data(inchwise.load(table(written, facing=30)))
    assert layout_as_data(inchwise.load(data)) == data
    again = inchwise.load(data).fighters[0].base
    assert sum(again.corners, ()) == pytest.approx(sum(base.corners, ()))


def test_the_schema_takes_each_kind_of_base():
    validator = jsonschema.Draft202012Validator(schema_for("layout"))
    assert all(validator.is_valid(table(base)) for base in ("25mm square", TANK))
    assert not validator.is_valid(table({"corners": TANK["outline"]}))


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("25mm rectangle", "both its sides"),
        ("25mm round square", "one shape"),
        ("25 square", "write 25mm square"),
        ("square", "not a base size"),
        ({"outline": [[0, 0], [2, 2], [2, 0], [0, 2]]}, "crosses itself"),
        ({"outline": [[20, 10], [23, 10], [23, 12]]}, "own position"),
        ({"outline": [[0, 0], [2, 0], [2, 0.01]]}, "at least 1mm"),
        ({**TANK, "height": 3}, "one key"),
    ],
)
def test_a_base_that_is_refused(written, cause):
    with pytest.raises(inchwise.InputError, match=cause):
        inchwise.load(table(written))


def test_a_base_of_two_sides_alone_is_still_round_or_oval():
    assert (str(Base(1, 1)), str(Base(2, 1))) == ("25.4mm", "50.8x25.4mm")


@pytest.mark.parametrize(
    ("base", "facing", "marker", "inches"),
    [
        ("2x2", 0, (14, 15), 5),  # from the corner at (11, 11)
        ("2x2", 45, (20, 10), 10 - math.sqrt(2)),
        ("1x4 rectangle", 0, (20, 10), 8),
        ("1x4 rectangle", 90, (20, 10), 9.5),
        (TANK, 90, (20, 10), 8),
        (CLAW, 0, (11, 10), 1),
        (WEDGE, 90, (10, 20), 6),  # clockwise: its nose points south
        (WEDGE, 180, (20, 10), 10),
    ],
)
def test_measuring_from_the_true_outline(base, facing, marker, inches):
    found = inchwise.measure(table(base, facing=facing, marker=marker), "f", "o")
    assert found.distance == pytest.approx(inches)


def test_wholly_within_goes_to_the_far_corner():
    layout = table("2x2", marker=(13, 12))  # (9, 9) is 5" from it
    assert inchwise.ask(layout, 'f wholly within 5" of o')
    assert not inchwise.ask(layout, 'f wholly within 4.99" of o')


def test_a_hull_stands_where_its_position_is_and_not_at_its_centroid():
    deck = {"footprint": [[8, 8], [10.5, 8], [10.5, 10.5], [8, 10.5]], "platforms": [{"height": 3}]}
    layout = table(WEDGE, at=(10, 10, 3), terrain=[deck])
    assert inchwise.ask(layout, "f on a platform")
    assert inchwise.measure(layout, "f", "o").scene.find("f").at == (10, 10, 3)


@pytest.mark.parametrize(("x", "legal"), [(12.45, True), (12.47, False)])
def test_a_square_deploys_wholly_within_range(x, legal):
    """A far corner is 0.5" aside, so it may be 2.958" along. A round base would fit at both."""
    points = [{"colour": "red", "group": "dagger", "at": [10, 10]}]
    fighter = {"id": "f", "side": "red", "base": "1x1", "deployed_at": [x, 10]}
    layout = {"game": "warcry", "deployment": {"name": "One", "points": points}}
    assert inchwise.check(layout | {"fighters": [fighter]}).is_legal == legal


def placing(base, rules, count=1):
    step = {"place": "beast", "count": count, "fighter": {"base": base}, "rules": rules}
    return {"name": "Beasts", "setup": [step]}


@pytest.mark.parametrize("base", ["50mm square", "25x100mm rectangle", TANK, WEDGE, "120x60mm"])
def test_generated_models_keep_their_rules(base):
    scenario = placing(base, ['within 1" of the north edge', 'more than 1" apart'], 2)
    for layout in inchwise.generate(scenario, seed=1, count=3, bare=True):
        assert inchwise.check(layout).is_legal


def test_no_proof_takes_a_rectangle_for_the_circle_round_it():
    """It is 1" deep, so it fits with 10.5" to the north and south. Its circle would not."""
    rules = ['more than 10" from the north edge', 'more than 10" from the south edge']
    assert inchwise.check({"scenario": placing("8x1 rectangle", rules)}).can_finish is not False


@settings(max_examples=20)
@given(st.sampled_from(["2x2", "1x3 rectangle", CLAW, WEDGE]), st.floats(0, 360))
def test_where_a_mask_or_region_keeps_a_base_clear_it_is_clear_at_any_facing(base, facing):
    layout = inchwise.load(table(base, facing=facing, marker=(15, 11)))
    scene, (fighter,) = scene_of(layout), layout.fighters
    x, y = np.random.default_rng(0).uniform((0, 0), (30, 22), (150, 2)).T
    subject = scene.find("f")
    for phrase in 'more than 3" from o', 'wholly within 9" of o', "wholly within the east half":
        (rule,) = read_phrase(phrase)
        masked = rule.mask(subject, Spots(x, y, 0 * x), scene)
        shaded = shapely.contains_xy(rule.region(subject, 0, scene), x, y)
        assert masked.any()
        assert masked.tolist() == shaded.tolist()
        for at in np.transpose([x, y, 0 * x])[masked].tolist():
            assert rule.holds(fighter.piece(tuple(at)), scene)

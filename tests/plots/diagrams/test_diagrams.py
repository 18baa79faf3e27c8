"""What a diagram shows, in inches on the table."""

import math
from itertools import combinations

import numpy as np
import pytest
import shapely
from matplotlib.colors import to_rgb

import inchwise
from plots.canvas import styles
from plots.canvas.look import Look
from plots.diagrams.diagram import Layer
from plots.diagrams.landings import analysis_diagram
from plots.diagrams.setups import setup_diagram
from plots.diagrams.verdicts import report_diagram, where_diagram
from plots.pictures import DRAWERS, picture_of
from scenarios.generate.analysis import Analysis
from scenarios.search.dead_ends import DeadEnds
from scenarios.search.finishing import Outlook

TOWER = {
    "id": "tower",
    "footprint": [[8, 5], [14, 5], [14, 9], [8, 9]],
    "platforms": [{"id": "top", "height": 3}],
}


def layout(scenario, kind="objective", spots=(), **keys):
    markers = [{"kind": kind, "at": list(at)} for at in spots]
    return inchwise.load({"format": 1, "scenario": scenario, "markers": markers, **keys})


def inked(diagram, style):
    return shapely.union_all([area.geometry for area in diagram.areas if area.style == style])


def under_key(diagram, text):
    return inked(diagram, diagram.legend[text].layers[0][1])


def test_a_broken_rule_is_drawn_where_it_is_broken():
    report = inchwise.check(layout("treasure-hunters", "treasure", [(15, 11), (17.75, 11)]))
    diagram = report_diagram(report, Look())
    (arrow,) = diagram.arrows
    assert (set(arrow.points), arrow.style) == ({(15, 11), (17.75, 11)}, styles.BROKEN)
    assert arrow.text == '(1) 2.75"'
    assert inked(diagram, styles.LIMIT).bounds == pytest.approx((12, 8, 18, 14))
    (nearest,) = diagram.signs
    assert 3 < math.dist(nearest.at, (15, 11)) < 3.1
    assert diagram.stamp[0] == "ILLEGAL"


def test_a_close_call_is_flagged_with_a_figure_that_agrees_with_the_verdict():
    report = inchwise.check(layout("treasure-hunters", "treasure", [(15, 11), (18.001, 11)]))
    (arrow,) = report_diagram(report, Look()).arrows
    assert (arrow.text, arrow.style) == ('(1) 3.001"', styles.CLOSE)


def test_the_limit_of_a_straight_line_shrinks_with_height():
    high = layout("ravaged-spoils", "treasure", [(16, 8), (13, 8, 3)], terrain=[TOWER])
    ring = inked(report_diagram(inchwise.check(high, hints=False), Look()), styles.LIMIT)
    assert ring.bounds[2] - 16 == pytest.approx(math.sqrt(6**2 - 3**2))


def test_a_rounded_down_limit_is_drawn_where_the_verdict_changes():
    markers = [{"kind": "objective", "at": [15, 15]}, {"kind": "shard", "at": [22, 15]}]
    clash = inchwise.load({"format": 1, "scenario": "the-clash", "markers": markers})
    diagram = report_diagram(inchwise.check(clash, hints=False), Look())
    assert diagram.arrows[0].text == '(1) 6.51" (6U counted)'  # 7" less the shard's 12.5 mm
    assert inked(diagram, styles.LIMIT).bounds == pytest.approx((8, 8, 22, 22))


def test_the_legal_region_is_shaded_on_each_surface_and_dead_ends_apart():
    found = inchwise.where(layout("seize-territory", terrain=[TOWER]))
    fatal, doubtful = shapely.box(14.5, 10.5, 15.5, 11.5), shapely.box(16, 12, 18, 13)
    found.dead_ends = DeadEnds(fatal, doubtful)
    diagram = where_diagram(found, Look())
    circle = shapely.Point(15, 11).buffer(6, quad_segs=200)
    assert inked(diagram, styles.LEGAL).area == pytest.approx(math.pi * 36 - 3, rel=1e-3)
    assert inked(diagram, styles.LEGAL_ABOVE).area > 0
    assert shapely.box(8, 5, 14, 9).covers(inked(diagram, styles.LEGAL_ABOVE))
    assert circle.buffer(0.01).covers(inked(diagram, styles.LEGAL_ABOVE))
    assert inked(diagram, styles.FATAL).equals(fatal)
    assert inked(diagram, styles.DOUBTFUL).equals(doubtful)


def test_a_setup_with_nowhere_to_go_is_stamped_a_dead_end():
    found = inchwise.where(layout("seize-territory", spots=[(15, 11)]))
    assert where_diagram(found, Look()).stamp[0] == "DEAD END"


def test_the_edges_that_may_be_picked_are_marked():
    found = inchwise.where(layout("raze", choices={"defender-territory": "north"}))
    assert {"east", "south", "west"} <= {
        label.text for label in where_diagram(found, Look()).labels
    }


def test_guides_are_drawn():
    comet = setup_diagram(layout("the-comet"), Look())
    spots = {label.text: label.at for label in comet.labels}
    assert spots["2"] == pytest.approx((22.5, 5.5))
    assert spots["5-6"] == pytest.approx((15, 11))
    assert under_key(comet, "Quarters").length == pytest.approx(52, abs=0.1)
    realm = setup_diagram(layout("victory-and-points"), Look())
    assert under_key(realm, "Deployment zones").area == pytest.approx(2 * 12 * 48)


def test_the_split_runs_through_its_objectives():
    ritual = inchwise.generate("ritual-of-bone", seed=1, bare=True)
    line = under_key(setup_diagram(ritual, Look()), "The split")
    on_it = {m.id for m in ritual.markers if line.distance(shapely.Point(m.at[:2])) < 0.01}
    assert on_it == set(ritual.choices["split"])


def test_bases_are_to_scale():
    fighter = {"id": "d1", "side": "defender", "base": "60x35mm", "facing": 90, "at": [24, 11]}
    diagram = setup_diagram(layout("raze", fighters=[fighter]), Look())
    west, north, east, south = under_key(diagram, "defender").bounds
    assert ((east - west) * 25.4, (south - north) * 25.4) == pytest.approx((35, 60))


def test_a_deployment_follows_the_cards_conventions():
    diagram = setup_diagram(layout("raze", deployment="first-blood"), Look())
    signs = {sign.at: sign for sign in diagram.signs}
    dagger, shield, hammer = signs[6, 11], signs[0, 11], signs[15, 0]
    assert [len(s.symbol.simplify(0).exterior.coords) - 1 for s in (dagger, hammer)] == [3, 4]
    assert shield.symbol.area == pytest.approx(math.pi * shield.symbol.bounds[2] ** 2, rel=0.01)
    assert (dagger.style.fill, signs[24, 11].style.fill) == ("#c0272d", "#2563eb")
    reserves = {label.at for label in diagram.labels if label.text == "RND 2"}
    assert reserves == {(0, 11), (30, 11), (15, 0), (15, 22)}
    assert [arrow[0].words() for each in diagram.measured for arrow in each.arrows] == [
        '6" from west',
        '6" from east',
    ]


def test_a_rules_only_zone_keeps_clear_of_a_fixed_marker():
    scenario = inchwise.scenario("hunt-for-glory")
    zone = under_key(DRAWERS[type(scenario)](scenario, Look()), "Next: zone for 2 objectives")
    assert zone.distance(shapely.Point(15, 11)) == pytest.approx(9, abs=0.01)
    assert zone.bounds == pytest.approx((4, 4, 26, 18))


def test_dots_grow_with_the_markers_that_land_there():
    landings = np.array([(6.0, 11.0)] * 10 + [(15.0, 11.0)] * 40 + [(24.0, 11.0)] * 40)
    analysis = Analysis(layout("raze"), Outlook(True), 90, {}, landings)
    (dots,) = [a for a in analysis_diagram(analysis, Look()).areas if a.layer is Layer.PIECES]
    seldom, often, _ = dots.geometry.geoms
    assert seldom.centroid.coords[0] == pytest.approx((6, 11))
    assert often.area / seldom.area == pytest.approx(4)


def test_a_marker_off_the_table_stays_on_the_page():
    page = picture_of(inchwise.check(layout("treasure-hunters", "treasure", [(33, 11)])), Look())
    assert page.frame.point((33.5, 11))[0] < page.width


def test_a_line_to_something_far_away_keeps_off_the_title():
    page = picture_of(inchwise.check(layout("treasure-hunters", "treasure", [(15, -900)])), Look())
    assert min(shape.bounds[1] for shape, _ in page.shapes) > 0


def test_what_differs_in_colour_differs_without_it():
    families = [
        [*styles.SIDES.values(), styles.NO_SIDE],
        [styles.LEGAL, styles.LEGAL_ABOVE, styles.FATAL, styles.DOUBTFUL],
        [styles.KEPT, styles.BROKEN, styles.CLOSE, styles.LIMIT],
        styles.ZONES,
    ]
    for family in families:
        assert len({style.without_colour() for style in family}) == len(family)


# How each kind of colour blindness mixes linear RGB, approximately.
PROTAN = [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]
DEUTAN = [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]
TRITAN = [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]


@pytest.mark.parametrize("sight", [PROTAN, DEUTAN, TRITAN])
def test_colour_blind_players_can_tell_sides_apart(sight):
    def seen(colour):
        return np.clip(np.dot(sight, np.power(to_rgb(colour), 2.2)), 0, 1) ** (1 / 2.2)

    assert math.dist(seen(styles.RED), seen(styles.BLUE)) > 0.6
    for a, b in combinations(styles.SIDES.values(), 2):
        assert a.dash != b.dash or math.dist(seen(a.line), seen(b.line)) > 0.25

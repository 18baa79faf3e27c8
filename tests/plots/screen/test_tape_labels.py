"""The figure on a tape is the distance along it, or else says what it is."""

import math
import re
from itertools import pairwise

import pytest

import inchwise
from plots.canvas.look import Look
from plots.diagrams.dispute import answer_page, measurement_page
from plots.screen.disputes import answer_view, measurement_view


def table(height=3, **more):
    """Bases are 1" across. From low to high is 4" across, and high is 2" from the west rim."""
    tower = [[8, 5], [16, 5], [16, 15], [8, 15]]
    return {
        "terrain": [
            {"id": "tower", "footprint": tower, "platforms": [{"id": "top", "height": height}]}
        ],
        "fighters": [
            {"id": "low", "side": "attacker", "base": 1, "at": [5, 10]},
            {"id": "far", "side": "attacker", "base": 1, "at": [5, 17.9]},
            {"id": "high", "side": "defender", "base": 1, "at": [10, 10, height]},
            {
                "id": "ogre",
                "side": "defender",
                "base": 2,
                "at": [15.75, 10, height],
                "tags": "monster",
            },
        ],
        **more,
    }


WARCRY, FLAT = table(game="warcry"), table(game="godbreaker")
FIRST_EDITION = table(2.6, scenario={"name": "Old", "game": "warcry", "edition": 1})


def terrain(tag):
    """The two markers' centres are 8" apart, with a 2" by 6" feature halfway."""
    corners = [[13, 7], [15, 7], [15, 13], [13, 13]]
    return {
        "game": {"name": "G", "measure": "horizontal", "rounding": "down"}
        | {"terrain": {"lengthens_distance": True}, "table": {"width": 30, "depth": 30}},
        "terrain": [{"id": "it", "footprint": corners, "tags": [tag]}],
        "markers": [
            {"id": "t1", "kind": "treasure", "at": [10, 10]},
            {"id": "t2", "kind": "treasure", "at": [18, 10]},
        ],
    }


@pytest.mark.parametrize(
    ("layout", "question", "drawn", "label"),
    [
        (WARCRY, "high in cover from low", 4, '5" direct'),
        (WARCRY, 'high within 6" of low', 4, '5" direct'),
        (WARCRY, 'high within 6" horizontally of low', 4, '4"'),
        (WARCRY, 'high within 6" vertically of low', 4, '3" up'),
        (WARCRY, 'far within 1" vertically of low', 6.9, '0" up'),
        (WARCRY, 'high wholly within 6" of low', 5, '5.83" direct'),  # the root of 34
        (WARCRY, "high on a platform", 2, '2"'),
        (WARCRY, 'high on a platform at least 3" high', 2, '2"'),
        (WARCRY, 'ogre on a platform at least 3" high', 0.75, '0.75"'),
        (WARCRY, "ogre wholly within the tower", 0.75, '0.75"'),
        (WARCRY, "high touching low", 4, '5" direct'),
        (FIRST_EDITION, 'high at least 3" vertically from low', 4, '2.6" up (3" counted)'),
        (FLAT, "far within 6U of low", 6.9, '6.9" (6U counted)'),
        (FLAT, "high within 6U of low", 4, '4"'),
        (FLAT, "high within 6U vertically of low", 4, '3" up'),
        (terrain("area"), "t1 within 9U of t2", 8, '8" (10U counted)'),
        (terrain("impassable"), "t1 within 9U of t2", 2 + 6 * 2**0.5, '10.49" (10U counted)'),
    ],
)
def test_a_label_is_the_length_of_its_line_or_says_what_it_is(layout, question, drawn, label):
    answer = inchwise.ask(layout, question)
    view = answer_view(answer)["deciding"]
    assert sum(math.dist(*leg) for leg in pairwise(view["line"])) == pytest.approx(drawn, abs=1e-3)
    assert view["label"] == label
    assert label in {words.text for words in answer_page(answer, Look()).words}


def test_visibility_has_no_figure():
    assert "label" not in answer_view(inchwise.ask(WARCRY, "high visible to low"))["deciding"]


@pytest.mark.parametrize(
    ("layout", "other", "label"),
    [(WARCRY, "high", '5" direct'), (FLAT, "far", '6.9" (6U counted)')],
)
def test_a_measurement_labels_its_line_in_the_same_way(layout, other, label):
    found = inchwise.measure(layout, "low", other)
    assert measurement_view(found)["line_label"] == label
    assert label in {words.text for words in measurement_page(found, Look()).words}


def test_the_slanted_line_has_its_own_figure_whatever_the_rule_measures():
    view = answer_view(inchwise.ask_tape('within 4" horizontally', across=4, up=3))
    assert view["side_view"]["words"] == {"across": '4"', "up": '3"', "direct": '5"', "limit": '4"'}


def test_a_view_and_a_picture_are_in_the_units_of_their_answer():
    answer = inchwise.ask(WARCRY, "high within 12 cm of low")
    view = answer_view(answer)
    assert view["deciding"]["label"] == "12.7 cm direct"
    assert list(view["side_view"]["words"].values()) == ["10.16 cm", "7.62 cm", "12.7 cm", "12 cm"]
    assert not [w.text for w in answer_page(answer, Look()).words if re.search(r'\d"', w.text)]

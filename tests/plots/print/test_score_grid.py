"""The score grid. Figures are worked out from each scenario's rules."""

from itertools import combinations

import pytest

import inchwise
from plots.canvas.look import Look
from plots.print.score_figures import score_figures
from plots.print.score_grid import score_grid
from tests.plots.print.test_pack_pages import overlap
from tests.scenarios.referee.battle_kit import A, D, table

OBJECTIVES = "o1 9,5; o2 21,5; o3 9,17; o4 21,17"
HELD = "{control: o1, by: attacker}, {control: o2, by: attacker}, {control: o3, by: defender}"
# Its award is the very same as the battleplan's own.
ECHO = {
    "name": "Echo",
    "scoring": {
        "counts": {"objectives held": {"of": "objectives", "is": "held"}},
        "awards": [{"each": "objectives held", "points": "round"}],
    },
}
PRAYER = {
    "name": "Prayer",
    "scoring": {"triggers": [{"action": "pray", "then": {"add": {"victory points": 4}}}]},
}


def battle(*arguments, **keys):
    return inchwise.load(table(*arguments, **keys))


def row(layout, side):
    """Each round's boxes, and then the total."""
    figures = score_figures(layout)
    boxes = ["/".join(figures.boxes.get((side, column), [])) for column in figures.columns]
    return [*(box.strip("/") and box for box in boxes), figures.totals.get(side, "")]


def said(layout, width=300):
    return " ".join(words.text for words in score_grid(layout, Look(), width).words)


def test_each_sidequests_points_are_in_its_own_row():
    # An objective is worth the round's number, and a leader taken down in round 2 is worth 4.
    events = {1: HELD, 2: "{count: enemy leader down this round, by: defender, is: 1}"}
    layout = battle("power-struggle", 2, events, OBJECTIVES, sidequests=["an-early-grave", ECHO])
    assert row(layout, A) == ["2/0/2", "4/0/4", "", "", "(12)"]
    assert row(layout, D) == ["1/0/1", "2/4/2", "", "", "(10)"]
    assert said(layout).count("An Early Grave") == 2 and "not final" in said(layout)


def test_an_unfinished_round_has_only_what_is_already_won_and_in_brackets():
    events = {1: HELD, 2: "{action: pray, by: attacker}"}
    layout = battle("power-struggle", 2, events, OBJECTIVES, playing=True, sidequests=[PRAYER])
    assert row(layout, A) == ["2/0", "/(4)", "", "", "(6)"]
    assert row(layout, D) == ["1/0", "", "", "", "(1)"]


def test_a_finished_battle_has_its_totals_and_its_winner():
    layout = battle("power-struggle", 4, {1: HELD}, OBJECTIVES)
    assert row(layout, A) == ["2", "4", "6", "8", "20"]
    assert "winner is attacker" in said(layout)


def test_a_declared_total_is_not_shared_out_among_the_rows():
    events = {1: "{count: victory points, by: attacker, is: 7}"}
    layout = battle("power-struggle", 1, events, OBJECTIVES, sidequests=["an-early-grave"])
    assert row(layout, A)[0] == "7"


def test_a_die_that_nobody_reported_is_unknown_even_once_the_total_is_declared():
    events = {1: "{pick: o1, as: primary site}, {control: o1, by: defender}"}
    assert row(battle("the-ritual", 1, events, "o1 9,5; o2 21,5"), D) == ["?", "", "", "", "?"]
    events[2] = "{count: ritual points, by: defender, is: 9}"
    assert row(battle("the-ritual", 2, events, "o1 9,5; o2 21,5"), D) == ["?", "?", "", "", "(9)"]


def test_rounds_that_do_not_add_up_show_how_each_ended():
    events = {n: f"{{count: carriers, by: attacker, is: {k}}}" for n, k in enumerate((3, 1, 2), 1)}
    events[4] = "{count: carriers, by: attacker, is: 2}, {count: carriers, by: defender, is: 1}"
    assert row(battle("treasure-hunters", 2, events), A) == ["3", "1", "", "", ""]
    layout = battle("treasure-hunters", 4, events)
    assert row(layout, A) == ["3", "1", "2", "2", "2"]
    assert "do not add up" in said(layout) and "Total" not in said(layout)


def test_a_battle_that_the_referee_refuses_prints_blank_and_says_so():
    layout = battle("the-ritual", 1, fighters="r1; b1; g1", players=["red", "blue", "green"])
    with pytest.raises(inchwise.InputError):
        inchwise.score(layout)
    assert set(row(layout, "red")) == {""} and "cannot be scored" in said(layout)


def test_rounds_past_the_twelfth_share_a_box():
    layout = battle("power-struggle", 14, {1: HELD}, OBJECTIVES, house_rules={"rounds": 14})
    assert row(layout, D) == [*map(str, range(1, 13)), str(13 + 14), str(14 * 15 // 2)]


@pytest.mark.parametrize("width", [160, 255, 409, 410, 530])
def test_it_fits_any_width_with_nothing_under_seven_points(width):
    long = {"name": "Ünendlich lange Nebenaufgabe " * 5, "summary": "Score it yourselves."}
    many = ["strong-arm-the-competition", "an-early-grave", long]
    for layout in (
        battle("power-struggle", 14, {1: HELD}, OBJECTIVES, house_rules={"rounds": 30}),
        battle("power-struggle", 3, {1: HELD}, OBJECTIVES, sidequests=many),
        battle("godbreaker/the-clash", players=["W" * 60, "b", "c"]),
        battle("realm-of-chaos/victory-and-points"),
        battle("sudden-death"),
    ):
        grid = score_grid(layout, Look(), width)
        for words in grid.words:
            assert words.font.size >= 7
            assert words.box.left >= 0 and words.box.right <= width + 0.01
            assert words.box.bottom <= grid.height
            assert "…" not in words.text or any(map(str.isalpha, words.text))
        assert not any(overlap(a.box, b.box) for a, b in combinations(grid.words, 2))
        assert max(shape.geometry.bounds[2] for shape in grid.shapes) <= width + 0.01

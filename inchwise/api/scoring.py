"""Scoring a battle."""

from geometry.tolerance import TAPE
from inchwise.api.files import LayoutLike, load
from inchwise.api.setups import read_tolerance
from scenarios.referee.score import Score


def score(layout: LayoutLike, *, tolerance: float | str = TAPE) -> Score:
    """Who holds what, the points, the winner, and the reason for every point.

    A margin within ``tolerance`` is flagged as a close call; it never changes the score.
    """
    from scenarios.referee.refereeing import score_of  # other commands need not wait for it

    return score_of(load(layout), read_tolerance(tolerance))

"""Picks of terrain that could be wrong on a table that is built a millimetre out."""

import math

import shapely

from geometry import Point, turned
from scenarios.board import Piece, Scene
from scenarios.model import Layout, Pick
from scenarios.rules import Rules
from scenarios.search.tape_error import FROM_TERRAIN, holds_firmly
from scenarios.setup.picks import pickable
from scenarios.setup.progress import Setup
from scenarios.setup.ranking import rankings, without_rankings
from scenarios.setup.regions import written_rules

_NOISE = 1e-3  # inches


def has_a_close_pick(layout: Layout) -> bool:
    """Whether a picked feature is all but on a limit, or all but tied for the nearest."""
    setup = Setup(layout)
    for index, turn in enumerate(setup.turns):
        if isinstance(step := turn.step, Pick) and step.is_of_terrain and turn.piece:
            rules, scene = written_rules(step, layout), setup.scene_at(index)
            firm = all(holds_firmly(rule, turn.piece, scene) for rule in without_rankings(rules))
            if not firm or _is_nearly_tied(step, rules, turn.piece, scene):
                return True
    return False


def _is_nearly_tied(step: Pick, rules: Rules, picked: Piece, scene: Scene) -> bool:
    return any(
        abs(ranking.measure(rival) - ranking.measure(picked)) < FROM_TERRAIN
        and all(rule.holds(rival, scene) for rule in without_rankings(rules))
        for ranking in rankings(step, rules, scene)
        if ranking.least_wins  # a piece's height and area do not depend on where it is put
        for rival in pickable(step, scene)
        if rival.id != picked.id and not _stay_tied(picked, rival, scene.ground.table.centre)
    )


def _stay_tied(one: Piece, other: Piece, centre: Point) -> bool:
    """Twins across a symmetric table are rounded alike, from opposite edges.

    A corner on a centre line spoils that, since both are then measured from the same edge.
    """
    opposite = math.dist(other.at[:2], turned(one.at[:2], 180, centre)) < _NOISE
    corners = shapely.get_coordinates(one.extent.drawing)
    return opposite and bool((abs(corners - centre) > _NOISE).all())

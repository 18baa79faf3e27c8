"""Keeping a placement legal when the table is built from readings rounded to the millimetre.

Such a reading is up to 0.02" out. A clearance's spare covers that wherever a distance changes
smoothly. It does not cover bases that all but touch, the whole U that area terrain adds at once,
or the rules that a feature is held to.
"""

from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from geometry import TAPE, at_most, merged
from scenarios.board import Axis, Family, Finding, Ground, Piece, Scene
from scenarios.board.lengthening import AREA, whole_units
from scenarios.rules import Inside, Rule
from scenarios.rules.bounds import Relation
from scenarios.rules.ranges import Range

BETWEEN_PIECES = TAPE  # how much the distance between two pieces can change
FROM_TERRAIN = 2 * TAPE  # and from a piece to a feature, whose turn can be out too


def needs_a_gap(subject: Piece, ground: Ground) -> bool:
    """Whether it would be illegal for it to overlap its neighbour at all."""
    return subject.family is Family.FIGHTER and ground.game.keeps_bases_clear


def holds_firmly(rule: Rule, feature: Piece, scene: Scene) -> bool:
    """Whether a feature keeps the rule with the error in hand, if the rule leaves room for that."""
    in_hand = FROM_TERRAIN if _leaves_room(rule) else 0.0
    return all(
        finding.ok and (not in_hand or finding.margin is None or at_most(in_hand, finding.margin))
        for finding in rule.findings(feature, scene)
    )


def _leaves_room(rule: Rule) -> bool:
    if not isinstance(rule, Range):
        return isinstance(rule, Inside)
    exact = rule.relation is Relation.EXACTLY or rule.reach <= 2 * FROM_TERRAIN
    return not exact and rule.axis is not Axis.VERTICAL


def survives_area_terrain(finding: Finding, ground: Ground) -> bool:
    """Whether it has in hand each U that a slightly different tape line could gain or lose."""
    if not (ground.game.terrain_lengthens and finding.gap and finding.margin is not None):
        return True
    line = shapely.LineString(finding.path or (finding.gap.start[:2], finding.gap.end[:2]))
    if not line.length:
        return True
    least, meant, most = shapely.length(shapely.intersection(line, _area_terrain(ground)))
    fewest, counted, highest = (
        float(whole_units(max(inches, 0.0), ground.game.unit))
        for inches in (least - BETWEEN_PIECES, meant, most + BETWEEN_PIECES)
    )
    jump = max(highest - counted, counted - fewest)
    return not jump or at_most(jump + FROM_TERRAIN, finding.margin)


@lru_cache(maxsize=12)
def _area_terrain(ground: Ground) -> list[BaseGeometry]:
    """Shrunk by the error, as it is meant, and grown by the error."""
    area = merged([feature.footprint.drawing for feature in ground.terrain if AREA in feature.tags])
    return [area.buffer(by, join_style="mitre") for by in (-FROM_TERRAIN, 0.0, FROM_TERRAIN)]

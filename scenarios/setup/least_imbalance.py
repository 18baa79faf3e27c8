"""A proof that a map and a scenario leave some imbalance, wherever the markers go.

Only the rules that tie a marker to a place on the table are used, and each errs outward. That
gives every marker a range of distances from red and from blue, which the sorted lists keep.
"""

import math
from collections.abc import Iterator

import numpy as np

from geometry import Floats, Mask, Spots
from scenarios.board import DEPLOYMENT_ZONE, Family, Marker, Scene, tape_runs_straight
from scenarios.model import EachPlayer, Layout, Place, Roll
from scenarios.rules import How, anchored
from scenarios.setup.regions import written_rules

_CELLS = 120  # along each side of the table


def least_imbalance(layout: Layout) -> float:
    """No legal, finished setup on this table has a lower imbalance. 0 when nothing is proved."""
    steps = layout.scenario.steps
    places = [step for step in steps if isinstance(step, Place) and not step.model]
    count_varies = any(isinstance(step, Roll | EachPlayer) for step in steps) or any(
        step.at_least is not None or step.each_player for step in places
    )
    if count_varies or not layout.deployment or not tape_runs_straight(layout.ground):
        return 0.0
    west, north, east, south = layout.table.bounds
    across, down = np.linspace(west, east, _CELLS + 1), np.linspace(north, south, _CELLS + 1)
    x, y = (each.ravel() for each in np.meshgrid(across, down))
    slack = math.hypot(east - west, south - north) / _CELLS / 2  # from any point to the grid
    masks = [mask for step in places for mask in _may_go(step, layout, x, y, slack)]
    if not masks or not all(mask.any() for mask in masks):
        return 0.0
    walks = layout.walks(x, y)
    least = np.sort(np.transpose([walks[:, mask].min(axis=1) for mask in masks]))
    most = np.sort(np.transpose([walks[:, mask].max(axis=1) for mask in masks]))
    by_rank = (least - most[::-1]).max()
    # The largest difference between the lists is no less than the average one.
    leads = walks - walks[::-1]
    on_average = np.mean([leads[:, mask].min(axis=1) for mask in masks], axis=0).max()
    return max(float(max(by_rank, on_average)) - 2 * slack, 0.0)


def _may_go(step: Place, layout: Layout, x: Floats, y: Floats, slack: float) -> Iterator[Mask]:
    """For each marker of the step, the points that are near anywhere that it may go."""
    subject, scene = Marker("", step.kind, (0, 0, 0)).piece(layout.game), Scene(layout.ground)
    rules = written_rules(step, layout) if step.otherwise is None and not step.prefer else ()
    anywhere, one_each = np.ones(x.shape, bool), [np.ones(x.shape, bool)] * step.count
    for rule in anchored(rules):
        if DEPLOYMENT_ZONE in rule.names:  # which zone it means depends on who places
            continue
        anchors = rule.anchors(subject, scene)
        if rule.easiest_height is None or {anchor.family for anchor in anchors} != {Family.PLACE}:
            continue
        spots = Spots(x, y, np.full(x.shape, rule.easiest_height))
        if rule.target.how is How.DIFFERENT and len(anchors) == step.count:
            one_each = [rule.mask_to(anchor, subject, spots, scene, -slack) for anchor in anchors]
        else:
            anywhere &= rule.mask(subject, spots, scene, -slack)
    return (anywhere & own for own in one_each)

"""Where a whole footprint may lie under a step's rules."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geometry import (
    QUARTER_INCH,
    Body,
    Disc,
    Feature,
    Floats,
    Mask,
    grid_over,
    merged,
    only_areas,
    overlap,
)
from scenarios.board import Family, Piece, Scene
from scenarios.model import moved
from scenarios.rules import Anchored, Inside, Rules, anchored
from scenarios.rules.combined import Never

_SLACK = 0.01  # inches; more than a drawn circle falls short of a true one
_MOST_TESTED = 400


class FootprintRoom(NamedTuple):
    """What the rules ask of a footprint, as regions. Only their findings say that it is legal."""

    area: BaseGeometry  # all of it lies in here
    shown: tuple[str, ...]  # the rules that the area stands for
    to_touch: tuple[BaseGeometry, ...]  # some part of it lies in each

    @classmethod
    def under(cls, rules: Rules, tags: tuple[str, ...], scene: Scene) -> "FootprintRoom":
        """For a feature of any shape that has those tags."""
        point = as_a_point(tags)
        area, shown, to_touch = scene.ground.table.shape.drawing, [], []
        for rule in anchored(rules):
            region = rule.region(point, 0.0, scene)
            if _binds_every_part(rule, point, scene):
                area = only_areas(area.intersection(region))
                shown.append(rule.text)
            else:
                to_touch.append(region)
        return cls(area, tuple(shown), tuple(to_touch))

    def bounds_for(self, width: float) -> Floats:
        """West, north, east and south of every footprint that is no wider than that."""
        around = np.array([-width, -width, width, width])
        near = [region.bounds + around for region in self.to_touch if not region.is_empty]
        bounds = np.array([self.area.bounds, *near])
        return np.concatenate([bounds[:, :2].max(axis=0), bounds[:, 2:].min(axis=0)])

    def may_hold(self, corners: Floats) -> Mask:
        """Which footprints are worth testing. Each is a row of corners."""
        area = self.area.buffer(_SLACK)
        shapely.prepare(area)
        keep = np.asarray(shapely.contains_xy(area, *corners.T).all(axis=0))
        footprints = np.asarray(shapely.polygons(corners[keep]))
        fits = np.asarray(shapely.contains(area, footprints))
        for region in self.to_touch:
            fits[fits] = shapely.dwithin(region, footprints[fits], _SLACK)
        keep[keep] = fits
        return keep


def _binds_every_part(rule: Anchored, point: Piece, scene: Scene) -> bool:
    """Whether a footprint keeps the rule only if each point of it would."""
    if isinstance(rule, Never):
        return isinstance(rule.forbidden, Inside) and rule.forbidden.partly
    if isinstance(rule, Inside):
        return rule.wholly
    limits = (rule.limit_to(anchor, point, scene) for anchor in rule.anchors(point, scene))
    return rule.keeps_away or any(limit and limit.wholly for limit in limits)


def as_a_point(tags: tuple[str, ...]) -> Piece:
    """A feature of no size, for asking a rule about its region."""
    return Piece("", Family.TERRAIN, "terrain", Body(Disc((0.0, 0.0))), tags=tags)


def piece_for(feature: Feature, scene: Scene) -> Piece:
    """A feature that is not yet on the table, as a rule measures it."""
    return replace(scene.ground, terrain=(feature,)).features[0]


def keeps(rules: Rules, feature: Feature, scene: Scene) -> bool:
    piece = piece_for(feature, scene)
    return all(rule.holds(piece, scene) for rule in rules)


def legal_positions(
    feature: Feature, rules: Rules, scene: Scene, others: Sequence[Feature]
) -> Iterator[Feature]:
    """The feature slid by quarter inches to where it keeps the rules, clear of the others.

    The nearest comes first. Finding none proves nothing.
    """
    room = FootprintRoom.under(rules, feature.tags, scene)
    room = room._replace(area=room.area - merged([each.footprint.drawing for each in others]))
    if room.area.is_empty:
        return
    outline = feature.footprint
    west, north, east, south = np.subtract(room.area.buffer(_SLACK).bounds, outline.bounds).tolist()
    if west > east or north > south:
        return
    shifts = np.transpose(grid_over((west, north, east, south), QUARTER_INCH))
    shifts = shifts[np.linalg.norm(shifts, axis=1).argsort(kind="stable")]
    parts = np.array_split(shifts, 1 + len(shifts) * len(outline.points) // 20_000)
    likely = (s for p in parts for s in p[room.may_hold(p[:, None] + outline.points)].tolist())
    for east, south in islice(likely, _MOST_TESTED):
        there = moved(feature, (east, south))
        clear = not any(overlap(there.footprint, f.footprint) for f in others)
        if clear and keeps(rules, there, scene):
            yield there

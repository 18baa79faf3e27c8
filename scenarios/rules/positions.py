"""Rules that fix a spot ("at the centre") or an area ("in the ruin")."""

import math
from dataclasses import dataclass

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.bodies import Gap
from geometry.grid import Spots
from geometry.nearest import depth_in, inside_by, nearest_points
from geometry.regions import around, only_areas
from geometry.shapes import Disc, Segment, Shape, radius_of
from geometry.tolerance import TAPE, Mask, at_most
from scenarios.board import Finding, Piece, Scene
from scenarios.rules.bounds import Bounds
from scenarios.rules.comparison import shortfall
from scenarios.rules.rule import Anchored
from scenarios.text import exact_inches, inches, wording_in_cm


@dataclass(frozen=True)
class At(Anchored):
    """The subject's centre is over a spot, to within a tape mark."""

    or_closest: bool = False  # "as close as possible to"
    fixes_the_spot = True
    easiest_height = 0.0

    def allowance(self, anchor: Piece, scene: Scene) -> float:
        """How far off it may be. That is more when a wall stands on the spot."""
        ground, at = scene.ground, anchor.at
        if anchor.kind != "spot" or not ground.wall_around(at, for_markers=True):
            return TAPE
        allowance = max(TAPE, scene.game.blocked_shift)
        floor = ground.open_area(ground.marker_surfaces[0])
        if self.or_closest and not floor.is_empty:
            return max(allowance, floor.distance(shapely.Point(at[:2])) + TAPE)
        return allowance

    def finding_to(self, anchor: Piece, subject: Piece, scene: Scene) -> Finding:
        at, allowance = subject.at, self.allowance(anchor, scene)
        spot = anchor.body.shape.nearest_to(at[:2])
        off, bounds = math.dist(at[:2], spot), Bounds(high=allowance)
        ok, margin = bounds.allow(off), bounds.margin(off)
        message, ruling = f"{subject.label} is at {anchor.label}", None
        if allowance > TAPE:
            ruling = "blocked-marker"
            message = (
                f"{subject.label} is {inches(off, allowance)} from {anchor.label}, which terrain "
                f"blocks; it may move {exact_inches(allowance)} ({shortfall(ok, margin)})"
            )
        elif not at_most(off, 0.0):
            ruling = "tape-mark" if ok else None
            mark = exact_inches(TAPE) if wording_in_cm() else '1/16"'
            message = (
                f"{subject.label} is {inches(off, allowance, 0.0)} from {anchor.label}; "
                f"it must be there, to within {mark} ({shortfall(ok, margin)})"
            )
        line = Gap(at, (*spot, at[2]))
        finding = Finding(self.text, (subject.id, anchor.id), ok, message, ruling=ruling, gap=line)
        finding.set_figures(off, allowance, margin, scene.tolerance)
        finding.close &= not at_most(off, TAPE / 2)
        return finding

    def mask_to(
        self, anchor: Piece, subject: Piece, spots: Spots, scene: Scene, spare: float
    ) -> Mask:
        off = anchor.body.shape.distances(spots.x, spots.y)
        return at_most(off, self.allowance(anchor, scene) - min(spare, 0.0))

    def region_to(self, anchor: Piece, subject: Piece, height: float, scene: Scene) -> BaseGeometry:
        near = around(anchor.body.shape, self.allowance(anchor, scene))
        return only_areas(near.intersection(scene.ground.table.shape.drawing))


@dataclass(frozen=True)
class Inside(Anchored):
    """The subject's centre is in an area, at any height; or all of it is; or any of it is."""

    wholly: bool = False
    partly: bool = False
    needs_contact = True

    def finding_to(self, anchor: Piece, subject: Piece, scene: Scene) -> Finding:
        at = subject.at
        shape = subject.extent if self.wholly else Disc(at[:2])
        room, (start, end) = inside_by(shape, anchor.body.shape)
        if self.partly:
            room, (start, end) = _reach_into(
                subject.body.shape, anchor.body.shape, room, (start, end)
            )
        ok, margin = at_most(0.0, room), Bounds(low=0.0).margin(room)
        where = f"{'wholly within' if self.wholly else 'in'} {anchor.label}"
        if ok:
            detail = f"{inches(margin, 0.0)} to spare" if margin else "touching its boundary"
        else:
            part = "part of it is" if self.wholly else "it is" if self.partly else "its centre is"
            detail = f"{part} {inches(-margin, 0.0)} outside"
        ruling = "touching-is-inside" if not margin else None
        if anchor.is_a("ruin") and at[2]:
            ruling = "in-a-ruin"
        message = f"{subject.label} is {'' if ok else 'not '}{where} ({detail})"
        line = Gap((*start, at[2]), (*end, at[2]))
        finding = Finding(self.text, (subject.id, anchor.id), ok, message, ruling=ruling, gap=line)
        return finding.set_figures(margin, 0.0, margin, scene.tolerance)

    def _radius(self, subject: Piece) -> float:
        """How far inside the centre must be."""
        if self.partly:
            return -radius_of(subject.body.shape)
        return radius_of(subject.extent) if self.wholly else 0.0

    def mask_to(
        self, anchor: Piece, subject: Piece, spots: Spots, scene: Scene, spare: float
    ) -> Mask:
        depth = depth_in(anchor.body.shape, spots.x, spots.y)
        return at_most(self._radius(subject) + spare, depth)

    def region_to(self, anchor: Piece, subject: Piece, height: float, scene: Scene) -> BaseGeometry:
        inner = around(anchor.body.shape, -self._radius(subject))
        return only_areas(inner.intersection(scene.ground.table.shape.drawing))


def _reach_into(shape: Shape, area: Shape, depth: float, ends: Segment) -> tuple[float, Segment]:
    """How far a shape reaches into an area, given how deep its centre is; negative if short."""
    nearest = nearest_points(shape, area)
    if not at_most(math.dist(*nearest), 0.0):
        return -math.dist(*nearest), nearest
    return max(depth + (shape.radius if isinstance(shape, Disc) else 0.0), 0.0), ends

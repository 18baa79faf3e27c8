"""The rules that hold for every placement without being written down."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from shapely.geometry.base import BaseGeometry

from geometry.bodies import gap
from geometry.grid import Spots
from geometry.nearest import depth_in, distance, holds, inside_by, overlap
from geometry.regions import around, merged, only_areas
from geometry.shapes import Disc, Point3, radius_of
from geometry.terrain import Feature
from geometry.tolerance import TAPE, Mask, at_most
from scenarios.board import Family, Finding, Game, Ground, Piece, Scene, Surface
from scenarios.rules.rule import Rule
from scenarios.rules.surfaces import standing_on
from scenarios.text import display_name, exact_inches, inches, listing


class Misplaced(NamedTuple):
    """Where a piece is, when nothing can stand there."""

    words: str
    feature: Feature | None = None  # that it is inside
    ruling: str | None = "standing"


def misplaced(piece: Piece, ground: Ground) -> Misplaced | None:
    at, is_marker = piece.at, piece.family is Family.MARKER
    if not holds(ground.table.shape, at[:2]):
        return Misplaced(f"{inches(distance(Disc(at[:2]), ground.table.shape), 0.0)} off the table")
    if feature := ground.wall_around(at, is_marker):
        barred = [tag for tag in feature.tags if tag in ground.game.terrain_rules.no_markers_on]
        if is_marker and barred:
            words = f"on {feature.id}, and no marker stands on any {display_name(barred[0])}"
            return Misplaced(words, feature, None)
        if feature.walls:
            return Misplaced(f"inside a wall of {feature.id}", feature)
        return Misplaced(f"inside {feature.id}, which is a solid obstacle", feature)
    if not (under := ground.surfaces_under(at)):
        return Misplaced(f"{standing_on(None, at[2])}; {_levels(at, ground)}")
    if is_marker and not under[0].takes_markers:
        return Misplaced(f"on {under[0].id}, a rope bridge, where no marker may go", ruling=None)
    return None


def _levels(at: Point3, ground: Ground) -> str:
    """What there is to stand on above and below a point in mid-air."""
    for top in ground.tops:
        if at_most(abs(top.body.top - at[2]), TAPE) and holds(top.body.shape, at[:2]):
            return f"{top.id} is too small to be a platform"
    here = [s for s in ground.surfaces[1:] if holds(s.outline, at[:2])]
    heights = listing(f"{s.id} at {exact_inches(s.height)}" for s in here)
    return f"that spot has {heights}" if here else "there is no platform at that spot"


@dataclass(frozen=True)
class Standing(Rule):
    """The centre is on the table, on a surface and outside every wall."""

    text: str = "on the floor or a platform"

    def findings(self, subject: Piece, scene: Scene) -> list[Finding]:
        if wrong := misplaced(subject, scene.ground):
            subjects = (subject.id, wrong.feature.id) if wrong.feature else (subject.id,)
            message = f"{subject.label} is {wrong.words}"
            return [Finding(self.text, subjects, False, message, ruling=wrong.ruling)]
        at = subject.at
        message = f"{subject.label} is {standing_on(scene.ground.surfaces_under(at)[0], at[2])}"
        return [Finding(self.text, (subject.id,), True, message)]

    def surfaces(self, subject: Piece, scene: Scene) -> list[Surface]:
        ground = scene.ground
        return list(ground.marker_surfaces if subject.family is Family.MARKER else ground.surfaces)

    def mask(self, subject: Piece, spots: Spots, scene: Scene, spare: float = 0.0) -> Mask:
        keep = np.zeros(spots.x.shape, bool)
        for surface in self.surfaces(subject, scene):
            level = at_most(abs(spots.z - surface.height), TAPE)
            if level.any():
                keep[level] |= scene.ground.is_open(surface, spots.x[level], spots.y[level], spare)
        return keep

    def region(self, subject: Piece, height: float, scene: Scene) -> BaseGeometry:
        surfaces = self.surfaces(subject, scene)
        level = [s for s in surfaces if at_most(abs(s.height - height), TAPE)]
        return merged([scene.ground.open_area(surface) for surface in level])


@dataclass(frozen=True)
class BasesClear(Rule):
    """The whole base is on the table and overlaps no other at its height."""

    text: str = "bases never overlap or overhang the table"

    def findings(self, subject: Piece, scene: Scene) -> list[Finding]:
        found = []
        for other in self._others(subject, scene):
            level = at_most(abs(other.body.bottom - subject.body.bottom), TAPE)
            if level and overlap(subject.extent, other.extent):
                message = f"the base of {subject.label} overlaps that of {other.label}"
                line = gap(subject.body, other.body)
                found.append(Finding(self.text, (subject.id, other.id), False, message, gap=line))
        room, _ = inside_by(subject.extent, scene.ground.table.shape)
        if not at_most(0.0, room):
            message = f"the base of {subject.label} overhangs the table by {inches(-room, 0.0)}"
            found.append(Finding(self.text, (subject.id, "edge"), False, message))
        return found or [Finding(self.text, (subject.id,), True, f"{subject.label} stands clear")]

    def is_fixed(self, subject: Piece, scene: Scene) -> bool:
        return False

    def binds_before(self, arrivals: set[str], subject: Piece, scene: Scene) -> bool:
        return True

    def _others(self, subject: Piece, scene: Scene) -> list[Piece]:
        return [piece for piece in scene.pieces if piece.id != subject.id]

    def mask(self, subject: Piece, spots: Spots, scene: Scene, spare: float = 0.0) -> Mask:
        room = radius_of(subject.extent) + min(spare, 0.0)
        keep = at_most(room, depth_in(scene.ground.table.shape, spots.x, spots.y))
        for other in self._others(subject, scene):
            level = at_most(other.body.rises(spots.z), TAPE)
            keep &= ~level | at_most(room, other.extent.distances(spots.x, spots.y))
        return keep

    def region(self, subject: Piece, height: float, scene: Scene) -> BaseGeometry:
        radius = radius_of(subject.extent)
        taken = [
            around(other.extent, radius)
            for other in self._others(subject, scene)
            if at_most(abs(other.body.bottom - height), TAPE)
        ]
        return only_areas(around(scene.ground.table.shape, -radius).difference(merged(taken)))


STANDING = Standing()
BASES_CLEAR = BasesClear()


def unwritten_rules(game: Game) -> tuple[Rule, ...]:
    return (STANDING, BASES_CLEAR) if game.keeps_bases_clear else (STANDING,)

"""Rules about what a piece stands on, and about the size of a terrain feature."""

from dataclasses import dataclass

import numpy as np
from shapely.geometry.base import BaseGeometry

from geometry.bodies import Gap
from geometry.grid import Spots
from geometry.nearest import depth_in, inside_by
from geometry.regions import NOWHERE, merged
from geometry.shapes import Outline, radius_of
from geometry.tolerance import TAPE, Mask, at_most
from scenarios.board import Axis, Finding, Game, Ground, Piece, Scene, Surface, as_counted
from scenarios.rules.bounds import Bounds, Relation, size_bounds
from scenarios.rules.comparison import shortfall
from scenarios.rules.rule import Rule
from scenarios.rules.targets import singulars
from scenarios.text import display_name, exact_inches, inches, stated_limit


@dataclass(frozen=True)
class HeightLimit:
    """The "at least 3 inches high" of a platform."""

    relation: Relation
    inches: float

    def bounds(self, game: Game) -> Bounds:
        return size_bounds(self.relation, self.inches, Axis.VERTICAL, game)

    def __str__(self) -> str:
        return f"{self.relation} {exact_inches(self.inches)} high"


@dataclass(frozen=True)
class OnSurface(Rule):
    floor: bool = True
    platform: bool = True
    height: HeightLimit | None = None
    name: str | None = None  # one platform, or the platforms of one feature or choice

    @property
    def wanted(self) -> str:
        if self.floor:
            return "the floor or a platform" if self.platform else "the floor"
        return self.name or f"a platform {self.height or ''}".strip()

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name,) if self.name else ()

    @property
    def needs_platform(self) -> bool:
        return not self.floor

    def surfaces(self, scene: Scene) -> list[Surface]:
        """The surfaces that keep the rule."""
        return [surface for surface in scene.ground.surfaces if self.allows_surface(surface, scene)]

    def allows_surface(self, surface: Surface, scene: Scene) -> bool:
        if self.name:
            named = {piece.id for noun in singulars(self.name) for piece in scene.named(noun)}
            feature = surface.feature
            return feature is not None and (
                bool(named & {surface.id, feature.id})
                or not set(singulars(self.name)).isdisjoint(feature.tags)
            )
        if not surface.is_platform:
            return self.floor
        return self.platform and (
            not self.height or self.height.bounds(scene.game).allow(surface.height)
        )

    def findings(self, subject: Piece, scene: Scene) -> list[Finding]:
        at, ground = subject.at, scene.ground
        under = ground.surfaces_under(at)
        surface = next(
            (s for s in under if self.allows_surface(s, scene)), under[0] if under else None
        )
        ok = surface is not None and self.allows_surface(surface, scene)
        message = f"{subject.label} is {standing_on(surface, at[2])}"
        finding = Finding(self.text, (subject.id,), ok, message)
        if surface and surface.is_platform and self.height:
            bounds = self.height.bounds(scene.game)
            finding.measured = surface.height
            if scene.game.rounds_heights_up:
                finding.measured = as_counted(surface.height, Axis.VERTICAL, scene.game)
            finding.limit, finding.margin = self.height.inches, bounds.margin(surface.height)
            if finding.measured != surface.height:
                finding.message += f" (counted as {exact_inches(finding.measured)})"
            finding.close = bool(finding.margin) and at_most(abs(finding.margin), scene.tolerance)
        if surface and ok and surface.is_platform and subject.is_a("monster"):
            room, (start, end) = inside_by(subject.extent, surface.outline)
            if not at_most(0.0, room):
                finding.ok, finding.gap = False, Gap((*start, at[2]), (*end, at[2]))
                finding.message = (
                    f"{subject.label} overhangs {surface.id} by {inches(-room, 0.0)}; "
                    "a Monster needs its whole base on a platform"
                )
        elif not ok:
            finding.message += f"; it must be on {self.wanted}"
        if ok and not self.platform and _is_roofed(at, ground):
            finding.ruling = "floor-under-a-platform"
        return [finding]

    def mask(self, subject: Piece, spots: Spots, scene: Scene, spare: float = 0.0) -> Mask:
        keep = np.zeros(spots.x.shape, bool)
        for surface in self.surfaces(scene):
            room = min(spare, 0.0) + self._needs(subject, surface)
            level = at_most(abs(spots.z - surface.height), TAPE)
            if surface.feature and level.any():
                level &= at_most(room, depth_in(surface.outline, spots.x, spots.y))
            keep |= level
        return keep

    def region(self, subject: Piece, height: float, scene: Scene) -> BaseGeometry:
        level = [s for s in self.surfaces(scene) if at_most(abs(s.height - height), TAPE)]
        tops = [s.outline.drawing.buffer(-self._needs(subject, s)) for s in level]
        return merged(tops).intersection(scene.ground.table.shape.drawing)

    def _needs(self, subject: Piece, surface: Surface) -> float:
        whole_base = surface.is_platform and subject.is_a("monster")
        return radius_of(subject.extent) if whole_base else 0.0


@dataclass(frozen=True, kw_only=True)
class OnTopOf(OnSurface):
    """On the highest platform of a feature that has the tag."""

    tag: str
    floor: bool = False

    @property
    def wanted(self) -> str:
        return f"the top platform of any {display_name(self.tag)}"

    def allows_surface(self, surface: Surface, scene: Scene) -> bool:
        return any(top.id == surface.id for top in scene.ground.top_platforms(self.tag))


def standing_on(surface: Surface | None, height: float) -> str:
    if surface is None:
        return f"in mid-air, {exact_inches(height)} up" if height else "off the table"
    if surface.is_platform:
        return f"on {surface.id}, {exact_inches(surface.height)} up"
    return f"on {surface.id}, which counts as the floor" if surface.feature else "on the floor"


def _is_roofed(at: tuple[float, float, float], ground: Ground) -> bool:
    return any(
        isinstance(top.outline, Outline) and top.outline.surrounds(at[:2])
        for top in ground.platforms
    )


@dataclass(frozen=True)
class SizeRule(Rule):
    """How wide or high the subject itself is. It is for picking terrain."""

    relation: Relation
    inches: float
    wide: bool

    def findings(self, subject: Piece, scene: Scene) -> list[Finding]:
        shape, top, line = subject.extent, subject.body.top, None
        if not self.wide:
            size, bounds = top, HeightLimit(self.relation, self.inches).bounds(scene.game)
        else:
            size = 2 * radius_of(shape)
            bounds = size_bounds(self.relation, self.inches, Axis.HORIZONTAL, scene.game)
            if isinstance(shape, Outline):
                line = Gap((*shape.widest[0], 0.0), (*shape.widest[1], 0.0))
                size = line.horizontal
        ok, margin = bounds.allow(size), bounds.margin(size)
        by = shortfall(ok, margin, size < bounds.low).replace("too far", "too much")
        message = (
            f"{subject.label} is {inches(size, self.inches)} {'wide' if self.wide else 'high'}; "
            f"it must be {self.relation} {stated_limit(self.inches, self.text)} ({by})"
        )
        finding = Finding(self.text, (subject.id,), ok, message, gap=line)
        finding.ruling = "widest-point" if self.wide else None
        return [finding.set_figures(size, self.inches, margin, scene.tolerance)]

    def mask(self, subject: Piece, spots: Spots, scene: Scene, spare: float = 0.0) -> Mask:
        if self.wide:
            return np.full(spots.x.shape, self.holds(subject, scene))
        return HeightLimit(self.relation, self.inches).bounds(scene.game).allow(spots.z)

    def region(self, subject: Piece, height: float, scene: Scene) -> BaseGeometry:
        anywhere = Spots(np.zeros(1), np.zeros(1), np.full(1, height))
        return (
            scene.ground.table.shape.drawing if self.mask(subject, anywhere, scene)[0] else NOWHERE
        )

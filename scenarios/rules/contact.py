"""Rules about touching something, and about the edge of the platform underfoot."""

from dataclasses import dataclass, replace

import numpy as np
from shapely.geometry.base import BaseGeometry

from geometry import TAPE, Mask, Spots, merged, only_areas
from scenarios.board import Axis, Finding, Piece, Scene, Surface
from scenarios.rules.bounds import Relation
from scenarios.rules.ranges import Range
from scenarios.rules.rule import Anchored, Rule
from scenarios.rules.surfaces import OnSurface
from scenarios.rules.targets import edge_of
from scenarios.text import inches


@dataclass(frozen=True)
class Touching(Anchored):
    """No more than a tape mark lies between the two, counting the whole of a marker."""

    @property
    def reach(self) -> float:
        return TAPE

    @property
    def _range(self) -> Range:
        return Range(self.text, self.target, Relation.WITHIN, TAPE)

    def finding_to(self, anchor: Piece, subject: Piece, scene: Scene) -> Finding:
        found = self._range.finding_to(_whole(anchor), _whole(subject), _by_eye(scene))
        apart = found.measured or 0.0
        if found.ok:
            message = f"{subject.label} touches {anchor.label}"
        else:
            message = (
                f"{subject.label} is {inches(apart, TAPE)} from {anchor.label}; it must be touching"
            )
        ruling = "touching" if found.ok and apart else None
        return replace(
            found, message=message, ruling=ruling, close=found.close and apart > TAPE / 2
        )

    def mask_to(
        self, anchor: Piece, subject: Piece, spots: Spots, scene: Scene, spare: float
    ) -> Mask:
        pieces = _whole(anchor), _whole(subject)
        return self._range.mask_to(*pieces, spots, _by_eye(scene), min(spare, 0.0))

    def region_to(self, anchor: Piece, subject: Piece, height: float, scene: Scene) -> BaseGeometry:
        return self._range.region_to(_whole(anchor), _whole(subject), height, _by_eye(scene))


def _whole(piece: Piece) -> Piece:
    return replace(piece, body=replace(piece.body, shape=piece.extent))


def _by_eye(scene: Scene) -> Scene:
    """Touching is seen and not measured, so no rounding or terrain comes into it."""
    if not (scene.game.rounds_down or scene.game.terrain_lengthens):
        return replace(scene, placing=False)
    game = replace(scene.game, rounds_down=False, terrain_lengthens=False)
    return replace(scene, ground=replace(scene.ground, game=game), placing=False)


@dataclass(frozen=True)
class FromItsEdge(Rule):
    """On a platform, and at some distance across from that platform's own edge."""

    distance: Range

    @property
    def needs_platform(self) -> bool:
        return True

    def allows_surface(self, surface: Surface, scene: Scene) -> bool:
        return surface.is_platform

    def findings(self, subject: Piece, scene: Scene) -> list[Finding]:
        under = [top for top in scene.ground.surfaces_under(subject.at) if top.is_platform]
        standing = OnSurface(self.text, floor=False).findings(subject, scene)
        if not standing[0].ok:
            return standing
        found = [self._across.finding_to(_edge(top, scene), subject, scene) for top in under]
        return [max(found, key=lambda finding: finding.ok)]

    def mask(self, subject: Piece, spots: Spots, scene: Scene, spare: float = 0.0) -> Mask:
        keep = np.zeros(spots.x.shape, bool)
        for top in scene.ground.platforms:
            on = self._on(top).mask(subject, spots, scene, spare)
            on[on] = self._across.mask_to(_edge(top, scene), subject, spots.only(on), scene, spare)
            keep |= on
        return keep

    def region(self, subject: Piece, height: float, scene: Scene) -> BaseGeometry:
        return merged(
            [
                only_areas(on & self._across.region_to(_edge(top, scene), subject, height, scene))
                for top in scene.ground.platforms
                if not (on := self._on(top).region(subject, height, scene)).is_empty
            ]
        )

    def mask_errs_outward(self, scene: Scene) -> bool:
        return self.distance.mask_errs_outward(scene)

    @property
    def _across(self) -> Range:
        return replace(self.distance, text=self.text, axis=Axis.HORIZONTAL)

    def _on(self, top: Surface) -> OnSurface:
        return OnSurface(self.text, floor=False, name=top.id)


def _edge(top: Surface, scene: Scene) -> Piece:
    return edge_of(next(piece for piece in scene.ground.tops if piece.id == top.id))

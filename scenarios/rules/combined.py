"""Rules made of other rules: one or another, two to the same thing, and the opposite of one."""

import math
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from shapely.geometry.base import BaseGeometry

from geometry import Disc, Mask, Spots, merged, only_areas
from scenarios.board import Finding, Piece, Scene, Surface
from scenarios.rules.rule import Anchored, Rule, Rules, findings_for


@dataclass(frozen=True)
class Either(Rule):
    """All the rules of at least one option hold."""

    options: tuple[Rules, ...]

    @property
    def parts(self) -> Rules:
        return tuple(rule for option in self.options for rule in option)

    def findings(self, subject: Piece, scene: Scene) -> list[Finding]:
        return [self.best_of([findings_for(option, subject, scene) for option in self.options])]

    def best_of(self, found: list[list[Finding]]) -> Finding:
        """One finding from those of each option: the best, which if broken tells of them all."""
        weakest = [min(findings, key=_strength) for findings in found]
        best = replace(max(weakest, key=_strength), rule=self.text)
        if not best.ok:
            best.message = ". Or else: ".join(finding.message for finding in weakest)
        return best

    def mask(self, subject: Piece, spots: Spots, scene: Scene, spare: float = 0.0) -> Mask:
        masks = [[r.mask(subject, spots, scene, spare) for r in option] for option in self.options]
        return np.asarray(np.any([np.all(each, axis=0) for each in masks], axis=0))

    def region(self, subject: Piece, height: float, scene: Scene) -> BaseGeometry:
        regions = [[rule.region(subject, height, scene) for rule in each] for each in self.options]
        return merged([_common(each) for each in regions])

    def is_fixed(self, subject: Piece, scene: Scene) -> bool:
        return all(rule.is_fixed(subject, scene) for rule in self.parts)

    def ignores_height(self, scene: Scene) -> bool:
        return all(rule.ignores_height(scene) for rule in self.parts)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name for rule in self.parts for name in rule.names)

    @property
    def needs_platform(self) -> bool:
        return all(any(rule.needs_platform for rule in option) for option in self.options)

    def allows_surface(self, surface: Surface, scene: Scene) -> bool:
        return any(all(r.allows_surface(surface, scene) for r in each) for each in self.options)

    def without_height(self) -> Self:
        flat = (tuple(rule.without_height() for rule in option) for option in self.options)
        return replace(self, options=tuple(flat))

    def mask_errs_outward(self, scene: Scene) -> bool:
        return all(rule.mask_errs_outward(scene) for rule in self.parts)

    def binds_before(self, arrivals: set[str], subject: Piece, scene: Scene) -> bool:
        return all(rule.binds_before(arrivals, subject, scene) for rule in self.parts)


@dataclass(frozen=True)
class Together(Anchored):
    """Distances that are all to one and the same anchor, such as one across and one up."""

    ranges: tuple[Anchored, ...]

    @property
    def reach(self) -> float:
        return min(rule.reach for rule in self.ranges)

    def finding_to(self, anchor: Piece, subject: Piece, scene: Scene) -> Finding:
        found = [rule.finding_to(anchor, subject, scene) for rule in self.ranges]
        message = "; and ".join(finding.message for finding in found)
        return replace(min(found, key=_strength), rule=self.text, message=message)

    def mask_to(
        self, anchor: Piece, subject: Piece, spots: Spots, scene: Scene, spare: float
    ) -> Mask:
        masks = [rule.mask_to(anchor, subject, spots, scene, spare) for rule in self.ranges]
        return np.asarray(np.all(masks, axis=0))

    def region_to(self, anchor: Piece, subject: Piece, height: float, scene: Scene) -> BaseGeometry:
        return _common([rule.region_to(anchor, subject, height, scene) for rule in self.ranges])

    def without_height(self) -> Self:
        return replace(self, ranges=tuple(rule.without_height() for rule in self.ranges))

    def mask_errs_outward(self, scene: Scene) -> bool:
        return all(rule.mask_errs_outward(scene) for rule in self.ranges)


@dataclass(frozen=True)
class Never(Anchored):
    """Another rule holds to none of the anchors: "outside every ruin"."""

    forbidden: Anchored

    @classmethod
    def of(cls, rule: Anchored) -> Self:
        return cls(f"not {rule.text}", rule.target, rule)

    @property
    def keeps_away(self) -> bool:
        return True

    def finding_to(self, anchor: Piece, subject: Piece, scene: Scene) -> Finding:
        return _reversed(self.forbidden.finding_to(anchor, subject, scene), self)

    def mask_to(
        self, anchor: Piece, subject: Piece, spots: Spots, scene: Scene, spare: float
    ) -> Mask:
        return ~self.forbidden.mask_to(anchor, subject, spots, scene, -spare)

    def region_to(self, anchor: Piece, subject: Piece, height: float, scene: Scene) -> BaseGeometry:
        forbidden = self.forbidden.region_to(anchor, subject, height, scene)
        return only_areas(scene.ground.table.shape.drawing.difference(forbidden))

    def without_height(self) -> Self:
        return replace(self, forbidden=self.forbidden.without_height())

    def mask_errs_outward(self, scene: Scene) -> bool:
        return False  # that needs the forbidden rule's mask to err inward, which none promises


@dataclass(frozen=True)
class ByItsCentre(Anchored):
    """Another rule, measured from the subject's centre and not from its base."""

    rule: Anchored

    @property
    def keeps_away(self) -> bool:
        return self.rule.keeps_away

    @property
    def reach(self) -> float:
        return self.rule.reach

    def finding_to(self, anchor: Piece, subject: Piece, scene: Scene) -> Finding:
        return replace(self.rule.finding_to(anchor, _centre_of(subject), scene), rule=self.text)

    def mask_to(
        self, anchor: Piece, subject: Piece, spots: Spots, scene: Scene, spare: float
    ) -> Mask:
        return self.rule.mask_to(anchor, _centre_of(subject), spots, scene, spare)

    def region_to(self, anchor: Piece, subject: Piece, height: float, scene: Scene) -> BaseGeometry:
        return self.rule.region_to(anchor, _centre_of(subject), height, scene)

    def without_height(self) -> Self:
        return replace(self, rule=self.rule.without_height())

    def mask_errs_outward(self, scene: Scene) -> bool:
        return self.rule.mask_errs_outward(scene)


def _centre_of(piece: Piece) -> Piece:
    body = replace(piece.body, shape=Disc(piece.at[:2]))
    return replace(piece, body=body, token=None, title=f"the centre of {piece.label}")


@dataclass(frozen=True)
class NotOn(Rule):
    """The subject does not stand on the surfaces that another rule names."""

    forbidden: Rule

    def findings(self, subject: Piece, scene: Scene) -> list[Finding]:
        return [_reversed(finding, self) for finding in self.forbidden.findings(subject, scene)]

    def mask(self, subject: Piece, spots: Spots, scene: Scene, spare: float = 0.0) -> Mask:
        return ~self.forbidden.mask(subject, spots, scene)

    def region(self, subject: Piece, height: float, scene: Scene) -> BaseGeometry:
        forbidden = self.forbidden.region(subject, height, scene)
        return only_areas(scene.ground.table.shape.drawing.difference(forbidden))

    @property
    def names(self) -> tuple[str, ...]:
        return self.forbidden.names

    def mask_errs_outward(self, scene: Scene) -> bool:
        return False


def _strength(finding: Finding) -> tuple[bool, float]:
    unmeasured = math.inf if finding.ok else -math.inf
    return finding.ok, unmeasured if finding.margin is None else finding.margin


def _common(regions: list[BaseGeometry]) -> BaseGeometry:
    common = regions[0]
    for region in regions[1:]:
        common = only_areas(common.intersection(region))
    return common


def _reversed(finding: Finding, rule: Rule) -> Finding:
    """The finding of a forbidden rule, without what it says must be."""
    facts = [part for part in finding.message.split("; ") if not part.startswith("it must be")]
    message = "; ".join([*facts, f"it must not be {rule.text.removeprefix('not ')}"])
    margin = finding.margin and -finding.margin
    return replace(finding, rule=rule.text, ok=not finding.ok, message=message, margin=margin)

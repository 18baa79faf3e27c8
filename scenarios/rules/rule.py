"""What every rule offers, and how a rule that measures to a target combines its pieces."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

import numpy as np
from shapely.geometry.base import BaseGeometry

from geometry import Mask, Spots, merged, only_areas
from scenarios.board import MARKER_KINDS, Finding, Piece, Scene, Surface
from scenarios.rules.distance_limit import DistanceLimit
from scenarios.rules.targets import How, Target, singulars


@dataclass(frozen=True)
class Rule(ABC):
    """One clause of a phrase.

    For ``mask`` and ``region`` the subject says what is being placed; where it stands now is
    ignored, and a base that is not round counts as the circle round it.

    The engine knows a rule only by these methods. A new kind overrides each one whose default
    is not true of it.
    """

    text: str
    # The sentence that it was read from, where `text` is our own wording of a part of that.
    sentence: str = field(default="", compare=False, kw_only=True)
    fixes_the_spot: ClassVar[bool] = False  # the subject goes on an anchor, even off the grid

    @property
    def draws_near(self) -> bool:
        """Whether it puts the subject on or near something."""
        return self.fixes_the_spot

    @abstractmethod
    def findings(self, subject: Piece, scene: Scene) -> list[Finding]:
        """At least one finding. The rule is kept when all of them are ``ok``."""

    @abstractmethod
    def mask(self, subject: Piece, spots: Spots, scene: Scene, spare: float = 0.0) -> Mask:
        """Which spots keep the rule with ``spare`` inches in hand.

        A negative spare errs outward: it passes every spot that is that near, horizontally,
        to one that keeps the rule.
        """

    @abstractmethod
    def region(self, subject: Piece, height: float, scene: Scene) -> BaseGeometry:
        """Where on the table a centre at that height keeps the rule."""

    def is_fixed(self, subject: Piece, scene: Scene) -> bool:
        """Whether it allows the same spots wherever the markers and fighters stand."""
        return True

    def ignores_height(self, scene: Scene) -> bool:
        """Whether its region is the same at every height."""
        return False

    @property
    def names(self) -> tuple[str, ...]:
        """Its words that only a scenario or a layout can give a meaning to."""
        return ()

    @property
    def depends_on_the_placer(self) -> bool:
        """Whether it says "your" or "enemy", and so needs a side to place its subject."""
        return bool(re.search(r"(?i)\b(your|their|friendly|enemy)\b", self.text))

    @property
    def needs_platform(self) -> bool:
        return False

    def allows_surface(self, surface: Surface, scene: Scene) -> bool:
        return True

    def limit_to(self, anchor: Piece, subject: Piece, scene: Scene) -> DistanceLimit | None:
        """The readings that it allows, if that is all it says. They give proofs and side views."""
        return None

    def limits(self, subject: Piece, scene: Scene) -> list[DistanceLimit] | None:
        """The whole rule as limits that must each hold, if it can be put that way."""
        return None

    def without_height(self) -> Self:
        """The rule for a range that is a cylinder; itself, where that changes nothing."""
        return self

    def mask_errs_outward(self, scene: Scene) -> bool:
        """Whether a proof may rest on its mask on this table."""
        return True

    def binds_before(self, arrivals: set[str], subject: Piece, scene: Scene) -> bool:
        """Whether a spot that breaks it without those pieces breaks it with them, anywhere."""
        return self.is_fixed(subject, scene)

    def holds(self, subject: Piece, scene: Scene) -> bool:
        return all(finding.ok for finding in self.findings(subject, scene))


Rules = tuple[Rule, ...]


@dataclass(frozen=True)
class Anchored(Rule):
    """A rule about the subject and a target. Subclasses deal with one anchor at a time."""

    target: Target
    needs_contact: ClassVar[bool] = False  # nothing that is clear of the anchor keeps it

    @abstractmethod
    def finding_to(self, anchor: Piece, subject: Piece, scene: Scene) -> Finding: ...

    @abstractmethod
    def mask_to(
        self, anchor: Piece, subject: Piece, spots: Spots, scene: Scene, spare: float
    ) -> Mask: ...

    @abstractmethod
    def region_to(
        self, anchor: Piece, subject: Piece, height: float, scene: Scene
    ) -> BaseGeometry: ...

    @property
    def keeps_away(self) -> bool:
        return False

    @property
    def reach(self) -> float:
        """The greatest distance that it states, if any."""
        return math.inf

    @property
    def keeps_near(self) -> bool:
        return self.reach < math.inf

    @property
    def draws_near(self) -> bool:
        return self.fixes_the_spot or self.keeps_near

    @property
    def easiest_height(self) -> float | None:
        """One at which it allows every spot that it allows at any height, if that is known."""
        return None

    def dimension(self, subject: Piece, scene: Scene) -> tuple[str, float] | None:
        """The words and the length of an arrow that shows it from above."""
        return None

    @property
    def names(self) -> tuple[str, ...]:
        return self.target.names

    def limits(self, subject: Piece, scene: Scene) -> list[DistanceLimit] | None:
        anchors = self.anchors(subject, scene)
        only_one = len(anchors) == 1 and self.target.how is not How.DIFFERENT
        if not (only_one or self.binds_every_anchor(scene)):
            return None
        limits = [limit for a in anchors if (limit := self.limit_to(a, subject, scene))]
        return limits if len(limits) == len(anchors) else None

    def binds_before(self, arrivals: set[str], subject: Piece, scene: Scene) -> bool:
        sources = {piece.id for piece in self.target.sources(subject, scene)}
        return arrivals.isdisjoint(sources) or self.binds_every_anchor(scene)

    def is_fixed(self, subject: Piece, scene: Scene) -> bool:
        anchors = self.target.anchors(subject, scene)
        return (
            bool(anchors)
            and self.target.how is not How.DIFFERENT
            and self.target.stays_put(subject, scene)
        )

    def binds_every_anchor(self, scene: Scene) -> bool:
        """Whether the rule must hold to every anchor, rather than to some one."""
        if scene.undecided:  # a pick still to come may be any one of its options
            picks = scene.undecided.difference(MARKER_KINDS)
            if any(picks.intersection(singulars(name)) for name in self.target.names):
                return False
        return self.target.how is How.EVERY or (self.target.how is How.ANY and self.keeps_away)

    def anchors(self, subject: Piece, scene: Scene) -> list[Piece]:
        anchors = self.target.anchors(subject, scene)
        return self._free(anchors, scene) if self.target.how is How.DIFFERENT else anchors

    def findings(self, subject: Piece, scene: Scene) -> list[Finding]:
        found = [self.finding_to(a, subject, scene) for a in self.anchors(subject, scene)]
        for finding in found if self.target.ruling else ():
            finding.ruling = finding.ruling or self.target.ruling
        if not found:
            ok = self._kept_with_no_anchor(subject, scene)
            message = f"{subject.label} has nothing to measure to for '{self.text}'"
            return [Finding(self.text, (subject.id,), ok, message + (" yet" if ok else ""))]
        if self.binds_every_anchor(scene):
            return found
        best = max(found, key=lambda finding: (finding.ok, finding.margin or 0.0))
        if self.target.how is How.DIFFERENT and not best.ok:
            best = replace(best, message=f"{best.message}; that is the nearest one still free")
        return [best]

    def mask(self, subject: Piece, spots: Spots, scene: Scene, spare: float = 0.0) -> Mask:
        anchors = self.anchors(subject, scene)
        if not anchors:
            return np.full(spots.x.shape, self._kept_with_no_anchor(subject, scene))
        masks = [self.mask_to(anchor, subject, spots, scene, spare) for anchor in anchors]
        combine = np.logical_and if self.binds_every_anchor(scene) else np.logical_or
        return np.asarray(combine.reduce(masks))

    def region(self, subject: Piece, height: float, scene: Scene) -> BaseGeometry:
        anchors = self.anchors(subject, scene)
        if anchors and self.binds_every_anchor(scene):
            return self._region_to_all(anchors, subject, height, scene)
        if not anchors and self._kept_with_no_anchor(subject, scene):
            return scene.ground.table.shape.drawing
        return merged([self.region_to(anchor, subject, height, scene) for anchor in anchors])

    def _region_to_all(
        self, anchors: list[Piece], subject: Piece, height: float, scene: Scene
    ) -> BaseGeometry:
        region = scene.ground.table.shape.drawing
        for anchor in anchors:
            region = only_areas(region.intersection(self.region_to(anchor, subject, height, scene)))
        return region

    def _kept_with_no_anchor(self, subject: Piece, scene: Scene) -> bool:
        if self.target.how is How.DIFFERENT:
            return False
        return self.binds_every_anchor(scene) or self.target.includes(subject)

    def _free(self, anchors: list[Piece], scene: Scene) -> list[Piece]:
        """The anchors that the step's earlier placements can each do without."""
        anchors = [anchor for anchor in anchors if anchor not in scene.same_step]
        claims = [
            {anchor.id for anchor in anchors if self.finding_to(anchor, earlier, scene).ok}
            for earlier in scene.same_step
        ]
        served = _most_served(claims)
        return [a for a in anchors if _most_served([c - {a.id} for c in claims]) == served]


def findings_for(rules: Iterable[Rule], subject: Piece, scene: Scene) -> list[Finding]:
    return [finding for rule in rules for finding in rule.findings(subject, scene)]


def anchored(rules: Iterable[object]) -> list[Anchored]:
    """Those that measure to a target."""
    return [rule for rule in rules if isinstance(rule, Anchored)]


def _most_served(claims: list[set[str]]) -> int:
    """How many claimants can each have an anchor of their own (Kuhn's bipartite matching)."""
    holder: dict[str, int] = {}

    def serve(claimant: int, tried: set[str]) -> bool:
        for anchor in claims[claimant]:
            if anchor not in tried:
                tried.add(anchor)
                if anchor not in holder or serve(holder[anchor], tried):
                    holder[anchor] = claimant
                    return True
        return False

    return sum(serve(claimant, set()) for claimant in range(len(claims)))

"""The placements that are left, as limits on each piece alone and on pairs of them.

A rule that cannot be put that way is left out. So the puzzle is never harder than the setup:
no solution proves a dead end, while a solution must still be judged.
"""

import math
from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from geometry import Disc, Floats, Mask, Point3, Spots, radius_of
from scenarios.board import Axis, Piece, Scene, tape_runs_straight
from scenarios.model import Layout, Pick, Place, PlaceTerrain, Roll
from scenarios.rules import STANDING, Anchored, Bounds, DistanceLimit, Rule, Rules, unwritten_rules
from scenarios.search.deadline import keep_to
from scenarios.setup.progress import Setup
from scenarios.setup.regions import placement_rules, written_rules

_MOST_PIECES = 80


class PairLimit(NamedTuple):
    """A limit on the distance between two pieces that are both still to come."""

    bounds: Bounds
    axis: Axis
    bases: float  # how much of the line between their centres the tape leaves out
    text: str  # of its rule

    def reading(self, across: Floats, up: Floats) -> Floats:
        """What the tape reads when their centres are that far apart."""
        if self.axis is Axis.VERTICAL:
            return abs(up) + 0 * across
        across = np.maximum(across - self.bases, 0.0)
        return across if self.axis is Axis.HORIZONTAL else np.sqrt(across * across + up * up)


@dataclass(frozen=True)
class OpenPlacement:
    """A placement still to come, with the rules that it must keep to what already stands."""

    index: int  # of its turn
    subject: Piece
    scene: Scene
    rules: Rules

    def mask(self, spots: Spots, spare: float = 0.0) -> Mask:
        keep = np.ones(len(spots.x), bool)
        for rule in reversed(self.rules):
            keep[keep] = rule.mask(self.subject, spots.only(keep), self.scene, spare)
        return keep

    def is_like(self, other: "OpenPlacement") -> bool:
        """Whether the two may take the same spots, though different players may place them."""
        mine, theirs = replace(self.scene, player=None), replace(other.scene, player=None)
        return (
            replace(self.subject, id="") == replace(other.subject, id="")
            and (self.rules, mine) == (other.rules, theirs)
            and (
                self.scene.player == other.scene.player
                or all(self._means_the_same(rule, other) for rule in self.rules)
            )
        )

    def _means_the_same(self, rule: Rule, other: "OpenPlacement") -> bool:
        if not isinstance(rule, Anchored):
            return rule in unwritten_rules(self.scene.game) or rule.is_fixed(
                self.subject, self.scene
            )
        return rule.anchors(self.subject, self.scene) == rule.anchors(other.subject, other.scene)

    def limits(self) -> list[DistanceLimit]:
        """Each distance that it must keep to one particular thing."""
        return [each for rule in self.rules for each in rule.limits(self.subject, self.scene) or ()]


@dataclass
class Puzzle:
    setup: Setup
    pieces: list[OpenPlacement] = field(default_factory=list)
    # The pairs that each link binds, as positions in `pieces`, the earlier first.
    links: dict[PairLimit, list[tuple[int, int]]] = field(default_factory=lambda: defaultdict(list))
    deadline: float = math.inf  # for whatever works on it

    def layout_with(self, spots: list[Point3]) -> Layout:
        setup = self.setup
        for piece, at in zip(self.pieces, spots, strict=True):
            setup = Setup(setup.placed(piece.index, at))
        return setup.layout

    def twins(self, first: int = 0) -> list[list[int]]:
        """Runs of pieces, from ``first`` on, that could swap places in any solution."""
        partners: list[set[tuple[PairLimit, int]]] = [set() for _ in self.pieces]
        for link, pairs in self.links.items():
            for a, b in pairs:
                partners[a].add((link, b))
                partners[b].add((link, a))

        def alike(a: int, b: int) -> bool:
            one, other = self.pieces[a], self.pieces[b]
            swapped = {(link, a if n == b else n) for link, n in partners[a]}
            return swapped == partners[b] and one.is_like(other)

        runs: list[list[int]] = []
        for n in range(first, len(self.pieces)):
            if runs and alike(runs[-1][-1], n):
                runs[-1].append(n)
            else:
                runs.append([n])
        return runs


def puzzle_of(setup: Setup, deadline: float = math.inf) -> Puzzle:
    """The placements up to the next roll or feature, since nobody knows what that will add."""
    puzzle, coming = Puzzle(setup, deadline=deadline), list[int]()
    for index, turn in enumerate(setup.turns):
        unknown = not turn.taken and isinstance(turn.step, Roll | PlaceTerrain)
        if len(coming) == _MOST_PIECES or unknown:
            break
        if not turn.taken and isinstance(turn.step, Place):
            coming.append(index)
    # With stand-ins on the table, each rule can say which of them it would measure to.
    full = setup.with_stand_ins(coming)
    stand_ins = {piece.id for n in coming if (piece := full.turns[n].piece)}
    positions: dict[str, int] = {}
    for index in (n for n in coming if not setup.turns[n].optional):
        keep_to(deadline)
        subject, later = full.subject(index), full.scene_at(index)
        scene, kept = setup.scene_at(index), []
        for rule in _known_rules(setup, index, subject, scene):
            if rule.binds_before(stand_ins, subject, later):
                kept.append(rule)
            for limit in rule.limits(subject, later) or ():
                if limit.anchor.id in positions and isinstance(limit.anchor.body.shape, Disc):
                    pair = positions[limit.anchor.id], len(positions)
                    puzzle.links[_pair_limit(limit, subject, scene)].append(pair)
        positions[subject.id] = len(positions)
        puzzle.pieces.append(OpenPlacement(index, subject, scene, tuple(kept)))
    return puzzle


def _known_rules(setup: Setup, index: int, subject: Piece, scene: Scene) -> Rules:
    step, layout = setup.turns[index].step, setup.layout
    assert isinstance(step, Place)
    waiting = [turn.step for turn in setup.turns[:index] if not turn.taken]
    if not isinstance(subject.body.shape, Disc):  # a mask takes it for the circle round it
        return (STANDING,)
    unwritten = unwritten_rules(scene.game)
    if any(isinstance(earlier, Pick) and not earlier.shapes_the_table for earlier in waiting):
        return unwritten
    if (step.otherwise is not None or step.prefer) and waiting:
        settled = all(rule.is_fixed(subject, scene) for rule in written_rules(step, layout))
        if scene.undecided or not settled:
            return unwritten
    rules = placement_rules(step, subject, scene, layout)
    return tuple(rule for rule in rules if rule.mask_errs_outward(scene))


def _pair_limit(limit: DistanceLimit, subject: Piece, scene: Scene) -> PairLimit:
    own, theirs = radius_of(subject.body.shape), radius_of(limit.anchor.body.shape)
    bases = theirs - own if limit.wholly else theirs + own
    # Where terrain lengthens the tape, two pieces may be nearer than it reads, but never farther.
    straight = tape_runs_straight(scene.ground)
    bounds = limit.bounds if straight else limit.bounds._replace(low=-math.inf)
    return PairLimit(bounds, limit.axis, bases, limit.text)

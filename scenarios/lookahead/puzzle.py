"""The placements that are left, as limits on each piece alone and on pairs of them.

A rule that cannot be put that way is left out. So the puzzle is never harder than the setup:
no solution proves a dead end, while a solution must still be judged.
"""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from geometry.shapes import Oval, Point3
from geometry.tolerance import Floats, Mask
from scenarios.layout import Layout
from scenarios.measuring import Axis, axis_between, tape_runs_straight
from scenarios.pieces import Piece
from scenarios.rules.limits import Bounds
from scenarios.rules.ranges import Range
from scenarios.rules.rule import Anchored, Rule, Spots, radius_of
from scenarios.rules.standing import STANDING, unwritten_rules
from scenarios.rules.targets import SpotBy
from scenarios.scene import Scene
from scenarios.setup.regions import placement_rules, written_rules
from scenarios.setup.steps import Pick, Place, Roll, Rules
from scenarios.setup.turns import Setup

_MOST_PIECES = 80


class Link(NamedTuple):
    """A limit on the distance between two pieces that are both still to come."""

    bounds: Bounds
    axis: Axis
    bases: float  # how much of the line between their centres the tape leaves out
    rule: Range

    def reading(self, across: Floats, up: Floats) -> Floats:
        """What the tape reads when their centres are that far apart."""
        if self.axis is Axis.VERTICAL:
            return abs(up) + 0 * across
        across = np.maximum(across - self.bases, 0.0)
        return across if self.axis is Axis.HORIZONTAL else np.sqrt(across * across + up * up)


@dataclass(frozen=True)
class Open:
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

    def tethers(self) -> list[tuple[Range, Piece, Bounds, Axis]]:
        """Each distance that it must keep to one particular thing."""
        found = []
        for rule in self.rules:
            if isinstance(rule, Range):
                anchors = rule.anchors(self.subject, self.scene)
                for anchor in anchors if rule.binds_each(anchors, self.scene) else ():
                    axis = axis_between(self.subject, anchor, self.scene.game, rule.axis)
                    found.append((rule, anchor, rule.bounds(self.subject, axis, self.scene), axis))
        return found


@dataclass
class Puzzle:
    setup: Setup
    pieces: list[Open] = field(default_factory=list)
    # The pairs that each link binds, as positions in `pieces`, the earlier first.
    links: dict[Link, list[tuple[int, int]]] = field(default_factory=lambda: defaultdict(list))

    def layout_with(self, spots: list[Point3]) -> Layout:
        setup = self.setup
        for piece, at in zip(self.pieces, spots, strict=True):
            setup = Setup(setup.placed(piece.index, at))
        return setup.layout

    def twins(self, first: int = 0) -> list[list[int]]:
        """Runs of pieces, from ``first`` on, that could swap places in any solution."""
        partners: list[set[tuple[Link, int]]] = [set() for _ in self.pieces]
        for link, pairs in self.links.items():
            for a, b in pairs:
                partners[a].add((link, b))
                partners[b].add((link, a))

        def alike(a: int, b: int) -> bool:
            one, other = self.pieces[a], self.pieces[b]
            swapped = {(link, a if n == b else n) for link, n in partners[a]}
            return (
                swapped == partners[b]
                and replace(one.subject, id="") == replace(other.subject, id="")
                and (one.rules, one.scene) == (other.rules, other.scene)
            )

        runs: list[list[int]] = []
        for n in range(first, len(self.pieces)):
            if runs and alike(runs[-1][-1], n):
                runs[-1].append(n)
            else:
                runs.append([n])
        return runs


def puzzle_of(setup: Setup) -> Puzzle:
    """The placements up to the next roll, since nobody knows what that will add."""
    puzzle, coming = Puzzle(setup), list[int]()
    for index, turn in enumerate(setup.turns):
        if len(coming) == _MOST_PIECES or (not turn.taken and isinstance(turn.step, Roll)):
            break
        if not turn.taken and isinstance(turn.step, Place):
            coming.append(index)
    # With stand-ins on the table, each rule can say which of them it would measure to.
    full = setup.with_stand_ins(coming)
    stand_ins = {piece.id for n in coming if (piece := full.turns[n].piece)}
    positions: dict[str, int] = {}
    for index in (n for n in coming if not setup.turns[n].optional):
        subject, later = full.subject(index), full.scene_at(index)
        scene, kept = setup.scene_at(index), []
        for rule in _known_rules(setup, index, subject, scene):
            if _holds_already(rule, subject, later, stand_ins):
                kept.append(rule)
            if isinstance(rule, Range):
                for link, anchor in _links(rule, subject, later):
                    if anchor.id in positions:
                        puzzle.links[link].append((positions[anchor.id], len(positions)))
        positions[subject.id] = len(positions)
        puzzle.pieces.append(Open(index, subject, scene, tuple(kept)))
    return puzzle


def _known_rules(setup: Setup, index: int, subject: Piece, scene: Scene) -> Rules:
    step, layout = setup.turns[index].step, setup.layout
    assert isinstance(step, Place)
    waiting = [turn.step for turn in setup.turns[:index] if not turn.taken]
    if isinstance(subject.body.shape, Oval):  # a mask takes it for the circle round it
        return (STANDING,)
    unwritten = unwritten_rules(scene.game)
    if any(isinstance(earlier, Pick) and not earlier.shapes_the_table for earlier in waiting):
        return unwritten
    if step.otherwise is not None and waiting:
        settled = all(rule.is_fixed(subject, scene) for rule in written_rules(step, layout))
        if scene.undecided or not settled:
            return unwritten
    rules = placement_rules(step, subject, scene, layout)
    if not tape_runs_straight(scene.ground):  # terrain can only lengthen a distance
        return tuple(r for r in rules if not isinstance(r, Range) or r.relation.keeps_near)
    return rules


def _holds_already(rule: Rule, subject: Piece, later: Scene, stand_ins: set[str]) -> bool:
    """Whether the rule binds with only today's pieces on the table, whatever else arrives."""
    if not isinstance(rule, Anchored):
        return True
    target = rule.target.other if isinstance(rule.target, SpotBy) else rule.target
    if not any(anchor.id in stand_ins for anchor in target.anchors(subject, later)):
        return True
    return rule.binds_every_anchor(later)


def _links(rule: Range, subject: Piece, scene: Scene) -> list[tuple[Link, Piece]]:
    anchors = rule.anchors(subject, scene)
    if not rule.binds_each(anchors, scene):
        return []
    own = radius_of(subject.body.shape) * (-1 if rule.is_wholly(scene) else 1)
    found = []
    for anchor in (anchor for anchor in anchors if not isinstance(anchor.body.shape, Oval)):
        axis = axis_between(subject, anchor, scene.game, rule.axis)
        bases = own + radius_of(anchor.body.shape)
        found.append((Link(rule.bounds(subject, axis, scene), axis, bases, rule), anchor))
    return found

"""Taking the turns that a layout has left, at random, until its setup is complete."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from geometry import Disc, Mask, Point3, Spots
from scenarios.board import SUGGESTED, Piece, Scene, tape_runs_straight
from scenarios.model import Baggage, Layout, Pick, Place, Placement, Roll
from scenarios.rules import Rules
from scenarios.search.deadline import keep_to
from scenarios.search.spot_finder import (
    CLEARANCES,
    Clearance,
    exact_places,
    finder_for,
    likelihoods,
)
from scenarios.search.tape_error import survives_area_terrain
from scenarios.search.tape_marks import plainest
from scenarios.setup.baggage import with_baggage
from scenarios.setup.picks import legal_picks
from scenarios.setup.progress import Setup
from scenarios.setup.regions import placement_rules, written_rules
from scenarios.setup.turn_list import Turn
from scenarios.setup.verdict import judge

_TURNS = sorted(range(0, 360, 15), key=lambda degrees: degrees % 90 != 0)  # square ones first


class Stuck(NamedTuple):
    """The turn at which an attempt found nowhere to go."""

    turn: Turn
    depth: int
    hopeless: bool  # no random choice came before it, so trying again would change nothing

    def described(self, layout: Layout) -> str:
        step, steps = self.turn.step, layout.scenario.setup
        number = next((f"step {n}" for n, each in enumerate(steps, 1) if each is step), "the step")
        rules = written_rules(step, layout) if isinstance(step, Placement | Pick) else ()
        quoted = f" ({'; '.join(rule.text for rule in rules)})" if rules else ""
        return f"It failed at {number}: {self.turn}{quoted}."


@dataclass
class Filler:
    """Makes attempts at one clearance."""

    clearance: Clearance
    rng: np.random.Generator
    extras: bool = True  # take the optional turns too
    baggage: bool = True
    evenly: bool = False  # every legal spot is as likely as any other
    deadline: float = math.inf  # in this thread's processor time

    def attempt(self, layout: Layout, crowd: bool = False) -> Layout | Stuck:
        """One run through the turns. ``crowd`` packs pieces in, to leave room for the rest."""
        first, index, setup = True, 0, Setup(layout)
        begun = setup.groups_begun
        while index < len(setup.turns):
            turn = setup.turns[index]
            if not turn.taken and (not turn.optional or (self.extras and turn.group not in begun)):
                keep_to(self.deadline)
                after = self.take(setup, index, crowd)
                if after is None and not turn.optional:
                    return Stuck(turn, index, first)
                if after is not None:
                    first, setup = False, Setup(after)
            index += 1
        return setup.layout

    def take(self, setup: Setup, index: int, crowd: bool = False) -> Layout | None:
        """The layout after that turn. Placing terrain takes a collection, so is not done here."""
        turn, layout = setup.turns[index], setup.layout
        step = turn.step
        if isinstance(step, Place):
            pose = self._pose(setup, index, step, crowd)
            after = pose and setup.placed(index, *pose)
            return _newest_tagged(after) if after and step.suggests_a_map else after
        if isinstance(step, Roll):
            return setup.picked(index, str(self.rng.integers(len(step.results)) + 1))
        if isinstance(step, Pick):
            return self._pick(setup, index, step)
        if isinstance(step, Baggage) and turn.player and self.baggage:
            return with_baggage(step, turn.player, layout, self.rng)
        return None

    def _pick(self, setup: Setup, index: int, step: Pick) -> Layout | None:
        scene = setup.scene_at(index)
        picks = list(legal_picks(step, written_rules(step, setup.layout), scene))
        if not picks:
            return None
        weights = np.ones(len(picks))
        if step.what == "terrain" and not self.evenly:  # players fight over buildings, not statues
            weights = np.array([scene.find(name).extent.drawing.area ** 2 for (name,) in picks])
        return setup.picked(index, *picks[self.rng.choice(len(picks), p=weights / weights.sum())])

    def _pose(
        self, setup: Setup, index: int, step: Place, crowd: bool
    ) -> tuple[Point3, float] | None:
        """Where the piece goes, and by how many degrees it is turned."""
        scene, subject, number = (
            setup.scene_at(index),
            setup.subject(index),
            setup.turns[index].number,
        )
        rules = placement_rules(step, subject, scene, setup.layout)
        suggested = step.suggest[number] if number < len(step.suggest) else ()
        finder = finder_for(scene.ground, self.clearance)
        spots = finder.spots(suggested + rules, subject, scene, None if crowd else self.rng)
        # A suggested place is worth less clearance; a suggested distance is not.
        keep_suggestion = self.clearance.clear_of_pieces and exact_places(suggested, subject, scene)
        if suggested and not len(spots.x) and not keep_suggestion:
            spots = finder.spots(rules, subject, scene)
        if not len(spots.x):
            return None
        weights = np.ones(len(spots.x)) if self.evenly else likelihoods(spots, scene.ground)
        if crowd:
            weights = weights * self._outermost(spots)
        if not self.evenly and not exact_places(suggested + rules, subject, scene):
            wanted = weights > 0
            weights[wanted] *= plainest(spots.only(wanted))
        # A mask takes any base for the circle round it, so one that is not round may need turning.
        is_round = isinstance(subject.body.shape, Disc)
        choices = self.rng.choice(len(weights), 20, p=weights / weights.sum())
        for choice in dict.fromkeys(choices.tolist()):
            at = float(spots.x[choice]), float(spots.y[choice]), float(spots.z[choice])
            if is_round and tape_runs_straight(scene.ground):
                return at, 0.0
            for turn in (0.0,) if is_round else _TURNS:
                if self._keeps(rules, setup.subject(index, at, turn), scene):
                    return at, turn
        return None

    def _keeps(self, rules: Rules, subject: Piece, scene: Scene) -> bool:
        return all(
            finding.ok
            and (not self.clearance.spare or survives_area_terrain(finding, scene.ground))
            for rule in rules
            for finding in rule.findings(subject, scene)
        )

    def _outermost(self, spots: Spots) -> Mask:
        """The spots at one random side of the free area, which use up least of it."""
        east, south = self.rng.normal(size=2)
        reach = spots.x * east + spots.y * south
        return np.asarray(reach >= np.quantile(reach, 0.98))


def _newest_tagged(layout: Layout) -> Layout:
    *earlier, newest = layout.markers
    return replace(layout, markers=(*earlier, replace(newest, tags=(SUGGESTED,))))


def fill(
    layout: Layout,
    rng: np.random.Generator,
    clearances: Iterable[Clearance] = CLEARANCES,
    attempts: int = 60,
    extras: bool = True,
    baggage: bool = True,
    deadline: float = math.inf,
) -> Layout | Stuck:
    """The layout with its setup complete and checked, or the farthest that any attempt got.

    Nothing in the layout may be broken to begin with. Not finding one proves nothing.
    """
    setup = Setup(layout)
    farthest = Stuck(setup.turns[setup.to_come[0]], -1, False) if setup.to_come else None
    since = 0 if baggage and extras else setup.first_open  # baggage bears on every turn
    # Long setups get fewer attempts, so that giving up takes seconds whatever their length.
    attempts = max(2, min(attempts, 10 * attempts // max(len(setup.to_come), 1)))
    for clearance in clearances:
        filler = Filler(clearance, rng, extras, baggage, deadline=deadline)
        tries = attempts if clearance.grid == CLEARANCES[0].grid else attempts // 10 + 1
        for attempt in range(tries):
            made = filler.attempt(layout, crowd=attempt >= tries * 2 // 3)
            if isinstance(made, Layout):
                if judge(made, since=since).is_legal:
                    return made
            else:
                farthest = made if not farthest or made.depth > farthest.depth else farthest
                if made.hopeless:
                    break
    return farthest or layout

"""The state that a battle's events are folded over."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from geometry import TAPE
from scenarios.board import THREATS, Family, Finding, Piece, Scene, Surface
from scenarios.model import NOBODY, ROLES, Event, Layout
from scenarios.model.scoring.mechanisms import MechanismSpec
from scenarios.referee.initial_state import InitialState
from scenarios.referee.ledger import Entry, ForbiddenError, Prompt, Source
from scenarios.referee.state import IT, Damage, Outcome, PendingPlacement, PieceState, Status
from scenarios.rules import Rule, anchored, singulars
from scenarios.setup.regions import patches


class Battle:
    def __init__(self, layout: Layout, tolerance: float = TAPE) -> None:
        initial = InitialState(layout, tolerance)
        self.layout, self.game, self.scoring = initial.layout, layout.game, initial.scoring
        self.sides = initial.layout.sides
        self.things = {thing.id: thing for thing in initial.things()}
        self.marks = initial.marks(self.things)  # what each pick or choice has named
        self.unknowns = list(initial.open_picks())
        self.may_appear = initial.may_appear
        self._table = initial.table

        self.mechanisms: list[Mechanism[Any]] = []
        self.round = 0
        self.events: tuple[Event, ...] = ()  # all that this round lists
        self.initiative: str | None = None
        self.roll_off: str | None = None  # who won the latest
        self.rolls: list[Event] = []  # this round's, until an award uses them
        self.declared: dict[tuple[str, str], int] = {}  # this round's, by count and side
        self.declared_control: set[str] = set()
        self.pending: list[PendingPlacement] = []

        self.totals = dict.fromkeys(self.sides, 0)  # awards and corrections
        self.offsets = Counter[tuple[str, str]]()  # what earlier declarations add to a count
        self.tallies = Counter[tuple[str, str]]()  # whatever a mechanism keeps count of
        self.stand_ins: list[PieceState] = []  # fighters that events name only by their side
        self.damage_dealt: list[Damage] = []
        self.last_picker: dict[str, str | None] = {}  # by the pick's name
        self.refused: set[str] = set()  # the ids of placements that were forbidden
        self.out: set[str] = set()  # sides that have lost
        self.outcome: Outcome | None = None
        self.stalled = False  # a missing roll decides whether it goes on
        self.unplayed = 0  # events listed after its end

        self.ledger: list[Entry] = []
        self.placements: list[Finding] = []
        self.missing: list[tuple[Prompt, str | None]] = []  # with the side whose total needs it
        self.unreported: list[Prompt] = []  # asked for by the rules, but deciding nothing
        self.for_rewards: list[Prompt] = []  # needed by a reward alone
        self.rewards: dict[str, dict[str, int]] = {}
        self.extras: dict[str, dict[str, int]] = {}  # reported, but scoring nothing; by side
        self.by_round: list[dict[str, int]] = []  # the points after each finished round
        self.house_rules_used: set[str] = set()  # the house rules that have had a say
        self.scoring_for: str | None = None
        self._prompts_off = False

    # Who and what there is.

    def side_for(self, role: str) -> str:
        side = self.layout.side_for(role)
        return side if side in self.sides else self.sides[0 if role == "attacker" else -1]

    @property
    def knows_roles(self) -> bool:
        return all(self.layout.side_for(role) in self.sides for role in ROLES)

    @property
    def roles_wanted(self) -> str:
        example = f"roles: {{attacker: {self.sides[0]}, defender: {self.sides[-1]}}}"
        return f"who attacks, as in '{example}'"

    def side_of(self, name: str | None) -> str | None:
        """The side that a ``by`` names, outright or through one of its fighters."""
        if name in self.things and name not in self.sides:
            return self.things[name].side
        return None if name == NOBODY else name

    def actor(self, name: str | None, may_be_down: bool = False) -> PieceState:
        """The fighter that a ``by`` names, or a new stand-in if it names a side."""
        if name in self.sides and name not in self.things:
            label = f"fighter {1 + sum(s.side == name for s in self.stand_ins)} of {name}"
            self.stand_ins.append(PieceState(label, Family.FIGHTER, "fighter", name))
            return self.stand_ins[-1]
        return self.things[name] if may_be_down and name in self.things else self.in_play(name)

    def in_play(self, name: str | None) -> PieceState:
        if name not in self.things:
            raise ForbiddenError(f"{name} is not in play")
        thing = self.things[name]
        if not thing.in_play:
            gone = "is down" if thing.status is Status.DOWN else "has left the table"
            raise ForbiddenError(f"{name} {gone}")
        return thing

    def called(self, noun: str) -> list[PieceState]:
        """What a pick of that name named, or else everything of that kind."""
        if noun in self.marks:
            return list(self.marks[noun])
        nouns = singulars(noun)
        return [thing for thing in self.things.values() if any(map(thing.is_a, nouns))]

    def live(self, noun: str) -> list[PieceState]:
        return [thing for thing in self.called(noun) if thing.in_play]

    def ids(self, noun: str) -> list[str]:
        return [thing.id for thing in self.live(noun)]

    def is_token(self, kind: str) -> bool:
        return kind in self.scoring.carrying.of

    def load_of(self, fighter: PieceState) -> list[PieceState]:
        return [thing for thing in self.things.values() if thing.carrier is fighter]

    def are_enemies(self, name: str, fighter: PieceState) -> bool:
        return name in self.things and self.things[name].side != fighter.side

    def has_positions(self, side: str | None = None) -> bool:
        """Whether the layout says where any fighter is, or any of that side's."""
        return any(t.fighter and t.piece and side in (None, t.side) for t in self.things.values())

    def platforms_of(self, feature: PieceState) -> list[Surface]:
        platforms = self.layout.ground.platforms
        return [top for top in platforms if top.feature and top.feature.id == feature.id]

    def is_central(self, thing: PieceState) -> bool:
        """Whether it is the nearest of its kind to the centre or, with no positions, the first."""
        centre, alike = self.layout.table.centre, self.called(thing.kind)
        return thing is min(
            alike, key=lambda t: math.dist(t.piece.at[:2], centre) if t.piece else 0
        )

    def is_toughest(self, thing: PieceState) -> bool:
        band = [other for other in self.called("fighter") if other.side == thing.side]
        return self.figure_of(thing, "wounds") == max(self.figure_of(f, "wounds") for f in band)

    def figure_of(self, thing: PieceState, name: str) -> int:
        """A fighter's points, wounds or move. The score needs it, so its absence is missing."""
        figure = getattr(thing.fighter, name, None)
        if figure is None:
            self.need(Prompt(f"the '{name}' of {thing.id}, under fighters", self.round, "declare"))
        return int(figure or 0)

    # Measuring.

    def scene(self, side: str | None = None, it: Iterable[Piece] = ()) -> Scene:
        """The table now, as that side sees it."""
        standing = (Family.MARKER, Family.FIGHTER)
        pieces = [t.piece for t in self.things.values() if t.family in standing and t.in_play]
        chosen = {
            name: tuple(thing.piece for thing in things if thing.piece and thing.in_play)
            for name, things in self.marks.items()
        }
        if anchors := tuple(it):
            chosen[IT] = anchors
        chosen = {**self._table.chosen, **chosen}
        return replace(self._table, pieces=tuple(filter(None, pieces)), chosen=chosen, player=side)

    def measure(
        self, rules: Iterable[Rule], thing: PieceState, scene: Scene
    ) -> list[Finding] | None:
        """The findings for the thing, where it stands or fell. None if they cannot be had."""
        if thing.piece is None:
            return None
        if thing.left_scene:
            scene = replace(thing.left_scene, player=scene.player)
        findings = []
        for rule in rules:
            if [name for name in rule.names if self.require_if_unknown(name)]:
                return None
            findings += self._as_agreed(rule, thing.piece, scene).findings(thing.piece, scene)
        return findings

    def _as_agreed(self, rule: Rule, subject: Piece, scene: Scene) -> Rule:
        """The rule under the house rule that makes an objective's range a cylinder."""
        if (level := rule.without_height()) is rule:
            return rule
        ends = (subject, *(end for own in anchored([rule]) for end in own.anchors(subject, scene)))
        cylinder = any(end.kind == "objective" for end in ends) and self.uses_house_rule("cylinder")
        return level if cylinder else rule

    def uses_house_rule(self, switch: str) -> bool:
        self.house_rules_used.add(switch)
        return self.layout.house_rules.is_on(switch)

    def has_room(self, rules: Iterable[Rule], subject: Piece, scene: Scene) -> bool:
        return bool(patches(rules, subject, scene))

    # Counting.

    def has_count(self, name: str, side: str) -> bool:
        role = self.scoring.counts[name].side if name in self.scoring.counts else None
        return not role or self.side_for(role) == side

    def shown_counts(self, side: str) -> list[str]:
        """The counts that stand in place of that side's victory points."""
        return [name for name in self.scoring.points if self.has_count(name, side)]

    @property
    def playing(self) -> list[str]:
        return [side for side in self.sides if side not in self.out and side != THREATS]

    # Recording.

    def log(
        self,
        kind: str,
        reason: str,
        side: str | None = None,
        *,
        points: int = 0,
        source: Source = Source.REPORTED,
        findings: Iterable[Finding] | None = None,
        ruling: str | None = None,
    ) -> None:
        entry = Entry(self.round, kind, reason, side, points, source, tuple(findings or ()), ruling)
        self.ledger.append(entry)

    def leave(self, thing: PieceState, status: Status) -> None:
        """Take it out of play. Its last position stays, for rules about where it fell."""
        thing.left_scene, thing.left_in = self.scene(), self.round
        thing.status, thing.carrier = status, None

    def need(self, prompt: Prompt) -> None:
        """The score turns on something that nobody has reported."""
        if not self._prompts_off:
            self.missing.append((replace(prompt, required=True), self.scoring_for))

    @property
    def unknown_words(self) -> set[str]:
        return {unknown.word for unknown in self.unknowns}

    def require_if_unknown(self, word: str, thing: PieceState | None = None) -> bool:
        """Whether the word's meaning, for that thing, waits on a report. If so it is needed."""
        waiting = [u for u in self.unknowns if u.prompt.required and u.bears_on(word, thing)]
        for unknown in waiting:
            self.need(unknown.prompt)
        return bool(waiting)

    @contextmanager
    def without_prompts(self) -> Iterator[None]:
        """Look at the state without needing anything of it."""
        before, self._prompts_off = self._prompts_off, True
        try:
            yield
        finally:
            self._prompts_off = before


Spec = TypeVar("Spec", bound=MechanismSpec)


@dataclass
class Mechanism(Generic[Spec]):
    """The hooks, in the order that they are called. All state lives in the battle."""

    spec: Spec

    def begin(self, battle: Battle) -> None:
        """Before the first round."""

    def start_round(self, battle: Battle) -> None:
        """Before a round's events."""

    def timing(self, event: Event, battle: Battle) -> str | None:
        """When the event happens wherever it is listed: setup, round start or round end."""
        return None

    def take(self, event: Event, battle: Battle) -> bool:
        """Carry out the event if it is this mechanism's own. Raises ForbiddenError."""
        return False

    def follow(self, event: Event, battle: Battle) -> None:
        """After any event that was allowed."""

    def before_scoring(self, battle: Battle) -> None:
        """At a round's end, before control is settled."""

    def after_scoring(self, battle: Battle) -> None:
        """Last of all in a round."""

    def prompts(self, battle: Battle) -> Iterator[Prompt]:
        """What the players can report to it now."""
        return iter(())

"""The state that a battle's events are folded over."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from geometry import TAPE
from scenarios.board import THREATS, Finding, Piece, Scene, Surface
from scenarios.model import NOBODY, ROLES, Event, Layout
from scenarios.model.scoring.mechanisms import MechanismSpec
from scenarios.model.scoring.selections import STATE_WORDS, TAG_FIRST_WORDS
from scenarios.referee.initial_state import Answers, InitialState, leader_question
from scenarios.referee.ledger import Entry, ForbiddenError, Lack, Prompt, Source
from scenarios.referee.positions import doubt_positions, first_tracked_round
from scenarios.referee.recounts import Recounts
from scenarios.referee.state import (
    Account,
    Damage,
    Declaration,
    Deed,
    Fork,
    Outcome,
    PendingPlacement,
    PieceState,
    Unknown,
    stand_in,
)
from scenarios.referee.unknowns import Amount, Question, Truth, between, exactly, fact
from scenarios.rules import singulars
from scenarios.text import key

SUPPOSED = "supposed"  # starts the key of a fork that no one fact settles
LEADER = "leader"


class Battle:
    """With ``answers``, the battle as it went if those unreported facts were so."""

    def __init__(
        self, layout: Layout, tolerance: float = TAPE, answers: Answers | None = None
    ) -> None:
        self.answers = answers or {}
        self.initial = initial = InitialState(layout, tolerance)
        initial.suppose_picks(self.answers)
        self.layout, self.game, self.scoring = initial.layout, layout.game, initial.scoring
        self.sides = initial.layout.sides
        self.tracked_from = first_tracked_round(layout)

        self.things: dict[str, PieceState] = {}
        self.fighters: list[PieceState] = []
        self.others: list[PieceState] = []  # markers, terrain and places
        self.fighter_words = {"fighter"}  # every name by which a rule could mean a fighter
        self._called: dict[str, list[PieceState]] = {}
        self._bands: defaultdict[str | None, list[PieceState]] = defaultdict(list)
        self.recounts = Recounts()
        measures = any(count.measures for count in self.scoring.counts.values())
        for thing in initial.things(locate=measures or self.tracked_from < math.inf):
            self.add(thing)
        self.marks = initial.marks(self.things)  # what each pick or trigger has named
        self.lapsing: list[tuple[str, PieceState]] = []  # marks that come off as the round ends
        self.upkeep: dict[tuple[str, PieceState], list[Deed]] = {}  # marks that need a fighter
        self.unknowns: defaultdict[str, list[Unknown]] = defaultdict(list)  # by word
        for unknown in initial.open_picks(self.things):
            self.unknowns[unknown.word].append(unknown)
        own = {tag for thing in self.things.values() for tag in thing.tags}
        own.update(self.scoring.marks, layout.scenario.choice_names, layout.choices)
        self.state_words = STATE_WORDS - (TAG_FIRST_WORDS & own)

        self.mechanisms: list[Mechanism[Any]] = []
        self.round = 0
        self.step = 0  # how many events have been tried
        self.events: tuple[Event, ...] = ()  # all that this round lists
        self.ending = False  # the awards and wins of the battle's end are being worked out
        self.named: Mapping[str, PieceState] = {}  # "it" and "actor", while a bonus is counted
        self.initiative: str | None = None
        self.roll_off: str | None = None  # who won the latest
        self.rolls: list[Event] = []  # this round's, until an award uses them
        self.declared: dict[tuple[str, str], Declaration] = {}  # by count and side
        self.declared_control: set[str] = set()  # this round's
        self.pending: list[PendingPlacement] = []
        self.overdue: list[PendingPlacement] = []  # closed as the last round ended

        self.accounts = {side: Account() for side in self.sides}
        self.totals_before: dict[str, Amount] | None = None  # while awards are made together
        self.counters = Counter[tuple[str, str]]()  # what triggers have added, by count and side
        self.stand_ins: list[PieceState] = []  # carriers that events name only by their side
        self.damage_dealt: list[Damage] = []
        self.refused: set[str] = set()  # the ids of placements that were forbidden
        self.out: set[str] = set()  # sides that have lost
        self.outcome: Outcome | None = None
        self.stalled: Question | None = None  # the roll that decides whether it goes on
        self.unplayed = 0  # events listed after its end
        self.forks: list[Fork] = []
        self._suppositions = 0
        self.work = 0  # roughly, how many measurements it has taken

        self.ledger: list[Entry] = []
        self.placements: list[Finding] = []
        self.unreported: list[Prompt] = []  # asked for by the rules, but not yet needed
        self.for_rewards: list[Prompt] = []  # needed by a reward alone
        self.rewards: dict[str, dict[str, int]] = {}
        self.extras: dict[str, dict[str, int]] = {}  # reported, but scoring nothing; by side
        self.by_round: list[dict[str, int]] = []  # the points after each finished round
        self.unsure_by_round: list[set[str]] = []  # the sides whose points were then unknown
        self.house_rules_used: set[str] = set()  # the house rules that have had a say

        doubt_positions(self.fighters, layout, self.scoring.reserves_by)
        if self.scoring.uses(LEADER):
            self._find_leaders()

    # What nobody has said.

    def decide(self, truth: Truth) -> bool:
        """Yes or no, where play cannot go on with less. An unknown is a fork, and is no for now."""
        if not truth.waits_on:
            return truth.sure
        open_ = (q for q in truth.waits_on if q.options and q.key not in self.answers)
        if question := next(open_, None):
            self.forks.append(Fork(question.key, question.options, truth.waits_on))
            return False
        self._suppositions += 1
        supposed = SUPPOSED, self._suppositions
        if supposed not in self.answers:
            self.forks.append(Fork(supposed, ("yes", "no"), truth.waits_on))
        return self.answers.get(supposed) == "yes"

    def choose(self, question: Question) -> str | None:
        """The supposed answer, where play cannot go on without one. With none, this is a fork."""
        if question.key not in self.answers:
            self.forks.append(Fork(question.key, question.options, (question,)))
        return self.answers.get(question.key)

    def _find_leaders(self) -> None:
        for side in self.playing:
            band = self.band(side)
            if band and not any(fighter.is_a(LEADER) for fighter in band):
                question = leader_question(LEADER, side, band)
                if name := self.answers.get(question.key, band[0].id if len(band) == 1 else None):
                    self.tag(self.things[name], LEADER)
                else:
                    self.unknowns[LEADER].append(Unknown(LEADER, question, dict.fromkeys(band)))

    def group_of(self, fighter: PieceState) -> str | Question:
        tagged = (tag for tag in fighter.tags if tag in self.game.group_words)
        if group := fighter.group or next(tagged, None):
            return self.game.group_id(group)
        label = f"the battle group of {fighter.id}, as its 'group' under fighters"
        asks = f"Which battle group is {fighter.id} in?"
        question = fact(label, self.round, Lack(asks, "group", self.game.groups, fighter.id))
        return self.answers.get(question.key) or question

    def figure_of(self, thing: PieceState, name: str) -> Amount:
        """A fighter's points or wounds."""
        figure = getattr(thing.fighter, name, None)
        if figure is not None:
            return exactly(figure)
        lack = Lack(f"How many {name} has {thing.id}?", name, fighter=thing.id)
        question = fact(f"the '{name}' of {thing.id}, under fighters", self.round, lack)
        return between(1 if name == "wounds" else 0, math.inf, (question,))

    def open_turns(self) -> Iterator[Unknown]:
        return (unknown for listed in self.unknowns.values() for unknown in listed)

    # Who and what there is.

    def add(self, thing: PieceState) -> None:
        self.things[thing.id] = thing
        self._called.clear()
        if not thing.is_fighter:
            self.others.append(thing)
            return
        self.fighters.append(thing)
        self._bands[thing.side].append(thing)
        self.fighter_words.update((key(thing.id), *thing.tags))
        self.recounts.forget()  # its tags may be new ones, which changes what others could be

    def change_damage(self, thing: PieceState, points: int) -> None:
        thing.damage = max(0, thing.damage + points)
        self.recounts.changed.append(thing)

    def tag(self, fighter: PieceState, word: str) -> None:
        fighter.tags += (word,)
        fighter.piece = fighter.piece and replace(fighter.piece, tags=fighter.tags)
        self.fighter_words.add(word)
        self.recounts.forget()
        self._called.clear()

    def mark(self, word: str, thing: PieceState) -> None:
        if thing not in self.marks.setdefault(word, []):
            self.marks[word].append(thing)
            self.recounts.changed.append(thing)

    def unmark(self, word: str, things: Iterable[PieceState]) -> None:
        gone = list(things)
        self.marks[word] = [thing for thing in self.marks.get(word, ()) if thing not in gone]
        self.recounts.changed += gone

    @property
    def tracked(self) -> bool:
        """Whether fighters' positions are measured now."""
        return self.round >= self.tracked_from

    @property
    def playing(self) -> list[str]:
        return [side for side in self.sides if side not in self.out and side != THREATS]

    @property
    def round_limit(self) -> int | None:
        return self.layout.house_rules.rounds or self.layout.scenario.rounds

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

    def band(self, side: str | None) -> list[PieceState]:
        return self._bands[side]

    def actor(self, name: str | None) -> PieceState:
        """The fighter that a ``by`` names, or a new stand-in if it names a side."""
        if name in self.sides and name not in self.things:
            return stand_in(name, f"fighter {1 + sum(s.side == name for s in self.stand_ins)}")
        return self.in_play(name)

    def in_play(self, name: str | None) -> PieceState:
        if name not in self.things:
            raise ForbiddenError(f"{name} is not in play")
        thing = self.things[name]
        if not thing.in_play:
            gone = "is down" if thing.status == "down" else "has left the table"
            raise ForbiddenError(f"{name} {gone}")
        return thing

    def called(self, noun: str) -> list[PieceState]:
        """What a pick of that name named, or else everything of that kind."""
        if noun in self.marks:
            return self.marks[noun]
        if noun not in self._called:
            nouns = singulars(noun)
            self._called[noun] = [t for t in self.things.values() if any(map(t.is_a, nouns))]
        return self._called[noun]

    def live(self, noun: str) -> list[PieceState]:
        return [thing for thing in self.called(noun) if thing.in_play]

    def ids(self, noun: str) -> list[str]:
        return [thing.id for thing in self.live(noun)]

    def is_token(self, kind: str) -> bool:
        return kind in self.scoring.carrying.of

    def load_of(self, fighter: PieceState) -> list[PieceState]:
        return [thing for thing in self.called("marker") if thing.carrier is fighter]

    def platforms_of(self, feature: PieceState) -> list[Surface]:
        platforms = self.layout.ground.platforms
        return [top for top in platforms if top.feature and top.feature.id == feature.id]

    def scene(self, side: str | None = None, named: Mapping[str, Piece] | None = None) -> Scene:
        """What is known to stand on the table now, as that side sees it."""
        standing = (*self.called("marker"), *self.fighters)
        pieces = tuple(thing.piece for thing in standing if thing.piece and thing.in_play)
        chosen = {
            name: tuple(thing.piece for thing in things if thing.piece and thing.in_play)
            for name, things in self.marks.items()
        }
        chosen.update({name: (piece,) for name, piece in (named or {}).items()})
        table = self.initial.table
        return replace(table, pieces=pieces, chosen={**table.chosen, **chosen}, player=side)

    def uses_house_rule(self, switch: str) -> bool:
        self.house_rules_used.add(switch)
        return self.layout.house_rules.is_on(switch)

    def has_count(self, name: str, side: str) -> bool:
        role = self.scoring.counts[name].side if name in self.scoring.counts else None
        return not role or self.side_for(role) == side

    def shown_counts(self, side: str) -> list[str]:
        """The counts that stand in place of that side's victory points."""
        return [name for name in self.scoring.points if self.has_count(name, side)]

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
        cause: object = None,
    ) -> None:
        found = tuple(findings or ())
        entry = Entry(self.round, kind, reason, side, points, source, found, ruling, cause)
        self.ledger.append(entry)


Spec = TypeVar("Spec", bound=MechanismSpec)


@dataclass
class Mechanism(Generic[Spec]):
    """The hooks of one section of the scoring, in the order that they are called.

    A moment is the setup, a round's start, the time before its scoring, or its end.
    """

    spec: Spec

    def begin(self, battle: Battle) -> None:
        """Before the first round."""

    def open_moment(self, moment: str, battle: Battle) -> None:
        """Before the events of that moment."""

    def timing(self, event: Event, battle: Battle) -> str | None:
        """The moment at which the event happens, wherever it is listed."""
        return None

    def take(self, event: Event, battle: Battle) -> bool:
        """Carry out the event if it is this mechanism's own. Raises ForbiddenError."""
        return False

    def follow(self, event: Event, battle: Battle) -> None:
        """After any event that was allowed."""

    def react(self, happening: str, thing: PieceState, battle: Battle) -> None:
        """After a fighter's take down or move, or a token's drop, however it came about."""

    def close_moment(self, moment: str, battle: Battle) -> None:
        """After the events of that moment."""

    def prompts(self, battle: Battle) -> Iterator[Prompt]:
        """What the players can report to it now."""
        return iter(())


def announce(happening: str, thing: PieceState, battle: Battle) -> None:
    for mechanism in battle.mechanisms:
        mechanism.react(happening, thing, battle)

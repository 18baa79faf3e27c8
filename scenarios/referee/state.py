"""The parts of a battle's state."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from geometry import Point3
from scenarios.board import MARKER_KINDS, Family, Fighter, Finding, Game, Marker, Piece, Scene
from scenarios.model import Event
from scenarios.referee.ledger import Prompt, PromptField, Source
from scenarios.referee.unknowns import NO, ZERO, Amount, Question, Truth, exactly, total
from scenarios.rules import Rules
from scenarios.text import counted, listing

IT = "it"  # in a rule: whatever the rule is being asked about
ACTOR = "actor"  # and the fighter that does something to it


class Status(StrEnum):
    IN_PLAY = "in play"
    DOWN = "down"
    ESCAPED = "escaped"
    REMOVED = "removed"


class Doubt(NamedTuple):
    """Something is on the table, and nobody has said just where."""

    question: Question
    near: Piece | None = None  # it is no farther from here than `slack`
    slack: float = 0.0


class Deed(NamedTuple):
    """An event that some fighter did. Its ``by`` may name that fighter, its side, or nothing."""

    event: Event
    round: int
    sides: tuple[str, ...]  # that it could be, if the event names none
    what: str  # it follows "who", as in "took down d1"


@dataclass
class Snapshot:
    """The table at one moment, with a stand-in for each piece whose position is in doubt."""

    scene: Scene
    doubts: Mapping[str, Doubt]
    # For a fallen fighter: what was measured, since it can never change.
    measured: dict[object, tuple[Truth, list[Finding]]] = field(default_factory=dict)


@dataclass(eq=False)
class PieceState:
    """A fighter, marker, feature or place, and what has become of it."""

    id: str
    family: Family
    kind: str
    side: str | None = None
    tags: tuple[str, ...] = ()
    piece: Piece | None = None  # None while it is carried, in reserve, or nobody has said
    doubt: Doubt | None = None
    fighter: Fighter | None = None
    status: Status = Status.IN_PLAY
    left_in: int = 0  # the round in which it left play
    left_table: Snapshot | None = None
    felled: Deed | None = None
    closest: str | None = None  # the side that was nearest when it fell
    damage: int = 0
    models: int = 1
    carrier: "PieceState | None" = None
    carried_since: int = 0  # the round
    droppable: bool = True
    # After a drop that nobody has placed: who dropped it, and where that fighter stood.
    dropped_by: "PieceState | None" = None
    dropped_from: Piece | None = None
    held: Mapping[str, Truth] = field(default_factory=dict)  # by side
    held_before: Mapping[str, Truth] = field(default_factory=dict)  # as the round began
    contested: Truth = NO
    made_in_play: bool = False
    told: bool = False  # the players have said who holds or carries it
    # How its holder, carrier or status came about.
    source: Source = Source.REPORTED
    findings: tuple[Finding, ...] = ()

    @classmethod
    def of(cls, piece: Piece) -> "PieceState":
        return cls(piece.id, piece.family, piece.kind, piece.side, piece.tags, piece)

    @classmethod
    def of_fighter(cls, fighter: Fighter) -> "PieceState":
        thing = cls(fighter.id, Family.FIGHTER, "fighter", fighter.side, fighter.tags)
        thing.fighter, thing.models = fighter, fighter.models
        thing.piece = fighter.piece(fighter.at) if fighter.at else None
        return thing

    @property
    def in_play(self) -> bool:
        return self.status is Status.IN_PLAY

    @property
    def is_fighter(self) -> bool:
        return self.family is Family.FIGHTER

    @property
    def is_stand_in(self) -> bool:
        """Whether it is a fighter that events name only by its side."""
        return self.is_fighter and self.fighter is None

    @property
    def group(self) -> str | None:
        return self.fighter.group if self.fighter else None

    @property
    def holder(self) -> str | None:
        return next((side for side, truth in self.held.items() if truth.sure), None)

    def is_a(self, word: str) -> bool:
        return word in (self.kind, self.family, self.group) or word in self.tags

    def standing_at(self, at: Point3, game: Game, facing: float | None = None) -> Piece:
        """The piece that it would be there."""
        if self.is_fighter:
            fighter = self.fighter or Fighter(self.id, self.side or "")
            return replace(fighter.piece(at, facing), side=self.side, tags=self.tags)
        return Marker(self.id, self.kind, at, self.side, self.tags).piece(game)

    def stand(self, piece: Piece | None, doubt: Doubt | None = None) -> None:
        self.piece, self.doubt = piece, doubt


@dataclass(eq=False)
class Unknown:
    """A word that waits on a report: a pick that is not made, or a leader that is not named."""

    word: str
    question: Question
    could_be: dict[PieceState, None]  # in order
    side: str | None = None  # who makes the pick, if that is known
    kind: str | None = None  # of the token that the pick hands out
    group: str | None = None  # the battle group that it picks from
    is_turn: bool = True  # a pick can answer it

    @property
    def prompt(self) -> Prompt:
        return self.question.prompt


@dataclass(eq=False)
class PendingPlacement:
    """A placement that is to be made during play."""

    thing: PieceState
    round: int
    rules: Rules  # those that can be measured
    by: str | None = None
    anchors: Mapping[str, Piece] = field(default_factory=dict)  # the "it" and "actor" of its rules
    measurable: bool = True  # false if a rule is left out, for naming what has no position
    goes_by_itself: bool = False  # if nobody says where, it lies near `it`
    refused: bool = False  # a spot was reported, and was not legal

    @property
    def kind(self) -> str:
        return self.thing.tags[0] if self.is_new and self.thing.fighter else self.thing.kind

    @property
    def is_new(self) -> bool:
        return not self.thing.id

    @property
    def prompt(self) -> Prompt:
        event = {"place": self.thing.id or self.kind}
        where = PromptField("at", "Where", "position", optional=True)
        return Prompt(str(self), self.round, "place", event, (where,), required=True)

    def __str__(self) -> str:
        what = self.thing.id or counted(1, self.kind)
        return f"{self.by} places {what}" if self.by else f"place {what}"


class Match(NamedTuple):
    """Whether something fits, and the measurements that it took to say."""

    truth: Truth
    findings: list[Finding]


@dataclass(frozen=True)
class Tally:
    amount: Amount
    source: Source = Source.REPORTED
    things: tuple[PieceState, ...] = ()  # those that surely count
    findings: tuple[Finding, ...] = ()

    @property
    def value(self) -> int:
        return self.amount.value

    def __str__(self) -> str:
        names = listing(thing.id for thing in self.things)
        return f"{self.amount} ({names})" if names else str(self.amount)


class Damage(NamedTuple):
    deed: Deed
    target: str
    points: int


@dataclass
class Declaration:
    """A count as the players last gave it."""

    figure: int
    round: int
    step: int
    counted: Amount  # what the events came to then; a running total goes on from there


@dataclass
class Account:
    """One side's total. What is awarded at once is kept apart, since it is worked out afresh."""

    settled: Amount = ZERO
    due: dict[int, Amount] = field(default_factory=dict)  # by award
    paid: dict[int, Amount] = field(default_factory=dict)  # the part of that which is in `settled`
    earned: dict[int, Amount] = field(default_factory=dict)  # by award, for its cap
    counted: dict[int, Amount] = field(default_factory=dict)  # by award, as it was last paid

    @property
    def total(self) -> Amount:
        owed = (due.since(self.paid.get(award, ZERO)) for award, due in self.due.items())
        return total((self.settled, *owed))

    def become(self, amount: Amount) -> None:
        self.settled, self.paid = amount, dict(self.due)

    def add(self, points: Amount, floor: bool = False) -> int:
        """Returns the change in what is shown."""
        before = self.total.value
        self.settled += points
        if floor:
            self.become(self.total.within(0))
        return self.total.value - before

    def declare(self, figure: int) -> None:
        self.become(exactly(figure))


class Outcome(NamedTuple):
    winner: str | None
    reason: str
    ruling: str | None = None
    called: str | None = None  # a "major win" or a "loss", when it is no plain win or draw


class Fork(NamedTuple):
    """A point where play could not go on without knowing something."""

    key: tuple[object, ...]
    options: tuple[str, ...]
    waits_on: tuple[Question, ...]


def new_marker(kind: str) -> PieceState:
    """One that is yet to be given an id and a place."""
    return PieceState("", Family.MARKER, kind)


def stand_in(side: str, name: str = "a fighter") -> PieceState:
    return PieceState(f"{name} of {side}", Family.FIGHTER, "fighter", side)


def id_stem(kind: str) -> str:
    """How the id of something new starts: ``t2`` is a treasure, and ``flag1`` a flag."""
    return kind[:1] if kind in MARKER_KINDS else kind

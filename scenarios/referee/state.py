"""The parts of a battle's state."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from geometry import Point3
from scenarios.board import MARKER_KINDS, Family, Fighter, Finding, Game, Marker, Piece, Scene
from scenarios.referee.ledger import Prompt, PromptField, Source
from scenarios.rules import Rules
from scenarios.text import counted

IT = "it"  # in a rule: whatever the rule is being asked about


class Status(StrEnum):
    IN_PLAY = "in play"
    DOWN = "down"
    ESCAPED = "escaped"
    REMOVED = "removed"


@dataclass(eq=False)
class PieceState:
    """A fighter, marker, feature or place, and what has become of it."""

    id: str
    family: Family
    kind: str
    side: str | None = None
    tags: tuple[str, ...] = ()
    piece: Piece | None = None  # None while it is carried, in reserve, or nobody has said
    fighter: Fighter | None = None
    status: Status = Status.IN_PLAY
    left_in: int = 0  # the round in which it left play
    left_scene: Scene | None = None  # the table at that moment
    felled_by: str | None = None  # a side
    closest: str | None = None  # the side that was nearest when it fell
    damage: int = 0
    models: int = 1
    carrier: "PieceState | None" = None
    # After a drop that nobody has placed: who dropped it, where, and how far off it may lie.
    dropped_by: "PieceState | None" = None
    dropped_from: Piece | None = None
    slack: float = 0.0
    holder: str | None = None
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
    def group(self) -> str | None:
        return self.fighter.group if self.fighter else None

    def is_a(self, word: str) -> bool:
        return word in (self.kind, self.family, self.group) or word in self.tags

    def standing_at(self, at: Point3, game: Game, facing: float | None = None) -> Piece:
        """The piece that it would be there."""
        if self.fighter:
            return replace(self.fighter.piece(at, facing), side=self.side)
        return Marker(self.id, self.kind, at, self.side, self.tags).piece(game)


@dataclass(eq=False)
class Unknown:
    """A pick or fact that nobody has reported. It is missing once a count turns on it."""

    word: str  # the word that it gives a meaning to
    prompt: Prompt
    could_be: frozenset[str] | None = None  # the ids that it bears on; None is all
    side: str | None = None  # who makes the pick, if that is known
    kind: str | None = None  # of the token that the pick hands out

    def bears_on(self, word: str, thing: PieceState | None) -> bool:
        among = thing is None or self.could_be is None or thing.id in self.could_be
        return word in (self.word, self.kind) and among


@dataclass(eq=False)
class PendingPlacement:
    """A placement that is to be made during play."""

    thing: PieceState
    round: int
    rules: Rules
    by: str | None = None
    anchor: Piece | None = None  # the "it" of its rules
    needed: bool = True  # whether the score can do without knowing where it went
    measurable: bool = True  # false when its rules name something that has no position
    goes_by_itself: bool = False  # to where its anchor stands, if nobody says otherwise

    @property
    def default(self) -> Point3 | None:
        return self.anchor.at if self.anchor and self.goes_by_itself else None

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


class Damage(NamedTuple):
    round: int
    by: PieceState
    target: str
    points: int


class Outcome(NamedTuple):
    winner: str | None
    reason: str
    ruling: str | None = None
    called: str | None = None  # a "major win" or a "loss", when it is no plain win or draw


def new_marker(kind: str) -> PieceState:
    """One that is yet to be given an id and a place."""
    return PieceState("", Family.MARKER, kind)


def id_stem(kind: str) -> str:
    """How the id of something new starts: ``t2`` is a treasure, and ``trophy1`` a trophy."""
    return kind[:1] if kind in MARKER_KINDS else kind

"""Markers and fighters as a layout lists them, and anything at all as a rule measures it."""

from dataclasses import dataclass, replace
from enum import StrEnum

from geometry import BaseShape, Body, Disc, Point3, Shape
from scenarios.board.bases import USUAL_BASE, Base
from scenarios.board.games import Game

# The side of fighters that no player controls.
THREATS = "threats"
# The tag of a marker that stands where `generate` suggested, for want of a published spot.
SUGGESTED = "suggested"


class Family(StrEnum):
    MARKER = "marker"
    FIGHTER = "fighter"
    TERRAIN = "terrain"
    PLATFORM = "platform"
    PLACE = "place"  # the centre, an edge, a quarter, a half or a zone


@dataclass(frozen=True)
class Piece:
    """Something that can be measured to. ``body`` is what the game measures from."""

    id: str
    family: Family
    kind: str
    body: Body
    side: str | None = None
    tags: tuple[str, ...] = ()
    move: float | None = None  # in U
    token: Disc | None = None  # a marker's real size, even where its centre is what counts
    title: str | None = None  # how a sentence names it, if not by id

    @property
    def label(self) -> str:
        return self.title or self.id

    @property
    def extent(self) -> Shape:
        """The room that it takes up."""
        return self.token or self.body.shape

    @property
    def at(self) -> Point3:
        shape = self.body.shape
        if isinstance(shape, BaseShape):
            return (*shape.centre, self.body.bottom)
        centroid = shape.drawing.centroid
        return centroid.x, centroid.y, self.body.bottom

    def is_a(self, word: str) -> bool:
        return word in (self.kind, self.family) or word in self.tags


@dataclass(frozen=True)
class Marker:
    id: str
    kind: str
    at: Point3
    side: str | None = None  # whose it is, if it is anyone's
    tags: tuple[str, ...] = ()

    def moved_by_hand(self, at: Point3) -> "Marker":
        """At a spot of the players' own, which is no longer a suggestion."""
        return replace(self, at=at, tags=tuple(tag for tag in self.tags if tag != SUGGESTED))

    def piece(self, game: Game) -> Piece:
        x, y, z = self.at
        token = Disc((x, y), game.marker_size(self.kind) / 2)
        body = Body(token if game.is_measured_from_rim(self.kind) else Disc((x, y)), z, z)
        return Piece(self.id, Family.MARKER, self.kind, body, self.side, self.tags, token=token)


@dataclass(frozen=True)
class Fighter:
    """A model or, in Realm of Chaos, a unit. With no ``at`` it is not on the table."""

    id: str
    side: str
    base: Base = USUAL_BASE
    at: Point3 | None = None
    facing: float = 0.0
    tags: tuple[str, ...] = ()
    name: str | None = None
    group: str | None = None
    points: int | None = None
    wounds: int | None = None
    height: float | None = None  # of the model, for estimates of visibility
    move: float | None = None
    die: int | None = None
    fleet: int = 0
    models: int = 1
    deployed_at: Point3 | None = None
    deployed_in: int | None = None  # the round in which it arrived

    @property
    def move_range(self) -> float | None:
        """Its stated move, or else its die's size plus 2 for each rank of Fleet."""
        if self.move is None and self.die is not None:
            return self.die + 2 * self.fleet
        return self.move

    def piece(self, at: Point3, facing: float | None = None) -> Piece:
        """The fighter when it stands there."""
        shape = self.base.shape(at, self.facing if facing is None else facing)
        body = Body(shape, at[2], at[2])
        return Piece(
            self.id, Family.FIGHTER, "fighter", body, self.side, self.tags, self.move_range
        )

"""The table at one moment: all that a rule may look at."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from geometry import TAPE
from scenarios.board.games import Game
from scenarios.board.ground import PLACE_NAMES, Ground
from scenarios.board.pieces import Piece
from scenarios.text import InputError, did_you_mean, key


@dataclass(frozen=True)
class Scene:
    ground: Ground
    pieces: tuple[Piece, ...] = ()  # the markers and fighters that stand on the table
    chosen: Mapping[str, tuple[Piece, ...]] = field(default_factory=dict)
    undecided: frozenset[str] = frozenset()  # picks to come; `chosen` has what they could be
    same_step: tuple[Piece, ...] = ()  # what "apart" and "each other" refer to
    player: str | None = None  # who "your" refers to
    placing: bool = False  # some games measure a placement differently from a range
    tolerance: float = TAPE  # a margin no greater than this is a close call
    placed_by: Mapping[str, str] = field(default_factory=dict)  # by id, once the setup is over

    @property
    def game(self) -> Game:
        return self.ground.game

    def side_of(self, subject: Piece) -> str | None:
        """Who "your" refers to, in a rule about that piece."""
        return self.player or subject.side or self.placed_by.get(subject.id)

    def with_piece(self, piece: Piece) -> "Scene":
        return replace(self, pieces=(*self.pieces, piece))

    def everything(self) -> tuple[Piece, ...]:
        return (*self.pieces, *self.ground.features, *self.ground.tops)

    def named(self, name: str) -> tuple[Piece, ...]:
        """What a choice picked, or else the piece with that id, or else the place."""
        wanted = key(name)
        if wanted in self.chosen:
            return self.chosen[wanted]
        for choice, picked in self.chosen.items():
            if _as_in_a_phrase(choice) == wanted:
                return picked
        place, everything = self.ground.place(wanted), self.everything()
        found = [piece for piece in everything if key(piece.id) == wanted] or [
            piece for piece in everything if _as_in_a_phrase(piece.id) == wanted
        ]
        return (found[0],) if found else (place,) if place else ()

    def find(self, name: str) -> Piece:
        """The one thing with that name."""
        found = self.named(name)
        if len(found) > 1:
            raise InputError(f"'{name}' is more than one thing; name one of them")
        if not found:
            known = [*(piece.id for piece in self.everything()), *self.chosen, *PLACE_NAMES]
            raise InputError(f"nothing on the table is called '{name}'.{did_you_mean(name, known)}")
        return found[0]


@lru_cache(maxsize=1024)
def _as_in_a_phrase(name: str) -> str:
    """A phrase loses its "the", so "eye of storm" must find "The Eye of the Storm"."""
    return "-".join(word for word in key(name).split("-") if word not in ("the", "battlefield"))

"""Counts that are kept from one casualty to the next, so that a battle's cost grows with its size.

A win or award that comes at once is looked for after every event. Counting every fighter afresh
each time would cost the square of the battle's size.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from scenarios.model.scoring.selections import CountSpec
from scenarios.referee.state import Match, PieceState, Tally

# These change only the fighters that are noted as changed. After any other, all is counted afresh.
FOLLOWED_VERBS = ("take_down", "damage", "heal", "move", "activate")
_TURN_ON_OTHERS = frozenset(("carrier", "central", "highest", "largest", "deployed"))


@dataclass
class KeptCount:
    chosen: dict[PieceState, Match]
    tally: Tally
    seen: int  # how many of the changes it has taken in


@dataclass
class Recounts:
    kept: dict[tuple[str, str], KeptCount] = field(default_factory=dict)  # by count and side
    changed: list[PieceState] = field(default_factory=list)
    usable: bool = False  # only between events, when no change is half made

    def forget(self) -> None:
        self.kept.clear()
        self.changed.clear()

    @contextmanager
    def between_events(self) -> Iterator[None]:
        self.usable = True
        yield
        self.usable = False


def can_be_kept(count: CountSpec) -> bool:
    """Whether each fighter counts or not by what has become of it alone."""
    if count.of not in (("fighters",), ("fighter",)) or count.sum in ("cost", "wounds left"):
        return False
    if count.either or count.has or count.carrying or (count.rules and not count.is_of_the_gone):
        return False
    return _TURN_ON_OTHERS.isdisjoint((*count.words, *count.weights))

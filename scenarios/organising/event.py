"""An event as its organiser describes it, before anything is drawn or laid out."""

from collections.abc import Callable
from dataclasses import dataclass, field

from scenarios.errors import Fault, InputError
from scenarios.games import WARCRY, Game, find_game
from scenarios.layout import Layout, Path
from scenarios.scenario import Scenario
from scenarios.tables.collection import Collection
from scenarios.tables.deployments import Deployment

MOST = 200  # rounds, or tables


def one_to_most(count: float) -> int:
    """A number of rounds or tables."""
    if count not in range(1, MOST + 1):
        raise InputError(f"an event has from 1 to {MOST} rounds and tables, not {count:g}")
    return int(count)


@dataclass(frozen=True)
class EventRound:
    """With no ``scenario``, one is drawn."""

    scenario: Scenario | None = None
    deployment: Deployment | None = None
    draws_map: bool = True
    saved: tuple[Layout, ...] = ()  # played as they stand: one for all tables, or one for each
    notes: str | None = None

    @classmethod
    def of_layouts(cls, *saved: Layout, notes: str | None = None) -> "EventRound":
        return cls(saved[0].scenario, saved[0].deployment, False, saved, notes)


@dataclass(frozen=True)
class EventTable:
    name: str | None = None
    collection: Collection | None = None  # in place of the event's
    built: Layout | None = None  # terrain that already stands


@dataclass(frozen=True)
class Event:
    rounds: tuple[EventRound, ...] = ()
    tables: tuple[EventTable, ...] = ()
    pool: tuple[Scenario, ...] = ()  # what open rounds are drawn from, if not the whole game
    name: str | None = None
    notes: str | None = None
    game: Game | None = None
    collection: Collection | None = None
    seed: int | None = None
    matched: bool = False
    fair: bool = False
    fresh_terrain: bool = False  # lay it out anew for each round
    # Makes a fault that points at a key of the event file.
    fault_at: Callable[[Path, str], Fault] = field(
        default=lambda path, cause: Fault(cause), compare=False, repr=False
    )

    @property
    def scenarios(self) -> list[Scenario]:
        """Those that the organiser has named."""
        return [*(each.scenario for each in self.rounds if each.scenario), *self.pool]

    @property
    def main_game(self) -> Game:
        """The game that open rounds are drawn from."""
        return self.game or find_game(next((each.game.id for each in self.scenarios), WARCRY.id))

"""A tournament as its organiser describes it, before anything is drawn or laid out."""

from collections.abc import Callable
from dataclasses import dataclass, field

from geometry import Table
from scenarios.board import DEFAULT_GAME, Game
from scenarios.model.collection import Collection
from scenarios.model.deployment import Deployment
from scenarios.model.layout import Layout
from scenarios.model.scenario import Scenario
from scenarios.model.timetable import Break, Slot
from scenarios.text import Fault, InputError, KeyPath, fault_in_no_file

MOST_ROUNDS_OR_TABLES = 200  # rounds, or tables


def rounds_or_tables(count: float) -> int:
    """A number of rounds or tables."""
    if count not in range(1, MOST_ROUNDS_OR_TABLES + 1):
        raise InputError(
            f"an event has from 1 to {MOST_ROUNDS_OR_TABLES} rounds and tables, not {count:g}; "
            "give a whole number in that range"
        )
    return int(count)


@dataclass(frozen=True)
class TournamentRound:
    """With no ``scenario``, one is drawn."""

    scenario: Scenario | None = None
    deployment: Deployment | None = None
    draws_map: bool = True
    saved: tuple[Layout, ...] = ()  # played as they stand: one for all tables, or one for each
    notes: str | None = None
    sidequests: tuple[Scenario, ...] = ()  # added once the scenario is known
    slot: Slot = field(default_factory=Slot)

    @property
    def battleplan(self) -> Scenario | None:
        return self.scenario and self.scenario.battleplan

    @classmethod
    def of_layouts(cls, *saved: Layout, notes: str | None = None) -> "TournamentRound":
        return cls(saved[0].scenario, saved[0].deployment, False, saved, notes)


@dataclass(frozen=True)
class TournamentTable:
    name: str | None = None
    collection: Collection | None = None  # in place of the tournament's
    built: Layout | None = None  # terrain that already stands
    size: Table | None = None  # in place of each scenario's


@dataclass(frozen=True)
class Tournament:
    rounds: tuple[TournamentRound, ...] = ()
    tables: tuple[TournamentTable, ...] = ()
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
    fault_at: Callable[[KeyPath, str], Fault] = field(
        default=fault_in_no_file, compare=False, repr=False
    )
    pack: str | None = None  # the pack or deck that open rounds are drawn from
    edition: int | None = None  # and the edition
    date: str | None = None
    breaks: tuple[Break, ...] = ()

    @property
    def order_of_play(self) -> list[tuple[Slot, int | Break]]:
        """Each round, by its number, and each break. One that follows a round left out is last."""
        last, found = len(self.rounds), list[tuple[Slot, int | Break]]()
        for number in range(last + 1):
            found += [(self.rounds[number - 1].slot, number)] if number else []
            found += [(each.slot, each) for each in self.breaks if min(each.after, last) == number]
        return found

    @property
    def draws_from_the_catalogue(self) -> bool:
        asked = self.matched or self.game or self.pack or self.edition
        return bool(asked) and self.main_game.is_built_in

    @property
    def scenarios(self) -> list[Scenario]:
        """Those that the organiser has named."""
        return [*(each.scenario for each in self.rounds if each.scenario), *self.pool]

    @property
    def main_game(self) -> Game:
        """The game that open rounds are drawn from."""
        return self.game or next((each.game.latest for each in self.scenarios), DEFAULT_GAME)

"""A table and, optionally, the battle fought on it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import ClassVar

from geometry.table import Table
from geometry.terrain import Feature
from scenarios.errors import Fault
from scenarios.games import Game
from scenarios.ground import Ground
from scenarios.house_rules import HouseRules
from scenarios.pieces import THREATS, Fighter, Marker
from scenarios.referee.events import Army, Round
from scenarios.scenario import Scenario
from scenarios.tables.deployments import Deployment

ROLES = ("attacker", "defender")
Path = tuple[str | int, ...]

# Layouts that differ only in their markers share what was worked out about the terrain.
_ground = lru_cache(maxsize=16)(Ground)


def _unplaced(path: Path, cause: str) -> Fault:
    return Fault(cause)


@dataclass(frozen=True)
class Layout:
    scenario: Scenario
    table: Table
    terrain: tuple[Feature, ...] = ()
    markers: tuple[Marker, ...] = ()  # in the order they were placed
    fighters: tuple[Fighter, ...] = ()
    choices: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    rounds: tuple[Round, ...] = ()
    deployment: Deployment | None = None
    colours: Mapping[str, str] = field(default_factory=dict)  # red and blue, to a side
    roles: Mapping[str, str] = field(default_factory=dict)  # attacker and defender, to a side
    players: tuple[str, ...] = ()  # in seniority order
    armies: Mapping[str, Army] = field(default_factory=dict)
    house_rules: HouseRules = field(default_factory=HouseRules)
    seed: int | None = None
    name: str | None = None
    notes: str | None = None
    # By marker id: how the file may have been mistyped, to be said if that marker is in mid-air.
    doubts: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)
    # Makes a fault that points at a key of the file that this was read from.
    fault_at: Callable[[Path, str], Fault] = field(default=_unplaced, compare=False, repr=False)

    # The front door sets this, since pictures are made in a package above this one.
    svg_for_notebooks: ClassVar[Callable[["Layout"], str] | None] = None

    @cached_property
    def game(self) -> Game:
        return self.house_rules.applied_to(self.scenario.game)

    @cached_property
    def ground(self) -> Ground:
        return _ground(self.game, self.table, self.terrain)

    @property
    def things(self) -> tuple[Marker | Fighter | Feature, ...]:
        return (*self.markers, *self.fighters, *self.terrain)

    @cached_property
    def sides(self) -> tuple[str, ...]:
        """The players' sides: in seniority order, or else the attacker first."""
        if self.players:
            return self.players
        owners = [thing.side for thing in self.things]
        roles = [self.roles[role] for role in ROLES if role in self.roles]
        found = [*roles, *owners, *self.colours.values(), *self.armies]
        named = list(dict.fromkeys(side for side in found if side and side != THREATS))
        if self.game.any_number_of_players:
            shards = sum(marker.kind == "shard" for marker in self.markers)
            deployed = any(fighter.side != THREATS for fighter in self.fighters)
            count = max(shards, len(named), 1 if deployed else 2)
            return (*named, *(f"player-{n}" for n in range(len(named) + 1, count + 1)))
        vacant = [role for role in ROLES if role not in self.roles and role not in named]
        named += vacant[len(vacant) - (2 - len(named)) :] if len(named) < 2 else []
        attacker, defender = (self.roles.get(role, role) for role in ROLES)
        return tuple(sorted(named, key=lambda side: (side != attacker, side == defender)))

    def side_for(self, role: str) -> str:
        """The side that has a role. A word that is no role, or that nobody has, comes back."""
        if role in self.roles:
            return self.roles[role]
        if role in ROLES and role not in self.sides and len(self.sides) == 2:
            other_role = ROLES[1 - ROLES.index(role)]
            other = self.roles.get(other_role, other_role)
            if other in self.sides:
                return self.sides[1 - self.sides.index(other)]
        return role

    def fresh_id(self, kind: str) -> str:
        """An id that nothing has yet: ``t3`` for a third treasure."""
        taken = {thing.id.casefold() for thing in self.things}
        return fresh_id(kind, taken)

    def _repr_svg_(self) -> str | None:
        return Layout.svg_for_notebooks(self) if Layout.svg_for_notebooks else None


def fresh_id(kind: str, taken: set[str], start: int = 1) -> str:
    # Hunters, Horrors and hoards would otherwise all be h1, h2, h3.
    prefix = kind if kind in ("hunter", "horror", "tunnel") else kind[:1]
    return next(
        name for n in range(start, start + len(taken) + 1) if (name := f"{prefix}{n}") not in taken
    )

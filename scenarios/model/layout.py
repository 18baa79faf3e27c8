"""A table and, optionally, the battle fought on it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, NoReturn

from geometry import Feature, Floats, Table
from scenarios.board import (
    KINDS_WITH_LONG_IDS,
    OWNED_KINDS,
    THREATS,
    Fighter,
    Game,
    Ground,
    HouseRules,
    Marker,
)
from scenarios.model.deployment import COLOURS, MAP_COLOURS, Deployment
from scenarios.model.deployment_areas import deployment_areas
from scenarios.model.events import Army, Event, Round
from scenarios.model.scenario import Scenario
from scenarios.model.scoring.section import OWNED_MARKER
from scenarios.text import Fault, KeyPath, fault_in_no_file, key, unused_id

ROLES = ("attacker", "defender")

# Layouts that differ only in their markers share what was worked out about the terrain.
_ground = lru_cache(maxsize=16)(Ground)


class FrozenDict(dict[str, Any]):
    """Unlike a MappingProxyType, it can be pickled and written as JSON."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("a Layout is frozen; inchwise.amend makes a changed copy")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[object, ...]:
        return FrozenDict, (dict(self),)


@dataclass(frozen=True)
class Layout:
    scenario: Scenario
    table: Table
    terrain: tuple[Feature, ...] = ()
    markers: tuple[Marker, ...] = ()  # in the order they were placed
    fighters: tuple[Fighter, ...] = ()
    choices: Mapping[str, tuple[str, ...]] = field(default_factory=FrozenDict)
    rounds: tuple[Round, ...] = ()
    deployment: Deployment | None = None
    colours: Mapping[str, str] = field(default_factory=FrozenDict)  # red and blue, to a side
    roles: Mapping[str, str] = field(default_factory=FrozenDict)  # attacker and defender, to a side
    players: tuple[str, ...] = ()  # in seniority order
    armies: Mapping[str, Army] = field(default_factory=FrozenDict)
    house_rules: HouseRules = field(default_factory=HouseRules)
    seed: int | None = None
    name: str | None = None
    notes: str | None = None
    # By marker id: how the file may have been mistyped, to be said if that marker is in mid-air.
    doubts: Mapping[str, str] = field(default_factory=FrozenDict, compare=False, repr=False)
    # Makes a fault that points at a key of the file that this was read from.
    fault_at: Callable[[KeyPath, str], Fault] = field(
        default=fault_in_no_file, compare=False, repr=False
    )
    # Fighters that are set down only to be measured. One with a listed fighter's id is that one.
    proxies: tuple[Fighter, ...] = ()

    def __post_init__(self) -> None:
        for name in ("choices", "colours", "roles", "armies", "doubts"):
            if type(mapping := getattr(self, name)) is not FrozenDict:
                object.__setattr__(self, name, FrozenDict(mapping))

    def svg_for_notebooks(self) -> str | None:
        """Pictures are made in a package above this one, which pyproject.toml names."""
        from importlib.metadata import entry_points

        return next((str(e.load()(self)) for e in entry_points(group="inchwise.notebook")), None)

    _repr_svg_ = svg_for_notebooks

    @cached_property
    def game(self) -> Game:
        return self.house_rules.applied_to(self.scenario.game)

    @cached_property
    def ground(self) -> Ground:
        if not self.deployment:
            return _ground(self.game, self.table, self.terrain)
        roles = {self.side_for(role): role for role in ROLES}
        owners = tuple((c, side, roles.get(side)) for c, side in self._colour_owners.items())
        zones = deployment_areas(self.deployment, self.game, owners)
        return _ground(self.game, self.table, self.terrain, zones)

    @property
    def things(self) -> tuple[Marker | Fighter | Feature, ...]:
        return (*self.markers, *self.fighters, *self.terrain)

    @property
    def warning_notes(self) -> list[str]:
        """What its scenario says to no effect, on this table."""
        if not self.scenario.warnings_given():
            return []
        words = {word for thing in self.things for word in (key(thing.id), *thing.tags)}
        words.update(self.choices, (marker.kind for marker in self.markers))
        words.update(OWNED_MARKER for marker in self.markers if marker.side)
        words.update(self.scenario.choice_names)  # a sidequest may use its battleplan's
        return [f"Warning: {fault}" for fault in self.scenario.warnings_given(words)]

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
            owned = sum(marker.kind in OWNED_KINDS for marker in self.markers)
            deployed = any(fighter.side != THREATS for fighter in self.fighters)
            count = max(owned, len(named), 1 if deployed else 2)
            return (*named, *(f"player-{n}" for n in range(len(named) + 1, count + 1)))
        vacant = [role for role in ROLES if role not in self.roles and role not in named]
        named += vacant[len(vacant) - (2 - len(named)) :] if len(named) < 2 else []
        attacker, defender = (self.roles.get(role, role) for role in ROLES)
        return tuple(sorted(named, key=lambda side: (side != attacker, side == defender)))

    @property
    def title(self) -> str:
        return self.name or self.scenario.name

    @property
    def is_deployed(self) -> bool:
        """Whether any fighter is held to its deployment map."""
        return any(fighter.deployed_at or fighter.deployed_in for fighter in self.fighters)

    @property
    def events(self) -> list[Event]:
        return [event for round_ in self.rounds for event in round_.events]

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

    def side_with(self, colour: str) -> str | None:
        """The side that has a colour: as stated, by its name or role, or as the only one left."""
        return self._colour_owners.get(colour)

    @cached_property
    def _colour_owners(self) -> dict[str, str]:
        owners = {colour: self.side_for(side) for colour, side in self.colours.items()}
        named = [(self.game.colour_id(side), side) for side in self.sides]
        by_role = [(colour, self.side_for(role)) for colour, role in self.game.colour_roles]
        for colour, side in (*(pair for pair in named if pair[0] in MAP_COLOURS), *by_role):
            if side in self.sides and side not in owners.values():
                owners.setdefault(colour, side)
        left = [side for side in self.sides if side not in owners.values()]
        free = [colour for colour in MAP_COLOURS if colour not in owners]
        if owners and free and len(left) == 1:
            owners[free[0]] = left[0]
        return owners

    def walks(self, x: Floats, y: Floats) -> Floats:
        """For red and for blue, how far each point is from where it first deploys."""
        assert self.deployment
        return self.deployment.walks(x, y, self.game.deployment_range)

    def with_colours(self, swapped: bool) -> "Layout":
        """With red for the first of two sides and blue for the second, unless that is settled."""
        if not self.deployment or self.colours or len(self.sides) != len(COLOURS):
            return self
        named = any(self.game.colour_id(side) in COLOURS for side in self.sides)
        if named or any(fighter.deployed_at for fighter in self.fighters):
            return self
        sides = self.sides[::-1] if swapped else self.sides
        pairs = zip(COLOURS, sides, strict=True)
        return replace(self, colours={c: self.side_with(c) or side for c, side in pairs})

    def fresh_id(self, kind: str) -> str:
        """An id that nothing has yet: ``t3`` for a third treasure."""
        taken = {thing.id.casefold() for thing in (*self.things, *self.proxies)}
        return fresh_id(kind, taken)


def fresh_id(kind: str, taken: set[str], start: int = 1) -> str:
    return unused_id(kind if kind in KINDS_WITH_LONG_IDS else kind[:1], taken, start)


def empty_layout(scenario: Scenario) -> Layout:
    return Layout(scenario, scenario.table, deployment=scenario.map_on(scenario.table))

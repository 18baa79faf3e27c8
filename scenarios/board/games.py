"""The games of data/games.yaml: each one's table and how it measures."""

from collections.abc import Collection
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from geometry import Table
from scenarios.board.cover_rules import CoverRules
from scenarios.board.terrain_rules import TerrainRules
from scenarios.board.warband_rules import WarbandRules
from scenarios.schema.yaml_data import shipped_yaml
from scenarios.text import MM, InputError, did_you_mean, listing, slug

DATA = Path(__file__).parents[1] / "data"


class DeploymentReach(NamedTuple):
    """How near to its group's point or line a fighter sets up."""

    range: float
    wholly: bool = True  # otherwise any part of the base will do


@dataclass(frozen=True)
class Game:
    id: str
    name: str
    table: Table
    edition: int | None = None
    flat: bool = False  # height counts in no distance unless a rule says "vertically"
    unit: float = 1.0  # inches in 1U
    rounds_down: bool = False  # distances count in whole U
    rounds_heights_up: bool = False  # a vertical-only distance counts in half inches
    token_size: float = 25 * MM
    markers_have_bases: bool = False  # otherwise they are measured from their centres
    places_whole_base: bool = False  # "place within" means every part of the base
    keeps_bases_clear: bool = False  # no base overlaps another or overhangs the table
    terrain_lengthens: bool = False  # area terrain and barricades add to a distance
    low_terrain: float = 0.0  # anything lower counts as the floor
    least_platform: float = 0.0  # a flat part must be larger than this square
    platform_fits: float = 0.0  # a flat part must have room for a round base this wide
    blocked_shift: float = 0.0  # how far a fixed marker may move when terrain blocks its spot
    limit_is_core: bool = False  # its own rules say that "within" includes the limit
    any_number_of_players: bool = False
    zone_size: float | None = None
    terrain_rules: TerrainRules = field(default_factory=TerrainRules)
    cover: CoverRules = field(default_factory=CoverRules)
    warband: WarbandRules | None = None
    deployment_range: float = 3.0  # a group sets up wholly within this of its point or line
    states_deployment_range: bool = False  # otherwise that figure is ours
    deployment_by_tag: tuple[tuple[str, DeploymentReach], ...] = ()
    groups: tuple[str, ...] = ()  # a warband's, in order
    group_names: tuple[tuple[str, str], ...] = ()  # by id
    group_aliases: tuple[tuple[str, str], ...] = ()  # another word for a group, and its id
    colour_names: tuple[tuple[str, str], ...] = ()  # what players call red and blue
    colour_roles: tuple[tuple[str, str], ...] = ()  # a colour that is always the attacker's, say

    def deployment_reach(self, tags: Collection[str]) -> DeploymentReach:
        special = (reach for tag, reach in self.deployment_by_tag if tag in tags)
        return next(special, DeploymentReach(self.deployment_range))

    def group_id(self, word: str) -> str:
        """The group that a file's word stands for. One that the game lacks stands for itself."""
        named = {slug(name): group for group, name in self.group_names}
        return (named | dict(self.group_aliases)).get(slug(word), word)

    def group_name(self, word: str) -> str:
        return dict(self.group_names).get(self.group_id(word), word.title())

    def colour_id(self, word: str) -> str:
        return {slug(name): colour for colour, name in self.colour_names}.get(slug(word), word)

    def colour_name(self, colour: str) -> str:
        return dict(self.colour_names).get(colour, colour)

    def marker_size(self, kind: str) -> float:
        return self.token_size

    def is_measured_from_rim(self, kind: str) -> bool:
        return self.markers_have_bases

    def __hash__(self) -> int:
        return hash(self.id)  # it is part of many cache keys, and hashing its table is slow


def _game(name: str, table: list[float], terrain_rules: dict[str, Any], **rest: Any) -> Game:
    lists = {key: tuple(value) for key, value in terrain_rules.items() if isinstance(value, list)}
    rules = TerrainRules(**{**terrain_rules, **lists})
    rest["cover"] = CoverRules(**rest.get("cover", {}))
    rest["groups"] = tuple(rest.get("groups", ()))
    by_tag = rest.get("deployment_by_tag", {})
    rest["deployment_by_tag"] = {tag: DeploymentReach(*reach) for tag, reach in by_tag.items()}
    for key in (
        "deployment_by_tag",
        "group_names",
        "group_aliases",
        "colour_names",
        "colour_roles",
    ):
        rest[key] = tuple(rest.get(key, {}).items())
    if band := rest.get("warband"):
        shares = tuple((g, Fraction(share)) for g, share in band.get("least_shares", {}).items())
        largest = Fraction(band["largest_share"]) if "largest_share" in band else None
        rest["warband"] = WarbandRules(3, 15, ("monster",), not largest, largest, shares)
    return Game(name=name, table=Table.rectangle(*table), terrain_rules=rules, **rest)


EDITIONS = [_game(**entry) for entry in shipped_yaml(DATA / "games.yaml")]
GAMES = {game.id: game for game in EDITIONS}  # each at its last edition
WARCRY = GAMES["warcry"]


def find_game(name: str, edition: int | None = None) -> Game:
    """The game with that id or name, in any letter case."""
    named = [game for game in EDITIONS if slug(name) in (game.id, slug(game.name))]
    if not named:
        hint = did_you_mean(name, GAMES)
        raise InputError(f"there is no game '{name}'; the games are {listing(GAMES)}.{hint}")
    if not (found := [game for game in named if edition in (None, game.edition)]):
        raise InputError(f"Inchwise knows no edition {edition} of {named[0].name}")
    return found[-1]

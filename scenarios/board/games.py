"""The games of data/games.yaml: each one's table and how it measures."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from geometry import Table
from scenarios.board.terrain_rules import TerrainRules
from scenarios.schema.yaml_data import shipped_yaml
from scenarios.text import MM, InputError, did_you_mean, listing, slug

DATA = Path(__file__).parents[1] / "data"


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
    blocked_shift: float = 0.0  # how far a fixed marker may move when terrain blocks its spot
    limit_is_core: bool = False  # its own rules say that "within" includes the limit
    any_number_of_players: bool = False
    zone_size: float | None = None
    terrain_rules: TerrainRules = field(default_factory=TerrainRules)

    def marker_size(self, kind: str) -> float:
        return self.token_size

    def is_measured_from_rim(self, kind: str) -> bool:
        return self.markers_have_bases

    def __hash__(self) -> int:
        return hash(self.id)  # it is part of many cache keys, and hashing its table is slow


def _game(name: str, table: list[float], terrain_rules: dict[str, Any], **rest: Any) -> Game:
    rules = TerrainRules(**{**terrain_rules, "staples": tuple(terrain_rules["staples"])})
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

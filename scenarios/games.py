"""Each game as data: its table and how it measures. A house rule overrides one value."""

from dataclasses import dataclass, replace

from geometry.table import Table
from scenarios.errors import InputError, did_you_mean
from scenarios.lengths import MM
from scenarios.wording import listing, slug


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

    def __hash__(self) -> int:
        return hash(self.id)  # it is part of many cache keys, and hashing its table is slow


WARCRY = Game(
    "warcry",
    "Warcry",
    Table.rectangle(30, 22),
    edition=2,
    low_terrain=1.0,
    least_platform=1.0,
    blocked_shift=1.0,
    limit_is_core=True,
)
GAMES = {
    game.id: game
    for game in (
        WARCRY,
        Game("wyrdcry", "Wyrdcry", Table.rectangle(36, 36)),
        Game("realm-of-chaos", "Realm of Chaos", Table.rectangle(72, 48), flat=True, zone_size=24),
        Game(
            "godbreaker",
            "Godbreaker Saga",
            Table.rectangle(30, 30),
            flat=True,
            rounds_down=True,
            markers_have_bases=True,
            places_whole_base=True,
            keeps_bases_clear=True,
            terrain_lengthens=True,
            any_number_of_players=True,
        ),
    )
}
_EARLIER_EDITIONS = {("warcry", 1): replace(WARCRY, edition=1, rounds_heights_up=True)}


def find_game(name: str, edition: int | None = None) -> Game:
    """The game with that id or name, in any letter case."""
    for game in GAMES.values():
        if slug(name) in (game.id, slug(game.name)):
            if edition in (None, game.edition):
                return game
            if (game.id, edition) not in _EARLIER_EDITIONS:
                raise InputError(f"Inchwise knows no edition {edition} of {game.name}")
            return _EARLIER_EDITIONS[game.id, edition]
    raise InputError(
        f"there is no game '{name}'; the games are {listing(GAMES)}.{did_you_mean(name, GAMES)}"
    )

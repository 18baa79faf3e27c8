"""What each game says about arranging terrain."""

from typing import NamedTuple

from geometry.table import QUARTERS, Table
from geometry.terrain import Feature
from geometry.tolerance import same
from scenarios.games import Game

GAP = 2.0  # between generated features: a 50 mm base is 1.97"


class TerrainRules(NamedTuple):
    from_edge: float = 1.75  # terrain stands more than this from the edge
    per_quarter: int = 1
    edge_is_core: bool = False  # the game says so; otherwise it is only our taste
    count_is_core: bool = False
    staples: tuple[str, ...] = ()  # tags that a table should not be without


_RULES = {
    "warcry": TerrainRules(4, 2, edge_is_core=True, count_is_core=True, staples=("tower", "ruin")),
    "wyrdcry": TerrainRules(3, 4, edge_is_core=True, staples=("tower", "ruin")),
    "realm-of-chaos": TerrainRules(staples=("hill", "bridge")),
    "godbreaker": TerrainRules(staples=("area", "barricade")),
}


def terrain_rules(game: Game) -> TerrainRules:
    return _RULES.get(game.id, TerrainRules())


def count_by_quarter(terrain: list[Feature] | tuple[Feature, ...], table: Table) -> dict[str, int]:
    """How many centroids each quarter has. One on a dividing line is in neither quarter."""
    counts, (middle_x, middle_y) = dict.fromkeys(QUARTERS, 0), table.centre
    for x, y in (feature.footprint.centre for feature in terrain):
        if not same(x, middle_x) and not same(y, middle_y):
            counts[QUARTERS[2 * (y > middle_y) + (x > middle_x)]] += 1
    return counts

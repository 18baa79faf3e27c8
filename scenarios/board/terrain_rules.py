"""What each game says about arranging terrain."""

from typing import NamedTuple

from geometry import QUARTERS, Feature, Table, same

GAP = 2.0  # between generated features: a 50 mm base is 1.97"


class TerrainRules(NamedTuple):
    from_edge: float = 1.75  # terrain stands more than this from the edge
    per_quarter: int = 1
    edge_is_core: bool = False  # the game says so; otherwise it is only our taste
    count_is_core: bool = False
    staples: tuple[str, ...] = ()  # tags that a table should not be without
    # Of the table, features tagged area must cover the first and should not exceed the second.
    area_share: tuple[float, float] | None = None
    count_is_advised: bool = False  # the game suggests the count, and does not require it
    no_markers_on: tuple[str, ...] = ()  # tags of features that no marker stands on


def count_by_quarter(terrain: list[Feature] | tuple[Feature, ...], table: Table) -> dict[str, int]:
    """How many centroids each quarter has. One on a dividing line is in neither quarter."""
    counts, (middle_x, middle_y) = dict.fromkeys(QUARTERS, 0), table.centre
    for x, y in (feature.footprint.centre for feature in terrain):
        if not same(x, middle_x) and not same(y, middle_y):
            counts[
                f"{'south' if y > middle_y else 'north'}-{'east' if x > middle_x else 'west'}"
            ] += 1
    return counts

"""What a game says about the size of a warband, and how it is split into groups."""

from fractions import Fraction
from typing import NamedTuple


class WarbandRules(NamedTuple):
    fewest: int
    most: int
    alone: tuple[str, ...] = ()  # a fighter with one of these tags is a group by itself
    even_groups: bool = False
    largest_share: Fraction | None = None  # no group is larger than this, or empty
    least_shares: tuple[tuple[str, Fraction], ...] = ()  # by group

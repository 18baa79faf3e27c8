"""The part of a legal region from which the setup cannot be finished."""

from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from geometry.regions import NOWHERE
from scenarios.layout import Layout


class DeadEnds(NamedTuple):
    """Plan views. What is legal and in neither has a completion nearby."""

    fatal: BaseGeometry = NOWHERE  # proved to leave no way to finish
    doubtful: BaseGeometry = NOWHERE  # no completion was found, and no proof


def dead_ends(layout: Layout, budget: float = 2.0) -> DeadEnds:
    return DeadEnds()

"""One legal table from a seed."""

from dataclasses import dataclass, replace

import numpy as np

from scenarios.generating.completing import complete
from scenarios.layout import Layout
from scenarios.scenario import Scenario


@dataclass(frozen=True)
class Order:
    """What to generate."""

    scenario: Scenario
    bare: bool = False
    table: Layout | None = None  # keep its table, terrain and markers, and finish it
    fair: bool = False
    deployment: str | None = None
    players: tuple[str, ...] = ()


def generate_one(order: Order, seed: int) -> Layout:
    """The same order and seed always give the same layout. Raises NoSetupError."""
    start = order.table or Layout(order.scenario, order.scenario.game.table)
    start = replace(
        start, scenario=order.scenario, seed=seed, players=order.players or start.players
    )
    return complete(start, np.random.default_rng(seed), baggage=not order.bare)

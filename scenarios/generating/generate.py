"""One legal table from a seed: a deployment map, then terrain, then the scenario's markers."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from scenarios.errors import NoSetupError
from scenarios.files.collection_file import built_in_collection, find_collection
from scenarios.files.deployment_form import deployments, find_deployment
from scenarios.generating.completing import complete
from scenarios.layout import Layout
from scenarios.scenario import Scenario
from scenarios.tables.collection import Collection
from scenarios.tables.deployments import COLOURS, Deployment
from scenarios.tables.laying import terrain_for

_TABLES_TRIED = 4


@dataclass(frozen=True)
class Order:
    """What to generate. Paths start from the current folder."""

    scenario: Scenario
    bare: bool = False
    table: Layout | None = None  # keep its table, terrain and markers, and finish it
    fair: bool = False
    deployment: str | Path | Deployment | None = None  # None: any that suits; "none": no map
    players: tuple[str, ...] = ()
    collection: str | Path | Collection | None = None  # None: the built-in terrain


def generate_one(order: Order, seed: int) -> Layout:
    """The same order and seed always give the same layout. Raises NoSetupError."""
    rng = np.random.default_rng(seed)
    start = order.table or Layout(order.scenario, order.scenario.game.table)
    start = replace(
        start, scenario=order.scenario, seed=seed, players=order.players or start.players
    )
    maps, collection = _maps(order, start), _collection(order, start)
    tries = _TABLES_TRIED if collection else 1
    while True:
        layout = _deployed(start, maps[rng.integers(len(maps))], rng)
        if collection:
            layout = replace(layout, terrain=terrain_for([layout], collection, rng, order.fair))
        try:
            return complete(layout, rng, baggage=not order.bare)
        except NoSetupError:
            if not (tries := tries - 1):
                raise


def _maps(order: Order, start: Layout) -> list[Deployment | None]:
    """The maps to draw from."""
    game, table = start.scenario.game, start.table
    if isinstance(order.deployment, Deployment):
        return [order.deployment.fitted(game.table, table)]
    if order.deployment is not None:
        return [find_deployment(order.deployment, game, Path(), table)]
    if start.deployment or ((order.bare or order.table) and not order.fair):
        return [start.deployment]
    maps = deployments(game, matched=start.scenario.matched or order.fair)
    return [each.fitted(game.table, table) for each in maps] or [None]


def _collection(order: Order, start: Layout) -> Collection | None:
    """The terrain to lay out, if any."""
    if isinstance(order.collection, str | Path):
        return find_collection(order.collection, start.game, Path())
    if order.collection or order.bare or order.table:
        return order.collection
    return built_in_collection(start.game)


def _deployed(start: Layout, deployment: Deployment | None, rng: np.random.Generator) -> Layout:
    colours = start.colours
    if deployment and not colours and len(start.sides) == len(COLOURS):
        first = rng.integers(2)
        colours = {colour: start.sides[first - n] for n, colour in enumerate(COLOURS)}
    return replace(start, deployment=deployment, colours=colours)

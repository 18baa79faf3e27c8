"""One legal table from a seed: a deployment map, then terrain, then the scenario's markers."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from scenarios.errors import InputError, NoSetupError
from scenarios.files.collection_file import built_in_collection, find_collection
from scenarios.files.deployment_form import deployments, find_deployment
from scenarios.generating.completing import complete
from scenarios.generating.filling import Stuck, fill
from scenarios.generating.spots import COMFORTS
from scenarios.layout import Layout
from scenarios.scenario import Scenario
from scenarios.setup.verdict import judge
from scenarios.tables.balancing import balanced, imbalance_of, with_even_pick
from scenarios.tables.collection import Collection
from scenarios.tables.deployments import COLOURS, Deployment
from scenarios.tables.fairness import FAIR, fairness
from scenarios.tables.laying import terrain_for
from scenarios.tables.least_imbalance import least_imbalance
from scenarios.tables.room import has_room

_TABLES_TRIED = 6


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
    layouts = _legal_layouts(order, _in_turn(maps, start, order.fair, rng), collection, rng)
    if not order.fair:
        return next(layouts)
    tried = []
    for layout in layouts:
        tried.append(balanced(layout, len(start.markers), rng))
        found = fairness(tried[-1])
        if not found or found.is_fair or (len(tried) > 1 and found.ruled_out):
            break
    return min(tried, key=imbalance_of)


def _in_turn(
    maps: list[Deployment | None], start: Layout, fair: bool, rng: np.random.Generator
) -> Iterator[Layout]:
    """The start with each map, in random order and without end; the promising maps alone."""
    starts = [_deployed(start, maps[index], rng) for index in rng.permutation(len(maps))]
    if fair:
        starts.sort(key=lambda each: not (each.deployment and each.deployment.matched))
    found = []
    for each in starts if len(starts) > 1 else ():
        roomy = each.deployment and has_room(each.deployment, each.table, each.terrain)
        if roomy and not (fair and least_imbalance(each) > FAIR):
            found.append(each)
            yield each
    yield from cycle(found or starts)


def _legal_layouts(
    order: Order, starts: Iterator[Layout], collection: Collection | None, rng: np.random.Generator
) -> Iterator[Layout]:
    """A few complete layouts, each on terrain of its own. At least one, or NoSetupError."""
    made: Layout | Stuck
    layout, any_made, failures = None, False, 0
    for start in islice(starts, _TABLES_TRIED):
        try:
            terrain = terrain_for([start], collection, rng, order.fair) if collection else ()
        except NoSetupError as error:
            failures += 1
            if not any_made and not layout and (error.proved or failures > 1):
                raise
            continue
        layout = replace(start, terrain=start.terrain + terrain)
        if not collection:
            made = complete(layout, rng, baggage=not order.bare)
        elif judge(layout).broken:
            continue
        else:
            begun = with_even_pick(layout) if order.fair else layout
            made = fill(begun, rng, COMFORTS[:2], attempts=20)
        if isinstance(made, Layout):
            any_made = True
            yield made
    if layout and not any_made:
        yield _last_resort(layout, rng)


def _last_resort(layout: Layout, rng: np.random.Generator) -> Layout:
    try:
        return complete(layout, rng)
    except NoSetupError as error:  # any proof is about one arrangement of the terrain alone
        raise NoSetupError(f"with the terrain that was laid out, {error}") from None


def _maps(order: Order, start: Layout) -> list[Deployment | None]:
    """The maps to draw from."""
    game, table = start.scenario.game, start.table
    if isinstance(order.deployment, Deployment):
        return [order.deployment.fitted(game.table, table)]
    if order.deployment is not None:
        return [find_deployment(order.deployment, game, Path(), table)]
    deployed = any(fighter.deployed_at or fighter.deployed_in for fighter in start.fighters)
    if start.deployment or deployed or (order.bare and not order.fair):
        return [start.deployment]
    maps = deployments(game, matched=start.scenario.matched)
    return [each.fitted(game.table, table) for each in maps] or [None]


def _collection(order: Order, start: Layout) -> Collection | None:
    """The terrain to lay out, if any."""
    if order.collection and (order.bare or start.terrain):
        other = "a bare table" if order.bare else "a table that already has terrain"
        raise InputError(f"a collection cannot be laid out on {other}")
    if isinstance(order.collection, str | Path):
        return find_collection(order.collection, start.game, Path())
    if order.collection or order.bare or order.table:
        return order.collection
    return built_in_collection(start.game)


def _deployed(start: Layout, deployment: Deployment | None, rng: np.random.Generator) -> Layout:
    colours = start.colours
    # Sides that are named after a colour, or already deployed, have their colours.
    settled = {*start.sides} & {*COLOURS} or any(f.deployed_at for f in start.fighters)
    if deployment and not colours and not settled and len(start.sides) == len(COLOURS):
        first = rng.integers(2)
        colours = {colour: start.sides[first - n] for n, colour in enumerate(COLOURS)}
    return replace(start, deployment=deployment, colours=colours)

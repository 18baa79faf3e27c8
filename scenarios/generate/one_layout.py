"""One legal table from a seed: a deployment map, then terrain, then the scenario's markers."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from scenarios.formats.collection import built_in_collection, find_collection
from scenarios.formats.deployment import find_deployment, maps_to_draw
from scenarios.generate.balancing import balanced, imbalance_of, with_even_pick
from scenarios.generate.close_picks import has_a_close_pick
from scenarios.generate.terrain.deployment_room import has_room
from scenarios.generate.terrain.laying import terrain_for
from scenarios.generate.terrain.placing import with_terrain_placed
from scenarios.generate.terrain.requirements import stand_ins_for_fixed_terrain
from scenarios.model import Collection, Deployment, Layout, Scenario, empty_layout
from scenarios.search.completing import complete
from scenarios.search.filling import Stuck, fill
from scenarios.search.packing_bound import overcrowding_on_any_terrain
from scenarios.search.spot_finder import CLEARANCES
from scenarios.setup.fairness import FAIR, fairness
from scenarios.setup.least_imbalance import least_imbalance
from scenarios.setup.turn_list import terrain_steps
from scenarios.setup.verdict import judge
from scenarios.text import InputError, NoSetupError

_TABLES_TRIED = 6


@dataclass(frozen=True)
class GenerateOptions:
    """What to generate. Paths start from the current folder."""

    scenario: Scenario
    bare: bool = False
    table: Layout | None = None  # keep its table, terrain and markers, and finish it
    fair: bool = False
    deployment: str | Path | Deployment | None = None  # None: any that suits; "none": no map
    players: tuple[str, ...] = ()
    collection: str | Path | Collection | None = None  # None: the built-in terrain


def generate_one(options: GenerateOptions, seed: int) -> Layout:
    """The same order and seed always give the same layout. Raises NoSetupError."""
    rng = np.random.default_rng(seed)
    start = options.table or empty_layout(options.scenario)
    start = replace(
        start, scenario=options.scenario, seed=seed, players=options.players or start.players
    )
    maps, collection = _maps(options, start), _collection(options, start)
    if options.scenario.places_by_deployment and maps == [None]:
        raise InputError(
            f"the rules of {options.scenario.name} measure to a deployment zone, and there is no "
            "deployment map; give one with `deployment`, or in the scenario's file"
        )
    layouts = _legal_layouts(options, _in_turn(maps, start, options.fair, rng), collection, rng)
    try:
        return _fairest(layouts, len(start.markers), rng) if options.fair else next(layouts)
    except NoSetupError as error:
        if not options.scenario.places_by_deployment or len(maps) == 1:
            raise
        cause = f"on the last map tried, {error} Another may do: name one with `deployment`."
        raise NoSetupError(cause) from None


def with_a_map(options: GenerateOptions, seed: int) -> Layout:
    """The table with a deployment map that suits it, and nothing placed."""
    rng = np.random.default_rng(seed)
    start = options.table or empty_layout(options.scenario)
    start = replace(start, scenario=options.scenario, players=options.players or start.players)
    return next(_in_turn(_maps(options, start), start, options.fair, rng))


def _fairest(layouts: Iterator[Layout], kept: int, rng: np.random.Generator) -> Layout:
    tried = []
    for layout in layouts:
        tried.append(balanced(layout, kept, rng))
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
        reach = each.game.deployment_range
        terrain = each.terrain + stand_ins_for_fixed_terrain(each)
        roomy = each.deployment and has_room(each.deployment, each.table, terrain, reach)
        if roomy and not (fair and least_imbalance(each) > FAIR) and _suits_the_rules(each, rng):
            found.append(each)
            yield each
    yield from cycle(found or starts)


def _suits_the_rules(start: Layout, rng: np.random.Generator) -> bool:
    """Whether a quick try finds the markers room beside its zones. False proves nothing."""
    if not start.scenario.places_by_deployment:
        return True
    try:
        return not judge(start).broken and isinstance(fill(start, rng, CLEARANCES[:1], 6), Layout)
    except InputError:  # such as "your table edge", on a map that gives a side none
        return False


def _legal_layouts(
    options: GenerateOptions,
    starts: Iterator[Layout],
    collection: Collection | None,
    rng: np.random.Generator,
) -> Iterator[Layout]:
    """A few complete layouts, each on terrain of its own. At least one, or NoSetupError."""
    made: Layout | Stuck
    layout, any_made, failures = None, False, 0
    for start in islice(starts, _TABLES_TRIED):
        try:
            layout = _with_terrain(start, collection, rng, options.fair)
        except NoSetupError as error:
            failures += 1
            if not any_made and not layout and (error.proved or failures > 1):
                raise
            continue
        if not collection and layout.terrain == start.terrain:
            made = complete(layout, rng, baggage=not options.bare)
        elif judge(layout).broken:
            continue
        else:
            begun = with_even_pick(layout) if options.fair else layout
            made = fill(begun, rng, CLEARANCES[:2], attempts=20)
            if isinstance(made, Layout) and has_a_close_pick(made):
                continue
        if isinstance(made, Layout):
            any_made = True
            yield made
    if layout and not any_made:
        yield _last_resort(layout, rng)


def _with_terrain(
    start: Layout, collection: Collection | None, rng: np.random.Generator, symmetric: bool
) -> Layout:
    if terrain_steps(start):
        return with_terrain_placed(start, collection, rng, symmetric)
    terrain = terrain_for([start], collection, rng, symmetric) if collection else ()
    return replace(start, terrain=start.terrain + terrain)


def _last_resort(layout: Layout, rng: np.random.Generator) -> Layout:
    if reason := overcrowding_on_any_terrain(layout):
        raise NoSetupError(f"no legal setup is possible, on any terrain. Proved: {reason}.", True)
    try:
        return complete(layout, rng)
    except NoSetupError as error:  # any proof is about one arrangement of the terrain alone
        raise NoSetupError(f"with the terrain that was laid out, {error}") from None


def _maps(options: GenerateOptions, start: Layout) -> list[Deployment | None]:
    """The maps to draw from."""
    game, table = start.scenario.game, start.table
    if isinstance(options.deployment, Deployment):
        return [options.deployment.fitted(game.table, table)]
    if options.deployment is not None:
        return [find_deployment(options.deployment, game, Path(), table)]
    if start.deployment or start.is_deployed:
        return [start.deployment]
    wanted = not options.bare or options.fair or start.scenario.places_by_deployment
    if not (wanted and start.scenario.draws_map):
        return [start.scenario.map_on(table)]
    maps = maps_to_draw(start.scenario, start.scenario.matched)
    return [each.fitted(game.table, table) for each in maps] or [None]


def _collection(options: GenerateOptions, start: Layout) -> Collection | None:
    """The terrain to lay out, if any."""
    if options.collection and (options.bare or start.terrain) and not terrain_steps(start):
        other = "a bare table" if options.bare else "a table that already has terrain"
        raise InputError(f"a collection cannot be laid out on {other}")
    if isinstance(options.collection, str | Path):
        return find_collection(options.collection, start.game, Path())
    if options.collection or options.bare or options.table:
        return options.collection
    return built_in_collection(start.game)


def _deployed(start: Layout, deployment: Deployment | None, rng: np.random.Generator) -> Layout:
    start = replace(start, deployment=deployment)
    if start.with_colours(swapped=False) is start:
        return start
    swapped = bool(rng.integers(2))
    drawn = start.with_colours(swapped)
    # Markers that are already down may be legal only with the colours one way round.
    if start.markers and start.scenario.places_by_deployment and judge(drawn).broken:
        return start.with_colours(not swapped)
    return drawn

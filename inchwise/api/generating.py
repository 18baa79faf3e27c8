"""Generating legal setups."""

import os
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypedDict, Unpack, overload

from inchwise.api import files
from inchwise.api.files import FilePath, LayoutLike, ScenarioLike
from scenarios.errors import InputError
from scenarios.files.collection_file import find_collection
from scenarios.games import WARCRY, find_game
from scenarios.generating.generate import Order
from scenarios.generating.many import layouts
from scenarios.generating.one_off import one_off
from scenarios.layout import Layout
from scenarios.lookahead.analysis import Analysis
from scenarios.lookahead.analysis import analyse as analyse_scenario
from scenarios.pieces import THREATS
from scenarios.scenario import Scenario
from scenarios.wording import key

MOST_LAYOUTS = 10_000_000
MOST_PLAYERS = 12
LARGEST_SEED = 2**62


class Options(TypedDict, total=False):
    """What ``generate`` takes besides a scenario, a seed and a count."""

    bare: bool
    table: LayoutLike | None
    collection: FilePath | None
    fair: bool
    deployment: FilePath | None
    players: int | Sequence[str] | None
    place: int | None
    rule: str | Iterable[str]
    kind: str | None
    game: str | None


@overload
def generate(
    scenario: ScenarioLike | None = None,
    *,
    seed: int | None = None,
    count: None = None,
    **options: Unpack[Options],
) -> Layout: ...
@overload
def generate(
    scenario: ScenarioLike | None = None,
    *,
    seed: int | None = None,
    count: int,
    **options: Unpack[Options],
) -> list[Layout]: ...
def generate(
    scenario: ScenarioLike | None = None,
    *,
    seed: int | None = None,
    count: int | None = None,
    **options: Unpack[Options],
) -> Layout | list[Layout]:
    """A legal layout or, with ``count``, a list of them from consecutive seeds.

    The options are those of the command: ``bare``, ``table``, ``collection``, ``fair``,
    ``deployment`` and ``players``; and in place of a scenario, ``place``, ``rule``, ``kind`` and
    ``game``. Raises NoSetupError when no layout is found.
    """
    made = layouts(order_for(scenario, **options), seeds_for(seed, 1 if count is None else count))
    return next(made) if count is None else list(made)


def analyse(scenario: ScenarioLike, *, seed: int = 0) -> Analysis:
    """Whether a scenario's setup is possible, and how random legal play fares in it."""
    return analyse_scenario(files.scenario(scenario), seeds_for(seed, 1).start)


def seeds_for(seed: int | None, count: int) -> range:
    seed = secrets.randbelow(10**6) if seed is None else seed
    if not 0 <= seed <= LARGEST_SEED:
        raise InputError(f"a seed is a whole number from 0 to {LARGEST_SEED}")
    if not 1 <= count <= MOST_LAYOUTS:
        raise InputError(f"the count must be from 1 to {MOST_LAYOUTS:,}")
    return range(seed, seed + count)


def order_for(
    scenario: ScenarioLike | None,
    *,
    bare: bool = False,
    table: LayoutLike | None = None,
    collection: FilePath | None = None,
    fair: bool = False,
    deployment: FilePath | None = None,
    players: int | Sequence[str] | None = None,
    place: int | None = None,
    rule: str | Iterable[str] = (),
    kind: str | None = None,
    game: str | None = None,
) -> Order:
    kept = None if table is None else files.load(table, game=game)
    # A collection may furnish a kept table that has no terrain, such as an empty round one.
    if bare + (kept is not None) + (collection is not None) > 1 and (
        bare or (kept and kept.terrain)
    ):
        raise InputError("give only one of --bare, --table and --collection")
    phrases = [rule] if isinstance(rule, str) else list(rule)
    if place is not None and scenario is None:
        played = find_game(game) if game else kept.scenario.game if kept else WARCRY
        wanted = one_off(place, phrases, played, kind)
    elif place is not None or phrases or kind:
        raise InputError("--rule and --kind go with --place, and all three in place of a scenario")
    elif scenario is not None:
        wanted = _scenario(scenario, game)
    elif kept and (kept.scenario.id or kept.scenario.source):
        wanted = kept.scenario
    else:
        raise InputError("name a scenario, or say --place N --rule '...'")
    if kept and kept.scenario != wanted:  # its picks and battle belong to another scenario
        kept = replace(kept, choices={}, rounds=())
    return Order(
        wanted,
        bare,
        kept,
        fair,
        None if deployment is None else os.fspath(deployment),
        _players(players, wanted),
        None if collection is None else find_collection(os.fspath(collection), wanted.game, Path()),
    )


def _scenario(source: ScenarioLike, game: str | None) -> Scenario:
    if game and isinstance(source, str) and "/" not in source and not Path(source).suffix:
        source = f"{find_game(game).id}/{source}"
    found = files.scenario(source)
    if game and find_game(game).id != found.game.id:
        raise InputError(f"{found.name} is a scenario of {found.game.name}, not of {game}")
    return found


def _players(players: int | Sequence[str] | None, scenario: Scenario) -> tuple[str, ...]:
    if players is None:
        return ()
    if not scenario.game.any_number_of_players:
        raise InputError(f"{scenario.game.name} has two sides, so it takes no --players")
    count = players if isinstance(players, int) else len(players)
    if not 1 <= count <= MOST_PLAYERS:
        raise InputError(f"there can be from 1 to {MOST_PLAYERS} players")
    names = [f"player-{n + 1}" for n in range(count)] if isinstance(players, int) else players
    if len({key(name) for name in names} - {"", THREATS}) < count:
        raise InputError(f"each player needs a name of their own, other than '{THREATS}'")
    return tuple(names)

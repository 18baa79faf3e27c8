"""Generating legal setups."""

import os
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import overload

from inchwise.api import files
from inchwise.api.files import FilePath, LayoutLike, ScenarioLike, Sidequests
from scenarios.board import DEFAULT_GAME, THREATS
from scenarios.formats.collection import find_collection
from scenarios.formats.game import GameLike
from scenarios.formats.scenario.finding import played_in, require_game
from scenarios.formats.scenario.sidequests import with_sidequests
from scenarios.generate.analysis import Analysis
from scenarios.generate.analysis import analyse as analyse_scenario
from scenarios.generate.many_layouts import layouts
from scenarios.generate.one_layout import GenerateOptions
from scenarios.generate.one_off import one_off
from scenarios.model import Layout, Scenario
from scenarios.text import InputError, key

MOST_LAYOUTS = 10_000_000
MOST_SEATED = 12
LARGEST_SEED = 2**62


Players = int | Sequence[str] | None
RuleText = str | Iterable[str]


@overload
def generate(
    scenario: ScenarioLike | None = None, *, seed: int | None = None, count: None = None,
    bare: bool = False, table: LayoutLike | None = None, collection: FilePath | None = None,
    fair: bool = False, deployment: FilePath | None = None, players: Players = None,
    place: int | None = None, rule: RuleText = (), kind: str | None = None,
    game: GameLike | None = None, sidequests: Sidequests = (),
) -> Layout: ...  # fmt: skip
@overload
def generate(
    scenario: ScenarioLike | None = None, *, seed: int | None = None, count: int,
    bare: bool = False, table: LayoutLike | None = None, collection: FilePath | None = None,
    fair: bool = False, deployment: FilePath | None = None, players: Players = None,
    place: int | None = None, rule: RuleText = (), kind: str | None = None,
    game: GameLike | None = None, sidequests: Sidequests = (),
) -> list[Layout]: ...  # fmt: skip
def generate(
    scenario: ScenarioLike | None = None, *, seed: int | None = None, count: int | None = None,
    bare: bool = False, table: LayoutLike | None = None, collection: FilePath | None = None,
    fair: bool = False, deployment: FilePath | None = None, players: Players = None,
    place: int | None = None, rule: RuleText = (), kind: str | None = None,
    game: GameLike | None = None, sidequests: Sidequests = (),
) -> Layout | list[Layout]:  # fmt: skip
    """A legal layout or, with ``count``, a list of them from consecutive seeds.

    ``place``, ``rule`` and ``kind`` stand in place of a scenario. Raises NoSetupError when no
    layout is found.
    """
    wanted = scenario, bare, table, collection, fair, deployment, players, place, rule, kind, game
    made = layouts(options_for(*wanted, sidequests), seeds_for(seed, 1 if count is None else count))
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


def options_for(
    scenario: ScenarioLike | None, bare: bool, table: LayoutLike | None,
    collection: FilePath | None, fair: bool, deployment: FilePath | None, players: Players,
    place: int | None, rule: RuleText, kind: str | None, game: GameLike | None,
    sidequests: Sidequests = (),
) -> GenerateOptions:  # fmt: skip
    given = files.game_of(game)
    kept = None if table is None else files.load(table, game=given)
    played = given or (kept.scenario.game if kept else DEFAULT_GAME)
    if (bare and kept) or (collection is not None and bare):
        raise InputError("give only one of `bare`, `table` and `collection`")
    phrases = [rule] if isinstance(rule, str) else list(rule)
    if place is not None and scenario is None:
        wanted = one_off(place, phrases, played, kind)
    elif place is not None or phrases or kind:
        raise InputError("`rule` and `kind` go with `place`, and all three in place of a scenario")
    elif scenario is not None:
        wanted = files.scenario(scenario, game=given if played.is_named_by_id else played)
        wanted = played_in(played, wanted)
        if given:
            require_game(wanted, given)
    elif kept and (kept.scenario.id or kept.scenario.source):
        wanted = kept.scenario
    else:
        raise InputError("name a scenario, or give `place` and `rule`")
    if kept and kept.scenario.battleplan == wanted.battleplan:
        wanted = with_sidequests(kept.scenario, wanted.sidequests)
    elif kept:
        kept = _for_another_scenario(kept, wanted)
    wanted = with_sidequests(wanted, files.sidequests_in(sidequests))
    return GenerateOptions(
        wanted,
        bare,
        kept,
        fair,
        None if deployment is None else os.fspath(deployment),
        players_for(players, wanted),
        None if collection is None else find_collection(os.fspath(collection), wanted.game, Path()),
    )


def _for_another_scenario(kept: Layout, wanted: Scenario) -> Layout:
    """Its picks and battle belong to the old one. So does its map, if the new one has its own."""
    had_one = kept.scenario.id or kept.scenario.source
    if had_one and not wanted.draws_map and not kept.is_deployed:
        kept = replace(kept, deployment=None)
    return replace(kept, choices={}, rounds=())


def players_for(players: Players, scenario: Scenario) -> tuple[str, ...]:
    if players is None:
        return ()
    if not scenario.game.any_number_of_players:
        raise InputError(f"{scenario.game.name} has two sides, so it takes no `players`")
    count = players if isinstance(players, int) else len(players)
    if not 1 <= count <= MOST_SEATED:
        raise InputError(f"there can be from 1 to {MOST_SEATED} players")
    names = [f"player-{n + 1}" for n in range(count)] if isinstance(players, int) else players
    if len({key(name) for name in names} - {"", THREATS}) < count:
        raise InputError(f"each player needs a name of their own, other than '{THREATS}'")
    return tuple(names)

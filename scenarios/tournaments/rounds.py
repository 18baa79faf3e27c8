"""Which scenario and which map each round plays. Every table plays the same ones."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from scenarios.board import at_edition
from scenarios.formats.deployment import deployments, maps_to_draw
from scenarios.formats.scenario.finding import catalogue
from scenarios.formats.scenario.sidequests import with_sidequests
from scenarios.generate.terrain.deployment_room import has_room
from scenarios.model import Deployment, Layout, Scenario, Tournament, TournamentRound
from scenarios.setup.fairness import FAIR
from scenarios.setup.least_imbalance import least_imbalance
from scenarios.text import InputError, listing
from scenarios.tournaments.matched_play import require_matched_play, require_matched_rounds

T = TypeVar("T", Scenario, Deployment)


def draw_rounds(tournament: Tournament, seed: int) -> list[TournamentRound]:
    """The rounds, each with its scenario, and with a map if its game has any."""
    tournament = replace(tournament, rounds=tuple(map(_with_own_map, tournament.rounds)))
    pool = _pool(tournament)
    if tournament.matched:
        require_matched_play(tournament, pool)
    scenarios = [each.battleplan for each in tournament.rounds]
    maps = [each.deployment for each in tournament.rounds]
    rounds = []
    for index, each in enumerate(tournament.rounds):
        # A generator to each round, so that adding a round leaves the earlier ones as they were.
        rng = np.random.default_rng([seed, 0, index])
        used = [one for one in maps if one and tournament.matched]
        free = [scenario for scenario in pool if scenario.deployment not in used]
        if tournament.matched and not each.scenario:
            free = _still_playable(pool, free, each, scenarios, used)
        scenario = each.scenario or _least_played(free or pool, scenarios, rng)
        each = _with_own_map(replace(each, scenario=scenario))
        scenarios[index], maps[index] = scenarios[index] or scenario, each.deployment
        if each.draws_map and (choices := _maps_for(scenario, tournament, maps)):
            maps[index] = _least_played(choices, maps, rng)
        try:
            rounds.append(_with_sidequests(replace(each, deployment=maps[index]), scenario))
        except InputError as error:
            path = ("rounds", index, "sidequests")
            cause = f"round {index + 1}: {error}. Leave it out, or name a scenario that takes it"
            raise InputError(tournament.fault_at(path, cause)) from None
    if tournament.matched:
        require_matched_rounds(tournament, rounds)
    return rounds


def _still_playable(
    pool: list[Scenario],
    with_a_new_map: list[Scenario],
    this: TournamentRound,
    played: Sequence[Scenario | None],
    used: Sequence[Deployment],
) -> list[Scenario]:
    """In matched play: those not yet played that would have a map not yet used."""
    if not this.draws_map:
        return [each for each in with_a_new_map if each not in played] or pool
    return [
        each
        for each in with_a_new_map
        if each not in played
        and (each.deployment or any(one not in used for one in deployments(each.game, True)))
    ]


def _pool(tournament: Tournament) -> list[Scenario]:
    """What open rounds are drawn from."""
    game, pack, edition = tournament.main_game, tournament.pack, tournament.edition
    if not (pack or edition is not None):
        return _distinct(tournament.pool) or catalogue(game, tournament.matched)
    if tournament.pool:
        at_edition(game, edition)  # it refuses an edition that the game never had
        pool = [s for s in _distinct(tournament.pool) if pack in (None, s.pack)]
        pool = [each for each in pool if edition in (None, each.game.edition)]
    else:
        pool = catalogue(game, tournament.matched, pack=pack, edition=edition)
    if not pool and not all(each.scenario for each in tournament.rounds):
        limits = [game.name, pack or "", f"edition {edition}" if edition else ""]
        limits += ["matched play"] if tournament.matched else []
        cause = f"there is nothing to draw: no scenario is of {listing(filter(None, limits))}"
        cause += "; name each round's scenario, or draw from a wider choice"
        raise InputError(tournament.fault_at(("pack" if pack else "edition",), cause))
    return pool


def _with_own_map(this: TournamentRound) -> TournamentRound:
    """With the scenario's own map, if it has one and the organiser has named no other."""
    if this.draws_map and this.scenario and not this.scenario.draws_map:
        return replace(this, deployment=this.scenario.deployment, draws_map=False)
    return this


def _with_sidequests(this: TournamentRound, scenario: Scenario) -> TournamentRound:
    if not this.sidequests:
        return this
    saved = (replace(s, scenario=with_sidequests(s.scenario, this.sidequests)) for s in this.saved)
    return replace(this, scenario=with_sidequests(scenario, this.sidequests), saved=tuple(saved))


def _distinct(scenarios: Sequence[Scenario]) -> list[Scenario]:
    return [each for index, each in enumerate(scenarios) if each not in scenarios[:index]]


def _least_played(choices: Sequence[T], played: Sequence[T | None], rng: np.random.Generator) -> T:
    """One that has been played least, and longest ago."""
    turns = [[n for n, each in enumerate(played) if each == choice] for choice in choices]
    ranks = [(len(own), own[-1:]) for own in turns]
    best = [choice for choice, rank in zip(choices, ranks, strict=True) if rank == min(ranks)]
    return best[int(rng.integers(len(best)))]


def _maps_for(
    scenario: Scenario, tournament: Tournament, played: Sequence[Deployment | None]
) -> list[Deployment]:
    even = tournament.matched or tournament.fair or scenario.matched
    maps = maps_to_draw(scenario, even) or deployments(scenario.game)
    if tournament.matched:
        unplayed = [each for each in deployments(scenario.game, True) if each not in played]
        maps = [each for each in maps if each in unplayed] or unplayed
    if tournament.pack:  # a deck's own maps come first
        maps = [m for m in maps if m.pack == tournament.pack and m not in played] or maps
    built = [table.built for table in tournament.tables if table.built]
    built += [layout for each in tournament.rounds for layout in each.saved]
    maps = [each for each in maps if all(_fits(each, layout) for layout in built)] or maps
    return [each for each in maps if tournament.fair and _may_be_fair(scenario, each)] or maps


def _may_be_fair(scenario: Scenario, deployment: Deployment) -> bool:
    fitted = deployment.fitted(scenario.game.table, scenario.table)
    return least_imbalance(Layout(scenario, scenario.table, deployment=fitted)) <= FAIR


def _fits(deployment: Deployment, layout: Layout) -> bool:
    fitted = deployment.fitted(layout.game.table, layout.table)
    return has_room(fitted, layout.table, layout.terrain, layout.game.deployment_range)

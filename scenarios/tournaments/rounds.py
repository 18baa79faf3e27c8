"""Which scenario and which map each round plays. Every table plays the same ones."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from scenarios.formats.deployment import deployments
from scenarios.formats.scenario.finding import catalogue
from scenarios.generate.terrain.deployment_room import has_room
from scenarios.model import Deployment, Layout, Scenario, Tournament, TournamentRound
from scenarios.setup.fairness import FAIR
from scenarios.setup.least_imbalance import least_imbalance
from scenarios.text import Fault, InputError, counted

T = TypeVar("T", Scenario, Deployment)


def draw_rounds(tournament: Tournament, seed: int) -> list[TournamentRound]:
    """The rounds, each with its scenario, and with a map if its game has any."""
    pool = _distinct(tournament.pool) or catalogue(tournament.main_game.id, tournament.matched)
    if tournament.matched and (faults := list(_unfit_for_matched_play(tournament, pool))):
        raise InputError(*faults)
    scenarios = [each.scenario for each in tournament.rounds]
    maps = [each.deployment for each in tournament.rounds]
    rounds = []
    for index, each in enumerate(tournament.rounds):
        # A generator to each round, so that adding a round leaves the earlier ones as they were.
        rng = np.random.default_rng([seed, 0, index])
        scenario = scenarios[index] = each.scenario or _least_played(pool, scenarios, rng)
        if each.draws_map and (choices := _maps_for(scenario, tournament, maps)):
            maps[index] = _least_played(choices, maps, rng)
        rounds.append(replace(each, scenario=scenario, deployment=maps[index]))
    return rounds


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
    maps = deployments(scenario.game, matched=even) or deployments(scenario.game)
    if tournament.matched:
        maps = [each for each in maps if each not in played]
    built = [table.built for table in tournament.tables if table.built]
    built += [layout for each in tournament.rounds for layout in each.saved]
    maps = [each for each in maps if all(_fits(each, layout) for layout in built)] or maps
    return [each for each in maps if tournament.fair and _may_be_fair(scenario, each)] or maps


def _may_be_fair(scenario: Scenario, deployment: Deployment) -> bool:
    return least_imbalance(Layout(scenario, scenario.game.table, deployment=deployment)) <= FAIR


def _fits(deployment: Deployment, layout: Layout) -> bool:
    fitted = deployment.fitted(layout.game.table, layout.table)
    return has_room(fitted, layout.table, layout.terrain)


def _unfit_for_matched_play(tournament: Tournament, pool: list[Scenario]) -> Iterator[Fault]:
    for index, scenario in enumerate(tournament.pool):
        if not scenario.matched:
            yield tournament.fault_at(("scenarios", index), _not_matched(scenario))
    for index, each in enumerate(tournament.rounds):
        for cause in _round_faults(each, tournament.rounds[:index]):
            yield tournament.fault_at(("rounds", index), f"round {index + 1}: {cause}")
    game = tournament.main_game
    most, noun = min(
        (_supply([each.scenario for each in tournament.rounds], pool), "scenario"),
        (_supply([each.deployment for each in tournament.rounds], deployments(game, True)), "map"),
    )
    if not most:
        yield tournament.fault_at(("matched",), f"{game.name} has no matched-play {noun}s")
    elif most < len(tournament.rounds):
        yield tournament.fault_at(
            ("rounds",),
            f"{len(tournament.rounds)} rounds are too many: matched play uses no {noun} twice, and "
            f"there {'is' if most == 1 else 'are'} only {counted(most, noun)} to draw from",
        )


def _supply(named: Sequence[T | None], pool: Sequence[T]) -> int:
    """How many rounds can be filled."""
    return sum(each is not None for each in named) + sum(each not in named for each in pool)


def _round_faults(this: TournamentRound, earlier: Sequence[TournamentRound]) -> Iterator[str]:
    if this.scenario and not this.scenario.matched:
        yield _not_matched(this.scenario)
    if this.deployment and not this.deployment.matched:
        yield f"{this.deployment.name} is not a matched-play map"
    if not this.deployment and not this.draws_map:
        yield "matched play needs a deployment map, and this has none"
    if len({(layout.scenario.name, layout.deployment) for layout in this.saved}) > 1:
        yield "in matched play every table has the same scenario and map, and these differ"
    played = [thing for other in earlier for thing in (other.scenario, other.deployment)]
    for thing in (this.scenario, this.deployment):
        if thing and thing in played:
            yield f"{thing.name} is played twice, which matched play does not allow"


def _not_matched(scenario: Scenario) -> str:
    return f"{scenario.name} is not a matched-play scenario; `inchwise list` marks those that are"

"""Which scenario and which map each round plays. Every table plays the same ones."""

from collections.abc import Iterator, Sequence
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
from scenarios.text import Fault, InputError, counted, listing

T = TypeVar("T", Scenario, Deployment)


def draw_rounds(tournament: Tournament, seed: int) -> list[TournamentRound]:
    """The rounds, each with its scenario, and with a map if its game has any."""
    tournament = replace(tournament, rounds=tuple(map(_with_own_map, tournament.rounds)))
    pool = _pool(tournament)
    if tournament.matched and (faults := list(_unfit_for_matched_play(tournament, pool))):
        raise InputError(*faults)
    scenarios = _battleplans(tournament.rounds)
    maps = [each.deployment for each in tournament.rounds]
    rounds = []
    for index, each in enumerate(tournament.rounds):
        # A generator to each round, so that adding a round leaves the earlier ones as they were.
        rng = np.random.default_rng([seed, 0, index])
        used = [one for one in maps if one and tournament.matched]
        free = [scenario for scenario in pool if scenario.deployment not in used]
        scenario = each.scenario or _least_played(free or pool, scenarios, rng)
        each = _with_own_map(replace(each, scenario=scenario))
        scenarios[index], maps[index] = scenarios[index] or scenario, each.deployment
        if each.draws_map and (choices := _maps_for(scenario, tournament, maps)):
            maps[index] = _least_played(choices, maps, rng)
        try:
            rounds.append(_with_sidequests(replace(each, deployment=maps[index]), scenario))
        except InputError as error:
            path = ("rounds", index, "sidequests")
            raise InputError(tournament.fault_at(path, f"round {index + 1}: {error}")) from None
    return rounds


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
        raise InputError(tournament.fault_at(("pack" if pack else "edition",), cause))
    return pool


def _battleplans(rounds: Sequence[TournamentRound]) -> list[Scenario | None]:
    return [each.scenario and each.scenario.battleplan for each in rounds]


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


def _unfit_for_matched_play(tournament: Tournament, pool: list[Scenario]) -> Iterator[Fault]:
    for index, scenario in enumerate(tournament.pool):
        if not scenario.matched:
            yield tournament.fault_at(("scenarios", index), _not_matched(scenario))
    for index, each in enumerate(tournament.rounds):
        for cause in _round_faults(each, tournament.rounds[:index]):
            yield tournament.fault_at(("rounds", index), f"round {index + 1}: {cause}")
    game = tournament.main_game
    most, noun = min(
        (_supply(_battleplans(tournament.rounds), pool), "scenario"),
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
    own = this.scenario and this.scenario.deployment
    if this.deployment and not this.deployment.matched and this.deployment != own:
        yield f"{this.deployment.name} is not a matched-play map"
    if not this.deployment and not this.draws_map:
        yield "matched play needs a deployment map, and this has none"
    if len({(layout.scenario.title, layout.deployment) for layout in this.saved}) > 1:
        yield "in matched play every table has the same scenario and map, and these differ"
    played = [*_battleplans(earlier), *(other.deployment for other in earlier)]
    for thing in (*_battleplans([this]), this.deployment):
        if thing and thing in played:
            yield f"{thing.name} is played twice, which matched play does not allow"


def _not_matched(scenario: Scenario) -> str:
    return f"{scenario.name} is not a matched-play scenario; `inchwise list` marks those that are"

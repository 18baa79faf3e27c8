"""What matched play refuses, and the cure for each."""

from collections.abc import Iterator, Sequence

from scenarios.formats.deployment import deployments
from scenarios.model import Deployment, Scenario, Tournament, TournamentRound
from scenarios.text import Fault, InputError, counted

_OR_UNMATCHED = "or leave out `matched`"


def require_matched_play(tournament: Tournament, pool: Sequence[Scenario]) -> None:
    """Before anything is drawn from the ``pool``. Raises InputError."""
    faults = [
        tournament.fault_at(("scenarios", index), _not_matched(scenario))
        for index, scenario in enumerate(tournament.pool)
        if not scenario.matched
    ]
    faults += _faults_of_rounds(tournament, tournament.rounds)
    if faults := [*faults, *_shortage(tournament, pool)]:
        raise InputError(*faults)


def require_matched_rounds(tournament: Tournament, rounds: Sequence[TournamentRound]) -> None:
    """Once they are drawn, since a drawn scenario may bring a map of its own, or find none."""
    faults = list(_faults_of_rounds(tournament, rounds))
    for index, each in enumerate(rounds):
        if each.draws_map and not each.deployment:
            cause = f"round {index + 1}: no matched-play map is left; give it a `deployment`"
            faults.append(tournament.fault_at(("rounds", index), f"{cause}, {_OR_UNMATCHED}"))
    if faults:
        raise InputError(*faults)


def _shortage(tournament: Tournament, pool: Sequence[Scenario]) -> Iterator[Fault]:
    game, rounds = tournament.main_game, tournament.rounds
    own_maps = dict.fromkeys(each.deployment for each in tournament.pool if each.deployment)
    maps = list({**dict.fromkeys(deployments(game, True)), **own_maps})
    most, noun, cure = min(
        (_supply([each.battleplan for each in rounds], pool), "scenario", "name more scenarios"),
        (_supply([each.deployment for each in rounds], maps), "map", "give rounds your own maps"),
        key=lambda supply: supply[0],
    )
    if not most:
        cure = "give each round a `deployment`" if noun == "map" else "name your own"
        cause = f"{game.name} has no matched-play {noun}s; {cure}, {_OR_UNMATCHED}"
        yield tournament.fault_at(("matched",), cause)
    elif most < len(rounds):
        yield tournament.fault_at(
            ("rounds",),
            f"{len(rounds)} rounds are too many: matched play uses no {noun} twice, and there "
            f"{'is' if most == 1 else 'are'} only {counted(most, noun)} to draw from; "
            f"play {counted(most, 'round')}, {cure}, {_OR_UNMATCHED}",
        )


def _supply(named: Sequence[object], pool: Sequence[object]) -> int:
    """How many rounds can be filled."""
    return sum(each is not None for each in named) + sum(each not in named for each in pool)


def _faults_of_rounds(tournament: Tournament, rounds: Sequence[TournamentRound]) -> Iterator[Fault]:
    for index, each in enumerate(rounds):
        for cause in _round_faults(each, rounds[:index]):
            yield tournament.fault_at(("rounds", index), f"round {index + 1}: {cause}")


def _round_faults(this: TournamentRound, earlier: Sequence[TournamentRound]) -> Iterator[str]:
    give_a_map = "change its layout's `deployment`" if this.saved else "give it a `deployment`"
    if this.scenario and not this.scenario.matched:
        yield _not_matched(this.scenario)
    if this.deployment and not _may_be_used(this.deployment, this.scenario):
        yield (
            f"{this.deployment.name} is not a matched-play map; name one that is, give a map of "
            f"your own, or have one drawn with `any`"
        )
    if not this.deployment and not this.draws_map:
        cure = "add a `deployment` to its layout" if this.saved else give_a_map
        yield f"matched play needs a deployment map, and this has none; {cure}, {_OR_UNMATCHED}"
    if len({(layout.scenario.title, layout.deployment) for layout in this.saved}) > 1:
        yield (
            "in matched play every table has the same scenario and map, and these differ; "
            f"give one layout for all the tables, {_OR_UNMATCHED}"
        )
    twice = "is played twice, which matched play does not allow"
    if this.battleplan and this.battleplan in [each.battleplan for each in earlier]:
        yield f"{this.battleplan.name} {twice}; name another scenario, {_OR_UNMATCHED}"
    if this.deployment and this.deployment in [each.deployment for each in earlier]:
        cure = give_a_map if this.saved else "give each round its own map, or `any`"
        yield f"{this.deployment.name} {twice}; {cure}, {_OR_UNMATCHED}"


def _may_be_used(deployment: Deployment, scenario: Scenario | None) -> bool:
    """Only a built-in map can be unfit. An organiser who gives a map has chosen to play it."""
    is_the_scenarios = scenario is not None and deployment == scenario.deployment
    return deployment.matched or not deployment.id or is_the_scenarios


def _not_matched(scenario: Scenario) -> str:
    cure = "add `matched: true` to its file"
    if scenario.id:
        cure = "name one from `inchwise list --matched`"
    return f"{scenario.name} is not a matched-play scenario; {cure}, {_OR_UNMATCHED}"

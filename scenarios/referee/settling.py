"""The one place that decides whether a result is known, and what to ask if it is not.

A battle is played with every unreported fact left open. Most such facts only widen a range. Where
play could not go on without one, it forked, and is replayed with each answer. The result stands
only if every replay gives it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from geometry import TAPE
from scenarios.model import Layout
from scenarios.referee.battle import SUPPOSED, Battle
from scenarios.referee.control import holders
from scenarios.referee.fold import play
from scenarios.referee.initial_state import Answers
from scenarios.referee.state import Outcome
from scenarios.referee.tallies import points_by_side
from scenarios.referee.unknowns import Questions, merged

# Replays stop after this much work, counted in measurements: about two seconds. Then it asks.
MOST_WORK = 40_000
_WORK_OF_A_REPLAY = 40


class Settled(NamedTuple):
    battle: Battle  # with nothing supposed
    outcome: Outcome | None  # None while it goes on, or could be more than one thing
    missing: Questions  # what the outcome, the points or control turn on
    spare: Questions = ()  # unreported, and shown to change nothing


def settle(
    layout: Layout, tolerance: float = TAPE, last: bool = False, most_work: int = MOST_WORK
) -> Settled:
    battle = play(layout, tolerance, last=last)
    asked = _questions(battle)
    if not battle.forks:
        return Settled(battle, battle.outcome, asked)
    first, shown, all_alike = None, _as_shown(battle), True
    for world in _worlds(battle, layout, tolerance, last, most_work):
        if world is None:
            return Settled(battle, None, asked)
        first = first or world
        all_alike = all_alike and _as_shown(world) == shown and not _questions(world)
        if _result(world) != _result(first) or not (world.outcome or all_alike):
            return Settled(battle, None, asked)
    if all_alike:
        return Settled(battle, battle.outcome, (), asked)
    outcome = first.outcome if first else None
    if outcome:
        outcome = outcome._replace(reason="whatever the missing reports say", ruling=None)
    return Settled(battle, outcome, asked)


def _questions(battle: Battle) -> Questions:
    """Those that one play of the battle left open."""
    groups = [fork.waits_on for fork in battle.forks]
    groups += [account.total.waits_on for account in battle.accounts.values()]
    return merged([*groups, (battle.stalled,) if battle.stalled else ()])


def _result(battle: Battle) -> object:
    return battle.outcome and (battle.outcome.winner, battle.outcome.called)


def _as_shown(battle: Battle) -> object:
    held = {name: side for name, side in holders(battle).items() if side}
    return _result(battle), points_by_side(battle), held


def _worlds(
    battle: Battle, layout: Layout, tolerance: float, last: bool, most_work: int
) -> Iterator[Battle | None]:
    """Each way that the battle could have gone. None, if they cannot all be tried."""
    waiting: list[Answers] = []
    while True:
        if not battle.forks:
            yield battle
        elif not battle.forks[0].options:
            yield None
        else:
            key, options, _ = battle.forks[0]
            answers = dict(battle.answers)
            if key[0] != SUPPOSED:  # a new fact may change which yes-or-no forks there are
                answers = {k: answer for k, answer in answers.items() if k[0] != SUPPOSED}
            waiting += [{**answers, key: option} for option in reversed(options)]
        if not waiting:
            return
        most_work -= _WORK_OF_A_REPLAY + battle.work + battle.step + len(battle.fighters)
        if most_work < 0:
            yield None
        battle = play(layout, tolerance, waiting.pop(), last)

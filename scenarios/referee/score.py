"""From a layout to its score."""

from collections.abc import Iterator
from dataclasses import replace

from geometry import TAPE
from scenarios.model import Event, Layout
from scenarios.referee.battle import Battle
from scenarios.referee.control import holders
from scenarios.referee.counting import points_by_side
from scenarios.referee.fold import as_it_stands, play, wins_at
from scenarios.referee.known_words import require_words
from scenarios.referee.notes import notes_on, once_each, result_of
from scenarios.referee.prompts import prompts_now
from scenarios.referee.result import Score
from scenarios.referee.winning import met_by
from scenarios.setup.verdict import judge
from scenarios.text import InputError, display_name, key, listing

MOST_REPLAYS = 40  # to see whether a missing pick could change the winner


def score_of(layout: Layout, tolerance: float = TAPE) -> Score:
    battle = as_it_stands(layout, tolerance)
    _require_roles(battle)
    require_words(battle)
    missing, outcome = once_each(prompt for prompt, _ in battle.missing), battle.outcome
    if missing and not _wins_whatever_is_picked(battle, iter(range(MOST_REPLAYS))):
        outcome = None
    leader = outcome.winner if outcome else _leader(battle)
    result = result_of(outcome, missing, leader, battle)
    if outcome:
        battle.log("result", result, outcome.winner, ruling=outcome.ruling)
    tokens = [thing for thing in battle.things.values() if thing.in_play]
    return Score(
        layout=layout,
        finished=outcome is not None,
        winner=outcome.winner if outcome else None,
        points=points_by_side(battle),
        control=holders(battle),
        result=result,
        unit=listing(map(display_name, battle.scoring.points or [battle.scoring.unit]), "or"),
        round=battle.round,
        leader=leader,
        ledger=battle.ledger,
        by_round=battle.by_round,
        carried={t.id: (t.carrier.id, t.carrier.side) for t in tokens if t.carrier},
        marks={
            display_name(n): ids for n in battle.marks if (ids := [*dict.fromkeys(battle.ids(n))])
        },
        rewards=battle.rewards if outcome else {},
        tallies=battle.extras,
        missing=missing,
        prompts=once_each(prompts_now(battle)),
        setup=judge(battle.layout, tolerance=tolerance),
        notes=list(notes_on(battle, missing)),
        scene=battle.scene(),
    )


def _require_roles(battle: Battle) -> None:
    layout = battle.layout
    if battle.scoring.needs_roles and not battle.knows_roles:
        cause = f"{layout.scenario.name} is scored by role; say {battle.roles_wanted}"
        raise InputError(layout.fault_at(("fighters",), cause))


def _leader(battle: Battle) -> str | None:
    """Who would win if the battle ended now. Nobody, if that too could turn on a missing report."""
    before = len(battle.missing)
    if (before and not battle.stalled) or before > 1 or not battle.playing:
        return None
    met = (met_by(win, battle) for win in wins_at("battle end", battle) if not win.loses)
    first = next(filter(None, met), {})
    certain = len(battle.missing) == before
    del battle.missing[before:]
    return next(iter(first)) if certain and len(first) == 1 else None


def _wins_whatever_is_picked(battle: Battle, replays: Iterator[int]) -> bool:
    """Whether every way of making the missing picks gives the winner that the battle has now."""
    winner = battle.outcome.winner if battle.outcome else None
    if not winner or not battle.missing:
        return bool(winner)
    prompt, layout = battle.missing[0][0], battle.layout
    if prompt.kind != "pick" or not prompt.fields or not prompt.fields[0].options:
        return False
    prompt_field, index, by = prompt.fields[0], max(prompt.round, 1) - 1, prompt.event.get("by")
    for option in prompt_field.options:
        pick = Event("pick", str(option), str(by) if by else None, name=key(prompt_field.label))
        rounds = list(layout.rounds)
        rounds[index] = replace(rounds[index], events=(*rounds[index].events, pick))
        if next(replays, None) is None:
            return False
        other = play(replace(layout, rounds=tuple(rounds)))
        same = other.outcome is not None and other.outcome.winner == winner
        if not (same and _wins_whatever_is_picked(other, replays)):
            return False
    return True

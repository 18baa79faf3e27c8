"""From a layout to its score."""

from collections import Counter
from dataclasses import replace

from geometry import TAPE
from scenarios.model import Layout, Round
from scenarios.model.scoring.triggers import Effect
from scenarios.referee.battle import Battle
from scenarios.referee.control import holdable, holders
from scenarios.referee.known_words import require_words
from scenarios.referee.ledger import Entry, Prompt
from scenarios.referee.notes import notes_on, once_each, result_of
from scenarios.referee.placing import settle_defaults
from scenarios.referee.prompts import prompts_now
from scenarios.referee.result import Forecast, Score
from scenarios.referee.settling import MOST_WORK, Settled, settle
from scenarios.referee.tallies import amounts_by_side, points_by_side, tally_of
from scenarios.referee.unknowns import Questions
from scenarios.setup.oddities import oddities
from scenarios.setup.verdict import judge
from scenarios.text import InputError, display_name, listing


def score_of(layout: Layout, tolerance: float = TAPE) -> Score:
    settled = settle(layout, tolerance)
    battle, outcome = settled.battle, settled.outcome
    _require_roles(battle)
    require_words(battle)
    ended, leader = settled, outcome.winner if outcome else None
    if not (outcome or battle.outcome):
        finished = layout if battle.stalled else with_round_ended(layout)
        ended = settled if battle.stalled else settle(finished, tolerance)
        leader = _leader(ended, finished, tolerance)
    forecast = Forecast(points_by_side(ended.battle), holders(ended.battle))
    prompts = once_each(prompts_now(settled, _as_prompts(ended.missing)))
    if ended is not settled:
        _show_as_it_stands(battle, ended.battle)
    _log_shown_counts(battle)
    missing = once_each(_as_prompts(settled.missing))
    result = result_of(outcome, missing, leader, battle)
    if outcome:
        battle.log("result", result, outcome.winner, ruling=outcome.ruling)
    tokens, scene = battle.live("marker"), battle.scene()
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
        tallies={**battle.extras, **_side_tallies(battle)},
        missing=missing,
        prompts=prompts,
        setup=judge(battle.layout, tolerance=tolerance),
        notes=[*notes_on(settled, missing, ended, tolerance), *oddities(layout, scene.pieces)],
        scene=scene,
        if_ended_now=forecast,
        points_known=not (missing and any(a.waits_on for a in amounts_by_side(battle).values())),
    )


def with_round_ended(layout: Layout) -> Layout:
    """With the round that is being played finished, though nothing more is reported."""
    if not layout.rounds or layout.rounds[-1].finished:
        return replace(layout, rounds=(*layout.rounds, Round()))
    return replace(layout, rounds=(*layout.rounds[:-1], replace(layout.rounds[-1], finished=True)))


def _as_prompts(questions: Questions) -> list[Prompt]:
    """Positions come last, since another answer often does away with the need for them."""
    ordered = sorted(questions, key=lambda q: (q.key[0] == "where", q.prompt.round))
    return [replace(question.prompt, required=True) for question in ordered]


def _require_roles(battle: Battle) -> None:
    layout = battle.layout
    if battle.scoring.needs_roles and not battle.knows_roles:
        cause = f"{layout.scenario.name} is scored by role; say {battle.roles_wanted}"
        raise InputError(layout.fault_at(("fighters",), cause))


def _leader(ended: Settled, finished: Layout, tolerance: float) -> str | None:
    """Who would win if the battle ended with this round. Nobody, if that is not known."""
    if not (ended.outcome or ended.battle.outcome):
        ended = settle(finished, tolerance, last=True, most_work=MOST_WORK // 8)
    return ended.outcome.winner if ended.outcome else None


def _show_as_it_stands(battle: Battle, ended: Battle) -> None:
    """Take from the ended round whatever does not wait for its end to be true."""
    rounds = battle.layout.rounds
    settle_defaults(battle)
    if rounds and rounds[-1].finished:
        return
    lines = [entry for entry in ended.ledger[len(battle.ledger) :] if entry.round == battle.round]
    adopted = False
    for place, control in holdable(battle).items():
        if (then := ended.things.get(place.id)) and not (control.persists and rounds):
            place.held, place.source, place.findings = then.held, then.source, then.findings
            adopted = True
    battle.ledger += [entry for entry in lines if entry.kind == "control" and adopted]
    earned = [entry for entry in lines if entry.kind == "points"]
    if battle.scoring.open_ended:  # any round may be the last, so its totals are always shown
        battle.accounts = ended.accounts
        battle.ledger += earned
    elif not rounds:
        battle.ledger += map(_as_forecast, earned)


def _as_forecast(entry: Entry) -> Entry:
    said = f"a round that ended now would give {entry.side} {entry.points:+} for {entry.reason}"
    return replace(entry, kind="count", reason=said, points=0)


def _log_shown_counts(battle: Battle) -> None:
    """Put in the ledger the counts that stand in place of victory points."""
    corrected = Counter({side: account.total.value for side, account in battle.accounts.items()})
    for side in battle.sides:
        for name in battle.shown_counts(side):
            tally = tally_of(battle, name, side)
            battle.log(
                "points",
                f"{display_name(name)}: {tally}",
                side,
                points=tally.value - corrected.pop(side, 0),
                source=tally.source,
                findings=tally.findings,
            )


def _side_tallies(battle: Battle) -> dict[str, dict[str, int]]:
    """What triggers have added up, and nothing scores."""
    scoring = battle.scoring
    added = dict.fromkeys(name for effect in scoring.every(Effect) for name in effect.add)
    kept = [name for name in added if name not in (scoring.unit, *scoring.counts_used)]
    figures = {n: {side: tally_of(battle, n, side).value for side in battle.sides} for n in kept}
    return {display_name(name): each for name, each in figures.items() if any(each.values())}

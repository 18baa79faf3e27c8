"""How counts become points."""

import math
from collections.abc import Iterator
from dataclasses import replace

from scenarios.model import ROLES
from scenarios.model.scoring.conditions import REWARD, Award, When
from scenarios.referee.battle import Battle
from scenarios.referee.conditions import conditions_met, players_meant, standing
from scenarios.referee.ledger import Prompt, die, weightiest
from scenarios.referee.state import Tally
from scenarios.referee.tallies import is_declared, tally_of
from scenarios.referee.unknowns import (
    ONE,
    YES,
    ZERO,
    Amount,
    Question,
    Truth,
    between,
    exactly,
    total,
)
from scenarios.text import display_name

MOST_DICE = 100


def _sides_for(award: Award, battle: Battle) -> dict[str, Truth]:
    if award.solo not in (None, len(battle.sides) == 1):
        return {}
    if award.to in ROLES:
        return {battle.side_for(award.to): YES}
    meant = players_meant(award.to or "each", battle)
    return {s: truth for s, truth in meant.items() if battle.has_count(award.count or "", s)}


def _times_earned(award: Award, side: str, battle: Battle) -> tuple[Amount, str, Tally]:
    if not award.count:
        return ONE, "", Tally(ONE)
    tally, name = tally_of(battle, award.count, side), display_name(award.count)
    reason, times = f"{name}: {tally}", tally.amount
    if award.most or award.fewest:
        rivals = {s: tally_of(battle, award.count, s) for s in battle.playing if s != side}
        leads = standing("ahead" if award.most else "behind", side, battle, award.count)
        times = ONE.only_if(leads if rivals else YES)
        against = ", ".join(f"{rival} for {s}" for s, rival in rivals.items())
        reason = f"{'most' if award.most else 'fewest'} {reason}, against {against}"
        sources = (each.source for each in (tally, *rivals.values()))
        tally = replace(tally, source=weightiest(*sources))
    elif award.any:
        times = times.within(most=1)
    elif award.per > 1:
        times = times.divided(award.per)
        reason += f", at {abs(award.points.in_round(battle.round))} for each full {award.per}"
    elif (worth := abs(award.points.in_round(battle.round))) != 1:
        reason += f", at {worth} each"
    if award.at_least is not None:
        times = times.only_if(tally.amount.at_least(exactly(award.at_least)))
        reason += f", with {award.at_least} needed"
    return times, reason, tally


def _earned(award: Award, side: str, meant: Truth, battle: Battle) -> tuple[Amount, str, Tally]:
    """What the side earns now, and why."""
    met = conditions_met(award, side, battle)
    if not (met.truth & meant).possible:
        return ZERO, "", Tally(ZERO)
    times, reason, tally = _times_earned(award, side, battle)
    times = times.only_if(met.truth & meant)
    reason = (
        "; ".join(filter(None, (reason, met.reason))) or f"being {display_name(award.to or '')}"
    )
    reason = f"{award.called} ({reason})" if award.called else reason
    if award.faces and times.high:
        times, rolls = _rolled(award, tally, times, battle)
        reason += f", rolling {', '.join(map(str, rolls))} on a D{award.faces}"
    points = times.times(award.points.in_round(battle.round))
    if award.cap is not None and abs(points.value) > award.cap:
        reason += f", and {award.cap} at most"
    cap = math.inf if award.cap is None else award.cap
    return (
        points.within(-cap, cap),
        reason,
        replace(tally, source=weightiest(tally.source, met.source)),
    )


def _rolled(award: Award, tally: Tally, times: Amount, battle: Battle) -> tuple[Amount, list[int]]:
    """A die for each thing: the roll that names it, or else the next that names nothing."""
    name, faces = REWARD if award.name else battle.scoring.unit, award.faces or 6

    def worth(face: int) -> int:
        return int(face >= award.needs_roll) if award.needs_roll else face

    parts, rolls = [], []
    for prompt in _dice(award, name, tally, times.value, battle):
        own = [roll for roll in battle.rolls if roll.subject == name]
        wanted = prompt.event.get("for")
        fitting = [r for r in own if r.other == wanted] or [r for r in own if r.other is None]
        roll = next(iter(fitting or ([] if wanted else own)), None)
        if roll:
            battle.rolls.remove(roll)
        if roll and 1 <= (roll.figure or 0) <= faces:
            rolls.append(roll.figure or 0)
            parts.append(exactly(worth(rolls[-1])))
            continue
        if roll:
            battle.log("forbidden", f"a D{faces} cannot roll {roll.figure}")
        question = Question(("die", prompt.label, battle.round), prompt)
        parts.append(between(worth(1), worth(faces), (question,)))
    if times.high > times.value and worth(faces):
        parts.append(between(0, (times.high - times.value) * worth(faces), times.waits_on))
    return total(parts), rolls


def _dice(award: Award, name: str, tally: Tally, times: int, battle: Battle) -> Iterator[Prompt]:
    faces = award.faces or 6
    ids = [thing.id for thing in tally.things] if len(tally.things) == times else []
    for number in range(min(times, MOST_DICE)):
        event = {"roll": display_name(name), **({"for": ids[number]} if ids else {})}
        what = ids[number] if ids else f"{display_name(award.count or 'die')} {number + 1}"
        label = f"the D{faces} of {award.name or display_name(name)} for {what}"
        yield Prompt(label, battle.round, "roll", event, (die(faces),), required=True)


def give_awards(when: When, battle: Battle) -> None:
    """All at one moment, so that who is ahead does not turn on the order of the awards."""
    awards = [(n, award) for n, award in enumerate(battle.scoring.awards) if award.when == when]
    if not awards:
        return
    battle.totals_before = {side: account.total for side, account in battle.accounts.items()}
    for index, award in awards:
        for side, meant in _sides_for(award, battle).items():
            account = battle.accounts[side]
            nothing_to_lose = award.floor and award.points.times < 0 and not account.total.high
            # A total that is declared in this round has the round's awards in it already.
            declared = when != "at once" and is_declared(battle.scoring.unit, side, battle)
            if not (nothing_to_lose or declared):
                _pay(index, award, side, meant, battle)
    battle.totals_before = None


def _pay(index: int, award: Award, side: str, meant: Truth, battle: Battle) -> None:
    account = battle.accounts[side]
    points, reason, tally = _earned(award, side, meant, battle)
    if award.when == "at once" and _is_a_running_total(award, battle):
        points = _as_it_rose(index, award, side, points, battle)
    earned = account.earned.get(index, ZERO)
    if award.battle_cap is not None:
        points = (earned + points).within(-award.battle_cap, award.battle_cap).since(earned)
    before = account.total.value
    if award.when == "at once":
        account.due[index] = points
        account.add(ZERO, award.floor)
    else:
        account.earned[index] = earned + points
        account.add(points, award.floor)
    if change := account.total.value - before:
        if award.when == "at once" and change != points.value:
            reason += f", making {points.value} in all"
        source, found = tally.source, tally.findings
        battle.log(
            "points", reason, side, points=change, source=source, findings=found, cause=award
        )


def _is_a_running_total(award: Award, battle: Battle) -> bool:
    count = battle.scoring.counts.get(award.count or "")
    return not (count and (count.this_round or (not count.lasts and not battle.tracked)))


def _as_it_rose(index: int, award: Award, side: str, points: Amount, battle: Battle) -> Amount:
    """What is due in all, when the rounds or the conditions decide what each rise was worth."""
    if not (
        award.if_ or award.unless or award.rounds or award.from_round > 1 or award.points.per_round
    ):
        return points
    account = battle.accounts[side]
    due = account.due.get(index, ZERO)
    if not award.each:  # it is earned once, the first time that it is met
        if due.value:
            return due
        return points if points.value or not due.waits_on else due + points
    times = _times_earned(award, side, battle)[0]
    rise, account.counted[index] = times.since(account.counted.get(index, ZERO)), times
    met = conditions_met(award, side, battle).truth
    due += rise.only_if(met).times(award.points.in_round(battle.round))
    return due if award.cap is None else due.within(-award.cap, award.cap)


def close_round_awards(battle: Battle) -> None:
    """What was awarded at once for one round's count stays earned when that count starts again."""
    for index, award in enumerate(battle.scoring.awards):
        if award.when == "at once" and not _is_a_running_total(award, battle):
            for account in battle.accounts.values():
                due = account.due.pop(index, ZERO)
                account.settled += due.since(account.paid.pop(index, ZERO))
                account.earned[index] = account.earned.get(index, ZERO) + due


def give_rewards(battle: Battle) -> dict[str, dict[str, int]]:
    """What each side takes home. A report that only a reward needs holds up no result."""
    rewards: dict[str, dict[str, int]] = {}
    for award in battle.scoring.rewards:
        name = award.name or REWARD
        for side, meant in _sides_for(award, battle).items():
            gained, reason, tally = _earned(award, side, meant, battle)
            own = rewards.setdefault(side, {})
            own[name] = own.get(name, 0) + gained.value
            battle.for_rewards += [question.prompt for question in gained.waits_on]
            if gained.value:
                said = f"+{gained.value} to the {name} of {side} for {reason}"
                battle.log("reward", said, side, source=tally.source, findings=tally.findings)
    return rewards

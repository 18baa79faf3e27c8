"""How counts become points."""

from collections.abc import Iterator

from scenarios.model.scoring.core import REWARD, Award, When
from scenarios.referee.battle import Battle
from scenarios.referee.counting import Tally, tally_of
from scenarios.referee.ledger import Prompt, Source, die
from scenarios.text import display_name


def roll_name(award: Award, battle: Battle) -> str:
    return REWARD if award.name else battle.scoring.unit


def sides_for(award: Award, battle: Battle) -> list[str]:
    if award.solo not in (None, len(battle.sides) == 1):
        return []
    if award.to:
        return [battle.side_for(award.to)]
    return [side for side in battle.playing if battle.has_count(award.count, side)]


def _earned(award: Award, side: str, battle: Battle) -> tuple[int, str, Tally]:
    """What the side earns now, and why."""
    tally, name = tally_of(battle, award.count, side), display_name(award.count)
    if award.most or award.fewest:
        rivals = {s: tally_of(battle, award.count, s) for s in battle.playing if s != side}
        sign = 1 if award.most else -1
        times = 1 if all(sign * tally.value > sign * r.value for r in rivals.values()) else 0
        against = ", ".join(f"{rival} for {s}" for s, rival in rivals.items())
        reason = f"{'most' if award.most else 'fewest'} {name}: {tally}, against {against}"
        if Source.DECLARED in {rival.source for rival in rivals.values()}:
            tally = Tally(tally.value, Source.DECLARED, tally.things, tally.findings)
    else:
        times = min(tally.value, 1) if award.any else tally.value
        worth = abs(award.points.times)
        reason = f"{name}: {tally}" + (f", at {worth} each" if award.each and worth != 1 else "")
    if not award.faces or not times:
        return times * award.points.times, reason, tally
    rolls = list(_rolls(award, tally, times, battle))
    reason += f", rolling {', '.join(map(str, rolls))} on a D{award.faces}"
    if award.needs_roll:
        return award.points.times * sum(n >= award.needs_roll for n in rolls), reason, tally
    return award.points.times * sum(rolls), reason, tally


def _rolls(award: Award, tally: Tally, times: int, battle: Battle) -> Iterator[int]:
    """A die for each thing: the roll that names it, or else the next that names nothing."""
    name, faces = roll_name(award, battle), award.faces or 6
    for prompt in dice_prompts(award, tally, times, battle):
        own = [roll for roll in battle.rolls if roll.subject == name]
        wanted = prompt.event.get("for")
        fitting = [r for r in own if r.other == wanted] or [r for r in own if r.other is None]
        roll = next(iter(fitting or ([] if wanted else own)), None)
        if roll:
            battle.rolls.remove(roll)
        if roll and 1 <= (roll.figure or 0) <= faces:
            yield roll.figure or 0
            continue
        if roll:
            battle.log("forbidden", f"a D{faces} cannot roll {roll.figure}")
        battle.need(prompt)


def dice_prompts(award: Award, tally: Tally, times: int, battle: Battle) -> Iterator[Prompt]:
    name, faces = roll_name(award, battle), award.faces or 6
    ids = [thing.id for thing in tally.things] if len(tally.things) == times else []
    for number in range(min(times, 100)):
        event = {"roll": display_name(name), **({"for": ids[number]} if ids else {})}
        what = ids[number] if ids else f"{display_name(award.count)} {number + 1}"
        label = f"the D{faces} of {award.name or display_name(name)} for {what}"
        yield Prompt(label, battle.round, "roll", event, (die(faces),), required=True)


def give_awards(when: When, battle: Battle) -> None:
    for index, award in enumerate(battle.scoring.awards):
        for side in sides_for(award, battle) if award.when == when else ():
            in_doubt = any(owner == side for _, owner in battle.missing)
            nothing_to_lose = award.floor and not battle.totals[side] and not in_doubt
            declared = (battle.scoring.unit, side) in battle.declared
            if nothing_to_lose or (declared and when != "at once"):
                continue
            battle.scoring_for = side
            points, reason, tally = _earned(award, side, battle)
            battle.scoring_for = None
            if when == "at once":
                paid = battle.tallies[f"award {index}", side]
                battle.tallies[f"award {index}", side], points = points, points - paid
            if award.floor:
                points = max(points, -battle.totals[side])
            if points:
                battle.totals[side] += points
                source, findings = tally.source, tally.findings
                battle.log("points", reason, side, points=points, source=source, findings=findings)


def forecast_awards(battle: Battle) -> None:
    """Say what the table would earn if a round ended now. Nothing is added to the totals."""
    with battle.without_prompts():
        for award in battle.scoring.awards:
            for side in (
                sides_for(award, battle) if award.when == "round end" and not award.faces else ()
            ):
                points, reason, tally = _earned(award, side, battle)
                if points:
                    said = f"a round that ended now would give {side} {points:+} for {reason}"
                    battle.log("count", said, side, source=tally.source, findings=tally.findings)


def give_rewards(battle: Battle) -> dict[str, dict[str, int]]:
    """What each side takes home. A report that only a reward needs holds up no result."""
    rewards: dict[str, dict[str, int]] = {}
    before = len(battle.missing)
    for award in battle.scoring.rewards:
        name = award.name or REWARD
        for side in sides_for(award, battle):
            gained, reason, tally = _earned(award, side, battle)
            own = rewards.setdefault(side, {})
            own[name] = own.get(name, 0) + gained
            if gained:
                said = f"+{gained} to the {name} of {side} for {reason}"
                battle.log("reward", said, side, source=tally.source, findings=tally.findings)
    battle.for_rewards += [prompt for prompt, _ in battle.missing[before:]]
    del battle.missing[before:]
    return rewards

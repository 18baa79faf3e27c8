"""How many of something a side has, going by the table and the events alone."""

import math
from dataclasses import replace
from functools import partial

from scenarios.model.scoring.selections import CONTROL_WORDS, OUT_OF_PLAY_WORDS, CountSpec
from scenarios.referee.battle import Battle
from scenarios.referee.doers import doer_fits
from scenarios.referee.ledger import Prompt, PromptField, Source
from scenarios.referee.measuring import View
from scenarios.referee.positions import UNTRACKED
from scenarios.referee.recounts import KeptCount, can_be_kept
from scenarios.referee.selecting import candidates_of, fits, of_a_side, select, weight_of
from scenarios.referee.state import Match, PieceState, Status, Tally, stand_in
from scenarios.referee.unknowns import (
    NO,
    YES,
    ZERO,
    Amount,
    Question,
    Truth,
    between,
    exactly,
    maybe,
    merged,
    total,
)
from scenarios.referee.warband import cost_of
from scenarios.text import display_name


def period_of(name: str, battle: Battle) -> str:
    count = battle.scoring.counts.get(name)
    return "this round" if count and not count.lasts else "running total"


def count_question(name: str, side: str, battle: Battle) -> Question:
    """Asks the players for the count outright."""
    period, said = period_of(name, battle), display_name(name)
    label, figure = f"the count of {said} for {side}", PromptField("is", "How many", "number")
    event = {"count": said, "by": side}
    prompt = Prompt(label, battle.round, "declare", event, (figure,), True, period, "replaces")
    return Question(("count", name, side, battle.round if period == "this round" else 0), prompt)


def counted(name: str, battle: Battle, side: str) -> Tally:
    """It waits on UNTRACKED wherever only fighters' positions could tell, and there are none."""
    count = battle.scoring.counts[name]
    if not count.of:
        return Tally(exactly(battle.counters[name, side]))
    if count.sum == "damage":
        return _damage(name, count, battle, side)
    if battle.recounts.usable and can_be_kept(count) and not battle.upkeep:
        tally = _recounted(name, count, battle, side)
    else:
        chosen = _chosen(count, candidates_of(count, battle), battle, side)
        tally = _tally(count, chosen, battle, side)
    return replace(tally, amount=tally.amount + _unlisted(name, count, battle, side))


def _recounted(name: str, count: CountSpec, battle: Battle, side: str) -> Tally:
    """Looking again only at the fighters that have changed since it was last counted."""
    changes, kept = battle.recounts.changed, battle.recounts.kept.get((name, side))
    if kept is None:
        chosen = _chosen(count, candidates_of(count, battle), battle, side)
        kept = KeptCount(chosen, _tally(count, chosen, battle, side), len(changes))
        battle.recounts.kept[name, side] = kept
    changed = {thing: YES for thing in changes[kept.seen :] if thing.is_fighter}
    now, kept.seen = _chosen(count, changed, battle, side) if changed else {}, len(changes)
    if any(count.groups or kept.chosen.get(thing) != now.get(thing) for thing in changed):
        found = {t: match for t, match in kept.chosen.items() if t not in changed} | now
        kept.chosen = {fighter: found[fighter] for fighter in battle.fighters if fighter in found}
        kept.tally = _tally(count, kept.chosen, battle, side)
    return kept.tally


def _chosen(
    count: CountSpec, candidates: dict[PieceState, Truth], battle: Battle, side: str
) -> dict[PieceState, Match]:
    if count.this_round:
        candidates = {t: named for t, named in candidates.items() if t.left_in == battle.round}
    elif count.carrying or "carrier" in count.is_:
        candidates = candidates | dict.fromkeys(battle.stand_ins, YES)
    return select(count, battle, side, candidates)


def _tally(count: CountSpec, chosen: dict[PieceState, Match], battle: Battle, side: str) -> Tally:
    if count.groups:
        amount = _by_group(count, chosen, battle, side)
    else:
        amount = total(_worth(count, t, battle, side).only_if(m.truth) for t, m in chosen.items())
        amount = _at_most_one_a_turn(amount, count, battle)
    sure = [thing for thing, match in chosen.items() if match.truth.sure]
    grounds = [part for thing in sure for part in _grounds(count, thing, battle)]
    findings = [finding for thing in sure for finding in chosen[thing].findings]
    findings += [finding for thing in grounds for finding in thing.findings if finding.ok]
    source = Source.MEASURED if findings else Source.REPORTED
    if any(thing.source is Source.DECLARED for thing in grounds):
        source = Source.DECLARED
    return Tally(amount, source, (*sure,), (*findings,))


def _at_most_one_a_turn(amount: Amount, count: CountSpec, battle: Battle) -> Amount:
    """A pick that is still open names one thing, however many it could be."""
    indirect = (
        count.measures or count.either or count.has or count.carrying or "carrier" in count.words
    )
    if not amount.waits_on or count.sum or count.weights or indirect:
        return amount
    for pick in (pick for pick in battle.scoring.picks if not pick.group):
        turns = {u.question for u in battle.unknowns[pick.name] if u.is_turn}
        if turns.issuperset(amount.waits_on) and pick.name in count.is_:
            return amount.within(most=amount.low + len(turns))
        if turns.issuperset(amount.waits_on) and pick.name in count.not_:
            return amount.within(amount.high - len(turns))
    return amount


def _grounds(count: CountSpec, thing: PieceState, battle: Battle) -> list[PieceState]:
    """Whatever had to be measured or declared earlier for the thing to count."""
    if count.carrying:
        return battle.load_of(thing)
    earlier = (*CONTROL_WORDS, "carried", *OUT_OF_PLAY_WORDS)
    return [thing] if any(word in earlier for word in count.is_) else []


def _worth(count: CountSpec, thing: PieceState, battle: Battle, side: str) -> Amount:
    if count.sum == "cost" and battle.scoring.warband:
        worth = exactly(cost_of(battle.scoring.warband, thing, battle))
    elif count.sum and thing.is_fighter:
        worth = battle.figure_of(thing, "wounds" if "wounds" in count.sum else "points")
        if count.sum == "wounds left":
            worth = (worth + exactly(-thing.damage)).within(0)
    else:
        worth = weight_of(thing, count.weights, side, battle)
    return worth.halved(up=count.halved == "up") if count.halved else worth


def _unlisted(name: str, count: CountSpec, battle: Battle, side: str) -> Amount:
    """What the layout leaves out: a side's fighters, or tokens that nobody has handed out."""
    kinds = {count.carrying, *count.nouns} - {None}
    owed = [u for u in battle.open_turns() if u.kind in kinds and u.prompt.required]
    # A listed carrier is counted as a candidate, and one that escapes shows what it carried.
    owed = [u for u in owed if not (count.carrying and u.could_be)]
    if owed and ("escaped" not in count.is_ or _anyone_escaped(battle)):
        ask = count_question(name, side, battle)
        waits = merged((u.question if u.could_be else ask,) for u in owed)
        return between(0, math.inf if count.sum or count.weights else len(owed), waits)
    if "fighter" not in count.nouns or count.carrying or "carrier" in count.is_:
        return ZERO
    # Nothing has befallen a fighter that no event names.
    if count.is_of_the_gone or "hurt" in count.is_ or count.this_round:
        return ZERO
    absent = [each for each in battle.sides if not battle.band(each)]
    if not any(of_a_side(count, stand_in(each), side, battle) for each in absent):
        return ZERO
    if count.measures:
        return ZERO if battle.tracked else between(0, math.inf, (UNTRACKED,))
    least = 0 if count.own_words or count.groups or count.sum else 1
    return between(least, math.inf, (count_question(name, side, battle),))


def _anyone_escaped(battle: Battle) -> bool:
    return any(fighter.status is Status.ESCAPED for fighter in battle.fighters)


def _damage(name: str, count: CountSpec, battle: Battle, side: str) -> Tally:
    view, parts = View(battle, side), []
    dealers: dict[PieceState, None] = {}

    def counts(fighter: PieceState, target: str) -> Truth:
        victim = battle.things.get(target)
        if not (count.to or (victim and victim.side != fighter.side)):
            return NO
        if not (fighter.in_play or count.reaches_out_of_play):
            return NO
        if fighter.is_stand_in and count.own_words and of_a_side(count, fighter, side, battle):
            return maybe(count_question(name, side, battle))
        named = candidates.get(fighter, YES if fighter.is_stand_in else NO)
        return named & fits(count, fighter, view).truth

    candidates = candidates_of(count, battle)
    for damage in battle.damage_dealt:
        if count.this_round and damage.deed.round != battle.round:
            continue
        if count.to and damage.target != count.to:
            continue
        truth = doer_fits(damage.deed, partial(counts, target=damage.target), battle)
        parts.append(exactly(damage.points).only_if(truth))
        if truth.sure and (dealer := battle.things.get(damage.deed.event.by or "")):
            dealers[dealer] = None
    amount = total(parts)
    return Tally(
        amount.halved(count.halved == "up") if count.halved else amount, things=(*dealers,)
    )


def _by_group(
    count: CountSpec, chosen: dict[PieceState, Match], battle: Battle, side: str
) -> Amount:
    """The battle groups of which enough is selected or, with ``sum``, what that part is worth."""
    worth = {t: _worth(count, t, battle, side).only_if(m.truth) for t, m in chosen.items()}
    bands: dict[tuple[str | None, str], list[PieceState]] = {}
    ungrouped, sides = [], {thing.side for thing in chosen}
    for fighter in battle.fighters:
        if fighter.side in sides and (fighter.status is not Status.REMOVED or fighter in chosen):
            group = battle.group_of(fighter)
            if isinstance(group, str):
                bands.setdefault((fighter.side, group), []).append(fighter)
            else:
                ungrouped.append(group)
    if ungrouped:
        others = len(battle.game.groups) * len(sides) or len(ungrouped)
        most = total(worth.values()).high if count.sum else others + len(bands)
        return between(0, most, tuple(ungrouped))
    parts = []
    for band in bands.values():
        picked = total(exactly(1).only_if(chosen[f].truth) for f in band if f in chosen)
        needed = {"all": len(band), "half": (len(band) + 1) // 2, "over half": len(band) // 2 + 1}
        enough = picked.at_least(exactly(needed[count.groups or "all"]))
        value = total(worth[f] for f in band if f in worth) if count.sum else exactly(1)
        parts.append(value.only_if(enough))
    return total(parts)

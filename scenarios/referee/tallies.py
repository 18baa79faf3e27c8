"""A count as it stands: the players' word first, then the table and the events."""

import math
from dataclasses import replace

from scenarios.model import Event
from scenarios.model.scoring.selections import CountSpec
from scenarios.referee.battle import Battle
from scenarios.referee.counting import count_question, counted
from scenarios.referee.ledger import Source, weightiest
from scenarios.referee.positions import UNTRACKED, is_declaration
from scenarios.referee.state import Tally
from scenarios.referee.unknowns import Amount, between, exactly, total


def tally_of(battle: Battle, name: str, side: str) -> Tally:
    if name == battle.scoring.unit:
        before = battle.totals_before
        return Tally(before[side] if before else battle.accounts[side].total)
    count = battle.scoring.counts[name]
    side = battle.side_for(count.side) if count.side else side
    tally = _as_told(name, count, battle, side)
    correction = battle.accounts[side].settled
    if correction.value and name in battle.shown_counts(side)[:1]:
        return replace(tally, amount=tally.amount + correction, source=Source.DECLARED)
    return tally


def undeclared(name: str, battle: Battle, side: str) -> Tally:
    """Leaving aside any figure that was declared for this count itself."""
    count, own = battle.scoring.counts[name], counted(name, battle, side)
    if not count.is_derived:
        return own
    parts = [tally_of(battle, other, side) for other in count.plus]
    amount = total(part.amount for part in parts)
    amount += _with_what_is_unsaid(own.amount, name, battle, side)
    if count.less:
        parts.append(tally_of(battle, count.less, side))
        amount = (amount + parts[-1].amount.times(-1)).within(0)
    return Tally(amount, weightiest(*(part.source for part in parts)))


def points_by_side(battle: Battle) -> dict[str, int]:
    return {side: amount.value for side, amount in amounts_by_side(battle).items()}


def amounts_by_side(battle: Battle) -> dict[str, Amount]:
    return {
        side: total(
            tally_of(battle, name, side).amount
            for name in battle.shown_counts(side) or [battle.scoring.unit]
        )
        for side in battle.sides
    }


def is_declared(name: str, side: str, battle: Battle) -> bool:
    """Whether the players' figure for it still holds."""
    said, count = battle.declared.get((name, side)), battle.scoring.counts.get(name)
    return said is not None and (said.round == battle.round or bool(count and count.lasts))


def _as_told(name: str, count: CountSpec, battle: Battle, side: str) -> Tally:
    if not is_declared(name, side, battle):
        if count.is_derived:
            return undeclared(name, battle, side)
        tally = counted(name, battle, side)
        return replace(tally, amount=_with_what_is_unsaid(tally.amount, name, battle, side))
    said = battle.declared[name, side]
    amount = exactly(said.figure)
    if said.round < battle.round:
        amount = (amount + undeclared(name, battle, side).amount.since(said.counted)).within(0)
        amount = _asking_for_it(amount, name, battle, side)
    return Tally(amount, Source.DECLARED)


def _asking_for_it(amount: Amount, name: str, battle: Battle, side: str) -> Amount:
    """With no positions to go by, only the count itself can be asked for."""
    if UNTRACKED not in amount.waits_on:
        return amount
    if _coming_figure(name, side, battle.events, battle) is not None:
        return exactly(amount.value)  # it is declared later in this round
    return replace(amount, waits_on=(count_question(name, side, battle),))


def _with_what_is_unsaid(amount: Amount, name: str, battle: Battle, side: str) -> Amount:
    """In a battle that is scored by word, what nobody declares did not happen, or is asked for."""
    count = battle.scoring.counts[name]
    if amount.waits_on and "listed" in count.is_ and not (count.measures or count.this_round):
        # How many there were in all is the same whenever it is said.
        figure = _coming_figure(name, side, battle.layout.events, battle)
        amount = amount if figure is None else exactly(figure)
    untracked = UNTRACKED in amount.waits_on
    if battle.tracked or not (untracked or count.is_of_control):
        return _asking_for_it(amount, name, battle, side)
    rounds = [said.round for (other, _), said in battle.declared.items() if other == name]
    if untracked and count.is_of_the_gone and not count.this_round:
        return _asking_for_it(amount, name, battle, side)
    if battle.round in rounds:
        return exactly(amount.value)
    if untracked and (count.is_of_the_gone or battle.ending):
        return _asking_for_it(amount, name, battle, side)
    if unnamed := _unnamed_among_those_held(count, battle, side):
        question = count_question(name, side, battle)
        return between(amount.low, amount.high + unnamed, (question,), amount.value)
    if _has_lapsed(count, rounds, battle) or _nothing_is_told(battle):
        most = math.inf if count.sum or count.weights else _most_of(count, battle)
        return between(amount.low, most, (count_question(name, side, battle),), amount.value)
    return exactly(amount.value) if untracked else amount


def _unnamed_among_those_held(count: CountSpec, battle: Battle, side: str) -> int:
    """How many things the side is declared to hold without naming them, if this is of those."""
    if battle.round < 2 and not count.wanted_words.isdisjoint(("taken", "kept")):
        return 0
    for name, whole in battle.scoring.counts.items():
        plain = whole.words == {"held"} and not (whole.measures or whole.weights)
        alike = whole is not count and whole.nouns == count.nouns
        if plain and alike and is_declared(name, side, battle):
            return max(0, battle.declared[name, side].figure - counted(name, battle, side).value)
    return 0


def _has_lapsed(count: CountSpec, rounds: list[int], battle: Battle) -> bool:
    """Whether an earlier round's figure may well still be true, though it no longer counts."""
    if not rounds or not count.is_of_control or "taken" in count.wanted_words:
        return False
    things = [thing for noun in count.of for thing in battle.live(noun)]
    if things and all(thing.told for thing in things):
        return False
    control = next((c for c in battle.scoring.control if c.nouns & count.nouns), None)
    return battle.ending or bool(control and control.persists)


def _nothing_is_told(battle: Battle) -> bool:
    at_the_end = battle.ending or battle.round == battle.round_limit
    told = (is_declaration(e) or e.verb == "correct" for e in battle.layout.events)
    return at_the_end and not any(told)


def _most_of(count: CountSpec, battle: Battle) -> float:
    if "fighter" in count.nouns or not count.nouns.isdisjoint(battle.scoring.creates):
        return math.inf
    return sum(len(battle.called(noun)) for noun in count.of) or math.inf


def _coming_figure(
    name: str, side: str, events: list[Event] | tuple[Event, ...], battle: Battle
) -> int | None:
    own = (e for e in events if (e.verb, e.subject) == ("count", name))
    return next((e.figure for e in own if battle.side_of(e.by) == side), None)

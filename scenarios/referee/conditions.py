"""Whether a side meets a condition, and which player a scenario means."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from scenarios.model import ROLES
from scenarios.model.scoring.conditions import Comparison, Condition, Conditional, Win
from scenarios.model.scoring.fields import SHARES, read_who
from scenarios.referee.battle import Battle
from scenarios.referee.counting import count_question
from scenarios.referee.ledger import Prompt, Source, choice, weightiest
from scenarios.referee.tallies import amounts_by_side, tally_of
from scenarios.referee.unknowns import (
    NO,
    ONE,
    YES,
    ZERO,
    Amount,
    Question,
    Truth,
    all_of,
    any_of,
    between,
    exactly,
    known,
    maybe,
    side_by_side,
)
from scenarios.text import display_name


class Met(NamedTuple):
    truth: Truth
    reason: str = ""
    source: Source = Source.REPORTED


def together(parts: list[Met]) -> Met:
    reason = "; ".join(part.reason for part in parts if part.reason)
    return Met(all_of(p.truth for p in parts), reason, weightiest(*(p.source for p in parts)))


def conditions_met(part: Conditional, side: str, battle: Battle) -> Met:
    if not part.applies_in(battle.round):
        return Met(NO)
    found = [_condition(condition, side, battle) for condition in part.if_]
    return together(found + [Met(~_condition(c, side, battle).truth) for c in part.unless])


def _condition(condition: Condition, side: str, battle: Battle) -> Met:
    if condition.rounds and battle.round not in condition.rounds:
        return Met(NO)
    if condition.whose == "enemy":
        sides = [other for other in battle.playing if other != side]
    else:
        sides = [side if condition.whose == "own" else battle.side_for(condition.whose)]
    return _one_of([together(list(_parts(condition, each, battle))) for each in sides])


def _parts(condition: Condition, side: str, battle: Battle) -> Iterator[Met]:
    if condition.compared:
        yield compare(condition, side, battle)
    if condition.is_:
        yield Met(standing(condition.is_, side, battle), f"being {condition.is_}")
    if condition.either:
        yield _one_of([_condition(each, side, battle) for each in condition.either])


def _one_of(options: list[Met]) -> Met:
    best = next((met for met in options if met.truth.sure), Met(NO))
    return best._replace(truth=any_of(met.truth for met in options))


def standing(word: str, side: str, battle: Battle, name: str | None = None) -> Truth:
    """Whether the side is ahead of all others, behind them all, or level with them."""
    sides = side, *(other for other in battle.playing if other != side)
    if name or not battle.scoring.points:
        own, *others = (tally_of(battle, name or battle.scoring.unit, s).amount for s in sides)
    else:
        own, *others = map(amounts_by_side(battle).__getitem__, sides)
    if word == "level":
        return all_of(own.at_least(other) & other.at_least(own) for other in others)
    pairs = [(own, other) if word == "ahead" else (other, own) for other in others]
    return all_of(more.more_than(less) for more, less in pairs) if pairs else NO


def compare(comparison: Comparison, side: str, battle: Battle) -> Met:
    name = comparison.compared or ""
    if not comparison.count:
        return _leads(comparison, name, side, battle)
    tally = tally_of(battle, name, side)
    parts = [Met(YES, f"{display_name(name)}: {tally}", tally.source)]
    for relation, limit in comparison.limits:
        if limit in SHARES:
            parts.append(_share(comparison, tally.amount, side, battle))
            continue
        other = exactly(limit) if isinstance(limit, int) else tally_of(battle, limit, side).amount
        said = str(other) if isinstance(limit, int) else f"{display_name(limit)}, {other}"
        words = "" if relation == "at_least" else relation.replace("_", " ") + " "
        parts.append(Met(_relation(relation, tally.amount, other), f"it takes {words}{said}"))
    met = together(parts)
    return met._replace(reason=met.reason.replace("; it takes", ", and it takes"))


def _relation(relation: str, own: Amount, other: Amount) -> Truth:
    if relation == "exactly":
        return own.at_least(other) & other.at_least(own)
    if relation in ("at_most", "less_than"):
        own, other = other, own
    return own.more_than(other) if relation.endswith("than") else own.at_least(other)


def _leads(comparison: Comparison, name: str, side: str, battle: Battle) -> Met:
    own = tally_of(battle, name, side)
    rivals = [tally_of(battle, name, other) for other in battle.playing if other != side]
    truths = []
    for rival in [each.amount for each in rivals] or [ZERO]:
        more, less = (own.amount, rival) if comparison.most else (rival, own.amount)
        truths += [more.more_than(less)]
        if comparison.lead:
            truths += [more.times(100).at_least(less.times(100 + comparison.lead))]
    nearest = (max if comparison.most else min)(rivals, key=lambda t: t.value, default=None)
    said = f"{'most' if comparison.most else 'fewest'} {display_name(name)}, "
    said += side_by_side((own.amount, nearest.amount if nearest else ZERO))
    said += f", a lead of {comparison.lead}% or more" if comparison.lead else ""
    return Met(all_of(truths), said, weightiest(*(each.source for each in (own, *rivals))))


def _share(comparison: Comparison, part: Amount, side: str, battle: Battle) -> Met:
    share, name = comparison.at_least, comparison.of or ""
    if not part.high:
        return Met(NO)
    whole = tally_of(battle, name, side).amount
    if part.low > whole.high and name in battle.scoring.counts:  # the layout cannot list them all
        role = battle.scoring.counts[name].side
        question = count_question(name, battle.side_for(role) if role else side, battle)
        whole = between(part.low, math.inf, (question,))
    least = whole.halved(up=True) if share == "half" else whole
    if share == "over-half":
        late = isinstance(comparison, Win) and battle.uses_house_rule("late_wavering")
        least = whole.halved(up=late) + ONE
    truth = part.at_least(ONE) & part.at_least(least)
    return Met(truth, f"it takes {least} of {whole}")


def players_meant(words: str, battle: Battle, if_level: str = "nobody") -> dict[str, Truth]:
    """For each side, whether it is the player that the words mean now."""
    who, sides = read_who(words), battle.playing
    if who and who.how in ROLES:
        return {side: known(side == battle.side_for(who.how)) for side in sides}
    if who and who.how == "initiative":
        if battle.initiative is None:
            return dict.fromkeys(sides, maybe(initiative_question(battle)))
        return {side: known((side == battle.initiative) == who.has_it) for side in sides}
    scoring = battle.scoring
    if who and who.how in ("most", "fewest") and who.of in (None, scoring.unit, *scoring.counts):
        word = "ahead" if who.how == "most" else "behind"
        found = {side: standing(word, side, battle, who.of) for side in sides}
        level = ~any_of(found.values()) if if_level == "either" else NO
        return {side: truth | level for side, truth in found.items()}
    return dict.fromkeys(sides, YES)


def initiative_question(battle: Battle) -> Question:
    field = choice("initiative", "Side", battle.playing)
    prompt = Prompt("who has the initiative", battle.round, "declare", {}, (field,), required=True)
    return Question(("initiative", battle.round), prompt, tuple(battle.playing))


def player_in_words(words: str, battle: Battle) -> str:
    """As the subject of a sentence, when it is not known which side that is."""
    who = read_who(words)
    if who and who.how == "initiative":
        return f"the player {'with' if who.has_it else 'without'} the initiative"
    if who and who.how in ("most", "fewest"):
        return f"the player with {who.how} {display_name(who.of or battle.scoring.unit)}"
    return "a player"

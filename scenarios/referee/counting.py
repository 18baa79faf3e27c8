"""How many of something a side has."""

from dataclasses import dataclass, replace

from scenarios.board import Family, Finding
from scenarios.model.scoring.core import CountSpec
from scenarios.referee.battle import Battle
from scenarios.referee.ledger import Source
from scenarios.referee.selecting import OUT_OF_PLAY, candidates_of, select
from scenarios.referee.state import PieceState
from scenarios.referee.warband import cost_of
from scenarios.text import listing


@dataclass(frozen=True)
class Tally:
    value: int
    source: Source = Source.REPORTED
    things: tuple[PieceState, ...] = ()
    findings: tuple[Finding, ...] = ()

    def __str__(self) -> str:
        names = listing(thing.id for thing in self.things)
        return f"{self.value} ({names})" if names else str(self.value)


def tally_of(battle: Battle, name: str, side: str) -> Tally:
    """A count as it stands, the players' word first."""
    if name == battle.scoring.unit:
        return Tally(battle.totals[side])
    count = battle.scoring.counts[name]
    side = battle.side_for(count.side) if count.side else side
    if (name, side) in battle.declared:
        tally = Tally(battle.declared[name, side], Source.DECLARED)
    elif (name, side) in battle.offsets:
        with battle.without_prompts():
            value = counted_now(count, battle, side).value + battle.offsets[name, side]
        tally = Tally(max(0, value), Source.DECLARED)
    else:
        tally = counted_now(count, battle, side)
    if battle.totals[side] and name in battle.shown_counts(side)[:1]:
        return replace(tally, value=tally.value + battle.totals[side], source=Source.DECLARED)
    return tally


def points_by_side(battle: Battle) -> dict[str, int]:
    with battle.without_prompts():
        return {
            side: sum(
                tally_of(battle, name, side).value
                for name in battle.shown_counts(side) or [battle.scoring.unit]
            )
            for side in battle.sides
        }


def counted_now(count: CountSpec, battle: Battle, side: str) -> Tally:
    candidates = candidates_of(count, battle)
    if count.sum == "damage":
        dealers = [*candidates, *battle.stand_ins]
        candidates = [thing for thing in dealers if _worth(count, thing, battle)]
    elif count.this_round:
        candidates = [thing for thing in candidates if thing.left_in == battle.round]
    elif count.carrying:
        battle.require_if_unknown(count.carrying)
        candidates += battle.stand_ins
    chosen = select(count, battle, side, candidates)
    value = sum(_worth(count, thing, battle) for thing in chosen)
    if count.less:
        part = tally_of(battle, count.less, side)
        return Tally(max(0, value - part.value), part.source)
    grounds = [part for thing in chosen for part in _grounds(count, thing, battle)]
    findings = [f for own in chosen.values() for f in own]
    findings += [f for thing in grounds for f in thing.findings if f.ok]
    source = Source.MEASURED if findings or count.rules else Source.REPORTED
    if any(thing.source is Source.DECLARED for thing in grounds):
        source = Source.DECLARED
    return Tally(value, source, tuple(chosen), tuple(findings))


def _grounds(count: CountSpec, thing: PieceState, battle: Battle) -> list[PieceState]:
    """Whatever had to be measured or declared earlier for the thing to count."""
    if count.carrying:
        return battle.load_of(thing)
    return [thing] if {"held", "carried", *OUT_OF_PLAY}.intersection(count.is_) else []


def _worth(count: CountSpec, thing: PieceState, battle: Battle) -> int:
    if count.sum == "damage":
        return sum(
            damage.points
            for damage in battle.damage_dealt
            if damage.by is thing
            and (not count.this_round or damage.round == battle.round)
            and (
                damage.target == count.to if count.to else battle.are_enemies(damage.target, thing)
            )
        )
    if count.sum == "cost" and battle.scoring.warband:
        return cost_of(battle.scoring.warband, thing, battle)
    if count.sum and thing.family is Family.FIGHTER:
        return battle.figure_of(thing, "points")
    return weight_of(thing, count.weights)


def knows_of_any(count: CountSpec, battle: Battle, side: str) -> bool:
    """Whether the layout lists any, so that "none left" is more than "none listed"."""
    words = tuple(word for word in count.is_ if word not in OUT_OF_PLAY)
    return bool(select(count.model_copy(update={"is_": (*words, "listed")}), battle, side))


def weight_of(thing: PieceState, weights: dict[str, int]) -> int:
    return max((n for word, n in weights.items() if thing.is_a(word)), default=1)

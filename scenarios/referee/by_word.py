"""Scoring on the players' word: what a score sheet asks for, and what its blanks stand for."""

from dataclasses import replace

from scenarios.model import NOBODY, Event, Layout, Round
from scenarios.model.scoring.selections import Control, CountSpec
from scenarios.model.scoring.triggers import Effect
from scenarios.referee.battle import Battle
from scenarios.referee.control import holdable, holders
from scenarios.referee.fold import play
from scenarios.referee.positions import has_positions
from scenarios.referee.state import PieceState


def during_round(layout: Layout, number: int) -> Layout:
    """The battle with all of that round's events, before it ends. It may be the next to come."""
    events = layout.rounds[number - 1].events if number <= len(layout.rounds) else ()
    return replace(layout, rounds=(*layout.rounds[: number - 1], Round(False, events)))


def with_blanks_declared(layout: Layout) -> Layout:
    """In its unfinished round, nobody holds what nobody has claimed. Then what is shown is scored.

    Left unsaid, the referee would ask, or would measure from where the fighters first deployed.
    """
    *earlier, last = layout.rounds
    if has_positions(layout, len(layout.rounds)):
        return layout
    battle = play(layout)
    counts = (battle.scoring.counts.get(e.subject) for e in layout.events if e.verb == "count")
    if battle.outcome or battle.stalled or any(c and c.is_of_control for c in counts):
        return layout
    said, in_play = {e.subject for e in last.events if e.verb == "control"}, holders(battle)
    blanks = tuple(
        Event("control", place.id, NOBODY)
        for place, control in scored_places(battle).items()
        if place.id in in_play and place.id not in said and not control.most
        if not (control.persists and (place.told or place.holder))
    )
    return replace(layout, rounds=(*earlier, Round(False, last.events + blanks)))


def scored_places(battle: Battle) -> dict[PieceState, Control]:
    """What can be held and is worth holding. A game's core rules may let any marker be held."""
    scoring = battle.scoring
    wanted = [s for s in scoring.selections if s.is_of_control and not isinstance(s, Control)]
    if not scoring.counts or any(not selection.of for selection in wanted):
        return holdable(battle)
    nouns = {noun for selection in wanted for noun in selection.of}
    scored = {thing for noun in nouns for thing in battle.called(noun)}
    return {place: control for place, control in holdable(battle).items() if place in scored}


def counts_to_ask(battle: Battle) -> list[str]:
    """Those that the score turns on, and that nothing else on a score sheet would give."""
    scoring = battle.scoring
    added = {name for effect in scoring.every(Effect) for name in effect.add}
    return [
        name
        for name, count in scoring.counts.items()
        if name in scoring.counts_used and name in scoring.declarable and name not in added
        if _needs_a_figure(count, battle)
    ]


def _needs_a_figure(count: CountSpec, battle: Battle) -> bool:
    if not count.of:
        return not count.is_derived
    is_of_fighters = "fighter" in count.nouns
    if count.is_of_control and not is_of_fighters:
        return count.measures and not all(place.piece for place in scored_places(battle))
    if count.measures:
        return not battle.tracked
    if all(battle.band(side) for side in battle.playing) or count.sum == "cost":
        return False  # the rosters tell
    if tokens := [
        kind for kind in (count.carrying, *count.nouns) if kind and battle.is_token(kind)
    ]:
        # Tokens that only listed fighters would bring into play.
        comes_by_itself = any(not t.has_it for t in battle.scoring.triggers if t.creates)
        is_listed = any(battle.called(kind) for kind in tokens)
        return not (is_listed or comes_by_itself or battle.scoring.actions)
    befalls = count.is_of_the_gone or "hurt" in count.wanted_words or count.sum == "damage"
    return is_of_fighters and befalls

"""What a trigger does when it fires."""

from dataclasses import dataclass, field, replace

from scenarios.board import THREATS, Fighter, Finding
from scenarios.model import ROLES
from scenarios.model.scoring.triggers import Effect
from scenarios.referee.battle import Battle
from scenarios.referee.carrying import cannot_carry, hand_over, let_fall
from scenarios.referee.casualties import after_fall, fall
from scenarios.referee.ledger import Source
from scenarios.referee.measuring import View, doubt_about, leave
from scenarios.referee.placing import create
from scenarios.referee.state import (
    ACTOR,
    IT,
    PendingPlacement,
    PieceState,
    Status,
    new_marker,
)
from scenarios.referee.unknowns import exactly
from scenarios.rules import Rule, joined
from scenarios.text import display_name, key, listing


@dataclass
class Firing:
    """One occasion on which a trigger fires."""

    why: str  # for the ledger
    side: str | None = None  # None when any side, or nobody in particular, is meant
    it: PieceState | None = None
    fighter: PieceState | None = None
    player: str | None = None  # who places, in words
    source: Source = Source.REPORTED
    findings: list[Finding] = field(default_factory=list)
    new_id: str | None = None
    near_it: bool = False  # what is placed lies by `it`, if nobody says just where

    @property
    def named(self) -> dict[str, PieceState]:
        things = {IT: self.it, ACTOR: self.fighter}
        return {name: thing for name, thing in things.items() if thing}


def apply(effect: Effect, firing: Firing, battle: Battle, how_many: int) -> None:
    """``how_many`` is the number to place."""
    for word, thing in ((effect.mark, firing.it), (effect.mark_fighter, firing.fighter)):
        if word and thing:
            _mark(word, thing, effect, battle)
    for thing in firing.named.values():
        if effect.unmark and thing in battle.marks.get(effect.unmark, ()):
            battle.unmark(effect.unmark, [thing])
            battle.log("event", f"{thing.id} is no longer {display_name(effect.unmark)}")
    if effect.claim and firing.it and not firing.it.is_fighter:
        firing.it.side = firing.side
        firing.it.piece = firing.it.piece and replace(firing.it.piece, side=firing.side)
        battle.log("event", f"{firing.side} claims {firing.it.id}", firing.side)
    if hurt := firing.named.get(effect.damage or ""):
        points = max(0, effect.points.in_round(battle.round))
        battle.change_damage(hurt, points)
        battle.log("event", f"{hurt.id} takes {points} damage", hurt.side, ruling=effect.ruling)
    for name, worth in effect.add.items():
        for side in _sides(effect, firing, battle):
            _add(name, worth.in_round(battle.round), side, effect, firing, battle)
    if effect.give and firing.fighter:
        _give(effect.give, firing.fighter, effect, firing, battle)
    if effect.place:
        battle.pending += [placement_for(effect, firing, battle) for _ in range(how_many)]
    if effect.say:
        _say(effect, firing, battle)
    gone = firing.named.get(effect.remove or "")
    if gone and gone.in_play:
        leave(gone, Status.REMOVED, battle)
        battle.log("event", f"{gone.id} is removed", firing.side, ruling=effect.ruling)
    fallen = firing.named.get(effect.take_down or "")
    if fallen and fallen.fighter and fallen.in_play:
        fall(fallen, battle)
        battle.log("event", f"{fallen.id} is taken down", fallen.side, ruling=effect.ruling)
        after_fall(fallen, battle)


def _mark(word: str, thing: PieceState, effect: Effect, battle: Battle) -> None:
    if effect.only:
        battle.unmark(word, battle.marks.get(word, ()))
    if thing not in battle.marks.get(word, ()) and not effect.only:
        battle.log("event", f"{thing.id} is {display_name(word)}", thing.side, ruling=effect.ruling)
    battle.mark(word, thing)
    if effect.lapses:
        battle.lapsing.append((word, thing))


def _sides(effect: Effect, firing: Firing, battle: Battle) -> list[str]:
    if effect.to in ROLES:
        return [battle.side_for(effect.to)]
    side = firing.fighter and firing.fighter.side if effect.to == "actor" else firing.side
    return [each for each in battle.playing if (each == side) != (effect.to == "enemy")]


def _add(name: str, points: int, side: str, effect: Effect, firing: Firing, battle: Battle) -> None:
    if name == battle.scoring.unit:
        if change := battle.accounts[side].add(exactly(points), effect.floor):
            source, ruling = firing.source, effect.ruling
            battle.log(
                "points",
                firing.why,
                side,
                points=change,
                source=source,
                ruling=ruling,
                cause=effect,
            )
        return
    figure = battle.counters[name, side] + points
    battle.counters[name, side] = max(figure, 0) if effect.floor else figure
    said = f"the count of {display_name(name)} for {side} is {battle.counters[name, side]}"
    battle.log("count", said, side, ruling=effect.ruling)


def _give(kind: str, fighter: PieceState, effect: Effect, firing: Firing, battle: Battle) -> None:
    token = create(new_marker(kind), battle, firing.new_id)
    if why := cannot_carry(fighter, battle):
        said = f"{fighter.id} drops {token.id} at once: {why}"
        battle.log("event", said, fighter.side, ruling=effect.ruling)
        token.carrier = fighter
        let_fall(token, battle)
        return
    hand_over(token, fighter, battle)
    token.source, token.findings = firing.source, tuple(firing.findings)
    token.droppable = effect.droppable
    battle.log("event", f"{fighter.id} carries {token.id}", fighter.side)


def placement_for(effect: Effect, firing: Firing, battle: Battle) -> PendingPlacement:
    assert effect.place
    thing = new_marker(effect.place)
    if effect.base:
        side = THREATS if effect.threat else firing.side or THREATS
        thing = PieceState.of_fighter(Fighter("", side, effect.base, tags=(effect.place,)))
    rules = joined(effect.rules)
    located = {
        n: t.piece for n, t in firing.named.items() if t.piece and not doubt_about(t, battle)
    }
    unlocated = firing.named.keys() - located.keys()
    measured = tuple(rule for rule in rules if _can_measure(rule, unlocated, battle))
    names = {name for rule in rules for name in rule.names}
    anchors = {name: piece for name, piece in located.items() if name in names or firing.near_it}
    by = firing.side or firing.player
    whole = len(measured) == len(rules)
    return PendingPlacement(thing, battle.round, measured, by, anchors, whole, firing.near_it)


def _can_measure(rule: Rule, unlocated: set[str], battle: Battle) -> bool:
    """A spot may be near a marker that nobody has placed, but can be clear of all the others."""
    if not unlocated.isdisjoint(rule.names):
        return False
    named = [thing for name in rule.names for thing in battle.live(name)]
    named += [thing for thing in battle.live("marker") if key(thing.id) in rule.names]
    return not (rule.draws_near and any(thing.doubt and not thing.is_fighter for thing in named))


def _say(effect: Effect, firing: Firing, battle: Battle) -> None:
    """With rules, it is said of the fighters that keep them, if any do."""
    view, rules = View(battle, firing.side, firing.named), joined(effect.rules)
    matches = {f.id: view.measure(rules, f) for f in battle.live("fighter")} if rules else {}
    meant = {name: match.findings for name, match in matches.items() if match.truth.sure}
    if meant or not rules:
        findings = [finding for found in meant.values() for finding in found]
        source = Source.MEASURED if findings else Source.REPORTED
        said = f"{effect.say} {listing(meant)}".strip()
        battle.log("event", said, source=source, findings=findings, ruling=effect.ruling)

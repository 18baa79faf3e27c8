"""Markers and fighters that are placed during play."""

from dataclasses import replace

from scenarios.board import Finding, Piece, Scene
from scenarios.model import Event
from scenarios.referee.battle import Battle
from scenarios.referee.ledger import ForbiddenError, Source, raise_if_broken
from scenarios.referee.state import PendingPlacement, PieceState, id_stem
from scenarios.rules import findings_for, unwritten_rules
from scenarios.text import key, position, unused_id


def create(thing: PieceState, battle: Battle, name: str | None = None) -> PieceState:
    """Bring something new into play."""
    name = name or _next_id(thing, battle)
    battle.things[name] = _as(thing, name)
    return battle.things[name]


def _as(thing: PieceState, name: str) -> PieceState:
    return replace(thing, id=name, fighter=thing.fighter and replace(thing.fighter, id=name))


def _next_id(thing: PieceState, battle: Battle) -> str:
    stem = id_stem(thing.tags[0] if thing.fighter else thing.kind)
    events = battle.layout.events
    taken = {key(e.name) for e in events if e.name and e.verb != "pick"}
    taken.update(map(key, (*battle.things, *battle.refused)))
    return unused_id(stem, taken)


def queue_placement(due: PendingPlacement, battle: Battle) -> None:
    """A placement is now to be made. It keeps the game's unwritten rules too."""
    battle.pending.append(replace(due, rules=(*due.rules, *unwritten_rules(battle.game))))


def scene_for(due: PendingPlacement, battle: Battle) -> Scene:
    side = due.by if due.by in battle.sides else None
    return replace(battle.scene(side, filter(None, [due.anchor])), placing=True)


def subject_of(due: PendingPlacement, battle: Battle) -> Piece:
    """What is to be placed, standing nowhere in particular."""
    thing = _as(due.thing, due.thing.id or _next_id(due.thing, battle))
    return thing.standing_at((0.0, 0.0, 0.0), battle.game)


def place(event: Event, battle: Battle) -> None:
    """Make a placement that is due."""
    due = next((d for d in battle.pending if event.subject in (d.thing.id, d.kind)), None)
    if due is None:
        why = f"no {event.subject} is to be placed at that point of round {battle.round}"
        subjects = (event.name or event.subject,)
        battle.placements.append(Finding("placed only when it is due", subjects, False, why))
        raise ForbiddenError(why)
    thing = due.thing
    if due.is_new:
        thing = _as(thing, event.name or _next_id(thing, battle))
    piece, findings, at = None, None, event.at or due.default
    if at:
        piece = thing.standing_at(at, battle.game, event.facing)
    if piece and event.at:
        scene = scene_for(due, battle)
        rules = due.rules if due.measurable else unwritten_rules(battle.game)
        findings = findings_for(rules, piece, scene)
        battle.placements += findings
        if not all(finding.ok for finding in findings):
            battle.refused.add(thing.id)  # so that the ids of later ones do not shift
    source = raise_if_broken(findings)
    battle.pending.remove(due)
    battle.things[thing.id], thing.piece = thing, piece
    said = f"{thing.id} is placed" + (f" at {position(at)}" if at else "")
    battle.log(
        "event", said, source=source if due.measurable else Source.DECLARED, findings=findings
    )


def settle_defaults(battle: Battle) -> None:
    """Place whatever has a spot of its own, now that the players have not named one."""
    for due in [due for due in battle.pending if due.goes_by_itself]:
        place(Event("place", due.kind), battle)


def close_pending(battle: Battle) -> None:
    """The moment for these placements has passed."""
    settle_defaults(battle)
    for due in list(battle.pending):
        if due.is_new and not battle.has_positions():
            place(Event("place", due.kind), battle)
        elif due.needed:
            battle.need(due.prompt)
        elif battle.has_room(due.rules, subject_of(due, battle), scene_for(due, battle)):
            battle.unreported.append(due.prompt)
        elif battle.has_positions():
            battle.log("event", f"there is no room for another {due.kind}", source=Source.MEASURED)
    battle.pending.clear()

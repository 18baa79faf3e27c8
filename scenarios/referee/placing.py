"""Markers and fighters that are placed during play."""

from dataclasses import replace
from itertools import count
from typing import TYPE_CHECKING

from scenarios.findings import Finding
from scenarios.pieces import Piece
from scenarios.referee.events import Event
from scenarios.referee.ledger import ForbiddenError, Source, insist
from scenarios.referee.things import Due, Thing, id_stem
from scenarios.rules.standing import unwritten_rules
from scenarios.scene import Scene
from scenarios.wording import key, position

if TYPE_CHECKING:
    from scenarios.referee.battle import Battle


def create(thing: Thing, battle: "Battle", name: str | None = None) -> Thing:
    """Bring something new into play."""
    name = name or _next_id(thing, battle)
    battle.things[name] = _as(thing, name)
    return battle.things[name]


def _as(thing: Thing, name: str) -> Thing:
    return replace(thing, id=name, fighter=thing.fighter and replace(thing.fighter, id=name))


def _next_id(thing: Thing, battle: "Battle") -> str:
    stem = id_stem(thing.tags[0] if thing.fighter else thing.kind)
    events = (event for round_ in battle.layout.rounds for event in round_.events)
    taken = {key(e.name) for e in events if e.name and e.verb != "pick"}
    taken.update(map(key, (*battle.things, *battle.refused)))
    return next(name for n in count(1) if (name := f"{stem}{n}") not in taken)


def owe(due: Due, battle: "Battle") -> None:
    """A placement is now to be made. It keeps the game's unwritten rules too."""
    battle.dues.append(replace(due, rules=(*due.rules, *unwritten_rules(battle.game))))


def scene_for(due: Due, battle: "Battle") -> Scene:
    side = due.by if due.by in battle.sides else None
    return replace(battle.scene(side, filter(None, [due.anchor])), placing=True)


def subject_of(due: Due, battle: "Battle") -> Piece:
    """What is to be placed, standing nowhere in particular."""
    thing = _as(due.thing, due.thing.id or _next_id(due.thing, battle))
    return thing.standing_at((0.0, 0.0, 0.0), battle.game)


def place(event: Event, battle: "Battle") -> None:
    """Make a placement that is due."""
    due = next((d for d in battle.dues if event.subject in (d.thing.id, d.kind)), None)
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
        findings = [finding for rule in rules for finding in rule.findings(piece, scene)]
        battle.placements += findings
        if not all(finding.ok for finding in findings):
            battle.refused.add(thing.id)  # so that the ids of later ones do not shift
    source = insist(findings)
    battle.dues.remove(due)
    battle.things[thing.id], thing.piece = thing, piece
    said = f"{thing.id} is placed" + (f" at {position(at)}" if at else "")
    battle.log(
        "event", said, source=source if due.measurable else Source.DECLARED, findings=findings
    )


def settle_defaults(battle: "Battle") -> None:
    """Place whatever has a spot of its own, now that the players have not named one."""
    for due in [due for due in battle.dues if due.goes_by_itself]:
        place(Event("place", due.kind), battle)


def close_dues(battle: "Battle") -> None:
    """The moment for these placements has passed."""
    settle_defaults(battle)
    for due in list(battle.dues):
        if due.is_new and not battle.has_positions():
            place(Event("place", due.kind), battle)
        elif due.needed:
            battle.need(due.prompt)
        elif battle.has_room(due.rules, subject_of(due, battle), scene_for(due, battle)):
            battle.unreported.append(due.prompt)
        elif battle.has_positions():
            battle.log("event", f"there is no room for another {due.kind}", source=Source.MEASURED)
    battle.dues.clear()

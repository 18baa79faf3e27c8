"""Markers and fighters that are placed during play."""

from dataclasses import replace

from geometry import Point3, radius_of
from scenarios.board import Finding, Piece, Scene
from scenarios.model import Event
from scenarios.referee.battle import Battle
from scenarios.referee.ledger import ForbiddenError, Source, raise_if_broken
from scenarios.referee.measuring import ORIGIN
from scenarios.referee.positions import roughly
from scenarios.referee.state import IT, Doubt, PendingPlacement, PieceState, id_stem
from scenarios.referee.unknowns import Question
from scenarios.rules import Rules, findings_for, unwritten_rules
from scenarios.setup.regions import patches
from scenarios.text import key, position, unused_id


def create(thing: PieceState, battle: Battle, name: str | None = None) -> PieceState:
    """Bring something new into play."""
    made = _as(thing, name or _next_id(thing, battle))
    battle.add(made)
    return made


def _as(thing: PieceState, name: str) -> PieceState:
    fighter = thing.fighter and replace(thing.fighter, id=name)
    return replace(thing, id=name, fighter=fighter, made_in_play=True)


def _next_id(thing: PieceState, battle: Battle) -> str:
    stem = id_stem(thing.tags[0] if thing.fighter else thing.kind)
    events = battle.layout.events
    taken = {key(e.name) for e in events if e.name and e.verb != "pick"}
    taken.update(map(key, (*battle.things, *battle.refused)))
    return unused_id(stem, taken)


def rules_of(due: PendingPlacement, battle: Battle) -> Rules:
    """With the game's unwritten ones."""
    return (*due.rules, *unwritten_rules(battle.game))


def scene_for(due: PendingPlacement, battle: Battle) -> Scene:
    side = due.by if due.by in battle.sides else None
    scene = battle.scene(side, due.anchors)
    if not battle.tracked:  # the fighters are not where the layout last had them
        scene = replace(scene, pieces=tuple(p for p in scene.pieces if p.kind != "fighter"))
    return replace(scene, placing=True)


def subject_of(due: PendingPlacement, battle: Battle, at: Point3 = ORIGIN) -> Piece:
    """What is to be placed, as it would stand there."""
    thing = _as(due.thing, due.thing.id or _next_id(due.thing, battle))
    return thing.standing_at(at, battle.game)


def place(event: Event, battle: Battle) -> None:
    """Make a placement that is due."""
    fitting = [due for due in battle.pending if event.subject in (due.thing.id, due.kind)]
    if not fitting:
        why = f"no {event.subject} is to be placed at that point of round {battle.round}"
        subjects = (event.name or event.subject,)
        battle.placements.append(Finding("placed only when it is due", subjects, False, why))
        raise ForbiddenError(why)
    side = battle.side_of(event.by)
    theirs = [due for due in fitting if side in (None, due.by) or not _is_one_sides(due, battle)]
    if not theirs:
        raise ForbiddenError(f"it is {fitting[0].by} that places it")
    # Of several that fell together, the spot shows which is meant.
    due = next((due for due in theirs if due.anchors and _suits(due, event, battle)), theirs[0])
    if not event.at:
        _place_somewhere(due, battle, event.name)
        return
    name = due.thing.id or event.name or _next_id(due.thing, battle)
    piece = _as(due.thing, name).standing_at(event.at, battle.game, event.facing)
    findings = findings_for(rules_of(due, battle), piece, scene_for(due, battle))
    battle.placements += findings
    if not all(finding.ok for finding in findings):
        battle.refused.add(name)  # so that the ids of later ones do not shift
        due.refused = True
    raise_if_broken(findings)
    battle.pending.remove(due)
    (create(due.thing, battle, name) if due.is_new else due.thing).stand(piece)
    source = Source.MEASURED if due.measurable else Source.DECLARED
    battle.log(
        "event", f"{name} is placed at {position(event.at)}", source=source, findings=findings
    )


def _is_one_sides(due: PendingPlacement, battle: Battle) -> bool:
    """After a fall, ``by`` is only the side that fell, and either may put the token down."""
    return due.by in battle.sides and not due.anchors and not due.goes_by_itself


def _suits(due: PendingPlacement, event: Event, battle: Battle) -> bool:
    if not event.at:
        return True
    piece, scene = subject_of(due, battle, event.at), scene_for(due, battle)
    return all(rule.holds(piece, scene) for rule in due.rules)


def _place_somewhere(due: PendingPlacement, battle: Battle, name: str | None = None) -> None:
    """It is on the table now, wherever its rules allow."""
    battle.pending.remove(due)
    scene, rules = scene_for(due, battle), rules_of(due, battle)
    piece = None if due.refused else due.thing.piece
    if piece and all(rule.holds(piece, scene) for rule in rules):
        return  # the layout lists it as it was set up
    thing = create(due.thing, battle, name) if due.is_new else due.thing
    question = Question(("where", thing.id, due.round), due.prompt)
    anchor = due.anchors.get(IT) if due.goes_by_itself else None
    if anchor:
        stand_near(anchor, thing, due.rules, question, battle)
    elif due.measurable and not due.anchors and not thing.is_fighter:
        thing.stand(None, roughly(thing, due.rules, scene, question))
    else:
        thing.stand(None, Doubt(question))
    if battle.tracked and not anchor:
        battle.unreported.append(due.prompt)
    if due.is_new:
        battle.log(
            "event", f"{thing.id} is placed" + (f" at {position(anchor.at)}" if anchor else "")
        )


def stand_near(
    anchor: Piece, token: PieceState, rules: Rules, question: Question, battle: Battle
) -> None:
    """Put it at the anchor, in doubt by as much as those rules leave open."""
    piece = token.standing_at(anchor.at, battle.game)
    slack = _slack(rules, anchor, piece, battle)
    token.stand(piece, Doubt(question, piece, slack) if slack else None)


def _slack(rules: Rules, anchor: Piece, token: Piece, battle: Battle) -> float:
    """How far from the anchor's centre a token may lie that is put down by those rules."""
    if any(rule.fixes_the_spot for rule in rules):
        return 0.0
    limits = (rule.limit_to(anchor, token, battle.initial.table) for rule in rules)
    reach = max((limit.inches for limit in limits if limit), default=0.0)
    return radius_of(anchor.extent) + max(reach, battle.game.unit)


def settle_defaults(battle: Battle) -> None:
    """Place whatever has a spot of its own, now that the players have not named one."""
    for due in [due for due in battle.pending if due.goes_by_itself]:
        _place_somewhere(due, battle)


def close_pending(battle: Battle, new_too: bool = True) -> None:
    """The moment for these placements has passed."""
    for due in [due for due in battle.pending if new_too or not due.is_new]:
        needed = not due.is_new or due.thing.is_fighter or battle.scoring.reads_markers(due.kind)
        if due.is_new and battle.tracked and not due.goes_by_itself and not _has_room(due, battle):
            battle.pending.remove(due)
            battle.log("event", f"there is no room for another {due.kind}", source=Source.MEASURED)
        elif due.refused and not needed:
            battle.pending.remove(due)
        else:
            _place_somewhere(due, battle)


def _has_room(due: PendingPlacement, battle: Battle) -> bool:
    rules, scene = rules_of(due, battle), scene_for(due, battle)
    unplaced = any(thing.doubt for thing in battle.called("marker") if thing.in_play)
    near = any(rule.draws_near for rule in rules)
    return (unplaced and near) or bool(patches(rules, subject_of(due, battle), scene))

"""The events that mean the same in every scenario."""

from collections.abc import Callable
from dataclasses import replace

from scenarios.model import NOBODY, Event
from scenarios.model.old_verbs import OLD_ACTION_VERBS
from scenarios.referee import placing
from scenarios.referee.battle import Battle, announce
from scenarios.referee.casualties import after_fall, fall
from scenarios.referee.control import holdable
from scenarios.referee.declarations import declare, naming, reconcile
from scenarios.referee.doers import deed_of
from scenarios.referee.ledger import ForbiddenError, Source, raise_if_broken
from scenarios.referee.positions import unplaced
from scenarios.referee.state import Damage, Doubt, PieceState, new_marker
from scenarios.referee.unknowns import YES, exactly
from scenarios.rules import STANDING
from scenarios.text import counted, position

# These change nothing that can be counted without measuring.
QUIET_VERBS = ("move", "activate", "initiative", "roll_off")
# A fighter that their `by` names must be in play.
_DONE_BY = ("pick", "remove", *OLD_ACTION_VERBS)


def attempt(event: Event, battle: Battle) -> None:
    """Carry out an event or, if the rules forbid it, say why in the ledger."""
    battle.step += 1
    try:
        _carry_out(event, battle)
    except ForbiddenError as error:
        battle.log(
            "forbidden",
            f"{refusal_of(event)}{error}",
            battle.side_of(event.by),
            source=Source.MEASURED if error.findings else Source.REPORTED,
            findings=error.findings,
        )


def refusal_of(event: Event) -> str:
    """How the ledger's line begins, if that event is forbidden."""
    return f"'{event}' is not allowed: "


def _carry_out(event: Event, battle: Battle) -> None:
    """Raises ForbiddenError, with the state unchanged, if the rules do not allow it."""
    if event.verb != "place":
        placing.settle_defaults(battle)
    if event.verb == "move":  # play has begun, so whoever is on the table has been set up
        placing.close_pending(battle, new_too=False)
    if event.verb in ("control", "carry") and event.subject not in battle.things:
        _take_their_word_for_it(event.subject, battle)
    if event.verb in _DONE_BY and event.by in battle.things and event.by not in battle.sides:
        battle.in_play(event.by)
    mechanisms = battle.mechanisms
    if not any(mechanism.take(event, battle) for mechanism in mechanisms):
        if event.verb not in _ACTIONS:
            raise ForbiddenError("the scenario gives no such chance now")
        _ACTIONS[event.verb](event, battle)
    for mechanism in mechanisms:
        mechanism.follow(event, battle)
    if battle.declared and event.verb not in (*QUIET_VERBS, "count"):
        reconcile(battle)


def _take_their_word_for_it(name: str, battle: Battle) -> None:
    """A marker that players say they hold is in play, though no event has placed it."""
    kind = battle.initial.may_appear(name)
    if not kind or name in battle.refused:
        return
    marker = placing.create(new_marker(kind), battle, name)
    due = next((due for due in battle.pending if due.kind == kind), None)
    marker.doubt = Doubt(unplaced(marker, battle.round))
    if due:
        battle.pending.remove(due)
    elif turn := next((turn for turn in battle.open_turns() if turn.kind == kind), None):
        battle.unknowns[turn.word].remove(turn)


def _move(event: Event, battle: Battle) -> None:
    fighter = battle.in_play(event.subject)
    assert event.at and fighter.fighter
    piece, ground = fighter.standing_at(event.at, battle.game, event.facing), battle.layout.ground
    # A fighter in mid-air may be climbing.
    if ground.wall_around(event.at) or not ground.surfaces_under((*event.at[:2], 0.0)):
        raise_if_broken(STANDING.findings(piece, battle.initial.table))
    if event.facing is not None:
        fighter.fighter = replace(fighter.fighter, facing=event.facing)
    fighter.stand(piece)
    if event.verb == "arrive":
        battle.log("event", f"{fighter.id} arrives at {position(event.at)}", fighter.side)
    else:
        announce("move", fighter, battle)


def _activate(event: Event, battle: Battle) -> None:
    battle.in_play(event.subject)


def _require_able_to_strike(event: Event, target: PieceState | None, battle: Battle) -> None:
    """A fighter that is down does nothing, but two blows of one exchange go in any order."""
    dealer = battle.things.get(event.by or "") if event.by not in battle.sides else None
    if not dealer or dealer.in_play:
        return
    if target and dealer.left_in == battle.round and dealer.felled:
        answered = dealer.felled.event.by in (None, target.id, target.side)
        if answered or (target.felled and target.felled.event.by == dealer.id):
            return
    battle.in_play(dealer.id)


def _take_down(event: Event, battle: Battle) -> None:
    fighter = battle.in_play(event.subject)
    _require_able_to_strike(event, fighter, battle)
    if event.figure is not None and event.figure < fighter.models:
        fighter.models -= event.figure
        battle.log("event", f"{fighter.id} loses {counted(event.figure, 'model')}", fighter.side)
        return
    fall(fighter, battle, deed_of(event, f"took down {fighter.id}", fighter, battle), event.other)
    said = f"{fighter.id} is taken down" + (f" by {event.by}" if battle.side_of(event.by) else "")
    said += f"; {fighter.closest} is closest" if fighter.closest else ""
    if not fighter.closest:
        fighter.source, fighter.findings = Source.REPORTED, ()
    battle.log("event", said, fighter.side, source=fighter.source, findings=fighter.findings)
    after_fall(fighter, battle)


def _damage(event: Event, battle: Battle) -> None:
    points, target = event.figure or 0, battle.things.get(event.subject)
    if target and not target.in_play and target.left_in < battle.round:
        battle.in_play(target.id)
    _require_able_to_strike(event, target, battle)
    deed = deed_of(event, f"dealt {points} damage to {event.subject}", target, battle)
    battle.damage_dealt.append(Damage(deed, event.subject, points))
    if target:
        battle.change_damage(target, points)
    side = battle.side_of(event.by)
    said = f"{event.subject} takes {points} damage" + (f" from {event.by}" if side else "")
    battle.log("event", said, side)


def _heal(event: Event, battle: Battle) -> None:
    fighter = battle.in_play(event.subject)
    battle.change_damage(fighter, -(event.figure or 0))
    battle.log("event", f"{fighter.id} heals, and has {fighter.damage} damage left", fighter.side)


def _initiative(event: Event, battle: Battle) -> None:
    battle.initiative = event.subject
    battle.log("event", f"{event.subject} has the initiative", event.subject)


def _roll_off(event: Event, battle: Battle) -> None:
    battle.roll_off = event.subject
    battle.log("event", f"{event.subject} wins the roll-off", event.subject)


def _roll(event: Event, battle: Battle) -> None:
    battle.rolls.append(event)


def _control(event: Event, battle: Battle) -> None:
    known = battle.things.get(event.subject)
    if known and (known.carrier or not known.in_play) and not battle.side_of(event.by):
        return  # nobody does hold it, since it is not on the table
    place = battle.in_play(event.subject)
    if place not in holdable(battle):
        hint = (
            f"; to say who has it, write 'carry: {place.id}'" if battle.is_token(place.kind) else ""
        )
        raise ForbiddenError(f"{place.id} is not something that is held in this scenario{hint}")
    side = battle.side_of(event.by)
    if side and side not in battle.sides:
        raise ForbiddenError(f"{event.by} is no player's, and holds nothing")
    with naming(place, battle):
        place.held, place.told = {side: YES} if side else {}, True
    place.source, place.findings = Source.DECLARED, ()
    battle.declared_control.add(place.id)
    battle.log("control", f"{side or NOBODY} holds {place.id}", side, source=Source.DECLARED)


def _correct(event: Event, battle: Battle) -> None:
    points = event.figure or 0
    battle.accounts[event.subject].add(exactly(points))
    said = f"a correction: {event.text}"
    battle.log("points", said, event.subject, points=points, source=Source.DECLARED)


_ACTIONS: dict[str, Callable[[Event, Battle], None]] = {
    "move": _move,
    "arrive": _move,
    "activate": _activate,
    "take_down": _take_down,
    "damage": _damage,
    "heal": _heal,
    "initiative": _initiative,
    "roll_off": _roll_off,
    "roll": _roll,
    "place": placing.place,
    "control": _control,
    "count": declare,
    "correct": _correct,
}

"""The events that mean the same in every scenario."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from scenarios.model import NOBODY, Event
from scenarios.referee import placing
from scenarios.referee.battle import Battle
from scenarios.referee.casualties import take_down
from scenarios.referee.control import contested
from scenarios.referee.ledger import (
    ForbiddenError,
    Prompt,
    PromptField,
    Source,
    choice,
    raise_if_broken,
)
from scenarios.referee.state import Damage, Unknown, new_marker
from scenarios.rules import STANDING
from scenarios.text import counted, display_name, position


def _carry_out(event: Event, battle: Battle) -> None:
    """Raises ForbiddenError, with the state unchanged, if the rules do not allow it."""
    if event.verb != "place":
        placing.settle_defaults(battle)
    if event.verb in ("control", "carry") and event.subject not in battle.things:
        _take_their_word_for_it(event.subject, battle)
    mechanisms = battle.mechanisms
    if not any(mechanism.take(event, battle) for mechanism in mechanisms):
        if event.verb not in _ACTIONS:
            raise ForbiddenError("the scenario gives no such chance now")
        _ACTIONS[event.verb](event, battle)
    for mechanism in mechanisms:
        mechanism.follow(event, battle)


def _take_their_word_for_it(name: str, battle: Battle) -> None:
    """A marker that players say they hold is in play, though no event has placed it."""
    kind = battle.may_appear(name)
    if kind and name not in battle.refused:
        placing.create(new_marker(kind), battle, name)
        battle.pending[:] = [due for due in battle.pending if due.kind != kind]
        battle.unknowns[:] = [u for u in battle.unknowns if u.kind != kind]


def _move(event: Event, battle: Battle) -> None:
    fighter = battle.in_play(event.subject)
    assert event.at and fighter.fighter
    piece, ground = fighter.standing_at(event.at, battle.game, event.facing), battle.layout.ground
    # A fighter in mid-air may be climbing.
    if ground.wall_around(event.at) or not ground.surfaces_under((*event.at[:2], 0.0)):
        raise_if_broken(STANDING.findings(piece, battle.scene()))
    if event.facing is not None:
        fighter.fighter = replace(fighter.fighter, facing=event.facing)
    fighter.piece = piece
    if event.verb == "arrive":
        battle.log("event", f"{fighter.id} arrives at {position(event.at)}", fighter.side)


def _activate(event: Event, battle: Battle) -> None:
    battle.in_play(event.subject)


def _take_down(event: Event, battle: Battle) -> None:
    fighter = battle.in_play(event.subject)
    if event.figure is not None and event.figure < fighter.models:
        fighter.models -= event.figure
        battle.log("event", f"{fighter.id} loses {counted(event.figure, 'model')}", fighter.side)
        return
    take_down(fighter, battle, event.other)
    fighter.felled_by = battle.side_of(event.by) or event.by
    if event.by is None:
        label = f"who took down {fighter.id}, as 'by' on its take_down (or 'by: {NOBODY}')"
        prompt = Prompt(label, battle.round, "declare", required=True)
        battle.unknowns.append(Unknown("felled", prompt, frozenset([fighter.id])))
    said = f"{fighter.id} is taken down" + (f" by {event.by}" if battle.side_of(event.by) else "")
    said += f"; {fighter.closest} is closest" if fighter.closest else ""
    source = fighter.source if fighter.closest else Source.REPORTED
    battle.log("event", said, fighter.side, source=source, findings=fighter.findings)


def _damage(event: Event, battle: Battle) -> None:
    """A blow may be listed after the take-down that it caused, or that answered it."""
    points, target = event.figure or 0, battle.things.get(event.subject)
    dealer = battle.actor(event.by, may_be_down=True) if battle.side_of(event.by) else None
    for fighter in (target, dealer):
        if fighter and not fighter.in_play and fighter.left_in < battle.round:
            battle.in_play(fighter.id)
    if dealer:
        battle.damage_dealt.append(Damage(battle.round, dealer, event.subject, points))
    if target:
        target.damage += points
    said = f"{event.subject} takes {points} damage" + (f" from {event.by}" if dealer else "")
    battle.log("event", said, dealer.side if dealer else None)


def _heal(event: Event, battle: Battle) -> None:
    fighter = battle.in_play(event.subject)
    fighter.damage = max(0, fighter.damage - (event.figure or 0))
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
    place = battle.in_play(event.subject)
    if place not in contested(battle):
        hint = (
            f"; to say who has it, write 'carry: {place.id}'" if battle.is_token(place.kind) else ""
        )
        raise ForbiddenError(f"{place.id} is not something that is held in this scenario{hint}")
    side = battle.side_of(event.by)
    if side and side not in battle.sides:
        raise ForbiddenError(f"{event.by} is no player's, and holds nothing")
    place.holder, place.source, place.findings = side, Source.DECLARED, ()
    battle.declared_control.add(place.id)
    battle.log("control", f"{side or NOBODY} holds {place.id}", side, source=Source.DECLARED)


def _count(event: Event, battle: Battle) -> None:
    name, side, figure = event.subject, battle.side_of(event.by), event.figure or 0
    if side not in battle.sides or not battle.has_count(name, side):
        raise ForbiddenError(f"{event.by} has no count of {display_name(name)}")
    battle.declared[name, side] = figure
    answer = {"count": display_name(name), "by": side}
    battle.missing[:] = [pair for pair in battle.missing if pair[0].event != answer]
    said, change = (
        f"the count of {display_name(name)} for {side} is {figure}",
        figure - battle.totals[side],
    )
    if name != battle.scoring.unit:
        battle.log("count", said, side, source=Source.DECLARED)
        return
    battle.totals[side] = figure
    battle.missing[:] = [(prompt, owner) for prompt, owner in battle.missing if owner != side]
    battle.log("points", said, side, points=change, source=Source.DECLARED)


def _correct(event: Event, battle: Battle) -> None:
    points = event.figure or 0
    battle.totals[event.subject] += points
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
    "count": _count,
    "correct": _correct,
}


def common_prompts(battle: Battle) -> Iterator[Prompt]:
    now, scoring, sides = battle.round, battle.scoring, battle.playing
    fighters = battle.ids("fighter")
    by = choice("by", "By", [*(fighters or sides), NOBODY], optional=True)
    fall = [choice("take_down", "Fighter", fighters), by]
    if scoring.uses("closest") and not battle.has_positions():
        fall.append(choice("closest", "Whose model is closest", [*sides, NOBODY]))
    if any(fighter.models > 1 for fighter in battle.live("fighter")):
        fall.append(PromptField("models", "Models lost, if not all", "number", optional=True))
    yield Prompt("a fighter is taken down", now, "action", fields=tuple(fall))
    if scoring.uses("hurt") or any(c.sum == "damage" for c in scoring.counts.values()):
        points = PromptField("points", "Damage", "number")
        hit = choice("damage", "To", scoring.targets or fighters), points, by
        yield Prompt("damage is dealt", now, "action", fields=hit)
    if scoring.uses("hurt"):
        mend = (
            choice("heal", "Fighter", fighters),
            PromptField("points", "Damage removed", "number"),
        )
        yield Prompt("a fighter heals", now, "action", fields=mend)

    places = [place.id for place in contested(battle)]
    holds = choice("control", "What", places), choice("by", "Held by", [*sides, NOBODY])
    yield Prompt("say who holds something", now, "declare", fields=holds)
    for name in scoring.declarable:
        owners = [side for side in sides if battle.has_count(name, side)]
        prompt_fields = choice("by", "Side", owners), PromptField("is", "How many", "number")
        label = f"declare {'the total of ' if name == scoring.unit else ''}{display_name(name)}"
        yield Prompt(label, now, "declare", {"count": display_name(name)}, prompt_fields)
    change = PromptField("points", "Points to add", "number"), PromptField("reason", "Why", "text")
    yield Prompt("correct a score", now, "correct", {}, (choice("correct", "Side", sides), *change))


def attempt(event: Event, battle: Battle) -> None:
    """Carry out an event or, if the rules forbid it, say why in the ledger."""
    try:
        _carry_out(event, battle)
    except ForbiddenError as error:
        battle.log(
            "forbidden",
            f"'{event}' is not allowed: {error}",
            battle.side_of(event.by),
            source=Source.MEASURED if error.findings else Source.REPORTED,
            findings=error.findings,
        )

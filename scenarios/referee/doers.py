"""Who did something, when its event names a fighter, only a side, or nobody at all."""

from collections.abc import Callable

from scenarios.model import NOBODY, Event
from scenarios.referee.battle import Battle
from scenarios.referee.ledger import Lack, Prompt
from scenarios.referee.state import Deed, PieceState, stand_in
from scenarios.referee.unknowns import NO, Question, Truth, merged


def deed_of(event: Event, what: str, victim: PieceState | None, battle: Battle) -> Deed:
    sides = tuple(side for side in battle.sides if not victim or side != victim.side)
    return Deed(event, battle.round, sides, what)


def _could_be(deed: Deed, battle: Battle) -> dict[str, PieceState | None]:
    by = deed.event.by
    if by == NOBODY:
        return {NOBODY: None}
    if by in battle.things and by not in battle.sides:
        return {by: battle.things[by]}
    found: dict[str, PieceState | None] = {}
    for side in [by] if by else deed.sides:
        # One that fell in that round may have struck as it fell.
        band = [f for f in battle.band(side) if f.in_play or f.left_in >= deed.round]
        found.update({fighter.id: fighter for fighter in band or [stand_in(side)]})
    return found if by else {**found, NOBODY: None}


def _question(deed: Deed, options: dict[str, PieceState | None], battle: Battle) -> Question:
    event = deed.event
    who, aside = "who", f" (or 'by: {NOBODY}')"
    if event.by in battle.sides:
        who, aside = f"which fighter of {event.by}", ""
    sides = [side for side in deed.sides if side not in options and not event.by]
    label = f"{who} {deed.what}, as 'by' on its {event.verb}{aside}"
    asks = f"{who[0].upper()}{who[1:]} {deed.what}?"
    lack = Lack(asks, "by", (*sides, *options), event=event)
    prompt = Prompt(label, deed.round, "declare", required=True, lack=lack)
    return Question(("who", id(deed.event)), prompt, tuple(options))


def unknown_doers(battle: Battle) -> list[Prompt]:
    """Who struck, wherever the score may come to turn on it. It is soon forgotten."""
    found = [question for fork in battle.forks for question in fork.waits_on]
    if battle.scoring.uses("felled"):
        deeds = (f.felled for f in battle.fighters if f.felled and not f.felled.event.by)
        found += [_question(deed, _could_be(deed, battle), battle) for deed in deeds]
    return [question.prompt for question in found if question.key[0] == "who"]


def doer_fits(deed: Deed, test: Callable[[PieceState], Truth], battle: Battle) -> Truth:
    """Whether the fighter that did it passes the test, whichever fighter that was."""
    options = _could_be(deed, battle)
    question = _question(deed, options, battle)
    if (answer := battle.answers.get(question.key)) in options:
        options = {answer: options[answer]}
    truths = [test(fighter) if fighter else NO for fighter in options.values()]
    if len(set(truths)) == 1:
        return truths[0]
    return Truth(False, merged(((question,), *(truth.waits_on for truth in truths))))


def doer_of(deed: Deed, battle: Battle) -> PieceState | None:
    """The fighter that did it, where play cannot go on without knowing."""
    options = _could_be(deed, battle)
    if len(options) == 1:
        return next(iter(options.values()))
    return options.get(battle.choose(_question(deed, options, battle)) or NOBODY)

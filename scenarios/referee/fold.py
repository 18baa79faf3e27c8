"""Playing a layout's rounds through, event by event."""

from itertools import islice
from typing import Any

from geometry import TAPE
from scenarios.model import Event, Layout, Round
from scenarios.model.scoring import mechanisms as specs
from scenarios.model.scoring.triggers import TriggerSpec
from scenarios.referee.actions import QUIET_VERBS, attempt
from scenarios.referee.awards import close_round_awards, give_awards
from scenarios.referee.battle import Battle, Mechanism
from scenarios.referee.carrying import Carrying
from scenarios.referee.casualties import TakeDown
from scenarios.referee.conditions import initiative_question
from scenarios.referee.consecration import Consecration
from scenarios.referee.control import settle_control
from scenarios.referee.declarations import carry_over, reconcile
from scenarios.referee.ending import end_battle, look_for_a_win, time_is_up
from scenarios.referee.escapes import Escape
from scenarios.referee.initial_state import Answers, setup_picks
from scenarios.referee.own_actions import Action
from scenarios.referee.picking import Picking
from scenarios.referee.placing import close_pending
from scenarios.referee.recounts import FOLLOWED_VERBS
from scenarios.referee.rotation import Rotation
from scenarios.referee.tallies import amounts_by_side
from scenarios.referee.triggers import Trigger
from scenarios.referee.warband import Warband
from scenarios.text import display_name

_MECHANISMS: dict[type, type[Mechanism[Any]]] = {
    specs.CarryingSpec: Carrying,
    specs.RotationSpec: Rotation,
    specs.PickingSpec: Picking,
    specs.TakeDownSpec: TakeDown,
    specs.EscapeSpec: Escape,
    TriggerSpec: Trigger,
    specs.ConsecrationSpec: Consecration,
    specs.WarbandSpec: Warband,
}
# What may come before the picks that open a round: reserves arrive first.
_OPENING = ("move", "arrive", "initiative", "roll", "place", "pick", "remove")
_LATE = ("setup", "choices", "before scoring", "round end")


def play(
    layout: Layout, tolerance: float = TAPE, answers: Answers | None = None, last: bool = False
) -> Battle:
    """The battle after all that the layout lists. If it goes on, its next round has begun.

    With ``last``, it ends with the last round that is listed, whatever its rules say.
    """
    battle = Battle(layout, tolerance, answers)
    for spec in battle.scoring.mechanisms:
        is_action = isinstance(spec, TriggerSpec) and spec.action
        kind: type[Mechanism[Any]] = Action if is_action else _MECHANISMS[type(spec)]
        battle.mechanisms.append(kind(spec))
    for mechanism in battle.mechanisms:
        mechanism.begin(battle)
    # A secret pick may be revealed in any round.
    _moment("setup", [e for e in layout.events if _timing(e, battle) == "setup"], battle)
    for round_ in layout.rounds:
        _play_round(round_, battle, last and round_ is layout.rounds[-1])
        if battle.outcome or battle.stalled:
            return battle
    if not layout.rounds or layout.rounds[-1].finished:
        _start_round(Round(), battle)
    return battle


def _timing(event: Event, battle: Battle) -> str | None:
    if event.verb == "pick" and event.name in setup_picks(battle.layout):
        return "choices"  # where the initial state has put it
    return next(filter(None, (m.timing(event, battle) for m in battle.mechanisms)), None)


def _moment(moment: str, events: list[Event], battle: Battle) -> None:
    for mechanism in battle.mechanisms:
        mechanism.open_moment(moment, battle)
    for event in events:
        attempt(event, battle)
    _close(moment, battle)


def _close(moment: str, battle: Battle) -> None:
    for mechanism in battle.mechanisms:
        mechanism.close_moment(moment, battle)


def _play_round(round_: Round, battle: Battle, last: bool) -> None:
    _start_round(round_, battle)
    timed = [(event, _timing(event, battle)) for event in round_.events]
    first = next((n for n, (e, _) in enumerate(timed) if e.verb not in _OPENING), len(timed))
    # The round's start lasts until its last pick, wherever that is listed.
    picks = [n for n, (_, when) in enumerate(timed) if when == "round start"]
    opening = min(first, picks[-1] + 1) if picks else 0
    early = [*range(opening), *(n for n in picks if n >= first)]
    later = sorted(set(range(len(timed))) - set(early))
    _play_events([timed[n][0] for n in early if timed[n][1] not in _LATE], battle)
    _close("round start", battle)
    _play_events([timed[n][0] for n in later if timed[n][1] not in _LATE], battle)
    if round_.finished and not battle.outcome:
        _end_round(timed, battle, last)
    if round_.finished or battle.outcome:
        amounts = amounts_by_side(battle).items()
        battle.by_round.append({side: amount.value for side, amount in amounts})
        battle.unsure_by_round.append({side for side, amount in amounts if amount.waits_on})


def _play_events(events: list[Event], battle: Battle) -> None:
    battle.recounts.forget()
    for number, event in enumerate(events, 1):
        if event.verb not in FOLLOWED_VERBS:
            battle.recounts.forget()
        if battle.outcome:
            battle.unplayed += 1
            continue
        lines = len(battle.ledger)
        attempt(event, battle)
        quiet = event.verb in QUIET_VERBS and len(battle.ledger) == lines
        if not quiet or battle.scoring.measures_at_once:
            with battle.recounts.between_events():
                look_for_a_win("at once", battle, islice(events, number, None))


def _start_round(round_: Round, battle: Battle) -> None:
    carry_over(battle)
    close_round_awards(battle)
    battle.round += 1
    battle.events, battle.rolls, battle.declared_control = round_.events, [], set()
    said = next((event.subject for event in round_.events if event.verb == "initiative"), None)
    battle.initiative = said or battle.answers.get(initiative_question(battle).key)
    for thing in battle.others:
        thing.held_before = thing.held
    for word, thing in battle.lapsing:
        battle.unmark(word, [thing])
    battle.lapsing.clear()
    for name, side in list(battle.counters):
        if battle.scoring.counts[name].this_round:
            del battle.counters[name, side]
    for mechanism in battle.mechanisms:
        mechanism.open_moment("round start", battle)


def _end_round(timed: list[tuple[Event, str | None]], battle: Battle, last: bool) -> None:
    close_pending(battle)
    _moment("before scoring", [e for e, when in timed if when == "before scoring"], battle)
    close_pending(battle)
    settle_control(battle)
    reconcile(battle, word_first=battle.tracked)
    look_for_a_win("at once", battle)
    if battle.outcome:
        return
    give_awards("round end", battle)
    _moment("round end", [event for event, when in timed if when == "round end"], battle)
    battle.overdue = [due for due in battle.pending if not due.goes_by_itself]
    close_pending(battle)
    look_for_a_win("at once", battle)
    look_for_a_win("round end", battle)
    if not battle.outcome and battle.scoring.wins and (last or time_is_up(battle)):
        end_battle(battle, final=last)
    if not (battle.stalled or any(a.total.waits_on for a in battle.accounts.values())):
        for roll in battle.rolls:
            said = f"the {display_name(roll.subject)} roll of {roll.figure} is not needed"
            battle.log("event", said)

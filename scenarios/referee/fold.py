"""Playing a layout's rounds through, event by event."""

from collections import Counter
from typing import Any

from geometry import TAPE
from scenarios.model import Event, Layout, Round
from scenarios.model.scoring import mechanisms as specs
from scenarios.model.scoring.core import When, Win
from scenarios.model.scoring.spec import EXTRA_ROUND
from scenarios.referee.actions import attempt
from scenarios.referee.awards import forecast_awards, give_awards, give_rewards
from scenarios.referee.battle import Battle, Mechanism
from scenarios.referee.carrying import Carrying
from scenarios.referee.casualties import TakeDown
from scenarios.referee.control import settle_control
from scenarios.referee.counting import counted_now, points_by_side, tally_of
from scenarios.referee.escapes import Escape
from scenarios.referee.initial_state import setup_picks
from scenarios.referee.ledger import Prompt, die
from scenarios.referee.picking import Picking
from scenarios.referee.placing import close_pending, settle_defaults
from scenarios.referee.special_places import Burrower, Consecration, PlacesOfPower
from scenarios.referee.state import Outcome
from scenarios.referee.triggers import Comet, FeatureSearch, Glimmers, Plunder, Trophies
from scenarios.referee.warband import Warband
from scenarios.referee.winning import outcome_of
from scenarios.text import display_name

_MECHANISMS: dict[type, type[Mechanism[Any]]] = {
    specs.CarryingSpec: Carrying,
    specs.PickingSpec: Picking,
    specs.TakeDownSpec: TakeDown,
    specs.EscapeSpec: Escape,
    specs.GlimmersSpec: Glimmers,
    specs.CometSpec: Comet,
    specs.FeatureSearchSpec: FeatureSearch,
    specs.PlunderSpec: Plunder,
    specs.TrophiesSpec: Trophies,
    specs.ConsecrationSpec: Consecration,
    specs.PlacesOfPowerSpec: PlacesOfPower,
    specs.BurrowerSpec: Burrower,
    specs.WarbandSpec: Warband,
}
# What may come before the picks that open a round: reserves arrive first.
_OPENING = ("move", "arrive", "initiative", "roll", "place", "pick", "remove")


def play(layout: Layout, tolerance: float = TAPE) -> Battle:
    """The battle after all that the layout lists. If it goes on, its next round has begun."""
    battle = Battle(layout, tolerance)
    battle.mechanisms = [_MECHANISMS[type(spec)](spec) for spec in battle.scoring.mechanisms]
    for mechanism in battle.mechanisms:
        mechanism.begin(battle)
    # A secret pick may be revealed in any round.
    for event in layout.events:
        if _timing(event, battle) == "setup":
            attempt(event, battle)
    for round_ in layout.rounds:
        _play_round(round_, battle)
        if battle.outcome or battle.stalled:
            return battle
    if not layout.rounds or layout.rounds[-1].finished:
        _start_round(Round(), battle)
    return battle


def as_it_stands(layout: Layout, tolerance: float = TAPE) -> Battle:
    """The battle, with whatever can be told of a round that has not ended."""
    battle = play(layout, tolerance)
    if not battle.outcome:
        settle_defaults(battle)
        if not layout.rounds or not layout.rounds[-1].finished:
            settle_control(battle, lasting_too=not layout.rounds)
        if not layout.rounds and battle.has_positions():
            forecast_awards(battle)
        _log_counts(battle)
        if battle.scoring.open_ended:
            give_awards("battle end", battle)
    return battle


def _timing(event: Event, battle: Battle) -> str | None:
    if event.verb == "pick" and event.name in setup_picks(battle.layout):
        return "choices"  # where the initial state has put it
    return next(filter(None, (m.timing(event, battle) for m in battle.mechanisms)), None)


def _play_round(round_: Round, battle: Battle) -> None:
    _start_round(round_, battle)
    timed = [(event, _timing(event, battle)) for event in round_.events]
    first = next((n for n, e in enumerate(round_.events) if e.verb not in _OPENING), len(timed))
    order = sorted(range(len(timed)), key=lambda n: n >= first and timed[n][1] != "round start")
    waiting = [timed[n][0] for n in order if timed[n][1] not in ("setup", "choices", "round end")]
    while waiting and not battle.outcome:
        attempt(waiting.pop(0), battle)
        _decide("at once", battle)
    battle.unplayed += len(waiting)
    if round_.finished and not battle.outcome:
        _end_round([event for event, when in timed if when == "round end"], battle)
    if round_.finished or battle.outcome:
        battle.by_round.append(points_by_side(battle))


def _start_round(round_: Round, battle: Battle) -> None:
    with battle.without_prompts():
        for (name, side), figure in battle.declared.items():
            count = battle.scoring.counts.get(name)
            if count and count.lasts:
                battle.offsets[name, side] = figure - counted_now(count, battle, side).value
    battle.round += 1
    battle.events, battle.rolls, battle.initiative = round_.events, [], None
    battle.declared, battle.declared_control = {}, set()
    for mechanism in battle.mechanisms:
        mechanism.start_round(battle)


def _end_round(closing: list[Event], battle: Battle) -> None:
    close_pending(battle)
    for mechanism in battle.mechanisms:
        mechanism.before_scoring(battle)
    settle_control(battle)
    _decide("at once", battle)
    if battle.outcome:
        return
    give_awards("round end", battle)
    for event in closing:
        attempt(event, battle)
    for mechanism in battle.mechanisms:
        mechanism.after_scoring(battle)
    _decide("at once", battle)
    _decide("round end", battle)
    if not battle.outcome and battle.scoring.wins and _time_is_up(battle):
        _end_battle(battle)
    if not battle.stalled:
        for roll in battle.rolls:
            battle.log(
                "event", f"the {display_name(roll.subject)} roll of {roll.figure} is not needed"
            )


def round_limit(layout: Layout) -> int | None:
    return layout.house_rules.rounds or layout.scenario.rounds


def _time_is_up(battle: Battle) -> bool:
    limit, scoring = round_limit(battle.layout), battle.scoring
    more_listed = len(battle.layout.rounds) > battle.round
    if limit is None:
        return scoring.open_ended and not more_listed
    if battle.round != limit or not scoring.extra_round or battle.layout.house_rules.rounds:
        return battle.round >= limit and not _to_the_death(battle)
    roll = next((roll for roll in battle.rolls if roll.subject == EXTRA_ROUND), None)
    if roll:
        battle.rolls.remove(roll)
    if roll and 1 <= (roll.figure or 0) <= 6:
        goes_on = (roll.figure or 0) >= scoring.extra_round.needs_roll
        said = "one more is played" if goes_on else "the battle ends"
        battle.log("event", f"the roll for an extra round is {roll.figure}: {said}")
        return not goes_on
    if roll:
        battle.log("forbidden", f"a D6 cannot roll {roll.figure}")
    if not more_listed:  # a further round would show how the die fell
        battle.need(extra_round_prompt(battle))
        battle.stalled = True
    return False


def extra_round_prompt(battle: Battle) -> Prompt:
    label, event = "the D6 for an extra round", {"roll": display_name(EXTRA_ROUND)}
    return Prompt(label, battle.round, "roll", event, (die(),), required=True)


def _to_the_death(battle: Battle) -> bool:
    """Whether a tie has outlasted its extra rounds."""
    limit, tie_break = round_limit(battle.layout), battle.scoring.tie_break
    return bool(limit and tie_break and battle.round > limit + tie_break.rounds)


def _last_side_standing(battle: Battle) -> list[Win]:
    tie_break = battle.scoring.tie_break
    name = tie_break.until_no if tie_break else None
    return [Win.model_construct(count=name, at_most=0, loses=True)] if name else []


def wins_at(when: When, battle: Battle) -> list[Win]:
    return [win for win in battle.scoring.wins if win.when == when]


def _decide(when: When, battle: Battle) -> None:
    if battle.outcome:
        return
    if when == "at once":
        give_awards(when, battle)
    wins = wins_at(when, battle) + (_last_side_standing(battle) if _to_the_death(battle) else [])
    if outcome := outcome_of(wins, battle):
        _finish(outcome, battle)


def _end_battle(battle: Battle) -> None:
    limit, tie_break = round_limit(battle.layout), battle.scoring.tie_break
    if not (limit and tie_break and battle.round > limit):
        give_awards("battle end", battle)
    outcome = outcome_of(wins_at("battle end", battle), battle)
    if not outcome and limit and tie_break:
        last_chance = battle.round >= limit + tie_break.rounds
        then = "play goes on until one side is left" if last_chance else "one more round is played"
        battle.log("result", f"nobody has won, so {then}")
        outcome = outcome_of(_last_side_standing(battle), battle) if last_chance else None
        if not outcome:
            return
    _finish(outcome or Outcome(None, _why_drawn(battle)), battle)


def _why_drawn(battle: Battle) -> str:
    figures = " to ".join(str(points_by_side(battle)[side]) for side in battle.playing)
    lead = max((win.lead for win in battle.scoring.wins), default=0)
    if len(battle.playing) == 1:
        return f"{figures} is neither a win nor a loss"
    return f"{figures} is no lead of {lead}%" if lead else f"nobody has won, at {figures}"


def _finish(outcome: Outcome, battle: Battle) -> None:
    battle.outcome = outcome
    _log_counts(battle)
    battle.rewards = give_rewards(battle)


def _log_counts(battle: Battle) -> None:
    """Put in the ledger the counts that stand in place of victory points."""
    corrected = Counter(battle.totals)
    with battle.without_prompts():
        for side in battle.sides:
            for name in battle.shown_counts(side):
                tally = tally_of(battle, name, side)
                battle.log(
                    "points",
                    f"{display_name(name)}: {tally}",
                    side,
                    points=tally.value - corrected.pop(side, 0),
                    source=tally.source,
                    findings=tally.findings,
                )

"""How a battle ends: at once, as a round does, or when its time is up."""

from collections.abc import Iterable

from scenarios.model import Event
from scenarios.model.scoring.conditions import When, Win
from scenarios.model.scoring.spec import EXTRA_ROUND
from scenarios.referee.actions import attempt
from scenarios.referee.awards import give_awards, give_rewards
from scenarios.referee.battle import Battle
from scenarios.referee.ledger import Prompt, die
from scenarios.referee.positions import is_statement
from scenarios.referee.state import Outcome
from scenarios.referee.tallies import points_by_side
from scenarios.referee.unknowns import Question
from scenarios.referee.winning import outcome_of, why_it_ends
from scenarios.text import display_name


def look_for_a_win(when: When, battle: Battle, later: Iterable[Event] = ()) -> None:
    """Of the round's ``later`` events, the declarations say how things stood at an early end."""
    if battle.outcome:
        return
    if when == "at once":
        give_awards(when, battle)
    wins = _wins_at(when, battle) + (_last_side_standing(battle) if _to_the_death(battle) else [])
    if outcome := outcome_of(wins, battle):
        _finish(outcome, battle)
    elif why := why_it_ends(when, battle):
        battle.log("event", why)
        for event in filter(is_statement, later):
            attempt(event, battle)
            battle.recounts.forget()
            battle.unplayed -= 1
        give_awards("at once", battle)
        end_battle(battle, final=True)


def time_is_up(battle: Battle) -> bool:
    limit, scoring = battle.round_limit, battle.scoring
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
        label, event = "the D6 for an extra round", {"roll": display_name(EXTRA_ROUND)}
        prompt = Prompt(label, battle.round, "roll", event, (die(),), required=True)
        battle.stalled = Question((EXTRA_ROUND,), prompt)
    return False


def end_battle(battle: Battle, final: bool = False) -> None:
    """Unless it is ``final``, a tie may be played on."""
    limit, tie_break = battle.round_limit, battle.scoring.tie_break
    battle.ending = True
    if not (limit and tie_break and battle.round > limit):
        give_awards("battle end", battle)
    outcome = None
    if not _to_the_death(battle):
        outcome = outcome_of(_wins_at("battle end", battle), battle)
    battle.ending = False
    if not outcome and limit and tie_break and not final:
        last_chance = battle.round >= limit + tie_break.rounds
        then = "play goes on until one side is left" if last_chance else "one more round is played"
        battle.log("result", f"nobody has won, so {then}")
        outcome = outcome_of(_last_side_standing(battle), battle) if last_chance else None
        if not outcome:
            return
    _finish(outcome or Outcome(None, _why_drawn(battle)), battle)


def _wins_at(when: When, battle: Battle) -> list[Win]:
    return [win for win in battle.scoring.wins if win.when == when]


def _to_the_death(battle: Battle) -> bool:
    """Whether a tie has outlasted its extra rounds."""
    limit, tie_break = battle.round_limit, battle.scoring.tie_break
    return bool(limit and tie_break and battle.round > limit + tie_break.rounds)


def _last_side_standing(battle: Battle) -> list[Win]:
    tie_break = battle.scoring.tie_break
    name = tie_break.until_no if tie_break else None
    return [Win.model_construct(count=name, at_most=0, loses=True)] if name else []


def _why_drawn(battle: Battle) -> str:
    figures = " to ".join(str(points_by_side(battle)[side]) for side in battle.playing)
    lead = max((win.lead for win in battle.scoring.wins), default=0)
    if len(battle.playing) == 1:
        return f"{figures} is neither a win nor a loss"
    return f"{figures} is no lead of {lead}%" if lead else f"nobody has won, at {figures}"


def _finish(outcome: Outcome, battle: Battle) -> None:
    battle.outcome = outcome
    battle.rewards = give_rewards(battle)

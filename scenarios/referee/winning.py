"""Who has won a battle, and whether it is over."""

from scenarios.model.scoring.conditions import End, Win
from scenarios.referee.battle import Battle
from scenarios.referee.conditions import Met, compare, conditions_met, together
from scenarios.referee.ledger import Lack
from scenarios.referee.state import Outcome
from scenarios.referee.tallies import tally_of
from scenarios.referee.unknowns import YES, fact, maybe, side_by_side
from scenarios.text import display_name, listing


def _met(part: Win | End, side: str, battle: Battle) -> Met:
    met = conditions_met(part, side, battle)
    if not (met.truth.possible and part.compared):
        return met
    return together([compare(part, side, battle), met])


def _sides_with(part: Win | End, battle: Battle) -> list[str]:
    return [side for side in battle.playing if battle.has_count(part.count or "", side)]


def met_by(win: Win, battle: Battle) -> dict[str, str]:
    """The sides that meet it now, each with the reason."""
    if win.solo not in (None, len(battle.sides) == 1) or not win.applies_in(battle.round):
        return {}
    sides = [battle.side_for(win.side)] if win.side else _sides_with(win, battle)
    if win.by_default:
        lack = Lack("Who attacks?")
        truth = YES if battle.knows_roles else maybe(fact(battle.roles_wanted, 0, lack))
        return {sides[0]: _why_by_default(battle)} if battle.decide(truth) else {}
    found = {side: _met(win, side, battle) for side in sides}
    return {side: met.reason for side, met in found.items() if battle.decide(met.truth)}


def why_it_ends(when: str, battle: Battle) -> str | None:
    """The reason, if the scenario ends the battle early at this moment."""
    for end in (end for end in battle.scoring.ends if end.when == when):
        for side in _sides_with(end, battle):
            if battle.decide((met := _met(end, side, battle)).truth):
                return f"the battle ends early, for {side}: {met.reason}"
    return None


def _why_by_default(battle: Battle) -> str:
    """How the conditions that come before it fell short."""
    reasons = []
    for win in battle.scoring.wins:
        name, side = win.compared, battle.side_for(win.side) if win.side else battle.playing[0]
        if name and not win.count:
            figures = side_by_side(tally_of(battle, name, each).amount for each in battle.playing)
            tie = f"{'too small a lead' if win.lead else 'a tie'} on {display_name(name)}"
            reasons.append(f"{tie} ({figures}) goes to them")
        elif name:
            relation, limit = win.limits[0]
            needed = display_name(str(limit))
            if win.of:
                needed += f" of {tally_of(battle, win.of, side).value or 'them'}"
            elif isinstance(limit, str):
                needed += f", {tally_of(battle, limit, side).amount}"
            needed = needed if relation == "at_least" else f"{relation.replace('_', ' ')} {needed}"
            figure = tally_of(battle, name, side).amount
            reasons.append(f"{display_name(name)} came to {figure}, and it takes {needed}")
    return "; ".join(reasons) or "the other side has not won"


def outcome_of(wins: list[Win], battle: Battle) -> Outcome | None:
    """The first of the conditions that decides the battle."""
    for win in wins:
        met = met_by(win, battle)
        said = "; ".join(f"{side}, {why}" if len(met) > 1 else why for side, why in met.items())
        if met and win.loses:
            battle.out.update(met)
            battle.log("result", f"{listing(met)} {'lose' if len(met) > 1 else 'loses'} ({said})")
            if not battle.playing:
                return Outcome(None, said, called="loss")
            if len(battle.playing) == 1:
                ruling = "last-circle" if battle.game.any_number_of_players else None
                return Outcome(battle.playing[0], "the last side left", ruling)
        elif len(met) > 1:
            core = win.at_least == "over-half"
            return Outcome(None, f"both at one moment ({said})", None if core else "both-at-once")
        elif met:
            ruling = {"half": "half-or-more", "over-half": "wavering"}.get(str(win.at_least))
            ruling = "ten-per-cent" if win.lead == 10 else ruling
            return Outcome(next(iter(met)), said, ruling, win.called)
    return None

"""How a battle ends, and who has won it."""

import math

from scenarios.model.scoring.core import Win
from scenarios.referee.battle import Battle
from scenarios.referee.counting import knows_of_any, tally_of
from scenarios.referee.ledger import Prompt, PromptField
from scenarios.referee.selecting import untold_words
from scenarios.referee.state import Outcome, Status
from scenarios.text import display_name, listing


def met_by(win: Win, battle: Battle) -> dict[str, str]:
    """The sides that meet it now, each with the reason."""
    if win.solo not in (None, len(battle.sides) == 1) or battle.round < win.from_round:
        return {}
    sides = [battle.side_for(win.side)] if win.side else battle.playing
    if win.most:
        return _leader(win, win.most, battle)
    if not win.count:
        if not battle.knows_roles:
            battle.need(Prompt(battle.roles_wanted, 0, "declare"))
        return {sides[0]: _why_by_default(battle)}
    sides = [side for side in sides if win.side or battle.has_count(win.count, side)]
    reasons = {side: _reached(win, win.count, side, battle) for side in sides}
    return {side: reason for side, reason in reasons.items() if reason}


def _leader(win: Win, name: str, battle: Battle) -> dict[str, str]:
    figures = {side: tally_of(battle, name, side).value for side in battle.playing}
    first, *rest = sorted(figures, key=lambda side: -figures[side])
    best, second = figures[first], figures[rest[0]] if rest else 0
    if best <= second or 100 * best < (100 + win.lead) * second:
        return {}
    lead = f", a lead of {win.lead}% or more" if win.lead else ""
    return {first: f"most {display_name(name)}, {best} to {second}{lead}"}


def _reached(win: Win, name: str, side: str, battle: Battle) -> str | None:
    tally = tally_of(battle, name, side)
    said = f"{display_name(name)}: {tally}"
    if win.at_most is not None:
        return said if tally.value <= win.at_most and _is_known(name, side, battle) else None
    if not tally.value:
        _doubt_listing(name, side, battle)
    if isinstance(win.at_least, int):
        enough = tally.value >= win.at_least
        return f"{said}, and it takes {win.at_least}" if enough else None
    whole = _whole(win.of or "", tally.value, side, battle) if tally.value else 0
    if whole and tally.value >= (least := _share(win, whole, battle)):
        return f"{said}, and it takes {least} of {whole}"
    return None


def _share(win: Win, whole: int, battle: Battle) -> int:
    if win.at_least == "over-half":
        late = battle.uses_house_rule("late_wavering")
        return (math.ceil(whole / 2) if late else whole // 2) + 1
    return whole if win.at_least == "all" else math.ceil(whole / 2)


def _why_by_default(battle: Battle) -> str:
    """How the conditions that come before it fell short."""
    reasons = []
    with battle.without_prompts():
        for win in battle.scoring.wins:
            if win.most:
                figures = (str(tally_of(battle, win.most, side).value) for side in battle.playing)
                tie = f"{'too small a lead' if win.lead else 'a tie'} on {display_name(win.most)}"
                reasons.append(f"{tie} ({' to '.join(figures)}) goes to them")
            elif win.count and win.at_least is not None:
                side = battle.side_for(win.side) if win.side else battle.playing[0]
                least = display_name(str(win.at_least))
                if win.of:
                    least += f" of {tally_of(battle, win.of, side).value or 'them'}"
                figure = tally_of(battle, win.count, side).value
                reasons.append(f"{display_name(win.count)} came to {figure}, and it takes {least}")
    return "; ".join(reasons) or "the other side has not won"


def _whole(name: str, part: int, side: str, battle: Battle) -> int:
    """How many there are in all, or 0 if the layout cannot be telling."""
    whole = tally_of(battle, name, side).value
    if part <= whole:
        return whole
    role = battle.scoring.counts[name].side if name in battle.scoring.counts else None
    event = {"count": display_name(name), "by": battle.side_for(role) if role else side}
    label = f"the count of {display_name(name)} for {event['by']}"
    battle.need(
        Prompt(label, battle.round, "declare", event, (PromptField("is", "How many", "number"),))
    )
    return 0


def _doubt_listing(name: str, side: str, battle: Battle) -> None:
    """An enemy has fallen, and no tag or group says who is the leader or in the Shield."""
    count = battle.scoring.counts.get(name)
    words = untold_words(count, battle) if count and "down" in count.is_ else []
    if not words:
        return
    fallen = any(f.status is Status.DOWN and f.side != side for f in battle.called("fighter"))
    if fallen and not _is_known(name, side, battle):
        label = f"which enemy of {side} is '{listing(words)}', as a tag or group under fighters"
        battle.need(Prompt(label, battle.round, "declare"))


def _is_known(name: str, side: str, battle: Battle) -> bool:
    """Whether a low count means that few are left, and not that none was ever listed."""
    if name not in battle.scoring.counts or (name, side) in (*battle.declared, *battle.offsets):
        return True
    return knows_of_any(battle.scoring.counts[name], battle, side)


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
            return Outcome(
                next(iter(met)), said, "ten-per-cent" if win.lead else ruling, win.called
            )
    return None

"""What can or must be reported now, as data, so that a page need know no scenario."""

from collections.abc import Iterator

from scenarios.model import NOBODY
from scenarios.referee.battle import Battle
from scenarios.referee.control import holdable
from scenarios.referee.counting import period_of
from scenarios.referee.initial_state import setup_picks
from scenarios.referee.ledger import Prompt, PromptField, choice
from scenarios.referee.settling import Settled
from scenarios.text import display_name


def prompts_now(settled: Settled, at_its_end: list[Prompt]) -> list[Prompt]:
    """The required ones first. ``at_its_end`` is what ending the round would ask for."""
    battle = settled.battle
    if settled.outcome or battle.outcome or battle.stalled:
        return [prompt for prompt in battle.for_rewards if prompt.fields]
    found = [prompt for prompt in _every_prompt(battle) if prompt.can_be_answered]
    offered = {prompt.label for prompt in found if prompt.required}
    found += [
        prompt
        for prompt in at_its_end
        if prompt.round == battle.round and prompt.fields and prompt.can_be_answered
        if prompt.label not in offered
    ]
    return sorted(found, key=lambda prompt: not prompt.required)


def _every_prompt(battle: Battle) -> Iterator[Prompt]:
    # Picks of one name are made in order, so only the next is offered.
    for name in setup_picks(battle.layout):
        yield from [u.prompt for u in battle.unknowns[name] if u.prompt.kind == "pick"][:1]
    yield from (due.prompt for due in battle.pending)
    for mechanism in battle.mechanisms:
        yield from mechanism.prompts(battle)
    yield from _common_actions(battle)
    yield from _declarations(battle)


def _common_actions(battle: Battle) -> Iterator[Prompt]:
    now, scoring, sides = battle.round, battle.scoring, battle.playing
    fighters = battle.ids("fighter")
    by = choice("by", "By", [*(fighters or sides), NOBODY], optional=True)
    fall = [choice("take_down", "Fighter", fighters), by]
    if scoring.uses("closest") and not battle.tracked:
        fall.append(choice("closest", "Whose model is closest", [*sides, NOBODY]))
    if any(fighter.models > 1 for fighter in battle.live("fighter")):
        fall.append(PromptField("models", "Models lost, if not all", "number", optional=True))
    yield Prompt("a fighter is taken down", now, "action", fields=tuple(fall))
    if scoring.uses("hurt") or any(c.sum == "damage" for c in scoring.counts.values()):
        points = PromptField("points", "Damage", "number")
        hit = choice("damage", "To", scoring.targets or fighters), points, by
        yield Prompt("damage is dealt", now, "action", fields=hit, second_report="adds")
    if scoring.uses("hurt"):
        removed = PromptField("points", "Damage removed", "number")
        mend = choice("heal", "Fighter", fighters), removed
        yield Prompt("a fighter heals", now, "action", fields=mend, second_report="adds")


def _declarations(battle: Battle) -> Iterator[Prompt]:
    now, scoring, sides = battle.round, battle.scoring, battle.playing
    places = holdable(battle)
    period = "until changed" if all(each.persists for each in places.values()) else "this round"
    what = choice("control", "What", (place.id for place in places))
    holds = what, choice("by", "Held by", [*sides, NOBODY])
    yield Prompt("say who holds something", now, "declare", {}, holds, False, period, "replaces")
    for name in scoring.declarable:
        owners = [side for side in sides if battle.has_count(name, side)]
        fields = choice("by", "Side", owners), PromptField("is", "How many", "number")
        label = f"declare {'the total of ' if name == scoring.unit else ''}{display_name(name)}"
        event, period = {"count": display_name(name)}, period_of(name, battle)
        yield Prompt(label, now, "declare", event, fields, False, period, "replaces")
    change = PromptField("points", "Points to add", "number"), PromptField("reason", "Why", "text")
    blanks = choice("correct", "Side", sides), *change
    yield Prompt("correct a score", now, "correct", {}, blanks, second_report="adds")

"""What can or must be reported now, as data, so that a page need know no scenario."""

from collections.abc import Iterator

from scenarios.model.scoring.spec import EXTRA_ROUND
from scenarios.referee.actions import common_prompts
from scenarios.referee.awards import dice_prompts, roll_name, sides_for
from scenarios.referee.battle import Battle
from scenarios.referee.counting import tally_of
from scenarios.referee.fold import extra_round_prompt, round_limit
from scenarios.referee.ledger import Prompt


def prompts_now(battle: Battle) -> list[Prompt]:
    """Those that the rules require come first."""
    if battle.outcome or battle.stalled:
        return [prompt for prompt in battle.for_rewards if prompt.fields]
    with battle.without_prompts():
        found = [prompt for prompt in _every_prompt(battle) if prompt.can_be_answered]
    return sorted(found, key=lambda prompt: not prompt.required)


def _every_prompt(battle: Battle) -> Iterator[Prompt]:
    own = {pick.name for pick in battle.scoring.picks}
    early = [u for u in battle.unknowns if u.prompt.round == 0 and u.word not in own]
    # Picks of one name are made in order, so only the next is offered.
    yield from {u.word: u.prompt for u in reversed(early) if u.prompt.fields}.values()
    yield from (due.prompt for due in battle.pending)
    for mechanism in battle.mechanisms:
        yield from mechanism.prompts(battle)
    yield from _dice(battle)
    yield from common_prompts(battle)


def _dice(battle: Battle) -> Iterator[Prompt]:
    """The rolls that this round's end needs, going by who holds what so far."""
    rolled = [(roll.subject, roll.other) for roll in battle.rolls]
    for award in (award for award in battle.scoring.awards if award.faces):
        for side in sides_for(award, battle):
            tally = tally_of(battle, award.count, side)
            for prompt in dice_prompts(award, tally, tally.value, battle):
                this = roll_name(award, battle), prompt.event.get("for")
                if match := next((r for r in rolled if r in (this, (this[0], None))), None):
                    rolled.remove(match)
                else:
                    yield prompt
    last = battle.round == round_limit(battle.layout) and not battle.layout.house_rules.rounds
    if battle.scoring.extra_round and last and (EXTRA_ROUND, None) not in rolled:
        yield extra_round_prompt(battle)

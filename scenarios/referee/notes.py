"""What a score says in words: the result, and what else the players should know."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from scenarios.referee.battle import Battle
from scenarios.referee.control import holders
from scenarios.referee.counting import points_by_side
from scenarios.referee.fold import as_it_stands
from scenarios.referee.ledger import Prompt
from scenarios.referee.state import Outcome
from scenarios.text import counted, listing, numbered


def result_of(
    outcome: Outcome | None, missing: list[Prompt], leader: str | None, battle: Battle
) -> str:
    if outcome and outcome.winner:
        called = f", a {outcome.called}" if outcome.called else ""
        return f"The winner is {outcome.winner}{called}, in round {battle.round}: {outcome.reason}."
    if outcome:
        return f"It is a {outcome.called or 'draw'}, in round {battle.round}: {outcome.reason}."
    so_far = f" If it ended now, {leader} would win." if leader else ""
    if missing:
        return f"There is no result without {counted(len(missing), 'missing report')}.{so_far}"
    if not battle.layout.rounds:
        return f"No round is listed, so this is the table as it stands.{so_far}"
    return f"The battle is in round {battle.round}.{so_far}"


def once_each(prompts: Iterable[Prompt]) -> list[Prompt]:
    """A pick or roll is asked for once a round, and a fact once in all."""
    found: dict[tuple[str, int], Prompt] = {}
    for prompt in prompts:
        found.setdefault((prompt.label, 0 if prompt.kind == "declare" else prompt.round), prompt)
    return list(found.values())


def notes_on(battle: Battle, missing: list[Prompt]) -> Iterator[str]:
    if not battle.scoring.wins:
        yield "The scenario does not say how it is won, so no winner can be named."
    eventful = any(round_.events for round_ in battle.layout.rounds)
    if battle.by_round and not (eventful or battle.has_positions()):
        yield "No fighter has a position and no event is listed; declare what each side holds."
    later = battle.layout.rounds[battle.round :] if battle.outcome else ()
    if unplayed := battle.unplayed + sum(len(round_.events) for round_ in later):
        events = counted(unplayed, "later event")
        yield f"The battle ended in round {battle.round}; {events} changed nothing."
    early = [u.prompt for u in battle.unknowns if not u.prompt.round and u.prompt.fields]
    needed = {(prompt.label, prompt.round) for prompt in (*missing, *battle.for_rewards)}
    skipped = [*(early if battle.by_round else ()), *battle.unreported]
    for said in _with_rounds(p for p in skipped if (p.label, p.round) not in needed):
        aside = "either" if missing else "though the score does not turn on it"
        yield f"Not reported, {aside}: {said}."
    for said in _with_rounds(battle.for_rewards):
        yield f"Not reported, so the rewards are incomplete: {said}."
    for switch in sorted(battle.house_rules_used):
        yield from _house_rule_note(switch, battle)


def _with_rounds(prompts: Iterable[Prompt]) -> Iterator[str]:
    rounds: dict[str, list[int]] = {}
    for prompt in once_each(prompts):
        rounds.setdefault(prompt.label, []).append(prompt.round)
    for label, numbers in rounds.items():
        yield f"{label} ({'before the battle' if numbers == [0] else numbered('round', numbers)})"


def _house_rule_note(switch: str, battle: Battle) -> Iterator[str]:
    layout, ours = battle.layout, holders(battle)
    other = as_it_stands(replace(layout, house_rules=layout.house_rules.flipped(switch)))
    changes = [
        f"{side or 'nobody'} would hold {name}"
        for name, side in holders(other).items()
        if ours.get(name) != side
    ]
    if points_by_side(other) != points_by_side(battle):
        figures = ", ".join(f"{side} {points}" for side, points in points_by_side(other).items())
        changes.append(f"the score would be {figures}")
    if _ending(other) != _ending(battle):
        changes.append(_ending(other))
    if changes:
        yield f"{layout.house_rules.if_flipped(switch)}, {listing(changes)}."


def _ending(battle: Battle) -> str:
    if battle.outcome is None:
        return "the battle would go on"
    return f"{battle.outcome.winner} would win" if battle.outcome.winner else "it would be a draw"

"""What a score says in words: the result, and what else the players should know."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from scenarios.referee.battle import Battle
from scenarios.referee.control import holders
from scenarios.referee.ledger import Prompt
from scenarios.referee.settling import MOST_WORK, Settled, settle
from scenarios.referee.state import Outcome
from scenarios.referee.tallies import amounts_by_side, points_by_side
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


def notes_on(
    settled: Settled, missing: list[Prompt], ended: Settled, tolerance: float
) -> Iterator[str]:
    """``ended`` is the battle once its current round has ended."""
    battle = settled.battle
    yield from battle.layout.warning_notes
    if not battle.scoring.wins:
        yield "The scenario does not say how it is won, so no winner can be named."
    eventful = any(round_.events for round_ in battle.layout.rounds)
    if battle.by_round and not (eventful or battle.tracked):
        yield "No fighter is tracked and no event is listed; declare what each side holds."
    amounts = amounts_by_side(battle)
    if missing and any(amount.waits_on for amount in amounts.values()):
        figures = ", ".join(f"{side} {amount}" for side, amount in amounts.items())
        yield f"The points shown are only those that are known. They could be: {figures}."
    later = battle.layout.rounds[battle.round :] if settled.outcome else ()
    if unplayed := battle.unplayed + sum(len(round_.events) for round_ in later):
        events = counted(unplayed, "later event")
        yield f"The battle ended in round {battle.round}; {events} changed nothing."
    early = [u.prompt for u in battle.open_turns() if not u.prompt.round and u.prompt.fields]
    needed = {(prompt.label, prompt.round) for prompt in (*missing, *battle.for_rewards)}
    skipped = [*(early if battle.by_round else ()), *battle.unreported]
    skipped += [question.prompt for question in settled.spare if question.prompt.kind != "declare"]
    for said in _with_rounds(p for p in skipped if (p.label, p.round) not in needed):
        aside = "though the score does not turn on it" + ("" if settled.outcome else " yet")
        yield f"Not reported, {'either' if missing else aside}: {said}."
    for said in _with_rounds(battle.for_rewards):
        yield f"Not reported, so the rewards are incomplete: {said}."
    # With no round listed, control is that of a round that ends now.
    basis = settled if battle.layout.rounds else ended
    for switch in sorted(basis.battle.house_rules_used):
        yield from _house_rule_note(switch, basis, tolerance)


def _with_rounds(prompts: Iterable[Prompt]) -> Iterator[str]:
    rounds: dict[str, list[int]] = {}
    for prompt in once_each(prompts):
        rounds.setdefault(prompt.label, []).append(prompt.round)
    for label, numbers in rounds.items():
        yield f"{label} ({'before the battle' if numbers == [0] else numbered('round', numbers)})"


def _house_rule_note(switch: str, settled: Settled, tolerance: float) -> Iterator[str]:
    layout, battle = settled.battle.layout, settled.battle
    flipped = replace(layout, house_rules=layout.house_rules.flipped(switch))
    other = settle(flipped, tolerance, most_work=MOST_WORK // 8)
    ours, points = holders(battle), points_by_side(other.battle)
    changes = [
        f"{side or 'nobody'} would hold {name}"
        for name, side in holders(other.battle).items()
        if ours.get(name) != side
    ]
    if points != points_by_side(battle):
        figures = ", ".join(f"{side} {figure}" for side, figure in points.items())
        changes.append(f"the score would be {figures}")
    if _ending(other) != _ending(settled) and not other.missing:
        changes.append(_ending(other))
    if changes:
        yield f"{layout.house_rules.if_flipped(switch)}, {listing(changes)}."


def _ending(settled: Settled) -> str:
    if settled.outcome is None:
        return "the battle would go on"
    winner = settled.outcome.winner
    return f"{winner} would win" if winner else "it would be a draw"

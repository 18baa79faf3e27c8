"""The score of a battle, as it ended or as it stands."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from geometry.tolerance import TAPE
from scenarios.errors import InputError
from scenarios.files.forms import point_as_data
from scenarios.house_rules import SWITCHES
from scenarios.layout import ROLES, Layout
from scenarios.referee.awards import give_awards
from scenarios.referee.battle import Battle
from scenarios.referee.control import contested, settle_control
from scenarios.referee.events import Event
from scenarios.referee.fold import log_counts, play, wins_at
from scenarios.referee.ledger import Entry, Prompt, spoken
from scenarios.referee.placing import settle_defaults
from scenarios.referee.prompts import prompts_now
from scenarios.referee.things import Outcome
from scenarios.referee.vocabulary import require_words
from scenarios.scene import Scene
from scenarios.setup.verdict import Report, judge
from scenarios.wording import counted, listing

MOST_REPLAYS = 40  # to see whether a missing pick could change the winner


@dataclass(frozen=True)
class Score:
    """``finished`` with no ``winner`` is a draw. It is false while the result needs a report."""

    layout: Layout = field(repr=False)
    finished: bool
    winner: str | None
    points: dict[str, int]
    control: dict[str, str | None]
    result: str  # in a sentence
    unit: str  # what `points` counts
    round: int  # the one being played, or the last
    leader: str | None  # who would win if it ended now
    ledger: list[Entry] = field(repr=False)
    by_round: list[dict[str, int]] = field(repr=False)  # the points as each round ended
    carried: dict[str, tuple[str, str | None]] = field(repr=False)  # each token's carrier and side
    marks: dict[str, list[str]] = field(repr=False)  # what each pick names now
    rewards: dict[str, dict[str, int]] = field(repr=False)  # by side, then by name
    tallies: dict[str, dict[str, int]] = field(repr=False)  # that score nothing; by name, then side
    missing: list[Prompt] = field(repr=False)
    prompts: list[Prompt] = field(repr=False)
    setup: Report = field(repr=False)
    notes: list[str] = field(repr=False)
    scene: Scene = field(repr=False)

    @property
    def forbidden(self) -> list[Entry]:
        return [entry for entry in self.ledger if entry.kind == "forbidden"]

    def as_json(self) -> dict[str, object]:
        plain = (
            "finished winner points control result unit round leader marks rewards tallies notes"
        )
        return {
            **{name: getattr(self, name) for name in plain.split()},
            "ledger": [entry.as_json() for entry in self.ledger],
            "by_round": [{"round": n, "points": p} for n, p in enumerate(self.by_round, 1)],
            "carried": {
                name: {"by": by, "side": side} for name, (by, side) in self.carried.items()
            },
            "pieces": [
                {"id": p.id, "family": p.family.value, "kind": p.kind, "side": p.side}
                | {"at": point_as_data(p.at)}
                for p in self.scene.pieces
            ],
            "missing": [prompt.as_json() for prompt in self.missing],
            "prompts": [prompt.as_json() for prompt in self.prompts],
            "setup": self.setup.as_json(),
        }


def score_of(layout: Layout, tolerance: float = TAPE) -> Score:
    battle = _as_it_stands(layout, tolerance)
    _require_roles(battle)
    require_words(battle)
    missing = _once_each(prompt for prompt, _ in battle.missing)
    outcome = battle.outcome
    if missing and not _same_whatever_is_picked(battle, iter(range(MOST_REPLAYS))):
        outcome = None
    leader = outcome.winner if outcome else _leader(battle)
    result = _result(outcome, missing, leader, battle)
    if outcome:
        battle.log("result", result, outcome.winner, ruling=outcome.ruling)
    setup = judge(battle.layout, tolerance=tolerance)
    tokens = [t for t in battle.things.values() if t.in_play]
    return Score(
        layout=layout,
        finished=outcome is not None,
        winner=outcome.winner if outcome else None,
        points=battle.points(),
        control=_control(battle),
        result=result[0].upper() + result[1:] + "."
        if not outcome or not outcome.winner
        else result + ".",
        unit=listing(map(spoken, battle.scoring.points or [battle.scoring.unit]), "or"),
        round=battle.round,
        leader=leader,
        ledger=battle.ledger,
        by_round=battle.by_round,
        carried={t.id: (t.carrier.id, t.carrier.side) for t in tokens if t.carrier},
        marks={spoken(n): ids for n in battle.marks if (ids := [*dict.fromkeys(battle.ids(n))])},
        rewards=battle.rewards if outcome else {},
        tallies=battle.extras,
        missing=missing,
        prompts=_once_each(prompts_now(battle)),
        setup=setup,
        notes=list(_notes(battle, missing)),
        scene=battle.scene(),
    )


def _as_it_stands(layout: Layout, tolerance: float = TAPE) -> Battle:
    """The battle, with whatever can be told of a round that has not ended."""
    battle = play(layout, tolerance)
    if not battle.outcome:
        settle_defaults(battle)
        if not layout.rounds or not layout.rounds[-1].finished:
            settle_control(battle, lasting_too=not layout.rounds)
        log_counts(battle)
        if battle.scoring.open_ended:
            give_awards("battle end", battle)
    return battle


def _require_roles(battle: Battle) -> None:
    layout = battle.layout
    if battle.scoring.needs_roles and any(layout.side_for(r) not in battle.sides for r in ROLES):
        first, second = battle.sides[0], battle.sides[-1]
        example = f"roles: {{attacker: {first}, defender: {second}}}"
        cause = f"{layout.scenario.name} is scored by role; say who attacks, as in '{example}'"
        raise InputError(layout.fault_at(("fighters",), cause))


def _once_each(prompts: Iterable[Prompt]) -> list[Prompt]:
    """One prompt for each thing asked. One that is only a message needs saying in one round."""
    found: dict[object, Prompt] = {}
    for prompt in prompts:
        is_message = not prompt.event and not prompt.fields
        found.setdefault(
            (prompt.label, is_message or prompt.kind == "declare" or prompt.round), prompt
        )
    return list(found.values())


def _control(battle: Battle) -> dict[str, str | None]:
    return {place.id: place.holder for place in contested(battle)}


def _leader(battle: Battle) -> str | None:
    if (battle.missing and not battle.stalled) or not battle.playing:
        return None
    with battle.quietly():
        met = (win.met_by(battle) for win in wins_at("battle end", battle) if not win.loses)
        first = next(filter(None, met), {})
    return next(iter(first)) if len(first) == 1 else None


def _same_whatever_is_picked(battle: Battle, replays: Iterator[int]) -> bool:
    """Whether every way of making the missing picks gives the winner that the battle has now."""
    if not battle.outcome or not battle.missing:
        return bool(battle.outcome)
    prompt, layout = battle.missing[0][0], battle.layout
    if prompt.kind != "pick" or not prompt.fields or not prompt.fields[0].options:
        return False
    blank, index = prompt.fields[0], max(prompt.round, 1) - 1
    name = next(
        (n for n in (*battle.marks, *battle.unknown_words) if spoken(n) == blank.label), None
    )
    for option in blank.options:
        pick = Event("pick", str(option), str(prompt.event.get("by", "")) or None, name=name)
        rounds = list(layout.rounds)
        rounds[index] = replace(rounds[index], events=(*rounds[index].events, pick))
        if next(replays, None) is None:
            return False
        other = play(replace(layout, rounds=tuple(rounds)))
        if not other.outcome or other.outcome.winner != battle.outcome.winner:
            return False
        if not _same_whatever_is_picked(other, replays):
            return False
    return True


def _result(
    outcome: Outcome | None, missing: list[Prompt], leader: str | None, battle: Battle
) -> str:
    if outcome and outcome.winner:
        called = f", a {outcome.called}" if outcome.called else ""
        return f"{outcome.winner} wins in round {battle.round}{called}: {outcome.reason}"
    if outcome:
        return f"it is a {outcome.called or 'draw'} in round {battle.round}: {outcome.reason}"
    so_far = f"; if it ended now, {leader} would win" if leader else ""
    if missing:
        return f"there is no result until {counted(len(missing), 'missing report')} {'is' if len(missing) == 1 else 'are'} made{so_far}"
    if not battle.layout.rounds:
        return f"no round is listed, so this is the table as it stands{so_far}"
    return f"the battle is in round {battle.round}{so_far}"


def _notes(battle: Battle, missing: list[Prompt]) -> Iterator[str]:
    layout = battle.layout
    if not battle.scoring.wins:
        yield "The scenario says nothing of how it is won, so no winner can be named."
    later = layout.rounds[battle.round :] if battle.outcome else ()
    if unplayed := battle.unplayed + sum(len(round_.events) for round_ in later):
        yield f"The battle ended in round {battle.round}; {counted(unplayed, 'later event')} changed nothing."
    before = [u.prompt for u in battle.unknowns if u.prompt.round == 0 and u.prompt.fields]
    skipped: dict[str, list[str]] = {}
    for prompt in _once_each([*(before if battle.by_round else ()), *battle.unreported]):
        if all((prompt.label, prompt.round) != (m.label, m.round) for m in missing):
            skipped.setdefault(prompt.label, []).append(str(prompt.round))
    for label, rounds in skipped.items():
        when = f"round{'s' * (len(rounds) > 1)} {listing(rounds)}" if rounds != ["0"] else "setup"
        yield f"Not reported, though the score does not turn on it: {label} ({when})."
    for prompt in _once_each(battle.for_rewards):
        yield f"The rewards are incomplete without {prompt.label} (round {prompt.round})."
    for switch in sorted(battle.readings):
        yield from _other_reading(switch, battle)


def _other_reading(switch: str, battle: Battle) -> Iterator[str]:
    layout = battle.layout
    other = _as_it_stands(replace(layout, house_rules=layout.house_rules.flipped(switch)))
    ours, changes = _control(battle), []
    for name, side in _control(other).items():
        changes += [f"{side or 'nobody'} would hold {name}"] * (ours.get(name) != side)
    if other.points() != battle.points():
        changes.append(
            "the score would be " + ", ".join(f"{s} {n}" for s, n in other.points().items())
        )
    if (other.outcome and other.outcome[:1]) != (battle.outcome and battle.outcome[:1]):
        winner = other.outcome and (
            f"{other.outcome.winner} would win" if other.outcome.winner else "it would be a draw"
        )
        changes.append(winner or "the battle would go on")
    if changes:
        way = "Without" if layout.house_rules.is_on(switch) else "With"
        yield f"{way} the house rule {switch} ({SWITCHES[switch]}), {listing(changes)}."

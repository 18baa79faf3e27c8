"""A battle's points round by round, and how many of them each sidequest gave."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from scenarios.model import Layout, Scenario
from scenarios.referee.battle import Battle
from scenarios.referee.fold import play
from scenarios.referee.initial_state import scoring_of
from scenarios.referee.ledger import Entry
from scenarios.referee.score import score_of
from scenarios.referee.tallies import amounts_by_side


@dataclass(frozen=True)
class RoundScores:
    """Wherever a figure is None, it waits on something that nobody has reported."""

    standings: list[dict[str, int | None]]  # as each round ended, then as the battle stands now
    rounds_ended: int
    is_over: bool
    result: str | None  # once it is known
    # Each change of points: its ledger entry, and its scenario if any one of them gave it.
    changes: list[tuple[Entry, Scenario | None]]

    def standing(self, side: str, round: int) -> int | None:
        """After that round, or now if it has not ended."""
        return self.standings[min(round, len(self.standings)) - 1][side] if round else 0

    def gained(self, side: str, rounds: range) -> int | None:
        before, after = self.standing(side, rounds[0] - 1), self.standing(side, rounds[-1])
        return None if before is None or after is None else after - before

    def shares(self, side: str, rounds: range, givers: Sequence[Scenario]) -> list[int] | None:
        """What each of those gave. None if the gain cannot be split, as a declared total cannot."""
        given = Counter[int]()
        for entry, giver in self.changes:
            if entry.side == side and max(entry.round, 1) in rounds:
                if giver is None or giver not in givers:
                    return None
                given[givers.index(giver)] += entry.points
        shares = [given[index] for index in range(len(givers))]
        return shares if sum(shares) == self.gained(side, rounds) else None


def round_scores(layout: Layout) -> RoundScores:
    """Raises InputError for a battle that cannot be scored."""
    score, battle = score_of(layout), play(layout)  # the score has forecasts in its ledger
    totals, unsure = [*battle.by_round], [*battle.unsure_by_round]
    now = amounts_by_side(battle)
    totals.append({side: amount.value for side, amount in now.items()})
    unsure.append({side for side, amount in now.items() if amount.waits_on})
    # A missing report may have decided what either side went on to score.
    doubt = None if score.points_known else min(prompt.round for prompt in score.missing)
    standings = [
        {
            side: None if side in waiting or (doubt is not None and number >= doubt) else figure
            for side, figure in total.items()
        }
        for number, (total, waiting) in enumerate(zip(totals, unsure, strict=True), 1)
    ]
    givers = _givers(battle)
    changes = [(e, givers.get(id(e.cause))) for e in battle.ledger if e.kind == "points"]
    result = score.result if score.finished else None
    is_over = score.finished or bool(battle.outcome)
    return RoundScores(standings, len(battle.by_round), is_over, result, changes)


def _givers(battle: Battle) -> dict[int, Scenario]:
    """The battleplan or sidequest of each award and effect. By identity: two may be alike."""
    scenario, scoring = battle.layout.scenario, battle.scoring
    givers: dict[int, Scenario] = {}
    for count, giver in enumerate((scenario.battleplan, *scenario.sidequests)):
        # Each sidequest's awards and triggers follow those that were there before it.
        so_far = scoring_of(replace(scenario, sidequests=scenario.sidequests[:count]))
        effects = (e for each in scoring.triggers[: len(so_far.triggers)] for e in each.effects())
        for cause in (*scoring.awards[: len(so_far.awards)], *effects):
            givers.setdefault(id(cause), giver)
    return givers

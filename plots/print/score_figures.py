"""What the score grid says: its rows, its columns and the figure in each box."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from scenarios.model import Layout, Scenario
from scenarios.model.scoring.combining import combined_scoring
from scenarios.referee.initial_state import scoring_of
from scenarios.text import InputError, display_name, listing

if TYPE_CHECKING:
    from scenarios.referee.round_scores import RoundScores

MOST_SIDES = 8
_MOST_ROUNDS = 12
_OPEN_ENDED_ROUNDS = 6
_UNKNOWN = "?"


class Column(NamedTuple):
    heading: str
    rounds: range


@dataclass(frozen=True)
class ScoreFigures:
    sides: tuple[str, ...]
    givers: tuple[Scenario, ...]  # the battleplan, then each sidequest that has a row
    columns: tuple[Column, ...]
    adds_up: bool
    notes: tuple[str, ...]
    # By side and column: a figure for each giver, or one for them all. A blank box has no entry.
    boxes: dict[tuple[str, Column], list[str]] = field(default_factory=dict)
    totals: dict[str, str] = field(default_factory=dict)


def score_figures(layout: Layout) -> ScoreFigures:
    if not layout.rounds:
        return _blank(layout)
    from scenarios.referee.round_scores import round_scores  # a blank grid needs no referee

    try:
        scores = round_scores(layout)
    except InputError as error:
        blank = _blank(layout)
        note = f"Left blank, as this battle cannot be scored: {error.faults[0].cause}"
        return replace(blank, notes=(*blank.notes, note))
    return _filled(_blank(layout, scores), scores, layout)


def _blank(layout: Layout, scores: "RoundScores | None" = None) -> ScoreFigures:
    scenario, scoring = layout.scenario, scoring_of(layout.scenario)
    notes = []
    if scoring.points:
        counts = listing(map(display_name, scoring.points), "or")
        notes.append(f"Rounds do not add up: each box is the count of {counts} as its round ends.")
    elif scoring.warband:
        notes.append("Nothing is scored until the battle ends.")
    elif scoring.wins and not scoring.has_total:
        notes.append("This battle is not won on points.")
    sides = tuple(scores.standings[-1]) if scores else layout.sides  # events may name others
    if len(sides) > MOST_SIDES:
        notes.append(f"Only the first {MOST_SIDES} sides are shown.")
    return ScoreFigures(
        sides[:MOST_SIDES],
        (scenario.battleplan, *filter(_may_give_points, scenario.sidequests)),
        () if scoring.warband else _columns(layout, scores),
        not (scoring.points or scoring.warband),
        tuple(notes),
    )


def _may_give_points(sidequest: Scenario) -> bool:
    """One that is only described is scored by the players."""
    return not sidequest.scoring or combined_scoring("{}", sidequest.scoring.source).has_total


def _columns(layout: Layout, scores: "RoundScores | None") -> tuple[Column, ...]:
    limit = layout.house_rules.rounds or layout.scenario.rounds
    played = _rounds_begun(layout, scores) if scores else 0
    wanted = max(limit or _OPEN_ENDED_ROUNDS, played)
    count = min(wanted, _MOST_ROUNDS)
    columns = [Column(str(n), range(n, n + 1)) for n in range(1, count + 1)]
    if wanted > count or limit is None or not layout.game.fixed_rounds:
        columns.append(Column("+", range(count + 1, max(played, count + 1) + 1)))
    return tuple(columns)


def _rounds_begun(layout: Layout, scores: "RoundScores") -> int:
    is_open = not scores.is_over and not layout.rounds[-1].finished
    return scores.rounds_ended + is_open


def _filled(blank: ScoreFigures, scores: "RoundScores", layout: Layout) -> ScoreFigures:
    scoring, boxes, totals = scoring_of(layout.scenario), {}, {}
    is_counted = scoring.has_total or scoring.points or scores.changes
    for side in blank.sides if is_counted else ():
        for column in blank.columns:
            if column.rounds[0] <= _rounds_begun(layout, scores):
                boxes[side, column] = _box(blank, scores, side, column.rounds)
        if scores.is_over or blank.adds_up:
            totals[side] = _written(scores.standings[-1][side], scores.is_over)
    written = [*totals.values(), *(figure for box in boxes.values() for figure in box)]
    notes = [
        *blank.notes,
        "A figure in brackets is not final." if any("(" in each for each in written) else "",
        f"A {_UNKNOWN} waits on something not yet reported." if _UNKNOWN in written else "",
        scores.result or "",
    ]
    return replace(blank, boxes=boxes, totals=totals, notes=tuple(filter(None, notes)))


def _box(grid: ScoreFigures, scores: "RoundScores", side: str, rounds: range) -> list[str]:
    is_final = rounds[-1] <= scores.rounds_ended
    if not grid.adds_up:
        figures = [scores.standing(side, rounds[-1]) if is_final else None]
    elif shares := scores.shares(side, rounds, grid.givers):
        figures = [*shares]
    else:
        figures = [scores.gained(side, rounds)]
    if not is_final and not any(figures):
        return [""] * len(grid.givers)  # the pen fills it in when the round ends
    written = [_written(figure, is_final) if figure or is_final else "" for figure in figures]
    if len(written) == len(grid.givers):  # the referee knows nothing of one with no scoring
        pairs = zip(written, grid.givers, strict=True)
        return [text if giver.scoring or text != "0" else "" for text, giver in pairs]
    return written


def _written(figure: int | None, is_final: bool) -> str:
    return _UNKNOWN if figure is None else str(figure) if is_final else f"({figure})"

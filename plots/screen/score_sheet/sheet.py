"""The whole sheet: the rounds across, the totals, and the round that is open."""

from typing import Literal, TypedDict

from plots.screen.drawing import PieceView, pieces_view
from plots.screen.score_sheet.reports import ForbiddenView, ReportView, forbidden_view, reports_view
from plots.screen.score_sheet.requests import Requests, requests_view
from plots.screen.score_sheet.rows import Rows, rows_view
from plots.screen.shapes import RegionView, region_view
from plots.screen.wording import all_without_keys, without_keys
from scenarios.board import ruling_sentence
from scenarios.model import Layout, Pick
from scenarios.referee.battle import Battle
from scenarios.referee.by_word import during_round, with_blanks_declared
from scenarios.referee.due import placement_due
from scenarios.referee.fold import play
from scenarios.referee.ledger import EntryJson
from scenarios.referee.result import Score
from scenarios.referee.score import score_of, with_round_ended
from scenarios.referee.settling import Settled, settle
from scenarios.setup.regions import patches
from scenarios.text import key


class RoundColumn(TypedDict):
    number: int
    state: Literal["ended", "playing", "to come"]
    # What each side gained or, where nothing adds up, how it stood. None if that is not known.
    points: dict[str, int] | None


class OpenRound(Rows, Requests):
    number: int
    # What ending it would do. "either" is for a battle that the players end when they choose.
    ends: Literal["round", "battle", "either"] | None
    by_word: bool
    reports: list[ReportView]
    pieces: list[PieceView]
    marks: dict[str, list[str]]
    due: RegionView | None


class ScoreSheet(TypedDict):
    rounds: list[RoundColumn]
    current: int
    open: OpenRound
    points: dict[str, int]
    points_known: bool
    adds_up: bool
    unit: str
    finished: bool
    can_play_on: bool
    winner: str | None
    leader: str | None
    result: str
    has_armies: bool
    forbidden: list[ForbiddenView]
    notes: list[str]
    ledger: list[EntryJson]
    ruling_texts: dict[str, str]
    tallies: dict[str, dict[str, int]]
    rewards: dict[str, dict[str, int]]


def score_sheet(layout: Layout, tolerance: float, number: int | None = None) -> ScoreSheet:
    """With round ``number`` open, or else the one that is being played."""
    battle = play(layout, tolerance)
    current, is_over = battle.round, bool(battle.outcome or battle.stalled)
    shown = layout if is_over else with_blanks_declared(during_round(layout, current))
    score = score_of(shown, tolerance)
    number = min(max(number or current, 1), current)
    is_ended = number <= len(layout.rounds) and layout.rounds[number - 1].finished
    then = score
    if is_ended:
        then = score_of(with_blanks_declared(during_round(layout, number)), tolerance)
    during = play(then.layout, tolerance)
    # What follows a round's scoring is due until the next round is listed.
    due = placement_due(layout) if number == current else None
    ended = None if is_over else settle(with_round_ended(shown), tolerance)
    at_its_end = [question.prompt for question in ended.missing] if ended else []
    requests = requests_view(score, then, during, due.prompt if due else None, at_its_end)
    scoring = battle.scoring
    adds_up = scoring.has_total and not scoring.warband
    splits = [s for s in layout.scenario.steps if isinstance(s, Pick) and s.what == "split"]
    marks = {n: ids for n, ids in then.marks.items() if key(n) not in (s.name for s in splits)}
    needs_a_count = any("count" in prompt.event for prompt in at_its_end)
    return {
        "rounds": _columns(score, battle, adds_up, waits=bool(at_its_end)),
        "current": current,
        "open": {
            "number": number,
            "ends": _what_ends(ended) if ended and not is_ended else None,
            "by_word": not during.tracked,
            **rows_view(score, then, during, layout),
            **requests,
            "reports": reports_view(layout, number),
            "pieces": pieces_view(then.scene),
            "marks": marks,
            "due": region_view(patches(due.rules, due.subject, due.scene)) if due else None,
        },
        "points": score.points,
        "points_known": score.points_known and (adds_up or not needs_a_count),
        "adds_up": adds_up,
        "unit": score.unit,
        "finished": score.finished,
        "can_play_on": is_over and _is_open_ended(battle) and layout.rounds[-1].finished,
        "winner": score.winner,
        "leader": score.leader,
        "result": score.result,
        "has_armies": scoring.warband is not None,
        "forbidden": forbidden_view(score),
        "notes": all_without_keys(score.notes),
        "ledger": [entry.as_json() for entry in score.ledger],
        "ruling_texts": {
            e.ruling: without_keys(ruling_sentence(e.ruling)) for e in score.ledger if e.ruling
        },
        "tallies": score.tallies,
        "rewards": score.rewards,
    }


def _is_open_ended(battle: Battle) -> bool:
    return battle.scoring.open_ended and battle.round_limit is None


def _what_ends(ended: Settled) -> Literal["round", "battle", "either"]:
    if _is_open_ended(ended.battle):
        return "either"
    return "battle" if ended.battle.outcome else "round"


def _columns(score: Score, battle: Battle, adds_up: bool, waits: bool) -> list[RoundColumn]:
    totals: list[dict[str, int] | None] = [*score.by_round]
    is_playing = len(totals) < score.round
    if is_playing:
        totals.append(score.if_ended_now.points if score.if_ended_now and not waits else None)
    unknown_from = min((p.round for p in score.missing if not score.points_known), default=None)
    columns: list[RoundColumn] = []
    before = dict.fromkeys(score.points, 0)
    for number, total in enumerate(totals, 1):
        points = total if unknown_from is None or number < unknown_from else None
        if points and adds_up:
            points = {side: figure - before.get(side, 0) for side, figure in points.items()}
        if battle.scoring.warband and number < len(totals):
            points = {}  # nothing is scored until the end
        playing = is_playing and number == len(totals)
        columns.append(
            {"number": number, "state": "playing" if playing else "ended", "points": points}
        )
        before = total or before
    last = len(totals) if score.finished else battle.round_limit or 0
    for number in range(len(totals) + 1, last + 1):
        columns.append({"number": number, "state": "to come", "points": None})
    return columns

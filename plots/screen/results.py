"""What ``where`` and ``score`` found, with what the page draws of it."""

from typing import TypedDict

from plots.screen.shapes import RegionView, Shape, region_view, shape_of
from plots.screen.wording import all_without_keys
from scenarios.board import ruling_sentence
from scenarios.checking import check_layout, where_next
from scenarios.model import Layout
from scenarios.referee.due import placement_due
from scenarios.referee.result import Score, ScoreJson
from scenarios.schema.dumping import point_as_data
from scenarios.search.dead_ends import DeadEnds
from scenarios.search.hints import with_hints
from scenarios.setup.advice import table_advice
from scenarios.setup.fairness import FairnessJson, fairness
from scenarios.setup.regions import patches


class FairnessView(FairnessJson):
    sentences: list[str]


class OutlookView(TypedDict):
    can_finish: bool | None
    reason: str
    suggestion: list[float] | None
    fatal: Shape
    doubtful: Shape
    nearest: dict[str, list[float]]
    hints: list[str]
    advice: list[str]
    fairness: FairnessView | None


class ScoreView(ScoreJson):
    due: RegionView | None
    ruling_texts: dict[str, str]


def outlook_view(layout: Layout, tolerance: float, budget: float) -> OutlookView:
    report = check_layout(layout, tolerance=tolerance)
    if report.broken:
        report = with_hints(report, budget=budget)
    found, advice, balance = where_next(layout, budget), table_advice(layout), fairness(layout)
    fatal, doubtful = DeadEnds() if report.broken else found.dead_ends
    hints = [note for note in report.notes if note not in advice]
    if report.order_hint:
        hints.append(report.order_hint)
    return {
        "can_finish": found.can_finish,
        "reason": found.outlook.reason,
        "suggestion": point_as_data(found.suggestion) if found.suggestion else None,
        "fatal": shape_of(fatal),
        "doubtful": shape_of(doubtful),
        "nearest": {name: point_as_data(at) for name, at in report.nearest.items()},
        "hints": all_without_keys(hints),
        "advice": advice,
        "fairness": {**balance.as_json(), "sentences": [*balance.sentences()]} if balance else None,
    }


def score_view(found: Score) -> ScoreView:
    due, named = placement_due(found.layout), {e.ruling for e in found.ledger if e.ruling}
    return {
        **found.as_json(),
        "due": region_view(patches(due.rules, due.subject, due.scene)) if due else None,
        "ruling_texts": {name: ruling_sentence(name) for name in named},
    }

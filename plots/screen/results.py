"""What ``where``, ``measure``, ``ask`` and ``score`` found, with what the page draws of it."""

import math

from plots.screen.shapes import Json, shape_of
from plots.screen.table_view import finding_view, region_view
from scenarios.board import ruling_sentence
from scenarios.checking import check_layout, where_next
from scenarios.disputes.answers import Answer
from scenarios.disputes.measurement import Measurement, unmistakable
from scenarios.disputes.side_view import SideView
from scenarios.model import Layout
from scenarios.referee.result import Score
from scenarios.schema.dumping import point_as_data
from scenarios.search.dead_ends import DeadEnds
from scenarios.search.hints import with_hints
from scenarios.setup.advice import table_advice
from scenarios.setup.fairness import fairness
from scenarios.setup.regions import patches
from scenarios.text import exact_inches, inches


def outlook_view(layout: Layout, tolerance: float, budget: float) -> Json:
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
        "suggestion": found.suggestion and point_as_data(found.suggestion),
        "fatal": shape_of(fatal),
        "doubtful": shape_of(doubtful),
        "nearest": {name: point_as_data(at) for name, at in report.nearest.items()},
        "hints": hints,
        "advice": advice,
        "fairness": balance and {**balance.as_json(), "sentences": list(balance.sentences())},
    }


def measurement_view(found: Measurement) -> Json:
    return {
        **found.as_json(),
        "line": found.path or [point[:2] for point in found.points],
        "label": unmistakable(found.distance) if math.isfinite(found.distance) else "no way",
        "ruling_texts": [ruling_sentence(name) for name in found.rulings],
        "side_view": _side_view(found.side_view),
    }


def answer_view(answer: Answer) -> Json:
    return {
        **answer.as_json(),
        "findings": [finding_view(finding) for finding in answer.findings],
        "deciding": finding_view(answer.deciding.finding),
        "side_view": _side_view(answer.side_view),
    }


def _side_view(view: SideView | None) -> Json | None:
    """With its figures in words, rounded so that none contradicts the answer."""
    if view is None:
        return None
    limits = [limit for limit in (view.limit, view.across_limit) if limit is not None]
    words = {
        "across": inches(view.across, *limits),
        "up": inches(view.up, *limits),
        "limit": view.limit and exact_inches(view.limit),
    }
    return {**view.as_json(), "words": words}


def score_view(found: Score) -> Json:
    from scenarios.referee.due import placement_due  # a drag need not wait for the referee to load

    due, named = placement_due(found.layout), {e.ruling for e in found.ledger if e.ruling}
    return {
        **found.as_json(),
        "due": due and region_view(patches(due.rules, due.subject, due.scene)),
        "ruling_texts": {name: ruling_sentence(name) for name in named},
    }

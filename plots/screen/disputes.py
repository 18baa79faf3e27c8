"""What ``measure`` and ``ask`` found, with what the page draws of it."""

import math
from typing import TypedDict

from geometry import Point
from plots.screen.findings import FindingView, finding_view
from scenarios.board import ruling_sentence
from scenarios.disputes.answers import Answer, AnswerFacts
from scenarios.disputes.measurement import Measurement, MeasurementFacts
from scenarios.disputes.side_view import SideView, SideViewJson
from scenarios.text import exact_inches, in_centimetres, unmistakable


class SideViewWords(TypedDict):
    across: str
    up: str
    direct: str  # along the slanted line
    limit: str | None


class WordedSideView(SideViewJson):
    words: SideViewWords


class MeasurementView(MeasurementFacts):
    line: list[Point]
    label: str  # the distance, in the game's own measure
    line_label: str  # the words to put on `line`
    ruling_texts: list[str]
    side_view: WordedSideView | None


class AnswerView(AnswerFacts):
    findings: list[FindingView]
    deciding: FindingView
    side_view: WordedSideView | None


def measurement_view(found: Measurement) -> MeasurementView:
    with in_centimetres(found.cm):
        return {
            **found.facts(),
            "line": list(found.path) or [point[:2] for point in found.points],
            "label": unmistakable(found.distance) if math.isfinite(found.distance) else "no way",
            "line_label": found.line_label,
            "ruling_texts": [ruling_sentence(name) for name in found.rulings],
            "side_view": _worded(found.side_view) if found.side_view else None,
        }


def answer_view(answer: Answer) -> AnswerView:
    with in_centimetres(answer.cm):
        return {
            **answer.facts(),
            "findings": [finding_view(finding) for finding in answer.findings],
            "deciding": finding_view(answer.deciding.finding),
            "side_view": _worded(answer.side_view) if answer.side_view else None,
        }


def _worded(view: SideView) -> WordedSideView:
    """With its figures in words, rounded so that none contradicts the answer."""
    limits = [limit for limit in (view.limit, view.across_limit) if limit is not None]
    words: SideViewWords = {
        "across": unmistakable(view.across, *limits),
        "up": unmistakable(view.up, *limits),
        "direct": unmistakable(math.hypot(view.across, view.up), *limits),
        "limit": exact_inches(view.limit) if view.limit else None,
    }
    return {**view.as_json(), "words": words}

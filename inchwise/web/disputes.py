"""The routes that settle a dispute."""

import math

from geometry.tolerance import TAPE
from inchwise.api import disputes
from inchwise.web.drawing import Json
from inchwise.web.requests import OnTable
from inchwise.web.table_view import finding_view
from scenarios.disputes.answers import Answer
from scenarios.disputes.side_view import SideView
from scenarios.files.forms import Form, Height, Length, Text, Whole
from scenarios.rulings import ruling_sentence
from scenarios.wording import exact_inches, inches


class Pair(OnTable):
    a: Text
    b: Text


class Question(OnTable):
    question: Text


class TwoReadings(Form):
    question: Text
    across: Length
    up: Length = 0.0
    game: Text = "warcry"
    edition: Whole | None = None
    tolerance: Height = TAPE


def measure(request: Pair) -> Json:
    found = disputes.measure(request.table(), request.a, request.b)
    return {
        **found.as_json(),
        "line": found.path or [point[:2] for point in found.points],
        "label": inches(found.distance, round(found.distance * 2) / 2)
        if math.isfinite(found.distance)
        else "no way",
        "ruling_texts": [ruling_sentence(name) for name in found.rulings],
        "side_view": _side_view(found.side_view),
    }


def ask(request: Question) -> Json:
    return _answer(disputes.ask(request.table(), request.question, tolerance=request.tolerance))


def ask_tape(request: TwoReadings) -> Json:
    return _answer(disputes.ask_tape(**dict(request)))


def _answer(answer: Answer) -> Json:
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

"""A finding, with the tape that the page draws for it."""

import math
from typing import NotRequired, TypedDict

from geometry import Point
from scenarios.board import Finding, FindingJson, ruling_sentence
from scenarios.text import inches


class FindingExtras(TypedDict):
    line: NotRequired[list[Point]]
    label: NotRequired[str]
    ruling_text: NotRequired[str]


class FindingView(FindingJson, FindingExtras):
    pass


def finding_view(finding: Finding) -> FindingView:
    view: FindingExtras = {}
    if finding.gap and finding.measured is not None and math.isfinite(finding.measured):
        view["line"] = list(finding.path) or [end[:2] for end in finding.gap]
        view["label"] = inches(finding.measured, finding.limit or 0.0)
    if finding.ruling:
        view["ruling_text"] = ruling_sentence(finding.ruling)
    return {**finding.as_json(), **view}

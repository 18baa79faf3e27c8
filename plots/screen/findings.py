"""A finding, with the tape that the page draws for it."""

from typing import NotRequired, TypedDict

from geometry import Point
from plots.screen.wording import without_keys
from scenarios.board import Finding, FindingJson, ruling_sentence


class FindingExtras(TypedDict):
    line: NotRequired[list[Point]]
    label: NotRequired[str]
    ruling_text: NotRequired[str]


class FindingView(FindingJson, FindingExtras):
    pass


def finding_view(finding: Finding) -> FindingView:
    view: FindingExtras = {}
    if finding.gap and (label := finding.label):
        view["line"] = list(finding.path) or [end[:2] for end in finding.gap]
        view["label"] = label
    if finding.ruling:
        view["ruling_text"] = without_keys(ruling_sentence(finding.ruling))
    return {**finding.as_json(), **view}

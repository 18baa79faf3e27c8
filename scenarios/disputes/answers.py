"""A yes or no, with what was measured to reach it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import TypedDict

from geometry import at_most
from scenarios.board import Axis, Finding, FindingJson, Piece, Scene, take_reading
from scenarios.disputes.measurement import points_as_json
from scenarios.disputes.side_view import SideView, SideViewJson, side_view
from scenarios.model import Layout
from scenarios.rules import Bounds, DistanceLimit, Rule
from scenarios.text import exact_inches, inches, wording_in_cm


@dataclass(frozen=True)
class Reason:
    """One finding of an answer, with what it was about."""

    finding: Finding
    subject: Piece
    anchor: Piece | None = None
    rule: Rule | None = None  # None for cover and visibility

    def limit(self, scene: Scene) -> DistanceLimit | None:
        if self.rule is None or self.anchor is None:
            return None
        return self.rule.limit_to(self.anchor, self.subject, scene)


class AnswerFacts(TypedDict):
    """The keys that the command's JSON and the page's have alike."""

    question: str
    answer: bool
    notes: list[str]
    points: list[list[float]]
    path: list[list[float]]


class AnswerJson(AnswerFacts):
    findings: list[FindingJson]
    side_view: SideViewJson | None


@dataclass(frozen=True)
class Answer:
    """It is true when the answer is yes. One from two tape readings has no ``layout``."""

    question: str
    answer: bool
    findings: tuple[Finding, ...]
    notes: tuple[str, ...]
    side_view: SideView | None  # of the deciding finding, when height plays a part in it
    deciding: Reason = field(repr=False, compare=False)
    scene: Scene = field(repr=False, compare=False)
    layout: Layout | None = field(default=None, repr=False, compare=False)
    cm: bool = field(default_factory=wording_in_cm)  # its words are in centimetres

    def __bool__(self) -> bool:
        return self.answer

    def __str__(self) -> str:
        return f"{'Yes' if self.answer else 'No'}: {self.deciding.finding.message}"

    def as_json(self) -> AnswerJson:
        return {
            **self.facts(),
            "findings": [finding.as_json() for finding in self.findings],
            "side_view": self.side_view.as_json() if self.side_view else None,
        }

    def facts(self) -> AnswerFacts:
        finding = self.deciding.finding
        return {
            "question": self.question,
            "answer": self.answer,
            "notes": list(self.notes),
            "points": points_as_json(finding.gap or ()),
            "path": points_as_json(finding.path),
        }


def deciding_reason(reasons: list[Reason], answer: bool, every: bool = True) -> Reason:
    """What the answer hangs on: the worst break, or else the narrowest pass."""

    def margin(reason: Reason) -> float:
        return math.inf if reason.finding.margin is None else reason.finding.margin

    telling = [reason for reason in reasons if reason.finding.ok == answer]
    return min(telling, key=margin if every else lambda reason: abs(margin(reason)))


def range_view(limit: DistanceLimit, subject: Piece, scene: Scene) -> SideView:
    """The side view of a range, with its limit."""
    reading = take_reading(subject, limit.anchor, scene.ground, limit.axis, limit.wholly)
    line, axis, bounds = reading.gap, limit.axis, limit.bounds
    edge = min((bounds.high, bounds.low), key=lambda end: abs(end - min(reading.inches, 1e9)))
    on_the_level = {Axis.STRAIGHT: line.horizontal, Axis.VERTICAL: 0.0}.get(axis, reading.inches)
    return replace(
        side_view(line, subject, limit.anchor, scene),
        axis=axis,
        limit=edge,
        across_limit=_across(edge, line.vertical, axis),
        height_decides=axis is Axis.VERTICAL
        or bounds.allow(on_the_level) != bounds.allow(reading.inches),
    )


def _across(limit: float, up: float, axis: Axis) -> float | None:
    if axis is Axis.HORIZONTAL:
        return limit
    if axis is Axis.VERTICAL or not at_most(up, limit):
        return None
    return 0.0 if at_most(limit, up) else math.sqrt(limit**2 - up**2)


def across_notes(limit: DistanceLimit, view: SideView) -> Iterator[str]:
    """How far across the rule allows at that height."""
    if view.axis is Axis.VERTICAL:
        yield f"For '{limit.text}', the distance across does not count."
        return
    allowed = _allowed(limit.bounds, view)
    if view.axis is Axis.HORIZONTAL:
        yield f"Height does not count: '{limit.text}' allows {allowed}."
    else:
        yield f"At {exact_inches(view.up)} up, '{limit.text}' allows {allowed}."


def _allowed(bounds: Bounds, view: SideView) -> str:
    least, most = (_across(edge, view.up, view.axis) for edge in (bounds.low, bounds.high))
    if most is None:
        return "no distance across: the height alone is too far"
    if most == 0:
        return "no distance across: only straight above or below is near enough"
    limits = []
    if least is not None and (least > 0 or (least == 0 and bounds.low_open)):
        limits.append(f"{'more than' if bounds.low_open else 'at least'} {_figure(least, view)}")
    if most < math.inf:
        limits.append(f"{'less than' if bounds.high_open else 'up to'} {_figure(most, view)}")
    return f"{' and '.join(limits) or 'any distance'} across"


def _figure(limit: float, view: SideView) -> str:
    """To three places, or to more if the reading would otherwise seem to be on the wrong side."""
    return inches(limit, view.across, places=3)

"""Pictures of what ``measure`` and ``ask`` found: close up from above, and from the side."""

import math
import re
from dataclasses import replace

import shapely
from shapely.geometry.base import BaseGeometry

from geometry import Gap, Point, around
from plots.canvas import styles, symbols
from plots.canvas.look import Look
from plots.canvas.page import Page
from plots.canvas.styles import PURPLE, RED, Style
from plots.diagrams.diagram import Diagram, Layer
from plots.diagrams.dispute_panels import (
    ABOVE,
    RANGE,
    SIDE,
    add_ends,
    cropped,
    figure_on,
    panels_page,
    window_round,
)
from plots.diagrams.dispute_side import side_diagram
from plots.diagrams.tabletop import about, table_diagram
from scenarios.board import Axis, Family, Finding, Piece, Scene, ruling_sentence
from scenarios.disputes.answers import Answer, Reason, range_view
from scenarios.disputes.measurement import Measurement
from scenarios.disputes.two_readings import as_a_range
from scenarios.model import Layout, open_table
from scenarios.rules import OPENER
from scenarios.text import in_centimetres, inches

_MOST_FINDINGS = 8
_IN_QUESTION = Style(PURPLE, width=1.6)
_OUTSIDE = Style(RED, RED, 0.8, opacity=0.45, hatch="/")
_FRAME = Style(PURPLE, width=1.0)
_MAGNIFIED = 0.6  # inches across


def measurement_page(found: Measurement, look: Look) -> Page:
    with in_centimetres(found.cm):
        return _measurement_page(found, replace(look, cm=look.cm or found.cm))


def answer_page(answer: Answer, look: Look) -> Page:
    with in_centimetres(answer.cm):
        return _answer_page(answer, replace(look, cm=look.cm or answer.cm))


def _measurement_page(found: Measurement, look: Look) -> Page:
    scene, line = found.scene, Gap(*found.points)
    plan = table_diagram(found.layout, look, scene)
    pieces = [*scene.named(found.a), *scene.named(found.b)]
    plan.title = f"From {pieces[0].label} to {pieces[-1].label}"
    plan.stamp = figure_on(found.distance, scene.game), styles.BADGE
    plan.captions = [f"{found.message}.", *found.notes, *map(ruling_sentence, found.rulings)]
    for piece in pieces:
        _add_area_in_question(plan, piece)
    _add_tape(plan, line, found.path, found.line_label, styles.NEUTRAL)
    side = found.side_view and side_diagram(found.side_view, plan, scene, line, styles.NEUTRAL)
    window = window_round([*_bases(pieces), _points(line, found.path)])
    return _page(plan, window, (SIDE, side) if side else None)


def _answer_page(answer: Answer, look: Look) -> Page:
    scene, reason = answer.scene, answer.deciding
    finding, line = reason.finding, reason.finding.gap
    layout = answer.layout or Layout(open_table(scene.game), scene.game.table)
    plan = table_diagram(layout, look, scene) if answer.layout else Diagram(layout, look)
    plan.title = _as_asked(answer)
    plan.subtitle = about(layout, look) if answer.layout else f"{scene.game.name} · Two readings"
    plan.stamp = ("YES", styles.YES) if answer else ("NO", styles.BROKEN)
    plan.captions = _captions(answer)
    style = styles.KEPT if finding.ok else styles.BROKEN
    side = None
    if answer.side_view and line:
        side = side_diagram(answer.side_view, plan, scene, line, style, bool(reason.rule))
    if side and not answer.layout:
        return panels_page(plan, [(SIDE, side)])
    shown = [finding, *(f for f in answer.findings if f.ok == finding.ok and f is not finding)]
    marks = [mark for each in shown[:_MOST_FINDINGS] for mark in _add_finding(plan, each, scene)]
    marks += _add_limit(plan, reason, scene)
    window = window_round([*marks, *_bases([reason.subject])] or [layout.table.shape.drawing])
    if side:
        return _page(plan, window, (SIDE, side))
    if line and 0 < abs(finding.margin or 0) < (window.bounds[2] - window.bounds[0]) / 50:
        return _page(plan, window, ("Magnified", _magnified(plan, finding, line)))
    return _page(plan, window, None)


def _page(plan: Diagram, window: shapely.Polygon, second: tuple[str, Diagram] | None) -> Page:
    if second is None:
        whole = replace(plan, labels=[], arrows=[], signs=[], areas=list(plan.areas))
        whole.area(window.boundary & plan.layout.table.shape.drawing, _FRAME, layer=Layer.RESULT)
        panels = [(ABOVE, cropped(plan, window)), ("The whole table", whole)]
        return panels_page(plan, panels, first_share=0.66)
    return panels_page(plan, [(ABOVE, cropped(plan, window)), second])


def _as_asked(answer: Answer) -> str:
    text = answer.question.strip().rstrip("?. ")
    if re.match(r"(?i)(is|are|can) ", text):
        return f"{text[0].upper()}{text[1:]}?"
    if not answer.layout:
        text = as_a_range(text)
        return f"Is it {text}?" if re.match(OPENER, text) else f"{text}?"
    one = re.match(rf"(?i){re.escape(answer.deciding.subject.id)} (visible|{OPENER})", text)
    return f"Is {text}?" if one else f"{text}?"


def _captions(answer: Answer) -> list[str]:
    findings = sorted(answer.findings, key=lambda found: found is not answer.deciding.finding)
    shown, more = findings[:_MOST_FINDINGS], len(findings) - _MOST_FINDINGS
    return [
        *(finding.sentence for finding in shown),
        *([f"{more} more findings are left out."] if more > 0 else []),
        *answer.notes,
        *(ruling_sentence(name) for name in dict.fromkeys(f.ruling for f in shown) if name),
    ]


def _bases(pieces: list[Piece]) -> list[BaseGeometry]:
    return [p.extent.drawing for p in pieces if p.family in (Family.FIGHTER, Family.MARKER)]


def _points(line: Gap, path: tuple[Point, ...]) -> BaseGeometry:
    return shapely.MultiPoint([point[:2] for point in (*line, *path)])


def _add_finding(plan: Diagram, finding: Finding, scene: Scene) -> list[BaseGeometry]:
    """Draw what was measured. Returns what the picture has to take in."""
    marks = _bases([piece for name in finding.subjects for piece in scene.named(name)])
    if not finding.gap:
        return marks
    style = styles.KEPT if finding.ok else styles.BROKEN
    _add_tape(plan, finding.gap, finding.path, finding.label, style)
    return [*marks, _points(finding.gap, finding.path)]


def _add_tape(plan: Diagram, line: Gap, path: tuple[Point, ...], text: str, style: Style) -> None:
    plan.arrow(path or line, text, style)
    add_ends(plan, line.start[:2], line.end[:2])


def _add_area_in_question(plan: Diagram, piece: Piece) -> None:
    shape = piece.extent.drawing
    if piece.kind == "spot":
        plan.sign(piece.at, symbols.PLUS, styles.solid(PURPLE), piece.label.capitalize(), 5)
    elif not _bases([piece]):
        key = piece.label[:1].upper() + piece.label[1:] if piece.title else piece.label
        plan.area(shape.boundary if shape.area else shape, _IN_QUESTION, key, Layer.LINES, 3)


def _add_limit(plan: Diagram, reason: Reason, scene: Scene) -> list[BaseGeometry]:
    """The line on which the answer changes. Returns what the picture has to take in."""
    rule, subject, anchor, finding = reason.rule, reason.subject, reason.anchor, reason.finding
    if not anchor or not rule:
        return []
    _add_area_in_question(plan, anchor)
    if (limit := reason.limit(scene)) is None:
        outside = subject.extent.drawing - anchor.extent.drawing
        if not finding.ok and 0 < outside.area < subject.extent.drawing.area * 0.999:
            plan.area(outside, _OUTSIDE, "The part outside", Layer.RESULT, 3)
        return []
    view = range_view(limit, subject, scene)
    if view.limit is None or view.axis is Axis.VERTICAL:
        return []
    if not (limit.ground or _is_plain(finding, view.limit)):
        return []
    shape, level = anchor.body.shape, view.axis is Axis.HORIZONTAL or not view.up
    reach, table = limit.nearer_than(view.limit, 0.0, 0.0), scene.ground.table.shape.drawing
    plan.area(reach & table, RANGE, f"Up to {inches(view.limit)} on the level", Layer.SHADING)
    if level:
        plan.area(reach.boundary & table, styles.LIMIT, "The limit", Layer.RESULT, 1)
    elif view.across_limit:
        key = f"The limit, {inches(view.up)} up or down"
        plan.area(
            around(shape, view.across_limit).boundary & table, styles.LIMIT, key, Layer.RESULT, 1
        )
    to_the_limit = shapely.shortest_line(subject.extent.drawing, reach.boundary & table)
    return [to_the_limit] if to_the_limit and to_the_limit.length < max(view.across, 2) else []


def _is_plain(finding: Finding, limit: float) -> bool:
    """Whether the finding was decided by a straight line held to that limit."""
    if not finding.gap or finding.margin is None:
        return False
    readings = finding.gap.horizontal, finding.gap.straight
    return any(math.isclose(abs(r - limit), abs(finding.margin), abs_tol=1e-6) for r in readings)


def _magnified(plan: Diagram, finding: Finding, line: Gap) -> Diagram:
    """The spot at which a base all but meets the limit."""
    reach = min(max(abs(finding.margin or 0) * 6, _MAGNIFIED / 8), _MAGNIFIED * 2)
    x, y, _ = line.start
    window = shapely.box(x - reach, y - reach, x + reach, y + reach)
    close = cropped(replace(plan, labels=[], arrows=[]), window)
    margin = inches(abs(finding.margin or 0), 0.0)
    style = styles.KEPT if finding.ok else styles.BROKEN
    close.label(
        f"{margin} to spare" if finding.ok else f"fails by {margin}", (x, y), style, clear=reach / 3
    )
    return close

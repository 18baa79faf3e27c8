"""Answering a question about the table as it stands."""

from dataclasses import replace

from scenarios.board import SWITCHES, Family, Finding, Piece, Scene
from scenarios.disputes.answers import Answer, Reason, across_notes, deciding_reason, range_view
from scenarios.disputes.cover import cover
from scenarios.disputes.on_platform import platform_reason
from scenarios.disputes.piece_names import scene_in_dispute
from scenarios.disputes.questions import Clause, Question, Sight, read_question
from scenarios.disputes.side_view import SideView, side_view
from scenarios.disputes.sight import SIGHT_RULINGS, model_body, visibility
from scenarios.model import Layout
from scenarios.rules import (
    Anchored,
    Either,
    How,
    OnSurface,
    Rule,
    SameStep,
    cylinder_applies,
    how_it_was_read,
)
from scenarios.setup.oddities import oddities_about
from scenarios.text import InputError

# The ruling of ours that each house rule replaces.
_RULING_REPLACED = {"cylinder": "objective-sphere", "chain": "every-pair-or-chain"}


def answer_question(layout: Layout, text: str, tolerance: float) -> Answer:
    scene = scene_in_dispute(layout, tolerance)
    question = read_question(text, layout, scene)
    answer, reasons = _weigh(question, layout, scene)
    deciding = deciding_reason(reasons, answer, question.every)
    notes: list[str] = []
    view = _view(deciding, layout, scene)
    if view and view.height_decides and (limit := deciding.limit(scene)):
        notes += across_notes(limit, view)
    if any(reason.limit(scene) for reason in reasons):
        for switch, ruling in _RULING_REPLACED.items():
            other = replace(layout, house_rules=layout.house_rules.flipped(switch))
            if _weigh(question, other, scene)[0] != answer:
                is_on = layout.house_rules.is_on(switch)
                notes.append(_house_rule_note(switch, is_on, answer))
                deciding.finding.ruling = deciding.finding.ruling if is_on else ruling
    findings = tuple(reason.finding for reason in reasons)
    named = (name for finding in findings for name in finding.subjects)
    line = deciding.finding.path or deciding.finding.gap or ()
    notes += oddities_about(named, line, layout, scene)
    notes += how_it_was_read(clause for clause in question.clauses if isinstance(clause, Rule))
    return Answer(text, answer, findings, tuple(notes), view, deciding, scene, layout)


def _house_rule_note(switch: str, is_on: bool, answer: bool) -> str:
    return (
        f"{'Without' if is_on else 'Under'} the house rule {switch} ({SWITCHES[switch]}), "
        f"the answer would be {'no' if answer else 'yes'}."
    )


def _weigh(question: Question, layout: Layout, scene: Scene) -> tuple[bool, list[Reason]]:
    """The answer, and the findings that it rests on."""
    cases = []
    for subject in question.subjects:
        seen = replace(scene, same_step=_same_step(subject, question, scene))
        clauses = [_as_played(clause, question, layout) for clause in question.clauses]
        cases.append([r for c in clauses for r in _reasons(c, subject, layout, seen)])
    kept = [case for case in cases if all(reason.finding.ok for reason in case)]
    answer = len(kept) == len(cases) if question.every else bool(kept)
    once: dict[object, Reason] = {}
    for case in kept if answer else cases:
        for reason in case:
            # A pair that is measured from both ends is reported once.
            found = reason.finding
            once.setdefault((found.rule, frozenset(found.subjects), found.ok), reason)
    return answer, list(once.values())


def _same_step(subject: Piece, question: Question, scene: Scene) -> tuple[Piece, ...]:
    """Who "each other" is: the other subjects, or for a single one all others of its kind."""
    group = question.subjects
    if len(group) == 1:
        group = tuple(piece for piece in scene.everything() if piece.kind == subject.kind)
    return tuple(piece for piece in group if piece.id != subject.id)


def _as_played(clause: Clause, question: Question, layout: Layout) -> Clause:
    if isinstance(clause, Anchored) and clause.keeps_near and isinstance(clause.target, SameStep):
        markers = all(subject.family is Family.MARKER for subject in question.subjects)
        offered = markers and "chain" in layout.scenario.setup_house_rules
        if not question.every or (offered and layout.house_rules.is_on("chain")):
            return replace(clause, target=replace(clause.target, how=How.ANY))
    return clause


def _reasons(clause: Clause, subject: Piece, layout: Layout, scene: Scene) -> list[Reason]:
    if isinstance(clause, Sight):
        anchors, every = clause.target.anchors(subject, scene), clause.target.how is How.EVERY
    elif isinstance(clause, Anchored):
        anchors, every = clause.anchors(subject, scene), clause.binds_every_anchor(scene)
    elif isinstance(clause, Either):
        options = [
            [reason for rule in option for reason in _reasons(rule, subject, layout, scene)]
            for option in clause.options
        ]
        kept = (option for option in options if all(reason.finding.ok for reason in option))
        return next(kept, [reason for option in options for reason in option])
    elif isinstance(clause, OnSurface):
        return [platform_reason(clause, subject, scene)]
    else:
        return [Reason(found, subject, None, clause) for found in clause.findings(subject, scene)]
    if not anchors:
        message = f"{subject.label} has nothing to measure to for '{clause.text}'"
        if every or clause.target.includes(subject):
            raise InputError(message)
        return [Reason(Finding(clause.text, (subject.id,), False, message), subject)]
    reasons = [_reason(clause, subject, anchor, layout, scene) for anchor in anchors]
    if every:
        return reasons
    best = max(reasons, key=lambda reason: (reason.finding.ok, _spare(reason.finding)))
    return reasons if isinstance(clause, Sight) and not best.finding.ok else [best]


def _spare(finding: Finding) -> float:
    return float("-inf") if finding.margin is None else finding.margin


def _reason(
    clause: Sight | Anchored, subject: Piece, anchor: Piece, layout: Layout, scene: Scene
) -> Reason:
    if isinstance(clause, Sight):
        if clause.asks == "cover":
            return Reason(cover(subject, anchor, scene), subject, anchor)
        if clause.asks == "sees":
            subject, anchor = anchor, subject
        return Reason(visibility(subject, anchor, scene, layout), subject, anchor)
    if cylinder_applies(subject, anchor) and layout.house_rules.is_on("cylinder"):
        clause = clause.without_height()
    finding = clause.finding_to(anchor, subject, scene)
    finding.ruling = finding.ruling or clause.target.ruling
    return Reason(finding, subject, anchor, clause)


def _view(reason: Reason, layout: Layout, scene: Scene) -> SideView | None:
    line, anchor = reason.finding.gap, reason.anchor
    if not line or not anchor:
        return None
    if reason.rule is None:
        seen = reason.finding.ruling in SIGHT_RULINGS
        models = [replace(p, body=model_body(p, layout)) for p in scene.pieces] if seen else []
        return side_view(line, reason.subject, anchor, scene, models)
    if line.vertical and not reason.finding.path and (limit := reason.limit(scene)):
        return range_view(limit, reason.subject, scene)
    return None

"""A dispute with no file: one tape reading across, and one up."""

import re
from dataclasses import replace

from geometry import EDGES, Body, Disc
from scenarios.board import Axis, Family, Game, Ground, Piece, Scene, spot, upright
from scenarios.disputes.answers import Answer, Reason, across_notes, deciding_reason, range_view
from scenarios.disputes.questions import bare_question
from scenarios.rules import (
    OPENER,
    Anchored,
    DistanceLimit,
    anchored,
    how_it_was_read,
    means_something,
    read_phrase,
)
from scenarios.rules.combined import Together
from scenarios.rules.short_phrases import ANY_OPENER
from scenarios.text import InputError, read_length


def answer_from_tape(text: str, across: float, up: float, game: Game, tolerance: float) -> Answer:
    """The readings are between the nearest points, as the game measures them."""
    if min(across, up) < 0:
        raise InputError("a tape reading cannot be negative")
    scene = Scene(Ground(game, game.table), tolerance=tolerance)
    subject = Piece("piece", Family.PLACE, "spot", Body(Disc((0, 0)), up, up), title="the piece")
    reasons, views, notes = [], [], list[str]()
    asked = as_a_range(text)
    phrase = re.sub(r"(?i)^(it|they|[a-z]\d+) ", "", bare_question(asked))
    clauses = re.split(r"(?i),? and |, ", phrase)
    if not all(re.match(rf"(?i){OPENER}", clause) for clause in clauses):
        clauses, notes = _from_a_sentence(asked, phrase)
    for clause in clauses:
        anchor = _target(clause, across)
        rule, limit = _range(clause, anchor, subject, scene)
        reasons.append(Reason(rule.finding_to(anchor, subject, scene), subject, anchor, rule))
        views.append(replace(range_view(limit, subject, scene), heights=(up, 0.0)))
        notes += across_notes(limit, views[-1])
        if limit.wholly:
            notes.append('For "wholly within", read across to the far side of the base.')
    answer = all(reason.finding.ok for reason in reasons)
    deciding = deciding_reason(reasons, answer)
    view = views[reasons.index(deciding)]
    objective = len(reasons) == 1 and any(n == "it" or "objective" in n for n in rule.names)
    if view.height_decides and view.axis is Axis.STRAIGHT and objective:
        notes.append(
            "If the target is an objective and you play its range as a cylinder (the house rule "
            f"cylinder), the answer would be {'no' if answer else 'yes'}."
        )
    findings = tuple(reason.finding for reason in reasons)
    return Answer(text, answer, findings, tuple(dict.fromkeys(notes)), view, deciding, scene)


def as_a_range(text: str) -> str:
    """A length alone, such as ``3`` or ``7.5 cm``, asks whether it is within that."""
    length = text.strip().rstrip("?. ")
    try:
        read_length(length)
    except InputError:
        return text
    return f'within {length}"' if length[-1].isnumeric() else f"within {length}"


def _from_a_sentence(text: str, phrase: str) -> tuple[list[str], list[str]]:
    """Its ranges as short phrases, and how it was read."""
    said = phrase if re.match(rf"(?i){ANY_OPENER}", phrase) else text.rstrip("? ")
    rules = read_phrase(said if _has_a_target(said) else f"{said} of it")
    parts = [rule.ranges if isinstance(rule, Together) else (rule,) for rule in rules]
    return [rule.text for each in parts for rule in each], how_it_was_read(rules)


def _has_a_target(clause: str) -> bool:
    return bool(
        re.search(r"(?i)\b(from|apart|than \S+( inch\w*)? to)\b|(?<!outside)(?<!mum) of\b", clause)
    )


def _range(
    clause: str, anchor: Piece, subject: Piece, scene: Scene
) -> tuple[Anchored, DistanceLimit]:
    """A clause here needs no subject and no target."""
    try:
        (rule,) = anchored(read_phrase(clause if _has_a_target(clause) else f"{clause} of it"))
        rule = replace(rule, text=clause)
        limit = rule.limit_to(anchor, subject, scene)
    except ValueError:
        limit = None
    if limit is None:
        raise InputError(f"two readings can settle a range, such as within 3\", not '{clause}'")
    # Any one word may name the target. A second could be a misspelt "horizontally".
    if any("-" in name and not means_something(name, scene) for name in rule.names):
        raise InputError(f"cannot read the target of '{clause}'; two readings need none")
    return rule, limit


def _target(clause: str, across: float) -> Piece:
    words = set(re.findall(r"[a-z]+", clause.casefold()))
    if words & {"edge", "edges", "quarter", *EDGES} and not words & {"centre", "center"}:
        return upright("edge", "edge", Disc((across, 0.0)), "the edge")
    return spot("target", (across, 0.0), "the target")

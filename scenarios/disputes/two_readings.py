"""A dispute with no file: one tape reading across, and one up."""

import re
from dataclasses import replace

from geometry.bodies import Body
from geometry.shapes import Disc
from geometry.table import EDGES
from scenarios.disputes.answers import Answer, Reason, across_notes, deciding_reason, range_view
from scenarios.disputes.questions import tidied
from scenarios.errors import InputError
from scenarios.games import WARCRY, Game
from scenarios.ground import Ground, spot, upright
from scenarios.measuring import Axis
from scenarios.pieces import Family, Piece
from scenarios.rules.limits import Relation
from scenarios.rules.phrases import read_phrase
from scenarios.rules.ranges import Range
from scenarios.scene import Scene

_NEEDS_A_RANGE = 'two readings can settle only a range, such as: within 3"'


def answer_from_tape(text: str, across: float, up: float, game: Game, tolerance: float) -> Answer:
    """The readings are between the nearest points, as the game measures them."""
    if min(across, up) < 0:
        raise InputError("a tape reading cannot be negative")
    scene = Scene(Ground(game, game.table), tolerance=tolerance)
    subject = Piece("piece", Family.PLACE, "spot", Body(Disc((0, 0)), up, up), title="the piece")
    reasons, views, notes = [], [], []
    for rule in _ranges(text):
        anchor = _target(rule, across)
        reasons.append(Reason(rule.finding_to(anchor, subject, scene), subject, anchor, rule))
        views.append(replace(range_view(rule, subject, anchor, scene), heights=(up, 0.0)))
        notes += across_notes(rule, subject, views[-1], scene)
        if rule.relation is Relation.WHOLLY_WITHIN:
            notes.append('For "wholly within", read across to the far side of the base.')
    answer = all(reason.finding.ok for reason in reasons)
    deciding = deciding_reason(reasons, answer)
    view = views[reasons.index(deciding)]
    if view.height_decides and view.axis is Axis.STRAIGHT and len(reasons) == 1:
        notes += _cylinder_notes(deciding, answer, game)
    findings = tuple(reason.finding for reason in reasons)
    return Answer(text, answer, findings, tuple(dict.fromkeys(notes)), view, deciding, scene)


def _ranges(text: str) -> list[Range]:
    """The clauses, which need no subject and no target."""
    found = re.search(rf"(?i)\b(?:{'|'.join(Relation)})\b.*", text := tidied(text))
    if not found or re.search(r"(?i)\b(not|never|no|on|in)\b|n['’]t\b", text[: found.start()]):
        raise InputError(_NEEDS_A_RANGE)
    ranges = []
    for clause in re.split(r"(?i),? and |, ", found[0]):
        aimed = re.search(r"(?i)\b(from|apart)\b|(?<!outside) of\b", clause)
        try:
            rules = read_phrase(clause if aimed else f"{clause} of it")
        except InputError:
            raise InputError(f"cannot read '{clause}': {_NEEDS_A_RANGE}") from None
        for rule in rules:
            if not isinstance(rule, Range) or rule.amount is None:
                raise InputError(_NEEDS_A_RANGE)
            ranges.append(replace(rule, text=clause))
    return ranges


def _target(rule: Range, across: float) -> Piece:
    if re.search(rf"(?i)\b(edges?|quarters?|{'|'.join(EDGES)})$", rule.text):
        return upright("edge", "edge", Disc((across, 0.0)), "the edge")
    return spot("target", (across, 0.0), "the target")


def _cylinder_notes(reason: Reason, answer: bool, game: Game) -> list[str]:
    if game.id != WARCRY.id and "objective" not in reason.finding.rule.casefold():
        return []
    return [
        "If the target is an objective and you play its range as a cylinder (the house rule "
        f"cylinder), the answer would be {'no' if answer else 'yes'}."
    ]

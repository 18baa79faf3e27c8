"""A dispute with no file: one tape reading across, and one up."""

import re
from dataclasses import replace

from geometry.bodies import Body
from geometry.shapes import Disc
from geometry.table import EDGES
from scenarios.disputes.answers import Answer, Reason, across_notes, deciding_reason, range_view
from scenarios.disputes.questions import tidied
from scenarios.errors import InputError
from scenarios.games import Game
from scenarios.ground import Ground, spot, upright
from scenarios.measuring import Axis
from scenarios.pieces import Family, Piece
from scenarios.rules.limits import Relation
from scenarios.rules.names import means_something, names_in
from scenarios.rules.phrases import read_phrase
from scenarios.rules.ranges import Range
from scenarios.scene import Scene


def answer_from_tape(text: str, across: float, up: float, game: Game, tolerance: float) -> Answer:
    """The readings are between the nearest points, as the game measures them."""
    if min(across, up) < 0:
        raise InputError("a tape reading cannot be negative")
    scene = Scene(Ground(game, game.table), tolerance=tolerance)
    subject = Piece("piece", Family.PLACE, "spot", Body(Disc((0, 0)), up, up), title="the piece")
    reasons, views, notes = [], [], list[str]()
    for rule in (rules := _ranges(text, scene)):
        anchor = _target(rule, across)
        reasons.append(Reason(rule.finding_to(anchor, subject, scene), subject, anchor, rule))
        views.append(replace(range_view(rule, subject, anchor, scene), heights=(up, 0.0)))
        notes += across_notes(rule, subject, views[-1], scene)
        if rule.relation is Relation.WHOLLY_WITHIN:
            notes.append('For "wholly within", read across to the far side of the base.')
    answer = all(reason.finding.ok for reason in reasons)
    deciding = deciding_reason(reasons, answer)
    view = views[reasons.index(deciding)]
    if view.height_decides and view.axis is Axis.STRAIGHT and _may_be_an_objective(rules):
        notes.append(
            "If the target is an objective and you play its range as a cylinder (the house rule "
            f"cylinder), the answer would be {'no' if answer else 'yes'}."
        )
    findings = tuple(reason.finding for reason in reasons)
    return Answer(text, answer, findings, tuple(dict.fromkeys(notes)), view, deciding, scene)


def _ranges(text: str, scene: Scene) -> list[Range]:
    """The clauses, which need no subject and no target."""
    phrase = re.sub(r"(?i)^(it|they|[a-z]\d+) ", "", tidied(text))
    ranges = []
    for clause in re.split(r"(?i),? and |, ", phrase):
        aimed = re.search(r"(?i)\b(from|apart)\b|(?<!outside) of\b", clause)
        try:
            (rule,) = read_phrase(clause if aimed else f"{clause} of it")
        except ValueError:
            rule = None
        if not isinstance(rule, Range) or rule.amount is None:
            raise InputError(f"two readings can settle a range, such as within 3\", not '{clause}'")
        # Any one word may name the target. A second could be a misspelt "horizontally".
        if any("-" in name and not means_something(name, scene) for name in names_in(rule)):
            raise InputError(f"cannot read the target of '{clause}'; two readings need none")
        ranges.append(replace(rule, text=clause))
    return ranges


def _target(rule: Range, across: float) -> Piece:
    words = set(re.findall(r"[a-z]+", rule.text.casefold()))
    if words & {"edge", "edges", "quarter", *EDGES} and not words & {"centre", "center"}:
        return upright("edge", "edge", Disc((across, 0.0)), "the edge")
    return spot("target", (across, 0.0), "the target")


def _may_be_an_objective(rules: list[Range]) -> bool:
    names = names_in(rules[0]) if len(rules) == 1 else ()
    return any(name == "it" or "objective" in name for name in names)

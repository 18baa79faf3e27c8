"""Which pieces a sentence is about, where no step says what is placed."""

from typing import TYPE_CHECKING

from scenarios.board import Piece, Scene, spot
from scenarios.rules.rule import Rule
from scenarios.rules.target_words import read_target
from scenarios.text import InputError, listing

if TYPE_CHECKING:
    from scenarios.rules.sentences.subjects import Subject


def subject_of_rule(rule: Rule) -> "Subject | None":
    """What its sentence is about; None for a short phrase, or a sentence that says only "it"."""
    if not rule.sentence:
        return None
    from scenarios.rules.sentences.reading import sentence_subject  # slow, and seldom needed

    subject = sentence_subject(rule.sentence)
    return subject if subject and subject.head else None


def pieces_meant(rule: Rule, scene: Scene) -> list[Piece]:
    """Those on the table that its sentence is about. Raises InputError if that is only some."""
    subject = subject_of_rule(rule)
    if subject is None:
        return []
    if subject.head == "NAME" and (named := scene.named(subject.noun)):
        return list(named)
    found = read_target(f"every {subject.words}").anchors(spot("", (0.0, 0.0), ""), scene)
    is_counted = "NO" not in subject.kinds and 0 < (subject.count or 0) < len(found)
    # "A marker must be" and "each player places one" are about them all.
    is_counted &= not subject.is_general
    is_a_sides = bool(subject.kinds & {"YOUR", "ENEMY"}) and any(piece.side for piece in found)
    if len(found) > 1 and (subject.is_some or subject.is_narrowed or is_counted or is_a_sides):
        which = listing([piece.id for piece in found[:8]], "or")
        raise InputError(f"'{rule.sentence}' is about only some, and does not say which: {which}")
    return found

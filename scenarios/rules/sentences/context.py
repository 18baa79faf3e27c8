"""What a statement has said so far, which its later words may lean on."""

from dataclasses import dataclass

from scenarios.rules.sentences.aims import Aim
from scenarios.rules.sentences.parsing import Node
from scenarios.rules.sentences.spans import Span
from scenarios.rules.sentences.subjects import Subject


@dataclass
class Context:
    has_subject: bool
    placer: Node | None = None
    role: str = ""  # the placer's, where that is sure
    may_be_theirs: bool = True  # "their" could be the placer's or the subject's
    subject: Subject | None = None
    is_whole: bool = False  # the clause is about "the whole base"
    no_part: bool = False  # the clause is about "no part of it"
    by_its_centre: bool = False  # or about "its centre"
    after_or: bool = False
    aim: Aim | None = None  # the last thing that was named
    owner: str = ""  # the last side that was named, other than the placer's
    span: Span | None = None  # the last limit, which a bare distance after it shares
    on_a_platform: bool = False

"""The limit in a condition: "no closer than 6 inches" is at least 6"."""

from dataclasses import dataclass, replace

from lark import Token

from scenarios.rules.bounds import Relation
from scenarios.rules.sentences.aims import Aim
from scenarios.rules.sentences.parsing import Node, UnreadError, branches, kinds_in, leaves

_RELATIONS = {
    "WITHIN": Relation.WITHIN,
    "LESS_THAN": Relation.LESS_THAN,
    "NEARER_TO": Relation.LESS_THAN,
    "MORE_THAN": Relation.MORE_THAN,
    "FARTHER_FROM": Relation.MORE_THAN,
    "HIGHER": Relation.MORE_THAN,
    "BEYOND": Relation.MORE_THAN,
    "OUTSIDE": Relation.MORE_THAN,
    "AT_LEAST": Relation.AT_LEAST,
    "OR_MORE": Relation.AT_LEAST,
    "NO_NEARER": Relation.AT_LEAST,
    "NO_NEARER_TO": Relation.AT_LEAST,
    "AT_MOST": Relation.WITHIN,
    "OR_LESS": Relation.WITHIN,
    "NO_FARTHER": Relation.WITHIN,
    "NO_FARTHER_FROM": Relation.WITHIN,
    "NO_HIGHER": Relation.WITHIN,
    "NO_LOWER": Relation.AT_LEAST,
    "LOWER": Relation.LESS_THAN,
    "EXACTLY": Relation.EXACTLY,
}
_OPPOSITES = {
    Relation.WITHIN: Relation.MORE_THAN,
    Relation.MORE_THAN: Relation.WITHIN,
    Relation.LESS_THAN: Relation.AT_LEAST,
    Relation.AT_LEAST: Relation.LESS_THAN,
}
_FIGURES = ("LENGTH", "FIGURE", "NUMBER", "ONE", "MOVE")


@dataclass(frozen=True)
class Span:
    said: Node
    relation: Relation
    length: str
    axis: str = ""
    word: str = ""  # the kind of the word that gave the relation; none for a bare distance

    @property
    def is_negative(self) -> bool:
        return self.word.startswith("NO_")

    @property
    def is_between(self) -> bool:
        return self.word == "BETWEEN"

    @property
    def limit(self) -> str:
        return f"{self.relation} {self.length} {self.axis}".strip()

    def phrase(self, target: str, bare: bool = False) -> str:
        """With ``bare``, as the second figure after "between"."""
        if bare:
            return f"{self.limit.removeprefix(f'{self.relation} ')} from {target}"
        is_within = self.relation in (Relation.WITHIN, Relation.WHOLLY_WITHIN)
        return f"{self.limit} {'of' if is_within else 'from'} {target}"

    def size(self, word: str) -> str:
        is_within = self.relation in (Relation.WITHIN, Relation.WHOLLY_WITHIN)
        return f"{'at most' if is_within else self.relation} {self.length} {word}"

    def for_the_whole(self) -> "Span":
        if self.relation.keeps_away or self.relation is Relation.WHOLLY_WITHIN:
            return self
        if self.relation is not Relation.WITHIN:
            raise UnreadError("is no limit on a whole base that Inchwise can check", self.said)
        return replace(self, relation=Relation.WHOLLY_WITHIN)

    def opposite(self, of_every_part: bool = False) -> "Span":
        if self.relation not in _OPPOSITES or self.is_negative:
            raise UnreadError("after a 'not' is no limit that Inchwise can check", self.said)
        relation = _OPPOSITES[self.relation]
        if of_every_part and not relation.keeps_away:
            if relation is not Relation.WITHIN:
                raise UnreadError("is no limit that Inchwise can check; say 'more than'", self.said)
            relation = Relation.WHOLLY_WITHIN
        return replace(self, relation=relation)

    def require_sure(self, aim: Aim) -> None:
        """Players write a bare distance both for "exactly" and for "at least"."""
        is_one = aim.is_just_one or aim.how in ("a", "one", "each", "different")
        is_any_edge = aim.noun == "edge" and aim.is_just_one and not aim.whose
        if not self.word and (is_any_edge or not (aim.is_a_place and is_one)):
            raise UnreadError("could mean exactly or at least; say which", self.said, aim.said)
        if self.relation is Relation.EXACTLY and aim.how == "nearest" and aim.noun != "edge":
            raise UnreadError("is no limit that Inchwise can check", self.said, aim.said)


def spans_of(condition: Node, before: Span | None) -> list[Span]:
    """Its one or two limits. A bare distance has the relation of the one ``before`` it."""
    spans: list[Span] = []
    for node in branches(condition, "span") or [condition]:
        if leaves(node, *_FIGURES):
            spans += _spans(node, condition, spans[-1] if spans else before, bool(spans))
    is_joined = leaves(condition, "AND", "BUT", "OR") or all(span.axis for span in spans)
    if len(branches(condition, "span")) > 1 and not is_joined:
        raise UnreadError("gives one distance in two parts; write it as one figure", condition)
    if leaves(condition, "ABOVE_OR_BELOW"):
        spans = [replace(span, axis="vertically") for span in spans]
    if leaves(condition, "NOT"):  # at least 6, but not more than 12
        spans[-1] = spans[-1].opposite()
    both = (word for node in condition.find_data("axes") for word in leaves(node, "AXIS"))
    axes = [_axis(word) for word in (*both, *leaves(condition, "AXIS"))]
    has_axes_twice = axes and any(span.axis for span in spans)
    if len(spans) > 2 or has_axes_twice or (len(axes) > 1 and len(spans) > 1):
        raise UnreadError("has more limits than Inchwise can match to their directions", condition)
    if len(spans) == 2 and spans[1].axis and not spans[0].axis:
        spans[0] = replace(spans[0], axis=spans[1].axis)
    return [replace(span, axis=axis) for span in spans for axis in axes] or spans


def _spans(node: Node, condition: Node, before: Span | None, same_target: bool) -> list[Span]:
    kinds, figures = kinds_in(node), leaves(node, *_FIGURES)
    axes = [_axis(word) for word in leaves(node, "AXIS") if node.data == "span"]
    words = [kind for kind in kinds if kind in _RELATIONS]
    words += ["OR_MORE"] if node is not condition and leaves(condition, "OR_MORE") else []
    if condition.data == "in_or_near":
        words = ["WITHIN"]
    if len(axes) > 1 or len(words) + len(figures) > 2:
        raise UnreadError("says two things of one distance", node)
    axis = axes[0] if axes else ""
    if len(figures) == 2:
        low, high = _length(figures[0], figures[1]), _length(figures[1])
        ends = (Relation.AT_LEAST, low), (Relation.WITHIN, high)
        return [Span(node, relation, length, axis, "BETWEEN") for relation, length in ends]
    length = _length(figures[0])
    if words:
        wholly = "WHOLLY" in kinds and words[0] == "WITHIN"
        relation = Relation.WHOLLY_WITHIN if wholly else _RELATIONS[words[0]]
        return [Span(node, relation, length, axis, words[0])]
    if before is None and leaves(condition, "OF"):
        raise UnreadError("has no word such as 'within' of its own", condition)
    if before is None or (condition.data in ("height", "width") and not same_target):
        return [Span(node, Relation.EXACTLY, length, axis)]
    fits = (before.word in ("WITHIN", "OUTSIDE")) == bool(leaves(condition, "OF"))
    if not before.length and not fits:  # within your half, 6 from the centre
        return [Span(node, Relation.EXACTLY, length, axis)]
    if before.is_between or not (fits or same_target):
        raise UnreadError("has no word such as 'within' or 'at least' of its own", condition)
    if before.axis and not axis:
        raise UnreadError(f"may or may not be measured {before.axis} too; say which", condition)
    return [replace(before, said=node, length=length, axis=axis)]


def _axis(word: Token) -> str:
    return word.split()[-1]


def _length(figure: Token, unit_of: Token | None = None) -> str:
    """In "between 6 and 12cm", the first figure has the unit of the second."""
    if figure.type in ("LENGTH", "MOVE"):
        return str(figure)
    unit = (unit_of or "").lstrip("0123456789 ./,-¼½¾") or '"'
    return f"{1 if figure.type == 'ONE' else figure}{unit}"

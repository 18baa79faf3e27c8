"""A statement as its clauses: each is a verb, and the conditions that follow it."""

from collections.abc import Collection
from dataclasses import dataclass, field

from lark import Token, Tree

from scenarios.rules.sentences.conditions import CONDITIONS, is_anywhere
from scenarios.rules.sentences.parsing import (
    Node,
    UnreadError,
    branches,
    kind_of,
    kinds_of,
    leaves,
    tokens_of,
)
from scenarios.rules.sentences.subjects import is_a_place, is_a_spot, require_the_subject

_JOINING = {"COMMA", "SEMICOLON", "AND", "OR", "NOR", "BUT", "NOT", "NEITHER", "EITHER", "EXCEPT"}
_NEGATING = ("NOT", "MAY_NOT", "NO", "NONE", "NEITHER", "NOR", "NEVER")
_KEEPING_AWAY = ("AT_LEAST", "MORE_THAN", "NO_NEARER", "NO_FARTHER", "OUTSIDE", "BEYOND")
_THINGS = ("NAME", "MARKER", "MODEL", "TERRAIN", "PLATFORM", "ANOTHER", "OTHER", "OTHERS", "ONE")
_VERB_AND_SUBJECT = ("inverted", "subject", "placer", "is_placed", "places", "holds", "object")


@dataclass
class Item:
    condition: Node
    before: list[str]  # the kinds of the words between it and the condition before

    def follows(self, *kinds: str) -> bool:
        return any(kind in self.before for kind in kinds)

    @property
    def negations(self) -> int:
        return sum(kind in ("NOT", "NEITHER", "EXCEPT", "NOR") for kind in self.before)

    def names_a_thing(self, or_just_one: bool = False) -> bool:
        """Whether it ends with some one of several things, which the next words may narrow down."""
        last = tokens_of(self.condition)[-1]
        targets = branches(self.condition, "targets")
        # In "the edge and the relic within 6 of it", the relic could be a second piece to place.
        is_alone = bool(targets) and not leaves(targets[0], "AND")
        is_named = is_alone and kinds_of(targets[0].children[-1])[0] in ("THE", "NAME")
        is_a_thing = last.type in _THINGS
        return is_a_thing and (or_just_one or last.endswith("s") or not is_named)


@dataclass
class Clause:
    words: list[Token]  # its subject and verb, and the word that joins it on
    link: str = ""  # the kind of that word
    items: list[Item] = field(default_factory=list)
    says_anywhere: bool = False

    @property
    def kinds(self) -> list[str]:
        return [word.type for word in self.words]

    @property
    def negations(self) -> int:
        return sum(kind in _NEGATING for kind in self.kinds)


def clauses_of(statement: Node) -> list[Clause]:
    clauses, between = [_first_clause(statement)], list[Token]()
    parts = statement.children
    for part, then in zip(parts, [*parts[1:], None], strict=True):
        last = clauses[-1]
        if isinstance(part, Token):
            is_an_opening = part is parts[0] and statement.data == "statement"  # however,
            between += [part] if part.type in _JOINING and not is_an_opening else []
        elif part.data == "except":
            between.append(tokens_of(part)[0].update("EXCEPT"))
        elif part.data in CONDITIONS and is_anywhere(part):
            last.says_anywhere = True
            goes_on = ("OR", "BUT") if last.items and part.data == "anywhere" else ()
            _allow_only(between, ("COMMA", "AND", "EITHER", *goes_on))
            between = [word for word in between if word.type == "EITHER" or last.items]
        elif part.data in CONDITIONS:
            if part.data == "height" and last.items and not between:
                _require_a_spots_height(last.items[-1].condition, part)
            last.items.append(Item(part, [word.type for word in between]))
            if len(last.items) == 1:
                _require_a_plain_start(last, between)
            between = []
        elif part.data == "clause":
            _allow_only(between, ("COMMA", "AND", "BUT"))
            for again in branches(part, "again"):
                require_the_subject(again, statement)
            clauses[-1:], between = _joined_on(part, last, then), []
    _allow_only(between, ("COMMA",))
    return clauses


def _first_clause(statement: Node) -> Clause:
    narrowing = {id(word) for node in statement.find_data("only_those") for word in tokens_of(node)}
    said = [word for node in branches(statement, *_VERB_AND_SUBJECT) for word in tokens_of(node)]
    clause = Clause([word for word in said if id(word) not in narrowing])
    clause.says_anywhere = any(map(is_a_spot, branches(statement, "object")))
    for holder in branches(statement, "holder"):  # each quarter has one
        if not is_a_place(holder):
            raise UnreadError("is not a place", holder)
        targets = Tree[Token]("targets", holder.children)
        area = Tree[Token]("area", [tokens_of(holder)[0].update("IN"), targets])
        clause.items.append(Item(area, []))
    return clause


def _allow_only(words: list[Token], kinds: Collection[str]) -> None:
    if odd := [word for word in words if word.type not in kinds]:
        raise UnreadError("joins nothing that Inchwise can check", *odd)


def _require_a_spots_height(before: Node, height: Node | Token) -> None:
    """The lowest floor of a tall ruin is "on a ruin at least 3 high", and is not that high."""
    kinds, has_floors = kinds_of(before), tokens_of(before)[-1] in ("ruin", "building", "tower")
    if has_floors and "ON_TOP" not in kinds and "HIGH" in kinds_of(height):
        raise UnreadError("could be the height of the spot, or of what is named before it", height)


def _require_a_plain_start(clause: Clause, before: list[Token]) -> None:
    _allow_only(before, _JOINING - {"OR", "NOR", *([] if clause.says_anywhere else ["EXCEPT"])})
    (item,) = clause.items
    is_plain = item.negations or kinds_of(item.condition)[0] in _KEEPING_AWAY
    if item.follows("BUT") and not is_plain:  # anywhere but in the ruin
        raise UnreadError("could mean only there, or not there; say which", *before, item.condition)


def _joined_on(node: Node, last: Clause, then: Node | Token | None) -> list[Clause]:
    """The last clause and the new one, or just one where the first "not" covers the second."""
    words = tokens_of(node)
    clause = Clause(words, words[0].type)
    is_relative = clause.link in ("THAT", "THAT_ONE")
    if "MAY" in clause.kinds and "ONLY" not in clause.kinds and not clause.negations:
        raise UnreadError("allows something, and does not say whether it must be so", node)
    if is_relative and last.items and not _is_about_the_spot(last, then):
        raise UnreadError("could be about what is placed, or about what is named before it", node)
    if clause.link == "UNLESS" and not last.negations:
        raise UnreadError("could allow it elsewhere or forbid it there; say 'or', or 'not'", node)
    is_covered = is_relative or clause.link in ("PROVIDED", "WITH") or words[1:2] == ["be"]
    if not (last.negations and is_covered):
        return [last, clause]
    if last.items:
        raise UnreadError("after a 'not' has two readings", node)
    return [Clause(last.words + words, last.link)]


def _is_about_the_spot(last: Clause, then: Node | Token | None) -> bool:
    """Whether "that is" is about where the thing goes: anywhere in your half that is..."""
    item = last.items[-1]
    if (tokens_of(item.condition)[-1].end_pos or 0) <= (last.words[-1].start_pos or 0):
        return True  # it comes straight after what is placed
    if item.condition.data == "surface" and then is not None and kind_of(then) == "height":
        _require_a_spots_height(item.condition, then)
        return kinds_of(item.condition)[-1] != "PLATFORM"  # which has a parse of its own
    return last.says_anywhere and not item.names_a_thing()

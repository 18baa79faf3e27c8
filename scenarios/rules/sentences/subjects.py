"""What a statement places or picks, and how many."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from lark import Token

from scenarios.rules.known_names import KNOWN_WORDS, TERRAIN_TAGS
from scenarios.rules.sentences.aims import singular
from scenarios.rules.sentences.parsing import (
    Node,
    UnreadError,
    branches,
    kinds_of,
    leaves,
    tokens_of,
)

TERRAIN_NOUNS = (*TERRAIN_TAGS, "forest")
PEOPLE = ("PLAYER", "ROLE", "WINNER", "LOSER", "PRIORITY")
_NOUNS = ("NAME", "MARKER", "MODEL", "TERRAIN", "GROUP", "PLATFORM", "EDGE")
_PARTS = ("top", "bottom", "front", "back", "rear", "tip", "head", "foot", "end", "face", "side")
_PLACES = ("CENTRE", "CENTRE_LINE", "CORNER", "QUARTER", "HALF", "ZONE", "TERRITORY", "FLOOR")


@dataclass(frozen=True)
class Subject:
    noun: str  # in the singular, without "marker" or "token"; empty for "it" or "each"
    head: str  # the kind of its last noun
    kinds: frozenset[str]  # of all its words
    count: int | None = None
    at_least: int | None = None  # where the number may vary, up to `count` if there is one
    is_plural: bool = False
    owner: str = ""  # as in "the attacker's fighters"
    ordinal: str = ""  # such as "first"
    is_general: bool = False  # its count is for each player, or it is "a" marker and so any
    is_narrowed: bool = False  # by words after it: "models that have this rule"
    is_a_list: bool = False  # these are of only the first of several things

    @property
    def words(self) -> str:
        """As a target would name its kind."""
        generic = {"MODEL": "fighter", "GROUP": "fighter", "TERRAIN": "terrain"}.get(self.head)
        noun = " ".join(filter(None, [self.noun, generic])) or "marker"
        return f"{self.owner}'s {noun}" if self.owner else noun

    @property
    def is_terrain(self) -> bool:
        return self.head == "TERRAIN" or (self.head == "NAME" and self.noun in TERRAIN_NOUNS)

    @property
    def is_some(self) -> bool:
        """Whether it is only some of its kind: "the first", "two more"."""
        return bool(self.kinds & {"FIRST", "OTHER", "OTHERS", "ANOTHER", "MORE"})

    def is_again(self, first: "Subject") -> bool:
        """Whether it is the thing of the statement before, and all of it."""
        is_counted = self.count is not None and "NO" not in self.kinds
        is_alike = self.noun in ("", first.noun) and _could_be(self.head, first.head)
        return is_alike and not (self.is_some or first.is_some or is_counted)


def _could_be(head: str, first: str) -> bool:
    return head in ("", first) or {head, first} in ({"MARKER", "NAME"}, {"MODEL", "GROUP"})


def is_a_pick(statement: Node) -> bool:
    verbs = {kind for node in branches(statement, "places") for kind in kinds_of(node)}
    return bool(verbs & {"PICK", "PICKING"}) and not branches(statement, "put_there")


def is_a_spot(thing: Node) -> bool:
    """As in "pick a point, and place the marker there"."""
    return tokens_of(thing)[-1] in ("point", "spot", "location")


def is_a_place(phrase: Node | Token) -> bool:
    """Unlike "in this unit" or "the Watcher in the Water"."""
    words = tokens_of(phrase)
    is_terrain = words[-1].type in ("TERRAIN", "PLATFORM") or singular(words[-1]) in KNOWN_WORDS
    return is_terrain or bool({*kinds_of(phrase)} & {*_PLACES}) or words[0].type in ("A", "ANY")


def subject_of(statement: Node) -> Subject:
    for placer in branches(statement, "placer"):
        if {*kinds_of(placer)} & {*_PLACES, "EDGE"}:
            raise UnreadError("is not somebody who places", placer)
    later = [each for node in branches(statement, "put_there") for each in branches(node, "object")]
    things = later or branches(statement, "subject", "object")
    if not things:  # there must be 6" between any two markers
        ends = [phrase for gap in branches(statement, "gap") for phrase in branches(gap, "phrase")]
        return subject_in([w for end in ends for w in tokens_of(end) if w.type != "NUMBER"])
    phrases = branches(things[0], "phrase")
    if leaves(things[0], "IN") and is_a_place(phrases[-1]) and len(phrases) > 1:
        raise UnreadError("is about only some of them", things[0])  # another parse has that
    words = tokens_of(phrases[0] if phrases and not leaves(things[0], "OF") else things[0])
    verbs = [kinds_of(node) for node in branches(statement, "is_placed")]
    if verbs == [["SET_UP"]] and words[-1].type not in (*PEOPLE, "GROUP"):
        raise UnreadError("has no verb such as 'must be'", statement)  # remove markers set up in
    if leaves(things[0], "AND") and not all(kinds_of(p)[-1] in _NOUNS[:-2] for p in phrases):
        raise UnreadError("is not a list of things that are placed", things[0])
    if _is_no_thing(words, is_a_pick(statement)) or (
        things[0].data == "object" and _goes_on(words)
    ):
        raise UnreadError("is not a thing that is placed", things[0])
    placers = {str(word) for node in branches(statement, "placer") for word in tokens_of(node)}
    is_general = words[0] in ("a", "an") or bool(placers & {"each", "both", "players"})
    is_a_list = bool(leaves(things[0], "AND"))
    is_narrowed = len(phrases) > 1
    return replace(
        subject_in(words), is_general=is_general, is_a_list=is_a_list, is_narrowed=is_narrowed
    )


def require_the_subject(again: Node, statement: Node) -> None:
    """In "so that no model is", the model must be what the statement places."""
    said = subject_in(tokens_of(again))
    if said.head and statement.data == "statement":
        first = subject_of(statement)
        if not (_could_be(said.head, first.head) and {*said.noun.split()} <= {*first.noun.split()}):
            raise UnreadError("is not what the sentence places", again)
        if said.head == "NAME" and not first.noun:
            raise UnreadError("is not what the sentence places", again)


def _is_no_thing(words: list[Token], may_be_an_edge: bool) -> bool:
    """A place, or a part of a thing. Its centre is one that a rule can measure from."""
    places = {*_PLACES, *([] if may_be_an_edge else ["EDGE"])}
    kinds = [word.type for word in words]
    ends_in_one = kinds[-1] in places and kinds[-2:] != ["POSSESSIVE", "CENTRE"]
    is_a_part = any(a in _PARTS and b == "of" for a, b in pairwise(words))
    is_of_a_place = any(a in places - {"CENTRE"} and b == "OF" for a, b in pairwise(kinds))
    return ends_in_one or is_of_a_place or is_a_part


def _goes_on(words: list[Token]) -> bool:
    """Such as "a marker north of the ruin", where a word after the noun could say where."""
    return any(
        (a in ("MARKER", "MODEL", "TERRAIN") and b in ("NAME", "COMPASS", "LONG"))
        or (a in ("COMPASS", "LONG") and b == "OF")
        for a, b in pairwise(word.type for word in words)
    )


def subject_in(words: list[Token]) -> Subject:
    start = max((n + 1 for n, word in enumerate(words) if word.type == "POSSESSIVE"), default=0)
    nouns = [w.update("NAME") if w.type == "KEEP" else w for w in words[start:]]
    nouns = [word for word in nouns if word.type in _NOUNS]
    names = [str(word) for word in nouns if word.type == "NAME"]
    is_plural = bool(nouns) and any(singular(word) != word for word in nouns[-1].split())
    if names and nouns[-1].type == "NAME":
        names[-1] = singular(names[-1])
    head = nouns[-1].type if nouns else ""
    owner = str(words[start - 2]) if start > 1 else ""
    kinds = frozenset(word.type for word in words)
    ordinal = next((str(word) for word in words[start:] if word.type == "FIRST"), "")
    return Subject(" ".join(names), head, kinds, *_counts(words), is_plural, owner, ordinal)


def _counts(words: list[Token]) -> tuple[int | None, int | None]:
    for before, word in pairwise([None, *words]):
        assert word is not None
        if word.type == "DICE":
            faces, *added = map(int, re.findall(r"\d+", word))
            return faces + sum(added), 1 + sum(added)
        if word.type in ("FIGURE", "NUMBER"):
            if not (word.isdecimal() and len(word) < 6 and int(word)):
                raise UnreadError("is not a number of things", word)
            if before and before.type == "AT_LEAST":
                return None, int(word)
            return int(word), 0 if before and before.type == "AT_MOST" else None
        if word.type == "ONE":
            return (1, None) if word == "one" else (None, 1)
        if word.type in ("A", "ANOTHER"):
            return (None, 1) if word == "some" else (1, None)
    return None, None

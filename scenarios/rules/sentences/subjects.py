"""What a statement places or picks, and how many."""

import re
from dataclasses import dataclass
from itertools import pairwise

from lark import Token

from scenarios.rules.known_names import KNOWN_WORDS
from scenarios.rules.sentences.aims import singular
from scenarios.rules.sentences.parsing import Node, UnreadError, branches, leaves, tokens_of

_NOUNS = ("NAME", "MARKER", "MODEL", "TERRAIN", "GROUP", "PLATFORM", "EDGE")
_PEOPLE = ("PLAYER", "ROLE", "WINNER", "LOSER", "PRIORITY")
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

    @property
    def words(self) -> str:
        """As a target would name its kind."""
        generic = {"MODEL": "fighter", "GROUP": "fighter", "TERRAIN": "terrain"}.get(self.head)
        noun = " ".join(filter(None, [self.noun, generic])) or "marker"
        return f"{self.owner}'s {noun}" if self.owner else noun

    def is_again(self, first: "Subject") -> bool:
        """Whether it is the thing of the statement before, and all of it."""
        is_a_part = {"FIRST", "OTHER", "OTHERS", "ANOTHER", "MORE"} & (self.kinds | first.kinds)
        is_counted = self.count is not None and "NO" not in self.kinds
        return self.noun in ("", first.noun) and not (is_a_part or is_counted)


def subject_of(statement: Node) -> Subject:
    found = branches(statement, "subject", "object")
    if not found:  # there must be 6" between any two markers
        gaps = [phrase for gap in branches(statement, "gap") for phrase in branches(gap, "phrase")]
        return subject_in([w for p in gaps for w in tokens_of(p) if w.type != "NUMBER"])
    for placer in branches(statement, "placer"):
        if any(word.type in (*_PLACES, "EDGE") for word in tokens_of(placer)):
            raise UnreadError("is not somebody who places", placer)
    phrases = branches(found[0], "phrase")
    words = tokens_of(phrases[0] if phrases else found[0])
    is_picked = any(
        w.type.startswith("PICK") for v in branches(statement, "places") for w in tokens_of(v)
    )
    places = _PLACES if is_picked else (*_PLACES, "EDGE")
    last = tokens_of(found[0])[-2:]
    if last[-1].type in places and [word.type for word in last] != ["POSSESSIVE", "CENTRE"]:
        raise UnreadError("is not a thing that is placed", found[0])
    if any(a.type in places and a.type != "CENTRE" and b == "of" for a, b in pairwise(words)):
        raise UnreadError("is not a thing that is placed", found[0])
    if leaves(found[0], "IN") and is_a_place(phrases[-1]):
        raise UnreadError("is about only some of them", found[0])
    if found[0].data == "object" and _has_a_second_thing(words):
        raise UnreadError("is not just a thing that is placed", found[0])
    return subject_in(words)


def is_a_place(phrase: Node) -> bool:
    """Unlike "in this unit" or "the Watcher in the Water"."""
    words = tokens_of(phrase)
    is_terrain = words[-1].type in ("TERRAIN", "PLATFORM") or singular(words[-1]) in KNOWN_WORDS
    return is_terrain or words[-1].type in _PLACES or words[0].type in ("A", "ANY")


def _has_a_second_thing(words: list[Token]) -> bool:
    """Such as "a marker north of the ruin", where an unknown word could say where."""
    kinds = [word.type for word in words]
    heads = [n for n, kind in enumerate(kinds) if kind in ("MARKER", "MODEL", "TERRAIN")]
    after = kinds[heads[0] + 1 :] if heads else []
    if after and after[0] in ("NAME", "COMPASS", "LONG"):
        return True
    return any(a in ("COMPASS", "LONG") and b == "OF" for a, b in pairwise(kinds))


def subject_in(words: list[Token]) -> Subject:
    kinds = frozenset(word.type for word in words)
    start = max((n + 1 for n, word in enumerate(words) if word.type == "POSSESSIVE"), default=0)
    nouns = [word for word in words[start:] if word.type in _NOUNS]
    names = [str(word) for word in nouns if word.type == "NAME"]
    is_plural = bool(nouns) and any(singular(word) != word for word in nouns[-1].split())
    if names and nouns[-1].type == "NAME":
        names[-1] = singular(names[-1])
    head = nouns[-1].type if nouns else ""
    owner = str(words[start - 2]) if start > 1 else ""
    return Subject(" ".join(names), head, kinds, *_counts(words), is_plural, owner)


def _counts(words: list[Token]) -> tuple[int | None, int | None]:
    for n, word in enumerate(words):
        before = words[n - 1].type if n else ""
        if word.type == "DICE":
            faces, *added = map(int, re.findall(r"\d+", word))
            return faces + sum(added), 1 + sum(added)
        if word.type in ("FIGURE", "NUMBER"):
            if not word.isdecimal():
                raise UnreadError("is not a number of things", word)
            if before == "AT_LEAST":
                return None, int(word)
            return int(word), 0 if before == "AT_MOST" else None
        if word.type == "ONE":
            return (1, None) if word == "one" else (None, 1)
        if word.type in ("A", "ANOTHER") and word != "some":
            return 1, None
    return None, None

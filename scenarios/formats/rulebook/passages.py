"""Pasted text as headings and sentences, with the slips of a scanner mended."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from scenarios.rules.sentences.words import tidied, vocabulary

_LIST_MARK = re.compile(r"^(?:[-•*·▪◦]|\d+[.):]|#+)\s+")
_ENDS = re.compile(r"""(?:[.!?:]["”’']?|\))$""")
_BREAK = re.compile(r"(?<=[.!?])\s+(?=[A-Z0-9“\"(\[])|(?<=[.!?][”)])\s+(?=[A-Z])")
_LABEL = re.compile(
    r"^(?i:objectives?|set.?up|terrain|treasure|victory|markers|mission): (?=[A-Z]\w* \S+ \w)"
)
_GOES_ON = re.compile(r"(?i)(?:and|or|but|not|in|on|at|from|within|wholly|outside|more|less)\b")
_LONGEST_HEADING = 60
# Only words that set no limit are ever mended, so that a wrong guess cannot change a rule.
_MENDABLE = (
    *("player", "players", "platform", "anywhere", "battlefield", "roll", "alternate"),
    *("objective", "objectives", "treasure", "attacker", "defender", "starting", "placing"),
)


class Passage(NamedTuple):
    text: str
    line: int
    paragraph: int
    is_heading: bool = False


def passages_of(text: str) -> Iterator[Passage]:
    for number, lines in enumerate(_paragraphs(text)):
        whole = " ".join(line for _, line in lines)
        is_short = len(whole) <= _LONGEST_HEADING and not re.match(r"[a-z]|AND |OR ", whole)
        if is_short and not re.search(r"[.!?,]|\d ?[\"”]|: ", whole):
            yield Passage(whole.rstrip(":"), lines[0][0], number, is_heading=True)
            continue
        start = 0
        for sentence in _BREAK.split(whole):
            start = whole.index(sentence, start)
            bare = sentence[1:-1] if re.fullmatch(r"\([^()]*\)", sentence) else sentence
            yield Passage(_LABEL.sub("", bare), _line_at(start, lines), number)


def _paragraphs(text: str) -> Iterator[list[tuple[int, str]]]:
    """Text from a PDF breaks its lines in mid-sentence, and those are joined again."""
    lines: list[tuple[int, str]] = []
    in_a_list = after_a_gap = False
    for number, written in enumerate(text.splitlines(), 1):
        line = tidied(written)
        if not (bare := _LIST_MARK.sub("", line)):
            after_a_gap = True
            continue
        last = lines[-1][1] if lines else "."
        after_a_gap |= in_a_list  # an item needs no full stop
        in_a_list = bare != line and bare[0].islower() and (in_a_list or last.endswith(":"))
        if in_a_list:
            lines[-1] = lines[-1][0], _before_an_item(last)
        elif bare != line or not _runs_on(last, line, len(lines) > 1, after_a_gap):
            yield from filter(None, [lines])
            lines = []
        elif re.search(r"[a-z]-$", last):
            half, _, bare = bare.partition(" ")
            is_hyphenated = ((last.rpartition(" ")[2] + half).casefold(),) in vocabulary()
            lines[-1] = lines[-1][0], (last if is_hyphenated else last[:-1]) + half
        lines += [(number, bare)] if bare else []
        after_a_gap = False
    yield from filter(None, [lines])


def _before_an_item(last: str) -> str:
    """The items of a list must all hold, unless they end with a word that joins them."""
    if last.endswith(":") or last.split()[-1] in ("and", "or"):
        return last.removesuffix(":")
    return last.rstrip(".,;") + ", and"


def _runs_on(last: str, line: str, is_inside: bool, after_a_gap: bool) -> bool:
    if _ENDS.search(last):
        return False
    if line[0].islower() or last.split()[-1] in ("the", "of", "a", "and", "than", "in", "from"):
        return True
    in_mid_sentence = is_inside or len(last) > _LONGEST_HEADING or last[-1] == ","
    in_mid_sentence |= bool(_GOES_ON.match(line))
    return not after_a_gap and (in_mid_sentence or not line[0].isupper())


def _line_at(offset: int, lines: list[tuple[int, str]]) -> int:
    for number, line in lines:
        offset -= len(line) + 1
        if offset < 0:
            return number
    return lines[-1][0]


def mended(sentence: str) -> tuple[str, list[str]]:
    """The sentence, and each change that was made to it."""
    changes: list[str] = []

    def change(old: str, new: str) -> str:
        changes.extend([f"'{old}' as '{new}'"] if old != new else [])
        return new

    def word(found: re.Match[str]) -> str:
        old = found[0].casefold()
        if (old,) in vocabulary() or {old, old.removesuffix("s")}.intersection(_MENDABLE):
            return found[0]
        close = get_close_matches(old, [w for w in _MENDABLE if w[0] == old[0]], 1, 0.87)
        return change(found[0], close[0]) if close else found[0]

    sentence = re.sub(r"[A-Za-z]\w{4,}", word, sentence)
    sentence = re.sub(
        r"\b(?!ate)a[a-z]e(?= placed)|\bar[a-z](?= placed)", lambda m: change(m[0], "are"), sentence
    )
    sentence = re.sub(r"\b(or|and|the|of|a) \1\b", lambda m: change(m[0], m[1]), sentence)
    return re.sub(r"(?<=[a-z]{3})\.(?= [a-z])", ",", sentence), changes

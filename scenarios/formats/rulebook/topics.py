"""Which sentences of a scenario are about its setup, and which about play."""

import re
from collections.abc import Container

from scenarios.board import MARKER_KINDS
from scenarios.rules.sentences.aims import singular
from scenarios.rules.sentences.subjects import TERRAIN_NOUNS
from scenarios.rules.sentences.words import Word

_BEFORE_PLAY = re.compile(
    r"(?i)^(?:before (?!each|every|a )|at the (?:start|beginning) of the (?:battle|game)(?! round)"
    r"|during (?:set.?up|deployment)|(?:after|once|when) [^,]*(?:deploy|terrain|set up|setting up))"
)
_IN_PLAY = re.compile(
    r"(?i)\b(?:during the (?:battle|game)|(?:battle|game) ends,|at the end of|activation|phase"
    r"|(?:battle|each|every|first|second|third|fourth|fifth|final|last|the) round|rounds? \d"
    r"|(?:each|every|their|your|first|second|third|the) turn|turn \d|as an? (?:special )?action"
    r"|(?:when|whenever|if|after) an? (?:\w+ )?(?:fighter|model|unit|figure|godbreaker))\b"
)
_ROLL = re.compile(r"(?i)\broll(?:s|ing)? (?:an? |one |two |on |\d*d\d)|^on an? (?:roll of )?\d")
_SCORING = re.compile(r"(?i)\b(?:control|scor|win|victor|carr(?:y|i)|pick(?:s|ed|ing)? up|captur)")
_PLACING = re.compile(r"plac|set(?:s|ting)? up|puts?$|deploy|position|scatter")
_DETERMINERS = ("THE", "A", "THIS", "THAT_ONE", "YOUR", "ANY", "IN", "OF")
_ON_THE_TABLE = {
    *("MARKER", "TERRAIN", "LENGTH", "TABLE", "CENTRE", "CENTRE_LINE", "EDGE", "CORNER", "ZONE"),
    *("QUARTER", "HALF", "PLATFORM", "FIGURE", "NUMBER", "DICE", "NO_MANS_LAND"),
}
_WHERE = {*_ON_THE_TABLE, "IN", "ON", "WITHIN", "TOUCHING", "OUTSIDE"} - {"MARKER", "FIGURE"}


def is_before_play(sentence: str) -> bool:
    return bool(_BEFORE_PLAY.match(sentence))


def is_in_play(sentence: str) -> bool:
    return not is_before_play(sentence) and bool(_IN_PLAY.search(sentence))


def has_a_roll(sentence: str) -> bool:
    return bool(_ROLL.search(sentence))


def is_a_setup_heading(heading: str) -> bool:
    return bool(
        re.search(r"(?i)set.?up|deploy|terrain|objective|marker|treasure|battlefield", heading)
    )


def places_something(words: list[Word]) -> bool:
    verbs = [
        n
        for n, word in enumerate(words)
        if word.kind in ("PLACE", "PLACED", "PLACING", "SET_UP") and _PLACING.match(word.value)
    ]
    has_a_verb = any(n == 0 or words[n - 1].kind not in _DETERMINERS for n in verbs)
    return has_a_verb and any(w.kind in _ON_THE_TABLE or _is_placed_kind(w, ()) for w in words)


def is_about_the_setup(sentence: str, words: list[Word], placed: Container[str]) -> bool:
    """``placed`` has the kinds that earlier sentences place. It errs towards yes."""
    if places_something(words) or _picks_something(words):
        return True
    kinds = {word.kind for word in words}
    if _SCORING.search(sentence) or not kinds & _WHERE:
        return False
    first = next(
        (word for word in words if word.kind in ("NAME", "MARKER", "TERRAIN", "MODEL")), None
    )
    is_about_one = first is not None and _is_placed_kind(first, placed)
    must = bool(kinds & {"MUST", "MAY", "MAY_NOT"})
    return (is_about_one and (must or "LENGTH" in kinds)) or (
        bool(placed) and goes_on(words) and (must or "LENGTH" in kinds)
    )


def goes_on(words: list[Word]) -> bool:
    """Whether it opens like more about the last thing: "Each must", "It is", "If there is no"."""
    return bool(words) and words[0].kind in ("EACH", "IT", "THIS", "ALL", "NO", "NONE", "IF")


def is_about_models(words: list[Word], placed: Container[str]) -> bool:
    """Whether a model is named before any marker or distance is."""
    for word in words:
        if word.kind in ("MODEL", "GROUP") or (word.value in ("them", "him") and not placed):
            return True
        if word.kind in ("LENGTH", "WITHIN", "MARKER", "TERRAIN") or _is_placed_kind(word, placed):
            return False
    return False


def _picks_something(words: list[Word]) -> bool:
    for n, word in enumerate(words):
        if word.kind in ("PICK", "PICKING"):
            nouns = (
                w
                for w in words[n + 1 : n + 7]
                if w.kind in ("UP", "MODEL", "GROUP", "EDGE") or _is_picked(w)
            )
            first = next(nouns, None)
            if first and first.kind not in ("UP", "MODEL", "GROUP"):
                return True
    return False


def _is_picked(word: Word) -> bool:
    return word.kind in ("PLATFORM", "QUARTER", "HALF", "CORNER") or _is_placed_kind(word, ())


def _is_placed_kind(word: Word, placed: Container[str]) -> bool:
    noun = singular(word.value)
    is_known = noun in (*MARKER_KINDS, *TERRAIN_NOUNS) or noun in placed
    return word.kind in ("MARKER", "TERRAIN") or (word.kind == "NAME" and is_known)

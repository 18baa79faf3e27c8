"""What a sentence of a scenario is about. A doubt counts for the setup, which refuses it."""

import re
from collections.abc import Container
from itertools import pairwise, takewhile

from scenarios.board import MARKER_KINDS
from scenarios.rules.sentences.aims import singular
from scenarios.rules.sentences.reading import without_its_time
from scenarios.rules.sentences.subjects import TERRAIN_NOUNS
from scenarios.rules.sentences.words import Word

_BEFORE_PLAY = re.compile(
    r"(?i)^(?:before (?!each|every|a )|at the (?:start|beginning) of the (?:battle|game)(?! round)"
    r"|during (?:set.?up|deployment)|(?:after|once|when) [^,]*(?:deploy|terrain|set up|setting up))"
)
_IN_PLAY = re.compile(
    r"(?i)\b(?:(?:during|after) the (?:battle|game)|(?:battle|game) ends,|at the end of|activation"
    r"|phase|(?:battle|each|every|first|second|third|fourth|fifth|final|last|the) round|rounds? \d"
    r"|(?:each|every|their|your|first|second|third|the) turn|turn \d|as an? (?:special )?action"
    r"|whenever|(?:when|if|after) an? (?:\w+ )?(?:fighter|model|unit|figure))\b"
)
_ROLL = re.compile(r"(?i)\broll(?:s|ing)? (?:an? |one |two |on |\d*d\d)|^on an? (?:roll of )?\d")
_SCORING = re.compile(
    r"(?i)\b(?:control(?:s|led|ling)?(?! [a-z]+s?\b must)|scor\w+|wins?|victor\w+|carr(?:y|ie)\w*"
    r"|pick(?:s|ed|ing)? up|captur\w+|worth|seiz\w+|holds?|experience|points"
    r"|(?:battle|game) (?:ends|lasts))\b"
)
_SETUP_HEADING = re.compile(r"(?i)set.?up|deploy|terrain|objective|marker|treasure|battlefield")
_PLAY_HEADING = re.compile(r"(?i)rules?\b|victory|scor|ending|winning|reward|experience|primary")
_AMENDS = re.compile(
    r"(?i)\b(?:the same|likewise|repeat|instead|exempt|before th|add \w+ more|off.limits)\b"
)
_HINTS = re.compile(
    r"(?i)\b(?:otherwise|failing|except|swaps?|moves?|another|additional|extra|apart|distance"
    r"|(?:goes|go|places?) first|alternat\w+|take turns|forbidden|prohibited|discard\w*"
    r"|remove\w*|(?:is|are) used|horizontal\w*|vertical\w*|places (?:it|them|the))\b"
)
_PLACING = re.compile(r"plac|set(?:s|ting)? up|puts?$|deploy|position|scatter")
_VERBS = ("PLACE", "PLACED", "PLACING", "SET_UP")
_DETERMINERS = ("THE", "A", "THIS", "THAT_ONE", "YOUR", "ANY", "IN", "OF")
_PLACES = {
    *("CENTRE", "CENTRE_LINE", "EDGE", "CORNER", "ZONE", "TERRITORY", "QUARTER", "HALF"),
    *("PLATFORM", "FLOOR", "NO_MANS_LAND", "LENGTH"),
}
_COUNTS = {"FIGURE", "NUMBER", "DICE", "ONE"}
_SO_MANY = (*_COUNTS, "A", "AT_MOST", "AT_LEAST", "TOTAL")
_MODALS = {"MUST", "MAY", "MAY_NOT"}


def is_before_play(sentence: str) -> bool:
    return bool(_BEFORE_PLAY.match(sentence))


def is_in_play(sentence: str) -> bool:
    return not is_before_play(sentence) and bool(_IN_PLAY.search(sentence))


def says_when_it_ends(sentence: str) -> bool:
    return bool(re.search(r"(?i)\b(?:battle|game) (?:ends|lasts)\b", sentence))


def says_who_starts(sentence: str) -> bool:
    return bool(re.search(r"(?i)\b(?:goes|places|chooses) (?:the )?first\W*$", sentence))


def has_a_roll(sentence: str) -> bool:
    return bool(_ROLL.search(sentence))


def is_a_setup_heading(heading: str) -> bool:
    return bool(_SETUP_HEADING.search(heading))


def is_a_play_heading(heading: str) -> bool:
    return bool(_PLAY_HEADING.search(heading)) and not is_a_setup_heading(heading)


def places_something(words: list[Word]) -> bool:
    """Flavour text hides and scatters things too, but not in a place that a rule could name."""
    kinds = [word.kind for word in words]
    verbs = [n for n, kind in enumerate(kinds) if kind in (*_VERBS, "STAND", "THERE")]
    verbs = [n for n in verbs if n == 0 or kinds[n - 1] not in _DETERMINERS]
    if any(kinds[n] in _VERBS and _PLACING.match(words[n].value) for n in verbs):
        is_named = any(_is_a_piece(word, ()) for word in words)
        return is_named or not {*_PLACES, *_COUNTS, "TABLE"}.isdisjoint(kinds)
    return any("TABLE" in kinds[n:] and _PLACES.intersection(kinds[n:]) for n in verbs) and not (
        {"MODEL", "GROUP"}.intersection(kinds)
    )


def is_about_the_setup(sentence: str, words: list[Word], placed: Container[str]) -> bool:
    """``placed`` has the kinds that earlier sentences place."""
    if places_something(words) or _picks_something(words):
        return True
    kinds = {word.kind for word in words}
    if _is_scoring(sentence, words):
        return False
    is_counted = any(a.kind in _COUNTS and _is_a_piece(b, ()) for a, b in pairwise(words))
    if is_counted and kinds & {*_PLACES, *_VERBS, "TABLE"}:
        return True
    opening = [word.kind for word in without_its_time(words)[:2]]  # mark a river
    is_an_order = opening[:1] == ["NAME"] and {*opening} & {*_COUNTS, "A"}
    if is_an_order and kinds & _PLACES and not has_a_roll(sentence):
        return True
    first = next((w for w in words if w.kind in ("NAME", "MARKER", "TERRAIN", "MODEL")), None)
    is_about_one = first is not None and _is_a_piece(first, placed)
    is_listed = bool(re.match(r"[\w ]+: ", sentence) and kinds & {*_COUNTS, "LENGTH"})  # Tokens: 4
    says_where = "LENGTH" in kinds or (kinds & _MODALS and kinds & {*_PLACES, "IN", "ON"})
    return (is_about_one and is_listed) or bool(
        says_where and (is_about_one or (placed and goes_on(words)))
    )


def may_bear_on_the_setup(sentence: str, words: list[Word]) -> bool:
    """For a sentence among those of the setup, where much less will do."""
    kinds = [word.kind for word in words]
    goes_somewhere = any(
        kind in (*_VERBS, "STAND") and {"IN", "ON", "AT"}.intersection(kinds[n : n + 5])
        for n, kind in enumerate(kinds)
    )
    is_cued = not {*_PLACES, *_MODALS, "ANYWHERE", "PICK", "KEEP"}.isdisjoint(kinds)
    is_cued |= bool(_HINTS.search(sentence))
    return goes_somewhere or amends(sentence) or (is_cued and not _is_scoring(sentence, words))


def amends(sentence: str) -> bool:
    """Whether it changes what an earlier sentence said."""
    return bool(_AMENDS.search(sentence)) and not re.search(r"(?i)\bscor|victory", sentence)


def _is_scoring(sentence: str, words: list[Word]) -> bool:
    """Unless it also says where something must be."""
    found = _SCORING.search(sentence)
    before = {word.kind for word in words if found and word.start < found.start()}
    goes_on_to = re.search(r"(?i)\b(?:and|but) (?:must|should|may|can)[^.]*\bbe\b", sentence)
    is_then_a_rule = goes_on_to and any(
        w.kind in _PLACES for w in words if w.start > goes_on_to.end()
    )
    return bool(found) and not ((before & _MODALS and before & _PLACES) or is_then_a_rule)


def is_any_terrain(words: list[Word]) -> bool:
    """Whether it says only to set up the table, with no number and no place."""
    kinds = {word.kind for word in words}
    names_it = "TABLE" in kinds or any(word.value in ("terrain", "scenery") for word in words)
    pieces = [word for word in words if _is_a_piece(word, ()) and word.kind != "TERRAIN"]
    things = any(a.kind in ("A", "THE") and b.kind == "NAME" for a, b in pairwise(words[:4]))
    says_more = kinds & {*_PLACES, *_COUNTS, "NOT", "NO", "BE", "IT"} or pieces or things
    return names_it and not says_more and "ON" not in kinds


def goes_on(words: list[Word]) -> bool:
    """Whether it opens like more about the last thing: "Each must", "It is", "If there is no"."""
    first = next((w.kind for w in words if w.kind not in ("THEN", "ALSO", "BUT", "COMMA")), "")
    return first in ("EACH", "IT", "THIS", "ALL", "BOTH", "NO", "NONE", "NEITHER", "IF")


def is_about_models(words: list[Word], placed: Container[str]) -> bool:
    """Whether a model is named before any marker, place or distance is."""
    if _places_a_name(words) or may_place_models(words) or not words:
        return False
    for word, then in zip(words, [*words[1:], None], strict=True):
        is_in_a_name = then and _is_a_piece(then, placed)  # a gang relic
        if word.kind in ("MODEL", "GROUP") and not is_in_a_name:
            return True
        if word.value in ("them", "him") and not placed:
            return True
        if word.kind in (*_PLACES, "WITHIN") or _is_a_piece(word, placed):
            break
    is_a_player = {"PLAYER", "ROLE", "WINNER", "LOSER"}.intersection(w.kind for w in words[:4])
    deploys = any(word.value in ("deploy", "deploys", "sets up") for word in words)
    return bool(is_a_player and deploys) and not any(_is_a_piece(word, placed) for word in words)


def _places_a_name(words: list[Word], after: Container[str] = _SO_MANY) -> bool:
    """ "Three cottages" may be models for all that a word shows, but are not to be passed over."""
    kinds = [word.kind for word in words]
    for n, (verb, which) in enumerate(pairwise(kinds)):
        nouns = [*takewhile({*_COUNTS, "NAME", "GROUP", "MODEL"}.__contains__, kinds[n + 2 :])]
        if verb in _VERBS and which in after and nouns[-1:] == ["NAME"] and "MODEL" not in nouns:
            return True
    return False


def may_place_models(words: list[Word]) -> bool:
    """Whether it deploys something that is not known to be a model, a marker or terrain."""
    verbs = {word.value for word in words}
    is_deployed = verbs & {"deploy", "deploys"} and _places_a_name(words)
    is_set_up = "sets up" in verbs and _places_a_name(words, ["THE"])
    return bool(is_deployed or is_set_up) and not places_a_piece(words, ())


def places_a_piece(words: list[Word], placed: Container[str]) -> bool:
    """Whether a marker or terrain is what one of its verbs places, whatever else it is about."""
    words = without_its_time(words)
    for n, word in enumerate(words):
        is_a_verb = word.kind in _VERBS and _PLACING.match(word.value)
        is_passive = n > 0 and words[n - 1].kind == "BE"
        near = words[max(n - 4, 0) : n] if is_passive else words[n + 1 : n + 4]
        is_of_models = any(each.kind in ("MODEL", "GROUP") for each in near)
        if is_a_verb and not is_of_models and names_a_piece(near, placed):
            return True
    return False


def names_a_piece(words: list[Word], placed: Container[str]) -> bool:
    """Before it says where."""
    start = takewhile(lambda word: word.kind not in (*_PLACES, "WITHIN", "IN", "ON"), words)
    return any(_is_a_piece(word, placed) for word in start)


def _picks_something(words: list[Word]) -> bool:
    picked = ("EDGE", "PLATFORM", "QUARTER", "HALF", "CORNER")
    for n in (n for n, word in enumerate(words) if word.kind in ("PICK", "PICKING")):
        for word in words[n + 1 : n + 7]:
            if word.kind in ("UP", "MODEL", "GROUP"):
                break
            if word.kind in picked or _is_a_piece(word, ()):
                return True
    return False


def _is_a_piece(word: Word, placed: Container[str]) -> bool:
    noun = singular(word.value)
    is_known = noun in (*MARKER_KINDS, *TERRAIN_NOUNS) or noun in placed
    return word.kind in ("MARKER", "TERRAIN") or (word.kind == "NAME" and is_known)

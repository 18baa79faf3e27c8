"""Refusals in a player's words, for someone who has never seen a file."""

import re
from itertools import pairwise

from geometry import EDGES
from scenarios.model import VERBS
from scenarios.schema.error_messages import MISSING, NO_SUCH_KEY
from scenarios.text import Fault, InputError, KeyPath

# What a player calls the value under a key. Any other key is its own words.
_NAMES = {
    **{f"from_{edge}": f"reading from the {edge} edge" for edge in EDGES},
    **dict.fromkeys(("at", "to", "corner"), "position"),
    **dict.fromkeys(("id", "a", "b", *VERBS), "name"),
    "x": "reading from the west edge",
    "y": "reading from the north edge",
    "z": "height",
    "across": "distance across",
    "up": "difference in height",
    "tolerance": "margin for a close call",
    "footprint": "outline",
    "deployed_at": "starting position",
    "deployed_in": "round of arrival",
    "move": "move",
    "place": "thing to place",
    "by": "fighter or side",
    "for": "side",
    "as": "pick",
    "is": "number",
    "count": "number",
    "closest": "closest fighter",
    "models": "number of models",
    "rounds": "number of rounds",
    "unit": "length of 1U",
    "keep": "part to keep",
    "per_table": "number of pieces on a table",
    "red": "red side",
    "blue": "blue side",
    "finished": "end of the round",
    "scenario_text": "scenario",
}
# The keys that hold things, and what one of those is called.
_OWNERS = {
    **dict.fromkeys(("fighters", "proxies"), "fighter"),
    **dict.fromkeys(("terrain", "pieces"), "terrain"),
    "markers": "marker",
    "platforms": "floor",
    "walls": "wall",
    "table": "table",
    "armies": "army",
    "spawn": "spawn",
    "game": "game",
}
# The lists whose entries a player counts. The page changes any other entry one at a time.
_COUNTED = {"rounds": "Round", "setup": "Step"}

# Messages that name keys, options or commands, and the same without them.
_REWORDINGS = (
    (r"give one of x, from_west and from_east", "give one reading from the west or east edge"),
    (r"give one of y, from_north and from_south", "give one reading from the north or south edge"),
    (r"z and height are the same thing; give one", "give one height"),
    (r"a position is \[x, y\].*", "give readings from two edges"),
    (r"a point is two lengths, like \[.*", "give two lengths"),
    (r"an outline is a list of corners, like \[.*", "give its corners"),
    (r"; write it like \[\[.*", ""),
    (r"give 'at' or, for something .*", "say where it goes"),
    (r"a piece needs either 'at' .*", "say where the piece goes"),
    (r"so it needs 'at'", "so it needs a position"),
    (r"give one of 'marker', 'fighter' and 'terrain'", "add a marker, a fighter or terrain"),
    (r"a terrain feature needs a 'footprint', .*", "give the terrain a size, or choose a piece"),
    (r"a feature that has a 'piece' takes no .*", "a ready-made piece has its own shape"),
    (r", or has the one key 'outline'", ""),
    (r"; write shape: ruin", ""),
    (r"the id ('.*') is used twice", r"the name \1 is used twice"),
    (r"choose another id", "choose another name"),
    (r"the layout lists nothing called", "nothing here is called"),
    (r" If not, list every side under 'players'\.", ""),
    (r"say which pick this is with 'as'", "say which pick this is"),
    (r"say with '(?:by|target)' ", "say "),
    (r"an event starts with one of .*", "say what happened"),
    (r".* are separate events; give each its own entry", "record one event at a time"),
    (r"the points of '\w+' cannot", "the points cannot"),
    (r"; limit it with 'times' or 'per_round'", ""),
    (r"'(least|fewest)' cannot be above 'most'", r"the \1 cannot be above the most"),
    (r"give 'per_quarter' or .*", "the terrain in each quarter is a rule or advice, not both"),
    (r"give a 'scenario', a 'scenario_text' or a 'layout'", "choose a scenario"),
    (r"give a 'game'", "choose a game"),
    (r"'(\w+)' is needed: the keys of .*", r"there is no \1 yet"),
    (r" For any other, give its file or its keys\.", ""),
    (r"give a name, a file, or the thing itself .*", "choose one by its name"),
    (r"this takes keys with values.*, not (.*)", r"\1 does not fit here"),
    (
        r"cannot read the rule '(.*) of it': .* was not understood",
        r"'\1' is not a range, such as 3",
    ),
    (r"so it takes no `players`", "so its players cannot be chosen"),
    (r"give one with `deployment`, or in the scenario's file", "choose one"),
    (r"name one with `deployment`", "choose one"),
    (r"add this with --sidequest, or under `sidequests`", "add this as its sidequest"),
    (r"[;,]? `inchwise [^.]*(?=\.?$)", ""),  # what a command would do
    (r"(?<=\.)\.$", ""),
)
_BLANK = re.compile(r"this takes a word or name, and is blank|'\s*' is not a .*")


def plain_faults(error: InputError) -> list[str]:
    """Each fault as a sentence. One in a text that the player pasted or opened keeps its keys."""
    said = (str(fault) if fault.file or fault.line else _plain(fault) for fault in error.faults)
    return list(dict.fromkeys(said))


def plain_words(message: str) -> str:
    """A message as a sentence that names no key, option or command."""
    return _sentence(_reworded(message))


def _plain(fault: Fault) -> str:
    cause, subject = fault.bare or fault.cause, _subject(fault.path)
    keys = [part for part in fault.path if isinstance(part, str)]
    cause = cause.removeprefix(f"{keys[-1]}: ") if keys else cause
    if not subject or cause == NO_SUCH_KEY:
        said = _reworded(cause)
    elif cause == MISSING or _BLANK.fullmatch(cause):
        said = f"{subject} cannot be left blank"
    else:
        said = f"{subject}: {_reworded(cause)}"
    steps = pairwise(fault.path)
    where = [f"{_COUNTED[k]} {n + 1}" for k, n in steps if k in _COUNTED and isinstance(n, int)]
    return _sentence(": ".join([*where, said]))


def _subject(path: KeyPath) -> str:
    """What the path leads to, such as "the fighter's base". A whole entry needs no name."""
    keys = [part for part in path if isinstance(part, str)]
    if not keys or (isinstance(path[-1], int) and keys[-1] in (*_OWNERS, *_COUNTED, "events")):
        return ""
    *outer, last = keys
    owner = next((f"{_OWNERS[key]}'s " for key in reversed(outer) if key in _OWNERS), "")
    return f"the {owner}{_name(last)}"


def _name(key: str) -> str:
    return _NAMES.get(key, key.replace("_", " "))


def _reworded(message: str) -> str:
    for pattern, words in _REWORDINGS:
        message = re.sub(pattern, words, message)
    if found := re.fullmatch(r"'\w+' needs '(\w+)'", message):
        return f"give the {_name(found[1])}"
    if found := re.match(r"'(\w+)' does not go with '\w+'", message):
        return f"this event has no {_name(found[1])}"
    return re.sub(r"`([^`]*)`", lambda option: option[1].replace("_", " "), message)


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")

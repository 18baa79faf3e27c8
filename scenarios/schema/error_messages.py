"""What a form objects to, in a player's words."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from pydantic_core import ErrorDetails

from scenarios.schema.keys import UnknownKey
from scenarios.text import Fault, KeyPath, did_you_mean, key, listing, quoted

# The bare causes of a key that is left out, and of one that the form lacks.
MISSING = "this is missing"
NO_SUCH_KEY = "something was given that cannot be set here"

# Keys that people reach for, and the ones that a form may have in their place.
_OTHER_WORDS = {
    "at": "position pos location place xy x y coordinates",
    "to": "at position",
    "kind": "type",
    "id": "name label",
    "name": "title",
    "side": "team player owner warband",
    "depth": "height length",
    "height": "z elevation",
    "markers": "objectives treasure tokens",
    "fighters": "models units",
    "terrain": "scenery features",
    "footprint": "outline corners shape",
    "scenario": "mission battleplan",
    "table": "board battlefield",
    "count": "number quantity",
    "setup": "steps",
    "facing": "angle rotation",
}
# By the start of pydantic's name for the error.
_WANTED = {
    "keys with values, such as {name: value}": ("model_", "dict_", "mapping_", "dataclass_"),
    "a list": ("list_", "tuple_", "set_", "frozen_set_", "iterable_"),
    "yes or no": ("bool_",),
    "a whole number": ("int_",),
    "a number": ("float_", "finite_"),
    "a word or name": ("string_", "invalid_key"),
}
_BOUNDS = {"gt": "more than", "ge": "at least", "lt": "less than", "le": "at most"}


def error_messages(details: list[ErrorDetails]) -> Iterator[tuple[KeyPath, str]]:
    return ((fault.path, fault.cause) for fault in form_faults(details))


def form_faults(details: list[ErrorDetails]) -> Iterator[Fault]:
    """Each fault with its place. A misspelt key is not also called missing."""
    meant = {(*d["loc"][:-1], _meant(d)) for d in details if d["type"] == "extra_forbidden"}
    for detail in details:
        if detail["type"] != "missing" or detail["loc"] not in meant:
            yield Fault(_cause(detail), path=detail["loc"], bare=_bare(detail))


def _meant(detail: ErrorDetails) -> str | None:
    known = detail["input"].known if isinstance(detail["input"], UnknownKey) else ()
    word = key(str(detail["loc"][-1])[:80]).replace("-", "_")
    others = [name for name in known if word in _OTHER_WORDS.get(name, "").split()]
    return next(iter(others or get_close_matches(word, known, n=1, cutoff=0.65)), None)


def _cause(detail: ErrorDetails) -> str:
    # A union adds the name of each of its types to the place, and those are not keys.
    names = [part for part in detail["loc"] if re.fullmatch(r"(?!str$|int$)[a-z_ -]+", str(part))]
    if detail["type"] == "extra_forbidden":
        return _unknown_key(detail)
    if detail["type"] == "missing":
        last = detail["loc"][-1]
        return f"'{last}' is missing" if isinstance(last, str) else "this list is too short"
    return f"{names[-1]}: {_objection(detail)}" if names else _objection(detail)


def _bare(detail: ErrorDetails) -> str:
    """The cause, with no key in it."""
    if detail["type"] == "extra_forbidden":
        return NO_SUCH_KEY
    return MISSING if detail["type"] == "missing" else _objection(detail)


def _unknown_key(detail: ErrorDetails) -> str:
    name = str(detail["loc"][-1])[:80]
    said = f"there is no key '{name}' here."
    if meant := _meant(detail):
        return f"{said} Did you mean '{meant}'?"
    if isinstance(detail["input"], UnknownKey):
        return f"{said} The keys are {listing(detail['input'].known)}."
    return said


def _objection(detail: ErrorDetails) -> str:
    kind, given, context = detail["type"], quoted(detail["input"]), detail.get("ctx", {})
    if kind in ("value_error", "assertion_error"):
        return str(context["error"])
    if kind in ("literal_error", "enum"):
        words = re.findall(r"'([^']*)'", context["expected"])
        return f"{given} is not {context['expected']}.{did_you_mean(given[1:-1], words)}"
    for bound, words_for_it in _BOUNDS.items():
        if bound in context:
            return f"it must be {words_for_it} {float(context[bound]):,.10g}, and {given} is not"
    if "max_length" in context:
        things = "characters" if kind.startswith("string") else "entries"
        return f"this is over the limit of {context['max_length']:,} {things}"
    if "min_length" in context:
        return f"this needs {context['min_length']} or more entries"
    if kind == "recursion_loop":
        return "this is nested too deeply"
    if kind in ("list_type", "tuple_type") and isinstance(detail["input"], dict):
        return "this takes a list, so start each entry with '- '"
    wanted = next((words for words, kinds in _WANTED.items() if kind.startswith(kinds)), None)
    return f"this takes {wanted}, not {given}" if wanted else f"{given} does not fit here"

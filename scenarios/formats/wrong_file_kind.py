"""Telling one kind of file from another, since each is easily given in place of the next."""

from scenarios.schema.document import Document
from scenarios.text import InputError, bare_key

# The keys that give each kind away, and what a user does with it.
_KINDS = {
    "layout": ({"scenario", "markers", "terrain", "fighters"}, "`inchwise check` reads it"),
    "scenario": ({"setup", "scoring"}, "`inchwise new` and `inchwise generate` make layouts of it"),
    "terrain collection": ({"pieces"}, "`inchwise generate` takes it as `collection`"),
    "deployment map": ({"points", "zones"}, "`inchwise generate` takes it as `deployment`"),
    "game": (set(), "give it with --game, or as `game` in a layout"),  # see _is_a_game
    "plan for an event": ({"tables", "scenarios"}, "`inchwise pack` reads it"),
    "Card Creator mission": ({"missionname"}, "`inchwise import` makes a layout of it"),
}
_ALSO_A_GAMES = {"markers", "terrain", "scoring"}
_ONLY_A_GAMES = {"measure", "rounding", "cover", "placing", "groups", "warband"}


def kind_of(document: Document, expected: str) -> str:
    """The kind that is expected, unless the document's keys are plainly another's."""
    keys = set(map(bare_key, document.data)) if isinstance(document.data, dict) else set()
    if expected == "game":
        keys -= _ALSO_A_GAMES
    elif _is_a_game(document.data, keys):
        return "game"
    kinds = [kind for kind, (signs, _) in _KINDS.items() if keys & signs]
    return kinds[-1] if kinds and expected not in kinds else expected


def _is_a_game(data: object, keys: set[str]) -> bool:
    """Not a layout or a scenario that has one of a game's keys by mistake."""
    if not isinstance(data, dict) or keys & {"scenario", "setup", "fighters", "game"}:
        return False
    lists = {bare_key(name) for name, value in data.items() if isinstance(value, list)}
    return bool(keys & _ONLY_A_GAMES) and lists.isdisjoint(_ALSO_A_GAMES)


def require_kind(document: Document, wanted: str) -> None:
    """Raise InputError if the document is plainly something else."""
    data, cause = document.data, None
    if isinstance(data, dict):
        if (kind := kind_of(document, wanted)) != wanted:
            cause = f"this is a {kind}, not a {wanted}; {_KINDS[kind][1]}"
    elif data is not None:
        found = "a list" if isinstance(data, list) else "only text"
        cause = f"this is not a {wanted}: it is {found}, with no keys such as 'format: 1'"
        if wanted == "layout" and isinstance(data, list):
            cause += ". Several layouts go in a .jsonl file, one to a line"
    if cause:
        raise InputError(document.fault((), cause))

"""Telling one kind of file from another, since each is easily given in place of the next."""

from scenarios.errors import InputError
from scenarios.files.document import Document, bare_key

# The keys that give each kind away, and what a user does with it.
_KINDS = {
    "layout": ({"scenario", "markers", "terrain", "fighters"}, "`inchwise check` reads it"),
    "scenario": ({"setup", "scoring"}, "`inchwise new` and `inchwise generate` make layouts of it"),
    "terrain collection": ({"pieces"}, "`inchwise generate --collection` reads it"),
    "deployment map": ({"points"}, "`inchwise generate --deployment` reads it"),
    "plan for an event": ({"tables", "scenarios"}, "`inchwise pack` reads it"),
    "Card Creator mission": ({"missionname"}, "`inchwise import` makes a layout of it"),
}


def require_kind(document: Document, wanted: str) -> None:
    """Raise InputError if the document is plainly something else."""
    data, cause = document.data, None
    if isinstance(data, dict):
        keys = set(map(bare_key, data))
        if not keys & _KINDS[wanted][0]:
            for kind, (signs, use) in _KINDS.items():
                cause = f"this is a {kind}, not a {wanted}; {use}" if keys & signs else cause
    elif data is not None:
        found = "a list" if isinstance(data, list) else "only text"
        cause = f"this is not a {wanted}: it is {found}, with no keys such as 'format: 1'"
        if wanted == "layout" and isinstance(data, list):
            cause += ". Several layouts go in a .jsonl file, one to a line"
    if cause:
        raise InputError(document.fault((), cause))

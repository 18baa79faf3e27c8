"""Format 1's events for one scenario's action. Each is short for ``action`` with a ``target``."""

# What each is about, the keys that it needs, and the keys that it takes.
OLD_ACTION_VERBS = {
    "search": ("marker or feature", "by", "result"),
    "siphon": ("marker or feature", "by", "result"),
    "plunder": ("marker or feature", "by", "test id"),
    "burn": ("marker", "", "by"),
    "loot": ("marker or feature", "", "by"),
    "capture": ("marker or feature", "", "by"),
}
REMOVING_VERBS = ("remove", "burn")

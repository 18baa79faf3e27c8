"""What players report about a battle."""

from dataclasses import dataclass
from typing import NamedTuple

from geometry import Point3
from scenarios.model.old_verbs import OLD_ACTION_VERBS

NOBODY = "nobody"


class Verb(NamedTuple):
    about: str  # what its own value names
    needs: str = ""  # the keys that must come with it
    takes: str = ""  # the keys that may


VERBS = {
    "move": Verb("fighter", "to", "facing"),
    "arrive": Verb("fighter", "at", "facing"),
    "activate": Verb("fighter"),
    "take_down": Verb("fighter", "", "by closest models"),
    "damage": Verb("target", "points", "by"),
    "heal": Verb("fighter", "points"),
    "escape": Verb("fighter"),
    "pick_up": Verb("marker", "by", "at facing"),
    "drop": Verb("marker", "", "at by"),
    "pick": Verb("option", "", "as by"),
    "remove": Verb("marker", "", "by"),
    "action": Verb("action", "by", "target result test id"),
    "initiative": Verb("side"),
    "roll_off": Verb("side"),
    "roll": Verb("roll", "result", "for by"),
    "place": Verb("kind", "", "at id by facing"),
    **{name: Verb(*keys) for name, keys in OLD_ACTION_VERBS.items()},
    "control": Verb("place", "", "by"),
    "carry": Verb("marker", "", "by"),
    "count": Verb("count", "by is"),
    "correct": Verb("side", "points reason"),
}
# The field of Event that holds each key. No verb takes two keys that share one.
FIELDS = {
    "as": "name",
    "id": "name",
    "by": "by",
    "to": "at",
    "at": "at",
    "facing": "facing",
    "for": "other",
    "closest": "other",
    "target": "other",
    "result": "figure",
    "points": "figure",
    "is": "figure",
    "models": "figure",
    "test": "text",
    "reason": "text",
}


@dataclass(frozen=True)
class Event:
    verb: str
    subject: str
    by: str | None = None  # a fighter, a side or NOBODY
    at: Point3 | None = None
    facing: float | None = None
    name: str | None = None
    other: str | None = None
    figure: int | None = None
    text: str | None = None

    def __str__(self) -> str:
        by = f" by {self.by}" if self.by else ""
        if self.verb == "action":
            return " ".join(filter(None, (self.subject.replace("-", " "), self.other))) + by
        return f"{self.verb.replace('_', ' ')} {self.subject}{by}"

    @property
    def is_move(self) -> bool:
        """Whether it says where a fighter has gone, or come on."""
        return self.verb in ("move", "arrive")

    @property
    def is_control_by_nobody(self) -> bool:
        return self.verb == "control" and (self.by or NOBODY) == NOBODY

    @property
    def as_action(self) -> tuple[str, str | None]:
        """The action that it would be, and its target. ``remove: o1`` can be one too."""
        return (self.subject, self.other) if self.verb == "action" else (self.verb, self.subject)


@dataclass(frozen=True)
class Round:
    finished: bool = True
    events: tuple[Event, ...] = ()


@dataclass(frozen=True)
class Spawn:
    id: str | None = None  # the fighter that it is, if that is listed
    attributes: int = 0
    rewards: int = 0


@dataclass(frozen=True)
class Army:
    """A Realm of Chaos army. ``retinue`` is for one whose fighters are not listed."""

    points: int | None = None
    retinue: int | None = None
    champion_rewards: int = 0
    follower_rewards: int = 0
    spawn: tuple[Spawn, ...] = ()

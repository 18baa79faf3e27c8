"""What players report about a battle."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Round:
    finished: bool = True


@dataclass(frozen=True)
class Army:
    points: int | None = None

"""When an event's rounds and breaks are."""

import re
from dataclasses import dataclass

from scenarios.text import InputError, quoted

_CLOCK = re.compile(r"([0-9]{1,2})(?:[:.h]([0-5][0-9]))? ?(?:([ap])\.?m\.?)?", re.IGNORECASE)
_DAY_STARTS = 6  # o'clock. An earlier time belongs to the night that follows the day.


def minutes_into_the_day(written: str) -> int:
    """For putting times in order. Raises InputError for what is no time, or could be two."""
    found = _CLOCK.fullmatch(written)
    if found and (found[2] or found[3]):
        hour, half = int(found[1]), (found[3] or "").casefold()
        if not half and 0 < hour < _DAY_STARTS and len(found[1]) == 1:
            cures = f"{written} pm, {hour + 12}:{found[2]} or 0{written}"
            raise InputError(f"{written} could be by day or by night; write {cures}")
        if hour in (range(1, 13) if half else range(25)):
            hour = hour % 12 + 12 * (half == "p") if half else hour
            return (hour - _DAY_STARTS) % 24 * 60 + int(found[2] or 0)
    raise InputError(f"{quoted(written)} is not a time of day; write it like 9:30, 14:00 or 2 pm")


@dataclass(frozen=True)
class Slot:
    """Each part is as the organiser wrote it."""

    date: str | None = None
    start: str | None = None
    end: str | None = None

    @property
    def hours(self) -> str:
        if self.start and self.end:
            return f"{self.start} – {self.end}"
        return self.start or (f"until {self.end}" if self.end else "")


@dataclass(frozen=True)
class Break:
    """Anything on the schedule that is not a round: registration, lunch, prizes."""

    name: str
    after: int  # the round that it follows; 0 puts it before the first
    slot: Slot = Slot()

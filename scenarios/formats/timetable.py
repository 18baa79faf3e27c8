"""The dates, times and breaks of an event file."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated

from pydantic import AfterValidator, model_validator

from scenarios.model.timetable import Break, Slot, minutes_into_the_day
from scenarios.schema.forms import Count, Form, Text
from scenarios.schema.reader import Reader
from scenarios.text import InputError, counted


def _a_time(written: str) -> str:
    minutes_into_the_day(written)
    return written


Time = Annotated[Text, AfterValidator(_a_time)]


class SlotForm(Form):
    date: Text | None = None
    start: Time | None = None
    end: Time | None = None

    @model_validator(mode="after")
    def _ends_after_it_starts(self) -> "SlotForm":
        if self.start and self.end and not _is_before(self.start, self.end):
            raise InputError(f"it starts at {self.start} and ends at {self.end}; make 'end' later")
        return self


class BreakForm(SlotForm):
    name: Text = "Break"
    after: Count | None = None


def _is_before(first: str, second: str) -> bool:
    return minutes_into_the_day(first) < minutes_into_the_day(second)


def round_slots(forms: Sequence[SlotForm], date: str | None, reader: Reader) -> list[Slot]:
    """A round with no date is on the day of the one before it, or else on the event's."""
    slots = []
    for form in forms:
        date = form.date or date
        slots.append(Slot(date, form.start, form.end))
    timed = [(index, slot.start, slot) for index, slot in enumerate(slots) if slot.start]
    for (before, began, earlier), (index, start, slot) in pairwise(timed):
        is_early = not _is_before(began, start) or (earlier.end and _is_before(start, earlier.end))
        if slot.date == earlier.date and is_early:
            reader.fault(
                ("rounds", index, "start"),
                f"round {index + 1} starts at {start}, too soon for round {before + 1} "
                f"({earlier.hours}); make it later, or give it a 'date' of its own",
            )
    return slots


def read_breaks(
    forms: Sequence[BreakForm], rounds: Sequence[Slot], date: str | None, reader: Reader
) -> tuple[Break, ...]:
    date = rounds[0].date if rounds else date
    found = []
    for index, form in enumerate(forms):
        with reader.faults_at(("breaks", index)):
            after = _round_before(form, rounds, form.date or date)
            day = date if form.after is None or not (after and rounds) else rounds[after - 1].date
            found.append(Break(form.name, after, Slot(form.date or day, form.start, form.end)))
    if all(each.slot.start for each in found):
        days = [each.slot.date for each in found]
        found.sort(
            key=lambda b: (days.index(b.slot.date), minutes_into_the_day(b.slot.start or ""))
        )
    return tuple(found)


def _round_before(form: BreakForm, rounds: Sequence[Slot], date: str | None) -> int:
    if form.after is not None:
        if rounds and form.after > len(rounds):
            listed = counted(len(rounds), "round")
            raise InputError(f"the event has {listed}; make 'after' {len(rounds)} or less")
        return form.after
    that_day = {number: slot for number, slot in enumerate(rounds, 1) if slot.date == date}
    starts = {number: slot.start for number, slot in that_day.items() if slot.start}
    if not (form.start and starts and len(starts) == len(that_day)):
        raise InputError(
            f"say when {form.name} is: give 'after', the round that it follows (0 for none), "
            "or give it and every round of its day a 'start'"
        )
    begun = [number for number, start in starts.items() if _is_before(start, form.start)]
    return max(begun, default=min(starts) - 1)

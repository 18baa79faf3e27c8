"""Recording a battle's events."""

from dataclasses import replace

from geometry import Point3
from scenarios.editing.changes import FileKeys, read_keys, validated
from scenarios.editing.levels import set_down
from scenarios.formats.layout.battle_form import EventForm, read_event
from scenarios.model import Event, Layout, Round
from scenarios.schema.document import Document
from scenarios.schema.reader import Reader
from scenarios.text import InputError


def record(
    layout: Layout,
    event: FileKeys | None = None,
    *,
    round: int | None = None,
    finished: bool | None = None,
    drop: bool = False,
) -> Layout:
    """With one more event in the round being played, or in ``round``. ``finished`` ends it."""
    read = event_from_keys(event, layout) if event else None
    if read is None or read.at is None:
        return with_event(layout, read, round, finished)

    def put(at: Point3) -> Layout:
        return with_event(layout, replace(read, at=at), round, finished)

    return set_down(put, read.at, layout.ground, drop)


def event_from_keys(event: FileKeys, layout: Layout) -> Event:
    return read_event(Reader(Document(read_keys(event))).form(EventForm), layout.table)


def with_event(
    layout: Layout, event: Event | None, number: int | None = None, finished: bool | None = None
) -> Layout:
    rounds = list(layout.rounds)
    if number is None:
        number = len(rounds) if rounds and not rounds[-1].finished else len(rounds) + 1
    if number < 1:
        raise InputError("rounds count from 1")
    if number > len(rounds) + 1:
        raise InputError(f"round {number} cannot come before round {len(rounds) + 1}")
    if number > len(rounds):
        rounds.append(Round(finished=False))
    old = rounds[number - 1]
    events = (*old.events, event) if event else old.events
    rounds[number - 1] = Round(old.finished if finished is None else finished, events)
    return validated(replace(layout, rounds=tuple(rounds)))


def without_last_move(layout: Layout, name: str) -> Layout:
    """If that fighter's move is the latest event of the round being played, it is taken back."""
    *earlier, last = layout.rounds
    if last.finished or [(e.verb, e.subject) for e in last.events[-1:]] != [("move", name)]:
        return layout
    return replace(layout, rounds=(*earlier, replace(last, events=last.events[:-1])))

"""The events of a battle that its rules forbade."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scenarios.model import Event, Layout
from scenarios.referee.actions import refusal_of
from scenarios.referee.ledger import Entry


class Forbidden(NamedTuple):
    round: int
    event: Event | None  # None if the line is about no single event
    why: str


def forbidden_in(ledger: Sequence[Entry], layout: Layout) -> Iterator[Forbidden]:
    listed = [(n, event) for n, each in enumerate(layout.rounds, 1) for event in each.events]
    for entry in (entry for entry in ledger if entry.kind == "forbidden"):
        # A secret pick is judged before the battle, whichever round lists it.
        fitting = [(n, event) for n, event in listed if entry.round in (n, 0)]
        meant = [(n, event) for n, event in fitting if entry.reason.startswith(refusal_of(event))]
        if meant:
            number, event = meant[-1]
            yield Forbidden(number, event, entry.reason.removeprefix(refusal_of(event)))
        else:
            yield Forbidden(max(entry.round, 1), None, entry.reason)

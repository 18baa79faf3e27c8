"""Notes on what a file holds and was not read, or was read on an assumption.

A spreadsheet may be opened deep inside any command, so its notes go straight to whoever is
listening. With no listener each is a Python warning: there is no way for one to be lost.
"""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from scenarios.schema.document import RowPlace
from scenarios.text import Fault, numbered

_MOST_LINES_QUOTED = 10


class UnreadWarning(UserWarning):
    """Part of a spreadsheet or roster was not read, or was read on an assumption."""


class _Listener(NamedTuple):
    notes: list[str]
    tell: Callable[[str], None]


_listener: ContextVar[_Listener | None] = ContextVar("listener", default=None)


def note_unread(note: Fault | str) -> None:
    if (listener := _listener.get()) is None:
        warnings.warn(str(note), UnreadWarning, stacklevel=2)
    elif str(note) not in listener.notes:
        listener.notes.append(str(note))
        listener.tell(str(note))


def note_lines(lines: list[tuple[RowPlace, str]]) -> None:
    """A note for each of the first lines of one file, and one that lists the rest."""
    for place, cause in lines[:_MOST_LINES_QUOTED]:
        note_unread(place.fault(cause))
    if rest := [place for place, _ in lines[_MOST_LINES_QUOTED:]]:
        cause = f"also not read: {numbered('line', [place.line or 0 for place in rest])}"
        note_unread(rest[0]._replace(line=None).fault(cause))


@contextmanager
def unread_notes(tell: Callable[[str], None] = lambda note: None) -> Iterator[list[str]]:
    """The notes made within the block, once each. ``tell`` gets each as it is made."""
    token = _listener.set(listener := _Listener([], tell))
    try:
        yield listener.notes
    finally:
        _listener.reset(token)


def unread_so_far() -> list[str]:
    """The notes of the innermost ``unread_notes``."""
    return listener.notes if (listener := _listener.get()) else []

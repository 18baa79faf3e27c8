"""Letting Ctrl-C and ``kill`` stop a program only where it can still tidy up."""

import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from types import FrameType

_Handler = Callable[[int, FrameType | None], object]
# Windows has no SIGHUP, and no other system has SIGBREAK.
_STOPS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


@contextmanager
def unwinding_when_killed() -> Iterator[None]:
    """A signal that would end the process at once first unwinds this block, and then ends it."""
    caught: list[int] = []

    def unwind(number: int, _: FrameType | None) -> None:
        caught.append(number)
        if len(caught) == 1:  # a second must not cut the tidying short
            raise SystemExit(128 + number)

    try:
        with _handled_by(unwind, [s for s in _STOPS if signal.getsignal(s) == signal.SIG_DFL]):
            yield
    finally:
        if caught:
            signal.raise_signal(caught[0])


@contextmanager
def stops_held() -> Iterator[Callable[[], None]]:
    """Python's handlers wait until the block ends, or until it calls the function it is given."""
    handlers: dict[int, _Handler] = {
        number: handler for number in _STOPS if callable(handler := signal.getsignal(number))
    }
    held: list[tuple[int, FrameType | None]] = []

    def let_through() -> None:
        while held:
            number, frame = held.pop(0)
            handlers[number](number, frame)

    try:
        with _handled_by(lambda number, frame: held.append((number, frame)), handlers):
            yield let_through
    finally:
        let_through()


@contextmanager
def _handled_by(handler: _Handler, numbers: Iterable[int]) -> Iterator[None]:
    with ExitStack() as restoring:
        if threading.current_thread() is threading.main_thread():  # no other runs a handler
            for number in numbers:
                restoring.callback(signal.signal, number, signal.getsignal(number))
                signal.signal(number, handler)
        yield

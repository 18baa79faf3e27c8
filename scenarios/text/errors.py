"""What goes wrong, as data: input that cannot be used, and setups that cannot be made."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

# The keys and list indexes that lead to a value of a file.
KeyPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Fault:
    """One thing that is wrong with the input."""

    cause: str
    file: str | None = None
    line: int | None = None
    # For wording it anew, where nobody sees a file:
    path: KeyPath = field(default=(), compare=False, repr=False)  # the value that it is about
    bare: str = field(default="", compare=False, repr=False)  # the cause, without naming that

    def __str__(self) -> str:
        place = [self.file, f"line {self.line}" if self.line else None]
        known = ", ".join(part for part in place if part)
        return f"{known}: {self.cause}" if known else self.cause


def fault_in_no_file(path: KeyPath, cause: str) -> Fault:
    return Fault(cause, path=path)


class InchwiseError(Exception):
    """The base of every error that Inchwise raises on purpose."""


class InputError(InchwiseError, ValueError):
    """The input could not be used. ``faults`` lists everything that is wrong with it."""

    def __init__(self, *faults: Fault | str) -> None:
        self.faults = tuple(Fault(fault) if isinstance(fault, str) else fault for fault in faults)
        super().__init__(*self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))

    def at(self, file: str | None, line: int | None = None) -> "InputError":
        """The same error, with this place given to the faults that have none."""
        return InputError(
            *(f if f.file else replace(f, file=file, line=f.line or line) for f in self.faults)
        )

    def about(self, *path: str | int) -> "InputError":
        """The same error, about a value that is found under those keys."""
        return InputError(*(replace(f, path=(*path, *f.path)) for f in self.faults))


def read_named(read: Callable[[object], float], written: object, name: str) -> float:
    """What ``read`` makes of it. An error says which value it is about."""
    try:
        return read(written)
    except InputError as error:
        raise error.about(name) from None


class NoSetupError(InchwiseError):
    """No legal setup was made. ``proved`` tells "impossible" from "not found"."""

    def __init__(self, message: str, proved: bool = False) -> None:
        super().__init__(message)
        self.proved = proved


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append that offers the nearest known word, or nothing."""
    close = get_close_matches(word[:80].casefold(), list(known), n=1, cutoff=0.6)
    return f" Did you mean '{close[0]}'?" if close else ""

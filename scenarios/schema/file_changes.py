"""Making a set of changes to files: all of them or, by undoing, none."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from scenarios.schema.stop_signals import stops_held
from scenarios.text import Fault, InputError


@dataclass
class Change:
    """A draft that is to take a file's place or, with no draft, a file that is to go."""

    path: Path  # as the user named it
    target: Path
    draft: Path | None = None
    backup: Path | None = None

    def back_up(self) -> None:
        if not os.path.lexists(self.target):
            return
        self.backup = hidden_beside(self.target)
        # A copy, since moving it aside would leave an instant with no file. A hard link would
        # fail on a memory stick, and Windows could not remove one to a locked file.
        if self.draft:
            shutil.copyfile(self.target, self.backup)
            with suppress(OSError):  # some file systems keep no modes
                shutil.copystat(self.target, self.backup)

    def make(self) -> None:
        if self.draft:
            with suppress(OSError):  # there is no such file yet
                shutil.copymode(self.target, self.draft)
            os.replace(self.draft, self.target)
        elif self.backup:
            os.replace(self.target, self.backup)

    def undo(self) -> list[Fault]:
        try:
            if self.backup:
                os.replace(self.backup, self.target)
            else:
                self.target.unlink(missing_ok=True)
        except OSError as error:
            kept = f". The earlier file is {self.backup}" if self.backup else ""
            self.backup = None  # so that tidying leaves the only copy
            return [Fault(f"cannot be put back as it was: {error.strerror}{kept}", str(self.path))]
        return []

    def tidy(self) -> None:
        for spare in filter(None, (self.draft, self.backup)):
            with suppress(OSError):
                spare.unlink()


def make_all(changes: list[Change]) -> None:
    """In order. A failure or a stop signal before the last is made undoes the others."""
    for change in changes:
        if change is not changes[-1] or not change.draft:  # the last is never undone
            with named_failure(change.path):
                change.back_up()
    made: list[Change] = []
    with stops_held() as let_through:
        try:
            for change in changes:
                let_through()
                with named_failure(change.path, "written" if change.draft else "removed"):
                    change.make()
                made.append(change)
        except BaseException as error:
            if stuck := [fault for change in reversed(made) for fault in change.undo()]:
                first = error.faults if isinstance(error, InputError) else ()
                raise InputError(*first, *stuck) from None
            raise


def hidden_beside(target: Path) -> Path:
    return target.with_name(f".inchwise-{os.urandom(8).hex()}.part")


@contextmanager
def named_failure(path: Path, verb: str = "written") -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:  # standard output's, and no fault of this file
        raise
    except OSError as error:
        cause = str(error.strerror or error)
        # Windows says only "Access is denied" of a file that is open in a viewer.
        if isinstance(error, PermissionError) and os.path.isfile(path):
            cause += ". If another program has it open, close it there"
        raise InputError(Fault(f"cannot be {verb}: {cause}", str(path))) from None

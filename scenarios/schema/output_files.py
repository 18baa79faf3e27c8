"""Writing files whole or not at all, and never over an input."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import IO, TYPE_CHECKING, BinaryIO, NamedTuple

from scenarios.schema.file_changes import Change, hidden_beside, make_all, named_failure
from scenarios.schema.stop_signals import stops_held, unwinding_when_killed
from scenarios.text import Fault, InputError

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


class _Batch(NamedTuple):
    changes: list[Change]
    new_folders: list[Path]


# The device and number of each file that has been read, whatever name it was read by.
_inputs: ContextVar[set[tuple[int, int]] | None] = ContextVar("inputs", default=None)
# What waits for the end of the outermost `together`.
_waiting: ContextVar[_Batch | None] = ContextVar("waiting", default=None)


@contextmanager
def protecting_inputs() -> Iterator[None]:
    """Within this, no file that has been read may be written."""
    token = _inputs.set(set())
    try:
        yield
    finally:
        _inputs.reset(token)


def protect(source: Path | IO[bytes]) -> None:
    """Note that this is an input."""
    inputs = _inputs.get()
    if inputs is not None and (identity := _identity(source)):
        inputs.add(identity)


def _identity(source: Path | IO[bytes]) -> tuple[int, int] | None:
    try:
        status = source.stat() if isinstance(source, Path) else os.fstat(source.fileno())
    except (OSError, ValueError):
        return None
    return (status.st_dev, status.st_ino) if status.st_ino else None


def require_writable(path: Path) -> None:
    """Raise InputError for any refusal that can be foreseen."""
    if _identity(path) in (_inputs.get() or ()):
        raise InputError(
            Fault("this output would replace an input; give it another name", str(path))
        )
    if os.path.isdir(path):
        raise _unwritable(path, "it is a folder")
    if not os.path.isdir(path.parent):
        raise _unwritable(path, f"there is no folder '{path.parent}'")
    if len(os.fsencode(path.name)) > 255:
        raise _unwritable(path, "its name is too long")
    if not os.access(path if os.path.exists(path) else path.parent, os.W_OK):
        raise _unwritable(path, "it is read-only, or its folder is")


def _unwritable(path: Path, cause: object) -> InputError:
    return InputError(Fault(f"cannot be written: {cause}", str(path)))


@contextmanager
def together() -> Iterator[_Batch]:
    """What is written or removed within this takes effect at its end: all of it, or none."""
    if (outer := _waiting.get()) is not None:
        yield outer
        return
    batch = _Batch([], [])
    with unwinding_when_killed():
        token = _waiting.set(batch)
        try:
            yield batch
            for change in batch.changes:
                require_writable(change.path)  # it may have been read in the meantime
            make_all(batch.changes)
            batch.new_folders.clear()
        finally:
            with stops_held():
                _waiting.reset(token)
                for change in batch.changes:
                    change.tidy()
                for folder in reversed(batch.new_folders):
                    with suppress(OSError):
                        folder.rmdir()


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of ``path`` only if the block ends without an error."""
    require_writable(path)
    target = Path(os.path.realpath(path))
    draft = hidden_beside(target)
    change = Change(path, target, draft)
    with together() as batch, named_failure(path):
        try:
            batch.changes.append(change)
            with io.BufferedWriter(_DraftFile(draft, path)) as file:
                yield file
                file.flush()
                os.fsync(file.fileno())  # a full disk may show only now
        except BaseException:
            change.tidy()
            batch.changes.remove(change)
            raise


class _DraftFile(io.FileIO):
    """A failed write names its own output, even when several are open."""

    def __init__(self, draft: Path, output: Path) -> None:
        super().__init__(draft, "x")
        self._output = output

    def write(self, content: "ReadableBuffer", /) -> int:
        with named_failure(self._output):
            return super().write(content)


def write_file(path: Path, content: bytes) -> None:
    with whole_file(path) as file:
        file.write(content)


def remove_file(path: Path) -> None:
    """Within ``together``, it stays unless all the rest is written."""
    require_writable(path)
    with together() as batch:
        batch.changes.append(Change(path, path))


def make_folder(folder: Path) -> None:
    """Within ``together``, a new one goes again unless all is written. Raises OSError."""
    with together() as batch:
        if not os.path.lexists(folder):
            batch.new_folders.append(folder)
        folder.mkdir(exist_ok=True)

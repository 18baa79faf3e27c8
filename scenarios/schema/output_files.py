"""Writing files whole or not at all, and never over an input."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import IO, BinaryIO

from scenarios.text import Fault, InputError

# The device and number of each file that has been read, whatever name it was read by.
_inputs: ContextVar[set[tuple[int, int]] | None] = ContextVar("inputs", default=None)
# Finished drafts that wait for the rest of their set, with where each will go.
_waiting: ContextVar[list[tuple[Path, Path]] | None] = ContextVar("waiting", default=None)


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
def together() -> Iterator[list[tuple[Path, Path]]]:
    """The files written within this take their places only once all of them are whole."""
    if (outer := _waiting.get()) is not None:
        yield outer
        return
    drafts: list[tuple[Path, Path]] = []
    token = _waiting.set(drafts)
    try:
        yield drafts
        for _, path in drafts:
            require_writable(path)  # it may have been read in the meantime
        for draft, path in drafts:
            with _named_failure(path):
                with suppress(OSError):  # there is no such file yet
                    shutil.copymode(path, draft)
                os.replace(draft, os.path.realpath(path))
    finally:
        _waiting.reset(token)
        for draft, _ in drafts:
            _discard(draft)


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of ``path`` only if the block ends without an error."""
    require_writable(path)
    with together() as drafts, _named_failure(path):
        draft = Path(os.path.realpath(path)).with_name(f".inchwise-{os.urandom(4).hex()}.part")
        try:
            with draft.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())  # a full disk may show only now
            drafts.append((draft, path))
        except BaseException:
            _discard(draft)
            raise


@contextmanager
def _named_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:  # standard output's, and no fault of this file
        raise
    except OSError as error:
        raise _unwritable(path, error.strerror) from None


def _discard(draft: Path) -> None:
    with suppress(OSError):
        draft.unlink()


def write_file(path: Path, content: bytes) -> None:
    with whole_file(path) as file:
        file.write(content)

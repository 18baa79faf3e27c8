"""Talking to the terminal. Users' text is only ever printed as text."""

import errno
import io
import os
import re
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from scenarios.schema.dumping import as_json_line
from scenarios.schema.output_files import protecting_inputs
from scenarios.schema.unread import unread_notes, unread_so_far
from scenarios.text import InchwiseError, InputError

NO = 1
UNUSABLE = 2
# As a shell reports these two signals.
INTERRUPTED = 130
PIPE_CLOSED = 141

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_OPTION = re.compile(
    "`(bare|collection|deployment|fresh_terrain|game|host|kind|matched|place|players|port|rule"
    "|map|runtime|site|table)`"
)


def printable(lines: Iterable[str]) -> str:
    """Each as one line. A control character is shown, never obeyed."""
    return "".join(_CONTROLS.sub(_as_escape, line) + "\n" for line in lines)


def _as_escape(control: re.Match[str]) -> str:
    return control[0].encode("unicode_escape").decode()


def say(*lines: str) -> None:
    sys.stdout.write(printable(lines))


def warn(*lines: str) -> None:
    sys.stderr.write(printable(lines))


def note_line(note: str) -> str:
    return f"inchwise: note: {note}"


def say_json(result: Mapping[str, Any]) -> None:
    """One line. What was not read of the command's input joins the result's notes."""
    if unread := unread_so_far():
        result = {**result, "notes": [*result.get("notes", ()), *unread]}
    say_json_file(result)


def say_json_file(data: object) -> None:
    """One line that is a layout or a mission, and so can take no more keys."""
    sys.stdout.write(as_json_line(data) + "\n")


def complaints(error: InchwiseError) -> list[str]:
    """A line for each fault. An option that it names as Python does is named by its flag."""
    faults = error.faults if isinstance(error, InputError) else [error]
    return [f"inchwise: {_OPTION.sub(_as_flag, str(fault))}" for fault in faults]


def _as_flag(option: re.Match[str]) -> str:
    return "--" + option[1].replace("_", "-")


def say_table(rows: list[list[str]], indent: str = "") -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        say(indent + "  ".join(map(str.ljust, row, widths)).rstrip())


@contextmanager
def progress(label: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """A function to call with each amount done. A bar shows only on a terminal."""
    if total in (0, 1) or not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import Progress

    # Results on the same terminal go above the bar; piped ones must stay in their pipe.
    shared = sys.stdout.isatty()
    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=shared) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.advance(task, done)


@contextmanager
def _plain_warnings() -> Iterator[None]:
    """Each warning once, as a line with no source code."""
    said: set[str] = set()

    def show(message: Warning | str, *_: object, **__: object) -> None:
        if str(message) not in said:
            said.add(str(message))
            warn(f"inchwise: warning: {message}")

    with warnings.catch_warnings():
        warnings.showwarning = show
        yield


@contextmanager
def run_quietly() -> Iterator[None]:
    """No traceback for Ctrl-C, a closed pipe, a full disk or a console that lacks a character."""
    # A program that was started with no console has None for these.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            unread = unread_notes(lambda note: warn(note_line(note)))
            with protecting_inputs(), _plain_warnings(), unread:
                yield
        except SystemExit as stop:
            if isinstance(stop.__context__, BrokenPipeError):  # typer would answer "no"
                raise stop.__context__ from None
            raise
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        if error.filename or error.errno not in (errno.EPIPE, errno.EINVAL, *_NO_ROOM):
            raise
        # Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in _NO_ROOM:
            warn(f"inchwise: the output cannot be written: {error.strerror}")
            sys.exit(UNUSABLE)
        sys.exit(PIPE_CLOSED)  # which Windows reports as EINVAL

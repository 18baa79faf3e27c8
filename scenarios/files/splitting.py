"""The documents in one file or stream: a line each, YAML's ``---`` between them, or just one."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import IO, NamedTuple, TextIO

from scenarios.errors import InputError
from scenarios.files.decoding import is_too_big, open_text, tidied
from scenarios.files.document import Document, parse_for_reader
from scenarios.files.limits import MOST_BYTES, too_big
from scenarios.files.piece_rows import is_spreadsheet, piece_rows

_DIVIDER = re.compile(r"(?m)^(?=---(?:\s|$))")
_CONTENT = re.compile(r"(?m)^(?:--- )?(?!---|\.\.\.|%)[^\S\n]*[^\s#\x1a]")


class Part(NamedTuple):
    """One document of a file, not yet read; or what stopped the file from being read."""

    file: str
    line: int
    text: str | InputError
    folder: Path  # where its paths start from
    is_sheet: bool = False

    def document(self) -> Document:
        if isinstance(self.text, InputError):
            raise self.text
        if self.is_sheet:
            return piece_rows(self.text, self.file)
        return parse_for_reader(self.text, self.file, self.line)


def parts_of(source: Path | IO[bytes], file: str) -> Iterator[Part]:
    """A file with a document on each line may be of any size, and is never held whole."""
    folder, line = source.parent if isinstance(source, Path) else Path(), 0
    try:
        with open_text(source, file) as stream:
            for line, text, is_sheet in _texts(stream, file):
                yield Part(file, line, text, folder, is_sheet)
    except InputError as error:
        yield Part(file, line + 1, error, folder)


def _texts(stream: TextIO, file: str) -> Iterator[tuple[int, str, bool]]:
    head, filled = _head(stream)
    if _is_line_by_line(filled, file):
        rest = iter(lambda: stream.readline(MOST_BYTES + 2), "")
        parts = _filled_lines(chain(head, rest))
    else:
        text = "".join(head) + stream.read(MOST_BYTES + 1)
        if is_too_big(text):
            raise too_big().at(file)
        if is_spreadsheet(text, file):
            yield 1, text, True
            return
        parts = _divided(text)
    yield from ((line, text, False) for line, text in parts)


def _head(stream: TextIO) -> tuple[list[str], list[str]]:
    """The lines up to the second that says something, and those that do."""
    head: list[str] = []
    filled: list[str] = []
    size = 0
    while len(filled) < 2 and size <= MOST_BYTES and len(head) < 1000:
        if not (line := stream.readline(MOST_BYTES + 2)):
            break
        head.append(line)
        filled += [line.strip()] * _says_something(line)
        size += len(line)
    return head, filled


def _says_something(line: str) -> bool:
    if line.startswith("{"):
        return True
    start = tidied(line[:1000]).strip()
    return not start.startswith(("#", "//")) and bool(start or line[1000:].strip())


def _is_line_by_line(filled: list[str], file: str) -> bool:
    if not filled or filled[0] in ("{", "["):
        return False
    if file.casefold().endswith((".jsonl", ".ndjson")):
        return True
    if file.casefold().endswith((".yaml", ".yml")) or len(filled) < 2:
        return False
    whole = [line[0] + line[-1] == "{}" and line.count("{") == line.count("}") for line in filled]
    return whole[0] or (whole[1] and bool(re.search('"(format|scenario|markers)"', filled[1])))


def _filled_lines(pieces: Iterator[str]) -> Iterator[tuple[int, str]]:
    """Of a line past the size limit, only its first piece, which is refused."""
    number, at_start = 0, True
    for piece in pieces:
        number += at_start
        if at_start and (_says_something(piece) or len(piece) > MOST_BYTES):
            yield number, piece.removesuffix("\n")
        at_start = piece.endswith("\n")


def _divided(text: str) -> Iterator[tuple[int, str]]:
    parts = _DIVIDER.split(text)
    if sum(bool(_CONTENT.search(part)) for part in parts) < 2:
        yield 1, text
        return
    line = 1
    for part in parts:
        if _CONTENT.search(part):
            yield line, part
        line += part.count("\n")

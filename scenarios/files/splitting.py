"""The documents in one file or stream: a line each, YAML's ``---`` between them, or just one."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import TextIO

from scenarios.errors import InputError
from scenarios.files.decoding import is_too_big, tidied
from scenarios.files.document import Document, parse_for_reader
from scenarios.files.limits import MOST_BYTES, too_big
from scenarios.files.piece_rows import is_spreadsheet, piece_rows

_DIVIDER = re.compile(r"(?m)^(?=---(?:\s|$))")
_CONTENT = re.compile(r"(?m)^(?:--- )?(?!---|\.\.\.|%)[^\S\n]*[^\s#\x1a]")


def documents_in(stream: TextIO, file: str) -> Iterator[tuple[int, Document | InputError]]:
    """Each document with its line; an error in its place for one that cannot be read.

    A file with a document on each line may be of any size, and is never held whole.
    """
    head, filled = _head(stream)
    if _is_line_by_line(filled, file):
        rest = iter(lambda: stream.readline(MOST_BYTES + 2), "")
        parts = _filled_lines(chain(head, rest))
    else:
        text = "".join(head) + stream.read(MOST_BYTES + 1)
        if is_too_big(text):
            raise too_big().at(file)
        if is_spreadsheet(text, file):
            yield 1, piece_rows(text, file)
            return
        parts = _divided(text)
    for line, part in parts:
        try:
            yield line, parse_for_reader(part, file, line)
        except InputError as error:
            yield line, error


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

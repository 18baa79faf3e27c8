"""The documents in one file or stream: a line each, YAML's ``---`` between them, or just one."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import IO, NamedTuple

from scenarios.formats.layout.piece_rows import lists_pieces, pieces_document
from scenarios.schema.document import Document, parse_for_reader
from scenarios.schema.limits import MOST_BYTES
from scenarios.schema.text_files import (
    WORKBOOK_START,
    byte_blocks,
    text_blocks,
    tidied,
    within_size_limit,
)
from scenarios.text import InputError

_DIVIDER = re.compile(r"(?m)^(?=---(?:\s|$))")
_CONTENT = re.compile(r"(?m)^(?:--- )?(?!---|\.\.\.|%)[^\S\n]*[^\s#\x1a]")


class FilePart(NamedTuple):
    """One document of a file, not yet read; or what stopped the file from being read."""

    file: str
    line: int
    content: str | bytes | InputError  # bytes are a workbook
    folder: Path  # where its paths start from
    is_rows: bool = False  # a spreadsheet or a roster

    def document(self) -> Document:
        if isinstance(self.content, InputError):
            raise self.content
        if self.is_rows or isinstance(self.content, bytes):
            return pieces_document(self.content, self.file)
        return parse_for_reader(self.content, self.file, self.line)


def parts_of(source: Path | IO[bytes], file: str) -> Iterator[FilePart]:
    """A file with a document on each line may be of any size, and is never held whole."""
    folder, line = source.parent if isinstance(source, Path) else Path(), 0
    try:
        raw = byte_blocks(source, file)
        if (start := next(raw)).startswith(WORKBOOK_START):
            yield FilePart(file, 1, start, folder, is_rows=True)
            return
        blocks = text_blocks(start, raw, file)
        first = next(blocks)
        blocks = chain([first], blocks)
        if _is_line_by_line(first, file):
            for line, text in enumerate(_lines(blocks), 1):
                if _says_something(text) or len(text) > MOST_BYTES:
                    yield FilePart(file, line, text, folder)
        elif lists_pieces(text := within_size_limit(blocks, file), file):
            yield FilePart(file, 1, text, folder, is_rows=True)
        else:
            yield from (FilePart(file, top, part, folder) for top, part in _divided(text))
    except InputError as error:
        yield FilePart(file, line + 1, error, folder)


def _lines(blocks: Iterator[str]) -> Iterator[str]:
    rest = ""
    for block in blocks:
        # Of a line past the size limit, only enough is kept to refuse it.
        *whole, rest = (rest[: MOST_BYTES + 1] + block).split("\n")
        yield from whole
    yield rest


def _says_something(line: str) -> bool:
    if line.startswith("{"):
        return True
    start = tidied(line[:1000]).strip()
    return not start.startswith(("#", "//")) and bool(start or line[1000:].strip())


def _is_line_by_line(start: str, file: str) -> bool:
    lines = filter(_says_something, start.split("\n", 1000)[:1000])
    filled = [line.strip() for line in islice(lines, 2)]
    if not filled or filled[0] in ("{", "["):
        return False
    if file.casefold().endswith((".jsonl", ".ndjson")):
        return True
    if file.casefold().endswith((".yaml", ".yml")) or len(filled) < 2:
        return False
    whole = [line[0] + line[-1] == "{}" and line.count("{") == line.count("}") for line in filled]
    return whole[0] or (whole[1] and bool(re.search('"(format|scenario|markers)"', filled[1])))


def _divided(text: str) -> Iterator[tuple[int, str]]:
    """They are parted as text, since YAML would let a misprint in one hide all the later ones."""
    parts = _DIVIDER.split(text)
    if sum(bool(_CONTENT.search(part)) for part in parts) < 2:
        yield 1, text
        return
    line = 1
    for part in parts:
        if _CONTENT.search(part):
            yield line, part
        line += part.count("\n")

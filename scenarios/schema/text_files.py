"""Bytes as text, whichever editor saved them."""

import codecs
import io
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from itertools import chain
from pathlib import Path
from typing import IO

from scenarios.schema.limits import MOST_BYTES, too_big
from scenarios.schema.output_files import protect
from scenarios.text import Fault, InputError

# Among all the encodings there are, a short file could be taken for any.
_ENCODINGS = ["ascii", "cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_NOT_TEXT = "is not a text file; save it as UTF-8"
_BLOCK = MOST_BYTES + 4
WORKBOOK_START = b"PK\x03\x04"  # as of any zip archive
_OTHER_FORMS = {
    WORKBOOK_START: "a workbook, a Word document or an archive; save it as CSV or plain text",
    b"\xd0\xcf\x11\xe0": "an old or locked workbook or Word file; save it as CSV or plain text",
    b"{\\rtf": "rich text; save it as plain text",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_ODD_SPACES = dict.fromkeys((0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000), " ")
_UNSEEN = dict.fromkeys((0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF), "")


def plain_text(text: str) -> str:
    """Without what comes unseen with pasted text: odd spaces, marks, accents as letters apart."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", text.translate(_ODD_SPACES | _UNSEEN))


def tidied(text: str) -> str:
    """A file's plain text with ``\\n`` line ends, and no chat's code fence or DOS's Ctrl-Z."""
    text = plain_text(text).rstrip("\x1a")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return re.sub(r"(?m)^```\w* *$", "", text) if "```" in text else text


def byte_blocks(source: Path | IO[bytes], file: str) -> Iterator[bytes]:
    """Any usual file is a single block, and so is an empty one."""
    if "\0" in file:
        raise InputError(Fault("cannot be read: no file can have that name", file))
    try:
        with source.open("rb") if isinstance(source, Path) else nullcontext(source) as stream:
            protect(stream)
            while len(block := stream.read(_BLOCK)) == _BLOCK:
                yield block
            yield block
    except OSError as error:
        cause = "it is a folder" if os.path.isdir(file) else error.strerror
        raise InputError(Fault(f"cannot be read: {cause}", file)) from None


def text_blocks(first: bytes, rest: Iterator[bytes], file: str) -> Iterator[str]:
    """The blocks as text with ``\\n`` line ends."""
    import chardet  # a command that reads no file need not wait for it

    for start, what in _OTHER_FORMS.items():
        if first.startswith(start):
            raise InputError(Fault(f"is not a text file: it looks like {what}", file))
    found = chardet.detect(first, max_bytes=MOST_BYTES, include_encodings=_ENCODINGS)
    if found["encoding"] is None:
        raise InputError(Fault(_NOT_TEXT, file))
    # A later block may have accents, though the first has none.
    characters = codecs.getincrementaldecoder(found["encoding"].replace("ascii", "utf-8"))()
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    try:
        for block in chain([first], rest):
            yield decoder.decode(block, final=len(block) < _BLOCK)
    except UnicodeError:
        raise InputError(Fault(_NOT_TEXT, file)) from None


def whole_text(source: Path | IO[bytes], file: str) -> str:
    blocks = byte_blocks(source, file)
    return within_size_limit(text_blocks(next(blocks), blocks, file), file)


def text_or_workbook(source: Path | IO[bytes], file: str) -> str | bytes:
    blocks = byte_blocks(source, file)
    if (first := next(blocks)).startswith(WORKBOOK_START):
        return first
    return within_size_limit(text_blocks(first, blocks, file), file)


def within_size_limit(blocks: Iterable[str], file: str) -> str:
    text = ""
    for block in blocks:
        if is_too_big(text := text + block):
            raise too_big().at(file)
    return text


def is_too_big(text: str) -> bool:
    return len(text) > MOST_BYTES / 4 and len(text.encode(errors="replace")) > MOST_BYTES

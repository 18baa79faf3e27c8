"""Bytes as text, whichever editor saved them."""

import codecs
import io
import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TextIO

from scenarios.errors import Fault, InputError
from scenarios.files.limits import MOST_BYTES, too_big
from scenarios.files.writing import protect

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_OTHER_FORMS = {
    b"PK\x03\x04": "a workbook, a Word document or an archive; save it as CSV or plain text",
    b"\xd0\xcf\x11\xe0": "a workbook or a Word document; save it as CSV or plain text",
    b"{\\rtf": "rich text; save it as plain text",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_ODD_SPACES = dict.fromkeys((0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000), " ")
_UNSEEN = dict.fromkeys((0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF), "")


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return bytes(error.object[error.start : error.end]).decode("cp1252"), error.end


# Byte by byte, so that a UTF-8 file with one line pasted from elsewhere is read too.
codecs.register_error("inchwise-1252", _as_windows_1252)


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


@contextmanager
def open_text(source: Path | IO[bytes], file: str) -> Iterator[TextIO]:
    """A file or a stream as text with ``\\n`` line ends. Faults in reading it name ``file``."""
    try:
        with _opened(source) as stream:
            protect(stream)
            encoding = _encoding(stream.peek(4096)[:4096], file)
            errors = "inchwise-1252" if encoding == "utf-8-sig" else "strict"
            text = io.TextIOWrapper(stream, encoding, errors)
            try:
                yield text
            finally:
                text.detach()
    except UnicodeError:
        raise InputError(Fault("is not a text file; save it as UTF-8", file)) from None
    except OSError as error:
        cause = "it is a folder" if os.path.isdir(file) else error.strerror
        raise InputError(Fault(f"cannot be read: {cause}", file)) from None


@contextmanager
def _opened(source: Path | IO[bytes]) -> Iterator[io.BufferedReader]:
    if isinstance(source, Path):
        try:
            stream = source.open("rb")
        except ValueError:
            raise OSError(0, "no file can have that name") from None
        with stream:
            yield stream
    elif isinstance(source, io.BufferedReader):
        yield source
    else:
        yield io.BufferedReader(io.BytesIO(source.read()))


def _encoding(head: bytes, file: str) -> str:
    for start, what in _OTHER_FORMS.items():
        if head.startswith(start):
            raise InputError(Fault(f"is not a text file: it looks like {what}", file))
    encoding = next((name for mark, name in _MARKS.items() if head.startswith(mark)), "utf-8-sig")
    for unmarked, high_bytes in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if encoding == "utf-8-sig" and high_bytes.count(0) > len(high_bytes) / 2:
            encoding = unmarked
    sample = head.decode(encoding, "replace")
    if len(_CONTROLS.findall(sample)) > len(sample) / 50:
        raise InputError(Fault("is not a text file", file))
    return encoding


def whole_text(source: Path | IO[bytes], file: str) -> str:
    """All of a file or a stream, if it is within the size limit."""
    with open_text(source, file) as stream:
        text = stream.read(MOST_BYTES + 1)
    if is_too_big(text):
        raise too_big().at(file)
    return text


def is_too_big(text: str) -> bool:
    return len(text) > MOST_BYTES / 4 and len(text.encode(errors="replace")) > MOST_BYTES

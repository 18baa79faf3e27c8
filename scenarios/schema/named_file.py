"""A part of a document that is either written inline or kept in a file of its own."""

import os
from pathlib import Path

from scenarios.schema.document import Document, parse, parse_for_reader, read_text
from scenarios.text import InputError, did_you_mean


def named_document(
    entry: object, name: str, folder: Path | None, outer: Document | None
) -> Document:
    """What ``outer`` has under that name."""
    if isinstance(entry, dict) and outer:
        return outer.part((name,), entry)
    if not isinstance(entry, str | Path):
        raise InputError("give a name, a file, or the thing itself as keys and values")
    file = file_in(folder, str(entry))
    return parse_for_reader(read_text(file), str(file))


def shipped_document(path: Path, name: str) -> Document:
    return parse(path.read_text("utf-8"), name)


def file_in(folder: Path | None, written: str) -> Path:
    """The file at that path from the folder. With no folder, no file may be named."""
    if folder is None:
        raise InputError(f"'{written}' is not built in, and no file may be named here")
    for path in (folder / written, folder / written.replace("\\", "/")):
        if os.path.isfile(path):
            return path
    try:
        neighbours = os.listdir(path.parent)[:1000]
    except (OSError, ValueError):
        neighbours = []
    raise InputError(f"there is no file '{path}'.{did_you_mean(path.name, neighbours)}")

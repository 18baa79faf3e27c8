"""A part of a document that is either written inline or kept in a file of its own."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import create_model

from scenarios.errors import InputError
from scenarios.files.document import KeyPath, parse_for_reader, read_text
from scenarios.files.forms import Form
from scenarios.files.reader import F, Reader
from scenarios.files.spreadsheet import SPREADSHEET_ENDINGS, read_rows

Rows = tuple[str, Mapping[str, tuple[str, ...]]]  # the key that a spreadsheet fills; its columns


def named_form(
    kind: type[F],
    entry: object,
    reader: Reader | None = None,
    path: KeyPath = (),
    rows: Rows | None = None,
) -> tuple[F, Reader, KeyPath]:
    """The form, a reader for its own faults, and its place in that reader's document."""
    if isinstance(entry, dict) and reader:
        name = str(path[-1])
        inner = Reader(replace(reader.document, data={name: entry}))
        form_class: type = kind  # mypy takes only a plain class to be hashable
        holder = _holder(name, form_class)
        return getattr(inner.form(holder), name), inner, path
    if not isinstance(entry, str | Path):
        raise InputError("give a name, a file, or the thing itself as keys and values")
    file = reader.path_to(str(entry)) if reader else Path(entry)
    if rows and file.suffix.casefold() in SPREADSHEET_ENDINGS:
        inner = Reader(read_rows(read_text(file), str(file), *rows))
    else:
        inner = Reader(parse_for_reader(read_text(file), str(file)))
    return inner.form(kind), inner, ()


@cache
def _holder(name: str, kind: Any) -> type[Form]:
    """A form with that one key, so that faults get the lines of the outer document."""
    fields: dict[str, Any] = {name: (kind, ...)}
    return create_model("Holder", __base__=Form, **fields)

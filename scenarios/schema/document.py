"""A file's contents as plain data that remembers its lines."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from numbers import Integral, Real
from pathlib import Path
from typing import NamedTuple

from scenarios.schema import limits
from scenarios.schema.text_files import is_too_big, tidied, whole_text
from scenarios.schema.yaml_data import YamlText
from scenarios.text import Fault, InputError, KeyPath

_SAFE_DEPTH = 500
_BROKEN_CHARACTER = "this is not text: it has half of a character (a lone surrogate)"


class RowPlace(NamedTuple):
    """Where a row of a spreadsheet or a line of a roster stands."""

    file: str | None
    line: int | None
    sheet: str | None = None  # in a workbook that has several

    def fault(self, cause: str) -> Fault:
        return Fault(f"on sheet '{self.sheet}', {cause}" if self.sheet else cause, *self[:2])


@dataclass(frozen=True)
class Document:
    data: object
    file: str | None = None
    text: str = ""
    first_line: int = 1  # where the text starts in its file
    row_places: dict[KeyPath, RowPlace] | None = None  # of a spreadsheet's header and each row
    sheets: Mapping[str | int, "Document"] = field(default_factory=dict)  # by the key that names it
    faults: tuple[Fault, ...] = ()  # those of its text, for a Reader to report with its own
    within: KeyPath = ()  # where its data stands in the text

    @property
    def has_lines(self) -> bool:
        return bool(self.row_places) or "\n" in self.text.rstrip()

    @cached_property
    def _yaml(self) -> YamlText:
        return YamlText(self.text if self.has_lines else "")

    def part(self, path: KeyPath, data: object = None) -> "Document":
        """The data that stands at that path, as a document whose faults have this one's lines."""
        return replace(self, data=data, within=(*self.within, *path), faults=())

    def fault(self, path: KeyPath, cause: str) -> Fault:
        """A fault on the line of that key, or of the nearest one above it that exists."""
        path = (*self.within, *path)
        if path and path[0] in self.sheets:
            return self.sheets[path[0]].fault(path, cause)
        if len(cause) > 600:
            cause = f"{cause[:300]} ... {cause[-200:]}"
        if self.row_places:
            return self.row_places.get(path[:2], self.row_places[()]).fault(cause)
        line = self.first_line + self._yaml.line_of(path) if self.text else None
        return Fault(cause, self.file, line, path)


def rows_document(
    start: RowPlace, lists: Mapping[str, Sequence[tuple[RowPlace, object]]]
) -> Document:
    """Lists by their keys, where each entry came from a row."""
    places: dict[KeyPath, RowPlace] = {(): start}
    for name, rows in lists.items():
        places |= {(name, index): place for index, (place, _) in enumerate(rows)}
    data = {name: [entry for _, entry in rows] for name, rows in lists.items()}
    return Document(data, start.file, row_places=places)


def read_text(path: Path) -> str:
    return whole_text(path, str(path))


def parse(text: str, file: str | None = None, first_line: int = 1) -> Document:
    """YAML or JSON. A key that is given twice, or anything past a limit, is an error."""
    document = parse_for_reader(text, file, first_line)
    if document.faults:
        raise InputError(*document.faults)
    return document


def parse_for_reader(text: str, file: str | None = None, first_line: int = 1) -> Document:
    """The same, except that faults which leave the rest readable stay in the document."""
    if is_too_big(text):
        raise limits.too_big().at(file, first_line)
    text = tidied(text)
    if half := _surrogate_in(text):
        raise InputError(
            Fault(_BROKEN_CHARACTER, file, first_line + text.count("\n", 0, half.end()))
        )
    if (data := _as_json(text)) is not None:
        return Document(data, file, text, first_line)
    read = YamlText(text)  # YAML reads JSON too, and knows the line of what is wrong
    faults = tuple(Fault(f.cause, file, first_line + (f.line or 0)) for f in read.faults)
    if faults and not (read.data and isinstance(read.data, dict)):
        raise InputError(*faults)
    return Document(read.data, file, text, first_line, faults=faults)


def _as_json(text: str) -> object:
    """The data of faultless JSON, many times faster than YAML gives it; otherwise None."""
    if not text.lstrip().startswith("{"):
        return None
    if len(text) > limits.MOST_VALUES and sum(map(text.count, ",[{")) > limits.MOST_VALUES:
        return None
    if _may_overflow(text):
        return None
    try:
        data = json.loads(text, object_pairs_hook=_with_each_key_once)
        return plain_data(data) if "\\ud" in text or "\\uD" in text else data
    except (ValueError, RecursionError):
        return None


def _may_overflow(text: str) -> bool:
    """In a browser, JSON that nests too deeply ends Python, with no RecursionError."""
    if text.count("[") + text.count("{") <= _SAFE_DEPTH:
        return False
    steps = (1 if bracket in "[{" else -1 for bracket in re.findall(r"[][{}]", text))
    return max(accumulate(steps)) > _SAFE_DEPTH


def _with_each_key_once(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(data := dict(pairs)) < len(pairs):
        raise ValueError("a key is given twice")
    return data


def _surrogate_in(text: str) -> re.Match[str] | None:
    return None if text.isascii() else re.search("[\ud800-\udfff]", text)


def plain_data(data: object) -> object:
    """Python's own values as a file would give them, and held to a file's limits."""
    size = 0

    def plain(value: object, depth: int) -> object:
        nonlocal size
        size += 1
        if size > limits.MOST_VALUES:
            raise limits.too_many_values()
        if depth > limits.MOST_NESTING:
            raise limits.too_deep()
        if isinstance(value, str) and _surrogate_in(value):
            raise InputError(_BROKEN_CHARACTER)
        if value is None or isinstance(value, str | bool):
            return value
        if isinstance(value, Real):
            return int(value) if isinstance(value, Integral) else float(value)
        if isinstance(value, Mapping):
            return {plain(str(name), depth): plain(item, depth + 1) for name, item in value.items()}
        if isinstance(value, list | tuple):
            return [plain(item, depth + 1) for item in value]
        if hasattr(value, "tolist"):  # a numpy array
            return plain(value.tolist(), depth)
        if isinstance(value, os.PathLike):
            return os.fspath(value)
        raise InputError(f"a {type(value).__name__} is not text, a number, a list or a mapping")

    return plain(data, 0)

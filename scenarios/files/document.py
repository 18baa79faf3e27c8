"""YAML or JSON as plain data that remembers its lines.

A scalar becomes a number or a truth value only when that loses nothing, so ``no`` and ``010``
stay text until a form says what they mean.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import yaml

from scenarios.errors import Fault, InputError
from scenarios.wording import key

KeyPath = tuple[str | int, ...]
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}


@dataclass(frozen=True)
class Document:
    data: object
    file: str | None = None
    text: str = ""
    first_line: int = 1  # where the text starts in its file
    row_lines: dict[KeyPath, int] | None = None  # for a spreadsheet, in place of the text

    @cached_property
    def _lines(self) -> dict[KeyPath, int]:
        if self.row_lines:
            return self.row_lines
        lines: dict[KeyPath, int] = {}
        try:
            _compose(self.text, lines)
        except (yaml.YAMLError, InputError):  # JSON that YAML cannot follow
            return {}
        return lines

    def fault(self, path: KeyPath, cause: str) -> Fault:
        """A fault on the line of that key, or of the nearest one above it that exists."""
        if not self.text and not self.row_lines:
            return Fault(cause, self.file)
        path = tuple(key(part) if isinstance(part, str) else part for part in path)
        while path and path not in self._lines:
            path = path[:-1]
        return Fault(cause, self.file, self.first_line + self._lines.get(path, 0))


def read_text(path: Path) -> str:
    try:
        return path.read_bytes().decode("utf-8-sig")
    except OSError as error:
        raise InputError(Fault(f"cannot be read: {error.strerror}", str(path))) from None
    except UnicodeDecodeError:
        raise InputError(Fault("is not a text file", str(path))) from None


def parse(text: str, file: str | None = None, first_line: int = 1) -> Document:
    if text.lstrip().startswith("{"):
        try:
            return Document(json.loads(text, object_pairs_hook=_unique), file, text, first_line)
        except ValueError:
            pass  # YAML reads JSON too, and knows the line
    try:
        return Document(_compose(text, {}), file, text, first_line)
    except yaml.MarkedYAMLError as error:
        line = first_line + (error.problem_mark.line if error.problem_mark else 0)
        raise InputError(Fault(f"this is not YAML or JSON: {error.problem}", file, line)) from None
    except yaml.YAMLError as error:
        raise InputError(Fault(f"this is not YAML or JSON: {error}", file, first_line)) from None
    except InputError as error:
        faults = [Fault(f.cause, file, first_line + (f.line or 0)) for f in error.faults]
        raise InputError(*faults) from None


def _unique(pairs: list[tuple[str, object]]) -> dict[str, object]:
    data = dict(pairs)
    if len(data) < len(pairs):
        raise ValueError("duplicate key")
    return data


def _compose(text: str, lines: dict[KeyPath, int]) -> object:
    events: Iterator[yaml.Event] = iter(yaml.parse(text, _LOADER))
    anchors: dict[str | None, object] = {}

    def node(event: yaml.Event, path: KeyPath) -> object:
        lines.setdefault(path, _line(event))
        value: object
        if isinstance(event, yaml.AliasEvent):
            return anchors.get(event.anchor)
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style else _plain(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = items = list[object]()
            while not isinstance(item := next(events), yaml.SequenceEndEvent):
                items.append(node(item, (*path, len(items))))
        else:
            value = entries = {}
            while not isinstance(name := next(events), yaml.MappingEndEvent):
                if not isinstance(name, yaml.ScalarEvent):
                    raise InputError(Fault("a key must be a plain word", line=_line(name)))
                if name.value in entries:
                    raise InputError(Fault(f"'{name.value}' is given twice", line=_line(name)))
                lines[*path, key(name.value)] = _line(name)
                entries[name.value] = node(next(events), (*path, key(name.value)))
        anchors[getattr(event, "anchor", None)] = value
        return value

    documents = [node(next(events), ()) for e in events if isinstance(e, yaml.DocumentStartEvent)]
    return documents[0] if documents else None


def _line(event: yaml.Event) -> int:
    return event.start_mark.line if event.start_mark else 0


def _plain(text: str) -> object:
    if text in _WORDS:
        return _WORDS[text]
    if re.fullmatch(r"0|-?[1-9][0-9]{0,18}", text):
        return int(text)
    if re.fullmatch(r"-?[0-9]+\.[0-9]+", text) and repr(float(text)) == text:
        return float(text)
    return text

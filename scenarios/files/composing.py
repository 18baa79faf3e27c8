"""YAML's events as plain data, within the limits.

A scalar becomes a number or a truth value only when that loses nothing, so ``no`` and ``010``
stay text until a form says what they mean.
"""

import re
from collections.abc import Iterator

import yaml
from yaml import AliasEvent, Event, MappingEndEvent, ScalarEvent, SequenceEndEvent

from scenarios.errors import Fault, InputError
from scenarios.files.limits import MOST_FAULTS, MOST_NESTING, MOST_VALUES, too_deep, too_many_values
from scenarios.wording import key

KeyPath = tuple[str | int, ...]

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,39}|(-?[0-9]{1,20}\.[0-9]{1,20})")
_SURROGATE_PAIR = re.compile(r"(?i)(?<!\\)\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})")
_USUAL_TAG = re.compile(r"tag:yaml.org,2002:(str|int|float|bool|null|seq|map)")

# What YAML objects to, and the same in a player's words.
_MENDS = {
    "unexpected ':'": "a colon needs a space after it",
    "mapping values are not": "a key is out of line with its neighbours, the colon above lacks "
    "a space after it, or text with a colon in it needs quotes",
    "could not find expected ':'": "this line needs a colon, then a space, after its key",
    "expected ',' or ']'": "a comma is missing, or a [ is never closed",
    "expected ',' or '}'": "a comma is missing, or a { is never closed",
    "node content": "a value is missing, or there is a comma or bracket too many",
    "Unicode character escape": "this \\u escape is only half of a character",
    "hex": "inside double quotes a backslash starts an escape; write / or drop the quotes",
    "escape": "inside double quotes a backslash starts an escape; write / or drop the quotes",
    "quoted scalar": "a quote opens here and never closes",
    "cannot start any token": "a value that starts with @, % or ` needs quotes",
    "block": "this line is out of line with its neighbours, or has a stray quote or bracket",
}


class Composer:
    """Reads one text. ``lines``, if given, is filled with the line of each key, from 0."""

    def __init__(self, text: str, lines: dict[KeyPath, int] | None = None) -> None:
        if "\t" in text:  # YAML refuses these tabs, although they indent nothing
            text = re.sub(r"(?m)^[ \t]+(?=#|$)|(?<=-)\t", " ", text)
        if "\\u" in text:
            text = _SURROGATE_PAIR.sub(_as_one_escape, text)
        self.text = text
        self.lines = lines
        self.faults: list[Fault] = []
        self._events: Iterator[Event] = iter(yaml.parse(text, _LOADER))
        self._anchors: dict[str | None, tuple[object, int, int]] = {}  # with size and height
        self._size = 0
        self._deepest = 0

    def data(self) -> object:
        """The one document. Whatever is wrong with it is left in ``faults``."""
        found = None
        try:
            for event in self._events:
                if isinstance(event, yaml.DocumentStartEvent):
                    value = self._node(next(self._events), ())
                    if found is not None and value is not None:
                        self._stop(event, InputError("a second document starts here; keep one"))
                    found = value if found is None else found
            return found
        except yaml.YAMLError as error:
            self.faults.append(self._misprint(error))
        except InputError as error:
            self.faults += error.faults
        return None

    def _fault(self, event: Event, cause: str) -> None:
        if len(self.faults) <= MOST_FAULTS:
            self.faults.append(Fault(cause, line=_line(event)))

    def _stop(self, event: Event, error: InputError) -> None:
        raise InputError(Fault(str(error), line=_line(event)))

    def _node(self, event: Event, path: KeyPath) -> object:
        if self.lines is not None:
            self.lines.setdefault(path, _line(event))
        if isinstance(event, AliasEvent):
            return self._alias(event, len(path))
        assert isinstance(event, ScalarEvent | yaml.CollectionStartEvent)
        if event.tag and not _USUAL_TAG.fullmatch(event.tag):
            self._fault(event, "a value that starts with ! needs quotes")
        size, deepest, self._deepest = self._size, self._deepest, len(path)
        value: object
        if isinstance(event, ScalarEvent):
            self._grow(event, 1 + len(event.value) // 100)
            value = event.value if event.style else _plain(event.value)
        else:
            self._grow(event, 1)
            is_list = isinstance(event, yaml.SequenceStartEvent)
            value = self._list(path) if is_list else self._mapping(path, bool(event.flow_style))
        if event.anchor:
            self._anchors[event.anchor] = value, self._size - size, self._deepest - len(path)
        self._deepest = max(deepest, self._deepest)
        return value

    def _grow(self, event: Event, size: int) -> None:
        self._size += size
        if self._size > MOST_VALUES:
            self._stop(event, too_many_values())
        if self._deepest > MOST_NESTING:
            self._stop(event, too_deep())

    def _alias(self, event: AliasEvent, depth: int) -> object:
        if event.anchor not in self._anchors:
            name = str(event.anchor)[:40]
            self._stop(event, InputError(f"the alias *{name} needs a finished &{name} above it"))
        value, size, height = self._anchors[event.anchor]
        self._deepest = max(self._deepest, depth + height)
        self._grow(event, size)
        return value

    def _list(self, path: KeyPath) -> list[object]:
        items: list[object] = []
        while not isinstance(event := next(self._events), SequenceEndEvent):
            items.append(self._node(event, (*path, len(items))))
        return items

    def _mapping(self, path: KeyPath, in_braces: bool) -> dict[str, object]:
        entries: dict[str, tuple[str, object]] = {}  # by key: as spelt, and the value
        merged: dict[str, tuple[str, object]] = {}
        last: tuple[str, Event] | None = None
        while not isinstance(name := next(self._events), MappingEndEvent):
            if not isinstance(name, ScalarEvent):
                raise InputError(Fault("a key must be a plain word", line=_line(name)))
            if self.lines is not None:
                self.lines.setdefault((*path, name.value), _line(name))
            event = next(self._events)
            value = self._node(event, (*path, name.value))
            if in_braces and value is None and ":" not in self._between(name, event):
                if last and (joined := self._decimal(last[1], name)):
                    entries[key(last[0])] = last[0], joined
                else:
                    self._fault(name, _lone_word(name.value))
            elif name.value == "<<" and not name.style:
                merged = {**self._merged(name, value), **merged}
            elif key(name.value) in entries:
                self._fault(name, f"the key '{name.value[:40]}' is given twice{_dash(path)}")
            else:
                entries[key(name.value)] = name.value, value
            last = name.value, event
        return dict({**merged, **entries}.values())

    def _between(self, first: Event, second: Event) -> str:
        assert first.end_mark and second.start_mark
        return self.text[first.end_mark.index : second.start_mark.index]

    def _decimal(self, before: Event, after: ScalarEvent) -> str | None:
        """``{height: 2,5}`` is two entries to YAML, but can mean only one thing."""
        if not isinstance(before, ScalarEvent) or self._between(before, after) != ",":
            return None
        joined = f"{before.value},{after.value}"
        return joined if re.fullmatch(r"[^,]*[0-9],[0-9].*", joined) else None

    def _merged(self, event: Event, value: object) -> dict[str, tuple[str, object]]:
        entries: dict[str, tuple[str, object]] = {}
        for mapping in reversed(value if isinstance(value, list) else [value]):
            if isinstance(mapping, dict):
                entries |= {key(name): (name, item) for name, item in mapping.items()}
            else:
                self._fault(event, "'<<' takes the alias of a set of keys")
        return entries

    def _misprint(self, error: yaml.YAMLError) -> Fault:
        if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
            code = getattr(error, "character", 0)
            line = self.text.count("\n", 0, max(self.text.find(chr(code)), 0))
            return Fault(f"this is not text: it has the control character U+{code:04X}", line=line)
        said = f"{error.context} {error.problem}"
        if "nesting depth" in said:  # libyaml looks ahead, and may meet its own limit first
            return Fault(str(too_deep()), line=error.problem_mark.line)
        lines = self.text.rstrip().split("\n")
        line = min(error.problem_mark.line, len(lines) - 1)
        # Where something is left open, the fault is there and not where YAML gave up.
        left_open = re.search("quoted scalar|simple key|flow (sequence|mapping)", said)
        if left_open and error.context_mark and not _is_json_style(lines, error.context_mark.line):
            line = min(error.context_mark.line, line)
        cause = next((mend for sign, mend in _MENDS.items() if sign in said), str(error.problem))
        if remarks := [n for n in range(line + 1) if lines[n].lstrip().startswith("//")]:
            line, cause = remarks[0], "a comment starts with #, not //"
        elif re.match(r" *\t", lines[line]) and "flow" not in said:
            cause = "this line is indented with a tab; use spaces"
        elif re.match(r" *([–—•] |-[{\[a-zA-Z])", lines[line]):
            cause = "an entry of a list starts with a plain - and then a space"
        elif re.search(r'[-:\[,] *"[^"]*[0-9¼-¾]"(?! *(?:[:,\]}#]|$))', lines[line][:1000]):
            cause = 'an inch mark ends the "quotes" around it; they are not needed, so drop them'
        return Fault(f"this is not valid YAML or JSON: {cause}", line=line)


def _as_one_escape(pair: re.Match[str]) -> str:
    """JSON writes an emoji as two escapes: the one thing in JSON that YAML cannot follow."""
    return f"\\U{ord(bytes.fromhex(pair[1] + pair[2]).decode('utf-16-be')):08x}"


def _line(event: Event) -> int:
    return event.start_mark.line if event.start_mark else 0


def _is_json_style(lines: list[str], opening: int) -> bool:
    """Whether that line ends with its bracket, so that the entries stand on the lines below."""
    return "".join(lines[opening : opening + 1]).rstrip().endswith(("[", "{"))


def _dash(path: KeyPath) -> str:
    in_list = bool(path) and isinstance(path[-1], int)
    return "; if this starts a new entry, it needs a '-'" if in_list else ""


def _lone_word(word: str) -> str:
    if ":" in word:
        return f"in '{word[:40]}', the colon needs a space after it"
    return (
        f"'{word[:40]}' is a key with no value. Inside {{ }} a comma ends a value, "
        "so put a list in [ ] and other text in quotes"
    )


def _plain(text: str) -> object:
    if text in _WORDS:
        return _WORDS[text]
    if number := _NUMBER.fullmatch(text):
        if not number[1]:
            return int(text)
        return float(text) if repr(float(text)) == text else text
    # A word processor curls the quotes that were meant for YAML.
    return text[1:-1] if text[0] + text[-1] in ("“”", "‘’") else text

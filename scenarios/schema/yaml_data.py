"""YAML as plain data, within the limits.

A scalar becomes a number or a truth value only when that loses nothing, so ``no`` and ``010``
stay text until a form says what they mean.
"""

import re
from pathlib import Path
from typing import Any, NoReturn

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode
from yaml.composer import Composer

from scenarios.schema.limits import (
    MOST_FAULTS,
    MOST_NESTING,
    MOST_VALUES,
    too_deep,
    too_many_values,
)
from scenarios.schema.yaml_errors import syntax_fault
from scenarios.text import Fault, InputError, KeyPath, bare_key, key

try:
    from yaml import CSafeLoader as FastLoader
except ImportError:  # PyYAML was built without libyaml
    from yaml import SafeLoader as FastLoader  # type: ignore[assignment]

_ALIAS = re.compile(r"[&*][\w-]")
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,39}|(-?[0-9]{1,20}\.[0-9]{1,20})")
_SURROGATE_PAIR = re.compile(r"(?i)(?<!\\)\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})")
_USUAL_TAG = re.compile(r"tag:yaml.org,2002:(str|int|float|bool|null|seq|map)")


class _Loader(FastLoader):
    """Stops at the limits. PyYAML's composer calls these two around every node."""

    depth = size = 0

    def descend_resolver(self, parent: Node | None, index: object) -> None:
        self.depth += 1
        if index is not None:  # it is no key
            self.size += 1
        if parent and (self.depth > MOST_NESTING + 1 or self.size > MOST_VALUES):
            _stop(parent, too_many_values() if self.size > MOST_VALUES else too_deep())

    def ascend_resolver(self) -> None:
        self.depth -= 1

    def resolve(self, kind: object, value: object, implicit: object) -> str:
        return ""


class _AliasComposer(Composer):
    """Slower than libyaml's, which refuses a name for two anchors and allows an endless alias."""

    def compose_node(self: Any, parent: Node | None, index: Node | int | None) -> Node:
        event = self.peek_event()
        if not isinstance(event, yaml.AliasEvent):
            self.anchors.pop(event.anchor, None)
        elif event.anchor not in self.anchors or not self.anchors[event.anchor].end_mark:
            name = str(event.anchor)[:40]
            _stop(event, f"the alias *{name} needs a finished &{name} above it")
        return super().compose_node(parent, index)


class _AliasLoader(_AliasComposer, _Loader):
    def __init__(self, text: str) -> None:
        _Loader.__init__(self, text)
        self.anchors = {}


class YamlText:
    """The one document in a text. What is wrong with it is in ``faults``, with lines from 0."""

    def __init__(self, text: str) -> None:
        if "\t" in text:  # YAML refuses these tabs, although they indent nothing
            text = re.sub(r"(?m)^[ \t]+(?=#|$)|(?<=-)\t", " ", text)
        if "\\u" in text:
            text = _SURROGATE_PAIR.sub(_as_one_escape, text)
        self.faults: list[Fault] = []
        self.data: object = None
        self._root: Node | None = None
        self._text, self._size = text, 0
        try:
            for root in yaml.compose_all(text, _AliasLoader if _ALIAS.search(text) else _Loader):
                if (data := self._value(root, 0)) is not None:
                    if self._root:
                        divider = text.rfind("\n---", 0, root.start_mark.index)
                        line = text.count("\n", 0, divider + 1)
                        raise InputError(
                            Fault("a second document starts here; keep one", line=line)
                        )
                    self._root, self.data = root, data
        except yaml.YAMLError as error:
            self.data, self.faults = None, [*self.faults, syntax_fault(error, text)]
        except InputError as error:
            self.data, self.faults = None, [*self.faults, *error.faults]

    def line_of(self, path: KeyPath) -> int:
        """The line of that key, or of the nearest one above it that exists."""
        start = node = self._root
        for part in path:
            if isinstance(node, MappingNode):
                named = (pair for pair in node.value if bare_key(pair[0].value) == bare_key(part))
                start, node = next(named, (start, node))
            elif isinstance(node, SequenceNode) and part in range(len(node.value)):
                start = node = node.value[part]
        return start.start_mark.line if start else 0

    def _fault(self, node: Node, cause: str) -> None:
        if len(self.faults) <= MOST_FAULTS:
            self.faults.append(Fault(cause, line=node.start_mark.line))

    def _value(self, node: Node, depth: int) -> object:
        """An alias is written out each time, so the limits are held again here."""
        self._size += 1 + len(node.value) // 100 if isinstance(node, ScalarNode) else 1
        if depth > MOST_NESTING or self._size > MOST_VALUES:
            _stop(node, too_deep() if depth > MOST_NESTING else too_many_values())
        tagged = node.tag or self._text.startswith("!", node.start_mark.index)
        if tagged and not _USUAL_TAG.fullmatch(node.tag):
            self._fault(node, "a value that starts with ! needs quotes")
        if isinstance(node, ScalarNode):
            return node.value if node.style else _plain(node.value)
        if isinstance(node, MappingNode):
            return self._mapping(node, depth + 1)
        return [self._value(item, depth + 1) for item in node.value]

    def _mapping(self, node: MappingNode, depth: int) -> dict[str, object]:
        entries: dict[str, tuple[str, object]] = {}  # by key: as spelt, and the value
        merged: dict[str, tuple[str, object]] = {}
        for index, (name, item) in enumerate(node.value):
            if not isinstance(name, ScalarNode):
                _stop(name, "a key must be a plain word")
            value = self._value(item, depth)
            if node.flow_style and value is None and ":" not in self._between(name, item):
                last, before = node.value[index - 1]
                if index and (decimal := self._decimal(before, name)):
                    entries[key(last.value)] = last.value, decimal
                else:
                    self._fault(name, _lone_word(name.value))
            elif name.value == "<<" and not name.style:
                merged = {**self._merged(name, value), **merged}
            elif key(name.value) in entries:
                start = node.start_mark
                in_a_list = "-" in self._text[start.index - start.column : start.index][-80:]
                hint = "; if this starts a new entry, it needs a '-'" if in_a_list else ""
                self._fault(name, f"the key '{name.value[:40]}' is given twice{hint}")
            else:
                entries[key(name.value)] = name.value, value
        return dict({**merged, **entries}.values())

    def _between(self, first: Node, second: Node) -> str:
        return self._text[first.end_mark.index : second.start_mark.index]

    def _decimal(self, before: Node, after: ScalarNode) -> str | None:
        """``{height: 2,5}`` is two entries to YAML, but can mean only one thing."""
        if not isinstance(before, ScalarNode) or self._between(before, after) != ",":
            return None
        joined = f"{before.value},{after.value}"
        return joined if re.fullmatch(r"[^,]*[0-9],[0-9].*", joined) else None

    def _merged(self, node: Node, value: object) -> dict[str, tuple[str, object]]:
        entries: dict[str, tuple[str, object]] = {}
        for mapping in reversed(value if isinstance(value, list) else [value]):
            if isinstance(mapping, dict):
                entries |= {key(name): (name, item) for name, item in mapping.items()}
            else:
                self._fault(node, "'<<' takes the alias of a set of keys")
        return entries


def _stop(at: Node | yaml.AliasEvent, cause: InputError | str) -> NoReturn:
    raise InputError(Fault(str(cause), line=at.start_mark.line if at.start_mark else 0))


def shipped_yaml(path: Path) -> Any:
    """One of our own data files, which needs none of that care."""
    return yaml.load(path.read_bytes(), FastLoader)


def _as_one_escape(pair: re.Match[str]) -> str:
    """JSON writes an emoji as two escapes: the one thing in JSON that YAML cannot follow."""
    return f"\\U{ord(bytes.fromhex(pair[1] + pair[2]).decode('utf-16-be')):08x}"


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

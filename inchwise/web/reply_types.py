"""``python -m inchwise.web.reply_types`` writes the replies' types as TypeScript, for the page."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from inchwise.web.routes import ROUTES, Download, RefusalView

TYPES_FILE = Path(__file__).parent / "page" / "js" / "replies.d.ts"
_HEAD = "// Written by `python -m inchwise.web.reply_types` from the types in Python. Do not edit."
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def reply_types() -> dict[str, Any]:
    """The type of each route's reply, for the routes that answer in JSON."""
    found = {name: get_type_hints(route.answer)["return"] for name, route in ROUTES.items()}
    return {name: kind for name, kind in found.items() if kind is not Download}


def typescript() -> str:
    named: dict[Any, str] = {}
    _type(RefusalView, named)
    replies = [f"  {name}: {_type(kind, named)};\n" for name, kind in reply_types().items()]
    return "\n".join([f"{_HEAD}\n", *named.values(), _interface("Replies", replies)])


def _interface(name: str, lines: list[str]) -> str:
    return f"export interface {name} {{\n{''.join(lines)}}}\n"


def _type(kind: Any, named: dict[Any, str]) -> str:
    """``named`` gathers the declaration of every TypedDict that is met."""
    origin, parts = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        if kind not in named:
            named[kind] = ""  # it may hold itself
            named[kind] = _interface(kind.__name__, _keys(kind, named))
        return str(kind.__name__)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(_type(part, named) for part in parts))
    if origin in (list, Sequence) or (origin is tuple and parts[-1] is ...):
        return f"Array<{_type(parts[0], named)}>"
    if origin is tuple:
        return f"[{', '.join(_type(part, named) for part in parts)}]"
    if origin in (dict, Mapping):
        return f"Record<string, {_type(parts[1], named)}>"
    return "unknown" if kind is object else _PLAIN[kind]


def _keys(kind: Any, named: dict[Any, str]) -> list[str]:
    return [
        f"  {name}{'?' if name in kind.__optional_keys__ else ''}: {_type(hint, named)};\n"
        for name, hint in get_type_hints(kind).items()
    ]


if __name__ == "__main__":
    TYPES_FILE.write_text(typescript(), encoding="utf-8", newline="\n")

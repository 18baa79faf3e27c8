"""Matching the keys and fixed words that people write to those of a form."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal, get_args, get_origin

from pydantic import BaseModel

from scenarios.text import InputError, bare_key, key


@dataclass(frozen=True)
class UnknownKey:
    """Stands for the value of a key that the form lacks, so that the fault can offer a mend."""

    known: tuple[str, ...]


class FormKeys:
    """One form's keys."""

    def __init__(self, form: type[BaseModel]) -> None:
        fields = {field.alias or name: field for name, field in form.model_fields.items()}
        self._names = frozenset(fields)
        self._spellings = {bare_key(name): name for name in fields}
        is_strict = form.model_config.get("extra") == "forbid"
        self._unknown_key = UnknownKey(tuple(fields)) if is_strict else None
        # For each key that holds fixed words or a mapping, those words by their bare form.
        self._words = {
            name: {bare_key(word): word for word in _fixed_words(field.annotation)}
            for name, field in fields.items()
            if any(_fixed_words(field.annotation)) or get_origin(field.annotation) is dict
        }

    def folded(self, data: dict[str, object]) -> dict[str, object]:
        """The data with the form's own spellings, and without the keys that have no value."""
        if not self._names.issuperset(data) or None in data.values():
            data = self._respelt(data)
        if self._words and not self._words.keys().isdisjoint(data):
            words = self._words
            return {n: _as_listed(v, words[n]) if n in words else v for n, v in data.items()}
        return data

    def _respelt(self, data: dict[str, object]) -> dict[str, object]:
        folded: dict[str, object] = {}
        for written, value in data.items():
            name = self._spellings.get(bare_key(written))
            if name in folded:
                raise InputError(f"the key '{name}' is given twice, in different spellings")
            if name:
                folded[name] = value
            elif written != "$schema":  # which is for editors
                folded[str(written)] = self._unknown_key or value
        return {name: value for name, value in folded.items() if value is not None}


keys_of = cache(FormKeys)


def _fixed_words(annotation: object) -> Iterator[str]:
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        yield from (word for word in inner if isinstance(word, str))
    else:
        for part in inner[:1] if origin is Annotated else inner:
            yield from _fixed_words(part)


def _as_listed(value: object, words: dict[str, str]) -> object:
    if isinstance(value, str):
        return words.get(bare_key(value), value)
    if isinstance(value, list):
        return [
            words.get(bare_key(item), item) if isinstance(item, str) else item for item in value
        ]
    if isinstance(value, dict):
        if len({key(str(name)) for name in value}) < len(value):
            raise InputError("a key is given twice, in different spellings")
        return {
            words.get(bare_key(name), name): _as_listed(item, words) if words else item
            for name, item in value.items()
        }
    return value

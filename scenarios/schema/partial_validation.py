"""A document without the parts that pydantic refused, so that the rest can still be checked."""

from collections.abc import Iterable
from copy import copy
from typing import Any

from scenarios.text import KeyPath, bare_key


class UsablePart:
    def __init__(self, data: object) -> None:
        self.data = data
        self._dropped: list[KeyPath] = []  # each as it was when it was dropped
        self._faulty: list[tuple[str, ...]] = []  # as written, in bare keys
        self._lost_ids: set[str] = set()

    @property
    def is_whole(self) -> bool:
        return not self._dropped

    def drop(self, paths: Iterable[KeyPath]) -> bool:
        """Drop each value or, where one is missing, its owner. False if nothing would be left."""
        found = {_as_far_as_exists(self.data, path) for path in paths}
        if () in found:
            return False
        # From the last to the first, so that no index moves before it is used.
        for path in sorted(found, reverse=True):
            self._faulty.append(tuple(map(bare_key, self.as_written(path))))
            self._dropped.append(path)
            self.data = self._without(self.data, path)
        return True

    def _without(self, value: Any, path: KeyPath) -> object:
        rest, first = copy(value), path[0]
        if path[1:]:
            rest[first] = self._without(value[first], path[1:])
        elif isinstance(lost := rest.pop(first), dict):
            self._lost_ids |= {f"'{v}'".casefold() for n, v in lost.items() if bare_key(n) == "id"}
        return rest

    def as_written(self, path: KeyPath) -> KeyPath:
        """A path in what is left as a path in the whole, where dropped entries count too."""
        parts = list(path)
        for *owner, gone in reversed(self._dropped):
            depth = len(owner)
            if [*map(bare_key, parts[:depth])] == [*map(bare_key, owner)] and parts[depth:]:
                index = parts[depth]
                if isinstance(index, int) and isinstance(gone, int) and index >= gone:
                    parts[depth] = index + 1
        return tuple(parts)

    def lost(self, path: KeyPath) -> bool:
        """Whether that key as written was dropped, or anything under it."""
        place = tuple(map(bare_key, path))
        return bool(place) and any(faulty[: len(place)] == place for faulty in self._faulty)

    def explains(self, path: KeyPath, cause: str) -> bool:
        """Whether a fault may be only the result of what was dropped."""
        return self.lost(path) or any(name in cause.casefold() for name in self._lost_ids)


def _as_far_as_exists(value: Any, path: KeyPath) -> KeyPath:
    if not path or not isinstance(value, dict | list):
        return ()
    names = value if isinstance(value, dict) else range(len(value))
    name = next((name for name in names if bare_key(name) == bare_key(path[0])), None)
    return () if name is None else (name, *_as_far_as_exists(value[name], path[1:]))

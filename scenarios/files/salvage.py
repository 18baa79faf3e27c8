"""A document without its faulty parts, so that the rest of it can still be checked."""

from collections.abc import Iterable

from scenarios.files.document import KeyPath, bare_key

_Place = tuple[str, ...]


class Salvage:
    """Paths here are those of the whole document, unless they are called ``shifted``."""

    def __init__(self, data: object) -> None:
        self._data = data
        self._dropped: set[_Place] = set()
        self._touched: set[_Place] = set()  # all that hold something dropped
        self._lost_names: set[str] = set()

    def __bool__(self) -> bool:
        """Whether anything has been dropped."""
        return bool(self._dropped)

    def lost(self, *path: str) -> bool:
        """Whether that key was dropped, or anything under it."""
        return _place(path) in self._touched

    def drop(self, paths: Iterable[KeyPath]) -> bool:
        """Drop what each leads to. False if that would leave nothing."""
        earlier = set(self._dropped)
        for path in paths:
            found = self.along(path)
            if not found:
                return False
            place, value = _place(path[: len(found)]), found[-1]
            while place in earlier:  # and so missing: its owner goes too
                found.pop()
                if not found:
                    return False
                place, value = place[:-1], found[-1]
            self._dropped.add(place)
            self._touched.update(place[:n] for n in range(1, len(place) + 1))
            if name := _entries(value).get("id"):
                self._lost_names.add(f"'{name}'".casefold())
        return True

    def along(self, path: KeyPath) -> list[object]:
        """The values on the way down that path, for as far as it goes."""
        found = [self._data]
        for part in _place(path):
            here = found[-1]
            if isinstance(here, list) and part.isdigit() and int(part) < len(here):
                found.append(here[int(part)])
            elif part in (entries := _entries(here)):
                found.append(entries[part])
            else:
                break
        return found[1:]

    def rest(self) -> object:
        return self._without(self._data, ())

    def _without(self, value: object, place: _Place) -> object:
        if place and place not in self._touched:
            return value
        pairs = value.items() if isinstance(value, dict) else enumerate(_items(value))
        kept = {
            name: self._without(item, (*place, bare_key(name)))
            for name, item in pairs
            if (*place, bare_key(name)) not in self._dropped
        }
        return kept if isinstance(value, dict) else list(kept.values())

    def unshifted(self, shifted: KeyPath) -> KeyPath:
        """A path in the rest as a path in the whole, where dropped entries count too."""
        path: KeyPath = ()
        for part in shifted:
            if isinstance(part, int) and (place := _place(path)) in self._touched:
                gone = [p[-1] for p in self._dropped if p[:-1] == place and p[-1].isdigit()]
                for index in sorted(map(int, gone)):
                    part += index <= part
            path += (part,)
        return path

    def explains(self, path: KeyPath, cause: str) -> bool:
        """Whether a fault may be only the result of what was dropped."""
        folded = cause.casefold()
        return _place(path) in self._touched or any(name in folded for name in self._lost_names)


def _place(path: KeyPath) -> _Place:
    return tuple(map(bare_key, path))


def _items(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def _entries(value: object) -> dict[str, object]:
    return {bare_key(n): item for n, item in value.items()} if isinstance(value, dict) else {}

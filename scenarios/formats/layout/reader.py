"""A reader that also remembers a layout's ids and sides, as they were first spelt."""

from dataclasses import dataclass, field
from typing import Self

from scenarios.board import FLOOR, THREATS
from scenarios.model import Layout
from scenarios.schema.document import Document
from scenarios.schema.limits import LONGEST_ID, over
from scenarios.schema.reader import Reader
from scenarios.text import KeyPath, key

_SIDE_WORDS = ("attacker", "defender", "red", "blue", THREATS)
_RESERVED = (FLOOR, "edge")


@dataclass
class LayoutReader(Reader):
    ids: dict[str, str] = field(default_factory=dict)  # by key
    sides: dict[str, str] = field(default_factory=dict)

    @classmethod
    def after(cls, layout: Layout, data: object = None) -> Self:
        """One that has read the layout, and goes on to ``data``. It may name no file."""
        ids = [thing.id for thing in (*layout.things, *layout.proxies, *layout.ground.tops)]
        reader = cls(Document(data), ids={key(name): name for name in ids})
        for slots in (layout.roles, layout.colours):
            reader.sides = {**slots, **{key(side): side for side in slots.values()}, **reader.sides}
        for side in (*layout.players, *(thing.side for thing in layout.things), *layout.armies):
            reader.side(side or THREATS)
        return reader

    def claim(self, name: str, path: KeyPath) -> str:
        """Take an id for a piece."""
        folded = key(name)
        if folded in self.ids:
            self.note(self.usable.as_written((*path, "id")), f"the id '{name}' is used twice")
        elif folded in _RESERVED:
            self.fault((*path, "id"), f"'{name}' is the name of a place; choose another id")
        elif len(name) > LONGEST_ID:
            self.take(over(LONGEST_ID, "characters for an id"), (*path, "id"))
        self.ids[folded] = name
        return name

    def side(self, name: str) -> str:
        """A side's name as it was first spelt, or the side that has this role or colour."""
        folded = key(name)
        return self.sides.setdefault(folded, folded if folded in _SIDE_WORDS else name)

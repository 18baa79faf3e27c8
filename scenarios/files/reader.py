"""Reading one document: its faults, with their lines, and the names that it has used."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from geometry.shapes import Point3
from geometry.table import Table
from scenarios.errors import Fault, InputError
from scenarios.files.document import Document, KeyPath
from scenarios.files.forms import At, Form
from scenarios.ground import FLOOR, PLACE_NAMES
from scenarios.pieces import THREATS
from scenarios.wording import key

F = TypeVar("F", bound=Form)
_SIDE_WORDS = ("attacker", "defender", "red", "blue", THREATS)


@dataclass
class Reader:
    document: Document
    folder: Path | None = None  # where paths start; with none, the document may name no file
    faults: list[Fault] = field(default_factory=list)
    ids: dict[str, str] = field(default_factory=dict)  # by key, as first spelt
    sides: dict[str, str] = field(default_factory=dict)

    def fault(self, path: KeyPath, cause: str) -> None:
        self.faults.append(self.document.fault(path, cause))

    def take(self, error: InputError, path: KeyPath) -> None:
        """Keep an error's faults, placing here those that have no file of their own."""
        for fault in error.faults:
            self.faults.append(fault if fault.file else self.document.fault(path, fault.cause))

    def finish(self) -> None:
        """Raise every fault found so far, if there is one."""
        if self.faults:
            raise InputError(*dict.fromkeys(self.faults))

    def form(self, kind: type[F]) -> F:
        """The whole document as a form."""
        try:
            return kind.model_validate(self.document.data)
        except ValidationError as error:
            for detail in error.errors():
                self.fault(detail["loc"], _cause(detail))
        raise InputError(*self.faults)

    def path_to(self, written: str) -> Path:
        """A file that the document names."""
        if self.folder is None:
            raise InputError(f"'{written}' is not built in, and no file may be named here")
        return self.folder / written

    def claim(self, name: str, path: KeyPath) -> str:
        """Take an id for a piece."""
        if key(name) in self.ids:
            self.fault((*path, "id"), f"the id '{name}' is used twice")
        elif key(name) in PLACE_NAMES or key(name) == FLOOR:
            self.fault((*path, "id"), f"'{name}' is the name of a place; choose another id")
        self.ids[key(name)] = name
        return name

    def side(self, name: str) -> str:
        """A side's name as it was first spelt."""
        return key(name) if key(name) in _SIDE_WORDS else self.sides.setdefault(key(name), name)


def point_on(table: Table, at: At) -> Point3:
    """Table coordinates for a position."""
    _, _, east, south = table.bounds
    x = round(east - (at.from_east or 0), 12) if at.from_west is None else at.from_west
    y = round(south - (at.from_south or 0), 12) if at.from_north is None else at.from_north
    return x, y, at.height


def _cause(detail: ErrorDetails) -> str:
    name = next((part for part in reversed(detail["loc"]) if isinstance(part, str)), None)
    if detail["type"] == "extra_forbidden":
        return f"there is no key '{name}' here"
    if detail["type"] == "missing":
        return f"'{name}' is missing"
    said = str(detail["ctx"]["error"]) if detail["type"] == "value_error" else detail["msg"]
    return f"{name}: {said}" if name else said

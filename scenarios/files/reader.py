"""Reading one document: its faults, with their lines, and the names that it has used."""

import os
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from geometry.shapes import Point3
from geometry.table import Table
from scenarios.errors import Fault, InputError, did_you_mean
from scenarios.files.causes import causes
from scenarios.files.document import Document, KeyPath
from scenarios.files.forms import At, Form
from scenarios.files.limits import LONGEST_ID, MOST_FAULTS, over
from scenarios.files.salvage import Salvage
from scenarios.ground import FLOOR
from scenarios.pieces import THREATS
from scenarios.wording import key

F = TypeVar("F", bound=Form)
_SIDE_WORDS = ("attacker", "defender", "red", "blue", THREATS)
_RESERVED = (FLOOR, "edge")


@dataclass
class Reader:
    document: Document
    folder: Path | None = None  # where paths start; with none, the document may name no file
    faults: list[Fault] = field(default_factory=list)
    ids: dict[str, str] = field(default_factory=dict)  # by key, as first spelt
    sides: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.salvage = Salvage(self.document.data)
        self.faults += self.document.faults

    def fault(self, path: KeyPath, cause: str) -> None:
        path = self.salvage.unshifted(path)
        if not self.salvage.explains(path, cause):
            self.note(path, cause)

    def note(self, path: KeyPath, cause: str) -> None:
        """A fault at a path of the document as it was written, not of its usable part."""
        self.faults.append(self.document.fault(path, self._entry(path) + cause))
        if len(self.faults) > MOST_FAULTS:
            self.finish()

    def _entry(self, path: KeyPath) -> str:
        """Which entry is meant, where a line number cannot say."""
        if self.document.has_lines:
            return ""
        entries = [f"{name} #{n + 1}" for name, n in pairwise(path) if isinstance(n, int)]
        return f"in {', '.join(entries)}: " if entries else ""

    def take(self, error: InputError, path: KeyPath) -> None:
        """Keep an error's faults, placing here those that have no file or line of their own."""
        for fault in error.faults:
            if fault.file or fault.line or fault in self.faults:
                self.faults.append(fault)
            else:
                self.fault(path, fault.cause)

    def finish(self) -> None:
        """Raise every fault found so far, in the order of their lines, if there is one."""
        if not self.faults:
            return
        own = self.document.file
        faults = sorted(dict.fromkeys(self.faults), key=lambda f: (f.file != own, f.line or 0))
        if len(self.faults) > MOST_FAULTS:
            faults[MOST_FAULTS:] = [Fault("there are more faults; mend these first", own)]
        raise InputError(*faults)

    def form(self, kind: type[F]) -> F:
        """The whole document as a form."""
        form = self.usable_part(kind)
        self.finish()
        return form

    def usable_part(self, kind: type[F]) -> F:
        """As much of the document as fits the form. Call ``finish`` once that has been checked."""
        data, file = self.document.data, self.document.file
        if data is None or data == {}:
            raise InputError("it is empty").at(file, self.document.first_line if file else None)
        while True:
            try:
                return kind.model_validate(data)
            except ValidationError as error:
                details = error.errors(include_url=False)[: MOST_FAULTS * 2]
            if not self.salvage:
                found = list(causes(details))
                # A newer format may have keys that this one lacks, and those are no faults.
                newer = [(path, cause) for path, cause in found if "is newer than" in cause]
                for path, cause in newer or found:
                    self.note(path, cause)
                if newer:
                    self.finish()
            paths = [self.salvage.unshifted(detail["loc"]) for detail in details]
            if len(paths) > MOST_FAULTS or not self.salvage.drop(paths):
                self.finish()
            data = self.salvage.rest()

    def path_to(self, written: str) -> Path:
        """A file that the document names."""
        return file_in(self.folder, written)

    def claim(self, name: str, path: KeyPath) -> str:
        """Take an id for a piece."""
        folded = key(name)
        if folded in self.ids:
            self.note(self.salvage.unshifted((*path, "id")), f"the id '{name}' is used twice")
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


def file_in(folder: Path | None, written: str) -> Path:
    """The file at that path from the folder. With no folder, no file may be named."""
    if folder is None:
        raise InputError(f"'{written}' is not built in, and no file may be named here")
    for path in (folder / written, folder / written.replace("\\", "/")):
        if os.path.isfile(path):
            return path
    try:
        neighbours = os.listdir(path.parent)[:1000]
    except (OSError, ValueError):
        neighbours = []
    raise InputError(f"there is no file '{path}'.{did_you_mean(path.name, neighbours)}")


def point_on(table: Table, at: At) -> Point3:
    """Table coordinates for a position."""
    if at.x is not None and at.y is not None:
        return at.x, at.y, at.z or at.height or 0.0
    west, north, east, south = table.bounds
    x = _reading(at.x, west, at.from_west, east, at.from_east)
    y = _reading(at.y, north, at.from_north, south, at.from_south)
    return x, y, at.z or at.height or 0.0


def _reading(
    given: float | None, near: float, from_near: float | None, far: float, from_far: float | None
) -> float:
    if given is not None:
        return given
    return round(far - (from_far or 0) if from_near is None else near + from_near, 12)

"""Reading one document into a form, and gathering its faults with their lines."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from scenarios.schema.document import Document
from scenarios.schema.error_messages import form_faults
from scenarios.schema.forms import Form
from scenarios.schema.limits import MOST_FAULTS
from scenarios.schema.partial_validation import UsablePart
from scenarios.text import Fault, InputError, KeyPath

AnyForm = TypeVar("AnyForm", bound=Form)
Found = TypeVar("Found")


@dataclass
class Reader:
    document: Document
    folder: Path | None = None  # where paths start; with none, the document may name no file
    faults: list[Fault] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.usable = UsablePart(self.document.data)
        self.faults += self.document.faults

    def fault(self, path: KeyPath, cause: str, inner: Fault | None = None) -> None:
        path = self.usable.as_written(path)
        if not self.usable.explains(path, cause):
            self.note(path, cause, inner)

    def note(self, path: KeyPath, cause: str, inner: Fault | None = None) -> None:
        """A fault at a path of the document as it was written, not of its usable part.

        ``inner`` is the same fault as it was found, with its own path from there on.
        """
        fault, inner = self.document.fault(path, self._entry(path) + cause), inner or Fault(cause)
        # A part of this document has already given its faults their whole path.
        is_whole = inner.path[: len(fault.path)] == fault.path
        whole = inner.path if is_whole else (*fault.path, *inner.path)
        self.faults.append(replace(fault, path=whole, bare=inner.bare or inner.cause))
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
                self.fault(path, fault.cause, fault)

    @contextmanager
    def faults_at(self, path: KeyPath) -> Iterator[None]:
        """Take the faults of the block's InputError, and go on after it."""
        try:
            yield
        except InputError as error:
            self.take(error, path)

    def attempt(
        self, path: KeyPath, read: Callable[..., Found], *arguments: object
    ) -> Found | None:
        """What ``read`` gives, or None once its faults are taken."""
        with self.faults_at(path):
            return read(*arguments)
        return None

    def finish(self) -> None:
        """Raise every fault found so far, in the order of their lines, if there is one."""
        if not self.faults:
            return
        own = self.document.file
        faults = sorted(dict.fromkeys(self.faults), key=lambda f: (f.file != own, f.line or 0))
        if len(self.faults) > MOST_FAULTS:
            faults[MOST_FAULTS:] = [Fault("there are more faults; mend these first", own)]
        raise InputError(*faults)

    def form(self, kind: type[AnyForm]) -> AnyForm:
        """The whole document as a form."""
        form = self.usable_part(kind)
        self.finish()
        return form

    def usable_part(self, kind: type[AnyForm]) -> AnyForm:
        """As much of the document as fits the form. Call ``finish`` once that has been checked."""
        data, file = self.document.data, self.document.file
        if (data is None or data == {}) and not (self.document.within or self.faults):
            raise InputError("it is empty").at(file, self.document.first_line if file else None)
        while True:
            try:
                return kind.model_validate(data)
            except ValidationError as error:
                details = error.errors(include_url=False)[: MOST_FAULTS * 2]
            if self.usable.is_whole:
                found = list(form_faults(details))
                # A newer format may have keys that this one lacks, and those are no faults.
                newer = [fault for fault in found if "is newer than" in fault.cause]
                for fault in newer or found:
                    self.note(fault.path, fault.cause, replace(fault, path=()))
                if newer:
                    self.finish()
            if len(details) > MOST_FAULTS or not self.usable.drop(d["loc"] for d in details):
                self.finish()
            data = self.usable.data

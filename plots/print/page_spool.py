"""Finished pages that wait in a temporary file, so that a long pack is never held in memory.

They have to wait: a contents page and "Page 3 of 80" cannot be written until the last is counted.
"""

import pickle
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import IO

from plots.canvas.page import Page


class PageSpool:
    """Add all of the pages, and then read them."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._count = file, 0

    def add(self, pages: Iterable[Page]) -> None:
        for page in pages:
            pickle.dump(page, self._file, pickle.HIGHEST_PROTOCOL)
            self._count += 1

    def __len__(self) -> int:
        return self._count

    def after(self, front: Iterable[Page]) -> Iterator[Page]:
        """Those pages, and then its own."""
        yield from front
        self._file.seek(0)
        for _ in range(self._count):
            yield pickle.load(self._file)


@contextmanager
def page_spool() -> Iterator[PageSpool]:
    with tempfile.TemporaryFile() as file:
        yield PageSpool(file)

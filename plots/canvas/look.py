"""The choices that a user makes about any printed thing. Importing this loads no matplotlib."""

from dataclasses import dataclass
from typing import Literal

from scenarios.text import InputError, listing

PictureKind = Literal["diagram", "sheet", "cards"]
PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}  # in points


@dataclass(frozen=True, kw_only=True)
class Look:
    paper: str = "a4"
    cm: bool = False
    black_and_white: bool = False
    rules_only: bool = False  # show where markers may go, and not where they are
    site: str | None = None  # the app's address, for a QR code on each sheet

    def __post_init__(self) -> None:
        if self.paper.casefold() not in PAPERS:
            raise InputError(f"there is no paper '{self.paper}'; use {listing(PAPERS, 'or')}")

    @property
    def paper_size(self) -> tuple[float, float]:
        return PAPERS[self.paper.casefold()]

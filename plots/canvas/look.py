"""The choices that a user makes about any printed thing. Importing this loads no matplotlib."""

import re
from dataclasses import dataclass
from typing import Literal
from urllib.parse import quote

from scenarios.text import InputError, listing

PictureKind = Literal["diagram", "sheet", "cards"]
MAPS = ("mission", "terrain")
PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}  # in points


@dataclass(frozen=True, kw_only=True)
class Look:
    paper: str = "a4"
    cm: bool = False
    black_and_white: bool = False
    rules_only: bool = False  # show where markers may go, and not where they are
    map: str | None = None  # which one a diagram shows
    site: str | None = None  # the app's address, for a QR code on each sheet

    def __post_init__(self) -> None:
        if self.paper.casefold() not in PAPERS:
            raise InputError(f"there is no paper '{self.paper}'; use {listing(PAPERS, 'or')}")
        if self.map not in (None, *MAPS):
            raise InputError(f"there is no map '{self.map}'; use {listing(MAPS, 'or')}")
        if self.site is not None:
            object.__setattr__(self, "site", _address(self.site))

    @property
    def paper_size(self) -> tuple[float, float]:
        return PAPERS[self.paper.casefold()]


def _address(site: str) -> str:
    """With the closing slash that a phone with no signal needs, and no link of its own."""
    address = site.strip().partition("#")[0]
    if not re.match(r"(?i)https?://[^\s/?]+(/|\?|$)", address) or not address.isprintable():
        example = "https://example.org/inchwise/"
        raise InputError(f"'{site[:80]}' is not the app's address; give one such as {example}")
    is_whole = "?" in address or address.endswith(("/", ".html"))
    return quote(address if is_whole else f"{address}/", safe="%/:?=&~+@[],;!$'()*")

"""Inchwise: generate, check, referee and draw setups for tabletop wargames.

The names are those of ``inchwise.library``. They load on first use, so that a command pays only
for what it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from inchwise.library import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        return getattr(import_module("inchwise.library"), name)

    def __dir__() -> list[str]:
        return import_module("inchwise.library").__all__

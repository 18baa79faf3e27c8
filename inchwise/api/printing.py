"""Diagrams, sheets and cards."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from inchwise.api.files import FilePath, LayoutLike, load, save_all
from inchwise.api.pictures import require_picture
from plots.canvas.look import Look, PictureKind
from scenarios.model import Layout, Scenario

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


Setups = LayoutLike | Scenario | Iterable[LayoutLike | Scenario]


def draw(
    thing: object,
    ax: "Axes | None" = None,
    *,
    cm: bool = False,
    black_and_white: bool = False,
    rules_only: bool = False,
    map: str | None = None,
) -> "Figure":
    """The diagram of a layout, a scenario or any result, on ``ax`` or on a new figure.

    The axes' coordinates are inches on the table, so your own marks can be added to them.
    ``map`` is "mission" or "terrain".
    """
    from plots.canvas.render import figure_of
    from plots.pictures import picture_of

    look = Look(cm=cm, black_and_white=black_and_white, rules_only=rules_only, map=map)
    return figure_of(picture_of(_loaded(thing), look), ax)


def save_sheets(
    setups: Setups,
    path: FilePath,
    *,
    paper: str = "a4",
    cm: bool = False,
    black_and_white: bool = False,
    rules_only: bool = False,
    site: str | None = None,
) -> None:
    """Write a sheet for each layout or scenario. Only a PDF holds more than one page.

    With the app's address as ``site``, each has a QR code that opens its table there.
    """
    look = Look(
        paper=paper, cm=cm, black_and_white=black_and_white, rules_only=rules_only, site=site
    )
    _save(setups, path, look, "sheet")


def save_cards(
    setups: Setups,
    path: FilePath,
    *,
    paper: str = "a4",
    cm: bool = False,
    black_and_white: bool = False,
    rules_only: bool = False,
) -> None:
    """Write cards of 88 x 63 mm for each layout or scenario, eight to a page."""
    look = Look(paper=paper, cm=cm, black_and_white=black_and_white, rules_only=rules_only)
    _save(setups, path, look, "cards")


def _save(setups: object, path: FilePath, look: Look, kind: PictureKind) -> None:
    several = isinstance(setups, Iterable) and not isinstance(setups, str | Mapping)
    listed = list(setups) if isinstance(setups, Iterable) and several else [setups]
    require_picture(Path(path))
    save_all([_loaded(setup) for setup in listed], [Path(path)], look, kind)


def _loaded(thing: object) -> object:
    return load(thing) if isinstance(thing, Layout | str | os.PathLike | Mapping) else thing

"""Exchanging missions with Warcry Card Creator, and importing rosters from Warcrier."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from inchwise.api.files import FilePath, LayoutLike, ScenarioLike, load
from inchwise.api.files import scenario as find
from scenarios.formats.card_creator.conversion import layout_of, mission_of
from scenarios.formats.card_creator.file import TEXT_SIZE, TEXT_WIDTH, mission_as_data, read_mission
from scenarios.formats.layout.file import read_layout
from scenarios.formats.roster import ASSUMED, read_rosters, roster_fighters, with_sides
from scenarios.model import Layout
from scenarios.schema.document import Document, parse, plain_data, read_text, rows_document
from scenarios.schema.unread import unread_notes
from scenarios.text import InputError


class Imported(NamedTuple):
    layout: Layout
    notes: list[str]  # what was left out, reordered or found illegal


class Exported(NamedTuple):
    mission: dict[str, object]  # ready for json.dump
    left_out: list[str]


def import_mission(
    source: FilePath | Mapping[str, object], *, scenario: ScenarioLike | None = None
) -> Imported:
    """The layout of a Card Creator mission, from its file or a mapping with the file's keys.

    Its markers are held to ``scenario``, or else to where the card shows them.
    """
    if isinstance(source, Mapping):
        document = Document(plain_data(source))
    else:
        document = parse(read_text(Path(source)), str(source))
    mission = read_mission(document)
    return Imported(*layout_of(mission, None if scenario is None else find(scenario)))


def import_roster(
    source: FilePath | Iterable[FilePath],
    *,
    side: str | Sequence[str] = (),
    scenario: ScenarioLike | None = None,
) -> Imported:
    """A layout of the fighters of one Warcrier roster or several, none yet on the table.

    A source is a file, or the pasted text itself if it has a line break. ``side`` is one for each
    roster; without it, a side has its warband's name.
    """
    sources = [source] if isinstance(source, str | os.PathLike) else source
    texts = list(map(_text_and_file, sources))
    return layout_of_rosters(texts, [side] if isinstance(side, str) else side, scenario)


def _text_and_file(source: FilePath) -> tuple[str, str | None]:
    if isinstance(source, str) and "\n" in source:
        return source, None
    return read_text(Path(source)), str(source)


def layout_of_rosters(
    texts: Sequence[tuple[str, str | None]], sides: Sequence[str], scenario: ScenarioLike | None
) -> Imported:
    """Each text comes with the name of its file."""
    if not texts:
        raise InputError("give a roster")
    with unread_notes() as notes:
        rosters = with_sides([r for text, file in texts for r in read_rosters(text, file)], sides)
        document = rows_document(rosters[0].place, {"fighters": roster_fighters(rosters)})
    layout = read_layout(document, scenario=None if scenario is None else find(scenario))
    # A saved layout states each base, and must not pass the assumed ones off as known.
    return Imported(replace(layout, notes=f"From a roster: {ASSUMED}."), notes)


def export_mission(layout: LayoutLike) -> Exported:
    """A layout as a Card Creator mission, and what that format has no room for."""
    mission, left_out = mission_of(load(layout), _fits_above_the_map)
    return Exported(mission_as_data(mission), left_out)


def _fits_above_the_map(line: str) -> bool:
    """Measured in our sans-serif, a wide one, since we do not have the tool's font."""
    from plots.canvas.text import Font, width_of

    return width_of(line, Font(TEXT_SIZE)) <= TEXT_WIDTH

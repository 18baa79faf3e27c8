"""Exchanging missions with Warcry Card Creator."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from inchwise.api.files import FilePath, LayoutLike, ScenarioLike, load
from inchwise.api.files import scenario as find
from scenarios.formats.card_creator.conversion import layout_of, mission_of
from scenarios.formats.card_creator.file import mission_as_data, read_mission
from scenarios.model import Layout
from scenarios.schema.document import Document, parse, plain_data, read_text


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


def export_mission(layout: LayoutLike) -> Exported:
    """A layout as a Card Creator mission, and what that format has no room for."""
    mission, left_out = mission_of(load(layout))
    return Exported(mission_as_data(mission), left_out)

"""What every edit shares."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from geometry import Feature, Point3
from scenarios.board import Fighter, Marker
from scenarios.formats.layout.battle_form import with_rounds
from scenarios.formats.layout.entries import read_choices
from scenarios.formats.layout.file import read_layout
from scenarios.formats.layout.reader import LayoutReader
from scenarios.formats.layout.typos import check_choices, check_kinds, check_sides
from scenarios.model import Layout, layout_as_data
from scenarios.schema.document import Document, plain_data
from scenarios.schema.forms import Form
from scenarios.schema.limits import MOST_FEATURES, MOST_FIGHTERS, MOST_MARKERS, over
from scenarios.schema.positions import Position
from scenarios.schema.reader import Reader
from scenarios.text import InputError, did_you_mean, fault_in_no_file, key, quoted

Thing = Marker | Fighter | Feature
FileKeys = Mapping[str, object]


def thing_named(name: str, layout: Layout) -> Thing:
    things = {key(thing.id): thing for thing in (*layout.proxies, *layout.things)}
    if key(name) not in things:
        raise InputError(f"the layout lists nothing called '{name}'.{did_you_mean(name, things)}")
    return things[key(name)]


def by_hand(layout: Layout, **changes: Any) -> Layout:
    """A changed layout is no longer the one that its seed gives, or that its file holds."""
    return replace(layout, seed=None, doubts={}, fault_at=fault_in_no_file, **changes)


def validated(layout: Layout) -> Layout:
    """The layout held to all that its file will be, so that it can be saved and opened again."""
    reader = LayoutReader.after(layout)
    for name, most in (
        ("markers", MOST_MARKERS),
        ("fighters", MOST_FIGHTERS),
        ("proxies", MOST_FIGHTERS),
        ("terrain", MOST_FEATURES),
    ):
        if len(getattr(layout, name)) > most:
            raise over(most, f"entries in {name}")
    layout = replace(layout, choices=read_choices(layout.choices, layout.scenario, reader))
    check_kinds(layout, reader)
    check_choices(layout, reader)
    layout = with_rounds(layout, layout.rounds, reader) if layout.rounds else layout
    check_sides(layout, reader)
    reader.finish()
    return layout


def amend(layout: Layout, values: FileKeys, *, id: str | None = None) -> Layout:
    """With those keys of its file replaced or, with ``id``, those of one piece."""
    data: dict[str, Any] = layout_as_data(layout)
    values = read_keys(values)
    if id is not None:
        name = thing_named(id, layout).id
        for marker in layout.markers if "at" in values else ():
            if marker.id == name:
                values = {"tags": list(marker.moved_by_hand(marker.at).tags), **values}
        for kind in ("markers", "fighters", "proxies", "terrain"):
            data[kind] = [{**e, **values} if e["id"] == name else e for e in data.get(kind, ())]
    elif values.keys() & {"table", "terrain", "markers", "deployment"}:
        data |= {**values, "seed": None}
    else:
        data |= values
    return read_layout(Document(data))


def read_keys(given: object) -> dict[str, object]:
    if not isinstance(data := plain_data(given), dict):
        raise InputError(f"this takes keys with values, as in a file, not {quoted(data)}")
    return data


class _AtForm(Form):
    at: Position


def read_position(at: object, layout: Layout) -> Point3:
    return Reader(Document(read_keys({"at": at}))).form(_AtForm).at.on(layout.table)

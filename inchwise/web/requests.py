"""Reading a request. Every document is read with no folder, so that it can name no file."""

from dataclasses import replace
from typing import Any

from geometry.tolerance import TAPE
from scenarios.errors import InputError
from scenarios.files.document import Document, parse, parse_for_reader
from scenarios.files.forms import Form, Height, Text
from scenarios.files.layout_file import read_layout
from scenarios.layout import Layout
from scenarios.scenario import Scenario

MOST_PIECES = 400  # markers, fighters and terrain features together
MOST_TURNS = 400
MOST_EVENTS = 2000
MOST_SIDES = 12
WIDEST_TABLE = 200  # inches


class OnTable(Form):
    layout: Any = None  # the layout file's keys, or its text
    tolerance: Height = TAPE
    focus: Text | None = None  # the id of the piece to say more about

    def table(self) -> Layout:
        return layout_from(self.layout)


def read_body(body: bytes) -> object:
    try:
        text = body.decode("utf-8-sig").strip() or "{}"
    except UnicodeDecodeError:
        text = ""
    if not text.startswith("{"):
        raise InputError("a request is one JSON object, in UTF-8")
    return parse(text).data


def document_from(source: object, name: str) -> Document:
    """``source`` is a file's keys, or its text."""
    if isinstance(source, str):
        return parse_for_reader(source, name)
    if not isinstance(source, dict):
        raise InputError(f"'{name}' is needed: the keys of a {name} file, or its text")
    return Document(source)


def layout_from(source: object, name: str = "layout") -> Layout:
    return within_limits(read_layout(document_from(source, name), folder=None))


def within_limits(layout: Layout) -> Layout:
    counts = {
        "markers, fighters and terrain features": (len(layout.things), MOST_PIECES),
        "sides": (len(layout.sides), MOST_SIDES),
        "events": (
            sum(len(round_.events) for round_ in layout.rounds),
            MOST_EVENTS,
        ),
        "inches across the table": (max(layout.table.width, layout.table.depth), WIDEST_TABLE),
        "placements and picks in the setup": (_turns(layout.scenario), MOST_TURNS),
    }
    for what, (count, limit) in counts.items():
        if count > limit:
            raise InputError(f"there are {count:g} {what}; the server's limit is {limit}")
    return layout


def _turns(scenario: Scenario) -> int:
    return sum(getattr(step, "count", 1) for step in scenario.steps)


def by_hand(layout: Layout) -> Layout:
    """A layout that was changed is no longer the one that its seed gives."""
    return within_limits(replace(layout, seed=None))

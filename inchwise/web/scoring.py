"""The routes that record a battle and score it."""

from typing import Annotated, Any

from pydantic import Field

from geometry.shapes import Point3
from inchwise.api import scoring
from inchwise.web.drawing import Json
from inchwise.web.levels import dropped
from inchwise.web.requests import OnTable, layout_from
from inchwise.web.table_view import region_view, table_view
from scenarios.errors import InputError
from scenarios.files.document import Document
from scenarios.files.forms import At, Form, Text, Whole, point_as_data
from scenarios.files.layout_data import layout_as_data
from scenarios.files.reader import Reader, point_on
from scenarios.layout import Layout
from scenarios.referee import now
from scenarios.rulings import ruling_sentence
from scenarios.setup.regions import patches


class Record(OnTable):
    event: dict[str, Any] | None = None
    round: Annotated[Whole, Field(ge=1)] | None = None  # by default, the one being played
    finished: bool | None = None
    drop: Text | None = None  # the key of a position in the event, whose level is to be found


class _Spot(Form):
    at: At


def score(request: OnTable) -> Json:
    layout = request.table()
    found, due = scoring.score(layout, tolerance=request.tolerance), now.placement_due(layout)
    named = {entry.ruling for entry in found.ledger if entry.ruling}
    return {
        **found.as_json(),
        "due": due and region_view(patches(due.rules, due.subject, due.scene)),
        "ruling_texts": {name: ruling_sentence(name) for name in named},
    }


def record(request: Record) -> Json:
    layout = with_event(before := request.table(), request.event, request.round, request.finished)
    if request.drop and request.event:
        event, name = request.event, request.drop

        def put(at: Point3) -> Layout:
            return with_event(
                before, {**event, name: point_as_data(at)}, request.round, request.finished
            )

        at = Reader(Document({"at": event.get(name)})).form(_Spot).at
        layout = dropped(put, point_on(before.table, at), before.ground)
    return table_view(layout, request.tolerance, request.focus)


def with_event(
    layout: Layout,
    event: dict[str, Any] | None,
    number: int | None = None,
    finished: bool | None = None,
    mends_last: bool = False,
) -> Layout:
    """The layout with one more event in that round. ``mends_last`` replaces the same move."""
    data: dict[str, Any] = layout_as_data(layout)
    rounds = data.setdefault("rounds", [])
    number = number or len(rounds) + (not rounds or layout.rounds[-1].finished)
    if number > len(rounds) + 1:
        raise InputError(f"round {number} cannot come before round {len(rounds) + 1}")
    if number > len(rounds):
        rounds.append({"finished": False})
    round_ = rounds[number - 1]
    events = round_.setdefault("events", [])
    if event:
        if mends_last and events and events[-1].get("move") == event["move"]:
            events.pop()
        events.append(event)
    if finished is not None:
        round_["finished"] = finished
    return layout_from(data)

"""The routes that put something down. Each answers with the whole new table."""

from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from geometry.shapes import Point3
from geometry.terrain import Feature
from inchwise.web.drawing import Json
from inchwise.web.editing import LISTS, thing_named
from inchwise.web.levels import dropped, levels_at
from inchwise.web.requests import OnTable, by_hand, layout_from
from inchwise.web.reshaping import Transform
from inchwise.web.scoring import with_event
from inchwise.web.table_view import table_view
from scenarios.errors import InputError
from scenarios.files.forms import At, PointForm, Text, point_as_data
from scenarios.files.layout_data import layout_as_data
from scenarios.files.reader import point_on
from scenarios.layout import Layout
from scenarios.pieces import Fighter, Marker
from scenarios.referee.now import scene_now
from scenarios.setup.turns import Setup
from scenarios.wording import key, slug


class Position(OnTable):
    at: At
    drop: bool = False  # in place of the height: the top level there, or a lower if more legal


class Addition(Position):
    marker: dict[str, Any] | None = None
    fighter: dict[str, Any] | None = None
    terrain: dict[str, Any] | None = None
    in_play: bool = False


class Move(OnTable):
    id: Text
    at: At | None = None
    by: PointForm | None = None
    drop: bool = False
    in_play: bool = False  # once the battle has begun, a fighter's move is an event


def place(request: Position) -> Json:
    setup = Setup(layout := request.table())
    if not setup.to_come or not setup.is_placement(index := setup.to_come[0]):
        raise InputError("the next turn is not a placement")
    put, at = partial(setup.placed, index), point_on(layout.table, request.at)
    placed = dropped(put, at, layout.ground) if request.drop else put(at)
    return table_view(by_hand(placed), request.tolerance, setup.subject(index).id)


def add(request: Addition) -> Json:
    layout = request.table()
    entries = zip(LISTS, (request.marker, request.fighter, request.terrain), strict=True)
    given = [(kind, entry) for kind, entry in entries if entry]
    if len(given) != 1:
        raise InputError("give one of 'marker', 'fighter' and 'terrain'")
    [(kind, entry)] = given
    name = str(entry.get("id") or _fresh_id(entry, layout))
    # A fighter listed at that spot would have stood there in every round already scored.
    arrives = kind == "fighters" and request.in_play and bool(layout.rounds)

    def put(at: Point3) -> Layout:
        data: dict[str, Any] = layout_as_data(layout)
        data[kind] = [*data.get(kind, ()), {**entry, "id": name, "at": None if arrives else at}]
        return _moved_in_play(layout_from(data), name, False, at) if arrives else layout_from(data)

    at = point_on(layout.table, request.at)
    added = dropped(put, at, layout.ground) if request.drop and not request.terrain else put(at)
    return table_view(by_hand(added), request.tolerance, name)


def _fresh_id(entry: dict[str, Any], layout: Layout) -> str:
    if "piece" not in entry:
        return layout.fresh_id(slug(str(entry.get("kind") or entry.get("side") or "")) or "x")
    taken, stem = {key(thing.id) for thing in layout.things}, slug(str(entry["piece"]))
    return next(name for n in count(1) if (name := f"{stem}-{n}") not in taken)


def move(request: Move) -> Json:
    layout = request.table()
    thing = thing_named(request.id, layout)
    in_play = request.in_play and bool(layout.rounds) and isinstance(thing, Fighter)
    at = _destination(request, _position(thing, layout, in_play), layout)
    if isinstance(thing, Feature):
        x, y = thing.footprint.centre
        moved = Transform(thing, shift=(at[0] - x, at[1] - y)).applied_to(layout)
    else:
        nudged = request.by is not None
        put = (
            partial(_moved_in_play, layout, thing.id, nudged)
            if in_play
            else partial(_moved, layout, thing)
        )
        keeps_its_level = nudged and at in levels_at(at[:2], layout.ground)
        moved = dropped(put, at, layout.ground) if request.drop and not keeps_its_level else put(at)
    return table_view(by_hand(moved), request.tolerance, thing.id)


def _destination(request: Move, old: Point3 | None, layout: Layout) -> Point3:
    if request.at:
        return point_on(layout.table, request.at)
    if request.by and old:
        return round(old[0] + request.by[0], 10), round(old[1] + request.by[1], 10), old[2]
    raise InputError("give 'at' or, for something that is on the table, 'by'")


def _position(thing: Marker | Fighter | Feature, layout: Layout, in_play: bool) -> Point3 | None:
    if isinstance(thing, Feature):
        return *thing.footprint.centre, 0.0
    if in_play:
        return next((piece.at for piece in scene_now(layout).pieces if piece.id == thing.id), None)
    return thing.at


def _moved(layout: Layout, thing: Marker | Fighter, at: Point3) -> Layout:
    markers = tuple(replace(each, at=at) if each is thing else each for each in layout.markers)
    fighters = tuple(replace(each, at=at) if each is thing else each for each in layout.fighters)
    return replace(layout, markers=markers, fighters=fighters)


def _moved_in_play(layout: Layout, name: str, nudged: bool, at: Point3) -> Layout:
    return with_event(layout, {"move": name, "to": point_as_data(at)}, mends_last=nudged)

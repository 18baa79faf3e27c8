"""The routes that change a layout. Each answers with the whole new table."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from typing import Annotated, Any

from pydantic import Field

from geometry.shapes import Point3
from geometry.terrain import Feature
from inchwise.web.drawing import Json
from inchwise.web.requests import OnTable, by_hand, layout_from
from inchwise.web.reshaping import Transform, size_of
from inchwise.web.scoring import with_event
from inchwise.web.table_view import levels_at, open_turns, table_view
from scenarios.errors import InputError, did_you_mean
from scenarios.files.forms import Angle, At, Length, PointForm, Text, Texts, point_as_data
from scenarios.files.layout_data import layout_as_data
from scenarios.files.reader import point_on
from scenarios.layout import Layout
from scenarios.pieces import Fighter, Marker
from scenarios.referee.now import scene_now
from scenarios.setup.steps import Place
from scenarios.setup.turns import Setup
from scenarios.setup.verdict import judge
from scenarios.wording import key, slug

LEAST_SIZE = 0.25
Size = Annotated[Length, Field(ge=LEAST_SIZE, le=100)]
_LISTS = ("markers", "fighters", "terrain")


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


class PickMade(OnTable):
    words: Texts


class Removal(OnTable):
    id: Text


class Reshaping(Removal):
    width: Size | None = None
    depth: Size | None = None
    height: Size | None = None
    grow: Length = 0.0  # added to the longer of width and depth, the other in proportion
    turn: Angle = 0.0


class Amendment(OnTable):
    id: Text | None = None  # a piece; with none, the layout itself
    values: dict[str, Any]


def place(request: Position) -> Json:
    setup = Setup(request.table())
    if not setup.to_come or not setup.is_placement(index := setup.to_come[0]):
        raise InputError("the next turn is not a placement")
    at = point_on(setup.layout.table, request.at)
    heights = _heights(at, setup.layout) if request.drop else [at[2]]
    layout = _most_legal(lambda spot: setup.placed(index, spot), at, heights)
    return table_view(by_hand(layout), request.tolerance, setup.subject(index).id)


def pick(request: PickMade) -> Json:
    setup = Setup(request.table())
    index = next(iter(open_turns(setup)), None)
    if index is None or setup.is_placement(index):
        raise InputError("the next turn is not a pick or a roll")
    layout = layout_from(layout_as_data(setup.picked(index, *request.words)))
    return table_view(layout, request.tolerance, request.focus)


def add(request: Addition) -> Json:
    layout = request.table()
    entries = zip(_LISTS, (request.marker, request.fighter, request.terrain), strict=True)
    given = [(name, entry) for name, entry in entries if entry]
    if len(given) != 1:
        raise InputError("give one of 'marker', 'fighter' and 'terrain'")
    [(name, entry)] = given
    entry = {"id": _fresh_id(entry, layout), **entry}
    arrives = name == "fighters" and request.in_play and bool(layout.rounds)

    def with_it(spot: Point3) -> Layout:
        data: dict[str, Any] = layout_as_data(layout)
        data[name] = [*data.get(name, ()), {**entry, "at": None if arrives else spot}]
        grown = layout_from(data)
        return _moved_in_play(grown, entry["id"], spot) if arrives else grown

    at = point_on(layout.table, request.at)
    added = _most_legal(with_it, at, _heights(at, layout) if request.drop else [at[2]])
    return table_view(added if request.fighter else by_hand(added), request.tolerance, entry["id"])


def _fresh_id(entry: dict[str, Any], layout: Layout) -> str:
    if "piece" not in entry:
        return layout.fresh_id(slug(str(entry.get("kind") or entry.get("side") or "")) or "x")
    taken, stem = {key(thing.id) for thing in layout.things}, slug(str(entry["piece"]))
    return next(name for n in count(1) if (name := f"{stem}-{n}") not in taken)


def move(request: Move) -> Json:
    layout = request.table()
    thing = _named(request.id, layout)
    in_play = request.in_play and bool(layout.rounds) and isinstance(thing, Fighter)
    old = _position(thing, layout, in_play)
    if request.at:
        at = point_on(layout.table, request.at)
    elif request.by and old:
        at = round(old[0] + request.by[0], 10), round(old[1] + request.by[1], 10), old[2]
    else:
        raise InputError("give 'at' or, for something that is on the table, 'by'")
    if isinstance(thing, Feature):
        x, y = thing.footprint.centre
        moved = Transform(thing, shift=(at[0] - x, at[1] - y)).applied_to(layout)
        return table_view(by_hand(moved), request.tolerance, thing.id)
    heights = _heights(at, layout) if request.drop else [at[2]]
    if request.by and at[2] in heights:  # a nudge keeps to the level that was chosen
        heights = [at[2]]
    if in_play:
        moved = _moved_in_play(layout, thing.id, (*at[:2], heights[0]), bool(request.by))
    else:
        moved = _most_legal(lambda spot: _moved(layout, thing, spot), at, heights)
    return table_view(
        by_hand(moved) if isinstance(thing, Marker) else moved, request.tolerance, thing.id
    )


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


def _moved_in_play(layout: Layout, name: str, at: Point3, mends_last: bool = False) -> Layout:
    return with_event(layout, {"move": name, "to": point_as_data(at)}, mends_last=mends_last)


def _heights(at: Point3, layout: Layout) -> list[float]:
    return [level[2] for level in levels_at(at[:2], layout.ground)] or [0.0]


def _most_legal(put: Callable[[Point3], Layout], at: Point3, heights: list[float]) -> Layout:
    """The layout with the piece at the first of those heights that breaks the fewest rules."""
    layouts = [put((at[0], at[1], height)) for height in heights]
    return min(layouts, key=lambda each: len(judge(each).broken)) if heights[1:] else layouts[0]


def reshape(request: Reshaping) -> Json:
    layout = request.table()
    feature = _named(request.id, layout)
    if not isinstance(feature, Feature):
        raise InputError(f"{feature.id} is not a terrain feature")
    width, depth, height = size_of(feature)
    scale = 1 + request.grow / max(width, depth)
    if request.grow and min(width, depth) * scale < LEAST_SIZE:
        raise InputError(f"{feature.id} cannot be made that small")
    if request.height and not height:
        height = request.height
        raised = replace(feature, stated_height=height)
        terrain = tuple(raised if each is feature else each for each in layout.terrain)
        layout, feature = replace(layout, terrain=terrain), raised
    stretch = (
        request.width / width if request.width else scale,
        request.depth / depth if request.depth else scale,
        request.height / height if request.height else 1.0,
    )
    reshaped = Transform(feature, stretch, request.turn).applied_to(layout)
    return table_view(by_hand(reshaped), request.tolerance, feature.id)


def amend(request: Amendment) -> Json:
    layout = request.table()
    data: dict[str, Any] = layout_as_data(layout)
    if request.id is None:
        data.update(request.values)
        if request.values.keys() & {"table", "terrain", "markers", "deployment"}:
            data.pop("seed", None)
    else:
        name = _named(request.id, layout).id
        for entry in (entry for kind in _LISTS for entry in data.get(kind, ())):
            if entry["id"] == name:
                entry.update(request.values)
    return table_view(layout_from(data), request.tolerance, request.focus)


def remove(request: Removal) -> Json:
    layout = request.table()
    thing = _named(request.id, layout)
    choices = {name: words for name, words in layout.choices.items() if thing.id not in words}
    data: dict[str, Any] = layout_as_data(by_hand(replace(layout, choices=choices)))
    for kind in _LISTS:
        data[kind] = [entry for entry in data.get(kind, ()) if entry["id"] != thing.id]
    for round_ in data.get("rounds", ()):
        round_["events"] = [e for e in round_.get("events", ()) if e.get("move") != thing.id]
    return table_view(layout_from(data), request.tolerance)


def clear(request: OnTable) -> Json:
    """Back to before the setup's first turn. Terrain and deployment stay."""
    layout = request.table()
    placed = {step.kind for step in layout.scenario.steps if isinstance(step, Place) and step.model}
    fighters = tuple(each for each in layout.fighters if not placed.intersection(each.tags))
    if layout.game.any_number_of_players:  # or their number would go with their shards
        layout = replace(layout, players=layout.sides)
    cleared = replace(layout, markers=(), fighters=fighters, choices={}, rounds=())
    return table_view(by_hand(cleared), request.tolerance)


def _named(name: str, layout: Layout) -> Marker | Fighter | Feature:
    things = {key(thing.id): thing for thing in layout.things}
    if key(name) not in things:
        raise InputError(f"the layout lists nothing called '{name}'.{did_you_mean(name, things)}")
    return things[key(name)]

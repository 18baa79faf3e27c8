"""The routes that pick, reshape, amend and remove. Each answers with the whole new table."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from geometry.terrain import Feature
from inchwise.web.drawing import Json
from inchwise.web.requests import OnTable, by_hand, layout_from
from inchwise.web.reshaping import Transform, size_of
from inchwise.web.table_view import open_turns, table_view
from scenarios.errors import InputError, did_you_mean
from scenarios.files.forms import Angle, Length, Text, Texts
from scenarios.files.layout_data import layout_as_data
from scenarios.layout import Layout
from scenarios.pieces import Fighter, Marker
from scenarios.setup.steps import Place
from scenarios.setup.turns import Setup
from scenarios.wording import key

LEAST_SIZE = 0.25
Size = Annotated[Length, Field(ge=LEAST_SIZE, le=100)]
LISTS = ("markers", "fighters", "terrain")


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


def pick(request: PickMade) -> Json:
    setup = Setup(request.table())
    index = next(iter(open_turns(setup)), None)
    if index is None or setup.is_placement(index):
        raise InputError("the next turn is not a pick or a roll")
    layout = layout_from(layout_as_data(setup.picked(index, *request.words)))
    return table_view(layout, request.tolerance, request.focus)


def reshape(request: Reshaping) -> Json:
    layout = request.table()
    feature = thing_named(request.id, layout)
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
        name = thing_named(request.id, layout).id
        for entry in (entry for kind in LISTS for entry in data.get(kind, ())):
            if entry["id"] == name:
                entry.update(request.values)
    return table_view(layout_from(data), request.tolerance, request.focus)


def remove(request: Removal) -> Json:
    layout = request.table()
    thing = thing_named(request.id, layout)
    choices = {name: words for name, words in layout.choices.items() if thing.id not in words}
    data: dict[str, Any] = layout_as_data(by_hand(replace(layout, choices=choices)))
    for kind in LISTS:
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


def thing_named(name: str, layout: Layout) -> Marker | Fighter | Feature:
    things = {key(thing.id): thing for thing in layout.things}
    if key(name) not in things:
        raise InputError(f"the layout lists nothing called '{name}'.{did_you_mean(name, things)}")
    return things[key(name)]

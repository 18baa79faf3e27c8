"""The ``terrain`` of a layout file: features spelled out, or pieces of a collection by name."""

from dataclasses import replace

from pydantic import model_validator

from geometry.shapes import Outline, turned
from geometry.table import Table
from geometry.terrain import Feature, Platform, Wall
from scenarios.errors import InputError, did_you_mean
from scenarios.files.collection_file import BUILT_IN, CollectionEntry, WallForm, read_collection
from scenarios.files.forms import (
    Angle,
    At,
    Form,
    Height,
    OutlineForm,
    Tags,
    Text,
    point_as_data,
    trimmed,
)
from scenarios.files.reader import Reader, point_on
from scenarios.games import Game
from scenarios.tables.collection import Collection
from scenarios.wording import key, listing

__all__ = ["CollectionEntry", "FeatureForm", "feature_as_data", "read_terrain"]

_OF_A_PIECE = {"piece", "at", "corner", "turn"}
_SPELLED_OUT = {"footprint", "height", "platforms", "walls", "name"}


class PlatformForm(Form):
    id: Text | None = None
    height: Height
    outline: OutlineForm | None = None
    tags: Tags = ()


class FeatureForm(Form):
    id: Text | None = None
    name: Text | None = None
    tags: Tags = ()
    side: Text | None = None
    footprint: OutlineForm | None = None
    height: Height = 0.0
    platforms: tuple[PlatformForm, ...] = ()
    walls: tuple[WallForm, ...] = ()
    piece: Text | None = None
    at: At | None = None  # its middle
    corner: At | None = None  # its first corner
    turn: Angle = 0.0

    @model_validator(mode="after")
    def _one_kind(self) -> "FeatureForm":
        given = self.model_fields_set
        if not self.piece and not self.footprint:
            raise InputError("a terrain feature needs a 'footprint', or a 'piece' of a collection")
        if stray := given & (_SPELLED_OUT if self.piece else _OF_A_PIECE):
            kind = "piece" if self.piece else "footprint"
            raise InputError(
                f"a feature that has a '{kind}' takes no {listing(sorted(stray), 'or')}"
            )
        if self.piece and len(given & {"at", "corner"}) != 1:
            raise InputError(
                "a piece needs either 'at' (its middle) or 'corner' (its first corner)"
            )
        return self


def read_terrain(
    forms: list[FeatureForm],
    entry: CollectionEntry,
    reader: Reader,
    game: Game,
    table: Table,
) -> tuple[Feature, ...]:
    """``entry`` is the layout's ``collection``; with none, pieces are the game's built-in ones."""
    collection = None
    if entry is not None or any(form.piece for form in forms):
        collection = read_collection(BUILT_IN if entry is None else entry, game, reader)
    terrain = []
    for index, form in enumerate(forms):
        if form.footprint:
            terrain.append(_spelled_out(form, form.footprint, index, reader))
        elif collection:
            try:
                terrain.append(_piece(form, collection, table, index, reader))
            except InputError as error:
                reader.take(error, ("terrain", index, "piece"))
    return tuple(terrain)


def _spelled_out(form: FeatureForm, footprint: Outline, index: int, reader: Reader) -> Feature:
    path = ("terrain", index)
    name = reader.claim(form.id or f"feature-{index + 1}", path)
    platforms = tuple(
        Platform(
            reader.claim(top.id or f"{name}-platform-{n + 1}", (*path, "platforms", n)),
            top.outline or footprint,
            top.height,
            top.tags,
        )
        for n, top in enumerate(form.platforms)
    )
    walls = tuple(Wall(wall.outline or footprint, wall.height) for wall in form.walls)
    side = form.side and reader.side(form.side)
    return Feature(name, footprint, platforms, walls, form.tags, form.name, side, form.height)


def _piece(
    form: FeatureForm, collection: Collection, table: Table, index: int, reader: Reader
) -> Feature:
    pieces = {key(piece.name): piece for piece in collection.pieces}
    piece = pieces.get(key(form.piece or ""))
    if piece is None:
        names = listing(each.name for each in collection.pieces)
        hint = did_you_mean(key(form.piece or ""), pieces) or f" It has {names}."
        raise InputError(f"{collection.name} has no piece '{form.piece}'.{hint}")
    x, y, z = point_on(table, form.at or form.corner or At(from_west=0, from_north=0))
    if z:
        raise InputError("a piece stands on the floor, so its position has no height")
    dx, dy = turned(piece.middle, form.turn) if form.at else (0.0, 0.0)
    name = reader.claim(form.id or f"feature-{index + 1}", ("terrain", index))
    feature = piece.placed(name, (x - dx, y - dy), form.turn)
    for top in feature.platforms:
        reader.claim(top.id, ("terrain", index))
    tags = tuple(dict.fromkeys(feature.tags + form.tags))
    return replace(feature, tags=tags, side=form.side and reader.side(form.side))


def feature_as_data(feature: Feature) -> dict[str, object]:
    platforms = [
        trimmed(
            id=top.id,
            height=top.height,
            tags=list(top.tags),
            outline=[point_as_data(point) for point in top.outline.points],
        )
        for top in feature.platforms
    ]
    walls = [
        trimmed(outline=[point_as_data(point) for point in wall.outline.points], height=wall.height)
        for wall in feature.walls
    ]
    return trimmed(
        id=feature.id,
        name=feature.name,
        tags=list(feature.tags),
        side=feature.side,
        footprint=[point_as_data(point) for point in feature.footprint.points],
        height=feature.stated_height or None,
        platforms=platforms,
        walls=walls,
    )

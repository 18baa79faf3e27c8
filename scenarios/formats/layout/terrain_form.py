"""The ``terrain`` of a layout file: features spelled out, or pieces of a collection by name."""

from dataclasses import replace

from pydantic import field_validator, model_validator

from geometry import Feature, Outline, Platform, Table, Wall, turned
from scenarios.board import Game
from scenarios.formats.collection import BUILT_IN, WallForm, find_collection
from scenarios.formats.layout.reader import LayoutReader
from scenarios.model import Collection
from scenarios.schema.forms import Angle, Form, Height, Tags, Text
from scenarios.schema.positions import OutlineForm, Position
from scenarios.text import InputError, bare_key, did_you_mean, key, listing

_OF_A_PIECE = {"piece", "at", "corner", "turn", "mirror"}
_SPELLED_OUT = {"footprint", "height", "platforms", "walls", "name"}
_CORNERS = (
    *("north-west", "north-east", "south-east", "south-west", "north", "east", "south", "west"),
    *("centre", "none"),
)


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
    at: Position | None = None  # its middle
    corner: Position | None = None  # its first corner
    turn: Angle = 0.0
    mirror: bool = False  # west and east are swapped before it is turned
    readings: Tags = ()

    @field_validator("readings")
    @classmethod
    def _name_corners(cls, words: tuple[str, ...]) -> tuple[str, ...]:
        known = {bare_key(word): word for word in _CORNERS} | {"no": "none"}
        for word in words:
            if bare_key(word) not in known:
                raise InputError(f"'{word[:40]}' is no corner; use {listing(_CORNERS, 'or')}")
        corners = tuple(dict.fromkeys(known[bare_key(word)] for word in words))
        if "none" in corners and len(corners) > 1:
            raise InputError("'none' cannot go with a corner")
        return corners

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
    entry: object,
    reader: LayoutReader,
    game: Game,
    table: Table,
    first: int = 0,
) -> tuple[Feature, ...]:
    """``entry`` is the layout's ``collection``; with none, pieces are the game's built-in ones."""
    collection = None
    if entry is not None or any(form.piece for form in forms):
        with reader.faults_at(("collection",)):
            named = BUILT_IN if entry is None else entry
            collection = find_collection(named, game, reader.folder, reader.document)
    terrain = []
    for index, form in enumerate(forms, first):
        if form.footprint:
            terrain.append(_spelled_out(form, form.footprint, index, reader))
        elif collection:
            with reader.faults_at(("terrain", index, "piece")):
                terrain.append(_piece(form, collection, table, index, reader))
    return tuple(terrain)


def _spelled_out(
    form: FeatureForm, footprint: Outline, index: int, reader: LayoutReader
) -> Feature:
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
    feature = Feature(name, footprint, platforms, walls, form.tags, form.name, side, form.height)
    return replace(feature, readings=form.readings)


def _piece(
    form: FeatureForm, collection: Collection, table: Table, index: int, reader: LayoutReader
) -> Feature:
    pieces = {key(piece.name): piece for piece in collection.pieces}
    piece = pieces.get(key(form.piece or ""))
    if piece is None:
        names = listing(each.name for each in collection.pieces)
        hint = did_you_mean(key(form.piece or ""), pieces) or f" It has {names}."
        raise InputError(f"{collection.name} has no piece '{form.piece}'.{hint}")
    piece = piece.mirrored() if form.mirror else piece
    x, y, z = (form.at or form.corner or Position(0, 0)).on(table)
    if z:
        raise InputError("a piece stands on the floor, so its position has no height")
    dx, dy = turned(piece.middle, form.turn) if form.at else (0.0, 0.0)
    name = reader.claim(form.id or f"feature-{index + 1}", ("terrain", index))
    feature = piece.placed(name, (x - dx, y - dy), form.turn)
    for top in feature.platforms:
        reader.claim(top.id, ("terrain", index))
    tags = tuple(dict.fromkeys(feature.tags + form.tags))
    side = form.side and reader.side(form.side)
    return replace(feature, tags=tags, side=side, readings=form.readings)

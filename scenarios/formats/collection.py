"""The collection file: terrain as a person with a ruler would describe it."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, model_validator

from geometry import Feature, Outline, Platform, Wall, box, turned
from scenarios.board import DATA, Game
from scenarios.formats.collection_rows import (
    collection_document,
    comma_doubt,
    heights_in,
)
from scenarios.model import Collection, TerrainPiece, moved
from scenarios.schema.document import Document
from scenarios.schema.forms import FORMAT, Count, Form, Format, Height, Size, Tags, Text, as_list
from scenarios.schema.named_file import file_in, named_document, shipped_document
from scenarios.schema.positions import OutlineForm
from scenarios.schema.reader import Reader
from scenarios.schema.spreadsheet.sheets import SPREADSHEET_ENDINGS
from scenarios.text import InputError, exact_inches, key, listing

BUILT_IN = "built-in"

DOORWAY = 2.0  # wide enough for a 50 mm base
_OPEN_TAGS = {"area", "bridge", "hill", "rope-bridge", "wood"}  # models move through or over these
_SHAPES = {"l": "ruin", "l-shaped": "ruin", "l-shaped-ruin": "ruin", "l-ruin": "ruin"}
_SIZES = {
    "box": {"width", "depth"},
    "ruin": {"width", "depth"},
    "cylinder": {"diameter"},
    "polygon": {"outline"},
}


def _shape(value: object) -> object:
    return _SHAPES.get(key(value), key(value)) if isinstance(value, str) else value


def _heights(value: object) -> object:
    if isinstance(value, str) and (doubt := comma_doubt(value)):
        raise InputError(doubt)
    return heights_in(value) if isinstance(value, str) else as_list(value)


class LevelForm(Form):
    """A platform: a height alone, or with a size from the piece's corner, or with an outline."""

    short_for = "height"
    height: Size
    width: Size | None = None
    depth: Size | None = None
    outline: OutlineForm | None = None
    tags: Tags = ()

    @model_validator(mode="after")
    def _one_size(self) -> "LevelForm":
        if self.model_fields_set - {"height", "tags"} not in (set(), *_SIZES.values()):
            raise InputError("a platform has a width and a depth, or an outline, or neither")
        return self


class WallForm(Form):
    outline: OutlineForm | None = None
    height: Height


class PieceForm(Form):
    name: Text
    count: Annotated[Count, Field(le=1000)] = 1
    shape: Annotated[Literal["box", "cylinder", "ruin", "polygon"], BeforeValidator(_shape)] = "box"
    width: Size = 0.0
    depth: Size = 0.0
    diameter: Size = 0.0
    outline: OutlineForm | None = None
    height: Height | None = None
    platforms: Annotated[tuple[LevelForm, ...], BeforeValidator(_heights)] = ()
    walls: tuple[WallForm, ...] = ()
    solid: bool | None = None
    thickness: Size = 0.5
    doorways: Annotated[Count, Field(le=2)] = 0
    sides: Annotated[Count, Field(ge=6, le=360)] = 48
    tags: Tags = ()

    @property
    def kind(self) -> str:
        """Its shape: as stated, or as its measurements show."""
        if "shape" in self.model_fields_set:
            return self.shape
        return "cylinder" if self.diameter else "polygon" if self.outline else "box"


class CollectionForm(Form):
    format: Format = FORMAT
    name: Text | None = None
    per_table: Annotated[Count, Field(ge=1)] | None = None
    pieces: list[PieceForm]


@cache
def built_in_collection(game: Game) -> Collection:
    path = DATA / "terrain" / f"{game.collection or 'generic'}.yaml"
    return _collection(shipped_document(path, BUILT_IN))


def find_collection(
    entry: object, game: Game, folder: Path | None = None, outer: Document | None = None
) -> Collection:
    """The built-in one, one that ``outer`` spells out or, given a ``folder``, one in a file."""
    if isinstance(entry, str) and key(entry) == BUILT_IN:
        return built_in_collection(game)
    if isinstance(entry, str | Path) and str(entry).casefold().endswith(SPREADSHEET_ENDINGS):
        return _collection(collection_document(file_in(folder, str(entry))))
    return _collection(named_document(entry, "collection", folder, outer))


def _collection(document: Document) -> Collection:
    form = (reader := Reader(document)).form(CollectionForm)
    pieces: dict[str, TerrainPiece] = {}
    for index, piece in enumerate(form.pieces):
        try:
            if key(piece.name) in pieces:
                raise InputError("it is listed twice; give each piece a name of its own")
            pieces[key(piece.name)] = TerrainPiece(piece.name, piece.count, _model(piece))
        except InputError as error:
            reader.fault(("pieces", index), f"{piece.name}: {error}")
    if not form.pieces:
        reader.fault(("pieces",), "a collection needs at least one piece")
    reader.finish()
    return Collection(form.name or "the collection", tuple(pieces.values()), form.per_table)


def _model(form: PieceForm) -> Feature:
    footprint = _footprint(form)
    levels = sorted(form.platforms, key=lambda level: level.height)
    platforms = tuple(
        Platform(
            "top" if level is levels[-1] else f"level-{n}",
            _level_outline(level, footprint),
            level.height,
            level.tags,
        )
        for n, level in enumerate(levels, 1)
    )
    tags = tuple(dict.fromkeys(("ruin", *form.tags) if form.kind == "ruin" else form.tags))
    walls = tuple(Wall(_within(w.outline, footprint, "wall"), w.height) for w in form.walls)
    if form.height is not None and levels and levels[-1].height > form.height + 1e-9:
        raise InputError(f"it is {exact_inches(form.height)} high, which is below its platform")
    height = form.height or (levels[-1].height if levels else 0.0)
    if not height and not walls and form.height is None and _is_solid(form):
        raise InputError("give its height, or the heights of its platforms")
    if form.kind == "ruin":
        walls += _ruin_walls(form, height)
    elif height and _is_solid(form):
        steps = [top for top in platforms if top.outline is not footprint]
        walls += (Wall(footprint, platforms[0].height if platforms else height),)
        walls += tuple(Wall(top.outline, top.height) for top in steps if top is not platforms[0])
    model = Feature("", footprint, platforms, walls, tags, form.name)
    model = replace(model, stated_height=height) if height > model.height else model
    x, y = (0.0, 0.0) if form.kind == "cylinder" else footprint.points[0]
    return moved(model, (-x, -y))


def _is_solid(form: PieceForm) -> bool:
    if form.solid is not None:
        return form.solid
    return not form.walls and not _OPEN_TAGS.intersection(form.tags)


def _footprint(form: PieceForm) -> Outline:
    given = form.model_fields_set & set().union(*_SIZES.values())
    if given != _SIZES[form.kind]:
        wrong = given - _SIZES[form.kind]
        needs = f"a {form.kind} needs its {listing(sorted(_SIZES[form.kind], reverse=True))}"
        raise InputError(needs + (f", and no {listing(sorted(wrong), 'or')}" if wrong else ""))
    if form.kind != "ruin" and (form.doorways or "thickness" in form.model_fields_set):
        raise InputError("only a ruin has doorways and a thickness; write shape: ruin")
    if form.kind == "cylinder":
        rim = (turned((form.diameter / 2, 0.0), 360 * n / form.sides) for n in range(form.sides))
        return Outline(tuple((round(x, 4), round(y, 4)) for x, y in rim))
    return form.outline or box(0.0, 0.0, form.width, form.depth)


def _level_outline(level: LevelForm, footprint: Outline) -> Outline:
    west, north, _, _ = footprint.bounds
    if level.width and level.depth:
        return _within(box(west, north, west + level.width, north + level.depth), footprint)
    return _within(level.outline, footprint)


def _within(part: Outline | None, footprint: Outline, noun: str = "platform") -> Outline:
    if part and not footprint.drawing.buffer(0.02).covers(part.drawing):
        raise InputError(f"a {noun} sticks out of it; measure the piece to include the {noun}")
    return part or footprint


def _ruin_walls(form: PieceForm, height: float) -> tuple[Wall, ...]:
    """Along its north and west sides, with a doorway in the longer one first."""
    thick = form.thickness
    if thick >= min(form.width, form.depth):
        raise InputError("its walls are as thick as it is wide; give their thickness")
    doors = (form.width >= form.depth, form.width < form.depth)
    north, west = (
        _stretches(length, thick, form.doorways > 1 or (form.doorways == 1 and first))
        for length, first in zip((form.width, form.depth), doors, strict=True)
    )
    boxes = [box(start, 0.0, end, thick) for start, end in north]
    boxes += [box(0.0, max(start, thick), thick, end) for start, end in west]
    return tuple(Wall(outline, height) for outline in boxes)


def _stretches(length: float, thick: float, doorway: bool) -> list[tuple[float, float]]:
    if not doorway:
        return [(0.0, length)]
    post = (length - DOORWAY) / 2
    if post <= thick:
        raise InputError(f"its wall is too short for a doorway {exact_inches(DOORWAY)} wide")
    return [(0.0, post), (length - post, length)]

"""The ``terrain`` of a layout file."""

from geometry.terrain import Feature, Platform, Wall
from scenarios.files.forms import Form, Height, OutlineForm, Tags, Text, point_as_data, trimmed
from scenarios.files.reader import Reader

CollectionEntry = Text


class PlatformForm(Form):
    id: Text | None = None
    height: Height
    outline: OutlineForm | None = None
    tags: Tags = ()


class WallForm(Form):
    outline: OutlineForm | None = None
    height: Height


class FeatureForm(Form):
    id: Text | None = None
    name: Text | None = None
    tags: Tags = ()
    side: Text | None = None
    footprint: OutlineForm
    height: Height = 0.0
    platforms: tuple[PlatformForm, ...] = ()
    walls: tuple[WallForm, ...] = ()


def read_terrain(
    forms: list[FeatureForm], collection: CollectionEntry | None, reader: Reader
) -> tuple[Feature, ...]:
    return tuple(_feature(form, index, reader) for index, form in enumerate(forms))


def _feature(form: FeatureForm, index: int, reader: Reader) -> Feature:
    path = ("terrain", index)
    name = reader.claim(form.id or f"feature-{index + 1}", path)
    platforms = tuple(
        Platform(
            reader.claim(top.id or f"{name}-platform-{n + 1}", (*path, "platforms", n)),
            top.outline or form.footprint,
            top.height,
            top.tags,
        )
        for n, top in enumerate(form.platforms)
    )
    walls = tuple(Wall(wall.outline or form.footprint, wall.height) for wall in form.walls)
    side = form.side and reader.side(form.side)
    return Feature(name, form.footprint, platforms, walls, form.tags, form.name, side, form.height)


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

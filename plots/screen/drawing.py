"""The table as plain shapes, so that the page can draw it and know no geometry."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TypedDict

import shapely
from shapely.geometry.base import BaseGeometry

from geometry import Disc, Feature, Hull, Oval, Point, Wall, distance, merged, middle_of, radius_of
from plots.screen.deployment import DeploymentDrawing, deployment_drawing
from plots.screen.shapes import Shape, shape_of
from scenarios.board import Family, Ground, Piece, Scene
from scenarios.editing.floors import floors_of
from scenarios.editing.reshaping import size_of
from scenarios.model import Layout, Pick
from scenarios.referee.current_table import scene_now
from scenarios.setup.picks import split_line
from scenarios.setup.progress import Setup
from scenarios.setup.regions import guide_region
from scenarios.text import display_name, exact_inches, number


class PlaceView(TypedDict):
    id: str
    label: str
    kind: str
    shape: Shape
    at: Point


class GroundView(TypedDict):
    bounds: tuple[float, float, float, float]
    centre: Point
    table: Shape
    places: list[PlaceView]


class PlatformView(TypedDict):
    id: str
    height: float
    outline: Shape
    label: str
    at: Point


class WallView(TypedDict):
    outline: Shape
    height: float


class FeatureView(TypedDict):
    id: str
    name: str | None
    at: Point
    tags: Sequence[str]
    size: dict[str, str]
    inches: tuple[float, float, float]  # its width, depth and height, unrounded
    floors: list[float]
    footprint: Shape
    platforms: list[PlatformView]
    walls: list[WallView]


class PieceView(TypedDict):
    id: str
    family: str
    kind: str
    side: str | None
    at: Point
    up: str | None
    radii: tuple[float, float]
    facing: float
    corners: Sequence[Point] | None  # of a base with straight sides, on the table


class PickView(TypedDict):
    name: str
    id: str


class GuideView(TypedDict):
    kind: str
    shape: Shape
    label: str
    at: Point | None
    pick: PickView | None  # of the setup, if this rings what it picked


class Drawing(GroundView, DeploymentDrawing):
    terrain: list[FeatureView]
    guides: list[GuideView]
    pieces: list[PieceView]
    in_play: list[PieceView] | None
    proxies: list[PieceView]


def drawing(setup: Setup) -> Drawing:
    layout, scene = setup.layout, setup.whole_scene()
    return {
        **_ground(layout.ground),
        **deployment_drawing(layout),
        "terrain": [_feature(each, layout.ground.walls_of(each)) for each in layout.terrain],
        "guides": [*_guides(layout, scene), *_picks(setup, scene)],
        "pieces": pieces_view(scene),
        "in_play": pieces_view(scene_now(layout)) if layout.rounds else None,
        "proxies": [_piece(proxy.piece(proxy.at)) for proxy in layout.proxies if proxy.at],
    }


def pieces_view(scene: Scene) -> list[PieceView]:
    return [_piece(piece) for piece in scene.pieces]


@lru_cache(maxsize=16)
def _ground(ground: Ground) -> GroundView:
    table = ground.table
    whole = table.shape.drawing
    named = [*ground.quarters, *ground.zones, *ground.edges, ground.place("centre")]
    places: list[PlaceView] = []
    for place in filter(None, named):
        shape = place.body.shape.drawing
        shape = shape.intersection(whole) if shape.area else shape
        at = middle_of(shape) if not shape.is_empty else place.at[:2]
        places.append(
            {
                "id": place.id,
                "label": place.label,
                "kind": place.kind,
                "shape": shape_of(shape),
                "at": at,
            }
        )
    return {
        "bounds": table.bounds,
        "centre": table.centre,
        "table": shape_of(whole),
        "places": places,
    }


@lru_cache(maxsize=256)
def _feature(feature: Feature, walls: tuple[Wall, ...]) -> FeatureView:
    platforms: list[PlatformView] = []
    for top in sorted(feature.platforms, key=lambda top: top.height):
        above = merged([p.outline.drawing for p in feature.platforms if p.height > top.height])
        in_view = top.outline.drawing.difference(above)
        platforms.append(
            {
                "id": top.id,
                "height": top.height,
                "outline": shape_of(top.outline.drawing),
                "label": f'{number(top.height, 4)}"' if in_view.area > 0.5 else "",
                "at": middle_of(in_view if in_view.area else top.outline.drawing),
            }
        )
    size = dict(zip(("width", "depth", "height"), map(number, size_of(feature)), strict=True))
    return {
        "id": feature.id,
        "name": feature.name,
        "at": feature.footprint.centre,
        "tags": feature.tags,
        "size": size,
        "inches": size_of(feature),
        "floors": floors_of(feature),
        "footprint": shape_of(feature.footprint.drawing),
        "platforms": platforms,
        "walls": [{"outline": shape_of(w.outline.drawing), "height": w.height} for w in walls],
    }


def _piece(piece: Piece) -> PieceView:
    x, y, z = piece.at
    corners = None
    match piece.extent:
        case Hull() as hull:
            radii, facing = (radius_of(hull), distance(Disc(hull.centre), hull.boundary)), 0.0
            corners = hull.points
        case Oval(_, long, short, facing):
            radii = long, short
        case Disc(_, radius):
            radii, facing = (radius, radius), 0.0
        case _:
            radii, facing = (0.0, 0.0), 0.0
    return {
        "id": piece.id,
        "family": piece.family,
        "kind": piece.kind,
        "side": piece.side,
        "at": (x, y),
        "up": exact_inches(z) if z else None,
        "radii": radii,
        "facing": facing,
        "corners": corners,
    }


def _guide(kind: str, shape: BaseGeometry, label: str = "") -> GuideView:
    at = _label_point(shape, kind) if label else None
    return {"kind": kind, "shape": shape_of(shape), "label": label, "at": at, "pick": None}


def _label_point(shape: BaseGeometry, kind: str) -> Point:
    """Off an area's middle, since deployments and markers gather on the centre lines."""
    west, north, east, south = shape.bounds
    corner = shapely.box(west, north, (west + east) / 2, (north + south) / 2).intersection(shape)
    if kind == "spot" or not corner.area:
        return middle_of(shape)
    return middle_of(max(shapely.get_parts(corner), key=lambda part: part.area))


def _guides(layout: Layout, scene: Scene) -> Iterator[GuideView]:
    for guide in layout.scenario.guides:
        if not (shape := guide_region(guide, scene)).is_empty:
            kind = "lines" if guide.lines else "spot" if guide.spot else "area"
            yield _guide(kind, shape, "" if guide.lines else guide.label)


def _picks(setup: Setup, scene: Scene) -> Iterator[GuideView]:
    for turn in setup.turns:
        if not isinstance(turn.step, Pick):
            continue
        if turn.step.what == "split" and (line := split_line(turn.words, scene)):
            yield _guide("chosen", line.drawing.intersection(scene.ground.table.shape.drawing))
        elif piece := turn.piece:
            shape = piece.extent.drawing
            ring = _guide("chosen", shape.buffer(0.5) if piece.family is Family.MARKER else shape)
            yield {**ring, "pick": {"name": display_name(turn.step.name), "id": piece.id}}

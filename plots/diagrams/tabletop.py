"""The diagram that every picture starts from: the table, its terrain, markers and fighters."""

from dataclasses import replace

import shapely
from shapely.geometry.base import BaseGeometry

from geometry import TAPE, Disc, Feature, Point, merged, middle_of
from plots.canvas import styles, symbols
from plots.canvas.labels import SOLID
from plots.canvas.look import Look
from plots.canvas.page import Frame
from plots.canvas.styles import BLACK, INK, WHITE, Style
from plots.diagrams.deployment import add_deployment, side_style
from plots.diagrams.diagram import Diagram, KeyEntry, Layer, Rank
from plots.diagrams.overlays import add_guides, add_picks
from scenarios.board import Family, Piece, Scene
from scenarios.model import Layout
from scenarios.setup.progress import scene_of
from scenarios.setup.unpublished import deployment_words, suggested_ids
from scenarios.text import exact_inches, listing

_FLOOR = Style(fill=styles.PARCHMENT)
_RIM = Style(INK, width=1.3)
CENTRE_LINES = Style("#7d7565", width=0.8, dash=styles.DOTTED)
_FOOTPRINT = Style("#8c8470", "#e9e2d0", 0.6)
_FAINT = Style("#d3ccb9", "#eee8d8", 0.5, mono=Style("#aaaaaa", width=0.4))
_WALL = Style("#3f434b", "#4a4e57", 0.3, mono=Style(BLACK, WHITE, 0.8, hatch="/\\"))
_UNDER = Style("#5d5b55", None, 0.7, hatch="/")
_SHADOW = Style(fill="#2a2416", opacity=0.16)
_PLATFORM_TINTS = ("#ddd5c2", "#cfc8b8", "#bdb8ad", "#aaa8a3")  # darker with height
# Terrain with one of these tags is known by more than its shape.
_BY_TAG = {
    "baggage": ("Baggage", Style("#7a5a1e", "#ecd9ac", 0.9, hatch="|")),
    "rope-bridge": ("Rope bridge", Style("#7a5a1e", "#e6d3ae", 0.6, styles.DASHED, hatch="-")),
    "impassable": ("Impassable", Style("#2b1608", "#7a4a26", 1.6, hatch="/\\")),
    "barricade": ("Barricade", Style("#7a3b12", "#c98a5a", 1.6, hatch="\\")),
    "obscuring": ("Obscuring", Style("#4f5d7d", "#ccd3e3", 0.9, styles.DASHED, hatch="/")),
    "bridge": ("Bridge", Style("#6b6558", "#d9d2c3", 0.8, hatch="-")),
    "hill": ("Hill", Style("#8a8445", "#e3e0b4", 0.7, (5, 2, 1, 2))),
    "wood": ("Wood", Style("#5f7d4f", "#d3e0c0", 0.7, hatch=".")),
    "area": ("Area terrain", Style("#5f7d4f", "#dde5cb", 0.7, styles.DASHED, hatch=".")),
}
_TOKEN_FILLS = {
    "objective": (INK, WHITE),
    "treasure": ("#f5c542", INK),
    "wyrdstone": ("#7fd6a4", INK),
    "hoard": ("#f5c542", INK),
}


def table_diagram(layout: Layout, look: Look, scene: Scene | None = None) -> Diagram:
    """The layout under a result, whose sentences name things by their ids.

    A ``scene`` shows the pieces as they stand in it.
    """
    scene, diagram = scene or scene_of(layout), empty_table(layout, look)
    for feature in layout.terrain:
        add_feature(diagram, feature)
        area, style = feature.footprint.drawing, replace(styles.PLATE, text=styles.SOFT_INK)
        diagram.label(feature.id, middle_of(area), style, Rank.NAME, inside=area)
    for piece in scene.pieces:
        add_piece(diagram, piece, piece.id)
    add_guides(diagram, scene)
    add_picks(diagram, scene)
    add_deployment(diagram)
    return diagram


def about(layout: Layout, look: Look) -> str:
    """The line under a title: the game, the table's size, the deployment and the seed."""
    game, table = layout.game, layout.table
    width, depth = (Diagram(layout, look).length(side) for side in (table.width, table.depth))
    sidequests = listing(each.name for each in layout.scenario.sidequests)
    facts = [
        "Our positions, not the published ones" if suggested_ids(layout) else "",
        layout.scenario.name if layout.name not in (None, layout.scenario.name) else "",
        f"With {sidequests}" if sidequests else "",
        game.title,
        f"{width} across" if isinstance(table.shape, Disc) else f"{width} × {depth}",
        deployment_words(layout),
        "" if layout.seed is None else f"Seed {layout.seed}",
    ]
    return " · ".join(filter(None, facts))


def empty_table(layout: Layout, look: Look) -> Diagram:
    diagram, table = Diagram(layout, look, layout.title, about(layout, look)), layout.table
    (x, y), (west, north, east, south) = table.centre, table.bounds
    cross = shapely.MultiLineString([[(west, y), (east, y)], [(x, north), (x, south)]])
    diagram.area(table.shape.drawing, _FLOOR, layer=Layer.FLOOR)
    diagram.area(cross & table.shape.drawing, CENTRE_LINES, layer=Layer.SHADING)
    diagram.area(table.boundary.drawing, _RIM, layer=Layer.LINES, keep_clear=3)
    return diagram


def add_faint_feature(diagram: Diagram, feature: Feature) -> None:
    diagram.area(feature.footprint.drawing, _FAINT, "Terrain", Layer.TERRAIN)


def add_feature(diagram: Diagram, feature: Feature, heights: Rank = Rank.HEIGHT) -> None:
    """``heights`` says how much the labels of its platforms matter."""

    def add(geometry: BaseGeometry, style: Style, key: str = "", keep_clear: float = 0.0) -> None:
        diagram.area(geometry, style, key, Layer.TERRAIN, keep_clear)

    tagged = next((_BY_TAG[tag] for tag in _BY_TAG if tag in feature.tags), None)
    key, style = tagged or ("Terrain", _FOOTPRINT)
    add(feature.footprint.drawing, style, key, 0.8)
    for platform in sorted(feature.platforms, key=lambda platform: platform.height):
        top = platform.outline.drawing
        tint = _PLATFORM_TINTS[min(int(platform.height / 1.6), 3)]
        raised = Style("#5d5b55", tint, 0.7, mono=Style(BLACK, "#ececec", 1.0))
        drop = min(platform.height, 6) * 0.04
        add(Frame(drop, drop).geometry(top), _SHADOW)
        add(top, style if tagged else raised, "" if tagged else "Platform")
        above = [p.outline.drawing for p in feature.platforms if p.height > platform.height]
        showing = top - merged(above)
        _label_height(
            diagram, platform.height, "up", showing if showing.area > 0.2 else top, heights
        )
    wall_key, wall_style = (
        (key, style) if {"barricade", "impassable"} & {*feature.tags} else ("Wall", _WALL)
    )
    # A wall that only holds up a platform would hide it.
    for wall in sorted(diagram.layout.ground.walls_of(feature), key=lambda wall: wall.height):
        roofs = [p.outline.drawing for p in feature.platforms if p.height >= wall.height]
        showing = wall.outline.drawing - merged(roofs)
        add(showing, wall_style, wall_key, 5)
        if showing.area < wall.outline.drawing.area - 0.01:
            add(wall.outline.drawing - showing, _UNDER, "Solid below")
    if feature.height and not feature.platforms:
        _label_height(diagram, feature.height, "tall", feature.footprint.drawing, Rank.DETAIL)


def _label_height(
    diagram: Diagram, height: float, word: str, area: BaseGeometry, rank: Rank
) -> None:
    text = f"{diagram.length(height)} {word}"
    diagram.label(text, middle_of(area), styles.PLATE, rank, inside=area)


def add_piece(diagram: Diagram, piece: Piece, name: str) -> None:
    if piece.family is Family.MARKER:
        add_token(diagram, piece.kind, piece.at[:2], piece.side)
    else:
        _add_fighter(diagram, piece)
    _name_piece(diagram, piece, name)


def add_token(diagram: Diagram, kind: str, at: Point, side: str | None = None) -> None:
    """A marker at its true size, with the sign of its kind."""
    fill, ink = _TOKEN_FILLS.get(kind, (WHITE, INK))
    disc, key = Style(INK, fill, 0.8), kind.capitalize()
    own = side_style(diagram.layout, side) if side else disc
    ink = INK if side else ink
    radius = diagram.layout.game.marker_size(kind) / 2
    symbol = symbols.TOKENS.get(kind, symbols.PLUS)
    diagram.area(Disc(at, radius).drawing, own, "", Layer.PIECES, SOLID, stops_arrows=True)
    diagram.area(Frame(*at, radius * 0.72).geometry(symbol), styles.solid(ink), "", Layer.PIECES)
    layers = (symbols.DISC, disc, 1.1), (symbol, styles.solid(ink), 0.8)
    diagram.legend.setdefault(key, KeyEntry(key, layers))
    diagram.key(side or "", own, symbols.DISC)


def _add_fighter(diagram: Diagram, piece: Piece) -> None:
    style = side_style(diagram.layout, piece.side)
    diagram.area(piece.extent.drawing, style, "", Layer.PIECES, SOLID, stops_arrows=True)
    diagram.key(piece.side or "", style, symbols.DISC)


def _name_piece(diagram: Diagram, piece: Piece, name: str) -> None:
    height = piece.at[2]
    text = f"{name}, {diagram.length(height)} up" if abs(height) > TAPE else name
    if height < -TAPE:
        text = f"{name} at {exact_inches(height)}"
    area = piece.extent.drawing
    radius = (area.area / 3.1416) ** 0.5
    inside = area if piece.family is Family.FIGHTER else None
    diagram.label(text, piece.at, styles.PLATE, Rank.PIECE, radius, inside)

"""What lies over the table: the scenario's lines and areas, picks, tape readings."""

from dataclasses import replace
from itertools import cycle

import shapely

from geometry import Point, around, merged, radius_of
from plots.canvas import styles, symbols
from plots.canvas.styles import INK, PLATE, PURPLE, WHITE, Style
from plots.diagrams.diagram import Diagram, Layer, Measured, Rank
from scenarios.board import Family, Piece, Scene
from scenarios.model import ANY_MARKER, Layout, Pick
from scenarios.setup.picks import split_line
from scenarios.setup.regions import guide_region
from scenarios.setup.tape_readings import EdgeReading

_DIVIDER = Style(PURPLE, width=0.9, dash=(6, 3))
_PICKED = Style(PURPLE, width=2.2)
_PICKED_NAME = Style(PURPLE, WHITE, text=PURPLE)
_SPOT = Style(PURPLE, PURPLE, 0.9, styles.DASHED, 0.12)
_SPOT_TAPE = Style(PURPLE, width=0.5, text=PURPLE)
MARKER_TAPE = Style(INK, width=0.7)


def shaded_labels(layout: Layout) -> list[str]:
    """Each takes a colour of its own."""
    return list(dict.fromkeys(guide.label for guide in layout.scenario.guides if guide.area))


def add_guides(diagram: Diagram, scene: Scene) -> None:
    """The lines, areas and spots that matter in the scenario."""
    floor = diagram.layout.table.shape.drawing
    shades = dict(zip(shaded_labels(diagram.layout), cycle(styles.ZONES), strict=False))
    for guide in diagram.layout.scenario.guides:
        if guide.lines:
            lines = guide_region(guide, scene) & floor.buffer(-0.01)
            diagram.area(shapely.line_merge(lines), _DIVIDER, guide.label)
            for part in scene.ground.zones if guide.lines == "zones" else ():
                name = replace(PLATE, text=PURPLE)
                zone = part.extent.drawing & floor
                diagram.label(part.id, zone.bounds[:2], name, Rank.NAME, inside=zone)
        elif guide.area:
            if guide.label in shades:  # all the areas of one name are one zone
                own = [
                    g for g in diagram.layout.scenario.guides if g.area and g.label == guide.label
                ]
                zone = merged([guide_region(each, scene) for each in own])
                diagram.area(zone, shades.pop(guide.label), guide.label)
        elif not (spot := guide_region(guide, scene)).is_empty:
            at = spot.centroid.x, spot.centroid.y
            diagram.area(spot, _SPOT, "Spot named in the rules", Layer.LINES, 1)
            diagram.label(guide.label, at, replace(PLATE, text=PURPLE), Rank.PIECE, inside=spot)
            add_tapes(diagram, at, _SPOT_TAPE)


def add_picks(diagram: Diagram, scene: Scene) -> None:
    """Picked edges, terrain and markers, and the split."""
    layout = diagram.layout
    for step in {s.name: s for s in layout.scenario.steps if isinstance(s, Pick)}.values():
        if step.what == "split":
            add_split(diagram, layout.choices.get(step.name, ()), scene, _DIVIDER, "The split")
            continue
        for piece in scene.chosen.get(step.name, ()):
            if piece.kind == "edge":
                mark_piece(diagram, piece, replace(_PICKED, width=3.2))
                name_edge(diagram, piece, step.title.capitalize(), _PICKED_NAME)
            else:
                mark_piece(diagram, piece, _PICKED, step.title.capitalize())
                clear = radius_of(piece.extent) * 1.6 if piece.family is Family.MARKER else 0.0
                if clear or len(scene.chosen) > 1:  # one kind of pick needs only the legend
                    diagram.label(step.title.capitalize(), piece.at, _PICKED_NAME, Rank.NAME, clear)


def add_split(
    diagram: Diagram, words: tuple[str, ...], scene: Scene, style: Style, key: str
) -> None:
    if line := split_line(words, scene):
        across = line.drawing & diagram.layout.table.shape.drawing
        diagram.area(across, replace(style, width=1.5), key, Layer.LINES, 2)


def mark_piece(diagram: Diagram, piece: Piece, style: Style, key: str = "") -> None:
    """A ring round a marker or fighter, or a line along an edge or round a feature."""
    shape = piece.extent.drawing
    if ringed := piece.family in (Family.MARKER, Family.FIGHTER):
        shape = around(piece.extent, diagram.layout.table.width / 130)
    layer = Layer.RESULT if ringed else Layer.LINES
    diagram.area(shape.boundary if shape.area else shape, style, "", layer, 6)
    symbol = symbols.DISC if ringed else symbols.SWATCH if shape.area else symbols.STROKE
    diagram.key(key, replace(style, fill=None, width=min(style.width, 1.6)), symbol)


def name_edge(diagram: Diagram, edge: Piece, text: str, style: Style) -> None:
    line = max(shapely.get_parts(edge.extent.drawing), key=lambda part: part.length)
    at = shapely.line_interpolate_point(line, 0.27, normalized=True)
    diagram.label(text, (at.x, at.y), style, Rank.PIECE)


def add_tapes(diagram: Diagram, at: Point, style: Style = MARKER_TAPE) -> None:
    """Readings to a token or a sign: from the nearest edges or else from the centre lines."""
    table, arrows = diagram.layout.table, []
    for axis, tape in diagram.needs_arrows(at):
        start = (table.centre[0], at[1]) if axis == 0 else (at[0], table.centre[1])
        arrows.append((tape, EdgeReading(start, at, "from the centre line")))
    clear = diagram.layout.game.marker_size(ANY_MARKER) / 2
    if arrows and all(each.at != at for each in diagram.measured):
        tapes = tuple(tape for tape, _ in arrows)
        diagram.measured.append(Measured(at, tapes, style, tuple(arrows), clear=clear))

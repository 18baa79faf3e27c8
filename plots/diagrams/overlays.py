"""What lies over the table: the scenario's lines and areas, picks, tape readings."""

from dataclasses import replace
from itertools import cycle

import shapely

from geometry import Feature, around, radius_of, towards
from plots.canvas import styles, symbols
from plots.canvas.styles import INK, PLATE, PURPLE, WHITE, Style
from plots.diagrams.deployment import deployment_ink
from plots.diagrams.diagram import Diagram, Layer, Rank
from scenarios.board import Family, Marker, Piece, Scene
from scenarios.model import DeploymentPoint, DeploymentZone, Pick
from scenarios.setup.deployment_signs import zone_readings
from scenarios.setup.picks import split_line
from scenarios.setup.regions import guide_region
from scenarios.setup.tape_list import EdgeReading, TapeListEntry, tapes_to

_DIVIDER = Style(PURPLE, width=0.9, dash=(6, 3))
_PICKED = Style(PURPLE, width=2.2)
_PICKED_NAME = Style(PURPLE, WHITE, text=PURPLE)
_SPOT = Style(PURPLE, PURPLE, 0.9, styles.DASHED, 0.12)
_TERRAIN_TAPE = Style("#857e6e", width=0.4, text="#57524a", mono=Style("#777777", width=0.3))
_SPOT_TAPE = Style(PURPLE, width=0.5, text=PURPLE)
_MARKER_TAPE = Style(INK, width=0.6)
_CORNER = Style(INK, WHITE, 0.7)
_MOST_ZONE_READINGS = 12  # with more, as round a curve, the list has them all


def add_guides(diagram: Diagram, scene: Scene) -> None:
    """The lines, areas and spots that matter in the scenario."""
    floor, shades = diagram.layout.table.shape.drawing, cycle(styles.ZONES)
    for guide in diagram.layout.scenario.guides:
        if guide.lines:
            lines = guide_region(guide, scene) & floor.buffer(-0.01)
            diagram.area(shapely.line_merge(lines), _DIVIDER, guide.label)
            for part in scene.ground.zones if guide.lines == "zones" else ():
                name = replace(PLATE, text=PURPLE)
                zone = part.extent.drawing & floor
                diagram.label(part.id, zone.bounds[:2], name, Rank.NAME, inside=zone)
        elif guide.area:
            diagram.area(guide_region(guide, scene), next(shades), guide.label)
        elif not (spot := guide_region(guide, scene)).is_empty:
            at = spot.centroid.x, spot.centroid.y
            diagram.area(spot, _SPOT, "Spot named in the rules", Layer.LINES, 1)
            diagram.label(guide.label, at, replace(PLATE, text=PURPLE), Rank.PIECE, inside=spot)
            add_tapes(diagram, tapes_to(at, diagram.layout.table), _SPOT_TAPE)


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
                    diagram.label(
                        step.title.capitalize(), piece.at, _PICKED_NAME, Rank.FIGURE, clear
                    )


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


def add_readings(diagram: Diagram, listed: list[TapeListEntry], terrain: bool = True) -> None:
    """Arrows for the tape readings. Fighters have none: there would be no table left to see."""
    for placement in listed:
        thing, tapes = placement.thing, placement.tapes
        if isinstance(thing, Marker):
            add_tapes(diagram, tapes, _MARKER_TAPE, thing.kind)
        elif isinstance(thing, DeploymentPoint):
            add_tapes(diagram, () if thing.end else tapes, _tape_style(thing.colour, diagram))
        elif isinstance(thing, DeploymentZone):
            readings = zone_readings(thing, diagram.layout.table)
            for tape in readings if len(readings) <= _MOST_ZONE_READINGS else ():
                _add_tape(diagram, tape, _tape_style(thing.colour, diagram), Rank.HEIGHT, 0.0)
        elif isinstance(thing, Feature) and terrain:
            for tape in tapes:
                _add_tape(diagram, tape, _TERRAIN_TAPE, Rank.DETAIL, 0.0)
            for corner in dict.fromkeys(tape.end for tape in tapes):
                diagram.sign(corner, symbols.DISC, _CORNER, "", 1.7, Layer.PIECES)
            diagram.key("Measure to here", _CORNER, symbols.DOT)


def _tape_style(colour: str, diagram: Diagram) -> Style:
    ink = deployment_ink(colour, diagram.layout.game)
    return Style(ink, width=0.6, text=ink)


def add_tapes(
    diagram: Diagram, tapes: tuple[EdgeReading, ...], style: Style = _MARKER_TAPE, kind: str = ""
) -> None:
    """Readings to a token or a sign. One that a centre line gives away is left out."""
    centre = diagram.layout.table.centre
    for axis, tape in enumerate(tapes):
        if abs(tape.end[axis] - centre[axis]) > 0.01:
            _add_tape(diagram, tape, style, Rank.FIGURE, diagram.layout.game.marker_size(kind) / 2)


def _add_tape(
    diagram: Diagram, tape: EdgeReading, style: Style, rank: Rank, short_by: float
) -> None:
    if tape.inches > 0.03:
        tip = towards(tape.end, tape.start, min(short_by, tape.inches * 0.9))
        diagram.arrow([tape.start, tip], diagram.length(tape.inches), style, "", rank, False)

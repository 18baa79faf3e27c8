"""The mission map: deployments, zones and markers with their arrows, over faint terrain."""

from collections.abc import Hashable, Sequence

import shapely

from geometry import Point
from plots.canvas import symbols
from plots.canvas.look import Look
from plots.canvas.styles import Style
from plots.diagrams.deployment import add_deployment, deployment_ink
from plots.diagrams.diagram import Diagram, Measured
from plots.diagrams.overlays import MARKER_TAPE, add_guides, add_picks, add_tapes
from plots.diagrams.rules_only import add_zones
from plots.diagrams.tabletop import CENTRE_LINES, add_faint_feature, add_piece, empty_table
from scenarios.model import DeploymentZone, Layout
from scenarios.setup.deployment_signs import zone_readings
from scenarios.setup.printed_names import printed_names
from scenarios.setup.progress import scene_of
from scenarios.setup.symmetry import twins

_MOST_ZONE_READINGS = 12  # with more, as round a curve, the list has them all
_ALONG_A_SIDE = (0.3, 0.7, 0.15, 0.85, 0.42)  # where a zone's arrow may stand, best first


def mission_map(layout: Layout, look: Look) -> Diagram:
    diagram, scene = empty_table(layout, look), scene_of(layout)
    for feature in layout.terrain:
        add_faint_feature(diagram, feature)
    names = printed_names(layout)
    for piece in scene.pieces:
        name = names.get(piece.id, piece.id)
        is_covered = layout.ground.is_under_a_platform(piece.at)
        add_piece(diagram, piece, f"{name}, underneath" if is_covered else name)
    add_guides(diagram, scene)
    add_picks(diagram, scene)
    add_deployment(diagram)
    # Fighters have no arrows: there would be no table left to see.
    markers = [(each.kind, each.at[:2], MARKER_TAPE) for each in layout.markers if each.at]
    _measure_once(diagram, markers)
    places = layout.deployment.points if layout.deployment else ()
    points = [(p.group, p.start, _tape_style(p.colour, layout)) for p in places if not p.end]
    _measure_once(diagram, points)
    for line in (place for place in places if place.end):
        for end in filter(None, (line.start, line.end)):
            add_tapes(diagram, end, _tape_style(line.colour, layout))
    for zone in layout.deployment.zones if layout.deployment else ():
        _measure_zone(diagram, zone)
    if diagram.measured or layout.markers or places:
        diagram.key("Halfway", CENTRE_LINES, symbols.STROKE)
    if look.rules_only:
        add_zones(diagram)
    return diagram


def is_measured_on_the_map(zone: DeploymentZone, layout: Layout) -> bool:
    return len(zone_readings(zone, layout.table)) <= _MOST_ZONE_READINGS


def _tape_style(colour: str, layout: Layout) -> Style:
    ink = deployment_ink(colour, layout.game)
    return Style(ink, width=0.7, text=ink)


def _measure_once(diagram: Diagram, things: Sequence[tuple[Hashable, Point, Style]]) -> None:
    table = diagram.layout.table
    wanted = [(sort, at, style) for sort, at, style in things if diagram.needs_arrows(at)]
    mirrored = twins([(sort, shapely.Point(at)) for sort, at, _ in wanted], table)
    for index, (_, at, style) in enumerate(wanted):
        if index not in mirrored:
            add_tapes(diagram, at, style)
    if mirrored:
        diagram.note("What has no arrows mirrors what has, across the dotted lines.")


def _measure_zone(diagram: Diagram, zone: DeploymentZone) -> None:
    layout = diagram.layout
    if is_measured_on_the_map(zone, layout):
        style = _tape_style(zone.colour, layout)
        readings = [zone_readings(zone, layout.table, along) for along in _ALONG_A_SIDE]
        for choices in zip(*readings, strict=False):
            diagram.measured.append(Measured(choices[0].end, choices[:1], style, (choices,)))

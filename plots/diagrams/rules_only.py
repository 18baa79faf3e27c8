"""Zones and spacing, for players who place the markers themselves."""

from dataclasses import replace
from itertools import cycle, islice, product

import shapely
from shapely.geometry.base import BaseGeometry

from geometry import Disc, Point, holds, merged, only_areas, towards, turned
from plots.canvas import styles, symbols
from plots.canvas.styles import INK, WHITE, Style
from plots.diagrams.diagram import Diagram, Layer, Rank
from plots.diagrams.overlays import add_tapes, shaded_labels
from plots.diagrams.tabletop import add_token
from scenarios.board import Piece, Scene
from scenarios.model import ANY_MARKER, Layout, Place, PlaceTerrain
from scenarios.rules import Anchored, Either, Rule, Rules, anchored
from scenarios.setup.footprint_room import FootprintRoom, as_a_point
from scenarios.setup.progress import Setup
from scenarios.setup.regions import patches, preferred_top, written_rules
from scenarios.setup.tape_readings import with_cm
from scenarios.setup.terrain_turns import from_above
from scenarios.setup.turn_list import terrain_before_setup
from scenarios.text import InputError, counted

_EXAMPLE = Style(INK, WHITE, 0.8, (2, 2))
_DIMENSION = Style(INK, width=0.8)


def before_setup(layout: Layout) -> Layout:
    """The table, terrain and deployment, with nothing yet placed or picked."""
    layout = replace(layout, terrain=terrain_before_setup(layout))
    return replace(layout, markers=(), fighters=(), choices={}, rounds=())


def add_zones(diagram: Diagram) -> None:
    """For each step that places something, as much of its rules as an empty table can show."""
    layout = diagram.layout
    shades = islice(cycle(styles.ZONES), len(shaded_labels(layout)), None)
    setup = Setup(layout)
    scene = replace(setup.whole_scene(), placing=True)
    steps = {
        turn.step: index
        for index, turn in enumerate(setup.turns)
        if isinstance(turn.step, Place) and not turn.step.model
    }
    dimensioned: list[str] = []

    def add_dimensions(rules: Rules, subject: Piece, zone: BaseGeometry) -> None:
        for rule in anchored(rules):
            if (rule.keeps_near or rule.keeps_away) and rule.text not in dimensioned:
                _add_dimension(diagram, rule, subject, scene, zone, len(dimensioned))
                dimensioned.append(rule.text)

    for terrain in dict.fromkeys(t.step for t in setup.turns if isinstance(t.step, PlaceTerrain)):
        # Spacings are left to the words: an example pair of dots would not look like footprints.
        point = as_a_point(terrain.tags)
        rules = _known(from_above(written_rules(terrain, layout)), point, scene)
        zone = FootprintRoom.under(rules, terrain.tags, scene).area
        if zone.area < layout.table.shape.drawing.area - 0.01:
            key = f"Zone for the whole of {counted(terrain.count, terrain.noun)}"
            diagram.area(zone, next(shades), key)
        add_dimensions(rules, point, zone)
    for count, (step, index) in enumerate(steps.items()):
        rules, subject = written_rules(step, layout), setup.subject(index)
        scenes = _for_each_placer(step, rules, scene, layout)
        zone = merged([_zone(preferred_top(step, scene) + rules, subject, each) for each in scenes])
        spots = _spots_in(zone)
        if spots and len(spots) <= step.count:
            for at in spots:
                add_token(diagram, step.kind, at)
                add_tapes(diagram, at)
                scene = scene.with_piece(replace(setup.subject(index, (*at, 0.0)), id=str(at)))
        elif spots:
            _add_examples(diagram, spots, f"A possible spot for the {step.noun}", measured=True)
        elif zone.area < layout.table.shape.drawing.area - 0.01:
            then = "" if len(steps) == 1 else "next: " if count else "first: "
            key = f"{then}zone for {counted(step.count, step.noun)}".capitalize()
            diagram.area(zone, next(shades), key)
        for suggested in step.suggest:
            ours = _spots_in(_zone(suggested, subject, scene))
            _add_examples(diagram, ours, "Our suggestion, not an official spot", measured=True)
        add_dimensions(rules, subject, zone)


def _known(rules: Rules, subject: Piece, scene: Scene) -> Rules:
    """Without those that measure to something not yet on the table."""

    def waits(rule: Rule) -> bool:
        if isinstance(rule, Either):
            return any(waits(part) or part.needs_platform for part in rule.parts)
        return isinstance(rule, Anchored) and not _anchors(rule, subject, scene)

    return tuple(rule for rule in rules if not waits(rule))


def _anchors(rule: Anchored, subject: Piece, scene: Scene) -> list[Piece]:
    try:
        return rule.target.anchors(subject, scene)
    except InputError:  # it needs a map, or to know which side has which colour
        return []


def _for_each_placer(step: Place, rules: Rules, scene: Scene, layout: Layout) -> list[Scene]:
    """ "Your half" is another half for each player who takes a turn."""
    if not any(rule.depends_on_the_placer for rule in rules):
        return [scene]
    colours = dict.fromkeys(zone.tags[0] for zone in scene.ground.deployment_zones)
    sides = [layout.side_for(step.by[0])] if len(step.by) == 1 else colours
    return [replace(scene, player=side) for side in sides] or [scene]


def _zone(rules: tuple[Rule, ...], subject: Piece, scene: Scene) -> BaseGeometry:
    """What the rules leave, so far as the table shows."""
    known = _known(rules, subject, scene)
    if scene.ground.terrain:
        return merged([patch.region for patch in patches(known, subject, scene)])
    region = scene.ground.table.shape.drawing
    for rule in (rule for rule in known if isinstance(rule, Anchored | Either)):
        region = only_areas(region & rule.region(subject, 0.0, scene))
    return region


def _spots_in(zone: BaseGeometry) -> list[Point]:
    """The zone as points, if that is all it is."""
    parts = [part for part in shapely.get_parts(zone) if not part.is_empty]
    if any(part.length > 0.5 for part in parts):
        return []
    return [(round(part.centroid.x, 3), round(part.centroid.y, 3)) for part in parts]


def _add_examples(diagram: Diagram, spots: list[Point], key: str, measured: bool = False) -> None:
    for at in spots:
        token = Disc(at, diagram.layout.game.marker_size(ANY_MARKER) / 2).drawing
        diagram.area(token, _EXAMPLE, "", Layer.SHADING, 20, stops_arrows=True)
        diagram.key(key, _EXAMPLE, symbols.DISC)
        if measured:
            add_tapes(diagram, at)


def _add_dimension(
    diagram: Diagram, rule: Anchored, subject: Piece, scene: Scene, zone: BaseGeometry, count: int
) -> None:
    """An arrow for one rule. ``count`` turns each new one away from those before it."""
    if (dimension := rule.dimension(subject, scene)) is None:
        return
    (text, reach), table = dimension, scene.ground.table
    text = with_cm(text) if diagram.look.cm else text
    anchors = _anchors(rule, subject, scene)
    ends: list[Point] = []
    if not anchors and rule.target.includes(subject):
        ends = _example_pair(zone, reach, table.centre)
        _add_examples(diagram, ends, "An example of the spacing")
    elif anchors and anchors[0].kind == "corner":
        corner = anchors[0].at[:2]
        ends = [corner, towards(corner, table.centre, reach)]
    elif anchors and isinstance(disc := anchors[0].body.shape, Disc):
        for spot in (anchor for anchor in anchors if anchor.kind == "spot"):
            add_tapes(diagram, spot.at[:2])
        way = turned((disc.centre[0] + 1, disc.centre[1]), -35 - 100 * count, disc.centre)
        ends = [towards(disc.centre, way, disc.radius + out) for out in (0, reach)]
    elif anchors and anchors[0].kind == "edge":
        x, y = table.centre
        inner = x - table.width / 12 * (count + 1), y - table.depth / 5
        start = anchors[0].body.shape.nearest_to(inner)
        ends = [start, towards(start, inner, reach)]
    if ends and holds(table.shape, ends[1]):
        diagram.arrow(ends, text, _DIMENSION, rank=Rank.PIECE)


def _example_pair(zone: BaseGeometry, apart: float, centre: Point) -> list[Point]:
    """Two spots in the zone that are that far apart; south of the centre, where there is room."""
    for south, turn in product((3.2, 2.0, 5.0, 7.0, 9.0, 0.0), (0, 30, 60, 90)):
        middle = centre[0], centre[1] + south
        pair = [turned((middle[0] + way * apart / 2, middle[1]), turn, middle) for way in (-1, 1)]
        if zone.covers(shapely.MultiPoint(pair)):
            return pair
    return []

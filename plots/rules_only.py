"""Zones and spacing, for players who place the markers themselves."""

from dataclasses import replace
from itertools import cycle, product

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.regions import merged, only_areas
from geometry.shapes import Disc, Point, towards, turned
from plots import styles
from plots.diagram import Diagram, Layer, Rank
from plots.guides import add_tapes
from plots.styles import INK, WHITE, Style
from plots.tabletop import add_token
from scenarios.layout import Layout
from scenarios.measuring import Axis
from scenarios.pieces import Family, Piece
from scenarios.readings import length, tapes_to
from scenarios.rules.ranges import Range
from scenarios.rules.rule import Anchored, Rule
from scenarios.scene import Scene
from scenarios.setup.regions import patches, written_rules
from scenarios.setup.steps import Place
from scenarios.setup.turns import Setup
from scenarios.wording import counted

_EXAMPLE = Style(INK, WHITE, 0.8, (2, 2))
_DIMENSION = Style(INK, width=0.8)


def before_setup(layout: Layout) -> Layout:
    """The table, terrain and deployment, with nothing yet placed or picked."""
    return replace(layout, markers=(), fighters=(), choices={}, rounds=())


def add_zones(diagram: Diagram) -> None:
    """For each step that places markers, as much of its rules as an empty table can show."""
    layout, shades = diagram.layout, cycle(styles.ZONES)
    setup = Setup(layout)
    scene = replace(setup.whole_scene(), placing=True)
    steps = {
        turn.step: setup.subject(index)
        for index, turn in enumerate(setup.turns)
        if isinstance(turn.step, Place) and not turn.step.model
    }
    drawn: set[str] = set()
    for count, (step, subject) in enumerate(steps.items()):
        rules = written_rules(step, layout)
        region = _zone(rules, subject, scene)
        parts = [part for part in shapely.get_parts(region) if not part.is_empty]
        if parts and all(part.area < 0.05 for part in parts):
            _add_fixed_spots(diagram, step, parts)
        elif region.area < layout.table.shape.drawing.area - 0.01:
            then = "" if len(steps) == 1 else "Then " if count else "First "
            what = counted(step.count, step.noun)
            diagram.area(region, next(shades), f"{then}{what}: zone")
        for rule in rules:
            if isinstance(rule, Range) and rule.amount and rule.axis is not Axis.VERTICAL:
                if rule.text not in drawn:
                    _add_dimension(diagram, rule, subject, scene, region, len(drawn))
                drawn.add(rule.text)


def _zone(rules: tuple[Rule, ...], subject: Piece, scene: Scene) -> BaseGeometry:
    """What the rules leave, without those that measure to something not yet on the table."""
    known = [r for r in rules if not isinstance(r, Anchored) or r.target.anchors(subject, scene)]
    if scene.ground.terrain:
        return merged([patch.region for patch in patches(known, subject, scene)])
    region = scene.ground.table.shape.drawing
    for rule in known:
        if isinstance(rule, Anchored):
            region = only_areas(region & rule.region(subject, 0.0, scene))
    return region


def _add_fixed_spots(diagram: Diagram, step: Place, spots: list[BaseGeometry]) -> None:
    for spot in spots:
        at = round(spot.centroid.x, 3), round(spot.centroid.y, 3)
        if len(spots) > step.count:
            token = Disc(at, diagram.layout.game.token_size / 2).drawing
            diagram.area(token, _EXAMPLE, f"A possible spot for the {step.noun}", Layer.PIECES, 40)
        else:
            add_token(diagram, step.kind, at)
        add_tapes(diagram, tapes_to(at, diagram.layout.table))


def _add_dimension(
    diagram: Diagram, rule: Range, subject: Piece, scene: Scene, zone: BaseGeometry, count: int
) -> None:
    """An arrow for one rule. ``count`` turns each new one away from those before it."""
    limit, table = rule.limit(subject, scene), scene.ground.table
    stated = f"{rule.amount:g}U" if rule.in_units else length(limit, diagram.look.cm)
    bounds = rule.bounds(subject, Axis.HORIZONTAL, scene)
    reach = bounds.low if rule.keeps_away else bounds.high
    text = f"{rule.relation} {stated}"
    anchors = rule.target.anchors(subject, scene)
    if not anchors:
        if rule.target.includes(subject) and (pair := _example_pair(zone, reach, table.centre)):
            for at in pair:
                token = Disc(at, scene.game.token_size / 2).drawing
                diagram.area(token, _EXAMPLE, "Spacing, for example", Layer.LINES, 20)
            diagram.arrow(pair, text, _DIMENSION, rank=Rank.PIECE)
    elif anchors[0].family is Family.PLACE:
        shape = anchors[0].body.shape
        if isinstance(shape, Disc):
            start = shape.centre
            end = turned((start[0] + reach, start[1]), -35 - 100 * count, start)
        else:
            inner = (
                table.centre[0] - table.width / 12 * (count + 1),
                table.centre[1] - table.depth / 5,
            )
            start = shape.nearest_to(inner)
            end = towards(start, inner, reach)
        if table.shape.drawing.covers(shapely.Point(end)):
            diagram.arrow([start, end], text, _DIMENSION, rank=Rank.PIECE)


def _example_pair(zone: BaseGeometry, apart: float, centre: Point) -> list[Point]:
    """Two spots in the zone that are that far apart; south of the centre, where there is room."""
    for south, turn in product((3.2, 2.0, 5.0, 7.0, 9.0, 0.0), (0, 30, 60, 90)):
        middle = centre[0], centre[1] + south
        pair = [turned((middle[0] + way * apart / 2, middle[1]), turn, middle) for way in (-1, 1)]
        if zone.covers(shapely.MultiPoint(pair)):
            return pair
    return []

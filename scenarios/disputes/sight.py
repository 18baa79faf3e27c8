"""Cover and visibility between two fighters."""

from collections.abc import Iterator

from geometry.bodies import Body, Gap, gap
from geometry.nearest import holds
from geometry.shapes import Oval, Point3, radius_of
from geometry.sight import along, sight_line, walls_crossed
from geometry.terrain import Wall
from geometry.tolerance import TAPE, at_most
from scenarios.board import WARCRY, Axis, Family, Finding, Ground, Piece, Scene, as_counted
from scenarios.model import Layout
from scenarios.rules import HeightLimit, OnSurface, Relation
from scenarios.text import InputError, exact_inches, inches, listing

OBSTACLE_HEIGHT = 1.0
OBSTACLE_TAGS = frozenset(("obstacle", "barricade"))
# An attacker more than ARMS_LENGTH from the target ignores obstacles within LEANING of itself.
ARMS_LENGTH = 1.0
LEANING = 0.5
HIGH_GROUND = 2.0
# A model with no stated height is this many times as tall as its base is wide.
USUAL_BUILD = 1.25
ESTIMATE = "models-are-cylinders"  # the ruling behind every finding on visibility

_ON_A_PLATFORM = OnSurface("on a platform", floor=False)


def cover(target: Piece, attacker: Piece, scene: Scene) -> Finding:
    """Whether one fighter is in cover from another."""
    for piece in (target, attacker):
        if piece.family is not Family.FIGHTER:
            raise InputError(f"cover is between two fighters, and {piece.label} is not one")
    line = gap(target.body, attacker.body)
    finding = Finding(f"in cover from {attacker.id}", (target.id, attacker.id), True, "", gap=line)
    counted = _obstacles_crossed(_past_the_attacker(line), scene.ground)
    the_line = "the line between the nearest points of their bases"
    if counted:
        why = f"{the_line} passes through {listing(counted)}"
    elif _weigh_height(finding, target, attacker, scene):
        why = _height_above(finding, attacker)
    else:
        finding.ok = False
        why = f"{the_line} passes through no obstacle"
        if crossed := _obstacles_crossed(line, scene.ground):
            why = f'{the_line} passes through {listing(crossed)} only within 1/2" of {attacker.id}'
        if finding.measured is not None:
            why += f", and {_height_above(finding, attacker)}"
    finding.message = f"{target.id} is {'' if finding.ok else 'not '}{finding.rule}: {why}"
    if scene.game.id != WARCRY.id:
        finding.ruling = "cover-elsewhere"
    return finding


def _walls(ground: Ground) -> Iterator[tuple[str, Wall]]:
    """Each wall with its feature's id. An obstacle that lists no walls is solid all through."""
    for feature in ground.terrain:
        yield from ((feature.id, wall) for wall in feature.walls)
        if not feature.walls and OBSTACLE_TAGS.intersection(feature.tags):
            yield feature.id, Wall(feature.footprint, feature.height or OBSTACLE_HEIGHT)


def _past_the_attacker(line: Gap) -> Gap:
    """The part of the line that counts. Along it, the attacker's nearest point stays the same."""
    if at_most(line.straight, ARMS_LENGTH):
        return line
    return Gap(line.start, along(line, 1 - LEANING / line.straight))


def _obstacles_crossed(line: Gap, ground: Ground) -> list[str]:
    high = [(name, wall) for name, wall in _walls(ground) if at_most(OBSTACLE_HEIGHT, wall.height)]
    crossed = walls_crossed(line, [wall for _, wall in high])
    return list(dict.fromkeys(high[index][0] for index in crossed))


def _weigh_height(finding: Finding, target: Piece, attacker: Piece, scene: Scene) -> bool:
    """Whether the target's platform gives it cover. The figures go in the finding."""
    above = target.body.bottom - attacker.body.bottom
    if above <= 0 or not _ON_A_PLATFORM.holds(target, scene):
        return False
    bounds = HeightLimit(Relation.AT_LEAST, HIGH_GROUND).bounds(scene.game)
    counted = as_counted(above, Axis.VERTICAL, scene.game)
    finding.set_figures(counted, HIGH_GROUND, bounds.margin(above), scene.tolerance)
    return bounds.allow(above)


def _height_above(finding: Finding, attacker: Piece) -> str:
    above = inches(finding.measured or 0.0, HIGH_GROUND)
    return f'it is on a platform {above} above {attacker.id}, where 2" or more gives cover'


def visibility(seen: Piece, viewer: Piece, scene: Scene, layout: Layout) -> Finding:
    """An estimate of whether a fighter or a marker is visible to a fighter."""
    if viewer.family is not Family.FIGHTER:
        raise InputError(f"only a fighter can see, and {viewer.label} is not one")
    if seen.family not in (Family.FIGHTER, Family.MARKER):
        raise InputError(f"only a fighter or a marker can be visible, and {seen.label} is neither")
    ground = scene.ground
    solids = [(name, Body(wall.outline, 0.0, wall.height)) for name, wall in _walls(ground)]
    solids += [(top.id, top.body) for top in ground.tops]
    solids += [
        (piece.id, model_body(piece, layout))
        for piece in scene.pieces
        if piece.family is Family.FIGHTER and piece.id not in (seen.id, viewer.id)
    ]
    models = model_body(seen, layout), model_body(viewer, layout)
    line, in_the_way = sight_line(*models, [body for _, body in solids])
    why = "a clear line joins them"
    if not line:
        names = dict.fromkeys(solids[index][0] for index in in_the_way)
        why = f"every line tried is blocked by {listing(names, 'or')}"
    sizes = listing(
        f"{piece.id} {exact_inches(round(body.top - body.bottom, 2))} tall"
        for piece, body in zip((seen, viewer), models, strict=True)
        if piece.family is Family.FIGHTER
    )
    return Finding(
        f"visible to {viewer.id}",
        (seen.id, viewer.id),
        line is not None,
        f"{seen.id} is {'' if line else 'not '}visible to {viewer.id}: {why}. This is an estimate, "
        f"with {sizes}; the players' own word overrides it",
        ruling=ESTIMATE,
        gap=line or Gap(*(_middle(p, b) for p, b in zip((seen, viewer), models, strict=True))),
    )


def model_body(piece: Piece, layout: Layout) -> Body:
    """The room that a fighter's model is taken to fill. A marker lies flat."""
    x, y, level = piece.at
    if piece.family is not Family.FIGHTER:
        return Body(piece.extent, level, level)
    stated = next((f.height for f in layout.fighters if f.id == piece.id), None)
    shape = piece.extent
    width = 2 * (shape.short if isinstance(shape, Oval) else radius_of(shape))
    ceilings = [
        top.body.bottom
        for top in layout.ground.tops
        if top.body.bottom > level + TAPE and holds(top.body.shape, (x, y))
    ]
    return Body(shape, level, min([level + (stated or USUAL_BUILD * width), *ceilings]))


def _middle(piece: Piece, body: Body) -> Point3:
    return *piece.at[:2], (body.bottom + body.top) / 2

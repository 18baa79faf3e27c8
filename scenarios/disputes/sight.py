"""An estimate of whether one model can see another."""

import math

import shapely

from geometry import TAPE, Body, Gap, Outline, Oval, Point3, Shape, holds, overlap, radius_of
from geometry.sight import sight_line
from scenarios.board import Family, Finding, Piece, Scene
from scenarios.model import Layout
from scenarios.text import InputError, inches, listing

OBSCURING = "obscuring"  # a feature's tag, and our ruling on it
# A model with no stated height is this many times as tall as its base is wide.
USUAL_BUILD = 1.25
ESTIMATE = "models-are-cylinders"
SIGHT_RULINGS = (ESTIMATE, OBSCURING)  # every finding on visibility names one


def visibility(seen: Piece, viewer: Piece, scene: Scene, layout: Layout) -> Finding:
    """An estimate of whether a fighter or a marker is visible to a fighter."""
    if viewer.family is not Family.FIGHTER:
        raise InputError(f"only a fighter can see, and {viewer.label} is not one")
    if seen.family not in (Family.FIGHTER, Family.MARKER):
        raise InputError(f"only a fighter or a marker can be visible, and {seen.label} is neither")
    ground = scene.ground
    obscuring = [feature for feature in ground.terrain if OBSCURING in feature.tags]
    entered = [f for f in obscuring if any(overlap(p.extent, f.footprint) for p in (seen, viewer))]
    solids = [(f.id, Body(f.footprint, 0.0, math.inf)) for f in obscuring if f not in entered]
    screens = len(solids)
    solids += [(f.id, Body(wall.outline, 0.0, wall.height)) for f, wall in ground.obstacles]
    solids += [(top.id, top.body) for top in ground.tops]
    solids += [
        (piece.id, model_body(piece, layout))
        for piece in scene.pieces
        if piece.family is Family.FIGHTER and piece.id not in (seen.id, viewer.id)
    ]
    models = model_body(seen, layout), model_body(viewer, layout)
    line, in_the_way = sight_line(*models, [body for _, body in solids])
    if line:
        why, obscured = "a clear line joins them", bool(entered)
        if entered:
            why += f", and {listing(f.id for f in entered)} cannot obscure a model that is in it"
    else:
        names = dict.fromkeys(solids[index][0] for index in in_the_way)
        why = f"every line tried is blocked by {listing(names, 'or')}"
        obscured = any(index < screens for index in in_the_way)
    sizes = listing(
        f"{piece.id} {inches(body.top - body.bottom)} tall"
        for piece, body in zip((seen, viewer), models, strict=True)
        if piece.family is Family.FIGHTER
    )
    return Finding(
        f"visible to {viewer.id}",
        (seen.id, viewer.id),
        line is not None,
        f"{seen.id} is {'' if line else 'not '}visible to {viewer.id}: {why}. This is an estimate, "
        f"with {sizes}; the players' own word overrides it",
        ruling=OBSCURING if obscured else ESTIMATE,
        gap=line or Gap(*(_middle(p, b) for p, b in zip((seen, viewer), models, strict=True))),
    )


def model_body(piece: Piece, layout: Layout) -> Body:
    """The room that a fighter's model is taken to fill. A marker lies flat."""
    x, y, level = piece.at
    if piece.family is not Family.FIGHTER:
        return Body(piece.extent, level, level)
    stated = next((f.height for f in (*layout.proxies, *layout.fighters) if f.id == piece.id), None)
    ceilings = [
        top.body.bottom
        for top in layout.ground.tops
        if top.body.bottom > level + TAPE and holds(top.body.shape, (x, y))
    ]
    height = stated or USUAL_BUILD * _width_of(piece.extent)
    return Body(piece.extent, level, min([level + height, *ceilings]))


def _width_of(base: Shape) -> float:
    if isinstance(base, Outline):
        a, b, c, *_ = shapely.get_coordinates(base.drawing.oriented_envelope)
        return min(math.dist(a, b), math.dist(b, c))
    return 2 * (base.short if isinstance(base, Oval) else radius_of(base))


def _middle(piece: Piece, body: Body) -> Point3:
    return *piece.at[:2], (body.bottom + body.top) / 2

"""Baggage: its size, and its place against its side's own table edge."""

import math
from dataclasses import replace

import numpy as np
import shapely

from geometry import TAPE, Disc, Feature, Outline, at_most, box, distance, overlap
from scenarios.board import Finding, Piece, Scene, upright
from scenarios.model import Baggage, Layout
from scenarios.rules import Inside, Named
from scenarios.text import exact_inches, inches

USUAL_ARMY = 1000  # points, for a generated table that states none
_IN_ITS_ZONE = Inside("wholly within its own deployment zone", Named(name="zone"), wholly=True)


def deployment_zones(step: Baggage, layout: Layout) -> dict[str, Outline]:
    """The zone along each long edge."""
    west, north, east, south = layout.table.bounds
    deep, inset = step.zone_depth, step.zone_inset
    if layout.table.width >= layout.table.depth:
        return {
            "north": box(west + inset, north, east - inset, north + deep),
            "south": box(west + inset, south - deep, east - inset, south),
        }
    return {
        "west": box(west, north + inset, west + deep, south - inset),
        "east": box(east - deep, north + inset, east, south - inset),
    }


def baggage_findings(
    step: Baggage, train: Piece, side: str, layout: Layout, scene: Scene
) -> list[Finding]:
    zones = deployment_zones(step, layout)
    edge = _own_edge(step, side, layout, scene.same_step) or min(
        zones, key=lambda name: distance(train.extent, zones[name])
    )
    zone = upright(f"{edge}-zone", "zone", zones[edge], f"the {edge} deployment zone")
    corners = shapely.get_coordinates(train.extent.drawing.oriented_envelope)[:4].tolist()
    sides = sorted(
        zip(corners, corners[1:] + corners[:1], strict=True), key=lambda s: math.dist(*s)
    )
    short, long = math.dist(*sides[0]), math.dist(*sides[-1])
    rim = scene.find(f"{edge}-edge").extent
    off = min(
        max(distance(Disc((x, y)), rim) for x, y in ends)
        for ends in sides
        if at_most(long - math.dist(*ends), TAPE)
    )
    flush = at_most(off, TAPE)
    said = "is on" if flush else f"is up to {inches(off, TAPE)} from"
    return [
        _size_finding(step, train, short, long, _points(side, layout)),
        Finding(
            "its long side on the table edge",
            (train.id, edge),
            flush,
            f"the long side of {train.id} {said} the {edge} edge",
        ),
        _IN_ITS_ZONE.finding_to(zone, train, scene),
    ]


def _own_edge(step: Baggage, side: str, layout: Layout, earlier: tuple[Piece, ...]) -> str | None:
    """The edge that the players named or, failing that, the one opposite the enemy's baggage."""
    zones = deployment_zones(step, layout)
    named = dict(zip(layout.sides, layout.choices.get(step.name, ()), strict=False)).get(side)
    if named in zones:
        return named
    return max(zones, key=lambda n: distance(earlier[0].extent, zones[n])) if earlier else None


def _points(side: str, layout: Layout) -> int | None:
    return layout.armies[side].points if side in layout.armies else None


def _size_finding(
    step: Baggage, train: Piece, short: float, long: float, points: int | None
) -> Finding:
    if points is None:  # any army's size will do
        thousands = max(0, round((long - step.length) / step.per_thousand))
        lengths = [step.length + step.per_thousand * n for n in (thousands, 0)]
    else:
        lengths = [step.length + step.per_thousand * (points // 1000)]
    sizes = [sorted((step.depth, length)) for length in lengths]
    ok = any(at_most(max(abs(short - a), abs(long - b)), TAPE) for a, b in sizes)
    message = f"{train.id} is {inches(short)} by {inches(long)}"
    if not ok:
        message += f"; it must be {exact_inches(sizes[0][0])} by {exact_inches(sizes[0][1])}"
    rule = f"{exact_inches(step.depth)} by ({step.length:g} + {step.per_thousand:g}X) inches"
    return Finding(rule, (train.id,), ok, message)


def with_baggage(step: Baggage, side: str, layout: Layout, rng: np.random.Generator) -> Layout:
    """The layout with that side's baggage at a random clear place, if there is one."""
    zones = deployment_zones(step, layout)
    others = tuple(piece for piece in layout.ground.features if piece.is_a("baggage"))
    edge = _own_edge(step, side, layout, others) or next(iter(zones))
    points = _points(side, layout)
    length = step.length + step.per_thousand * ((USUAL_ARMY if points is None else points) // 1000)
    deep, along = sorted((step.depth, length))
    west, north, east, south = zones[edge].bounds
    start, end = (west, east) if edge in ("north", "south") else (north, south)
    offsets = rng.permutation(np.arange(start, end - along + 0.5, 1.0)).tolist()
    # At the very end of its zone, a reading rounded to the millimetre could put it outside.
    for offset in sorted(offsets, key=lambda at: min(at - start, end - along - at) < TAPE):
        footprint = {
            "north": box(offset, north, offset + along, north + deep),
            "south": box(offset, south - deep, offset + along, south),
            "west": box(west, offset, west + deep, offset + along),
            "east": box(east - deep, offset, east, offset + along),
        }[edge]
        if not any(overlap(footprint, feature.footprint) for feature in layout.terrain):
            train = Feature(f"{side}-baggage", footprint, tags=("baggage",), side=side)
            return replace(layout, terrain=(*layout.terrain, train))
    return layout

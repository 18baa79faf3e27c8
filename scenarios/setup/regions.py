"""The rules that bind a turn, and the region that they leave on each surface."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geometry import NOWHERE, QUARTER_INCH, Body, Disc, Spots, grid_over, only_areas
from scenarios.board import Family, Piece, Scene, Surface
from scenarios.model import Guide, Layout, Pick, Place, Placement
from scenarios.rules import STANDING, OnTopOf, Rule, Rules, unwritten_rules
from scenarios.text import display_name

_SLIVER = 0.005  # inches; more than a drawn circle falls short of a true one


class Patch(NamedTuple):
    """The legal region on one surface."""

    surface: Surface
    region: BaseGeometry


def written_rules(step: Placement | Pick, layout: Layout) -> Rules:
    """The step's rules under the layout's house rules."""
    switched = (rules for name, rules in step.house_rules if layout.house_rules.is_on(name))
    return next(switched, step.rules)


def preferred_top(step: Place, scene: Scene) -> Rules:
    """The rule that the step's ``prefer`` makes, on a table that has such a feature."""
    if not (step.prefer and scene.ground.top_platforms(step.prefer)):
        return ()
    return (OnTopOf(f"on the top platform of any {display_name(step.prefer)}", tag=step.prefer),)


def placement_rules(step: Place, subject: Piece, scene: Scene, layout: Layout) -> Rules:
    """Every rule that binds the placement: the step's or its fallback, then the unwritten ones."""
    unwritten = unwritten_rules(scene.game)
    top = preferred_top(step, scene)
    rules, fallback = (*top, *written_rules(step, layout), *unwritten), top or step.otherwise
    if fallback is None or all(rule.holds(subject, scene) for rule in rules):
        return rules
    return rules if has_a_spot(rules, subject, scene) else (*fallback, *unwritten)


def has_a_spot(rules: Rules, subject: Piece, scene: Scene) -> bool:
    """Whether any spot keeps the rules.

    Where limits just meet, a region can lose a lone spot or show a sliver that is not there,
    so then likely spots are put to the rules themselves.
    """
    found = patches(rules, subject, scene)
    if any(region.area > _SLIVER * region.length for _, region in found):
        return True
    surfaces = STANDING.surfaces(subject, scene)
    surfaces = [s for s in surfaces if all(rule.allows_surface(s, scene) for rule in rules)]
    if not surfaces:
        return False
    slivers = shapely.get_parts([patch.region for patch in found] or NOWHERE)
    likely = shapely.get_coordinates([*slivers, *shapely.point_on_surface(slivers)])
    for surface in surfaces:
        outline = surface.outline.drawing
        grid = np.transpose(grid_over(outline.bounds, QUARTER_INCH))
        x, y = np.vstack([grid, shapely.get_coordinates(outline), likely, subject.at[:2]]).T
        spots = Spots(x, y, np.full(x.shape, float(surface.height)))
        for rule in rules:
            if len(spots.x):
                spots = spots.only(rule.mask(subject, spots, scene))
        if len(spots.x):
            return True
    return False


def patches(rules: Iterable[Rule], subject: Piece, scene: Scene) -> list[Patch]:
    """Where the subject's centre may go, for each surface that has any such place."""
    written = [rule for rule in rules if rule is not STANDING]
    level = [rule for rule in written if rule.ignores_height(scene)]
    others = [rule for rule in written if not rule.ignores_height(scene)]
    anywhere = _allowed(level, subject, 0.0, scene)
    by_height: dict[float, BaseGeometry] = {}
    found = []
    for surface in STANDING.surfaces(subject, scene):
        if surface.height not in by_height:
            by_height[surface.height] = _allowed(others, subject, surface.height, scene, anywhere)
        # Cutting out the neighbourhood first keeps a platform's cost apart from the table's size.
        west, north, east, south = surface.outline.drawing.bounds
        allowed = shapely.clip_by_rect(
            by_height[surface.height], west - 1, north - 1, east + 1, south + 1
        )
        if not allowed.is_empty:
            region = only_areas(
                only_areas(shapely.make_valid(allowed)).intersection(
                    scene.ground.open_area(surface)
                )
            )
            if region.area > 1e-12:
                found.append(Patch(surface, region))
    return found


def _allowed(
    rules: Iterable[Rule],
    subject: Piece,
    height: float,
    scene: Scene,
    region: BaseGeometry | None = None,
) -> BaseGeometry:
    for rule in rules:
        if region is None:
            region = rule.region(subject, height, scene)
        elif not region.is_empty:
            region = only_areas(region.intersection(rule.region(subject, height, scene)))
    return scene.ground.table.shape.drawing if region is None else region


def guide_region(guide: Guide, scene: Scene) -> BaseGeometry:
    """The floor that a guide's area or spot covers, or its lines; empty while a pick is open."""
    if guide.lines:
        parts = scene.ground.zones if guide.lines == "zones" else scene.ground.quarters
        lines = shapely.union_all([part.extent.drawing.boundary for part in parts])
        return lines.intersection(scene.ground.table.shape.drawing)
    point = Piece("", Family.PLACE, "point", Body(Disc((0.0, 0.0))))
    return _allowed(guide.area or guide.spot, point, 0.0, scene)

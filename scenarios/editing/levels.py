"""A finger gives a point and no height. These find the levels there, and choose one."""

from collections.abc import Callable

from geometry import Point, Point3, holds
from scenarios.board import Ground
from scenarios.checking import check_layout
from scenarios.model import Layout
from scenarios.text import exact_inches


def levels_at(point: Point, ground: Ground) -> dict[Point3, str]:
    """Each place to stand at that point, from the top down, with its name."""
    levels: dict[Point3, str] = {}
    for surface in sorted(ground.surfaces, key=lambda surface: -surface.height):
        at = (*point, surface.height)
        if holds(surface.outline, point) and not ground.wall_around(at):
            levels[at] = f"{exact_inches(surface.height)} up" if surface.height else "Floor"
    return levels


def set_down(put: Callable[[Point3], Layout], at: Point3, ground: Ground, drop: bool) -> Layout:
    """The piece put there or, to ``drop`` it, on the highest level that breaks fewest rules."""
    levels = levels_at(at[:2], ground) or [(at[0], at[1], 0.0)] if drop else [at]
    layouts = [put(level) for level in levels]
    if len(layouts) == 1:
        return layouts[0]
    return min(layouts, key=lambda layout: len(check_layout(layout).broken))

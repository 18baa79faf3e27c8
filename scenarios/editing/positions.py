"""Changing every position that a layout holds, when the ground under them changes."""

from collections.abc import Callable
from dataclasses import replace

import shapely

from geometry import TAPE, Point3
from scenarios.board import Fighter, Ground
from scenarios.editing.levels import levels_at
from scenarios.model import Event, Layout

_REACH = 2.0  # inches from the middle of a large base to its rim


def with_positions(layout: Layout, moved: Callable[[str, Point3], Point3]) -> Layout:
    """``moved`` gets the id and position of each marker, fighter and proxy, and of each event."""

    def fighter(old: Fighter) -> Fighter:
        at, deployed_at = (point and moved(old.id, point) for point in (old.at, old.deployed_at))
        return replace(old, at=at, deployed_at=deployed_at)

    def event(old: Event) -> Event:
        return replace(old, at=moved(old.name or old.subject, old.at)) if old.at else old

    return replace(
        layout,
        markers=tuple(replace(each, at=moved(each.id, each.at)) for each in layout.markers),
        fighters=tuple(map(fighter, layout.fighters)),
        proxies=tuple(map(fighter, layout.proxies)),
        rounds=tuple(replace(r, events=tuple(map(event, r.events))) for r in layout.rounds),
    )


def lowered(layout: Layout, before: Ground) -> Layout:
    """With whatever has lost its footing on the highest level below it."""
    ground = layout.ground

    def dropped(_: str, at: Point3) -> Point3:
        if not at[2] or ground.surfaces_under(at):
            return at
        # One that was climbing stays on its wall, unless that has gone too.
        if not before.surfaces_under(at) and _beside(at, ground) == _beside(at, before):
            return at
        below = (level for level in levels_at(at[:2], ground) if level[2] <= at[2] + TAPE)
        return next(below, (at[0], at[1], 0.0))

    return with_positions(layout, dropped)


def _beside(at: Point3, ground: Ground) -> bool:
    """Whether any terrain that high is within a base's reach."""
    spot = shapely.Point(at[:2])
    high = (feature for feature in ground.terrain if feature.height >= at[2])
    return any(feature.footprint.drawing.distance(spot) <= _REACH for feature in high)

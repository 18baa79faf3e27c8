"""What shows a deployment on a table, for a diagram and for the page alike."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from geometry import TAPE, Point, Table, holds, merged, middle_of, only_areas, same, towards, turned
from scenarios.model import DeploymentPlace, DeploymentPoint, DeploymentZone, Layout
from scenarios.model.deployment import straight_edge
from scenarios.model.deployment_areas import grouped
from scenarios.setup.tape_readings import EdgeReading, tapes_to
from scenarios.text import exact_inches

_SIGNS_ACROSS = 26  # how many signs stand side by side along the table's longer side
_ALONG = 0.3  # where a side is measured: off the centre lines, on which markers gather


class PointSign(NamedTuple):
    point: DeploymentPoint
    at: Point  # beside the others, where several share a spot
    group: str  # its id in the game, if it has one

    @property
    def letter(self) -> str:
        """A group that is known by one figure or letter has it written on its sign."""
        return self.group.upper() if len(self.group) == 1 else ""


class ZoneSign(NamedTuple):
    """The zones of one colour, group and round, where they make one piece of ground."""

    zone: DeploymentZone  # the first of them
    ground: BaseGeometry
    at: Point
    text: str


def point_signs(layout: Layout) -> list[PointSign]:
    step = max(layout.table.width, layout.table.depth) / _SIGNS_ACROSS
    sharing: dict[Point, list[DeploymentPoint]] = {}
    for point in layout.deployment.points if layout.deployment else ():
        sharing.setdefault(middle_of(point.shape.drawing), []).append(point)
    signs = []
    for (x, y), points in sharing.items():
        # They line up along an edge, so that none is pushed off the table.
        down = not all(holds(layout.table.shape, (x + way * step / 2, y)) for way in (1, -1))
        for n, point in enumerate(points):
            aside = (n - (len(points) - 1) / 2) * step
            group = layout.game.group_id(point.group) if point.group else ""
            signs.append(PointSign(point, (x, y + aside) if down else (x + aside, y), group))
    return signs


def zone_signs(layout: Layout) -> Iterator[ZoneSign]:
    table = layout.table.shape.drawing
    for zones in grouped(layout.deployment.zones if layout.deployment else (), layout.game):
        ground = only_areas(merged([zone.shape.drawing for zone in zones]) & table)
        for part in shapely.get_parts(ground) if ground.area else ():
            yield ZoneSign(zones[0], part, middle_of(part), _zone_text(zones[0], layout))


def _zone_text(zone: DeploymentZone, layout: Layout) -> str:
    words = [colour_title(zone.colour, layout), group_and_round(zone, layout)]
    return " · ".join(filter(None, words))


def colour_title(colour: str, layout: Layout) -> str:
    """``Red``, or ``Red (Ann)``."""
    name, side = layout.game.colour_name(colour), layout.side_with(colour)
    title = name[:1].upper() + name[1:]
    return f"{title} ({side})" if side and side.casefold() != name.casefold() else title


def group_and_round(place: DeploymentPlace, layout: Layout, named: bool = True) -> str:
    """Each only if there is something to say. ``named`` is false where a sign tells the group."""
    group = layout.game.group_name(place.group) if place.group and named else ""
    return " · ".join(filter(None, [group, f"RND {place.round}" if place.round > 1 else ""]))


def how_to_deploy(layout: Layout) -> list[str]:
    """The rule that goes with its map, as a sheet states it."""
    deployment, game, said = layout.deployment, layout.game, []
    if deployment and deployment.zones:
        said.append("Each fighter sets up wholly within its deployment zone.")
    if deployment and deployment.points:
        ours = "" if game.states_deployment_range else " (Inchwise's figure)"
        reach = exact_inches(game.deployment_range) + ours
        who = "A group with no zone" if deployment.zones else "Each group"
        said.append(f"{who} sets up wholly within {reach} of its point or line.")
    return said


def zone_readings(zone: DeploymentZone, table: Table, along: float = _ALONG) -> list[EdgeReading]:
    """The fewest tape readings that fix its sides, each given once."""
    if zone.strip:
        return [_depth_reading(*zone.strip, table, along)]
    found, inland = [], table.shape.drawing.buffer(-TAPE)
    for a, b in pairwise((*zone.corners, zone.corners[0])):
        crossing = shapely.get_coordinates(shapely.LineString([a, b]) & inland).tolist()
        if len(crossing) < 2:  # the table's own edge gives it
            continue
        start, end = crossing[:2]
        on_it = towards(start, end, math.dist(start, end) * along)
        if square := [axis for axis in (0, 1) if same(a[axis], b[axis])]:
            found.append(tapes_to(on_it, table)[square[0]])
        else:
            found += [*tapes_to(a, table), *tapes_to(b, table)]
    once = {(tape.origin, round(tape.inches, 6)): tape for tape in found if tape.inches > TAPE}
    return list(once.values())


def _depth_reading(edge: str, depth: float, table: Table, along: float) -> EdgeReading:
    a, b = straight_edge(edge, table, "an outline").points
    start = towards(a, b, math.dist(a, b) * along)
    inward = (turned(towards(start, b, TAPE), turn, start) for turn in (90, -90))
    ahead = max(inward, key=lambda point: holds(table.shape, point))
    return EdgeReading(start, towards(start, ahead, depth), f"from {edge}")

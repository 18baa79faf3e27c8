"""What is odd about a deployment map, without being illegal."""

from collections.abc import Iterator
from itertools import combinations

from geometry import TAPE, Point, merged
from scenarios.model.deployment import DeploymentPlace, DeploymentPoint, the_owner
from scenarios.model.deployment_areas import grouped
from scenarios.model.layout import Layout
from scenarios.text import listing, position


def shared_point_notes(layout: Layout) -> Iterator[tuple[tuple[str, ...], str]]:
    """Groups that start at one point, and enemies' zones that overlap.

    Each note comes after the ids that it is about: those groups' fighters and deployment zones.
    """
    if not layout.deployment:
        return
    game = layout.game
    sharing: dict[tuple[int, tuple[Point, ...]], dict[str, DeploymentPoint]] = {}
    for point in layout.deployment.points:
        spot = point.round, tuple(sorted(point.corners))
        sharing.setdefault(spot, {})[the_owner(point, game)] = point
    for (_, ends), points in sharing.items():
        if len(points) > 1:
            where = "on one line, from" if len(ends) > 1 else "at one point,"
            spots = " to ".join(map(position, ends))
            yield _note(f"{listing(points)} start {where} {spots}", [*points.values()], layout)
    groups = grouped(layout.deployment.zones, game)
    grounds = [(zones[0], merged([zone.shape.drawing for zone in zones])) for zones in groups]
    for (a, first), (b, second) in combinations(grounds, 2):
        if a.colour != b.colour and a.round == b.round and (first & second).area > TAPE**2:
            fact = f"{the_owner(a, game)}'s zone overlaps {the_owner(b, game)}'s"
            yield _note(fact, [a, b], layout)


def _note(fact: str, places: list[DeploymentPlace], layout: Layout) -> tuple[tuple[str, ...], str]:
    game, found = layout.game, []
    for place in places:
        side, group = layout.side_with(place.colour), place.group and game.group_id(place.group)
        found += [
            fighter.id
            for fighter in layout.fighters
            if side in (None, fighter.side)
            and (not group or not fighter.group or game.group_id(fighter.group) == group)
        ]
        found += [
            zone.id
            for zone in layout.ground.deployment_zones
            if place.colour in zone.tags and (not group or group in zone.tags)
        ]
    return tuple(dict.fromkeys(found)), f"On the deployment map, {fact}, which may be a mistake."

"""A deployment map as plain data: the keys of its file."""

from scenarios.model.deployment import Deployment, DeploymentPoint, DeploymentZone
from scenarios.schema.dumping import point_as_data, trimmed


def deployment_as_data(deployment: Deployment) -> object:
    """A built-in map by its id; any other in full."""
    return deployment.id or trimmed(
        name=deployment.name,
        pack=deployment.pack,
        matched=deployment.matched or None,
        ours=deployment.ours or None,
        points=[*map(_point, deployment.points)],
        zones=[*map(_zone, deployment.zones)],
    )


def _point(point: DeploymentPoint) -> dict[str, object]:
    return trimmed(
        colour=point.colour,
        group=point.group,
        round=point.round,
        at=None if point.end else point_as_data(point.start),
        line=point.end and [*map(point_as_data, point.corners)],
    )


def _zone(zone: DeploymentZone) -> dict[str, object]:
    edge, depth = zone.strip or (None, None)
    return trimmed(
        colour=zone.colour,
        group=zone.group,
        round=zone.round if zone.round > 1 else None,
        edge=edge,
        depth=depth,
        outline=None if zone.strip else [*map(point_as_data, zone.corners)],
    )

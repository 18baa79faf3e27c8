"""Room to deploy: ways of standing 40 mm bases at a deployment point."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from geometry import Disc, Feature, Floats, Line, Mask, Table, depth_in
from scenarios.generate.terrain.poses import DIRECTIONS, reach_of, solid_parts
from scenarios.model import REACH, Deployment
from scenarios.text import MM

RADIUS = 20 * MM
_BASES = 6  # five are promised; the sixth makes them easy to fit
_ELBOW_ROOM = 0.1


@lru_cache(maxsize=256)
def _seatings(place: Disc | Line, table: Table) -> Floats:
    """Groups of base centres, each packed in from one side. Fewer fit on an edge or in a corner."""
    west, north, east, south = place.drawing.buffer(REACH).bounds
    x, y = np.meshgrid(np.linspace(west, east, 61), np.linspace(north, south, 61))
    fits = (place.distances(x, y) < REACH - RADIUS) & (depth_in(table.shape, x, y) > RADIUS)
    x, y = x[fits], y[fits]
    if not len(x):
        return np.zeros((0, _BASES, 2))
    along = DIRECTIONS.T @ np.array([x, y])
    seats: list[Floats] = []
    while len(seats) < _BASES and (going := np.isfinite(along).any(axis=1)).any():
        along, seats = along[going], [seat[going] for seat in seats]
        best = along.argmax(axis=1)
        seats.append(np.column_stack([x[best], y[best]]))
        along[(x - x[best, None]) ** 2 + (y - y[best, None]) ** 2 < 4 * RADIUS**2] = -np.inf
    return np.stack(seats + seats[-1:] * (_BASES - len(seats)), axis=1)


@dataclass(frozen=True)
class DeploymentRoom:
    """The seatings that terrain has left, and the deployment point that each belongs to."""

    seats: Floats  # by seating and base: how far along each direction
    owners: Mask  # by point and seating

    @classmethod
    def to_deploy(
        cls, deployments: list[Deployment], table: Table, margin: float = 0.0
    ) -> "DeploymentRoom":
        """For every point of those maps, less those that terrain ``margin`` inside cannot reach."""
        places = dict.fromkeys(point.shape for each in deployments for point in each.points)
        exposed = [place for place in places if not _safe(place, table, margin)]
        found = [_seatings(place, table) for place in exposed]
        # The point itself stays open too, so that players can measure from it.
        found += [np.full((1, _BASES, 2), p.centre) for p in exposed if isinstance(p, Disc)]
        found = [seatings for seatings in found if len(seatings)]
        owner = np.repeat(np.arange(len(found)), [len(seatings) for seatings in found])
        seats = np.concatenate([np.zeros((0, _BASES, 2)), *found])
        return cls(seats @ DIRECTIONS, owner == np.arange(len(found))[:, None])

    def beside(self, solids: Floats) -> "DeploymentRoom | None":
        """What is left with those solid parts on the table; None if a point has no room."""
        apart = (self.seats[:, :, None] - solids).max(axis=-1)
        left = (apart > RADIUS + _ELBOW_ROOM).all(axis=(1, 2))
        owners = self.owners[:, left]
        return DeploymentRoom(self.seats[left], owners) if owners.any(axis=1).all() else None


def _safe(place: Disc | Line, table: Table, margin: float) -> bool:
    return margin >= REACH and table.boundary.drawing.buffer(0.01).covers(place.drawing)


def has_room(deployment: Deployment, table: Table, terrain: tuple[Feature, ...]) -> bool:
    """Whether room was found at every point. False proves nothing."""
    solids = [reach_of(part.points) for feature in terrain for part in solid_parts(feature)]
    return (
        not solids
        or DeploymentRoom.to_deploy([deployment], table).beside(np.array(solids)) is not None
    )

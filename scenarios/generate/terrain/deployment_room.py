"""Room to deploy: ways of standing 40 mm bases at a deployment point, or in a zone."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from geometry import Band, Disc, Feature, Floats, Line, Mask, Outline, Table, at_most, depth_in
from scenarios.generate.terrain.poses import DIRECTIONS, TURNS, reach_of, solid_parts
from scenarios.model import Deployment
from scenarios.text import MM

RADIUS = 20 * MM
_BASES = 6  # five are promised; the sixth makes them easy to fit
_ELBOW_ROOM = 0.1
_MOST_IN_A_ROW = 24  # of the places that stand for a zone


@lru_cache(maxsize=256)
def _seatings(place: Disc | Line, table: Table, reach: float) -> Floats:
    """Groups of base centres, each packed in from one side. Fewer fit on an edge or in a corner."""
    west, north, east, south = place.drawing.buffer(reach).bounds
    x, y = np.meshgrid(np.linspace(west, east, 61), np.linspace(north, south, 61))
    fits = (place.distances(x, y) < reach - RADIUS) & (depth_in(table.shape, x, y) > RADIUS)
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


@lru_cache(maxsize=256)
def _zone_seats(zone: Outline | Band, table: Table) -> Floats:
    """Base centres in ranks and files over the zone, each as a seating of its own."""

    def row(low: float, high: float) -> Floats:
        count = min(math.floor((high - low) / (2 * RADIUS)), _MOST_IN_A_ROW)
        ends = (low + RADIUS, high - RADIUS) if count > 1 else ((low + high) / 2,) * 2
        return np.linspace(*ends, max(count, 1))

    ground = zone.drawing.intersection(table.shape.drawing)
    if not ground.area:
        return np.zeros((0, _BASES, 2))
    west, north, east, south = ground.bounds
    x, y = np.meshgrid(row(west, east), row(north, south))
    depth = np.minimum(depth_in(zone, x, y), depth_in(table.shape, x, y))
    fits = at_most(np.clip(depth.max(), 0.0, RADIUS), depth)  # a narrow zone is for smaller bases
    return np.repeat(np.column_stack([x[fits], y[fits]])[:, None], _BASES, axis=1)


@dataclass(frozen=True)
class DeploymentRoom:
    """The seatings that terrain has left, and the point or zone that each belongs to."""

    seats: Floats  # by seating and base: how far along each direction
    owners: Mask  # by place and seating
    needed: Floats  # by place: how many of its seatings must be left

    @classmethod
    def to_deploy(
        cls, deployments: list[Deployment], table: Table, margin: float = 0.0, reach: float = 0.0
    ) -> "DeploymentRoom":
        """For every place of those maps, less those that terrain ``margin`` inside cannot reach.

        A point keeps one whole seating. A zone keeps half of its seats, and no fewer than a point.
        """
        points = dict.fromkeys(point.shape for each in deployments for point in each.points)
        exposed = [point for point in points if margin < reach or not _on_the_edge(point, table)]
        found = [(_seatings(point, table, reach), 1.0) for point in exposed]
        # The point itself stays open too, so that players can measure from it.
        found += [(np.full((1, _BASES, 2), p.centre), 1.0) for p in exposed if isinstance(p, Disc)]
        for zone in dict.fromkeys(zone.shape for each in deployments for zone in each.zones):
            seats = _zone_seats(zone, table)
            found.append((seats, max(len(seats) / 2, min(len(seats), _BASES))))
        found = [(seatings, needed) for seatings, needed in found if len(seatings)]
        owner = np.repeat(np.arange(len(found)), [len(seatings) for seatings, _ in found])
        seats = np.concatenate([np.zeros((0, _BASES, 2)), *(seatings for seatings, _ in found)])
        owners = owner == np.arange(len(found))[:, None]
        return cls(seats @ DIRECTIONS, owners, np.array([needed for _, needed in found]))

    def beside_terrain(self, terrain: Sequence[Feature]) -> "DeploymentRoom | None":
        solids = [reach_of(part.points) for feature in terrain for part in solid_parts(feature)]
        return self.beside(np.reshape(solids, (-1, len(TURNS))))

    def beside(self, solids: Floats) -> "DeploymentRoom | None":
        """What is left with those solid parts on the table; None if a place has no room."""
        apart = (self.seats[:, :, None] - solids).max(axis=-1)
        left = (apart > RADIUS + _ELBOW_ROOM).all(axis=(1, 2))
        owners = self.owners[:, left]
        roomy = (owners.sum(axis=1) >= self.needed).all()
        return DeploymentRoom(self.seats[left], owners, self.needed) if roomy else None


def _on_the_edge(place: Disc | Line, table: Table) -> bool:
    return table.boundary.drawing.buffer(0.01).covers(place.drawing)


def has_room(
    deployment: Deployment, table: Table, terrain: tuple[Feature, ...], reach: float
) -> bool:
    """Whether room was found at every point and in every zone. False proves nothing."""
    if not terrain:
        return True
    room = DeploymentRoom.to_deploy([deployment], table, 0.0, reach)
    return room.beside_terrain(terrain) is not None

"""Many trial positions of a piece at once.

A shape is kept as its *reach*: how far it extends in each of twenty directions. Two shapes are
at least as far apart as the widest strip between them in any one direction, so a few array
operations give a safe gap for hundreds of positions.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from geometry import Feature, Floats, Outline, Point, turned
from scenarios.generate.terrain.turns import SLANTS, measuring_points, slants_for
from scenarios.model import TerrainPiece

_QUARTER_TURNS = (0, 90, 180, 270)
TURNS = [quarter + slant for quarter in _QUARTER_TURNS for slant in SLANTS]
EAST, SOUTH, WEST, NORTH = range(0, len(TURNS), len(SLANTS))
SQUARE = np.array([EAST, SOUTH, WEST, NORTH])
DIRECTIONS = np.array([turned((1.0, 0.0), turn) for turn in TURNS]).T
OPPOSITE = np.roll(np.arange(len(TURNS)), WEST)

_HEADROOM = 2.0  # a model cannot stand under a platform lower than this

Indexes = NDArray[np.intp]


def reach_of(points: Sequence[Point] | Floats, radius: float = 0.0) -> Floats:
    return np.asarray((np.asarray(points) @ DIRECTIONS).max(axis=-2) + radius)


def gaps(reach: Floats, other: Floats) -> Floats:
    """No more than the distance between the shapes; negative if they may overlap."""
    return np.asarray(-(reach + other[..., OPPOSITE]).min(axis=-1))


def solid_parts(feature: Feature) -> list[Outline]:
    """Where no base can be set up. Only a ruin has open floor."""
    if "ruin" not in feature.tags or not feature.walls:
        return [feature.footprint]
    low = [top.outline for top in feature.platforms if top.height < _HEADROOM]
    return [wall.outline for wall in feature.walls] + low


class _Turned(NamedTuple):
    """A piece at (0, 0), with a row for its own turn nearest to each of TURNS."""

    degrees: list[float]
    measuring_points: Floats
    corners: Floats
    reach: Floats
    solids: Floats
    centroid: Floats


@lru_cache(maxsize=512)
def _turned(piece: TerrainPiece) -> _Turned:
    footprint = piece.model.footprint
    slants = slants_for(footprint)
    degrees = [quarter + slant for quarter in _QUARTER_TURNS for slant in slants]
    by_slant = [measuring_points(footprint, slant) for slant in slants]
    # Each row is made up to four points by repeating them.
    measured = [
        [turned(point, quarter) for point in (points * 4)[:4]]
        for quarter in _QUARTER_TURNS
        for points in by_slant
    ]
    cos, sin = np.array([turned((1.0, 0.0), turn) for turn in degrees]).T
    spins = np.array([[cos, sin], [-sin, cos]]).transpose(2, 0, 1)
    corners = np.array(footprint.points) @ spins
    solids = [reach_of(np.array(part.points) @ spins) for part in solid_parts(piece.model)]
    centroid = np.array(footprint.centre) @ spins
    return _Turned(
        degrees, np.array(measured), corners, reach_of(corners), np.stack(solids, axis=1), centroid
    )


class Poses(NamedTuple):
    """One piece in many positions: each an index into TURNS and a place for its corner."""

    piece: TerrainPiece
    turn: Indexes
    at: Floats
    step: Floats  # of the tape marks that each was slid to; 0 if it must be just where it is

    @classmethod
    def at_origin(cls, piece: TerrainPiece, turn: Indexes) -> "Poses":
        return cls(piece, turn, np.zeros((len(turn), 2)), np.zeros(len(turn)))

    @property
    def reach(self) -> Floats:
        return np.asarray(_turned(self.piece).reach[self.turn] + self.at @ DIRECTIONS)

    @property
    def corners(self) -> Floats:
        return np.asarray(_turned(self.piece).corners[self.turn] + self.at[:, None])

    @property
    def centroid(self) -> Floats:
        return np.asarray(_turned(self.piece).centroid[self.turn] + self.at)

    @property
    def measuring_points(self) -> Floats:
        return np.asarray(_turned(self.piece).measuring_points[self.turn] + self.at[:, None])

    def solids(self, index: int) -> Floats:
        """The reach of each solid part in one of the positions."""
        return np.asarray(
            _turned(self.piece).solids[self.turn[index]] + self.at[index] @ DIRECTIONS
        )

    def only(self, keep: NDArray[np.bool_] | Indexes) -> "Poses":
        return Poses(self.piece, self.turn[keep], self.at[keep], self.step[keep])

    def opposite(self, mate: TerrainPiece, centre: Point) -> "Poses":
        """The mate, half a turn round the table from each position."""
        across = Poses.at_origin(mate, OPPOSITE[self.turn])
        at = 2 * np.array(centre) - self.centroid - across.centroid
        return across._replace(at=at.round(12), step=self.step)

    def feature(self, index: int, name: str) -> Feature:
        x, y = self.at[index].tolist()
        return self.piece.placed(name, (x, y), _turned(self.piece).degrees[self.turn[index]])

"""A table while terrain is being set down on it, one piece or one opposite pair at a time."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geometry import Feature, Floats, Mask, Table
from scenarios.board import GAP
from scenarios.generate.terrain.deployment_room import DeploymentRoom
from scenarios.generate.terrain.poses import (
    EAST,
    NORTH,
    SOUTH,
    SQUARE,
    TURNS,
    WEST,
    Poses,
    gaps,
    on_grid,
)
from scenarios.model import TerrainPiece
from scenarios.text import slug, unused_id

_CLEAR_OF_A_LINE = 0.4  # so that the eye can tell which quarter a piece is in
_MOST_TESTED = 24


@dataclass(frozen=True)
class FreeSpace:
    """What every attempt at one table starts from."""

    table: Table
    from_edge: float
    clearings: Floats  # the reach of each
    room: DeploymentRoom
    taken_ids: frozenset[str]

    @cached_property
    def area(self) -> BaseGeometry:
        """Where footprints may lie."""
        area = self.table.shape.drawing.buffer(-self.from_edge - 0.2)
        shapely.prepare(area)
        return area

    @cached_property
    def probes(self) -> Floats:
        """Points spread over the area, to judge how evenly it is covered."""
        west, north, east, south = self.area.bounds
        x, y = np.meshgrid(np.linspace(west, east, 21)[1::2], np.linspace(north, south, 17)[1::2])
        return np.column_stack([x.ravel(), y.ravel()])[shapely.contains_xy(self.area, x, y).ravel()]

    def holds(self, poses: Poses, reach: Floats) -> Mask:
        west, north, east, south = self.area.bounds
        keep = np.asarray((reach[:, SQUARE] <= [east, south, -west, -north]).all(axis=1))
        if not self.table.is_rectangle:
            keep[keep] = shapely.contains(self.area, shapely.polygons(poses.corners[keep]))
        return np.asarray(keep & (gaps(reach[:, None], self.clearings) > 0).all(axis=1))


@dataclass
class Arrangement:
    space: FreeSpace
    rng: np.random.Generator
    room: DeploymentRoom
    snug: bool  # pack pieces together, for a table that has no space to spread them
    terrain: list[Feature] = field(default_factory=list)
    reaches: Floats = field(default_factory=lambda: np.zeros((0, len(TURNS))))

    def scatter(self, piece: TerrainPiece, quarter: str | None, count: int) -> Poses:
        """Random positions on the grid; in one quarter, if it is named."""
        slanted = self.rng.random() < (0.1 if self.snug else 0.3)
        turn = self.rng.choice(np.arange(len(TURNS)) if slanted else SQUARE, count)
        poses = Poses.at_origin(piece, turn)
        reach, bounds = poses.reach, np.array(self.space.area.bounds)
        low, high = bounds[:2] + reach[:, [WEST, NORTH]], bounds[2:] - reach[:, [EAST, SOUTH]]
        if quarter:
            line = self.space.table.centre - poses.centroid
            beyond = np.array(["east" in quarter, "south" in quarter])
            low = np.where(beyond, np.maximum(low, line + _CLEAR_OF_A_LINE), low)
            high = np.where(beyond, high, np.minimum(high, line - _CLEAR_OF_A_LINE))
        low, high = np.ceil(low * 4) / 4, np.floor(high * 4) / 4
        # Overshooting puts some trials hard against the limits, where tight fits are.
        share = self.rng.uniform(-0.15, 1.15, (count, 2)).clip(0, 1)
        poses = poses._replace(at=on_grid(low + share * (high - low)))
        return poses.only((low <= high).all(axis=1))

    def centred(self, piece: TerrainPiece) -> Poses:
        poses = Poses.at_origin(piece, self.rng.permutation(SQUARE))
        return poses._replace(at=(self.space.table.centre - poses.centroid).round(3))

    def set_down(
        self,
        poses: Poses,
        mate: TerrainPiece | None = None,
        suits: Callable[[Feature], object] | None = None,
        cost: Callable[[Poses], Floats] | None = None,
    ) -> bool:
        """Take the best position that fits, with the mate opposite it. False if none does."""
        poses = poses.only(self._fits(poses))
        group = [poses]
        if mate:
            across = poses.opposite(mate, self.space.table.centre)
            keep = self._fits(across) & (gaps(poses.reach, across.reach) >= GAP - 1e-9)
            group = [poses.only(keep), across.only(keep)]
        if not len(group[0].at):
            return False
        for index in np.argsort((cost or self._cost)(group[0]))[:_MOST_TESTED].tolist():
            room = self.room.beside(np.concatenate([each.solids(index) for each in group]))
            if room and (not suits or suits(group[0].feature(index, self._id(poses.piece)))):
                self.room = room
                for each in group:
                    self.terrain.append(each.feature(index, self._id(each.piece)))
                    self.reaches = np.vstack([self.reaches, each.reach[index]])
                return True
        return False

    def _fits(self, poses: Poses) -> Mask:
        reach = poses.reach
        keep = np.ones(len(reach), bool)
        for other in self.reaches[::-1]:
            keep[keep] = gaps(reach[keep], other) >= GAP - 1e-9
        keep[keep] = self.space.holds(poses.only(keep), reach[keep])
        return keep

    def _cost(self, poses: Poses) -> Floats:
        """Lowest for the positions that leave the least open ground or, if snug, use least."""
        centroid, probes = poses.centroid, self.space.probes
        if self.snug:
            cost = -abs(centroid - self.space.table.centre) @ self.rng.uniform(0.2, 1, 2)
        else:
            others = np.array([f.footprint.centre for f in self.terrain]).reshape(-1, 2)
            open_ground = ((probes[:, None] - others) ** 2).sum(axis=2).min(axis=1, initial=1e6)
            nearest = ((probes - centroid[:, None]) ** 2).sum(axis=2)
            cost = np.minimum(nearest, open_ground).sum(axis=1)
        return np.asarray(cost + self.rng.normal(size=len(cost)) * cost.std() * 0.5)

    def _id(self, piece: TerrainPiece) -> str:
        word = slug(next(iter(piece.model.tags), piece.name))[:24].strip("-") or "feature"
        return unused_id(f"{word}-", self.space.taken_ids | {each.id for each in self.terrain})

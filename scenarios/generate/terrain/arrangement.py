"""A table while terrain is being set down on it, one piece or one opposite pair at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geometry import Feature, Floats, Mask, Point, Table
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
    reach_of,
)
from scenarios.generate.terrain.requirements import clearings
from scenarios.generate.terrain.snapping import on_marks, reads_plainly, snapped
from scenarios.model import Layout, TerrainPiece
from scenarios.search.tape_marks import HALF_INCH, WHOLE_INCH
from scenarios.text import key, slug, unused_id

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
    gap: float = GAP  # between features
    spare: float = 0.2  # in hand on `from_edge`

    @classmethod
    def around(cls, layouts: Sequence[Layout], from_edge: float) -> "FreeSpace":
        """What those layouts of one table leave, with their markers, fighters and maps."""
        table, maps = layouts[0].table, [each.deployment for each in layouts if each.deployment]
        kept_clear = [reach for each in layouts for reach in clearings(each)]
        return cls(
            table,
            from_edge,
            np.reshape(kept_clear, (-1, len(TURNS))),
            DeploymentRoom.to_deploy(maps, table, from_edge, layouts[0].game.deployment_range),
            frozenset(key(thing.id) for layout in layouts for thing in layout.things),
        )

    @cached_property
    def area(self) -> BaseGeometry:
        """Where footprints may lie."""
        area = self.table.shape.drawing.buffer(-self.from_edge - self.spare)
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
    # By a piece's tags: the reach of each place that a rule keeps such a piece out of.
    berths: dict[tuple[str, ...], list[Floats]] = field(default_factory=dict)
    finest: float = HALF_INCH  # of the tape marks that a measuring corner may be on
    slanted: int = 0  # how many of the pieces are

    @classmethod
    def beside(
        cls, standing: Sequence[Feature], space: FreeSpace, rng: np.random.Generator, snug: bool
    ) -> "Arrangement":
        """With those features already on the table. If they crowd a deployment, others may too."""
        reaches = np.reshape([reach_of(f.footprint.points) for f in standing], (-1, len(TURNS)))
        room = space.room.beside_terrain(standing) or DeploymentRoom.to_deploy([], space.table)
        return cls(space, rng, room, snug, list(standing), reaches)

    def scatter(
        self, piece: TerrainPiece, quarter: str | None, count: int, within: Floats | None = None
    ) -> Poses:
        """Random positions on tape marks; in one quarter, or within some bounds, if given."""
        # A slanted piece takes longer to set down, and its long decimals lengthen a shared link.
        few = self.slanted <= len(self.terrain) / 4
        slanted = self.rng.random() < (0.1 if self.snug else 0.4) and few
        turn = self.rng.choice(np.arange(len(TURNS)) if slanted else SQUARE, count)
        poses = Poses.at_origin(piece, turn)
        reach, bounds = poses.reach, np.array(self.space.area.bounds)
        if within is not None:
            bounds = np.clip(within, np.tile(bounds[:2], 2), np.tile(bounds[2:], 2))
        low, high = bounds[:2] + reach[:, [WEST, NORTH]], bounds[2:] - reach[:, [EAST, SOUTH]]
        if quarter:
            line = self.space.table.centre - poses.centroid
            beyond = np.array(["east" in quarter, "south" in quarter])
            low = np.where(beyond, np.maximum(low, line + _CLEAR_OF_A_LINE), low)
            high = np.where(beyond, high, np.minimum(high, line - _CLEAR_OF_A_LINE))
        # Overshooting puts some trials hard against the limits, where tight fits are.
        share = self.rng.uniform(-0.15, 1.15, (count, 2)).clip(0, 1)
        steps = np.resize([self.finest] if self.snug else [self.finest, WHOLE_INCH], count)
        poses = poses._replace(at=low + share * (high - low), step=steps)
        poses = snapped(poses, self.space.table, (low, high))
        return poses.only(((low - 1e-9 <= poses.at) & (poses.at <= high + 1e-9)).all(axis=1))

    def centred(self, piece: TerrainPiece, spot: Point | None = None) -> Poses:
        """With its centroid on the spot or, with none, on the table's centre."""
        poses = Poses.at_origin(piece, self.rng.permutation(SQUARE))
        return poses._replace(at=((spot or self.space.table.centre) - poses.centroid).round(3))

    def about_central(self, piece: TerrainPiece, exactly: bool) -> Poses:
        """On the marks nearest to the centre; if ``exactly``, only where that is the centre."""
        poses = self.centred(piece)
        poses = poses._replace(step=np.full(len(poses.at), self.finest))
        return poses if exactly else snapped(poses, self.space.table)

    def set_down(
        self,
        poses: Poses,
        mate: TerrainPiece | None = None,
        suits: Callable[..., object] | None = None,
        cost: Callable[[Poses], Floats] | None = None,
    ) -> bool:
        """Take the best position that fits, with the mate opposite it. False if none does.

        ``suits`` is shown the feature, and then its mate if it has one.
        """
        table = self.space.table
        poses = poses.only(self._fits(poses))
        group = [poses]
        if mate:
            across = poses.opposite(mate, table.centre)
            if mate is not poses.piece and across.step.all():
                across = snapped(across, table)
            keep = self._fits(across) & (gaps(poses.reach, across.reach) >= self.space.gap - 1e-9)
            group = [poses.only(keep), across.only(keep)]
        if not len(group[0].at):
            return False
        for index in self._best_first(group[0], (cost or self._cost)(group[0])):
            room = self.room.beside(np.concatenate([each.solids(index) for each in group]))
            if not room:
                continue
            features: list[Feature] = []
            for each in group:
                taken = {*self.space.taken_ids, *(f.id for f in (*self.terrain, *features))}
                features.append(each.feature(index, feature_id(each.piece, taken)))
            if poses.step.all() and not all(reads_plainly(f, table, self.finest) for f in features):
                continue
            if not suits or suits(*features):
                self.room, self.terrain = room, [*self.terrain, *features]
                self.reaches = np.vstack([self.reaches, *(each.reach[index] for each in group)])
                self.slanted += len(group) * (group[0].turn[index] not in SQUARE)
                return True
        return False

    def _best_first(self, poses: Poses, cost: Floats) -> list[int]:
        """Whole inches count for much, unless room is short."""
        if not self.snug:
            cost = cost + 2 * cost.std() * ~on_marks(poses, self.space.table, WHOLE_INCH)
        return [int(index) for index in cost.round(6).argsort(kind="stable")[:_MOST_TESTED]]

    def _fits(self, poses: Poses) -> Mask:
        reach = poses.reach
        keep = np.ones(len(reach), bool)
        for other in self.reaches[::-1]:
            keep[keep] = gaps(reach[keep], other) >= self.space.gap - 1e-9
        for berth in self.berths.get(poses.piece.model.tags, ()):
            keep[keep] = gaps(reach[keep], berth) > 0
        keep[keep] = self.space.holds(poses.only(keep), reach[keep])
        if keep.any() and poses.step.all():
            keep[keep] = on_marks(poses.only(keep), self.space.table, self.finest)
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


def feature_id(piece: TerrainPiece, taken: set[str]) -> str:
    word = slug(next(iter(piece.model.tags), piece.name))[:24].strip("-") or "feature"
    return unused_id(f"{word}-", taken)

"""Marker layouts on a bare table, thousands at a time.

Each rule's own mask is worked out once into a look-up table: over the grid for a rule about one
marker, and over the offsets between grid points for a rule about two. A grid point is a single
integer, so an offset is a subtraction.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from geometry import QUARTER_INCH, Floats, Mask, Spots
from scenarios.board import Family, Piece
from scenarios.model import Layout, Place
from scenarios.rules import DistanceLimit
from scenarios.search.spot_finder import Clearance, SpotFinder, clear_of
from scenarios.search.tape_marks import HALF_INCH, WHOLE_INCH, plainest
from scenarios.setup.progress import Setup
from scenarios.setup.regions import placement_rules

Codes = NDArray[np.int64]

_TRIES = 16  # for one marker, before the attempt is dropped
_ATTEMPTS = 256  # for one seed, before it is left to the slower search
_LANES = 65_536  # attempts made at once
_MOST_MARKERS = 20
_TRIAL_RUN = 256  # attempts, to learn whether whole or half inches leave room
# A row is over twice as long as the table is wide, so no sum or difference wraps onto a real point.
_ROW_BITS = 10
_ROW = 1 << _ROW_BITS


class _Draw(NamedTuple):
    """How one marker is drawn and tested."""

    pool: Codes  # grid points or, with `beside`, offsets from that earlier marker
    beside: int | None
    allowed: Mask  # by grid point
    suits: list[tuple[int, Mask]]  # for an earlier marker, by offset from it


@dataclass(frozen=True)
class Sampler:
    """Layouts that differ from ``pattern`` only in where the markers are."""

    pattern: Layout
    middle: int  # added to a code to look it up, since negative indexes are slow
    draws: list[_Draw]

    def sample(self, seeds: NDArray[np.uint64]) -> tuple[Codes, Mask]:
        """Each seed's grid points, shaped (markers, seeds), and which seeds found a layout.

        A seed's layout does not depend on the other seeds that are sampled with it.
        """
        codes = np.zeros((len(self.draws), len(seeds)), np.int64)
        found, tried = np.zeros(len(seeds), bool), 0
        waiting, mixed_seeds = np.arange(len(seeds)), _mixed(seeds)
        while len(waiting) and tried < _ATTEMPTS:
            each = min(max(1, _LANES // 32 // len(waiting)), _ATTEMPTS - tried)
            # Later attempts come first, so that a seed's earliest success is written last.
            attempts = np.arange(tried, tried + each, dtype=np.uint64)[::-1]
            lanes = np.tile(waiting, each)
            keys = _mixed(mixed_seeds[waiting] + attempts[:, None]).ravel()
            for start in range(0, len(lanes), _LANES):
                done, made = self._attempt(keys[start : start + _LANES])
                if each > 1:
                    order = np.argsort(done)
                    done, made = done[order], made[:, order]
                won = lanes[start + done]
                codes[:, won], found[won] = made, True
            waiting, tried = waiting[~found[waiting]], tried + each
        return codes, found

    def _attempt(self, keys: NDArray[np.uint64]) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """The lanes that placed every marker, and their grid points."""
        rows = np.arange(len(keys), dtype=np.int32)[None]  # the lane, then each marker so far
        scrambles = iter(_mixed(np.arange(1, len(self.draws) * _TRIES + 1, dtype=np.uint64)) | 1)
        for draw in self.draws:
            placed, own = [], keys.take(rows[0])
            for scramble in [next(scrambles) for _ in range(_TRIES)]:
                pick = own * scramble
                pick >>= 32
                pick *= len(draw.pool)
                pick >>= 32
                new = draw.pool.take(pick.view(np.int64))
                ok = np.ones(len(new), bool)
                if draw.beside is not None:
                    new += rows[1 + draw.beside]
                probe = new + self.middle
                if draw.beside is not None:
                    ok = draw.allowed.take(probe)
                for earlier, table in draw.suits:
                    ok &= table.take(probe - rows[1 + earlier])
                hits, misses = np.flatnonzero(ok), np.flatnonzero(~ok)
                placed.append(np.vstack([rows.take(hits, 1), new.take(hits).astype(np.int32)]))
                rows, own = rows.take(misses, 1), own.take(misses)
                if not len(own):
                    break
            rows = np.hstack(placed)
        return rows[0], rows[1:]

    def on_plainest_marks(self) -> "Sampler":
        """Drawing from whole inches, or else halves, if that succeeds nearly as often."""
        keys = _mixed(np.arange(_TRIAL_RUN, dtype=np.uint64))
        usual = len(self._attempt(keys)[0])
        for step in (WHOLE_INCH, HALF_INCH):
            draws = [each._replace(pool=_plainest_of(each.pool, step)) for each in self.draws]
            plain = replace(self, draws=draws)
            if len(plain._attempt(keys)[0]) > usual * 3 / 4:
                return plain
        return self

    def points(self, codes: Codes) -> tuple[Floats, Floats]:
        """Inches east and south."""
        return (codes & _ROW - 1) * QUARTER_INCH, (codes >> _ROW_BITS) * QUARTER_INCH

    def layout(self, codes: Codes, seed: int) -> Layout:
        x, y = (axis.tolist() for axis in self.points(codes))
        moved = (replace(m, at=(x[n], y[n], 0.0)) for n, m in enumerate(self.pattern.markers))
        return replace(self.pattern, markers=tuple(moved), seed=seed)


def _plainest_of(pool: Codes, step: float) -> Codes:
    """Of grid points, or of offsets, which may be negative."""
    down, across = np.divmod(pool + _ROW // 2, _ROW)
    spots = Spots((across - _ROW // 2) * QUARTER_INCH, down * QUARTER_INCH, np.zeros(len(pool)))
    return pool[plainest(spots, step)]


def _mixed(values: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """SplitMix64's output function: consecutive numbers become unrelated ones."""
    values = values + 0x9E3779B97F4A7C15
    values = (values ^ (values >> 30)) * 0xBF58476D1CE4E5B9
    values = (values ^ (values >> 27)) * 0x94D049BB133111EB
    return np.asarray(values ^ (values >> 31), np.uint64)


def sampler_for(empty: Layout, clearance: Clearance) -> Sampler | None:
    """A sampler for a bare table, or None if its setup is more than markers and distances."""
    setup, table = Setup(empty), empty.table
    if not 0 < len(setup.turns) <= _MOST_MARKERS or empty.game.keeps_bases_clear:
        return None
    for step in (turn.step for turn in setup.turns):
        if not isinstance(step, Place) or step.model or step.suggest or step.otherwise is not None:
            return None
    if min(table.bounds) < 0 or 2 * table.bounds[2] / QUARTER_INCH >= _ROW:
        return None
    full = setup.with_stand_ins(range(len(setup.turns)))
    tables = _Tables(
        full, clearance, int(table.bounds[2] / QUARTER_INCH), int(table.bounds[3] / QUARTER_INCH)
    )
    draws = [tables.draw(index) for index in range(len(setup.turns))]
    usable = [draw for draw in draws if draw is not None]
    if len(usable) < len(draws):
        return None
    return Sampler(full.layout, tables.middle, usable).on_plainest_marks()


class _Tables:
    def __init__(self, full: Setup, clearance: Clearance, across: int, down: int) -> None:
        self.full, self.clearance = full, clearance
        self.finder = SpotFinder(full.layout.ground, clearance)
        self.middle = _ROW * (down + 1)
        dx, dy = (a.ravel() for a in np.mgrid[-across : across + 1, -down : down + 1])
        self.offset_codes = dy * _ROW + dx
        self.offsets = Spots(dx * QUARTER_INCH, dy * QUARTER_INCH, np.zeros(len(dx)))
        self._by_limits: dict[object, Mask] = {}

    def draw(self, index: int) -> _Draw | None:
        step, subject = self.full.turns[index].step, self.full.subject(index)
        assert isinstance(step, Place)
        scene = self.full.scene_at(index)
        between: dict[str, list[DistanceLimit]] = {piece.id: [] for piece in scene.pieces}
        alone = []
        for rule in placement_rules(step, subject, scene, self.full.layout):
            if rule.is_fixed(subject, scene) or not index:
                alone.append(rule)
                continue
            limits = rule.limits(subject, scene)
            if limits is None or any(limit.anchor.family is not Family.MARKER for limit in limits):
                return None
            for limit in limits:
                between[limit.anchor.id].append(limit)
        spots = self.finder.spots(tuple(alone), subject, replace(scene, pieces=()))
        steps = (spots.y * _ROW + spots.x) / QUARTER_INCH
        if not len(steps) or (spots.x % QUARTER_INCH).any() or (spots.y % QUARTER_INCH).any():
            return None
        pool = np.unique(steps.astype(np.int64))
        masks = [self._suiting(between[piece.id], piece, subject) for piece in scene.pieces]
        suits = [(n, self._table(self.offset_codes[m])) for n, m in enumerate(masks) if not m.all()]
        # A marker that must be near an earlier one is drawn beside it.
        nearest = min(range(index), key=lambda n: int(masks[n].sum()), default=None)
        if nearest is not None and masks[nearest].sum() < len(pool):
            offsets = self.offset_codes[masks[nearest]]
            rest = [pair for pair in suits if pair[0] != nearest]
            return _Draw(offsets, nearest, self._table(pool), rest) if len(offsets) else None
        return _Draw(pool, None, self._table(pool), suits)

    def _suiting(self, limits: list[DistanceLimit], anchor: Piece, subject: Piece) -> Mask:
        """The offsets from a stand-in, which is at the origin, that keep the limits."""
        allowed = tuple((limit.bounds, limit.axis) for limit in limits)
        if allowed not in self._by_limits:
            keep = np.ones(len(self.offset_codes), bool)
            if self.clearance.clear_of_pieces:
                keep &= clear_of((anchor,), subject, self.offsets)
            for limit in limits:
                keep &= limit.mask(subject, self.offsets, self.clearance.spare)
            self._by_limits[allowed] = keep
        return self._by_limits[allowed]

    def _table(self, codes: Codes) -> Mask:
        table = np.zeros(3 * self.middle, bool)
        table[codes + self.middle] = True
        return table

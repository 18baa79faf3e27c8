"""Laying a collection out: first what the scenarios need, then each quarter, then the rest."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product

import numpy as np
import shapely

from geometry import QUARTER_INCH, Feature, Floats, turned
from scenarios.board import Ground, Piece, Scene, count_by_quarter
from scenarios.board.lengthening import AREA
from scenarios.generate.terrain.arrangement import Arrangement, FreeSpace
from scenarios.generate.terrain.poses import Poses, reach_of
from scenarios.generate.terrain.requirements import Requirement, offered, requirements_of
from scenarios.model import Collection, Layout, Place, TerrainPiece
from scenarios.search.tape_marks import HALF_INCH
from scenarios.text import NoSetupError, counted, exact_inches

_ATTEMPTS = 150
_MOST_PIECES = 120
_AREA_SPARE = 1.001  # a round table is drawn a little smaller than it is
_TRIALS = 160  # positions tried at once for a piece


def terrain_for(
    layouts: Sequence[Layout], collection: Collection, rng: np.random.Generator, symmetric: bool
) -> tuple[Feature, ...]:
    """The same for layouts on one table, which may already have markers and fighters."""
    job = _Job.of(layouts, collection, symmetric)
    best: tuple[Feature, ...] = ()
    reasons, successes = Counter[str](), 0
    for attempt in range(_ATTEMPTS):
        pairs = symmetric and attempt < _ATTEMPTS * 2 // 3
        if not successes:  # half inches may be all that is in the way
            finest = HALF_INCH if attempt % 100 < _ATTEMPTS // 5 else QUARTER_INCH
        snug = attempt > 4 and (attempt % 2 == 1 or successes > 4)
        arrangement = Arrangement(job.space, rng, job.space.room, snug, finest=finest)
        laying = _Attempt(job, arrangement, pairs, thrift=max(attempt % 50 - 8, 0) / 25)
        if reason := laying.lay(attempt < _ATTEMPTS // 10, attempt < _ATTEMPTS * 9 // 10):
            reasons[reason] += 1
            continue
        best, successes = max(best, tuple(arrangement.terrain), key=_bulk), successes + 1
        if collection.per_table or not laying.hand or successes == 20:
            break
    if not successes:
        reason = reasons.most_common(1)[0][0]
        raise NoSetupError(f"no way was found to lay out {collection.name} with {reason}")
    return best


def _bulk(terrain: tuple[Feature, ...]) -> float:
    """How much of a collection is used: a large piece counts for more than a small one."""
    return sum(1 + math.sqrt(feature.footprint.drawing.area) for feature in terrain)


@dataclass(frozen=True)
class _Job:
    """What the terrain has to do."""

    collection: Collection
    ground: Ground
    space: FreeSpace
    requirements: list[tuple[Layout, list[Requirement]]]

    @classmethod
    def of(cls, layouts: Sequence[Layout], collection: Collection, symmetric: bool) -> "_Job":
        ground = layouts[0].ground
        space = FreeSpace.around(layouts, ground.game.terrain_rules.from_edge)
        requirements = [(layout, list(requirements_of(layout, collection))) for layout in layouts]
        job = cls(collection, ground, space, requirements)
        if missing := list(dict.fromkeys(job._missing())):
            raise NoSetupError(f"{collection.name} cannot serve: {'; '.join(missing)}", proved=True)
        return job

    def _missing(self) -> Iterator[str]:
        game = self.ground.game
        rules, owned = game.terrain_rules, sum(piece.count for piece in self.collection.pieces)
        if self.space.area.is_empty:
            yield f"no part of the table is more than {exact_inches(rules.from_edge)} from the edge"
        if rules.count_is_core and owned < 4 * rules.per_quarter:
            yield (
                f"{game.name} needs {rules.per_quarter} features in each quarter, and it has "
                f"{counted(owned, 'piece')} ({4 * rules.per_quarter - owned} too few)"
            )
        for layout, requirements in self.requirements:
            for requirement in requirements:
                has = max(
                    self.supply(each) for each in (requirement, requirement.otherwise) if each
                )
                if has < requirement.count:
                    yield f"{layout.scenario.name} needs {requirement}, and it has {has or 'none'}"

    def supply(self, requirement: Requirement) -> int:
        return sum(p.count * offered(requirement, p, self.ground) for p in self.collection.pieces)

    @property
    def pieces_wanted(self) -> int:
        """About how many pieces the table takes."""
        usual, table = self.ground.game.table, self.ground.table
        scale = table.shape.drawing.area / usual.shape.drawing.area
        return min(round((self.collection.per_table or 1e6) * scale), _MOST_PIECES)

    @property
    def area_limits(self) -> tuple[float, float]:
        """The fewest and the most square inches that area terrain may cover."""
        least, most = self.ground.game.terrain_rules.area_share or (0.0, 1.0)
        whole = self.ground.table.shape.drawing.area
        return least * whole * _AREA_SPARE, most * whole


class _Attempt:
    """One attempt. ``thrift``, from 0 up, is how strongly it prefers small pieces."""

    def __init__(self, job: _Job, arrangement: Arrangement, pairs: bool, thrift: float) -> None:
        self.job, self.arrangement, self.pairs, self.rng = job, arrangement, pairs, arrangement.rng
        self.stock = Counter({piece: piece.count for piece in job.collection.pieces})
        self.thrift = thrift
        self.hand = self._deal(job.collection.pieces, job.pieces_wanted)

    def _deal(self, kinds: Sequence[TerrainPiece], wanted: int) -> list[TerrainPiece]:
        """The pieces to try first, largest first: an even spread of the sizes in the box."""
        step = 2 if self.pairs else 1
        box = [p for p in kinds for _ in range(0, min(self.stock[p], _MOST_PIECES), step)]
        if not box:
            return []
        box.sort(key=lambda piece: -piece.area * self.rng.lognormal(sigma=0.25))
        count = min(len(box), max(1, -(-wanted // step)))
        hand = [part[self.rng.integers(len(part))] for part in np.array_split(np.array(box), count)]
        for tag in self.job.ground.game.terrain_rules.staples:
            tagged = [piece for piece in box if tag in piece.model.tags]
            if tagged and not set(tagged) & set(hand):
                hand.insert(count // 2, tagged[self.rng.integers(len(tagged))])
        large = self.rng.binomial(count, min(self.thrift, 1.0) / 2)
        return hand[large:] + hand[:large]

    def lay(self, fill_quarters: bool, cover: bool) -> str | None:
        """Set the pieces down. Returns what could not be done, if anything.

        ``fill_quarters`` holds each quarter to its count even where the game only advises one.
        ``cover`` insists on the game's share of area terrain, if the collection has that much.
        """
        owned = self.stock.total()
        for layout, requirements in self.job.requirements:
            if requirement := self._supply(layout, requirements):
                return f"{requirement}, as {layout.scenario.name} needs"
        rules = self.job.ground.game.terrain_rules
        if rules.area_share and not self._cover_with_area() and cover:
            return f"area terrain over {rules.area_share[0]:.0%} of the table"
        if not self.arrangement.terrain and self.rng.random() < 0.25:
            self._centrepiece(self.hand)
        binding = rules.count_is_core or (fill_quarters and owned >= 4 * rules.per_quarter)
        if not self._fill_quarters(rules.per_quarter) and binding:
            return (
                f"{rules.per_quarter} features in each quarter, more than "
                f"{exact_inches(rules.from_edge)} from the edge, with gaps for a 50 mm base and "
                "room to deploy; smaller pieces would help"
            )
        for piece in list(self.hand):
            wanted = len(self.arrangement.terrain) < self.job.pieces_wanted
            if wanted and not self._place(piece, None, spare=True):
                self._place(piece, self._emptiest()[0], spare=True)
        return None

    def _cover_with_area(self) -> bool:
        """Set area terrain down, large pieces first. False if enough is owned and did not fit."""
        least, _ = self.job.area_limits
        kinds = [piece for piece in self.stock if AREA in piece.model.tags]
        owned = sum(piece.area * piece.count for piece in kinds)
        while self._area_covered < least:
            kinds.sort(key=lambda piece: -piece.area * self.rng.lognormal(sigma=0.3 + self.thrift))
            places = product(kinds, (self._emptiest()[0], None))
            if not any(self._place(piece, quarter) for piece, quarter in places):
                break
        if self.job.collection.per_table:
            others = [piece for piece in self.stock if piece not in kinds]
            self.hand = self._deal(others, self.job.pieces_wanted - len(self.arrangement.terrain))
        return self._area_covered >= least or owned < least

    @property
    def _area_covered(self) -> float:
        return sum(f.footprint.drawing.area for f in self.arrangement.terrain if AREA in f.tags)

    def _emptiest(self) -> tuple[str, int]:
        counts = count_by_quarter(self.arrangement.terrain, self.arrangement.space.table)
        return min(counts.items(), key=lambda item: item[1] + self.rng.random() / 2)

    def _fill_quarters(self, least: int) -> bool:
        while (emptiest := self._emptiest())[1] < least:
            if not any(self._place(piece, emptiest[0]) for piece in self._choices()):
                return False
        return True

    def _choices(self) -> list[TerrainPiece]:
        """Each kind of piece that is left: the hand first, and twins first if in pairs."""
        rest = sorted(self.stock, key=lambda piece: -piece.area)
        kinds = [piece for piece in dict.fromkeys([*self.hand, *rest]) if self.stock[piece]]
        kinds.sort(key=lambda piece: self.pairs and self.stock[piece] < 2)
        return kinds if len(kinds) <= 12 else kinds[:6] + sorted(kinds, key=lambda p: p.area)[:6]

    def _place(self, piece: TerrainPiece, quarter: str | None, spare: bool = False) -> bool:
        """A ``spare`` piece is left in the box if it would spoil a symmetric table."""
        if not self.stock[piece] or (spare and self.pairs and self.stock[piece] < 2):
            return False
        mate = self._mate(piece)
        area = sum(each.area for each in (piece, mate) if each and AREA in each.model.tags)
        if area and self._area_covered + area > self.job.area_limits[1]:
            return False
        poses = self.arrangement.scatter(piece, quarter, _TRIALS)
        return self.arrangement.set_down(poses, mate) and self._used(piece, mate)

    def _mate(self, piece: TerrainPiece) -> TerrainPiece | None:
        """Its twin or, failing that, the odd piece that is most like it."""
        if not self.pairs or self.stock[piece] > 1:
            return piece if self.pairs else None
        others = [other for other, left in self.stock.items() if left and other is not piece]
        return min(
            others, key=lambda p: (self.stock[p] % 2 == 0, abs(p.area - piece.area)), default=None
        )

    def _used(self, piece: TerrainPiece, mate: TerrainPiece | None) -> bool:
        self.stock.subtract(filter(None, (piece, mate)))
        if piece in self.hand:
            self.hand.remove(piece)
        return True

    def _centrepiece(self, pieces: list[TerrainPiece]) -> bool:
        tall = (p for p in pieces if p.model.platforms and (not self.pairs or _is_symmetric(p)))
        piece = next(tall, None)
        return bool(
            piece
            and self.arrangement.set_down(self.arrangement.about_central(piece, self.pairs))
            and self._used(piece, None)
        )

    def _supply(self, layout: Layout, requirements: list[Requirement]) -> Requirement | None:
        """Meet one scenario's requirements in turn. Returns the first that could not be."""
        chosen: dict[str, tuple[Piece, ...]] = {}
        for asked in requirements:
            requirement = (
                asked.otherwise if asked.otherwise and not self.job.supply(asked) else asked
            )
            found: tuple[Piece, ...] = ()
            while len(found) < requirement.count:
                ground = replace(self.job.ground, terrain=tuple(self.arrangement.terrain))
                scene = Scene(ground, chosen=dict(chosen), same_step=found)
                picked = (p for pieces in chosen.values() for p in pieces if requirement.choice)
                taken = {piece.id for piece in (*found, *picked)}
                serving = (p for f in ground.terrain for p in requirement.served_by(f, scene))
                if part := next((p for p in serving if p.id not in taken), None):
                    found += (part,)
                    self._give_a_berth(part, requirement, scene)
                    chosen |= {requirement.choice: found} if requirement.choice else {}
                elif not self._place_for(requirement, scene, layout):
                    return asked
        return None

    def _give_a_berth(self, part: Piece, requirement: Requirement, scene: Scene) -> None:
        """Keep the pieces that come later from spoiling a part that serves."""
        for tags, other in {piece.model.tags: piece for piece in self.stock}.items():
            if berth := requirement.berth(part, other, scene):
                corners = shapely.get_coordinates(part.extent.drawing)
                self.arrangement.berths.setdefault(tags, []).append(reach_of(corners, berth))

    def _place_for(self, requirement: Requirement, scene: Scene, layout: Layout) -> bool:
        def suits(feature: Feature, *_: Feature) -> list[Piece]:
            return requirement.served_by(feature, scene)

        def uneven(poses: Poses) -> Floats:
            red, blue = layout.walks(*poses.centroid.T)
            return np.asarray(abs(red - blue))

        # Markers may have to go on this piece, so a fair table has it between the two sides.
        has_markers = any(isinstance(step, Place) for step in layout.scenario.steps)
        two_sided = layout.deployment and layout.deployment.is_two_sided
        cost = uneven if self.pairs and two_sided and has_markers else None
        able = [p for p in self.stock if self.stock[p] and offered(requirement, p, self.job.ground)]
        able.sort(key=lambda p: (self.pairs and self.stock[p] < 2, self.rng.random()))
        for piece in able[:3]:
            mate = self._mate(piece)
            alone = self.pairs and mate is not piece and _is_symmetric(piece)
            if alone and self.arrangement.set_down(self.arrangement.centred(piece), None, suits):
                return self._used(piece, None)
            poses = self.arrangement.scatter(piece, None, 4 * _TRIALS)
            if self.arrangement.set_down(
                poses.only(requirement.may_hold(poses, scene)), mate, suits, cost
            ):
                return self._used(piece, mate)
        return False


@lru_cache(maxsize=512)
def _is_symmetric(piece: TerrainPiece) -> bool:
    """Whether half a turn leaves it as it was."""
    model, (x, y) = piece.model, turned((0.0, 0.0), 180, piece.middle)
    here, there = piece.placed("a", (0.0, 0.0)), piece.placed("a", (x, y), 180)

    def parts(feature: Feature) -> set[object]:
        raised = [(wall.outline, wall.height) for wall in feature.walls]
        raised += [(top.outline, top.height) for top in feature.platforms]
        return {
            (frozenset((round(x, 3), round(y, 3)) for x, y in outline.points), height)
            for outline, height in [(feature.footprint, model.height), *raised]
        }

    return parts(here) == parts(there)

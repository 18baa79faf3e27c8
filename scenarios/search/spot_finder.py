"""The spots that a generated placement may take: on a grid, and easy to lay out with a tape."""

from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from geometry import QUARTER_INCH, TAPE, Floats, Mask, Point, Spots, at_most, grid_over, radius_of
from scenarios.board import Family, Ground, Piece, Scene
from scenarios.rules import STANDING, Rule, Rules, anchored
from scenarios.search.tape_error import BETWEEN_PIECES, FROM_TERRAIN, needs_a_gap

_MANY_PIECES = 60
_A_FEW = 300  # spots


@dataclass(frozen=True)
class Clearance:
    """How much easier than merely legal a placement is."""

    spare: float = 0.0  # in hand on each spacing and range
    clear_of_pieces: bool = False
    clear_of_terrain: bool = False  # of walls, platform rims and the table edge
    grid: float = QUARTER_INCH


# Each is tried only when nothing was found with the one before.
CLEARANCES = (
    Clearance(QUARTER_INCH, True, True),
    Clearance(2 * TAPE, True, True),
    Clearance(0.0, True, True),
    Clearance(0.0, True),
    Clearance(),
    Clearance(grid=TAPE),
)


def on_every_surface(x: Floats, y: Floats, subject: Piece, scene: Scene, room: float) -> Spots:
    """Those points on each surface that has them, that far from rims and walls."""
    found = []
    for surface in STANDING.surfaces(subject, scene):
        west, north, east, south = surface.outline.drawing.bounds
        slack = max(-room, 0.0) + TAPE
        near = (x > west - slack) & (x < east + slack) & (y > north - slack) & (y < south + slack)
        near[near] = scene.ground.is_open(surface, x[near], y[near], room)
        found.append((x[near], y[near], np.full(near.sum(), float(surface.height))))
    return Spots(*(np.concatenate(column) for column in zip(*found, strict=True)))


def exact_places(rules: Rules, subject: Piece, scene: Scene) -> list[Point]:
    """The spots that "at" rules name, which need not be on any grid."""
    at_rules = (rule for rule in anchored(rules) if rule.fixes_the_spot)
    return [anchor.at[:2] for rule in at_rules for anchor in rule.anchors(subject, scene)]


def clear_of(others: tuple[Piece, ...], subject: Piece, spots: Spots, gap: float = 0.0) -> Mask:
    """Which spots keep the subject off the others, even as a diagram shows them from above."""
    keep = np.ones(spots.x.shape, bool)
    for other in others:
        keep &= at_most(radius_of(subject.extent) + gap, other.extent.distances(spots.x, spots.y))
    return keep


@dataclass
class SpotFinder:
    """Finds the spots that keep a placement's rules, and remembers what cannot change."""

    ground: Ground
    clearance: Clearance
    _known: dict[object, Spots] = field(default_factory=dict)

    def fixed_spots(self, rules: Rules, subject: Piece, scene: Scene) -> Spots:
        """The spots that keep those of the rules which no placement affects."""
        fixed = tuple(rule for rule in rules if rule.is_fixed(subject, scene))
        exact = exact_places(rules, subject, scene)
        size = subject.family, radius_of(subject.extent), subject.move, subject.tags
        key = (fixed, size, tuple(exact), tuple(scene.chosen.items()), scene.undecided)
        if key not in self._known:
            x, y = grid_over(self.ground.table.bounds, self.clearance.grid)
            x, y = np.append(x, [at[0] for at in exact]), np.append(y, [at[1] for at in exact])
            needs_room = self.clearance.clear_of_terrain or subject.family is Family.FIGHTER
            room = radius_of(subject.extent) if needs_room else 0.0
            room += FROM_TERRAIN if self._leaves_a_gap(subject) else 0.0
            spots = on_every_surface(x, y, subject, scene, room)
            self._known[key] = self._keep(spots, fixed, subject, scene)
        return self._known[key]

    def spots(
        self, rules: Rules, subject: Piece, scene: Scene, rng: np.random.Generator | None = None
    ) -> Spots:
        """The spots that keep every rule. For a fixed marker, only the nearest to its place.

        With ``rng``, on a table with many pieces, a random few of them will do.
        """
        spots = self.fixed_spots(rules, subject, scene)
        many = len(scene.pieces) > _MANY_PIECES and len(spots.x) > _A_FEW
        if rng and many and not any(rule.fixes_the_spot for rule in rules):
            few = Spots(*np.array(spots)[:, rng.choice(len(spots.x), _A_FEW, replace=False)])
            if len((few := self._among(few, rules, subject, scene)).x):
                return few
        return self._among(spots, rules, subject, scene)

    def _among(self, spots: Spots, rules: Rules, subject: Piece, scene: Scene) -> Spots:
        spots = self._keep(
            spots, [r for r in rules if not r.is_fixed(subject, scene)], subject, scene
        )
        if self.clearance.clear_of_pieces:
            gap = BETWEEN_PIECES if self._leaves_a_gap(subject) else 0.0
            spots = spots.only(clear_of(scene.pieces, subject, spots, gap))
        return nearest_to_their_place(spots, rules, subject, scene)

    def _leaves_a_gap(self, subject: Piece) -> bool:
        return bool(self.clearance.spare) and needs_a_gap(subject, self.ground)

    def _keep(self, spots: Spots, rules: Rules | list[Rule], subject: Piece, scene: Scene) -> Spots:
        for rule in rules:
            if rule is not STANDING:
                spots = spots.only(rule.mask(subject, spots, scene, self.clearance.spare))
        return spots


# Many layouts on one table share the work.
finder_for = lru_cache(maxsize=12)(SpotFinder)


def nearest_to_their_place(spots: Spots, rules: Rules, subject: Piece, scene: Scene) -> Spots:
    """For a marker with a fixed place: the spots on it or, if it is blocked, nearest to it."""
    for rule in anchored(rules):
        if rule.fixes_the_spot and len(spots.x):
            offs = [a.body.shape.distances(spots.x, spots.y) for a in rule.anchors(subject, scene)]
            if offs:
                spots = spots.only(np.any([at_most(off, off.min()) for off in offs], axis=0))
    return spots


def likelihoods(spots: Spots, ground: Ground) -> Floats:
    """How readily each spot is taken: platforms more than the floor, the floor under one less."""
    weights = np.where(spots.z > 0, 3.0, 1.0)
    for top in ground.platforms:
        west, north, east, south = top.outline.drawing.bounds
        under = (spots.z < top.height) & (spots.x > west) & (spots.x < east)
        weights[under & (spots.y > north) & (spots.y < south)] = 0.25
    return weights

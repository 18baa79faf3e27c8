"""The routes from a round base at each of many spots. They are for masks and regions."""

import math

import numpy as np

from geometry.feet import moved_towards
from geometry.legs import FirstLegs
from geometry.routes import Routes
from geometry.tolerance import TOLERANCE, Floats, at_most

# A rim is tried at this many points, and then ever more closely round the best of them.
_SAMPLES, _ZOOMS = 24, 5
_BESIDE = np.array([-2, -1, 1, 2]) / 3
_FINEST_TURN = math.tau / _SAMPLES / 3**_ZOOMS


def from_nearest_parts(routes: Routes, centres: Floats, radius: float) -> FirstLegs:
    """The base must be clear of the target."""
    legs = routes.from_points(centres)
    if not radius:
        return legs
    # A route from the centre crosses the rim at its nearest part, unless a barrier is on the base.
    starts = moved_towards(centres, legs.stops, radius)
    legs = legs._replace(starts=starts, lengths=legs.lengths - radius)
    (unsure,) = np.nonzero(routes.barriers.are_within(radius, centres))
    if len(unsure):
        legs.put(unsure, _search_rims(routes, centres[unsure], radius, farthest=False))
    return legs


def from_farthest_parts(routes: Routes, centres: Floats, radius: float) -> FirstLegs:
    middle = routes.from_points(centres)
    if not radius:
        return middle
    # No part is more than a radius farther than the centre, and the very back is usually that.
    legs = routes.from_points(moved_towards(centres, middle.stops, -radius))
    is_farthest = at_most(middle.lengths + radius, legs.lengths + TOLERANCE)
    on_a_barrier = routes.barriers.are_within(radius, centres)
    (unsure,) = np.nonzero((~is_farthest | on_a_barrier) & (legs.lengths < math.inf))
    if len(unsure):
        found = _search_rims(routes, centres[unsure], radius, farthest=True)
        legs.put(unsure, routes.through_most_area(found, 2 * radius * _FINEST_TURN))
    return legs


def _search_rims(routes: Routes, centres: Floats, radius: float, farthest: bool) -> FirstLegs:
    """From the point of each rim whose route is the shortest, or the longest."""

    def on_rims(turns: Floats) -> Floats:
        offsets = radius * np.stack([np.cos(turns), np.sin(turns)], axis=2)
        return np.reshape(centres[:, None] + offsets, (-1, 2))

    def scores(turns: Floats) -> Floats:
        points = on_rims(turns)
        lengths = routes.from_points(points).lengths
        if not farthest:
            lengths = -np.where(routes.barriers.bury(points), math.inf, lengths)
        return lengths.reshape(len(centres), -1)

    step, rows = math.tau / _SAMPLES, np.arange(len(centres))[:, None]
    turns = np.tile(np.arange(_SAMPLES) * step, (len(centres), 1))
    found = scores(turns)
    for _ in range(_ZOOMS):
        best = found.argmax(axis=1, keepdims=True)
        beside = turns[rows, best] + _BESIDE * step
        turns = np.hstack([turns[rows, best], beside])
        found, step = np.hstack([found[rows, best], scores(beside)]), step / 3
    return routes.from_points(on_rims(turns[rows, found.argmax(axis=1, keepdims=True)]))

"""The tape readings that a rule allows between its subject and one anchor."""

from typing import NamedTuple

import numpy as np

from geometry import Disc, Floats, Mask, Shape, Spots, radius_of
from scenarios.board import Axis, Piece
from scenarios.rules.bounds import Bounds


class DistanceLimit(NamedTuple):
    text: str  # of its rule
    anchor: Piece
    inches: float  # as stated
    bounds: Bounds
    axis: Axis
    wholly: bool  # it is measured from the subject's far side

    def readings(self, subject: Piece, spots: Spots) -> Floats:
        """What the tape would read from each spot."""
        body, radius = self.anchor.body, radius_of(subject.body.shape)
        if self.axis is Axis.VERTICAL:
            return body.rises(spots.z)
        if radius and self.wholly:
            across = _farthest_from(body.shape, spots, radius)
        else:
            across = np.maximum(body.shape.distances(spots.x, spots.y) - radius, 0.0)
        return across if self.axis is Axis.HORIZONTAL else np.hypot(across, body.rises(spots.z))

    def mask(self, subject: Piece, spots: Spots, spare: float) -> Mask:
        spare = 0.0 if self.axis is Axis.VERTICAL else spare  # sliding a piece changes no height
        return self.bounds.allow(self.readings(subject, spots), spare)


def _farthest_from(shape: Shape, spots: Spots, radius: float) -> Floats:
    """From the far side of a round base at each spot. It may fall short by 1% of the radius."""
    if isinstance(shape, Disc):
        from_centre = Disc(shape.centre).distances(spots.x, spots.y)
        return np.maximum(from_centre + radius - shape.radius, 0.0)
    farthest = shape.distances(spots.x, spots.y)
    for dx, dy in zip(*Disc((0, 0), radius).rim(np.arange(240) / 240), strict=True):
        np.maximum(farthest, shape.distances(spots.x + dx, spots.y + dy), out=farthest)
    return farthest

"""The ways that a piece may be turned, so that its tape readings are plain ones.

A turned piece is fixed by one corner and one reading to the other end of its baseline. Each slant
is therefore an angle at which that end lies a whole number of half inches across from the first.
"""

import math

import numpy as np

from geometry import QUARTER_INCH, Outline, Point, bearing, turned
from scenarios.board import landmarks
from scenarios.search.tape_marks import HALF_INCH, is_on_marks

# The angles of the 3-4-5 and 7-24-25 triangles turn short decimals into short decimals.
SLANTS = [math.degrees(math.atan2(y, x)) for x, y in ((1, 0), (24, 7), (4, 3), (3, 4), (7, 24))]


def slants_for(footprint: Outline) -> list[float]:
    """Degrees for each of SLANTS. A piece whose slants would need finer figures stays square."""
    if landmarks.is_round(footprint):
        return SLANTS
    first, second = landmarks.baseline(footprint)
    slants = [_nearest_plain_turn(first, second, slant) for slant in SLANTS]
    has_square_corner = bool(landmarks.square_corners(footprint))
    if has_square_corner or is_on_marks(np.abs(np.subtract(first, second)).min(), QUARTER_INCH):
        slants[0] = 0.0
    odd_length = not is_on_marks(math.dist(first, second), QUARTER_INCH)
    if (has_square_corner and odd_length) or landmarks.check_corner(footprint, first, second):
        return [slants[0]] * len(SLANTS)
    return slants


def _nearest_plain_turn(first: Point, second: Point, degrees: float) -> float:
    span, lying = math.dist(first, second), bearing(first, second)
    square = 90 * round(round(lying + degrees, 6) / 90)
    across = span * math.sin(math.radians(lying + degrees - square))
    # From 45 degrees on, the reading would be taken along the other axis.
    most = math.floor(span * math.sin(math.radians(44)) / HALF_INCH)
    halves = min(max(round(round(across / HALF_INCH, 6)), -most), most)
    return square + math.degrees(math.asin(halves * HALF_INCH / span)) - lying


def measuring_points(footprint: Outline, degrees: float) -> list[Point]:
    """The points of a turned footprint of which the tape list takes the handiest."""
    outline = Outline(tuple(turned(point, degrees) for point in footprint.points))
    if landmarks.is_round(outline):
        return [outline.centre]
    return landmarks.square_corners(outline) or list(landmarks.baseline(outline))

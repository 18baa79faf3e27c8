"""Whole and half inches, which are the quickest marks to find on a tape."""

import numpy as np

from geometry import Floats, Mask, Spots

WHOLE_INCH, HALF_INCH = 1.0, 0.5
_ENOUGH_CHOICE = 4  # with fewer spots on whole inches, one table would be much like the next
_NOISE = 1e-3  # inches; a cylinder's corners are kept to four places


def is_on_marks(inches: float | Floats, step: float | Floats) -> Mask:
    """Which lengths are multiples of the step."""
    return np.asarray(abs(inches - np.round(inches / step) * step) < _NOISE)


def spots_on_marks(spots: Spots, step: float) -> Mask:
    return is_on_marks(spots.x, step) & is_on_marks(spots.y, step)


def plainest(spots: Spots, step: float = WHOLE_INCH) -> Mask:
    """The spots on whole inches if they leave a choice, or else on halves, or else all of them.

    With a ``step`` of half an inch, halves are as good as whole inches.
    """
    if (keep := spots_on_marks(spots, step)).sum() >= _ENOUGH_CHOICE:
        return keep
    keep = spots_on_marks(spots, HALF_INCH)
    return keep if keep.any() else ~keep

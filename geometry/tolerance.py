"""The one comparison that every verdict goes through."""

from typing import overload

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]

# Floats miss a typed limit: (15.6, 15.7) to (18.6, 15.7) comes out as 3.0000000000000018.
TOLERANCE = 1e-9

# The finest mark on a tape measure.
TAPE = 1 / 16


@overload
def at_most(value: float, limit: float) -> bool: ...
@overload
def at_most(value: Floats, limit: float | Floats) -> Mask: ...
@overload
def at_most(value: float, limit: Floats) -> Mask: ...
def at_most(value: float | Floats, limit: float | Floats) -> bool | Mask:
    """Whether ``value <= limit``, where a value within TOLERANCE of the limit is on it."""
    return value <= limit + TOLERANCE


def same(a: float, b: float) -> bool:
    return at_most(abs(a - b), 0.0)

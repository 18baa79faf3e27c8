"""Four Warcry setups restated from their rules, with a judge that uses none of our code.

The tests and the benchmarks both hold samplers to it. The table is 30 x 22 inches, markers are
points, "within" is <= and "more than" is >.
"""

from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Workload(NamedTuple):
    radii: tuple[int | None, ...]  # per marker: within this of centre; None: > 6 from edges
    gap: int
    apart: bool = True  # pairs are more than `gap` apart; False: pairs are within `gap`


WORKLOADS = {
    "treasure-hunters": Workload((1, 5, 5, 5, 5), 3),
    "the-raid": Workload((9,) * 6, 6),
    "entrance-to-talaxis": Workload((None,) * 5, 6),
    "defend-the-find": Workload((None,) * 4, 2, apart=False),
}


def legal(work: Workload, layouts: NDArray[np.float64]) -> NDArray[np.bool_]:
    """Judge each layout. Shares no geometry code with the samplers."""
    x, y = np.ascontiguousarray(layouts.T)
    ok = np.full(len(layouts), len(x) == len(work.radii))
    for px, py, radius in zip(x, y, work.radii, strict=False):
        if radius is None:
            ok &= (px > 6) & (30 - px > 6) & (py > 6) & (22 - py > 6)
        else:
            ok &= (px - 15) ** 2 + (py - 11) ** 2 <= radius**2
    for i, j in combinations(range(len(x)), 2):
        squared = (x[i] - x[j]) ** 2 + (y[i] - y[j]) ** 2
        ok &= squared > work.gap**2 if work.apart else squared <= work.gap**2
    return ok

"""Completing a layout's setup by any means, or saying why that failed."""

import numpy as np

from scenarios.errors import NoSetupError
from scenarios.generating.filling import fill
from scenarios.layout import Layout
from scenarios.setup.verdict import judge


def complete(layout: Layout, rng: np.random.Generator, baggage: bool = True) -> Layout:
    """The layout with every turn taken, as comfortably as fits. Raises NoSetupError."""
    if broken := judge(layout).broken:
        raise NoSetupError("; ".join(finding.message for finding in broken), proved=True)
    made = fill(layout, rng, baggage=baggage)
    if isinstance(made, Layout):
        return made
    raise NoSetupError(f"no legal setup was found; the search stuck at: {made.turn}")

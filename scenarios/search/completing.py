"""Completing a layout's setup by any means, or saying why that failed."""

import numpy as np

from scenarios.model import Layout
from scenarios.search.filling import fill
from scenarios.search.finishing import BUDGET, outlook
from scenarios.search.spot_finder import CLEARANCES
from scenarios.setup.verdict import judge
from scenarios.text import NoSetupError


def complete(
    layout: Layout, rng: np.random.Generator, baggage: bool = True, budget: float = BUDGET
) -> Layout:
    """The layout with every turn taken, with what clearance fits. Raises NoSetupError.

    A search off the grid comes last, and may take ``budget`` seconds.
    """
    if broken := judge(layout).broken:
        causes = "; ".join(finding.message for finding in broken)
        kept = " with the markers that are on the table" if layout.markers else ""
        raise NoSetupError(f"no legal setup is possible{kept}: {causes}", proved=True)
    made = fill(layout, rng, CLEARANCES[:1], baggage=baggage)
    if isinstance(made, Layout):
        return made
    seed = int(rng.integers(2**32))
    ahead = outlook(layout, budget / 10, seed)  # a quick proof saves trying the other clearances
    if ahead.can_finish is not False:
        made = fill(layout, rng, CLEARANCES[1:], baggage=baggage)
        if isinstance(made, Layout):
            return made
        ahead = outlook(layout, budget, seed)
    if ahead.completion:
        extras = fill(ahead.completion, rng, baggage=baggage)
        return extras if isinstance(extras, Layout) else ahead.completion
    if ahead.can_finish is False:
        raise NoSetupError(
            f"no legal setup is possible. {made.described(layout)} {ahead.reason}", True
        )
    raise NoSetupError(f"no legal setup was found, though one may exist. {made.described(layout)}")

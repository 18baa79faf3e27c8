"""Whether a setup can still be finished: found, proved impossible, or neither."""

from typing import NamedTuple

import numpy as np

from scenarios.generating.filling import fill
from scenarios.layout import Layout
from scenarios.setup.verdict import judge

BUDGET = 2.0  # seconds


class Outlook(NamedTuple):
    can_finish: bool | None  # True has a completion, False a proof, None neither
    completion: Layout | None = None
    reason: str = ""


def outlook(layout: Layout, budget: float = BUDGET) -> Outlook:
    if judge(layout).broken:
        return Outlook(False, reason="a rule is already broken")
    made = fill(layout, np.random.default_rng(0), attempts=10, extras=False)
    return Outlook(True, made) if isinstance(made, Layout) else Outlook(None)

"""For an author: is a setup possible, how often does play stick, and where do markers land."""

import math
from collections import Counter
from dataclasses import dataclass, field, replace

import numpy as np

from geometry import Floats
from scenarios.generate.one_layout import GenerateOptions, generate_one
from scenarios.model import Layout, Scenario, empty_layout
from scenarios.search.filling import Filler
from scenarios.search.finishing import Outlook, outlook
from scenarios.search.spot_finder import Clearance
from scenarios.setup.progress import Setup
from scenarios.setup.turn_list import terrain_steps
from scenarios.setup.verdict import judge
from scenarios.text import NoSetupError

_PLACEMENTS = 6000  # in all the trial setups together


@dataclass(frozen=True)
class Analysis:
    """``stuck`` is an estimate: it counts random setups on a quarter-inch grid."""

    layout: Layout = field(repr=False)  # the empty table that was played on
    outlook: Outlook
    trials: int
    stuck: dict[str, int]  # by the turn that had nowhere to go
    landings: Floats = field(repr=False)  # (x, y) of each marker of each finished trial

    @property
    def stuck_share(self) -> float:
        return sum(self.stuck.values()) / self.trials if self.trials else 0.0

    @property
    def stuck_range(self) -> tuple[float, float]:
        """The 95% Wilson interval of the share."""
        share, weight = self.stuck_share, 1.96**2 / max(self.trials, 1)
        reach = math.sqrt(weight * share * (1 - share) + weight**2 / 4)
        middle = share + weight / 2
        return max(middle - reach, 0.0) / (1 + weight), (middle + reach) / (1 + weight)

    def as_json(self) -> dict[str, object]:
        return {
            "possible": self.outlook.can_finish,
            "reason": self.outlook.reason,
            "with_terrain": bool(self.layout.terrain),
            "trials": self.trials,
            "stuck_share": self.stuck_share,
            "stuck_range": list(self.stuck_range),
            "stuck_at": self.stuck,
        }


def analyse(scenario: Scenario, seed: int = 0) -> Analysis:
    """Play the setup at random many times, each legal spot as likely as any other."""
    layout = empty_layout(scenario)
    if scenario.places_by_deployment or terrain_steps(layout) or judge(layout).broken:
        try:
            layout = _with_what_it_needs(layout, seed)
        except NoSetupError as error:
            return Analysis(layout, Outlook(None, reason=str(error)), 0, {}, np.empty((0, 2)))
    turns = max(len(Setup(layout).turns), 1)
    trials = max(10, min(1000, _PLACEMENTS // turns // (1 + turns // 20)))
    filler = Filler(Clearance(), np.random.default_rng(seed), baggage=False, evenly=True)
    stuck, landings = Counter[str](), []
    for _ in range(trials):
        made = filler.attempt(layout)
        if isinstance(made, Layout):
            landings += [marker.at[:2] for marker in made.markers]
        else:
            stuck[str(made.turn)] += 1
    ahead = outlook(layout)
    return Analysis(layout, ahead, trials, dict(stuck.most_common()), np.reshape(landings, (-1, 2)))


def _with_what_it_needs(empty: Layout, seed: int) -> Layout:
    """The table with a generated one's terrain and map, if its setup cannot do without them."""
    made, layout = generate_one(GenerateOptions(empty.scenario), seed), empty
    if empty.scenario.places_by_deployment:
        layout = replace(layout, deployment=made.deployment, colours=made.colours)
    needs_terrain = terrain_steps(layout) or judge(layout).broken
    return replace(layout, terrain=made.terrain) if needs_terrain else layout

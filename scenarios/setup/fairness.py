"""How evenly a table treats red and blue."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypedDict

import numpy as np
import shapely

from geometry import Floats, at_most
from scenarios.model import COLOURS, Layout
from scenarios.setup.least_imbalance import least_imbalance
from scenarios.text import exact_inches, inches, listing

FAIR = 0.5  # the greatest imbalance of a fair table


class FairnessJson(TypedDict):
    imbalance: float
    fair: bool
    ruled_out: bool
    distances: dict[str, list[float]]
    high_ground: dict[str, float]


@dataclass(frozen=True)
class Fairness:
    """Each mapping is by side or, where the layout gives a colour no side, by colour."""

    layout: Layout = field(repr=False)
    imbalance: float  # the largest difference between the two lists of distances
    distances: dict[str, list[float]]  # from the markers to the side's deployment, sorted

    @property
    def is_fair(self) -> bool:
        return at_most(self.imbalance, FAIR)

    @cached_property
    def high_ground(self) -> dict[str, float]:
        """The share of platform area that is nearer to each side. Empty with no platforms."""
        return dict(zip(self.distances, _high_ground(self.layout), strict=False))

    @cached_property
    def least_possible(self) -> float:
        """Proved: no legal placement of the markers on this table has a lower imbalance."""
        return 0.0 if self.is_fair else least_imbalance(self.layout)

    @property
    def ruled_out(self) -> bool:
        """Whether it is proved that the markers cannot be made fair. False proves nothing."""
        return self.least_possible > FAIR

    def sentences(self, aimed: bool = False) -> list[str]:
        """For a player. ``aimed`` says that a fair table was asked for."""
        if not self.layout.markers:
            said = ["There are no markers, so neither side is nearer to them."]
        else:
            limit = f"{'within' if self.is_fair else 'over'} the {exact_inches(FAIR)}"
            said = [f"The imbalance is {inches(self.imbalance, FAIR)}, {limit} of a fair table."]
        if aimed and self.ruled_out:
            least = exact_inches(math.floor(self.least_possible * 100) / 100)
            said.append(
                "This map and scenario rule a fair table out: no legal placement here is "
                f"under {least}. This is the best found."
            )
        elif aimed and not self.is_fair:
            said.append("No fair table was found, though one may exist. This is the best found.")
        if self.high_ground:
            shares = (f"{side} {share:.0%}" for side, share in self.high_ground.items())
            said.append(f"Share of the high ground: {listing(shares)}.")
        return said

    def as_json(self) -> FairnessJson:
        return {
            "imbalance": round(self.imbalance, 9),
            "fair": self.is_fair,
            "ruled_out": self.ruled_out,
            "distances": {s: [round(d, 9) for d in each] for s, each in self.distances.items()},
            "high_ground": {side: round(share, 3) for side, share in self.high_ground.items()},
        }


def fairness(layout: Layout) -> Fairness | None:
    """None unless the layout has a deployment for both red and blue."""
    if not layout.deployment or not layout.deployment.is_two_sided:
        return None
    x, y, _ = np.array([marker.at for marker in layout.markers]).reshape(-1, 3).T
    red, blue = np.sort(layout.walks(x, y))
    sides = [layout.side_with(colour) or layout.game.colour_name(colour) for colour in COLOURS]
    distances = dict(zip(sides, (red.tolist(), blue.tolist()), strict=True))
    return Fairness(layout, float(abs(red - blue).max(initial=0.0)), distances)


def _high_ground(layout: Layout) -> list[float]:
    """Red's share and blue's, counted on a fine grid that is symmetric about the centre."""
    ground, (middle_x, middle_y) = layout.ground, layout.table.centre
    # A hill is high ground whether or not a file gives it a flat top.
    hills = [f.footprint.drawing for f in layout.terrain if "hill" in f.tags and not f.platforms]
    leads, step = [np.zeros(0)], max(layout.table.width, layout.table.depth) / 480
    for area in [*(ground.open_area(top) for top in ground.platforms), *hills]:
        if not area.is_empty:
            west, north, east, south = area.bounds
            x, y = np.meshgrid(
                _cells(west, east, middle_x, step), _cells(north, south, middle_y, step)
            )
            inside = shapely.contains_xy(area, x, y)
            red, blue = layout.walks(x[inside], y[inside])
            leads.append(np.sign((blue - red).round(9)))
    lead = np.concatenate(leads)
    return [float(1 + lead.mean()) / 2, float(1 - lead.mean()) / 2] if len(lead) else []


def _cells(low: float, high: float, middle: float, step: float) -> Floats:
    count = np.arange(math.floor((low - middle) / step), math.ceil((high - middle) / step))
    return np.asarray(middle + (count + 0.5) * step)

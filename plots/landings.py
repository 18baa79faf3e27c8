"""Where markers tend to land when a setup is played at random."""

import numpy as np
import shapely

from geometry.regions import only_areas
from geometry.tolerance import Floats
from plots.diagram import Diagram
from plots.look import Look
from plots.styles import BLACK, Style
from plots.tabletop import table_diagram
from scenarios.lookahead.analysis import Analysis

_CELLS = 60  # along the table's longer side
# Each band, and the share of all landings that it holds together with the busier ones.
_BANDS = (
    ("Now and then", 1.0, Style(fill="#56b4e9", opacity=0.25, mono=Style(BLACK, width=0.3))),
    (
        "Often: 3 in 4 land here",
        0.75,
        Style(fill="#0072b2", opacity=0.3, mono=Style(BLACK, hatch=".")),
    ),
    (
        "Most: 1 in 3 land here",
        1 / 3,
        Style(fill="#08306b", opacity=0.5, mono=Style(BLACK, hatch="/\\")),
    ),
)


def analysis_diagram(analysis: Analysis, look: Look) -> Diagram:
    diagram, table = table_diagram(analysis.layout, look), analysis.layout.table
    if len(analysis.landings):
        cell = max(table.width, table.depth) / _CELLS
        # Cells are centred on round figures, where fixed markers stand.
        x = np.arange(table.bounds[0], table.bounds[2] + cell, cell)
        y = np.arange(table.bounds[1], table.bounds[3] + cell, cell)
        edges = [np.append(axis, axis[-1] + cell) - cell / 2 for axis in (x, y)]
        counts = np.histogram2d(analysis.landings[:, 0], analysis.landings[:, 1], edges)[0]
        busy = np.where(counts > 0, _smoothed(counts), 0.0)
        order = np.argsort(-busy, axis=None, kind="stable")
        share = np.cumsum(counts.ravel()[order]) / counts.sum()
        for name, held, style in _BANDS:
            least = busy.ravel()[order[np.searchsorted(share, held - 1e-9)]]
            i, j = np.nonzero(busy >= least)
            cells = shapely.box(edges[0][i], edges[1][j], edges[0][i + 1], edges[1][j + 1])
            band = shapely.union_all(cells).buffer(cell * 0.6).buffer(-cell * 0.6)
            diagram.area(only_areas(band & table.shape.drawing), style, name)
    diagram.captions.append(
        f"Where markers landed in {analysis.trials:,} setups played at random, "
        f"of which {analysis.stuck_share:.1%} got stuck. These are estimates."
    )
    return diagram


def _smoothed(counts: Floats) -> Floats:
    """Each cell as the mean of those around it in which anything landed."""

    def summed(values: Floats) -> Floats:
        windows = np.lib.stride_tricks.sliding_window_view(np.pad(values, 2), (5, 5))
        return np.asarray(windows.sum(axis=(2, 3)))

    return summed(counts) / np.maximum(summed(np.sign(counts)), 1)

"""Where markers tend to land when a setup is played at random."""

import numpy as np
import shapely

from geometry import QUARTER_INCH
from plots.canvas import styles, symbols
from plots.canvas.look import Look
from plots.diagrams.diagram import Diagram, Layer
from plots.diagrams.tabletop import table_diagram
from scenarios.generate.analysis import Analysis

_DOTS = styles.solid("#0b4f8a")


def analysis_diagram(analysis: Analysis, look: Look) -> Diagram:
    """A grid of dots, each with an area in proportion to the markers that landed near it."""
    diagram, table = table_diagram(analysis.layout, look), analysis.layout.table
    if len(analysis.landings):
        # With an odd number of grid steps to a cell, no landing is on a border between two.
        cell = QUARTER_INCH * (int(max(table.width, table.depth) / 40 / QUARTER_INCH) | 1)
        nearest = np.round((analysis.landings - table.centre) / cell) * cell + table.centre
        middles, counts = np.unique(nearest, axis=0, return_counts=True)
        # A fixed marker would shrink every other dot to nothing, so the busiest few are capped.
        shares = np.minimum(counts / np.quantile(counts, 0.97), 1.0)
        dots = shapely.buffer(shapely.points(middles), np.sqrt(shares) * cell * 0.48, quad_segs=5)
        diagram.area(shapely.MultiPolygon(list(dots)), _DOTS, layer=Layer.PIECES)
        diagram.key("Seldom", _DOTS, symbols.DOT)
        diagram.key("Often", _DOTS, symbols.DISC)
    diagram.captions.append(
        f"Where markers landed in {analysis.trials:,} setups played at random, "
        f"of which {analysis.stuck_share:.1%} got stuck. These are estimates."
    )
    return diagram

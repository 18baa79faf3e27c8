"""The grid on which a sheet's battle is scored."""

from itertools import pairwise

from plots.canvas.look import Look
from plots.canvas.page import Box, Page
from plots.canvas.styles import INK, SOFT_INK, Style
from plots.canvas.titles_and_columns import SMALL, STRONG, fitted, heading
from plots.diagrams.deployment import side_style
from scenarios.model import Layout

_OPEN_ENDED_ROUNDS = 6


def score_grid(layout: Layout, look: Look, width: float) -> Page:
    """A row for each side and a box for each round."""
    part = Page(width, 0, look.black_and_white)
    top = part.paste(heading("Score", width, part.mono), (0, 0))
    rounds = min(layout.scenario.rounds or _OPEN_ENDED_ROUNDS, 12)
    columns = [*map(str, range(1, rounds + 1)), *(["+"] if _may_run_over(layout) else []), "Total"]
    named = width * 0.27
    cell = (width - named) / (len(columns) + 0.4)
    edges = [named + cell * n for n in range(len(columns))] + [width]
    part.text("Round", (0, top), SMALL.sized(6.4), SOFT_INK)
    for name, left, right in zip(columns, edges, edges[1:], strict=False):
        part.text_in(name, Box(left, top, right, top + 7.6), SMALL.sized(6.4), SOFT_INK)
    top += 9.5
    for side in layout.sides[:8]:
        colour = side_style(layout, side).text if layout.colours or layout.fighters else INK
        font = fitted(side, STRONG, named - 4, 5.5)
        part.text(side, (0, top + 8.5 - font.height / 2), font, colour, width=named - 4)
        for left, right in pairwise(edges):
            last = right == width
            part.rectangle(Box(left, top, right, top + 17), Style(INK, width=1.0 if last else 0.4))
        top += 17
    part.height = top + 6
    return part


def _may_run_over(layout: Layout) -> bool:
    return layout.scenario.rounds is None or not layout.game.fixed_rounds

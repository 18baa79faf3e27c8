"""The legend: in rows under a diagram, or in a column on a card."""

from geometry import Point
from plots.canvas.page import Box, Frame, Page
from plots.canvas.text import Font, width_of, wrap
from plots.diagrams.diagram import Diagram, KeyEntry

_KEY_FONT = Font(6.8)


def legend_height(diagram: Diagram, width: float) -> float:
    return len(_legend_rows(diagram, width)) * 13.0


def draw_legend(page: Page, diagram: Diagram, at: Point, width: float) -> float:
    """Rows of symbols and their meanings. Returns how far down the page they end."""
    y = at[1]
    for row in _legend_rows(diagram, width):
        x = at[0] + (width - sum(wide for _, wide in row) + 9) / 2
        for entry, wide in row:
            _draw_symbol(page, entry, Frame(x + 6.5, y + 6.5, 4.6))
            page.text(entry.text, (x + 16, y + 2.4), _KEY_FONT, width=wide - 24)
            x += wide
        y += 13
    return y


def _legend_rows(diagram: Diagram, width: float) -> list[list[tuple[KeyEntry, float]]]:
    rows: list[list[tuple[KeyEntry, float]]] = []
    for entry in list(diagram.legend.values())[:40]:
        wide = min(width_of(entry.text, _KEY_FONT) + 25, width, 240)
        if not rows or sum(taken for _, taken in rows[-1]) + wide > width:
            rows.append([])
        rows[-1].append((entry, wide))
    return rows


def draw_key(page: Page, diagram: Diagram, box: Box) -> None:
    """The legend as a narrow column of small print. What does not fit is left out."""
    font = Font(5.5)
    entries = [(e, wrap(e.text, font, box.width - 10)[:3]) for e in diagram.legend.values()]
    y = (
        box.top
        + max(box.height - sum(len(lines) * font.height + 2.4 for _, lines in entries), 0) / 2
    )
    for entry, lines in entries:
        if y + len(lines) * font.height > box.bottom:
            return
        _draw_symbol(page, entry, Frame(box.left + 4, y + font.height / 2, 2.8))
        for line in lines:
            y = page.text(line, (box.left + 10, y), font).bottom
        y += 2.4


def _draw_symbol(page: Page, entry: KeyEntry, frame: Frame) -> None:
    for symbol, style, share in entry.layers:
        page.shape(frame._replace(scale=frame.scale * share).geometry(symbol), style)

"""The legend: in rows under a diagram, or in a column on a card."""

from geometry import Point
from plots.canvas.page import Box, Frame, Page
from plots.canvas.text import Font, width_of, wrap
from plots.diagrams.diagram import Diagram, KeyEntry

_KEY_FONT = Font(7)
_COLUMN_FONT = Font(5.5)
_ROW = 11.5
_KEY_GAP = 1.2


def legend_height(diagram: Diagram, width: float) -> float:
    return (
        len(_legend_rows(diagram, width)) * _ROW
        + len(_note_lines(diagram, width)) * _KEY_FONT.height
    )


def draw_legend(page: Page, diagram: Diagram, at: Point, width: float) -> float:
    """Rows of symbols and their meanings. Returns how far down the page they end."""
    y = at[1]
    for row in _legend_rows(diagram, width):
        x = at[0] + (width - sum(wide for _, wide in row) + 9) / 2
        for entry, wide in row:
            _draw_symbol(page, entry, Frame(x + 6, y + _ROW / 2, 4.2))
            left = 14 if entry.layers else 0
            page.text(entry.text, (x + left, y + 1.6), _KEY_FONT, width=wide - left - 7)
            x += wide
        y += _ROW
    for line in _note_lines(diagram, width):
        y = page.text(line, (at[0] + width / 2, y), _KEY_FONT, align="center").bottom
    return y


def _note_lines(diagram: Diagram, width: float) -> list[str]:
    return wrap(" ".join(diagram.notes), _KEY_FONT, width)


def _legend_rows(diagram: Diagram, width: float) -> list[list[tuple[KeyEntry, float]]]:
    rows: list[list[tuple[KeyEntry, float]]] = []
    for entry in list(diagram.legend.values())[:40]:
        wide = min(width_of(entry.text, _KEY_FONT) + (22 if entry.layers else 10), width)
        if not rows or sum(taken for _, taken in rows[-1]) + wide > width:
            rows.append([])
        rows[-1].append((entry, wide))
    return rows


def key_holds_its_words(diagram: Diagram, box: Box) -> bool:
    """Whether all that is left out of it is the meaning of some symbols."""
    entries = _key_entries(diagram, box)
    last = max((n for n, (entry, _) in enumerate(entries) if not entry.layers), default=0)
    return _key_height(entries[: last + 1]) <= box.height


def draw_key(page: Page, diagram: Diagram, box: Box) -> None:
    """The legend as a narrow column of small print. What does not fit is left out."""
    entries, font = _key_entries(diagram, box), _COLUMN_FONT
    y = box.top + max(box.height - _key_height(entries), 0) / 2
    for entry, lines in entries:
        if y + len(lines) * font.height > box.bottom:
            return
        _draw_symbol(page, entry, Frame(box.left + 4, y + font.height / 2, 2.8))
        for line in lines:
            y = page.text(line, (box.left + _indent_of(entry), y), font).bottom
        y += _KEY_GAP


def _key_entries(diagram: Diagram, box: Box) -> list[tuple[KeyEntry, list[str]]]:
    shown = [*(KeyEntry(note, ()) for note in diagram.notes), *diagram.legend.values()]
    return [(each, wrap(each.text, _COLUMN_FONT, box.width - _indent_of(each))) for each in shown]


def _key_height(entries: list[tuple[KeyEntry, list[str]]]) -> float:
    return sum(len(lines) * _COLUMN_FONT.height + _KEY_GAP for _, lines in entries)


def _indent_of(entry: KeyEntry) -> float:
    return 10.0 if entry.layers else 0.0


def _draw_symbol(page: Page, entry: KeyEntry, frame: Frame) -> None:
    for symbol, style, share in entry.layers:
        page.shape(frame._replace(scale=frame.scale * share).geometry(symbol), style)

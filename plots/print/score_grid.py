"""The grid on which a sheet's battle is scored."""

from collections.abc import Sequence
from typing import NamedTuple

from plots.canvas.look import Look
from plots.canvas.page import Box, Page
from plots.canvas.styles import INK, SOFT_INK, Style
from plots.canvas.text import Font, plain, width_of, wrap
from plots.canvas.titles_and_columns import STRONG, fitted, heading, stacked
from plots.diagrams.deployment import side_style
from plots.print.score_figures import Column, ScoreFigures, score_figures
from scenarios.model import Layout

_LABEL = Font(7)
_FIGURE = Font(8.5)
_ROW = 14.0  # 5 mm, which is enough for a pen
_LEAST_BOX = 12.0
_HEADINGS = 9.5
_GUTTER = 10.0
_LEAST_BLOCK = 200.0  # the width from which sides with several rows stand beside each other
_MOST_NOTE_LINES = 6
_THIN, _THICK = Style(INK, width=0.4), Style(INK, width=1.0)


class _Widths(NamedTuple):
    names: float
    box: float
    total: float
    across: int  # the rounds that fit on a line


def score_grid(layout: Layout, look: Look, width: float) -> Page:
    """A box for each side, round and sidequest, filled in as far as the battle has gone."""
    figures, mono = score_figures(layout), look.black_and_white
    part = Page(width, 0, mono)
    y = part.paste(heading("Score", width, mono), (0, 0))
    # With sidequests each side is a block of rows. Without, all the sides are one block.
    blocks = [(side,) for side in figures.sides] if len(figures.givers) > 1 else [figures.sides]
    across = 2 if len(blocks) > 1 and width >= 2 * _LEAST_BLOCK + _GUTTER else 1
    wide = (width - _GUTTER * (across - 1)) / across
    for start in range(0, len(blocks), across):
        row = [_block(figures, sides, layout, wide, mono) for sides in blocks[start:][:across]]
        y = max(part.paste(each, (n * (wide + _GUTTER), y)) for n, each in enumerate(row)) + 2
    lines = wrap(plain(" ".join(figures.notes)), _LABEL, width)
    lines[_MOST_NOTE_LINES - 1 :] = filter(None, [" ".join(lines[_MOST_NOTE_LINES - 1 :])])
    for line in lines:
        y = part.text(line, (0, y), _LABEL, SOFT_INK, width=width).bottom
    part.height = y + 3
    return part


def _widths(figures: ScoreFigures, width: float) -> _Widths:
    def room_for(texts: Sequence[str], font: Font) -> float:
        return max((width_of(text, font) for text in texts), default=0.0) + 3

    names = room_for(figures.sides, STRONG)
    if len(figures.givers) > 1:
        names = max(names, room_for([giver.name for giver in figures.givers], _LABEL))
    box = max(_LEAST_BOX, room_for([f for box in figures.boxes.values() for f in box], _LABEL))
    total = max(24.0, width / 10, room_for([*figures.totals.values()], STRONG))
    spare = width - total - (box + 2) * len(figures.columns)
    names = max(min(names, max(spare, 46.0), width * 0.45), 28.0)
    fitting = max(int((width - names - total) / box), 1)
    lines = max(-(-len(figures.columns) // fitting), 1)
    across = max(-(-len(figures.columns) // lines), 1)
    if not figures.columns:
        return _Widths(names, 0.0, min(width - names, 90.0), across)
    return _Widths(names, (width - names - total) / across, total, across)


def _block(
    figures: ScoreFigures, sides: Sequence[str], layout: Layout, width: float, mono: bool
) -> Page:
    """Rounds that do not fit go on another line. The total is on the last."""
    widths, lines = _widths(figures, width), []
    starts = range(0, len(figures.columns) or 1, widths.across)
    for start in starts:
        line = Page(width, _HEADINGS, mono)
        columns = figures.columns[start:][: widths.across]
        if len(figures.givers) > 1:
            _draw_side(line, sides[0], layout, Box(0, 0, widths.names - 2, _HEADINGS - 1))
        elif columns:
            line.text("Round", (0, 0), _LABEL, SOFT_INK)
        _draw_headings(line, figures, columns, widths, with_total=start == starts[-1])
        for side in sides:
            rows = _draw_names(line, figures, side, layout, widths.names - 2)
            _draw_boxes(line, figures, side, columns, rows, widths)
            if start == starts[-1]:
                box = _total_box(widths)._replace(top=rows[0].top, bottom=rows[-1].bottom)
                _draw_box(line, box, figures.totals.get(side, ""), _THICK)
            line.height = rows[-1].bottom
        line.height += 0 if start == starts[-1] else 2
        lines.append(line)
    return stacked(lines, width, mono)


def _total_box(widths: _Widths) -> Box:
    left = widths.names + widths.box * widths.across
    return Box(left, 0, left + widths.total, _LABEL.height)


def _draw_headings(
    line: Page, figures: ScoreFigures, columns: Sequence[Column], widths: _Widths, with_total: bool
) -> None:
    for index, column in enumerate(columns):
        middle = widths.names + widths.box * (index + 0.5)
        line.text(column.heading, (middle, 0), _LABEL, SOFT_INK, "center")
    if with_total:
        line.text_in("Total" if figures.adds_up else "Final", _total_box(widths), _LABEL, SOFT_INK)


def _draw_side(line: Page, side: str, layout: Layout, box: Box) -> None:
    colour = side_style(layout, side).text if layout.colours or layout.fighters else INK
    font = fitted(side, STRONG, box.width, _LABEL.size)
    line.text(side, (0, box.middle[1] - font.height / 2), font, colour, width=box.width)


def _draw_names(
    line: Page, figures: ScoreFigures, side: str, layout: Layout, width: float
) -> list[Box]:
    """Returns the room that each of the side's rows takes."""
    top = line.height
    if len(figures.givers) == 1:
        _draw_side(line, side, layout, box := Box(0, top, width, top + _ROW))
        return [box]
    rows = []
    for giver in figures.givers:
        name = plain(giver.name)
        is_one_word_too_long = any(width_of(word, _LABEL) > width for word in name.split()[:1])
        first, *rest = [name] if is_one_word_too_long else wrap(name, _LABEL, width) or [""]
        texts = [first, name.removeprefix(first).strip()] if rest else [first]
        rows.append(Box(0, top, width, top + max(_ROW, len(texts) * _LABEL.height + 0.5)))
        y = rows[-1].middle[1] - len(texts) * _LABEL.height / 2
        for text in texts:
            y = line.text(text, (0, y), _LABEL, width=width).bottom
        top = rows[-1].bottom
    return rows


def _draw_boxes(
    line: Page,
    figures: ScoreFigures,
    side: str,
    columns: Sequence[Column],
    rows: Sequence[Box],
    widths: _Widths,
) -> None:
    for index, column in enumerate(columns):
        left = widths.names + widths.box * index
        texts = figures.boxes.get((side, column), [""] * len(rows))
        spans = rows if len(texts) == len(rows) else [rows[0]._replace(bottom=rows[-1].bottom)]
        for text, span in zip(texts, spans, strict=True):
            _draw_box(line, span._replace(left=left, right=left + widths.box), text, _THIN)


def _draw_box(line: Page, box: Box, text: str, style: Style) -> None:
    line.rectangle(box, style)
    if text:
        font = _FIGURE._replace(bold=style is _THICK)
        line.text_in(text, box, fitted(text, font, box.width - 2, _LABEL.size))

"""The setup sheet: all that a stranger with a tape needs, on one page.

The words take the room that they need and the diagram takes the rest. Only when that would leave
it too small to read, with the words at their smallest, do they run on to another page.
"""

from collections.abc import Iterator
from typing import NamedTuple

from plots.canvas import styles
from plots.canvas.look import Look
from plots.canvas.page import Box, Page
from plots.canvas.titles_and_columns import (
    BODY,
    blank_page,
    draw_title,
    heading,
    in_columns,
    stacked,
    two_column_height,
)
from plots.diagrams.diagram import Diagram
from plots.diagrams.drawing import draw_plan, plan_height
from plots.diagrams.legend import draw_legend, legend_height
from plots.diagrams.setups import listed_diagram
from plots.print.score_grid import score_grid
from plots.print.text_blocks import list_parts, rule_parts
from scenarios.model import Layout
from scenarios.setup.tape_list import TapeListEntry
from scenarios.setup.verdict import judge

_GUTTER = 16.0
_SIDE_COLUMNS = 158.0, 200.0, 250.0  # widths, of which the first that holds the rules is used
_LEAST_PLAN = 215.0
# How far the words shrink, and the height of diagram that is enough to stop them shrinking more.
_SHRINKING = ((1.0, 350.0), (0.92, 310.0), (0.84, 265.0), (0.77, _LEAST_PLAN))


class _Words(NamedTuple):
    """One way to set the words: ``beside`` the diagram, and in two columns ``below`` it."""

    beside: list[Page]
    below: list[Page]  # the rules and score grid, unless they are beside it
    listed: list[Page]

    @property
    def side_width(self) -> float:
        return self.beside[0].width if self.beside else 0.0

    @property
    def height(self) -> float:
        listed = two_column_height(self.listed)
        return two_column_height(self.below) + listed + (18 if listed else 0)


def sheet_pages(layout: Layout, look: Look, stamp: str = "") -> list[Page]:
    """The sheet. ``stamp`` stands beside the title: "Round 2 · Table 5"."""
    diagram, listed = listed_diagram(layout, look)
    page, room = _titled_page(diagram, stamp)
    if not look.rules_only:
        room = room._replace(top=_warn_of_faults(page, room, layout))
    for shrink, enough in _SHRINKING:
        options = list(_ways_to_set(diagram, listed, room, shrink))
        words = max(options, key=lambda option: _plan_box(diagram, option, room).height)
        if (box := _plan_box(diagram, words, room)).height >= enough:
            break
    box = box._replace(bottom=box.top + max(box.height, _LEAST_PLAN))
    draw_plan(page, diagram, box)
    y = draw_legend(page, diagram, (box.left, box.bottom), box.width) + 6
    if words.beside:
        column = stacked(words.beside, words.side_width, page.mono)
        y = max(y, page.paste(column, (room.right - column.width, room.top + 6)))
    pages = [page]
    for title, parts in (("", words.below), ("Place in this order", words.listed)):
        while parts:
            if y + 12 + parts[0].height > room.bottom:
                page, room = _titled_page(diagram, stamp)
                pages.append(page)
                y = room.top + 4
            if title:
                y = page.paste(heading(title, room.width, page.mono), (room.left, y))
            y, parts = _fill_columns(page, room._replace(top=y), parts)
    return pages


def _titled_page(diagram: Diagram, stamp: str) -> tuple[Page, Box]:
    page, room = blank_page(diagram.look)
    stamped = (stamp, styles.BADGE) if stamp else None
    top = draw_title(page, room, diagram.title, diagram.subtitle, stamped)
    return page, room._replace(top=top)


def _warn_of_faults(page: Page, room: Box, layout: Layout) -> float:
    """Nobody should build an illegal table unawares, or spoil a legal one by rounding."""
    report = judge(layout)
    close = [finding for finding in report.findings if finding.close and finding.limit]
    if report.broken:
        text = f"This setup is not legal: {report.broken[0].message}."
    elif close:
        text = f"Measure this one twice: {close[0].message}."
    elif report.to_come:
        text = f"This setup is unfinished. Next, {report.to_come[0]}."
    else:
        return room.top
    font = BODY._replace(bold=True)
    return page.text(text, (room.left, room.top), font, styles.RED, width=room.width).bottom


def _ways_to_set(
    diagram: Diagram, listed: list[TapeListEntry], room: Box, shrink: float
) -> Iterator[_Words]:
    layout, look, half = diagram.layout, diagram.look, (room.width - _GUTTER) / 2
    rows = list(list_parts(listed, layout.game, look, half, 7.4 * shrink))

    def rules(width: float) -> list[Page]:
        sections = rule_parts(layout, look, width, BODY.sized(BODY.size * shrink))
        lines = [
            part
            for section in sections
            for part in (
                [stacked(section, width, look.black_and_white)] if len(section) < 9 else section
            )
        ]
        return [*lines, score_grid(layout, look, width)]

    yield _Words([], rules(half), rows)
    for width in _SIDE_COLUMNS:
        words = _Words(rules(width), [], rows)
        if sum(part.height for part in words.beside) + 8 < room.height - words.height:
            yield words
            return


def _plan_box(diagram: Diagram, words: _Words, room: Box) -> Box:
    width = room.width - (words.side_width + 8 if words.beside else 0)
    spare = room.height - words.height - legend_height(diagram, width) - 8
    height = min(plan_height(diagram, width), spare)
    return Box(room.left, room.top, room.left + width, room.top + height)


def _fill_columns(page: Page, room: Box, parts: list[Page]) -> tuple[float, list[Page]]:
    """Paste what fits in two columns. Returns where they end, and the parts that are left."""
    columns = in_columns(parts, min(two_column_height(parts), room.height))
    half, bottom = (room.width - _GUTTER) / 2, room.top
    for x, column in zip((room.left, room.right - half), columns, strict=False):
        bottom = max(bottom, page.paste(stacked(column, half, page.mono), (x, room.top)))
    return bottom + 2, [part for column in columns[2:] for part in column]

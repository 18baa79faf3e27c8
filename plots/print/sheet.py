"""The setup sheet: both maps, the rules, and all that a stranger with a tape needs.

A page has three columns. The maps take the two on the right, and the words flow round them. Words
never shrink. If they do not fit beside maps of a useful size, each map has a page of its own.
"""

from collections.abc import Iterator
from typing import NamedTuple

from plots.canvas import styles
from plots.canvas.look import Look
from plots.canvas.page import Box, Page
from plots.canvas.titles_and_columns import BODY, blank_page, draw_title, heading, stacked
from plots.diagrams.diagram import Diagram
from plots.diagrams.drawing import draw_plan, plan_height, room_for_each_reading
from plots.diagrams.legend import draw_legend, legend_height
from plots.diagrams.setups import Maps, maps_of
from plots.print.score_grid import score_grid
from plots.print.table_code import code_part
from plots.print.text_blocks import list_parts, rule_parts
from scenarios.model import Layout
from scenarios.setup.verdict import judge

_GUTTER = 11.0
_RULES = BODY.sized(8.8)
_LIST_SIZE = 7.0
_HEADING = 12.0
_SHRINKING = (1.0, 0.94, 0.88, 0.82)  # of a map's height, to make room for the words
_TALLEST_SMALL_MAP, _TALLEST_LARGE_MAP = 290.0, 440.0
_ROOM_A_CORNER = 3000.0  # square points of map, with less than which tags crowd one another


class _Paper(NamedTuple):
    maps: Maps
    stamp: str
    warning: str

    def new_page(self, is_first: bool = False) -> tuple[Page, Box]:
        diagram = self.maps.drawn[0]
        page, room = blank_page(diagram.look)
        stamped = (self.stamp, styles.BADGE) if self.stamp else None
        top = draw_title(page, room, diagram.title, diagram.subtitle, stamped)
        if is_first and self.warning:
            font = BODY._replace(bold=True)
            top = page.paragraph(self.warning[:400], (room.left, top), font, room.width, styles.RED)
        return page, room._replace(top=top + 2)


def sheet_pages(layout: Layout, look: Look, stamp: str = "") -> list[Page]:
    """The sheet. ``stamp`` stands beside the title: "Round 2 · Table 5"."""
    maps = maps_of(layout, look)
    paper = _Paper(maps, stamp, "" if look.rules_only else _warning(layout))
    page, room = paper.new_page(is_first=True)
    width = _columns(room)[0].width
    rules = [line for section in rule_parts(maps.layout, look, width, _RULES) for line in section]
    rules.append(score_grid(maps.layout, look, width))
    code = code_part(maps.layout, look, width) if look.site else None
    if code and code.width <= width + 0.01:
        rules.append(code)
    rows = list(list_parts(maps.listed, layout.game, look, width, _LIST_SIZE))
    if rows:
        rows[0] = stacked(
            [heading("Place in this order", width, page.mono), rows[0]], width, page.mono
        )

    if not (maps.mission and maps.terrain):
        pages = _under_a_large_map(paper, page, room, maps.drawn[0], rules + rows)
    elif _on_one_page(page, room, maps, rules + rows):
        pages = [page]
    else:
        pages = _under_a_large_map(paper, page, room, maps.mission, rules)
        pages += _under_a_large_map(paper, *paper.new_page(), maps.terrain, rows)
    return _with_a_wide_part(paper, pages, code) if code and code is not rules[-1] else pages


def _with_a_wide_part(paper: _Paper, pages: list[Page], part: Page) -> list[Page]:
    """Under the words of the first page that has room, or else on a new one."""
    spare, room = paper.new_page()
    for page in pages:
        top = max(words.box.bottom for words in page.words if words.box.top < room.bottom) + 22
        if top + part.height <= room.bottom:
            page.paste(part, (room.left, top))
            return pages
    spare.paste(part, (room.left, room.top))
    return [*pages, spare]


def _warning(layout: Layout) -> str:
    """Nobody should build an illegal table unawares, or spoil a legal one by rounding."""
    report = judge(layout)
    close = [finding for finding in report.findings if finding.close and finding.limit]
    if report.broken:
        return f"This setup is not legal: {report.broken[0].message}."
    if close:
        return f"Measure this one twice: {close[0].message}."
    return f"This setup is unfinished. Next, {report.to_come[0]}." if report.to_come else ""


def _columns(room: Box) -> list[Box]:
    width = (room.width - 2 * _GUTTER) / 3
    lefts = (room.left + n * (width + _GUTTER) for n in range(3))
    return [room._replace(left=left, right=left + width) for left in lefts]


def _on_one_page(page: Page, room: Box, maps: Maps, parts: list[Page]) -> bool:
    """Draws it, if it fits."""
    left, middle, right = _columns(room)
    beside = room._replace(left=middle.left)
    natural = min(plan_height(maps.drawn[0], beside.width), _TALLEST_SMALL_MAP)
    around = sum(_HEADING + legend_height(each, beside.width) + 6 for each in maps.drawn)
    for share in _SHRINKING:
        box = Box(0, 0, beside.width, natural * share)
        if room_for_each_reading(maps.drawn[-1], box) < _ROOM_A_CORNER:
            return False
        bottom = room.top + 2 * natural * share + around
        columns = [left, middle._replace(top=bottom), right._replace(top=bottom)]
        places = list(_places(parts, columns))
        if len(places) == len(parts) and bottom <= room.bottom:
            for diagram in maps.drawn:
                beside = beside._replace(
                    top=_draw_map(page, beside, diagram, maps, natural * share)
                )
            for part, at in zip(parts, places, strict=True):
                page.paste(part, at)
            return True
    return False


def _under_a_large_map(
    paper: _Paper, page: Page, room: Box, diagram: Diagram, parts: list[Page]
) -> list[Page]:
    natural = min(plan_height(diagram, room.width), _TALLEST_LARGE_MAP)
    around = _HEADING + legend_height(diagram, room.width) + 6

    def holds_all(height: float) -> bool:
        columns = _columns(room._replace(top=room.top + height + around))
        return len(list(_places(parts, columns))) == len(parts)

    heights = (natural * share for share in (*_SHRINKING, 0.75, 0.68))
    height = next(filter(holds_all, heights), natural)
    room = room._replace(top=_draw_map(page, room, diagram, paper.maps, height))
    pages = [page]
    while True:
        places = list(_places(parts, _columns(_balanced(room, parts))))
        if not places and parts and len(pages) > 1:  # it is taller than a page
            places = [(room.left, room.top)]
        for part, at in zip(parts, places, strict=False):
            page.paste(part, at)
        if not (parts := parts[len(places) :]):
            return pages
        page, room = paper.new_page()
        pages.append(page)


def _balanced(room: Box, parts: list[Page]) -> Box:
    """No taller than the parts need, so that they spread over all the columns."""
    least = sum(part.height for part in parts) / 3
    for height in range(int(least), int(room.height), 8):
        short = room._replace(bottom=room.top + height)
        if len(list(_places(parts, _columns(short)))) == len(parts):
            return short
    return room


def _places(parts: list[Page], columns: list[Box]) -> Iterator[tuple[float, float]]:
    """Where each part goes, in order, until one has no room."""
    column, *later = columns
    y = column.top
    for part in parts:
        while y + part.height > column.bottom:
            if not later:
                return
            column, *later = later
            y = column.top
        yield column.left, y
        y += part.height


def _draw_map(page: Page, room: Box, diagram: Diagram, maps: Maps, height: float) -> float:
    """With its heading and legend. Returns where they end."""
    title = "Mission" if diagram is maps.mission else "Terrain"
    page.paste(heading(title, room.width, page.mono), (room.left, room.top))
    box = room._replace(top=room.top + _HEADING, bottom=room.top + _HEADING + height)
    draw_plan(page, diagram, box)
    return draw_legend(page, diagram, (box.left, box.bottom), box.width) + 6

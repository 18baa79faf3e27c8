"""The players' handout: the day's schedule, then a page for each battleplan."""

from collections.abc import Iterator
from dataclasses import replace

from plots.canvas import styles
from plots.canvas.look import Look
from plots.canvas.page import Box, Page
from plots.canvas.titles_and_columns import (
    BODY,
    blank_page,
    draw_title,
    in_columns,
    stacked,
    two_column_height,
)
from plots.diagrams.drawing import draw_plan, plan_height
from plots.diagrams.legend import draw_legend, legend_height
from plots.diagrams.setups import mission_diagram
from plots.print.handout_schedule import schedule_pages
from plots.print.page_spool import PageSpool
from plots.print.text_blocks import rule_parts
from scenarios.setup.unpublished import deployment_words
from scenarios.tournaments.battleplans import Battleplan, battleplans_of
from scenarios.tournaments.planning import Schedule

_GUTTER = 18.0
_LEAST_MAP = 230.0
# The type is made smaller only to leave the map this much height.
_GOOD_MAP = 330.0
_SIZES = 11.5, 10.5, BODY.size


def handout_pages(plan: Schedule, look: Look, spool: PageSpool) -> tuple[Iterator[Page], int]:
    """The pages, and how many there are. Most of them wait in the ``spool``."""
    battleplans, starts = battleplans_of(plan, look.rules_only), []
    for battleplan in battleplans:
        starts.append(len(spool))
        spool.add(battleplan_pages(battleplan, look))

    def schedule(first: int) -> list[Page]:
        numbers = [first + start for start in starts]
        return schedule_pages(plan, look, list(zip(battleplans, numbers, strict=True)))

    front = schedule(2)
    if len(front) > 1:  # it takes the same room whatever its numbers are
        front = schedule(len(front) + 1)
    return spool.after(front), len(front) + len(spool)


def battleplan_pages(battleplan: Battleplan, look: Look) -> list[Page]:
    """One page, unless the rules are too long for it even under the smallest map."""
    diagram = mission_diagram(battleplan.pinned, replace(look, rules_only=True))
    page, room = _titled_page(battleplan, look)
    half, spare = (room.width - _GUTTER) / 2, room.height - legend_height(diagram, room.width) - 14
    for size in _SIZES:
        parts = _rules(battleplan, look, half, size)
        if (left := spare - two_column_height(parts)) >= _GOOD_MAP:
            break
    height = min(plan_height(diagram, room.width), max(left, _LEAST_MAP))
    box = room._replace(bottom=room.top + height)
    draw_plan(page, diagram, box)
    room = room._replace(top=draw_legend(page, diagram, (box.left, box.bottom), box.width) + 12)
    pages = [page]
    while True:
        columns = in_columns(parts, min(two_column_height(parts), room.height))
        for x, column in zip((room.left, room.right - half), columns, strict=False):
            page.paste(stacked(column, half, page.mono), (x, room.top))
        if not (parts := [part for column in columns[2:] for part in column]):
            return pages
        page, room = _titled_page(battleplan, look)
        pages.append(page)


def _titled_page(battleplan: Battleplan, look: Look) -> tuple[Page, Box]:
    layout = battleplan.layout
    is_short = len(battleplan.place) <= len("Rounds 10, 11 and 12")
    facts = [
        layout.scenario.name if layout.title != layout.scenario.name else "",
        layout.game.title,
        layout.scenario.pack or "",
        deployment_words(layout),
        "" if is_short else battleplan.place,
    ]
    page, room = blank_page(look)
    stamp = (battleplan.place, styles.BADGE) if is_short else None
    top = draw_title(page, room, layout.title, " · ".join(filter(None, facts)), stamp)
    return page, room._replace(top=top)


def _rules(battleplan: Battleplan, look: Look, width: float, size: float) -> list[Page]:
    """The parts to share between two columns. A short section is never parted."""
    layout = battleplan.layout
    notes = "\n".join(filter(None, [*battleplan.notes, layout.notes]))
    sections = rule_parts(replace(layout, notes=notes), look, width, BODY.sized(size))
    return [
        part
        for lines in sections
        for part in ([stacked(lines, width, look.black_and_white)] if len(lines) < 12 else lines)
    ]

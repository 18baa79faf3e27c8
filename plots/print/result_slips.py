"""Result slips: one for each battle, four to a page, parted by straight cuts."""

from collections.abc import Iterator

from plots.canvas import styles
from plots.canvas.look import Look
from plots.canvas.page import Box, Page
from plots.canvas.styles import BRASS, INK, SOFT_INK, Style
from plots.canvas.text import Font
from plots.canvas.titles_and_columns import SMALL, blank_page, fitted
from scenarios.board import Game
from scenarios.tournaments.planning import Match, Schedule

_MOST_SIDES_AT_FOUR_A_PAGE = 8
_SMALLEST = Font(7)
_GAP = 11.0  # between a slip and the cut
_CUT = Style(SOFT_INK, width=0.5, dash=styles.DASHED)
_GRID = Style(INK, width=0.6)
_RESULTS = ("Win", "Draw", "Loss")
_TAKEN_DOWN = "Points taken down"
# Each column's heading and its share of the width.
_COLUMNS = {
    "Player's name": 0.335,
    "Result": 0.235,
    "Victory points": 0.15,
    _TAKEN_DOWN: 0.18,
    "Initials": 0.1,
}


def slips_a_page(plan: Schedule) -> int:
    """Many players need taller slips, since their rows cannot shrink."""
    sides = max(len(match.layout.sides) for match in plan.matches)
    return 4 if sides <= _MOST_SIDES_AT_FOUR_A_PAGE else 2


def slip_pages(plan: Schedule, look: Look) -> Iterator[Page]:
    count = slips_a_page(plan)
    for start in range(0, len(plan.matches), count):
        page, room = blank_page(look)
        # Every page is cut in the same places, so that a stack can go under a guillotine.
        step = (room.height + _GAP - 4) / count
        for index, match in enumerate(plan.matches[start : start + count]):
            top = room.top + index * step
            cut = top + step - _GAP
            _draw_slip(page, room._replace(top=top, bottom=cut - _GAP), match, plan)
            page.line([(room.left / 2, cut), (room.right + room.left / 2, cut)], _CUT)
        yield page


def _draw_slip(page: Page, room: Box, match: Match, plan: Schedule) -> None:
    layout = match.layout
    stamp = Box(room.right - 150, room.top + 3, room.right, room.top + 24)
    page.rectangle(stamp, styles.BADGE, 3)
    page.text_in(match.place, stamp.inset(4), Font(11, bold=True), styles.BADGE.text)
    width = room.width - stamp.width - 10
    title = Font(17, bold=True, serif=True)
    font = fitted(match.layout.title, title, width, 11)
    y = room.top + title.height
    page.text(match.layout.title, (room.left, y - font.height), font, width=width)
    played = layout.deployment.title if layout.deployment else None
    facts = " · ".join(filter(None, ["Result slip", played, plan.tournament.name]))
    y = page.text(facts, (room.left, y), SMALL, SOFT_INK, width=width).bottom
    page.line([(room.left, y + 4), (room.right, y + 4)], Style(INK, width=1.1))
    page.line([(room.left, y + 6.2), (room.right, y + 6.2)], Style(BRASS, width=0.5))
    if _counts_points(layout.game):
        note = f"{_TAKEN_DOWN}: the points values of the enemy fighters that this player took down."
        page.text(note, (room.left, room.bottom - _SMALLEST.height), _SMALLEST, SOFT_INK)
    _draw_grid(page, room._replace(top=y + 11, bottom=room.bottom - 11), match)


def _counts_points(game: Game) -> bool:
    """A user's game may have no points values at all."""
    return game.is_built_in or game.warband is not None


def _draw_grid(page: Page, room: Box, match: Match) -> None:
    layout = match.layout
    colours = {side: layout.game.colour_name(colour) for colour, side in layout.colours.items()}
    sides, top = layout.sides, room.top + 13
    height = (room.bottom - top) / len(sides)
    left = room.left
    for column, (name, share) in enumerate(_COLUMNS.items()):
        right = left + share * room.width
        is_unused = name == _TAKEN_DOWN and not _counts_points(layout.game)
        page.text_in(
            "Tie-break" if is_unused else name,
            Box(left, room.top, right, top),
            Font(7.4, bold=True),
        )
        for row, side in enumerate(sides):
            cell = Box(left, top + row * height, right, top + (row + 1) * height)
            page.rectangle(cell, _GRID)
            if name == "Result":
                _draw_ticks(page, cell)
            elif column == 0:
                label = " · ".join(filter(None, [side.replace("-", " "), colours.get(side)]))
                at = cell.left + 4, cell.top + min(3, (height - _SMALLEST.height) / 2)
                label = label[:1].upper() + label[1:]
                page.text(label, at, _SMALLEST, SOFT_INK, width=cell.width - 8)
        left = right


def _draw_ticks(page: Page, cell: Box) -> None:
    size, (_, y) = min(9.0, cell.height - 2), cell.middle
    font, step = SMALL, (cell.width - 8) / len(_RESULTS)
    for index, result in enumerate(_RESULTS):
        x = cell.left + 7 + index * step
        page.rectangle(Box(x, y - size / 2, x + size, y + size / 2), _GRID)
        page.text(result, (x + size + 3, y - font.height / 2), font)

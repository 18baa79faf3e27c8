"""The handout's first page: when each round is, what it plays, and where the app is."""

from collections.abc import Iterator, Sequence

from plots.canvas import styles
from plots.canvas.look import Look
from plots.canvas.page import Box, Frame, Page
from plots.canvas.qr_code import MARGIN, qr_shape
from plots.canvas.styles import BLACK, INK, SOFT_INK
from plots.canvas.text import Font, plain, width_of, wrap
from plots.canvas.titles_and_columns import (
    BODY,
    STRONG,
    blank_page,
    draw_title,
    sections_on_pages,
    stacked,
)
from scenarios.model.timetable import Break, Slot
from scenarios.setup.unpublished import deployment_words
from scenarios.text import counted, listing, numbered
from scenarios.tournaments.battleplans import Battleplan
from scenarios.tournaments.planning import Schedule

Numbered = Sequence[tuple[Battleplan, int]]  # each with its page

_TEXT = BODY.sized(11)
_TIME = Font(9.5, bold=True)
_NAME = Font(13, bold=True, serif=True)
_DETAIL = Font(8.4)
_BADGE_WIDTH = 58.0
_PAGE_WIDTH = 50.0
_CODE = 76.0  # the side of the QR code with its margin


def schedule_pages(plan: Schedule, look: Look, battleplans: Numbered) -> list[Page]:
    _, room = _titled_page(plan, look)
    width, mono = room.width, look.black_and_white
    sections = {
        "Schedule": list(_schedule(plan, battleplans, width, mono)),
        "From the organiser": list(_lines(plan.tournament.notes or "", _TEXT, 0, width, mono)),
        "At your table": list(_advice(look, width)),
    }
    return sections_on_pages(sections, lambda: _titled_page(plan, look))


def _titled_page(plan: Schedule, look: Look) -> tuple[Page, Box]:
    tournament = plan.tournament
    facts = [
        "Players' pack" if tournament.name else "",
        tournament.date or "",
        listing(dict.fromkeys(match.layout.game.name for match in plan.matches)),
        counted(len(tournament.rounds), "round"),
        "Matched play" if tournament.matched else "",
    ]
    page, room = blank_page(look)
    title = tournament.name or "Players' pack"
    return page, room._replace(top=draw_title(page, room, title, " · ".join(filter(None, facts))))


def _schedule(plan: Schedule, battleplans: Numbered, width: float, mono: bool) -> Iterator[Page]:
    order = plan.tournament.order_of_play
    indent = max(width_of(slot.hours, _TIME) for slot, _ in order)
    indent += 12 if indent else 0
    day = plan.tournament.date if len({slot.date for slot, _ in order}) == 1 else None
    for slot, what in order:
        if isinstance(what, Break):
            lines = list(_lines(what.name, _TEXT, indent, width, mono))
        else:
            lines = list(_round(plan, what, battleplans, indent, width, mono))
        first = [Page(width, 5), _with_hours(lines[0], slot)]
        if slot.date and slot.date != day:
            first = [Page(width, 7), *_lines(slot.date[:200], _NAME, 0, width, mono), *first]
        day = slot.date or day
        rule = Page(width, 5, mono)
        rule.line([(0, 5), (width, 5)], styles.RULE)
        lines = [stacked(first, width, mono), *lines[1:], rule]
        yield from [stacked(lines, width, mono)] if len(lines) < 12 else lines


def _with_hours(line: Page, slot: Slot) -> Page:
    part = Page(line.width, line.height, line.mono)
    part.text(slot.hours, (0, (line.height - _TIME.height) / 2), _TIME)
    part.paste(line, (0, 0))
    return part


def _round(
    plan: Schedule, number: int, battleplans: Numbered, indent: float, width: float, mono: bool
) -> Iterator[Page]:
    left = indent + _BADGE_WIDTH + 9
    played = [
        (matches, page)
        for battleplan, page in battleplans
        if (matches := [match for match in battleplan.matches if match.round == number])
    ]
    for index, (matches, page) in enumerate(played):
        layout, line = matches[0].layout, Page(width, _NAME.height + 1, mono)
        if not index:
            badge = Box(indent, 0.5, indent + _BADGE_WIDTH, 15)
            line.rectangle(badge, styles.BADGE, 3)
            line.text_in(f"Round {number}", badge, STRONG.sized(8), styles.BADGE.text)
        title = layout.title if len({m.layout.title for m in matches}) == 1 else None
        line.text(title or layout.scenario.name, (left, 0), _NAME, width=width - left - _PAGE_WIDTH)
        line.text(f"page {page}", (width, 3.5), _DETAIL, INK, "right")
        yield line
        sidequests = dict.fromkeys(s.name for m in matches for s in m.layout.scenario.sidequests)
        facts = [
            numbered("Table", [match.table for match in matches]) if len(played) > 1 else "",
            deployment_words(layout),
            f"With {listing(sidequests)}" if sidequests else "",
        ]
        yield from _lines(" · ".join(filter(None, facts)), _DETAIL, left, width, mono, SOFT_INK)
    yield from _lines(plan.tournament.rounds[number - 1].notes or "", BODY, left, width, mono)


def _advice(look: Look, width: float) -> Iterator[Page]:
    mono = look.black_and_white
    said = (
        "The maps here show no terrain. The sheet at your table has it, with anything else that "
        "differs from table to table."
    )
    yield from _lines(said, _TEXT, 0, width, mono)
    if look.site:
        part = Page(width, _CODE + 6, mono)
        _draw_code(part, look.site, Box(0, 6, _CODE, 6 + _CODE))
        left = _CODE + 8
        said = (
            "Open the app before the day, and wait until it says that it needs no signal. "
            "The code on each sheet opens that table in it."
        )
        y = part.paragraph(said, (left, 14), _TEXT, width - left) + 3
        y = part.paragraph(plain(look.site), (left, y), _TIME, width - left)
        part.height = max(part.height, y)
        yield part


def _draw_code(part: Page, address: str, box: Box) -> None:
    code = qr_shape(address)
    side = box.width / (code.bounds[2] + 2 * MARGIN)
    frame = Frame(box.left + MARGIN * side, box.top + MARGIN * side, side)
    part.shape(frame.geometry(code), styles.solid(BLACK))


def _lines(
    text: str, font: Font, indent: float, width: float, mono: bool, colour: str = INK
) -> Iterator[Page]:
    """Wrapped text, a part to a line."""
    for line in wrap(text, font, width - indent):
        part = Page(width, font.height + 1, mono)
        part.text(line, (indent, 0), font, colour)
        yield part

"""A pack's first page: what each round plays, where to find it, and what each table needs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from geometry import Point
from plots.canvas import styles
from plots.canvas.look import Look
from plots.canvas.page import Box, Page
from plots.canvas.styles import INK, SOFT_INK, Style
from plots.canvas.text import Font, wrap
from plots.canvas.titles_and_columns import (
    BODY,
    SMALL,
    STRONG,
    blank_page,
    draw_title,
    sections_on_pages,
    stacked,
)
from scenarios.text import counted, listing
from scenarios.tournaments.planning import Schedule

_INDENT = 66.0
_ACROSS = 4
_GUTTER = 18.0
_NAME = Font(13, bold=True, serif=True)
_ENTRY = Font(8.4)
_LEADER = Style(SOFT_INK, width=0.7, dash=styles.DOTTED)


class PageNumbers(NamedTuple):
    sheets: list[int]  # for each of the plan's battles
    cards: range
    slips: list[int]


def contents_pages(plan: Schedule, look: Look, numbers: PageNumbers) -> list[Page]:
    page, room = _titled_page(plan, look)
    width, mono = room.width, page.mono
    sections = {
        "From the organiser": list(_lines(plan.tournament.notes or "", width, mono)),
        "Contents": list(_contents(plan, numbers, width, mono)),
        "Terrain to bring": list(_terrain(plan, width, mono)),
        "Before the day": [p for note in _advice(plan) for p in _lines(note, width, mono, "•")],
    }
    return sections_on_pages(sections, lambda: _titled_page(plan, look))


def _titled_page(plan: Schedule, look: Look) -> tuple[Page, Box]:
    tournament = plan.tournament
    facts = [
        listing(dict.fromkeys(match.layout.game.name for match in plan.matches)),
        f"{counted(len(tournament.rounds), 'round')} on {counted(len(tournament.tables), 'table')}",
        "Matched play" if tournament.matched else "",
        "" if plan.seed is None else f"Seed {plan.seed}",
    ]
    page, room = blank_page(look)
    top = draw_title(page, room, plan.title, " · ".join(filter(None, facts)))
    return page, room._replace(top=top)


def _contents(plan: Schedule, numbers: PageNumbers, width: float, mono: bool) -> Iterator[Page]:
    tables = len(plan.tournament.tables)
    for start in range(0, len(plan.matches), tables):
        matches = plan.matches[start : start + tables]
        titles = listing(dict.fromkeys(m.layout.name or m.layout.scenario.title for m in matches))
        maps = dict.fromkeys(b.layout.deployment.title for b in matches if b.layout.deployment)
        sheets, slips = numbers.sheets[start:][:tables], numbers.slips[start:][:tables]
        top = _row(f"Round {matches[0].round}", titles, listing(maps), _span(sheets), width, mono)
        entries = [(f"Table {b.table}", str(n)) for b, n in zip(matches, sheets, strict=True)]
        entries = [*entries, ("Result slips", _span(slips))] if tables > 1 else []
        rows = [
            _entries(entries[n:][:_ACROSS], width, mono) for n in range(0, len(entries), _ACROSS)
        ]
        yield stacked([top, *rows[:1]], width, mono)
        yield from rows[1:]
        yield Page(width, 7 if rows else 0)
    if numbers.cards:
        yield _row("To cut", "Cards", "", _span(numbers.cards), width, mono)
    yield _row("To cut", "Result slips", "", _span(numbers.slips), width, mono)


def _span(numbers: Sequence[int]) -> str:
    return "–".join(map(str, dict.fromkeys((numbers[0], numbers[-1]))))


def _row(badge: str, name: str, detail: str, pages: str, width: float, mono: bool) -> Page:
    part = Page(width, 21, mono)
    box = Box(0, 3, _INDENT - 8, 17.5)
    part.rectangle(box, styles.BADGE, 3)
    part.text_in(badge, box, STRONG.sized(8), styles.BADGE.text)
    end = part.text(name, (_INDENT, 2.6), _NAME, width=width * 0.52).right
    if detail:
        end = part.text(detail, (end + 8, 6), _ENTRY, SOFT_INK, width=width - end - 80).right
    _lead_to(part, (end, 6), width, pages)
    return part


def _entries(entries: list[tuple[str, str]], width: float, mono: bool) -> Page:
    part = Page(width, 13, mono)
    step = (width - _INDENT + _GUTTER) / _ACROSS
    for index, (name, pages) in enumerate(entries):
        x = _INDENT + index * step
        _lead_to(part, (part.text(name, (x, 1), _ENTRY).right, 1), x + step - _GUTTER, pages)
    return part


def _lead_to(part: Page, start: Point, right: float, pages: str) -> None:
    """A row of dots that ends in a page number."""
    x, y = start
    number = part.text(pages, (right, y), _ENTRY._replace(bold=True), INK, "right")
    if number.left - x > 10:
        part.line([(x + 4, y + 7.6), (number.left - 3, y + 7.6)], _LEADER)


def _terrain(plan: Schedule, width: float, mono: bool) -> Iterator[Page]:
    """For each table, enough of each piece for any of its rounds."""
    for number, table in enumerate(plan.tournament.tables, 1):
        pieces = Counter[str]()
        for match in plan.on_table(number):
            pieces |= Counter(feature.name or feature.id for feature in match.layout.terrain)
        if pieces:
            listed = ", ".join(f"{n} × {name}" for name, n in sorted(pieces.items()))
            text = f"{table.name}: {listed}" if table.name else listed
            lines = list(_lines(text, width, mono, f"Table {number}", _INDENT))
            yield from [stacked(lines, width, mono)] if len(lines) < 9 else lines


def _advice(plan: Schedule) -> Iterator[str]:
    yield from plan.notes
    days = [plan.on_table(number) for number in range(1, len(plan.tournament.tables) + 1)]
    stays = all(match.layout.terrain == day[0].layout.terrain for day in days for match in day)
    if stays and len(days[0]) > 1 and days[0][0].layout.terrain:
        yield (
            "Build each table from its round 1 sheet. The terrain stays all day: between rounds, "
            "hand out the next sheet and change only the markers."
        )
    name = plan.file_name(plan.matches[0])
    yield (
        "Every layout is saved in the folder beside this file. To settle a dispute, give one to "
        f"Inchwise: inchwise check {name}"
    )


def _lines(
    text: str, width: float, mono: bool, mark: str = "", indent: float = 0
) -> Iterator[Page]:
    """Wrapped text, a part to a line, with a mark before the first."""
    indent = indent or (10 if mark else 0)
    lines = wrap(text, BODY, width - indent)
    for index, line in enumerate(lines, 1):
        part = Page(width, BODY.height + (3.5 if index == len(lines) else 0), mono)
        part.text(mark if index == 1 else "", (0, 1), SMALL._replace(size=8, bold=True))
        part.text(line, (indent, 0), BODY)
        yield part

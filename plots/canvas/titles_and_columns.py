"""What every printed page shares: its title, its footer, its headings and its columns."""

from collections.abc import Callable, Mapping, Sequence

import shapely

from plots.canvas.look import Look
from plots.canvas.page import POINTS_PER_MM, Box, Page
from plots.canvas.styles import BRASS, INK, SOFT_INK, Style
from plots.canvas.text import Font, plain, width_of, wrap

MARGIN = 12 * POINTS_PER_MM
SMALLEST = 7.0  # points, of any word on a full page
TITLE = Font(25, bold=True, serif=True)
BODY = Font(9.6, serif=True)
SMALL = Font(7.4)
STRONG = Font(7.4, bold=True)
UNOFFICIAL = (
    "Made with Inchwise: unofficial wording and rulings. The games belong to their publishers."
)


def blank_page(look: Look) -> tuple[Page, Box]:
    """A page of the chosen paper with its footer, and the room that is left on it."""
    width, height = look.paper_size
    page, font = Page(width, height, look.black_and_white), Font(SMALLEST)
    y = height - MARGIN - font.height
    page.text(UNOFFICIAL, (MARGIN, y), font, SOFT_INK)
    return page, Box(MARGIN, MARGIN, width - MARGIN, y - 6)


def draw_title(
    page: Page, room: Box, title: str, subtitle: str = "", stamp: tuple[str, Style] | None = None
) -> float:
    """A title over a double rule, with a ``stamp`` at its right. Returns where it ends."""
    width = room.width
    if stamp:
        (text, style), font = stamp, Font(11, bold=True)
        wide = min(width_of(text, font) + 16, width / 2.2)
        box = Box(room.right - wide, room.top + 4, room.right, room.top + 25)
        page.rectangle(box, style, 3)
        page.text_in(text, box.inset(4), font, style.text)
        width -= wide + 10
    font = fitted(title, TITLE, width, 13)
    if width_of(title, font) > width:
        font = font.sized(10.5)
    lines = wrap(plain(title), font, width)
    lines[3:] = [" ".join(lines[3:])] if lines[3:] else []
    y = room.top + max(TITLE.height - len(lines) * font.height, 0)
    for line in lines:
        y = page.text(line, (room.left, y), font, width=width).bottom
    small = fitted(subtitle, SMALL.sized(8), room.width, SMALLEST)
    y = max(page.paragraph(subtitle[:400], (room.left, y), small, room.width, SOFT_INK), y + 9) + 4
    page.line([(room.left, y), (room.right, y)], Style(INK, width=1.1))
    page.line([(room.left, y + 2.2), (room.right, y + 2.2)], Style(BRASS, width=0.5))
    return y + 7


def fitted(text: str, font: Font, width: float, smallest: float) -> Font:
    """The font, made smaller if that lets the text fit."""
    size = font.size * width / (width_of(text, font) + 0.5)
    return font.sized(min(font.size, max(size, smallest)))


def heading(text: str, width: float, mono: bool, size: float = 7.4) -> Page:
    """A part of a page: a heading in capitals with a rule after it."""
    font = Font(size, bold=True)
    part = Page(width, font.height + size * 0.35, mono)
    box = part.text(text.upper(), (0, 0), font, "#7c5c16", width=width - 6)
    part.line([(box.right + 5, box.middle[1]), (width, box.middle[1])], Style(BRASS, width=0.5))
    return part


def stacked(parts: Sequence[Page], width: float, mono: bool) -> Page:
    """The parts, one under another."""
    whole = Page(width, 0, mono)
    for part in parts:
        whole.height = whole.paste(part, (0, whole.height))
    return whole


def in_columns(parts: Sequence[Page], height: float) -> list[list[Page]]:
    """The parts in order, in as many columns of that height as they need."""
    columns: list[list[Page]] = []
    used = height
    for part in parts:
        if not columns or used + part.height > height + 1e-6:
            columns.append([])
            used = 0.0
        columns[-1].append(part)
        used += part.height
    return columns


def sections_on_pages(
    sections: Mapping[str, list[Page]], new_page: Callable[[], tuple[Page, Box]]
) -> list[Page]:
    """Each that has lines, under its heading, in one column on as many pages as they need."""
    page, room = new_page()
    width, mono, parts, pages = room.width, page.mono, list[Page](), []
    for title, lines in sections.items():
        if lines:  # a heading stays with its first line
            head = [Page(width, 12), heading(title, width, mono), Page(width, 2), lines[0]]
            parts += [stacked(head, width, mono), *lines[1:]]
    for column in in_columns(parts, room.height):
        page, _ = new_page()
        page.paste(stacked(column, width, mono), (room.left, room.top))
        pages.append(page)
    return pages


def two_column_height(parts: Sequence[Page]) -> float:
    """The least height at which the parts fit in two columns."""
    total, first, best = sum(part.height for part in parts), 0.0, float("inf")
    for part in parts:
        first += part.height
        best = min(best, max(first, total - first))
    return best if parts else 0.0


def draw_cut_marks(page: Page, boxes: Sequence[Box]) -> None:
    """Marks in the margin, in line with every side of boxes that stand in a grid."""
    across = sorted({round(x, 3) for box in boxes for x in (box.left, box.right)})
    down = sorted({round(y, 3) for box in boxes for y in (box.top, box.bottom)})
    marks = [
        *([(x, y + way * 3), (x, y + way * 14)] for x in across for y, way in _ends(down)),
        *([(x + way * 3, y), (x + way * 14, y)] for y in down for x, way in _ends(across)),
    ]
    page.shape(shapely.MultiLineString(marks), Style(INK, width=0.4))


def _ends(stops: list[float]) -> tuple[tuple[float, int], ...]:
    return (stops[0], -1), (stops[-1], 1)

"""Cards of 88 x 63 mm, eight to a page: a map, then the rules, then what to place."""

from collections.abc import Iterable, Iterator
from itertools import islice, product

from plots.canvas import styles
from plots.canvas.look import Look
from plots.canvas.page import POINTS_PER_MM, Box, Page
from plots.canvas.styles import BRASS, INK, SOFT_INK, WHITE, Style
from plots.canvas.text import Font, width_of
from plots.canvas.titles_and_columns import UNOFFICIAL, draw_cut_marks, fitted, in_columns, stacked
from plots.diagrams.drawing import draw_plan
from plots.diagrams.legend import draw_key
from plots.diagrams.setups import listed_diagram
from plots.print.text_blocks import list_parts, rule_parts
from scenarios.model import Layout
from scenarios.setup.tape_list import TapeListEntry

CARD = 88 * POINTS_PER_MM, 63 * POINTS_PER_MM
_ACROSS, _DOWN = 2, 4
_KEY_WIDTH = 50.0


def on_pages(cards: Iterable[Page], look: Look) -> Iterator[Page]:
    """The cards, eight to a page, with cut marks."""
    cards = iter(cards)
    (width, height), (wide, high) = look.paper_size, CARD
    left, top = (width - _ACROSS * wide) / 2, (height - _DOWN * high) / 2
    while batch := list(islice(cards, _ACROSS * _DOWN)):
        page, boxes = Page(width, height, look.black_and_white), []
        for index, card in enumerate(batch):
            x, y = left + index % _ACROSS * wide, top + index // _ACROSS * high
            boxes.append(Box(x, y, x + wide, page.paste(card, (x, y))))
        draw_cut_marks(page, boxes)
        note = f"Print at 100%. {UNOFFICIAL}"
        page.text(note, (left + 8, boxes[-1].bottom + 15), Font(5.5), SOFT_INK)
        yield page


def cards_for(layout: Layout, look: Look, caption: str = "") -> Iterator[Page]:
    """A layout's cards. ``caption`` stands beside each one's title."""
    diagram, listed = listed_diagram(layout, look, measure_terrain=False)
    card, room = _blank_card(diagram.title, caption, diagram.subtitle, look)
    draw_plan(card, diagram, room._replace(right=room.right - _KEY_WIDTH), zoom=0.68)
    draw_key(card, diagram, room._replace(left=room.right - _KEY_WIDTH + 2))
    yield card
    room = Box(room.left + 3, room.top + 1.5, room.right - 3, room.bottom)
    for column in min(_ways_to_set(layout, listed, look, room), key=len):
        card, _ = _blank_card(diagram.title, caption, diagram.subtitle, look)
        card.paste(stacked(column, room.width, card.mono), (room.left, room.top))
        yield card


def _ways_to_set(
    layout: Layout, listed: list[TapeListEntry], look: Look, room: Box
) -> Iterator[list[list[Page]]]:
    """The words in columns, one a card. The ways that read best come first."""
    lists = [list(list_parts(listed, layout.game, look, room.width, size)) for size in (6.6, 6.0)]
    rules = [
        [line for section in rule_parts(layout, look, room.width, font) for line in section]
        for font in (Font(size, serif=True) for size in (9.0, 8.2, 7.4, 6.6))
    ]
    for lines, rows in product(rules, lists):
        yield in_columns(lines, room.height) + in_columns(rows, room.height)
    for lines, rows in product(rules, lists):
        yield in_columns(lines + rows, room.height)


def _blank_card(title: str, caption: str, small_print: str, look: Look) -> tuple[Page, Box]:
    """A card with its frame and title, and the room inside them."""
    card = Page(*CARD, look.black_and_white)
    frame = Box(0, 0, *CARD).inset(2 * POINTS_PER_MM)  # so that a crooked cut loses nothing
    band = frame._replace(bottom=frame.top + 16)
    card.rectangle(frame, Style(INK, width=0.8), 3)
    card.rectangle(band, styles.BADGE, 3)
    card.line(
        [(band.left + 0.5, band.bottom + 1.3), (band.right - 0.5, band.bottom + 1.3)],
        Style(BRASS, width=0.5),
    )
    small, width = Font(6.2, bold=True), band.width - 10
    if caption:
        at = band.right - 5, band.middle[1] - small.height / 2
        card.text(caption, at, small, WHITE, "right", width / 2)
        width -= min(width_of(caption, small), width / 2) + 6
    font = fitted(title, Font(11.5, bold=True, serif=True), width, 7.5)
    card.text(title, (band.left + 5, band.middle[1] - font.height / 2), font, WHITE, width=width)
    foot = Box(frame.left + 4, frame.bottom - 8.5, frame.right - 4, frame.bottom - 1.5)
    card.text_in(small_print, foot, Font(5.5), SOFT_INK)
    return card, Box(frame.left + 2, band.bottom + 2.5, frame.right - 2, foot.top)

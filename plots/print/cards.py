"""Cards of 88 x 63 mm, eight to a page: the mission, the rules and the terrain."""

from collections.abc import Iterable, Iterator
from itertools import islice

from geometry import Feature
from plots.canvas import styles
from plots.canvas.look import Look
from plots.canvas.page import POINTS_PER_MM, Box, Page
from plots.canvas.styles import BRASS, INK, SOFT_INK, WHITE, Style
from plots.canvas.text import Font, width_of, wrap
from plots.canvas.titles_and_columns import UNOFFICIAL, draw_cut_marks, fitted, in_columns, stacked
from plots.diagrams.diagram import Diagram
from plots.diagrams.drawing import draw_plan, room_for_each_reading
from plots.diagrams.legend import draw_key, key_holds_its_words
from plots.diagrams.mission_map import is_measured_on_the_map
from plots.diagrams.setups import maps_of
from plots.diagrams.terrain_map import list_the_readings, with_names
from plots.print.text_blocks import list_parts, rule_parts
from scenarios.board import Fighter
from scenarios.model import DeploymentZone, Layout, Place
from scenarios.setup.tape_readings import TapeListEntry

CARD = 88 * POINTS_PER_MM, 63 * POINTS_PER_MM
_ACROSS, _DOWN = 2, 4
_KEY_WIDTH = 56.0
_ZOOM = 0.68
ROOM_A_CORNER = 950.0  # square points of map. With less, the readings go in a list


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
    maps = maps_of(layout, look)
    title, subtitle = maps.drawn[0].title, maps.drawn[0].subtitle

    room = _blank_card(title, caption, subtitle, look)[1]
    plan = room._replace(right=room.right - _KEY_WIDTH)
    key = room._replace(left=plan.right + 2)

    def map_card(diagram: Diagram) -> Page:
        card, _ = _blank_card(title, caption, subtitle, look)
        draw_plan(card, diagram, plan, _ZOOM)
        draw_key(card, diagram, key)
        return card

    def word_cards(small_print: str) -> list[Page]:
        free = _blank_card(title, caption, small_print, look)[1]
        inner, cards = Box(free.left + 3, free.top + 1.5, free.right - 3, free.bottom), []
        for column in min(_ways_to_set(maps.layout, rows, look, inner), key=len):
            card, _ = _blank_card(title, caption, small_print, look)
            card.paste(stacked(column, inner.width, card.mono), (inner.left, inner.top))
            cards.append(card)
        return cards

    rows = [entry for entry in maps.listed if not _is_on_a_map(entry, maps.layout)]
    terrain = maps.terrain and _standing_alone(maps.terrain, maps.listed, plan, key)
    if maps.terrain and not terrain:
        rows[:0] = [entry for entry in maps.listed if isinstance(entry.thing, Feature)]
        list_the_readings(terrain := maps.terrain)
    if maps.mission:
        yield map_card(maps.mission)
    words = word_cards(subtitle)
    # The maps' cards have the small print too, so it is never worth another card.
    yield from min(words, word_cards(""), key=len) if len(words) > 1 else words
    if terrain:
        yield map_card(terrain)


def _standing_alone(
    terrain: Diagram, listed: list[TapeListEntry], plan: Box, key: Box
) -> Diagram | None:
    """The terrain map with its pieces' names, if a card has room for those and for its tags."""
    if room_for_each_reading(terrain, plan, _ZOOM) < ROOM_A_CORNER:
        return None
    named = (with_names(terrain, listed, heights) for heights in (True, False))
    return next((each for each in named if key_holds_its_words(each, key)), None)


def _ways_to_set(
    layout: Layout, listed: list[TapeListEntry], look: Look, room: Box
) -> Iterator[list[list[Page]]]:
    """The words in columns, one a card. The ways that read best come first."""
    rows = list(list_parts(listed, layout.game, look, room.width, 6.0))
    for size in (9.0, 8.2, 7.4, 6.6, 6.0, 5.5):
        sections = rule_parts(layout, look, room.width, Font(size, serif=True))
        columns = in_columns([line for section in sections for line in section] + rows, room.height)
        yield columns
        if len(columns) <= 1:
            return


def _is_on_a_map(entry: TapeListEntry, layout: Layout) -> bool:
    thing = entry.thing
    if isinstance(thing, Fighter):  # only those that the scenario places need readings
        return not any(isinstance(step, Place) and step.model for step in layout.scenario.steps)
    if isinstance(thing, DeploymentZone):
        return is_measured_on_the_map(thing, layout)
    return thing is not None or entry.is_marked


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
    font, width = Font(5.5), frame.width - 8
    first, *rest = wrap(small_print, font, width) or [""]
    top = frame.bottom - 1.5
    for line in [" ".join(rest), first] if rest else [first]:
        top -= 7
        card.text_in(line, Box(frame.left + 4, top, frame.right - 4, top + 7), font, SOFT_INK)
    return card, Box(frame.left + 2, band.bottom + 2.5, frame.right - 2, top)

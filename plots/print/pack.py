"""An event's pack, in the order that it is handed out: contents, sheets by round, cards, slips."""

from collections.abc import Callable, Iterator
from typing import BinaryIO, NamedTuple

from plots.canvas.look import Look
from plots.canvas.page import Page
from plots.canvas.render import write_pdf
from plots.canvas.styles import INK
from plots.canvas.text import Font, cut_to
from plots.canvas.titles_and_columns import blank_page
from plots.print.cards import cards_for, on_pages
from plots.print.pack_contents import PageNumbers, contents_pages
from plots.print.result_slips import SLIPS_A_PAGE, slip_pages
from plots.print.sheet import sheet_pages
from scenarios.tournaments.planning import Schedule

_FOOTER = Font(6.5, bold=True)


class PackPages(NamedTuple):
    pages: list[Page]
    numbers: PageNumbers


def pack_pages(
    plan: Schedule, look: Look, cards: bool, sheet_done: Callable[[], None]
) -> PackPages:
    sheets: list[list[Page]] = []
    loose: list[Page] = []
    for match in plan.matches:
        sheets.append(sheet_pages(match.layout, look, match.place))
        loose += cards_for(match.layout, look, match.place) if cards else []
        sheet_done()
    deck = list(on_pages(loose, look))

    def numbered_from(number: int) -> PageNumbers:
        firsts = []
        for sheet in sheets:
            firsts.append(number)
            number += len(sheet)
        slips = [number + len(deck) + n // SLIPS_A_PAGE for n in range(len(sheets))]
        return PageNumbers(firsts, range(number, number + len(deck)), slips)

    # The contents take the same room whatever their numbers are.
    numbers = numbered_from(len(contents_pages(plan, look, numbered_from(1))) + 1)
    pages = [
        *contents_pages(plan, look, numbers),
        *(page for sheet in sheets for page in sheet),
        *deck,
        *slip_pages(plan, look),
    ]
    _, room = blank_page(look)
    for number, page in enumerate(pages, 1):
        words = f"Page {number} of {len(pages)}"
        if number in numbers.cards:  # which reach further down than other pages do
            page.text(words, (room.right - 30, page.height - 24), _FOOTER, INK, "right")
        else:
            words = f"{cut_to(plan.title, _FOOTER, 170)} · {words}"
            page.text(words, (room.right, room.bottom + 5.5), _FOOTER, INK, "right")
    return PackPages(pages, numbers)


def write_pack(pages: list[Page], file: BinaryIO, title: str, done: Callable[[], None]) -> None:
    def counted() -> Iterator[Page]:
        for page in pages:
            yield page
            done()

    write_pdf(counted(), file, title)

"""An event's pack, in the order that it is handed out: contents, sheets by round, cards, slips."""

from collections.abc import Callable, Iterator
from typing import BinaryIO, NamedTuple

from plots.cards import cards_for, on_pages
from plots.lettering import Font, cut_to
from plots.look import Look
from plots.pack_contents import PageNumbers, contents_pages
from plots.pack_slips import SLIPS_A_PAGE, slip_pages
from plots.page import Page
from plots.render import write_pdf
from plots.sheet import sheet_pages
from plots.stationery import blank_page
from plots.styles import INK
from scenarios.organising.planning import Plan

_FOOTER = Font(6.5, bold=True)


class PackPages(NamedTuple):
    pages: list[Page]
    numbers: PageNumbers


def pack_pages(plan: Plan, look: Look, cards: bool, sheet_done: Callable[[], None]) -> PackPages:
    sheets: list[list[Page]] = []
    loose: list[Page] = []
    for battle in plan.battles:
        sheets.append(sheet_pages(battle.layout, look, battle.place))
        loose += cards_for(battle.layout, look, battle.place) if cards else []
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

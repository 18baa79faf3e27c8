"""An event's two PDFs: the organiser's pack and the players' handout."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import BinaryIO

from plots.canvas.look import Look
from plots.canvas.page import Page
from plots.canvas.render import write_pdf
from plots.canvas.styles import INK
from plots.canvas.text import Font, cut_to, width_of
from plots.canvas.titles_and_columns import blank_page
from plots.print.cards import cards_for, on_pages
from plots.print.handout import handout_pages
from plots.print.pack_contents import PageNumbers, contents_pages
from plots.print.page_spool import page_spool
from plots.print.result_slips import slip_pages, slips_a_page
from plots.print.sheet import sheet_pages
from scenarios.tournaments.planning import Schedule

_FOOTER = Font(7, bold=True)
_LAYING_OUT = 0.25  # the share of the time that passes before the first page is written


def write_pack(
    plan: Schedule, look: Look, cards: bool, file: BinaryIO, progress: Callable[[float], None]
) -> PageNumbers:
    """In the order that it is handed out: contents, sheets by round, cards, slips."""
    with page_spool() as spool:
        starts = []
        for done, match in enumerate(plan.matches, 1):
            starts.append(len(spool))
            spool.add(sheet_pages(match.layout, look, match.place))
            progress(_LAYING_OUT * done / len(plan.matches))
        sheets, slips_each = len(spool), slips_a_page(plan)
        if cards:
            loose = (card for m in plan.matches for card in cards_for(m.layout, look, m.place))
            spool.add(on_pages(loose, look))

        def numbered_from(first: int) -> PageNumbers:
            slips = [first + len(spool) + n // slips_each for n in range(len(starts))]
            deck = range(first + sheets, first + len(spool))
            return PageNumbers([first + start for start in starts], deck, slips)

        contents = contents_pages(plan, look, numbers := numbered_from(2))
        if len(contents) > 1:  # they take the same room whatever their numbers are
            contents = contents_pages(plan, look, numbers := numbered_from(len(contents) + 1))
        pages = chain(spool.after(contents), slip_pages(plan, look))

        def counted() -> Iterator[Page]:
            total = numbers.slips[-1]
            for done, page in enumerate(with_footers(pages, total, plan, look, numbers.cards), 1):
                yield page
                progress(_LAYING_OUT + (1 - _LAYING_OUT) * done / total)

        write_pdf(counted(), file, plan.title)
    return numbers


def write_handout(plan: Schedule, look: Look, file: BinaryIO) -> None:
    with page_spool() as spool:
        pages, total = handout_pages(plan, look, spool)
        write_pdf(with_footers(pages, total, plan, look), file, f"{plan.title}: players' pack")


def with_footers(
    pages: Iterable[Page], total: int, plan: Schedule, look: Look, cards: range = range(0)
) -> Iterator[Page]:
    """Each with its number and, in the room that the usual footer leaves, the event's name."""
    blank, room = blank_page(look)
    notice = blank.words[-1].box
    spare = room.right - notice.right - 8 - width_of(f" · Page {total} of {total}", _FOOTER)
    title = cut_to(plan.title, _FOOTER, spare)
    for number, page in enumerate(pages, 1):
        words = f"Page {number} of {total}"
        if number in cards:  # which reach further down than other pages do
            page.text(words, (room.right - 30, page.height - 24), _FOOTER, INK, "right")
        else:
            words = f"{title} · {words}" if spare > 30 else words
            page.text(words, (room.right, notice.bottom - _FOOTER.height), _FOOTER, INK, "right")
        yield page

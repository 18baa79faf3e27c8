"""The picture of anything that Inchwise returns."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, BinaryIO

from plots.canvas.look import Look, PictureKind
from plots.canvas.page import Page
from plots.canvas.render import write_image, write_pdf
from plots.diagrams.diagram import Diagram
from plots.diagrams.dispute import answer_page, measurement_page
from plots.diagrams.framing import diagram_page
from plots.diagrams.landings import analysis_diagram
from plots.diagrams.score import score_diagram
from plots.diagrams.setups import setup_diagram
from plots.diagrams.verdicts import report_diagram, where_diagram
from plots.print.cards import cards_for, on_pages
from plots.print.sheet import sheet_pages
from plots.print.text_blocks import rule_sections
from scenarios.disputes.answers import Answer
from scenarios.disputes.measurement import Measurement
from scenarios.generate.analysis import Analysis
from scenarios.model import Layout, Scenario, empty_layout
from scenarios.referee.result import Score
from scenarios.search.where import Where
from scenarios.setup.report import Report
from scenarios.text import InputError


def _scenario_diagram(scenario: Scenario, look: Look) -> Diagram:
    layout = empty_layout(scenario)
    diagram = setup_diagram(layout, replace(look, rules_only=True))
    sections = rule_sections(layout, look).values()
    diagram.captions += [text for section in sections for _, text in section]
    return diagram


# A kind of result that needs more than the view from above makes its own page.
DRAWERS: dict[type, Callable[[Any, Look], Diagram | Page]] = {
    Layout: setup_diagram,
    Scenario: _scenario_diagram,
    Report: report_diagram,
    Where: where_diagram,
    Answer: answer_page,
    Measurement: measurement_page,
    Analysis: analysis_diagram,
    Score: score_diagram,
}


def picture_of(thing: object, look: Look) -> Page:
    for kind, drawer in DRAWERS.items():
        if isinstance(thing, kind):
            drawn = drawer(thing, look)
            return drawn if isinstance(drawn, Page) else diagram_page(drawn)
    raise InputError(f"a picture shows one layout or result, and this is a {type(thing).__name__}")


def write_picture(
    things: Sequence[object],
    file: BinaryIO,
    form: str,
    look: Look,
    kind: PictureKind | None,
    advance: Callable[[int], None],
) -> None:
    """Write a ``png``, ``svg`` or ``pdf``. Only a PDF holds more than one page."""
    if not things:
        raise InputError("there is nothing to draw")
    setups = all(isinstance(thing, Layout | Scenario) for thing in things)
    if kind not in (None, "diagram") and not setups:
        raise InputError("sheets and cards are made from layouts and scenarios")
    kind = kind or (
        "sheet" if look.site or (setups and form == "pdf" and not look.map) else "diagram"
    )
    if look.map and kind != "diagram":
        raise InputError("sheets and cards have both maps, so `map` is only for a diagram")
    if look.site and (kind != "sheet" or not setups):
        raise InputError("only a sheet has a QR code, so `site` is only for a sheet")
    pages = _pages(things, look, kind, advance)
    if form == "pdf":
        write_pdf(pages, file, _title(things[0]) if len(things) == 1 else "Setups")
        return
    page, *more = islice(pages, 2)
    if more:
        raise InputError(f"this takes several pages, and a .{form} file holds one; use .pdf")
    write_image(page, file, form)


def _pages(
    things: Sequence[object], look: Look, kind: PictureKind, advance: Callable[[int], None]
) -> Iterator[Page]:
    def each(make: Callable[[Layout, Look], Iterable[Page]]) -> Iterator[Page]:
        for thing in things:
            if kind == "diagram":
                yield picture_of(thing, look)
            elif isinstance(thing, Scenario):
                yield from make(empty_layout(thing), replace(look, rules_only=True))
            elif isinstance(thing, Layout):
                yield from make(thing, look)
            advance(1)

    return on_pages(each(cards_for), look) if kind == "cards" else each(sheet_pages)


def _title(thing: object) -> str:
    if isinstance(thing, Scenario):
        return thing.name
    layout = getattr(thing, "layout", thing)
    return layout.title if isinstance(layout, Layout) else "Inchwise"

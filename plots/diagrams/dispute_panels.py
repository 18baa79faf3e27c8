"""Laying out the picture of a dispute: close views side by side, then the reasons."""

import math
from collections.abc import Sequence
from dataclasses import replace

import shapely
from shapely.geometry.base import BaseGeometry

from geometry import Point, Table, box, only_areas
from plots.canvas import symbols
from plots.canvas.page import Box, Page
from plots.canvas.styles import BLACK, BLUE, INK, WHITE, Style
from plots.canvas.titles_and_columns import BODY, draw_title, heading
from plots.diagrams.diagram import Diagram, KeyEntry, Label, Layer
from plots.diagrams.drawing import draw_plan, plan_height
from plots.diagrams.framing import PICTURE_MARGIN, PICTURE_WIDTH
from plots.diagrams.legend import draw_legend
from scenarios.board import Game
from scenarios.text import number, unmistakable

ABOVE, SIDE = "From above", "From the side"
RANGE = Style(fill=BLUE, opacity=0.1, mono=Style(BLACK, width=0.35, dash=(1, 2)))
_END = Style(WHITE, INK, 0.6, mono=Style(WHITE, BLACK, 0.6))
_BORDER = Style("#b9b2a0", width=0.6)
_GUTTER = 14.0
_TALLEST = 330.0
_LEAST_WINDOW = 5.0  # inches


def figure_on(distance: float, game: Game) -> str:
    """A distance in the game's own measure, as short as it can be."""
    if distance == math.inf:
        return "NO WAY"
    if game.rounds_down:
        return f"{number(distance / game.unit)}U"
    return unmistakable(distance)


def add_ends(diagram: Diagram, *ends: Point) -> None:
    for end in ends:
        diagram.sign(end, symbols.DISC, _END, "The points measured between", 2.4)


def window_round(things: Sequence[BaseGeometry]) -> shapely.Polygon:
    """A view that takes in all of the things, with room to spare."""
    west, north, east, south = shapely.total_bounds(things).tolist()
    longest = max(east - west, south - north, _LEAST_WINDOW / 1.5)
    spare = min(longest / 2, 6)
    width, depth = longest + spare, max(south - north, longest * 0.8) + spare
    return shapely.box(*Box.around(((west + east) / 2, (north + south) / 2), width, depth))


def cropped(diagram: Diagram, window: shapely.Polygon) -> Diagram:
    """The part of a diagram that is in the window, as if that were the whole table."""
    close = replace(
        diagram,
        layout=replace(diagram.layout, table=Table(box(*window.bounds))),
        areas=[],
        signs=[sign for sign in diagram.signs if window.covers(shapely.Point(sign.at))],
        arrows=[a for a in diagram.arrows if window.covers(shapely.MultiPoint(a.points))],
        labels=[moved for label in diagram.labels if (moved := _in_view(label, window))],
    )
    for area in diagram.areas:
        part = shapely.make_valid(area.geometry) & window
        part = only_areas(part) if area.geometry.area else part
        if not part.is_empty:
            close.areas.append(area._replace(geometry=part))
    close.area(window.boundary, _BORDER, layer=Layer.RESULT, keep_clear=3)
    return close


def _in_view(label: Label, window: shapely.Polygon) -> Label | None:
    showing = label.inside and label.inside & window
    if window.covers(shapely.Point(label.at)):
        return label._replace(inside=showing or None)
    if not showing or label.clear or showing.area < window.area / 40:
        return None
    middle = showing.representative_point()
    return label._replace(at=(middle.x, middle.y), inside=showing)


def panels_page(
    about: Diagram, panels: list[tuple[str, Diagram]], first_share: float = 0.5
) -> Page:
    """One or two views under their headings. ``about`` has the title, legend and captions."""
    page = Page(PICTURE_WIDTH, 0, about.look.black_and_white)
    room = Box(PICTURE_MARGIN, PICTURE_MARGIN - 4, PICTURE_WIDTH - PICTURE_MARGIN, 0)
    top = draw_title(page, room, about.title, about.subtitle, about.stamp) + 2
    shared = room.width - _GUTTER
    widths = [shared * first_share, shared * (1 - first_share)] if panels[1:] else [room.width]
    heights = [plan_height(view, wide) for (_, view), wide in zip(panels, widths, strict=True)]
    height = min(max(heights), _TALLEST)
    lefts = room.left, room.right - widths[-1]
    # The first view goes on last, so that the page's coordinates are its own.
    for (name, view), left, wide in reversed(list(zip(panels, lefts, widths, strict=False))):
        y = page.paste(heading(name, wide, page.mono), (left, top))
        zoom = 1.15 if view.labels or view.arrows else 0.5
        draw_plan(page, view, Box(left, y, left + wide, y + height), zoom, compass=name == ABOVE)
    legend = replace(about, legend=_keys_in_view(about, [view for _, view in panels]))
    y = draw_legend(page, legend, (room.left, y + height), room.width) + 4
    for caption in about.captions:
        y = page.paragraph(caption, (room.left, y + 2), BODY.sized(10.5), room.width)
    page.height = round(y + PICTURE_MARGIN - 6)
    return page


def _keys_in_view(about: Diagram, views: list[Diagram]) -> dict[str, KeyEntry]:
    styles = {area.style for view in views for area in view.areas}
    styles |= {sign.style for view in views for sign in view.signs}
    return {text: key for text, key in about.legend.items() if key.layers[0][1] in styles}

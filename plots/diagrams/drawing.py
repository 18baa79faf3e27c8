"""Putting a diagram on a page: the table to scale, its marks, their labels."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from operator import attrgetter

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geometry import Point, towards, turned
from plots.canvas import labels, symbols
from plots.canvas.page import Box, Frame, Page
from plots.canvas.styles import INK, PLATE, SOFT_INK, Style, solid
from plots.canvas.text import Font, cut_to, width_of
from plots.diagrams.diagram import Arrow, Diagram, Label, Layer, Rank
from plots.diagrams.readings import Figure, ReadingPlacer
from scenarios.text import number
from scenarios.text.units import CM_PER_INCH

_MARGIN = 18.0  # around the table, for its ruler and for whatever stands on an edge
_FONTS = {
    Rank.RESULT: Font(8.5, bold=True),
    Rank.PIECE: Font(7, bold=True),
    Rank.NAME: Font(7, bold=True),
    Rank.HEIGHT: Font(7),
    Rank.DETAIL: Font(7),
}
_FIGURE = Font(7.4, bold=True)
_SMALLEST = 5.5  # on a card
_ARROW_COST = 30.0  # to any label but its own
_WORST_FOR_A_DETAIL = 5.5  # it is left out unless it fits on its piece
_MISLEADING = 25.0  # the cost of a name that is nearer to something else
_LEADER = Style(INK, width=0.45)

_Mark = tuple[Layer, BaseGeometry, Style, float]  # the last is the cost of covering it


def plan_height(diagram: Diagram, width: float) -> float:
    """The height that the table needs to fill that width."""
    west, north, east, south = _bounds(diagram)
    return (width - 2 * _MARGIN) * (south - north) / (east - west) + 2 * _MARGIN


def room_for_each_reading(diagram: Diagram, box: Box, zoom: float = 1.0) -> float:
    """In square points of the map, if it were drawn in that box."""
    table = _frame_for(diagram, box, zoom).geometry(shapely.box(*_bounds(diagram)))
    return table.area / max(len(diagram.measured), 1)


def _frame_for(diagram: Diagram, box: Box, zoom: float) -> Frame:
    west, north, east, south = _bounds(diagram)
    inner = box.inset(_MARGIN * zoom**2)
    scale = min(inner.width / (east - west), inner.height / (south - north))
    x, y = inner.middle
    return Frame(x - scale * (west + east) / 2, y - scale * (north + south) / 2, scale)


def draw_plan(
    page: Page, diagram: Diagram, box: Box, zoom: float = 1.0, *, compass: bool = True
) -> list[Figure]:
    """Draw the table as large as fits the box. Returns its readings, as they were placed.

    A ``zoom`` under 1 shrinks signs and labels, and leaves out the least of them. Without
    ``compass`` there is no north mark and no ruler.
    """
    page.frame = _frame_for(diagram, box, zoom)
    marks = list(_marks(diagram, page.frame, zoom))
    room = labels.LabelSpace(box, [(geometry, cost) for _, geometry, _, cost in marks if cost])
    font = _FIGURE.sized(max(_FIGURE.size * zoom, _SMALLEST))
    figures = ReadingPlacer(diagram, page.frame, room, font, zoom).figures()
    marks += (mark for figure in figures for mark in _lines_of(figure, zoom))
    for _, geometry, style, _ in sorted(marks, key=lambda mark: mark[0]):
        if not box.inset(-8).holds(Box(*geometry.bounds)):  # it must not run over the page's words
            geometry = shapely.clip_by_rect(geometry, *box)
        page.shape(geometry, style if zoom == 1 else replace(style, width=style.width * zoom))
    for figure in figures:
        _write_figure(page, figure, font)
    for sign in (sign for sign in diagram.signs if sign.letter):
        x, y = page.frame.point(sign.at)
        font = Font(max(8.5 * zoom, _SMALLEST), bold=True)
        page.text(sign.letter, (x, y - font.height / 2), font, sign.style.text, "center")
    if compass:
        _north_mark(page, diagram, room, zoom)
    worded: list[Arrow | Label] = [
        *_clear_of_signs(diagram, zoom / page.frame.scale),
        *diagram.arrows,
    ]
    worded = [m for m in worded if m.text and (zoom == 1 or m.rank is not Rank.DETAIL)]
    for rank, group in groupby(sorted(worded, key=attrgetter("rank")), attrgetter("rank")):
        alike = list(group)
        owners = [_owner(mark, page.frame) for mark in alike]
        named = shapely.STRtree(owners if rank in (Rank.PIECE, Rank.NAME) else [])
        for mark, owner in zip(alike, owners, strict=True):
            near = named.geometries[named.query(owner, "dwithin", 40)]
            _write(page, mark, room, zoom, owner, list(near[shapely.disjoint(near, owner)]))
    if compass and zoom == 1:
        _ruler(page, diagram, room)
    return figures


def _bounds(diagram: Diagram) -> tuple[float, float, float, float]:
    """The table, and whatever lies a little way off it."""
    table = diagram.layout.table
    things = [
        area.geometry for area in diagram.areas if area.layer in (Layer.TERRAIN, Layer.PIECES)
    ]
    reach = max(table.width, table.depth) / 4
    outermost = np.add(table.bounds, (-reach, -reach, reach, reach))
    corners = shapely.total_bounds([table.shape.drawing, *things]).reshape(2, 2)
    west, north, east, south = corners.clip(outermost[:2], outermost[2:]).ravel().tolist()
    return west, north, east, south


def _marks(diagram: Diagram, frame: Frame, zoom: float) -> Iterator[_Mark]:
    for area in diagram.areas:
        yield area.layer, frame.geometry(area.geometry), area.style, area.keep_clear
    for arrow in diagram.arrows:
        points = [frame.point(point) for point in arrow.points]
        layer = Layer.RESULT if arrow.rank is Rank.RESULT else Layer.LINES
        yield layer, shapely.LineString(points), replace(arrow.style, fill=None), _ARROW_COST
        ends = points[-2:], points[1::-1]
        heads = [_head(start, tip, arrow.style.width, zoom) for start, tip in ends]
        yield layer, shapely.MultiPolygon(heads), solid(arrow.style.line or INK), 8
    for sign in diagram.signs:
        symbol = Frame(*frame.point(sign.at), sign.radius * zoom).geometry(sign.symbol)
        yield sign.layer, symbol, sign.style, labels.SOLID


def _lines_of(figure: Figure, zoom: float) -> Iterator[_Mark]:
    """Its arrow, or the short line that ties it to its point."""
    if not isinstance(figure.mark, shapely.LineString):
        tie = shapely.shortest_line(shapely.box(*figure.box).centroid, figure.mark)
        yield Layer.LINES, tie, Style(figure.style.text, width=0.6), 0
    else:
        (a, b), (x, y) = figure.mark.coords
        yield Layer.LINES, figure.mark, figure.style, 0
        tail = [turned(towards((a, b), (x, y), 2.2 * zoom), turn, (a, b)) for turn in (90, -90)]
        yield Layer.LINES, shapely.LineString(tail), figure.style, 0
        head = _head((a, b), (x, y), figure.style.width, zoom)
        yield Layer.LINES, head, solid(figure.style.line or INK), 0


def _write_figure(page: Page, figure: Figure, font: Font) -> None:
    box = figure.box
    page.rectangle(box, replace(PLATE, opacity=1.0), font.size * 0.3)
    for n, text in enumerate(figure.lines):
        at = box.left + font.size * 0.13, box.top + n * font.height
        page.text(text, at, font, figure.style.text)


def _clear_of_signs(diagram: Diagram, inches_a_point: float) -> Iterator[Label]:
    """The labels, each with room for the sign that it names."""
    radii = {sign.at: sign.radius * 1.15 * inches_a_point for sign in diagram.signs}
    for label in diagram.labels:
        clear = label.clear if label.inside else max(label.clear, radii.get(label.at, 0.0))
        yield label._replace(clear=clear)


def _head(start: Point, tip: Point, line_width: float, zoom: float) -> shapely.Polygon:
    back = towards(tip, start, min((3.2 + 2.2 * line_width) * zoom, math.dist(start, tip) / 2))
    return shapely.Polygon([tip, turned(back, 20, tip), turned(back, -20, tip)])


def _write(
    page: Page,
    mark: Arrow | Label,
    room: labels.LabelSpace,
    zoom: float,
    owner: BaseGeometry,
    rivals: list[BaseGeometry],
) -> None:
    font = _FONTS[mark.rank].sized(max(_FONTS[mark.rank].size * zoom, _SMALLEST))
    text = cut_to(mark.text, font, font.size * (30 if mark.rank is Rank.RESULT else 14))
    style = mark.style
    if isinstance(mark, Arrow) and mark.rank is not Rank.RESULT:
        style = replace(PLATE, text=style.text, opacity=1.0)
    padding = font.size * (0.5 if style.line or style.fill == INK else 0.25)
    size = max(width_of(text, font) + padding, font.height), font.height + padding / 3
    at, clear, spots = _spots(mark, page.frame, size)
    if rivals and isinstance(mark, Label):
        spots[:, 2] += labels.misleading(spots, size, owner, rivals) * _MISLEADING
    needed = mark.rank <= Rank.HEIGHT
    box = room.take(size, spots, labels.BLOCKED - 1 if needed else _WORST_FOR_A_DETAIL)
    if box is None and needed:
        box = room.take(size, labels.roundabout(at))
    if box is None:
        return
    plate = shapely.box(*box)
    if plate.distance(owner) > clear + 4:
        near = shapely.shortest_line(plate.centroid, owner).coords[1]
        leader = shapely.LineString([box.middle, towards((near[0], near[1]), box.middle, clear)])
        page.shape(leader - plate, _LEADER)
    on_its_base = isinstance(mark, Label) and mark.clear and math.dist(at, box.middle) < 0.01
    if not on_its_base:
        page.rectangle(box, replace(style, width=min(style.width, 0.7), dash=()), font.size * 0.3)
    page.text_in(text, box, font, style.text)


def _owner(mark: Arrow | Label, frame: Frame) -> BaseGeometry:
    if isinstance(mark, Arrow):
        return frame.geometry(shapely.LineString(mark.points))
    return frame.geometry(mark.inside or shapely.Point(mark.at))


def _spots(
    mark: Arrow | Label, frame: Frame, size: labels.LabelSize
) -> tuple[Point, float, labels.LabelSpots]:
    """What the label points at, the radius of that, and where the label could go."""
    if isinstance(mark, Arrow):
        line = shapely.LineString([frame.point(point) for point in mark.points])
        at = line.centroid.x, line.centroid.y
        spots = [labels.along(line, size, 0.5, _ARROW_COST)]
        spots.append(labels.beside(at, 0, size, (8, 16, 26, 38)))
        return at, 0.0, np.vstack(spots)
    at, clear = frame.point(mark.at), mark.clear * frame.scale
    spots = [labels.beside(at, max(clear, 2), size)]
    if mark.inside is None:
        return at, clear, spots[0]
    if not clear:
        area = frame.geometry(mark.inside)
        spots += [labels.within(area, at, size), labels.next_to(area, size)]
    elif size[0] <= 2 * clear - 1:  # on its own base, which would otherwise count against it
        spots.append(labels.exactly(at, cost=-45))
    return at, 0.0, np.vstack(spots)


def _north_mark(page: Page, diagram: Diagram, room: labels.LabelSpace, zoom: float) -> None:
    _, north, east, _ = _bounds(diagram)
    x, y = page.frame.point((east, north))
    font = Font(max(7 * zoom, _SMALLEST), bold=True)
    size = font.size * 0.95, font.size * 2.8
    x += _MARGIN * zoom**2 - size[0] / 2 - 0.1
    spots = np.array([(x, y + size[1] / 2 + down, down / 9) for down in range(0, 90, 6)])
    if box := room.take(size, spots):
        page.text("N", (x, box.top), font, align="center")
        needle = Frame(x, box.bottom - font.size * 0.8, font.size * 0.75)
        page.shape(needle.geometry(symbols.NEEDLE), solid(INK))


def _ruler(page: Page, diagram: Diagram, room: labels.LabelSpace) -> None:
    """Ticks along the north and west sides. Their figures are a layout file's x and y."""
    bounds, frame, font = diagram.layout.table.bounds, page.frame, Font(7)
    unit = 1 / CM_PER_INCH if diagram.look.cm else 1.0
    step = next(
        size * 10**power
        for power in range(6)
        for size in (1, 2, 5)
        if size * 10**power * unit * frame.scale > 6.5
    )
    ticks = []
    for axis in (0, 1):
        low, high = (bound / unit / step for bound in bounds[axis::2])
        for count in range(math.ceil(low - 1e-6), math.floor(high + 1e-6) + 1):
            at = count * step * unit
            x, y = frame.point((at, bounds[1]) if axis == 0 else (bounds[0], at))
            out = 4.0 if count % 5 == 0 else 2.3
            ticks.append([(x, y), (x, y - out) if axis == 0 else (x - out, y)])
            if count % 5 == 0 and count:
                text = number(count * step)
                size = width_of(text, font) + 0.1, font.height
                middle = (x, y - 8.5) if axis == 0 else (x - 5.2 - size[0] / 2, y)
                if box := room.take(size, labels.exactly(middle), worst=10):
                    page.text_in(text, box, font, SOFT_INK)
    page.shape(shapely.MultiLineString(ticks), Style(SOFT_INK, width=0.4))

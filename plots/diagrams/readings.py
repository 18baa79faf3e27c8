"""Putting tape readings on a page: as arrows where there is a clear way, or else as a tag.

No arrow passes over a marker, a sign or a label, and a figure is nearer to its own arrow or dot
than to any other.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geometry import towards
from plots.canvas import labels
from plots.canvas.page import Box, Frame
from plots.canvas.styles import Style
from plots.canvas.text import Font, width_of
from plots.diagrams.diagram import Diagram, Measured
from scenarios.setup.tape_list import EdgeReading

_TO_EDGE = {"from west": "←", "from east": "→", "from north": "↑", "from south": "↓"}
_SHORTEST_ARROW = 5.0  # points
_ARROWS_APART = 2.5  # points between two that run side by side


class Figure(NamedTuple):
    """A reading as it is placed, in points on the page."""

    lines: tuple[str, ...]
    box: Box
    style: Style
    mark: BaseGeometry  # the arrow that it is on, or the point that it is beside


class _Arrow(NamedTuple):
    line: shapely.LineString
    text: str


def place_readings(
    diagram: Diagram, frame: Frame, room: labels.LabelSpace, font: Font, zoom: float
) -> list[Figure]:
    pieces = shapely.STRtree(list(_pieces(diagram, frame, zoom)))
    points = [shapely.Point(frame.point(each.at)) for each in diagram.measured]
    figures, tagged = [], []
    ways = [
        [list(_clear_ways(choices, diagram, frame, pieces)) for choices in each.arrows]
        for each in diagram.measured
    ]
    # Figures keep out of the way of arrows that are yet to come.
    likely = [arrows[0].line for own in ways for arrows in own if arrows]
    for measured, own, point in zip(diagram.measured, ways, points, strict=True):
        before, placed = room.snapshot(), []
        for arrows in own if all(own) else ():
            tries = (_on_arrow(arrow, measured.style, font, room, likely) for arrow in arrows)
            placed.append(next(filter(None, tries), None))
        if measured.is_tag or len(done := list(filter(None, placed))) < len(own):
            room.restore(before)
            tagged.append((measured, point))
        else:
            figures += done
    marks = np.array([*points, *(figure.mark for figure in figures)], dtype=object)
    for measured, point in tagged:
        rivals = list(marks[shapely.distance(marks, point) > 0.5])
        figures += filter(None, [_tag(measured, diagram, frame, font, room, rivals)])
    return figures


def _pieces(diagram: Diagram, frame: Frame, zoom: float) -> Iterator[BaseGeometry]:
    """What no arrow may pass over."""
    for area in diagram.areas:
        if area.stops_arrows:
            yield frame.geometry(area.geometry)
    for sign in diagram.signs:
        yield Frame(*frame.point(sign.at), sign.radius * zoom).geometry(sign.symbol)


def _clear_ways(
    choices: Sequence[EdgeReading],
    diagram: Diagram,
    frame: Frame,
    pieces: shapely.STRtree,
) -> Iterator[_Arrow]:
    for tape in choices:
        start, end = frame.point(tape.start), frame.point(tape.end)
        line = shapely.LineString([start, end])
        met = pieces.geometries[pieces.query(line, "dwithin", 0.8)]
        # It may start from a thing that stands on its edge, and it ends at its own.
        ends = [
            met[shapely.dwithin(shapely.centroid(met), shapely.Point(at), 1.5)]
            for at in (start, end)
        ]
        if sum(map(len, ends)) < len(met):
            continue
        first, last = (
            max((each.buffer(1) & line).length for each in own) if len(own) else 0 for own in ends
        )
        if line.length - first - last >= _SHORTEST_ARROW:
            shaft = [towards(start, end, first), towards(end, start, last)]
            yield _Arrow(shapely.LineString(shaft), diagram.length(tape.inches))


def _on_arrow(
    arrow: _Arrow,
    style: Style,
    font: Font,
    room: labels.LabelSpace,
    likely: list[shapely.LineString],
) -> Figure | None:
    line = arrow.line
    if not room.is_clear(line) or room.runs_beside_a_line(line, _ARROWS_APART):
        return None
    size = width_of(arrow.text, font) + font.size * 0.25, font.height
    spots = labels.along(line, size, max(0.5, 1 - 30 / line.length), 0, gaps=(0.8,))
    others = [each for each in likely if each is not line]
    spots[:, 2] += labels.meetings(spots, size, others, 2.0) * 12
    box = room.take(size, spots, worst=labels.SOLID - 1)
    if box is None:
        return None
    room.add_line(line)
    return Figure((arrow.text,), box, style, line)


def _tag(
    measured: Measured,
    diagram: Diagram,
    frame: Frame,
    font: Font,
    room: labels.LabelSpace,
    rivals: list[BaseGeometry],
) -> Figure | None:
    words = tuple(_tag_text(tape, diagram, measured.is_tag) for tape in measured.tapes)
    words = words or (measured.note,)
    at, clear = frame.point(measured.at), max(measured.clear * frame.scale, 2.0)
    size = max(width_of(text, font) for text in words) + font.size * 0.3, font.height * len(words)
    spots = labels.beside(at, clear, size, (0.5, 3, 6, 11, 18, 28))
    spots[:, 2] += labels.misleading(spots, size, shapely.Point(at), rivals) * labels.SOLID
    box = room.take(size, spots, labels.BLOCKED - 1) or room.take(size, labels.roundabout(at))
    return box and Figure(words, box, measured.style, shapely.Point(at))


def _tag_text(tape: EdgeReading, diagram: Diagram, is_in_the_legend: bool) -> str:
    """The arrow points to the edge that the reading is from."""
    if is_in_the_legend and tape.origin in _TO_EDGE:
        return f"{_TO_EDGE[tape.origin]} {diagram.length(tape.inches)}"
    origin = re.sub(r"\b(west|east|north|south)\b", lambda way: way[0][0].upper(), tape.origin)
    return f"{diagram.length(tape.inches)} {origin}"

"""Putting tape readings on a page: as arrows where there is a clear way, or else as a tag.

No arrow passes over a marker, a sign or a label, and a figure is nearer to its own arrow or dot
than to any other.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from geometry import Point, towards
from plots.canvas import labels
from plots.canvas.page import Box, Frame
from plots.canvas.styles import Style
from plots.canvas.text import Font, width_of
from plots.diagrams.diagram import Diagram, Measured
from scenarios.setup.tape_readings import EdgeReading

_TO_EDGE = {"from west": "←", "from east": "→", "from north": "↑", "from south": "↓"}
_SHORTEST_ARROW = 5.0  # points
_ARROWS_APART = 2.5  # points between two that run side by side
_MISLEADING = 200.0  # the cost of a tag that is nearer to another mark: worse than covering one
_TRIES = 4


class Figure(NamedTuple):
    """A reading as it is placed, in points on the page."""

    lines: tuple[str, ...]
    box: Box
    style: Style
    mark: BaseGeometry  # the arrow that it is on, or the point that it is beside

    def is_nearer_to_its_mark_than_to(self, others: Sequence[BaseGeometry]) -> bool:
        plate = shapely.box(*self.box)
        return bool((shapely.distance(plate, others) > plate.distance(self.mark) + 0.2).all())


class _Arrow(NamedTuple):
    line: shapely.LineString
    text: str


class ReadingPlacer:
    def __init__(
        self, diagram: Diagram, frame: Frame, room: labels.LabelSpace, font: Font, zoom: float
    ) -> None:
        self.diagram, self.frame, self.room, self.font = diagram, frame, room, font
        self.pieces = shapely.STRtree(list(self._pieces(zoom)))
        self.points = [shapely.Point(frame.point(each.at)) for each in diagram.measured]
        self.ways = [[list(self._clear_ways(way)) for way in m.arrows] for m in diagram.measured]
        # Figures keep out of the way of arrows that are yet to come.
        self.likely = [arrows[0].line for own in self.ways for arrows in own if arrows]

    def figures(self) -> list[Figure]:
        """A tag that finds no good spot has first choice in the next try."""
        empty, first = self.room.snapshot(), list[int]()
        for _ in range(_TRIES):
            self.room.restore(empty)
            figures, poor = self._try(first)
            if not poor:
                break
            first = list(dict.fromkeys(poor + first))
        return figures

    def _try(self, first: list[int]) -> tuple[list[Figure], list[int]]:
        tags = {index: self._tag(index, []) for index in first}
        early = [tag for tag in tags.values() if tag]
        rest = [index for index in range(len(self.points)) if index not in tags]
        arrows = {index: self._arrows(index, early) for index in rest}
        on_lines = [figure for own in arrows.values() for figure in own]
        lines = [figure.mark for figure in on_lines]
        tags |= {index: self._tag(index, lines) for index in rest if not arrows[index]}
        poor = [
            index
            for index, tag in tags.items()
            if not (tag and tag.is_nearer_to_its_mark_than_to(self._rivals(index) + lines))
        ]
        return [*on_lines, *filter(None, tags.values())], poor

    def _pieces(self, zoom: float) -> Iterator[BaseGeometry]:
        """What no arrow may pass over."""
        for area in self.diagram.areas:
            if area.stops_arrows:
                yield self.frame.geometry(area.geometry)
        for sign in self.diagram.signs:
            yield Frame(*self.frame.point(sign.at), sign.radius * zoom).geometry(sign.symbol)

    def _clear_ways(self, choices: Sequence[EdgeReading]) -> Iterator[_Arrow]:
        """An arrow may start from a thing that stands on its edge, and it ends at its own."""
        for tape in choices:
            start, end = self.frame.point(tape.start), self.frame.point(tape.end)
            line = shapely.LineString([start, end])
            met = list(self.pieces.geometries[self.pieces.query(line, "dwithin", 0.8)])
            at_start, at_end = _standing_at(start, met), _standing_at(end, met)
            before, after = _covered(line, at_start), _covered(line, at_end)
            is_clear = len(met) <= len(at_start + at_end)
            if is_clear and line.length - before - after >= _SHORTEST_ARROW:
                shaft = shapely.LineString(
                    [towards(start, end, before), towards(end, start, after)]
                )
                yield _Arrow(shaft, self.diagram.length(tape.inches))

    def _arrows(self, index: int, tags: list[Figure]) -> list[Figure]:
        """All that the point needs, or none."""
        before, figures = self.room.snapshot(), []
        style = self.diagram.measured[index].style
        for choices in self.ways[index]:
            apart = (
                a for a in choices if all(t.is_nearer_to_its_mark_than_to([a.line]) for t in tags)
            )
            figure = next(filter(None, (self._on_arrow(arrow, style) for arrow in apart)), None)
            if figure is None:
                self.room.restore(before)
                return []
            figures.append(figure)
        return figures

    def _on_arrow(self, arrow: _Arrow, style: Style) -> Figure | None:
        line, room = arrow.line, self.room
        if not room.is_clear(line) or room.runs_beside_a_line(line, _ARROWS_APART):
            return None
        size = self._size((arrow.text,))
        spots = labels.along(line, size, max(0.5, 1 - 30 / line.length), 0, gaps=(0.8,))
        others = [each for each in self.likely if each is not line]
        spots[:, 2] += labels.meetings(spots, size, others, 2.0) * 12
        if (box := room.take(size, spots, worst=labels.SOLID - 1)) is None:
            return None
        room.add_line(line)
        return Figure((arrow.text,), box, style, line)

    def _tag(self, index: int, lines: list[BaseGeometry]) -> Figure | None:
        measured, point = self.diagram.measured[index], self.points[index]
        words = tuple(self._tag_text(tape, measured) for tape in measured.tapes) or (measured.note,)
        at, size = (point.x, point.y), self._size(words)
        clear = max(measured.clear * self.frame.scale, 2.0)
        spots = labels.beside(at, clear, size, (-0.5, 0.5, 3, 6, 11, 18, 28), ways=24)
        spots[:, 2] += (
            labels.misleading(spots, size, point, self._rivals(index) + lines) * _MISLEADING
        )
        box = self.room.take(size, spots, labels.BLOCKED - 1)
        box = box or self.room.take(size, labels.roundabout(at))
        if box:  # or two tags, one over the other, would read as one
            self.room.keep_clear(box._replace(top=box.top - 2.5, bottom=box.bottom + 2.5))
        return box and Figure(words, box, measured.style, point)

    def _rivals(self, index: int) -> list[BaseGeometry]:
        away = shapely.distance(self.points, self.points[index])
        return [point for point, far in zip(self.points, away, strict=True) if 0.5 < far < 150]

    def _size(self, lines: tuple[str, ...]) -> labels.LabelSize:
        widest = max(width_of(text, self.font) for text in lines)
        return widest + self.font.size * 0.26, self.font.height * len(lines)

    def _tag_text(self, tape: EdgeReading, measured: Measured) -> str:
        """Only a map that is all tags explains its little arrows in the legend."""
        figure = self.diagram.length(tape.inches)
        if measured.is_tag and tape.origin in _TO_EDGE:
            return f"{_TO_EDGE[tape.origin]} {figure}"
        origin = re.sub(r"\b(west|east|north|south)\b", lambda way: way[0][0].upper(), tape.origin)
        return f"{figure} {origin}"


def _standing_at(at: Point, pieces: list[BaseGeometry]) -> list[BaseGeometry]:
    return [piece for piece in pieces if piece.centroid.distance(shapely.Point(at)) < 1.5]


def _covered(line: shapely.LineString, pieces: list[BaseGeometry]) -> float:
    return max(((piece.buffer(1, quad_segs=2) & line).length for piece in pieces), default=0.0)

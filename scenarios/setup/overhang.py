"""Terrain that is not all on the table."""

import math
from collections.abc import Iterator

from geometry import TAPE, Feature, Gap, Outline, Table, at_most, distance, inside_by, overlap
from scenarios.board import Finding
from scenarios.model import Layout
from scenarios.text import inches, listing


def terrain_off_the_table(layout: Layout) -> Iterator[Finding]:
    """A platform may jut out, so only the footprint and the walls count."""
    table = layout.table
    for feature in layout.terrain:
        parts = feature.footprint, *(wall.outline for wall in feature.walls)
        rooms = [inside_by(part, table.shape) for part in parts if not _plainly_on(part, table)]
        if rooms and not at_most(-min(rooms)[0], TAPE):
            start, end = min(rooms)[1]
            yield _finding(feature, Gap((*start, 0.0), (*end, 0.0)), table)


def _plainly_on(part: Outline, table: Table) -> bool:
    """The usual case, which needs no slower test."""
    if not table.is_rectangle:
        return False
    west, north, east, south = table.bounds
    left, top, right, bottom = part.bounds
    return west <= left and north <= top and right <= east and bottom <= south


def _finding(feature: Feature, farthest: Gap, table: Table) -> Finding:
    exit_ = farthest.end[:2]
    edges = [n for n, e in table.edges.items() if math.dist(exit_, e.nearest_to(exit_)) < TAPE]
    beyond = f"beyond the {listing(edges)} edge{'s' if len(edges) > 1 else ''}"
    said = f"reaches {inches(farthest.horizontal, TAPE)} {beyond}, so part of it is off the table"
    if not overlap(feature.footprint, table.shape):
        said = f"is off the table, {inches(distance(feature.footprint, table.shape), 0.0)} {beyond}"
    rule, subjects = "terrain stands on the table", (feature.id, "edge")
    message = f"{feature.id} {said}"
    return Finding(rule, subjects, False, message, ruling="terrain-on-the-table", gap=farthest)

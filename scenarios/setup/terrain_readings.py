"""Which corners of a piece of terrain are measured.

A piece that is square to the table takes two readings, at one corner. A turned or irregular piece
takes a third, at another corner. One that stands on another piece takes none.
"""

import math
from collections.abc import Iterator

from geometry import TAPE, Feature, Outline, Point, Table
from scenarios.board import compass, landmarks
from scenarios.model import Layout
from scenarios.setup.stacking import hosts_of
from scenarios.setup.tape_readings import (
    EdgeReading,
    TapeListEntry,
    length,
    tape_to,
    tapes_to,
    title_from,
)
from scenarios.text import listing


def terrain_entries(layout: Layout, cm: bool, names: dict[str, str]) -> Iterator[TapeListEntry]:
    hosts = hosts_of(layout.terrain)
    for index, feature in enumerate(layout.terrain):
        if feature.readings == ("none",):
            yield _unmeasured(feature, "where the map shows it")
        elif feature.readings:
            yield _chosen_corners(feature, layout.table, cm)
        elif index in hosts:
            host = layout.terrain[hosts[index]]
            middles = host.footprint.centre, feature.footprint.centre
            part = "middle" if math.dist(*middles) < host.width / 10 else compass(*middles)
            yield _unmeasured(feature, f"on {names[host.id]}, in its {part}")
        else:
            yield terrain_entry(feature, layout.table, cm)


def names_of_terrain(layout: Layout, cm: bool, first_number: int | None) -> dict[str, str]:
    """For the id of each feature and platform."""
    names = {}
    for n, feature in enumerate(layout.terrain, first_number or 0):
        title = title_from(feature.name or feature.id)
        numbered = f"{title} ({n})" if title else f"piece {n}"
        names[feature.id] = name = numbered if first_number else feature.id
        for top in feature.platforms:
            names[top.id] = f"the floor {length(top.height, cm)} up on {name}"
    return names


def _unmeasured(feature: Feature, where: str) -> TapeListEntry:
    notes = filter(None, (where, landmarks.facing(feature)))
    return TapeListEntry(feature.name or feature.id, feature, (), tuple(notes))


def _chosen_corners(feature: Feature, table: Table, cm: bool) -> TapeListEntry:
    first, *others = feature.readings
    tapes = {name: tapes_to(_corner(feature.footprint, name), table) for name in feature.readings}
    named = {name: name if name == "centre" else f"{name} corner" for name in feature.readings}
    onward = (f"its {named[n]} is {listing(each.words(cm) for each in tapes[n])}" for n in others)
    notes = tuple(filter(None, (named[first], *onward, landmarks.facing(feature))))
    every = tuple(dict.fromkeys(tape for pair in tapes.values() for tape in pair))
    return TapeListEntry(feature.name or feature.id, feature, every, notes)


def _corner(outline: Outline, name: str) -> Point:
    """The one that is furthest that way."""
    if name == "centre":
        return outline.centre
    east, south = ("east" in name) - ("west" in name), ("south" in name) - ("north" in name)
    return max(sorted(outline.points), key=lambda at: round(at[0] * east + at[1] * south, 6))


def terrain_entry(feature: Feature, table: Table, cm: bool) -> TapeListEntry:
    """With the readings that it would need by itself."""

    def tape_needed(point: Point) -> float:
        return round(sum(each.inches for each in tapes_to(point, table)), 6)

    outline = feature.footprint
    tapes: tuple[EdgeReading, ...]
    if landmarks.is_round(outline):
        tapes = tapes_to(outline.centre, table)
        notes = ["centre", f"{length(feature.width, cm)} across", landmarks.facing(feature)]
    elif corners := landmarks.square_corners(outline):
        corner, (west, north, east, south) = min(corners, key=tape_needed), outline.bounds
        name = "south" if corner[1] > north + TAPE else "north"
        name += "-east" if corner[0] > west + TAPE else "-west"
        size = f"{length(east - west, cm)} east-west by {length(south - north, cm)}"
        facing = landmarks.facing(feature) or landmarks.lopsided(outline)
        tapes, notes = tapes_to(corner, table), [f"{name} corner", size, facing]
    else:
        first, second = sorted(landmarks.baseline(outline), key=tape_needed)
        tapes, notes = _turned(outline, first, second, table, cm)
        notes.append(landmarks.facing(feature))
    return TapeListEntry(feature.name or feature.id, feature, tapes, tuple(filter(None, notes)))


def _turned(
    outline: Outline, first: Point, second: Point, table: Table, cm: bool
) -> tuple[tuple[EdgeReading, ...], list[str]]:
    # The third reading fixes the turn best when it runs across the line between the corners.
    across = 1 if abs(first[0] - second[0]) > abs(first[1] - second[1]) else 0
    third = tape_to(second, across, table)
    side = landmarks.side_between(outline, first, second)
    is_slanted = abs(first[across] - second[across]) > TAPE
    notes = [
        f"{compass(outline.centre, first)} corner",
        f"{'turned: ' if is_slanted else ''}its {f'{side} side' if side else 'widest span'} runs "
        f"{length(math.dist(first, second), cm)} {compass(first, second)}, to {third.words(cm)}",
    ]
    if check_corner := landmarks.check_corner(outline, first, second):
        readings = listing(each.words(cm) for each in tapes_to(check_corner, table))
        notes.append(f"another corner is {readings}")
    return (*tapes_to(first, table), third), notes

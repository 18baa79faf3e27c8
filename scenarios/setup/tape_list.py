"""What to place, in order, with the tape readings that let a stranger build the table.

A point takes two readings, from the two nearest edges. So does a piece that is square to the
table, at one corner. A turned piece takes a third, at another corner. Where the table has no
straight edge to hook a tape on, readings start from its centre.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from geometry import TAPE, Disc, Feature, Line, Outline, Point, Table, holds, same
from scenarios.board import Family, Fighter, Marker, compass, landmarks
from scenarios.model import DeploymentPlace, DeploymentZone, Layout, Pick, Roll
from scenarios.model.deployment import owner_of
from scenarios.setup.progress import Setup
from scenarios.setup.stacking import hosts_of
from scenarios.setup.turn_list import Turn
from scenarios.text import InputError, listing, number, read_length, tape

HEADINGS = ("#", "Place", "East-west", "North-south", "Notes")
_SIDES = (("west", "east"), ("north", "south"))  # by axis


def length(inches: float, cm: bool = False) -> str:
    """A length as a tape shows it: to the sixteenth of an inch, or to the millimetre."""
    return f"{number(round(inches * 2.54, 6), 1)} cm" if cm else tape(inches)


def with_cm(rule: str) -> str:
    """A rule with centimetres after its inches. Alone, rounded ones would move its limits."""
    figure = r'(?<![\w/.])(?:\d+ )?(?:\d+/[1-9]\d*|\d+(?:\.\d+)?)"'
    return re.sub(figure, lambda found: _and_cm(found[0]), rule)


def _and_cm(written: str) -> str:
    try:
        return f"{written} ({length(read_length(written), cm=True)})"
    except InputError:  # a figure in someone's notes need not be a length
        return written


class EdgeReading(NamedTuple):
    """One reading, taken square to the table, from an edge or a centre line to a point."""

    start: Point
    end: Point
    origin: str  # as it is worded: "from west", "north of centre"

    @property
    def inches(self) -> float:
        return math.dist(self.start, self.end)

    def words(self, cm: bool = False) -> str:
        if self.inches < 0.01 and self.origin.startswith("from") and "far" not in self.origin:
            return f"on {self.origin.removeprefix('from ')} edge"
        return f"{length(self.inches, cm)} {self.origin}"


@dataclass(frozen=True)
class TapeListEntry:
    """One line of the list. A pick or a roll has no ``tapes``."""

    what: str
    thing: Feature | DeploymentPlace | Marker | Fighter | None = None
    tapes: tuple[EdgeReading, ...] = ()  # east-west, north-south, then any third
    notes: tuple[str, ...] = ()
    number: int = 0
    is_marked: bool = False  # it is a pick of something on the table

    @property
    def alias(self) -> str:
        """The id of terrain that is listed by its name."""
        return self.thing.id if isinstance(self.thing, Feature) and self.thing.name else ""

    @property
    def title(self) -> str:
        """What it is called beside its number: nothing, if it has only the id that it was given."""
        return "" if re.fullmatch(r"feature-\d+", self.what) else self.what


def tape_list(layout: Layout, cm: bool = False) -> list[TapeListEntry]:
    """Terrain, deployment, then each turn of the setup. ``cm`` is the unit of the notes."""
    table = layout.table
    places = layout.deployment.places if layout.deployment else ()
    # Terrain is known by its number, which is one more if the centre has to be marked first.
    for first in (1, 2):
        numbers = {feature.id: n for n, feature in enumerate(layout.terrain, first)}
        found = [
            *_terrain(layout, cm, first),
            *(_deployment(place, layout, cm) for place in places),
            *_pieces_and_picks(layout, cm, numbers),
        ]
        if not any("centre" in each.origin for one in found for each in one.tapes):
            break
    else:
        found.insert(0, _centre(table))
    return [replace(one, number=n) for n, one in enumerate(found, 1)]


def reading_rows(layout: Layout, cm: bool = False) -> list[list[str]]:
    """The list as text, in the columns of HEADINGS."""
    rows = []
    for one in tape_list(layout, cm):
        across, down = [each.words(cm) for each in one.tapes[:2]] or ["", ""]
        what = f"{one.what} ({one.alias})" if one.alias else one.what
        rows.append([str(one.number), what, across, down, "; ".join(one.notes)])
    return rows


def tapes_to(point: Point, table: Table) -> tuple[EdgeReading, EdgeReading]:
    """The east-west and the north-south reading for a point."""
    return _tape_to(point, 0, table), _tape_to(point, 1, table)


def _tape_to(point: Point, axis: int, table: Table) -> EdgeReading:
    def start(at: float) -> Point:
        return (at, point[1]) if axis == 0 else (point[0], at)

    found = []
    for name, at, inward in zip(_SIDES[axis], table.bounds[axis::2], (1, -1), strict=True):
        if table.is_rectangle or _hooks_on(Line((start(at), point)), axis, table):
            word = "from" if (point[axis] - at) * inward > -TAPE / 2 else "beyond"
            found.append(EdgeReading(start(at), point, f"{word} {name}"))
    if found:
        return min(found, key=lambda each: round(each.inches, 6))
    side = _SIDES[axis][1 if point[axis] >= table.centre[axis] else 0]
    return EdgeReading(start(table.centre[axis]), point, f"{side} of centre")


def _hooks_on(tape_line: Line, axis: int, table: Table) -> bool:
    """Whether the tape starts on an edge that is square to it, and stays over the table."""
    if isinstance(table.shape, Disc):
        return False
    start = tape_line.points[0]
    return (
        any(
            same(a[axis], start[axis]) and same(b[axis], start[axis]) and holds(Line((a, b)), start)
            for a, b in table.shape.boundary.segments
        )
        and tape_line.drawing.difference(table.shape.drawing).length < TAPE
    )


def _centre(table: Table) -> TapeListEntry:
    (x, y), (west, north) = table.centre, table.bounds[:2]
    tapes = (
        EdgeReading((west, y), (x, y), "from far west"),
        EdgeReading((x, north), (x, y), "from far north"),
    )
    return TapeListEntry("the centre", None, tapes, ("mark it first",))


def _terrain(layout: Layout, cm: bool, first: int) -> Iterator[TapeListEntry]:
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
            yield _unmeasured(feature, f"on {_called(host, hosts[index] + first)}, in its {part}")
        else:
            yield terrain_entry(feature, layout.table, cm)


def _called(feature: Feature, number: int) -> str:
    """As the terrain map and the list both know it."""
    name = TapeListEntry(feature.name or feature.id).title
    return f"{name} ({number})" if name else f"piece {number}"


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
    third = _tape_to(second, across, table)
    side = landmarks.side_between(outline, first, second)
    notes = [
        f"{compass(outline.centre, first)} corner",
        f"turned: its {f'{side} side' if side else 'widest span'} runs "
        f"{length(math.dist(first, second), cm)} {compass(first, second)}, to {third.words(cm)}",
    ]
    if check_corner := landmarks.check_corner(outline, first, second):
        readings = listing(each.words(cm) for each in tapes_to(check_corner, table))
        notes.append(f"another corner is {readings}")
    return (*tapes_to(first, table), third), notes


def _deployment(place: DeploymentPlace, layout: Layout, cm: bool) -> TapeListEntry:
    table, what = layout.table, owner_of(place, layout.game)
    if isinstance(place, DeploymentZone):
        what, (tapes, notes) = f"{what} zone", _zone(place, table, cm)
    else:
        tapes, notes = tapes_to(place.start, table), []
        if place.end:
            span = length(math.dist(place.start, place.end), cm)
            notes = [f"a line from there, {span} to the {compass(place.start, place.end)}"]
    notes += [f"round {place.round}"] if place.round > 1 else []
    return TapeListEntry(what, place, tapes, tuple(notes))


def _zone(
    zone: DeploymentZone, table: Table, cm: bool
) -> tuple[tuple[EdgeReading, ...], list[str]]:
    """A strip is given in words. A polygon has readings to one corner, and the rest in order."""
    if zone.strip:
        return (), [f"everything within {length(zone.strip[1], cm)} of the {zone.strip[0]} edge"]
    first, *others = (tapes_to(corner, table) for corner in zone.corners)
    onward = [f"then {across.words(cm)}, {down.words(cm)}" for across, down in others]
    return first, ["a corner", *onward]


def _pieces_and_picks(layout: Layout, cm: bool, numbers: dict[str, int]) -> Iterator[TapeListEntry]:
    setup = Setup(layout)
    names = {feature.id: _called(feature, numbers[feature.id]) for feature in layout.terrain}
    for feature in layout.terrain:
        names |= {
            top.id: f"the floor {length(top.height, cm)} up on {names[feature.id]}"
            for top in feature.platforms
        }
    pieces: list[Marker | Fighter] = [*layout.markers, *layout.fighters]
    waiting = {piece.id: piece for piece in pieces if piece.at}
    for _, group in groupby(setup.turns, key=lambda turn: turn.group):
        turns = [turn for turn in group if turn.piece or turn.words]
        if turns and isinstance(step := turns[0].step, Pick | Roll):
            yield _picks(turns, step, names)
            continue
        for turn in turns:
            if turn.piece and turn.piece.id in waiting:
                yield _piece(waiting.pop(turn.piece.id), layout, cm, names)
    for piece in waiting.values():
        yield _piece(piece, layout, cm, names)


def _picks(turns: list[Turn], step: Pick | Roll, names: dict[str, str]) -> TapeListEntry:
    said = listing(
        turn.piece.label
        if turn.piece and turn.piece.family is Family.PLACE
        else names.get(word, word)
        for turn in turns
        for word in turn.words
    )
    if isinstance(step, Roll):
        return TapeListEntry(f"{step.name} roll: {said}", notes=tuple(filter(None, [turns[0].by])))
    what = f"{step.title}: {'through ' if step.what == 'split' else ''}{said}"
    return TapeListEntry(what, is_marked=step.what == "split" or all(turn.piece for turn in turns))


def _piece(
    piece: Marker | Fighter, layout: Layout, cm: bool, names: dict[str, str]
) -> TapeListEntry:
    assert piece.at
    notes = []
    if piece.at[2] > TAPE:
        under = layout.ground.surfaces_under(piece.at)
        on = f", on {names[under[0].feature.id]}" if under and under[0].feature else ""
        notes.append(f"{length(piece.at[2], cm)} up{on}")
    elif any(holds(top.outline, piece.at[:2]) for top in layout.ground.platforms):
        notes.append("on the floor, under the platform")
    if isinstance(piece, Marker):
        what = piece.id if piece.id.startswith(piece.kind) else f"{piece.kind} {piece.id}"
    else:
        what = piece.id
        notes.append(str(piece.base))
        notes += _facing(piece)
    if piece.side:
        notes.append(piece.side)
    return TapeListEntry(what, piece, tapes_to(piece.at[:2], layout.table), tuple(notes))


def _facing(fighter: Fighter) -> list[str]:
    base = fighter.base
    if base.length != base.width and not base.is_hull:
        return [f"long axis {number(fighter.facing % 180, 0)}° clockwise from east"]
    turn = fighter.facing % (360 if base.is_hull else 90)
    return [f"turned {number(turn, 0)}° clockwise"] if turn and not base.is_round else []

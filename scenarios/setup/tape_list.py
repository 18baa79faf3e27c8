"""What to place, in order, with the tape readings that let a stranger build the table."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from geometry import TAPE, Table
from scenarios.board import Family, Fighter, Marker, compass
from scenarios.model import DeploymentPlace, DeploymentZone, Layout, Pick, Roll
from scenarios.model.deployment import owner_of
from scenarios.setup.progress import Setup
from scenarios.setup.tape_readings import EdgeReading, TapeListEntry, length, tapes_to
from scenarios.setup.terrain_readings import names_of_terrain, terrain_entries
from scenarios.setup.turn_list import Turn
from scenarios.text import listing, number

HEADINGS = ("#", "Place", "East-west", "North-south", "Notes")


def tape_list(
    layout: Layout, cm: bool = False, by_id: bool = False, renamed: dict[str, str] | None = None
) -> list[TapeListEntry]:
    """Terrain, deployment, then each turn of the setup. ``cm`` is the unit of the notes.

    Those name terrain by its number in the list or, where no map has numbers, ``by_id``.
    Markers and fighters have their ids, unless they are ``renamed``.
    """
    table = layout.table
    places = layout.deployment.places if layout.deployment else ()
    # Terrain is known by its number, which is one more if the centre has to be marked first.
    for first in (1, 2):
        names = names_of_terrain(layout, cm, None if by_id else first) | (renamed or {})
        found = [
            *terrain_entries(layout, cm, names),
            *(_deployment(place, layout, cm) for place in places),
            *_pieces_and_picks(layout, cm, names),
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


def _centre(table: Table) -> TapeListEntry:
    (x, y), (west, north) = table.centre, table.bounds[:2]
    tapes = (
        EdgeReading((west, y), (x, y), "from far west"),
        EdgeReading((x, north), (x, y), "from far north"),
    )
    return TapeListEntry("the centre", None, tapes, ("mark it first",))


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


def _pieces_and_picks(layout: Layout, cm: bool, names: dict[str, str]) -> Iterator[TapeListEntry]:
    setup = Setup(layout)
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
    elif layout.ground.is_under_a_platform(piece.at):
        notes.append("on the floor, under the platform")
    what = names.get(piece.id, piece.id)
    if isinstance(piece, Marker):
        what = what if what.casefold().startswith(piece.kind.casefold()) else f"{piece.kind} {what}"
    else:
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

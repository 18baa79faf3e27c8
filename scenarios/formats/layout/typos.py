"""Typos in a layout that fit its form, and would otherwise be misread without a word."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from itertools import takewhile

from geometry import EDGES, Point3
from scenarios.board import MARKER_KINDS, THREATS
from scenarios.model import ANY_MARKER, ROLES, Baggage, Layout, Pick, Place, Roll
from scenarios.schema.limits import MOST_PLAYERS, over
from scenarios.schema.reader import Reader
from scenarios.text.errors import InputError, KeyPath, did_you_mean
from scenarios.text.lengths import read_length
from scenarios.text.names import bare_key, key, misspelling
from scenarios.text.wording import listing

_TIGHT_COMMA = re.compile(r",[0-9]")
_THREE_FIGURES = re.compile(r"\[([^\[\],]{1,60}),([^\[\],]{1,60}),([^\[\],]{1,60})\]")


def check_kinds(layout: Layout, reader: Reader) -> None:
    own = [step.kind for step in layout.scenario.steps if isinstance(step, Place)]
    known = {*MARKER_KINDS, ANY_MARKER, *own}
    for index, marker in enumerate(layout.markers):
        if meant := misspelling(marker.kind, known):
            cause = f"there is no kind of marker '{marker.kind}'. Did you mean '{meant}'?"
            reader.fault(("markers", index, "kind"), cause)


def check_sides(layout: Layout, reader: Reader) -> None:
    """A misspelt side would be a new player, and a role given to nobody would go unplayed."""
    if len(set(layout.players)) < len(layout.players):
        reader.fault(("players",), "players: a side is listed twice")
    fielded = list(dict.fromkeys(f.side for f in layout.fighters if f.side != THREATS))
    sides = layout.players or fielded
    for name, slots in (("roles", layout.roles), ("colours", layout.colours)):
        for slot, side in slots.items():
            if len(sides) > 1 and side not in sides and layout.side_for(side) not in sides:
                mend = " Say which has that role under 'roles'." if side in ROLES else ""
                reader.fault((name, slot), f"{slot}: {_no_side(side, sides)}{mend}")
    if len(layout.sides) > MOST_PLAYERS:
        reader.take(over(MOST_PLAYERS, "sides"), ("fighters" if layout.fighters else "markers",))
    elif layout.players or len(layout.sides) > 2:
        _check_owners(layout, reader)


def _check_owners(layout: Layout, reader: Reader) -> None:
    declared = layout.players or (*layout.roles.values(), *layout.colours.values(), *ROLES)
    lists = {"fighters": layout.fighters, "markers": layout.markers, "terrain": layout.terrain}
    owners: dict[KeyPath, str | None] = {("armies", side): side for side in layout.armies}
    for name, things in lists.items():
        owners |= {
            (name, n, "side"): getattr(thing, "side", None) for n, thing in enumerate(things)
        }
    for path, side in owners.items():
        if not side or side in (THREATS, *declared):
            continue
        known = (*declared, *takewhile(side.__ne__, layout.sides))
        numbered = layout.game.any_number_of_players or side[-2:-1] in " -_" or side[-1].isdigit()
        if layout.players:
            reader.fault(path, _no_side(side, layout.players))
        elif not numbered and misspelling(key(side), [*map(key, known)]):
            reader.fault(path, f"{_no_side(side, known)} If not, list every side under 'players'.")


def _no_side(side: str, known: Iterable[str]) -> str:
    spelt = {key(name): name for name in known}
    if close := get_close_matches(key(side[:80]), spelt, n=1):
        return f"there is no side '{side}'. Did you mean '{spelt[close[0]]}'?"
    return f"there is no side '{side}'. The sides are {listing(spelt.values())}."


def check_choices(layout: Layout, reader: Reader) -> None:
    steps = {s.name: s for s in layout.scenario.steps if isinstance(s, Pick | Roll | Baggage)}
    for name, words in layout.choices.items():
        if name not in steps:
            if hint := did_you_mean(name, set(steps) - set(layout.choices)):
                reader.fault(("choices", name), f"the scenario has no choice '{name}'.{hint}")
            continue
        if _is_of_unlisted_markers(steps[name], layout):
            continue
        noun, known = _possible(steps[name], layout)
        for word in (word for word in words if word not in known):
            options = f" It can be {listing(known, 'or')}." if known else ""
            hint = did_you_mean(word, known) or options
            reader.fault(("choices", name), f"{name}: there is no {noun} '{word}'.{hint}")


def _is_of_unlisted_markers(step: Pick | Roll | Baggage, layout: Layout) -> bool:
    """A battle that is scored from the players' word lists no markers, and still names them."""
    if not isinstance(step, Pick) or any(marker.kind == step.what for marker in layout.markers):
        return False
    return any(isinstance(each, Place) and each.kind == step.what for each in layout.scenario.steps)


def _possible(step: Pick | Roll | Baggage, layout: Layout) -> tuple[str, list[str]]:
    """What a choice names, and every one of those that there is."""
    if isinstance(step, Roll):
        return "result", [str(face) for face in range(1, len(step.results) + 1)]
    if isinstance(step, Baggage) or step.what == "edge":
        return "edge", [edge for edge in EDGES if edge in layout.table.edges]
    if step.what == "quarter":
        return "quarter", [quarter.id for quarter in layout.ground.quarters]
    if step.what == "terrain":
        return "terrain feature", [feature.id for feature in layout.terrain]
    if step.what == "platform":
        return "platform", [top.id for top in layout.ground.tops]
    if step.options:
        return "option", list(step.options)
    return "piece", [piece.id for piece in layout.things]


def check_commas(layout: Layout, reader: Reader) -> dict[str, str]:
    """Find each ``[20,5, 11]`` that reads as a point in mid-air.

    A marker there breaks a rule, so it gets a sentence for the verdict, by its id. A fighter may
    be climbing, so nothing later would notice, and that is a fault.
    """
    document = reader.document
    if not _TIGHT_COMMA.search(document.text):
        return {}
    doubts: dict[Point3, str] = {}
    unevenly_spaced = set()
    for found in _THREE_FIGURES.finditer(document.text):
        point, mends = _point(found.groups()), _mends(*found.groups())
        if point and mends and point[2] and not layout.ground.surfaces_under(point):
            doubts[point] = (
                f"the likely cause is a decimal comma: {' '.join(found[0].split())} is read as "
                f"three numbers; write {listing(mends, 'or')}"
            )
            unevenly_spaced |= {point} if ", " in found[0] else set()
    for path, point in _points(document.data, ()) if unevenly_spaced else ():
        if point in unevenly_spaced and path[0] != "markers":
            reader.note(path, f"this point is in mid-air; {doubts[point]}")
    return {marker.id: doubts[marker.at] for marker in layout.markers if marker.at in doubts}


def _point(figures: Iterable[object]) -> Point3 | None:
    try:
        x, y, z = map(read_length, figures)
    except (InputError, ValueError):
        return None
    return x, y, z


def _mends(first: str, second: str, third: str) -> list[str]:
    """Each way to read three figures as two."""
    x, y, z = first.strip(), second.strip(), third.strip()
    ways = [(first, second, f"[{x}.{y}, {z}]"), (second, third, f"[{x}, {y}.{z}]")]
    return [
        mend
        for whole, part, mend in ways
        if re.fullmatch(r"\s*-?[0-9]+,[0-9]+[^.,/]*", f"{whole},{part}")
    ]


def _points(value: object, path: KeyPath) -> Iterator[tuple[KeyPath, Point3 | None]]:
    """Every list that stands where a position does."""
    if isinstance(value, dict):
        for name, item in value.items():
            if bare_key(name) in ("at", "to", "deployedat") and isinstance(item, list):
                yield (*path, name), _point(item)
            elif bare_key(name) != "scenario":
                yield from _points(item, (*path, bare_key(name)))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _points(item, (*path, index))

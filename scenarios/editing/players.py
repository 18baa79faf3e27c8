"""Who plays: their names, their roles and their warbands."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from scenarios.board import THREATS, Fighter
from scenarios.editing.changes import amend, validated
from scenarios.formats.roster import has_a_heading, read_names, read_rosters, roster_fighters
from scenarios.model import (
    COLOURS,
    MAP_COLOURS,
    NOBODY,
    ROLES,
    VERBS,
    Event,
    Layout,
    thing_as_data,
)
from scenarios.schema.forms import read_name
from scenarios.schema.unread import unread_notes
from scenarios.text import InputError, counted, key, listing

LONGEST_NAME = 30
# The ids that the referee gives to an army that lists no fighters, after its side's name.
_OF_AN_ARMY = r"(-champion|-retinue|-spawn-[0-9]+| baggage)"


def name_players(layout: Layout, names: Sequence[str | None]) -> Layout:
    """With a name for each side, in the order of its sides. None takes a name away."""
    if not isinstance(names, list | tuple) or len(names) != len(layout.sides):
        raise InputError(f"give {counted(len(layout.sides), 'name')}, one for each side")
    new = {
        side: read_name(name) if name else unnamed(side, layout)
        for side, name in zip(layout.sides, names, strict=True)
    }
    for side, name in new.items():
        _require_usable(name, side, layout)
    if len({key(name) for name in new.values()}) < len(new):
        raise InputError("each player needs a name of their own")
    return amend(_renamed(layout, new), {}) if list(new) != list(new.values()) else layout


def unnamed(side: str, layout: Layout) -> str:
    """What a side is called until its player has a name."""
    role = role_of(side, layout)
    return role or f"player-{layout.sides.index(side) + 1}"


def role_of(side: str, layout: Layout) -> str | None:
    if layout.game.any_number_of_players:
        return None
    return next((role for role in ROLES if layout.side_for(role) == side), None)


def _require_usable(name: str, side: str, layout: Layout) -> None:
    if name in (side, unnamed(side, layout)):
        return
    colours = [layout.game.colour_name(colour) for colour in MAP_COLOURS]
    words = {*ROLES, *MAP_COLOURS, *colours, NOBODY, THREATS}
    if key(name) in {*map(key, words), *(key(thing.id) for thing in layout.things)}:
        raise InputError(f"'{name}' already means something on this table; choose another name")
    if len(name) > LONGEST_NAME or not re.search(r"[^\W\d_]", name):
        raise InputError(f"a player's name has a letter in it, and {LONGEST_NAME} at most")


def _renamed(layout: Layout, new: Mapping[str, str]) -> Layout:
    def side(name: str | None) -> str | None:
        return new.get(name or "", name)

    def spoken_of(name: str | None) -> str | None:
        found = re.fullmatch(f"(.+){_OF_AN_ARMY}", name or "")
        is_listed = any(thing.id == name for thing in layout.things)
        if is_listed or not found:
            return name if is_listed else side(name)
        return f"{side(found[1])}{found[2]}"

    def event(old: Event) -> Event:
        names_a_piece = VERBS[old.verb].about not in ("count", "roll", "action", "kind")
        subject = spoken_of(old.subject) if names_a_piece else old.subject
        return replace(old, subject=subject or "", by=spoken_of(old.by), other=spoken_of(old.other))

    def fighter(old: Fighter) -> Fighter:
        return replace(old, side=new.get(old.side, old.side))

    roles = {role: new[each] for each in layout.sides if (role := role_of(each, layout))}
    colours = {c: side(owner) for c in COLOURS if (owner := layout.side_with(c)) in new}
    return replace(
        layout,
        players=(*new.values(),) if layout.players or not roles else (),
        roles={role: name for role, name in roles.items() if name != role},
        colours={c: name for c, name in colours.items() if name},
        armies={new.get(owner, owner): army for owner, army in layout.armies.items()},
        terrain=tuple(replace(each, side=side(each.side)) for each in layout.terrain),
        markers=tuple(replace(each, side=side(each.side)) for each in layout.markers),
        fighters=tuple(map(fighter, layout.fighters)),
        proxies=tuple(map(fighter, layout.proxies)),
        rounds=tuple(replace(r, events=tuple(map(event, r.events))) for r in layout.rounds),
    )


def set_attacker(layout: Layout, side: str) -> Layout:
    """With that side attacking. Its warband and its reports stay its own."""
    if len(layout.sides) != len(ROLES) or side not in layout.sides:
        raise InputError(f"the attacker is one of two sides, and these are {listing(layout.sides)}")
    if role_of(side, layout) == ROLES[0]:
        return layout
    (other,) = (each for each in layout.sides if each != side)
    if {side, other} & set(ROLES):
        raise InputError("give both players their names first")
    if role_of(side, layout) is None:
        return amend(layout, {"roles": dict(zip(ROLES, (side, other), strict=True))})
    swapped = _renamed(layout, {other: side, side: other})
    placed = _placed_by_the_setup(layout)
    pairs = zip(swapped.fighters, layout.fighters, strict=True)
    fighters = tuple(new if old in placed else old for new, old in pairs)
    own = {name: getattr(layout, name) for name in ("armies", "proxies", "rounds")}
    return amend(replace(swapped, fighters=fighters, **own), {})


def roster_of(side: str, layout: Layout) -> list[Fighter]:
    """The fighters that a player brought, as against those that the setup places."""
    placed = _placed_by_the_setup(layout)
    return [each for each in layout.fighters if each.side == side and each not in placed]


def _placed_by_the_setup(layout: Layout) -> list[Fighter]:
    kinds = layout.scenario.model_kinds
    return [fighter for fighter in layout.fighters if kinds.intersection(fighter.tags)]


def set_roster(layout: Layout, side: str, text: str) -> Layout:
    """With that warband in place of the side's own: a Warcrier export, or a name to a line."""
    if side not in layout.sides:
        raise InputError(f"there is no side '{side}'. The sides are {listing(layout.sides)}.")
    roster, *more = read_rosters(text, None) if has_a_heading(text) else [read_names(text)]
    if more:
        raise InputError(more[0].place.fault("a second warband starts here; paste one at a time"))
    old = {fighter.id for fighter in roster_of(side, layout)}
    others = [fighter for fighter in layout.fighters if fighter.id not in old]
    in_use = {key(thing.id) for thing in layout.things if thing.id not in old}
    in_use |= {*map(key, layout.sides), *(key(p.id) for p in layout.proxies if p.id not in old)}
    with unread_notes():  # that it has no bases or wounds: each is asked for when it matters
        listed = roster_fighters([replace(roster, side=side)], in_use)
    named = (name for e in layout.events for name in (e.subject, e.by, e.other) if name in old)
    if lost := [n for n in dict.fromkeys(named) if all(r.cells["id"] != n for r in listed)]:
        raise InputError(f"the battle has reports of {listing(lost)}; strike those out first")
    fighters = [*map(thing_as_data, others), *(record.cells for record in listed)]
    proxies = [thing_as_data(proxy) for proxy in layout.proxies if proxy.id not in old]
    return amend(layout, {"fighters": fighters, "proxies": proxies})


def with_players_of(old: Layout, new: Layout, renaming: bool = True) -> Layout:
    """The new table with the old one's names and, in the same game, its colours and warbands."""
    names = [None if side == unnamed(side, old) else side for side in old.sides]
    names = [None if key(name or "") in MAP_COLOURS else name for name in names]
    if renaming and any(names) and new.sides != old.sides:
        new = name_players(new, [*names, *[None] * len(new.sides)][: len(new.sides)])
    if not new.game.is_same_game(old.game):
        return new
    is_by_chance = new.scenario.draws_map and not new.game.colour_roles
    if any(names) and is_by_chance and not new.scenario.places_by_deployment:
        has_the_same = new.colours and {*old.colours.values()} == {*new.colours.values()}
        new = replace(new, colours=old.colours) if has_the_same else new
    taken = {key(thing.id) for thing in new.things}
    brought = tuple(
        replace(fighter, at=None, deployed_at=None, deployed_in=None)
        for side in new.sides
        for fighter in roster_of(side, old)
        if fighter.name and key(fighter.id) not in taken
    )
    armies = {side: army for side, army in old.armies.items() if side in new.sides}
    return validated(replace(new, fighters=new.fighters + brought, armies=armies))

"""The players, as the page's key and its list of them show them."""

from collections.abc import Iterable, Sequence
from itertools import cycle
from typing import TypedDict

from plots.canvas.styles import ink_name
from scenarios.board import THREATS, Fighter
from scenarios.editing.players import role_of, roster_of, unnamed
from scenarios.model import MAP_COLOURS, Army, Layout
from scenarios.text import key, slug, unused_id

_COLOURS = ("red", "blue", "green", "purple")
_USUAL_MARKERS = ("objective", "treasure")


class RosterEntry(TypedDict):
    id: str
    label: str
    points: int | None
    tags: Sequence[str]


class SpawnView(TypedDict):
    id: str | None
    attributes: int
    rewards: int


class ArmyView(TypedDict):
    points: int | None
    retinue: int | None
    champion_rewards: int
    follower_rewards: int
    spawn: list[SpawnView]


class PlayerView(TypedDict):
    name: str
    colour: str  # its ink
    map_colour: str | None  # what the game calls its part of the deployment map
    role: str | None
    unnamed: str  # what it is called with no name of its own
    next_id: str  # for one more fighter
    roster: list[RosterEntry]
    army: ArmyView


def sides_view(layout: Layout) -> list[PlayerView]:
    game = layout.game
    on_map = {side: colour for colour in MAP_COLOURS if (side := layout.side_with(colour))}
    given = {side: ink_name(colour, game) for side, colour in on_map.items()}
    spare = cycle([colour for colour in _COLOURS if colour not in given.values()] or _COLOURS)
    return [
        {
            "name": side,
            "colour": given.get(side) or next(spare),
            "map_colour": game.colour_name(on_map[side]) if side in on_map else None,
            "role": role_of(side, layout),
            "unnamed": unnamed(side, layout),
            "next_id": _next_id(side, layout),
            "roster": _roster(roster_of(side, layout)),
            "army": _army(layout.armies.get(side, Army())),
        }
        for side in layout.sides
    ]


def _next_id(side: str, layout: Layout) -> str:
    """With its initial, or three letters where one would be taken for a marker's or a rival's."""
    name = slug(side) or "x"
    others = [slug(other) for other in layout.sides if other != side]
    others += [*_USUAL_MARKERS, *(marker.kind for marker in layout.markers)]
    stem = name[:3] if any(other.startswith(name[0]) for other in others) else name[0]
    return unused_id(stem, {key(thing.id) for thing in (*layout.things, *layout.proxies)})


def fighter_label(fighter: Fighter) -> str:
    """Its name, with the number that tells it from its copies. Messages give its id."""
    if not fighter.name:
        kind = next(iter(fighter.tags), "") if fighter.side == THREATS else ""
        return fighter.id if fighter.id.startswith(kind) else f"{kind.title()} {fighter.id}"
    number = fighter.id.removeprefix(slug(fighter.name)).strip("-")
    if not number or number.isdigit():
        return f"{fighter.name} {number}".strip()
    return f"{fighter.name} ({fighter.id})"


def _roster(fighters: Iterable[Fighter]) -> list[RosterEntry]:
    return [
        {"id": f.id, "label": fighter_label(f), "points": f.points, "tags": f.tags}
        for f in fighters
    ]


def _army(army: Army) -> ArmyView:
    return {
        "points": army.points,
        "retinue": army.retinue,
        "champion_rewards": army.champion_rewards,
        "follower_rewards": army.follower_rewards,
        "spawn": [
            {"id": s.id, "attributes": s.attributes, "rewards": s.rewards} for s in army.spawn
        ],
    }

"""Notes on a user's table that never change its verdict."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from geometry import at_most, distance, holds
from scenarios.board import Fighter, Game, count_by_quarter
from scenarios.model import GROUPS, Layout
from scenarios.setup.crowding import collide
from scenarios.text import counted, exact_inches, inches, listing

_WARBAND = range(3, 16)
_MOST_NAMED = 6


def table_advice(layout: Layout) -> list[str]:
    notes = [*_terrain(layout), *_bases(layout)]
    if layout.game.edition:
        for side in layout.sides:
            warband = [fighter for fighter in layout.fighters if fighter.side == side]
            # A few fighters listed for a measurement are not meant as a whole warband.
            if len(warband) >= _WARBAND.stop or any(fighter.group for fighter in warband):
                notes += [f"Warband of {side}: {note}." for note in _warband(warband, layout.game)]
    return notes


def _terrain(layout: Layout) -> Iterator[str]:
    rules, table, game = layout.game.terrain_rules, layout.table, layout.game
    if not layout.terrain or not rules.edge_is_core:
        return
    source = f"{game.name}'s rule for arranging your own terrain"
    counts = count_by_quarter(layout.terrain, table)
    if short := [f"the {name} has {n}" for name, n in counts.items() if n < rules.per_quarter]:
        asks = f"{source} asks for" if rules.count_is_core else f"{game.name} advises"
        yield f"{asks} {rules.per_quarter} features in each quarter; {listing(short)}."
    near = []
    for feature in layout.terrain:
        # A platform may overhang, so the walls are what is known to touch the floor.
        on_the_floor = [wall.outline for wall in feature.walls if feature.platforms]
        away = min(
            distance(part, table.boundary) if holds(table.shape, part.points[0]) else 0.0
            for part in on_the_floor or [feature.footprint]
        )
        if at_most(away, rules.from_edge):
            near.append(f"{feature.id} is {inches(away, rules.from_edge)}")
    if near:
        limit = exact_inches(rules.from_edge)
        yield f"{source} keeps it more than {limit} from the edge; {_some(near)} from it."


def _bases(layout: Layout) -> Iterator[str]:
    ground = layout.ground
    if not layout.game.keeps_bases_clear:  # there it is a rule, and has findings
        pairs = combinations([f.piece(f.at) for f in layout.fighters if f.at], 2)
        if clashes := [f"{a.id} with {b.id}" for a, b in pairs if collide(a, b, layout.game)]:
            yield f"Some bases overlap, so a position may be mistyped: {_some(clashes)}."
    for fighter in layout.fighters:
        if (at := fighter.deployed_at) and at[2] and not ground.surfaces_under(at):
            yield f"{fighter.id} is deployed {exact_inches(at[2])} up, where no platform is listed."
    if not layout.deployment and any(fighter.deployed_at for fighter in layout.fighters):
        yield "The layout names no deployment, so deployed_at is held to no map."


def _some(items: list[str]) -> str:
    more = len(items) - _MOST_NAMED
    return listing([*items[:_MOST_NAMED], f"{more} more"] if more > 0 else items)


def _warband(fighters: list[Fighter], game: Game) -> Iterator[str]:
    total = len(fighters)
    if total not in _WARBAND:
        yield f"{counted(total, 'fighter')} listed; a warband has {_WARBAND[0]} to {_WARBAND[-1]}"
    sizes = Counter(dict.fromkeys(GROUPS, 0))
    sizes.update(fighter.group or "" for fighter in fighters)
    if total < _WARBAND.start or len(sizes) > len(GROUPS):
        return
    monsters = {fighter.group for fighter in fighters if "monster" in fighter.tags}
    split = "its groups are " + listing(f"{group.title()} {n}" for group, n in sizes.items())
    if any(sizes[group] > 1 for group in GROUPS if group in monsters):
        yield f"{split}; a Monster is a group alone"
    rest = [sizes[group] for group in GROUPS if group not in monsters] or [0]
    if game.edition != 1 and max(rest) - min(rest) > 1:
        yield f"{split}; they should be as even as possible"
    if game.edition == 1 and (
        not all(sizes.values()) or 2 * max(sizes.values()) > total or 3 * sizes["shield"] < total
    ):
        yield f"{split}; each has at least one fighter and at most half, and the Shield a third"

"""Notes on a user's table that never change its verdict."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations

from geometry import at_most, distance, holds, merged
from scenarios.board import Fighter, Game, count_by_quarter
from scenarios.board.lengthening import AREA
from scenarios.board.warband_rules import WarbandRules
from scenarios.model import Layout
from scenarios.setup.crowding import collide
from scenarios.setup.oddities import oddities
from scenarios.setup.turn_list import terrain_steps
from scenarios.text import counted, display_name, exact_inches, inches, listing

_SHARES = {1 / 2: "half", 1 / 3: "a third", 1 / 4: "a quarter"}
_MOST_NAMED = 6


def table_advice(layout: Layout) -> list[str]:
    notes = oddities(layout, [f.piece(f.at) for f in layout.fighters if f.at])
    if layout.terrain and not terrain_steps(layout):  # or the scenario's own rules arrange it
        notes += [*_quarters(layout), *_edges(layout), *area_advice(layout)]
    return [*notes, *_bases(layout), *_warbands(layout)]


def _source(game: Game) -> str:
    return f"{game.name}'s rule for arranging your own terrain"


def _quarters(layout: Layout) -> Iterator[str]:
    rules, game = layout.game.terrain_rules, layout.game
    counts = count_by_quarter(layout.terrain, layout.table)
    short = [f"the {name} has {n}" for name, n in counts.items() if n < rules.per_quarter]
    if short and (rules.count_is_core or rules.count_is_advised):
        asks = f"{_source(game)} asks for" if rules.count_is_core else f"{game.name} advises"
        yield f"{asks} {counted(rules.per_quarter, 'feature')} in each quarter; {listing(short)}."


def area_advice(layout: Layout) -> Iterator[str]:
    game, table = layout.game, layout.table.shape.drawing
    if not game.terrain_rules.area_share:
        return
    least, most = game.terrain_rules.area_share
    areas = merged([f.footprint.drawing for f in layout.terrain if AREA in f.tags])
    share = areas.intersection(table).area / table.area
    covers = f"Area terrain covers {share:.1%} of the table; {game.name}"
    if not at_most(least, share):
        yield f"{covers} asks for at least {_share(least)}."
    elif not at_most(share, most):
        yield f"{covers} advises no more than {_share(most)}."


def _edges(layout: Layout) -> Iterator[str]:
    rules, table, source = layout.game.terrain_rules, layout.table, _source(layout.game)
    if not rules.edge_is_core:
        return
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


def _warbands(layout: Layout) -> Iterator[str]:
    if not (rules := layout.game.warband):
        return
    for side in layout.sides:
        warband = [fighter for fighter in layout.fighters if fighter.side == side]
        total = len(warband)
        # A few fighters listed for a measurement are not meant as a whole warband.
        if total > rules.most or any(fighter.group for fighter in warband):
            notes = [*_groups(warband, rules, layout.game)] if total >= rules.fewest else []
            if not rules.fewest <= total <= rules.most:
                size = f"a warband has {rules.fewest} to {rules.most}"
                notes.insert(0, f"{counted(total, 'fighter')} listed; {size}")
            yield from (f"Warband of {side}: {note}." for note in notes)


def _groups(fighters: list[Fighter], rules: WarbandRules, game: Game) -> Iterator[str]:
    groups = [game.group_id(fighter.group or "") for fighter in fighters]
    if not set(groups) <= set(game.groups):
        return
    sizes, total = {group: groups.count(group) for group in game.groups}, len(fighters)
    split = "its groups are " + listing(f"{game.group_name(g)} {n}" for g, n in sizes.items())
    alone = set[str]()
    for tag in rules.alone:
        own = {group for group, f in zip(groups, fighters, strict=True) if tag in f.tags}
        if any(sizes[group] > 1 for group in own):
            yield f"{split}; a {display_name(tag).title()} is a group alone"
        alone |= own
    rest = [size for group, size in sizes.items() if group not in alone] or [0]
    if rules.even_groups and max(rest) - min(rest) > 1:
        yield f"{split}; they should be as even as possible"
    limits, kept = [], True
    if most := rules.largest_share:
        limits.append(f"each has at least one fighter and at most {_share(most)}")
        kept = all(0 < size <= most * total for size in sizes.values())
    for group, least in rules.least_shares:
        limits.append(f"the {game.group_name(group)} has at least {_share(least)}")
        kept &= sizes.get(group, 0) >= least * total
    if not kept:
        yield f"{split}; {', and '.join(limits)}"


def _share(share: float | Fraction) -> str:
    return _SHARES.get(float(share), f"{float(share):.0%}")

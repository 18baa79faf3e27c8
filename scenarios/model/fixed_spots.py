"""Where a fixed marker goes, as one player would tell another."""

from geometry import Point, Table, same
from scenarios.board.landmarks import EDGES_BY_AXIS
from scenarios.rules import At, How, OnSurface, Rules
from scenarios.rules.targets import Coordinates, OneOf
from scenarios.text import exact_inches, is_metric, listing, number
from scenarios.text.units import CM_PER_INCH


def fixed_spot_words(rules: Rules, count: int, table: Table | None) -> str | None:
    """What follows "Place 3 objectives". None unless just one of the rules fixes the spot."""
    fixing = [rule for rule in rules if isinstance(rule, At)]
    if len(fixing) != 1:
        return None
    (at,) = fixing
    surface = "".join(f" {rule.text}" for rule in rules if isinstance(rule, OnSurface))
    others = [rule.text for rule in rules if not isinstance(rule, At | OnSurface)]
    spots = [_spot_words(point, table, is_metric(at.text)) for point in _points_of(at)]
    if count > 1 and len(spots) == count and at.target.how is How.DIFFERENT:
        *most, last = (f"one {spot}" for spot in spots)
        where = f": {'; '.join(most)}; and {last}"
    else:
        different = "a different" if at.target.how is How.DIFFERENT else "any"
        choice = f"at {different} one of these spots: {'; '.join(spots)}"
        where = choice if len(spots) > 1 else spots[0] if spots else _own_words(at)
        where = f", each {where}" if count > 1 else f", {where}" if surface else f" {where}"
    also = f". {'Each' if count > 1 else 'It'} must also be {listing(others)}" if others else ""
    return surface + where + also


def _own_words(rule: At) -> str:
    start, _, spots = rule.text.partition(" one of ")
    if isinstance(rule.target, OneOf) and spots and not rule.target.but:
        return f"{start} one of these spots: {spots.replace(' or ', ', or ')}"
    return rule.text


def _points_of(rule: At) -> list[Point]:
    """Nothing, unless the rule names only coordinates."""
    target = rule.target
    options = target.options if isinstance(target, OneOf) else (target,)
    points = [each.point for each in options if isinstance(each, Coordinates) and not each.but]
    is_plain = len(points) == len(options) and not (rule.or_closest or target.but)
    return points if is_plain else []


def _spot_words(point: Point, table: Table | None, metric: bool) -> str:
    """From the nearer edges, as the arrows of a map are, or from the centre of an odd table."""

    def length(inches: float) -> str:
        return f"{number(inches * CM_PER_INCH, 4)} cm" if metric else exact_inches(inches)

    def from_edge(inches: float, edge: str) -> str:
        way = "from" if inches > 0 else "beyond"
        return f"{'on' if same(inches, 0) else f'{length(abs(inches))} {way}'} the {edge} edge"

    if table is None:
        return listing(from_edge(point[axis], EDGES_BY_AXIS[axis][0]) for axis in (0, 1))
    offsets = [point[axis] - table.centre[axis] for axis in (0, 1)]
    if all(same(offset, 0) for offset in offsets):
        return "at the centre"
    if not table.is_rectangle:
        ways = zip(offsets, EDGES_BY_AXIS, strict=True)
        said = (f"{length(abs(by))} {sides[by > 0]}" for by, sides in ways if not same(by, 0))
        return f"{listing(said)} of the centre"
    west, north, east, south = table.bounds
    x, y = point
    return listing(
        [
            from_edge(east - x, "east") if offsets[0] > 0 else from_edge(x - west, "west"),
            from_edge(south - y, "south") if offsets[1] > 0 else from_edge(y - north, "north"),
        ]
    )

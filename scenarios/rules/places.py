"""The places that a rule can name by kind: edges, corners, centre lines, halves and zones."""

import math

import shapely

from geometry import EDGES, QUARTERS, Disc, Line, Point, Several
from scenarios.board import DEPLOYMENT_ZONE, Ground, Piece, Scene, upright
from scenarios.text import InputError, display_name, key, position

YOUR, ENEMY, ANY_PLAYER, NEUTRAL = "your", "enemy", "player", "neutral"
CENTRE_LINE = "centre-line"

_PLAIN_LEAN = 0.25  # sides that deploy along opposite edges lean by 0.5 or more
_RUNNING = ("east-west", "north-south")
_CENTRE_LINES = (CENTRE_LINE, *(f"{way}-{CENTRE_LINE}" for way in ("long", "short", *_RUNNING)))
_CORNERS = ("corner", *(f"{quarter}-corner" for quarter in QUARTERS))
# Pieces were given these names before places were, so a piece of such a name comes first.
YIELDING_KINDS = (*_CORNERS, *_CENTRE_LINES, DEPLOYMENT_ZONE, "territory")
PLACE_KINDS = ("edge", "short-edge", "long-edge", "quarter", "half", "zone", *YIELDING_KINDS)
# A side has one of these only by its deployment, or by a choice.
OWNED_PLACES = (
    *("edge", "short-edge", "long-edge", "half", "quarter", "corner"),
    *(DEPLOYMENT_ZONE, "territory"),
)


def places_of_kind(kind: str, scene: Scene) -> tuple[Piece, ...]:
    ground = scene.ground
    if kind in ("short-edge", "long-edge"):
        wide = ground.table.width >= ground.table.depth
        sides = ("east", "west") if wide == (kind == "short-edge") else ("north", "south")
        return tuple(edge for edge in ground.edges if edge.id in sides)
    if kind == "half":
        split = tuple(p for pieces in scene.chosen.values() for p in pieces if p.kind == "half")
        if split or scene.undecided:
            return split
        return _halves(
            ("north", "south") if _lie(ground) == "east-west" else ("west", "east"), scene
        )
    if kind in _CORNERS:
        return tuple(corner for corner in _corners(ground) if kind in ("corner", corner.id))
    if kind in _CENTRE_LINES:
        return tuple(_centre_line(way, ground) for way in _ways(kind, ground))
    if kind in (DEPLOYMENT_ZONE, "territory"):
        return _deployment_zones(ground)
    return {"edge": ground.edges, "quarter": ground.quarters, "zone": ground.zones}[kind]


def dividing_line(ground: Ground) -> Piece:
    """What "the centre line" means."""
    return _centre_line(_lie(ground), ground)


def owned_places(kind: str, whose: str, mine: str | None, scene: Scene) -> tuple[Piece, ...]:
    """``whose`` is a side or a colour, or one of the words above. ``mine`` is the placer's side."""
    noun = kind.split("-")[-1] if kind != DEPLOYMENT_ZONE else kind
    if whose in (YOUR, ENEMY) and not mine:
        raise InputError(
            f"a rule says '{whose} {display_name(kind)}', and nothing says whose piece this "
            "is; give the step a 'by', or the piece a 'side'"
        )
    if picked := _picked(noun, whose, mine, scene):
        return picked
    if noun == "half":
        edges = owned_places("edge", whose, mine, scene)
        return _halves(tuple(edge.id for edge in edges), scene)
    if whose == NEUTRAL:
        taken = owned_places(kind, ANY_PLAYER, mine, scene)
        return tuple(place for place in places_of_kind(kind, scene) if place not in taken)
    zones = _zones_of(whose, mine, scene.ground)
    if kind in (DEPLOYMENT_ZONE, "territory"):
        return zones
    leaning = _edge_of if noun == "edge" else _quarter_of
    names = {leaning(colour, scene.ground) for colour in {zone.tags[0] for zone in zones}}
    found = tuple(p for p in places_of_kind(kind, scene) if p.id.removesuffix("-corner") in names)
    if None in names or not found:
        raise InputError(
            f"on this deployment map no {display_name(kind)} is plainly one side's; say which is "
            f"whose, as in choices: {{attacker {noun}: {places_of_kind(kind, scene)[0].id}}}"
        )
    return found


def _picked(noun: str, whose: str, mine: str | None, scene: Scene) -> tuple[Piece, ...]:
    """What choices such as ``attacker edge`` hold. They come before what a map implies."""
    ending = f"-{noun}"
    picks = {n.removesuffix(ending): p for n, p in scene.chosen.items() if n.endswith(ending)}
    own = key(mine or "")
    if whose == ENEMY:
        sides = [side for side in picks if side != own] if own in picks else []
    else:
        sides = list(picks) if whose == ANY_PLAYER else [own if whose == YOUR else whose]
    return tuple(piece for side in sides for piece in picks.get(side, ()))


def _deployment_zones(ground: Ground) -> tuple[Piece, ...]:
    if not ground.deployment_zones:
        raise InputError(
            "a rule speaks of a deployment zone, or of a side's own part of the table, and there "
            "is no deployment map; give one as 'deployment'"
        )
    return ground.deployment_zones


def _zones_of(whose: str, mine: str | None, ground: Ground) -> tuple[Piece, ...]:
    zones = _deployment_zones(ground)
    if whose == ANY_PLAYER:
        return zones
    side = key(mine or "") if whose in (YOUR, ENEMY) else whose
    own = tuple(zone for zone in zones if side in map(key, (zone.side or "", *zone.tags)))
    if not own:
        raise InputError(
            f"a rule needs to know where {display_name(side)} deploys; say which side has which "
            "colour, as in colours: {red: attacker, blue: defender}"
        )
    return tuple(zone for zone in zones if zone not in own) if whose == ENEMY else own


def _leaning(colour: str, ground: Ground) -> Point:
    """How far east and south of the others a colour deploys, as shares of the table."""
    zones, table = ground.deployment_zones, ground.table
    own = [zone.extent.drawing for zone in zones if zone.tags[0] == colour]
    others = [zone.extent.drawing for zone in zones if zone.tags[0] != colour]
    here = shapely.union_all(own).centroid
    there = shapely.union_all(others or table.shape.drawing).centroid
    return (here.x - there.x) / table.width, (here.y - there.y) / table.depth


def _edge_of(colour: str, ground: Ground) -> str | None:
    """The edge that a colour deploys towards; None unless that is plain."""
    east, south = _leaning(colour, ground)
    if abs(east) >= max(2 * abs(south), _PLAIN_LEAN):
        return "east" if east > 0 else "west"
    if abs(south) >= max(2 * abs(east), _PLAIN_LEAN):
        return "south" if south > 0 else "north"
    return None


def _quarter_of(colour: str, ground: Ground) -> str | None:
    east, south = _leaning(colour, ground)
    if _edge_of(colour, ground) or min(abs(east), abs(south)) < _PLAIN_LEAN:
        return None
    return f"{'south' if south > 0 else 'north'}-{'east' if east > 0 else 'west'}"


def _lie(ground: Ground) -> str:
    """Which way the line between the sides runs; with no map that says, the long way."""
    zones = ground.deployment_zones
    if zones and (edge := _edge_of(zones[0].tags[0], ground)):
        return "east-west" if edge in ("north", "south") else "north-south"
    return _ways(f"long-{CENTRE_LINE}", ground)[0]


def _ways(kind: str, ground: Ground) -> list[str]:
    way = kind.removesuffix(f"-{CENTRE_LINE}")
    if way in ("long", "short"):
        wide = ground.table.width >= ground.table.depth
        return ["east-west" if wide == (way == "long") else "north-south"]
    return [way] if way in _RUNNING else list(_RUNNING)


def _centre_line(way: str, ground: Ground) -> Piece:
    table = ground.table
    (x, y), (west, north, east, south) = table.centre, table.bounds
    ends = ((west, y), (east, y)) if way == "east-west" else ((x, north), (x, south))
    line: Line | Several = Line(ends)
    if not (table.is_rectangle or isinstance(table.shape, Disc)):
        parts = shapely.get_parts(line.drawing.intersection(table.shape.drawing))
        lines = [Line(tuple((x, y) for x, y in part.coords)) for part in parts if part.length]
        line = Several(tuple(lines)) if lines else line
    return upright(f"{way}-{CENTRE_LINE}", CENTRE_LINE, line, f"the {way} centre line")


def _halves(edges: tuple[str, ...], scene: Scene) -> tuple[Piece, ...]:
    halves = (scene.ground.place(f"{edge}-half") for edge in edges if edge in EDGES)
    return tuple(half for half in halves if half)


def _corners(ground: Ground) -> list[Piece]:
    """The outline's own corners. The nearest to each corner of its bounds has that one's name."""
    table = ground.table
    if isinstance(table.shape, Disc):
        raise InputError("a rule measures to a corner, and this table is round")
    west, north, east, south = table.bounds
    hull = table.shape.drawing.convex_hull.simplify(0)
    points = [(x, y) for x, y in shapely.get_coordinates(hull)[:-1].tolist()]
    corners, named = [], set()
    for quarter in QUARTERS:
        far = west if "west" in quarter else east, north if "north" in quarter else south
        point = min(points, key=lambda point: math.dist(point, far))
        corners.append(upright(f"{quarter}-corner", "corner", Disc(point), f"the {quarter} corner"))
        named.add(point)
    others = [point for point in points if point not in named]
    return corners + [
        upright(f"corner-{n}", "corner", Disc(point), f"the corner at {position(point)}")
        for n, point in enumerate(others, 1)
    ]

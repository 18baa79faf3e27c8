"""A Card Creator mission as a layout, and a layout as a mission. Both say what did not carry."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, product, repeat

from geometry import Point, Table
from scenarios.board import Game, Marker
from scenarios.formats.card_creator.file import (
    CARD_COLOURS,
    CARD_GAME,
    DEPTH,
    SLOTS,
    WIDTH,
    Group,
    Mission,
    Objective,
)
from scenarios.formats.deployment import deployments
from scenarios.formats.scenario.file import read_scenario
from scenarios.model.deployment import Deployment, DeploymentPoint, the_owner
from scenarios.model.layout import Layout, fresh_id
from scenarios.model.scenario import Scenario
from scenarios.model.steps import ANY_MARKER, Place
from scenarios.schema.document import Document
from scenarios.schema.dumping import trimmed
from scenarios.schema.forms import FORMAT
from scenarios.search.hints import with_hints
from scenarios.setup.progress import Setup
from scenarios.setup.unpublished import unpublished_notes
from scenarios.setup.verdict import judge
from scenarios.text import InputError, counted, exact_inches, listing, number, position

Stretch = tuple[Point, Point]
TABLE = Table.rectangle(WIDTH, DEPTH)
_UNNAMED = "Imported mission"


def stretches(at: Point) -> list[Stretch]:
    """The table edge that a ``line`` there means: half of one, a whole one, or two halves."""
    x, y = at
    (west, east), (north, south) = _reach(x, WIDTH), _reach(y, DEPTH)
    along = [((west, y), (east, y))] if y in (0, DEPTH) else []
    return along + ([((x, north), (x, south))] if x in (0, WIDTH) else [])


def _reach(value: float, size: float) -> tuple[float, float]:
    middle = size / 2
    return (middle if value > middle else 0.0), (middle if value < middle else size)


def layout_of(mission: Mission, scenario: Scenario | None) -> tuple[Layout, list[str]]:
    """With no ``scenario``, the card itself is the scenario: its markers go where it shows."""
    layout = Layout(
        scenario or _own_scenario(mission),
        TABLE,
        deployment=_deployment(mission),
        name=mission.name or None,
    )
    if mission.text != layout.scenario.summary:
        layout = replace(layout, notes=mission.text or None)
    layout = replace(layout, markers=_markers(mission.objectives, layout))
    notes = list(_import_notes(mission))
    # A card's slots are not an order of placement, so any order that is legal will do.
    if (report := judge(layout)).broken and (order := with_hints(report).other_order):
        markers = sorted(layout.markers, key=lambda marker: order.index(marker.id))
        layout = replace(layout, markers=tuple(markers))
        notes.append(f"The markers are listed in an order that is legal: {listing(order)}.")
    elif not report.is_legal:
        faults = [finding.message for finding in report.broken] or report.to_come
        lead = "" if report.broken else "still to come: "
        notes.append(f"For {layout.scenario.name} it is {report.verdict}: {lead}{faults[0]}.")
    return layout, notes


def _own_scenario(mission: Mission) -> Scenario:
    spots = [", ".join(number(n, 12) for n in objective.at) for objective in mission.objectives]
    data = trimmed(
        format=FORMAT,
        name=mission.subtitle or mission.name or _UNNAMED,
        game=CARD_GAME.id,
        summary=mission.text or None,
        setup=[{"place": "objective", "rules": [f"at {spot}"]} for spot in spots],
    )
    return read_scenario(Document(data))


def _deployment(mission: Mission) -> Deployment | None:
    points = tuple(
        DeploymentPoint(group.colour, group.name, group.round, start, end)
        for group in mission.groups
        for start, end in _places(group)
    )
    for known in deployments(CARD_GAME):
        if set(map(_undirected, known.points)) == set(map(_undirected, points)):
            return known
    return Deployment(mission.name or _UNNAMED, points) if points else None


def _places(group: Group) -> list[tuple[Point, Point | None]]:
    return [*stretches(group.at)] if group.line and stretches(group.at) else [(group.at, None)]


def _undirected(point: DeploymentPoint) -> DeploymentPoint:
    backwards = point.end is not None and point.end < point.start
    return replace(point, start=point.end, end=point.start) if backwards and point.end else point


def _markers(objectives: tuple[Objective, ...], layout: Layout) -> tuple[Marker, ...]:
    """A card does not say what a marker is, so each is whatever the scenario places next."""
    steps = [turn.step for turn in Setup(layout).turns]
    kinds = [s.kind for s in steps if isinstance(s, Place) and not s.model and s.kind != ANY_MARKER]
    kinds = kinds or ["objective"]
    return tuple(
        Marker(
            fresh_id(kind, set(), objective.slot),
            kind,
            (*objective.at, 0.0),
            tags=(f"icon-{objective.icon}",) if objective.icon != 1 else (),
        )
        for objective, kind in zip(objectives, chain(kinds, repeat(kinds[-1])), strict=False)
    )


def _import_notes(mission: Mission) -> Iterator[str]:
    if mission.hidden:
        yield f"Left out: the {listing(mission.hidden)} groups, which the card hides."
    for group in mission.groups:
        if group.line and not stretches(group.at):
            yield (
                f"The {group.colour} {group.name} is a line at {position(group.at)}, which is on "
                "no table edge; it is read as a point."
            )


def mission_of(layout: Layout) -> tuple[Mission, list[str]]:
    """The mission, and each thing that it has no room for."""
    table, scenario = layout.table, layout.scenario
    if not table.is_rectangle or table.bounds != TABLE.bounds:
        size = f"{exact_inches(table.width)} x {exact_inches(table.depth)}"
        this = size if table.is_rectangle else "not a rectangle"
        cause = f'Card Creator draws only a 30" x 22" table, and this one is {this}'
        raise InputError(layout.fault_at(("table",), cause))
    groups, other_groups = _groups(layout.deployment, layout.game)
    on_table = [m for m in layout.markers if 0 <= m.at[0] <= WIDTH and 0 <= m.at[1] <= DEPTH]
    shown = on_table[: len(SLOTS)]
    name = layout.name or scenario.name
    sidequests = [f"{each.name}: {each.summary}" for each in scenario.sidequests]
    mission = Mission(
        name,
        "" if name == scenario.name or not (scenario.id or scenario.source) else scenario.name,
        "\n\n".join(
            filter(None, [scenario.summary, *sidequests, *unpublished_notes(layout), layout.notes])
        ),
        groups,
        tuple(Objective(n, _icon(m), m.at[:2]) for n, m in zip(SLOTS, shown, strict=False)),
    )
    return mission, [*other_groups, *_left_out(layout, shown)]


def _groups(deployment: Deployment | None, game: Game) -> tuple[tuple[Group, ...], list[str]]:
    """The groups that a card can show exactly, and the names of the others."""
    parts: dict[tuple[str, str | None], list[DeploymentPoint]] = {}
    for point in deployment.points if deployment else ():
        parts.setdefault((point.colour, point.group), []).append(_undirected(point))
    groups = {name: _group(points) for name, points in parts.items()}
    unshown = [parts[name][0] for name, group in groups.items() if group is None]
    others = [f"{the_owner(point, game)}, whose deployment a card cannot show" for point in unshown]
    zones = deployment.zones if deployment else ()
    if owners := dict.fromkeys(f"{the_owner(zone, game)}'s" for zone in zones):
        others.append(f"the zones ({listing(owners)}): a card has only points and lines")
    if any(groups.values()) and game.deployment_range != CARD_GAME.deployment_range:
        others.append(f"the deployment range of {exact_inches(game.deployment_range)}")
    return tuple(filter(None, groups.values())), others


def _group(points: list[DeploymentPoint]) -> Group | None:
    first = points[0]
    if first.colour not in CARD_COLOURS or not first.group or first.group not in CARD_GAME.groups:
        return None
    if any(point.round != first.round for point in points):
        return None
    if len(points) == 1 and first.end is None:
        return Group(first.colour, first.group, first.round, first.start)
    for across, down in product(range(5), repeat=2):
        at = (across * WIDTH / 4, down * DEPTH / 4)
        if set(stretches(at)) == {(point.start, point.end) for point in points}:
            return Group(first.colour, first.group, first.round, at, line=True)
    return None


def _icon(marker: Marker) -> int:
    icons = (re.fullmatch(r"icon-([1-9][0-9]?)", tag) for tag in marker.tags)
    return next((int(icon[1]) for icon in icons if icon), 1)


def _left_out(layout: Layout, shown: list[Marker]) -> Iterator[str]:
    if layout.terrain:
        yield f"the terrain ({counted(len(layout.terrain), 'feature')})"
    if raised := [marker.id for marker in shown if marker.at[2]]:
        yield f"the height of {listing(raised)}"
    if others := [marker.id for marker in layout.markers if marker not in shown]:
        yield f"{listing(others)}: a card has at most {len(SLOTS)} markers, all on the table"
    if kinds := sorted({marker.kind for marker in shown} - {"objective"}):
        yield f"which markers are {listing(kinds)}: all are saved as objectives"
    if not all(map(_is_fixed_marker, layout.scenario.setup)):
        yield "the setup rules"
    if layout.fighters:
        yield counted(len(layout.fighters), "fighter")
    if layout.choices:
        yield f"the players' choices ({listing(layout.choices)})"
    if layout.rounds:
        yield f"the battle ({counted(len(layout.rounds), 'round')})"


def _is_fixed_marker(step: object) -> bool:
    return isinstance(step, Place) and all(rule.fixes_the_spot for rule in step.rules)

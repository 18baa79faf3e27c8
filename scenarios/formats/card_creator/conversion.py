"""A Card Creator mission as a layout, and a layout as a mission. Both say what did not carry."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product

from geometry import Point, Table
from scenarios.board import SUGGESTED, Game, HouseRules, Marker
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
from scenarios.formats.card_creator.icons import DOT, KIND_OF_ICON, icon_of, icon_tags, kind_shown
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
    remarks, notes = list(_import_notes(mission, layout)), []
    # A card's slots are not an order of placement, so any order that is legal will do.
    if (report := judge(layout)).broken and (order := with_hints(report).other_order):
        markers = sorted(layout.markers, key=lambda marker: order.index(marker.id))
        layout = replace(layout, markers=tuple(markers))
        notes.append(f"The markers are listed in an order that is legal: {listing(order)}.")
    elif not report.is_legal:
        faults = [finding.message for finding in report.broken] or report.to_come
        lead = "" if report.broken else "still to come: "
        notes.append(f"For {layout.scenario.name} it is {report.verdict}: {lead}{faults[0]}.")
    return layout, notes + remarks


def _own_scenario(mission: Mission) -> Scenario:
    steps = [
        {"place": kind_shown(icon), "rules": [f"at {number(x, 12)}, {number(y, 12)}"]}
        for icon, (x, y) in ((each.icon, each.at) for each in mission.objectives)
    ]
    data = trimmed(
        format=FORMAT,
        name=mission.name or _UNNAMED,
        game=CARD_GAME.id,
        summary=mission.text or None,
        setup=steps,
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
    steps = [turn.step for turn in Setup(layout).turns]
    placed = [s.kind for s in steps if isinstance(s, Place) and not s.model]
    kinds = _kinds(objectives, [kind for kind in placed if kind != ANY_MARKER])
    return tuple(
        Marker(
            fresh_id(kinds[each], set(), each.slot),
            kinds[each],
            (*each.at, 0.0),
            tags=icon_tags(each.icon, kinds[each]),
        )
        for each in objectives
    )


def _kinds(objectives: tuple[Objective, ...], placed: list[str]) -> dict[Objective, str]:
    """What each icon shows, if the scenario places that. The others are what it has left."""
    kinds, left = {}, list(placed)
    for each in objectives:
        if kind_shown(each.icon) in left:
            kinds[each] = left.pop(left.index(kind_shown(each.icon)))
    # A dot may be only a mark on the map, so it is the last to stand for anything else.
    for each in sorted(objectives, key=lambda each: kind_shown(each.icon) == DOT):
        if each not in kinds:
            shown = kind_shown(each.icon)
            spare = shown if shown == DOT or shown in placed or not placed else placed[-1]
            kinds[each] = left.pop(0) if left else spare
    return kinds


def _import_notes(mission: Mission, layout: Layout) -> Iterator[str]:
    for thing in mission.unread:
        yield f"Left out: {thing}."
    if mission.label and mission.label != layout.scenario.name:
        yield f"Left out: the card's type, '{mission.label}'."
    changed: dict[tuple[str, str], list[str]] = {}
    for objective, marker in zip(mission.objectives, layout.markers, strict=True):
        if objective.icon not in KIND_OF_ICON:
            yield f"The tool has no icon {objective.icon}, so {marker.id} is read as {marker.kind}."
        elif (shown := kind_shown(objective.icon)) != marker.kind:
            changed.setdefault((shown, marker.kind), []).append(marker.id)
    for (shown, kind), ids in changed.items():
        yield f"The {shown} icon of {listing(ids)} is read as {kind}, which the scenario places."
    for group in mission.groups:
        if group.line and not stretches(group.at):
            yield (
                f"The {group.colour} {group.name} is a line at {position(group.at)}, which is on "
                "no table edge; it is read as a point."
            )


def mission_of(layout: Layout, fits: Callable[[str], bool]) -> tuple[Mission, list[str]]:
    """The mission, and each thing that it has no room for. ``fits`` judges a line of text."""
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
    # The warnings come first, so that a card never passes our positions off as published.
    texts = [*unpublished_notes(layout), scenario.summary, *sidequests, layout.notes]
    line, rest = _one_line(" ".join(filter(None, texts)), fits)
    mission = Mission(
        name,
        "" if name == scenario.name or not (scenario.id or scenario.source) else scenario.name,
        line,
        groups,
        tuple(Objective(n, icon_of(m), m.at[:2]) for n, m in zip(SLOTS, shown, strict=False)),
    )
    cut = [f"the text that does not fit above the map, '{rest}'"] if rest else []
    return mission, [*other_groups, *_left_out(layout, shown), *cut]


def _one_line(text: str, fits: Callable[[str], bool]) -> tuple[str, str]:
    """The words that fit, with an ellipsis if there are more; and the rest."""
    words = text.split()
    if fits(whole := " ".join(words)):
        return whole, ""
    count = 0
    while count < len(words) and fits(" ".join([*words[: count + 1], "..."])):
        count += 1
    return " ".join([*words[:count], "..."]), " ".join(words[count:])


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


def _left_out(layout: Layout, shown: list[Marker]) -> Iterator[str]:
    if layout.terrain:
        yield f"the terrain ({counted(len(layout.terrain), 'feature')})"
    if raised := [marker.id for marker in shown if marker.at[2]]:
        yield f"the height of {listing(raised)}"
    if others := [marker.id for marker in layout.markers if marker not in shown]:
        yield f"{listing(others)}: a card has at most {len(SLOTS)} markers, all on the table"
    if kinds := sorted({m.kind for m in shown if m.kind != kind_shown(icon_of(m))}):
        yield f"which markers are {listing(kinds)}: they have another kind's icon"
    if owned := [marker.id for marker in shown if marker.side]:
        yield f"who owns {listing(owned)}"
    if tagged := [m.id for m in shown if set(m.tags) - {f"icon-{icon_of(m)}", SUGGESTED}]:
        yield f"the tags of {listing(tagged)}"
    if not all(map(_is_fixed_marker, layout.scenario.setup)):
        yield "the setup rules"
    if layout.scenario.scoring:
        yield "the scoring"
    if layout.house_rules != HouseRules():
        yield "the house rules"
    if layout.players or layout.colours or layout.roles or layout.armies:
        yield "who plays which side"
    if layout.fighters:
        yield counted(len(layout.fighters), "fighter")
    if layout.choices:
        yield f"the players' choices ({listing(layout.choices)})"
    if layout.rounds:
        yield f"the battle ({counted(len(layout.rounds), 'round')})"


def _is_fixed_marker(step: object) -> bool:
    return isinstance(step, Place) and all(rule.fixes_the_spot for rule in step.rules)

"""What players may know of an event beforehand: each battleplan, with no one table's setup."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from scenarios.board import SUGGESTED, Marker
from scenarios.formats.scenario.sidequests import with_sidequests
from scenarios.model import Layout, Place, Scenario
from scenarios.model.steps import Step
from scenarios.rules import At
from scenarios.rules.targets import Coordinates
from scenarios.setup.progress import Setup
from scenarios.setup.unpublished import suggested_ids
from scenarios.text import InputError, listing, numbered, position
from scenarios.tournaments.planning import Match, Schedule

# What a page shows only if every battle on it agrees.
_IF_SHARED = ("name", "notes", "colours", "roles", "players")


@dataclass(frozen=True)
class Battleplan:
    """A scenario on one map and one size of table."""

    matches: tuple[Match, ...]
    layout: Layout  # with no terrain, markers, fighters or battle
    pinned: Layout  # the same, but its rules fix each marker that the organiser has fixed
    place: str  # "Rounds 1 and 3"
    notes: tuple[str, ...]


def battleplans_of(plan: Schedule, rules_only: bool = False) -> list[Battleplan]:
    """In the order of play. With ``rules_only``, only a scenario's rules fix a marker."""
    groups: list[list[Match]] = []
    for match in plan.matches:
        if group := next((each for each in groups if _belongs(match, each)), None):
            group.append(match)
        else:
            groups.append([match])
    return [_battleplan(matches, plan, rules_only) for matches in groups]


def _belongs(match: Match, group: Sequence[Match]) -> bool:
    ours, theirs = match.layout, group[0].layout
    if (ours.deployment, ours.table, ours.house_rules, ours.scenario.battleplan) != (
        theirs.deployment,
        theirs.table,
        theirs.house_rules,
        theirs.scenario.battleplan,
    ):
        return False
    try:
        _with_every_sidequest([*group, match])
    except InputError:  # two sidequests that cannot be in one battle cannot be on one map
        return False
    return True


def _with_every_sidequest(matches: Sequence[Match]) -> Scenario:
    scenario = matches[0].layout.scenario
    added = (each for match in matches for each in match.layout.scenario.sidequests)
    return with_sidequests(scenario, (each for each in added if each not in scenario.sidequests))


def _battleplan(matches: list[Match], plan: Schedule, rules_only: bool) -> Battleplan:
    first, scenario = matches[0].layout, _with_every_sidequest(matches)
    shared = {
        name: getattr(first, name)
        for name in _IF_SHARED
        if all(getattr(match.layout, name) == getattr(first, name) for match in matches)
    }
    layout = Layout(
        scenario, first.table, deployment=first.deployment, house_rules=first.house_rules, **shared
    )
    fixed = [] if rules_only else _fixed_markers(matches, plan)
    pinned = replace(layout, scenario=replace(scenario, setup=_pinned(scenario, first, fixed)))
    notes = [*_colour_notes(matches, plan), *_sidequest_notes(scenario, matches, plan)]
    if any(suggested_ids(match.layout) for match in matches):
        notes.append("The suggested positions are Inchwise's own, not the published ones.")
    if pinned.scenario.setup != scenario.setup:
        notes.append("The organiser has placed the markers that the map shows with arrows.")
    return Battleplan(tuple(matches), layout, pinned, _place(matches, plan), tuple(notes))


def _fixed_markers(matches: Sequence[Match], plan: Schedule) -> list[Marker]:
    """Those of the organiser's saved layouts that stand alike in all of these battles.

    Markers that Inchwise placed are never fixed, even if there is only one table.
    """
    rounds = [plan.tournament.rounds[number - 1] for number in {match.round for match in matches}]
    if not all(each.saved for each in rounds):
        return []
    layouts = [match.layout for match in matches] + [each.saved[0] for each in rounds]
    spots = [{(marker.kind, marker.at) for marker in layout.markers} for layout in layouts]
    everywhere = set.intersection(*spots[: len(matches)]) & set.union(*spots[len(matches) :])
    markers = matches[0].layout.markers
    return [m for m in markers if (m.kind, m.at) in everywhere and SUGGESTED not in m.tags]


def _pinned(scenario: Scenario, played: Layout, fixed: Sequence[Marker]) -> tuple[Step, ...]:
    """The setup, with a step of its own for each fixed marker, and the others' steps as before."""
    by_id = {marker.id: marker for marker in fixed}
    turns = [turn for turn in Setup(played).turns if turn.piece] if fixed else []
    placed = [(turn.step, turn.piece.id) for turn in turns if turn.piece]
    steps = [_step_for(by_id[name]) for _, name in placed if name in by_id]
    left: list[Step] = []
    for step in scenario.setup:
        own = [name for other, name in placed if other == step]
        loose = sum(name not in by_id for name in own)
        if not isinstance(step, Place) or loose == len(own):
            left.append(step)
        elif loose:
            left.append(replace(step, count=loose, each_player=None))
    return (*steps, *left)


def _step_for(marker: Marker) -> Place:
    point = marker.at[:2]
    return Place(marker.kind, rules=(At(f"at {position(point)}", Coordinates(point=point)),))


def _place(matches: Sequence[Match], plan: Schedule) -> str:
    rounds = sorted({match.round for match in matches})
    tables = sorted({match.table for match in matches})
    if len(matches) == len(rounds) * len(plan.tournament.tables):
        return numbered("Round", rounds)
    if len(matches) == len(rounds) * len(tables):
        return f"{numbered('Round', rounds)} on {numbered('table', tables)}"
    return f"{numbered('Round', rounds)} on some tables"


def _colour_notes(matches: Sequence[Match], plan: Schedule) -> Iterator[str]:
    """The map cannot say who is red if that changes from round to round."""
    reds: dict[str, list[Match]] = {}
    for match in matches:
        if side := match.layout.colours.get("red"):
            reds.setdefault(side, []).append(match)
    if len(reds) > 1 and set(reds) <= {"attacker", "defender"}:
        red = matches[0].layout.game.colour_name("red").capitalize()
        said = (f"the {side} in {_place(some, plan).lower()}" for side, some in reds.items())
        yield f"{red} is {listing(said)}."


def _sidequest_notes(scenario: Scenario, matches: Sequence[Match], plan: Schedule) -> Iterator[str]:
    for sidequest in scenario.sidequests:
        some = [match for match in matches if sidequest in match.layout.scenario.sidequests]
        if len(some) < len(matches):
            yield f"{sidequest.name} is played only in {_place(some, plan).lower()}."

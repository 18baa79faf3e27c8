"""What most routes answer with: the layout, its verdict, the next turn and the shapes to draw."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from geometry import Disc, Table
from plots.screen.drawing import Drawing, drawing
from plots.screen.findings import FindingView, finding_view
from plots.screen.focus import Focus, focus_view, misplaced
from plots.screen.shapes import RegionView, region_view
from plots.screen.sides import PlayerView, sides_view
from plots.screen.wording import all_without_keys
from scenarios.board import Game
from scenarios.checking import check_layout
from scenarios.model import (
    ANY_MARKER,
    Layout,
    Pick,
    Place,
    Roll,
    Scenario,
    layout_as_data,
    step_lines,
)
from scenarios.referee.positions import has_positions
from scenarios.search.where import turn_at
from scenarios.setup.progress import Setup
from scenarios.setup.turn_list import terrain_before_setup
from scenarios.setup.unpublished import unpublished_notes
from scenarios.text import exact_inches, listing, number, slug


class TurnView(RegionView):
    text: str | None
    kind: str | None
    by: str | None
    optional: bool
    rules: Sequence[str]
    choice: str | None
    options: Sequence[Sequence[str]]
    notes: Sequence[str]


class TableSizeView(TypedDict):
    width: float
    depth: float
    shape: str  # rectangle, round or outline
    label: str


class SidequestView(TypedDict):
    id: str | None
    name: str
    summary: str


class ScenarioView(TypedDict):
    id: str | None
    name: str
    game: str
    game_name: str
    collection: str | None
    maps: str | None
    edition: int | None
    summary: str
    sidequests: list[SidequestView]
    steps: list[tuple[int, str]]  # each with its depth
    rulings: Sequence[str]
    any_number_of_players: bool
    unit: str | None  # how long 1U is, in a game that counts in whole ones
    usual_table: TableSizeView


class DeploymentName(TypedDict):
    id: str | None
    name: str


class TableView(TypedDict):
    layout: dict[str, object]
    verdict: str
    findings: list[FindingView]
    to_come: Sequence[str]
    next: TurnView | None
    focus: Focus | None
    misplaced: Focus | None
    begun: bool
    in_battle: bool  # something has been reported, or a round ended
    tracked: bool  # fighters' positions are scored
    picks: list[str]
    extras: list[str]
    sides: list[PlayerView]
    scenario: ScenarioView
    size: TableSizeView
    house_rules: list[str]
    deployment: DeploymentName | None
    unpublished: list[str]
    file_name: str
    drawing: Drawing
    unread: NotRequired[list[str]]


def table_view(
    layout: Layout, tolerance: float, focus: str | None = None, cm: bool = False
) -> TableView:
    setup, report = Setup(layout, tolerance), check_layout(layout, tolerance=tolerance)
    deployment, placed_terrain = layout.deployment, terrain_before_setup(layout) != layout.terrain
    in_hand = focus_view(focus, setup, report.findings, cm) if focus else None
    to_mend, mended = misplaced(setup, report.findings, in_hand["id"] if in_hand else None), None
    if to_mend:
        is_in_hand = in_hand and in_hand["id"] == to_mend
        mended = in_hand if is_in_hand else focus_view(to_mend, setup, report.findings, cm)
    return {
        "layout": layout_as_data(layout),
        "verdict": report.verdict,
        "findings": [finding_view(finding) for finding in report.findings],
        "to_come": report.to_come,
        "next": _next_turn(setup),
        "focus": in_hand,
        "misplaced": mended,
        "begun": bool(layout.markers or layout.choices or placed_terrain),
        "in_battle": any(each.finished or each.events for each in layout.rounds),
        "tracked": has_positions(layout),
        "picks": _picks_made(setup),
        "extras": _extras(layout),
        "sides": sides_view(layout),
        "scenario": _scenario(layout.scenario, layout.game),
        "size": size_view(layout.table),
        "house_rules": sorted(layout.house_rules.switches),
        "deployment": {"id": deployment.id, "name": deployment.title} if deployment else None,
        "unpublished": unpublished_notes(layout),
        "file_name": slug(layout.title)[:60] or "table",
        "drawing": drawing(setup),
    }


def size_view(table: Table) -> TableSizeView:
    width, depth = (f'{number(length)}"' for length in (table.width, table.depth))
    shape = "rectangle" if table.is_rectangle else "outline"
    label = f"{width} × {depth}"
    if isinstance(table.shape, Disc):
        shape, label = "round", f"{width} across"
    return {"width": table.width, "depth": table.depth, "shape": shape, "label": label}


def _next_turn(setup: Setup) -> TurnView | None:
    if (index := setup.next_open) is None:
        return None
    turn = turn_at(setup, index)
    return {
        "text": turn.next,
        "kind": turn.kind,
        "by": turn.by,
        "optional": setup.turns[index].optional,
        "rules": turn.rules,
        "choice": turn.choice,
        "options": turn.options,
        "notes": turn.notes,
        **region_view(turn.patches),
    }


def _picks_made(setup: Setup) -> list[str]:
    return [
        f"{turn.step.name.replace('-', ' ')}: {listing(turn.words)}"
        + (f" ({turn.by})" if turn.by in setup.layout.sides else "")
        for turn in setup.turns
        if turn.words and isinstance(turn.step, Pick | Roll)
    ]


def _extras(layout: Layout) -> list[str]:
    """The kinds of marker of which there may be any number."""
    steps = [s for s in layout.scenario.steps if isinstance(s, Place) and not s.model]
    kinds = [step.kind for step in steps if step.at_least is not None]
    return ["objective", "treasure"] if ANY_MARKER in kinds else kinds


def _scenario(scenario: Scenario, game: Game) -> ScenarioView:
    return {
        "id": scenario.id,
        "name": scenario.name,
        "game": game.id,
        "game_name": game.name,
        "collection": game.collection,
        "maps": game.maps,
        "edition": game.edition,
        "summary": scenario.summary,
        "sidequests": [
            {"id": each.id, "name": each.name, "summary": each.summary}
            for each in scenario.sidequests
        ],
        "steps": list(step_lines(scenario.setup)),
        "rulings": all_without_keys(scenario.rulings),
        "any_number_of_players": game.any_number_of_players,
        "unit": exact_inches(game.unit) if game.rounds_down else None,
        "usual_table": size_view(scenario.table),
    }

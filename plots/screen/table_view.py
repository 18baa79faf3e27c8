"""What most routes answer with: the layout, its verdict, the next turn and the shapes to draw."""

import math
from collections.abc import Iterable
from itertools import cycle

import shapely

from geometry import middle_of
from plots.canvas.styles import ink_name
from plots.screen.deployment import deployment_drawing
from plots.screen.shapes import Json, drawing, shape_of
from scenarios.board import Finding, ruling_sentence
from scenarios.checking import check_layout
from scenarios.editing.levels import levels_at
from scenarios.model import (
    ANY_MARKER,
    MAP_COLOURS,
    Layout,
    Pick,
    Place,
    Roll,
    layout_as_data,
    step_lines,
)
from scenarios.referee.current_table import scene_now
from scenarios.search.where import turn_at
from scenarios.setup.progress import Setup
from scenarios.setup.regions import Patch
from scenarios.setup.tape_list import tapes_to
from scenarios.setup.turn_list import terrain_before_setup
from scenarios.setup.unpublished import unpublished_notes
from scenarios.text import inches, key, listing, slug

_COLOURS = ("red", "blue", "green", "purple")
_SPOT = 0.1  # square inches: a region this small cannot be hit with a finger
_MOST_TAPES = 4


def table_view(layout: Layout, tolerance: float, focus: str | None = None) -> Json:
    setup, report = Setup(layout, tolerance), check_layout(layout, tolerance=tolerance)
    deployment, placed_terrain = layout.deployment, terrain_before_setup(layout) != layout.terrain
    return {
        "layout": layout_as_data(layout),
        "verdict": report.verdict,
        "findings": [finding_view(finding) for finding in report.findings],
        "to_come": report.to_come,
        "next": _next_turn(setup),
        "focus": focus and _focus(focus, setup, report.findings),
        "begun": bool(layout.markers or layout.choices or placed_terrain),
        "picks": _picks_made(setup),
        "extras": _extras(layout),
        "sides": _sides(layout),
        "scenario": _scenario(layout),
        "deployment": deployment and {"id": deployment.id, "name": deployment.title},
        "unpublished": unpublished_notes(layout),
        "file_name": slug(layout.title)[:60] or "table",
        "drawing": drawing(setup) | deployment_drawing(layout),
    }


def finding_view(finding: Finding) -> Json:
    view = finding.as_json()
    if finding.gap and finding.measured is not None and math.isfinite(finding.measured):
        view["line"] = finding.path or [end[:2] for end in finding.gap]
        view["label"] = inches(finding.measured, finding.limit or 0.0)
    if finding.ruling:
        view["ruling_text"] = ruling_sentence(finding.ruling)
    return view


def region_view(patches: Iterable[Patch]) -> Json:
    regions = [(surface.id, surface.height, region) for surface, region in patches]
    parts = [part for *_, region in regions for part in shapely.get_parts(region)]
    return {
        "surfaces": [
            {"id": n, "height": z, "region": shape_of(region)} for n, z, region in regions
        ],
        "spots": [middle_of(part) for part in parts if part.area < _SPOT and _is_round(part)],
    }


def _is_round(part: shapely.Polygon) -> bool:
    return 4 * math.pi * part.area > 0.9 * part.length**2


def _next_turn(setup: Setup) -> Json | None:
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
        for turn in setup.turns
        if turn.words and isinstance(turn.step, Pick | Roll)
    ]


def _focus(name: str, setup: Setup, findings: list[Finding]) -> Json | None:
    layout = setup.layout
    listed = next((p for p in setup.whole_scene().everything() if key(p.id) == key(name)), None)
    in_play = scene_now(layout).pieces if layout.rounds else ()
    piece = next((p for p in in_play if key(p.id) == key(name)), listed)
    if piece is None:
        return None
    name = piece.id
    placed = [n for n, turn in enumerate(setup.turns) if turn.piece and turn.piece.id == name]
    patches = [
        patch for n in placed if setup.is_placement(n) for patch in turn_at(setup, n).patches
    ]
    levels = levels_at(piece.at[:2], layout.ground)
    readings = [tape.words() for tape in tapes_to(piece.at[:2], layout.table)]
    return {
        "id": name,
        "findings": [finding_view(finding) for finding in _deciding(name, findings)],
        "levels": [
            {"at": at, "label": text, "here": at == piece.at} for at, text in levels.items()
        ],
        "readings": ", ".join(readings),
        **region_view(patches),
    }


def _deciding(name: str, findings: list[Finding]) -> list[Finding]:
    """What is broken, worst first; if nothing is, the narrowest pass of each rule."""
    own = [finding for finding in findings if name in finding.subjects]
    own.sort(key=lambda each: math.inf if each.margin is None else each.margin)
    narrowest = {each.rule: each for each in reversed(own)}
    broken = [each for each in own if not each.ok]
    return (broken or [each for each in own if each is narrowest[each.rule]])[:_MOST_TAPES]


def _extras(layout: Layout) -> list[str]:
    """The kinds of marker of which there may be any number."""
    steps = [s for s in layout.scenario.steps if isinstance(s, Place) and not s.model]
    kinds = [step.kind for step in steps if step.at_least is not None]
    return ["objective", "treasure"] if ANY_MARKER in kinds else kinds


def _sides(layout: Layout) -> list[Json]:
    owners = {colour: side for colour in MAP_COLOURS if (side := layout.side_with(colour))}
    given = {side: ink_name(colour, layout.game) for colour, side in owners.items()}
    spare = cycle(colour for colour in _COLOURS if colour not in given.values())
    return [{"name": side, "colour": given.get(side) or next(spare)} for side in layout.sides]


def _scenario(layout: Layout) -> Json:
    scenario = layout.scenario
    return {
        "id": scenario.id,
        "name": scenario.name,
        "game": scenario.game.id,
        "game_name": scenario.game.name,
        "collection": scenario.game.collection,
        "maps": scenario.game.maps,
        "edition": scenario.game.edition,
        "summary": scenario.summary,
        "sidequests": [{"name": s.name, "summary": s.summary} for s in scenario.sidequests],
        "steps": list(step_lines(scenario.setup)),
        "rulings": scenario.rulings,
        "any_number_of_players": scenario.game.any_number_of_players,
    }

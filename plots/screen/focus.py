"""What the page says of one piece: its deciding measurements, its levels and where it may go."""

import math
from typing import TypedDict

from geometry import Point3
from plots.screen.findings import FindingView, finding_view
from plots.screen.shapes import RegionView, region_view
from scenarios.board import Family, Finding
from scenarios.disputes.piece_names import scene_in_dispute
from scenarios.editing.levels import levels_at
from scenarios.model import Layout, Placement, thing_as_data
from scenarios.search.where import turn_at
from scenarios.setup.progress import Setup
from scenarios.setup.tape_readings import tapes_to
from scenarios.setup.terrain_readings import terrain_entry
from scenarios.text import key

_MOST_TAPES = 4


class Level(TypedDict):
    at: Point3
    label: str
    here: bool


class Focus(RegionView):
    id: str
    findings: list[FindingView]
    levels: list[Level]
    readings: str
    turn: str | None  # the setup's turn that placed it
    keeps_its_turn: bool  # later turns were taken, so it is moved and never removed
    keys: dict[str, object]  # a fighter's, as a layout file has them


def focus_view(name: str, setup: Setup, findings: list[Finding], cm: bool) -> Focus | None:
    layout = setup.layout
    listed = setup.whole_scene().everything()
    in_play = scene_in_dispute(layout).pieces if layout.rounds or layout.proxies else ()
    piece = next((p for p in (*in_play, *listed) if key(p.id) == key(name)), None)
    if piece is None:
        return None
    name = piece.id
    placed = [n for n, turn in _placements(setup) if turn == name]
    patches = [
        patch for n in placed if setup.is_placement(n) for patch in turn_at(setup, n).patches
    ]
    levels = levels_at(piece.at[:2], layout.ground) if piece.family is not Family.TERRAIN else {}
    readings = ", ".join(tape.words(cm) for tape in tapes_to(piece.at[:2], layout.table))
    fighter = next((f for f in (*layout.proxies, *layout.fighters) if f.id == name), None)
    return {
        "id": name,
        "findings": [finding_view(finding) for finding in _deciding(name, findings)],
        "levels": [
            {"at": at, "label": text, "here": at == piece.at} for at, text in levels.items()
        ],
        "readings": _corner_readings(name, layout, cm) or readings,
        "turn": str(setup.turns[placed[0]]) if placed else None,
        "keeps_its_turn": any(_keeps_its_turn(index, setup) for index in placed),
        "keys": thing_as_data(fighter) if fighter else {},
        **region_view(patches),
    }


def misplaced(setup: Setup, findings: list[Finding], focus: str | None) -> str | None:
    """The piece that a player's next tap mends: the one in hand, or else the last put down."""
    placed = [name for _, name in _placements(setup)]
    broken = {finding.subjects[0] for finding in findings if not finding.ok and finding.subjects}
    return next((n for n in (focus, *placed[-1:]) if n in broken and n in placed), None)


def _placements(setup: Setup) -> list[tuple[int, str]]:
    turns = enumerate(setup.turns)
    return [
        (n, turn.piece.id) for n, turn in turns if turn.piece and isinstance(turn.step, Placement)
    ]


def _keeps_its_turn(index: int, setup: Setup) -> bool:
    return not setup.turns[index].optional and any(
        t.piece or t.words for t in setup.turns[index + 1 :]
    )


def _corner_readings(name: str, layout: Layout, cm: bool) -> str | None:
    """Terrain is measured to a corner."""
    feature = next((each for each in layout.terrain if each.id == name), None)
    if feature is None:
        return None
    entry = terrain_entry(feature, layout.table, cm)
    return f"{entry.notes[0]}: {', '.join(tape.words(cm) for tape in entry.tapes[:2])}"


def _deciding(name: str, findings: list[Finding]) -> list[Finding]:
    """What is broken, worst first; if nothing is, the narrowest pass of each rule."""
    own = [finding for finding in findings if name in finding.subjects]
    own.sort(key=lambda each: math.inf if each.margin is None else each.margin)
    narrowest = {each.rule: each for each in reversed(own)}
    broken = [each for each in own if not each.ok]
    return (broken or [each for each in own if each is narrowest[each.rule]])[:_MOST_TAPES]

"""The table one piece at a time, each with the tape readings that put it down."""

from typing import Literal, TypedDict

from geometry import Feature, Point
from plots.screen.shapes import Shape, shape_of
from scenarios.board import Fighter, Marker
from scenarios.editing.floors import heights_of
from scenarios.model import DeploymentPoint, DeploymentZone, Layout
from scenarios.setup.deployment_signs import how_to_deploy, zone_readings
from scenarios.setup.tape_list import tape_list
from scenarios.setup.tape_readings import EdgeReading, TapeListEntry, length, with_cm

Stage = Literal["terrain", "deployment", "markers"]


class TapeView(TypedDict):
    line: tuple[Point, Point]
    figure: str
    words: str


class BuildStep(TypedDict):
    stage: Stage
    what: str
    id: str | None  # of the feature or piece
    shape: Shape | None  # of a deployment line or zone
    at: Point | None  # of a deployment point
    tapes: list[TapeView]
    readings: list[str]
    notes: list[str]


class BuildView(TypedDict):
    steps: list[BuildStep]


def build_view(layout: Layout, cm: bool) -> BuildView:
    return {"steps": [_step(entry, layout, cm) for entry in tape_list(layout, cm, by_id=True)]}


def _step(entry: TapeListEntry, layout: Layout, cm: bool) -> BuildStep:
    thing, tapes = entry.thing, list(entry.tapes)
    step: BuildStep = {
        "stage": "terrain" if entry.tapes and thing is None else "markers",
        "what": entry.what,
        "id": getattr(thing, "id", None),
        "shape": None,
        "at": None,
        "tapes": [],
        "readings": [tape.words(cm) for tape in tapes[:2]],
        "notes": list(entry.notes),
    }
    if isinstance(thing, Feature):
        step["stage"] = "terrain"
        step["notes"] += heights_of(thing, cm)
    elif isinstance(thing, DeploymentPoint | DeploymentZone):
        step["stage"] = "deployment"
        step["notes"] += [with_cm(rule) if cm else rule for rule in how_to_deploy(layout)]
        if side := layout.side_with(thing.colour):
            step["what"] += f" ({side})"
        if isinstance(thing, DeploymentZone):
            tapes = zone_readings(thing, layout.table)
        if isinstance(thing, DeploymentPoint) and not thing.end:
            step["at"] = thing.start
        else:
            step["shape"] = shape_of(thing.shape.drawing & layout.table.shape.drawing)
    elif isinstance(thing, Marker | Fighter):
        step["notes"] = [note for note in step["notes"] if note != thing.side]
        step["notes"].append("the readings are to its middle")
        kind = next(iter(thing.tags), "") if isinstance(thing, Fighter) else ""
        step["what"] = entry.what if entry.what.startswith(kind) else f"{kind} {entry.what}"
        step["what"] += f" ({thing.side})" if thing.side else ""
    step["tapes"] = [_tape(tape, cm) for tape in tapes if tape.inches > 0.01]
    return step


def _tape(tape: EdgeReading, cm: bool) -> TapeView:
    figure = length(tape.inches, cm)
    return {"line": (tape.start, tape.end), "figure": figure, "words": tape.words(cm)}

"""The gap between two pieces or places, as the game counts it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import TypedDict

from geometry import Gap, Point, Point3, gap, same
from scenarios.board import Axis, Family, Game, Piece, Reading, Scene, as_counted, take_reading
from scenarios.disputes.piece_names import find_piece, scene_in_dispute
from scenarios.disputes.side_view import SideView, SideViewJson, figure, rounded, side_view
from scenarios.model import Layout
from scenarios.rules.comparison import BareReading, tape_figure, tape_label
from scenarios.setup.oddities import oddities_about
from scenarios.text import exact_inches, inches, number, unmistakable, wording_in_cm


class MeasurementFacts(TypedDict):
    """The keys that the command's JSON and the page's have alike."""

    a: str
    b: str
    distance: float | None
    horizontal: float
    vertical: float
    tape: float | None
    vertical_counted: float
    points: list[list[float]]
    path: list[list[float]]
    message: str
    notes: list[str]
    rulings: list[str]


class MeasurementJson(MeasurementFacts):
    side_view: SideViewJson | None


@dataclass(frozen=True)
class Measurement:
    """Every length is in inches. ``distance`` is infinite when barricades leave no way."""

    a: str
    b: str
    distance: float  # in the game's own measure
    tape: float  # what a tape reads, before rounding and area terrain
    horizontal: float
    vertical: float
    vertical_counted: float  # after the game's rounding, for a rule that says "vertically"
    points: tuple[Point3, Point3]  # where the tape starts on `a` and ends on `b`
    path: tuple[Point, ...]  # the way it goes, when it has to bend
    message: str
    notes: tuple[str, ...]
    rulings: tuple[str, ...]  # ours that it turns on, by name
    side_view: SideView | None  # when the two are at different heights
    layout: Layout = field(repr=False, compare=False)
    scene: Scene = field(repr=False, compare=False)
    line_label: str = ""  # the words on its line, as that is drawn from above
    cm: bool = False  # its words are in centimetres

    def __str__(self) -> str:
        return self.message

    def as_json(self) -> MeasurementJson:
        return {**self.facts(), "side_view": self.side_view.as_json() if self.side_view else None}

    def facts(self) -> MeasurementFacts:
        return {
            "a": self.a,
            "b": self.b,
            "distance": figure(self.distance),
            "horizontal": rounded(self.horizontal),
            "vertical": rounded(self.vertical),
            "tape": figure(self.tape),
            "vertical_counted": rounded(self.vertical_counted),
            "points": points_as_json(self.points),
            "path": points_as_json(self.path),
            "message": self.message,
            "notes": list(self.notes),
            "rulings": list(self.rulings),
        }


def points_as_json(points: tuple[tuple[float, ...], ...]) -> list[list[float]]:
    return [[rounded(value) for value in point] for point in points]


def measure_between(layout: Layout, first: str, second: str) -> Measurement:
    scene, game = scene_in_dispute(layout), layout.game
    a, b = (find_piece(name, layout, scene) for name in (first, second))
    reading, line = take_reading(a, b, scene.ground), gap(a.body, b.body)
    view = replace(side_view(line, a, b, scene), axis=reading.axis) if line.vertical else None
    odd = oddities_about((a.id, b.id), reading.path or reading.gap, layout, scene)
    return Measurement(
        a.id,
        b.id,
        as_counted(reading.inches, reading.axis, game),
        reading.inches - reading.added,
        line.horizontal,
        line.vertical,
        as_counted(line.vertical, Axis.VERTICAL, game),
        (reading.gap.start, reading.gap.end),
        reading.path,
        _message(a, b, reading, game),
        (*_height_notes(line, game), *_terrain_notes(reading, line), *odd),
        tuple(_rulings(a, b, reading, game)),
        view,
        layout,
        scene,
        _label(reading, game),
        wording_in_cm(),
    )


def _message(a: Piece, b: Piece, reading: Reading, game: Game) -> str:
    if reading.inches == math.inf:
        return f"barricades leave no way from {a.label} to {b.label}"
    if game.rounds_down:
        counted = as_counted(reading.inches, reading.axis, game)
        unrounded = inches(reading.inches, counted, counted + game.unit)
        shown = f"{number(counted / game.unit)}U ({unrounded}, rounded down)"
    else:
        shown = unmistakable(reading.inches)
        shown += f" {reading.axis}" if reading.gap.vertical else ""
    return f"{a.label} is {shown} from {b.label}"


def _label(reading: Reading, game: Game) -> str:
    if reading.inches == math.inf:
        return "no way"
    slopes, bends = bool(reading.gap.vertical), bool(reading.path)
    tape = BareReading(reading.inches, reading.axis, slopes, bends, reading.added)
    counted = as_counted(reading.inches, reading.axis, game)
    figure = unmistakable(reading.inches - reading.added)
    if game.rounds_down:
        figure = tape_figure(tape, counted, game)
    return tape_label(figure, tape, counted, game)


def _height_notes(line: Gap, game: Game) -> Iterator[str]:
    if not line.vertical:
        return
    across, up = unmistakable(line.horizontal), unmistakable(line.vertical)
    yield f"They are {across} apart horizontally and {up} vertically."
    if game.flat:
        yield f'Height counts in {game.name} only when a rule says "vertically".'
    counted = as_counted(line.vertical, Axis.VERTICAL, game)
    if game.rounds_heights_up and not same(counted, line.vertical):
        yield (
            "First edition rounds a vertical-only distance up to the next half inch: "
            f"{up} counts as {exact_inches(counted)}."
        )


def _terrain_notes(reading: Reading, line: Gap) -> Iterator[str]:
    """What barricades and area terrain did to a reading."""
    if reading.path:
        yield f"The tape goes round a barricade; straight across is {inches(line.horizontal)}."
    if reading.added:
        yield (
            f"The tape reads {unmistakable(reading.inches - reading.added)}, and area terrain adds "
            f"{exact_inches(reading.added)}: 1U for each full U through it."
        )


def _rulings(a: Piece, b: Piece, reading: Reading, game: Game) -> Iterator[str]:
    if reading.path or reading.inches == math.inf:
        yield "round-a-barricade"
    if reading.added:
        yield "through-area-terrain"
    kinds = [piece.kind for piece in (a, b) if piece.family is Family.MARKER]
    if any(game.is_measured_from_rim(k) and not game.states_marker_size(k) for k in kinds):
        yield "token-size"
    for piece, other in ((a, b), (b, a)):
        if other.body.bottom and not game.flat:
            if piece.kind == "edge" or piece.id == "centre":
                yield "edge-is-upright"
            elif piece.family is Family.TERRAIN:
                yield "distance-to-a-feature"

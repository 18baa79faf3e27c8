"""A measurement seen from the side: an upright slice through the line that was measured."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypedDict

from geometry import Body, Gap, outline_of, stretches_over, towards
from scenarios.board import Axis, Family, Piece, Scene
from scenarios.disputes.sight import OBSCURING

# How far the slice runs on past each end of the line, in inches.
_BEYOND = 2.0

AxisName = Literal["straight", "horizontal", "vertical"]
_AXIS_NAMES: dict[Axis, AxisName] = {
    Axis.STRAIGHT: "straight",
    Axis.HORIZONTAL: "horizontal",
    Axis.VERTICAL: "vertical",
}


class CutJson(TypedDict):
    id: str
    kind: str
    start: float
    end: float
    bottom: float
    top: float


class SideViewJson(TypedDict):
    labels: list[str]
    across: float
    up: float
    heights: list[float]
    axis: AxisName
    limit: float | None
    across_limit: float | None
    height_decides: bool
    cuts: list[CutJson]


class Cut(NamedTuple):
    """What the slice cuts through. ``start`` and ``end`` are inches across from the first point."""

    id: str
    kind: str  # wall, platform, fighter or marker
    start: float
    end: float
    bottom: float
    top: float

    def as_json(self) -> CutJson:
        return {
            "id": self.id,
            "kind": self.kind,
            "start": round(self.start, 4),
            "end": round(self.end, 4),
            "bottom": self.bottom,
            "top": self.top,
        }


@dataclass(frozen=True)
class SideView:
    """The first point is at ``(0, heights[0])`` and the second at ``(across, heights[1])``."""

    labels: tuple[str, str]
    across: float
    heights: tuple[float, float]
    cuts: tuple[Cut, ...] = ()
    axis: Axis = Axis.STRAIGHT
    limit: float | None = None  # the reading, from the second point, at which the answer changes
    across_limit: float | None = None  # how far across that limit is at this height, if anywhere
    height_decides: bool = False  # the answer would differ on the level

    @property
    def up(self) -> float:
        return abs(self.heights[0] - self.heights[1])

    def as_json(self) -> SideViewJson:
        return {
            "labels": list(self.labels),
            "across": rounded(self.across),
            "up": rounded(self.up),
            "heights": [rounded(height) for height in self.heights],
            "axis": _AXIS_NAMES[self.axis],
            "limit": figure(self.limit),
            "across_limit": figure(self.across_limit),
            "height_decides": self.height_decides,
            "cuts": [cut.as_json() for cut in self.cuts],
        }


def rounded(inches: float) -> float:
    """A finite length for JSON. Nine places is the engine's own tolerance."""
    return round(inches, 9) + 0.0


def figure(inches: float | None) -> float | None:
    """Any length for JSON, which has no infinity."""
    return rounded(inches) if inches is not None and math.isfinite(inches) else None


def side_view(
    line: Gap, a: Piece, b: Piece, scene: Scene, models: Sequence[Piece] = ()
) -> SideView:
    """The slice along a line from ``a`` to ``b``, with the terrain and bases that it cuts.

    ``models`` are pieces with a height, to show in place of the two bases.
    """
    start = line.start[:2]
    aim = line.end[:2] if line.horizontal > 1e-6 else b.at[:2]
    inch = Gap((*start, 0.0), (*towards(start, aim, 1.0), 0.0))
    cuts = [
        Cut(name, kind, enters, leaves, body.bottom, body.top)
        for name, kind, body in (*_solids(models or (a, b), scene), *_obscuring(models, scene))
        for enters, leaves in stretches_over(outline_of(body.shape), inch)
        if leaves > -_BEYOND and enters < line.horizontal + _BEYOND
    ]
    return SideView((a.label, b.label), line.horizontal, (line.start[2], line.end[2]), tuple(cuts))


def _obscuring(models: Sequence[Piece], scene: Scene) -> Iterator[tuple[str, str, Body]]:
    """It blocks sight at any height, so it is shown taller than every model."""
    for feature in scene.ground.features if models else ():
        if feature.is_a(OBSCURING):
            top = max(feature.body.top, *(model.body.top + 0.5 for model in models))
            yield feature.id, "wall", replace(feature.body, top=top)


def _solids(pieces: Sequence[Piece], scene: Scene) -> Iterator[tuple[str, str, Body]]:
    yield from ((f.id, "wall", Body(w.outline, 0.0, w.height)) for f, w in scene.ground.obstacles)
    yield from ((top.id, "platform", top.body) for top in scene.ground.tops)
    for piece in pieces:
        if piece.family in (Family.FIGHTER, Family.MARKER):
            yield piece.id, piece.family.value, replace(piece.body, shape=piece.extent)

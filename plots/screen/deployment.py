"""A deployment map as plain shapes, for the page's board."""

from typing import TypedDict

from geometry import Point
from plots.canvas.styles import ink_name
from plots.canvas.symbols import GROUP_SIGNS
from plots.screen.shapes import Shape, shape_of
from scenarios.model import Layout
from scenarios.setup.deployment_signs import (
    PointSign,
    group_and_round,
    point_signs,
    zone_signs,
)


class DeploymentPointView(TypedDict):
    colour: str
    group: str | None
    round: int
    start: Point
    end: Point | None
    at: Point
    ink: str
    symbol: str
    initial: str
    label: str


class DeploymentZoneView(TypedDict):
    ink: str
    shape: Shape
    at: Point
    label: str


class DeploymentDrawing(TypedDict):
    deployment: list[DeploymentPointView]
    deployment_zones: list[DeploymentZoneView]


def deployment_drawing(layout: Layout) -> DeploymentDrawing:
    game = layout.game
    return {
        "deployment": [_point(sign, layout) for sign in point_signs(layout)],
        "deployment_zones": [
            {"ink": ink_name(zone.colour, game), "shape": shape_of(ground), "at": at, "label": text}
            for zone, ground, at, text in zone_signs(layout)
        ],
    }


def _point(sign: PointSign, layout: Layout) -> DeploymentPointView:
    point, game = sign.point, layout.game
    symbol = sign.group if sign.group in game.groups and sign.group in GROUP_SIGNS else ""
    return {
        "colour": point.colour,
        "group": point.group,
        "round": point.round,
        "start": point.start,
        "end": point.end,
        "at": sign.at,
        "ink": ink_name(point.colour, game),
        "symbol": symbol,
        "initial": sign.letter or game.colour_name(point.colour)[0].upper(),
        "label": group_and_round(point, layout, named=not (symbol or sign.letter)),
    }

"""A deployment map as plain shapes, for the page's board."""

from plots.canvas.styles import ink_name
from plots.canvas.symbols import GROUP_SIGNS
from plots.screen.shapes import Json, shape_of
from scenarios.model import Layout
from scenarios.setup.deployment_signs import (
    PointSign,
    group_and_round,
    point_signs,
    zone_signs,
)


def deployment_drawing(layout: Layout) -> Json:
    game = layout.game
    return {
        "deployment": [_point(sign, layout) for sign in point_signs(layout)],
        "deployment_zones": [
            {"ink": ink_name(zone.colour, game), "shape": shape_of(ground), "at": at, "label": text}
            for zone, ground, at, text in zone_signs(layout)
        ],
    }


def _point(sign: PointSign, layout: Layout) -> Json:
    point, game = sign.point, layout.game
    symbol = sign.group if sign.group in game.groups and sign.group in GROUP_SIGNS else ""
    return {
        **vars(point),
        "at": sign.at,
        "ink": ink_name(point.colour, game),
        "symbol": symbol,
        "initial": sign.letter or game.colour_name(point.colour)[0].upper(),
        "label": group_and_round(point, layout, named=not (symbol or sign.letter)),
    }

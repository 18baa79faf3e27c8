"""A deployment map on a diagram: its zones, points and lines."""

from dataclasses import replace

import shapely
from shapely.geometry.base import BaseGeometry

from geometry import Point, towards, turned
from plots.canvas import styles, symbols
from plots.canvas.styles import BLACK, INK, PLATE, WHITE, Style
from plots.diagrams.diagram import Diagram, Layer, Rank
from scenarios.board import Game
from scenarios.model import MAP_COLOURS, Layout
from scenarios.setup.deployment_signs import (
    PointSign,
    colour_title,
    group_and_round,
    point_signs,
    zone_signs,
)
from scenarios.text import listing

_MONO = {"red": Style(BLACK, BLACK), "blue": Style(BLACK, WHITE, 1.3)}
_MONO_OTHER = Style(BLACK, WHITE, 1.3, hatch="/\\")
_ANY_COLOUR = Style(INK, "#b9bcc2", 0.6)


def add_deployment(diagram: Diagram) -> None:
    """Each zone, each group's sign on its point or line, and the floor on which it may set up."""
    layout, game = diagram.layout, diagram.layout.game
    signs = point_signs(layout)
    shaped = any(_own_symbol(sign, game) for sign in signs)
    for colour in dict.fromkeys(sign.point.colour for sign in signs):
        symbol = symbols.ANY_GROUP if shaped else symbols.OTHER_GROUP
        diagram.key(colour_title(colour, layout), _sign_style(colour, game, shaped), symbol)
    if letters := {sign.letter: sign.group for sign in signs if sign.letter}:
        first, *others = sorted(letters)  # as in "Search Party 1, 2 and 3"
        names = listing([game.group_name(letters[first]), *others])
        diagram.key(names, _ANY_COLOUR, symbols.OTHER_GROUP)
    for zone, ground, at, text in zone_signs(layout):
        ink = deployment_ink(zone.colour, game)
        style = Style(ink, ink, 1.1, opacity=0.1, mono=Style(BLACK, width=1.1, dash=(8, 3)))
        diagram.area(ground, style, "", Layer.SHADING)
        diagram.key("Deployment zone", replace(style, line=INK, fill=INK))
        diagram.label(text, at, replace(PLATE, text=ink), Rank.NAME, inside=ground)
    for sign in signs:
        _add_point(diagram, sign, _sign_style(sign.point.colour, game, shaped))


def side_style(layout: Layout, side: str | None) -> Style:
    """A side's own colour or, if it has none, one that neither a side nor the map has."""
    owners = {colour: owner for colour in MAP_COLOURS if (owner := layout.side_with(colour))}
    given = {owner: styles.ink_name(colour, layout.game) for colour, owner in owners.items()}
    mapped = [place.colour for place in layout.deployment.places] if layout.deployment else []
    spare = [name for name in styles.SIDES if name not in {*owners, *given.values(), *mapped}]
    given |= zip((each for each in layout.sides if each not in given), spare, strict=False)
    return styles.INKS[given[side]] if side in given else styles.NO_SIDE


def deployment_ink(colour: str, game: Game) -> str:
    """For lines and words. It goes by the game's name for the colour, if that names an ink."""
    return styles.INKS[styles.ink_name(colour, game)].text


def _sign_style(colour: str, game: Game, solid: bool) -> Style:
    """In black and white a sign that is not ``solid`` is pale, so that it can be written on."""
    name = styles.ink_name(colour, game)
    if name == "white":
        return Style(INK, WHITE, 1.2, mono=_MONO["blue"])
    mono = _MONO.get(colour, _MONO_OTHER) if solid else styles.INKS[name].mono
    return Style(WHITE, styles.INKS[name].text, 0.8, text=WHITE, mono=mono)


def _own_symbol(sign: PointSign, game: Game) -> BaseGeometry | None:
    return symbols.GROUP_SIGNS.get(sign.group) if sign.group in game.groups else None


def _add_point(diagram: Diagram, sign: PointSign, style: Style) -> None:
    (point, at, group), layout = sign, diagram.layout
    game, table = layout.game, layout.table
    ink = deployment_ink(point.colour, game)
    reach = Style(fill=ink, opacity=0.085, mono=Style(BLACK, width=0.35, dash=(8, 6)))
    diagram.area(point.area(game.deployment_range).drawing & table.shape.drawing, reach)
    if point.end:
        bar = _capped(point.start, point.end, table.width / 110)
        diagram.area(bar, Style(ink, width=2.6), "", Layer.SIGNS, 6)
    symbol = _own_symbol(sign, game)
    diagram.sign(at, symbol or symbols.OTHER_GROUP, style, "", 7.5, Layer.SIGNS, sign.letter)
    if symbol:
        diagram.key(game.group_name(group), _ANY_COLOUR, symbol)
    if text := group_and_round(point, layout, named=not (symbol or sign.letter)):
        diagram.label(text, at, Style(fill=ink, text=WHITE), Rank.PIECE)


def _capped(start: Point, end: Point, cap: float) -> BaseGeometry:
    caps = [
        [turned(towards(here, there, cap), turn, here) for turn in (90, -90)]
        for here, there in ((start, end), (end, start))
    ]
    return shapely.MultiLineString([[start, end], *caps])

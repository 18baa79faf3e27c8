"""A dispute from the side. Across the page is across the table, and up the page is up."""

import shapely

from geometry import Disc, Gap, Point, around
from plots.canvas import styles
from plots.canvas.styles import BLACK, INK, SOFT_INK, WHITE, Style
from plots.diagrams.deployment import side_style
from plots.diagrams.diagram import Diagram, Layer, Rank
from plots.diagrams.dispute_panels import RANGE, add_ends, cropped
from scenarios.board import Axis, Scene
from scenarios.disputes.side_view import Cut, SideView
from scenarios.text import inches, unmistakable

_GROUND = Style("#8c8470", "#e9e2d0", 0.6, hatch="/")
_LEG = Style(SOFT_INK, WHITE, 0.7, text=SOFT_INK)
_CUTS = {
    "wall": Style("#3f434b", "#8b8f98", 0.5, mono=Style(BLACK, WHITE, 0.8, hatch="/\\")),
    "platform": Style("#5d5b55", "#cfc8b8", 0.7),
    "marker": Style(INK, INK, 0.6),
}


def side_diagram(
    view: SideView, plan: Diagram, scene: Scene, line: Gap, style: Style, measured: bool = True
) -> Diagram:
    """The side view, facing the same way as the view from above, whose legend it shares."""
    side = Diagram(plan.layout, plan.look, legend=plan.legend)
    way = -1 if line.end[0] < line.start[0] else 1
    first, second = (0.0, -view.heights[0]), (way * view.across, -view.heights[1])
    window = _window(view, way)
    west, north, east, south = window.bounds
    side.area(shapely.box(west, north, east, 0), Style(fill=styles.PARCHMENT), layer=Layer.FLOOR)
    side.area(shapely.box(west, 0, east, south), _GROUND, layer=Layer.FLOOR)
    for cut in view.cuts:
        _add_cut(side, cut, way, (east - west) / 60, scene)
    if view.limit is not None:
        _add_limit(side, view, view.limit, way, shapely.box(west, north, east, 0))
    if measured:
        _add_readings(side, view, first, second, style)
    else:
        side.arrow([first, second], "", style)
    add_ends(side, first, second)
    for name, end in zip(view.labels, (first, second), strict=True):
        side.label(name, end, styles.PLATE, Rank.PIECE, (east - west) / 30)
    return cropped(side, window)


def _window(view: SideView, way: int) -> shapely.Polygon:
    """Room for both ends and their models, and for the limit when that is near."""
    xs, zs = [0.0, view.across], [0.0, *view.heights]
    for cut in view.cuts:
        zs += [cut.top] if cut.kind == "fighter" else []
    if view.limit is not None and view.limit < 2 * (view.across + view.up) + 2:
        xs += [view.across - view.limit] if view.axis is not Axis.VERTICAL else []
        if view.axis is not Axis.HORIZONTAL and view.heights[0] >= view.heights[1]:
            zs.append(view.heights[1] + view.limit)
    size = max(max(xs) - min(xs), max(zs), 2.0)
    spare = size / 4 + (max(size * 0.8 - (max(xs) - min(xs)), 0)) / 2
    left, right = sorted((way * (min(xs) - spare), way * (max(xs) + spare)))
    return shapely.box(left, -max(max(zs), size / 3) - size / 5, right, size / 8)


def _add_cut(side: Diagram, cut: Cut, way: int, thin: float, scene: Scene) -> None:
    """A platform hangs just under its height, and a base stands just over it."""
    bottom = cut.bottom - thin if cut.kind == "platform" else cut.bottom
    top = cut.top if cut.kind in ("wall", "platform") else max(cut.top, cut.bottom + thin)
    left, right = sorted((way * cut.start, way * cut.end))
    owner = next((piece.side for piece in scene.pieces if piece.id == cut.id), None)
    style = _CUTS.get(cut.kind) or side_style(side.layout, owner)
    layer = Layer.TERRAIN if cut.kind in ("wall", "platform") else Layer.PIECES
    side.area(shapely.box(left, -top, right, -bottom), style, layer=layer, keep_clear=4)


def _add_limit(side: Diagram, view: SideView, limit: float, way: int, sky: shapely.Polygon) -> None:
    (x, y), far = (way * view.across, -view.heights[1]), 2 * sky.length
    if view.axis is Axis.STRAIGHT:
        reach = around(Disc((x, y)), limit)
    else:
        wide, tall = (limit, far) if view.axis is Axis.HORIZONTAL else (far, limit)
        reach = shapely.box(x - wide, y - tall, x + wide, y + tall)
    if reach.area:
        side.area(reach & sky, RANGE)
        side.area(reach.boundary & sky, styles.LIMIT, "The limit", Layer.LINES, 2)
    if view.across_limit and view.axis is Axis.STRAIGHT and view.up:
        start, end = (x, -view.heights[0]), (x - way * view.across_limit, -view.heights[0])
        lift = (
            (sky.bounds[2] - sky.bounds[0]) / 14 * (1 if view.heights[0] > view.heights[1] else 0.4)
        )
        for point in start, end:
            side.line([point, (point[0], point[1] - lift * 1.2)], styles.RULE)
        text = f"limit {inches(view.across_limit, view.across)}"
        side.arrow([(start[0], start[1] - lift), (end[0], end[1] - lift)], text, styles.NEUTRAL)


def _add_readings(side: Diagram, view: SideView, first: Point, second: Point, style: Style) -> None:
    """The three sides of the triangle. The one that the rule measures stands out."""
    high, low = sorted((first, second), key=lambda point: point[1])
    corner = high[0], low[1]
    limits = () if view.limit is None else (view.limit,)
    sides = {
        Axis.STRAIGHT: ([first, second], (view.across**2 + view.up**2) ** 0.5, ""),
        Axis.HORIZONTAL: ([corner, low], view.across, " across"),
        Axis.VERTICAL: ([corner, high], view.up, " up"),
    }
    for axis, (ends, length, word) in sides.items():
        if axis is view.axis:
            side.arrow(ends, unmistakable(length, *limits) + word, style)
        elif (
            axis is not Axis.STRAIGHT
            and length
            and (view.across * view.up or view.axis is not Axis.STRAIGHT)
        ):
            side.arrow(ends, unmistakable(length) + word, _LEG)

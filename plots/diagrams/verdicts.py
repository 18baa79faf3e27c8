"""Pictures of what ``check`` and ``where`` found."""

import math
from dataclasses import replace

import shapely

from geometry import TAPE, Disc, Point3, around
from plots.canvas import styles, symbols
from plots.canvas.look import Look
from plots.canvas.styles import BLACK, GREEN, INK, WHITE, Style
from plots.diagrams.diagram import Diagram, Layer, Rank
from plots.diagrams.overlays import add_split, add_tapes, mark_piece, name_edge
from plots.diagrams.tabletop import table_diagram
from scenarios.board import Family, Finding, Scene, ruling_sentence
from scenarios.referee.current_table import scene_now
from scenarios.rules.places import PLACE_KINDS, places_of_kind
from scenarios.search.where import Where
from scenarios.setup.progress import scene_of
from scenarios.setup.report import Report, Verdict
from scenarios.text import exact_inches, listing, number, position

_MOST_FINDINGS = 12
_STAMPS = {
    Verdict.LEGAL: styles.YES,
    Verdict.UNFINISHED: styles.CLOSE,
    Verdict.ILLEGAL: styles.BROKEN,
}
_GOOD_SPOT = Style(WHITE, GREEN, 0.7, mono=Style(WHITE, BLACK))
_GOOD_NAME = replace(styles.PLATE, text=GREEN)
_OPTION = Style(GREEN, width=2.6)


def report_diagram(report: Report, look: Look) -> Diagram:
    """Each broken rule and close call where it is, numbered to match its sentence."""
    scene = scene_of(report.layout)
    diagram = table_diagram(report.layout, look, scene)
    diagram.stamp = report.verdict.upper(), _STAMPS[report.verdict]
    shown = [*report.broken, *(f for f in report.findings if f.ok and f.close)]
    for count, finding in enumerate(shown[:_MOST_FINDINGS], 1):
        add_finding(diagram, finding, scene, f"({count})")
        diagram.captions.append(f"({count}) {finding.sentence}")
    if len(shown) > _MOST_FINDINGS:
        diagram.captions.append(f"{len(shown) - _MOST_FINDINGS} more are not drawn.")
    for name in dict.fromkeys(filter(None, (finding.ruling for finding in shown))):
        diagram.captions.append(ruling_sentence(name))
    for name, at in report.nearest.items():
        for piece in scene.named(name):
            diagram.line([piece.at, at], Style(GREEN, width=0.9, dash=styles.DOTTED))
        _add_spot(diagram, at, f"{name} here", "Nearest legal spot")
        diagram.captions.append(f"The nearest legal spot for {name} is {position(at)}.")
    if report.order_hint:
        diagram.captions.append(report.order_hint)
    if report.to_come:
        diagram.captions.append(f"Next, {report.to_come[0]}.")
        if report.can_finish is False and not report.broken:
            diagram.captions.append("The setup cannot be finished from here.")
    return diagram


def add_finding(diagram: Diagram, finding: Finding, scene: Scene, tag: str = "") -> None:
    """Its measurement, and the limit that it was held to. ``tag`` goes before the figure."""
    style, key = styles.KEPT, "Rule kept"
    if not finding.ok:
        style, key = styles.BROKEN, "Rule broken"
    elif finding.close:
        style, key = styles.CLOSE, "Close call"
    pieces = [piece for name in finding.subjects[:1] for piece in scene.named(name)]
    for piece in pieces if not finding.ok else ():
        mark_piece(diagram, piece, replace(style, fill=None))
    gap = finding.gap
    if gap and finding.measured is not None and finding.limit is not None:
        text = f"{tag} {finding.label}".strip()
        diagram.arrow(finding.path or [gap.start, gap.end], text, style, key)
        _add_limit(diagram, finding, scene)
    elif pieces and tag:
        diagram.label(tag, pieces[0].at, style, clear=0.8)
        diagram.key(key, style, symbols.STROKE)


def _add_limit(diagram: Diagram, finding: Finding, scene: Scene) -> None:
    """The line on which the verdict would change, if a view from above can show it."""
    gap, limit, margin = finding.gap, finding.limit, finding.margin
    if not gap or not limit or limit <= TAPE or margin is None or finding.path:
        return
    name = "".join(finding.subjects[1:2])
    anchors = scene.named(name) or (places_of_kind(name, scene) if name in PLACE_KINDS else ())
    shape = anchors[0].body.shape if anchors else Disc(gap.end[:2])
    # Where distances are rounded down, the verdict may change a whole unit past the limit.
    for edge in (limit, limit + scene.game.unit) if scene.game.rounds_down else (limit,):
        for reading, rise in ((gap.horizontal, 0.0), (gap.straight, gap.vertical)):
            if math.isclose(abs(reading - edge), abs(margin), abs_tol=1e-6) and edge > rise:
                line = around(shape, math.sqrt(edge**2 - rise**2)).boundary
                on_table = line & diagram.layout.table.shape.drawing
                diagram.area(on_table, styles.LIMIT, "The rule's limit", Layer.LINES, 0.5)
                return


def _add_spot(diagram: Diagram, at: Point3, name: str, key: str) -> None:
    diagram.sign(at, symbols.PLUS, _GOOD_SPOT, key, 5.5)
    text = f"{name} ↑{diagram.length(at[2])}" if at[2] else name
    diagram.label(text, at, _GOOD_NAME, Rank.PIECE)


def where_diagram(found: Where, look: Look) -> Diagram:
    """The legal region on each surface, with its dead ends; or the options for a pick."""
    scene = scene_now(found.layout) if found.in_play else scene_of(found.layout)
    diagram = table_diagram(found.layout, look, scene)
    diagram.captions += [f"Next, {found.next}." if found.next else "Nothing is left to place."]
    diagram.captions += [f"Rule: {rule}." for rule in found.rules]
    _add_region(diagram, found)
    for option in found.options:
        _add_option(diagram, found, option, scene)
    if found.options:
        options = [listing(option) for option in found.options]
        diagram.captions.append(f"Options: {'; '.join(options)}.")
    if at := found.suggestion:
        _add_spot(diagram, at, "suggestion", "A spot from which the setup can be finished")
        add_tapes(diagram, at[:2])
    if found.can_finish is False:
        diagram.stamp = "DEAD END", styles.BROKEN
    diagram.captions += filter(None, [found.outlook.reason, *found.notes])
    return diagram


def _add_region(diagram: Diagram, found: Where) -> None:
    fatal, doubtful = found.dead_ends.fatal, found.dead_ends.doubtful
    unsafe = fatal | doubtful
    for surface, region in sorted(found.patches, key=lambda patch: patch.surface.height):
        if surface.is_platform:
            diagram.area(region - unsafe, styles.LEGAL_ABOVE, "Legal on a platform")
            name = f"{surface.id}, {exact_inches(surface.height)} up"
            diagram.captions.append(f"{number(region.area)} square inches are legal on {name}.")
        else:
            diagram.area(region - unsafe, styles.LEGAL, "Legal on the floor")
    diagram.area(doubtful - fatal, styles.DOUBTFUL, "Legal, but no way to finish was found")
    diagram.area(fatal, styles.FATAL, "Legal, but a proved dead end")
    for part in shapely.get_parts(found.region)[:8]:
        if 0 < part.area < 0.05:  # a speck or a sliver would not show
            at = part.representative_point()
            key = "A legal area too small to see"
            diagram.sign((at.x, at.y), symbols.DISC, Style(INK, width=0.8, dash=(2, 2)), key, 9)


def _add_option(diagram: Diagram, found: Where, option: tuple[str, ...], scene: Scene) -> None:
    if found.kind == "split":
        add_split(diagram, option, scene, replace(_OPTION, dash=styles.DASHED), "A legal split")
    elif found.kind not in ("option", "roll"):
        for piece in scene.named(option[0]):
            mark_piece(diagram, piece, _OPTION, "May be picked")
            if piece.family is Family.PLACE:
                name_edge(diagram, piece, piece.id, styles.KEPT)

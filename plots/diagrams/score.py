"""The picture of a score: the table as it ended, with who holds and carries what."""

from dataclasses import replace

from geometry import around
from plots.canvas import styles
from plots.canvas.look import Look
from plots.diagrams.deployment import side_style
from plots.diagrams.diagram import Diagram, Layer, Rank
from plots.diagrams.tabletop import table_diagram
from scenarios.board import Family, Piece
from scenarios.referee.result import Score
from scenarios.text import listing

_MOST_LINES = 14
# Of the table's width, round a marker that is held. It is square, so as not to pass for a range.
_HALO = 1 / 45
_HATCHES = ("/", "\\", "|", "-", ".")


def score_diagram(score: Score, look: Look) -> Diagram:
    # Where the warbands deployed says nothing of where they ended.
    diagram = table_diagram(replace(score.layout, deployment=None), look, score.scene)
    for name, side in score.control.items():
        for piece in score.scene.named(name) if side else ():
            _add_holder(diagram, piece, side or "", list(score.points))
    for bearer in dict.fromkeys(by for by, _ in score.carried.values()):
        load = listing(name for name, (by, _) in score.carried.items() if by == bearer)
        for piece in score.scene.named(bearer):
            diagram.label(f"carries {load}", piece.at, styles.CLOSE, Rank.RESULT, clear=0.8)
    diagram.stamp = _stamp(score)
    diagram.captions += _captions(score)
    return diagram


def _add_holder(diagram: Diagram, piece: Piece, side: str, sides: list[str]) -> None:
    own = side_style(diagram.layout, side)
    hatch = _HATCHES[sides.index(side) % len(_HATCHES)] if side in sides else "."
    style = styles.shading(own.line or styles.INK, hatch)
    area = piece.extent.drawing & diagram.layout.table.shape.drawing
    if piece.family is Family.MARKER:
        area = around(piece.extent, diagram.layout.table.width * _HALO).envelope
    diagram.area(area, style, f"Held by {side}", Layer.SHADING)


def _stamp(score: Score) -> tuple[str, styles.Style]:
    if score.winner:
        return f"{score.winner} wins".upper(), styles.YES
    if score.finished:
        return "NO WINNER", styles.NEUTRAL
    return "NO RESULT YET" if score.missing else "UNFINISHED", styles.CLOSE


def _captions(score: Score) -> list[str]:
    figures = ", ".join(f"{side} {points}" for side, points in score.points.items())
    lines = [f"Missing in round {max(p.round, 1)}: {p.label}." for p in score.missing]
    for entry in score.ledger:
        if entry.kind == "points" and entry.points:
            earned = f"{entry.points:+} to {entry.side} for {entry.reason}"
            lines.append(f"Round {entry.round}: {earned} [{entry.source}].")
        elif entry.kind == "forbidden":
            lines.append(f"Round {entry.round}: {entry.reason}.")
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES:] = [f"The ledger has {len(lines) - _MOST_LINES} more lines."]
    return [score.result, f"{score.unit.capitalize()}: {figures}.", *lines, *score.notes]

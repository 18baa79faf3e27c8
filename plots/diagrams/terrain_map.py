"""The terrain map: a grid, and numbered pieces with their readings beside the measured corners."""

import math
from dataclasses import replace

import numpy as np
import shapely

from geometry import Feature, Point, middle_of
from plots.canvas import styles, symbols
from plots.canvas.look import Look
from plots.canvas.styles import INK, WHITE, Style
from plots.diagrams.diagram import Diagram, KeyEntry, Layer, Measured, Rank
from plots.diagrams.tabletop import add_feature, empty_table
from scenarios.model import Layout
from scenarios.setup.symmetry import flipped, twins
from scenarios.setup.tape_readings import EdgeReading, TapeListEntry
from scenarios.text.units import CM_PER_INCH

_GRID = Style("#ddd6c3", width=0.3, mono=Style("#cccccc", width=0.25))
_DOT = Style(WHITE, "#b3261e", 0.5, mono=Style(WHITE, "#000000", 0.5))
_TAG = Style(INK, text="#8f1d17")
_HOW_TO_READ = "Measure to the dot, from the edge that each arrow points to"
_MOST_SQUARES = 48  # across the table


def terrain_diagram(layout: Layout, look: Look, listed: list[TapeListEntry]) -> Diagram:
    """Each piece has the number that it has in ``listed``."""
    diagram = empty_table(layout, look)
    diagram.key(_HOW_TO_READ, _DOT, symbols.DOT)
    _add_grid(diagram)
    pieces = [(one, one.thing) for one in listed if isinstance(one.thing, Feature)]
    # The larger first, so that what stands on it shows.
    for entry, feature in sorted(pieces, key=lambda piece: -piece[1].footprint.drawing.area):
        # With no name, its heights are what tell which piece it is.
        add_feature(diagram, feature, Rank.DETAIL if feature.name else Rank.HEIGHT)
        area = feature.footprint.drawing
        diagram.label(str(entry.number), middle_of(area), styles.BADGE, Rank.NAME, inside=area)
    _add_readings(diagram, [(entry, feature) for entry, feature in pieces if entry.tapes])
    return diagram


def _add_grid(diagram: Diagram) -> None:
    table = diagram.layout.table
    unit, sizes = (
        (1 / CM_PER_INCH, (5, 10, 20, 50)) if diagram.look.cm else (1.0, (1, 2, 5, 10, 25))
    )
    across = max(table.width, table.depth) / unit / _MOST_SQUARES
    step = next((size for size in sizes if size >= across), sizes[-1]) * unit
    west, north, east, south = table.bounds
    xs = np.arange(math.floor(west / step) + 1, math.ceil(east / step)) * step
    ys = np.arange(math.floor(north / step) + 1, math.ceil(south / step)) * step
    grid = shapely.MultiLineString(
        [*([(x, north), (x, south)] for x in xs), *([(west, y), (east, y)] for y in ys)]
    )
    diagram.area(grid if table.is_rectangle else grid & table.shape.drawing, _GRID, "", Layer.FLOOR)
    diagram.key(f"{diagram.length(step)} squares", replace(_GRID, line="#aaa38f"), symbols.GRID)


def _add_readings(diagram: Diagram, pieces: list[tuple[TapeListEntry, Feature]]) -> None:
    table = diagram.layout.table
    mirrored = twins([(each.name, each.footprint.drawing) for _, each in pieces], table)
    for index, (entry, feature) in enumerate(pieces):
        if index in mirrored and not feature.readings:
            model, flip = pieces[mirrored[index].of][0], mirrored[index].flip
            for n, corner in enumerate(dict.fromkeys(tape.end for tape in model.tapes)):
                x, y = flipped(shapely.Point(corner), flip, table).coords[0]
                _add_corner(diagram, (x, y), (), "then here" if n else f"as {model.number}")
            diagram.note(
                "The table is symmetric. A dot marked “as” takes that piece's figures, "
                "from the edges nearest to itself."
            )
            continue
        for corner in dict.fromkeys(tape.end for tape in entry.tapes):
            _add_corner(diagram, corner, tuple(tape for tape in entry.tapes if tape.end == corner))


def _add_corner(
    diagram: Diagram, at: Point, tapes: tuple[EdgeReading, ...], note: str = ""
) -> None:
    diagram.sign(at, symbols.DISC, _DOT, "", 2.2, Layer.PIECES)
    diagram.measured.append(Measured(at, tapes, _TAG, note=note))


def list_the_readings(diagram: Diagram) -> None:
    """For a map that is too small for its tags."""
    diagram.measured, diagram.notes = [], ["The readings are in the list."]
    del diagram.legend[_HOW_TO_READ]


def with_names(diagram: Diagram, listed: list[TapeListEntry], heights: bool = True) -> Diagram:
    """For a map that has no list beside it: what each number is, in the legend."""
    numbers: dict[str, list[int]] = {}
    for entry in listed:
        if isinstance(feature := entry.thing, Feature) and entry.title:
            height = f", {diagram.length(feature.height)}" if feature.height and heights else ""
            numbers.setdefault(entry.title + height, []).append(entry.number)
    texts = [f"({_in_short(own)}) {name}" for name, own in numbers.items()]
    texts = ["Pieces and heights:", *texts] if texts and heights else texts
    first = {text: entry for text, entry in diagram.legend.items() if text == _HOW_TO_READ}
    names = {text: KeyEntry(text, ()) for text in texts}
    return replace(diagram, legend=first | names | diagram.legend)


def _in_short(numbers: list[int]) -> str:
    is_a_run = len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1
    return f"{numbers[0]}–{numbers[-1]}" if is_a_run else ", ".join(map(str, numbers))

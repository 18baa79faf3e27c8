"""Pages to matplotlib, and from there to PNG, SVG and PDF. The same pages give the same bytes."""

import io
import threading
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, BinaryIO

import matplotlib.style
import numpy as np
import shapely
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.collections import PathCollection
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.transforms import Affine2D
from shapely.geometry.base import BaseGeometry, BaseMultipartGeometry

from geometry import Floats
from plots.canvas.page import Inked, Page, Words
from plots.canvas.styles import WHITE
from plots.canvas.text import STAND_IN, Font, any_weight, families_for, plain

# The PDF operators for each text that one file has had so far. A pack repeats most of its words.
_Typeset = dict[tuple[str, Font], bytes]

_DOTS_AN_INCH = 180
_CLEAR = (0.0, 0.0, 0.0, 0.0)
_SETTINGS = {
    "pdf.fonttype": 42,  # real fonts, so that text can be searched and copied
    "svg.fonttype": "none",
    "svg.hashsalt": "inchwise",
    # An SVG's viewer may lack our fonts. None of these is wider, so nothing runs together.
    "font.sans-serif": ["DejaVu Sans", "Verdana", "Arial"],
    "font.serif": ["STIXGeneral", "Times New Roman", "Liberation Serif", "Times"],
    "text.hinting": "no_hinting",
}
_ONE_AT_A_TIME = threading.RLock()  # matplotlib's settings are shared by every thread


def figure_of(page: Page, ax: Axes | None = None) -> Figure:
    """The page on ``ax`` or on a new figure. The axes' coordinates are inches on the table."""
    _warn_of(page.missing)
    with _ONE_AT_A_TIME:
        return _figure(page, ax)


def write_image(page: Page, file: BinaryIO, form: str) -> None:
    """Write one page as ``png`` or ``svg``."""
    metadata = {"Software": "Inchwise"} if form == "png" else {"Creator": "Inchwise", "Date": None}
    with _our_settings():
        _figure(page).savefig(file, format=form, dpi=_DOTS_AN_INCH, metadata=metadata)
    _warn_of(page.missing)


def write_pdf(pages: Iterable[Page], file: BinaryIO, title: str) -> None:
    """Write the pages as they come, so that a long file never has to be held in memory."""
    missing: set[str] = set()
    typeset: _Typeset = {}
    metadata = {"Title": plain(title), "Creator": "Inchwise", "CreationDate": None}
    with _our_settings():
        pdf: Any = PdfPages(file, metadata=metadata)  # its methods have no types
        for page in pages:
            pdf.savefig(_pdf_figure(page, typeset))
            missing |= page.missing
        pdf.close()  # never after a failure, which closing would hide behind a zlib error
    _warn_of(missing)


@contextmanager
def _our_settings() -> Iterator[None]:
    with _ONE_AT_A_TIME, matplotlib.style.context(["default", _SETTINGS]), any_weight():
        yield


def _warn_of(missing: set[str]) -> None:
    if missing:
        listed = ", ".join(f"{c} (U+{ord(c):04X})" for c in sorted(missing)[:8])
        more = f" and {len(missing) - 8} more" if len(missing) > 8 else ""
        warnings.warn(
            f"no font on this computer has {listed}{more}; {STAND_IN} is printed instead",
            stacklevel=3,
        )


class _Picture(Figure):
    """A figure that a notebook shows even if pyplot was never imported."""

    def _repr_png_(self) -> bytes:
        file = io.BytesIO()
        self.savefig(file, format="png", dpi=110)
        return file.getvalue()


def _figure(page: Page, ax: Axes | None = None) -> Figure:
    if ax is None:
        size = page.width / 72, page.height / 72
        ax = _Picture(size, dpi=_DOTS_AN_INCH, facecolor=WHITE).add_axes((0, 0, 1, 1))
    figure = ax.get_figure(root=True)
    assert figure is not None
    x, y, scale = page.frame
    ax.set_xlim(-x / scale, (page.width - x) / scale)
    ax.set_ylim((page.height - y) / scale, -y / scale)
    ax.set_aspect("equal")
    ax.set_axis_off()
    # Lines and words shrink with the page when it has to fit someone else's axes.
    zoom = min(ax.bbox.width / page.width, ax.bbox.height / page.height) * 72 / figure.dpi
    on_axes = Affine2D().translate(-x, -y).scale(1 / scale) + ax.transData
    shapes = _collection(page.shapes, zoom)
    shapes.set_transform(on_axes)
    ax.add_collection(shapes, autolim=False)
    for words in page.words:
        text = _text(words, zoom)
        text.set_transform(on_axes)
        ax.add_artist(text)
    return figure


def _collection(shapes: list[Inked], zoom: float) -> PathCollection:
    styles = [style for _, style in shapes]
    return PathCollection(
        [_path(geometry) for geometry, _ in shapes],
        facecolors=[
            to_rgba(style.fill, style.opacity) if style.fill and geometry.area else _CLEAR
            for geometry, style in shapes
        ],
        edgecolors=[to_rgba(style.line) if style.line else _CLEAR for style in styles],
        linewidths=[style.width * zoom if style.line else 0 for style in styles],
        linestyles=[(0, style.dash if style.dash and style.line else None) for style in styles],
        capstyle="round",
        joinstyle="round",
        snap=False,
    )


def _path(geometry: BaseGeometry) -> Path:
    runs = list(_runs(geometry))
    if not runs:
        return Path(np.empty((0, 2)))
    codes = [c for run, last in runs for c in (Path.MOVETO, *[Path.LINETO] * (len(run) - 2), last)]
    return Path(np.concatenate([run for run, _ in runs]), codes)


def _runs(geometry: BaseGeometry) -> Iterator[tuple[Floats, np.uint8]]:
    """Each unbroken line in the geometry, with the code for its last point."""
    if isinstance(geometry, BaseMultipartGeometry):
        for part in shapely.get_parts(geometry):
            yield from _runs(part)
    elif isinstance(geometry, shapely.Polygon) and not geometry.is_empty:
        if shapely.get_num_coordinates(geometry) > 60:  # such detail only swells the file
            geometry = geometry.simplify(0.02)
        # Holes wind the other way.
        for ring in shapely.get_rings(shapely.orient_polygons(geometry)):
            yield shapely.get_coordinates(ring), Path.CLOSEPOLY
    elif isinstance(geometry, shapely.LineString) and not geometry.is_empty:
        yield shapely.get_coordinates(geometry), Path.LINETO


def _text(words: Words, zoom: float) -> Text:
    box, font = words.box, words.font
    families = (*families_for(words.text, font), "serif" if font.serif else "sans-serif")
    return Text(
        {"left": box.left, "center": box.middle[0], "right": box.right}[words.align],
        words.baseline,
        words.text,
        color=words.colour,
        horizontalalignment=words.align,
        fontproperties=_properties(families, font.bold, font.size * zoom),
        parse_math=False,
        usetex=False,
    )


def _pdf_figure(page: Page, typeset: _Typeset) -> Figure:
    """The same picture as ``_figure`` in less time, which a long pack needs."""
    figure = Figure((page.width / 72, page.height / 72), facecolor=WHITE)
    shapes = _collection(page.shapes, 1.0)
    shapes.set_transform(Affine2D().scale(1, -1).translate(0, page.height))
    figure.add_artist(shapes)
    figure.add_artist(_PdfWords(page, typeset))
    return figure


class _PdfWords(Artist):
    """All of a page's words, which have been measured already."""

    zorder = 3

    def __init__(self, page: Page, typeset: _Typeset) -> None:
        super().__init__()
        self._page, self._typeset = page, typeset
        # A ligature would hide "fi" from a search, and small print gains nothing by kerning.
        self._title, self._small_print = Text(), Text()
        if hasattr(Text, "set_fontfeatures"):  # matplotlib 3.10 makes no ligatures
            self._title.set_fontfeatures(["-liga"])
            self._small_print.set_fontfeatures(["-liga", "-kern"])

    def draw(self, renderer: Any) -> None:
        pen = renderer.new_gc()
        for words in self._page.words:
            pen.set_foreground(words.colour)
            renderer.check_gc(pen, pen.get_rgb())  # so that the colour is no part of what is kept
            if (key := (words.text, words.font)) not in self._typeset:
                self._typeset[key] = self._operators(words, renderer, pen)
            x, y = words.box.left, self._page.height - words.baseline
            renderer.file.write(b"q 1 0 0 1 %.3f %.3f cm\n%bQ\n" % (x, y, self._typeset[key]))
        pen.restore()

    def _operators(self, words: Words, renderer: Any, pen: object) -> bytes:
        """What matplotlib would write for those words at the origin."""
        size, bold, _ = words.font
        font = _properties(families_for(words.text, words.font), bold, size)
        manner = self._title if size > 9 else self._small_print
        file, kept = renderer.file, io.BytesIO()
        stream, file.currentstream = file.currentstream, kept
        try:
            renderer.draw_text(pen, 0, 0, words.text, font, 0, mtext=manner)
        finally:
            file.currentstream = stream
        return kept.getvalue()


@lru_cache(maxsize=256)
def _properties(families: tuple[str, ...], bold: bool, size: float) -> FontProperties:
    return FontProperties(
        family=list(families), style="normal", weight="bold" if bold else "normal", size=size
    )

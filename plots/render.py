"""Pages to matplotlib, and from there to PNG, SVG and PDF. The same pages give the same bytes."""

import threading
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import BinaryIO

import matplotlib.style
import numpy as np
import shapely
from matplotlib.axes import Axes
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.transforms import Affine2D
from shapely.geometry.base import BaseGeometry

from plots.lettering import STAND_IN, families_for, plain
from plots.page import Inked, Page, Words
from plots.styles import WHITE

_DOTS_AN_INCH = 180
_SETTINGS = {
    "pdf.fonttype": 42,  # real fonts, so that text can be searched and copied
    "svg.fonttype": "none",
    "svg.hashsalt": "inchwise",
    # An SVG's viewer may lack our fonts. None of these is wider, so nothing runs together.
    "font.sans-serif": ["DejaVu Sans", "Verdana", "Arial"],
    "font.serif": ["STIXGeneral", "Times New Roman", "Liberation Serif", "Times"],
    "text.hinting": "no_hinting",
    "path.snap": False,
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
    metadata = {"Title": plain(title), "Creator": "Inchwise", "CreationDate": None}
    with _our_settings(), PdfPages(file, metadata=metadata) as pdf:
        for page in pages:
            pdf.savefig(_figure(page))
            missing |= page.missing
    _warn_of(missing)


@contextmanager
def _our_settings() -> Iterator[None]:
    with _ONE_AT_A_TIME, matplotlib.style.context(["default", _SETTINGS]):
        yield


def _warn_of(missing: set[str]) -> None:
    if missing:
        listed = ", ".join(f"{c} (U+{ord(c):04X})" for c in sorted(missing)[:8])
        more = f" and {len(missing) - 8} more" if len(missing) > 8 else ""
        warnings.warn(
            f"no font on this computer has {listed}{more}; {STAND_IN} is printed instead",
            stacklevel=3,
        )


def _figure(page: Page, ax: Axes | None = None) -> Figure:
    if ax is None:
        size = page.width / 72, page.height / 72
        ax = Figure(size, dpi=_DOTS_AN_INCH, facecolor=WHITE, layout="none").add_axes((0, 0, 1, 1))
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
    for artist in (
        *(_patch(shape, zoom) for shape in page.shapes),
        *(_text(words, zoom) for words in page.words),
    ):
        artist.set_transform(on_axes)
        artist.set_clip_on(False)
        ax.add_artist(artist)
    return figure


def _patch(shape: Inked, zoom: float) -> PathPatch:
    geometry, style = shape
    fill = style.fill if geometry.area else None
    return PathPatch(
        _path(geometry),
        facecolor=to_rgba(fill, style.opacity) if fill else "none",
        edgecolor=style.line or "none",
        linewidth=style.width * zoom if style.line else 0,
        linestyle=(0, style.dash) if style.dash and style.line else "solid",
        capstyle="round",
        joinstyle="round",
    )


def _path(geometry: BaseGeometry) -> Path:
    runs = []
    for part in shapely.get_parts(shapely.get_parts(geometry)):
        if isinstance(part, shapely.Polygon):
            # Holes wind the other way. Detail too fine to print only swells the file.
            rings = shapely.get_rings(shapely.orient_polygons(part.simplify(0.02)))
            runs += [(shapely.get_coordinates(ring), Path.CLOSEPOLY) for ring in rings]
        elif isinstance(part, shapely.LineString) and not part.is_empty:
            runs.append((shapely.get_coordinates(part), Path.LINETO))
    if not runs:
        return Path(np.empty((0, 2)))
    codes = [c for run, last in runs for c in (Path.MOVETO, *[Path.LINETO] * (len(run) - 2), last)]
    return Path(np.concatenate([run for run, _ in runs]), codes)


def _text(words: Words, zoom: float) -> Text:
    text, box, font, colour, align = words
    return Text(
        {"left": box.left, "center": box.middle[0], "right": box.right}[align],
        box.middle[1] + font.size * (0.3 if font.serif else 0.35),
        text,
        color=colour,
        horizontalalignment=align,
        verticalalignment="baseline",
        fontproperties=_properties(families_for(text, font), font.bold, font.size * zoom),
        parse_math=False,
        usetex=False,
    )


@lru_cache(maxsize=256)
def _properties(families: tuple[str, ...], bold: bool, size: float) -> FontProperties:
    return FontProperties(list(families), "normal", weight=700 if bold else 400, size=size)

"""The QR code that opens a sheet's table in the app."""

import base64
import json
import warnings
import zlib

from plots.canvas.look import Look
from plots.canvas.page import Frame, Page
from plots.canvas.qr_code import MARGIN, MOST_BYTES, qr_shape
from plots.canvas.styles import BLACK, SOFT_INK, solid
from plots.canvas.titles_and_columns import SMALL, heading
from scenarios.model import Layout
from scenarios.model.layout_data import layout_as_data

_SQUARE = 1.2  # points, which is 2.5 dots at 150 dpi and 0.42 mm on paper
_SMALLEST_SQUARE = 1.04


def link_to(layout: Layout, site: str) -> str:
    """As the page's link.js makes it."""
    text = json.dumps(layout_as_data(layout), separators=(",", ":"))
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
    return f"{site}#table={packed}"


def code_part(layout: Layout, look: Look, width: float) -> Page:
    """It is wider than ``width`` if the code cannot be read at that size."""
    part, link = Page(width, 0, look.black_and_white), link_to(layout, look.site or "")
    y = part.paste(heading("Open this table", width, part.mono), (0, 0))
    if len(link) > MOST_BYTES:
        said = "This table is too big for a QR code. Open its file in the app."
        warnings.warn(f"{layout.title}: {said}", stacklevel=1)
        part.height = part.paragraph(said, (0, y), SMALL, width, SOFT_INK) + 6
        return part
    shape = qr_shape(link)
    fitting = width / shape.bounds[2]
    square = fitting if _SMALLEST_SQUARE <= fitting < _SQUARE else _SQUARE
    code = Frame(0, y + MARGIN * _SQUARE - 2, square).geometry(shape)
    part.shape(code, solid(BLACK))
    _, _, right, bottom = code.bounds
    part.width, part.height = max(width, right), bottom + MARGIN * _SQUARE + 2
    return part

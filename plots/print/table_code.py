"""The QR code that opens a sheet's table in the app."""

import base64
import json
import warnings
import zlib
from itertools import groupby

import numpy as np
import shapely

from plots.canvas.look import Look
from plots.canvas.page import Page
from plots.canvas.qr_code import MOST_BYTES, qr_rows
from plots.canvas.styles import BLACK, SOFT_INK, Style
from plots.canvas.titles_and_columns import SMALL, heading
from scenarios.model import Layout
from scenarios.model.layout_data import layout_as_data

_SQUARE = 1.2  # points, which is 2.5 dots at 150 dpi and 0.42 mm on paper
_MARGIN = 4  # squares of white, which a reader needs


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
    rows = qr_rows(link)
    y += _MARGIN * _SQUARE - 2
    part.shape(_squares(rows, y), Style(fill=BLACK, mono=Style(fill=BLACK)))
    part.width = max(width, len(rows) * _SQUARE)
    part.height = y + (len(rows) + _MARGIN) * _SQUARE + 2
    return part


def _squares(rows: list[str], top: float) -> shapely.MultiPolygon:
    runs = []
    for down, row in enumerate(rows):
        across = 0
        for shade, run in groupby(row):
            start, across = across, across + len(list(run))
            if shade == "1":
                runs.append((start, down, across, down + 1))
    west, north, east, south = np.array(runs).T * _SQUARE
    return shapely.MultiPolygon(list(shapely.box(west, north + top, east, south + top)))

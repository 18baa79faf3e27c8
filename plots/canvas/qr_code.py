"""A QR code as squares."""

import re

import shapely

from scenarios.text import InputError

MARGIN = 4  # squares of white all round, which a reader needs
MOST_BYTES = 2953  # that the largest code holds


def qr_rows(text: str) -> list[str]:
    """From the top, with 1 for a dark square and 0 for a light one. It has no margin."""
    import segno  # it loads much of the standard library, which no other route needs

    content = text.encode(errors="replace")
    if len(content) > MOST_BYTES:
        raise InputError(
            f"this is too much for a QR code: it takes {len(content):,} bytes, "
            f"and a code holds {MOST_BYTES:,}"
        )
    # Choosing among the eight masks takes most of the time, and packed data needs no choice.
    code = segno.make_qr(content, error="L", mask=0)
    return ["".join(map(str, row)) for row in code.matrix]


def qr_shape(text: str) -> shapely.MultiPolygon:
    """Its dark squares, each one unit wide, from the origin."""
    rows = enumerate(qr_rows(text))
    runs = [(run.start(), y, run.end(), y + 1) for y, row in rows for run in re.finditer("1+", row)]
    return shapely.MultiPolygon([shapely.box(*run) for run in runs])

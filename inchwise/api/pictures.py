"""Pictures as bytes. matplotlib is slow to import, so nothing here loads it until one is wanted."""

import io
from collections.abc import Callable
from pathlib import Path

from plots.canvas.look import Look, PictureKind
from scenarios.model import Layout
from scenarios.text import Fault, InputError, listing

PICTURE_ENDINGS = (".png", ".svg", ".pdf")


def require_picture(path: Path) -> None:
    if path.suffix.casefold() not in PICTURE_ENDINGS:
        cause = f"a picture's name must end in {listing(PICTURE_ENDINGS, 'or')}"
        raise InputError(Fault(cause, str(path)))


def picture_bytes(
    thing: object,
    form: str,
    look: Look | None = None,
    kind: PictureKind | None = None,
    advance: Callable[[int], None] = lambda done: None,
) -> bytes:
    """A ``png``, ``svg`` or ``pdf`` of one thing or of a list. Any thread may call this.

    With no ``kind``, the PDF of a layout or a scenario is its sheet, and all else is a diagram.
    """
    from plots.pictures import write_picture

    file = io.BytesIO()
    things = thing if isinstance(thing, list) else [thing]
    write_picture(things, file, form, look or Look(), kind, advance)
    return file.getvalue()


def notebook_svg(layout: Layout) -> str:
    return picture_bytes(layout, "svg").decode()

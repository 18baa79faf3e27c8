"""Pictures as files. matplotlib is slow to import, so nothing here loads it until one is wanted."""

import io
from collections.abc import Callable
from pathlib import Path

from plots.look import Kind, Look
from scenarios.errors import Fault, InputError
from scenarios.files.writing import whole_file
from scenarios.layout import Layout
from scenarios.wording import listing

PICTURE_ENDINGS = (".png", ".svg", ".pdf")


def picture_form(path: Path) -> str:
    """``png``, ``svg`` or ``pdf``, by the path's ending."""
    if path.suffix.casefold() not in PICTURE_ENDINGS:
        cause = f"a picture's name must end in {listing(PICTURE_ENDINGS, 'or')}"
        raise InputError(Fault(cause, str(path)))
    return path.suffix.casefold()[1:]


def save_picture(
    thing: object, path: Path, look: Look | None = None, kind: Kind | None = None
) -> None:
    """Write the picture of a layout or of any result, in the form that the ending names."""
    data = picture_bytes(thing, picture_form(path), look, kind)
    with whole_file(path) as file:
        file.write(data)


def picture_bytes(
    thing: object,
    form: str,
    look: Look | None = None,
    kind: Kind | None = None,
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


def _svg(layout: Layout) -> str:
    return picture_bytes(layout, "svg").decode()


Layout.svg_for_notebooks = _svg

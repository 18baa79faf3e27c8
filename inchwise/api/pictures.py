"""Pictures. matplotlib is slow to import, so nothing here loads it until one is wanted."""

from pathlib import Path

__all__: list[str] = []

PICTURE_ENDINGS = (".png", ".svg", ".pdf")


def save_picture(thing: object, path: Path) -> None:
    """Write the picture of a layout or of any result, in the form that the ending names."""
    raise NotImplementedError

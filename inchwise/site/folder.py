"""Putting a site in its folder, so that an earlier one there is whole until the new one is.

Every file under OWN_FOLDERS is named for its content. So the new ones go in beside the old, and
replacing the few at the top is what changes the version.
"""

import os
from contextlib import suppress
from pathlib import Path

from inchwise.site.archives import Files
from scenarios.schema.output_files import together, write_file
from scenarios.schema.stop_signals import stops_held, unwinding_when_killed
from scenarios.text import Fault, InputError

OWN_FOLDERS = ("inchwise-page", "inchwise-engine")
MARKER = "inchwise-site.txt"
SERVICE_WORKER = "service-worker.js"
_MARKER_TEXT = (
    "`inchwise site` wrote this folder, and may write it again.\n"
    f"It then removes whatever is out of date in {' and '.join(OWN_FOLDERS)}.\n"
)


def require_own(folder: Path) -> None:
    """It must be new, empty or an earlier site. Hidden files, such as Git's, do not count."""
    try:
        names = [name for name in os.listdir(folder) if not name.startswith(".")]
    except FileNotFoundError:
        return
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise InputError(Fault(f"cannot hold the site: {cause}", str(folder))) from None
    if names and MARKER not in names:
        cause = f"has files that `inchwise site` did not write, such as '{min(names)}'"
        raise InputError(Fault(f"{cause}. Name a new or empty folder", str(folder)))


@unwinding_when_killed()
def write_site(folder: Path, files: Files) -> None:
    require_own(folder)
    # The page comes last, once all that it names is there.
    order = sorted(files, key=lambda path: (path == "index.html", "/" not in path))
    marker = folder / MARKER
    places = {parent for path in files for parent in (folder / path).parents}
    new = [path for path in (*places, marker, *map(folder.joinpath, files)) if not path.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        write_file(marker, _MARKER_TEXT.encode())  # first, so that a build that is killed can rerun
        with together():
            for path in order:
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                write_file(folder / path, files[path])
    except BaseException as error:
        if not any(_holds(folder / path, files[path]) for path in ("index.html", SERVICE_WORKER)):
            _remove(new)
        if isinstance(error, OSError):
            raise InputError(Fault(f"cannot be written: {error.strerror}", str(folder))) from None
        raise
    own = [folder / name for name in OWN_FOLDERS if not (folder / name).is_symlink()]
    there = {path for each in own for path in each.rglob("*")} | {*folder.glob(".inchwise-*.part")}
    _remove([*there - places - {folder / path for path in files}])


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content


@stops_held()
def _remove(paths: list[Path]) -> None:
    for path in sorted(paths, reverse=True):  # a folder's files before the folder
        with suppress(OSError):
            path.rmdir() if path.is_dir() and not path.is_symlink() else path.unlink()

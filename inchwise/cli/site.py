"""``site``."""

import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Annotated

import typer

from inchwise.cli.terminal import note_line, progress, say, warn


def site(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder, or an earlier site.")],
    runtime: Annotated[
        str | None,
        typer.Option(
            metavar="SOURCE",
            help="A folder or address that holds a Pyodide distribution, in place of the official.",
        ),
    ] = None,
    cache: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Keep downloads here, and not in your cache folder."),
    ] = None,
) -> None:
    """Write the app as files for any web host. It then works on a phone alone, with no signal."""
    from inchwise.site.build import site_files, version_of
    from inchwise.site.cache import Cache
    from inchwise.site.distribution import OFFICIAL, Distribution
    from inchwise.site.engine import build_engine
    from inchwise.site.folder import require_own, write_site

    require_own(folder)
    distribution = Distribution(runtime or OFFICIAL, Cache(cache) if cache else Cache(), _progress)
    engine = build_engine(distribution)
    files = site_files(engine)
    write_site(folder, files)
    if engine.not_compiled:
        cure = "With Node.js 20 or later installed, a new build will start in half the time."
        warn(note_line(f"the app works, but is not compiled: {engine.not_compiled}. {cure}"))
    size = sum(map(len, files.values())) / 1e6
    say(f"Wrote version {version_of(files)} of the app to {folder} ({size:.0f} MB).")
    say("Put that folder on any https host.")


def _progress(label: str, total: int | None) -> AbstractContextManager[Callable[[int], None]]:
    if not sys.stderr.isatty():  # a log gets a line in place of a bar
        warn(f"{label}...")
    return progress(label, total)

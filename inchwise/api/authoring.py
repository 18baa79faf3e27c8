"""Help with writing files by hand."""

import os
from pathlib import Path

from inchwise.api import files


def new(scenario: files.ScenarioLike, *, folder: files.FilePath = ".") -> str:
    """The text of a commented layout to start from, to be saved in ``folder``."""
    from scenarios.generate.starter import starter

    found, path = files.scenario(scenario), None
    if found.id is None and isinstance(scenario, str | os.PathLike):
        try:
            path = Path(os.path.relpath(scenario, folder)).as_posix()
        except ValueError:  # on another drive
            path = Path(scenario).resolve().as_posix()
    return starter(found, path)


def schema(kind: str | None = None) -> dict[str, object]:
    """The JSON Schema of a layout, scenario, game, collection, deployment or event, or of any."""
    from scenarios.formats.json_schemas import schema_for

    return schema_for(kind)

"""Help with writing files by hand."""

import os
from collections.abc import Callable
from pathlib import Path

from inchwise.api import files
from scenarios.formats.game import GameLike
from scenarios.model import Scenario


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


def read(
    text: str,
    *,
    game: GameLike | None = None,
    edition: int | None = None,
    name: str | None = None,
    tell: Callable[[str], object] = lambda note: None,
) -> Scenario:
    """A scenario with the setup that a rulebook's text describes. Its scoring is not read.

    ``tell``, such as ``print``, is given how each sentence was read, or that it was not.
    Raises InputError, quoting it, if a sentence about the setup cannot be read.
    """
    from scenarios.formats.rulebook.reading import read_rulebook

    scenario, notes = read_rulebook(text, files.game_of(game), edition, name)
    for note in notes:
        tell(note)
    return scenario


def schema(kind: str | None = None) -> dict[str, object]:
    """The JSON Schema of a layout, scenario, game, collection, deployment or event, or of any."""
    from scenarios.formats.json_schemas import schema_for

    return schema_for(kind)

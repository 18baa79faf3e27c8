"""A scenario by its id, its title or the name of a user's file."""

import os
from functools import cache, lru_cache
from pathlib import Path

from scenarios.board import Game, find_game
from scenarios.catalogue import nearest_titles, scenario_id, scenario_paths
from scenarios.formats.scenario.file import read_scenario
from scenarios.model import Scenario
from scenarios.schema.document import parse_for_reader, read_text
from scenarios.schema.named_file import file_in, shipped_document
from scenarios.text import InputError

SCENARIO_FILE_ENDINGS = (".yaml", ".yml", ".json")


@cache
def _published(name: str) -> Scenario:
    return read_scenario(shipped_document(scenario_paths()[name], name), name)


def catalogue(game: str | None = None, matched: bool = False) -> list[Scenario]:
    """The published scenarios, of one game or for matched play alone if asked."""
    prefix = f"{find_game(game).id}/" if game else ""
    found = [_published(name) for name in scenario_paths() if name.startswith(prefix)]
    return [scenario for scenario in found if scenario.matched or not matched]


@lru_cache(maxsize=8)
def _own(text: str, file: str) -> Scenario:
    """Every line of a .jsonl file may name the same scenario file."""
    return read_scenario(parse_for_reader(text, file))


def find_scenario(name: str, folder: Path | None = None, game: Game | None = None) -> Scenario:
    """The scenario with that id or title or, given a ``folder`` to start from, in that file.

    ``game`` settles a title that two games share.
    """
    name = name.strip()
    is_file = name.casefold().endswith(SCENARIO_FILE_ENDINGS)
    if not is_file and (found := scenario_id(name, game)):
        return _published(found)
    if folder is not None and (is_file or os.path.isfile(folder / name)):
        path = file_in(folder, name)
        return _own(read_text(path), str(path))
    if is_file:
        raise InputError(f"'{name}' is a file; here a scenario is a catalogue id or written inline")
    raise InputError(f"there is no scenario '{name[:80]}'.{nearest_titles(name[:80])}")

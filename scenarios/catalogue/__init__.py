"""The published scenarios: one file each, in a folder per game, in the format users write."""

import os
from difflib import get_close_matches
from functools import cache, lru_cache
from pathlib import Path

from scenarios.errors import InputError
from scenarios.files.document import parse, parse_for_reader, read_text
from scenarios.files.reader import file_in
from scenarios.files.scenario_file import read_scenario
from scenarios.games import GAMES, Game, find_game
from scenarios.scenario import Scenario
from scenarios.wording import listing, slug

SCENARIO_FILE_ENDINGS = (".yaml", ".yml", ".json")


@cache
def _paths() -> dict[str, Path]:
    folder = Path(__file__).parent
    return {
        f"{game}/{path.stem}": path
        for game in GAMES
        for path in sorted((folder / game).glob("*.yaml"), key=lambda path: path.stem)
    }


def scenario_ids() -> list[str]:
    return list(_paths())


@cache
def _published(scenario_id: str) -> Scenario:
    return read_scenario(parse(read_text(_paths()[scenario_id]), scenario_id), scenario_id)


def catalogue(game: str | None = None, matched: bool = False) -> list[Scenario]:
    """The published scenarios, of one game or for matched play alone if asked."""
    prefix = f"{find_game(game).id}/" if game else ""
    found = [_published(name) for name in _paths() if name.startswith(prefix)]
    return [scenario for scenario in found if scenario.matched or not matched]


def find_scenario(name: str, folder: Path | None = None, game: Game | None = None) -> Scenario:
    """The scenario with that id or title or, given a ``folder`` to start from, in that file.

    ``game`` settles a title that two games share.
    """
    if name in _paths():
        return _published(name)
    name = name.strip()
    is_file = name.casefold().endswith(SCENARIO_FILE_ENDINGS)
    matches = () if is_file else _matches(name[:200])
    if len(matches) > 1:
        own = [known for known in matches if game and known.startswith(f"{game.id}/")]
        exact = [known for known in matches if known.endswith(f"/{slug(name)}")]
        matches = tuple(own or exact or matches)
    if len(matches) > 1:
        raise InputError(f"two games have a scenario '{name}'; say {listing(matches, 'or')}")
    if matches:
        return _published(matches[0])
    if folder is not None and (is_file or os.path.isfile(folder / name)):
        path = file_in(folder, name)
        return _own(read_text(path), str(path))
    if is_file:
        raise InputError(f"'{name}' is a file; here a scenario is a catalogue id or written inline")
    raise InputError(f"there is no scenario '{name[:80]}'.{_mend(name[:80])}")


@lru_cache(maxsize=8)
def _own(text: str, file: str) -> Scenario:
    """Every line of a .jsonl file may name the same scenario file."""
    return read_scenario(parse_for_reader(text, file))


def _bare(title: str) -> str:
    return slug(title.replace("&", " and ")).removeprefix("the-").replace("-", "")


@lru_cache(maxsize=64)
def _matches(name: str) -> tuple[str, ...]:
    game, _, title = map(_bare, name.replace("\\", "/").rpartition("/"))
    owners = [each.id for each in GAMES.values() if game in ("", _bare(each.id), _bare(each.name))]
    parts = (known.partition("/") for known in _paths())
    return tuple(
        f"{owner}/{own}" for owner, _, own in parts if owner in owners and _bare(own) == title
    )


def _mend(name: str) -> str:
    """The ids that have the nearest title."""
    titles = {known: known.partition("/")[2] for known in _paths()}
    close = get_close_matches(slug(name.rpartition("/")[2]), titles.values(), n=1)
    meant = [known for known, title in titles.items() if title in close]
    meant = [known for known in meant if slug(name).startswith(known.partition("/")[0])] or meant
    if not meant:
        return " `inchwise list` shows them all."
    return f" Did you mean {listing(map(repr, meant), 'or')}?"

"""The published scenarios: one file each, in a folder per game, in the format users write."""

from functools import cache
from pathlib import Path

from scenarios.errors import InputError, did_you_mean
from scenarios.files.document import parse, read_text
from scenarios.files.scenario_file import read_scenario
from scenarios.games import GAMES, find_game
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


def find_scenario(name: str, folder: Path | None = None) -> Scenario:
    """The scenario with that id or title or, given a ``folder`` to start from, in that file."""
    if name in _paths():
        return _published(name)
    game, _, title = (slug(part) for part in name.rpartition("/"))
    is_file = name.casefold().endswith(SCENARIO_FILE_ENDINGS)
    matches = [
        known
        for known in _paths()
        if known.partition("/")[2] in (title, f"the-{title}")
        and (not game or game in (owner := known.partition("/")[0], slug(GAMES[owner].name)))
    ]
    if len(matches) == 1 and not is_file:
        return _published(matches[0])
    if folder is not None and (is_file or (not matches and _is_file(folder / name))):
        path = folder / name
        return read_scenario(parse(read_text(path), str(path)))
    if len(matches) > 1:
        exact = [known for known in matches if known.endswith(f"/{title}")]
        if len(exact) == 1:
            return _published(exact[0])
        raise InputError(f"two games have a scenario '{name}'; say {listing(matches, 'or')}")
    if is_file:
        raise InputError(f"'{name}' is a file; here a scenario is a catalogue id or written inline")
    known_names = _paths() if game else [known.partition("/")[2] for known in _paths()]
    hint = did_you_mean(f"{game}/{title}" if game else title, known_names)
    raise InputError(f"there is no scenario '{name}'.{hint or ' `inchwise list` shows them all.'}")


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except (OSError, ValueError):  # too long, or not a possible name
        return False

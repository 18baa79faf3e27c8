"""A scenario or a sidequest by its id, its title or the name of a user's file."""

import json
import os
from functools import cache, lru_cache
from pathlib import Path

from scenarios.board import DEFAULT_GAME, Game, at_edition
from scenarios.catalogue import nearest_titles, published_id, scenario_paths, sidequest_paths
from scenarios.formats.game import FILE_ENDINGS, GameLike, game_named
from scenarios.formats.scenario.file import read_scenario
from scenarios.model import Scenario
from scenarios.schema.document import Document, parse_for_reader, read_text
from scenarios.schema.named_file import file_in, shipped_document
from scenarios.text import InputError, bare_key, did_you_mean, listing, slug


@cache
def _published(name: str) -> Scenario:
    path = scenario_paths().get(name) or sidequest_paths()[name]
    return read_scenario(shipped_document(path, name), name)


def catalogue(
    game: GameLike | None = None,
    matched: bool = False,
    *,
    pack: str | None = None,
    edition: int | None = None,
    sidequests: bool = False,
) -> list[Scenario]:
    """The published scenarios or, in their place, the sidequests.

    They may be kept to one game, to matched play, to one pack or deck, and to one edition.
    """
    played = game_named(game, Path()) if game else None
    prefix = f"{played.id}/" if played else ""
    pack = pack and find_pack(pack)
    if edition is not None:
        at_edition(played or DEFAULT_GAME, edition)  # it refuses one that the game never had
    names = sidequest_paths() if sidequests else scenario_paths()
    return [
        each
        for each in (_published(name) for name in names if name.startswith(prefix))
        if (each.matched or not matched)
        and (not pack or each.pack == pack)
        and edition in (None, each.game.edition)
    ]


def find_pack(name: str) -> str:
    """The title of a pack or deck, as its scenarios have it."""
    packs = {slug(each.pack): each.pack for each in catalogue() if each.pack}
    wanted = slug(name[:80]).removeprefix("the-")
    if found := packs.get(wanted) or packs.get(f"{wanted}-pack"):
        return found
    hint = did_you_mean(wanted, packs) or f" There are {listing(sorted(packs.values()))}."
    raise InputError(f"there is no pack or deck '{name[:80]}'.{hint}")


def _own(text: str, file: str, game: Game | None) -> Scenario:
    return read_scenario(parse_for_reader(text, file), folder=Path(file).parent, given_game=game)


# Every line of a .jsonl file may name the same scenario file.
_own_as_last_read = lru_cache(maxsize=8)(_own)


def find_scenario(name: str, folder: Path | None = None, game: Game | None = None) -> Scenario:
    """The scenario with that id or title or, given a ``folder`` to start from, in that file.

    ``game`` settles a title that two games share. A user's is that of a file which names none.
    """
    return as_battleplan(find_either(name, folder, game))


def played_in(game: Game, scenario: Scenario) -> Scenario:
    """A scenario that was read alone and names no game, as one of the user's game."""
    if game.is_named_by_id or not scenario.source or scenario.sidequests:
        return scenario
    keys = json.loads(scenario.source)
    if "game" in map(bare_key, keys):
        return scenario
    return read_scenario(Document(keys), given_game=game)


def require_game(scenario: Scenario, game: Game) -> None:
    if not game.is_same_game(scenario.game):
        other = game.named_apart_from(scenario.game)
        raise InputError(f"{scenario.name} is a scenario of {scenario.game.name}, not of {other}")


def as_battleplan(scenario: Scenario) -> Scenario:
    """The scenario, unless it is a published sidequest."""
    if scenario.id in sidequest_paths():
        raise InputError(
            f"{scenario.name} is a sidequest, not a battleplan. Name a battleplan, and add this "
            "with --sidequest, or under `sidequests`"
        )
    return scenario


def find_either(
    name: str, folder: Path | None, game: Game | None = None, noun: str = "scenario"
) -> Scenario:
    """A scenario or a sidequest. ``noun`` is which of them is hoped for."""
    name = name.strip()
    is_file = name.casefold().endswith(FILE_ENDINGS)
    if not is_file and (found := published_id(name, game)):
        return _published(found)
    if folder is not None and (is_file or os.path.isfile(folder / name)):
        path = file_in(folder, name)
        own = _own_as_last_read(text := read_text(path), str(path), game)
        # Its map or its game may be in another file, which may have changed.
        is_own = (own.deployment and not own.deployment.id) or not own.game.is_built_in
        may_be_stale = is_own or any(ending in text.casefold() for ending in FILE_ENDINGS)
        return _own(text, str(path), game) if may_be_stale else own
    if is_file:
        raise InputError(f"'{name}' is a file; here a {noun} is a catalogue id or written inline")
    known = sidequest_paths() if noun == "sidequest" else scenario_paths()
    raise InputError(f"there is no {noun} '{name[:80]}'.{nearest_titles(name[:80], known)}")

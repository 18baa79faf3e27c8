"""The published scenarios: one file each, in a folder per game, in the format users write.

A game's sidequests are in a folder of their own inside it.
"""

from collections.abc import Collection
from difflib import get_close_matches
from functools import cache, lru_cache
from pathlib import Path

from scenarios.board import GAMES, Game
from scenarios.text import InputError, listing, slug


def _paths(pattern: str) -> dict[str, Path]:
    folder = Path(__file__).parent
    return {
        f"{game}/{path.stem}": path
        for game in GAMES
        for path in sorted((folder / game).glob(pattern), key=lambda path: path.stem)
    }


@cache
def scenario_paths() -> dict[str, Path]:
    return _paths("*.yaml")


@cache
def sidequest_paths() -> dict[str, Path]:
    return _paths("sidequests/*.yaml")


def scenario_ids() -> list[str]:
    return list(scenario_paths())


def sidequest_ids() -> list[str]:
    return list(sidequest_paths())


def published_id(name: str, game: Game | None) -> str | None:
    """The id of the scenario or sidequest that an id or a title means, if any."""
    matches = (name,) if name in scenario_paths() else _matches(name[:200])
    if len(matches) > 1:
        own = [known for known in matches if game and known.startswith(f"{game.id}/")]
        exact = [known for known in matches if known.endswith(f"/{slug(name)}")]
        matches = tuple(own or exact or matches)
    if len(matches) > 1:
        raise InputError(f"two games have a scenario '{name}'; say {listing(matches, 'or')}")
    return matches[0] if matches else None


def _bare(title: str) -> str:
    return slug(title.replace("&", " and ")).removeprefix("the-").replace("-", "")


@lru_cache(maxsize=64)
def _matches(name: str) -> tuple[str, ...]:
    game, _, title = map(_bare, name.replace("\\", "/").rpartition("/"))
    owners = [each.id for each in GAMES.values() if game in ("", _bare(each.id), _bare(each.name))]
    parts = (known.partition("/") for known in (*scenario_paths(), *sidequest_paths()))
    return tuple(
        f"{owner}/{own}" for owner, _, own in parts if owner in owners and _bare(own) == title
    )


def nearest_titles(name: str, ids: Collection[str]) -> str:
    """A sentence to append that offers the ids with the nearest title."""
    titles = {known: known.partition("/")[2] for known in ids}
    close = get_close_matches(slug(name.rpartition("/")[2]), titles.values(), n=1)
    meant = [known for known, title in titles.items() if title in close]
    meant = [known for known in meant if slug(name).startswith(known.partition("/")[0])] or meant
    if not meant:
        return " `inchwise list` shows them all."
    return f" Did you mean {listing(map(repr, meant), 'or')}?"

"""Our rulings: what Inchwise decides where a game's rules are silent or unclear."""

from functools import cache
from typing import Any, NamedTuple

from scenarios.board.games import DATA
from scenarios.schema.yaml_data import shipped_yaml


class Ruling(NamedTuple):
    name: str
    text: str
    games: tuple[str, ...]  # it bears on every scenario of these; other scenarios name it


@cache
def _entries() -> dict[str, dict[str, Any]]:
    paths = sorted((DATA / "rulings").glob("*.yaml"))
    return {name: entry for path in paths for name, entry in shipped_yaml(path).items()}


@cache
def all_rulings() -> dict[str, Ruling]:
    return {
        name: Ruling(name, entry["text"], tuple(entry.get("games", ())))
        for name, entry in _entries().items()
        if entry
    }


def rulings_for(game: str, named: tuple[str, ...]) -> list[str]:
    """The texts that bear on a scenario: its own, by name or written out, then its game's."""
    known = all_rulings()
    own = [
        known[entry].text if entry in known else entry
        for entry in named
        if _entries().get(entry, True)
    ]
    general = [ruling.text for ruling in known.values() if game in ruling.games]
    return list(dict.fromkeys(own + general))


def ruling_sentence(name: str) -> str:
    """A ruling as a verdict quotes it, so that nobody takes it for the publisher's."""
    return f"Our ruling, not an official rule: {all_rulings()[name].text}"

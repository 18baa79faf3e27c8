"""Our rulings: what Inchwise decides where a game's rules are silent or unclear."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

DATA = Path(__file__).parent / "data"


class Ruling(NamedTuple):
    name: str
    text: str
    games: tuple[str, ...]  # it bears on every scenario of these; other scenarios name it


@cache
def rulings() -> dict[str, Ruling]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return {
        name: Ruling(name, entry["text"], tuple(entry.get("games", ())))
        for path in sorted((DATA / "rulings").glob("*.yaml"))
        for name, entry in yaml.load(path.read_bytes(), loader).items()
    }


def rulings_for(game: str, named: tuple[str, ...]) -> list[str]:
    """The texts that bear on a scenario: its own, by name or written out, then its game's."""
    known = rulings()
    own = [known[entry].text if entry in known else entry for entry in named]
    general = [ruling.text for ruling in known.values() if game in ruling.games]
    return list(dict.fromkeys(own + general))


def ruling_sentence(name: str) -> str:
    """A ruling as a verdict quotes it, so that nobody takes it for the publisher's."""
    return f"Our ruling, not an official rule: {rulings()[name].text}"

"""A scenario made on the spot from a number of markers and their rules."""

from collections.abc import Sequence

from scenarios.board import MARKER_KINDS, Game
from scenarios.formats.scenario.file import read_scenario
from scenarios.model import Scenario
from scenarios.rules import read_phrase, singulars
from scenarios.schema.document import Document
from scenarios.schema.forms import FORMAT


def one_off(count: int, phrases: Sequence[str], game: Game, kind: str | None = None) -> Scenario:
    """With no ``kind``, the markers are what the rules speak of, or else objectives."""
    nouns = (
        noun
        for phrase in phrases
        for rule in read_phrase(phrase)
        for name in rule.names
        for noun in singulars(name)
    )
    kind = kind or next((noun for noun in nouns if noun in MARKER_KINDS), "objective")
    step = {"place": kind, "count": count, "rules": list(phrases)}
    data = {"format": FORMAT, "name": "Custom setup", "game": game.as_data(), "setup": [step]}
    return read_scenario(Document(data))

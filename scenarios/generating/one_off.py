"""A scenario made on the spot from a number of markers and their rules."""

from collections.abc import Sequence

from scenarios.files.document import Document
from scenarios.files.forms import FORMAT
from scenarios.files.scenario_file import read_scenario
from scenarios.games import Game
from scenarios.pieces import MARKER_KINDS
from scenarios.rules.names import names_in
from scenarios.rules.phrases import read_phrase
from scenarios.rules.targets import singulars
from scenarios.scenario import Scenario


def one_off(count: int, phrases: Sequence[str], game: Game, kind: str | None = None) -> Scenario:
    """With no ``kind``, the markers are what the rules speak of, or else objectives."""
    nouns = (
        noun
        for phrase in phrases
        for rule in read_phrase(phrase)
        for name in names_in(rule)
        for noun in singulars(name)
    )
    kind = kind or next((noun for noun in nouns if noun in MARKER_KINDS), "objective")
    step = {"place": kind, "count": count, "rules": list(phrases)}
    data = {"format": FORMAT, "name": "Custom setup", "game": game.id, "setup": [step]}
    return read_scenario(Document(data))

"""A scenario made on the spot from a number of markers and their rules."""

from collections.abc import Sequence

from scenarios.board import MARKER_KINDS, Game
from scenarios.formats.scenario.file import read_scenario
from scenarios.model import ROLES, Scenario
from scenarios.rules import Rule, read_phrase, singulars, subject_of_rule
from scenarios.schema.document import Document
from scenarios.schema.dumping import trimmed
from scenarios.schema.forms import FORMAT


def one_off(count: int, phrases: Sequence[str], game: Game, kind: str | None = None) -> Scenario:
    """With no ``kind``, the markers are what the rules speak of, or else objectives."""
    rules = [rule for phrase in phrases for rule in read_phrase(phrase)]
    step: dict[str, object] = {"place": kind} if kind else _what_is_placed(rules)
    step |= {"count": count, "rules": list(phrases)}
    if any(rule.depends_on_the_placer for rule in rules):
        step["by"] = list(ROLES)
    data = {"format": FORMAT, "name": "Custom setup", "game": game.as_data(), "setup": [step]}
    return read_scenario(Document(data))


def _what_is_placed(rules: list[Rule]) -> dict[str, object]:
    for subject in filter(None, map(subject_of_rule, rules)):
        if subject.is_terrain:
            return trimmed(place="terrain", tag=subject.noun or None)
        if subject.noun and subject.head in ("NAME", "MARKER"):
            return {"place": subject.noun}
    nouns = (noun for rule in rules for name in rule.names for noun in singulars(name))
    return {"place": next((noun for noun in nouns if noun in MARKER_KINDS), "objective")}

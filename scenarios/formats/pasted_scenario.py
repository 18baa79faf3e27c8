"""A scenario from pasted text: a scenario file, or a rulebook's words and a simple way to win."""

import json
import re
from functools import cache
from typing import Any

from scenarios.board import DATA, Game
from scenarios.formats.scenario.file import read_scenario
from scenarios.model import Scenario
from scenarios.schema.document import Document, parse_for_reader
from scenarios.schema.named_file import shipped_document
from scenarios.text import InputError, listing

_A_FILE = re.compile(r"\A\s*\{|^(name|setup|scoring|format):", re.MULTILINE)


@cache
def simple_scorings() -> dict[str, Any]:
    found = shipped_document(DATA / "simple-scoring.yaml", "simple scoring").data
    assert isinstance(found, dict)
    return found


def read_pasted(
    text: str, game: Game | None, name: str | None, scoring: str | None, rounds: int | None
) -> tuple[Scenario, list[str]]:
    """The scenario, and how each sentence was read. A file says everything for itself."""
    from scenarios.formats.rulebook.reading import NO_SCORING, read_rulebook  # slow to load

    if _A_FILE.search(text):
        return read_scenario(parse_for_reader(text, "scenario"), given_game=game), []
    scenario, notes = read_rulebook(text, game, None, name)
    if scoring is None:
        return scenario, notes
    if scoring not in simple_scorings():
        raise InputError(f"the scoring can be {listing(simple_scorings(), 'or')}")
    chosen = simple_scorings()[scoring]
    keys = json.loads(scenario.source or "{}")
    keys["summary"] = f"{chosen['summary']} The players chose this; it was not read from the text."
    keys["scoring"] = chosen["scoring"] if rounds else {**chosen["scoring"], "open_ended": True}
    keys |= {"rounds": rounds} if rounds else {}
    notes = [note for note in notes if not note.startswith(NO_SCORING)]
    notes.append(f"It is scored as you chose, and not from the text. {chosen['summary']}")
    return read_scenario(Document(keys)), notes

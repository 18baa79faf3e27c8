"""The format 1 samples, and what reads each."""

from pathlib import Path

import inchwise
from scenarios.board.games import DEFAULT_GAME
from scenarios.formats.card_creator.file import read_mission
from scenarios.formats.collection import find_collection
from scenarios.formats.deployment import find_deployment
from scenarios.formats.layout.file import layouts_from
from scenarios.formats.tournament import read_tournament
from scenarios.schema.document import parse, read_text
from scenarios.text.errors import InputError

FORMAT_1 = Path(__file__).parent / "fixtures" / "format-1"


def _layouts(path):
    found = [layout for _, layout in layouts_from(path, str(path))]
    for layout in found:
        if isinstance(layout, InputError):
            raise layout
    return found


READERS = {
    "layout.yaml": inchwise.load,
    "layout.json": inchwise.load,
    "battle.yaml": inchwise.load,
    "layouts.jsonl": _layouts,
    "pieces.csv": inchwise.load,
    "scenario.yaml": inchwise.scenario,
    "collection.yaml": lambda path: find_collection(path, DEFAULT_GAME, path.parent),
    "collection.csv": lambda path: find_collection(path, DEFAULT_GAME, path.parent),
    "deployment.yaml": lambda path: find_deployment(path, DEFAULT_GAME, path.parent),
    "event.yaml": lambda path: read_tournament(parse(read_text(path), str(path)), path.parent),
    "mission.json": lambda path: read_mission(parse(read_text(path), str(path))),
}


def sample(name):
    return READERS[name](FORMAT_1 / name)

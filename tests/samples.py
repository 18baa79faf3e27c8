"""The format 1 samples, and what reads each."""

from pathlib import Path

import inchwise
from scenarios.errors import InputError
from scenarios.files.card_creator import read_mission
from scenarios.files.collection_file import find_collection
from scenarios.files.deployment_form import find_deployment
from scenarios.files.document import parse, read_text
from scenarios.files.event_file import read_event
from scenarios.files.layout_file import layouts_from
from scenarios.games import WARCRY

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
    "collection.yaml": lambda path: find_collection(path, WARCRY, path.parent),
    "collection.csv": lambda path: find_collection(path, WARCRY, path.parent),
    "deployment.yaml": lambda path: find_deployment(path, WARCRY, path.parent),
    "event.yaml": lambda path: read_event(parse(read_text(path), str(path)), path.parent),
    "mission.json": lambda path: read_mission(parse(read_text(path), str(path))),
}


def sample(name):
    return READERS[name](FORMAT_1 / name)

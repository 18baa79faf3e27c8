"""A commented layout to start from."""

import json
import re
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from geometry import Feature, Platform, Wall, box
from scenarios.board import Fighter
from scenarios.generate.one_layout import GenerateOptions, generate_one
from scenarios.model import NO_MAP, Layout, Scenario, empty_layout, layout_as_data, step_lines
from scenarios.schema.dumping import as_yaml
from scenarios.text import InputError, NoSetupError

_HELP = {
    "table": "The usual one. It may also be {diameter: 30} or {outline: [[0, 0], ...]}.",
    "deployment": "Optional: the deployment map, and the side that has each of its colours.",
    "players": "From the oldest to the youngest.",
    "terrain": "Corners go in order round each piece. Walls are solid from the floor up.",
    "markers": "In the order they were placed. [x, y] is on the floor, [x, y, height] on a "
    "platform. Tape readings do too: {from_east: 14, from_south: 6.5}.",
    "fighters": "Where each stands before the first event.",
    "choices": "What the players picked or rolled.",
    "rounds": "Optional: what happened, for `inchwise score`, which asks for what it lacks.",
}
_TOWER = Feature(
    "tower",
    box(1, 1, 4, 3),
    (Platform("tower-top", box(1, 1, 4, 3), 3),),
    (Wall(box(1, 1, 4, 1.5), 3),),
    ("ruin",),
)


def starter(scenario: Scenario, path: str | None = None) -> str:
    """An empty table, with a legal setup in its comments. ``path`` is the scenario's own file."""
    example = _example(scenario)
    data = layout_as_data(example)
    steps = step_lines(scenario.setup, table=scenario.table)
    lines = [
        *_prose(f"{scenario.name} ({scenario.game.name}). {scenario.summary}"),
        *(line for depth, step in steps for line in _prose(step, depth + 1)),
        "#",
        *_prose(
            "Lengths are inches from the north-west corner: x runs east and y south. "
            "Take the '#' from an example and put in your own figures, then run "
            "`inchwise check` on this file, or `inchwise where` for what comes next."
        ),
        "",
        "format: 1",
        f"scenario: {json.dumps(path)}" if path else _entry("scenario", data),
    ]
    if "game" in data and not path:
        lines.append(_entry("game", data))
    if scenario.sidequests:
        lines.append(_entry("sidequests", data))
    data["rounds"] = [{"events": [{"move": example.fighters[-1].id, "to": [12, 10]}]}]
    for name in (name for name in data if data[name] and name in (*_HELP, "colours")):
        first, *rest = _entry(name, data).split("\n")
        lines += ["", *_prose(_HELP[name])] if name in _HELP else []
        lines += [first if rest or name == "table" else f"#{first}", *(f"#{each}" for each in rest)]
    return "\n".join(lines) + "\n"


def _example(scenario: Scenario) -> Layout:
    """A legal setup if one can be found, with terrain and fighters to copy."""
    layout = empty_layout(scenario)
    own = layout.deployment or (None if scenario.places_by_deployment else NO_MAP)
    for table in (replace(layout, terrain=(_TOWER,)), None):
        with suppress(NoSetupError, InputError):
            layout = generate_one(GenerateOptions(scenario, table=table, deployment=own), seed=1)
            break
    width, middle = layout.table.width, layout.table.depth / 2
    pair = (
        Fighter("fighter-1", "attacker", at=(2, middle, 0), tags=("leader",)),
        Fighter("fighter-2", "defender", at=(width - 2, middle, 0), tags=("leader",)),
    )
    return replace(layout, fighters=layout.fighters or pair)


def _entry(name: str, data: dict[str, object]) -> str:
    # With `format` the mapping is written a key to a line.
    return as_yaml({"format": 1, name: data[name]}).partition("\n")[2].rstrip()


def _prose(text: str, depth: int = 0) -> Iterator[str]:
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    indent = "# " + "  " * depth
    yield from textwrap.wrap(
        re.sub(" +", " ", printable),
        96,
        initial_indent=indent,
        subsequent_indent=f"{indent}  " if depth else indent,
    )

"""Taking the setup's next turn, and starting it again."""

from dataclasses import replace
from functools import partial

from scenarios.editing.changes import by_hand, read_position, validated
from scenarios.editing.levels import set_down
from scenarios.model import Layout, Place
from scenarios.schema.forms import read_name
from scenarios.setup.progress import Setup
from scenarios.text import InputError


def place(layout: Layout, at: object, *, drop: bool = False) -> Layout:
    """With the setup's next placement made there, legal or not."""
    setup = Setup(layout)
    if not setup.to_come or not setup.is_placement(index := setup.to_come[0]):
        raise InputError("the next turn is not a placement")
    to = read_position(at, layout)
    return by_hand(set_down(partial(setup.placed, index), to, layout.ground, drop))


def pick(layout: Layout, *words: str | int) -> Layout:
    """With the setup's next pick or roll made, as one of ``where(layout).options``."""
    setup = Setup(layout)
    if setup.next_open is None or setup.is_placement(setup.next_open):
        raise InputError("the next turn is not a pick or a roll")
    return validated(setup.picked(setup.next_open, *map(read_name, words)))


def clear(layout: Layout) -> Layout:
    """As it was before the setup's first turn. Terrain and deployment stay."""
    placed = {step.kind for step in layout.scenario.steps if isinstance(step, Place) and step.model}
    fighters = tuple(each for each in layout.fighters if not placed.intersection(each.tags))
    if layout.game.any_number_of_players:  # or their number would go with their markers
        layout = replace(layout, players=layout.sides)
    return by_hand(layout, markers=(), fighters=fighters, choices={}, rounds=())

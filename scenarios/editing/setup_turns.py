"""Taking the setup's next turn, and starting it again."""

from dataclasses import replace
from functools import partial

from scenarios.editing.changes import by_hand, read_position, validated
from scenarios.editing.levels import set_down
from scenarios.generate.terrain.placing import with_a_stock_piece
from scenarios.model import Layout, Placement, PlaceTerrain
from scenarios.schema.forms import read_name
from scenarios.setup.progress import Setup
from scenarios.setup.turn_list import terrain_before_setup
from scenarios.text import InputError


def place(layout: Layout, at: object, *, drop: bool = False) -> Layout:
    """With the setup's next placement made there, legal or not.

    A feature is the smallest of the game's stock that is of the step's kind, centred there.
    """
    setup = Setup(layout)
    if setup.to_come and isinstance(setup.turns[setup.to_come[0]].step, PlaceTerrain):
        spot = read_position(at, layout)[:2]
        return validated(by_hand(with_a_stock_piece(setup, setup.to_come[0], spot)))
    if not setup.to_come or not setup.is_placement(index := setup.to_come[0]):
        raise InputError("the next turn is not a placement")
    to = read_position(at, layout)
    return by_hand(set_down(partial(setup.placed, index), to, layout.ground, drop))


def pick(layout: Layout, *words: str | int) -> Layout:
    """With the setup's next pick or roll made, as one of ``where(layout).options``."""
    setup = Setup(layout)
    if setup.next_open is None or isinstance(setup.turns[setup.next_open].step, Placement):
        raise InputError("the next turn is not a pick or a roll")
    return validated(setup.picked(setup.next_open, *map(read_name, words)))


def clear(layout: Layout) -> Layout:
    """As it was before the setup's first turn. Deployment and the table's own terrain stay."""
    placed = layout.scenario.model_kinds
    fighters = tuple(each for each in layout.fighters if not placed.intersection(each.tags))
    if layout.game.any_number_of_players:  # or their number would go with their markers
        layout = replace(layout, players=layout.sides)
    return by_hand(
        layout,
        terrain=terrain_before_setup(layout),
        markers=(),
        fighters=fighters,
        choices={},
        rounds=(),
    )

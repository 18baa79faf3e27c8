"""Tables with far more terrain than usual, for tests and benchmarks of growth."""

import math


def rocks(count):
    """Round impassable rocks 2.5" apart, with an objective at two corners and a shard to place."""
    across = math.ceil(math.sqrt(count))
    width = 2.5 * across + 5
    rock = {"name": "Rock", "shape": "cylinder", "diameter": 1.5, "height": 2}
    near, far = [1, 2.5], [width - 1, width - 5]
    setup = [
        {"place": "objective", "count": 2},
        {"place": "shard", "rules": ["within 8U of the centre"]},
    ]
    return {
        "scenario": {"name": "Rocks", "game": "godbreaker", "setup": setup},
        "table": {"width": width, "depth": width},
        "collection": {"pieces": [{**rock, "tags": ["barricade", "impassable"]}]},
        "terrain": [
            {"piece": "Rock", "at": [3.1 + 2.5 * (n % across), 3.1 + 2.5 * (n // across)]}
            for n in range(count)
        ],
        "markers": [
            {"id": "a", "kind": "objective", "at": near},
            {"id": "b", "kind": "objective", "at": far},
        ],
    }


def jagged_wall(corners, game="warcry"):
    """A wall whose west face is a saw, 3" high, from y = 7 to 15 and between two fighters."""
    teeth = corners - 2
    saw = [[14 + n % 2 / 2, 7 + 8 * n / (teeth - 1)] for n in range(teeth)]
    wall = {"footprint": [*saw, [16, 15], [16, 7]], "walls": [{"height": 3}]}
    return {
        "game": game,
        "terrain": [{"id": "wall", "tags": ["impassable"], **wall}],
        "fighters": [
            {"id": "a", "side": "red", "base": "130mm", "height": 2, "at": [6, 11]},
            {"id": "b", "side": "blue", "base": "130mm", "height": 2, "at": [24, 11]},
        ],
    }

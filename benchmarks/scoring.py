"""How long a fully logged battle takes to score: ``python -m benchmarks.scoring``."""

import random
import statistics
import time

import inchwise
from scenarios.catalogue import scenario_ids
from scenarios.model.layout import Layout
from scenarios.model.layout_data import layout_as_data

FIGHTERS = 30
ROUNDS = 4


def logged_battle(scenario: str, rng: random.Random) -> Layout:
    """A generated table on which thirty fighters each move in every round."""
    layout = inchwise.generate(scenario, seed=1)

    def spot() -> list[float]:
        return [rng.uniform(5, layout.table.width - 5), rng.uniform(5, layout.table.depth - 5)]

    ids = [f"model-{n}" for n in range(FIGHTERS)]
    fighters = [
        {"id": name, "side": layout.sides[n % 2], "at": spot(), "move": 4}
        for n, name in enumerate(ids)
    ]
    rounds = [{"events": [{"move": name, "to": spot()} for name in ids]} for _ in range(ROUNDS)]
    return inchwise.load({**layout_as_data(layout), "fighters": fighters, "rounds": rounds})


def main() -> None:
    rng, times = random.Random(1), {}
    for scenario in scenario_ids():
        layout = logged_battle(scenario, rng)
        start = time.process_time()
        inchwise.score(layout)
        times[scenario] = (time.process_time() - start) * 1000
    slowest = max(times, key=times.__getitem__)
    print(f"{len(times)} scenarios, {FIGHTERS} fighters, {ROUNDS} rounds, CPU time to score")
    print(f"median {statistics.median(times.values()):.0f} ms")
    print(f"slowest {times[slowest]:.0f} ms ({slowest})")


if __name__ == "__main__":
    main()

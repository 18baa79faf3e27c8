"""How long a fully logged battle takes to score: ``python -m benchmarks.scoring``."""

import random
import statistics
import time

import inchwise
from scenarios.catalogue import scenario_ids
from scenarios.model import Layout, layout_as_data

FIGHTERS = 30
ROUNDS = 4
TIMES = 3  # the best of which is kept


def logged_battle(scenario: str, fighters: int, casualties: bool) -> Layout:
    """A generated table on which every fighter moves in every round.

    With ``casualties``, a tenth of them is also damaged and taken down in each round.
    """
    layout, rng = inchwise.generate(scenario, seed=1), random.Random(1)

    groups = layout.game.groups or ("main",)

    def spot() -> list[float]:
        return [rng.uniform(7, layout.table.width - 7), rng.uniform(7, layout.table.depth - 7)]

    listed = [
        {"id": f"model-{n}", "side": layout.sides[n % 2], "at": spot()}
        | {"group": groups[n % len(groups)]}
        | {"move": 4, "wounds": 10, "points": 100, "tags": ["leader"] if n < 2 else []}
        for n in range(fighters)
    ]
    standing, rounds = [str(fighter["id"]) for fighter in listed], []
    for _ in range(ROUNDS):
        events: list[dict[str, object]] = [{"move": name, "to": spot()} for name in standing]
        for _ in range(fighters // 10 if casualties else 0):
            victim, by = standing.pop(), standing[-1]
            events += [{"damage": victim, "points": 10, "by": by}, {"take_down": victim, "by": by}]
        rounds.append({"events": events})
    return inchwise.load({**layout_as_data(layout), "fighters": listed, "rounds": rounds})


def milliseconds(layout: Layout) -> float:
    times = []
    for _ in range(TIMES):
        start = time.process_time()
        inchwise.score(layout)
        times.append((time.process_time() - start) * 1000)
    return min(times)


def main() -> None:
    print(f"{len(scenario_ids())} scenarios, {FIGHTERS} fighters, {ROUNDS} rounds, processor time")
    for casualties in (False, True):
        usual, tenfold = (
            {name: milliseconds(logged_battle(name, size, casualties)) for name in scenario_ids()}
            for size in (FIGHTERS, 10 * FIGHTERS)
        )
        ratios = {name: tenfold[name] / usual[name] for name in usual}
        slowest, worst = max(usual, key=usual.__getitem__), max(ratios, key=ratios.__getitem__)
        print("moves, damage and take-downs" if casualties else "moves")
        print(f"  median {statistics.median(usual.values()):.0f} ms", end="; ")
        print(f"slowest {usual[slowest]:.0f} ms ({slowest})")
        in_all = sum(tenfold.values()) / sum(usual.values())
        print(f"  ten times the fighters and events: {in_all:.1f} times as long in all", end="; ")
        print(
            f"median {statistics.median(ratios.values()):.1f}; most {ratios[worst]:.1f} ({worst})"
        )


if __name__ == "__main__":
    main()

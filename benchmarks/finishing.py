"""``can_finish`` on random legal positions, off the grid: ``python -m benchmarks.finishing``."""

import statistics
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

import numpy as np
import shapely

import inchwise
from scenarios.model.layout import Layout
from scenarios.setup.progress import Setup

# The scenarios in which legal play most often leaves no room.
TIGHT = ("entrance-to-talaxis", "the-raid", "ravaged-spoils", "seize-territory")


def random_position(table: Layout, rng: np.random.Generator) -> Layout:
    """The table after a random number of random legal turns, one short of all at the most."""
    layout = replace(table, markers=(), fighters=(), choices={})
    for _ in range(rng.integers(max(len(Setup(table).turns), 1))):
        found = inchwise.where(layout)
        if found.index is None or not (found.options or found.patches):
            break
        if found.options:
            layout = Setup(layout).picked(
                found.index, *found.options[rng.integers(len(found.options))]
            )
            continue
        areas = np.array([patch.region.area for patch in found.patches])
        surface, region = found.patches[rng.choice(len(areas), p=areas / areas.sum())]
        x, y = rng.uniform(region.bounds[:2], region.bounds[2:], (5000, 2)).T
        inside = np.flatnonzero(shapely.contains_xy(region, x, y))
        if len(inside):
            at = float(x[inside[0]]), float(y[inside[0]]), surface.height
            after = Setup(layout).placed(found.index, at)
            layout = layout if inchwise.check(after, hints=False).broken else after
    return layout


def near_a_dead_end(rng: np.random.Generator) -> Layout:
    """Two objectives in Entrance to Talaxis, each within 1" of where they leave no room."""
    spots = rng.uniform(-0.7, 0.7, (2, 2)) + np.array([(8.9, 11), (21.1, 11)])
    markers = [{"kind": "objective", "at": at} for at in spots.tolist()]
    return inchwise.load({"scenario": TIGHT[0], "markers": markers})


def measure(label: str, layouts: list[Layout]) -> None:
    times, answers = [], Counter[bool | None]()
    for layout in layouts:
        start = time.perf_counter()
        answers[inchwise.where(layout).can_finish] += 1
        times.append(time.perf_counter() - start)
    print(
        f"can_finish, {label}: median {statistics.median(times) * 1000:.0f} ms, slowest "
        f"{max(times):.2f} s; of {len(times)}, {answers[True]} true, {answers[False]} false, "
        f"{answers[None]} null"
    )


def many_placements(placed: int) -> Layout:
    """A step of 500 objectives on a table 60" by 44", with that many of them down in rows."""
    step = {"place": "objective", "count": 500, "rules": 'more than 2" apart'}
    spots = [(2 + 2.25 * (n % 25), 1 + 2.125 * (n // 25)) for n in range(placed)]
    scenario = {"name": "Many", "table": {"width": 60, "depth": 44}, "setup": [step]}
    return inchwise.load(
        {"scenario": scenario, "markers": [{"kind": "objective", "at": at} for at in spots]}
    )


def measure_budget(placed: int) -> None:
    layout = many_placements(placed)
    found = inchwise.where(layout)
    works: dict[str, Callable[[], object]] = {
        "can_finish": lambda: found.can_finish,
        "dead ends": lambda: found.dead_ends,
        "check": lambda: inchwise.check(layout, hints=False),
        "with hints": lambda: inchwise.check(layout),
    }
    times = []
    for name, work in works.items():
        start = time.process_time()
        work()
        times.append(f"{name} {time.process_time() - start:.1f} s")
    print(f"{placed} of 500 placed, in processor time: {', '.join(times)}; {found.can_finish}")


def main() -> None:
    for placed in (0, 250, 490):
        measure_budget(placed)
    rng = np.random.default_rng(1)
    placing = [s for s in inchwise.catalogue() if Setup(Layout(s, s.game.table)).to_come]
    tables = [table for s in placing for table in inchwise.generate(s, seed=0, count=10)]
    measure(f"{len(placing)} scenarios with terrain", [random_position(t, rng) for t in tables])
    bare = [
        table for name in TIGHT for table in inchwise.generate(name, seed=0, count=250, bare=True)
    ]
    measure("the four tightest, bare", [random_position(t, rng) for t in bare])
    measure("near a dead end", [near_a_dead_end(rng) for _ in range(200)])


if __name__ == "__main__":
    main()

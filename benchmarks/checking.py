"""Checking: ``python -m benchmarks.checking``."""

import random
import statistics
import sys
import tempfile
from pathlib import Path

import inchwise
from benchmarks.timing import INCHWISE, median_seconds, run

LAYOUTS = 5000


def crowded(times: int) -> dict[str, object]:
    """A spacing from fighters, on a table of that many 10-feature, 30-fighter tiles."""
    terrain, fighters = [], []
    for tile in range(times):
        west, north = 30 * (tile % 5), 22 * (tile // 5)
        for n in range(10):
            x, y = west + 1.5 + 5.6 * (n % 5), north + 4 + 10 * (n // 5)
            terrain.append(
                {
                    "footprint": [[x, y], [x + 4, y], [x + 4, y + 4], [x, y + 4]],
                    "platforms": [{"height": 2 + n % 3}],
                    "walls": [
                        {
                            "outline": [[x, y], [x + 4, y], [x + 4, y + 0.5], [x, y + 0.5]],
                            "height": 2,
                        },
                        {
                            "outline": [[x, y], [x + 0.5, y], [x + 0.5, y + 4], [x, y + 4]],
                            "height": 2,
                        },
                    ],
                }
            )
        for n in range(30):
            at = [west + 1.5 + 1.9 * (n % 15), north + (2 if n < 15 else 20)]
            base = "60x35mm" if n % 8 == 0 else "32mm"
            side = "attacker" if n < 15 else "defender"
            fighters.append(
                {"id": f"f{tile}-{n}", "side": side, "base": base, "facing": 90, "at": at}
            )
    rules = ['more than 3" horizontally from all other treasure, the edge and all fighters']
    return {
        "scenario": {
            "name": "Crowded",
            "setup": [{"place": "treasure", "count": 3, "rules": rules}],
        },
        "table": {"width": 30 * min(times, 5), "depth": 22 * -(-times // 5)},
        "terrain": terrain,
        "fighters": fighters,
        "markers": [{"kind": "treasure", "at": [15, 11]}, {"kind": "treasure", "at": [20, 11]}],
    }


def verdict_and_region(times: int) -> float:
    """Each run is on a freshly read, slightly different table, so that nothing is remembered."""
    data = crowded(times)
    layouts = []
    for _ in range(5):
        speck = {"footprint": [[0, 0], [random.uniform(0.01, 0.1), 0], [0, 0.01]]}
        layouts.append(inchwise.load({**data, "terrain": [speck, *data["terrain"]]}))
    waiting = iter(layouts)

    def work() -> None:
        layout = next(waiting)
        assert not inchwise.check(layout, hints=False).broken
        assert inchwise.where(layout).area > 0

    return median_seconds(work, len(layouts))


def main() -> None:
    # In turns, so that a slow spell of the machine falls on both.
    pairs = [(verdict_and_region(1), verdict_and_region(10)) for _ in range(7)]
    usual, tenfold = map(statistics.median, zip(*pairs, strict=True))
    print(f"one verdict with its region, 10 features and 30 fighters: {usual * 1000:.1f} ms")
    print(f"  ten times the features and fighters: {tenfold / usual:.1f} times as long")
    with tempfile.TemporaryDirectory() as folder:
        one, many = Path(folder, "one.yaml"), Path(folder, "many.jsonl")
        inchwise.save(inchwise.generate("treasure hunters", seed=1), one)
        pairs = [
            (run(*INCHWISE, "check", one)[0], run(sys.executable, "-c", "import shapely")[0])
            for _ in range(11)
        ]
        ours, base = map(statistics.median, zip(*pairs, strict=True))
        print(
            f"check on one file: {ours:.2f} s, {ours / base:.1f} x importing shapely ({base:.2f} s)"
        )
        for bare in (True, False):
            count = LAYOUTS if bare else LAYOUTS // 10
            layouts = inchwise.generate("treasure hunters", seed=1, count=count, bare=bare)
            inchwise.save(layouts * (LAYOUTS // count), many)
            seconds, _ = run(*INCHWISE, "check", many, "--json")
            kind = "bare layouts" if bare else "layouts with terrain"
            print(f"check on {LAYOUTS:,} {kind}, whole command: {LAYOUTS / seconds:,.0f} a second")


if __name__ == "__main__":
    main()

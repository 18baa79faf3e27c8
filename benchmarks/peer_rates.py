"""Legal marker layouts per second for the tools a user might pick instead.

Usage: python -m benchmarks.peer_rates scenic|shapely|numpy WORKLOAD [--seconds N]

Prints one JSON line; ``per_second`` is layouts per second of process CPU time spent
generating. Set-up and the check of every layout are not timed. Details go to stderr.
The table is 30 x 22 inches, markers are points, "within" is <= and "more than" is >.
"""

import argparse
import json
import random
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tests.workloads import WORKLOADS, Workload, legal

Sampler = Callable[[], ArrayLike]  # returns inches, shaped (layouts, markers, 2)


def scenic_program(work: Workload) -> str:
    """Points drawn from the tightest obvious region, with `require` for spacing."""
    lines = ["field = RectangularRegion(15 @ 11, 0, 18, 10)"]
    for i, radius in enumerate(work.radii):
        if i and not work.apart:
            lines.append(f"m{i} = new Point in CircularRegion(m0.position, {work.gap})")
            lines.append(f"require 6 < m{i}.position.x < 24 and 6 < m{i}.position.y < 16")
        else:
            region = "field" if radius is None else f"CircularRegion(15 @ 11, {radius})"
            lines.append(f"m{i} = new Point in {region}")
        test = f"{'>' if work.apart else '<='} {work.gap}"
        others = range(i) if work.apart else range(1, i)
        lines += [f"require (distance from m{j} to m{i}) {test}" for j in others]
        lines.append(f"param m{i} = m{i}.position")
    return "\n".join(lines)


def scenic_sampler(work: Workload) -> Sampler:
    """Scenic's own sampler, which rejects whole scenes."""
    import scenic

    scenario = scenic.scenarioFromString(scenic_program(work))

    def sample() -> ArrayLike:
        params = scenario.generate(maxIterations=10**7)[0].params
        return [[tuple(params[f"m{i}"])[:2] for i in range(len(work.radii))]]

    return sample


def shapely_sampler(work: Workload, tries: int = 100) -> Sampler:
    """A hobbyist's loop: one marker at a time, start again after `tries` misses."""
    from shapely import Point

    centre = Point(15, 11)

    def place(radius: int | None, placed: list[Any]) -> Any:
        for _ in range(tries):
            dx, dy = (9, 5) if radius is None else (radius, radius)
            p = Point(random.uniform(15 - dx, 15 + dx), random.uniform(11 - dy, 11 + dy))
            if radius is not None and p.distance(centre) > radius:
                continue
            if all((p.distance(q) > work.gap) == work.apart for q in placed):
                return p
        return None

    def sample() -> ArrayLike:
        placed: list[Any] = []
        while len(placed) < len(work.radii):
            p = place(work.radii[len(placed)], placed)
            placed = [] if p is None else [*placed, p]
        return [[(p.x, p.y) for p in placed]]

    return sample


def numpy_sampler(work: Workload, batch: int = 131072, tries: int = 16) -> Sampler:
    """Sequential placement of a whole batch, in int16 quarter inches from the centre.

    A layout whose next marker misses `tries` times is dropped. That is fast, but it
    favours roomy layouts over what exact sequential placement would give.
    """
    rng = np.random.default_rng()
    gx, gy = np.mgrid[-60:61, -44:45].reshape(2, -1)

    def cells(radius: int | None) -> NDArray[np.int32]:
        """Grid points of a region, each (x, y) packed in one word for a single gather."""
        if radius is None:
            keep = (abs(gx) < 36) & (abs(gy) < 20)
        else:
            keep = gx * gx + gy * gy <= (4 * radius) ** 2
        return np.column_stack([gx[keep], gy[keep]]).astype(np.int16).view(np.int32).ravel()

    def draw(pool: NDArray[np.int32], count: int) -> NDArray[np.int16]:
        packed = pool.take(rng.integers(len(pool), size=count))
        return np.ascontiguousarray(packed.view(np.int16).reshape(-1, 2).T)

    pools = [cells(r if work.apart or not i else work.gap) for i, r in enumerate(work.radii)]

    def sample() -> ArrayLike:
        pending = draw(pools[0], batch)[None]  # (markers, 2, layouts)
        for pool in pools[1:]:
            done = []
            for _ in range(tries):
                new = draw(pool, pending.shape[2])
                if not work.apart:  # the pool holds offsets from the first marker
                    new += pending[0]
                delta = pending - new
                delta *= delta
                squared = delta[:, 0] + delta[:, 1]
                if work.apart:
                    ok = squared.min(axis=0) > (4 * work.gap) ** 2
                else:
                    ok = squared.max(axis=0) <= (4 * work.gap) ** 2
                    ok &= (abs(new[0]) < 36) & (abs(new[1]) < 20)
                hit = np.flatnonzero(ok)
                done.append(np.concatenate([pending.take(hit, 2), new.take(hit, 1)[None]]))
                pending = pending.take(np.flatnonzero(~ok), 2)
                if not pending.size:
                    break
            pending = np.concatenate(done, axis=2)
        inches = pending * np.float32(0.25) + np.array([[15], [11]], np.float32)
        return np.asarray(inches).transpose(2, 0, 1)

    return sample


PEERS: dict[str, Callable[[Workload], Sampler]] = {
    "scenic": scenic_sampler,
    "shapely": shapely_sampler,
    "numpy": numpy_sampler,
}


def measure(work: Workload, sample: Sampler, seconds: float) -> tuple[int, float, float]:
    """Return (layouts, CPU seconds, wall seconds), stopping at any illegal layout."""
    count, cpu, wall = 0, 0.0, 0.0
    deadline = time.perf_counter() + seconds
    while not count or time.perf_counter() < deadline:
        cpu0, wall0 = time.process_time(), time.perf_counter()
        made = [sample()]
        while time.perf_counter() - wall0 < 0.02:
            made.append(sample())
        cpu += time.process_time() - cpu0
        wall += time.perf_counter() - wall0
        layouts = np.concatenate(made, dtype=np.float64)
        if not legal(work, layouts).all():
            raise SystemExit("the sampler produced an illegal layout")
        count += len(layouts)
    return count, cpu, wall


def main() -> None:
    parser = argparse.ArgumentParser(description="Legal marker layouts per CPU second.")
    parser.add_argument("peer", choices=PEERS)
    parser.add_argument("workload", choices=WORKLOADS)
    parser.add_argument("--seconds", type=float, default=10.0, help="run time (default 10)")
    args = parser.parse_args()
    if not 0 < args.seconds < float("inf"):
        parser.error("--seconds must be a positive number")
    work = WORKLOADS[args.workload]
    count, cpu, wall = measure(work, PEERS[args.peer](work), args.seconds)
    print(f"{count} layouts, {cpu:.2f} s CPU, {wall:.2f} s wall", file=sys.stderr)
    rate = round(count / cpu, 2)
    print(json.dumps({"peer": args.peer, "workload": args.workload, "per_second": rate}))


if __name__ == "__main__":
    main()

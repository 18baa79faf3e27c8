"""Generating, beside the three baselines: ``python -m benchmarks.generating``."""

import importlib.util
import itertools

import numpy as np
from numpy.typing import ArrayLike

import inchwise
from benchmarks import peer_rates
from benchmarks.timing import INCHWISE, median_seconds, run
from scenarios.generating.sampler import sampler_for
from scenarios.generating.spots import Comfort
from scenarios.layout import Layout

SECONDS = 2.0
COUNT = 100_000


def our_sampler(name: str, batch: int = 131_072) -> peer_rates.Sampler:
    """On the baselines' terms: nothing to spare, and tokens as points."""
    scenario = inchwise.scenario(f"warcry/{name}")
    sampler = sampler_for(Layout(scenario, scenario.game.table), Comfort())
    assert sampler is not None
    starts = itertools.count(0, batch)

    def sample() -> ArrayLike:
        codes, found = sampler.sample(np.arange(batch, dtype=np.uint64) + next(starts))
        return np.transpose(sampler.points(codes if found.all() else codes[:, found]))

    return sample


def rate(work: peer_rates.Workload, sample: peer_rates.Sampler) -> float:
    """Layouts per CPU second. The baselines' own judge checks every one."""
    count, cpu, _ = peer_rates.measure(work, sample, SECONDS)
    return count / cpu


def main() -> None:
    peers = dict(peer_rates.PEERS)
    if not importlib.util.find_spec("scenic"):
        del peers["scenic"]
        print("Scenic is left out; install the benchmark extra to measure it.")
    for name, work in peer_rates.WORKLOADS.items():
        rates = {peer: rate(work, make(work)) for peer, make in peers.items()}
        ours = rate(work, our_sampler(name))
        seconds, megabytes = run(
            *INCHWISE, "generate", f"warcry/{name}", "--bare", "--json", "--count", COUNT
        )
        whole = COUNT / seconds
        times = ", ".join(f"{whole / rates[p]:,.1f} x {p}" for p in peers if p != "numpy")
        print(f"{name}, layouts a second: " + ", ".join(f"{p} {r:,.1f}" for p, r in rates.items()))
        print(f"  the sampler alone: {ours:,.0f} ({ours / rates['numpy']:.2f} x numpy)")
        print(f"  the whole command: {whole:,.0f} ({times}), {megabytes:.0f} MB")
    seeds = itertools.count()
    for fair in (False, True):
        times_each = [
            median_seconds(
                lambda s=scenario, f=fair: inchwise.generate(s, seed=next(seeds), fair=f), 1
            )
            for scenario in inchwise.catalogue() * 2
        ]
        print(
            f"one {'fair ' if fair else ''}table with terrain, all 59 twice: median "
            f"{np.median(times_each):.3f} s, slowest {max(times_each):.2f} s"
        )


if __name__ == "__main__":
    main()

"""Generating, beside the three baselines: ``python -m benchmarks.generating``."""

import importlib.util
import itertools

import numpy as np
from numpy.typing import ArrayLike

import inchwise
from benchmarks import peer_rates
from benchmarks.timing import INCHWISE, run
from scenarios.generate.sampler import sampler_for
from scenarios.model.layout import Layout
from scenarios.search.spot_finder import Clearance
from tests.workloads import WORKLOADS, Workload

SECONDS = 2.0
COUNT = 100_000


def our_sampler(name: str, batch: int = 131_072) -> peer_rates.Sampler:
    """On the baselines' terms: nothing to spare, and tokens as points."""
    scenario = inchwise.scenario(f"warcry/{name}")
    sampler = sampler_for(Layout(scenario, scenario.game.table), Clearance())
    assert sampler is not None
    starts = itertools.count(0, batch)

    def sample() -> ArrayLike:
        codes, found = sampler.sample(np.arange(batch, dtype=np.uint64) + next(starts))
        return np.transpose(sampler.points(codes if found.all() else codes[:, found]))

    return sample


def rate(work: Workload, sample: peer_rates.Sampler) -> float:
    """Layouts per CPU second. The baselines' own judge checks every one."""
    count, cpu, _ = peer_rates.measure(work, sample, SECONDS)
    return count / cpu


def main() -> None:
    # These come first, because a child's peak memory starts from its parent's.
    bare = ("--bare", "--json", "--count", COUNT)
    commands = {n: run(*INCHWISE, "generate", f"warcry/{n}", *bare) for n in WORKLOADS}
    peers = dict(peer_rates.PEERS)
    if not importlib.util.find_spec("scenic"):
        del peers["scenic"]
        print("Scenic is left out; install the benchmark extra to measure it.")
    for name, work in WORKLOADS.items():
        rates = {peer: rate(work, make(work)) for peer, make in peers.items()}
        ours = rate(work, our_sampler(name))
        seconds, megabytes = commands[name]
        whole = COUNT / seconds
        times = ", ".join(f"{whole / rates[p]:,.1f} x {p}" for p in peers if p != "numpy")
        print(f"{name}, layouts a second: " + ", ".join(f"{p} {r:,.1f}" for p, r in rates.items()))
        print(f"  the sampler alone: {ours:,.0f} ({ours / rates['numpy']:.2f} x numpy)")
        print(f"  the whole command: {whole:,.0f} ({times}), {megabytes:.0f} MB")


if __name__ == "__main__":
    main()

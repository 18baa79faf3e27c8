"""Clocks for the benchmarks."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

INCHWISE = (sys.executable, "-m", "inchwise")


def median_seconds(work: Callable[[], object], repeats: int) -> float:
    """The median wall time of a call."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def run(*command: object, exits: tuple[int, ...] = (0,)) -> tuple[float, float]:
    """A whole command's wall seconds and peak megabytes, its output thrown away. Not on Windows."""
    start = time.perf_counter()
    process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in exits:
        raise SystemExit(f"{command} exited with {process.returncode}")
    return time.perf_counter() - start, usage.ru_maxrss / (
        2**20 if sys.platform == "darwin" else 2**10
    )

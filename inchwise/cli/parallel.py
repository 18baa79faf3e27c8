"""Sharing a long run of small jobs between the processor's cores."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import nullcontext, suppress
from itertools import islice
from typing import TypeVar

Item = TypeVar("Item")
Done = TypeVar("Done")
_CHUNK = 50
_WINDOW = 40 * _CHUNK  # the most items held at once, so that a file may be of any size


def in_parallel(job: Callable[[Item], Done], items: Iterator[Item]) -> Iterator[Done]:
    """The results, in order. The job must pickle."""
    yield from map(job, islice(items, 10))  # forked workers inherit what this warms up
    window, workers = list(islice(items, _WINDOW)), min(os.cpu_count() or 1, 4)
    pool = None
    if len(window) > 4 * _CHUNK and workers > 1:  # a shorter run is over before workers start
        from concurrent.futures import ProcessPoolExecutor

        ignore_ctrl_c = signal.SIGINT, signal.SIG_IGN
        with suppress(OSError, NotImplementedError):  # some sandboxes allow no second process
            pool = ProcessPoolExecutor(workers, initializer=signal.signal, initargs=ignore_ctrl_c)
    with pool or nullcontext():
        while window:
            yield from pool.map(job, window, chunksize=_CHUNK) if pool else map(job, window)
            window = list(islice(items, _WINDOW))

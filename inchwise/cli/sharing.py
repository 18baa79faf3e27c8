"""Sharing a long run of small jobs between the processor's cores, with their output in order."""

import contextlib
import io
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import TypeVar

T = TypeVar("T")

_BATCH = 100
_MOST_WORKERS = 4


def statuses(job: Callable[[T], int], items: Iterator[T]) -> Iterator[list[int]]:
    """The job's status for each item, a batch at a time. The job may print, and must pickle."""
    # A short run is over before workers could start, and forked ones inherit what this warms up.
    yield [job(item) for item in islice(items, _BATCH // 10)]
    batches = iter(lambda: list(islice(items, _BATCH)), [])
    first = list(islice(batches, 3))
    workers = min(os.cpu_count() or 1, _MOST_WORKERS)
    if len(first) < 3 or workers < 2:
        yield from ([job(item) for item in batch] for batch in chain(first, batches))
        return
    for out, err, results in _in_order(job, chain(first, batches), workers):
        sys.stdout.write(out)
        sys.stderr.write(err)
        yield results


def _in_order(
    job: Callable[[T], int], batches: Iterator[list[T]], workers: int
) -> Iterator[tuple[str, str, list[int]]]:
    from concurrent.futures import Future, ProcessPoolExecutor

    ignore_ctrl_c = signal.SIGINT, signal.SIG_IGN
    try:
        pool = ProcessPoolExecutor(workers, initializer=signal.signal, initargs=ignore_ctrl_c)
    except (OSError, NotImplementedError):  # some sandboxes allow no second process
        yield from (_captured(job, batch) for batch in batches)
        return
    running: deque[Future[tuple[str, str, list[int]]]] = deque()
    with pool:
        for batch in batches:
            running.append(pool.submit(_captured, job, batch))
            if len(running) > 2 * workers:  # so that a file of any size is never held whole
                yield running.popleft().result()
        yield from (future.result() for future in running)


def _captured(job: Callable[[T], int], batch: list[T]) -> tuple[str, str, list[int]]:
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        results = [job(item) for item in batch]
    return out.getvalue(), err.getvalue(), results

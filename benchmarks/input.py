"""Reading files, and refusing those past a limit: ``python -m benchmarks.input``."""

import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

import inchwise
from benchmarks.checking import crowded
from scenarios.formats.layout.file import layouts_from, read_layout
from scenarios.schema.document import parse
from tests.oversized import PAST_A_LIMIT


def _read(path: Path) -> list[bool]:
    return [isinstance(each, inchwise.Layout) for _, each in layouts_from(path, path.name)]


def _from_text(text: str) -> inchwise.Layout:
    return read_layout(parse(text))


def _cost(work: Callable[[], object], repeats: int = 1) -> tuple[float, float]:
    """The least CPU seconds, and the most megabytes held at once."""
    seconds = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        seconds.append(time.process_time() - start)
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(seconds), peak / 2**20


def refusals(folder: Path) -> None:
    for name, text in PAST_A_LIMIT.items():
        (folder / name).write_text(text(), encoding="utf-8")
        assert not any(_read(folder / name)), name
        seconds, megabytes = _cost(partial(_read, folder / name))
        print(f"refusing {name}: {seconds:.2f} s, {megabytes:.0f} MB")


def growth(folder: Path) -> None:
    for ending in (".yaml", ".json"):
        for times in (1, 10):
            path = folder / f"crowded{ending}"
            inchwise.save(inchwise.load(crowded(times)), path)
            seconds, megabytes = _cost(partial(_from_text, path.read_text("utf-8")), 10)
            print(f"{times} x the usual {ending}: {seconds * 1000:.1f} ms, {megabytes:.2f} MB")


def stream(folder: Path) -> None:
    path = folder / "many.jsonl"
    inchwise.save([inchwise.generate("treasure-hunters", seed=n) for n in range(50)], path)
    fifty = path.read_bytes()
    for count in (500, 5000):
        path.write_bytes(fifty * (count // 50))
        seconds, megabytes = _cost(partial(_read, path), 3)
        print(
            f"{count} lines with terrain: {seconds / count * 1000:.2f} ms each, {megabytes:.1f} MB"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        for measure in (stream, growth, refusals):
            measure(Path(name))

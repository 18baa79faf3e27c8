"""A 60-sheet pack, the whole command: ``python -m benchmarks.packing [OTHER-CHECKOUT]``.

Given another checkout, it runs the two in turn, so that both meet the same load.
On a terminal the command's own progress bar shows while it runs.
"""

import argparse
import contextlib
import resource
import statistics
import tempfile
from pathlib import Path
from typing import NamedTuple

from benchmarks.timing import INCHWISE, run

EVENT = ("--matched", "--rounds", 5, "--tables", 12, "--seed", 1)
THIS_CHECKOUT = Path(__file__).resolve().parents[1]


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float
    megabytes: float
    pdf_megabytes: float


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cost_of(checkout: Path, *arguments: object) -> Cost:
    # `python -m` looks in the current folder first, whatever is installed.
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(checkout):
        before = processor_seconds()
        seconds, megabytes = run(*INCHWISE, "pack", *arguments, "-o", Path(folder, "pack.pdf"))
        size = sum(pdf.stat().st_size for pdf in Path(folder).glob("*.pdf"))
        return Cost(seconds, processor_seconds() - before, megabytes, size / 2**20)


def say_row(name: str, cost: Cost, form: str) -> None:
    print(f"{name:<24}" + "".join(f"{figure:>14{form}}" for figure in cost), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", nargs="?", type=Path, help="a checkout to compare with")
    parser.add_argument("--repeats", type=int, default=3, help="runs of each; the median is shown")
    given = parser.parse_args()
    checkouts = {"this checkout": THIS_CHECKOUT}
    if given.other:
        if not (given.other / "inchwise" / "__main__.py").is_file():
            parser.error(f"{given.other} is not a checkout of Inchwise")
        checkouts["the other"] = given.other.resolve()
    for checkout in checkouts.values():  # so that neither is timed while Python compiles it
        cost_of(checkout, "--matched", "--rounds", 1, "--seed", 1)
    for flags in ((), ("--fair",)):
        headings = ("seconds", "processor s", "memory MB", "PDF MB")
        print(f"{' '.join(('60 sheets', *flags)):<24}" + "".join(f"{h:>14}" for h in headings))
        turns = [
            [cost_of(checkout, *EVENT, *flags) for checkout in checkouts.values()]
            for _ in range(max(given.repeats, 1))
        ]
        medians = [
            Cost(*map(statistics.median, zip(*runs, strict=True)))
            for runs in zip(*turns, strict=True)
        ]
        for name, cost in zip(checkouts, medians, strict=True):
            say_row(f"  {name}", cost, ".1f")
        if given.other:
            say_row("  this / other", Cost(*(a / b for a, b in zip(*medians, strict=True))), ".2f")


if __name__ == "__main__":
    main()

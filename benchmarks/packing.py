"""A 60-sheet pack, the whole command: ``python -m benchmarks.packing``.

On a terminal the command's own progress bar shows while it runs.
"""

import resource
import tempfile
from pathlib import Path

from benchmarks.timing import INCHWISE, run

EVENT = ("--matched", "--rounds", 5, "--tables", 12, "--seed", 1)


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        pack = Path(folder, "pack.pdf")
        for flags in ((), ("--fair",)):
            before = processor_seconds()
            seconds, megabytes = run(*INCHWISE, "pack", *EVENT, *flags, "-o", pack)
            print(
                f"{' '.join(('pack of 60 sheets', *flags))}: {seconds:.1f} s "
                f"({processor_seconds() - before:.1f} s of processor time), {megabytes:.0f} MB, "
                f"a PDF of {pack.stat().st_size / 2**20:.1f} MB."
            )


if __name__ == "__main__":
    main()

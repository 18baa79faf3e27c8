"""CPU time for one table with terrain, plain and fair, over the whole catalogue."""

import statistics
import time

from scenarios.formats.scenario.finding import catalogue
from scenarios.generate.balancing import imbalance_of
from scenarios.generate.one_layout import GenerateOptions, generate_one
from scenarios.setup.fairness import FAIR

SEEDS = range(5)


def main() -> None:
    for fair in (False, True):
        times, missed = [], 0
        for scenario in catalogue():
            for seed in SEEDS:
                start = time.process_time()
                layout = generate_one(GenerateOptions(scenario, fair=fair), seed)
                times.append((time.process_time() - start, scenario.id))
                missed += fair and imbalance_of(layout) > FAIR
        median, (worst, name) = statistics.median(t for t, _ in times), max(times)
        print(
            f"{'fair' if fair else 'plain'}: {len(times)} tables, median {median * 1000:.0f} ms, "
            f"slowest {worst * 1000:.0f} ms ({name})" + f", {missed} over {FAIR} inches" * fair
        )


if __name__ == "__main__":
    main()

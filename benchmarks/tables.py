"""CPU time for one table with terrain, plain and fair, over the whole catalogue."""

import statistics
import time

from scenarios.catalogue import catalogue
from scenarios.generating.generate import Order, generate_one
from scenarios.tables.balancing import imbalance_of
from scenarios.tables.fairness import FAIR

SEEDS = range(5)


def main() -> None:
    for fair in (False, True):
        times, missed = [], 0
        for scenario in catalogue():
            for seed in SEEDS:
                start = time.process_time()
                layout = generate_one(Order(scenario, fair=fair), seed)
                times.append((time.process_time() - start, scenario.id))
                missed += fair and imbalance_of(layout) > FAIR
        median, (worst, name) = statistics.median(t for t, _ in times), max(times)
        print(
            f"{'fair' if fair else 'plain'}: {len(times)} tables, median {median * 1000:.0f} ms, "
            f"slowest {worst * 1000:.0f} ms ({name})" + f", {missed} over {FAIR} inches" * fair
        )


if __name__ == "__main__":
    main()

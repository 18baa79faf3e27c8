"""Time and peak memory as terrain grows tenfold: ``python -m benchmarks.growth``."""

import json
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.timing import INCHWISE, run
from tests.crowded_tables import jagged_wall, rocks

ROCKS, CORNERS = (8, 80, 800), (20, 200, 2000)
impassable_wall = partial(jagged_wall, game="godbreaker")


def clear_of_a_wall(corners: int) -> dict[str, object]:
    setup = [{"place": "objective", "rules": ['more than 3" from the wall']}]
    return {**jagged_wall(corners), "scenario": {"name": "Clear", "game": "warcry", "setup": setup}}


# The table, its sizes, and the command with what follows the file.
CASES = {
    "measure among round barricades": (rocks, ROCKS, "measure", "a", "b"),
    "wholly within, among them": (rocks, ROCKS, "ask", "a wholly within 200U of b"),
    "where, among them": (rocks, ROCKS, "where"),
    "sight past a wall's corners": (jagged_wall, CORNERS, "ask", "a visible to b"),
    "cover from it": (jagged_wall, CORNERS, "ask", "a in cover from b"),
    "where, clear of it": (clear_of_a_wall, CORNERS, "where"),
    "measure round it": (impassable_wall, CORNERS, "measure", "a", "b"),
}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "table.json")
        for name, (table, sizes, command, *words) in CASES.items():
            figures = []
            for size in sizes:
                path.write_text(json.dumps(table(size)))
                seconds, megabytes = run(*INCHWISE, command, path, *words, exits=(0, 1))
                figures.append(f"{size}: {seconds:.1f} s, {megabytes:.0f} MB")
            print(f"{name:32}", "; ".join(figures), flush=True)


if __name__ == "__main__":
    main()

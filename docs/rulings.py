"""Remake docs/rulings.md from the rulings that Inchwise quotes: ``python docs/rulings.py``."""

from collections import defaultdict
from pathlib import Path

import inchwise
from scenarios.board.games import GAMES
from scenarios.board.rulings import all_rulings

HEAD = """\
# Rulings

Where a game is silent or unclear, Inchwise decides as follows. **None of this is official.**
`inchwise show SCENARIO` lists those that bear on a scenario, and an answer that turns on one names
it. [House rules](formats.md#house-rules) switch the ones that players most often dispute.

`python docs/rulings.py` makes this page from `scenarios/data/rulings`.
"""


def page() -> str:
    sections = defaultdict(list)
    for ruling in all_rulings().values():
        users = [s.name for s in inchwise.catalogue() if ruling.name in s.own_rulings]
        games = [GAMES[game].name for game in ruling.games]
        section = (
            "For a whole game" if games else "For some scenarios" if users else "As they arise"
        )
        where = ", ".join(dict.fromkeys(games or users)) or "any"
        sections[section].append(f"| `{ruling.name}` | {where} | {ruling.text.strip()} |\n")
    heading = "\n## {}\n\n| name | in | ruling |\n| --- | --- | --- |\n"
    return HEAD + "".join(heading.format(name) + "".join(rows) for name, rows in sections.items())


if __name__ == "__main__":
    Path(__file__).with_suffix(".md").write_text(page(), encoding="utf-8")

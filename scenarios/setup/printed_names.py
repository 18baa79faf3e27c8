"""What the maps and the printed list call markers and fighters."""

import re

from scenarios.model import Layout


def printed_names(layout: Layout) -> dict[str, str]:
    """``#2`` or ``Shard 2`` for each id that Inchwise gave. A user's own name is not among them."""
    is_one_kind = len({marker.kind for marker in layout.markers}) == 1
    names = {}
    for marker in layout.markers:
        kind = marker.kind
        if found := re.fullmatch(rf"(?:{re.escape(kind[:1])}|{re.escape(kind)}-)(\d+)", marker.id):
            names[marker.id] = f"#{found[1]}" if is_one_kind else f"{kind.capitalize()} {found[1]}"
    for fighter in layout.fighters:
        if found := re.fullmatch(r"fighter-(\d+)", fighter.id):
            names[fighter.id] = f"Fighter {found[1]}"
    return names

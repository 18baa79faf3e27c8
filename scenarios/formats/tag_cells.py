"""The tags in one cell of a spreadsheet, however it separates them."""

import re
from functools import cache

from scenarios.board import DATA
from scenarios.schema.named_file import shipped_document
from scenarios.schema.spreadsheet.headings import Column
from scenarios.schema.spreadsheet.records import Sheet
from scenarios.schema.unread import note_unread
from scenarios.text import key, quoted

_BETWEEN_TAGS = re.compile(r"""[,;|+&•·]|(?<=\w\w) ?/|(?<=['"’”]) (?=['"‘“])""")
_AROUND_A_TAG = " []{}'\"‘’“”"


@cache
def _known_tags() -> frozenset[str]:
    words = shipped_document(DATA / "tag_words.yaml", "tag_words.yaml").data
    assert isinstance(words, list)
    return frozenset(words)


def tags_column(*others: str) -> Column:
    return Column(others, split=_tags_in)


def _tags_in(cell: str) -> list[str]:
    """``hero, fly``, ``hero/fly``, ``['hero', 'fly']`` or ``hero fly``."""
    listed = cell[1:-1] if cell[0] + cell[-1] == "()" else cell
    parts = (part.strip(_AROUND_A_TAG) for part in _BETWEEN_TAGS.split(listed))
    return [tag for part in parts if part for tag in _known_tags_in(part) or [part]]


def _known_tags_in(text: str) -> list[str] | None:
    """Its tags, if every word is part of a known one."""
    words, tags = [key(word) for word in text.split()[:100] if key(word) != "and"], []
    while words:
        size = 2 if "-".join(words[:2]) in _known_tags() else 1
        tags.append("-".join(words[:size]))
        del words[:size]
    return tags if _known_tags().issuperset(tags) else None


def note_run_on_tags(sheet: Sheet) -> None:
    """``chaos hero`` stays one tag, so the fighter is no hero; the user may have meant two."""
    noted = set()
    for place, cells in sheet.records:
        tags = cells.get("tags")
        for tag in tags if isinstance(tags, list) else ():
            words = set(map(key, tag.split()))
            if len(words) > 1 and words & _known_tags() and tag not in noted:
                noted.add(tag)
                cause = f"{quoted(tag)} was read as one tag; put commas between several"
                note_unread(place.fault(cause))

"""Sentences that were written for a file's author, as a player at the page should read them."""

import re
from collections.abc import Iterable

_HOW_TO_WRITE_IT = re.compile(
    r", (?:under (?:choices|fighters)|as (?:its |the tag |a tag ?)?(?:'[\w -]+')?"
    r"(?: under \w+| on its \w+)?)(?= \(|[.;]|$)"
)
_HOUSE_RULE = re.compile(r"(?<=house rule )\w+")


def without_keys(sentence: str) -> str:
    spaced = _HOUSE_RULE.sub(lambda name: name[0].replace("_", " "), sentence)
    return _HOW_TO_WRITE_IT.sub("", spaced)


def all_without_keys(sentences: Iterable[str]) -> list[str]:
    return [without_keys(sentence) for sentence in sentences]

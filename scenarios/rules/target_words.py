"""Reading a target from the words of a short phrase."""

import re
from dataclasses import replace

from geometry import EDGES, turned
from scenarios.rules.places import ANY_PLAYER, ENEMY, NEUTRAL, YOUR
from scenarios.rules.targets import (
    Coordinates,
    EdgeOf,
    How,
    Kind,
    Named,
    OneOf,
    SameStep,
    SpotBy,
    Target,
)
from scenarios.text import InputError, key, read_length

_WHOSE = {
    **dict.fromkeys(("your", "their", "its", "friendly"), YOUR),
    **dict.fromkeys(("enemy", "enemy's", "opponent's"), ENEMY),
    "neutral": NEUTRAL,
    "player's": ANY_PLAYER,
}
# Before "edge", any other word with 's is a thing and not a side.
_SIDES = r"(?:attacker|defender|red|blue|green|white|black|enemy|opponent|player)'s"


def read_target(words: str) -> Target:
    """The target for words that are already in lower case and free of "the"."""
    if found := re.fullmatch(r"(.+?) (?:but|except|other than) (.+)", words):
        return replace(read_target(found[1]), but=read_target(found[2]))
    if found := re.fullmatch(r"(a different )?one of (.+ or .+)", words):
        options = tuple(read_target(each) for each in found[2].split(" or "))
        return OneOf(options=options, how=How.DIFFERENT if found[1] else How.ANY)
    if words in ("each other", "one another"):
        return SameStep(how=How.EVERY)
    if words == "another of them":
        return SameStep()
    if re.fullmatch(r"(?:all )?others", words):
        return Kind(how=How.EVERY)
    if found := re.fullmatch(r"\(?([-+.\d][^,;]*?) ?[,;] ?([-+.\d][^,;]*?)\)?", words):
        return Coordinates(point=(read_length(found[1]), read_length(found[2])))
    if found := re.fullmatch(r"([.\d].*?) (north|south|east|west) of (.+)", words):
        x, y = turned((read_length(found[1]), 0.0), EDGES[found[2]])
        other, said = read_target(found[3]), f"the spot {found[1]} {found[2]} of"
        return SpotBy(other=other, how=other.how, offset=(round(x, 9), round(y, 9)), words=said)
    if found := re.fullmatch(r"halfway between centre and (.+)", words):
        other = read_target(found[1])
        return SpotBy(other=other, how=other.how, halfway=True, words="the spot halfway to")
    if found := re.fullmatch(r"centres? of (.+)", words):
        other = read_target(found[1])
        return SpotBy(other=other, how=other.how)
    if found := re.fullmatch(r"edge of (.+)", words):
        other = read_target(found[1])
        return EdgeOf(other=other, how=other.how, name=key(words))
    found = re.fullmatch(r"(.+)'s (edge|centre)", words)
    if found and not re.search(rf"\b{_SIDES} \w+$", words) and not words.startswith("its "):
        return read_target(f"{found[2]} of {found[1]}")
    return _read_noun(words)


def _read_noun(words: str) -> Target:
    found = re.fullmatch(
        r"(?:(?P<how>all|every|each|any|(?:an? )?different|an?|another|some|one)(?: of)? )?"
        r"(?P<other>other )?(?:(?P<whose>your|their|its|friendly|enemy) (?:own )?"
        r"|(?P<owner>[\w-]+(?: player)?'s|neutral(?= (?:\w+ )?edges?$)) )?"
        r"(?P<noun>[^,;\"]+)",
        words,
    )
    if not found or found["noun"] in ("all", "any", "every", "each", "a different"):
        raise InputError(f"'{words}' is not something to measure to")
    noun, said = key(found["noun"]), found["how"] or ""
    whose = found["whose"] or found["owner"]
    if not (said or found["other"] or whose):
        return Named(name={"edges": "edge", "table-edge": "edge"}.get(noun, noun))
    how = How.EVERY if said in ("all", "every", "each") else How.ANY
    return Kind(
        how=How.DIFFERENT if "different" in said else how,
        noun=None if noun in ("other", "others") else noun,
        whose=whose and _WHOSE.get(whose, re.sub(r"( player)?'s$", "", whose)),
    )

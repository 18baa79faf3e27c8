"""A warband as Warcrier exports it in text, with a line for each copy of a fighter.

::

    "The Long Watch"
    Hunters of Huanchi
    215pts | 2 fighters | Valid

    - Alpha (145pts, Hero)
    - Skink (70pts)
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from scenarios.board import USUAL_BASE
from scenarios.schema.document import RowPlace
from scenarios.schema.limits import MOST_ROWS, over
from scenarios.schema.spreadsheet.records import Record
from scenarios.schema.text_files import tidied
from scenarios.schema.unread import note_lines, note_unread
from scenarios.text import InputError, counted, key, quoted, slug, unused_id

ASSUMED = f"every base is assumed to be {USUAL_BASE}, and wounds are unknown"

_LONGEST_LINE = 300
_BULLETS = "-–—•*"
_POINTS = r"(?P<points>\d{1,3}[,. ]\d{3}|\d{1,6})(?: ?/ ?\d+)? ?(?:pts?|points)\.?"
_FIGHTER = re.compile(
    rf"(?:[{_BULLETS}] ?)?(?P<name>\S.*?) ?\({_POINTS}(?P<words>,[^()]*)?\)", re.IGNORECASE
)
_TOTAL = re.compile(
    rf"{_POINTS} ?\| ?(?P<count>\d{{1,6}}) fighters?(?: ?\| ?(?P<status>.*))?", re.IGNORECASE
)
_TITLE = re.compile(r'["“](.*)["”]')
_COPIES = re.compile(r"^\d+ ?[x×]? |\s[x×] ?\d+$", re.IGNORECASE)
_FRAME = re.compile(r"[-–—=_ ]*|(?:\w+ ){0,3}(?:https?://)?(?:www\.)?warcrier\.net\S*", re.I)


class _Line(NamedTuple):
    place: RowPlace
    text: str
    indent: int


class RosterFighter(NamedTuple):
    place: RowPlace
    name: str
    points: int | None
    tags: list[str]


@dataclass
class Roster:
    place: RowPlace  # of its first line
    title: str = ""
    faction: str = ""
    side: str = ""  # as the user gave it
    fighters: list[RosterFighter] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.title or self.faction


def is_roster(text: str) -> bool:
    """Whether it has a roster's totals, or a listed fighter with no key of a layout above it."""
    has_keys = False
    for line in tidied(text[:10_000]).split("\n"):
        start = line[:_LONGEST_LINE].rstrip()
        has_keys = has_keys or bool(re.match(r"\w+:(\s|$)|\s*\{", start))
        start = start if has_keys else start.lstrip()
        is_listed = start.startswith(tuple(_BULLETS)) and _FIGHTER.fullmatch(start)
        if _TOTAL.fullmatch(start) or (is_listed and not has_keys):
            return True
    return False


def has_a_heading(text: str) -> bool:
    """Whether it has a roster's title or totals, and so is more than a list of names."""
    lines = (line.strip()[:_LONGEST_LINE] for line in tidied(text[:10_000]).split("\n"))
    return any(_TOTAL.fullmatch(line) or _TITLE.fullmatch(line) for line in lines)


def read_rosters(text: str, file: str | None) -> list[Roster]:
    """Each roster of the text, with notes on the lines that were not read and on wrong totals."""
    lines = [
        _Line(RowPlace(file, number), " ".join(line.split()), len(line) - len(line.lstrip()))
        for number, line in enumerate(tidied(text).split("\n"), 1)
        if len(line) > _LONGEST_LINE or not _FRAME.fullmatch(line.strip())
    ]
    if len(lines) > MOST_ROWS:
        raise over(MOST_ROWS, "lines").at(file)
    totals = [n for n, line in enumerate(lines) if _match(_TOTAL, line)]
    starts = [0, *(_start_of_roster(lines, total) for total in totals[1:])]
    ends = [*starts[1:], len(lines)]
    return [_roster(lines[start:end], file) for start, end in zip(starts, ends, strict=True)]


def read_names(text: str) -> Roster:
    """A plain list, with one fighter to a line and perhaps its points."""
    roster = Roster(RowPlace(None, 1))
    for number, line in enumerate(tidied(text).split("\n")[: MOST_ROWS + 1], 1):
        place, name = RowPlace(None, number), " ".join(line.split()).lstrip(f"{_BULLETS} ")
        if len(name) > _LONGEST_LINE or _COPIES.search(name):
            cause = f"{quoted(name)} is not one name; give each fighter a line of its own"
            raise InputError(place.fault(cause))
        if found := _FIGHTER.fullmatch(name):
            roster.fighters.append(_fighter(found, place))
        elif name:
            roster.fighters.append(RosterFighter(place, name, None, []))
    return roster


def _match(pattern: re.Pattern[str], line: _Line) -> re.Match[str] | None:
    return pattern.fullmatch(line.text) if len(line.text) <= _LONGEST_LINE else None


def _start_of_roster(lines: list[_Line], total: int) -> int:
    """Its title and its faction stand above its totals."""
    start = total
    while total - start < 2 and not any(_match(p, lines[start - 1]) for p in (_FIGHTER, _TOTAL)):
        start -= 1
    return start


def _roster(lines: list[_Line], file: str | None) -> Roster:
    roster = Roster(lines[0].place if lines else RowPlace(file, None))
    listed = [line for line in lines if _match(_FIGHTER, line)]
    if not listed:
        raise InputError(roster.place.fault("it lists no fighter, as in '- Alpha (145pts, Hero)'"))
    total, unread = None, []
    for line, below in zip(lines, [*lines[1:], lines[0]], strict=True):
        is_head = not (roster.fighters or total)
        if fighter := _match(_FIGHTER, line):
            if line.indent > listed[0].indent + 1:
                unread.append((line.place, f"{quoted(line.text)} is indented, and was not read"))
            else:
                roster.fighters.append(_fighter(fighter, line.place))
        elif stated := _match(_TOTAL, line):
            total = line.place, stated
        elif is_head and not roster.title and (title := _match(_TITLE, line)):
            roster.title = title[1].strip()
        elif is_head and _match(_TOTAL, below):
            roster.faction = line.text[:_LONGEST_LINE]
        else:
            unread.append((line.place, f"{quoted(line.text)} was not read"))
    note_lines(unread)
    if total:
        for cause in _disagreements(total[1], roster.fighters):
            note_unread(total[0].fault(cause))
    return roster


def _points(found: re.Match[str]) -> int:
    return int(re.sub(r"\D", "", found["points"]))


def _fighter(found: re.Match[str], place: RowPlace) -> RosterFighter:
    if _COPIES.search(found["name"]):
        cause = "the points could be for each or for all; give each fighter a line of its own"
        raise InputError(place.fault(f"in {quoted(found[0])}, {cause}"))
    tags = [word.strip() for word in (found["words"] or "").split(",") if word.strip()]
    return RosterFighter(place, found["name"], _points(found), tags)


def _disagreements(total: re.Match[str], fighters: list[RosterFighter]) -> Iterator[str]:
    if (points := sum(fighter.points or 0 for fighter in fighters)) != _points(total):
        yield f"it says {_points(total)} points, and the fighters that were read add up to {points}"
    if (count := int(total["count"])) != len(fighters):
        yield f"it says {counted(count, 'fighter')}, and the number read is {len(fighters)}"
    if total["status"] and re.findall(r"[a-z]+", total["status"].casefold()) != ["valid"]:
        yield f"it says {quoted(total['status'])}; Inchwise does not check a roster's legality"


def with_sides(rosters: list[Roster], sides: Sequence[str]) -> list[Roster]:
    """The rosters, each with the side that is given for it, if any are."""
    if not sides:
        return rosters
    if len(sides) != len(rosters):
        given = f"{counted(len(sides), 'side')} for {counted(len(rosters), 'roster')}"
        raise InputError(rosters[-1].place.fault(f"{given}: give one for each, in order"))
    return [replace(roster, side=side) for roster, side in zip(rosters, sides, strict=True)]


def roster_fighters(rosters: Sequence[Roster], in_use: Collection[str] = ()) -> list[Record]:
    """Their fighters as a layout lists them, each with an id of its own."""
    stems = Counter(_stem(fighter) for roster in rosters for fighter in roster.fighters)
    stems.update(name for name in in_use if name in stems)
    taken = {*in_use, *(stem for stem, copies in stems.items() if copies == 1)}
    records = []
    for roster, side in zip(rosters, _sides(rosters), strict=True):
        note_unread(roster.place.fault(f"a roster has no bases or wounds, so {ASSUMED}"))
        for fighter in roster.fighters:
            stem = _stem(fighter)
            taken.add(name := stem if stems[stem] == 1 else unused_id(f"{stem}-", taken))
            keys = {"name": fighter.name, "points": fighter.points, "tags": fighter.tags}
            records.append(Record(fighter.place, {"id": name, "side": side, **keys}))
    return records


def _stem(fighter: RosterFighter) -> str:
    return slug(fighter.name)[:100].strip("-") or "fighter"


def _sides(rosters: Sequence[Roster]) -> Iterator[str]:
    """By default a side has its warband's name, but two warbands of one name are two sides."""
    names = Counter(key(roster.name) for roster in rosters)
    for number, roster in enumerate(rosters, 1):
        is_named = roster.name and names[key(roster.name)] == 1
        yield roster.side or (roster.name if is_named else f"player-{number}")

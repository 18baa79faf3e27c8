"""Warcry Card Creator's mission file: one flat JSON object, its numbers saved as strings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from geometry import Point
from scenarios.board import find_game
from scenarios.schema.document import Document
from scenarios.schema.reader import Reader
from scenarios.text import InputError, counted, key, listing, number, read_length, read_number

CARD_GAME = find_game("warcry")  # the tool is for this game alone
WIDTH, DEPTH = 30.0, 22.0
CARD_COLOURS = ("red", "blue", "green")
SLOTS = range(1, 9)
TEXT_SIZE, TEXT_WIDTH = 16, 800  # in pixels, of the one line above the map

_MODES = ("short", "edge", "centre", "none", "line")
_TRUTHS = {"true": True, "1": True, "false": False, "0": False, "": False}
_UNUSED = (WIDTH / 2, DEPTH / 2)
_FITTED = {"offsetX": 0, "offsetY": 0, "scalePercent": 100}
_DEFAULT_TYPE = "Deployment"
_PICTURES = ("imageUrl", "base64Image", "customBackgroundUrl", "base64CustomBackground")
# The tool expects every key.
_LOOKS = {
    "textFontSize": str(TEXT_SIZE),
    "symmetrical": False,
    "orientation": False,
    "white": False,
    "removeBorder": False,
    "groupStyle": "warcry",
    "bgselected": "bg-07",
    "map": "map",
    **dict.fromkeys(_PICTURES),
}


@dataclass(frozen=True)
class Group:
    colour: str
    name: str
    round: int
    at: Point
    line: bool = False  # `at` then stands for a stretch of table edge


@dataclass(frozen=True)
class Objective:
    slot: int
    icon: int
    at: Point


@dataclass(frozen=True)
class Mission:
    """What a card shows."""

    name: str
    label: str  # the tool's "type"
    text: str
    groups: tuple[Group, ...]
    objectives: tuple[Objective, ...]
    unread: tuple[str, ...] = ()  # what else its file holds


# Every new card has these, hidden, so they are nobody's work.
_NEW_CARDS_GREEN = {
    Group("green", "dagger", 1, (10, 19)),
    Group("green", "shield", 1, (15, 19)),
    Group("green", "hammer", 1, (20, 19)),
}


def read_mission(document: Document) -> Mission:
    card = _Card(Reader(document))
    groups = product(CARD_COLOURS, CARD_GAME.groups)
    placed = any(card.has(f"{colour}{group.title()}XValue") for colour, group in groups)
    if not placed and not any(card.has(f"objective{slot}XValue") for slot in SLOTS):
        cause = "this is not a Card Creator mission: it has no key like 'redDaggerXValue'"
        if card.has("players") and re.search(r"\bR\d+C\d+\b", str(document.data)):
            cause = (
                "this is a file of Card Creator's 2026 remake, which holds grid names and no "
                "inches. Only missions of the earlier tool can be read"
            )
        raise InputError(document.fault((), cause))
    no_map = card.truth("removeDeployment")
    hidden = [c for c in CARD_COLOURS if card.truth(f"remove{c.title()}Deployment") or no_map]
    mission = Mission(
        card.text("missionName"),
        "" if (label := card.text("missionType")) == _DEFAULT_TYPE else label,
        re.sub(r"\*\*(.+?)\*\*", r"\1", card.text("textValue")),  # the tool's marks for bold
        tuple(
            group
            for colour in CARD_COLOURS
            if colour not in hidden
            for group in card.groups(colour)
        ),
        () if no_map else tuple(card.objectives()),
        tuple(_unread(document, hidden, no_map)),
    )
    card.reader.finish()
    return mission


def _unread(document: Document, hidden: list[str], no_map: bool) -> Iterator[str]:
    card = _Card(Reader(document))  # a reader of its own, since what is hidden can have no fault
    colours = [colour for colour in hidden if set(card.groups(colour)) - _NEW_CARDS_GREEN]
    parts = [f"the {listing(colours)} groups"] if colours else []
    if no_map and (markers := list(card.objectives())):
        parts.append(counted(len(markers), "marker"))
    if parts:
        yield f"{listing(parts)}, which the card hides"
    if any(card.values.get(key(name)) for name in _PICTURES):
        yield "the card's pictures"


class _Card:
    """The file's values by key. One that cannot be read is a fault, and stands as nothing."""

    def __init__(self, reader: Reader) -> None:
        data = reader.document.data
        entries = data.items() if isinstance(data, dict) else ()
        self.values = {key(str(name)): value for name, value in entries if value is not None}
        self.reader = reader

    def has(self, name: str) -> bool:
        return key(name) in self.values

    def groups(self, colour: str) -> Iterator[Group]:
        for group in CARD_GAME.groups:
            prefix = f"{colour}{group.title()}"
            if arrives := self._switch(prefix, "Turn"):
                yield Group(colour, group, arrives, self._point(prefix), self._is_line(prefix))

    def objectives(self) -> Iterator[Objective]:
        for slot in SLOTS:
            if icon := self._switch(f"objective{slot}", "Icon"):
                yield Objective(slot, icon, self._point(f"objective{slot}"))

    def text(self, name: str) -> str:
        value = self.values.get(key(name), "")
        if isinstance(value, str | int | float):
            return str(value).strip()
        self._fault(name, "text is needed here")
        return ""

    def truth(self, name: str) -> bool:
        word = self.text(name).casefold()
        if word not in _TRUTHS:
            self._fault(name, "this must be true or false")
        return _TRUTHS.get(word, False)

    def _switch(self, prefix: str, ending: str) -> int:
        """A round or an icon. Either is 0 for something that is not on the card."""
        name = prefix + ending
        if not self.has(name) and self.has(f"{prefix}XValue"):
            self._fault(f"{prefix}XValue", f"'{name}' is missing; write 0 if this is not used")
        try:
            figure = read_number(self.text(name) or 0)
            if figure != int(figure) or not 0 <= figure < 100:
                raise InputError(f"'{self.text(name)[:40]}' is not a whole number from 0 to 99")
        except InputError as error:
            self._fault(name, str(error))
            return 0
        return int(figure)

    def _point(self, prefix: str) -> Point:
        return self._length(f"{prefix}XValue", WIDTH), self._length(f"{prefix}YValue", DEPTH)

    def _length(self, name: str, most: float) -> float:
        value = self.values.get(key(name))
        if isinstance(value, str) and not value.strip():  # the tool draws a cleared box at 0
            return 0.0
        try:
            length = read_length(value)
            if not 0 <= length <= most:
                raise InputError(f"{length:g} is off the table, which runs from 0 to {most:g}")
        except InputError as error:
            self._fault(name, str(error))
            return 0.0
        return length

    def _is_line(self, prefix: str) -> bool:
        mode = key(self.text(f"{prefix}RenderMode"))
        if mode and mode not in _MODES:
            self._fault(f"{prefix}RenderMode", f"'{mode[:40]}' is not {listing(_MODES, 'or')}")
        return mode == "line" if mode else self.truth(f"{prefix}Line")

    def _fault(self, name: str, cause: str) -> None:
        self.reader.fault((name,), f"{name}: {cause}")


def mission_as_data(mission: Mission) -> dict[str, object]:
    data: dict[str, object] = {
        "missionName": mission.name,
        "missionType": mission.label,
        "textValue": mission.text,
    }
    groups = {(group.colour, group.name): group for group in mission.groups}
    for colour, name in product(CARD_COLOURS, CARD_GAME.groups):
        group = groups.get((colour, name), Group(colour, name, 0, _UNUSED))
        data |= _entries(f"{colour}{name.title()}", group.at, group.line, Turn=group.round)
    objectives = {objective.slot: objective for objective in mission.objectives}
    for slot in SLOTS:
        objective = objectives.get(slot, Objective(slot, 0, _UNUSED))
        data |= _entries(f"objective{slot}", objective.at, False, Icon=objective.icon)
    shown = {group.colour for group in mission.groups}
    data |= {f"remove{colour.title()}Deployment": colour not in shown for colour in CARD_COLOURS}
    pictures = {"imageProperties": dict(_FITTED), "customBackgroundProperties": dict(_FITTED)}
    return {**data, "removeDeployment": False, **_LOOKS, **pictures}


def _entries(prefix: str, at: Point, line: bool, **switch: int) -> dict[str, object]:
    figures = {"XValue": at[0], "YValue": at[1], **switch}
    entries: dict[str, object] = {prefix + end: number(n, 12) for end, n in figures.items()}
    return {**entries, f"{prefix}RenderMode": "line" if line else "short"}

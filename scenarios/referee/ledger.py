"""What a battle gives back: the reason for every point, and what is still to be reported."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypedDict

from scenarios.board import Finding
from scenarios.board.findings import FindingJson
from scenarios.model import Event


class Source(StrEnum):
    MEASURED = "measured"  # from positions
    DECLARED = "declared"  # the players' word, in place of positions
    REPORTED = "reported"  # from events that need no tape


class EntryJson(TypedDict):
    round: int
    kind: str
    reason: str
    side: str | None
    points: int
    source: str
    findings: list[FindingJson]
    ruling: str | None


@dataclass(frozen=True)
class Entry:
    """One line of the ledger. Round 0 is before the battle."""

    round: int
    kind: str  # points, count, control, event, forbidden, result or reward
    reason: str
    side: str | None = None
    points: int = 0
    source: Source = Source.REPORTED
    findings: tuple[Finding, ...] = ()
    ruling: str | None = None
    # The award or effect that gave its points.
    cause: object = field(default=None, compare=False, repr=False)

    def as_json(self) -> EntryJson:
        return {
            "round": self.round,
            "kind": self.kind,
            "reason": self.reason,
            "side": self.side,
            "points": self.points,
            "source": self.source.value,
            "findings": [finding.as_json() for finding in self.findings],
            "ruling": self.ruling,
        }


class ForbiddenError(Exception):
    """An event that the rules do not allow. It goes in the ledger and changes nothing."""

    def __init__(self, why: str, findings: Iterable[Finding] = ()) -> None:
        super().__init__(why)
        self.findings = tuple(findings)


def raise_if_broken(findings: Sequence[Finding]) -> None:
    if broken := [finding for finding in findings if not finding.ok]:
        raise ForbiddenError("; ".join(finding.message for finding in broken), broken)


class PromptFieldJson(TypedDict):
    key: str
    label: str
    type: str
    options: list[str | int]
    optional: bool


@dataclass(frozen=True)
class PromptField:
    """One key of an event that the players fill in."""

    key: str
    label: str
    type: str = "option"  # option, number, position or text
    options: tuple[str | int, ...] = ()
    optional: bool = False

    def as_json(self) -> PromptFieldJson:
        return {
            "key": self.key,
            "label": self.label,
            "type": self.type,
            "options": list(self.options),
            "optional": self.optional,
        }


def choice(key: str, label: str, options: Iterable[str], optional: bool = False) -> PromptField:
    return PromptField(key, label, options=tuple(options), optional=optional)


def die(faces: int = 6) -> PromptField:
    return PromptField("result", f"D{faces}", options=tuple(range(1, faces + 1)))


_MEANINGS = {
    "this round": "For this round only.",
    "running total": "The total so far, for the whole battle.",
    "until changed": "It stands until it changes.",
    "replaces": "A second report replaces the first.",
    "adds": "A second report adds to the first.",
}


@dataclass(frozen=True)
class Lack:
    """What the layout leaves out where no new event can give it: a key of a fighter or event."""

    question: str  # as one player would ask another
    key: str = ""  # empty where no single key would answer it
    options: tuple[str, ...] = ()
    fighter: str | None = None
    event: Event | None = None
    tag: str | None = None  # the options are fighters, and the one that is chosen gets this


class PromptJson(TypedDict):
    label: str
    round: int
    kind: str
    event: dict[str, str | int]
    fields: list[PromptFieldJson]
    required: bool
    period: str | None
    second_report: str | None
    meaning: str


@dataclass(frozen=True)
class Prompt:
    """Something that can be reported: an event with some of its keys left blank."""

    label: str
    round: int
    kind: str  # pick, roll, place, action, declare or correct
    event: Mapping[str, str | int] = field(default_factory=dict)
    fields: tuple[PromptField, ...] = ()
    required: bool = False
    period: str | None = None  # this round, running total or until changed
    second_report: str | None = None  # replaces or adds
    lack: Lack | None = field(default=None, compare=False, repr=False)

    @property
    def meaning(self) -> str:
        """How long the report holds, and what a second one does."""
        return " ".join(_MEANINGS[word] for word in (self.period, self.second_report) if word)

    @property
    def can_be_answered(self) -> bool:
        return all(b.options or b.optional or b.type != "option" for b in self.fields)

    @property
    def example(self) -> str:
        """The event as a layout file would hold it, with its blanks in capitals."""
        shown = {"position": "[X, Y]", "number": "N", "text": "TEXT", "option": "NAME"}
        prompt_fields = {
            prompt_field.key: "N" if prompt_field.key == "result" else shown[prompt_field.type]
            for prompt_field in self.fields
            if not prompt_field.optional or prompt_field.type == "position"
        }
        keys = (
            {**prompt_fields, **self.event}
            if self.kind == "pick"
            else {**self.event, **prompt_fields}
        )
        return "{" + ", ".join(f"{key}: {value}" for key, value in keys.items()) + "}"

    def as_json(self) -> PromptJson:
        return {
            "label": self.label,
            "round": max(self.round, 1),
            "kind": self.kind,
            "event": dict(self.event),
            "fields": [prompt_field.as_json() for prompt_field in self.fields],
            "required": self.required,
            "period": self.period,
            "second_report": self.second_report,
            "meaning": self.meaning,
        }


def face_rolled(event: Event, faces: int = 6) -> int:
    """The result that the event reports, if such a die has it."""
    if event.figure is None or not 1 <= event.figure <= faces:
        raise ForbiddenError(f"a D{faces} cannot roll {event.figure}")
    return event.figure


def weightiest(*sources: Source) -> Source:
    """A figure is only as measured as all that went into it."""
    return next((s for s in (Source.DECLARED, Source.MEASURED) if s in sources), Source.REPORTED)

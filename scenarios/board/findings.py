"""One rule, held against one placement."""

import math
from dataclasses import dataclass, field
from typing import NotRequired, Self, TypedDict

from geometry import Gap, Point, at_most
from scenarios.text import inches


class FindingJson(TypedDict):
    rule: str
    subjects: list[str]
    ok: bool
    message: str
    measured: NotRequired[float]
    limit: NotRequired[float]
    margin: NotRequired[float]
    close: NotRequired[bool]
    ruling: NotRequired[str]


@dataclass(slots=True)
class Finding:
    """Whether a rule is kept, in a player's words and, for a distance, in figures.

    ``margin`` is the inches to spare, negative when short. ``close`` says that a tape could not
    tell; it never changes ``ok``. ``ruling`` names the ruling of ours that decides it, if any.
    """

    rule: str
    subjects: tuple[str, ...]
    ok: bool
    message: str
    measured: float | None = None
    limit: float | None = None
    margin: float | None = None
    close: bool = False
    ruling: str | None = None
    gap: Gap | None = None  # the two points that were measured between
    path: tuple[Point, ...] = ()  # the way the tape went, when it had to bend
    tape_words: str = field(default="", compare=False)  # its label, where the rule words one

    def set_figures(self, measured: float, limit: float, margin: float, tolerance: float) -> Self:
        self.measured, self.limit, self.margin = measured, limit, margin
        self.close = at_most(abs(margin), tolerance)
        return self

    @property
    def sentence(self) -> str:
        """The message, and whether it is a close call."""
        return f"{self.message}.{' Close call: a tape could not tell.' if self.close else ''}"

    @property
    def label(self) -> str:
        """The words on its line, as that is drawn from above; none if it has no figure.

        A bare figure is the length of that line. ``measured`` may be something else, such as
        the height that decided it.
        """
        if not self.gap or self.measured is None or not math.isfinite(self.measured):
            return ""
        if self.tape_words:
            return self.tape_words
        across = self.gap.horizontal
        if math.isclose(across, abs(self.measured), abs_tol=1e-6):
            return inches(abs(self.measured), self.limit or 0.0)
        return inches(across, 0.0) + (" across" if self.gap.vertical else "")

    def as_json(self) -> FindingJson:
        data: FindingJson = {
            "rule": self.rule,
            "subjects": list(self.subjects),
            "ok": self.ok,
            "message": self.message,
        }
        if self.measured is not None and self.limit is not None and self.margin is not None:
            # Nine places is the engine's own tolerance, so noise never contradicts `ok`.
            data["measured"] = round(self.measured, 9)
            data["limit"] = round(self.limit, 9)
            data["margin"] = round(self.margin, 9) + 0.0
        if self.close or "margin" in data:
            data["close"] = self.close
        if self.ruling:
            data["ruling"] = self.ruling
        return data

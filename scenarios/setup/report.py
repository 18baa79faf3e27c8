"""What checking a layout found."""

from dataclasses import dataclass, field
from enum import StrEnum

from geometry import Point3
from scenarios.board import Finding
from scenarios.model import Layout, layout_as_data
from scenarios.schema.dumping import point_as_data
from scenarios.setup.fairness import Fairness
from scenarios.text import listing


class Verdict(StrEnum):
    LEGAL = "legal"
    UNFINISHED = "unfinished"
    ILLEGAL = "illegal"


@dataclass
class Report:
    """What ``check`` found. The fields after ``to_come`` are hints, filled only on request."""

    layout: Layout = field(repr=False)
    findings: list[Finding]
    to_come: list[str]  # the turns still to be taken, in words
    hinted: bool = False
    nearest: dict[str, Point3] = field(default_factory=dict)  # a legal spot for each misplaced id
    other_order: list[str] | None = None
    can_finish: bool | None = None
    completion: Layout | None = field(default=None, repr=False)
    notes: list[str] = field(default_factory=list)
    fairness: Fairness | None = None  # when the layout has a deployment map

    @property
    def broken(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.ok]

    @property
    def verdict(self) -> Verdict:
        if self.broken:
            return Verdict.ILLEGAL
        return Verdict.UNFINISHED if self.to_come else Verdict.LEGAL

    @property
    def is_legal(self) -> bool:
        return self.verdict is Verdict.LEGAL

    @property
    def order_hint(self) -> str | None:
        if not self.other_order:
            return None
        return f"Placed in the order {listing(self.other_order)}, nothing would be broken."

    def __bool__(self) -> bool:
        return self.is_legal

    def as_json(self) -> dict[str, object]:
        data: dict[str, object] = {
            "verdict": self.verdict.value,
            "findings": [finding.as_json() for finding in self.findings],
            "to_come": self.to_come,
        }
        if self.hinted:
            data["nearest"] = {name: point_as_data(at) for name, at in self.nearest.items()}
            data["other_order"] = self.other_order
            data["can_finish"] = self.can_finish
            data["completion"] = self.completion and layout_as_data(self.completion)
            data["fairness"] = self.fairness and self.fairness.as_json()
        if self.hinted or self.notes:
            data["notes"] = self.notes
        return data

"""The verdict on a layout: every rule, kept or broken."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TYPE_CHECKING

from geometry.shapes import Point3
from geometry.tolerance import TAPE
from scenarios.files.forms import point_as_data
from scenarios.files.layout_data import layout_as_data
from scenarios.findings import Finding
from scenarios.layout import Layout
from scenarios.pieces import Family, Fighter, Marker, Piece
from scenarios.rules.names import require_names
from scenarios.rules.rule import Rule
from scenarios.rules.standing import STANDING
from scenarios.setup.baggage import baggage_findings
from scenarios.setup.needs import missing_terrain
from scenarios.setup.picks import pick_findings, split_finding
from scenarios.setup.regions import placement_rules, written_rules
from scenarios.setup.steps import Baggage, Pick, Place, Roll, every_step
from scenarios.setup.turns import Setup
from scenarios.tables.deploying import deployment_findings
from scenarios.wording import counted, listing

if TYPE_CHECKING:
    from scenarios.tables.fairness import Fairness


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
    fairness: "Fairness | None" = None  # when the layout has a deployment map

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
            data["notes"] = self.notes
            data["fairness"] = self.fairness and self.fairness.as_json()
        return data


def judge(layout: Layout, rules: Sequence[Rule] = (), tolerance: float = TAPE) -> Report:
    """Hold the layout to its scenario, and every marker to any further ``rules``."""
    setup = Setup(layout, tolerance)
    setup.require_names()
    findings = list(missing_terrain(setup))
    for index, turn in enumerate(setup.turns):
        if turn.piece or turn.words:
            findings += turn_findings(setup, index)
    findings += _too_many(setup)
    findings += _bystander_findings(setup)
    findings += deployment_findings(layout, tolerance)
    if rules:
        findings += _one_off_findings(rules, setup)
    for finding in findings if layout.doubts else ():
        if (
            finding.rule == STANDING.text
            and not finding.ok
            and finding.subjects[0] in layout.doubts
        ):
            finding.message += f"; {layout.doubts[finding.subjects[0]]}"
    return Report(layout, findings, [str(setup.turns[index]) for index in setup.to_come])


def turn_findings(setup: Setup, index: int) -> list[Finding]:
    """One turn, against the table as it stood at that moment."""
    turn, scene, layout = setup.turns[index], setup.scene_at(index), setup.layout
    step, piece = turn.step, turn.piece
    if isinstance(step, Place) and piece:
        rules = placement_rules(step, piece, scene, layout)
        return [finding for rule in rules for finding in rule.findings(piece, scene)]
    if isinstance(step, Pick) and step.what == "split":
        return [split_finding(turn.words, scene)]
    if isinstance(step, Pick) and piece:
        rules = written_rules(step, layout)
        awaited = any(not scene.chosen[name] for name in scene.undecided)
        return pick_findings(step, () if awaited else rules, piece, scene)
    if isinstance(step, Baggage) and piece and turn.player:
        return baggage_findings(step, piece, turn.player, layout, scene)
    return []


def _too_many(setup: Setup) -> Iterator[Finding]:
    for name, words in setup.matched.unasked.items():
        message = f"'{name}' has more than the setup asks for: {listing(words)}"
        yield Finding("no pick too many", words, False, message)
    # Until a die is recorded, whatever it could have brought is neither right nor wrong.
    open_rolls = tuple(t.step for t in setup.turns if isinstance(t.step, Roll) and not t.words)
    awaited = {step.kind for step in every_step(open_rolls) if isinstance(step, Place)}
    for thing in setup.matched.unclaimed:
        kinds = {thing.kind} if isinstance(thing, Marker) else set(thing.tags)
        if not kinds & awaited:
            yield _one_too_many(thing, kinds, setup)
        elif thing.at:
            game = setup.layout.game
            piece = thing.piece(game) if isinstance(thing, Marker) else thing.piece(thing.at)
            yield from STANDING.findings(piece, setup.scene_at(0))


def _one_too_many(thing: Marker | Fighter, kinds: set[str], setup: Setup) -> Finding:
    steps = [t.step for t in setup.turns if isinstance(t.step, Place) and t.step.kind in kinds]
    has = counted(len(steps), steps[0].noun) if steps else f"no {listing(sorted(kinds), 'or')}"
    rule, message = f"place {has}", f"{thing.id} is one too many: the setup has {has}"
    return Finding(rule, (thing.id,), False, message, ruling="standing")


def _bystander_findings(setup: Setup) -> Iterator[Finding]:
    """Fighters may be climbing, so only being off the table or in a wall counts against them."""
    if setup.bystanders:
        scene = setup.scene_at(0)
        for fighter in setup.bystanders:
            x, y, _ = fighter.at
            if scene.ground.wall_around(fighter.at) or not scene.ground.surfaces_under((x, y, 0.0)):
                yield from STANDING.findings(fighter, scene)


def _one_off_findings(rules: Sequence[Rule], setup: Setup) -> list[Finding]:
    scene = replace(setup.whole_scene(), placing=True)
    require_names(rules, scene)
    markers: list[Piece] = [piece for piece in scene.pieces if piece.family is Family.MARKER]
    found: dict[object, Finding] = {}
    for index, marker in enumerate(markers):
        moment = replace(scene, fellows=tuple(markers[:index]))
        for rule in rules:
            for finding in rule.findings(marker, moment):
                # A pair is measured from both ends; it is reported once, from the later marker.
                found[rule.text, frozenset(finding.subjects), finding.ok] = finding
    return list(found.values())

"""The table after every listed event, for those who measure on it or place something."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from geometry.tolerance import TAPE
from scenarios.findings import Finding
from scenarios.layout import Layout
from scenarios.pieces import Piece
from scenarios.referee.ledger import Prompt
from scenarios.referee.placing import scene_for, settle_defaults, subject_of
from scenarios.rules.standing import unwritten_rules
from scenarios.scene import Scene
from scenarios.setup.steps import Rules
from scenarios.setup.turns import scene_of

if TYPE_CHECKING:
    from scenarios.referee.battle import Battle


@dataclass(frozen=True)
class Placement:
    """A placement that is due during play. ``rules`` has the unwritten ones too."""

    kind: str
    by: str | None
    round: int
    rules: Rules
    subject: Piece
    scene: Scene = field(repr=False)
    prompt: Prompt = field(repr=False)

    def __str__(self) -> str:
        return self.prompt.label


def _play(layout: Layout, tolerance: float = TAPE) -> "Battle":
    from scenarios.referee.fold import play  # a layout with no battle need not wait for it

    return play(layout, tolerance)


def scene_now(layout: Layout, tolerance: float = TAPE) -> Scene:
    """Fighters are where they last moved to; whatever is carried or out of play is gone."""
    if not layout.rounds:
        return scene_of(layout, tolerance)
    battle = _play(layout, tolerance)
    settle_defaults(battle)
    scene = battle.scene()
    return replace(scene, chosen={name: picked for name, picked in scene.chosen.items() if picked})


def placement_due(layout: Layout) -> Placement | None:
    """What is to be placed after the last listed event, if anything."""
    if not (layout.scenario.scoring and (layout.rounds or layout.fighters)):
        return None
    battle = _play(layout)
    if battle.outcome or not battle.dues:
        return None
    due = battle.dues[0]
    rules = due.rules if due.measurable else unwritten_rules(layout.game)
    subject, scene = subject_of(due, battle), scene_for(due, battle)
    return Placement(due.kind, due.by, max(due.round, 1), rules, subject, scene, due.prompt)


def roll_due(layout: Layout) -> Prompt | None:
    """The roll that is to say whether, or where, something is placed in this round."""
    if not (layout.scenario.scoring and layout.rounds):
        return None
    battle = _play(layout)
    makers = [] if battle.outcome else [m for m in battle.scoring.mechanisms if m.creates]
    return next((p for maker in makers for p in maker.prompts(battle) if p.kind == "roll"), None)


def placement_findings(layout: Layout, tolerance: float = TAPE) -> list[Finding]:
    """Every rule, kept or broken, for the placements that were made during play."""
    if not any(event.verb == "place" for round_ in layout.rounds for event in round_.events):
        return []
    return _play(layout, tolerance).placements

"""What is to be placed, or rolled for, after the last listed event."""

from dataclasses import dataclass, field

from scenarios.board import Piece, Scene
from scenarios.model import Layout
from scenarios.referee.fold import play
from scenarios.referee.ledger import Prompt
from scenarios.referee.placing import scene_for, subject_of
from scenarios.rules import Rules, unwritten_rules


@dataclass(frozen=True)
class NextPlacement:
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


def placement_due(layout: Layout) -> NextPlacement | None:
    """What is to be placed after the last listed event, if anything."""
    if not (layout.scenario.scoring and (layout.rounds or layout.fighters)):
        return None
    battle = play(layout)
    if battle.outcome or not battle.pending:
        return None
    due = battle.pending[0]
    rules = due.rules if due.measurable else unwritten_rules(layout.game)
    subject, scene = subject_of(due, battle), scene_for(due, battle)
    return NextPlacement(due.kind, due.by, max(due.round, 1), rules, subject, scene, due.prompt)


def roll_due(layout: Layout) -> Prompt | None:
    """The roll that is to say whether, or where, something is placed in this round."""
    if not (layout.scenario.scoring and layout.rounds):
        return None
    battle = play(layout)
    makers = [] if battle.outcome else [m for m in battle.mechanisms if m.spec.creates]
    return next((p for maker in makers for p in maker.prompts(battle) if p.kind == "roll"), None)

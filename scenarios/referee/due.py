"""What is to be placed, or rolled for, after the last listed event."""

from dataclasses import dataclass, field, replace

from scenarios.board import Piece, Scene
from scenarios.model import Layout
from scenarios.referee.fold import play
from scenarios.referee.ledger import Prompt
from scenarios.referee.placing import rules_of, scene_for, subject_of
from scenarios.rules import Rules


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
    if not (_has_scoring(layout) and (layout.rounds or layout.fighters)):
        return None
    battle = play(layout)
    # One that follows a round's scoring is due until the next round is listed.
    overdue = battle.overdue if layout.rounds and layout.rounds[-1].finished else []
    if battle.outcome or not (overdue or battle.pending):
        return None
    due = (overdue or battle.pending)[0]
    subject, scene = subject_of(due, battle), scene_for(due, battle)
    prompt = replace(due.prompt, label=f"{due}, in round {due.round}") if overdue else due.prompt
    rules = rules_of(due, battle)
    return NextPlacement(due.kind, due.by, max(due.round, 1), rules, subject, scene, prompt)


def roll_due(layout: Layout) -> Prompt | None:
    """The roll that is to say whether, or where, something is placed in this round."""
    if not (_has_scoring(layout) and layout.rounds):
        return None
    battle = play(layout)
    makers = [] if battle.outcome else [m for m in battle.mechanisms if m.spec.creates]
    prompts = (prompt for maker in makers for prompt in maker.prompts(battle))
    return next((prompt for prompt in prompts if prompt.kind == "roll" and prompt.required), None)


def _has_scoring(layout: Layout) -> bool:
    return any(each.scoring for each in (layout.scenario, *layout.scenario.sidequests))

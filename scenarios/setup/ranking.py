"""Picks that go to the highest, the largest or the nearest. Any among equals will do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from scenarios.board import Axis, Family, Finding, Piece, Scene, as_counted, take_reading
from scenarios.model import Pick
from scenarios.rules import At, Rule, Rules
from scenarios.text import number

# Twin pieces differ by this little once they are turned and their corners rounded.
_SAME_LENGTH, _SAME_AREA = 0.001, 0.01


@dataclass(frozen=True)
class Ranking:
    rule: str
    measure: Callable[[Piece], float]
    wording: str  # of one measurement, which stands in place of {}
    least_wins: bool = False
    same_within: float = _SAME_LENGTH
    ruling: str | None = None

    def leaders(self, rivals: Sequence[Piece]) -> list[Piece]:
        """The best of them and its equals, the very best first."""
        ranked = sorted(rivals, key=self.measure, reverse=not self.least_wins)
        return [piece for piece in ranked if not self._beats(ranked[0], piece)]

    def finding(self, piece: Piece, leader: Piece) -> Finding:
        ok = not self._beats(leader, piece)
        against = "and none beats it" if ok else f"but {self._said(leader)}"
        message = f"{self._said(piece)}, {against}"
        return Finding(self.rule, (piece.id,), ok, message, ruling=self.ruling)

    def _beats(self, one: Piece, other: Piece) -> bool:
        lead = self.measure(one) - self.measure(other)
        return (-lead if self.least_wins else lead) > self.same_within

    def _said(self, piece: Piece) -> str:
        return f"{piece.label} {self.wording.format(number(self.measure(piece), 3))}"


_BEST = {
    "highest": Ranking("the highest", lambda piece: piece.body.top, 'is {}" high'),
    "largest": Ranking(
        "the largest",
        lambda piece: piece.extent.drawing.area,
        "covers {} square inches",
        same_within=_SAME_AREA,
        ruling="largest",
    ),
}


def rankings(step: Pick, rules: Rules, scene: Scene) -> list[Ranking]:
    """What ranks the step's options. Each later one settles the ties of those before it."""
    return ([_BEST[step.best]] if step.best else []) + [
        Ranking(rule.text, partial(_away, rule, scene), 'is {}" away', True, ruling="nearest")
        for rule in rules
        if isinstance(rule, At) and _ranks(rule)
    ]


def without_rankings(rules: Rules) -> Rules:
    """The rules that a piece keeps or breaks whatever else might be picked."""
    return tuple(rule for rule in rules if not _ranks(rule))


def _ranks(rule: Rule) -> bool:
    return isinstance(rule, At) and rule.or_closest


def _away(rule: At, scene: Scene, piece: Piece) -> float:
    """As the game measures and rounds it. Terrain is measured from above."""
    axis = Axis.HORIZONTAL if piece.family in (Family.TERRAIN, Family.PLATFORM) else None
    tapes = (
        take_reading(piece, to, scene.ground, axis) for to in rule.target.anchors(piece, scene)
    )
    return min((as_counted(tape.inches, tape.axis, scene.game) for tape in tapes), default=0.0)

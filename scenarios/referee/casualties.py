"""Fighters that are taken down, by an attack or by the scenario."""

from geometry import at_most, same
from scenarios.board import Finding, Piece, as_counted, take_reading
from scenarios.model import NOBODY
from scenarios.model.scoring.mechanisms import TakeDownSpec
from scenarios.referee.battle import Battle, Mechanism
from scenarios.referee.carrying import let_fall
from scenarios.referee.ledger import Prompt, Source
from scenarios.referee.selecting import select, untold_words
from scenarios.referee.state import PieceState, Status, Unknown
from scenarios.rules import joined
from scenarios.text import inches, listing


def take_down(fighter: PieceState, battle: Battle, closest: str | None = None) -> None:
    """Remove the fighter, which drops all that it carries."""
    if battle.scoring.uses("closest"):
        _note_closest(fighter, closest, battle)
    battle.leave(fighter, Status.DOWN)
    for token in battle.load_of(fighter):
        let_fall(token, battle)


def _note_closest(fallen: PieceState, declared: str | None, battle: Battle) -> None:
    gaps: dict[str, tuple[float, Finding]] = {}
    for model in battle.live("fighter"):
        if fallen.piece and model.piece and model.side in battle.sides and model is not fallen:
            counted, finding = _gap(model.piece, fallen.piece, battle)
            if model.side not in gaps or counted < gaps[model.side][0]:
                gaps[model.side] = counted, finding
    if declared or not gaps:
        solo = battle.sides[0] if len(battle.sides) == 1 else None
        fallen.closest, fallen.source = declared or solo, Source.DECLARED
        if not fallen.closest:
            label = f"whose model was closest to {fallen.id}, as 'closest' on its take_down"
            prompt = Prompt(label, battle.round, "declare", required=True)
            battle.unknowns.append(Unknown("closest", prompt, frozenset([fallen.id])))
        return
    least = min(counted for counted, _ in gaps.values())
    nearest = [side for side, (counted, _) in gaps.items() if same(counted, least)]
    fallen.closest = nearest[0] if len(nearest) == 1 else NOBODY
    fallen.source, fallen.findings = Source.MEASURED, tuple(f for _, f in gaps.values())


def _gap(model: Piece, fallen: Piece, battle: Battle) -> tuple[float, Finding]:
    reading = take_reading(model, fallen, battle.layout.ground)
    said = f"barricades leave no way from {model.id} to {fallen.id}"
    counted = reading.inches
    if at_most(counted, 1e9):
        counted = as_counted(reading.inches, reading.axis, battle.game)
        said = f"{model.id} of {model.side} is {inches(reading.inches)} from {fallen.id}"
        said += f" ({counted / battle.game.unit:g}U)" if battle.game.rounds_down else ""
    return counted, Finding("the closest model", (model.id, fallen.id), True, said, gap=reading.gap)


class TakeDown(Mechanism[TakeDownSpec]):
    def before_scoring(self, battle: Battle) -> None:
        if battle.round < self.spec.from_round:
            return
        if words := untold_words(self.spec, battle):
            anyone = self.spec.model_copy(
                update={"is_": tuple(w for w in self.spec.is_ if w not in words)}
            )
            if select(anyone, battle, None):
                label = f"which fighters are '{listing(words)}', as a tag or group under fighters"
                battle.need(Prompt(label, battle.round, "declare"))
        for fighter, findings in select(self.spec, battle, None).items():
            take_down(fighter, battle)
            fighter.felled_by = NOBODY
            fighter.source, fighter.findings = Source.MEASURED, tuple(findings)
            where = listing(rule.text for rule in joined(self.spec.rules))
            said = f"{fighter.id} is taken down for ending the round {where}"
            battle.log("event", said, fighter.side, source=Source.MEASURED, findings=findings)

"""Fighters that are taken down, by an attack or by the scenario."""

from geometry import at_most, same
from scenarios.board import Finding, Piece, as_counted, take_reading
from scenarios.model import NOBODY
from scenarios.model.scoring.mechanisms import TakeDownSpec
from scenarios.referee.battle import Battle, Mechanism, announce
from scenarios.referee.carrying import let_fall
from scenarios.referee.ledger import Lack, Source
from scenarios.referee.measuring import doubt_about, leave
from scenarios.referee.positions import first_mentions
from scenarios.referee.selecting import select
from scenarios.referee.state import Deed, PieceState, Status, Unknown
from scenarios.referee.unknowns import fact
from scenarios.text import inches, listing


def fall(
    fighter: PieceState, battle: Battle, deed: Deed | None = None, closest: str | None = None
) -> None:
    """Take the fighter off the table. Call ``after_fall`` once the ledger says so."""
    counts = (count for count in battle.scoring.counts.values() if "closest" in count.words)
    if any(all(fighter.is_a(w) or w in battle.marks for w in c.own_words) for c in counts):
        _note_closest(fighter, closest, deed, battle)
    leave(fighter, Status.DOWN, battle)
    fighter.felled = deed


def after_fall(fighter: PieceState, battle: Battle) -> None:
    for token in battle.load_of(fighter):
        let_fall(token, battle)
    announce("take down", fighter, battle)


def _note_closest(
    fallen: PieceState, declared: str | None, deed: Deed | None, battle: Battle
) -> None:
    models = [f for f in battle.live("fighter") if f.side in battle.sides and f is not fallen]
    placed = [model for model in models if model.piece]
    in_doubt = any(doubt_about(each, battle) for each in (fallen, *models))
    if declared or in_doubt or not (fallen.piece and placed):
        label = f"whose model was closest to {fallen.id}, as 'closest' on its take_down"
        asks, sides = f"Whose model was closest to {fallen.id}?", (*battle.sides, NOBODY)
        lack = Lack(asks, "closest", sides, event=deed.event if deed else None)
        question = fact(label, battle.round, lack)
        solo = battle.sides[0] if len(battle.sides) == 1 else None
        fallen.closest = declared or solo or battle.answers.get(question.key)
        fallen.source = Source.DECLARED
        if not fallen.closest:
            battle.unknowns["closest"].append(Unknown("closest", question, {fallen: None}))
        return
    gaps: dict[str | None, tuple[float, Finding]] = {}
    for model in placed:
        assert model.piece
        counted, finding = _gap(model.piece, fallen.piece, battle)
        if model.side not in gaps or counted < gaps[model.side][0]:
            gaps[model.side] = counted, finding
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
    def open_moment(self, moment: str, battle: Battle) -> None:
        if moment != "before scoring" or battle.round < self.spec.from_round:
            return
        if self.spec.measures and not battle.tracked:
            return  # the players report who falls
        chosen = select(self.spec, battle, None)
        if not self.spec.own_words and any(fighter.doubt for fighter in chosen):
            # So they do for one of many that the layout lists and never mentions again.
            mentioned = {f.id for f in battle.layout.fighters if f.deployed_at}
            mentioned.update(first_mentions(battle.layout))
            chosen = {f: match for f, match in chosen.items() if not f.doubt or f.id in mentioned}
        falling = {f: match for f, match in chosen.items() if battle.decide(match.truth)}
        for fighter, (_, findings) in falling.items():
            fall(fighter, battle)
            source = Source.MEASURED if findings else Source.REPORTED
            fighter.source, fighter.findings = source, tuple(findings)
            where = listing(rule.text for rule in self.spec.own_rules)
            said = f"{fighter.id} is taken down for ending the round {where}".strip()
            battle.log("event", said, fighter.side, source=source, findings=findings)
        for fighter in falling:
            after_fall(fighter, battle)

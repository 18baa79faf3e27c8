"""Features that change hands when a fighter ends its activation, or falls, at the very top."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from geometry import same
from scenarios.board import Finding
from scenarios.model import Event
from scenarios.model.scoring.mechanisms import ConsecrationSpec
from scenarios.referee.battle import Battle, Mechanism
from scenarios.referee.ledger import Prompt, Source, choice
from scenarios.referee.measuring import View
from scenarios.referee.selecting import has_word
from scenarios.referee.state import PieceState
from scenarios.referee.unknowns import NO, Truth, any_of, known, maybe
from scenarios.rules import OnSurface
from scenarios.text import key

_DONE_BY_A_FIGHTER = ("take_down", "damage", "pick_up", "drop", "action")
Summit = tuple[PieceState, Truth, list[Finding]]


@dataclass
class Consecration(Mechanism[ConsecrationSpec]):
    ends: dict[int, str] = field(default_factory=dict)  # by the event's identity: whose activation

    def open_moment(self, moment: str, battle: Battle) -> None:
        if moment != "round start":
            return
        self.ends = _activation_ends(battle.events)
        listed = battle.layout.rounds[battle.round - 1 : battle.round]
        if listed and listed[0].finished:
            self._activate_the_idle(battle)

    def _activate_the_idle(self, battle: Battle) -> None:
        """Every fighter activates each round; those that no event mentions, first."""
        active = {*self.ends.values(), *(e.subject for e in battle.events if e.verb == "take_down")}
        claims: dict[
            PieceState, dict[str | None, list[tuple[PieceState, Truth, list[Finding]]]]
        ] = {}
        for fighter in battle.live("fighter"):
            if fighter.id not in active and not any(map(fighter.is_a, self.spec.never)):
                for feature, truth, findings in _summits(fighter, battle):
                    by_side = claims.setdefault(feature, {})
                    by_side.setdefault(fighter.side, []).append((fighter, truth, findings))
        for feature, by_side in claims.items():
            there = {side: any_of(truth for _, truth, _ in band) for side, band in by_side.items()}
            if sum(truth.sure for truth in there.values()) > 1:
                said = f"both sides stand on {feature.id}; no 'activate' says who was later"
                battle.log("event", said, ruling="activations")
            for side, band in by_side.items():
                fighter, _, findings = max(band, key=lambda claim: claim[1].sure)
                alone = there[side] & ~any_of(t for other, t in there.items() if other != side)
                _consecrate((feature, alone, findings), side, f"{fighter.id} stays on top", battle)

    def react(self, happening: str, thing: PieceState, battle: Battle) -> None:
        if happening != "take down" or thing.felled is None:
            return
        for feature, truth, findings in _summits(thing, battle):
            for side in battle.sides:
                theirs = has_word(thing, "felled", side, battle)
                why = f"{thing.id} is taken down on top"
                _consecrate((feature, truth & theirs, findings), side, why, battle)

    def follow(self, event: Event, battle: Battle) -> None:
        fighter = battle.things.get(self.ends.get(id(event), ""))
        if fighter and fighter.in_play and not any(map(fighter.is_a, self.spec.never)):
            for summit in _summits(fighter, battle):
                _consecrate(
                    summit, fighter.side, f"{fighter.id} ends its activation on top", battle
                )

    def prompts(self, battle: Battle) -> Iterator[Prompt]:
        who = choice("activate", "Fighter", (f.id for f in battle.live("fighter") if f.piece))
        yield Prompt("a fighter ends its activation", battle.round, "action", fields=(who,))


def _activation_ends(events: tuple[Event, ...]) -> dict[int, str]:
    """Each ``activate`` ends one. For a fighter with none, the last thing that it does."""
    ends = {id(event): event.subject for event in events if event.verb == "activate"}
    last: dict[str, Event] = {}
    for event in events:
        if event.verb == "move" or (event.by and event.verb in _DONE_BY_A_FIGHTER):
            last[event.subject if event.verb == "move" else event.by or ""] = event
    said = set(ends.values())
    return ends | {id(event): name for name, event in last.items() if name not in said}


def _summits(fighter: PieceState, battle: Battle) -> Iterator[Summit]:
    """The features on whose highest platform the fighter is, or may be."""
    if not battle.tracked or not (fighter.doubt or (fighter.piece and fighter.piece.at[2])):
        return
    view = View(battle)
    for feature in battle.live("terrain"):
        tops = battle.platforms_of(feature)
        for top in (top for top in tops if same(top.height, max(t.height for t in tops))):
            rule = OnSurface("on the highest platform", floor=False, name=key(top.id))
            if fighter.doubt:
                yield feature, maybe(fighter.doubt.question), []
                break
            findings = (
                rule.findings(fighter.piece, view.snapshot(False).scene) if fighter.piece else []
            )
            if findings and all(finding.ok for finding in findings):
                yield feature, known(True), findings
                break


def _consecrate(summit: Summit, side: str | None, why: str, battle: Battle) -> None:
    feature, truth, findings = summit
    if side not in battle.sides or not truth.possible or feature.id in battle.declared_control:
        return
    before = feature.holder
    held = {other: had & ~truth for other, had in feature.held.items()}
    feature.held = {**held, side: feature.held.get(side, NO) | truth}
    if truth.sure and before != side:
        feature.source, feature.findings = Source.MEASURED, tuple(findings)
        said = f"{side} consecrates {feature.id}: {why}"
        battle.log(
            "control", said, side, source=Source.MEASURED, findings=findings, ruling="activations"
        )

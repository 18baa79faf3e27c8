"""The mechanisms that give features and objectives a life of their own."""

import math
from collections.abc import Iterator

from geometry import same
from scenarios.board import Finding
from scenarios.model import Event
from scenarios.model.scoring.mechanisms import BurrowerSpec, ConsecrationSpec, PlacesOfPowerSpec
from scenarios.referee.battle import Battle, Mechanism
from scenarios.referee.ledger import (
    ForbiddenError,
    Prompt,
    Source,
    choice,
    die,
    face_rolled,
    raise_if_broken,
)
from scenarios.referee.state import PieceState, Status, Unknown
from scenarios.rules import OnSurface, joined
from scenarios.text import display_name, key, listing


class Consecration(Mechanism[ConsecrationSpec]):
    def start_round(self, battle: Battle) -> None:
        """Every fighter activates each round; those that no event mentions, first."""
        listed = battle.layout.rounds[battle.round - 1 : battle.round]
        if battle.layout.rounds and not (listed and listed[0].finished):
            return
        active = {e.subject for e in battle.events if e.verb in ("move", "activate", "take_down")}
        claims: dict[PieceState, dict[str | None, tuple[PieceState, list[Finding]]]] = {}
        for fighter in battle.live("fighter"):
            if fighter.id not in active and not any(map(fighter.is_a, self.spec.never)):
                for feature, findings in _summits(fighter, battle):
                    claims.setdefault(feature, {})[fighter.side] = fighter, findings
        for feature, by_side in claims.items():
            (fighter, findings), *rivals = by_side.values()
            if rivals:
                said = f"both sides stand on {feature.id}; no 'activate' says who was later"
                battle.log("event", said, ruling="activations")
            else:
                _consecrate(feature, fighter.side, f"{fighter.id} stays on top", findings, battle)

    def follow(self, event: Event, battle: Battle) -> None:
        if event.verb not in ("move", "activate", "take_down"):
            return
        fighter = battle.things[event.subject]
        if event.verb == "take_down":
            for feature, findings in _summits(fighter, battle):
                battle.require_if_unknown("felled", fighter)
                if fighter.felled_by in battle.sides:
                    why = f"{fighter.id} is taken down on top"
                    _consecrate(feature, fighter.felled_by, why, findings, battle)
        elif _ends_activation(event, battle) and not any(map(fighter.is_a, self.spec.never)):
            for feature, findings in _summits(fighter, battle):
                why = f"{fighter.id} ends its activation on top"
                _consecrate(feature, fighter.side, why, findings, battle)

    def prompts(self, battle: Battle) -> Iterator[Prompt]:
        who = choice("activate", "Fighter", (f.id for f in battle.live("fighter") if f.piece))
        yield Prompt("a fighter ends its activation", battle.round, "action", fields=(who,))


def _ends_activation(event: Event, battle: Battle) -> bool:
    """An ``activate`` does; so does a fighter's last move of the round, if none follows it."""
    own = [
        e for e in battle.events if e.verb in ("move", "activate") and e.subject == event.subject
    ]
    return event.verb == "activate" or event is own[-1]


def _summits(fighter: PieceState, battle: Battle) -> Iterator[tuple[PieceState, list[Finding]]]:
    """The features on whose highest platform the fighter is."""
    for feature in battle.live("terrain") if fighter.piece and fighter.piece.at[2] else ():
        tops = battle.platforms_of(feature)
        for top in (top for top in tops if same(top.height, max(t.height for t in tops))):
            rule = OnSurface("on the highest platform", floor=False, name=key(top.id))
            findings = battle.measure([rule], fighter, battle.scene())
            if findings and all(finding.ok for finding in findings):
                yield feature, findings
                break


def _consecrate(
    feature: PieceState, side: str | None, why: str, findings: list[Finding], battle: Battle
) -> None:
    if feature.holder != side and feature.id not in battle.declared_control:
        feature.holder, feature.source, feature.findings = side, Source.MEASURED, tuple(findings)
        said = f"{side} consecrates {feature.id}: {why}"
        battle.log(
            "control", said, side, source=Source.MEASURED, findings=findings, ruling="activations"
        )


class PlacesOfPower(Mechanism[PlacesOfPowerSpec]):
    def start_round(self, battle: Battle) -> None:
        if battle.round < 2 or self.spec.of in battle.unknown_words:
            return
        if waiting := [u for u in battle.unknowns if u.word == self.spec.directions]:
            battle.unknowns += [Unknown(self.spec.of, unknown.prompt) for unknown in waiting]
            return
        ring, ways = _ring(battle), battle.layout.choices.get(self.spec.directions, ())
        moved = []
        for place, way in zip(battle.marks.get(self.spec.of, ()), ways, strict=False):
            order = ring if way == "clockwise" else ring[::-1]
            after = order.index(place) + 1 if place in order else 0
            moved.append(next((o for o in order[after:] + order[:after] if o.in_play), place))
        battle.marks[self.spec.of] = moved
        said = f"the {display_name(self.spec.of)} move to {listing(place.id for place in moved)}"
        battle.log("event", said, ruling="rotation" if not all(o.in_play for o in ring) else None)

    def take(self, event: Event, battle: Battle) -> bool:
        if event.verb != "siphon":
            return False
        objective, fighter = battle.in_play(event.subject), battle.actor(event.by)
        if not battle.require_if_unknown(self.spec.of) and objective not in battle.marks.get(
            self.spec.of, ()
        ):
            raise ForbiddenError(
                f"{objective.id} is not one of the {display_name(self.spec.of)} now"
            )
        findings = None
        if objective.piece:
            scene = battle.scene(fighter.side, [objective.piece])
            findings = battle.measure(joined(self.spec.siphon), fighter, scene)
        source, said = raise_if_broken(findings), f"{fighter.id} siphons {objective.id}"
        if event.figure is None:
            battle.need(Prompt(f"the D6 when {said}, as its 'result'", battle.round, "roll"))
            return True
        destroyed, side = face_rolled(event) >= self.spec.destroys_on, fighter.side or ""
        tally = battle.extras.setdefault("bone tally", dict.fromkeys(battle.sides, 0))
        tally[side] += 2 if destroyed else 1
        said += f" and rolls {event.figure}; the bone tally of {side} is {tally[side]}"
        if destroyed:
            battle.leave(objective, Status.REMOVED)
            said += f", and {objective.id} is removed"
        battle.log("event", said, side, source=source, findings=findings)
        return True

    def prompts(self, battle: Battle) -> Iterator[Prompt]:
        what = choice("siphon", "Objective", dict.fromkeys(battle.ids(self.spec.of)))
        who = choice("by", "Fighter", battle.ids("fighter") or battle.playing)
        yield Prompt("a fighter siphons power", battle.round, "action", fields=(what, who, die()))


def _ring(battle: Battle) -> list[PieceState]:
    """The objectives clockwise about the centre or, with no positions, as they are numbered."""
    x, y = battle.layout.table.centre
    return sorted(
        battle.called("objective"),
        key=lambda o: math.atan2(o.piece.at[1] - y, o.piece.at[0] - x) if o.piece else 0.0,
    )


class Burrower(Mechanism[BurrowerSpec]):
    def take(self, event: Event, battle: Battle) -> bool:
        if (event.verb, event.subject) != ("roll", self.spec.name):
            return False
        holes = battle.called(self.spec.of)
        hole = holes[face_rolled(event, len(holes)) - 1]
        battle.marks[self.spec.name] = [hole]
        scene, rules = battle.scene(it=filter(None, [hole.piece])), joined(self.spec.harms)
        measured = {f.id: battle.measure(rules, f, scene) for f in battle.live("fighter")}
        hit = {
            name: found for name, found in measured.items() if found and all(f.ok for f in found)
        }
        said = f"the {display_name(self.spec.name)} surfaces at {hole.id}"
        said += f"; roll its damage for {listing(hit)}" if hit else ""
        findings = [finding for found in hit.values() for finding in found]
        battle.log(
            "event", said, source=Source.MEASURED if hit else Source.REPORTED, findings=findings
        )
        return True

    def after_scoring(self, battle: Battle) -> None:
        if not any((e.verb, e.subject) == ("roll", self.spec.name) for e in battle.events):
            battle.unreported += self.prompts(battle)

    def prompts(self, battle: Battle) -> Iterator[Prompt]:
        prompt_field = die(len(battle.called(self.spec.of)))
        label = f"the {prompt_field.label} for where the {display_name(self.spec.name)} surfaces"
        yield Prompt(
            label, battle.round, "roll", {"roll": display_name(self.spec.name)}, (prompt_field,)
        )

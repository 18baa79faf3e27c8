"""Fighters that leave the table by a way out."""

from collections.abc import Iterator

from geometry import at_most
from scenarios.board import Finding, Piece, take_reading
from scenarios.model import Event
from scenarios.model.scoring.mechanisms import EscapeSpec
from scenarios.referee.actions import attempt
from scenarios.referee.battle import Battle, Mechanism
from scenarios.referee.ledger import ForbiddenError, Prompt, Source, choice, raise_if_broken
from scenarios.referee.selecting import why_unmet
from scenarios.referee.state import PieceState, Status
from scenarios.rules import findings_for, joined
from scenarios.text import listing


class Escape(Mechanism[EscapeSpec]):
    def _is_for(self, fighter: PieceState, battle: Battle) -> bool:
        """Whether it is this way out that the fighter's side would take."""
        roles = [word for word in self.spec.is_ if word in ("attacker", "defender")]
        return all(fighter.side == battle.side_for(role) for role in roles)

    def timing(self, event: Event, battle: Battle) -> str | None:
        return "round end" if event.verb == "escape" and self.spec.when == "round end" else None

    def take(self, event: Event, battle: Battle) -> bool:
        if event.verb == "arrive" and event.at and self.spec.arrivals:
            self._check_arrival(battle.in_play(event.subject), event, battle)
        fighter = battle.things.get(event.subject)
        if event.verb != "escape" or not fighter or not self._is_for(fighter, battle):
            return False
        if fighter.status is Status.ESCAPED:
            return True
        battle.in_play(fighter.id)
        if battle.round < self.spec.from_round:
            raise ForbiddenError(f"nobody escapes before round {self.spec.from_round}")
        self._reveal(fighter, battle)
        if why := why_unmet(self.spec, fighter, fighter.side, battle):
            raise ForbiddenError(why)
        self._leave(fighter, self._findings(fighter, battle), battle)
        return True

    def _reveal(self, fighter: PieceState, battle: Battle) -> None:
        """An escape shows that the fighter was one of those secretly picked to carry."""
        if self.spec.carrying and not battle.load_of(fighter):
            secrets = [u.word for u in battle.unknowns if u.bears_on(self.spec.carrying, fighter)]
            for name in secrets[:1]:
                attempt(Event("pick", fighter.id, name=name), battle)

    def follow(self, event: Event, battle: Battle) -> None:
        if event.verb == "move" and not self.spec.optional:
            fighter = battle.things[event.subject]
            if findings := self._way_out(fighter, battle):
                self._leave(fighter, findings, battle)

    def before_scoring(self, battle: Battle) -> None:
        """Point out each fighter that could leave and that no event takes off."""
        listed = {event.subject for event in battle.events if event.verb == "escape"}
        moved = {event.subject for event in battle.events if event.verb == "move"}
        for fighter in battle.live("fighter"):
            may = fighter.id in moved or self.spec.when == "round end"
            with battle.without_prompts():
                findings = self._way_out(fighter, battle) if may else None
            if findings and self.spec.optional and fighter.id not in listed:
                said = f"{fighter.id} may escape, and stays: no event says {{escape: {fighter.id}}}"
                battle.log("event", said, fighter.side, source=Source.MEASURED, findings=findings)

    def _way_out(self, fighter: PieceState, battle: Battle) -> list[Finding] | None:
        """The findings, if they show that the fighter can leave now."""
        if not fighter.in_play or battle.round < self.spec.from_round:
            return None
        findings = (
            None
            if why_unmet(self.spec, fighter, fighter.side, battle)
            else self._findings(fighter, battle)
        )
        return findings if findings and all(finding.ok for finding in findings) else None

    def _findings(self, fighter: PieceState, battle: Battle) -> list[Finding] | None:
        exits = self._exits(battle) if fighter.piece else []
        if exits is None:
            return None
        if self.spec.through and fighter.piece and not exits:
            said = f"no {self.spec.through} is on the {self.spec.route}".replace("-", " ")
            return [Finding(f"through a {self.spec.through}", (fighter.id,), False, said)]
        return battle.measure(joined(self.spec.rules), fighter, battle.scene(fighter.side, exits))

    def _exits(self, battle: Battle) -> list[Piece] | None:
        """The markers whose nearest edge is the route. None if that cannot be known."""
        if not self.spec.through:
            return []
        markers = [thing.piece for thing in battle.live(self.spec.through) if thing.piece]
        if not markers or (self.spec.route and battle.require_if_unknown(self.spec.route)):
            return None
        ground = battle.layout.ground
        route = battle.scene().named(self.spec.route) if self.spec.route else ground.edges

        def away(marker: Piece, edges: tuple[Piece, ...]) -> float:
            return min(take_reading(marker, edge, ground).inches for edge in edges)

        return [m for m in markers if route and at_most(away(m, route), away(m, ground.edges))]

    def _check_arrival(self, fighter: PieceState, event: Event, battle: Battle) -> None:
        with battle.without_prompts():
            exits = self._exits(battle)
        if exits and event.at:
            piece = fighter.standing_at(event.at, battle.game, event.facing)
            scene = battle.scene(it=exits)
            raise_if_broken(findings_for(joined(self.spec.arrivals), piece, scene))

    def _leave(self, fighter: PieceState, findings: list[Finding] | None, battle: Battle) -> None:
        source, load = raise_if_broken(findings), battle.load_of(fighter)
        for thing in (fighter, *load):
            battle.leave(thing, Status.ESCAPED)
            thing.source, thing.findings = source, tuple(findings or ())
        said = f"{fighter.id} escapes" + (f" with {listing(t.id for t in load)}" if load else "")
        battle.log("event", said, fighter.side, source=source, findings=findings)

    def prompts(self, battle: Battle) -> Iterator[Prompt]:
        if battle.round >= self.spec.from_round:
            band = [
                f for f in battle.live("fighter") if not why_unmet(self.spec, f, f.side, battle)
            ]
            who = choice("escape", "Fighter", (fighter.id for fighter in band))
            sides = listing(dict.fromkeys(fighter.side or "" for fighter in band), "or")
            yield Prompt(f"a fighter of {sides} escapes", battle.round, "action", fields=(who,))

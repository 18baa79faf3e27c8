"""Fighters that leave the table by a way out."""

from collections.abc import Iterator

from geometry import at_most
from scenarios.board import Finding, Piece, take_reading
from scenarios.model import Event
from scenarios.model.scoring.mechanisms import EscapeSpec
from scenarios.referee.actions import attempt
from scenarios.referee.battle import Battle, Mechanism
from scenarios.referee.ledger import ForbiddenError, Prompt, Source, choice, raise_if_broken
from scenarios.referee.measuring import View, leave, require
from scenarios.referee.selecting import fits, of_a_side, why_unfit
from scenarios.referee.state import IT, Match, PieceState, Status
from scenarios.referee.unknowns import NO, Question, any_of, maybe
from scenarios.rules import findings_for, joined
from scenarios.text import display_name, listing


class Escape(Mechanism[EscapeSpec]):
    def timing(self, event: Event, battle: Battle) -> str | None:
        return "round end" if event.verb == "escape" and self.spec.when == "round end" else None

    def take(self, event: Event, battle: Battle) -> bool:
        if event.verb == "arrive" and event.at and self.spec.arrivals:
            self._check_arrival(battle.in_play(event.subject), event, battle)
        fighter = battle.things.get(event.subject) if event.verb == "escape" else None
        if not fighter or not of_a_side(self.spec, fighter, fighter.side, battle):
            return False
        if fighter.status is Status.ESCAPED:
            return True
        battle.in_play(fighter.id)
        if battle.round < self.spec.from_round:
            raise ForbiddenError(f"nobody escapes before round {self.spec.from_round}")
        self._reveal(fighter, battle)
        if why := why_unfit(self.spec, fighter, fighter.side, battle):
            raise ForbiddenError(why)
        self._leave(fighter, self._match(fighter, battle), battle)
        return True

    def _reveal(self, fighter: PieceState, battle: Battle) -> None:
        """An escape shows that the fighter was one of those secretly picked to carry."""
        if self.spec.carrying and not battle.load_of(fighter):
            turns = [u for u in battle.open_turns() if u.kind == self.spec.carrying]
            for turn in [turn for turn in turns if fighter in turn.could_be][:1]:
                attempt(Event("pick", fighter.id, name=turn.word), battle)

    def react(self, happening: str, thing: PieceState, battle: Battle) -> None:
        if happening == "move" and not self.spec.optional:
            match = self._way_out(thing, battle)
            if battle.decide(match.truth):
                self._leave(thing, match, battle)

    def open_moment(self, moment: str, battle: Battle) -> None:
        """Point out each fighter that could leave and that no event takes off."""
        if moment != "before scoring" or not (self.spec.optional and battle.tracked):
            return
        listed = {event.subject for event in battle.events if event.verb == "escape"}
        moved = {event.subject for event in battle.events if event.verb == "move"}
        for fighter in battle.live("fighter"):
            if fighter.id in listed or not (fighter.id in moved or self.spec.when == "round end"):
                continue
            truth, findings = self._way_out(fighter, battle)
            if truth.sure and findings:
                said = f"{fighter.id} may escape, and stays: no event says {{escape: {fighter.id}}}"
                battle.log("event", said, fighter.side, source=Source.MEASURED, findings=findings)

    def _way_out(self, fighter: PieceState, battle: Battle) -> Match:
        """Whether the fighter can leave now."""
        if not fighter.in_play or battle.round < self.spec.from_round:
            return Match(NO, [])
        return self._match(fighter, battle, to_the_end=False)

    def _match(self, fighter: PieceState, battle: Battle, to_the_end: bool = True) -> Match:
        if not self.spec.through:
            return fits(self.spec, fighter, View(battle, fighter.side), to_the_end=to_the_end)
        exits, waiting = self._exits(battle)
        views = (View(battle, fighter.side, {IT: each}) for each in exits)
        matches = [fits(self.spec, fighter, view) for view in views]
        if not (matches or waiting):
            said = f"no {self.spec.through} is on the {self.spec.route}"
            rule = f"through a {self.spec.through}"
            return Match(NO, [Finding(rule, (fighter.id,), False, display_name(said))])
        truth = any_of((maybe(*waiting), *(match.truth for match in matches)))
        best = [match for match in matches if match.truth.sure][:1] or matches
        return Match(truth, [] if truth.waits_on else [f for m in best for f in m.findings])

    def _exits(self, battle: Battle) -> tuple[list[PieceState], list[Question]]:
        """The markers whose nearest edge is the route, and what hides any others."""
        markers, ground = battle.live(self.spec.through or ""), battle.layout.ground
        waiting = [marker.doubt.question for marker in markers if marker.doubt]
        if unpicked := battle.unknowns.get(self.spec.route or ""):
            return [], [*waiting, *(unknown.question for unknown in unpicked)]
        route = battle.initial.table.named(self.spec.route) if self.spec.route else ground.edges

        def away(marker: Piece, edges: tuple[Piece, ...]) -> float:
            return min(take_reading(marker, edge, ground).inches for edge in edges)

        placed = [(marker, marker.piece) for marker in markers if marker.piece and route]
        return [m for m, at in placed if at_most(away(at, route), away(at, ground.edges))], waiting

    def _check_arrival(self, fighter: PieceState, event: Event, battle: Battle) -> None:
        assert event.at
        piece = fighter.standing_at(event.at, battle.game, event.facing)
        for way_out in self._exits(battle)[0]:
            assert way_out.piece
            scene = battle.scene(named={IT: way_out.piece})
            raise_if_broken(findings_for(joined(self.spec.arrivals), piece, scene))

    def _leave(self, fighter: PieceState, match: Match, battle: Battle) -> None:
        source, load = require(match), battle.load_of(fighter)
        for thing in (fighter, *load):
            leave(thing, Status.ESCAPED, battle)
            thing.source, thing.findings = source, tuple(match.findings)
        said = f"{fighter.id} escapes" + (f" with {listing(t.id for t in load)}" if load else "")
        battle.log("event", said, fighter.side, source=source, findings=match.findings)

    def prompts(self, battle: Battle) -> Iterator[Prompt]:
        if battle.round >= self.spec.from_round:
            live = battle.live("fighter")
            band = [f for f in live if not why_unfit(self.spec, f, f.side, battle)]
            who = choice("escape", "Fighter", (fighter.id for fighter in band))
            sides = listing(dict.fromkeys(fighter.side or "" for fighter in band), "or")
            yield Prompt(f"a fighter of {sides} escapes", battle.round, "action", fields=(who,))

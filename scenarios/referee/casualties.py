"""Fighters that leave the table: taken down, by an attack or by the scenario, or escaping."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from geometry.tolerance import at_most, same
from scenarios.files.forms import Phrases, Tags, Word, joined
from scenarios.findings import Finding
from scenarios.measuring import as_counted, take_reading
from scenarios.pieces import Piece
from scenarios.referee.counting import Selection
from scenarios.referee.events import NOBODY, Event
from scenarios.referee.ledger import ForbiddenError, Prompt, Source, choice, insist
from scenarios.referee.mechanism import Mechanism, RoundNumber
from scenarios.referee.things import Status, Thing, Unknown
from scenarios.wording import inches, listing

if TYPE_CHECKING:
    from scenarios.referee.battle import Battle


def take_down(fighter: Thing, battle: "Battle", closest: str | None = None) -> None:
    """Remove the fighter, which drops all that it carries."""
    if battle.scoring.uses("closest"):
        _note_closest(fighter, closest, battle)
    battle.leave(fighter, Status.DOWN)
    for token in battle.load_of(fighter):
        battle.scoring.carrying.let_fall(token, battle)


def _note_closest(fallen: Thing, declared: str | None, battle: "Battle") -> None:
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


def _gap(model: Piece, fallen: Piece, battle: "Battle") -> tuple[float, Finding]:
    reading = take_reading(model, fallen, battle.layout.ground)
    said = f"barricades leave no way from {model.id} to {fallen.id}"
    counted = reading.inches
    if at_most(counted, 1e9):
        counted = as_counted(reading.inches, reading.axis, battle.game)
        said = f"{model.id} of {model.side} is {inches(reading.inches)} from {fallen.id}"
        said += f" ({counted / battle.game.unit:g}U)" if battle.game.rounds_down else ""
    return counted, Finding("the closest model", (model.id, fallen.id), True, said, gap=reading.gap)


class Peril(Selection, Mechanism):
    """The selected fighters are taken down at a round's end, all at one moment."""

    of: Tags = ("fighter",)
    from_round: RoundNumber = 1

    def before_scoring(self, battle: "Battle") -> None:
        if battle.round < self.from_round:
            return
        if words := self.untold(battle):
            anyone = self.model_copy(update={"is_": tuple(w for w in self.is_ if w not in words)})
            if anyone.select(battle, None):
                label = f"which fighters are '{listing(words)}', as a tag or group under fighters"
                battle.need(Prompt(label, battle.round, "declare"))
        for fighter, findings in self.select(battle, None).items():
            take_down(fighter, battle)
            fighter.felled_by = NOBODY
            fighter.source, fighter.findings = Source.MEASURED, tuple(findings)
            where = listing(rule.text for rule in joined(self.rules))
            said = f"{fighter.id} is taken down for ending the round {where}"
            battle.log("event", said, fighter.side, source=Source.MEASURED, findings=findings)


class Escape(Selection, Mechanism):
    """The selected fighters can leave the table, with what they carry."""

    of: Tags = ("fighter",)
    when: Literal["move", "round end"] = "move"
    optional: bool = True  # otherwise a move that keeps the rules is an escape
    from_round: RoundNumber = 1
    through: Word | None = None  # "it" is each marker of this kind on the `route`
    route: Word | None = None  # a picked edge
    arrivals: Phrases = ()  # the rules that reserves keep, to every "it"

    def _is_for(self, fighter: Thing, battle: "Battle") -> bool:
        """Whether it is this way out that the fighter's side would take."""
        roles = [word for word in self.is_ if word in ("attacker", "defender")]
        return all(fighter.side == battle.side_for(role) for role in roles)

    def timing(self, event: Event, battle: "Battle") -> str | None:
        return "round end" if event.verb == "escape" and self.when == "round end" else None

    def take(self, event: Event, battle: "Battle") -> bool:
        if event.verb == "arrive" and event.at and self.arrivals:
            self._check_arrival(battle.in_play(event.subject), event, battle)
        fighter = battle.things.get(event.subject)
        if event.verb != "escape" or not fighter or not self._is_for(fighter, battle):
            return False
        if fighter.status is Status.ESCAPED:
            return True
        battle.in_play(fighter.id)
        if battle.round < self.from_round:
            raise ForbiddenError(f"nobody escapes before round {self.from_round}")
        self._reveal(fighter, battle)
        if why := self.unmet(fighter, fighter.side, battle):
            raise ForbiddenError(why)
        self._leave(fighter, self._findings(fighter, battle), battle)
        return True

    def _reveal(self, fighter: Thing, battle: "Battle") -> None:
        """An escape shows that the fighter was one of those secretly picked to carry."""
        if self.carrying and not battle.load_of(fighter):
            secrets = [u.word for u in battle.unknowns if u.bears_on(self.carrying, fighter)]
            for name in secrets[:1]:
                battle.attempt(Event("pick", fighter.id, name=name))

    def follow(self, event: Event, battle: "Battle") -> None:
        if event.verb == "move" and not self.optional:
            fighter = battle.things[event.subject]
            if findings := self._way_out(fighter, battle):
                self._leave(fighter, findings, battle)

    def before_scoring(self, battle: "Battle") -> None:
        """Point out each fighter that could leave and that no event takes off."""
        listed = {event.subject for event in battle.events if event.verb == "escape"}
        moved = {event.subject for event in battle.events if event.verb == "move"}
        for fighter in battle.live("fighter"):
            may = fighter.id in moved or self.when == "round end"
            with battle.quietly():
                findings = self._way_out(fighter, battle) if may else None
            if findings and self.optional and fighter.id not in listed:
                said = f"{fighter.id} may escape, and stays: no event says {{escape: {fighter.id}}}"
                battle.log("event", said, fighter.side, source=Source.MEASURED, findings=findings)

    def _way_out(self, fighter: Thing, battle: "Battle") -> list[Finding] | None:
        """The findings, if they show that the fighter can leave now."""
        if not fighter.in_play or battle.round < self.from_round:
            return None
        findings = (
            None if self.unmet(fighter, fighter.side, battle) else self._findings(fighter, battle)
        )
        return findings if findings and all(finding.ok for finding in findings) else None

    def _findings(self, fighter: Thing, battle: "Battle") -> list[Finding] | None:
        exits = self._exits(battle) if fighter.piece else []
        if exits is None:
            return None
        if self.through and fighter.piece and not exits:
            said = f"no {self.through} is on the {self.route}".replace("-", " ")
            return [Finding(f"through a {self.through}", (fighter.id,), False, said)]
        return battle.measure(joined(self.rules), fighter, battle.scene(fighter.side, exits))

    def _exits(self, battle: "Battle") -> list[Piece] | None:
        """The markers whose nearest edge is the route. None if that cannot be known."""
        if not self.through:
            return []
        markers = [thing.piece for thing in battle.live(self.through) if thing.piece]
        if not markers or (self.route and battle.consult(self.route)):
            return None
        ground = battle.layout.ground
        route = battle.scene().named(self.route) if self.route else ground.edges

        def away(marker: Piece, edges: tuple[Piece, ...]) -> float:
            return min(take_reading(marker, edge, ground).inches for edge in edges)

        return [m for m in markers if route and at_most(away(m, route), away(m, ground.edges))]

    def _check_arrival(self, fighter: Thing, event: Event, battle: "Battle") -> None:
        with battle.quietly():
            exits = self._exits(battle)
        if exits and event.at:
            piece = fighter.standing_at(event.at, battle.game, event.facing)
            scene = battle.scene(it=exits)
            insist([f for rule in joined(self.arrivals) for f in rule.findings(piece, scene)])

    def _leave(self, fighter: Thing, findings: list[Finding] | None, battle: "Battle") -> None:
        source, load = insist(findings), battle.load_of(fighter)
        for thing in (fighter, *load):
            battle.leave(thing, Status.ESCAPED)
            thing.source, thing.findings = source, tuple(findings or ())
        said = f"{fighter.id} escapes" + (f" with {listing(t.id for t in load)}" if load else "")
        battle.log("event", said, fighter.side, source=source, findings=findings)

    def prompts(self, battle: "Battle") -> Iterator[Prompt]:
        if battle.round >= self.from_round:
            band = [f for f in battle.live("fighter") if not self.unmet(f, f.side, battle)]
            who = choice("escape", "Fighter", (fighter.id for fighter in band))
            sides = listing(dict.fromkeys(fighter.side or "" for fighter in band), "or")
            yield Prompt(f"a fighter of {sides} escapes", battle.round, "action", fields=(who,))

"""Tokens that are picked up, carried and dropped."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from geometry.nearest import distance
from geometry.tolerance import TAPE, at_most
from scenarios.files.forms import Count, Phrases, Tags, joined
from scenarios.findings import Finding
from scenarios.referee.control import insist_on_control
from scenarios.referee.events import NOBODY, Event
from scenarios.referee.ledger import Blank, ForbiddenError, Prompt, Source, choice, insist
from scenarios.referee.mechanism import Mechanism, Role
from scenarios.referee.things import Thing
from scenarios.rules.ranges import Range
from scenarios.rules.rule import radius_of
from scenarios.rules.standing import STANDING
from scenarios.wording import exact_inches, position

if TYPE_CHECKING:
    from scenarios.referee.battle import Battle


class Carrying(Mechanism):
    of: Tags = ()  # the kinds of marker that can be carried
    limit: Count | None = None  # for each fighter
    never: Tags = ()  # fighters that carry none
    barred: Role | None = None  # a side that carries none
    pick_up: Phrases = ()  # for the fighter; "it" is the token
    drop: Phrases = ()  # for the token; "it" is the fighter
    needs_control: bool = False
    drops_no_higher: bool = False
    no_touching: bool = False  # no move ends touching a token

    def take(self, event: Event, battle: "Battle") -> bool:
        if event.verb not in ("pick_up", "drop", "carry"):
            return False
        token = battle.in_play(event.subject)
        if token.kind not in self.of:
            raise ForbiddenError(f"{token.id} is no token that a fighter can carry")
        if event.verb == "pick_up":
            self._pick_up(token, event, battle)
        elif event.verb == "drop":
            self._drop(token, event, battle)
        elif event.by in (None, NOBODY):
            self.let_fall(token, battle)
            battle.log("event", f"nobody carries {token.id}", source=Source.DECLARED)
        else:
            fighter = battle.actor(event.by)
            self.hand(token, fighter, battle)
            token.source = Source.DECLARED
            said = f"{fighter.id} carries {token.id}"
            battle.log("event", said, fighter.side, source=Source.DECLARED)
        return True

    def refusal(self, fighter: Thing, battle: "Battle", token: Thing | None = None) -> str | None:
        """Why the fighter cannot take one more token, or None if it can."""
        if self.barred and fighter.side == battle.side_for(self.barred):
            return f"the {self.barred}'s fighters cannot carry it"
        if word := next(filter(fighter.is_a, self.never), None):
            return f"{fighter.id} is a {word.title()}, and carries nothing"
        load = [other for other in battle.load_of(fighter) if other is not token]
        if self.limit is not None and len(load) >= self.limit:
            return f"{fighter.id} can carry no more than {self.limit}"
        return None

    def hand(self, token: Thing, fighter: Thing, battle: "Battle") -> None:
        if why := self.refusal(fighter, battle, token):
            raise ForbiddenError(why)
        token.carrier, token.piece, token.slack, token.holder = fighter, None, 0.0, None
        token.source, token.findings, token.dropped_by = Source.REPORTED, (), None

    def _pick_up(self, token: Thing, event: Event, battle: "Battle") -> None:
        if token.carrier:
            raise ForbiddenError(f"{token.carrier.id} is carrying {token.id}")
        fighter = battle.actor(event.by)
        stands = fighter.piece
        if event.at and fighter.fighter:
            fighter.piece = fighter.standing_at(event.at, battle.game, event.facing)
        try:
            findings = self._reach(token, fighter, battle)
        finally:
            fighter.piece = stands
        self.hand(token, fighter, battle)
        token.source, token.findings = insist(findings), tuple(findings or ())
        said = f"{fighter.id} picks up {token.id}"
        battle.log("event", said, fighter.side, source=token.source, findings=findings)

    def _reach(self, token: Thing, fighter: Thing, battle: "Battle") -> list[Finding] | None:
        if token.piece is None:
            return None
        findings = battle.measure(joined(self.pick_up), fighter, battle.scene(it=[token.piece]))
        if token.slack and all(self._could_reach(f, token, fighter) for f in findings or ()):
            if self.needs_control and findings is not None:
                _insist_on_no_rival(token, fighter, battle)
            return None
        insist(findings)
        if self.needs_control and findings is not None:
            insist_on_control(token, fighter.side, battle)
        return findings

    def _could_reach(self, finding: Finding, token: Thing, fighter: Thing) -> bool:
        """Whether some spot that the token could have been dropped on is in range."""
        if finding.ok or not (finding.gap and token.piece and fighter.piece):
            return True
        limit = finding.limit or 0.0
        if not self.drops_no_higher:
            return at_most(finding.measured or 0.0, limit + token.slack)
        across = max(0.0, finding.gap.horizontal - token.slack)
        above = max(0.0, fighter.piece.at[2] - token.piece.at[2])
        return at_most(math.hypot(across, above), limit)

    def _drop(self, token: Thing, event: Event, battle: "Battle") -> None:
        fighter = token.carrier or token.dropped_by
        if fighter is None:
            raise ForbiddenError(f"nobody is carrying {token.id}")
        if event.by and event.by not in (fighter.id, fighter.side):
            raise ForbiddenError(f"it is {fighter.id} that has {token.id}")
        if event.at is None:
            self.let_fall(token, battle)
            battle.log("event", f"{fighter.id} drops {token.id}", fighter.side)
            return
        piece = token.standing_at(event.at, battle.game)
        anchor = fighter.piece if token.carrier else token.dropped_from
        scene = replace(battle.scene(it=filter(None, [anchor])), placing=True)
        rules = (*joined(self.drop), STANDING) if anchor else (STANDING,)
        findings = [finding for rule in rules for finding in rule.findings(piece, scene)]
        if anchor and self.drops_no_higher and not at_most(event.at[2], anchor.at[2] + TAPE):
            rise = exact_inches(event.at[2] - anchor.at[2])
            said = f"{token.id} would be {rise} higher than {fighter.id}"
            findings.append(Finding("no higher than the fighter", (token.id,), False, said))
        insist(findings)
        source = Source.MEASURED if anchor else Source.DECLARED
        token.carrier, token.dropped_by, token.piece, token.slack = None, None, piece, 0.0
        said = f"{fighter.id} drops {token.id} at {position(event.at)}"
        battle.log("event", said, fighter.side, source=source, findings=findings)

    def let_fall(self, token: Thing, battle: "Battle") -> None:
        """Drop it where its carrier stands, until a ``drop`` says just where it lies."""
        fighter = token.carrier
        if fighter is None:
            return
        token.carrier, token.left_in = None, battle.round
        token.dropped_by, token.dropped_from = fighter, fighter.piece
        if fighter.piece:
            token.piece = token.standing_at(fighter.piece.at, battle.game)
            ranges = [rule for rule in joined(self.drop) if isinstance(rule, Range)]
            reach = max((rule.limit(token.piece, battle.scene()) for rule in ranges), default=0.0)
            token.slack = radius_of(fighter.piece.extent) + max(reach, battle.game.unit)

    def follow(self, event: Event, battle: "Battle") -> None:
        """Report a move that ends touching a token. The fighter is where the players say it is."""
        mover = battle.things[event.subject] if event.verb == "move" else None
        if not (self.no_touching and mover and mover.piece):
            return
        lifted = {e.subject for e in battle.events if e.verb == "pick_up" and e.by == mover.id}
        for token in (token for kind in self.of for token in battle.live(kind)):
            if token.piece and not token.slack and token.id not in lifted:
                level = at_most(abs(token.piece.at[2] - mover.piece.at[2]), TAPE)
                if level and at_most(distance(mover.piece.extent, token.piece.extent), 0.0):
                    said = f"{mover.id} ends its move touching {token.id}, as no fighter may"
                    battle.log(
                        "forbidden", said, mover.side, source=Source.MEASURED, ruling="token-size"
                    )

    def prompts(self, battle: "Battle") -> Iterator[Prompt]:
        tokens = [token for kind in self.of for token in battle.live(kind)]
        lying = [token.id for token in tokens if not token.carrier]
        held = [token.id for token in tokens if token.carrier or token.dropped_by]
        able = [f.id for f in battle.live("fighter") if not self.refusal(f, battle)]
        barred = self.barred and battle.side_for(self.barred)
        able = able or [side for side in battle.playing if side != barred]
        where = Blank("at", "Where", "position", optional=True)
        lift = choice("pick_up", "Token", lying), choice("by", "Fighter", able)
        yield Prompt("pick up a token", battle.round, "action", fields=lift)
        drop = choice("drop", "Token", held), where
        yield Prompt("drop a token", battle.round, "action", fields=drop)
        carry = (
            choice("carry", "Token", (t.id for t in tokens)),
            choice("by", "By", [*able, NOBODY]),
        )
        yield Prompt("say who carries a token", battle.round, "declare", fields=carry)


def _insist_on_no_rival(token: Thing, fighter: Thing, battle: "Battle") -> None:
    """A token with no exact spot is contested by the enemies near where its carrier stood."""
    try:
        insist_on_control(token, fighter.side, battle)
    except ForbiddenError as error:
        rivals = any(f.ok and battle.are_enemies(f.subjects[0], fighter) for f in error.findings)
        if rivals or token.id in battle.declared_control:
            hint = f"; if it fell elsewhere, say where with {{drop: {token.id}, at: [X, Y]}}"
            raise ForbiddenError(f"{error}{hint * rivals}", error.findings) from None

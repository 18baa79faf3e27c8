"""Tokens that are picked up, carried and dropped."""

import math
from collections.abc import Iterator
from dataclasses import replace

from geometry import TAPE, at_most, distance
from scenarios.board import Finding
from scenarios.model import NOBODY, Event
from scenarios.model.scoring.mechanisms import CarryingSpec
from scenarios.referee.battle import Battle, Mechanism, announce
from scenarios.referee.control import require_control
from scenarios.referee.declarations import naming
from scenarios.referee.ledger import (
    ForbiddenError,
    Prompt,
    PromptField,
    Source,
    choice,
    raise_if_broken,
)
from scenarios.referee.measuring import View, doubt_about, require
from scenarios.referee.placing import stand_near
from scenarios.referee.positions import undropped
from scenarios.referee.state import IT, Doubt, Match, PieceState
from scenarios.referee.unknowns import maybe
from scenarios.rules import STANDING, findings_for, joined
from scenarios.text import exact_inches, position


class Carrying(Mechanism[CarryingSpec]):
    def take(self, event: Event, battle: Battle) -> bool:
        if event.verb not in ("pick_up", "drop", "carry"):
            return False
        token = battle.in_play(event.subject)
        if token.kind not in self.spec.of:
            raise ForbiddenError(f"{token.id} is no token that a fighter can carry")
        if event.verb == "pick_up":
            self._pick_up(token, event, battle)
        elif event.verb == "drop":
            self._drop(token, event, battle)
        else:
            with naming(token, battle):
                self._say_who_carries(token, event, battle)
        return True

    def _say_who_carries(self, token: PieceState, event: Event, battle: Battle) -> None:
        fighter = None if event.by in (None, NOBODY) else battle.actor(event.by)
        if fighter and (why := cannot_carry(fighter, battle, token)):
            raise ForbiddenError(why)
        before = token.carrier
        same = before and fighter and event.by in (before.id, before.side)
        # Within one round, a second report only corrects the first.
        if before and not same:
            let_fall(token, battle, is_a_drop=token.carried_since < battle.round)
        if fighter and not same:
            hand_over(token, fighter, battle)
        token.source, token.told = Source.DECLARED, True
        said = f"{token.carrier.id if token.carrier else NOBODY} carries {token.id}"
        battle.log("event", said, battle.side_of(event.by), source=Source.DECLARED)

    def _pick_up(self, token: PieceState, event: Event, battle: Battle) -> None:
        if token.carrier:
            raise ForbiddenError(f"{token.carrier.id} is carrying {token.id}")
        fighter = battle.actor(event.by)
        stands = fighter.piece, fighter.doubt
        if event.at and fighter.fighter:
            fighter.stand(fighter.standing_at(event.at, battle.game, event.facing))
        try:
            match = self._reach(token, fighter, battle)
        finally:
            fighter.stand(*stands)
        hand_over(token, fighter, battle)
        token.source, token.findings = require(match), tuple(match.findings)
        said = f"{fighter.id} picks up {token.id}"
        battle.log("event", said, fighter.side, source=token.source, findings=token.findings)

    def _reach(self, token: PieceState, fighter: PieceState, battle: Battle) -> Match:
        rules, doubt = joined(self.spec.pick_up), token.doubt
        dropped = doubt is not None and token.piece is not None
        if dropped:  # it is measured from where its carrier stood, and then given the benefit
            token.doubt = None
        try:
            match = View(battle, named={IT: token}).measure(rules, fighter)
            near = all(self._could_reach(f, doubt, fighter) for f in match.findings)
            if doubt and dropped and near:
                if self.spec.needs_control and match.findings:
                    _require_no_rival(token, fighter, battle)
                return Match(maybe(doubt.question), [])
            require(match)
            if self.spec.needs_control and not match.truth.waits_on:
                require_control(token, fighter.side, battle)
            return match
        finally:
            token.doubt = doubt

    def _could_reach(self, finding: Finding, doubt: Doubt | None, fighter: PieceState) -> bool:
        """Whether some spot that the token could have been dropped on is in range."""
        if finding.ok or not (finding.gap and doubt and doubt.near and fighter.piece):
            return True
        limit = finding.limit or 0.0
        if not self.spec.drops_no_higher:
            return at_most(finding.measured or 0.0, limit + doubt.slack)
        across = max(0.0, finding.gap.horizontal - doubt.slack)
        above = max(0.0, fighter.piece.at[2] - doubt.near.at[2])
        return at_most(math.hypot(across, above), limit)

    def _drop(self, token: PieceState, event: Event, battle: Battle) -> None:
        fighter = token.carrier or token.dropped_by
        if fighter is None:
            raise ForbiddenError(f"nobody is carrying {token.id}")
        if event.by and event.by not in (fighter.id, fighter.side):
            raise ForbiddenError(f"it is {fighter.id} that has {token.id}")
        if token.carrier and not token.droppable and not fighter.is_stand_in:
            raise ForbiddenError(f"{fighter.id} cannot put {token.id} down")
        if event.at is None:
            battle.log("event", f"{fighter.id} drops {token.id}", fighter.side)
            let_fall(token, battle)
            return
        piece = token.standing_at(event.at, battle.game)
        anchor = token.dropped_from
        if token.carrier:
            anchor = None if doubt_about(fighter, battle) else fighter.piece
        scene = replace(battle.scene(named={IT: anchor} if anchor else {}), placing=True)
        rules = (*joined(self.spec.drop), STANDING) if anchor else (STANDING,)
        findings = findings_for(rules, piece, scene)
        if anchor and self.spec.drops_no_higher and not at_most(event.at[2], anchor.at[2] + TAPE):
            rise = exact_inches(event.at[2] - anchor.at[2])
            said = f"{token.id} would be {rise} higher than {fighter.id}"
            findings.append(Finding("no higher than the fighter", (token.id,), False, said))
        raise_if_broken(findings)
        source = Source.MEASURED if anchor else Source.DECLARED
        said = f"{fighter.id} drops {token.id} at {position(event.at)}"
        battle.log("event", said, fighter.side, source=source, findings=findings)
        let_fall(token, battle)
        token.dropped_by = None
        token.stand(piece)

    def follow(self, event: Event, battle: Battle) -> None:
        """Report a move that ends touching a token. The fighter is where the players say it is."""
        mover = battle.things[event.subject] if event.verb == "move" else None
        if not (self.spec.no_touching and mover and mover.piece):
            return
        for token in (token for kind in self.spec.of for token in battle.live(kind)):
            if not token.piece or token.doubt:
                continue
            level = at_most(abs(token.piece.at[2] - mover.piece.at[2]), TAPE)
            if level and at_most(distance(mover.piece.extent, token.piece.extent), 0.0):
                lifted = ("pick_up", token.id, mover.id)
                if all((e.verb, e.subject, e.by) != lifted for e in battle.events):
                    said = f"{mover.id} ends its move touching {token.id}, as no fighter may"
                    ruling = None if battle.game.states_marker_size(token.kind) else "token-size"
                    battle.log("forbidden", said, mover.side, source=Source.MEASURED, ruling=ruling)

    def prompts(self, battle: Battle) -> Iterator[Prompt]:
        tokens = [token for kind in self.spec.of for token in battle.live(kind)]
        lying = [token.id for token in tokens if not token.carrier]
        held = [t.id for t in tokens if (t.carrier and t.droppable) or t.dropped_by]
        able = [f.id for f in battle.live("fighter") if not cannot_carry(f, battle)]
        barred = self.spec.barred and battle.side_for(self.spec.barred)
        able = able or [side for side in battle.playing if side != barred]
        where = PromptField("at", "Where", "position", optional=True)
        lift = choice("pick_up", "Token", lying), choice("by", "Fighter", able)
        yield Prompt("pick up a token", battle.round, "action", fields=lift)
        drop = choice("drop", "Token", held), where
        yield Prompt("drop a token", battle.round, "action", fields=drop)
        carry = (
            choice("carry", "Token", (t.id for t in tokens)),
            choice("by", "By", [*able, NOBODY]),
        )
        label = "say who carries a token"
        yield Prompt(label, battle.round, "declare", {}, carry, False, "until changed", "replaces")


def cannot_carry(
    fighter: PieceState, battle: Battle, token: PieceState | None = None
) -> str | None:
    """Why the fighter cannot take one more token, or None if it can."""
    carrying = battle.scoring.carrying
    if carrying.barred and fighter.side == battle.side_for(carrying.barred):
        return f"the {carrying.barred}'s fighters cannot carry it"
    if word := next(filter(fighter.is_a, carrying.never), None):
        return f"{fighter.id} is a {word.title()}, and carries nothing"
    load = [other for other in battle.load_of(fighter) if other is not token]
    if carrying.limit is not None and len(load) >= carrying.limit:
        return f"{fighter.id} can carry no more than {carrying.limit}"
    return None


def hand_over(token: PieceState, fighter: PieceState, battle: Battle) -> None:
    if why := cannot_carry(fighter, battle, token):
        raise ForbiddenError(why)
    if fighter.is_stand_in and fighter not in battle.stand_ins:
        battle.stand_ins.append(fighter)
    token.stand(None)
    token.carrier, token.carried_since, token.held = fighter, battle.round, {}
    token.source, token.findings, token.dropped_by = Source.REPORTED, (), None


def let_fall(token: PieceState, battle: Battle, is_a_drop: bool = True) -> None:
    """Drop it where its carrier stands, until a ``drop`` says just where it lies."""
    fighter = token.carrier
    if fighter is None:
        return
    anchor = None if doubt_about(fighter, battle) else fighter.piece
    token.carrier, token.droppable, token.left_in = None, True, battle.round
    token.dropped_by, token.dropped_from = fighter, anchor
    question = undropped(token, battle.round)
    token.stand(None, Doubt(question))
    if anchor:
        stand_near(anchor, token, joined(battle.scoring.carrying.drop), question, battle)
    if is_a_drop:
        announce("drop", token, battle)


def _require_no_rival(token: PieceState, fighter: PieceState, battle: Battle) -> None:
    """A token with no exact spot is contested by the enemies near where its carrier stood."""
    try:
        require_control(token, fighter.side, battle)
    except ForbiddenError as error:
        near = (battle.things.get(f.subjects[0]) for f in error.findings if f.ok)
        rivals = any(other and other.side != fighter.side for other in near)
        if rivals or token.id in battle.declared_control:
            hint = f"; if it fell elsewhere, say where with {{drop: {token.id}, at: [X, Y]}}"
            raise ForbiddenError(f"{error}{hint if rivals else ''}", error.findings) from None

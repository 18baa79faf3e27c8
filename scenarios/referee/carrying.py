"""Tokens that are picked up, carried and dropped."""

import math
from collections.abc import Iterator
from dataclasses import replace

from geometry import TAPE, at_most, distance, radius_of
from scenarios.board import Finding
from scenarios.model import NOBODY, Event
from scenarios.model.scoring.mechanisms import CarryingSpec
from scenarios.referee.battle import Battle, Mechanism
from scenarios.referee.control import require_control
from scenarios.referee.ledger import (
    ForbiddenError,
    Prompt,
    PromptField,
    Source,
    choice,
    raise_if_broken,
)
from scenarios.referee.state import PieceState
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
        elif event.by in (None, NOBODY):
            let_fall(token, battle)
            battle.log("event", f"nobody carries {token.id}", source=Source.DECLARED)
        else:
            fighter = battle.actor(event.by)
            hand_over(token, fighter, battle)
            token.source = Source.DECLARED
            said = f"{fighter.id} carries {token.id}"
            battle.log("event", said, fighter.side, source=Source.DECLARED)
        return True

    def _pick_up(self, token: PieceState, event: Event, battle: Battle) -> None:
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
        hand_over(token, fighter, battle)
        token.source, token.findings = raise_if_broken(findings), tuple(findings or ())
        said = f"{fighter.id} picks up {token.id}"
        battle.log("event", said, fighter.side, source=token.source, findings=findings)

    def _reach(
        self, token: PieceState, fighter: PieceState, battle: Battle
    ) -> list[Finding] | None:
        if token.piece is None:
            return None
        findings = battle.measure(
            joined(self.spec.pick_up), fighter, battle.scene(it=[token.piece])
        )
        if token.slack and all(self._could_reach(f, token, fighter) for f in findings or ()):
            if self.spec.needs_control and findings is not None:
                _require_no_rival(token, fighter, battle)
            return None
        raise_if_broken(findings)
        if self.spec.needs_control and findings is not None:
            require_control(token, fighter.side, battle)
        return findings

    def _could_reach(self, finding: Finding, token: PieceState, fighter: PieceState) -> bool:
        """Whether some spot that the token could have been dropped on is in range."""
        if finding.ok or not (finding.gap and token.piece and fighter.piece):
            return True
        limit = finding.limit or 0.0
        if not self.spec.drops_no_higher:
            return at_most(finding.measured or 0.0, limit + token.slack)
        across = max(0.0, finding.gap.horizontal - token.slack)
        above = max(0.0, fighter.piece.at[2] - token.piece.at[2])
        return at_most(math.hypot(across, above), limit)

    def _drop(self, token: PieceState, event: Event, battle: Battle) -> None:
        fighter = token.carrier or token.dropped_by
        if fighter is None:
            raise ForbiddenError(f"nobody is carrying {token.id}")
        if event.by and event.by not in (fighter.id, fighter.side):
            raise ForbiddenError(f"it is {fighter.id} that has {token.id}")
        if event.at is None:
            let_fall(token, battle)
            battle.log("event", f"{fighter.id} drops {token.id}", fighter.side)
            return
        piece = token.standing_at(event.at, battle.game)
        anchor = fighter.piece if token.carrier else token.dropped_from
        scene = replace(battle.scene(it=filter(None, [anchor])), placing=True)
        rules = (*joined(self.spec.drop), STANDING) if anchor else (STANDING,)
        findings = findings_for(rules, piece, scene)
        if anchor and self.spec.drops_no_higher and not at_most(event.at[2], anchor.at[2] + TAPE):
            rise = exact_inches(event.at[2] - anchor.at[2])
            said = f"{token.id} would be {rise} higher than {fighter.id}"
            findings.append(Finding("no higher than the fighter", (token.id,), False, said))
        raise_if_broken(findings)
        source = Source.MEASURED if anchor else Source.DECLARED
        token.carrier, token.dropped_by, token.piece, token.slack = None, None, piece, 0.0
        said = f"{fighter.id} drops {token.id} at {position(event.at)}"
        battle.log("event", said, fighter.side, source=source, findings=findings)

    def follow(self, event: Event, battle: Battle) -> None:
        """Report a move that ends touching a token. The fighter is where the players say it is."""
        mover = battle.things[event.subject] if event.verb == "move" else None
        if not (self.spec.no_touching and mover and mover.piece):
            return
        lifted = {e.subject for e in battle.events if e.verb == "pick_up" and e.by == mover.id}
        for token in (token for kind in self.spec.of for token in battle.live(kind)):
            if token.piece and not token.slack and token.id not in lifted:
                level = at_most(abs(token.piece.at[2] - mover.piece.at[2]), TAPE)
                if level and at_most(distance(mover.piece.extent, token.piece.extent), 0.0):
                    said = f"{mover.id} ends its move touching {token.id}, as no fighter may"
                    battle.log(
                        "forbidden", said, mover.side, source=Source.MEASURED, ruling="token-size"
                    )

    def prompts(self, battle: Battle) -> Iterator[Prompt]:
        tokens = [token for kind in self.spec.of for token in battle.live(kind)]
        lying = [token.id for token in tokens if not token.carrier]
        held = [token.id for token in tokens if token.carrier or token.dropped_by]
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
        yield Prompt("say who carries a token", battle.round, "declare", fields=carry)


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
    token.carrier, token.piece, token.slack, token.holder = fighter, None, 0.0, None
    token.source, token.findings, token.dropped_by = Source.REPORTED, (), None


def let_fall(token: PieceState, battle: Battle) -> None:
    """Drop it where its carrier stands, until a ``drop`` says just where it lies."""
    fighter = token.carrier
    if fighter is None:
        return
    token.carrier, token.left_in = None, battle.round
    token.dropped_by, token.dropped_from = fighter, fighter.piece
    if fighter.piece:
        token.piece = token.standing_at(fighter.piece.at, battle.game)
        rules, scene = joined(battle.scoring.carrying.drop), battle.scene()
        limits = (rule.limit_to(fighter.piece, token.piece, scene) for rule in rules)
        reach = max((limit.inches for limit in limits if limit), default=0.0)
        token.slack = radius_of(fighter.piece.extent) + max(reach, battle.game.unit)


def _require_no_rival(token: PieceState, fighter: PieceState, battle: Battle) -> None:
    """A token with no exact spot is contested by the enemies near where its carrier stood."""
    try:
        require_control(token, fighter.side, battle)
    except ForbiddenError as error:
        rivals = any(f.ok and battle.are_enemies(f.subjects[0], fighter) for f in error.findings)
        if rivals or token.id in battle.declared_control:
            hint = f"; if it fell elsewhere, say where with {{drop: {token.id}, at: [X, Y]}}"
            raise ForbiddenError(f"{error}{hint if rivals else ''}", error.findings) from None

"""What players pick as the battle goes on: a fighter to mark, a marker to wake or remove."""

from dataclasses import replace

from scenarios.model import Event
from scenarios.model.scoring.fields import IN_TURN
from scenarios.model.scoring.selections import CONTROL_WORDS
from scenarios.referee.actions import attempt
from scenarios.referee.battle import Battle
from scenarios.referee.carrying import hand_over
from scenarios.referee.conditions import players_meant
from scenarios.referee.doers import deed_of
from scenarios.referee.ledger import ForbiddenError
from scenarios.referee.measuring import View, leave, require
from scenarios.referee.pick_turns import UNGROUPED, PickTurns, group_name, is_in
from scenarios.referee.placing import create
from scenarios.referee.selecting import candidates_of, fits, why_unfit
from scenarios.referee.state import Match, PendingPlacement, PieceState, Status, Unknown, new_marker
from scenarios.referee.unknowns import NO, YES, Question, any_of
from scenarios.rules import joined
from scenarios.text import display_name, listing


class Picking(PickTurns):
    def timing(self, event: Event, battle: Battle) -> str | None:
        return self.spec.when if self.is_mine(event) else None

    def take(self, event: Event, battle: Battle) -> bool:
        if not self.is_mine(event):
            return False
        if not self.turns(battle):
            return self._join_in(event, battle)
        side = battle.side_of(event.by)
        if self.how == IN_TURN and not self.has_begun and battle.roll_off:
            if side not in (None, battle.roll_off):
                raise ForbiddenError(f"{battle.roll_off} won the roll-off, and picks first")
            side = battle.roll_off
        chances = [
            (turn, each)
            for turn in self.turns(battle)
            for each in self.may_pick(turn.side, battle)
            if side in (None, each)
        ]
        if not chances:
            raise ForbiddenError(f"that pick is not {side or 'anyone'}'s to make")
        tried = [
            (turn, each, *self._try(event.subject, turn, each, battle)) for turn, each in chances
        ]
        allowed = [(turn, each, things) for turn, each, things, why in tried if not why]
        if not allowed:
            raise ForbiddenError(tried[0][3] or "")
        turn, picker, things = allowed[0]
        sides = {each for other, each, _ in allowed if other is turn}
        self._make(event, turn, picker, things, len(sides) == 1, battle)
        return True

    def _join_in(self, event: Event, battle: Battle) -> bool:
        """Another fighter can take over what one was doing, though the round's turn is spent."""
        thing = battle.things.get(event.subject)
        deeds = battle.upkeep.get((self.spec.name, thing)) if thing else None
        if not deeds or battle.side_of(event.by) != battle.side_of(deeds[0].event.by):
            return False
        deeds.append(deed_of(event, f"{self.spec.verb or 'pick'}s {event.subject}", None, battle))
        return True

    def _try(
        self, name: str, turn: Unknown, side: str, battle: Battle
    ) -> tuple[list[PieceState], str | None]:
        """The thing of that name or a group's fighters, and why that side cannot pick it."""
        candidates = candidates_of(self.spec, battle)
        if self.spec.group:
            group = battle.game.group_id(name)
            band = [thing for thing in candidates if group_name(thing, battle) == group]
            found = [t for t in band if not why_unfit(self.spec, t, side, battle, ("deployed",))]
            found.sort(key=lambda thing: not (thing.piece or thing.doubt))
        else:
            found = [battle.in_play(name)] if battle.in_play(name) in candidates else []
        if not found and not (self.spec.group and self._ungrouped(side, battle)):
            what = display_name(listing(self.spec.of, "or"))
            return [], f"{name} is not one of the {what} to pick"
        if not found:
            return [], None
        if not is_in(turn.group, found[0], battle):
            return [], f"no more can be picked from the group of {name}"
        untold = () if battle.tracked or found[0].told else CONTROL_WORDS
        counted_only = any(
            battle.scoring.counts[n].is_of_control
            for n, _ in battle.declared
            if n in battle.scoring.counts
        )
        return found, self.refusal(found[0], side, battle, untold if counted_only else ())

    def _make(
        self,
        event: Event,
        turn: Unknown,
        side: str,
        things: list[PieceState],
        is_sure: bool,
        battle: Battle,
    ) -> None:
        match = self._measured(things[0], side, battle) if things else Match(YES, [])
        source = require(match)
        battle.unknowns[self.spec.name].remove(turn)
        picker = side if is_sure else None
        self.last_picker, self.has_begun = picker, True
        if self.spec.group and event.subject != UNGROUPED:
            for fighter, question in self._ungrouped(side, battle).items():
                self._leave_open(fighter, (question,), battle)
        for thing in things:
            battle.mark(self.spec.name, thing)
            if self.spec.ends_with_fighter:
                done = event if event.by else replace(event, by=side)
                deed = deed_of(done, f"{self.spec.verb or 'pick'}s {thing.id}", None, battle)
                battle.upkeep.setdefault((self.spec.name, thing), []).append(deed)
        how = "picked as one of the " if self.spec.count > 1 else "picked as "
        said = f"{event.subject} is {'' if self.spec.verb else how}{display_name(self.spec.name)}"
        said += f" by {picker}" if picker else ""
        battle.log("event", said, picker, source=source, findings=match.findings)
        if things and (self.spec.measures or self.spec.removes):
            things[0].source, things[0].findings = source, tuple(match.findings)
        if things:
            self._follow_up(things, side, battle)

    def _measured(self, thing: PieceState, side: str, battle: Battle) -> Match:
        return fits(self.spec, thing, View(battle, side), ignoring=self.spec.words)

    def _ungrouped(self, side: str, battle: Battle) -> dict[PieceState, Question]:
        """The fighters that could be in any group, for all that the layout says."""
        groups = {f: battle.group_of(f) for f in self.pickable(side, battle, loosely=True)}
        return {f: group for f, group in groups.items() if isinstance(group, Question)}

    def _follow_up(self, things: list[PieceState], side: str, battle: Battle) -> None:
        picked = things[0]
        if self.spec.removes or self.spec.sits_out:
            for thing in things:
                leave(thing, Status.REMOVED, battle)
        if self.spec.gives:
            token = create(new_marker(self.spec.gives), battle)
            hand_over(token, picked, battle)
            battle.log("event", f"{picked.id} carries {token.id}", picked.side)
        if self.spec.group and self.spec.rest_sit_out:
            for fighter in battle.band(picked.side):
                unsure = picked.group and group_name(fighter, battle) == UNGROUPED
                if fighter.in_play and fighter not in things and not unsure:
                    leave(fighter, Status.REMOVED, battle)
        if self.spec.place:
            band = [f for f in battle.band(side) if f.in_play]
            seen = battle.tracked and any(f.piece for f in band) and not any(f.doubt for f in band)
            rules = joined(self.spec.place) if seen else ()
            battle.pending.append(PendingPlacement(picked, battle.round, rules, side, {}, seen))

    def close_moment(self, moment: str, battle: Battle) -> None:
        own = "before scoring" if self.spec.when == "any time" else self.spec.when
        if moment == own:
            for turn in self.turns(battle):
                self._settle(turn, battle)
        if moment == "round end" and self.spec.when != "setup":
            # One that nobody made stays open for as long as it could matter.
            for turn in self.turns(battle):
                battle.unreported += [turn.prompt] if turn.prompt.required else []
                if self.spec.optional or self.spec.lapses or self.spec.removes:
                    battle.unknowns[self.spec.name].remove(turn)

    def _settle(self, turn: Unknown, battle: Battle) -> None:
        """Drop a turn that cannot be taken, and take one as it is supposed to have been."""
        if turn not in battle.unknowns[self.spec.name]:
            return
        meant = any_of(players_meant(self.spec.by, battle, self.spec.if_level).values())
        sides = self.may_pick(turn.side, battle)
        able = [
            thing
            for thing in self.pickable(turn.side, battle)
            if thing in turn.could_be
            if any(self._measured(thing, side, battle).truth.possible for side in sides)
        ]
        options = [name for name in self.names(able, battle) if name in turn.question.options]
        # A setup in which nobody stands as its pick requires is wrongly told, and not let off.
        misplaced = self.spec.when == "setup" and self.spec.measures and turn.prompt.required
        if meant == NO or (turn.could_be and not able and not misplaced):
            battle.unknowns[self.spec.name].remove(turn)
            return
        if not turn.prompt.required:
            return
        turn.question = replace(turn.question, options=tuple(options))
        answer = battle.answers.get(turn.question.key)
        if self.spec.removes and self.spec.needed:
            answer = battle.choose(turn.question)
        if answer and (self.how not in ("most", "fewest") or battle.decide(meant)):
            attempt(Event("pick", answer, by=turn.side, name=self.spec.name), battle)

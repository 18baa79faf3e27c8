"""An action of the scenario's own: who may take it, on what, and how often."""

from collections.abc import Iterator

from scenarios.model import VERBS, Event
from scenarios.model.scoring.selections import CONTROL_WORDS, Selection
from scenarios.model.scoring.triggers import TIMES
from scenarios.referee.battle import Battle
from scenarios.referee.conditions import conditions_met, players_meant
from scenarios.referee.control import require_control
from scenarios.referee.effects import Firing
from scenarios.referee.ledger import (
    ForbiddenError,
    Lack,
    Prompt,
    choice,
    die,
    face_rolled,
    weightiest,
)
from scenarios.referee.measuring import View, require
from scenarios.referee.selecting import candidates_of, fits, why_unfit
from scenarios.referee.state import ACTOR, IT, PieceState
from scenarios.referee.triggers import Trigger
from scenarios.referee.unknowns import Question
from scenarios.text import counted, display_name, listing, numbered


class Action(Trigger):
    def timing(self, event: Event, battle: Battle) -> str | None:
        if event.as_action[0] == self.spec.action and self.spec.when in TIMES:
            return self.spec.when
        return super().timing(event, battle)

    def take(self, event: Event, battle: Battle) -> bool:
        name, target = event.as_action
        if name != self.spec.action:
            return super().take(event, battle)
        if not battle.side_of(event.by):
            raise ForbiddenError("say with 'by' which fighter or side does it")
        fighter = battle.actor(event.by)
        it = self._target(target, battle)
        self._require_the_chance(fighter, it, battle)
        firing = self._firing(fighter, it, battle)
        firing.new_id = event.name
        roll = self._roll(event, firing, battle)
        said = firing.why
        if roll is not None:
            bonus = self.bonus(roll, firing, battle)
            said += f", and rolls {roll}" + (f" + {bonus}" if bonus else "")
            roll += bonus
            said += "" if self.line_for(roll, battle) else ": nothing comes of it"
        battle.log("event", said, fighter.side, source=firing.source, findings=firing.findings)
        self.fire(firing, battle, roll, self._test(event, firing, battle))
        return True

    def _target(self, name: str | None, battle: Battle) -> PieceState | None:
        at = self.spec.at
        if at is None:
            if name:
                raise ForbiddenError(f"{self.spec.title} has no target")
            return None
        what = display_name(listing(at.of, "or"))
        if name is None:
            raise ForbiddenError(f"say with 'target' which of the {what} it is")
        if (it := battle.in_play(name)) not in candidates_of(at, battle):
            raise ForbiddenError(f"{name} is not one of the {what}")
        return it

    def _require_the_chance(
        self, fighter: PieceState, it: PieceState | None, battle: Battle
    ) -> None:
        spec, side = self.spec, fighter.side
        if self.is_over(battle):
            raise ForbiddenError(f"there can be no more of {spec.title}")
        if not spec.applies_in(battle.round):
            when = (
                f"in {numbered('round', spec.rounds)}"
                if spec.rounds
                else f"from round {spec.from_round}"
            )
            raise ForbiddenError(f"that is done only {when}")
        if side not in battle.playing:
            raise ForbiddenError(f"{fighter.id} is no player's")
        if not players_meant(spec.by or "any", battle, spec.if_level)[side].possible:
            raise ForbiddenError(f"it is not {side}'s to do")
        if not conditions_met(spec, side, battle).truth.possible:
            raise ForbiddenError(f"{side} does not meet its conditions")
        if self.is_spent(it):
            where = f" at {it.id}" if it else ""
            raise ForbiddenError(f"that has been done {counted(spec.times or 0, 'time')}{where}")
        if spec.per_round and self.uses_this_round[side] >= spec.per_round:
            raise ForbiddenError(
                f"{side} has done that {counted(spec.per_round, 'time')} this round"
            )

    def _firing(self, fighter: PieceState, it: PieceState | None, battle: Battle) -> Firing:
        """Raises ForbiddenError unless the fighter and its target are what the action asks for."""
        why = f"{self.spec.title} by {fighter.id}" + (f" at {it.id}" if it else "")
        firing = Firing(why, fighter.side, it, fighter)
        view = View(battle, fighter.side, {ACTOR: fighter, **({IT: it} if it else {})})
        for selection, thing in ((self.spec.at, it), (self.spec.fighter, fighter)):
            if selection and thing:
                if refusal := self._refusal(selection, thing, fighter.side, battle):
                    raise ForbiddenError(refusal)
                match = fits(selection, thing, view, ignoring=selection.words)
                firing.source = weightiest(firing.source, require(match))
                firing.findings += match.findings
        if self.spec.needs_control and it:
            claim = require_control(it, fighter.side, battle)
            firing.source = weightiest(firing.source, claim.source)
            firing.findings += claim.findings
        return firing

    def _refusal(
        self, selection: Selection, thing: PieceState, side: str | None, battle: Battle
    ) -> str | None:
        if selection.of and not thing.is_stand_in and thing not in candidates_of(selection, battle):
            return f"{thing.id} is not one of the {display_name(listing(selection.of, 'or'))}"
        # By word, a side holds what it says it does, unless somebody has said otherwise.
        untold = () if battle.tracked or thing.told else CONTROL_WORDS
        return why_unfit(selection, thing, side, battle, untold)

    def _roll(self, event: Event, firing: Firing, battle: Battle) -> int | None:
        if not self.spec.roll:
            return None
        if event.figure is not None:
            return face_rolled(event, self.spec.die)
        label = f"the D{self.spec.die} for {firing.why}, as its 'result'"
        faces = tuple(str(face) for face in range(1, self.spec.die + 1))
        answer = self._ask(label, faces, event, battle)
        return int(answer) if answer else None

    def _test(self, event: Event, firing: Firing, battle: Battle) -> str:
        if event.text or not self.spec.test:
            return event.text or ""
        label = f"the test for {firing.why}, as its 'test'"
        return self._ask(label, ("passed", "failed"), event, battle) or ""

    def _ask(
        self, label: str, options: tuple[str, ...], event: Event, battle: Battle
    ) -> str | None:
        key = "test" if "passed" in options else "result"
        lack = Lack(f"What was {label.partition(', as its')[0]}?", key, options, event=event)
        prompt = Prompt(label, battle.round, "roll", lack=lack)
        lines = self.spec.test.values() if key == "test" else self.spec.roll.values()
        if any(battle.scoring.matters(effect) for line in lines for effect in line):
            return battle.choose(Question(("result", id(event), options), prompt, options))
        battle.unreported.append(prompt)
        return None

    def prompts(self, battle: Battle) -> Iterator[Prompt]:
        yield from super().prompts(battle)
        spec, name = self.spec, self.spec.action or ""
        if self.is_over(battle) or not spec.applies_in(battle.round) or self.is_spent(None):
            return
        band = [f for f in battle.live("fighter") if f.side in battle.playing]
        able = [
            f.id for f in band if not (spec.fighter and why_unfit(spec.fighter, f, f.side, battle))
        ]
        fields = [choice("by", "Fighter", able if band else battle.playing)]
        fields += [die(spec.die)] if spec.roll else []
        fields += [choice("test", "The test", ("passed", "failed"))] if spec.test else []
        # An action that has an event of its own name is offered in that short form.
        keys = {field.key for field in fields} - {"by"}
        short = spec.at and name in VERBS and keys <= set(VERBS[name].takes.split())
        if spec.at:
            things = [
                t for t in candidates_of(spec.at, battle) if t.in_play and not self.is_spent(t)
            ]
            fields.insert(0, choice(name if short else "target", "Where", (t.id for t in things)))
        event = {} if short else {"action": spec.title}
        yield Prompt(f"action: {spec.title}", battle.round, "action", event, tuple(fields))

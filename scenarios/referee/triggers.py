"""When a trigger fires, and its rolls."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import dropwhile

from scenarios.model import Event
from scenarios.model.scoring.fields import EACH_PLAYER, read_who
from scenarios.model.scoring.selections import Selection
from scenarios.model.scoring.triggers import HAPPENINGS, NO_TOP, TIMES, Effect, Effects, TriggerSpec
from scenarios.referee.actions import attempt
from scenarios.referee.battle import Battle, Mechanism
from scenarios.referee.conditions import conditions_met, player_in_words, players_meant
from scenarios.referee.doers import doer_of
from scenarios.referee.effects import Firing, apply, placement_for
from scenarios.referee.ledger import ForbiddenError, Prompt, Source, choice, die, face_rolled
from scenarios.referee.measuring import View
from scenarios.referee.placing import scene_for, subject_of
from scenarios.referee.positions import UNTRACKED
from scenarios.referee.selecting import candidates_of, fits, select
from scenarios.referee.state import IT, PieceState, Status, id_stem
from scenarios.referee.tallies import tally_of
from scenarios.referee.unknowns import NO, YES, Question, Truth, any_of, exactly
from scenarios.rules import findings_for
from scenarios.text import InputError, counted, display_name, numbered

# A drop can give a token that is dropped in turn, without end.
_LONGEST_CHAIN = 50


@dataclass
class Awaited:
    """A roll that is due: the trigger's own or, with ``effect``, for how many that places."""

    firing: Firing
    effect: Effect | None = None
    placed: int = 0  # before the die was reported


@dataclass
class Trigger(Mechanism[TriggerSpec]):
    awaited: list[Awaited] = field(default_factory=list)
    uses: Counter[PieceState | None] = field(default_factory=Counter)
    uses_this_round: Counter[str | None] = field(default_factory=Counter)
    stopped: bool = False
    chain: int = 0  # how many of its own firings led to the present one
    told_early: list[Event] = field(default_factory=list)  # placements that wait for a fall
    to_land: list[PieceState] = field(default_factory=list)  # listed by the layout itself

    # Firing.

    def begin(self, battle: Battle) -> None:
        """A marker that the layout lists, and that only this brings, is not there until it does."""
        for effect in self.spec.effects():
            for word in filter(None, (effect.mark, effect.mark_fighter)):
                battle.marks.setdefault(word, [])
        unclaimed = {thing.id for thing in battle.initial.setup.turn_list.unclaimed}
        for kind in dict.fromkeys(filter(battle.scoring.places_once, self.spec.creates)):
            listed = [marker for marker in battle.called(kind) if marker.id in unclaimed]
            self.to_land += listed if battle.layout.rounds else ()
        for marker in self.to_land:
            marker.status = Status.REMOVED

    def is_over(self, battle: Battle) -> bool:
        """What it stops for may be in play by the players' word."""
        kinds = [effect.place for effect in self.spec.effects() if effect.stop and effect.place]
        return self.stopped or any(t.made_in_play for k in kinds for t in battle.called(k))

    def is_spent(self, it: PieceState | None) -> bool:
        return self.spec.times is not None and self.uses[it] >= self.spec.times

    def open_moment(self, moment: str, battle: Battle) -> None:
        if moment == "round start":
            self.uses_this_round.clear()
        if moment != self.spec.when or self.spec.action or self.is_over(battle):
            return
        if self.to_land and self.spec.applies_in(battle.round):
            for marker in self.to_land:
                marker.status = Status.IN_PLAY
            return
        for firing in list(self._timed_firings(battle)):
            if not self.is_spent(firing.it):
                self.fire(firing, battle)

    def _timed_firings(self, battle: Battle) -> Iterator[Firing]:
        spec, who = self.spec, read_who(self.spec.by or "any")
        if not spec.applies_in(battle.round):
            return
        meant = players_meant(spec.by or "any", battle, spec.if_level)
        met = {
            side: truth & conditions_met(spec, side, battle).truth for side, truth in meant.items()
        }
        if spec.depends_on_side or (who and who.how == EACH_PLAYER):
            sides: list[str | None] = [side for side in met if battle.decide(met[side])]
        else:
            sure = [side for side, truth in met.items() if truth.sure]
            someone = who and who.how == "initiative" and not (spec.if_ or spec.unless)
            fires = someone or battle.decide(any_of(met.values()))
            sides = [sure[0] if len(sure) == 1 else None] if fires else []
        player = player_in_words(spec.by, battle) if spec.by else None
        for side in sides:
            firing = Firing(spec.title or f"the {spec.when}", side, player=player)
            if not spec.at or spec.at_random:
                yield firing
                continue
            for thing, (truth, findings) in select(spec.at, battle, side).items():
                # By word, the players report what it does to a fighter.
                unsaid = UNTRACKED in truth.waits_on or not self._matters(battle)
                if truth.sure or (not unsaid and battle.decide(truth)):
                    source = Source.MEASURED if findings else Source.REPORTED
                    why = f"{firing.why}, for {thing.id}"
                    yield replace(firing, why=why, it=thing, source=source, findings=findings)

    def react(self, happening: str, thing: PieceState, battle: Battle) -> None:
        spec = self.spec
        if happening != spec.when or self.is_over(battle) or not spec.applies_in(battle.round):
            return
        fighter = {"move": thing, "drop": thing.dropped_by}.get(happening)
        side = (fighter or thing).side
        if self.is_spent(None) or (spec.per_round or math.inf) <= self.uses_this_round[side]:
            return
        met = conditions_met(spec, side, battle).truth if side in battle.sides else YES
        if not battle.decide(met & _is_one(spec.at, thing, View(battle, side))):
            return
        if spec.fighter or any(effect.needs_fighter for effect in spec.effects()):
            fighter = fighter or (thing.felled and doer_of(thing.felled, battle))
            view = View(battle, side, {IT: thing})
            if not fighter or not battle.decide(_is_one(spec.fighter, fighter, view)):
                return
        firing = Firing(spec.title or f"the {happening} of {thing.id}", side, thing, fighter)
        if self.chain == _LONGEST_CHAIN:
            raise InputError(
                f"in round {battle.round}, the trigger on a {happening} sets itself off more than "
                f"{_LONGEST_CHAIN} times in a row; limit it with 'times' or 'per_round'"
            )
        self.chain += 1
        try:
            self.fire(replace(firing, near_it=happening == "take down"), battle)
        finally:
            self.chain -= 1

    def fire(self, firing: Firing, battle: Battle, roll: int | None = None, test: str = "") -> None:
        """With a die to roll and no ``roll``, it waits for one. A ``roll`` has its bonus in it."""
        spec = self.spec
        used_on = None if spec.when in HAPPENINGS else firing.it
        self.uses_this_round[firing.side] += 1
        if not spec.at_random:
            self.run(spec.then, firing, battle)
        if roll is not None:
            self.run(self.line_for(roll, battle), firing, battle)
        elif spec.is_rolled and not spec.action:
            self.awaited.append(Awaited(firing))
        self.run(
            next((line for word, line in spec.test.items() if word == test), ()), firing, battle
        )
        self.uses[used_on] += 1
        if self.uses[used_on] == spec.times:
            self.run(spec.last_time, firing, battle)

    def run(self, effects: Effects, firing: Firing, battle: Battle, placed: int = 0) -> None:
        for effect in effects:
            self.stopped |= effect.stop
            if effect.count.faces:
                self.awaited.append(Awaited(firing, effect, placed))
            apply(effect, firing, battle, 0 if effect.count.faces else effect.count.times - placed)

    # Rolling.

    def faces(self, awaited: Awaited, battle: Battle) -> int:
        if awaited.effect:
            return awaited.effect.most_placed
        return len(self._choices(battle)) if self.spec.at_random else self.spec.die

    def _choices(self, battle: Battle) -> list[PieceState]:
        return list(select(self.spec.at, battle, None)) if self.spec.at else []

    def line_for(self, result: int, battle: Battle) -> Effects:
        lines = self.spec.roll.items()
        return next((line for faces, line in lines if faces.has(result, battle.round)), ())

    def bonus(self, roll: int, firing: Firing, battle: Battle) -> int:
        """Where it is not known, the least that gives the roll the line that it is supposed to."""
        if not self.spec.bonus:
            return 0
        battle.named = firing.named
        amount = tally_of(battle, self.spec.bonus, firing.side or battle.sides[0]).amount
        battle.named = {}
        least = int(amount.low) if math.isfinite(amount.low) else amount.value
        starts = {n for f in self.spec.roll for n in (f.low, (f.high or battle.round) + 1)}
        for needed in sorted(start - roll for start in starts if start < NO_TOP):
            if needed > least:
                if not battle.decide(amount.at_least(exactly(needed))):
                    break
                least = needed
        return least

    def _resolve(self, awaited: Awaited, result: int, battle: Battle) -> None:
        firing, said = awaited.firing, f"the {self._name(awaited)} roll is {result}"
        if effect := awaited.effect:
            battle.log("event", f"{said}: {counted(result, display_name(effect.place or ''))}")
            pending = [
                placement_for(effect, firing, battle) for _ in range(result - awaited.placed)
            ]
            battle.pending += pending
        elif self.spec.at_random:
            it = self._choices(battle)[result - 1]
            battle.log("event", f"{said}: {it.id}")
            self.run(self.spec.then, replace(firing, it=it), battle)
        else:
            line = self.line_for(result + self.bonus(result, firing, battle), battle)
            ruling = next((each.ruling for each in line if each.ruling), None)
            battle.log("event", said + ("" if line else ": nothing happens"), ruling=ruling)
            self.run(line, firing, battle, awaited.placed)

    def _name(self, awaited: Awaited) -> str:
        return (
            display_name(self.spec.count_roll(awaited.effect))
            if awaited.effect
            else self.spec.title
        )

    def _matters(self, battle: Battle) -> bool:
        return any(map(battle.scoring.matters, self.spec.effects()))

    def timing(self, event: Event, battle: Battle) -> str | None:
        if self.spec.when not in TIMES[1:] or not self.spec.applies_in(battle.round):
            return None
        makers = [part for part in battle.scoring.mechanisms if event.subject in part.creates]
        placed = event.verb == "place" and len(makers) == 1 and makers[0] is self.spec
        rolled = event.verb == "roll" and event.subject in self.spec.rolls
        return self.spec.when if placed or rolled else None

    def take(self, event: Event, battle: Battle) -> bool:
        if event.verb == "place" and all(due.kind != event.subject for due in battle.pending):
            if self._waits_for_a_fall(event, battle):
                self.told_early.append(event)
                return True
            self._place_before_rolling(event, battle)
        if event.verb != "roll" or event.subject not in self.spec.rolls:
            return False
        if self.to_land and self.spec.applies_in(battle.round):
            return True
        if (
            self.spec.when == "any time"
            and not self.spec.action
            and event.subject == self.spec.name
        ):
            face_rolled(event, self.faces(Awaited(Firing("")), battle))
            side = battle.side_of(event.by)
            allowed = conditions_met(self.spec, side or battle.sides[0], battle).truth.possible
            if allowed and not self.is_over(battle) and not self.is_spent(None):
                self.fire(Firing(self.spec.title, side), battle)
        name = display_name(event.subject)
        awaited = next((each for each in self.awaited if self._name(each) == name), None)
        if awaited is None:
            elsewhen = self.spec.rounds and battle.round not in self.spec.rounds
            when = (
                f"is made in {numbered('round', self.spec.rounds)}"
                if elsewhen
                else "is not due now"
            )
            raise ForbiddenError(f"that roll {when}")
        result = face_rolled(event, self.faces(awaited, battle))
        self.awaited.remove(awaited)
        self._resolve(awaited, result, battle)
        return True

    def _waits_for_a_fall(self, event: Event, battle: Battle) -> bool:
        """It may be told just before its take down, or before the round's end takes one down."""
        if self.spec.when != "take down" or event.subject not in self.spec.creates:
            return False
        if any(early is event for early in self.told_early):
            return False
        later = dropwhile(lambda other: other is not event, battle.events)
        after = next((other.verb for other in later if other.verb != "place"), None)
        if after != "take_down" and battle.scoring.taken_down:
            battle.log("event", f"'{event}' waits for a fighter to fall in this round")
        return after == "take_down" or bool(battle.scoring.taken_down)

    def follow(self, event: Event, battle: Battle) -> None:
        if event.verb == "take_down":
            self._place_those_told_early(battle, due_only=True)

    def _place_those_told_early(self, battle: Battle, due_only: bool = False) -> None:
        for event in list(self.told_early):
            if not due_only or any(due.kind == event.subject for due in battle.pending):
                attempt(event, battle)
                self.told_early.remove(event)

    def _placing(self, awaited: Awaited, battle: Battle) -> list[Effect]:
        """The effects by which that roll could place something."""
        if awaited.effect:
            return [awaited.effect]
        lines = [self.line_for(face, battle) for face in range(1, self.spec.die + 1)]
        return [effect for line in lines for effect in line if effect.place]

    def _place_before_rolling(self, event: Event, battle: Battle) -> None:
        """A placement with no roll shows how the die fell: as the line that it best keeps."""
        for awaited in self.awaited:
            effects = [e for e in self._placing(awaited, battle) if e.place == event.subject]
            most = max((effect.most_placed for effect in effects), default=0)
            if awaited.placed < most:
                best = max(effects, key=lambda e: _spare(e, awaited.firing, event, battle))
                battle.pending.append(placement_for(best, awaited.firing, battle))
                awaited.placed += 1
                return

    def close_moment(self, moment: str, battle: Battle) -> None:
        """A roll that nobody reported is asked for if the score could turn on it."""
        if moment != "round start":
            self._place_those_told_early(battle)
        last = self.spec.when if self.spec.when in TIMES[1:] else "before scoring"
        while self.awaited and moment in (last, "round end"):
            awaited = self.awaited.pop(0)
            most = max((effect.most_placed for effect in self._placing(awaited, battle)), default=0)
            if awaited.placed and awaited.placed >= most:
                continue
            prompt, faces = self._prompt(awaited, battle), self.faces(awaited, battle)
            about = awaited.firing.side, awaited.firing.it and awaited.firing.it.id
            options = tuple(str(face) for face in range(1, faces + 1))
            question = Question(("roll", prompt.label, battle.round, about), prompt, options)
            if not self._matters(battle):
                battle.unreported.append(prompt)
            elif answer := battle.choose(question):
                self._resolve(awaited, int(answer), battle)

    def _prompt(self, awaited: Awaited, battle: Battle) -> Prompt:
        name, field_ = self._name(awaited), die(self.faces(awaited, battle))
        label = f"the {field_.label} for {'how many' if awaited.effect else 'the'} {name}"
        return Prompt(label, battle.round, "roll", {"roll": name}, (field_,), required=True)

    def prompts(self, battle: Battle) -> Iterator[Prompt]:
        for awaited in self.awaited[:1]:
            yield self._prompt(awaited, battle)
        if self.spec.when == "any time" and not self.spec.action and not self.is_over(battle):
            yield replace(self._prompt(Awaited(Firing("")), battle), required=False)
        for kind in dict.fromkeys(e.place for e in self.spec.effects() if e.stop and e.place):
            if not battle.called(kind) and not battle.pending and not battle.is_token(kind):
                label = f"say that the {kind} was found, and who holds it"
                holder, event = choice("by", "Held by", battle.playing), f"{id_stem(kind)}1"
                yield Prompt(label, battle.round, "declare", {"control": event}, (holder,))


def _is_one(selection: Selection | None, thing: PieceState, view: View) -> Truth:
    if selection is None:
        return YES
    named = candidates_of(selection, view.battle).get(thing, NO) if selection.of else YES
    return named & fits(selection, thing, view).truth if named.possible else NO


def _spare(effect: Effect, firing: Firing, event: Event, battle: Battle) -> float:
    due = placement_for(effect, firing, battle)
    if not (event.at and due.measurable):
        return 0.0
    piece = subject_of(due, battle, event.at)
    found = findings_for(due.rules, piece, scene_for(due, battle))
    return min((finding.margin or 0.0 for finding in found), default=0.0)

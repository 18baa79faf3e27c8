"""What players pick as the battle goes on: a fighter to mark, a marker to wake or remove."""

from collections.abc import Iterator
from dataclasses import replace

from scenarios.model import Event
from scenarios.model.scoring.core import Selection
from scenarios.model.scoring.mechanisms import EACH_PLAYER, PickingSpec
from scenarios.referee.actions import attempt
from scenarios.referee.battle import Battle, Mechanism
from scenarios.referee.carrying import cannot_carry, hand_over
from scenarios.referee.ledger import ForbiddenError, Prompt, Source, choice, raise_if_broken
from scenarios.referee.placing import create, queue_placement
from scenarios.referee.selecting import candidates_of, select, why_unmet
from scenarios.referee.state import PendingPlacement, PieceState, Status, Unknown, new_marker
from scenarios.rules import joined
from scenarios.text import InputError, counted, did_you_mean, display_name, listing

IN_TURN = "in-turn"  # the winner of a roll-off, then the other player
NO_INITIATIVE = "player-without-the-initiative"
UNGROUPED = "all"  # the group of fighters that the layout puts in none


class Picking(Mechanism[PickingSpec]):
    def begin(self, battle: Battle) -> None:
        with battle.without_prompts():
            first = Selection.model_construct(of=self.spec.of, is_=self.spec.already)
            battle.marks.setdefault(
                self.spec.name, [*select(first, battle, None)] if self.spec.already else []
            )
        if self.spec.when == "setup":
            self._open(battle)

    def start_round(self, battle: Battle) -> None:
        if self.spec.lapses:
            battle.marks[self.spec.name] = []
        if self.spec.when != "setup" and (not self.spec.rounds or battle.round in self.spec.rounds):
            self._open(battle)

    def _open(self, battle: Battle) -> None:
        if self.spec.gives and battle.called(self.spec.gives):  # the layout has the tokens already
            return
        spare = (
            len(battle.live(self.spec.of[0])) - 1
            if self.spec.removes and not self.spec.optional
            else None
        )
        turns = [side for side in self._pickers(battle) for _ in range(self.spec.count)][:spare]
        for side in turns:
            options = self._options(side, battle, loosely=True)
            prompt = self._prompt(side, options, battle)
            could_be = None if self.spec.group else frozenset(options)
            battle.unknowns.append(Unknown(self.spec.name, prompt, could_be, side, self.spec.gives))
        if self.spec.when == "setup" or len(self.spec.rounds) == 1:
            for word in self._foregone(battle):
                attempt(Event("pick", word, name=self.spec.name), battle)

    def _pickers(self, battle: Battle) -> list[str | None]:
        if self.spec.by == EACH_PLAYER:
            return list(battle.playing)
        if self.spec.by in ("attacker", "defender"):
            return [battle.side_for(self.spec.by)]
        last = battle.last_picker.get(self.spec.name) if self.spec.by == IN_TURN else None
        return [next((side for side in battle.playing if side != last), None) if last else None]

    def _foregone(self, battle: Battle) -> list[str]:
        """The picks that the layout makes in its choices or tags, or leaves no doubt about."""
        words = list(battle.layout.choices.get(self.spec.name, ()))
        options = self._options(self._pickers(battle)[0], battle, loosely=True)
        known = options if self.spec.group else list(battle.things)
        for word in (word for word in words if word not in known):
            hint = did_you_mean(word, known)
            cause = f"{display_name(self.spec.name)}: there is no '{word}' to pick.{hint}"
            raise InputError(battle.layout.fault_at(("choices", self.spec.name), cause))
        listed = [e for e in battle.layout.events if self._is_mine(e, battle)]
        if words or listed:
            return words
        if self.spec.group:
            return options if len(options) == 1 else []
        return [
            thing.id for thing in candidates_of(self.spec, battle) if self.spec.name in thing.tags
        ]

    def _options(self, side: str | None, battle: Battle, loosely: bool = False) -> list[str]:
        """What could be picked. Control is not settled until the round ends, so it is not asked."""
        ignoring = ("held", "deployed") if loosely else ("held",)
        with battle.without_prompts():
            candidates = [thing for thing in candidates_of(self.spec, battle) if thing.in_play]
            fit = [
                thing for thing in candidates if not self._refusal(thing, side, battle, ignoring)
            ]
        names = (thing.group or UNGROUPED if self.spec.group else thing.id for thing in fit)
        return list(dict.fromkeys(names))

    def _refusal(
        self, thing: PieceState, side: str | None, battle: Battle, ignoring: tuple[str, ...] = ()
    ) -> str | None:
        wounds = thing.fighter.wounds if thing.fighter else None
        if self.spec.wounds_under and wounds and wounds >= self.spec.wounds_under:
            return f"{thing.id} has {wounds} Wounds; it must have under {self.spec.wounds_under}"
        unable = self.spec.gives and cannot_carry(thing, battle)
        return why_unmet(self.spec, thing, side, battle, ignoring) or unable or None

    def _prompt(self, side: str | None, options: list[str], battle: Battle) -> Prompt:
        who = side or (
            "a player" if self.spec.by == IN_TURN else f"the {display_name(self.spec.by)}"
        )
        does = (
            f"may {self.spec.verb or 'pick'}"
            if self.spec.optional
            else f"{self.spec.verb or 'pick'}s"
        )
        noun = "group" if self.spec.group else display_name(self.spec.of[0]).removesuffix("s")
        what = (
            counted(self.spec.count, noun)
            if self.spec.count > 1 and not self.spec.optional
            else f"one {noun}"
        )
        event = {
            **({} if self.spec.verb else {"as": display_name(self.spec.name)}),
            **({"by": side} if side else {}),
        }
        fields = [choice(self.spec.verb or "pick", display_name(self.spec.name), options)]
        fields += [] if side else [choice("by", "Player", battle.playing, optional=True)]
        label = f"{who} {does} {what}" + (
            "" if self.spec.verb else f" as {display_name(self.spec.name)}"
        )
        return Prompt(label, battle.round, "pick", event, tuple(fields), not self.spec.optional)

    def _is_mine(self, event: Event, battle: Battle) -> bool:
        if event.verb == "pick":
            return event.name == self.spec.name
        return event.verb == self.spec.verb or (
            self.spec.removes and event.verb in ("remove", "burn")
        )

    def _turns(self, battle: Battle) -> list[Unknown]:
        now = 0 if self.spec.when == "setup" else battle.round
        return [u for u in battle.unknowns if u.word == self.spec.name and u.prompt.round == now]

    def timing(self, event: Event, battle: Battle) -> str | None:
        return self.spec.when if self._is_mine(event, battle) else None

    def take(self, event: Event, battle: Battle) -> bool:
        if not self._is_mine(event, battle) or not self._turns(battle):
            return False
        side = battle.side_of(event.by)
        if self.spec.by == IN_TURN and self.spec.name not in battle.last_picker and battle.roll_off:
            if side not in (None, battle.roll_off):
                raise ForbiddenError(f"{battle.roll_off} won the roll-off, and picks first")
            side = battle.roll_off
        turns = [turn for turn in self._turns(battle) if side is None or turn.side in (side, None)]
        if not turns or (self.spec.by == NO_INITIATIVE and side and side == battle.initiative):
            raise ForbiddenError(f"that pick is not {side}'s to make")
        things = self._named(event.subject, battle)
        with battle.without_prompts():
            whys = [self._refusal(things[0], turn.side or side, battle) for turn in turns]
        if all(whys):
            raise ForbiddenError(whys[0] or "")
        turn = turns[whys.index(None)]
        side = turn.side or side
        rules = joined(self.spec.rules)
        findings = battle.measure(rules, things[0], battle.scene(side)) if rules else None
        source = raise_if_broken(findings) if rules else Source.REPORTED
        battle.unknowns.remove(turn)
        battle.last_picker[self.spec.name] = side
        marked = battle.marks[self.spec.name]
        marked += [thing for thing in things if thing not in marked]
        how = "picked as one of the " if self.spec.count > 1 else "picked as "
        said = f"{event.subject} is {'' if self.spec.verb else how}{display_name(self.spec.name)}"
        said += f" by {side}" if side else ""
        battle.log("event", said, side, source=source, findings=findings)
        things[0].source, things[0].findings = source, tuple(findings or ())
        self._follow_up(things, side, battle)
        return True

    def _named(self, name: str, battle: Battle) -> list[PieceState]:
        """The thing of that name or, for a group, its fighters that fit."""
        with battle.without_prompts():
            candidates = candidates_of(self.spec, battle)
            if not self.spec.group:
                found = [battle.in_play(name)] if battle.in_play(name) in candidates else []
            else:
                band = [thing for thing in candidates if (thing.group or UNGROUPED) == name]
                found = [
                    t for t in band if not why_unmet(self.spec, t, None, battle, ("deployed",))
                ]
                found.sort(key=lambda thing: thing.piece is None)
        if not found:
            raise ForbiddenError(
                f"{name} is not one of the {display_name(listing(self.spec.of, 'or'))} to pick"
            )
        return found

    def _follow_up(self, things: list[PieceState], side: str | None, battle: Battle) -> None:
        picked = things[0]
        if self.spec.removes:
            battle.leave(picked, Status.REMOVED)
        if self.spec.gives:
            token = create(new_marker(self.spec.gives), battle)
            hand_over(token, picked, battle)
            battle.log("event", f"{picked.id} carries {token.id}", picked.side)
        if self.spec.group:
            for fighter in battle.live("fighter"):
                if fighter.side == picked.side and fighter not in things:
                    battle.leave(fighter, Status.REMOVED)
        if self.spec.place:
            due = PendingPlacement(picked, battle.round, joined(self.spec.place), side)
            due.measurable = battle.has_positions(side)
            due.needed = due.measurable and not picked.piece
            queue_placement(due, battle)

    def follow(self, event: Event, battle: Battle) -> None:
        if event.verb == "move":  # play has begun, so whoever is on the table has been set up
            battle.pending[:] = [due for due in battle.pending if due.is_new or not due.thing.piece]

    def after_scoring(self, battle: Battle) -> None:
        """Close the round's picks. One that nobody made stays open while it could matter."""
        for turn in self._turns(battle) if self.spec.when != "setup" else ():
            if turn.prompt.required and self.spec.removes and self.spec.needed:
                battle.need(turn.prompt)
            elif turn.prompt.required:
                battle.unreported.append(turn.prompt)
            if self.spec.optional or self.spec.lapses or self.spec.removes:
                battle.unknowns.remove(turn)

    def prompts(self, battle: Battle) -> Iterator[Prompt]:
        turns = self._turns(battle)
        waiting = [e for e in battle.events if self.timing(e, battle) == "round end"]
        for event in waiting:
            own = [turn for turn in turns if turn.side == battle.side_of(event.by)]
            turns = [turn for turn in turns if turn is not (own or turns)[0]]
        for side in dict.fromkeys(turn.side for turn in turns):
            options = self._options(side, battle)
            options = [name for name in options if all(e.subject != name for e in waiting)]
            yield replace(self._prompt(side, options, battle), round=turns[0].prompt.round)

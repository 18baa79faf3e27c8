"""What players pick as the battle goes on: a fighter to mark, a marker to wake or remove."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from scenarios.errors import InputError, did_you_mean
from scenarios.files.forms import Count, Phrases, Tags, Word, joined
from scenarios.pieces import Family
from scenarios.referee.counting import Selection
from scenarios.referee.events import Event
from scenarios.referee.ledger import ForbiddenError, Prompt, Source, choice, insist, spoken
from scenarios.referee.mechanism import Few, Mechanism, RoundNumbers
from scenarios.referee.placing import create, owe
from scenarios.referee.things import Due, Status, Thing, Unknown
from scenarios.wording import counted, listing

if TYPE_CHECKING:
    from scenarios.referee.battle import Battle

EACH = "each"
IN_TURN = "in-turn"  # the winner of a roll-off, then the other player
NO_INITIATIVE = "player-without-the-initiative"
UNGROUPED = "all"  # the group of fighters that the layout puts in none


class Picking(Selection, Mechanism):
    """A pick gives its name, as a word, to whatever is picked."""

    name: Word
    when: Literal["setup", "round start", "round end", "any time"] = "setup"
    rounds: RoundNumbers = ()  # with none, every round
    by: Word = EACH
    count: Few = 1
    optional: bool = False
    needed: bool = True  # false for a removal that cannot change the result
    lapses: bool = False  # the name comes off at the round's end
    already: Tags = ()  # things with these words have the name from the start
    wounds_under: Count | None = None
    verb: Literal["remove", "burn", "loot", "capture"] | None = None  # an event of its own
    gives: Word | None = None  # a token of this kind
    group: bool = False  # a battle group is picked, and the rest of its side sits out
    place: Phrases = ()  # the fighter is set up again, by these rules

    @property
    def removes(self) -> bool:
        return self.verb in ("remove", "burn")

    @property
    def creates(self) -> tuple[str, ...]:
        return (self.gives,) if self.gives else ()

    def begin(self, battle: "Battle") -> None:
        with battle.quietly():
            first = Selection.model_construct(of=self.of, is_=self.already)
            battle.marks.setdefault(
                self.name, [*first.select(battle, None)] if self.already else []
            )
        if self.when == "setup":
            self._open(battle)

    def start_round(self, battle: "Battle") -> None:
        if self.lapses:
            battle.marks[self.name] = []
        if self.when != "setup" and (not self.rounds or battle.round in self.rounds):
            self._open(battle)

    def _open(self, battle: "Battle") -> None:
        if self.gives and battle.called(self.gives):  # the layout has the tokens already
            return
        spare = len(battle.live(self.of[0])) - 1 if self.removes and not self.optional else None
        turns = [side for side in self._pickers(battle) for _ in range(self.count)][:spare]
        for side in turns:
            options = self._options(side, battle, loosely=True)
            prompt = self._prompt(side, options, battle)
            could_be = None if self.group else frozenset(options)
            battle.unknowns.append(Unknown(self.name, prompt, could_be, side, self.gives))
        if self.when == "setup" or len(self.rounds) == 1:
            for word in self._foregone(battle):
                battle.attempt(Event("pick", word, name=self.name))

    def _pickers(self, battle: "Battle") -> list[str | None]:
        if self.by == EACH:
            return list(battle.playing)
        if self.by in ("attacker", "defender"):
            return [battle.side_for(self.by)]
        last = battle.last_picker.get(self.name) if self.by == IN_TURN else None
        return [next((side for side in battle.playing if side != last), None) if last else None]

    def _foregone(self, battle: "Battle") -> list[str]:
        """The picks that the layout makes in its choices or tags, or leaves no doubt about."""
        words = list(battle.layout.choices.get(self.name, ()))
        options = self._options(self._pickers(battle)[0], battle, loosely=True)
        known = options if self.group else list(battle.things)
        for word in (word for word in words if word not in known):
            cause = f"{spoken(self.name)}: there is no '{word}' to pick.{did_you_mean(word, known)}"
            raise InputError(battle.layout.fault_at(("choices", self.name), cause))
        listed = [e for r in battle.layout.rounds for e in r.events if self._is_mine(e, battle)]
        if words or listed:
            return words
        if self.group:
            return options if len(options) == 1 else []
        return [thing.id for thing in self.pool(battle) if self.name in thing.tags]

    def _options(self, side: str | None, battle: "Battle", loosely: bool = False) -> list[str]:
        """What could be picked. Control is not settled until the round ends, so it is not asked."""
        ignoring = ("held", "deployed") if loosely else ("held",)
        with battle.quietly():
            pool = [thing for thing in self.pool(battle) if thing.in_play]
            fit = [thing for thing in pool if not self._refusal(thing, side, battle, ignoring)]
        names = (thing.group or UNGROUPED if self.group else thing.id for thing in fit)
        return list(dict.fromkeys(names))

    def _refusal(
        self, thing: Thing, side: str | None, battle: "Battle", ignoring: tuple[str, ...] = ()
    ) -> str | None:
        wounds = thing.fighter.wounds if thing.fighter else None
        if self.wounds_under and wounds and wounds >= self.wounds_under:
            return f"{thing.id} has {wounds} Wounds; it must have under {self.wounds_under}"
        unable = self.gives and battle.scoring.carrying.refusal(thing, battle)
        return self.unmet(thing, side, battle, ignoring) or unable or None

    def _prompt(self, side: str | None, options: list[str], battle: "Battle") -> Prompt:
        who = side or ("a player" if self.by == IN_TURN else f"the {spoken(self.by)}")
        does = f"may {self.verb or 'pick'}" if self.optional else f"{self.verb or 'pick'}s"
        noun = "group" if self.group else spoken(self.of[0]).removesuffix("s")
        what = counted(self.count, noun) if self.count > 1 and not self.optional else f"one {noun}"
        event = {
            **({} if self.verb else {"as": spoken(self.name)}),
            **({"by": side} if side else {}),
        }
        fields = [choice(self.verb or "pick", spoken(self.name), options)]
        fields += [] if side else [choice("by", "Player", battle.playing, optional=True)]
        label = f"{who} {does} {what}" + ("" if self.verb else f" as {spoken(self.name)}")
        return Prompt(label, battle.round, "pick", event, tuple(fields), not self.optional)

    def _is_mine(self, event: Event, battle: "Battle") -> bool:
        if event.verb == "pick":
            return event.name == self.name
        return event.verb == self.verb or (self.removes and event.verb in ("remove", "burn"))

    def _turns(self, battle: "Battle") -> list[Unknown]:
        now = 0 if self.when == "setup" else battle.round
        return [u for u in battle.unknowns if u.word == self.name and u.prompt.round == now]

    def timing(self, event: Event, battle: "Battle") -> str | None:
        return self.when if self._is_mine(event, battle) else None

    def take(self, event: Event, battle: "Battle") -> bool:
        if not self._is_mine(event, battle) or not self._turns(battle):
            return False
        side = battle.side_of(event.by)
        if self.by == IN_TURN and self.name not in battle.last_picker and battle.roll_off:
            if side not in (None, battle.roll_off):
                raise ForbiddenError(f"{battle.roll_off} won the roll-off, and picks first")
            side = battle.roll_off
        turns = [turn for turn in self._turns(battle) if side is None or turn.side in (side, None)]
        if not turns or (self.by == NO_INITIATIVE and side and side == battle.initiative):
            raise ForbiddenError(f"that pick is not {side}'s to make")
        things = self._named(event.subject, battle)
        with battle.quietly():
            whys = [self._refusal(things[0], turn.side or side, battle) for turn in turns]
        if all(whys):
            raise ForbiddenError(whys[0] or "")
        turn = turns[whys.index(None)]
        side = turn.side or side
        rules = joined(self.rules)
        findings = battle.measure(rules, things[0], battle.scene(side)) if rules else None
        source = insist(findings) if rules else Source.REPORTED
        battle.unknowns.remove(turn)
        battle.last_picker[self.name] = side
        marked = battle.marks[self.name]
        marked += [thing for thing in things if thing not in marked]
        how = "" if self.verb else f"picked as {'one of the ' * (self.count > 1)}"
        said = f"{event.subject} is {how}{spoken(self.name)}"
        battle.log(
            "event", said + f" by {side}" * bool(side), side, source=source, findings=findings
        )
        things[0].source, things[0].findings = source, tuple(findings or ())
        self._follow_up(things, side, battle)
        return True

    def _named(self, name: str, battle: "Battle") -> list[Thing]:
        """The thing of that name or, for a group, its fighters that fit."""
        with battle.quietly():
            pool = self.pool(battle)
            if not self.group:
                found = [battle.in_play(name)] if battle.in_play(name) in pool else []
            else:
                band = [thing for thing in pool if (thing.group or UNGROUPED) == name]
                found = [t for t in band if not self.unmet(t, None, battle, ("deployed",))]
                found.sort(key=lambda thing: thing.piece is None)
        if not found:
            raise ForbiddenError(
                f"{name} is not one of the {spoken(listing(self.of, 'or'))} to pick"
            )
        return found

    def _follow_up(self, things: list[Thing], side: str | None, battle: "Battle") -> None:
        picked = things[0]
        if self.removes:
            battle.leave(picked, Status.REMOVED)
        if self.gives:
            token = create(Thing("", Family.MARKER, self.gives), battle)
            battle.scoring.carrying.hand(token, picked, battle)
            battle.log("event", f"{picked.id} carries {token.id}", picked.side)
        if self.group:
            for fighter in battle.live("fighter"):
                if fighter.side == picked.side and fighter not in things:
                    battle.leave(fighter, Status.REMOVED)
        if self.place:
            due = Due(picked, battle.round, joined(self.place), side)
            due.measurable = battle.has_positions(side)
            due.needed = due.measurable and not picked.piece
            owe(due, battle)

    def follow(self, event: Event, battle: "Battle") -> None:
        if event.verb == "move":  # play has begun, so whoever is on the table has been set up
            battle.dues[:] = [due for due in battle.dues if due.is_new or not due.thing.piece]

    def after_scoring(self, battle: "Battle") -> None:
        """Close the round's picks. One that nobody made stays open while it could matter."""
        for turn in self._turns(battle) if self.when != "setup" else ():
            if turn.prompt.required and self.removes and self.needed:
                battle.need(turn.prompt)
            elif turn.prompt.required:
                battle.unreported.append(turn.prompt)
            if self.optional or self.lapses or self.removes:
                battle.unknowns.remove(turn)

    def prompts(self, battle: "Battle") -> Iterator[Prompt]:
        turns = self._turns(battle)
        waiting = [e for e in battle.events if self.timing(e, battle) == "round end"]
        for event in waiting:
            own = [turn for turn in turns if turn.side == battle.side_of(event.by)]
            turns = [turn for turn in turns if turn is not (own or turns)[0]]
        for side in dict.fromkeys(turn.side for turn in turns):
            options = self._options(side, battle)
            options = [name for name in options if all(e.subject != name for e in waiting)]
            yield replace(self._prompt(side, options, battle), round=turns[0].prompt.round)

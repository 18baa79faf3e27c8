"""What players pick as the battle goes on: a fighter to mark, a marker to wake or remove."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from scenarios.model import Event
from scenarios.model.old_verbs import REMOVING_VERBS
from scenarios.model.scoring.fields import EACH_PLAYER, IN_TURN, read_who
from scenarios.model.scoring.mechanisms import PickingSpec
from scenarios.model.scoring.selections import CONTROL_WORDS, Selection
from scenarios.referee.actions import attempt
from scenarios.referee.battle import Battle, Mechanism
from scenarios.referee.carrying import cannot_carry, hand_over
from scenarios.referee.conditions import player_in_words, players_meant
from scenarios.referee.doers import deed_of
from scenarios.referee.ledger import ForbiddenError, Prompt, choice
from scenarios.referee.measuring import View, leave, require
from scenarios.referee.placing import create
from scenarios.referee.selecting import candidates_of, fits, select, why_unfit
from scenarios.referee.state import PendingPlacement, PieceState, Status, Unknown, new_marker
from scenarios.referee.unknowns import NO, Question, any_of
from scenarios.rules import joined
from scenarios.text import InputError, counted, did_you_mean, display_name, listing

UNGROUPED = "all"  # the group of fighters that the layout puts in none


@dataclass
class Picking(Mechanism[PickingSpec]):
    last_picker: str | None = None
    has_begun: bool = False

    @property
    def _how(self) -> str:
        who = read_who(self.spec.by)
        return who.how if who else "any"

    def begin(self, battle: Battle) -> None:
        first = Selection.model_construct(of=self.spec.of, is_=self.spec.already)
        chosen = select(first, battle, None) if self.spec.already else {}
        battle.marks.setdefault(self.spec.name, [])
        for thing, (truth, _) in chosen.items():
            if truth.sure:
                battle.mark(self.spec.name, thing)
            else:
                unsaid = (
                    replace(q, prompt=replace(q.prompt, required=True)) for q in truth.waits_on
                )
                unknowns = [
                    Unknown(self.spec.name, q, {thing: None}, is_turn=False) for q in unsaid
                ]
                battle.unknowns[self.spec.name] += unknowns

    def open_moment(self, moment: str, battle: Battle) -> None:
        if moment == "round start" and self.spec.lapses:
            battle.marks[self.spec.name] = []
        if self.spec.when == "setup":
            due = moment == "setup"
        else:
            due = moment == "round start" and battle.round in (self.spec.rounds or [battle.round])
        if due:
            self._open(battle)

    def _open(self, battle: Battle) -> None:
        for number, (side, group) in enumerate(self._turns_due(battle)):
            things = self._pickable(side, battle, loosely=True)
            things = [thing for thing in things if group in (None, _group_of(thing))]
            prompt = self._prompt(side, self._names(things), battle)
            key = "pick", id(self.spec), battle.round, number
            question = Question(key, prompt, tuple(self._names(things)))
            unknown = Unknown(
                self.spec.name, question, dict.fromkeys(things), side, self.spec.gives
            )
            unknown.group = group
            battle.unknowns[self.spec.name].append(unknown)
        if self.spec.when == "setup" or len(self.spec.rounds) == 1:
            for word in self._foregone(battle) if self._turns(battle) else ():
                attempt(Event("pick", word, name=self.spec.name), battle)

    def _turns_due(self, battle: Battle) -> list[tuple[str | None, str | None]]:
        """Who picks, and from which battle group if that is set, for each pick to be made."""
        spec, pickers = self.spec, self._pickers(battle)
        if spec.per_group:
            return [
                (side, group)
                for side in pickers
                for group, size in Counter(
                    map(_group_of, self._pickable(side, battle, True))
                ).items()
                for _ in range(size // 2)
            ]
        times = spec.count
        if spec.gives and spec.up_to:
            times = max(0, spec.up_to - len(battle.called(spec.gives)))
        elif spec.gives and not self.has_begun and self._is_listed(spec.gives, battle):
            times = 0
        turns = [(side, None) for side in pickers for _ in range(times)]
        keeps_one = spec.removes and not spec.optional
        return [*turns[: max(0, len(battle.live(spec.of[0])) - 1) if keeps_one else None]]

    def _is_listed(self, kind: str, battle: Battle) -> bool:
        """Whether the layout has the tokens already: some that its setup does not place."""
        return any(
            getattr(t, "kind", None) == kind for t in battle.initial.setup.turn_list.unclaimed
        )

    def _pickers(self, battle: Battle) -> list[str | None]:
        if self._how == EACH_PLAYER:
            return list(battle.playing)
        if self._how in ("attacker", "defender"):
            return [battle.side_for(self._how)]
        last = self.last_picker if self._how == IN_TURN else None
        return [next((side for side in battle.playing if side != last), None) if last else None]

    def _may_pick(self, side: str | None, battle: Battle) -> list[str]:
        """The sides that could take a turn that is that side's, or nobody's in particular."""
        meant = players_meant(self.spec.by, battle, self.spec.if_level)
        return [side] if side else [each for each, truth in meant.items() if truth.possible]

    def _foregone(self, battle: Battle) -> list[str]:
        """The picks that the layout makes in its choices or tags, or leaves no doubt about."""
        words = list(battle.layout.choices.get(self.spec.name, ()))
        options = list(self._turns(battle)[0].question.options)
        known = options if self.spec.group else list(battle.things)
        for word in (word for word in words if word not in known):
            hint = did_you_mean(word, known)
            cause = f"{display_name(self.spec.name)}: there is no '{word}' to pick.{hint}"
            raise InputError(battle.layout.fault_at(("choices", self.spec.name), cause))
        if words or any(self._is_mine(event) for event in battle.layout.events):
            return words
        if self.spec.group:
            return options if len(options) == 1 else []
        return [t.id for t in candidates_of(self.spec, battle) if self.spec.name in t.tags]

    def _pickable(
        self, side: str | None, battle: Battle, loosely: bool = False
    ) -> list[PieceState]:
        """Control is not settled until the round ends, so it is not asked."""
        ignoring = (*CONTROL_WORDS, "deployed", "carrier") if loosely else CONTROL_WORDS
        sides = [side] if side else battle.playing
        return [
            thing
            for thing in candidates_of(self.spec, battle)
            if thing.in_play and not all(self._refusal(thing, s, battle, ignoring) for s in sides)
        ]

    def _names(self, things: list[PieceState]) -> list[str]:
        return list(dict.fromkeys(_group_of(t) if self.spec.group else t.id for t in things))

    def _refusal(
        self, thing: PieceState, side: str | None, battle: Battle, ignoring: tuple[str, ...] = ()
    ) -> str | None:
        wounds = thing.fighter.wounds if thing.fighter else None
        if self.spec.wounds_under and wounds and wounds >= self.spec.wounds_under:
            return f"{thing.id} has {wounds} Wounds; it must have under {self.spec.wounds_under}"
        unable = self.spec.gives and cannot_carry(thing, battle)
        return why_unfit(self.spec, thing, side, battle, ignoring) or unable or None

    def _prompt(self, side: str | None, options: list[str], battle: Battle) -> Prompt:
        spec, name = self.spec, display_name(self.spec.name)
        who = side or player_in_words(spec.by, battle)
        does = f"may {spec.verb or 'pick'}" if spec.optional else f"{spec.verb or 'pick'}s"
        noun = "group" if spec.group else display_name(spec.of[0]).removesuffix("s")
        what = counted(spec.count, noun) if spec.count > 1 and not spec.optional else f"one {noun}"
        what = "half of each battle group" if spec.per_group else what
        event = {**({} if spec.verb else {"as": name}), **({"by": side} if side else {})}
        fields = [choice(spec.verb or "pick", name, options)]
        fields += [] if side else [choice("by", "Player", battle.playing, optional=True)]
        label = f"{who} {does} {what}" + ("" if spec.verb else f" as {name}")
        return Prompt(label, battle.round, "pick", event, tuple(fields), not spec.optional)

    def _is_mine(self, event: Event) -> bool:
        if event.verb == "pick":
            return event.name == self.spec.name
        return event.verb == self.spec.verb or (self.spec.removes and event.verb in REMOVING_VERBS)

    def _turns(self, battle: Battle) -> list[Unknown]:
        now = 0 if self.spec.when == "setup" else battle.round
        return [u for u in battle.unknowns[self.spec.name] if u.is_turn and u.prompt.round == now]

    def timing(self, event: Event, battle: Battle) -> str | None:
        return self.spec.when if self._is_mine(event) else None

    def take(self, event: Event, battle: Battle) -> bool:
        if not self._is_mine(event):
            return False
        if not self._turns(battle):
            return self._join_in(event, battle)
        side = battle.side_of(event.by)
        if self._how == IN_TURN and not self.has_begun and battle.roll_off:
            if side not in (None, battle.roll_off):
                raise ForbiddenError(f"{battle.roll_off} won the roll-off, and picks first")
            side = battle.roll_off
        chances = [
            (turn, each)
            for turn in self._turns(battle)
            for each in self._may_pick(turn.side, battle)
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
            band = [thing for thing in candidates if _group_of(thing) == name]
            found = [t for t in band if not why_unfit(self.spec, t, side, battle, ("deployed",))]
            found.sort(key=lambda thing: not (thing.piece or thing.doubt))
        else:
            found = [battle.in_play(name)] if battle.in_play(name) in candidates else []
        if not found:
            return (
                [],
                f"{name} is not one of the {display_name(listing(self.spec.of, 'or'))} to pick",
            )
        if turn.group not in (None, _group_of(found[0])):
            return [], f"no more can be picked from the group of {name}"
        untold = () if battle.tracked or found[0].told else CONTROL_WORDS
        counted_only = any(
            battle.scoring.counts[n].is_of_control
            for n, _ in battle.declared
            if n in battle.scoring.counts
        )
        return found, self._refusal(found[0], side, battle, untold if counted_only else ())

    def _make(
        self,
        event: Event,
        turn: Unknown,
        side: str,
        things: list[PieceState],
        is_sure: bool,
        battle: Battle,
    ) -> None:
        match = fits(self.spec, things[0], View(battle, side), ignoring=self.spec.words)
        source = require(match)
        battle.unknowns[self.spec.name].remove(turn)
        picker = side if is_sure else None
        self.last_picker, self.has_begun = picker, True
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
        if self.spec.measures or self.spec.removes:
            things[0].source, things[0].findings = source, tuple(match.findings)
        self._follow_up(things, side, battle)

    def _follow_up(self, things: list[PieceState], side: str, battle: Battle) -> None:
        picked = things[0]
        if self.spec.removes:
            leave(picked, Status.REMOVED, battle)
        if self.spec.gives:
            token = create(new_marker(self.spec.gives), battle)
            hand_over(token, picked, battle)
            battle.log("event", f"{picked.id} carries {token.id}", picked.side)
        if self.spec.group and self.spec.rest_sit_out:
            for fighter in battle.band(picked.side):
                if fighter.in_play and fighter not in things:
                    leave(fighter, Status.REMOVED, battle)
        if self.spec.place:
            due = PendingPlacement(picked, battle.round, joined(self.spec.place), side)
            band = [f for f in battle.band(side) if f.in_play]
            due.measurable = (
                battle.tracked and any(f.piece for f in band) and not any(f.doubt for f in band)
            )
            battle.pending.append(due)

    def close_moment(self, moment: str, battle: Battle) -> None:
        own = "before scoring" if self.spec.when == "any time" else self.spec.when
        if moment == own:
            for turn in self._turns(battle):
                self._settle(turn, battle)
        if moment == "round end" and self.spec.when != "setup":
            # One that nobody made stays open for as long as it could matter.
            for turn in self._turns(battle):
                battle.unreported += [turn.prompt] if turn.prompt.required else []
                if self.spec.optional or self.spec.lapses or self.spec.removes:
                    battle.unknowns[self.spec.name].remove(turn)

    def _settle(self, turn: Unknown, battle: Battle) -> None:
        """Drop a turn that cannot be taken, and take one as it is supposed to have been."""
        if turn not in battle.unknowns[self.spec.name]:
            return
        meant = any_of(players_meant(self.spec.by, battle, self.spec.if_level).values())
        options = self._names(self._pickable(turn.side, battle))
        options = [name for name in options if name in turn.question.options]
        if meant == NO or (turn.could_be and not options):
            battle.unknowns[self.spec.name].remove(turn)
            return
        if not turn.prompt.required:
            return
        turn.question = replace(turn.question, options=tuple(options))
        answer = battle.answers.get(turn.question.key)
        if self.spec.removes and self.spec.needed:
            answer = battle.choose(turn.question)
        if answer and (self._how not in ("most", "fewest") or battle.decide(meant)):
            attempt(Event("pick", answer, by=turn.side, name=self.spec.name), battle)

    def prompts(self, battle: Battle) -> Iterator[Prompt]:
        turns = self._turns(battle)
        waiting = [e for e in battle.events if self.timing(e, battle) == "round end"]
        for event in waiting:
            own = [turn for turn in turns if turn.side == battle.side_of(event.by)]
            turns = [turn for turn in turns if turn is not (own or turns)[0]]
        for side in dict.fromkeys(turn.side for turn in turns):
            groups = {turn.group for turn in turns if turn.side == side}
            things = [t for t in self._pickable(side, battle) if groups & {None, _group_of(t)}]
            options = [n for n in self._names(things) if all(e.subject != n for e in waiting)]
            prompt = replace(self._prompt(side, options, battle), round=turns[0].prompt.round)
            # Who is behind as the round ends is not known yet, and it may be nobody.
            undecided = self._how in ("most", "fewest") and self.spec.when == "round end"
            yield replace(prompt, required=prompt.required and not undecided)


def _group_of(thing: PieceState) -> str:
    return thing.group or UNGROUPED
